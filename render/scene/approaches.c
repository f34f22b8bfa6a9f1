#include "approaches.h"

#include "clearings.h"
#include "marks.h"
#include "profile.h"

mm_box mm_box_in_clearing(const mm_picture *picture, mm_art art, mm_box clearing)
{
    const mm_point size = mm_minus(clearing.high, clearing.low);
    const double in_circle =
        mm_reach_in_clearing(picture) / 2 * fmin(size.x, size.y) / mm_picture_radius(picture, art);
    return mm_picture_within(
        picture, mm_box_middle(clearing),
        (mm_point){fmax(0.7 * size.x, in_circle), fmax(0.7 * size.y, in_circle)});
}

/* A plot takes only the edge of a filled shape, but the whole of the stroke within it. */
static void paint_clearing(mm_box clearing, size_t variety, mm_color color, double beyond,
                           mm_canvas *canvas)
{
    const double width = fmin(mm_box_width(clearing), mm_box_height(clearing));
    const mm_box spine = mm_box_grow(clearing, -0.499 * width, -0.499 * width);
    canvas->pen(canvas, (mm_pen){color, MM_ROUND_TIP, 0.84 * width + 2 * beyond});
    mm_draw_line(canvas, spine.low, spine.high);
    canvas->pen(canvas, (mm_pen){color, MM_FILL, 0});
    mm_trace_clearing(mm_box_grow(clearing, beyond, beyond), variety, canvas);
}

void mm_paint_approaches(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas)
{
    for (size_t index = 0; index < mm_end_count(scene->maze); index++) {
        const mm_end_picture *end = &scene->ends[index];
        const bool has_clearing = end->picture && !end->is_inside;
        const mm_box clearing = mm_box_in_picture(&scene->layout, end->box);
        const mm_box mark = mm_mark_box(scene, index);
        if (mm_end_at(scene->maze, index).gap != MM_NO_GAP) {
            const mm_point mouth = mm_in_picture(
                &scene->layout, mm_gap_mouth(scene->maze, mm_end_at(scene->maze, index)));
            canvas->pen(canvas,
                        (mm_pen){color, MM_ROUND_TIP, 1.5 * mm_box_width(mark) + 2 * beyond});
            mm_draw_line(canvas, mouth, mm_box_middle(mark));
            if (has_clearing)
                canvas->line(canvas, mm_box_middle(clearing));
        }
        if (has_clearing)
            paint_clearing(clearing, index, color, beyond, canvas);
    }
}
