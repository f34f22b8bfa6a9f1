/* A route of fewer cells than half the maze's shorter side is no puzzle. */
#include "ends.h"
#include "flood.h"
#include "random.h"

static uint32_t fewest_route_cells(const mm_maze *maze)
{
    const mm_grid *grid = &maze->grid;
    const mm_position size = mm_step(maze->bounds.low, maze->bounds.high);
    const uint32_t side = mm_has_rings(grid->kind) ? grid->rows - 1
                          : grid->kind->is_mesh    ? (uint32_t)(MM_MIN(size.x, size.y) / MM_UNIT)
                                                   : MM_MIN(grid->rows, grid->cols);
    return (side + 1) / 2;
}

static bool ends_are_near(mm_flood *flood, uint32_t fewest)
{
    mm_flood_from(flood, flood->maze->start.cell);
    for (mm_cell cell; (cell = mm_flood_next(flood)) != MM_NONE && flood->distance + 1 < fewest;)
        if (cell == flood->maze->finish.cell)
            return true;
    return false;
}

static mm_position opposite_of(const mm_maze *maze, mm_cell cell)
{
    const mm_position at = mm_grid_center(&maze->grid, cell);
    const mm_bounds box = maze->bounds;
    return (mm_position){box.low.x + box.high.x - at.x, box.low.y + box.high.y - at.y};
}

/* Of the border cells that are far enough from `fixed`, a random one; or without `random`, the one
 * most nearly opposite. MM_NONE if there is none. */
static mm_cell far_border_cell(mm_flood *flood, mm_cell fixed, uint32_t fewest, mm_random *random)
{
    const mm_maze *maze = flood->maze;
    const mm_position opposite = opposite_of(maze, fixed);
    mm_cell best = MM_NONE;
    int64_t least = INT64_MAX;
    mm_flood_reset(flood);
    mm_flood_from(flood, fixed);
    for (mm_cell cell; (cell = mm_flood_next(flood)) != MM_NONE;) {
        if (flood->distance + 1 < fewest || !mm_maze_on_border(maze, cell))
            continue;
        const int64_t cost = random
                                 ? (int64_t)(mm_random_at(*random, cell) >> 2)
                                 : mm_distance_squared(mm_grid_center(&maze->grid, cell), opposite);
        if (cost < least || (cost == least && cell < best)) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

typedef enum { CHOSEN, BY_DEFAULT, AT_RANDOM } end_origin;

static end_origin origin_of(mm_place place, bool keep)
{
    if (!place.given)
        return keep ? CHOSEN : BY_DEFAULT;
    return place.kind == MM_AT_RANDOM ? AT_RANDOM : CHOSEN;
}

static bool move_freer_end(mm_maze *maze, mm_flood *flood, const mm_ends_request *request,
                           uint64_t seed, bool keep)
{
    const end_origin start = origin_of(request->start, keep);
    const end_origin finish = origin_of(request->finish, keep);
    if (MM_MAX(start, finish) == CHOSEN)
        return false;
    mm_random random = mm_random_stream(seed, MM_STREAM_ENDS, 1);
    const mm_cell cell = far_border_cell(flood, (start > finish ? maze->finish : maze->start).cell,
                                         fewest_route_cells(maze),
                                         MM_MAX(start, finish) == AT_RANDOM ? &random : NULL);
    if (cell != MM_NONE)
        mm_end_put(maze, start > finish ? &maze->start : &maze->finish, cell, MM_AT_RANDOM,
                   request->closed);
    return cell != MM_NONE;
}

bool mm_ends_separate(mm_maze *maze, const mm_ends_request *request, uint64_t seed, bool keep,
                      mm_task *task)
{
    /* The default ends of a whole grid are far apart, and a saved maze's are its own affair. */
    if (!request->start.given && !request->finish.given && (keep || !maze->inside))
        return true;
    const uint32_t fewest = fewest_route_cells(maze);
    mm_flood flood;
    if (!mm_flood_init(&flood, maze, task))
        return false;
    if (ends_are_near(&flood, fewest) && !move_freer_end(maze, &flood, request, seed, keep) &&
        mm_ok(task))
        mm_warn_of(task, "finish",
                   "the start and finish are so near that the route has fewer than %u cells: "
                   "move --start or --finish",
                   fewest);
    mm_flood_free(&flood);
    return mm_ok(task);
}

bool mm_ends_move(mm_maze *maze, const mm_ends_request *request, uint64_t seed, bool keep,
                  mm_task *task)
{
    return mm_ends_place(maze, request, seed, keep, task) && mm_ends_stretch(maze, request, task) &&
           mm_ends_separate(maze, request, seed, keep, task);
}
