/* Roads that are laid into their scenery, with uneven edges and a roadside. */
#ifndef MM_LAID_ROADS_H
#define MM_LAID_ROADS_H

#include "scene.h"

/* Chooses their roadside, and takes their room on the landscape's plot. */
bool mm_lay_roads(mm_scene *scene, mm_plot *plot, mm_task *task);

/* Traces their rim, once things have been placed. */
bool mm_trace_laid_roads(mm_scene *scene, mm_task *task);

#endif
