#include "scene_drawing.h"

#include "marks.h"
#include "square_rows.h"
#include "turning.h"

/* Past this many pixels, two small marks or a caption are no reason to smooth a picture of boxes.
 */
#define MOST_PIXELS_SMOOTHED_FOR_MARKS 4e6

static void draw(const void *subject, mm_coverage *coverage, mm_box window, mm_task *task)
{
    const mm_scene *scene = subject;
    mm_canvas *canvas = &coverage->canvas;
    for (mm_layer layer = 0; layer < MM_LAYERS && mm_ok(task); layer++) {
        if (layer == MM_MAZE_LAYER && coverage->scale == 1 && mm_square_rows_fit(scene)) {
            canvas->pen(canvas, mm_scene_pen(scene, scene->look.ink, scene->layout.thickness));
            mm_square_rows_draw(scene, &coverage->samples);
            canvas->group(canvas, NULL);
        } else {
            mm_scene_draw_layer(scene, layer, canvas, window, task);
        }
    }
}

static void draw_scaled(const void *subject, mm_coverage *coverage, mm_box window, mm_task *task)
{
    const mm_scene *scene = subject;
    const double scale = scene->look.scale;
    mm_turning scaled = mm_turning_begin(&coverage->canvas, (mm_point){0, 0}, 0, scale);
    mm_scene_draw(scene, &scaled.canvas,
                  (mm_box){{window.low.x / scale, floor(window.low.y / scale)},
                           {window.high.x / scale, ceil(window.high.y / scale)}},
                  task);
}

mm_drawing mm_scene_drawing(const mm_scene *scene)
{
    const mm_layout *layout = &scene->layout;
    const bool smooths_marks = scene->clues.count > 0 ||
                               ((mm_marks_are_curved(scene) || mm_has_caption(&scene->caption) ||
                                 scene->picture_count > 0) &&
                                layout->width * layout->height <= MOST_PIXELS_SMOOTHED_FOR_MARKS);
    return (mm_drawing){.width = (uint32_t)layout->width * scene->look.scale,
                        .height = (uint32_t)layout->height * scene->look.scale,
                        .background = scene->look.background,
                        .inks = mm_scene_inks(scene),
                        .is_boxy = mm_scene_is_boxy(scene) && !smooths_marks,
                        .cell = layout->cell * scene->look.scale,
                        .draw = scene->look.scale > 1 ? draw_scaled : draw,
                        .subject = scene};
}
