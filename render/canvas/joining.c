/* A stroke begins where an odd number of lines meet, and goes on until it is stuck, which can only
 * be at another such place. That gives the fewest strokes; what is then left is closed loops. */
#include "joining.h"

#include "stroke_order.h"

#include <stdlib.h>

#define TOUCHING 1e-3

typedef enum { MOVE, LINE, ARC, CURVE } step_kind;

struct mm_joined_step {
    mm_point first, second, to; /* an arc's centre is the first */
    step_kind kind;
};

/* One end of a line that was drawn from a MOVE. */
typedef struct {
    mm_point at;
    uint32_t step, other_step; /* that reach it, and the line's other end */
} line_end;

/* The ends that are still to be drawn, in square buckets. */
typedef struct {
    mm_point corner;
    double side;
    int cols, rows;
    uint32_t *firsts, *counts; /* by bucket */
    line_end *ends;
} end_index;

static int column_of(const end_index *index, mm_point at)
{
    return (int)MM_CLAMP((at.x - index->corner.x) / index->side, 0, index->cols - 1);
}

static int row_of(const end_index *index, mm_point at)
{
    return (int)MM_CLAMP((at.y - index->corner.y) / index->side, 0, index->rows - 1);
}

static size_t bucket_of(const end_index *index, mm_point at)
{
    return (size_t)row_of(index, at) * (size_t)index->cols + (size_t)column_of(index, at);
}

static bool touch(mm_point a, mm_point b)
{
    return fabs(a.x - b.x) < TOUCHING && fabs(a.y - b.y) < TOUCHING;
}

/* Counts each end, or once there is room for them, files it. */
static void list_ends(end_index *index, const mm_joining *self)
{
    for (uint32_t first = 0, last = 0; first < self->count; first = ++last) {
        while (last + 1 < self->count && self->steps[last + 1].kind != MOVE)
            last++;
        const line_end both[] = {{self->steps[first].to, first, last},
                                 {self->steps[last].to, last, first}};
        if (last - first < 2 && touch(both[0].at, both[1].at))
            continue;
        for (const line_end *end = both; end < both + 2; end++) {
            const size_t bucket = bucket_of(index, end->at);
            if (index->ends)
                index->ends[index->firsts[bucket] + index->counts[bucket]++] = *end;
            else
                index->firsts[bucket + 1]++;
        }
    }
}

/* The buckets are set askew of round numbers, so that ends which touch are in the same one. */
static bool build_index(end_index *index, const mm_joining *self)
{
    mm_box box = {self->steps->to, self->steps->to};
    for (const mm_joined_step *step = self->steps; step < self->steps + self->count; step++)
        box = mm_box_join(box, (mm_box){step->to, step->to});
    const mm_point size = {mm_box_width(box) + 1, mm_box_height(box) + 1};
    const double count = (double)self->count;
    index->side = fmax(sqrt(MM_PI * size.x * size.y / count), fmax(size.x, size.y) / count);
    index->corner = mm_offset(box.low, (mm_point){1, 1}, -index->side / MM_PI);
    index->cols = (int)(size.x / index->side) + 2;
    index->rows = (int)(size.y / index->side) + 2;
    const size_t buckets = (size_t)index->cols * (size_t)index->rows;
    index->firsts = mm_alloc(self->task, buckets + 1, sizeof *index->firsts);
    index->counts = mm_alloc(self->task, buckets, sizeof *index->counts);
    if (!index->firsts || !index->counts)
        return false;
    list_ends(index, self);
    for (size_t bucket = 0; bucket < buckets; bucket++)
        index->firsts[bucket + 1] += index->firsts[bucket];
    index->ends = mm_alloc(self->task, index->firsts[buckets] + 1, sizeof *index->ends);
    if (index->ends)
        list_ends(index, self);
    return index->ends != NULL;
}

/* Returns how many ends are left at a point, and gives one of them. */
static unsigned ends_at(const end_index *index, mm_point at, line_end *found)
{
    const size_t bucket = bucket_of(index, at);
    const line_end *ends = index->ends + index->firsts[bucket];
    unsigned count = 0;
    for (const line_end *end = ends; end < ends + index->counts[bucket]; end++)
        if (touch(end->at, at) && count++ == 0)
            *found = *end;
    return count;
}

static void remove_end(end_index *index, mm_point at, uint32_t step)
{
    const size_t bucket = bucket_of(index, at);
    line_end *ends = index->ends + index->firsts[bucket];
    line_end *end = ends;
    while (end->step != step)
        end++;
    *end = ends[--index->counts[bucket]];
}

typedef struct {
    mm_point from, found;
    double distance;
    bool wants_odd;
} search;

static void search_bucket(const end_index *index, search *near, int row, int col)
{
    const size_t bucket = (size_t)row * (size_t)index->cols + (size_t)col;
    const line_end *ends = index->ends + index->firsts[bucket];
    for (const line_end *end = ends; end < ends + index->counts[bucket]; end++) {
        const double distance = mm_distance(end->at, near->from);
        if (distance < near->distance &&
            (!near->wants_odd || ends_at(index, end->at, &(line_end){{0, 0}, 0, 0}) % 2)) {
            near->distance = distance;
            near->found = end->at;
        }
    }
}

/* Moves `*pen` to the nearest end, looking in ever wider rings of buckets. False if there is none.
 */
