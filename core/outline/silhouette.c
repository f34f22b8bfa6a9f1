#include "silhouette.h"

#include "logo_word.h"
#include "pieces.h"
#include "tracing.h"

#include <stdlib.h>

/* In pixels. */
enum {
    TINY_SIDE = 72,
    USUAL_SIDE = 1000,
    MOST_AREA = 2500000,
    MOST_SIDE = 30000,
    STENCIL_SIDE = 500
};

/* In thousandths of the picture's size. */
enum { MARGIN = 32, SPECK = 8, RIM = 8, LEAST_DETAIL_RADIUS = 10, SOLID_RADIUS = 24, FOOT = 30 };

typedef struct {
    mm_bitmap marked, dark, word; /* the last two may have no bits */
    int64_t side;                 /* of a square as large as the picture */
} picture;

static int64_t pixels(const picture *in, int64_t thousandths)
{
    return MM_MAX(in->side * thousandths / 1000, 1);
}

static int64_t margin_of(const picture *in)
{
    return pixels(in, MARGIN) + 2;
}

static picture blank_picture(mm_position size, mm_task *task)
{
    picture made = {.side = (int64_t)mm_root((uint64_t)(size.x * size.y))};
    made.marked = mm_bitmap_new(size.x + 2 * margin_of(&made), size.y + 2 * margin_of(&made), task);
    return made;
}

/* The body with breaks of that radius closed; or with no bits, unless that gains much, since it
 * also blunts every notch. */
static mm_bitmap close_breaks(const mm_bitmap *body, int64_t radius)
{
    mm_bitmap closed = mm_bitmap_copy(body);
    mm_bitmap_grow(&closed, radius);
    const int64_t unfilled = mm_bitmap_area(&closed);
    mm_fill_holes(&closed);
    if (8 * (mm_bitmap_area(&closed) - unfilled) <= mm_bitmap_area(body)) {
        free(closed.bits);
        return (mm_bitmap){.task = body->task};
    }
    mm_bitmap_shrink(&closed, radius);
    return closed;
}

/* Line art often has small breaks, which would let the background in. A body that fills half the
 * picture has none that matter. */
static mm_bitmap fill_body(const picture *in)
{
    static const int64_t breaks[] = {8, 24};
    mm_bitmap body = mm_bitmap_copy(&in->marked);
    mm_fill_holes(&body);
    for (size_t i = 0; i < MM_COUNT(breaks) && 2 * mm_bitmap_area(&body) < in->side * in->side;
         i++) {
        const mm_bitmap closed = close_breaks(&body, pixels(in, breaks[i]));
        if (closed.bits)
            mm_bitmap_add(&body, &closed);
        free(closed.bits);
    }
    return body;
}

/* Line art is its own ink. A light, filled picture has its dark parts and a line round it. */
static mm_bitmap find_ink(const picture *in, const mm_bitmap *body)
{
    const int64_t area = mm_bitmap_area(body);
    if (!in->dark.bits || 10 * mm_bitmap_area(&in->marked) < 6 * area)
        return mm_bitmap_copy(&in->marked);
    mm_bitmap ink = mm_bitmap_copy(body);
    mm_bitmap inner = mm_bitmap_copy(body);
    mm_bitmap_shrink(&inner, pixels(in, RIM));
    mm_bitmap_subtract(&inner, &in->dark);
    if (mm_bitmap_area(&in->dark) > 0)
        mm_bitmap_subtract(&ink, &inner);
    free(inner.bits);
    return ink;
}

/* Leaves the pieces that are round or thick. */
static void drop_lines(const picture *in, mm_bitmap *pieces)
{
    mm_bitmap solid = mm_bitmap_copy(pieces);
    mm_bitmap compact = mm_bitmap_copy(pieces);
    mm_keep_compact_pieces(&compact);
    mm_bitmap_subtract(&solid, &compact);
    mm_bitmap_shrink(&solid, pixels(in, SOLID_RADIUS));
    mm_bitmap_add(&solid, &compact);
    mm_keep_marked_pieces(pieces, &solid);
    free(solid.bits);
    free(compact.bits);
}

/* The pieces of `candidates` that are clear of the body's edge and no mere specks, filled; or none,
 * if they would take a third of it. */
static void keep_details(const picture *in, mm_bitmap *candidates, const mm_bitmap *body)
{
    mm_bitmap edge = mm_bitmap_copy(body);
    mm_bitmap_invert(&edge);
    mm_bitmap_grow(&edge, 2);
    mm_drop_marked_pieces(candidates, &edge);
    mm_fill_holes(candidates);
    mm_bitmap cores = mm_bitmap_copy(candidates);
    mm_bitmap_shrink(&cores, pixels(in, LEAST_DETAIL_RADIUS));
    mm_keep_marked_pieces(candidates, &cores);
    if (3 * mm_bitmap_area(candidates) > mm_bitmap_area(body))
        mm_bitmap_subtract(candidates, body);
    free(edge.bits);
    free(cores.bits);
}

