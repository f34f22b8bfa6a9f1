/* A scene as something to rasterise. */
#ifndef MM_SCENE_DRAWING_H
#define MM_SCENE_DRAWING_H

#include "layers.h"
#include "raster.h"

mm_drawing mm_scene_drawing(const mm_scene *scene);

#endif
