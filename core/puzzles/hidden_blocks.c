#include "hidden.h"
#include "islands.h"

#include <stdlib.h>

enum { LEAST_SIDE = 12, SAMPLES = 4 /* each way, in a block */ };

static uint32_t margin_for(uint32_t longer)
{
    return longer < 20 ? 1 : 2;
}

mm_size mm_hidden_size(const mm_stencil *picture, uint32_t side)
{
    const uint32_t longer = MM_MAX(side / 2, LEAST_SIDE / 2U);
    const uint32_t margins = 2 * margin_for(longer);
    const uint32_t fitted =
        (uint32_t)((uint64_t)(longer - margins) * MM_MIN(picture->width, picture->height) /
                   MM_MAX(picture->width, picture->height));
    const uint32_t shorter = MM_MIN(MM_MAX(fitted + 1 + margins, longer * 2 / 5 + 4), longer);
    return picture->width >= picture->height ? (mm_size){2 * longer, 2 * shorter}
                                             : (mm_size){2 * shorter, 2 * longer};
}

/* The blocks that the picture takes, in the middle of the maze. */
static mm_size frame_of(const mm_stencil *picture, mm_size blocks)
{
    const uint32_t margins = 2 * margin_for(MM_MAX(blocks.cols, blocks.rows));
    const uint64_t cols = blocks.cols - margins;
    const uint64_t rows = blocks.rows - margins;
    const uint64_t wide = (2 * rows * picture->width / picture->height + 1) / 2;
    const uint64_t high = (2 * cols * picture->height / picture->width + 1) / 2;
    return (mm_size){(uint32_t)MM_CLAMP(wide, 1, cols), (uint32_t)MM_CLAMP(high, 1, rows)};
}

/* Lettering's natural size has five cells to a stroke. It is hard to read with under three, and
 * breaks up with under two. */
bool mm_check_hidden(const mm_stencil *picture, mm_size size, mm_task *task)
{
    if (MM_MIN(size.cols, size.rows) < LEAST_SIDE)
        return mm_refuse_option(
            task, "size", "--size: a hidden picture needs %d cells a side or more", LEAST_SIDE);
    const mm_size frame = frame_of(picture, (mm_size){size.cols / 2, size.rows / 2});
    const mm_size enough = mm_hidden_size(picture, picture->natural_size * 3 / 5 + 10);
    return 2 * MM_MAX(frame.cols, frame.rows) >= picture->natural_size * 2 / 5 ||
           mm_refuse_option(task, "hidden-text",
                            "--hidden-text is too long for a maze of %u x %u: try --size %ux%u",
                            size.cols, size.rows, enough.cols, enough.rows);
}

static bool covers(const mm_stencil *picture, mm_size frame, uint64_t row, uint64_t col)
{
    unsigned covered = 0;
    for (unsigned i = 0; i < SAMPLES * SAMPLES; i++) {
        const uint64_t x = (2 * (col * SAMPLES + i % SAMPLES) + 1) * picture->width /
                           (2ULL * SAMPLES * frame.cols);
        const uint64_t y = (2 * (row * SAMPLES + i / SAMPLES) + 1) * picture->height /
                           (2ULL * SAMPLES * frame.rows);
        covered += mm_bit(picture->dots, (size_t)(y * picture->width + x));
    }
    return 2 * covered >= SAMPLES * SAMPLES;
}

static void sample(const mm_blocks *blocks, const mm_stencil *picture)
{
    const mm_grid *grid = &blocks->grid;
    const mm_size frame = frame_of(picture, (mm_size){grid->cols, grid->rows});
    const mm_cell first =
        (grid->rows - frame.rows) / 2 * grid->cols + (grid->cols - frame.cols) / 2;
    for (uint32_t row = 0; row < frame.rows; row++)
        for (uint32_t col = 0; col < frame.cols; col++)
            if (covers(picture, frame, row, col))
                mm_bit_set(blocks->shown, first + row * grid->cols + col);
    memcpy(blocks->walked, blocks->shown, mm_bits_words(grid->cells) * sizeof(mm_bits));
}

/* The picture's block that is nearest that side. Of several, the lowest, as letters stand on a
 * line. */
