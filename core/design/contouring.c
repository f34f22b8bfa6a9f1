#include "contouring.h"

#include "algorithm.h"
#include "sets.h"

#include <stdlib.h>

/* How many cells each way have a say in the direction of a corridor. */
enum { REACH = 2 };

static int64_t tone_of(const mm_tones *photo, const mm_grid *grid, int64_t col, int64_t row)
{
    return mm_tone_on_grid(photo, grid->cols, grid->rows,
                           (mm_position){64 * col + 32, 64 * row + 32});
}

/* From 0, where the tone nearby changes only across that side's passage, to 256 where it changes
 * only along it. */
static uint64_t steepness(const mm_tones *photo, const mm_grid *grid, mm_spot from, unsigned side)
{
    /* Unequal, so that where nothing changes the corridors lie level. */
    uint64_t changes[2] = {16, 28};
    for (int64_t row = from.row - REACH; row <= from.row + REACH; row++) {
        for (int64_t col = from.col - REACH; col <= from.col + REACH; col++) {
            const int64_t tone = tone_of(photo, grid, col, row);
            changes[MM_EAST] += (uint64_t)llabs(tone_of(photo, grid, col + 1, row) - tone);
            changes[MM_SOUTH] += (uint64_t)llabs(tone_of(photo, grid, col, row + 1) - tone);
        }
    }
    const int64_t step =
        tone_of(photo, grid, from.col + (side == MM_EAST), from.row + (side == MM_SOUTH)) -
        tone_of(photo, grid, from.col, from.row);
    return 256 * changes[side] / (changes[0] + changes[1]) + 2 * (uint64_t)llabs(step);
}

bool mm_carve_along_contours(mm_maze *maze, const mm_tones *photo, mm_random random, mm_task *task)
{
    const mm_grid *grid = &maze->grid;
    const mm_tones smooth = mm_blurred_tones(
        photo, MM_MIN(photo->width / grid->cols, photo->height / grid->rows) / 2, task);
    uint64_t *walls =
        mm_alloc(task, mm_grid_edges(grid), sizeof *walls); /* a weight, and then an edge */
    uint32_t *parents = mm_sets_new(task, grid->cells);
    size_t count = 0;
    for (mm_cell cell = 0;
         mm_ok(task) && cell < grid->cells && mm_tick(task, "carving", cell, grid->cells); cell++) {
        const mm_spot spot = mm_grid_locate(grid, cell);

        for (unsigned side = MM_EAST; side <= MM_SOUTH; side++) {
            const mm_link link = mm_grid_link(grid, spot, side);
            if (link.cell != MM_NONE)
                walls[count++] = (256 * steepness(&smooth, grid, spot, side) +
                                  mm_edge_weight(random, link.edge) % 30000)
                                     << 32 |
                                 link.edge;
        }
    }
    if (mm_ok(task))
        qsort(walls, count, sizeof *walls, mm_compare_keys);
    for (size_t i = 0; mm_ok(task) && i < count; i++) {
        const mm_edge edge = (mm_edge)walls[i];
        if (mm_sets_merge(parents, edge / 2, edge / 2 + (edge % 2 == MM_EAST ? 1 : grid->cols)))
            mm_bit_set(maze->open, edge);
    }
    free(smooth.levels);
    free(walls);
    free(parents);
    return mm_ok(task);
}
