/* Dead ends at which something stands in the way. It has the last cell to itself, so the road stops
 * in the one before. */
#ifndef MM_ROAD_SITES_H
#define MM_ROAD_SITES_H

#include "scene.h"

/* Gives the landscape as many as its scenery has things for, far from each other and from the
 * clearings. */
void mm_block_dead_ends(mm_scene *scene);

static inline bool mm_is_blocked(const mm_scene *scene, mm_cell cell)
{
    bool is_blocked = false;
    for (size_t i = 0; i < scene->landscape.dead_end_count; i++)
        is_blocked |= scene->blocked[i] == cell;
    return is_blocked;
}

/* Whether a road is drawn through that door. */
static inline bool mm_has_road(const mm_scene *scene, const mm_mesh_wall *door)
{
    return mm_bit(scene->maze->open, door->edge) && !mm_is_blocked(scene, door->cells[0]) &&
           !mm_is_blocked(scene, door->cells[1]);
}

#endif
