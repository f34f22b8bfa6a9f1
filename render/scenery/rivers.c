#include "rivers.h"

#include "areas.h"
#include "pieces.h"
#include "river_course.h"

#include <stdlib.h>

/* By a road's width: half of a river's under a bridge, and at most, since one that swelled in every
 * gap would be a chain of ponds; and how far things keep from it. */
#define WIDEST 0.72
#define UNDER_BRIDGE 0.44
#define MARGIN 0.26

/* By the scene's side: half its width where it has room, on the horizon and at the foot. */
#define FARTHEST 0.04
#define NEAREST 0.062

static double radius_at(const mm_landscape *landscape, mm_point at)
{
    return fmin(WIDEST * landscape->stretches[0].width,
                landscape->side *
                    (FARTHEST + (NEAREST - FARTHEST) * mm_share_of_ground(landscape, at.y)));
}

/* As wide as the gaps allow. What would spill beyond a road is cut off from the rest. */
static void flood(const mm_landscape *landscape, const mm_course *course, const mm_plot *plot,
                  mm_plot *water)
{
    const mm_course_point *last = course->points + course->count - 1;
    const double width = landscape->stretches[0].width;
    for (const mm_course_point *own = course->points; own < last; own++)
        if (!own->bridge)
            mm_plot_take_line(water, own->at, own[1].at, radius_at(landscape, own->at));
    mm_bitmap_subtract(&water->taken, &plot->taken);
    mm_plot_drop_narrows(water, 0.4 * width);
    for (const mm_course_point *own = course->points; own < last; own++)
        mm_plot_take_line(water, own->at, own[1].at, (own->bridge ? UNDER_BRIDGE : 0.26) * width);
    mm_keep_large_pieces(&water->taken, INT64_MAX, 100);
    mm_plot_fill_bays(water, 0.6 * width, 0);
}

static void build_bridge(mm_stretch *stretch, mm_plot *plot)
{
    stretch->is_bridge = true;
    mm_plot_take_line(plot, stretch->from, stretch->to,
                      MM_BRIDGE_REACH * stretch->width + plot->pixel);
}

/* A road that ends at the water needs nothing else in its way. */
static void bar_dead_ends(mm_landscape *landscape, const mm_plot *water)
{
    for (mm_dead_end *end = landscape->dead_ends;
         end < landscape->dead_ends + landscape->dead_end_count; end++)
        end->is_barred |=
            !mm_plot_is_free(water, mm_box_about(mm_offset(end->at, end->heading, 0.5 * end->width),
                                                 (mm_point){1.8 * end->width, 1.8 * end->width}));
}

static void lay_out(mm_landscape *landscape, const mm_course *course, mm_plot *plot, mm_task *task)
{
    const double width = landscape->stretches[0].width;
    mm_plot water = mm_plot_blank(plot);
    flood(landscape, course, plot, &water);
    if (mm_trace_rim(&landscape->river.edge, &water, width)) {
        for (size_t i = 0; i < course->count; i++)
            if (course->points[i].bridge)
                build_bridge(course->points[i].bridge, plot);
        bar_dead_ends(landscape, &water);
        mm_stock_river(landscape, &water, plot, task);
        mm_bitmap_grow(&water.taken, mm_plot_pixels(plot, MARGIN * width));
        mm_bitmap_add(&plot->taken, &water.taken);
    }
    free(water.taken.bits);
}

void mm_add_river(mm_landscape *landscape, mm_plot *plot, mm_task *task)
{
    if (!landscape->bridge || landscape->stretch_count == 0)
        return;
    mm_course course = {.count = 0};
    if (mm_find_course(&course, landscape, plot, task) && course.count > 0)
        lay_out(landscape, &course, plot, task);
    free(course.points);
}
