/* A contour is first the staircase round its pixels. Its corners are found and pinned; between them
 * it is averaged over and over, but held within half a pixel of the stairs, so that it draws tight:
 * straight where the shape was, and evenly curved elsewhere. Then needless points are dropped. */
#include "tracing.h"

#include <stdlib.h>

enum { SMOOTHINGS = 5, LEAST_CORNER = 38 /* degrees */ };

/* Of a contour's vertices: a shape of a few pixels would be smoothed away. */
enum { FEWEST_SMOOTHED = 12 };

typedef struct {
    mm_position stair;
    mm_position home; /* the stair with its step evened out */
    mm_position smooth;
    mm_position sum; /* of `smooth` over the vertices before this */
    int64_t freedom; /* how many vertices each way it is averaged with; 0 at a corner */
    int turn;
} vertex;

typedef struct {
    const mm_bitmap *bitmap;
    mm_tracing how;
    mm_bitmap tops; /* pixels whose top is on a contour that is not yet traced */
    vertex *vertices;
    int64_t count;
    size_t capacity;
    mm_position total;
} tracer;

/* For an index that is less than one round away. */
static vertex *vertex_at(const tracer *work, int64_t index)
{
    return &work->vertices[index < 0              ? index + work->count
                           : index >= work->count ? index - work->count
                                                  : index];
}

/* The pixel ahead of a corner, on the right (1) or left (-1) of the heading. */
static bool is_set_ahead(const mm_bitmap *bitmap, mm_position at, mm_position heading, int side)
{
    return mm_bitmap_has(bitmap, at.x + (heading.x - side * heading.y - 1) / 2,
                         at.y + (heading.y + side * heading.x - 1) / 2);
}

static bool follow_stairs(tracer *work, mm_position start)
{
    const mm_bitmap *bitmap = work->bitmap;
    mm_position at = start;
    mm_position heading = {1, 0};
    work->count = 0;
    do {
        vertex *vertices = mm_grow(bitmap->task, work->vertices, &work->capacity,
                                   (size_t)work->count + 1, sizeof *vertices);
        if (!vertices)
            return false;
        work->vertices = vertices;
        vertices[work->count++].stair = (mm_position){at.x * MM_SUBPIXELS, at.y * MM_SUBPIXELS};
        if (heading.x == 1)
            mm_bit_clear(work->tops.bits, (size_t)(at.y * bitmap->width + at.x));
        at = mm_advance(at, heading, 1, 1);
        if (!is_set_ahead(bitmap, at, heading, 1))
            heading = (mm_position){-heading.y, heading.x};
        else if (is_set_ahead(bitmap, at, heading, -1))
            heading = (mm_position){heading.y, -heading.x};
    } while (!mm_same_position(at, start) || heading.x != 1);
    return true;
}

static int turn_at(const tracer *work, int64_t index, int64_t span)
{
    const mm_position here = vertex_at(work, index)->stair;
    return abs(mm_degrees_between(mm_step(vertex_at(work, index - span)->home, here),
                                  mm_step(here, vertex_at(work, index + span)->home)));
}

/* In a tiny picture, a corner is where two runs of at least two pixels meet. */
static bool joins_two_runs(const tracer *work, int64_t index)
{
    const mm_position here = vertex_at(work, index)->stair;
    const mm_position in = mm_step(vertex_at(work, index - 2)->stair, here);
    const mm_position out = mm_step(here, vertex_at(work, index + 2)->stair);
    return in.x * in.y == 0 && out.x * out.y == 0 && mm_dot(in, out) == 0;
}

/* A corner turns as much over half the span as over all of it; a tight curve, only half as much. */
static bool is_corner(const tracer *work, int64_t index, int64_t span)
{
    const int turn = vertex_at(work, index)->turn;
    if (work->how.tolerance == 0)
        return joins_two_runs(work, index);
    if (turn < LEAST_CORNER + 60 / (span + 1))
        return false;
    for (int64_t step = 1; step < span; step++)
        if (vertex_at(work, index - step)->turn >= turn ||
            vertex_at(work, index + step)->turn > turn)
            return false;
    return 4 * turn_at(work, index, (span + 1) / 2) >= 3 * turn;
}

/* Where a corner's two flanks meet, since its own pixel is often missing; unless that is far off.
 */
static mm_position sharpened(const tracer *work, int64_t index, int64_t span)
{
    const mm_position stair = vertex_at(work, index)->stair;
    const mm_position from = vertex_at(work, index - 3 * span / 2)->home;
    const mm_position to = vertex_at(work, index + 3 * span / 2)->home;
    const mm_position in = mm_step(from, vertex_at(work, index - span / 2)->home);
    const mm_position out = mm_step(vertex_at(work, index + span / 2)->home, to);
    if (span < 3 || mm_cross(in, out) == 0)
        return stair;
    const mm_position meeting =
        mm_advance(from, in, mm_cross(mm_step(from, to), out), mm_cross(in, out));
    return mm_whole_distance(meeting, stair) <= 3 * MM_SUBPIXELS / 2 ? meeting : stair;
}

static void pin_corners(tracer *work)
{
    const int64_t span = MM_CLAMP(work->count / 8, 1, work->how.span);
    for (int64_t i = 0; i < work->count; i++) {
        vertex *at = &work->vertices[i];
        at->home = mm_midway(
            at->stair, mm_midway(vertex_at(work, i - 1)->stair, vertex_at(work, i + 1)->stair));
        at->freedom = MM_CLAMP(work->count / 16, 1, span);
    }
    for (int64_t i = 0; i < work->count; i++)
        work->vertices[i].turn = turn_at(work, i, span);
    for (int64_t i = 0; i < work->count; i++)
        if (is_corner(work, i, span))
            for (int64_t step = -span; step <= span; step++)
                vertex_at(work, i + step)->freedom =
                    MM_MIN(vertex_at(work, i + step)->freedom, llabs(step));
    for (int64_t i = 0; i < work->count; i++)
        work->vertices[i].smooth =
            work->vertices[i].freedom ? work->vertices[i].home : sharpened(work, i, span);
    for (vertex *at = work->vertices; at < work->vertices + work->count; at++)
        at->home = at->smooth;
}

