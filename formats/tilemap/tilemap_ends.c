/* The ends of a drawn maze: by letters first, then by a pair of other marks, by gaps, and by a mark
 * that stands alone. */
#include "flood.h"
#include "text.h"
#include "tilemap.h"

/* By preference. A letter that is in more squares than a micromouse goal has is floor or route. */
#define START_LETTERS "SsAaPp@"
#define FINISH_LETTERS "EeFfGgBbTt$Xx"

enum { MOST_GOAL_SQUARES = 9, NO_SYMBOL = MM_MOST_SYMBOLS };

#define NO_END ((mm_end){MM_NONE, MM_NO_GAP})

typedef struct {
    const mm_tilemap *map;
    mm_maze *maze;
    size_t counts[MM_MOST_SYMBOLS];
    mm_end gaps[2];
    size_t gap_count; /* apart from those at a lettered end */
    mm_end goals[MOST_GOAL_SQUARES];
    size_t goal_count;
    mm_end start, finish;
} finder;

static const mm_spot steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

static bool opens_out(const finder *in, mm_cell cell, unsigned side)
{
    if (!mm_maze_has(in->maze, cell))
        return false;
    const mm_spot spot = mm_grid_locate(&in->maze->grid, cell);
    if (!in->map->is_lattice)
        return mm_grid_link(&in->maze->grid, spot, side).cell == MM_NONE;
    return !mm_tilemap_has_wall(in->map, 2 * spot.col + 1 + steps[side].col,
                                2 * spot.row + 1 + steps[side].row) &&
           mm_maze_faces_out(in->maze, spot, side);
}

/* A mark on a side or a post belongs to a cell beside it. */
static mm_end end_at(const finder *in, int32_t x, int32_t y)
{
    const int32_t scale = in->map->is_lattice ? 2 : 1;
    mm_end end = NO_END;
    for (int32_t back = 0; back < scale && !mm_maze_has(in->maze, end.cell); back++)
        end.cell = mm_grid_cell(&in->maze->grid, (mm_spot){(y - back) / scale, (x - back) / scale});
    for (unsigned side = 0; side < 4; side++)
        if (opens_out(in, end.cell, side) && (end.gap == MM_NO_GAP || side % 2 == 1))
            end.gap = side;
    return mm_maze_has(in->maze, end.cell) ? end : NO_END;
}

/* Up to MOST_GOAL_SQUARES of them, in reading order. */
static size_t find_marks(const finder *in, unsigned symbol, mm_end *ends)
{
    const mm_symbols *squares = &in->map->squares;
    size_t count = 0;
    for (uint32_t y = 0; symbol != NO_SYMBOL && y < squares->height; y++)
        for (uint32_t x = 0; x < squares->width && count < MOST_GOAL_SQUARES; x++)
            if (*mm_symbol_at(squares, x, y) == symbol &&
                (ends[count] = end_at(in, (int32_t)x, (int32_t)y)).cell != MM_NONE)
                count++;
    return count;
}

static unsigned letter_symbol(const finder *in, const char *letters)
{
    const mm_symbols *squares = &in->map->squares;
    for (; *letters; letters++)
        for (unsigned symbol = 0; symbol < squares->kinds; symbol++)
            if (squares->codes[symbol] == (uint32_t)*letters && !in->map->is_wall[symbol] &&
                in->counts[symbol] > 0 && in->counts[symbol] <= MOST_GOAL_SQUARES)
                return symbol;
    return NO_SYMBOL;
}

static bool is_goal(const finder *in, mm_cell cell)
{
    for (size_t i = 0; i < in->goal_count; i++)
        if (in->goals[i].cell == cell)
            return true;
    return false;
}

static bool goes_on_from_neighbor(const finder *in, mm_cell cell, unsigned side)
{
    const mm_grid *grid = &in->maze->grid;
    const mm_link before =
        mm_grid_link(grid, mm_grid_locate(grid, cell), side % 2 ? MM_WEST : MM_NORTH);
    return !in->map->is_lattice && opens_out(in, before.cell, side);
}