static bool find_nearest(const end_index *index, mm_point *pen, bool wants_odd)
{
    search near = {*pen, *pen, INFINITY, wants_odd};
    const int col = column_of(index, *pen);
    const int row = row_of(index, *pen);
    for (int ring = 0;
         ring < MM_MAX(index->cols, index->rows) && near.distance > (ring - 1) * index->side;
         ring++)
        for (int y = MM_MAX(row - ring, 0); y <= MM_MIN(row + ring, index->rows - 1); y++)
            for (int x = col - ring; x <= col + ring; x += abs(y - row) == ring ? 1 : 2 * ring)
                if (x >= 0 && x < index->cols)
                    search_bucket(index, &near, y, x);
    *pen = near.found;
    return isfinite(near.distance);
}

static void pass_step(mm_canvas *canvas, const mm_joined_step *step, bool is_backward)
{
    const mm_point to = is_backward ? step[-1].to : step->to;
    if (step->kind == LINE)
        canvas->line(canvas, to);
    else if (step->kind == ARC)
        canvas->arc(canvas, step->first, to);
    else
        canvas->curve(canvas, is_backward ? step->second : step->first,
                      is_backward ? step->first : step->second, to);
}

/* The lines in the order in which they are joined, each by the end at which it is entered. */
typedef struct {
    line_end *lines;
    mm_stroke *strokes;
    uint32_t line_count, stroke_count;
} tour;

static void join_stroke(mm_joining *self, end_index *index, tour *made)
{
    mm_stroke stroke = {.from = self->pen, .first = made->line_count};
    for (line_end end; ends_at(index, self->pen, &end) > 0; stroke.count++) {
        made->lines[made->line_count++] = end;
        self->pen = self->steps[end.other_step].to;
        remove_end(index, end.at, end.step);
        remove_end(index, self->pen, end.other_step);
    }
    stroke.to = self->pen;
    made->strokes[made->stroke_count++] = stroke;
}

static void pass_stroke(const mm_joining *self, const line_end *lines, mm_stroke stroke)
{
    size_t length = 0;
    for (uint32_t i = 0; i < stroke.count; i++) {
        const line_end *line =
            &lines[stroke.first + (stroke.is_reversed ? stroke.count - 1 - i : i)];
        const uint32_t first = stroke.is_reversed ? line->other_step : line->step;
        const uint32_t last = stroke.is_reversed ? line->step : line->other_step;
        if (i == 0 || (self->longest && length >= self->longest)) {
            self->to->move(self->to, self->steps[first].to);
            length = 0;
        }
        for (uint32_t step = first; step < last; length++)
            pass_step(self->to, &self->steps[++step], false);
        for (uint32_t step = first; step > last; length++)
            pass_step(self->to, &self->steps[step--], true);
    }
}

static void pass_all(mm_joining *self)
{
    if (self->count == 0)
        return;
    end_index index = {.ends = NULL};
    tour made = {mm_alloc(self->task, self->count / 2 + 1, sizeof *made.lines),
                 mm_alloc(self->task, self->count / 2 + 1, sizeof *made.strokes), 0, 0};
    if (made.lines && made.strokes && build_index(&index, self)) {
        for (int wants_odd = 1; wants_odd >= 0; wants_odd--)
            while (find_nearest(&index, &self->pen, wants_odd))
                join_stroke(self, &index, &made);
        mm_shorten_travel(made.strokes, made.stroke_count);
        for (uint32_t i = 0; i < made.stroke_count; i++)
            pass_stroke(self, made.lines, made.strokes[i]);
    }
    free(made.lines);
    free(made.strokes);
    free(index.firsts);
    free(index.counts);
    free(index.ends);
    self->count = 0;
}

static void take_step(mm_canvas *canvas, mm_joined_step step)
{
    mm_joining *self = (mm_joining *)canvas;
    if (!self->is_stroking) {
        pass_step(self->to, &step, false);
        return;
    }
    mm_joined_step *steps =
        mm_grow(self->task, self->steps, &self->capacity, self->count + 1, sizeof *steps);
    if (!steps)
        return;
    self->steps = steps;
    steps[self->count++] = step;
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_joining *self = (mm_joining *)canvas;
    if (self->count >= MM_MOST_JOINED_STEPS)
        pass_all(self);
    if (self->is_stroking)
        take_step(canvas, (mm_joined_step){.to = to, .kind = MOVE});
    else
        self->to->move(self->to, to);
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    mm_canvas *target = ((mm_joining *)canvas)->to;
    target->contour(target, to);
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    take_step(canvas, (mm_joined_step){.to = to, .kind = LINE});
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    take_step(canvas, (mm_joined_step){.first = center, .to = to, .kind = ARC});
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    take_step(canvas, (mm_joined_step){first, second, to, CURVE});
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_joining *self = (mm_joining *)canvas;
    pass_all(self);
    self->is_stroking = mm_strokes(pen.tip);
    self->pen = self->home;
    self->to->pen(self->to, pen);
}

static void on_group(mm_canvas *canvas, const char *name)
{
    mm_joining *self = (mm_joining *)canvas;
    pass_all(self);
    self->to->group(self->to, name);
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    mm_joining *self = (mm_joining *)canvas;
    pass_all(self);
    self->to->image(self->to, image, box);
}

mm_joining mm_joining_begin(mm_canvas *to, mm_task *task)
{
    return (mm_joining){.canvas = {on_group, on_pen, on_move, on_contour, on_line, on_arc, on_curve,
                                   on_image, NULL, NULL},
                        .to = to,
                        .task = task};
}
