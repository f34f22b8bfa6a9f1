/* The ground of a scene as coarse pixels, each of them free or taken. */
#ifndef MM_PLOT_H
#define MM_PLOT_H

#include "bitmap.h"
#include "flattening.h"

typedef struct {
    mm_bitmap taken;
    mm_point origin; /* of the bitmap, which has a margin round the frame */
    double pixel;
} mm_plot;

/* To the side of a scene; and of margin, which nothing may be grown by. */
enum { MM_PLOT_PIXELS = 320, MM_PLOT_MARGIN = 56 };

enum { MM_MOST_ROOM = 63 };

/* Free its bits whether or not this succeeds. */
bool mm_plot_init(mm_plot *plot, mm_box frame, double side, mm_task *task);

/* Like that one, but all free. Free its bits. */
static inline mm_plot mm_plot_blank(const mm_plot *like)
{
    return (mm_plot){mm_bitmap_blank(&like->taken), like->origin, like->pixel};
}

/* A copy in which that is free. Free its bits. */
mm_plot mm_plot_without_line(const mm_plot *plot, mm_point from, mm_point to, double radius);

/* A canvas that takes the pixels under its strokes, and under the outlines of its filled shapes. */
mm_flattening mm_plot_canvas(mm_plot *plot);
void mm_plot_take_disc(mm_plot *plot, mm_point center, double radius);
/* With round ends, and none of the spare pixel that a disc or a canvas adds. */
void mm_plot_take_line(mm_plot *plot, mm_point from, mm_point to, double radius);
void mm_plot_take_box(mm_plot *plot, mm_box box);

/* What lies beyond the plot is free. */
bool mm_plot_is_free(const mm_plot *plot, mm_box box);

/* Frees what is narrower than a disc of that radius. */
void mm_plot_drop_narrows(mm_plot *plot, double radius);

/* Takes bays that are narrower than a disc of that radius, and islands of less than that area. */
void mm_plot_fill_bays(mm_plot *plot, double radius, double least_island);

/* A smooth shape that lies under something. It begins as zeros; free its contours. */
typedef struct {
    mm_contours contours;
    mm_transform transform;
} mm_mat;

/* Takes all that is enclosed once gaps of that width are closed, and `border` more, or less; and
 * gives that as a mat. */
bool mm_plot_enclose(mm_plot *plot, double gap, double border, mm_mat *mat);
void mm_draw_mat(const mm_mat *mat, mm_transform transform, mm_canvas *canvas);

/* By pixel, how many lie between it and the nearest that is taken, up to MM_MOST_ROOM; for the
 * caller to free. */
uint16_t *mm_plot_room(const mm_plot *plot);

static inline int64_t mm_plot_pixels(const mm_plot *plot, double length)
{
    return (int64_t)floor(length / plot->pixel);
}

static inline mm_position mm_plot_pixel(const mm_plot *plot, mm_point at)
{
    return (mm_position){mm_plot_pixels(plot, at.x - plot->origin.x),
                         mm_plot_pixels(plot, at.y - plot->origin.y)};
}

static inline bool mm_plot_has(const mm_plot *plot, mm_point at)
{
    const mm_position pixel = mm_plot_pixel(plot, at);
    return mm_bitmap_has(&plot->taken, pixel.x, pixel.y);
}

#endif