/* Open tiles side by side are one gap, and so is one in a corner. */
static void find_gaps(finder *in, mm_task *task)
{
    const uint32_t cells = in->maze->grid.cells;
    for (mm_cell cell = 0; cell < cells && mm_tick(task, "reading", cell, cells); cell++) {
        for (unsigned side = 4; side-- > 0 && cell != in->start.cell && !is_goal(in, cell);) {
            if (!opens_out(in, cell, side) || goes_on_from_neighbor(in, cell, side))
                continue;
            if (in->gap_count < MM_COUNT(in->gaps))
                in->gaps[in->gap_count] = (mm_end){cell, side};
            in->gap_count++;
            if (!in->map->is_lattice)
                break;
        }
    }
}

/* A closed square of 16 or 32, whose first cell is walled to the east and whose centre is a room.
 */
static void apply_micromouse_rules(finder *in)
{
    const mm_grid *grid = &in->maze->grid;
    const int64_t side = grid->cols;
    if (!in->map->is_lattice || grid->rows != side || (side != 16 && side != 32) ||
        !mm_tilemap_has_wall(in->map, 2, 2 * side - 1))
        return;
    for (size_t i = 0; i < MM_COUNT(steps); i++)
        if (mm_tilemap_has_wall(in->map, side + steps[i].col, side + steps[i].row))
            return;
    in->start.cell = grid->cells - grid->cols;
    for (uint32_t i = 0; i < 4; i++)
        in->goals[in->goal_count++] =
            (mm_end){(grid->rows / 2 - i / 2) * grid->cols + grid->cols / 2 - i % 2, MM_NO_GAP};
}

/* Of the goals, or of the gaps if there are none. */
static mm_end nearest_finish(const finder *in, mm_task *task)
{
    mm_end found = in->goal_count ? in->goals[0] : in->gaps[0];
    mm_flood flood;
    if (in->start.cell == MM_NONE || !mm_flood_init(&flood, in->maze, task))
        return found;
    mm_flood_from(&flood, in->start.cell);
    mm_flood_next(&flood);
    for (mm_cell cell; (cell = mm_flood_next(&flood)) != MM_NONE;) {
        if (in->goal_count && !is_goal(in, cell))
            continue;
        const mm_spot spot = mm_grid_locate(&in->maze->grid, cell);
        const int32_t lattice = in->map->is_lattice;
        const mm_end end =
            end_at(in, spot.col + lattice * (spot.col + 1), spot.row + lattice * (spot.row + 1));
        if (in->goal_count || end.gap != MM_NO_GAP) {
            found = end;
            break;
        }
    }
    mm_flood_free(&flood);
    return found;
}

/* Green comes first and red last, and digits are in their order. Other marks are all alike. */
static uint32_t rank_of(uint32_t mark)
{
    if (mm_is_among(mark, "🟩🟢") || mm_is_among(mark, "🟥🔴"))
        return mm_is_among(mark, "🟩🟢") ? 0 : UINT32_MAX;
    return mark >= '0' && mark <= '9' ? mark : '9' + 1;
}

/* Marks that no letter explains and that occur once, by rank and then in reading order. Only one or
 * two can be ends. */
static size_t find_lone_marks(const finder *in, mm_end lone[2])
{
    const mm_symbols *squares = &in->map->squares;
    unsigned symbols[MM_MOST_SYMBOLS];
    size_t count = 0;
    for (unsigned symbol = MM_BLANK + 1; symbol < squares->kinds; symbol++)
        if (in->counts[symbol] == 1 && !in->map->is_wall[symbol] &&
            !mm_is_among(squares->codes[symbol], START_LETTERS FINISH_LETTERS))
            symbols[count++] = symbol;
    size_t found = 0;
    for (size_t i = 0; count <= 2 && i < count; i++) {
        mm_end ends[MOST_GOAL_SQUARES];
        if (find_marks(in, symbols[i], ends) && ends[0].cell != in->start.cell &&
            ends[0].cell != in->finish.cell)
            lone[found++] = ends[0];
    }
    if (found < 2)
        return found;
    const uint32_t ranks[] = {rank_of(squares->codes[symbols[0]]),
                              rank_of(squares->codes[symbols[1]])};
    if (ranks[0] != ranks[1] ? ranks[0] > ranks[1] : lone[0].cell > lone[1].cell)
        memcpy(lone, (mm_end[]){lone[1], lone[0]}, 2 * sizeof *lone);
    return found;
}

