/* Three starts, of which one leads to the finish. A tree is cut in three, and the parts then trade
 * branches until they are alike: in size, and in a way that winds from each start to near the
 * finish. So nothing but following them tells the right one. */
#include "flood.h"
#include "mesh.h"
#include "puzzle_kinds.h"

#include <stdlib.h>

enum { PARTS = MM_MOST_STARTS, RIGHT = 0, CELLS_A_FORK = 10 };

/* The effort is a count, so that a seed's maze does not depend on the machine. */
enum { TRIALS_A_CELL = 30, MOST_TRIALS = 4000, LOOKS_PER_TRIAL = 8, MOST_ATTEMPTS = 12 };

/* A maze this small is cheap to try again, and is spoilt by one short way. */
enum { FEW_CELLS = 200 };

typedef struct {
    uint32_t size, forks;
    mm_cell nearest; /* to the finish */
} part;

typedef struct {
    mm_maze *maze;
    mm_tree tree;
    mm_cell roots[PARTS];
    uint32_t way; /* that each should have, in steps */
    mm_random random;

    /* By cell: how far the finish is, and how far aside of the straight line to it the cell lies.
     */
    int32_t *away, *aside;
    int64_t breadth;

    /* As last surveyed. */
    part parts[PARTS];
    uint32_t *depths;
    mm_cell *queue;
} divider;

/* The border cell on that side of the start, seen from the finish, that is best spaced from it. */
static mm_cell start_beside(const mm_maze *maze, int64_t side)
{
    const mm_position start = mm_grid_center(&maze->grid, maze->start.cell);
    const mm_position finish = mm_grid_center(&maze->grid, maze->finish.cell);
    const mm_position size = mm_step(maze->bounds.low, maze->bounds.high);
    const int64_t wanted = (int64_t)mm_root((uint64_t)(size.x * size.y)) * 2 / 5;
    mm_cell best = MM_NONE;
    int64_t least = INT64_MAX;
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        if (!mm_maze_on_border(maze, cell) || mm_maze_is_end(maze, cell))
            continue;
        const mm_position at = mm_grid_center(&maze->grid, cell);
        const bool is_on_side = side * mm_cross(mm_step(finish, start), mm_step(finish, at)) > 0;
        const int64_t cost = 4 * llabs(mm_whole_distance(at, start) - wanted) -
                             mm_whole_distance(at, finish) + (is_on_side ? 0 : 3 * wanted);
        best = cost < least ? cell : best;
        least = MM_MIN(least, cost);
    }
    return best;
}

static bool refuse_size(const mm_recipe *recipe, mm_task *task)
{
    return mm_refuse_option(task, "size",
                            "the maze has too little room for three starts: give a larger --size%s",
                            mm_outline_is_whole(&recipe->outline) ? "" : ", or a broader outline");
}

/* On whole rows they are abreast at the top, unless the ends were given. */
static bool add_starts(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const mm_ends_request upright = {
        {true, MM_TOP, {0, 0}}, {true, MM_BOTTOM, {0, 0}}, .closed = recipe->ends.closed};
    const bool is_upright = !recipe->ends.start.given && !recipe->ends.finish.given &&
                            !mm_mesh_of(&maze->grid) && !mm_has_rings(maze->grid.kind);
    if (is_upright && maze->grid.rows == 1)
        return refuse_size(recipe, task);
    if (is_upright && !mm_ends_place(maze, &upright, 0, false, task))
        return false;
    if (!maze->grid.kind->has_roads && !mm_maze_on_border(maze, maze->start.cell))
        return mm_refuse_option(
            task, "start",
            "the three starts of --puzzle choose are on the outer wall: move --start there");
    for (unsigned i = 0; i < PARTS - 1; i++) {
        const mm_cell cell =
            maze->grid.kind->has_roads ? maze->finish.cell - 1 - i : start_beside(maze, i ? -1 : 1);
        if (cell == MM_NONE)
            return refuse_size(recipe, task);
        mm_end_put(maze, &maze->wrong_starts[i], cell, MM_AT_SPOT, recipe->ends.closed);
        maze->wrong_start_count++;
    }
    return true;
}

/* Stubby dead ends, forks side by side, and either of those at an overpass. */
static int64_t roughness_at(const divider *work, mm_cell cell, mm_cell parent)
{
    const uint8_t *degrees = work->tree.degrees;
    const int64_t blot = work->maze->grid.kind->has_roads ? 12 : 4;
    const mm_mesh *mesh = mm_mesh_of(&work->maze->grid);
    const bool is_uneven = degrees[cell] != 2 || degrees[parent] > 2;
    if (is_uneven && mesh && (mm_is_span(mesh, cell) || mm_is_span(mesh, parent)))
        return degrees[cell] == 1 ? 40 : 10;
    if (degrees[cell] == 1)
        return degrees[parent] > 2 ? 8 : 1;
    return (degrees[cell] > 3 ? 10 : 0) + (degrees[cell] > 2 && degrees[parent] > 2 ? blot : 0);
}

