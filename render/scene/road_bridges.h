/* Where a road crosses its scenery's river. */
#ifndef MM_ROAD_BRIDGES_H
#define MM_ROAD_BRIDGES_H

#include "scene.h"

/* The first go under the roads' surface, so that none can lie across a fork. */
void mm_draw_railings(const mm_scene *scene, mm_canvas *canvas, mm_box window);
void mm_draw_decks(const mm_scene *scene, mm_canvas *canvas, mm_box window);

#endif
