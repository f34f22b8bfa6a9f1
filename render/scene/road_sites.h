/* The places on roads that a landscape may use: dead ends, where something can stand in the way,
 * and the valley, where a river can run. */
#ifndef MM_ROAD_SITES_H
#define MM_ROAD_SITES_H

#include "scene.h"

void mm_list_road_sites(mm_scene *scene);

#endif