static mm_position sum_before(const tracer *work, int64_t index)
{
    return mm_advance(vertex_at(work, index)->sum, work->total,
                      (index >= work->count) - (index < 0), 1);
}

static void smooth(tracer *work, int64_t leeway)
{
    work->total = (mm_position){0, 0};
    for (vertex *at = work->vertices; at < work->vertices + work->count; at++) {
        at->sum = work->total;
        work->total = mm_advance(work->total, at->smooth, 1, 1);
    }
    for (int64_t i = 0; i < work->count; i++) {
        vertex *at = &work->vertices[i];
        const mm_position sum =
            mm_step(sum_before(work, i - at->freedom), sum_before(work, i + at->freedom + 1));
        const mm_position mean = mm_advance((mm_position){0, 0}, sum, 1, 2 * at->freedom + 1);
        at->smooth = (mm_position){MM_CLAMP(mean.x, at->home.x - leeway, at->home.x + leeway),
                                   MM_CLAMP(mean.y, at->home.y - leeway, at->home.y + leeway)};
    }
}

/* The curve is smooth, so three points of it tell whether a line follows it. */
static bool is_straight(const tracer *work, int64_t first, int64_t last)
{
    const mm_position from = vertex_at(work, first)->smooth;
    const mm_position line = mm_step(from, vertex_at(work, last)->smooth);
    const int64_t most = work->how.tolerance * (int64_t)mm_root((uint64_t)mm_dot(line, line));
    for (int64_t quarter = 1; quarter < 4; quarter++)
        if (llabs(mm_cross(line, mm_step(from, vertex_at(work, first + (last - first) * quarter / 4)
                                                   ->smooth))) > most)
            return false;
    return true;
}

/* Every vertex, and points between on the curve that Catmull and Rom would draw through them. */
static bool add_fine_contour(const tracer *work, mm_contours *contours)
{
    enum { STEPS = 4 };
    for (int64_t i = 0; i < work->count; i++) {
        const vertex *from = vertex_at(work, i);
        const vertex *to = vertex_at(work, i + 1);
        const mm_position line = mm_step(from->smooth, to->smooth);
        const mm_position first =
            from->freedom ? mm_step(mm_step(vertex_at(work, i - 1)->smooth, from->smooth), line)
                          : (mm_position){0, 0};
        const mm_position second =
            to->freedom ? mm_step(line, mm_step(to->smooth, vertex_at(work, i + 2)->smooth))
                        : (mm_position){0, 0};
        for (int64_t step = 0; step < STEPS; step++) {
            const mm_position bow = mm_advance(first, mm_step(first, second), step, STEPS);
            const mm_position at = mm_advance(mm_advance(from->smooth, line, step, STEPS), bow,
                                              -step * (STEPS - step), 2L * STEPS * STEPS);
            mm_contours_add(contours, mm_scaled(at, work->how.scaling), work->bitmap->task);
        }
    }
    return mm_contours_close(contours, work->bitmap->task);
}

static bool add_contour(const tracer *work, mm_contours *contours)
{
    const int64_t longest = MM_CLAMP(work->count / 4, 1, work->how.longest);
    for (int64_t first = 0, last = 0; first < work->count; first = last) {
        mm_contours_add(contours, mm_scaled(work->vertices[first].smooth, work->how.scaling),
                        work->bitmap->task);
        do
            last++;
        while (last < work->count && last - first < longest && work->vertices[last].freedom > 0 &&
               is_straight(work, first, last + 1));
    }
    return mm_contours_close(contours, work->bitmap->task);
}

static bool trace_from(tracer *work, int64_t pixel, mm_contours *contours)
{
    if (!follow_stairs(work,
                       (mm_position){pixel % work->bitmap->width, pixel / work->bitmap->width}))
        return false;
    pin_corners(work);
    for (int round = 1; round <= SMOOTHINGS && work->count >= FEWEST_SMOOTHED; round++)
        smooth(work, round < SMOOTHINGS ? MM_SUBPIXELS / 2 : MM_SUBPIXELS);
    return (work->how.tolerance ? add_contour : add_fine_contour)(work, contours) &&
           mm_progress(work->bitmap->task, "outlining", (uint64_t)pixel,
                       (uint64_t)(work->bitmap->width * work->bitmap->height));
}

bool mm_trace_bitmap(const mm_bitmap *bitmap, mm_tracing how, mm_contours *contours)
{
    tracer work = {.bitmap = bitmap, .how = how, .tops = mm_bitmap_copy(bitmap)};
    const size_t words = mm_bitmap_words(bitmap);
    const size_t stride = (size_t)bitmap->width / 64;
    for (size_t i = stride; i < words; i++)
        work.tops.bits[i] &= ~bitmap->bits[i - stride];
    for (size_t i = 0; i < words && mm_ok(bitmap->task); i++)
        while (work.tops.bits[i] &&
               trace_from(&work, 64 * (int64_t)i + __builtin_ctzll(work.tops.bits[i]), contours))
            continue;
    free(work.tops.bits);
    free(work.vertices);
    return mm_ok(bitmap->task);
}