static void move_to_origin(mm_silhouette *silhouette)
{
    const mm_bounds bounds = mm_contours_bounds(&silhouette->body, MM_EMPTY_BOUNDS);
    mm_contours *const all[] = {&silhouette->body, &silhouette->details, &silhouette->ink};
    for (size_t part = 0; part < MM_COUNT(all); part++)
        for (size_t i = 0; i < all[part]->point_count; i++)
            all[part]->points[i] = mm_step(bounds.low, all[part]->points[i]);
    silhouette->size = mm_step(bounds.low, bounds.high);
}

static void trace_inside(mm_silhouette *silhouette, const picture *in, const mm_bitmap *body,
                         mm_filling filling, mm_tracing how)
{
    mm_bitmap ink = find_ink(in, body);
    if (in->word.bits) {
        mm_bitmap counters = mm_bitmap_copy(&in->word);
        mm_bitmap_subtract(&counters, &in->marked);
        mm_bitmap_subtract(&ink, &counters);
        free(counters.bits);
    }
    mm_bitmap details = mm_bitmap_copy(filling == MM_WITH_WINDOWS ? body : &ink);
    if (filling == MM_WITH_WINDOWS)
        mm_bitmap_subtract(&details, &ink);
    if (filling != MM_FILLED && filling != MM_ON_GROUND) {
        keep_details(in, &details, body);
        if (filling != MM_WITH_LINES)
            drop_lines(in, &details);
        mm_trace_bitmap(&details, how, &silhouette->details);
    }
    if (filling == MM_WITH_WINDOWS)
        mm_bitmap_add(&ink, &details);
    if (mm_bitmap_area(&ink) != mm_bitmap_area(body))
        mm_trace_bitmap(&ink, how, &silhouette->ink);
    free(ink.bits);
    free(details.bits);
}

static void draw_ground(picture *in)
{
    mm_pieces pieces = mm_pieces_of(&in->marked);
    const int64_t foot = pieces.count ? pieces.runs[pieces.count - 1].y : 0;
    int64_t left = INT64_MAX;
    int64_t right = 0;
    for (size_t i = pieces.count; i-- > 0 && pieces.runs[i].y > foot - pixels(in, FOOT);) {
        left = MM_MIN(left, pieces.runs[i].first);
        right = MM_MAX(right, pieces.runs[i].last);
    }
    for (int64_t y = foot - pixels(in, FOOT) / 2; y <= foot; y++)
        mm_bitmap_fill_span(&in->marked, y, left, right);
    mm_pieces_free(&pieces);
}

/* Frees the picture. */
static bool trace_picture(mm_silhouette *silhouette, picture in, mm_filling filling)
{
    mm_task *task = in.marked.task;
    const mm_tracing how = {MM_CLAMP(in.side / 24, 2, 8),
                            in.side < TINY_SIDE ? 0 : MM_SUBPIXELS / 16 + in.side / 24,
                            200,
                            {1, 1, {0, 0}}};
    *silhouette = (mm_silhouette){.size = {0, 0}};
    mm_keep_large_pieces(&in.marked, pixels(&in, SPECK) * pixels(&in, SPECK), 100);
    if (filling == MM_ON_GROUND)
        draw_ground(&in);
    mm_bitmap body = filling == MM_WITH_HOLES ? mm_bitmap_copy(&in.marked) : fill_body(&in);
    mm_trace_bitmap(&body, how, &silhouette->body);
    if (filling != MM_WITH_HOLES && in.dark.bits)
        in.word = mm_find_word(&body);
    if (filling != MM_WITH_HOLES)
        trace_inside(silhouette, &in, &body, filling, how);
    silhouette->least_part = in.word.bits ? MM_LARGEST_LETTER : 0;
    free(in.word.bits);
    free(body.bits);
    free(in.marked.bits);
    free(in.dark.bits);
    if (silhouette->body.count == 0)
        return mm_fail(
            task,
            "the picture is empty, or all one colour: nothing in it marks where the maze goes");
    move_to_origin(silhouette);
    return mm_ok(task);
}

/* Each pixel stands for a square of `step` dots each way, and is set if a third of them are, so
 * that fine lines survive. */
static void shrink_stencil(mm_bitmap *to, const mm_stencil *from, mm_bounds part, int64_t step,
                           int64_t margin)
{
    for (int64_t top = part.low.y; to->bits && top <= part.high.y &&
                                   mm_progress(to->task, "outlining", (uint64_t)top, from->height);
         top += step) {
        for (int64_t left = part.low.x; left <= part.high.x; left += step) {
            int64_t set = 0;
            for (int64_t y = top; y < top + step && y <= part.high.y; y++)
                for (int64_t x = left; x < left + step && x <= part.high.x; x++)
                    set += mm_bit(from->dots, (size_t)(y * from->width + x));
            if (3 * set >= step * MM_MIN(step, MM_MIN(from->width, from->height)))
                mm_bit_set(to->bits, (size_t)(((top - part.low.y) / step + margin) * to->width +
                                              (left - part.low.x) / step + margin));
        }
    }
}

