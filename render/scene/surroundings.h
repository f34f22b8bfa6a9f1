/* The scenery round a maze. */
#ifndef MM_SURROUNDINGS_H
#define MM_SURROUNDINGS_H

#include "scene.h"

/* Once the layout is final, and only where the scenery is to show. */
bool mm_scene_add_scenery(mm_scene *scene, mm_task *task);

mm_brush mm_scene_brush(const mm_scene *scene, mm_canvas *canvas);
void mm_draw_surroundings(const mm_scene *scene, mm_canvas *canvas, mm_box window);

/* For text that lies on that colour. */
mm_icons mm_scene_icons(const mm_scene *scene, mm_color ink, mm_color paper);

#endif
