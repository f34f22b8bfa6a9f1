/* In a scenery, the words that tell the start's picture from the finish's. */
#ifndef MM_SIGNS_H
#define MM_SIGNS_H

#include "scene.h"
#include "typeset.h"

/* Each goes at its picture's feet, or else beside it where the plot is free, and takes its room. */
void mm_place_signs(mm_scene *scene, const char *const words[2], mm_plot *plot);

void mm_draw_signs(const mm_scene *scene, const mm_typesetter *setter);

#endif
