/* The ends of roads. Lengths are in cells. */
#ifndef MM_CLEARINGS_H
#define MM_CLEARINGS_H

#include "scene.h"

/* An end's cell, which is a clearing unless a file says otherwise; and the way in which the road
 * leaves it. */
typedef struct {
    mm_point center, heading;
    double radius;
} mm_clearing;

mm_clearing mm_clearing_at(const mm_maze *maze, mm_end end);

/* Its uneven edge, which keeps to about the oval in that box. */
void mm_trace_clearing(mm_box box, size_t variety, mm_canvas *canvas);

/* By a clearing's radius. A character's nose and tail may cross the edge, but what is round would
 * hide all of it. */
static inline double mm_reach_in_clearing(const mm_picture *picture)
{
    return picture->motif && picture->motif->view == MM_SIDE_VIEW ? 1 : 0.92;
}

/* Each end's picture is as large as fits its clearing, and looks along its road. */
void mm_place_in_clearings(mm_scene *scene, mm_art art);

/* The door on that side of a cell, if a road runs through it; or NULL. */
static inline const mm_mesh_wall *mm_open_door(const mm_maze *maze, mm_cell cell, unsigned side)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    const uint32_t wall = mesh->cells[cell].doors[side];
    return wall != MM_NONE && mm_bit(maze->open, mesh->walls[wall].edge) ? &mesh->walls[wall]
                                                                         : NULL;
}

#endif
