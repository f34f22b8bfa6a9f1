/* Scenes of roads in a scenery, over many seeds and ages, to be looked into. */
#ifndef TEST_SCENES_H
#define TEST_SCENES_H

#include "scene.h"
#include "support.h"

typedef void scene_check(const mm_scene *scene, void *context);

/* It makes rounds_of(24) of them. */
void check_scenes(const char *scenery, mm_art art, scene_check *check, void *context);

bool is_in_rim(const mm_rim *rim, mm_point at);

#endif
