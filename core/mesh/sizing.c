#include "sizing.h"

#include "fitting.h"
#include "outline.h"
#include "region.h"

#include <stdlib.h>

/* Up to this many cells, so many are lost to the border that only fitting them tells. */
enum { MOST_COUNTED_CELLS = 200, MOST_FITTINGS = 4 };

static mm_size size_of(const mm_grid_kind *kind, int64_t side)
{
    return (mm_size){(uint32_t)mm_growth_count(kind->across, side * MM_UNIT),
                     (uint32_t)mm_growth_count(kind->down, side * MM_UNIT)};
}

static int64_t count_cells(const mm_silhouette *silhouette, const mm_grid_kind *kind, int64_t side,
                           mm_task *task)
{
    mm_size size = size_of(kind, side);
    mm_outline_fit(&(mm_outline){.silhouette = silhouette}, kind, &size.cols, &size.rows);
    mm_task trial = mm_trial_of(task);
    mm_grid grid;
    const bool fitted = mm_grid_init(&grid, kind, size.cols, size.rows, &trial) &&
                        mm_fit_mesh(&grid, silhouette, (mm_random){0}, &trial);
    mm_end_trial(task, &trial);
    if (!fitted)
        return 0;
    mm_mesh_free(grid.state);
    return grid.cells;
}

/* The same side if one more would overshoot. Cells grow as the side's square, or faster where thin
 * parts widen, so this goes only halfway. */
static int64_t better_side(int64_t side, int64_t found, int64_t wanted)
{
    if (found * (side + 1) >= wanted * side)
        return side;
    const int64_t enough =
        (int64_t)mm_root((uint64_t)(side * side * wanted / (MM_MAX(found, wanted / 4) + 1)));
    return MM_MAX((side + enough + 1) / 2, side + 1);
}

/* Of a few sides from this one up, the one whose cells come nearest. */
static int64_t count_towards(const mm_silhouette *silhouette, const mm_grid_kind *kind,
                             int64_t side, int64_t cells, mm_task *task)
{
    int64_t best = side;
    int64_t least = INT64_MAX;
    for (int64_t last = 0, round = 0; round < MOST_FITTINGS && side != last; round++) {
        const int64_t found = count_cells(silhouette, kind, side, task);
        best = llabs(found - cells) < least ? side : best;
        least = MM_MIN(least, llabs(found - cells));
        last = side;
        side = better_side(side, found, cells);
    }
    return best;
}

mm_size mm_size_for_cells(const mm_silhouette *silhouette, const mm_grid_kind *kind, uint32_t cells,
                          mm_task *task)
{
    const int64_t area = cells * kind->down.step / MM_WHOLE;
    const int64_t shorter = MM_MAX(MM_MIN(silhouette->size.x, silhouette->size.y), 1);
    const int64_t longer = MM_MAX(silhouette->size.x, silhouette->size.y);
    const int64_t most =
        MM_MIN((int64_t)mm_root((uint64_t)(MM_MOST_MESH_CELLS / 2 * longer / shorter)),
               MM_MOST_MESH_SIDE * 4 / 5);
    int64_t side = (int64_t)mm_root((uint64_t)(area * longer / shorter));
    for (int64_t last = 0; side != last && side < most && mm_ok(task);) {
        last = side;
        side = better_side(side, mm_usable_area(silhouette, side, task), area);
    }
    if (cells <= MOST_COUNTED_CELLS && side < most)
        side = count_towards(silhouette, kind, side, cells, task);
    return size_of(kind, MM_MIN(side, most));
}
