/* The middle lines of roads, in the picture. */
#ifndef MM_ROAD_CURVES_H
#define MM_ROAD_CURVES_H

#include "scene.h"

/* Half a passage. */
typedef struct {
    mm_point middle, bend;
} mm_road_arm;

mm_road_arm mm_arm_through(const mm_scene *scene, const mm_mesh_wall *door, mm_cell cell);

/* Of a cell that has one, such as a clearing. */
mm_road_arm mm_only_arm(const mm_scene *scene, mm_cell cell);

/* The road through the cell and any side roads that meet it there, unless it is wholly outside the
 * window. */
void mm_trace_road(const mm_scene *scene, mm_cell cell, mm_canvas *canvas, mm_box window);

/* On any grid. On a road that bends, it is on the curve. */
mm_point mm_cell_middle(const mm_scene *scene, mm_cell cell);

/* On the road out of a clearing, from where that leaves it at 0, through the next cell to 1. Below
 * 0 it runs straight back into the clearing, by cells. */
mm_point mm_beyond_clearing(const mm_scene *scene, mm_cell clearing, double share);

/* So many, evenly along a road that runs through the cell. At a fork that is the straightest, and
 * each other arm has one at its end; a dead end has one too. Returns how many there are in all. */
size_t mm_list_road_spots(const mm_scene *scene, mm_cell cell, unsigned count, mm_road_spot *spots);

/* So far each way from the centre of a cell through which a road runs straight. */
mm_stretch mm_stretch_at(const mm_scene *scene, mm_cell cell, double reach);

void mm_trace_road_route(const mm_scene *scene, mm_canvas *canvas);

#endif
