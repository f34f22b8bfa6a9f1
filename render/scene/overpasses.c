#include "overpasses.h"

#include "frame.h"
#include "road_curves.h"

/* By a road's width, from the middle: to its ends, and to the edge of its shade. */
#define HALF_LENGTH 0.85
#define SHADE_REACH 1.1

static void trace_floor(const mm_stretch *stretch, double half, mm_canvas *canvas)
{
    canvas->move(canvas, mm_on_stretch(stretch, 0, -half));
    canvas->line(canvas, mm_on_stretch(stretch, 1, -half));
    canvas->line(canvas, mm_on_stretch(stretch, 1, half));
    canvas->line(canvas, mm_on_stretch(stretch, 0, half));
}

/* Its edges turn outwards at their ends, as on a map. */
static void draw_plain(const mm_scene *scene, const mm_stretch *stretch, mm_color floor,
                       double line, mm_canvas *canvas)
{
    const double half = 0.5 + line / 2 / stretch->width;
    canvas->pen(canvas, (mm_pen){floor, MM_FILL, 0});
    trace_floor(stretch, half, canvas);
    canvas->pen(canvas, (mm_pen){scene->look.ink, MM_ROUND_TIP, line});
    for (int side = -1; side <= 1; side += 2) {
        canvas->move(canvas, mm_on_stretch(stretch, 0, side * (half + 0.07)));
        canvas->line(canvas, mm_on_stretch(stretch, 0.08, side * half));
        canvas->line(canvas, mm_on_stretch(stretch, 0.92, side * half));
        canvas->line(canvas, mm_on_stretch(stretch, 1, side * (half + 0.07)));
    }
}

/* White planks between bold rails, since railings would be lost in gray. */
static void draw_planks(const mm_scene *scene, const mm_stretch *stretch, const mm_brush *brush)
{
    enum { PLANKS = 6 };
    draw_plain(scene, stretch, brush->paper, stretch->width / 6, brush->canvas);
    brush->canvas->pen(brush->canvas, (mm_pen){mm_deeper_tint(brush), MM_SQUARE_TIP, brush->line});
    for (int i = 0; i <= PLANKS; i++)
        mm_draw_line(brush->canvas, mm_on_stretch(stretch, (double)i / PLANKS, -0.44),
                     mm_on_stretch(stretch, (double)i / PLANKS, 0.44));
}

/* The shade on the lower road shows which road is on top. It is of wood, since stone would be as
 * pale as the roads. */
static void draw_built(const mm_scene *scene, const mm_stretch *stretch, mm_canvas *canvas)
{
    enum { WOOD = 1 };
    const mm_brush brush = mm_scene_brush(scene, canvas);
    const mm_color road = scene->landscape.colors[MM_ROAD_COLOR];
    const bool is_line = brush.art == MM_LINE_ART;
    const mm_color shade = mm_blend(mm_scene_paper(scene), scene->look.ink, 0.35);
    const mm_stretch under = {mm_on_stretch(stretch, 0.22, 0), mm_on_stretch(stretch, 0.78, 0),
                              stretch->width};
    canvas->pen(canvas, (mm_pen){is_line ? mm_deeper_tint(&brush) : mm_brush_color(&brush, shade),
                                 MM_FILL, 0});
    trace_floor(&under, SHADE_REACH, canvas);
    if (is_line)
        draw_planks(scene, stretch, &brush);
    else
        mm_bridge_at(WOOD)->draw(stretch, road, road, &brush);
}

void mm_draw_overpasses(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    mm_exit exits[MM_MAX_SIDES];
    for (const mm_overpass *own = mesh->overpasses; own < mesh->overpasses + mesh->overpass_count;
         own++) {
        if (mm_maze_exits(scene->maze, own->upper, exits) != 2) /* in a file that was edited */
            continue;
        const mm_stretch stretch =
            mm_stretch_at(scene, own->upper, HALF_LENGTH * scene->layout.corridor);
        if (scene->landscape.roadside)
            draw_built(scene, &stretch, canvas);
        else
            draw_plain(scene, &stretch, mm_road_color(scene),
                       fmax(1.5 * scene->layout.thickness, stretch.width / 9), canvas);
    }
}
