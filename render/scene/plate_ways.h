/* The ways across a plate, from the gaps in its maze to the pictures at its ends. */
#ifndef MM_PLATE_WAYS_H
#define MM_PLATE_WAYS_H

#include "scene.h"

/* The transform is from the plate's units. The maze's floor is to cover their inner ends. */
void mm_draw_plate_ways(const mm_scene *scene, mm_transform transform, const mm_brush *brush);

#endif
