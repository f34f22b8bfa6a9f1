#include "ends.h"

#include "flood.h"
#include "mesh_ends.h"
#include "random.h"

#include <stdlib.h>

/* With loops, the longest route is only certain after a search from every border cell. That is
 * done where it visits no more cells than this. */
enum { EXACT_SEARCH_CELLS = 50000000 };

const char *mm_place_name(size_t kind)
{
    static const char *const names[] = {"top-left",     "top",    "top-right",   "left",
                                        "center",       "right",  "bottom-left", "bottom",
                                        "bottom-right", "random", "farthest"};
    return kind < MM_COUNT(names) ? names[kind] : NULL;
}

static bool check_place(const mm_place *place, const char *option, const mm_grid *grid,
                        mm_task *task)
{
    if (!place->given || place->kind != MM_AT_SPOT || mm_mesh_of(grid) ||
        mm_grid_cell(grid, place->spot) != MM_NONE)
        return true;
    const uint32_t row = MM_MIN((uint32_t)place->spot.row, grid->rows - 1);
    return mm_refuse_option(task, option,
                            "--%s %d,%d is outside the grid: rows run from 0 to %u, columns to %u",
                            option, place->spot.row, place->spot.col, grid->rows - 1,
                            mm_grid_row_length(grid, row) - 1);
}

bool mm_ends_check(const mm_ends_request *request, const mm_grid *grid, mm_task *task)
{
    return check_place(&request->start, "start", grid, task) &&
           check_place(&request->finish, "finish", grid, task);
}

/* The first border cell at or after `cell`, or MM_NONE. A whole grid has none in mid-row. */
static mm_cell border_from(const mm_maze *maze, mm_cell cell, mm_task *task)
{
    const mm_grid *grid = &maze->grid;
    if (mm_has_rings(grid->kind))
        cell = MM_MAX(cell, mm_grid_row_start(grid, grid->rows - 1));
    for (; cell < grid->cells && mm_tick(task, "outlining", cell, grid->cells); cell++) {
        if (mm_maze_on_border(maze, cell))
            return cell;
        const mm_spot spot = mm_grid_locate(grid, cell);
        const bool inner_row = spot.row > 0 && (uint32_t)spot.row + 1 < grid->rows;
        if (!maze->inside && inner_row && (uint32_t)spot.col + 2 < grid->cols)
            cell += grid->cols - 2 - (uint32_t)spot.col;
    }
    return MM_NONE;
}

#define FOR_EACH_BORDER_CELL(cell, maze, task)                                                     \
    for (mm_cell cell = border_from(maze, 0, task); (cell) != MM_NONE;                             \
         (cell) = border_from(maze, (cell) + 1, task))

static mm_position place_position(const mm_maze *maze, mm_place_kind kind)
{
    const mm_bounds box = maze->bounds;
    return (mm_position){box.low.x + (box.high.x - box.low.x) * (kind % 3) / 2,
                         box.low.y + (box.high.y - box.low.y) * (kind / 3) / 2};
}

