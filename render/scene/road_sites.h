/* The places on roads that a landscape may use: dead ends, where something can stand in the way,
 * and straight stretches, where something can be built. */
#ifndef MM_ROAD_SITES_H
#define MM_ROAD_SITES_H

#include "scene.h"

bool mm_list_road_sites(mm_scene *scene, mm_task *task);

#endif
