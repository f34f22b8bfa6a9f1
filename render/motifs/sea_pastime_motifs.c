/* Pastimes for swimmers, who have no limbs to pose. */
#include "motif_table.h"

// clang-format off
const mm_motif mm_sea_pastime_motifs[] = {
    MM_PASTIME("sea-tea", 134, 0xf8a8c8, MM_PARTS(
        {MM_SOLID, MM_STONE, "s62 132 70 104 130 104 138 132"},
        {MM_SOLID, MM_OWN, "m58 100q64 90 100 92q136 90 142 100q100 118 58 100z"},
        {MM_SOLID, MM_BLUE, "w104 86 4 97 82 3 94 75 2 o114 83 11 10 o114 72 3 3"},
        {MM_STROKE, MM_EYE, "m123 77q134 77 124 88", 2},
        {MM_SOLID, MM_CREAM, "m72 84l86 84q85 95 79 95q73 95 72 84z"}),
        "player 32 118 -64 6 laughing-player 168 118 64 -6"),
    MM_PASTIME("sea-treasure", 118, 0xffd040, MM_PARTS(
        {MM_SOLID, MM_OWN, "o62 113 6 4 o136 114 6 4 o148 111 6 4 m100 6l103 14l111 14l105 20l107 28l100 24l93 28l95 20l89 14l97 14z m76 27l78 31l83 32l79 35l80 40l76 37l72 40l73 35l69 32l74 31z"}),
        "chest 100 114 64 player 33 106 -66 10 laughing-player 167 102 66 -10"),
    MM_PASTIME("sea-song", 132, 0xf05c64, MM_PARTS(
        {MM_STROKE, MM_EYE, "m84 40l84 24q87 30 92 31", 2},
        {MM_SOLID, MM_EYE, "o80 40 5 3"},
        {MM_STROKE, MM_EYE, "m120 26l120 10q123 16 128 17", 2},
        {MM_SOLID, MM_EYE, "o116 26 5 3"}),
        "pearl-clam 100 130 56 laughing-player 34 118 -68 -10 laughing-player 166 116 68 12"),
    MM_PASTIME("sea-ride", 132, 0xffc83c, MM_PARTS(
        {MM_SOLID, MM_SLATE, "f186 96 198 72 6 f186 96 198 120 6"},
        {MM_SOLID, MM_OWN, "p4 98 24 78 100 78 176 78 190 98 170 124 100 130 28 124"},
        {MM_SOLID, MM_GLASS, "o56 104 10 10 o100 106 10 10 o144 104 10 10"}),
        "laughing-player 74 82 58 0 24 player 132 82 58 0 24",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_GLASS, "m40 84q40 6 104 6q164 6 164 84z"},
        {MM_STROKE, MM_SNOW, "m56 40q64 20 84 14", 3})),
    MM_PASTIME("sea-castle", 122, 0xf6dc98, MM_NO_PARTS,
        "laughing-player 32 104 -66 8 player 168 104 66 -8",
        "sandcastle 100 114 74 shell 58 122 18",
        MM_PARTS(
        {MM_SOLID, MM_OWN, "p0 108 30 94 100 90 170 94 200 108 170 119 100 122 30 119"})),
    {.name = NULL}};
// clang-format on