static mm_spot outermost(const mm_blocks *blocks, mm_place_kind side)
{
    mm_spot best = {0, 0};
    int32_t most = INT32_MIN;
    for (mm_cell block = 0; block < blocks->grid.cells; block++) {
        const mm_spot at = mm_grid_locate(&blocks->grid, block);
        const int32_t out = at.col * ((int)side % 3 - 1) + at.row * ((int)side / 3 - 1);
        if (mm_bit(blocks->walked, block) && out >= most) {
            most = out;
            best = at;
        }
    }
    return best;
}

static void put_end_beside(const mm_blocks *blocks, mm_maze *maze, mm_end *end, mm_place_kind side,
                           bool closed)
{
    const mm_spot near = outermost(blocks, side);
    const mm_spot at = {side == MM_TOP      ? 0
                        : side == MM_BOTTOM ? (int32_t)maze->grid.rows - 1
                                            : 2 * near.row + 1,
                        side == MM_LEFT    ? 0
                        : side == MM_RIGHT ? (int32_t)maze->grid.cols - 1
                                           : 2 * near.col};
    mm_end_put(maze, end, mm_grid_cell(&maze->grid, at), side, closed);
}

/* Returns an end's block, with a way from there to the nearest that is walked. An odd last row or
 * column belongs to no block, and counts as the one before. */
static mm_cell lead_to(const mm_blocks *blocks, mm_spot end)
{
    const mm_grid *grid = &blocks->grid;
    mm_spot at = {MM_MIN(end.row / 2, (int32_t)grid->rows - 1),
                  MM_MIN(end.col / 2, (int32_t)grid->cols - 1)};
    const mm_cell first = mm_grid_cell(grid, at);
    mm_spot goal = at;
    int32_t least = INT32_MAX;
    for (mm_cell block = 0; block < grid->cells; block++) {
        const mm_spot other = mm_grid_locate(grid, block);
        const int32_t steps = abs(other.row - at.row) + abs(other.col - at.col);
        if (mm_bit(blocks->walked, block) && mm_bit(blocks->shown, block) && steps < least) {
            least = steps;
            goal = other;
        }
    }
    while (!mm_same_spot(at, goal)) {
        mm_bit_set(blocks->walked, mm_grid_cell(grid, at));
        if (at.row != goal.row)
            at.row += goal.row > at.row ? 1 : -1;
        else
            at.col += goal.col > at.col ? 1 : -1;
    }
    return first;
}

bool mm_choose_blocks(mm_blocks *blocks, mm_maze *maze, const mm_stencil *picture,
                      const mm_ends_request *ends, mm_task *task)
{
    *blocks = (mm_blocks){.shown = NULL};
    if (!mm_grid_init(&blocks->grid, &mm_square, maze->grid.cols / 2, maze->grid.rows / 2, task))
        return false;
    blocks->shown = mm_bits_new(task, blocks->grid.cells);
    blocks->walked = mm_bits_new(task, blocks->grid.cells);
    if (!blocks->shown || !blocks->walked)
        return false;
    sample(blocks, picture);
    if (mm_bits_count(blocks->shown, blocks->grid.cells) == 0)
        return mm_refuse_option(
            task, "size", "the picture is too fine to hide at this size: give a larger --size");
    if (!mm_join_islands(&blocks->grid, blocks->walked, &(uint32_t){0}, task))
        return false;
    const bool across = picture->width > picture->height;
    if (!ends->start.given)
        put_end_beside(blocks, maze, &maze->start, across ? MM_LEFT : MM_TOP, ends->closed);
    if (!ends->finish.given)
        put_end_beside(blocks, maze, &maze->finish, across ? MM_RIGHT : MM_BOTTOM, ends->closed);
    blocks->ends[0] = lead_to(blocks, mm_grid_locate(&maze->grid, maze->start.cell));
    blocks->ends[1] = lead_to(blocks, mm_grid_locate(&maze->grid, maze->finish.cell));
    return blocks->ends[0] != blocks->ends[1] ||
           mm_refuse_option(task, "finish",
                            "--start and --finish are too near for a hidden picture: move one");
}
