#include "motifs.h"

#include <string.h>

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
static const mm_motif motifs[] = {
    /* Plants */
    {"tuft", 70, {
        {MM_STROKE, MM_OWN, "m34 64c30 46 20 34 7 27 m50 64c48 42 50 22 57 6 m66 64c70 48 80 38 93 33", 12}}},
    {"daisy", 100, {
        {MM_SOLID, MM_OWN, "o50 22 20 21 o78 43 21 20 o67 77 20 21 o33 77 20 21 o22 43 21 20 o50 52 20 20"},
        {MM_SOLID, MM_GOLD, "o50 52 13 13"}}},
    {"bush", 60, {
        {MM_SOLID, MM_OWN, "o17 43 17 17 o35 27 19 19 o59 22 21 22 o82 42 18 18 r17 36 65 24"},
        {MM_SHADING, MM_DARK, "m2 51c12 54 20 50 25 45c32 53 46 53 53 46c60 54 72 53 77 47c83 52 92 53 98 50c95 56 89 60 82 60l17 60c10 60 5 56 2 51z"},
        {MM_STROKE, MM_LIGHT, "m26 30c30 36 36 36 40 30 m52 18c56 24 62 24 66 18 m64 38c68 44 74 44 78 38 m12 42c15 46 19 46 22 42", 3.5},
        {MM_STROKE, MM_DARK, "m44 60l38 47 m48 60l49 43 m52 60l60 48", 3}}},
    {"berries", 60, {
        {MM_SOLID, MM_LEAF, "o17 43 17 17 o37 24 21 21 o63 25 20 20 o83 43 17 17 r17 36 66 24"},
        {MM_SOLID, MM_OWN, "o18 42 5 5 o34 20 5 5 o42 42 5 5 o62 22 5 5 o64 46 5 5 o83 41 5 5"}}},
    {"fern", 78, {
        {MM_SOLID, MM_DARK, "m50 78c28 78 6 68 0 46c24 44 44 58 50 78z m50 78c56 58 76 44 100 46c94 68 72 78 50 78z"},
        {MM_SOLID, MM_OWN, "m50 78c28 64 12 42 14 14c38 26 52 52 50 78z m50 78c48 52 62 26 86 14c88 42 72 64 50 78z"},
        {MM_SOLID, MM_LIGHT, "m50 78c36 54 36 24 50 0c64 24 64 54 50 78z"},
        {MM_MARK, MM_OWN, "m50 72l50 22", 2}}},
    {"reeds", 150, {
        {MM_STROKE, MM_LEAF, "m44 146c42 110 36 80 30 50 m54 146c56 100 60 70 64 36 m36 146c30 120 18 104 5 96 m62 146c70 120 82 106 95 98", 8},
        {MM_SOLID, MM_OWN, "o29 44 10 24 o65 26 10 24"}}},
    {"weed", 190, {
        {MM_SOLID, MM_DARK, "m30 190c8 160 30 140 10 112c0 96 2 76 14 62c14 88 40 100 38 130c36 152 50 168 46 190z m58 190c54 164 74 152 70 126c68 104 88 94 92 74c106 102 90 118 92 138c94 162 72 170 74 190z"},
        {MM_SOLID, MM_OWN, "m42 190c28 156 52 134 38 100c24 64 52 44 46 0c80 34 54 66 66 98c78 134 54 158 62 190z"}}},
    {"fir", 150, {
        {MM_SOLID, MM_WOOD, "r43 126 14 24"},
        {MM_SOLID, MM_OWN, "m50 0l78 48l66 48l90 88l76 88l100 130l0 130l24 88l10 88l34 48l22 48z"},
        {MM_SHADING, MM_DARK, "m50 0l78 48l66 48l90 88l76 88l100 130l58 130z"}}},
    {"snowy-fir", 150, {
        {MM_SOLID, MM_WOOD, "r43 126 14 24"},
        {MM_SOLID, MM_OWN, "m50 0l78 48l66 48l90 88l76 88l100 130l0 130l24 88l10 88l34 48l22 48z"},
        {MM_SHADING, MM_SNOW, "m50 0l69 32c60 40 56 30 50 36c44 40 38 36 31 32z m34 48l66 48l78 68c68 76 60 62 50 70c40 76 32 64 22 68z m24 88l76 88l87 107c74 116 64 102 52 110c38 116 28 102 13 107z"}}},
    {"oak", 112, {
        {MM_SOLID, MM_WOOD, "m43 66l57 66c56 90 58 104 64 112l36 112c42 104 44 90 43 66z"},
        {MM_SOLID, MM_OWN, "o20 56 20 20 o27 29 20 20 o52 21 22 21 o75 32 19 19 o81 57 19 19 o50 56 30 24"},
        {MM_SHADING, MM_DARK, "m3 66c14 70 24 66 28 60c36 70 52 70 58 62c66 70 86 70 98 65c92 78 76 79 68 74c58 82 42 82 32 73c22 79 8 76 3 66z"},
        {MM_STROKE, MM_LIGHT, "m20 32c24 38 30 38 34 32 m46 18c50 24 56 24 60 18 m66 42c70 48 76 48 80 42 m36 52c40 58 46 58 50 52", 3}}},
    {"saguaro", 140, {
        {MM_SOLID, MM_OWN, "m34 140l34 96c10 96 0 84 0 64l0 48c0 34 20 34 20 48l20 64c20 74 26 76 34 76l34 18c34 -6 66 -6 66 18l66 60c74 60 80 58 80 48l80 34c80 20 100 20 100 34l100 48c100 68 90 80 66 80l66 140z"},
        {MM_SHADING, MM_DARK, "m56 1c62 3 66 9 66 18l66 140l56 140z"},
        {MM_STROKE, MM_LIGHT, "m46 22l46 56 m46 76l46 120", 4}}},
    {"crops", 62, {
        {MM_SOLID, MM_WOOD, "m16 8l84 8c90 8 91 12 92 16l100 52c101 58 98 62 92 62l8 62c2 62 -1 58 0 52l8 16c9 12 10 8 16 8z"},
        {MM_SOLID, MM_OWN, "o22 12 7 7 o41 12 7 7 o59 12 7 7 o78 12 7 7 o19 30 8 7 o40 30 8 7 o60 30 8 7 o81 30 8 7 o16 49 8 8 o39 49 8 8 o61 49 8 8 o84 49 8 8"},
        {MM_SHADING, MM_LIGHT, "o22 11 3 3 o41 11 3 3 o59 11 3 3 o78 11 3 3 o19 29 4 3 o40 29 4 3 o60 29 4 3 o81 29 4 3 o16 48 4 4 o39 48 4 4 o61 48 4 4 o84 48 4 4"}}},

    /* Land */
    {"dot", 100, {{MM_SOLID, MM_OWN, "o50 50 50 50"}}},
    {"pebble", 62, {
        {MM_SOLID, MM_OWN, "m2 44c4 18 26 0 52 0c80 0 100 22 99 44c98 60 76 62 50 62c24 62 1 60 2 44z"},
        {MM_SHADING, MM_LIGHT, "o42 20 20 9"}}},
    {"rock", 62, {
        {MM_SOLID, MM_OWN, "m0 62l8 28l28 4l54 0l72 22l76 62z"},
        {MM_SHADING, MM_LIGHT, "m8 28l28 4l54 0l44 22z"},
        {MM_SHADING, MM_DARK, "m54 0l72 22l76 62l50 62l44 22z"},
        {MM_SOLID, MM_OWN, "m60 62l66 40l82 34l96 44l100 62z"},
        {MM_SHADING, MM_LIGHT, "m66 40l82 34l96 44l80 47z"}}},
    {"mound", 24, {{MM_MARK, MM_OWN, "m3 21c20 2 44 -2 64 16 m56 9c70 4 86 8 97 20", 6}}},
    {"crater", 48, {
        {MM_SOLID, MM_LIGHT, "o50 24 50 24"},
        {MM_SOLID, MM_DARK, "o50 21 37 15"},
        {MM_SHADING, MM_OWN, "o52 26 30 10"}}},
    {"mountain", 58, {
        {MM_SOLID, MM_OWN, "m0 58l28 20l34 24l50 0l68 26l74 22l100 58z"},
        {MM_SHADING, MM_DARK, "m50 0l68 26l74 22l100 58l62 58l54 34l57 22z"},
        {MM_SOLID, MM_SNOW, "m50 0l62 17l56 15l52 22l46 15l38 18z"}}},
    {"crag", 58, {
        {MM_SOLID, MM_OWN, "m0 58c16 46 30 24 40 2l48 5l58 1c68 26 82 46 100 58z"},
        {MM_SHADING, MM_DARK, "m58 1c68 26 82 46 100 58l66 58c60 40 54 22 52 3z"}}},

    {"eruption", 78, {
        {MM_SOLID, MM_SNOW, "o50 18 6 6 o57 10 8 7 o68 8 8 8 o78 10 6 5 o43 12 5 5"},
        {MM_SOLID, MM_OWN, "m0 76c20 66 32 46 39 25l61 25c68 46 80 66 100 76c70 79 30 79 0 76z"},
        {MM_SHADING, MM_DARK, "m61 25c68 46 80 66 100 76c90 77 80 78 68 78c62 62 58 44 56 25z"},
        {MM_SOLID, MM_FIRE, "m39 25c42 20 58 20 61 25c63 31 65 36 67 41c68 47 62 47 61 42c60 38 57 39 57 44c57 50 58 54 57 58c55 62 50 61 50 56c50 50 50 44 48 42c45 41 45 45 43 49c40 53 36 50 38 45c40 40 37 39 34 40c33 38 37 32 39 25z"},
        {MM_SOLID, MM_GOLD, "o50 25 8 2 o33 17 2 2 o29 24 1 1 o69 21 2 2"},
        {MM_STROKE, MM_DARK, "m30 60l24 68 m42 64l40 71 m72 62l77 69", 1.2}}},

    /* Water and sky */
    {"ripple", 22, {{MM_STROKE, MM_OWN, "m4 6c10 20 28 20 35 5c42 20 58 20 65 5c72 20 90 20 96 6", 7}}},
    {"bubble", 100, {
        {MM_STROKE, MM_OWN, "o50 50 44 44", 11},
        {MM_MARK, MM_SNOW, "m28 46c29 36 36 29 46 28", 10}}},
    {"minnow", 52, {
        {MM_SOLID, MM_DARK, "m66 26l100 4c94 18 94 34 100 48z"},
        {MM_SOLID, MM_OWN, "m0 26c14 -8 56 -8 78 26c56 60 14 60 0 26z"},
        {MM_SHADING, MM_SNOW, "m38 1l48 3c53 18 53 34 48 49l38 51c43 34 43 18 38 1z"},
        {MM_STROKE, MM_WOOD, "o19 22 2 2", 6}}},
    {"starfish", 96, {
        {MM_SOLID, MM_OWN, "m44 5c46 -1 54 -1 56 5l64 33l94 33c101 33 102 40 97 44l73 60l82 87c84 94 77 98 72 94l50 76l28 94c23 98 16 94 18 87l27 60l3 44c-2 40 -1 33 6 33l36 33z"},
        {MM_SHADING, MM_LIGHT, "o50 52 6 6 o50 28 4 4 o73 44 4 4 o64 71 4 4 o36 71 4 4 o27 44 4 4"}}},
    {"coral", 96, {
        {MM_SOLID, MM_OWN, "m40 96l40 80c14 78 2 62 2 40c2 31 16 31 16 40c16 56 24 64 40 66l40 48c28 44 22 32 22 18c22 9 35 9 35 18c35 26 37 31 43 34l44 7c44 -2 58 -2 58 7l57 44c66 40 68 32 68 20c68 11 82 11 82 20c82 42 74 54 58 59l58 70c76 68 85 62 85 50c85 41 99 41 99 50c99 72 82 82 60 84l60 96z"},
        {MM_SHADING, MM_LIGHT, "o9 44 3 3 o28 21 3 3 o51 12 3 3 o75 24 3 3 o92 53 3 3 o49 52 3 3 o50 78 3 3 o24 69 3 3"}}},
    {"arch", 50, {
        {MM_SOLID, MM_OWN, "m0 50c0 -17 100 -17 100 50l93 50c93 -7 7 -7 7 50z"},
        {MM_SOLID, MM_GOLD, "m7 50c7 -7 93 -7 93 50l86 50c86 2 14 2 14 50z"},
        {MM_SOLID, MM_BLUE, "m14 50c14 2 86 2 86 50l79 50c79 11 21 11 21 50z"},
        {MM_SOLID, MM_SNOW, "o6 47 6 5 o14 44 7 7 o22 47 6 5 o78 47 6 5 o86 44 7 7 o94 47 6 5"}}},
    {"pond", 44, {
        {MM_SOLID, MM_LIGHT, "m0 24c0 8 22 1 44 2c60 -2 100 2 100 21c100 38 76 42 58 42c36 47 0 42 0 24z"},
        {MM_SHADING, MM_OWN, "m4 24c4 11 24 4 45 5c60 1 96 5 96 21c96 35 75 39 57 39c36 43 4 39 4 24z"},
        {MM_STROKE, MM_SNOW, "m13 25l23 25 m70 32l82 31 m36 35l48 35", 1.6}}},
    {"puff", 46, {{MM_SOLID, MM_OWN, "o13 34 13 12 o32 24 16 16 o55 20 20 20 o76 29 13 13 o89 36 11 10 r13 30 76 16"}}},
    {"gull", 36, {{MM_STROKE, MM_OWN, "m4 14c20 0 40 8 50 32c60 8 80 0 96 14", 8}}},
    {"twinkle", 100, {{MM_SOLID, MM_OWN, "m50 0c55 34 66 45 100 50c66 55 55 66 50 100c45 66 34 55 0 50c34 45 45 34 50 0z"}}},
    {"flake", 100, {{MM_STROKE, MM_OWN, "m50 6l50 94 m12 28l88 72 m12 72l88 28", 11}}},
    {"world", 100, {
        {MM_SOLID, MM_OWN, "o50 50 50 50"},
        {MM_SHADING, MM_DARK, "m85 15c104 34 105 66 85 85c66 105 34 104 15 85c52 94 94 56 85 15z"},
        {MM_SOLID, MM_LIGHT, "o32 30 11 10 o62 48 8 8 o30 62 6 6 o60 20 4 4"}}},

    /* Buildings */
    {"fence", 40, {
        {MM_SOLID, MM_OWN, "r0 12 100 6 r0 26 100 6 m5 5l9 0l13 5l13 40l5 40z m32 5l36 0l40 5l40 40l32 40z m60 5l64 0l68 5l68 40l60 40z m87 5l91 0l95 5l95 40l87 40z"}}},
    {"barn", 88, {
        {MM_SOLID, MM_OWN, "m8 88l8 42l22 16l50 4l78 16l92 42l92 88z"},
        {MM_SOLID, MM_WOOD, "m0 44l18 11l50 0l82 11l100 44l93 47l77 18l50 8l23 18l7 47z"},
        {MM_SOLID, MM_SNOW, "r28 50 44 38 o50 30 9 9"},
        {MM_SOLID, MM_DARK, "m35 54l65 54l50 66z m68 57l68 81l53 69z m65 84l35 84l50 72z m32 81l32 57l47 69z o50 30 6 6"}}},
    {"haystack", 80, {
        {MM_SOLID, MM_OWN, "m0 80c2 36 22 0 50 0c78 0 98 36 100 80z"},
        {MM_SHADING, MM_LIGHT, "m11 38c20 14 33 0 50 0c67 0 80 14 89 38l78 32l70 40l60 32l50 41l40 32l30 40l22 32z"},
        {MM_STROKE, MM_DARK, "m22 54l19 70 m42 54l41 66 m60 56l62 72 m78 52l81 66", 3}}},
    {"town-house", 150, {
        {MM_SOLID, MM_OWN, "r8 44 84 106"},
        {MM_SOLID, MM_DARK, "r68 6 12 26 m0 48l50 0l100 48z"},
        {MM_SOLID, MM_SNOW, "r20 60 22 26 r58 60 22 26 r20 104 22 26 o50 30 7 7"},
        {MM_SOLID, MM_WOOD, "m58 150l58 112c58 100 80 100 80 112l80 150z"},
        {MM_STROKE, MM_DARK, "m31 60l31 86 m69 60l69 86 m31 104l31 130", 2.5}}},
    {"tower-block", 170, {
        {MM_SOLID, MM_OWN, "r0 14 100 156 r22 0 40 20"},
        {MM_SOLID, MM_LIGHT, "r16 32 24 22 r60 32 24 22 r16 72 24 22 r60 72 24 22 r16 112 24 22 r60 112 24 22"}}},
    {"igloo", 58, {
        {MM_SOLID, MM_SNOW, "m0 58c0 24 20 0 46 0c72 0 92 24 92 58z"},
        {MM_STROKE, MM_OWN, "m1 57c1 24 20 1 46 1c72 1 91 24 91 57z m5 38l60 38 m16 19l77 19 m36 2l33 19 m58 3l61 19 m22 19l19 38 m47 19l47 38 m32 38l31 57", 2},
        {MM_SOLID, MM_OWN, "m56 58c56 22 100 22 100 58z"},
        {MM_SOLID, MM_DARK, "m66 58c66 34 92 34 92 58z"}}},
    {"pyramid", 66, {
        {MM_SOLID, MM_OWN, "m0 60l48 0l64 66z"},
        {MM_SOLID, MM_DARK, "m48 0l100 56l64 66z"},
        {MM_STROKE, MM_DARK, "m36 16l50 17 m24 31l40 32 m46 33l55 34 m12 46l24 47 m32 48l58 50", 1.4}}},
    {"chest", 84, {
        {MM_SOLID, MM_OWN, "m2 38c2 12 12 0 28 0l72 0c88 0 98 12 98 38l94 84l6 84z"},
        {MM_SHADING, MM_DARK, "m2 38l98 38l94 84l6 84z"},
        {MM_SOLID, MM_GOLD, "r0 34 100 8 r18 0 10 84 r72 0 10 84 r40 30 20 26"},
        {MM_SOLID, MM_WOOD, "o50 43 3 5"}}},
};
// clang-format on

const char *mm_motif_name(size_t index)
{
    return index < MM_COUNT(motifs) ? motifs[index].name : NULL;
}

const mm_motif *mm_motif_named(const char *name)
{
    for (size_t i = 0; i < MM_COUNT(motifs); i++)
        if (strcmp(name, motifs[i].name) == 0)
            return &motifs[i];
    return NULL;
}
