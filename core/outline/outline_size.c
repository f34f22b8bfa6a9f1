#include "outline.h"

#include "random.h"

#include <stdlib.h>

enum { MOST_ROUNDS = 5, MOST_GRID_CELLS = 250000 };

static mm_size ring_count(const mm_grid_kind *kind, uint32_t cells)
{
    uint32_t rings = 1;
    while (kind->rings->start(rings + 1) * kind->rings->start(rings + 2) < (uint64_t)cells * cells)
        rings++;
    return (mm_size){rings, rings};
}

/* About as high as it is wide. */
static mm_size whole_size(const mm_grid_kind *kind, uint32_t cells)
{
    const uint64_t area = cells * (uint64_t)(kind->across.step * kind->down.step / MM_WHOLE);
    const uint32_t cols = (uint32_t)mm_growth_count(kind->across, (int64_t)mm_root(area) +
                                                                      kind->across.extra / MM_UNIT);
    return (mm_size){cols, MM_MAX((cells + cols / 2) / cols, 1)};
}

static mm_size square_frame(const mm_grid_kind *kind, int64_t side)
{
    return (mm_size){(uint32_t)mm_growth_count(kind->across, side),
                     (uint32_t)mm_growth_count(kind->down, side)};
}

/* 0 if it is too fine for any, and -1 if it is too large to try. */
static int64_t count_cells(const mm_outline *outline, const mm_grid_kind *kind, mm_size size,
                           mm_task *task)
{
    mm_outline_fit(outline, kind, &size.cols, &size.rows);
    if ((uint64_t)size.cols * size.rows > MOST_GRID_CELLS)
        return -1;
    mm_task trial = mm_trial_of(task);
    mm_grid grid;
    uint32_t specks = 0;
    mm_maze *maze =
        mm_grid_init(&grid, kind, size.cols, size.rows, &trial) ? mm_maze_new(&grid, &trial) : NULL;
    const int64_t cells =
        maze && mm_outline_apply(outline, maze, &specks, &trial) ? maze->cells : 0;
    mm_maze_free(maze);
    mm_end_trial(task, &trial);
    return cells;
}

mm_size mm_outline_size(const mm_outline *outline, const mm_grid_kind *kind, uint32_t cells,
                        mm_task *task)
{
    if (mm_has_rings(kind))
        return ring_count(kind, cells);
    if (mm_outline_is_whole(outline))
        return whole_size(kind, cells);
    int64_t side = (int64_t)mm_root(cells) * MM_UNIT;
    mm_size best = square_frame(kind, side);
    for (int64_t round = 0, least = INT64_MAX; round < MOST_ROUNDS && mm_ok(task); round++) {
        const int64_t found = count_cells(outline, kind, square_frame(kind, side), task);
        if (found < 0)
            break;
        best = llabs(found - cells) <= least ? square_frame(kind, side) : best;
        least = MM_MIN(least, llabs(found - cells));
        side =
            side *
            (int64_t)mm_root((uint64_t)MM_WHOLE * cells / (uint64_t)MM_MAX(found, cells / 16 + 1)) /
            MM_UNIT;
    }
    return best;
}