static mm_cell nearest_cell(const mm_maze *maze, mm_position target, bool on_border, mm_cell taken,
                            mm_task *task)
{
    mm_cell best = taken;
    int64_t least = INT64_MAX;
    for (mm_cell cell = 0;
         cell < maze->grid.cells && mm_tick(task, "outlining", cell, maze->grid.cells); cell++) {
        if (on_border && (cell = border_from(maze, cell, task)) == MM_NONE)
            break;
        if (!mm_maze_has(maze, cell) || cell == taken)
            continue;
        const int64_t distance = mm_distance_squared(mm_grid_center(&maze->grid, cell), target);
        if (distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

/* Where an outline brings two places to one cell, the second gives way to `taken`. */
static mm_cell named_cell(const mm_maze *maze, mm_place_kind kind, mm_cell taken, mm_task *task)
{
    const mm_grid *grid = &maze->grid;
    if (mm_has_rings(grid->kind) && kind == MM_CENTER)
        return 0;
    if (maze->inside || mm_has_rings(grid->kind) || mm_mesh_of(grid))
        return nearest_cell(maze, place_position(maze, kind), kind != MM_CENTER, taken, task);
    const uint32_t rows[] = {0, grid->rows / 2, grid->rows - 1};
    const uint32_t cols[] = {0, grid->cols / 2, grid->cols - 1};
    const mm_cell cell = rows[kind / 3] * grid->cols + cols[kind % 3];
    if (kind == MM_CENTER || mm_maze_on_border(maze, cell))
        return cell;
    return cell + 1; /* a triangle that meets the top or bottom only with its point */
}

static mm_cell random_border_cell(const mm_maze *maze, mm_cell taken, mm_random *random,
                                  mm_task *task)
{
    mm_cell chosen = taken;
    uint32_t seen = 0;
    FOR_EACH_BORDER_CELL (cell, maze, task)
        if (cell != taken && mm_random_below(random, ++seen) == 0)
            chosen = cell;
    return chosen;
}

/* A row and column are a place on a mesh. One that is outside it, or at its edge, moves to a gap.
 */
static mm_cell mesh_cell_at(const mm_maze *maze, mm_spot spot, mm_cell taken, mm_task *task)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    const mm_position at = mm_square.center(&maze->grid, spot);
    const mm_cell nearest = nearest_cell(maze, at, false, taken, task);
    const mm_mesh_cell *cell = &mesh->cells[nearest];
    for (uint32_t i = 0; i < cell->point_count; i++)
        if (mesh->polygons[cell->first_point + i] < mesh->border.ends[0])
            return nearest_cell(maze, at, true, taken, task);
    return nearest;
}

static mm_cell cell_for(const mm_maze *maze, mm_place place, mm_cell taken, mm_random *random,
                        mm_task *task)
{
    if (place.kind <= MM_BOTTOM_RIGHT)
        return named_cell(maze, place.kind, taken, task);
    if (place.kind != MM_AT_SPOT)
        return random_border_cell(maze, taken, random,
                                  task); /* the farthest end moves on from here */
    if (mm_mesh_of(&maze->grid))
        return mesh_cell_at(maze, place.spot, taken, task);
    const mm_cell cell = mm_grid_cell(&maze->grid, place.spot);
    if (mm_maze_has(maze, cell))
        return cell;
    return nearest_cell(maze, mm_grid_center(&maze->grid, cell), true, taken, task);
}

/* The place whose side of the maze is nearest; top and bottom win ties, as `usual` does. */
static mm_place_kind nearest_side(const mm_maze *maze, mm_position at, mm_place_kind usual)
{
    const mm_bounds box = maze->bounds;
    const int64_t room[] = {[MM_TOP] = at.y - box.low.y,
                            [MM_LEFT] = at.x - box.low.x,
                            [MM_RIGHT] = box.high.x - at.x,
                            [MM_BOTTOM] = box.high.y - at.y};
    const mm_place_kind others[] = {MM_BOTTOM_RIGHT - usual, MM_LEFT, MM_RIGHT};
    mm_place_kind best = usual;
    for (size_t i = 0; i < MM_COUNT(others); i++)
        if (room[others[i]] < room[best])
            best = others[i];
    return best;
}

/* Opens the outer wall on the side that best faces the end's place, and of two such, the one that
 * faces away from the middle. */
static void open_gap(mm_maze *maze, mm_end *end, mm_place_kind kind)
{
    const mm_grid *grid = &maze->grid;
    const mm_spot spot = mm_grid_locate(grid, end->cell);
    const mm_position at = grid->kind->center(grid, spot);
    const mm_position middle = place_position(maze, MM_CENTER);
    if (kind == MM_CENTER || kind > MM_BOTTOM_RIGHT)
        kind = nearest_side(maze, at, end == &maze->start ? MM_TOP : MM_BOTTOM);
    const int64_t down = (int64_t)kind / 3 - 1;
    const mm_position wish = {(down ? 0 : 8 * ((int64_t)kind % 3 - 1)) + (at.x > middle.x ? 1 : -1),
                              8 * down + (at.y > middle.y ? 1 : -1)};
    end->gap = MM_NO_GAP;
    int64_t best = INT64_MIN;
    for (unsigned side = 0; side < grid->kind->sides; side++) {
        if (!mm_maze_faces_out(maze, spot, side) || mm_maze_is_gap(maze, end->cell, side))
            continue;
        const mm_position beyond = grid->kind->center(grid, mm_grid_link(grid, spot, side).to);
        const int64_t facing = ((beyond.x - at.x) * wish.x + (beyond.y - at.y) * wish.y) * MM_UNIT /
                               (int64_t)mm_root((uint64_t)mm_distance_squared(at, beyond));
        if (facing > best) {
            best = facing;
            end->gap = side;
        }
    }
}

void mm_end_put(mm_maze *maze, mm_end *end, mm_cell cell, mm_place_kind kind, bool closed)
{
    *end = (mm_end){cell, MM_NO_GAP};
    if (!closed)
        open_gap(maze, end, kind);
}

typedef struct {
    mm_end *end;
    mm_place place;
    bool kept;
} end_plan;

/* Ends are placed from the least free to the most, so that the freer one can give way. */
static int freedom(const end_plan *plan)
{
    if (plan->kept)
        return 0;
    return !plan->place.given                 ? 2
           : plan->place.kind == MM_AT_RANDOM ? 3
           : plan->place.kind == MM_FARTHEST  ? 4
                                              : 1;
}

static void place_end(mm_maze *maze, end_plan plan, mm_cell taken, bool closed, mm_random *random,
                      mm_task *task)
{
    if (plan.kept) {
        plan.end->gap = closed ? MM_NO_GAP : plan.end->gap;
        return;
    }
    if (!plan.place.given && taken != MM_NONE && maze->cells > 1 &&
        named_cell(maze, plan.place.kind, MM_NONE, task) == taken)
        plan.place.kind = plan.place.kind == MM_CENTER ? MM_TOP : MM_BOTTOM_RIGHT - plan.place.kind;
    const mm_cell cell = cell_for(maze, plan.place, taken, random, task);
    if (mm_ok(task))
        mm_end_put(maze, plan.end, cell, plan.place.kind, closed);
}

bool mm_ends_place(mm_maze *maze, const mm_ends_request *request, uint64_t seed, bool keep,
                   mm_task *task)
{
    if (!mm_ends_check(request, &maze->grid, task))
        return false;
    if (maze->grid.kind->has_roads)
        return !keep || !(request->start.given || request->finish.given) ||
               mm_refuse_option(
                   task, request->start.given ? "start" : "finish",
                   "saved roads end in their clearings, which cannot be moved: make the maze anew");
    const bool rings = mm_has_rings(maze->grid.kind);
    end_plan plans[] = {{&maze->start, request->start, keep && !request->start.given},
                        {&maze->finish, request->finish, keep && !request->finish.given}};
    if (!request->start.given)
        plans[0].place.kind = rings ? MM_TOP : MM_TOP_LEFT;
    if (!request->finish.given)
        plans[1].place.kind = rings ? MM_CENTER : MM_BOTTOM_RIGHT;
    if (mm_mesh_of(&maze->grid) && !keep && !request->start.given && !request->finish.given) {
        mm_cell cells[2];
        if (request->has_gates)
            mm_gaps_near(mm_mesh_of(&maze->grid), request->gates, cells);
        else
            mm_far_gaps(mm_mesh_of(&maze->grid), cells);
        mm_end_put(maze, &maze->start, cells[0], MM_TOP, request->closed);
        mm_end_put(maze, &maze->finish, cells[1], MM_BOTTOM, request->closed);
        return true;
    }
    const size_t first = freedom(&plans[1]) < freedom(&plans[0]);
    mm_random random = mm_random_stream(seed, MM_STREAM_ENDS, 0);
    place_end(maze, plans[first], MM_NONE, request->closed, &random, task);
    place_end(maze, plans[!first], plans[first].end->cell, request->closed, &random, task);
    if (maze->start.cell == maze->finish.cell && maze->cells > 1)
        return mm_refuse_option(task, "finish",
                                "--start and --finish are the same cell: move one of them");
    return mm_ok(task);
}

typedef struct {
    mm_cell from, to;
    uint32_t length;
} span;

static span farthest_on_border(mm_flood *flood, mm_cell from)
{
    span longest = {from, from, 0};
    if (!mm_progress(flood->task, "solving", 0, 1))
        return longest;
    mm_flood_reset(flood);
    mm_flood_from(flood, from);
    for (mm_cell cell; (cell = mm_flood_next(flood)) != MM_NONE;)
        if (flood->distance > longest.length && mm_maze_on_border(flood->maze, cell))
            longest = (span){from, cell, flood->distance};
    return longest;
}

/* In a tree, the border cell farthest from any cell is one end of the longest route. */
static span longest_between_borders(mm_flood *flood)
{
    const mm_maze *maze = flood->maze;
    span longest =
        farthest_on_border(flood, farthest_on_border(flood, border_from(maze, 0, flood->task)).to);
    const size_t crossings = maze->crossing ? mm_bits_count(maze->crossing, maze->grid.cells) : 0;
    const size_t passages = mm_bits_count(maze->open, mm_grid_edges(&maze->grid)) - crossings;
    if (flood->visited == maze->cells && passages + 1 == maze->cells)
        return longest;
    uint64_t effort = 0;
    FOR_EACH_BORDER_CELL (cell, maze, flood->task)
        effort += maze->cells;
    if (effort > EXACT_SEARCH_CELLS)
        return longest;
    FOR_EACH_BORDER_CELL (cell, maze, flood->task) {
        const span other = farthest_on_border(flood, cell);
        if (other.length > longest.length)
            longest = other;
    }
    return longest;
}

bool mm_ends_stretch(mm_maze *maze, const mm_ends_request *request, mm_task *task)
{
    const bool start = request->start.given && request->start.kind == MM_FARTHEST;
    const bool finish = request->finish.given && request->finish.kind == MM_FARTHEST;
    mm_flood flood;
    if ((!start && !finish) || maze->grid.kind->has_roads)
        return true;
    if (!mm_flood_init(&flood, maze, task))
        return false;
    const span longest =
        start && finish ? longest_between_borders(&flood)
                        : farthest_on_border(&flood, (start ? maze->finish : maze->start).cell);
    mm_flood_free(&flood);
    if (longest.length == 0)
        return mm_ok(task);
    if (start && finish) {
        maze->finish.gap = MM_NO_GAP;
        mm_end_put(maze, &maze->start, MM_MIN(longest.from, longest.to), MM_FARTHEST,
                   request->closed);
        mm_end_put(maze, &maze->finish, MM_MAX(longest.from, longest.to), MM_FARTHEST,
                   request->closed);
    } else {
        mm_end_put(maze, start ? &maze->start : &maze->finish, longest.to, MM_FARTHEST,
                   request->closed);
    }
    return mm_ok(task);
}
