/* The places on roads that a landscape may use: dead ends, where something can stand in the way,
 * and straight stretches, where a bridge can be built. */
#ifndef MM_ROAD_SITES_H
#define MM_ROAD_SITES_H

#include "scene.h"

/* Roads over a lake have none, since nothing could stand there. */
bool mm_list_road_sites(mm_scene *scene, mm_task *task);

#endif
