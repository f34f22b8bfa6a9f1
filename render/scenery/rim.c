#include "rim.h"

#include "random.h"
#include "smooth_contours.h"
#include "tracing.h"

/* By the road's width: from one point to the next; and how far the rim sways. */
#define STEP 0.34
#define SWAY 0.06

enum { JAG, PUFF };

double mm_rim_chance(size_t index, unsigned use)
{
    return (double)(mm_hash(use + 1, index) >> 40) / (1 << 24);
}

/* From 0 to 1, in waves of about that length. It goes by place, so a ring has no seam. */
static double wave_at(mm_point at, double length)
{
    const double x = 2 * MM_PI * at.x / length;
    const double y = 2 * MM_PI * at.y / length;
    return 0.5 + 0.3 * sin(x + 1.7 * sin(0.61 * y)) + 0.2 * sin(1.37 * y + 1.3 * sin(0.83 * x));
}

typedef struct {
    mm_rim *rim;
    size_t first;   /* of the ring */
    double to_next; /* along the outline */
    mm_task *task;
} sampling;

static void add_point(sampling *work, mm_point at)
{
    mm_rim *rim = work->rim;
    mm_rim_point *points =
        mm_grow(work->task, rim->points, &rim->capacity, rim->count + 1, sizeof *points);
    if (points) {
        rim->points = points;
        points[rim->count] = (mm_rim_point){at, .next = (uint32_t)rim->count + 1};
        rim->count++;
    }
}

static void close_ring(sampling *work)
{
    enum { FEWEST_POINTS = 4 };
    mm_rim *rim = work->rim;
    if (rim->count < work->first + FEWEST_POINTS)
        rim->count = work->first;
    else
        rim->points[rim->count - 1].next = (uint32_t)work->first;
    work->first = rim->count;
    work->to_next = STEP * rim->width / 2;
}

static void sample_line(const mm_flattening *flattening, mm_point from, mm_point to)
{
    sampling *work = flattening->context;
    const double length = mm_distance(from, to);
    while (work->to_next < length) {
        add_point(work, mm_between(from, to, work->to_next / length));
        work->to_next += STEP * work->rim->width;
    }
    work->to_next -= length;
    if (mm_distance(to, flattening->first) == 0)
        close_ring(work);
}

static void face_outwards(const mm_rim *rim)
{
    mm_rim_point *points = rim->points;
    for (size_t i = 0; i < rim->count; i++) {
        mm_rim_point *own = &points[points[i].next];
        const mm_point after = points[own->next].at;
        if (mm_distance(after, points[i].at) > 0)
            own->outward = mm_right_of(mm_heading(after, points[i].at));
    }
    for (mm_rim_point *own = points; own < points + rim->count; own++) {
        own->at =
            mm_offset(own->at, own->outward, SWAY * rim->width * wave_at(own->at, 3 * rim->width));
        own->wave = wave_at(own->at, 2.3 * rim->width);
    }
}

bool mm_trace_rim(mm_rim *rim, const mm_plot *plot, double width)
{
    sampling work = {rim, .to_next = STEP * width / 2, .task = plot->taken.task};
    mm_contours contours = {.count = 0};
    const double unit = plot->pixel / MM_SUBPIXELS;
    rim->width = width;
    if (mm_trace_bitmap(&plot->taken, (mm_tracing){3, MM_SUBPIXELS / 2, 6, {1, 1, {0, 0}}},
                        &contours)) {
        mm_flattening lines = mm_flattening_begin(sample_line, &work, width / 8);
        mm_draw_smooth_contours(&contours, (mm_transform){{unit, unit}, plot->origin},
                                &lines.canvas);
        mm_flattening_end(&lines);
    }
    mm_contours_free(&contours);
    if (mm_ok(work.task))
        face_outwards(rim);
    return mm_ok(work.task);
}

mm_point mm_beside_rim(const mm_rim *rim, size_t index, mm_rim_line line)
{
    const mm_rim_point own = rim->points[index];
    const double sway = line.sway == 0           ? 0
                        : line.form == MM_CRAGGY ? mm_rim_chance(index, JAG)
                                                 : own.wave;
    mm_point at = mm_offset(own.at, own.outward, (line.reach + line.sway * sway) * rim->width);
    at.y += line.drop * rim->width;
    return at;
}

static void bow(mm_canvas *canvas, mm_point from, mm_point to, double out)
{
    const mm_point aside = mm_right_of(mm_minus(from, to));
    canvas->curve(canvas, mm_offset(mm_between(from, to, 0.12), aside, out),
                  mm_offset(mm_between(from, to, 0.88), aside, out), to);
}

static mm_point midway_after(const mm_rim *rim, size_t index, mm_rim_line line)
{
    return mm_between(mm_beside_rim(rim, index, line),
                      mm_beside_rim(rim, rim->points[index].next, line), 0.5);
}

/* From midway before that point to midway after it. Some puffs span two, and end later. */
static mm_point draw_past(const mm_rim *rim, size_t index, mm_rim_line line, mm_point from,
                          mm_canvas *canvas)
{
    const mm_point corner = mm_beside_rim(rim, index, line);
    const mm_point to = midway_after(rim, index, line);
    const bool is_last = rim->points[index].next < index;
    if (line.form == MM_PUFFY || line.form == MM_BITTEN) {
        if (!is_last && index % 2 == 0 && mm_rim_chance(index, PUFF) < 0.6)
            return from;
        bow(canvas, from, to, line.form == MM_PUFFY ? 0.36 : -0.24);
    } else if (line.form == MM_CRAGGY) {
        if (is_last || index % 2 || mm_rim_chance(index, PUFF) < 0.4)
            canvas->line(canvas, is_last ? to : corner);
    } else {
        canvas->curve(canvas, mm_between(from, corner, 0.75), mm_between(to, corner, 0.75), to);
    }
    return to;
}

/* A stretch that is all above the window, or all below it, is one straight line. */
static void draw_ring(const mm_rim *rim, size_t first, size_t last, mm_rim_line line,
                      mm_canvas *canvas, mm_box window)
{
    mm_point at = midway_after(rim, last, line);
    bool was_away = false;
    (first ? canvas->contour : canvas->move)(canvas, at);
    for (size_t index = first; index <= last; index++) {
        const double y = rim->points[index].at.y;
        const bool is_away = index < last && (y < window.low.y || y > window.high.y);
        if (was_away && !is_away)
            canvas->line(canvas, at = midway_after(rim, index - 1, line));
        if (!is_away)
            at = draw_past(rim, index, line, at, canvas);
        was_away = is_away;
    }
}

void mm_draw_rim_line(const mm_rim *rim, mm_rim_line line, mm_canvas *canvas, mm_box window)
{
    window = mm_box_grow(window, 0, (2 + fabs(line.drop) + line.reach + line.sway) * rim->width);
    for (size_t first = 0, last = 0; first < rim->count; first = ++last) {
        while (rim->points[last].next > last)
            last++;
        draw_ring(rim, first, last, line, canvas, window);
    }
}
