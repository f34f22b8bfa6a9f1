/* Pastimes of one player, who is about 112 wide. */
#include "motif_table.h"

// clang-format off
const mm_motif mm_solo_pastime_motifs[] = {
    MM_PASTIME("watering", 172, 0x58b8e8, MM_PARTS(
        {MM_SOLID, MM_OWN, "m78 92l114 84l120 118l86 126z t82 112 54 98 4 o50 96 5 8"},
        {MM_STROKE, MM_DEEP, "m90 88q98 66 110 84", 3},
        {MM_STROKE, MM_BLUE, "m44 102q34 110 32 124 m47 106q42 114 42 126 m41 96q26 102 20 120", 2}),
        "tulips 22 172 44 daisies 60 172 44 actor 146 128 112 -10 -8 104 78 116 104 134 165 158 165"),
    MM_PASTIME("barrow-run", 170, 0x58b060, MM_PARTS(
        {MM_STROKE, MM_SLATE, "m62 140l104 134l138 108 m104 136l108 166", 5},
        {MM_SOLID, MM_AMBER, "o48 92 19 16"},
        {MM_SOLID, MM_LIME, "o80 92 14 14"},
        {MM_SOLID, MM_FIRE, "o98 98 9 9 o28 102 8 8"},
        {MM_SOLID, MM_OWN, "m14 100l116 104l100 134l44 136z"},
        {MM_SOLID, MM_LIGHT, "t14 101 116 105 3"},
        {MM_SOLID, MM_SLATE, "o44 150 18 18"},
        {MM_SOLID, MM_SNOW, "o44 150 8 8"}),
        "laughing-actor 158 126 112 -16 8 128 110 138 110 134 162 178 162"),
    MM_PASTIME("bike-ride", 184, 0xee5448, MM_PARTS(
        {MM_STROKE, MM_SLATE, "m62 92l66 78l80 80", 5}),
        "tuft 36 90 26 actor 124 96 112 -18 10 70 76 80 82 94 130 110 142",
        NULL,
        MM_PARTS(
        {MM_STROKE, MM_SLATE, "o44 150 30 30 o156 150 30 30", 6},
        {MM_STROKE, MM_STONE, "m44 124l44 176 m18 150l70 150 m156 124l156 176 m130 150l182 150", 1},
        {MM_STROKE, MM_OWN, "m44 150l62 86 m60 100l104 150l156 150l126 112 m104 150l124 106", 6},
        {MM_SOLID, MM_SLATE, "t114 106 138 106 4"},
        {MM_SOLID, MM_TAN, "m20 88l54 88l50 112l24 112z"})),
    MM_PASTIME("scooting", 186, 0x48b8c8, MM_PARTS(
        {MM_STROKE, MM_SLATE, "m48 92l72 90", 6}),
        "laughing-actor 104 116 112 -18 12 54 90 70 92 96 154 146 136",
        NULL,
        MM_PARTS(
        {MM_STROKE, MM_OWN, "m48 166l58 92", 7},
        {MM_SOLID, MM_OWN, "t52 166 146 166 5"},
        {MM_SOLID, MM_SLATE, "o46 172 13 13"},
        {MM_SOLID, MM_SNOW, "o46 172 6 6"},
        {MM_SOLID, MM_SLATE, "o146 172 13 13"},
        {MM_SOLID, MM_SNOW, "o146 172 6 6"},
        {MM_STROKE, MM_EYE, "m160 100l186 100 m168 114l194 114", 1})),
    MM_PASTIME("forty-winks", 174, 0xee6458, MM_PARTS(
        {MM_STROKE, MM_EYE, "m30 40l44 40l30 54l44 54 m50 18l60 18l50 28l60 28", 3}),
        "laughing-actor 102 116 112 28 8 84 104 100 108 58 124 62 138",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_TAN, "t44 170 176 60 4 t62 126 164 170 4"},
        {MM_SOLID, MM_OWN, "m152 38l186 56q150 160 56 142l56 118q120 110 152 38z"},
        {MM_SHADING, MM_SNOW, "m163 44l174 50q136 140 56 133l56 126q128 122 163 44z"})),
    MM_PASTIME("bookworm", 174, 0xe85c58, MM_PARTS(
        {MM_SOLID, MM_OWN, "m52 82l82 92l112 82l112 118l82 128l52 118z"},
        {MM_SOLID, MM_SNOW, "m55 76q72 76 82 87q92 76 109 76l109 83l82 92l55 83z"},
        {MM_STROKE, MM_DEEP, "m82 92l82 128", 2},
        {MM_SOLID, MM_GOLD, "m67 96l69 101l75 102l70 105l72 110l67 108l62 110l64 105l59 102l65 101z"}),
        "actor 140 122 112 -4 -12 96 100 112 110 100 146 112 156",
        "toadstools 40 174 44",
        MM_PARTS(
        {MM_SOLID, MM_STONE, "s104 176 108 134 160 126 196 140 196 176"})),
    MM_PASTIME("bug-hunt", 184, 0xee5448, MM_PARTS(
        {MM_STROKE, MM_WOOD, "m104 122l62 52", 4},
        {MM_SOLID, MM_SNOW, "m44 22q86 -8 96 10q92 36 68 54z"},
        {MM_STROKE, MM_OWN, "p40 22 58 24 72 44 66 58 46 46", 4}),
        "flutterby 20 84 34 -20 actor 134 138 112 -12 14 92 102 104 120 102 162 168 160"),
    MM_PASTIME("balloon-walk", 196, 0xf0586c, MM_PARTS(
        {MM_STROKE, MM_EYE, "m70 108l36 56 m70 108l72 44 m70 108l36 94", 1.5},
        {MM_SOLID, MM_OWN, "o32 34 21 25"},
        {MM_SOLID, MM_GOLD, "o76 24 19 23"},
        {MM_SOLID, MM_BLUE, "o26 78 18 20"},
        {MM_SHADING, MM_SNOW, "o24 24 4 7 o69 15 4 6 o19 70 3 5"}),
        "laughing-actor 124 152 112 4 12 72 108 173 132 100 188 144 188"),
    MM_PASTIME("strumming", 176, 0xf0a048, MM_PARTS(
        {MM_SOLID, MM_WOOD, "t44 86 104 116 4 t34 81 44 86 6"},
        {MM_SOLID, MM_OWN, "o124 126 22 19 o104 116 15 15"},
        {MM_SOLID, MM_WOOD, "o112 120 6 6"},
        {MM_STROKE, MM_CREAM, "m44 86l132 130", 1}),
        "laughing-actor 128 128 112 4 6 64 96 124 118 96 160 112 166",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_WOOD, "t96 160 170 160 13"},
        {MM_SOLID, MM_TAN, "o92 160 9 13"},
        {MM_STROKE, MM_WOOD, "o92 160 4 6", 1},
        {MM_STROKE, MM_EYE, "m30 50l30 34q33 40 38 41", 2},
        {MM_SOLID, MM_EYE, "o26 50 5 3"},
        {MM_STROKE, MM_EYE, "m60 28l60 12q63 18 68 19", 2},
        {MM_SOLID, MM_EYE, "o56 28 5 3"})),
    MM_PASTIME("ball-juggling", 248, 0x58a8e8, MM_NO_PARTS,
        "actor 100 142 112 0 10 52 100 150 102 86 178 114 178",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_FIRE, "o40 62 12 12"},
        {MM_SOLID, MM_GOLD, "o70 18 12 12"},
        {MM_SOLID, MM_BLUE, "o132 16 12 12"},
        {MM_SOLID, MM_LIME, "o164 62 12 12"},
        {MM_SOLID, MM_OWN, "o100 214 32 32"},
        {MM_SOLID, MM_SNOW, "m100 198l105 209l117 210l108 219l111 231l100 224l89 231l92 219l83 210l95 209z"})),
    MM_PASTIME("bubble-blowing", 176, 0xf078b0, MM_PARTS(
        {MM_SOLID, MM_GLASS, "o22 48 17 17 o50 18 11 11 o58 62 9 9"},
        {MM_SHADING, MM_SNOW, "o16 42 4 4 o46 14 3 3"},
        {MM_STROKE, MM_OWN, "m78 112l76 86 o76 77 7 9", 3},
        {MM_SOLID, MM_OWN, "r120 116 18 24"}),
        "actor 126 132 112 -6 8 80 106 132 134 114 169 138 169"),
    MM_PASTIME("ice-lick", 176, 0xf890b8, MM_PARTS(
        {MM_SOLID, MM_TAN, "m54 92l80 92l68 128z"},
        {MM_SOLID, MM_OWN, "o67 84 15 12"},
        {MM_SOLID, MM_CREAM, "o66 66 13 12"},
        {MM_SOLID, MM_LIME, "o68 50 12 11"},
        {MM_SOLID, MM_FIRE, "o68 36 5 5"}),
        "laughing-actor 122 132 112 2 6 72 112 151 133 98 168 142 168"),
    MM_PASTIME("skiing", 176, 0xee5448, MM_PARTS(
        {MM_STROKE, MM_SLATE, "m84 106l150 150 m134 136l142 150", 3}),
        "laughing-actor 106 118 112 -24 16 62 96 86 108 84 158 104 158",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_OWN, "t24 170 170 162 4 w30 170 4 16 166 3 12 156 2"},
        {MM_SOLID, MM_SNOW, "o180 152 7 7 o192 140 4 4"})),
    MM_PASTIME("gift-bringing", 178, 0xe8505c, MM_PARTS(
        {MM_SOLID, MM_OWN, "r40 88 60 48"},
        {MM_SOLID, MM_GOLD, "r64 88 12 48"},
        {MM_SOLID, MM_BLUE, "r46 56 44 32"},
        {MM_SOLID, MM_SNOW, "r63 56 10 32"},
        {MM_SOLID, MM_GOLD, "f68 56 48 40 7 f68 56 88 40 7"}),
        "actor 128 134 112 8 4 80 130 98 128 104 170 148 170"),
    MM_PASTIME("lantern-walk", 176, 0x506080, MM_PARTS(
        {MM_STROKE, MM_WOOD, "m76 62l76 86 m76 62l76 60", 2},
        {MM_SOLID, MM_GOLD, "m62 90l90 90l87 120l65 120z"},
        {MM_SOLID, MM_OWN, "m76 78l94 92l58 92z r61 118 30 6"},
        {MM_SOLID, MM_SNOW, "f76 114 76 96 4"}),
        "actor 128 132 112 -6 4 78 78 173 103 104 168 148 168"),
    MM_PASTIME("broom-ride", 178, 0xf4c850, MM_NO_PARTS,
        "laughing-actor 104 122 112 -20 12 56 134 68 136 92 152 108 158",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_WOOD, "t14 142 150 134 4"},
        {MM_SOLID, MM_OWN, "m144 128l144 140q170 158 198 154l190 142l199 134l190 126l196 114q168 114 144 128z"},
        {MM_SOLID, MM_GOLD, "m176 74l179 80l186 81l180 85l182 92l176 89l170 92l172 85l166 81l173 80z m160 161l162 165l167 166l163 169l164 174l160 171l156 174l157 169l153 166l158 165z"})),
    MM_PASTIME("spell-casting", 178, 0x9870d8, MM_PARTS(
        {MM_STROKE, MM_OWN, "m70 98l50 52", 4},
        {MM_SOLID, MM_GOLD, "m46 20l51 33l65 34l55 43l58 56l46 49l34 56l37 43l27 34l41 33z"},
        {MM_SOLID, MM_ROSE, "m16 69l18 75l25 75l20 79l21 85l16 82l11 85l12 79l7 75l14 75z m84 6l86 11l92 12l87 15l89 20l84 18l79 20l81 15l76 12l82 11z"},
        {MM_SOLID, MM_BLUE, "m14 9l16 13l21 14l17 17l18 22l14 19l10 22l11 17l7 14l12 13z"}),
        "laughing-actor 122 134 112 -2 8 70 98 169 109 88 148 127 171"),
    MM_PASTIME("flag-planting", 180, 0xee5448, MM_PARTS(
        {MM_SOLID, MM_SNOW, "t52 156 52 14 3"},
        {MM_SOLID, MM_OWN, "m50 14l50 52l4 54q14 34 4 18z"},
        {MM_SOLID, MM_GOLD, "m30 24l33 30l40 31l34 35l36 42l30 39l24 42l26 35l20 31l27 30z"}),
        "laughing-actor 102 136 112 -8 6 55 104 141 83 72 148 114 172",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_STONE, "s4 178 10 152 50 146 76 158 78 178"})),
    MM_PASTIME("photo-taking", 176, 0x506080, MM_PARTS(
        {MM_SOLID, MM_SLATE, "m38 80l82 80l82 112l38 112z r46 72 16 9"},
        {MM_SOLID, MM_GLASS, "o56 96 11 11"},
        {MM_SOLID, MM_GOLD, "m26 42l30 51l39 52l32 58l34 67l26 62l18 67l20 58l13 52l22 51z"}),
        "actor 122 132 112 -6 2 74 108 84 100 98 168 142 168"),
    MM_PASTIME("hula-hooping", 178, 0xf060a0, MM_PARTS(
        {MM_STROKE, MM_OWN, "m46 126c46 144 162 144 162 126", 5},
        {MM_STROKE, MM_EYE, "m26 114q18 126 26 138 m182 114q190 126 182 138", 1}),
        "laughing-actor 104 134 112 10 -8 61 97 155 119 88 171 116 171",
        NULL,
        MM_PARTS(
        {MM_STROKE, MM_OWN, "o104 126 58 13", 5})),
    MM_PASTIME("hopper-ride", 198, 0xf8903c, MM_NO_PARTS,
        "laughing-actor 110 112 112 -12 8 66 100 72 108 76 146 92 156",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_OWN, "o104 156 44 40"},
        {MM_SOLID, MM_DARK, "t72 122 62 100 5"},
        {MM_SHADING, MM_SNOW, "o88 140 8 5"},
        {MM_STROKE, MM_EYE, "m160 176l184 182 m164 160l190 160", 1})),
    MM_PASTIME("paper-dart", 178, 0x70b8f0, MM_PARTS(
        {MM_SOLID, MM_OWN, "m16 58l72 70l38 82z"},
        {MM_SOLID, MM_PALE, "m16 58l46 52l72 70z"}),
        "laughing-actor 124 134 112 -10 12 70 96 167 102 92 158 158 156"),
    MM_PASTIME("leaf-raking", 180, 0xf0983c, MM_PARTS(
        {MM_SOLID, MM_WOOD, "t88 104 52 160 3"},
        {MM_STROKE, MM_SLATE, "m36 154l70 170 m40 156l34 166 m50 161l45 171 m60 166l56 175", 3},
        {MM_SOLID, MM_OWN, "m0 178b7 159b23 152b39 162b44 178z"},
        {MM_SOLID, MM_FIRE, "f14 136 30 128 5 f8 156 24 160 5"},
        {MM_SOLID, MM_GOLD, "f34 140 44 128 4"}),
        "actor 124 136 112 -10 -8 74 126 88 108 100 172 144 172"),
    MM_PASTIME("skateboarding", 190, 0xa070e0, MM_NO_PARTS,
        "laughing-actor 102 124 112 -8 6 49 102 146 94 78 157 124 157",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_OWN, "t50 168 150 168 5"},
        {MM_SOLID, MM_SLATE, "o68 180 8 8"},
        {MM_SOLID, MM_SNOW, "o68 180 4 4"},
        {MM_SOLID, MM_SLATE, "o134 180 8 8"},
        {MM_SOLID, MM_SNOW, "o134 180 4 4"},
        {MM_STROKE, MM_EYE, "m166 150l192 150 m172 164l198 164", 1})),
    MM_PASTIME("fruit-carrying", 178, 0xd8a060, MM_PARTS(
        {MM_SOLID, MM_FIRE, "o56 104 8 8 o84 104 8 8"},
        {MM_SOLID, MM_GOLD, "o70 102 8 9"},
        {MM_SOLID, MM_OWN, "m44 108l96 108l90 142l50 142z"},
        {MM_STROKE, MM_WOOD, "m48 108q70 72 92 108 m47 120l93 120 m49 131l91 131", 3}),
        "laughing-actor 130 134 112 0 0 80 96 159 134 106 170 150 170"),
    MM_PASTIME("bug-spotting", 178, 0x70b8f0, MM_PARTS(
        {MM_SOLID, MM_STONE, "t58 126 84 116 3"},
        {MM_SOLID, MM_SLATE, "o44 128 22 22"},
        {MM_SOLID, MM_GLASS, "o44 128 17 17"},
        {MM_SHADING, MM_SNOW, "o36 120 4 6"},
        {MM_SOLID, MM_FIRE, "o40 168 12 8"},
        {MM_SOLID, MM_EYE, "o28 170 5 4 o38 166 2 2 o46 169 2 2"}),
        "actor 132 136 112 -14 -10 84 116 172 101 108 172 152 172"),
    MM_PASTIME("hole-digging", 182, 0xc89868, MM_PARTS(
        {MM_SOLID, MM_WOOD, "t70 108 46 140 3 t64 103 77 112 3"},
        {MM_SOLID, MM_STONE, "m36 128l60 138q54 160 38 164q30 150 36 128z"},
        {MM_SOLID, MM_TAN, "m10 158q90 186 168 156q160 178 90 180q24 178 10 158z"}),
        "actor 108 140 112 -6 -6 60 122 72 110",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_WOOD, "p10 158 40 142 120 140 170 152 130 174 44 174"},
        {MM_SOLID, MM_TAN, "m131 168b138 147b165 134b190 148b197 168z"})),
    MM_PASTIME("road-closed", 178, 0xe8483c, MM_PARTS(
        {MM_SOLID, MM_STONE, "t32 60 36 174 3"},
        {MM_SOLID, MM_OWN, "o30 36 28 28"},
        {MM_SOLID, MM_SNOW, "r11 31 38 11"}),
        "actor 96 132 112 4 -4 39 108 145 88 84 169 108 169",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_AMBER, "m160 126l172 126l184 170l148 170z r142 168 48 8"},
        {MM_SHADING, MM_SNOW, "m157 140l175 140l178 152l154 152z"})),
    MM_PASTIME("log-sawing", 178, 0xee5448, MM_PARTS(
        {MM_SOLID, MM_STONE, "m108 92l114 108l56 128l54 118z"},
        {MM_SOLID, MM_OWN, "t108 94 118 106 5"},
        {MM_SOLID, MM_CREAM, "m51 176b60 168b76 168b85 176z"}),
        "actor 156 132 112 -16 -6 122 112 118 100 132 168 176 168",
        NULL,
        MM_PARTS(
        {MM_STROKE, MM_TAN, "m24 172l56 118 m56 172l24 118 m84 172l116 118 m116 172l84 118", 6},
        {MM_SOLID, MM_WOOD, "t16 126 124 126 15"},
        {MM_SOLID, MM_TAN, "o12 126 10 15"},
        {MM_STROKE, MM_WOOD, "o12 126 4 7", 1})),
    MM_PASTIME("wall-building", 174, 0xdc7050, MM_PARTS(
        {MM_SOLID, MM_OWN, "r74 92 35 21"}),
        "laughing-actor 150 130 112 -10 -4 100 96 110 108 138 167 162 167",
        NULL,
        MM_PARTS(
        {MM_SOLID, MM_LIGHT, "r4 150 35 21"},
        {MM_SOLID, MM_OWN, "r40 150 35 21"},
        {MM_SOLID, MM_LIGHT, "r76 150 35 21"},
        {MM_SOLID, MM_OWN, "r22 128 35 21"},
        {MM_SOLID, MM_LIGHT, "r58 128 35 21"},
        {MM_SOLID, MM_OWN, "r4 106 35 21"},
        {MM_SOLID, MM_LIGHT, "r40 106 35 21"})),
    {.name = NULL}};
// clang-format on
