#include "hidden.h"

#include "algorithm.h"
#include "sets.h"
#include "solve.h"

#include <stdlib.h>

enum {
    DEAD_END_BLOCKS = 12, /* at most */
    LONGEST_RUN = 7,      /* of blocks that are joined in a line, which hides straight edges */
    ATTEMPTS = 8
};

/* A block's corners are numbered in reading order, so that these bits lead to the others. */
enum { ACROSS = 1, DOWN = 2, OPPOSITE = 3 };

/* Two blocks that may be joined. */
typedef struct {
    uint64_t order;
    mm_cell block;
    unsigned side; /* east or south */
} seam;

typedef struct {
    mm_maze *maze;
    mm_blocks blocks;
    uint32_t *sets, *sizes; /* by block */
    seam *seams;
    size_t seam_count;
    mm_task *task;
} hiding;

static mm_cell cell_at(const hiding *work, mm_cell block, unsigned corner)
{
    const uint32_t cols = work->blocks.grid.cols;
    return (block / cols * 2 + corner / 2) * work->maze->grid.cols + block % cols * 2 + corner % 2;
}

/* Of two cells that touch. */
static mm_edge edge_of(mm_cell a, mm_cell b)
{
    return 2 * MM_MIN(a, b) + (MM_MAX(a, b) - MM_MIN(a, b) > 1);
}

static void set_passage(const hiding *work, mm_cell a, mm_cell b, bool open)
{
    (open ? mm_bit_set : mm_bit_clear)(work->maze->open, edge_of(a, b));
}

/* The first or second corner along a side. */
static unsigned corner_on(unsigned side, unsigned which)
{
    return side % 2 ? (side == MM_SOUTH ? DOWN : 0) + which : (side == MM_EAST) + DOWN * which;
}

static mm_edge side_edge(const hiding *work, mm_cell block, unsigned side)
{
    return edge_of(cell_at(work, block, corner_on(side, 0)),
                   cell_at(work, block, corner_on(side, 1)));
}

static void set_sides(const hiding *work, mm_cell block, bool open)
{
    for (unsigned side = 0; side < 4; side++)
        (open ? mm_bit_set : mm_bit_clear)(work->maze->open, side_edge(work, block, side));
}

/* Through all four cells, unless the two corners are one or opposite. */
static void cross_block(const hiding *work, mm_cell block, unsigned entry, unsigned exit)
{
    const mm_cell in = cell_at(work, block, entry);
    const mm_cell out = cell_at(work, block, exit);
    const bool is_beside = exit != entry && exit != (entry ^ OPPOSITE);
    set_sides(work, block, is_beside);
    if (is_beside) {
        set_passage(work, in, out, false);
    } else if (exit != entry) {
        set_passage(work, in, cell_at(work, block, entry ^ ACROSS), true);
        set_passage(work, out, cell_at(work, block, entry ^ ACROSS), true);
    }
}

/* Where the route crosses a block by three sides, takes the fourth instead. */
static bool cut_corner(const hiding *work, mm_cell block)
{
    unsigned closed = 0;
    unsigned last = 0;
    for (unsigned side = 0; side < 4; side++) {
        const bool is_closed = !mm_bit(work->maze->open, side_edge(work, block, side));
        closed += is_closed;
        last = is_closed ? side : last;
    }
    if (closed != 1)
        return false;
    set_sides(work, block, false);
    mm_bit_set(work->maze->open, side_edge(work, block, last));
    mm_bit_set(work->maze->open, side_edge(work, block, last ^ 2));
    return true;
}

/* Joins an end to its block, if it lies in an odd last row or column, and returns the corner. */
static unsigned reach_block(const hiding *work, mm_cell end)
{
    const mm_grid *grid = &work->maze->grid;
    mm_spot at = mm_grid_locate(grid, end);
    if ((uint32_t)at.row == 2 * work->blocks.grid.rows) {
        set_passage(work, end, end - grid->cols, true);
        end -= grid->cols;
        at.row--;
    }
    if ((uint32_t)at.col == 2 * work->blocks.grid.cols) {
        set_passage(work, end, end - 1, true);
        at.col--;
    }
    return (unsigned)(at.row % 2 * DOWN + at.col % 2);
}

