#include "tunnel_clips.h"

/* One end of a hole, which runs anticlockwise: round the pen's tip, where that points `inward`. */
static void go_round_tip(mm_canvas *canvas, mm_pen pen, mm_point tip, mm_point inward,
                         bool is_first)
{
    const double radius = pen.width / 2;
    const mm_point aside = mm_right_of(inward);
    const mm_point base = mm_offset(tip, inward, pen.tip == MM_SQUARE_TIP ? radius : 0);
    (is_first ? canvas->contour : canvas->line)(canvas, mm_offset(base, aside, -1.5 * radius));
    if (pen.tip == MM_ROUND_TIP) {
        canvas->line(canvas, mm_offset(tip, aside, -radius));
        canvas->arc(canvas, tip, mm_offset(tip, inward, radius));
        canvas->arc(canvas, tip, mm_offset(tip, aside, radius));
    }
    canvas->line(canvas, mm_offset(base, aside, 1.5 * radius));
}

void mm_clip_at_tunnels(const mm_scene *scene, mm_canvas *canvas, mm_pen pen, double portal,
                        mm_box window)
{
    const mm_maze *maze = scene->maze;
    const mm_layout *layout = &scene->layout;
    const double reach = (1 - portal) * layout->cell;
    bool has_begun = false;
    for (mm_cell cell = 0; maze->tunnel && reach > pen.width / 2 && cell < maze->grid.cells;
         cell++) {
        const size_t east = 2 * (size_t)cell;
        const bool is_level = mm_bit(maze->tunnel, east);
        if (!mm_maze_is_crossing(maze, cell) || !mm_bit(scene->route.edges, east + !is_level))
            continue;
        if (!has_begun) {
            canvas->pen(canvas, (mm_pen){.tip = MM_CLIP});
            /* Cairo 1.16 aborts on some clips that are only boxes. */
            mm_draw_rounded_box(canvas, mm_box_grow(window, 1, 1), 1);
        }
        has_begun = true;
        const mm_point center =
            mm_in_picture(layout, mm_point_at(mm_grid_center(&maze->grid, cell)));
        const mm_point along = {is_level, !is_level};
        go_round_tip(canvas, pen, mm_offset(center, along, -reach), along, true);
        if (mm_bit(scene->route.edges, east + is_level)) { /* it goes over this bridge too */
            const mm_pen over = {.tip = MM_SQUARE_TIP, .width = pen.width};
            go_round_tip(canvas, over, center, (mm_point){-along.x, -along.y}, false);
            go_round_tip(canvas, over, center, along, true);
        }
        go_round_tip(canvas, pen, mm_offset(center, along, reach), (mm_point){-along.x, -along.y},
                     false);
    }
}
