/* The walls as they are drawn, found by drawing them. */
#include "flattening.h"
#include "geometry.h"
#include "layers.h"

#include <stdlib.h>

#define DRAWN_CELL 1024.0 /* px: a power of two, so that dividing by it loses nothing */

typedef struct {
    mm_task *task;
    mm_point origin;
    mm_segment *segments;
    size_t count, capacity;
} collector;

static mm_point in_cells(const collector *self, mm_point point)
{
    return mm_offset((mm_point){0, 0}, mm_minus(point, self->origin), 1 / DRAWN_CELL);
}

static void keep_stroke(const mm_flattening *flattening, mm_point from, mm_point to)
{
    collector *self = flattening->context;
    mm_segment *segments = mm_strokes(flattening->pen.tip)
                               ? mm_grow(self->task, self->segments, &self->capacity,
                                         self->count + 1, sizeof *segments)
                               : NULL;
    if (segments) {
        segments[self->count++] = (mm_segment){in_cells(self, from), in_cells(self, to)};
        self->segments = segments;
    }
}

mm_segment *mm_wall_segments(const mm_maze *maze, size_t *count, mm_task *task)
{
    *count = 0;
    if (maze->grid.kind->has_roads)
        return NULL;
    mm_maze flat = *maze; /* in which a crossing is a crossroads */
    flat.crossing = NULL;
    flat.is_weave = false;
    mm_look look = mm_default_look();
    look.cell = (mm_length){DRAWN_CELL, MM_PX};
    look.thickness = (mm_length){2, MM_PX};
    collector walls = {.task = task};
    mm_flattening lines = mm_flattening_begin(keep_stroke, &walls, DRAWN_CELL / 5);
    mm_scene scene;
    if (mm_scene_init(&scene, &flat, &look, &(mm_medium){.kind = MM_SCREEN}, NULL, task)) {
        walls.origin = scene.layout.origin;
        mm_scene_draw_layer(&scene, MM_MAZE_LAYER, &lines.canvas,
                            (mm_box){{0, 0}, {scene.layout.width, scene.layout.height}}, task);
    }
    mm_scene_free(&scene);
    *count = mm_ok(task) ? walls.count : 0;
    return mm_ok(task) ? walls.segments : (free(walls.segments), NULL);
}
