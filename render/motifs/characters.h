/* The animals and people that can take part in a pastime, or stand on a plate. */
#ifndef MM_CHARACTERS_H
#define MM_CHARACTERS_H

#include "motifs.h"

enum { MM_MOST_PLAYERS = 4 };

/* In the order in which they are drawn. A place is left empty for any that is NULL. */
typedef struct {
    const mm_motif *motifs[MM_MOST_PLAYERS];
} mm_players;

typedef enum { MM_FUR, MM_LONG_NECK, MM_FLEECE, MM_BIB, MM_SHIRT, MM_DRESS, MM_SUIT } mm_torso;

/* With anything else that is on its back. */
typedef enum {
    MM_NO_TAIL,
    MM_SCUT,
    MM_WHIP,
    MM_BRUSH,
    MM_SWITCH,
    MM_THICK,
    MM_PLATED,
    MM_CLUBBED,
    MM_SAIL,
    MM_BAT_WING,
    MM_DRAGON,
    MM_FAIRY_WINGS,
    MM_AIR_TANK
} mm_tail;

/* The body that a character has when it is posed. Its head is that of its motif. */
typedef struct {
    mm_point neck; /* in the motif */
    double head_width;
    mm_torso torso;
    mm_tail tail;
    mm_tone coat, arms, hands, legs, feet, tail_tone;
} mm_build;

/* Any of these may be given NULL. The first gives NULL for one that cannot be posed. */
const mm_build *mm_build_of(const mm_motif *motif);
bool mm_swims(const mm_motif *motif);

/* Whether it is an animal, a person or a vehicle. */
bool mm_is_character(const mm_motif *motif);

/* Its width, by that of a square player of usual stature; or 0 if it cannot play. */
double mm_player_width(const mm_motif *motif);

/* For a pastime that is in no scenery. */
mm_players mm_children(void);

#endif
