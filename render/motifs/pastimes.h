/* Motifs in which one or two characters do something. Nearly any character can take part, so a few
 * dozen drawings make thousands of groups, each at one scale. */
#ifndef MM_PASTIMES_H
#define MM_PASTIMES_H

#include "characters.h"
#include "motif_lists.h"

/* Whether it is a pastime of one player. It may be NULL. */
static inline bool mm_is_solo(const mm_motif *motif)
{
    return motif && motif->pastime && mm_times_in_pastime(motif, NULL) == 1;
}

/* Whether it can take part in that pastime or plate on land, or else under water. */
bool mm_can_play(const mm_motif *motif, const mm_motif *whole, bool is_under_water);

/* A list of motifs in which there are players. */
void mm_draw_players(const char *list, mm_players players, mm_transform transform,
                     const mm_brush *brush);

void mm_draw_pastime(const mm_motif *pastime, mm_color color, mm_players players, mm_box box,
                     bool is_mirrored, const mm_brush *brush);

#endif
