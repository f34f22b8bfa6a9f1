#include "laid_roads.h"

#include "road_drawing.h"
#include "road_sites.h"
#include "turning.h"

#include <stdlib.h>

/* By a road's width: how far within its plain edge the rim is traced, since all coats of its
 * surface reach beyond that; and how far from that edge things must keep. */
#define RIM_INSET 0.09
#define RIM_ROOM 0.2

/* Likewise: the radii to which the crotch of a fork is rounded, and a lake's shore; and how far
 * from that things stand. */
#define CROTCH 0.14
#define SHORE_BEND 0.55
#define BEACH 0.22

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

static bool trace_rim(mm_scene *scene, mm_task *task)
{
    const double width = scene->layout.corridor;
    mm_plot fine;
    if (mm_plot_init(&fine, scene->layout.box, width * MM_PLOT_PIXELS / MM_RIM_PIXELS, task)) {
        take_roads(scene, -RIM_INSET, 0, &fine);
        mm_plot_fill_bays(&fine, CROTCH * width, 0);
        mm_trace_rim(&scene->rim, &fine, width);
    }
    free(fine.taken.bits);
    return mm_ok(task);
}

/* Marks where nothing may stand, and traces the shore of any lake, or of line art's gray. */
static bool take_roadside(mm_scene *scene, mm_task *task)
{
    mm_landscape *landscape = &scene->landscape;
    const bool is_line = landscape->brush.art == MM_LINE_ART;
    const bool is_flooded = landscape->roadside->wetness == MM_FLOODED;
    const mm_rim_line taken = is_line ? landscape->roadside->band : landscape->roadside->taken;
    const double width = scene->layout.corridor;
    mm_plot *plot = &landscape->footless;
    if (!mm_plot_init(plot, landscape->frame, landscape->side, task))
        return false;
    take_roads(scene, taken.reach - RIM_INSET, taken.drop, plot);
    if (!is_line && !is_flooded)
        return true;
    mm_plot_fill_bays(plot, SHORE_BEND * width, pow(LEAST_ISLAND * landscape->side, 2));
    mm_trace_rim(&scene->shore, plot, width);
    if (is_flooded)
        mm_bitmap_grow(&plot->taken, mm_plot_pixels(plot, BEACH * width));
    return mm_ok(task);
}

bool mm_lay_roads(mm_scene *scene, mm_plot *plot, mm_task *task)
{
    mm_landscape *landscape = &scene->landscape;
    const size_t index = scene->look.scenery->roadsides[scene->mood];
    const bool is_lined = mm_is_lined(&landscape->brush, scene->layout.corridor);
    landscape->roadside = is_lined ? mm_roadside_in_line_art(index) : mm_roadside_at(index);
    landscape->has_gray_ground &= !is_lined || landscape->roadside->band.reach == 0;
    mm_block_dead_ends(scene);
    take_roads(scene, RIM_ROOM, 0, plot);
    return trace_rim(scene, task) && (landscape->has_gray_ground || take_roadside(scene, task));
}
