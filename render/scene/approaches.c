#include "approaches.h"

#include "clearings.h"
#include "marks.h"

void mm_paint_approaches(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas)
{
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const bool has_clearing = mm_stands_on_ground(scene, end);
        const mm_box clearing = mm_box_in_picture(&scene->layout, mm_clearing_box(scene, end));
        const mm_box mark = mm_mark_box(scene, end);
        if (mm_end_at(scene->maze, end).gap != MM_NO_GAP) {
            const mm_point mouth = mm_in_picture(
                &scene->layout, mm_gap_mouth(scene->maze, mm_end_at(scene->maze, end)));
            const mm_point turn = mm_between(mouth, mm_box_middle(mark), 1.9);
            const double width = 1.5 * mm_box_width(mark) + 2 * beyond;
            if (scene->layout.bulk > 0) { /* it widens to meet the built walls beside its gap */
                canvas->pen(canvas, (mm_pen){color, MM_FILL, 0});
                mm_draw_circle(canvas, mouth, 0.56 * scene->layout.cell + beyond);
            }
            canvas->pen(canvas, (mm_pen){color, MM_ROUND_TIP, width});
            mm_draw_line(canvas, mouth, mm_box_middle(mark));
            if (has_clearing)
                canvas->curve(canvas, turn, turn, mm_box_middle(clearing));
        }
        if (has_clearing)
            mm_paint_oval(mm_box_grow(clearing, beyond, beyond), color, canvas);
    }
}
