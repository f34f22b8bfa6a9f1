#include "areas.h"

#include "pieces.h"

#include <stdlib.h>

enum { PLACE = 90 }; /* a use of chance */

/* By the scene's side: the unit of an edge's coats. */
#define EDGE_WIDTH 0.04

/* Likewise: how far it reaches from its middle; how far it keeps from all else; how tightly its
 * edge may bend, so that it stays out of narrow gaps; and the side of a square as large as the
 * least. */
#define RADIUS 0.19
#define MARGIN 0.018
#define LEAST_BEND 0.036
#define LEAST_SIDE 0.12

static int64_t pixels_of(const mm_landscape *landscape, const mm_plot *plot, double share)
{
    return mm_plot_pixels(plot, share * landscape->side);
}

/* All the ground that it could have, which runs a little off the stage. */
static mm_bitmap open_ground(const mm_landscape *landscape, const mm_plot *plot)
{
    const mm_bitmap *taken = &plot->taken;
    const double beyond = 0.02 * landscape->side;
    mm_plot ground = mm_plot_blank(plot);
    mm_box land = mm_box_grow(landscape->stage, beyond, beyond);
    if (mm_has_sky(landscape->scenery))
        land.low.y = fmax(land.low.y, landscape->horizon + 0.025 * landscape->side);
    if (!mm_ok(taken->task))
        return ground.taken;
    mm_plot_take_box(&ground, land);
    mm_bitmap_subtract(&ground.taken, taken);
    if (landscape->footless.taken.bits)
        mm_bitmap_subtract(&ground.taken, &landscape->footless.taken);
    const int64_t bend = pixels_of(landscape, plot, LEAST_BEND);
    mm_bitmap_shrink(&ground.taken, bend + pixels_of(landscape, plot, MARGIN));
    mm_bitmap_grow(&ground.taken, bend);
    return ground.taken;
}

/* How much of that is on the stage near there, by samples. */
static unsigned ground_near(const mm_landscape *landscape, const mm_plot *ground, mm_point middle,
                            double radius)
{
    enum { SAMPLES = 120 };
    static const double golden_angle = 2.39996;
    unsigned count = 0;
    for (unsigned i = 0; i < SAMPLES; i++) {
        const mm_point at =
            mm_offset(middle, (mm_point){cos(i * golden_angle), 0.8 * sin(i * golden_angle)},
                      radius * i / SAMPLES);
        count += mm_box_holds(landscape->stage, at) && mm_plot_has(ground, at);
    }
    return count;
}

static mm_point roomiest_place(const mm_landscape *landscape, const mm_plot *ground, double radius)
{
    enum { LOOKS = 300 };
    const mm_box stage = landscape->stage;
    mm_point best = stage.low;
    unsigned most = 0;
    for (uint64_t look = 0; look < LOOKS; look++) {
        const mm_point at = {
            stage.low.x + mm_box_width(stage) * mm_chance_at(landscape, PLACE, 2 * look),
            stage.low.y + mm_box_height(stage) * mm_chance_at(landscape, PLACE, 2 * look + 1)};
        const unsigned count =
            mm_plot_has(ground, at) ? ground_near(landscape, ground, at, radius) : 0;
        best = count > most ? at : best;
        most = MM_MAX(most, count);
    }
    return best;
}

/* Leaves the largest piece in an oval about the roomiest place, if that is large enough. */
static void narrow_down(const mm_landscape *landscape, mm_plot *ground)
{
    const double radius = RADIUS * landscape->side;
    const mm_point middle = roomiest_place(landscape, ground, radius);
    const mm_point half = {0.3 * radius, 0};
    mm_plot oval = mm_plot_blank(ground);
    mm_plot_take_line(&oval, mm_minus(middle, half), mm_offset(middle, half, 1), 0.8 * radius);
    mm_bitmap_intersect(&ground->taken, &oval.taken);
    free(oval.taken.bits);
    mm_plot_drop_narrows(ground, LEAST_BEND * landscape->side);
    mm_keep_large_pieces(&ground->taken, INT64_MAX, 100);
    const int64_t least = pixels_of(landscape, ground, LEAST_SIDE);
    mm_keep_large_pieces(&ground->taken, least * least, MM_NO_SHARE);
}

void mm_add_area(mm_landscape *landscape, const mm_thing *thing, mm_plot *plot, mm_task *task)
{
    const bool has_water =
        landscape->roadside->wetness != MM_DRY || landscape->river.edge.count > 0;
    if (landscape->area.thing || has_water)
        return;
    mm_plot ground = {open_ground(landscape, plot), plot->origin, plot->pixel};
    if (mm_ok(task))
        narrow_down(landscape, &ground);
    mm_area area = {.thing = thing};
    if (mm_bitmap_area(&ground.taken) > 0 &&
        mm_trace_rim(&area.edge, &ground, EDGE_WIDTH * landscape->side) &&
        mm_fill_area(landscape, &area, &ground, plot, task)) {
        landscape->area = area;
        mm_bitmap_grow(&ground.taken, pixels_of(landscape, plot, MARGIN / 2));
        mm_bitmap_add(&plot->taken, &ground.taken);
        free(landscape->waters.taken.bits);
        landscape->waters = ground;
    } else {
        free(area.edge.points);
        free(ground.taken.bits);
    }
}
