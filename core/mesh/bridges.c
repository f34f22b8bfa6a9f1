/* The pieces spread over a coarse grid, each square remembering the pixel that it was reached from.
 * Where two meet, those pixels are the ends of a possible bridge. */
#include "bridges.h"

#include "pieces.h"
#include "queue.h"
#include "sets.h"

#include <stdlib.h>

/* In hundredths of a cell. */
enum { SQUARE = 25, HALF_WIDTH = 45, FILLET = 30 };

typedef struct {
    uint32_t run; /* from 1; 0 until it is reached */
    int32_t x;
} origin;

typedef struct {
    int64_t cost;
    uint32_t order;
    origin ends[2];
} bridge;

typedef struct {
    mm_pieces pieces;
    mm_position *middles; /* by piece */
    int64_t step, cols, rows;
    origin *origins;
    mm_queue queue;
    bridge *bridges;
    size_t count, capacity;
    mm_task *task;
} search;

static mm_position position_of(const search *work, origin from)
{
    return (mm_position){from.x, work->pieces.runs[from.run - 1].y};
}

static uint32_t piece_of(const search *work, origin from)
{
    return work->pieces.piece[from.run - 1];
}

static void reach(search *work, int64_t square, origin from)
{
    if (work->origins[square].run)
        return;
    work->origins[square] = from;
    mm_queue_push(&work->queue, (uint32_t)square, work->task);
}

static void start_from_pieces(search *work)
{
    for (uint32_t i = 0; i < work->pieces.count; i++) {
        const mm_run run = work->pieces.runs[i];
        mm_position *sum = &work->middles[work->pieces.piece[i]];
        *sum = mm_advance(*sum, (mm_position){(run.first + run.last) / 2, run.y},
                          run.last - run.first, 1);
        for (int64_t col = run.first / work->step; col <= (run.last - 1) / work->step; col++)
            reach(work, run.y / work->step * work->cols + col,
                  (origin){i + 1, (int32_t)MM_CLAMP(col * work->step + work->step / 2, run.first,
                                                    run.last - 1)});
    }
    for (size_t i = 0; i < work->pieces.count; i++)
        work->middles[i] =
            mm_advance((mm_position){0, 0}, work->middles[i], 1, MM_MAX(work->pieces.area[i], 1));
}

/* Of bridges about equally short, as between two upright letters, the one in the middle wins. */
static void propose(search *work, origin a, origin b)
{
    bridge *bridges =
        mm_grow(work->task, work->bridges, &work->capacity, work->count + 1, sizeof *bridges);
    if (!bridges)
        return;
    const mm_position ends[] = {position_of(work, a), position_of(work, b)};
    const mm_position ideal =
        mm_midway(work->middles[piece_of(work, a)], work->middles[piece_of(work, b)]);
    const int64_t cost = 8 * mm_whole_distance(ends[0], ends[1]) +
                         mm_whole_distance(mm_midway(ends[0], ends[1]), ideal);
    work->bridges = bridges;
    bridges[work->count] = (bridge){cost, (uint32_t)work->count, {a, b}};
    work->count++;
}

static void spread(search *work)
{
    static const mm_position steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (uint64_t done = 0; mm_queue_length(&work->queue) && mm_ok(work->task);
         mm_tick(work->task, "outlining", done++, (uint64_t)(work->cols * work->rows))) {
        const int64_t square = mm_queue_pop(&work->queue);
        const origin from = work->origins[square];
        for (size_t i = 0; i < MM_COUNT(steps); i++) {
            const mm_position to = {square % work->cols + steps[i].x,
                                    square / work->cols + steps[i].y};
            if (to.x < 0 || to.y < 0 || to.x >= work->cols || to.y >= work->rows)
                continue;
            reach(work, to.y * work->cols + to.x, from);
            const origin other = work->origins[to.y * work->cols + to.x];
            if (piece_of(work, other) != piece_of(work, from))
                propose(work, from, other);
        }
    }
}

static int compare_bridges(const void *first, const void *second)
{
    const bridge *a = first;
    const bridge *b = second;
    return a->cost != b->cost ? (a->cost < b->cost ? -1 : 1)
                              : (a->order > b->order) - (a->order < b->order);
}

/* The corners where a bridge meets the land are rounded. */
static void add_with_fillets(mm_bitmap *region, mm_bitmap *decks, int64_t radius)
{
    mm_bitmap_add(region, decks);
    mm_bitmap rounded = mm_bitmap_copy(region);
    mm_bitmap_grow(&rounded, radius);
    mm_bitmap_shrink(&rounded, radius);
    mm_bitmap_subtract(&rounded, region);
    mm_bitmap_grow(decks, 2);
    mm_keep_marked_pieces(&rounded, decks);
    mm_bitmap_grow(decks, 2 * radius);
    mm_bitmap_intersect(&rounded, decks);
    mm_bitmap_add(region, &rounded);
    free(rounded.bits);
}

/* Two bridges side by side leave only a chink between them. */
static void fill_chinks(mm_bitmap *region, const mm_bitmap *near_decks, int64_t most_area)
{
    mm_bitmap holes = mm_bitmap_copy(region);
    mm_fill_holes(&holes);
    mm_bitmap_subtract(&holes, region);
    mm_bitmap large = mm_bitmap_copy(&holes);
    mm_keep_large_pieces(&large, most_area, MM_NO_SHARE);
    mm_bitmap_subtract(&holes, &large);
    mm_keep_marked_pieces(&holes, near_decks);
    mm_bitmap_add(region, &holes);
    free(holes.bits);
    free(large.bits);
}

static void build(search *work, mm_bitmap *region, int64_t pixels_a_cell)
{
    qsort(work->bridges, work->count, sizeof *work->bridges, compare_bridges);
    mm_bitmap decks = mm_bitmap_blank(region);
    for (const bridge *next = work->bridges; next < work->bridges + work->count; next++)
        if (mm_sets_merge(work->pieces.piece, next->ends[0].run - 1, next->ends[1].run - 1))
            mm_bitmap_stroke(&decks, position_of(work, next->ends[0]),
                             position_of(work, next->ends[1]), pixels_a_cell * HALF_WIDTH / 100);
    add_with_fillets(region, &decks, pixels_a_cell * FILLET / 100);
    fill_chinks(region, &decks, pixels_a_cell * pixels_a_cell / 2);
    free(decks.bits);
}

void mm_build_bridges(mm_bitmap *region, const mm_bitmap *core, int64_t pixels_a_cell)
{
    const int64_t step = pixels_a_cell * SQUARE / 100;
    search work = {.pieces = mm_pieces_of(core),
                   .step = step,
                   .cols = core->width / step + 1,
                   .rows = core->height / step + 1,
                   .task = core->task};
    if (work.pieces.count > 0 && work.pieces.area[0] < mm_bitmap_area(core)) {
        work.middles = mm_alloc(work.task, work.pieces.count, sizeof *work.middles);
        work.origins = mm_alloc(work.task, (size_t)(work.cols * work.rows), sizeof *work.origins);
    }
    if (work.middles && work.origins) {
        start_from_pieces(&work);
        spread(&work);
    }
    if (work.count > 0 && mm_ok(work.task))
        build(&work, region, pixels_a_cell);
    mm_pieces_free(&work.pieces);
    free(work.middles);
    free(work.origins);
    free(work.queue.items);
    free(work.bridges);
}
