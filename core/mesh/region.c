/* The region is where a disc a little over half a cell wide can go, with the corners that lie just
 * beyond its reach. What is left of the picture is ornament. */
#include "region.h"

#include "bridges.h"
#include "pieces.h"
#include "pinches.h"
#include "tracing.h"

#include <stdlib.h>

/* In positions. The border lies half a wall within the silhouette, so that the wall's outside is
 * true to it. */
enum { INSET = 50, DISC_RADIUS = 300, CORNER_REACH = 420, COVER = 120 };

/* In pixels. */
enum { USUAL_SIDE = 800, LEAST_SCALE = 16, MOST_SCALE = 96, ROUGH_SCALE = 11 };

typedef struct {
    mm_region *region;
    const mm_silhouette *silhouette;
    mm_scaling scaling; /* from the silhouette to subpixels */
    mm_bitmap body, details;
} fitting;

static int64_t area_in_pixels(const mm_region *region, int64_t hundredths_of_a_cell)
{
    return region->scale * region->scale * hundredths_of_a_cell / 100;
}

static mm_scaling centering(const mm_region *region, mm_position size, mm_position extent)
{
    const mm_position frame =
        mm_advance((mm_position){0, 0}, extent, region->scale * MM_SUBPIXELS, MM_UNIT);
    const bool fills_width = frame.x * size.y <= frame.y * size.x;
    mm_scaling scaling = {
        fills_width ? frame.x : frame.y, MM_MAX(fills_width ? size.x : size.y, 1), {0, 0}};
    const int64_t margin = region->margin * MM_SUBPIXELS;
    scaling.shift =
        mm_advance((mm_position){margin, margin}, mm_step(mm_scaled(size, scaling), frame), 1, 2);
    return scaling;
}

static fitting lay_out(mm_region *region, const mm_silhouette *silhouette, mm_position extent,
                       int64_t scale, mm_task *task)
{
    *region = (mm_region){.scale = scale, .margin = 3 * scale / 2};
    const mm_position end = mm_region_pixel(region, extent);
    fitting work = {.region = region,
                    .silhouette = silhouette,
                    .body = mm_bitmap_new(end.x + region->margin, end.y + region->margin, task)};
    work.details = mm_bitmap_blank(&work.body);
    for (int64_t y = region->margin; !silhouette && y < end.y; y++)
        mm_bitmap_fill_span(&work.body, y, region->margin, end.x);
    if (silhouette) {
        work.scaling = centering(region, silhouette->size, extent);
        mm_bitmap_fill(&work.body, &silhouette->body, work.scaling);
        mm_bitmap_fill(&work.details, &silhouette->details, work.scaling);
    }
    return work;
}

/* Sets the region to where the disc goes, and returns where its centre does. */
static mm_bitmap sweep_disc(const fitting *work, const mm_bitmap *free_part)
{
    mm_region *region = work->region;
    const int64_t radius = mm_region_pixels(region, DISC_RADIUS);
    mm_bitmap core = mm_bitmap_copy(free_part);
    mm_bitmap_shrink(&core, radius);
    mm_keep_large_pieces(&core, area_in_pixels(region, 80), 16);
    if (work->silhouette && work->silhouette->least_part)
        mm_keep_large_pieces(&core, INT64_MAX, work->silhouette->least_part);
    free(region->inside.bits);
    region->inside = mm_bitmap_copy(&core);
    mm_bitmap_grow(&region->inside, radius + 1);
    mm_bitmap_intersect(&region->inside, free_part);
    return core;
}

static void regain_corners(mm_region *region, mm_bitmap *rest)
{
    mm_bitmap beyond = mm_bitmap_copy(&region->inside);
    mm_bitmap_grow(&beyond, mm_region_pixels(region, CORNER_REACH));
    mm_bitmap_invert(&beyond);
    mm_bitmap_subtract(rest, &region->inside);
    mm_drop_marked_pieces(rest, &beyond);
    mm_bitmap_add(&region->inside, rest);
    free(beyond.bits);
}

/* Returns where the disc's centre goes. Details that would crowd the maze out are given up. */
static mm_bitmap find_room(fitting *work, mm_bitmap *free_part)
{
    mm_region *region = work->region;
    *free_part = mm_bitmap_copy(&work->body);
    mm_bitmap_shrink(free_part, mm_region_pixels(region, INSET));
    mm_bitmap_subtract(free_part, &work->details);
    mm_bitmap core = sweep_disc(work, free_part);
    if (mm_bitmap_area(&work->details) == 0 ||
        (2 * mm_bitmap_area(&region->inside) > mm_bitmap_area(free_part) &&
         mm_bitmap_area(&region->inside) >=
             area_in_pixels(region, 100 * work->silhouette->least_cells)))
        return core;
    free(core.bits);
    mm_bitmap_add(free_part, &work->details);
    mm_bitmap_subtract(&work->details, free_part);
    return sweep_disc(work, free_part);
}

static mm_tracing tracing_for(const mm_region *region)
{
    const int64_t margin = region->margin * MM_UNIT / region->scale;
    return (mm_tracing){MM_MIN(region->scale / 4, 8),
                        MM_SUBPIXELS / 4,
                        region->scale,
                        {MM_UNIT, region->scale * MM_SUBPIXELS, {-margin, -margin}}};
}