/* Of the two corners beside the one where a block is entered, just one is on any given side. */
static void walk_chain(const hiding *work, const mm_maze *chain, const mm_route *route)
{
    unsigned entry = reach_block(work, work->maze->start.cell);
    mm_route_walk at = mm_route_begin(chain, route);
    for (mm_route_step(&at); at.cell != MM_NONE; mm_route_step(&at)) {
        const unsigned axis =
            MM_MAX(at.cell, at.previous) - MM_MIN(at.cell, at.previous) > 1 ? DOWN : ACROSS;
        const bool is_on_side = ((entry & axis) != 0) == (at.cell > at.previous);
        const unsigned exit = entry ^ (is_on_side ? axis ^ OPPOSITE : axis);
        cross_block(work, at.previous, entry, exit);
        entry = exit ^ axis;
        set_passage(work, cell_at(work, at.previous, exit), cell_at(work, at.cell, entry), true);
        mm_sets_merge(work->sets, at.previous, at.cell);
    }
    cross_block(work, work->blocks.ends[1], entry, reach_block(work, work->maze->finish.cell));
}

/* The chain is the route of a maze of the blocks. */
static bool lay_chain(const hiding *work, mm_random random)
{
    const mm_blocks *blocks = &work->blocks;
    mm_maze *chain = mm_maze_new(&blocks->grid, work->task);
    mm_bits *inside = chain ? mm_bits_new(work->task, blocks->grid.cells) : NULL;
    mm_route route = {0};
    if (inside) {
        memcpy(inside, blocks->walked, mm_bits_words(blocks->grid.cells) * sizeof *inside);
        chain->start.cell = blocks->ends[0];
        chain->finish.cell = blocks->ends[1];
        if (mm_maze_set_outline(chain, inside, work->task) &&
            mm_carve_kruskal(chain, random, work->task) && mm_solve(chain, &route, work->task))
            walk_chain(work, chain, &route);
    }
    mm_route_free(&route);
    mm_maze_free(chain);
    return mm_ok(work->task);
}

static int compare_seams(const void *first, const void *second)
{
    const seam *a = first;
    const seam *b = second;
    return (a->order > b->order) - (a->order < b->order);
}

/* In a random order of runs. The low bits of an order are its seam's number, so no two are equal.
 */
static void list_seams(hiding *work, mm_random random)
{
    const mm_grid *grid = &work->blocks.grid;
    work->seam_count = 0;
    for (uint32_t edge = 0; edge < 2 * grid->cells; edge++) {
        const mm_spot at = mm_grid_locate(grid, edge / 2);
        const mm_cell other = mm_square_link(grid, at, edge % 2).cell;
        if (other == MM_NONE ||
            mm_bit(work->blocks.walked, edge / 2) != mm_bit(work->blocks.walked, other))
            continue;
        const uint64_t line =
            mm_random_at(random, 2 * (uint64_t)(edge % 2 ? at.col : at.row) + edge % 2);
        const uint64_t along = (uint64_t)(edge % 2 ? at.row : at.col) + (line >> 40);
        const uint64_t run = mm_hash(line, along / (1 + line % LONGEST_RUN));
        work->seams[work->seam_count++] = (seam){run << 32 | edge, edge / 2, edge % 2};
    }
    qsort(work->seams, work->seam_count, sizeof *work->seams, compare_seams);
}

/* With `force`, the route may give up two cells to bring a passage to the seam. Returns how many of
 * the picture's that cost. */
