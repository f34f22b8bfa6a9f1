#include "plot.h"

#include "pieces.h"
#include "recording.h"
#include "smooth_contours.h"
#include "tracing.h"

/* A frame that is very long and thin gets coarser pixels. */
enum { MOST_PIXELS_ALONG = 4000 };

bool mm_plot_init(mm_plot *plot, mm_box frame, double side, mm_task *task)
{
    const double longer = fmax(mm_box_width(frame), mm_box_height(frame));
    const double pixel = fmax(side / MM_PLOT_PIXELS, longer / MOST_PIXELS_ALONG);
    const mm_box whole = mm_box_grow(frame, MM_PLOT_MARGIN * pixel, MM_PLOT_MARGIN * pixel);
    *plot = (mm_plot){.origin = whole.low, .pixel = pixel};
    const mm_position end = mm_plot_pixel(plot, whole.high);
    plot->taken = mm_bitmap_new(end.x + 1, end.y + 1, task);
    return mm_ok(task);
}

static void take_line(const mm_flattening *flattening, mm_point from, mm_point to)
{
    mm_plot *plot = flattening->context;
    mm_bitmap_stroke(&plot->taken, mm_plot_pixel(plot, from), mm_plot_pixel(plot, to),
                     mm_plot_pixels(plot, flattening->pen.width / 2) + 1);
}

mm_flattening mm_plot_canvas(mm_plot *plot)
{
    return mm_flattening_begin(take_line, plot, 6 * plot->pixel);
}

void mm_plot_take_disc(mm_plot *plot, mm_point center, double radius)
{
    const mm_position at = mm_plot_pixel(plot, center);
    mm_bitmap_stroke(&plot->taken, at, at, mm_plot_pixels(plot, radius) + 1);
}

mm_plot mm_plot_without_line(const mm_plot *plot, mm_point from, mm_point to, double radius)
{
    mm_plot rest = mm_plot_blank(plot);
    mm_plot_take_line(&rest, from, to, radius);
    mm_bitmap_invert(&rest.taken);
    mm_bitmap_intersect(&rest.taken, &plot->taken);
    return rest;
}

void mm_plot_take_line(mm_plot *plot, mm_point from, mm_point to, double radius)
{
    mm_bitmap_stroke(&plot->taken, mm_plot_pixel(plot, from), mm_plot_pixel(plot, to),
                     mm_plot_pixels(plot, radius));
}

void mm_plot_drop_narrows(mm_plot *plot, double radius)
{
    mm_bitmap_shrink(&plot->taken, mm_plot_pixels(plot, radius));
    mm_bitmap_grow(&plot->taken, mm_plot_pixels(plot, radius));
}

void mm_plot_fill_bays(mm_plot *plot, double radius, double least_island)
{
    mm_bitmap_grow(&plot->taken, mm_plot_pixels(plot, radius));
    mm_bitmap_shrink(&plot->taken, mm_plot_pixels(plot, radius));
    mm_bitmap_invert(&plot->taken);
    mm_keep_large_pieces(&plot->taken, mm_plot_pixels(plot, least_island / plot->pixel),
                         MM_NO_SHARE);
    mm_bitmap_invert(&plot->taken);
}

bool mm_plot_enclose(mm_plot *plot, double gap, double border, mm_mat *mat)
{
    mat->transform =
        (mm_transform){{plot->pixel / MM_SUBPIXELS, plot->pixel / MM_SUBPIXELS}, plot->origin};
    const int64_t kept = mm_plot_pixels(plot, border);
    const int64_t grown =
        MM_MIN(mm_plot_pixels(plot, gap / 2) + MM_MAX(kept, 0), MM_PLOT_MARGIN * 3 / 4);
    mm_bitmap_grow(&plot->taken, grown);
    mm_fill_holes(&plot->taken);
    mm_bitmap_shrink(&plot->taken, MM_MAX(grown - kept, 0));
    return mm_trace_bitmap(&plot->taken, (mm_tracing){3, MM_SUBPIXELS / 2, 8, {1, 1, {0, 0}}},
                           &mat->contours);
}

void mm_draw_mat(const mm_mat *mat, mm_transform transform, mm_canvas *canvas)
{
    const mm_point scale = mat->transform.scale;
    mm_draw_smooth_contours(
        &mat->contours,
        (mm_transform){{scale.x * transform.scale.x, scale.y * transform.scale.y},
                       mm_transformed(mat->transform.shift, transform)},
        canvas);
}

/* Thirds of a pixel are counted, and a diagonal step is four. */
static void sweep(uint16_t *thirds, int64_t width, int64_t first, int64_t end, int64_t step)
{
    for (int64_t at = first; at != end; at += step) {
        const int64_t above = at - step * width;
        const int straight = MM_MIN(thirds[at - step], thirds[above]) + 3;
        const int slanted = MM_MIN(thirds[above - 1], thirds[above + 1]) + 4;
        thirds[at] = (uint16_t)MM_MIN(thirds[at], MM_MIN(straight, slanted));
    }
}

uint16_t *mm_plot_room(const mm_plot *plot)
{
    const int64_t width = plot->taken.width;
    const int64_t count = width * plot->taken.height;
    uint16_t *room = mm_alloc(plot->taken.task, (size_t)count, sizeof *room);
    if (!room)
        return NULL;
    for (int64_t at = 0; at < count; at++)
        room[at] = mm_bit(plot->taken.bits, (size_t)at) ? 0 : 3 * MM_MOST_ROOM;
    sweep(room, width, width + 1, count, 1);
    sweep(room, width, count - width - 2, -1, -1);
    for (int64_t at = 0; at < count; at++)
        room[at] /= 3;
    return room;
}

bool mm_plot_is_free(const mm_plot *plot, mm_box box)
{
    const mm_position low = mm_plot_pixel(plot, box.low);
    const mm_position high = mm_plot_pixel(plot, box.high);
    bool is = true;
    for (int64_t y = low.y; is && y <= high.y; y++)
        is = !mm_bitmap_has_any(&plot->taken, y, low.x, high.x + 1);
    return is;
}

void mm_plot_take_box(mm_plot *plot, mm_box box)
{
    const mm_position low = mm_plot_pixel(plot, box.low);
    const mm_position high = mm_plot_pixel(plot, box.high);
    for (int64_t y = MM_MAX(low.y, 0); y <= MM_MIN(high.y, (int64_t)plot->taken.height - 1); y++)
        for (int64_t x = MM_MAX(low.x, 0); x <= MM_MIN(high.x, (int64_t)plot->taken.width - 1); x++)
            mm_bit_set(plot->taken.bits, (size_t)(y * plot->taken.width + x));
}
