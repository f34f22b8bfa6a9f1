/* A floor in a picture's own colours. */
#ifndef MM_FLOOR_H
#define MM_FLOOR_H

#include "scene.h"

/* Or else each cell has one colour of it. */
static inline bool mm_draws_floor_whole(const mm_scene *scene)
{
    return scene->look.floor && (scene->look.photo || (scene->look.floor_matches && scene->mesh &&
                                                       !scene->layout.style->draws_passages));
}

/* Of a mesh, as one filled shape, with what is too thin for any maze. */
void mm_trace_outline(const mm_scene *scene, mm_canvas *canvas);

void mm_draw_floor(const mm_scene *scene, mm_canvas *canvas);

/* Fills in the scene's tints, and which of them each cell has. */
void mm_tint_cells(mm_scene *scene, uint8_t *cells);

/* Whether much of it is too like the walls for them to show without a pale edge. */
bool mm_floor_hides_walls(const mm_scene *scene);

/* Chooses blue for a route that nobody chose a colour for, where the floor is more like its own. */
void mm_contrast_route_with_floor(mm_scene *scene);

#endif
