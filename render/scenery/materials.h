/* What a scenery builds walls of: hedges, stones and the like. */
#ifndef MM_MATERIALS_H
#define MM_MATERIALS_H

#include "brush.h"

typedef struct mm_material mm_material;

typedef struct {
    mm_point from, to;
} mm_wall_piece;

/* Walls, cut into pieces of the length that their material needs. Free the pieces. */
typedef struct {
    const mm_material *material;
    double width;
    mm_wall_piece *pieces;
    size_t count, capacity;
} mm_built_walls;

/* These give NULL past the last. */
const mm_material *mm_material_at(size_t index);
const char *mm_material_name(size_t index);

/* NULL for any other name. */
const mm_material *mm_material_named(const char *name);

/* Adds a wall that runs through those points. */
bool mm_build_wall(mm_built_walls *walls, const mm_point *points, size_t count, mm_task *task);

/* The shadow is transparent for none. */
void mm_draw_built_walls(const mm_built_walls *walls, mm_color color, mm_color shadow,
                         const mm_brush *brush, mm_box window);

#endif
