#include "built_walls.h"

#include "frame.h"
#include "maze_drawing.h"

#include <stdlib.h>

/* Gathers the lines of each wall as they are drawn. */
typedef struct {
    mm_built_walls walls;
    mm_box limit; /* they are broader than the layout allowed for, so the outermost may move in */
    mm_point *points;
    size_t count, capacity;
    mm_task *task;
} builder;

static void add_point(builder *work, mm_point at)
{
    mm_point *points =
        mm_grow(work->task, work->points, &work->capacity, work->count + 1, sizeof *points);
    if (points) {
        work->points = points;
        points[work->count++] = (mm_point){MM_CLAMP(at.x, work->limit.low.x, work->limit.high.x),
                                           MM_CLAMP(at.y, work->limit.low.y, work->limit.high.y)};
    }
}

static void add_line(const mm_flattening *flattening, mm_point from, mm_point to)
{
    builder *work = flattening->context;
    if (mm_distance(from, flattening->first) == 0) {
        mm_build_wall(&work->walls, work->points, work->count, work->task);
        work->count = 0;
        add_point(work, from);
    }
    add_point(work, to);
}

bool mm_build_scene_walls(mm_scene *scene, mm_task *task)
{
    const double bulk = scene->layout.bulk;
    const mm_box frame = mm_scene_frame(scene);
    if (bulk == 0 || mm_scene_is_figure(scene))
        return true;
    const mm_motif *plate = scene->look.plate;
    builder work = {{plate ? mm_material_named(plate->plate->material)
                           : mm_material_at(scene->look.scenery->materials[scene->mood]),
                     .width = bulk},
                    mm_box_grow(frame, -0.56 * bulk, -0.66 * bulk),
                    .task = task};
    mm_flattening lines = mm_flattening_begin(add_line, &work, bulk / 3);
    mm_draw_maze(scene, &lines.canvas, frame, task);
    mm_flattening_end(&lines);
    mm_build_wall(&work.walls, work.points, work.count, task);
    free(work.points);
    scene->built = work.walls;
    return mm_ok(task);
}