bool mm_silhouette_of_stencil(mm_silhouette *silhouette, const mm_stencil *marked,
                              const mm_stencil *dark, mm_filling filling, mm_task *task)
{
    mm_bounds part = mm_stencil_bounds(marked);
    if (part.high.x < 0)
        part = (mm_bounds){{0, 0}, {0, 0}};
    const mm_position size = mm_step(part.low, part.high);
    int64_t step = MM_MAX(size.x, size.y) / MOST_SIDE + 1;
    while ((size.x / step + 1) * (size.y / step + 1) > MOST_AREA)
        step++;
    picture in = blank_picture((mm_position){size.x / step + 1, size.y / step + 1}, task);
    shrink_stencil(&in.marked, marked, part, step, margin_of(&in));
    if (dark) {
        in.dark = mm_bitmap_blank(&in.marked);
        shrink_stencil(&in.dark, dark, part, step, margin_of(&in));
        mm_bitmap_intersect(&in.dark, &in.marked);
    }
    return trace_picture(silhouette, in, filling);
}

/* A new picture, `side` pixels on its longer side, with the contours filled but for any `holes`. */
static picture paint(const mm_contours *contours, const mm_contours *holes, int64_t side,
                     mm_task *task)
{
    const mm_bounds bounds = contours->count ? mm_contours_bounds(contours, MM_EMPTY_BOUNDS)
                                             : (mm_bounds){{0, 0}, {1, 1}};
    const mm_position size = mm_step(bounds.low, bounds.high);
    const int64_t longer = MM_MAX(size.x, size.y);
    picture made = blank_picture(mm_advance((mm_position){1, 1}, size, side, longer), task);
    const int64_t margin = margin_of(&made) * MM_SUBPIXELS;
    const mm_scaling scaling = {
        side * MM_SUBPIXELS, longer,
        mm_advance((mm_position){margin, margin}, bounds.low, -side * MM_SUBPIXELS, longer)};
    mm_bitmap_fill(&made.marked, contours, scaling);
    if (holes) {
        mm_bitmap taken = mm_bitmap_blank(&made.marked);
        mm_bitmap_fill(&taken, holes, scaling);
        mm_bitmap_subtract(&made.marked, &taken);
        free(taken.bits);
    }
    return made;
}

bool mm_silhouette_of_contours(mm_silhouette *silhouette, const mm_contours *drawing,
                               mm_filling filling, mm_task *task)
{
    /* A glyph's small parts are steam, sparks and the like. */
    enum { LEAST_PART = 12 };
    trace_picture(silhouette, paint(drawing, NULL, USUAL_SIDE, task), filling);
    silhouette->least_part = LEAST_PART;
    return mm_ok(task);
}

static bool shape_covers(const mm_shape *shape, mm_position size, int64_t x, int64_t y)
{
    return x < size.x && shape->covers((mm_position){(2 * x + 1) * MM_SHAPE_BOX / 2 / size.x,
                                                     (2 * y + 1) * MM_SHAPE_BOX / 2 / size.y});
}

bool mm_silhouette_of_shape(mm_silhouette *silhouette, const mm_shape *shape, mm_task *task)
{
    enum { STRIDE = 4 }; /* where two pixels this far apart agree, so do those between */
    const mm_position size = {USUAL_SIDE, USUAL_SIDE * shape->height / shape->width};
    picture in = blank_picture(size, task);
    const int64_t margin = margin_of(&in);
    for (int64_t y = 0; y < size.y; y++) {
        bool inside = false;
        int64_t first = 0;
        for (int64_t x = 0; x <= size.x; x += STRIDE) {
            if (shape_covers(shape, size, x, y) == inside)
                continue;
            int64_t edge = MM_MAX(x - STRIDE + 1, 0);
            while (shape_covers(shape, size, edge, y) == inside)
                edge++;
            if (inside)
                mm_bitmap_fill_span(&in.marked, y + margin, first + margin, edge + margin);
            first = edge;
            inside = !inside;
        }
    }
    return trace_picture(silhouette, in, MM_WITH_HOLES);
}

void mm_silhouette_free(mm_silhouette *silhouette)
{
    mm_contours_free(&silhouette->body);
    mm_contours_free(&silhouette->details);
    mm_contours_free(&silhouette->ink);
}

bool mm_silhouette_stencil(const mm_silhouette *silhouette, bool shows_details, mm_stencil *stencil,
                           mm_task *task)
{
    const mm_bitmap body =
        paint(&silhouette->body, shows_details ? &silhouette->details : NULL, STENCIL_SIDE, task)
            .marked;
    *stencil = (mm_stencil){
        .width = (uint32_t)body.width, .height = (uint32_t)body.height, .dots = body.bits};
    return mm_ok(task) && mm_stencil_trim(stencil, 0, task);
}