static void trace_border(mm_region *region, mm_contours *border)
{
    enum { MOST_ROUNDS = 3 };
    for (int round = 1; round == 1 || (round <= MOST_ROUNDS && mm_close_pinches(region, border));
         round++) {
        mm_keep_large_pieces(&region->inside, INT64_MAX, 100);
        mm_contours_free(border);
        mm_trace_bitmap(&region->inside, tracing_for(region), border);
    }
}

static bool goes_round_detail(const fitting *work, const mm_contours *border, size_t contour)
{
    const mm_position at =
        mm_region_pixel(work->region, border->points[mm_contour_first(border, contour)]);
    for (int64_t i = 0; i < 9; i++)
        if (!mm_bitmap_has(&work->body, at.x + (i % 3 - 1) * (work->region->scale / 8 + 1),
                           at.y + (i / 3 - 1) * (work->region->scale / 8 + 1)))
            return false;
    return contour > 0;
}

static void put_islands_last(const fitting *work, mm_mesh *mesh)
{
    mm_contours traced = mesh->border;
    mesh->border = (mm_contours){0};
    for (size_t i = 0; i < 2 * traced.count; i++) {
        const size_t contour = i % traced.count;
        const bool is_island = goes_round_detail(work, &traced, contour);
        if (is_island != (i >= traced.count))
            continue;
        for (uint32_t point = mm_contour_first(&traced, contour); point < traced.ends[contour];
             point++)
            mm_contours_add(&mesh->border, traced.points[point], work->body.task);
        mm_contours_close(&mesh->border, work->body.task);
        mesh->island_count += is_island;
    }
    mm_contours_free(&traced);
}

/* The picture's ink, wherever more of the body is left than the outer wall hides. */
static void trace_ornament(const fitting *work, mm_mesh *mesh)
{
    const mm_region *region = work->region;
    const int64_t hidden = mm_region_pixels(region, INSET) + 2;
    mm_bitmap walled = mm_bitmap_copy(&region->inside);
    mm_bitmap_grow(&walled, hidden);
    mm_bitmap left = mm_bitmap_copy(&work->body);
    mm_bitmap_subtract(&left, &walled);
    mm_keep_large_pieces(&left, area_in_pixels(region, 2), MM_NO_SHARE);
    mm_bitmap_grow(&left, hidden + 1);
    mm_bitmap_add(&left, &work->details);
    mm_bitmap_intersect(&left, &work->body);
    mm_bitmap_subtract(&left, &region->inside);
    if (work->silhouette && work->silhouette->ink.count > 0) {
        mm_bitmap ink = mm_bitmap_blank(&left);
        mm_bitmap_fill(&ink, &work->silhouette->ink, work->scaling);
        mm_bitmap_intersect(&left, &ink);
        free(ink.bits);
    }
    mm_trace_bitmap(&left, tracing_for(region), &mesh->ornament);
    free(walled.bits);
    free(left.bits);
}

bool mm_region_init(mm_region *region, const mm_silhouette *silhouette, mm_position extent,
                    mm_mesh *mesh, mm_task *task)
{
    const int64_t scale =
        (int64_t)USUAL_SIDE * MM_UNIT / (int64_t)mm_root((uint64_t)(extent.x * extent.y));
    fitting work =
        lay_out(region, silhouette, extent, MM_CLAMP(scale, LEAST_SCALE, MOST_SCALE) & ~1, task);
    mm_bitmap free_part;
    const mm_bitmap core = find_room(&work, &free_part);
    regain_corners(region, &free_part);
    mm_build_bridges(&region->inside, &core, region->scale);
    trace_border(region, &mesh->border);
    if (mesh->border.count == 0)
        (void)mm_refuse_option(
            task, "size",
            "the outline is too fine to leave any cell at this size: give a larger --size");
    put_islands_last(&work, mesh);
    trace_ornament(&work, mesh);
    region->covered = work.body;
    mm_bitmap_add(&region->covered, &region->inside);
    mm_bitmap_grow(&region->covered, mm_region_pixels(region, COVER));
    mm_fill_holes(&region->covered);
    free(core.bits);
    free(free_part.bits);
    free(work.details.bits);
    return mm_ok(task);
}

void mm_region_free(mm_region *region)
{
    free(region->inside.bits);
    free(region->covered.bits);
}

int64_t mm_usable_area(const mm_silhouette *silhouette, int64_t side, mm_task *task)
{
    const mm_position size = silhouette->size;
    mm_region region;
    fitting work =
        lay_out(&region, silhouette,
                mm_advance((mm_position){0, 0}, size, side * MM_UNIT, MM_MAX(size.x, size.y)),
                ROUGH_SCALE, task);
    mm_bitmap free_part;
    free(find_room(&work, &free_part).bits);
    const int64_t area = mm_bitmap_area(&region.inside) / area_in_pixels(&region, 100);
    free(free_part.bits);
    free(work.body.bits);
    free(work.details.bits);
    mm_region_free(&region);
    return area;
}