static uint32_t join(const hiding *work, seam at, bool force)
{
    mm_bits *open = work->maze->open;
    const mm_cell blocks[] = {at.block,
                              at.block + (at.side == MM_EAST ? 1 : work->blocks.grid.cols)};
    const uint32_t roots[] = {mm_sets_find(work->sets, blocks[0]),
                              mm_sets_find(work->sets, blocks[1])};
    const uint32_t size = work->sizes[roots[0]] + work->sizes[roots[1]];
    const mm_edge facing[] = {side_edge(work, blocks[0], at.side),
                              side_edge(work, blocks[1], at.side ^ 2)};
    const size_t blocked = !mm_bit(open, facing[1]);
    const bool is_blocked = !mm_bit(open, facing[blocked]);
    if (roots[0] == roots[1] ||
        (!mm_bit(work->blocks.walked, at.block) && size > DEAD_END_BLOCKS) ||
        (is_blocked && !(force && cut_corner(work, blocks[blocked]))))
        return 0;
    for (unsigned which = 0; which < 2; which++) {
        mm_bit_clear(open, facing[which]);
        set_passage(work, cell_at(work, blocks[0], corner_on(at.side, which)),
                    cell_at(work, blocks[1], corner_on(at.side ^ 2, which)), true);
    }
    mm_sets_merge(work->sets, roots[0], roots[1]);
    work->sizes[MM_MIN(roots[0], roots[1])] = size;
    return is_blocked && mm_bit(work->blocks.shown, blocks[blocked]) ? 2 : 0;
}

/* Returns how many of the picture's cells the route misses. */
static uint32_t attempt(hiding *work, mm_random random)
{
    const mm_blocks *blocks = &work->blocks;
    uint32_t missed = 0;
    mm_maze_reset(work->maze);
    mm_sets_reset(work->sets, blocks->grid.cells);
    for (mm_cell block = 0; block < blocks->grid.cells; block++) {
        set_sides(work, block, true);
        work->sizes[block] = 1;
    }
    if (!lay_chain(work, (mm_random){mm_random_next(&random)}))
        return 0;
    list_seams(work, random);
    for (size_t i = 0; i < 2 * work->seam_count; i++)
        missed += join(work, work->seams[i % work->seam_count], i >= work->seam_count);
    for (mm_cell block = 0; block < blocks->grid.cells; block++) {
        const bool is_reached =
            mm_sets_find(work->sets, block) == mm_sets_find(work->sets, blocks->ends[0]);
        missed += mm_bit(blocks->walked, block) && !is_reached ? 4 : 0;
    }
    return missed;
}

/* A bridge that the chain takes need be only one cell wide. */
static void thin_bridges(const hiding *work)
{
    const mm_blocks *blocks = &work->blocks;
    for (mm_cell block = 0; block < blocks->grid.cells; block++)
        if (mm_bit(blocks->walked, block) && !mm_bit(blocks->shown, block))
            cut_corner(work, block);
}

static void lay_route(hiding *work, mm_random random)
{
    uint32_t best = 0;
    for (uint32_t number = 0, least = UINT32_MAX;
         number < ATTEMPTS && mm_progress(work->task, "designing", number, ATTEMPTS); number++) {
        const uint32_t missed = attempt(work, (mm_random){mm_random_at(random, number)});
        if (missed == 0)
            return;
        best = missed < least ? number : best;
        least = MM_MIN(least, missed);
    }
    if (mm_ok(work->task))
        attempt(work, (mm_random){mm_random_at(random, best)});
}

bool mm_carve_hidden(mm_maze *maze, const mm_stencil *picture, const mm_ends_request *ends,
                     mm_random random, mm_task *task)
{
    hiding work = {.maze = maze, .task = task};
    if (mm_choose_blocks(&work.blocks, maze, picture, ends, task)) {
        work.sets = mm_sets_new(task, work.blocks.grid.cells);
        work.sizes = mm_alloc(task, work.blocks.grid.cells, sizeof *work.sizes);
        work.seams = mm_alloc(task, 2 * (size_t)work.blocks.grid.cells, sizeof *work.seams);
    }
    if (work.sets && work.sizes && work.seams)
        lay_route(&work, random);
    if (mm_ok(task)) {
        thin_bridges(&work);
        mm_carve_around(maze, (mm_random){mm_random_at(random, ATTEMPTS)}, task);
    }
    maze->exercise.is_shaded = true;
    free(work.blocks.shown);
    free(work.blocks.walked);
    free(work.sets);
    free(work.sizes);
    free(work.seams);
    return mm_ok(task);
}
