#include "rivers.h"

#include "areas.h"
#include "habitats.h"
#include "profile.h"

#include <stdlib.h>

/* By a road's width: how far things keep from it. */
#define MARGIN 0.26

/* By the radius of its course: half its width on the horizon, and where it is near. */
#define FARTHEST 0.42
#define NEAREST 0.86

static double radius_at(const mm_landscape *landscape, mm_point at)
{
    const double depth = mm_has_sky(landscape->scenery) ? mm_share_of_ground(landscape, at.y) : 1;
    return landscape->course.radius * (FARTHEST + (NEAREST - FARTHEST) * fmin(depth / 0.35, 1));
}

/* Where an end of the course leads: out of the frame, or up to the horizon. */
static mm_point beyond(const mm_landscape *landscape, mm_point inner, mm_point end)
{
    const mm_point heading = mm_heading(inner, end);
    const mm_box frame =
        mm_box_grow(landscape->frame, landscape->course.radius, landscape->course.radius);
    while (mm_box_holds(frame, end) &&
           (!mm_has_sky(landscape->scenery) ||
            end.y > mm_horizon_at(landscape, end.x) - landscape->course.radius / 4))
        end = mm_offset(end, heading, landscape->course.radius / 4);
    return end;
}

void mm_take_river(const mm_landscape *landscape, mm_plot *water)
{
    enum { LAST = MM_COURSE_POINTS - 1, PARTS = 4 };
    const mm_point *points = landscape->course.points;
    /* An arm of a lake that came from nothing would poke into the sky or the sea. */
    const double top =
        mm_has_lake(landscape) && !mm_scenery_thing(landscape->scenery, MM_AT_SOURCE, 0)
            ? landscape->horizon + 2 * landscape->course.radius
            : -INFINITY;
    for (size_t i = 0; landscape->course.radius > 0 && i <= LAST + 1; i++) {
        const mm_point from = i > 0 ? points[i - 1] : beyond(landscape, points[1], points[0]);
        const mm_point to =
            i <= LAST ? points[i] : beyond(landscape, points[LAST - 1], points[LAST]);
        for (int part = 0; part < PARTS; part++) {
            const mm_point at = mm_between(from, to, (double)part / PARTS);
            if (at.y > top)
                mm_plot_take_line(water, at, mm_between(from, to, (part + 1.0) / PARTS),
                                  radius_at(landscape, at));
        }
    }
}

/* Its banks dwindle to nothing there, so that it passes out of sight. */
static void end_at_horizon(mm_landscape *landscape)
{
    const mm_rim *edge = &landscape->river.edge;
    for (mm_rim_point *own = edge->points; own < edge->points + edge->count; own++) {
        const double horizon = mm_horizon_at(landscape, own->at.x);
        own->at.y = fmax(own->at.y, horizon);
        own->outward = mm_offset((mm_point){0, 0}, own->outward,
                                 fmin((own->at.y - horizon) / (0.1 * landscape->side), 1));
    }
}

/* Where a river comes over the horizon, one of the scenery's things stands for it to come from. */
static void add_source(mm_landscape *landscape, mm_plot *plot, mm_task *task)
{
    enum { SOURCE = 100, TRIES = 18 }; /* the first is a use of chance */
    const mm_point *points = landscape->course.points;
    const mm_point end = beyond(landscape, points[1], points[0]);
    const uint64_t choice = (uint64_t)(MM_MOST_THINGS * mm_chance_at(landscape, SOURCE, 0));
    const mm_thing *thing = mm_scenery_thing(landscape->scenery, MM_AT_SOURCE, choice);
    if (thing && mm_is_reserved(landscape, thing))
        thing = mm_scenery_thing(landscape->scenery, MM_AT_SOURCE, choice + 1);
    if (!thing || !mm_box_holds(landscape->frame, end) || mm_is_reserved(landscape, thing) ||
        !mm_prepare_thing(landscape, thing, task))
        return;
    const mm_profile profile = mm_profile_of(landscape, thing);
    const mm_point heading = mm_heading(end, points[1]);
    for (int i = 0; i < TRIES; i++) {
        const double size = mm_usual_size(landscape, thing) * (1 - 0.03 * i);
        /* Every other try is farther off, where no road is in the way. */
        const double foot =
            mm_horizon_at(landscape, end.x) + (i % 2 ? 0.004 : 0.02) * landscape->side;
        const double x = end.x + heading.x * (foot - end.y) / fmax(heading.y, 0.5);
        const mm_placed_thing placed = mm_placed_at(
            thing, &profile, (mm_point){x, foot - size * profile.size.y / 2}, size, false);
        if (mm_is_in_frame(landscape, &placed) && mm_profile_fits(&profile, &placed, 1, plot)) {
            if (mm_add_thing(landscape, placed, task))
                mm_profile_take(&profile, &placed, plot);
            return;
        }
    }
}

static void take_banks(mm_landscape *landscape, mm_plot *plot, mm_task *task)
{
    mm_plot *water = &landscape->waters;
    const mm_course *course = &landscape->course;
    for (const mm_stretch *own = course->bridges; own < course->bridges + course->bridge_count;
         own++)
        mm_plot_take_line(plot, own->from, own->to, MM_BRIDGE_REACH * own->width + plot->pixel);
    if (mm_has_sky(landscape->scenery)) {
        end_at_horizon(landscape);
        add_source(landscape, plot, task);
    }
    mm_stock_river(landscape, water, plot, task);
    if (mm_has_lake(landscape)) /* which keeps the things of the land out by itself */
        return;
    mm_bitmap_grow(&water->taken, mm_plot_pixels(plot, MARGIN * course->road_width));
    mm_bitmap_add(&plot->taken, &water->taken);
}

void mm_add_river(mm_landscape *landscape, mm_plot *plot, mm_task *task)
{
    const mm_course *course = &landscape->course;
    if (course->radius == 0 || (course->bridge_count == 0 && !mm_has_lake(landscape)))
        return;
    landscape->waters = mm_plot_blank(plot);
    mm_take_river(landscape, &landscape->waters);
    if (mm_trace_rim(&landscape->river.edge, &landscape->waters, course->road_width))
        take_banks(landscape, plot, task);
}
