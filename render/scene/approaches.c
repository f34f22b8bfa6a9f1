#include "approaches.h"

#include "frame.h"
#include "marks.h"
#include "profile.h"

/* A square round it, within the stage. `placed` is in cells. */
static mm_box clearing_round(const mm_scene *scene, mm_box placed)
{
    const mm_box box = mm_box_in_picture(&scene->layout, placed);
    const double radius = 0.6 * fmax(mm_box_width(box), mm_box_height(box));
    const double inset = radius + 2 * scene->layout.thickness;
    const mm_box limit = mm_box_grow(mm_scene_stage(scene), -inset, -inset);
    const mm_point middle = mm_box_middle(box);
    return mm_box_about((mm_point){fmin(fmax(middle.x, limit.low.x), limit.high.x),
                                   fmin(fmax(middle.y, limit.low.y), limit.high.y)},
                        (mm_point){2 * radius, 2 * radius});
}

mm_box mm_box_in_clearing(const mm_scene *scene, const mm_picture *picture, mm_box placed)
{
    const mm_box clearing = clearing_round(scene, placed);
    const double size =
        0.45 * mm_box_width(clearing) / mm_picture_radius(picture, mm_scene_art(scene));
    return mm_picture_within(picture, mm_box_middle(clearing), (mm_point){size, size});
}

void mm_paint_approaches(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas)
{
    for (size_t index = 0; index < mm_end_count(scene->maze); index++) {
        const mm_end_picture *end = &scene->ends[index];
        const bool has_clearing = end->picture && !end->is_inside;
        const mm_box clearing = clearing_round(scene, end->box);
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
        if (has_clearing) { /* as a stroke, of which a plot takes the whole */
            canvas->pen(canvas, (mm_pen){color, MM_ROUND_TIP, mm_box_width(clearing) + 2 * beyond});
            mm_draw_line(canvas, mm_box_middle(clearing),
                         mm_offset(mm_box_middle(clearing), (mm_point){0.1, 0}, 1));
        }
    }
}
