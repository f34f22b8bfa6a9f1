/* Motifs in which characters do something together. Any that stands alone can take part, so a few
 * dozen drawings make thousands of groups, each at one scale. */
#ifndef MM_PASTIMES_H
#define MM_PASTIMES_H

#include "motifs.h"

enum { MM_MOST_PLAYERS = 4 };

/* In the order in which they are drawn. A place is left empty for any that is NULL. */
typedef struct {
    const mm_motif *motifs[MM_MOST_PLAYERS];
} mm_players;

/* How often the motif is in it, as a prop; or with NULL, how many players it has. */
size_t mm_times_in_pastime(const mm_motif *pastime, const mm_motif *motif);

/* Whether it can take part in one on land, or else under water. */
bool mm_can_play(const mm_motif *motif, bool is_under_water);

/* Its width, by that of a square player of usual stature; or 0 if it cannot play. */
double mm_player_width(const mm_motif *motif);

/* For a pastime that is in no scenery. */
mm_players mm_children(void);

/* A list of motifs in which there are players. */
void mm_draw_players(const char *list, mm_players players, mm_transform transform,
                     const mm_brush *brush);

void mm_draw_pastime(const mm_motif *pastime, mm_color color, mm_players players, mm_box box,
                     bool is_mirrored, const mm_brush *brush);

/* Whether it is an animal, a person or a vehicle. It may be NULL. */
bool mm_is_character(const mm_motif *motif);

#endif