/* Returns its roughness. */
static int64_t survey_part(divider *work, size_t index)
{
    const mm_tree *tree = &work->tree;
    part *made = &work->parts[index];
    int64_t roughness = 0;
    *made = (part){1, 0, work->roots[index]};
    work->queue[0] = made->nearest;
    work->depths[made->nearest] = 0;
    for (uint32_t i = 0; i < made->size; i++) {
        const mm_cell cell = work->queue[i];
        const mm_cell *links = mm_tree_links(tree, cell);
        made->forks += tree->degrees[cell] > 2;
        made->nearest = work->away[cell] < work->away[made->nearest] ? cell : made->nearest;
        for (const mm_cell *next = links; next < links + tree->degrees[cell]; next++)
            if (*next != tree->parents[cell]) {
                work->depths[*next] = work->depths[cell] + 1;
                work->queue[made->size++] = *next;
                roughness += roughness_at(work, *next, cell);
            }
    }
    return roughness;
}

/* How much of the maze's breadth its way does not cross. */
static int64_t narrowness(const divider *work, mm_cell last)
{
    int64_t low = INT32_MAX;
    int64_t high = INT32_MIN;
    for (mm_cell cell = last; cell != MM_NONE; cell = work->tree.parents[cell]) {
        low = MM_MIN(low, work->aside[cell]);
        high = MM_MAX(high, work->aside[cell]);
    }
    return MM_MAX(work->breadth * 3 / 5 - (high - low), 0);
}

/* Whether that part's way runs over it or under it. */
static bool passes(const divider *work, size_t index, mm_overpass overpass)
{
    bool does = false;
    for (mm_cell cell = work->parts[index].nearest; cell != MM_NONE;
         cell = work->tree.parents[cell])
        does |= cell == overpass.upper || cell == overpass.lower;
    return does;
}

static int ways_at(const divider *work, mm_overpass overpass)
{
    return passes(work, RIGHT, overpass) + passes(work, RIGHT + 1, overpass) +
           passes(work, RIGHT + 2, overpass);
}

/* Though there are overpasses. The eye would follow such a way at once. */
static bool is_right_way_uncrossed(const divider *work)
{
    const mm_mesh *mesh = mm_mesh_of(&work->maze->grid);
    bool is = mm_has_overpasses(&work->maze->grid);
    for (size_t i = 0; is && i < mesh->overpass_count; i++)
        is = !passes(work, RIGHT, mesh->overpasses[i]) || ways_at(work, mesh->overpasses[i]) < 2;
    return is;
}

/* The overpasses at which no two ways cross each other; and two more if the right way is uncrossed.
 */
static int64_t count_idle_overpasses(const divider *work)
{
    const mm_mesh *mesh = mm_mesh_of(&work->maze->grid);
    int64_t count = is_right_way_uncrossed(work) ? 2 : 0;
    for (size_t i = 0; mesh && i < mesh->overpass_count; i++)
        count += ways_at(work, mesh->overpasses[i]) < 2;
    return count;
}

/* In quarters of a cell. A wrong way need come no nearer than the next cell but one. */
static int64_t measure_flaws(divider *work)
{
    const int64_t side = (int64_t)mm_root(work->maze->cells);
    int64_t flaws = 0;
    for (size_t index = 0; index < PARTS; index++) {
        flaws += survey_part(work, index);
        const part own = work->parts[index];
        const int64_t away = work->away[own.nearest];
        const bool is_amiss = (away == 0) != (index == RIGHT);
        flaws += 3 * llabs((int64_t)own.size - work->maze->cells / PARTS) +
                 6 * llabs((int64_t)work->depths[own.nearest] - work->way) +
                 (5 * side * MM_MAX(away - (index == RIGHT ? 0 : 1500), 0) +
                  side * narrowness(work, own.nearest)) /
                     MM_UNIT +
                 10 * (int64_t)(MM_MAX(own.size / CELLS_A_FORK, own.forks) - own.forks) +
                 (is_amiss ? 12 * side : 0);
    }
    return flaws + 8 * side * count_idle_overpasses(work);
}

