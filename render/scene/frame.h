/* The frame that a scene's drawings fill, and the brush whose lines suit it. */
#ifndef MM_FRAME_H
#define MM_FRAME_H

#include "scene.h"

mm_box mm_scene_frame(const mm_scene *scene);

/* The part of that which no story covers, and which is not cut off. */
mm_box mm_scene_stage(const mm_scene *scene);

/* That the sizes of things go by. */
double mm_frame_side(mm_box frame);

mm_brush mm_scene_brush(const mm_scene *scene, mm_canvas *canvas);

/* For text that lies on that colour. */
mm_icons mm_scene_icons(const mm_scene *scene, mm_color ink, mm_color paper);

mm_color mm_line_art_tint(const mm_scene *scene);

/* Of plain roads. Where the land is white, nothing but a tint would tell them from the gaps. */
mm_color mm_road_color(const mm_scene *scene);

#endif
