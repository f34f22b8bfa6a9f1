#include "characters.h"

#include <string.h>

typedef struct {
    const char *name;
    double stature; /* by a child's; nearer to that than in life, so that all can be seen */
    mm_build build; /* of no size if it has no head of its own */
    bool swims;
} player;

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
static const player all_players[] = {
    {"pigtail-girl", 1, {{49, 64}, 56, MM_DRESS, MM_NO_TAIL, MM_OWN, MM_CREAM, MM_CREAM, MM_CREAM, MM_PLUM}},
    {"cap-boy", 1, {{49, 64}, 56, MM_SHIRT, MM_NO_TAIL, MM_OWN, MM_TAN, MM_TAN, MM_SLATE, MM_FIRE}},
    {"curly-girl", 1, {{49, 64}, 56, MM_DRESS, MM_NO_TAIL, MM_OWN, MM_TAN, MM_TAN, MM_TAN, MM_ROSE}},
    {"stripy-boy", 1, {{49, 64}, 56, MM_SHIRT, MM_NO_TAIL, MM_OWN, MM_OWN, MM_CREAM, MM_BLUE, MM_GOLD}},
    {"raincoat-girl", 1, {{49, 64}, 56, MM_DRESS, MM_NO_TAIL, MM_OWN, MM_OWN, MM_CREAM, MM_FIRE, MM_FIRE}},
    {"dungaree-boy", 1, {{49, 64}, 56, MM_SHIRT, MM_NO_TAIL, MM_OWN, MM_SNOW, MM_CREAM, MM_OWN, MM_WOOD}},
    {"fox-cub", 0.95, {{32, 56}, 52, MM_FUR, MM_BRUSH, MM_OWN, MM_OWN, MM_WOOD, MM_OWN, MM_WOOD}},
    {"bear-cub", 1.05, {{44, 60}, 60, MM_FUR, MM_SCUT}},
    {"baby-rabbit", 0.9, {{43, 75}, 54, MM_FUR, MM_SCUT, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_SNOW}},
    {"lamb", 1, {{28, 52}, 40, MM_FLEECE, MM_SCUT, MM_OWN, MM_TAN, MM_TAN, MM_TAN, MM_WOOD}},
    {"piglet", 0.95, {{32, 56}, 54, MM_FUR, MM_SCUT}},
    {"calf", 1.08, {{29, 55}, 46, MM_FUR, MM_WHIP, MM_OWN, MM_OWN, MM_SLATE, MM_OWN, MM_SLATE, MM_WOOD}},
    {"duckling", 0.76, {{42, 51}, 50, MM_FUR, MM_SCUT, MM_OWN, MM_OWN, MM_OWN, MM_AMBER, MM_AMBER}},
    {"lion-cub", 1.04, {{33, 57}, 52, MM_FUR, MM_WHIP}},
    {"jumbo", 1.12, {{40, 51}, 48, MM_FUR, MM_WHIP}},
    {"froglet", 0.7, {{50, 53}, 72, MM_FUR, MM_NO_TAIL}},
    {"owlet", 0.76},
    {"little-penguin", 0.88, {{48, 52}, 58, MM_BIB, MM_NO_TAIL, MM_OWN, MM_OWN, MM_OWN, MM_AMBER, MM_AMBER}},
    {"polar-cub", 1.02, {{31, 48}, 50, MM_FUR, MM_SCUT}},
    {"giraffe-calf", 1.12},
    {"fawn", 1.04, {{34, 50}, 45, MM_FUR, MM_SCUT, MM_OWN, MM_OWN, MM_WOOD, MM_OWN, MM_WOOD, MM_SNOW}},
    {"red-squirrel", 0.82, {{31, 50}, 46, MM_FUR, MM_BRUSH}},
    {"hoglet", 0.74},
    {"cheeky-monkey", 0.98, {{48, 54}, 54, MM_FUR, MM_WHIP, MM_OWN, MM_OWN, MM_CREAM, MM_OWN, MM_CREAM}},
    {"tiger-cub", 1.04, {{32, 55}, 56, MM_FUR, MM_WHIP, MM_OWN, MM_OWN, MM_SNOW, MM_OWN, MM_SNOW}},
    {"tabby", 0.86, {{32, 54}, 56, MM_FUR, MM_WHIP, MM_OWN, MM_OWN, MM_SNOW, MM_OWN, MM_SNOW}},
    {"spaniel", 0.9, {{31, 51}, 49, MM_FUR, MM_WHIP, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_WOOD}},
    {"speckled-hen", 0.8},
    {"brown-pony", 1.1, {{33, 45}, 45, MM_FUR, MM_SWITCH, MM_OWN, MM_OWN, MM_DEEP, MM_OWN, MM_DEEP, MM_DEEP}},
    {"dromedary", 1.12},
    {"long-neck", 1.12, {{27, 26}, 38, MM_LONG_NECK, MM_THICK}},
    {"triceratops", 1.04, {{32, 54}, 47, MM_FUR, MM_THICK}},
    {"stegosaurus", 1.04, {{19, 49}, 31, MM_FUR, MM_PLATED, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_FIRE}},
    {"rex", 1.08, {{35, 44}, 50, MM_FUR, MM_PLATED, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_GOLD}},
    {"ankylosaurus", 0.96, {{19, 51}, 31, MM_FUR, MM_CLUBBED, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_GOLD}},
    {"duckbill", 1.06, {{32, 34}, 38, MM_FUR, MM_THICK}},
    {"baby-dino", 0.8, {{48, 50}, 62, MM_FUR, MM_THICK}},
    {"sailback", 1.06, {{29, 32}, 40, MM_FUR, MM_SAIL, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_FIRE}},
    {"little-flier", 0.98, {{43, 37}, 39, MM_FUR, MM_BAT_WING, MM_OWN, MM_OWN, MM_OWN, MM_AMBER, MM_AMBER, MM_DARK}},
    {"raptor", 1.02, {{28, 29}, 39, MM_FUR, MM_THICK}},
    {"dome-head", 1.04, {{34, 44}, 46, MM_FUR, MM_THICK}},
    {"frill-neck", 1.06, {{34, 43}, 48, MM_FUR, MM_THICK}},
    {"long-tail", 1.1, {{23, 25}, 34, MM_LONG_NECK, MM_THICK}},
    {"horn-nose", 1.04, {{32, 60}, 48, MM_FUR, MM_THICK}},
    {"unicorn-foal", 1.08, {{36, 54}, 50, MM_FUR, MM_SWITCH, MM_SNOW, MM_SNOW, MM_PLUM, MM_SNOW, MM_PLUM, MM_OWN}},
    {"sky-unicorn", 1.08, {{36, 54}, 50, MM_FUR, MM_SWITCH, MM_SNOW, MM_SNOW, MM_PLUM, MM_SNOW, MM_PLUM, MM_OWN}},
    {"sun-unicorn", 1.08, {{36, 54}, 50, MM_FUR, MM_SWITCH, MM_CREAM, MM_CREAM, MM_FIRE, MM_CREAM, MM_FIRE, MM_FIRE}},
    {"mint-unicorn", 1.08, {{36, 54}, 50, MM_FUR, MM_SWITCH, MM_OWN, MM_OWN, MM_GOLD, MM_OWN, MM_GOLD, MM_LIME}},
    {"leaping-unicorn", 1.08, {{36, 54}, 50, MM_FUR, MM_SWITCH, MM_OWN, MM_OWN, MM_PLUM, MM_OWN, MM_PLUM, MM_ROSE}},
    {"tiny-unicorn", 0.9, {{50, 69}, 58, MM_FUR, MM_SWITCH, MM_SNOW, MM_SNOW, MM_OWN, MM_SNOW, MM_OWN, MM_ROSE}},
    {"dancing-unicorn", 1.04, {{36, 54}, 50, MM_DRESS, MM_SWITCH, MM_ROSE, MM_SNOW, MM_OWN, MM_SNOW, MM_OWN, MM_GOLD}},
    {"little-dragon", 1.06, {{34, 43}, 46, MM_FUR, MM_DRAGON, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_OWN, MM_PLUM}},
    {"pixie", 0.92, {{42, 49}, 44, MM_DRESS, MM_FAIRY_WINGS, MM_OWN, MM_CREAM, MM_CREAM, MM_CREAM, MM_OWN, MM_GLASS}},
    {"little-queen", 1, {{50, 59}, 47, MM_DRESS, MM_NO_TAIL, MM_OWN, MM_CREAM, MM_CREAM, MM_CREAM, MM_GOLD}},
    {"little-knight", 1, {{50, 65}, 54, MM_SHIRT, MM_NO_TAIL, MM_OWN, MM_STONE, MM_STONE, MM_STONE, MM_SLATE}},
    {"little-wizard", 1.04, {{51, 66}, 47, MM_DRESS, MM_NO_TAIL, MM_OWN, MM_OWN, MM_CREAM, MM_OWN, MM_WOOD}},
    {"little-witch", 1, {{46, 78}, 52, MM_DRESS, MM_NO_TAIL, MM_OWN, MM_OWN, MM_CREAM, MM_SLATE, MM_SLATE}},
    {"spook", 0.9},
    {"spacewalker", 1, {{47, 57}, 55, MM_SUIT, MM_AIR_TANK, MM_OWN, MM_OWN, MM_FIRE, MM_OWN, MM_FIRE, MM_SLATE}},
    {"space-pup", 0.95, {{47, 57}, 55, MM_SUIT, MM_AIR_TANK, MM_OWN, MM_OWN, MM_SLATE, MM_OWN, MM_SLATE, MM_SLATE}},
    {"space-chimp", 0.97, {{47, 57}, 55, MM_SUIT, MM_AIR_TANK, MM_OWN, MM_OWN, MM_GOLD, MM_OWN, MM_GOLD, MM_SLATE}},
    {"martian", 0.96, {{50, 75}, 70, MM_DRESS, MM_NO_TAIL, MM_PLUM, MM_OWN, MM_OWN, MM_OWN, MM_OWN}},
    {"tin-robot", 0.96, {{50, 59}, 66, MM_SUIT, MM_NO_TAIL, MM_OWN, MM_STONE, MM_STONE, MM_STONE, MM_OWN}},
    {"star-blob", 0.88},
    {"father-frost", 1.06, {{50, 57}, 47, MM_SUIT, MM_NO_TAIL, MM_OWN, MM_OWN, MM_SNOW, MM_OWN, MM_SLATE}},
    {"little-elf", 0.9, {{50, 77}, 55, MM_SHIRT, MM_NO_TAIL, MM_OWN, MM_OWN, MM_CREAM, MM_FIRE, MM_FIRE}},
    {"ginger-biscuit", 0.86, {{50, 49}, 54, MM_SUIT, MM_NO_TAIL}},
    {"red-nose", 1.06, {{31, 54}, 42, MM_FUR, MM_SCUT, MM_OWN, MM_OWN, MM_DEEP, MM_OWN, MM_DEEP, MM_SNOW}},
    {"snow-friend", 1},
    {"sea-princess", 1.04, .swims = true},
    {"little-octopus", 0.95, .swims = true},
    {"sand-crab", 0.8, .swims = true},
    {"seahorse", 0.8, .swims = true},
    {"sea-turtle", 0.95, .swims = true},
    {"porpoise", 1.02, .swims = true},
    {"little-whale", 1.08, .swims = true}};
// clang-format on

static const player *player_of(const mm_motif *motif)
{
    for (const player *each = all_players; motif && each < all_players + MM_COUNT(all_players);
         each++)
        if (strcmp(each->name, motif->name) == 0)
            return each;
    return NULL;
}

const mm_build *mm_build_of(const mm_motif *motif)
{
    const player *found = player_of(motif);
    return found && found->build.head_width > 0 ? &found->build : NULL;
}

bool mm_swims(const mm_motif *motif)
{
    const player *found = player_of(motif);
    return found && found->swims;
}

/* A tall player and a long one of the same stature cover the same area. */
double mm_player_width(const mm_motif *motif)
{
    const player *found = player_of(motif);
    return found ? found->stature * fmin(sqrt(MM_MOTIF_WIDTH / motif->height), 1.04) : 0;
}

bool mm_is_character(const mm_motif *motif)
{
    return motif && (player_of(motif) || (motif->view == MM_SIDE_VIEW && !motif->pastime));
}

mm_players mm_children(void)
{
    mm_players children;
    for (size_t i = 0; i < MM_MOST_PLAYERS; i++)
        children.motifs[i] = mm_motif_named(all_players[i].name);
    return children;
}