/* The steps up from `from` before its way meets that from `to`, or its start. */
static uint32_t steps_apart(const divider *work, mm_cell from, mm_cell to)
{
    const mm_cell *parents = work->tree.parents;
    uint32_t steps = 0;
    while (work->depths[to] > work->depths[from])
        to = parents[to];
    for (; from != to && work->depths[from] > 0; from = parents[from], steps++)
        if (work->depths[to] == work->depths[from])
            to = parents[to];
    return steps;
}

/* A swap across a random wall; false if that will not do. It is cut at a junction if it can be. */
static bool propose(divider *work, mm_swap *swap)
{
    const mm_maze *maze = work->maze;
    const mm_tree *tree = &work->tree;
    const mm_cell from = mm_random_below(&work->random, maze->grid.cells);
    mm_exit around[MM_MAX_SIDES];
    const unsigned count = mm_maze_has(maze, from) ? mm_maze_neighbors(maze, from, around) : 0;
    const mm_cell to = count ? around[mm_random_below(&work->random, count)].cell : MM_NONE;
    if (to == MM_NONE || tree->parents[from] == to || tree->parents[to] == from)
        return false;
    *swap = (mm_swap){from, to, MM_NONE};
    uint32_t total = 0;
    for (mm_cell cell = from, steps = steps_apart(work, from, to); steps-- > 0;
         cell = tree->parents[cell]) {
        const uint32_t weight =
            tree->degrees[cell] > 2 || tree->degrees[tree->parents[cell]] > 2 ? 6 : 1;
        total += weight;
        swap->cut = mm_random_below(&work->random, total) < weight ? cell : swap->cut;
    }
    return swap->cut != MM_NONE;
}

/* Annealing, as the designer's. A swap that is undone leaves its depths in the spare array. */
static void anneal(divider *work, uint32_t *spare_depths, mm_task *task)
{
    const uint32_t trials = MM_MIN(TRIALS_A_CELL * work->maze->cells, (uint32_t)MOST_TRIALS);
    const uint64_t heat = 6 * mm_root(work->maze->cells);
    int64_t flaws = measure_flaws(work);
    for (uint32_t look = 0, trial = 0; look < LOOKS_PER_TRIAL * trials && trial < trials &&
                                       mm_progress(task, "designing", trial, trials);
         look++) {
        mm_swap swap;
        if (!propose(work, &swap))
            continue;
        const uint64_t left = trials - trial++;
        const mm_swap undoing = mm_tree_swap(&work->tree, swap);
        divider tried = *work;
        tried.depths = spare_depths;
        const int64_t now = measure_flaws(&tried);
        if (now <= flaws + mm_random_below(&work->random,
                                           (uint32_t)(heat * left * left / trials / trials) + 1)) {
            flaws = now;
            spare_depths = work->depths;
            work->depths = tried.depths;
            memcpy(work->parts, tried.parts, sizeof work->parts);
        } else {
            mm_tree_swap(&work->tree, undoing);
        }
    }
}

/* Halfway between each wrong start and the start that it is joined to. */
static void cut_in_three(divider *work)
{
    const mm_cell *parents = work->tree.parents;
    for (size_t index = RIGHT + 1; index < PARTS; index++) {
        uint32_t steps = 0;
        for (mm_cell cell = work->roots[index]; parents[cell] != MM_NONE; cell = parents[cell])
            steps++;
        mm_cell cut = work->roots[index];
        for (steps /= 2; steps > 0; steps--)
            cut = parents[cut];
        mm_tree_swap(&work->tree, (mm_swap){work->roots[index], MM_NONE, cut});
    }
}

/* Each way must have so many quarters of its length. */
static bool is_fair(const divider *work, uint32_t quarters)
{
    bool is = work->parts[RIGHT].nearest == work->maze->finish.cell;
    for (const part *each = work->parts; each < work->parts + PARTS; each++)
        is &= 6 * each->size >= work->maze->cells &&
              4 * work->depths[each->nearest] >= quarters * work->way;
    return is;
}

static void keep_passages(const divider *work)
{
    mm_maze_reset(work->maze);
    for (mm_cell cell = 0; cell < work->maze->grid.cells; cell++)
        if (work->tree.parents[cell] != MM_NONE)
            mm_bit_set(work->maze->open,
                       mm_maze_edge_between(work->maze, cell, work->tree.parents[cell]));
}

