/* A character in a pose: its own head, on a body whose limbs reach to wherever a pastime puts its
 * hands and feet. So any character can sit on a swing or hold a spade. */
#ifndef MM_ACTORS_H
#define MM_ACTORS_H

#include "motif_lists.h"

/* Its motif must have a build. The transform is the pastime's. The first draws all but that arm. */
void mm_draw_actor(const mm_listed_motif *actor, mm_transform transform, const mm_brush *brush);
void mm_draw_near_arm(const mm_listed_motif *actor, mm_transform transform, const mm_brush *brush);

#endif
