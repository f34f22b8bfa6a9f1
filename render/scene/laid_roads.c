#include "laid_roads.h"

#include "clearings.h"
#include "dead_ends.h"
#include "forecourt.h"
#include "rivers.h"
#include "road_drawing.h"
#include "road_sites.h"
#include "turning.h"

#include <stdlib.h>

/* By a road's width: how far within its plain edge the rim is traced, since all coats of its
 * surface reach beyond that. */
#define RIM_INSET 0.09

/* Likewise: the radii to which the crotch of a fork is rounded, and a lake's shore; and how far
 * from that things stand. */
#define CROTCH 0.14
#define SHORE_BEND 0.55
#define BEACH 0.22

#define MOORING 1.7   /* likewise: the radius of the water beyond a dead end */
#define CUT_BACK 0.06 /* likewise: how far short of its last cell a road that is barred ends */

#define LEAST_ISLAND 0.07 /* by the scene's side: a smaller one would look like a blot */

/* Lengths are by a road's width. */
static void take_roads(const mm_scene *scene, double reach, double drop, mm_plot *plot)
{
    const double width = scene->layout.corridor;
    mm_flattening marker = mm_plot_canvas(plot);
    mm_turning moved = mm_turning_begin(&marker.canvas, (mm_point){0, drop * width}, 0, 1);
    mm_paint_roads(scene, MM_BLACK, reach * width, &moved.canvas,
                   mm_box_grow(scene->layout.box, width, width));
    mm_flattening_end(&marker);
}

/* So a road runs right up to what bars it, and none of it is covered. */
static void square_dead_ends(const mm_landscape *landscape, mm_plot *roads)
{
    mm_plot ends = mm_plot_blank(roads);
    for (const mm_dead_end *end = landscape->dead_ends;
         end < landscape->dead_ends + landscape->dead_end_count; end++)
        if (end->is_barred && !mm_has_lake(landscape))
            mm_take_round_end(*end, -CUT_BACK, &ends);
    mm_bitmap_subtract(&roads->taken, &ends.taken);
    free(ends.taken.bits);
}

bool mm_trace_laid_roads(mm_scene *scene, mm_task *task)
{
    const double width = scene->layout.corridor;
    mm_plot fine;
    if (mm_plot_init(&fine, scene->layout.box, width * MM_PLOT_PIXELS / MM_RIM_PIXELS, task)) {
        take_roads(scene, -RIM_INSET, 0, &fine);
        mm_plot_fill_bays(&fine, CROTCH * width, 0);
        square_dead_ends(&scene->landscape, &fine);
        mm_trace_rim(&scene->rim, &fine, width);
    }
    free(fine.taken.bits);
    return mm_ok(task);
}

/* So it has a way in and a way out, room for boats, and no scrap of an island behind the picture at
 * an end. */
static void widen_lake(const mm_scene *scene, mm_plot *plot)
{
    const mm_landscape *landscape = &scene->landscape;
    mm_take_river(landscape, plot);
    for (const mm_dead_end *end = landscape->dead_ends;
         end < landscape->dead_ends + landscape->dead_end_count; end++) {
        const mm_point mooring = mm_offset(end->at, end->heading, 1.8 * end->width);
        if (mooring.y - MOORING * end->width > landscape->horizon)
            mm_plot_take_disc(plot, mooring, MOORING * end->width);
    }
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const mm_clearing clearing = mm_clearing_at(scene->maze, mm_end_at(scene->maze, end));
        const mm_point center = mm_in_picture(&scene->layout, clearing.center);
        const double radius = 0.9 * clearing.radius * scene->layout.cell;
        if (center.y - radius > scene->landscape.horizon && !mm_is_forecourt(scene, end))
            mm_plot_take_disc(plot, center, radius);
    }
}

/* So that a home stands on dry land. */
static void spare_home(const mm_landscape *landscape, mm_plot *lake)
{
    const mm_box home = landscape->home_box;
    const double radius = 0.22 * mm_box_width(home);
    const double y = home.high.y - 0.7 * radius;
    mm_plot island = mm_plot_blank(lake);
    mm_plot_take_line(&island, (mm_point){home.low.x + 0.7 * radius, y},
                      (mm_point){home.high.x - 0.7 * radius, y}, radius);
    mm_bitmap_subtract(&lake->taken, &island.taken);
    free(island.taken.bits);
}

/* Marks where nothing may stand, and traces the edge of any lake. */
static bool take_roadside(mm_scene *scene, mm_task *task)
{
    mm_landscape *landscape = &scene->landscape;
    const double width = scene->layout.corridor;
    const mm_rim_line taken = landscape->roadside->taken;
    mm_plot *plot = &landscape->footless;
    if (!mm_plot_init(plot, landscape->frame, landscape->side, task))
        return false;
    take_roads(scene, taken.reach - RIM_INSET, taken.drop, plot);
    if (!mm_has_lake(landscape))
        return true;
    widen_lake(scene, plot);
    mm_plot_fill_bays(plot, SHORE_BEND * width, pow(LEAST_ISLAND * landscape->side, 2));
    if (mm_box_width(landscape->home_box) > 0)
        spare_home(landscape, plot);
    mm_trace_rim(&scene->shore, plot, width);
    mm_bitmap_grow(&plot->taken, mm_plot_pixels(plot, BEACH * width));
    return mm_ok(task);
}

bool mm_lay_roads(mm_scene *scene, mm_plot *plot, mm_task *task)
{
    mm_landscape *landscape = &scene->landscape;
    landscape->roadside =
        mm_roadside_in(scene->look.scenery->roadsides[scene->mood], landscape->brush.art);
    if (landscape->roadside->wetness == MM_DRY)
        landscape->bridge = mm_bridge_at(scene->look.scenery->bridges[scene->mood]);
    take_roads(scene, MM_RIM_ROOM, 0, plot);
    mm_list_road_sites(scene);
    mm_build_behind_finish(scene, plot, task);
    if (mm_is_led_to_door(scene, MM_FINISH))
        take_roads(scene, MM_RIM_ROOM, 0, plot);
    return take_roadside(scene, task);
}