static void measure_places(divider *work)
{
    const mm_maze *maze = work->maze;
    const mm_position finish = mm_grid_center(&maze->grid, maze->finish.cell);
    const mm_position start = mm_grid_center(&maze->grid, maze->start.cell);
    int64_t low = 0;
    int64_t high = 0;
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        const mm_position at = mm_grid_center(&maze->grid, cell);
        work->away[cell] = (int32_t)mm_whole_distance(at, finish);
        work->aside[cell] = (int32_t)(mm_cross(mm_step(finish, start), mm_step(finish, at)) /
                                      MM_MAX(mm_whole_distance(finish, start), 1));
        low = mm_maze_has(maze, cell) ? MM_MIN(low, work->aside[cell]) : low;
        high = mm_maze_has(maze, cell) ? MM_MAX(high, work->aside[cell]) : high;
    }
    work->breadth = high - low;
}

/* Any of the three may be the right one. */
static void choose_start(divider *work)
{
    mm_maze *maze = work->maze;
    const uint32_t chosen = mm_random_below(&work->random, PARTS);
    if (chosen > 0) {
        const mm_end first = maze->start;
        maze->start = maze->wrong_starts[chosen - 1];
        maze->wrong_starts[chosen - 1] = first;
    }
    for (size_t index = 0; index < PARTS; index++)
        work->roots[index] = index == RIGHT ? maze->start.cell : maze->wrong_starts[index - 1].cell;
}

/* The three ways together are as hard as the level's route and what it wastes, as far as there is
 * room for that. */
static uint32_t way_for(mm_level level, uint32_t cells)
{
    const mm_brief brief = mm_brief_for(level, cells);
    return MM_CLAMP(brief.route + 4 * brief.wasted, cells * 3 / 5, cells * 3 / 4) / PARTS;
}

static bool divide(divider *work, const mm_recipe *recipe, uint32_t *depths, mm_task *task)
{
    measure_places(work);
    for (uint32_t number = 0; number < MOST_ATTEMPTS && mm_ok(task); number++) {
        if (number % 4 == 0)
            choose_start(work);
        mm_tree_free(&work->tree);
        work->tree = (mm_tree){.maze = NULL};
        if (!mm_carve_tree(work->maze, recipe, number, task) ||
            !mm_tree_init(&work->tree, work->maze, task))
            return false;
        work->depths = depths;
        cut_in_three(work);
        anneal(work, depths + work->maze->grid.cells, task);
        if (is_fair(work, work->maze->cells > FEW_CELLS ? 1 : 3 - number / 4) &&
            (number >= MOST_ATTEMPTS * 2 / 3 || !is_right_way_uncrossed(work)))
            return keep_passages(work), mm_ok(task);
    }
    return refuse_size(recipe, task);
}

static bool carve(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const size_t cells = maze->grid.cells;
    uint32_t *depths = mm_alloc(task, 2 * cells, sizeof *depths);
    divider work = {maze,
                    .way = way_for(mm_lesson_level(recipe->level), maze->cells),
                    .random = mm_random_stream(recipe->seed, MM_STREAM_RULE, 0),
                    .away = mm_alloc(task, cells, sizeof *work.away),
                    .aside = mm_alloc(task, cells, sizeof *work.aside),
                    .queue = mm_alloc(task, cells, sizeof *work.queue)};
    if (depths && work.away && work.aside && work.queue)
        divide(&work, recipe, depths, task);
    mm_tree_free(&work.tree);
    free(depths);
    free(work.away);
    free(work.aside);
    free(work.queue);
    return mm_ok(task);
}

/* A solver follows each wrong way to where it comes nearest the finish. */
static uint32_t steps_from_wrong_starts(const mm_maze *maze, const mm_route *solution,
                                        mm_task *task)
{
    (void)solution;
    const mm_position finish = mm_grid_center(&maze->grid, maze->finish.cell);
    uint32_t total = 0;
    mm_flood flood;
    if (!mm_flood_init(&flood, maze, task))
        return 0;
    for (unsigned i = 0; i < maze->wrong_start_count; i++) {
        int64_t least = INT64_MAX;
        uint32_t steps = 0;
        mm_flood_reset(&flood);
        mm_flood_from(&flood, maze->wrong_starts[i].cell);
        for (mm_cell cell; (cell = mm_flood_next(&flood)) != MM_NONE;) {
            const int64_t away = mm_whole_distance(mm_grid_center(&maze->grid, cell), finish);
            steps = away < least ? flood.distance : steps;
            least = MM_MIN(least, away);
        }
        total += steps;
    }
    mm_flood_free(&flood);
    return total;
}

const mm_puzzle_kind mm_choose_kind = {carve,
                                       mm_solve,
                                       "how-to-choose",
                                       .add_ends = add_starts,
                                       .extra_steps = steps_from_wrong_starts,
                                       .may_lack_room = true};
