#include "grid.h"

#include <inttypes.h>

bool mm_grid_init(mm_grid *grid, const mm_grid_kind *kind, uint64_t cols, uint64_t rows,
                  mm_task *task)
{
    if (cols == 0 || rows == 0)
        return mm_refuse(task, "a maze needs at least 1 row and 1 column");
    if (cols > MM_MAX_SIDE_CELLS || rows > MM_MAX_SIDE_CELLS)
        return mm_refuse(task, "too large: the limit is 1,000,000 cells a side");
    if (mm_has_rings(kind))
        cols = ++rows;
    const uint64_t cells = mm_has_rings(kind) ? kind->rings->start((uint32_t)rows) : cols * rows;
    if (cells > MM_MAX_CELLS)
        return mm_refuse(task, "%" PRIu64 " cells are too many: the limit is 400 million", cells);
    if (kind->is_saw_edged && cols == 1 && rows > 2)
        return mm_refuse(task, "triangles in one column do not all touch: use 2 columns or more");
    *grid = (mm_grid){kind, (uint32_t)rows, (uint32_t)cols, (uint32_t)cells, NULL};
    return true;
}

int64_t mm_growth_length(mm_growth growth, int64_t count)
{
    return (count * growth.step + growth.extra) / MM_UNIT;
}

int64_t mm_growth_count(mm_growth growth, int64_t length)
{
    return MM_MAX((length * MM_UNIT - growth.extra + growth.step / 2) / growth.step, 1);
}

mm_position mm_grid_extent(const mm_grid *grid)
{
    return (mm_position){mm_growth_length(grid->kind->across, grid->cols),
                         mm_growth_length(grid->kind->down, grid->rows)};
}
