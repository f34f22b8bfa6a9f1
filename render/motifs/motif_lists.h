/* Motifs that are part of a larger one, written as text: each is a name, the middle of its foot,
 * and its width, which is negative to mirror it. A tilt and a depth may follow.
 *
 * An "actor" is a player in a pose. It has its hip in place of its foot, and after its tilt the nod
 * of its head, and then its far hand, near hand, far foot and near foot. */
#ifndef MM_MOTIF_LISTS_H
#define MM_MOTIF_LISTS_H

#include "motifs.h"

/* Where its hands and feet are: the far one, and the near. Feet that would be hidden are left out.
 */
typedef struct {
    double nod; /* as a tilt */
    mm_point hands[2], feet[2];
} mm_pose;

static inline bool mm_has_legs(mm_pose pose)
{
    return pose.feet[0].y > 0;
}

typedef struct {
    const mm_motif *motif; /* NULL for "player", which is whoever takes part */
    mm_point foot;
    double width;
    bool is_mirrored;
    bool is_laughing; /* as a "laughing-player" or a "laughing-actor" is */
    double tilt;      /* about its foot, in radians clockwise; written in degrees */
    double depth;     /* the share of a player that is below its foot; written in hundredths */
    bool is_posed;
    mm_pose pose;
} mm_listed_motif;

/* Moves the list on; false at its end, or if it is NULL. It is our own, so it is not checked. */
bool mm_next_listed(const char **list, mm_listed_motif *listed);

/* Of a motif, or with NULL, of players. */
size_t mm_times_listed(const char *list, const mm_motif *motif);

/* How often the motif is in the pastime, as a prop; or with NULL, how many players it has. */
size_t mm_times_in_pastime(const mm_motif *pastime, const mm_motif *motif);

static inline mm_box mm_listed_box(mm_listed_motif listed)
{
    const mm_point size = {listed.width,
                           listed.width * listed.motif->height / mm_motif_width(listed.motif)};
    return mm_box_about(mm_offset(listed.foot, (mm_point){0, listed.depth - 0.5}, size.y), size);
}

#endif
