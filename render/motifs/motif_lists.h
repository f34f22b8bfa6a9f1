/* Motifs that are part of a larger one, written as text: each is a name, the middle of its foot,
 * and its width, which is negative to mirror it. A tilt and a depth may follow. */
#ifndef MM_MOTIF_LISTS_H
#define MM_MOTIF_LISTS_H

#include "motifs.h"

typedef struct {
    const mm_motif *motif; /* NULL for "player", which is whoever takes part */
    mm_point foot;
    double width;
    bool is_mirrored;
    bool is_laughing; /* as a "laughing-player" is */
    double tilt;      /* about its foot, in radians clockwise; written in degrees */
    double depth;     /* the share of a player that is below its foot; written in hundredths */
} mm_listed_motif;

/* Moves the list on; false at its end, or if it is NULL. It is our own, so it is not checked. */
bool mm_next_listed(const char **list, mm_listed_motif *listed);

/* Of a motif, or with NULL, of players. */
size_t mm_times_listed(const char *list, const mm_motif *motif);

static inline mm_box mm_listed_box(mm_listed_motif listed)
{
    const mm_point size = {listed.width,
                           listed.width * listed.motif->height / mm_motif_width(listed.motif)};
    return mm_box_about(mm_offset(listed.foot, (mm_point){0, listed.depth - 0.5}, size.y), size);
}

#endif
