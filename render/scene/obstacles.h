/* Points along a maze's walls, close enough together that nothing large fits between them. In
 * cells. */
#ifndef MM_OBSTACLES_H
#define MM_OBSTACLES_H

#include "mesh_view.h"

typedef struct mm_obstacle_group mm_obstacle_group;

/* It begins as zeros, but for the task. Free its groups. */
typedef struct {
    mm_obstacle_group *groups;
    size_t count, capacity;
    mm_task *task;
} mm_obstacles;

void mm_add_obstacle_line(mm_obstacles *obstacles, mm_point from, mm_point to);

/* Adds what lies within `window`: of the outer wall, with any ornament, or of all walls that stand.
 */
void mm_add_outline(mm_obstacles *obstacles, const mm_maze *maze, mm_box window);
void mm_add_walls(mm_obstacles *obstacles, const mm_maze *maze, const mm_mesh_view *view,
                  mm_box window);

bool mm_is_clear(const mm_obstacles *obstacles, mm_box box);

#endif
