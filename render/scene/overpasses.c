#include "overpasses.h"

#include "frame.h"
#include "road_curves.h"

#include <string.h>

#define HALF_LENGTH 0.85 /* by a road's width */

static void trace_floor(const mm_stretch *stretch, double half, mm_canvas *canvas)
{
    canvas->move(canvas, mm_on_stretch(stretch, 0, -half));
    canvas->line(canvas, mm_on_stretch(stretch, 1, -half));
    canvas->line(canvas, mm_on_stretch(stretch, 1, half));
    canvas->line(canvas, mm_on_stretch(stretch, 0, half));
}

/* Its edges turn outwards at their ends, as on a map. In a scenery it shades the lower road. */
static void draw_plain(const mm_scene *scene, const mm_stretch *stretch, mm_canvas *canvas)
{
    const double line = fmax(1.5 * scene->layout.thickness, stretch->width / 9);
    const double half = 0.5 + line / 2 / stretch->width;
    if (scene->landscape.roadside) {
        const mm_brush *brush = &scene->landscape.brush;
        const mm_stretch under = {mm_on_stretch(stretch, 0.2, 0), mm_on_stretch(stretch, 0.8, 0),
                                  stretch->width};
        canvas->pen(canvas, (mm_pen){brush->art == MM_LINE_ART
                                         ? mm_deeper_tint(brush)
                                         : mm_brush_color(brush, mm_blend(mm_scene_paper(scene),
                                                                          scene->look.ink, 0.4)),
                                     MM_FILL, 0});
        trace_floor(&under, half + 0.24, canvas);
    }
    canvas->pen(canvas, (mm_pen){mm_scene_paper(scene), MM_FILL, 0});
    trace_floor(stretch, half, canvas);
    canvas->pen(canvas, (mm_pen){scene->look.ink, MM_ROUND_TIP, line});
    for (int side = -1; side <= 1; side += 2) {
        canvas->move(canvas, mm_on_stretch(stretch, 0, side * (half + 0.07)));
        canvas->line(canvas, mm_on_stretch(stretch, 0.08, side * half));
        canvas->line(canvas, mm_on_stretch(stretch, 0.92, side * half));
        canvas->line(canvas, mm_on_stretch(stretch, 1, side * (half + 0.07)));
    }
}

/* NULL in space and for a stream; and in line art, where planks and rails would not show which road
 * is on top. */
static const mm_bridge *bridge_for(const mm_scene *scene)
{
    enum { WOOD = 1 };
    const mm_landscape *landscape = &scene->landscape;
    return landscape->roadside && landscape->roadside->wetness != MM_AFLOAT &&
                   landscape->brush.art != MM_LINE_ART && mm_has_sky(landscape->scenery)
               ? mm_bridge_at(MM_MAX(landscape->scenery->bridges[scene->mood], (unsigned)WOOD))
               : NULL;
}

void mm_draw_overpasses(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const mm_brush brush = mm_scene_brush(scene, canvas);
    const mm_bridge *bridge = bridge_for(scene);
    mm_color colors[MM_SCENERY_COLORS]; /* with a road under its arches, in place of water */
    memcpy(colors, scene->landscape.colors, sizeof colors);
    colors[MM_WATER_COLOR] = colors[MM_ROAD_COLOR];
    mm_exit exits[MM_MAX_SIDES];
    for (const mm_overpass *own = mesh->overpasses; own < mesh->overpasses + mesh->overpass_count;
         own++) {
        if (mm_maze_exits(scene->maze, own->upper, exits) != 2) /* in a file that was edited */
            continue;
        const mm_stretch stretch =
            mm_stretch_at(scene, own->upper, HALF_LENGTH * scene->layout.corridor);
        if (bridge)
            bridge->draw(&stretch, colors, &brush);
        else
            draw_plain(scene, &stretch, canvas);
    }
}