/* Of two gaps, the way in is from the north or west, or else the first. */
static void take_gaps(finder *in, mm_task *task)
{
    if (in->gap_count == 2 && in->gaps[0].gap < MM_WEST && in->gaps[1].gap >= MM_WEST)
        memcpy(in->gaps, (mm_end[]){in->gaps[1], in->gaps[0]}, sizeof in->gaps);
    const bool only_an_exit =
        in->gap_count == 1 && !in->goal_count && in->gaps[0].cell == in->maze->grid.cells - 1;
    if (in->start.cell == MM_NONE && in->gap_count > 0 &&
        in->gap_count <= (in->goal_count ? 1U : 2U) && !only_an_exit) {
        in->start = in->gaps[0];
        in->gaps[0] = in->gaps[1];
        in->gap_count--;
    }
    if (in->goal_count > 0 || in->gap_count == 1 ||
        (in->gap_count > 1 && in->start.cell != MM_NONE))
        in->finish = in->goal_count + in->gap_count > 1 ? nearest_finish(in, task)
                     : in->goal_count                   ? in->goals[0]
                                                        : in->gaps[0];
}

static void take_lone_marks(finder *in)
{
    mm_end lone[2];
    size_t count =
        in->start.cell == MM_NONE || in->finish.cell == MM_NONE ? find_lone_marks(in, lone) : 0;
    if (count > 0 && in->finish.cell == MM_NONE)
        in->finish = lone[--count];
    if (count > 0 && in->start.cell == MM_NONE)
        in->start = lone[--count];
}

/* An end that the drawing does not show is in its usual corner, or failing that in the other. */
static bool settle(const finder *in, mm_task *task)
{
    mm_maze *maze = in->maze;
    if (!mm_ends_place(maze, &(mm_ends_request){.closed = true}, 0, false, task))
        return false;
    const mm_end usual[] = {maze->start, maze->finish};
    maze->start = in->start.cell != MM_NONE ? in->start : usual[usual[0].cell == in->finish.cell];
    maze->finish =
        in->finish.cell != MM_NONE ? in->finish : usual[usual[1].cell != maze->start.cell];
    return true;
}

bool mm_tilemap_ends(const mm_tilemap *map, mm_maze *maze, const mm_ends_request *given,
                     const char *name, mm_task *task)
{
    finder in = {map, maze, .start = NO_END, .finish = NO_END};
    mm_count_symbols(&map->squares, in.counts);
    mm_end starts[MOST_GOAL_SQUARES];
    const size_t start_count = find_marks(&in, letter_symbol(&in, START_LETTERS), starts);
    if (start_count > 1 && !given->start.given)
        return mm_fail(task, "it marks %zu starts: choose one with --start ROW,COL", start_count);
    in.start = start_count ? starts[0] : NO_END;
    in.goal_count = find_marks(&in, letter_symbol(&in, FINISH_LETTERS), in.goals);
    find_gaps(&in, task);
    if (start_count + in.goal_count + in.gap_count == 0)
        apply_micromouse_rules(&in);
    const size_t gaps = in.gap_count;
    if (start_count + in.goal_count > 0 || find_lone_marks(&in, starts) < 2)
        take_gaps(&in, task);
    take_lone_marks(&in);
    const bool lacks_start = in.start.cell == MM_NONE && !given->start.given;
    const bool lacks_finish = in.finish.cell == MM_NONE && !given->finish.given;
    if ((lacks_start || lacks_finish) && gaps > 1)
        return mm_fail(task,
                       "its outer wall has %zu gaps, and no letters say which are the ends: give "
                       "--start and --finish",
                       gaps);
    if ((lacks_start && in.finish.cell != MM_NONE) || (lacks_finish && in.start.cell != MM_NONE))
        mm_warn(task, "%s shows no %s, so a corner is taken: --%s moves it", name,
                lacks_start ? "start" : "finish", lacks_start ? "start" : "finish");
    return mm_ok(task) && settle(&in, task);
}
