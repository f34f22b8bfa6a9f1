/* Keys and doors in a tree. They are placed from the finish back, and each key lies behind the door
 * that is placed next. So there is one order in which to fetch them, and one shortest walk. */
#include "items.h"

#include <stdlib.h>

/* In hundredths of the route: how much longer the keys make the walk. */
enum { DETOURS = 60 };

typedef struct {
    mm_item_work *items;
    mm_tree tree;
    mm_cell *way; /* from the start to the cell that the next door is to bar */
    uint32_t length;
    mm_whereabouts *where; /* from that way; with a fork of MM_NONE behind a door */
    mm_cell *queue;
} locksmith;

/* Returns how many cells it reached, which are in the queue, with those of the way first. */
static uint32_t survey(locksmith *work, mm_cell goal, bool passes_items)
{
    const mm_tree *tree = &work->tree;
    work->length = 0;
    for (mm_cell cell = goal; cell != MM_NONE; cell = tree->parents[cell])
        work->length++;
    memset(work->where, 0xff, tree->maze->grid.cells * sizeof *work->where);
    for (mm_cell cell = goal, place = work->length; place-- > 0; cell = tree->parents[cell]) {
        work->way[place] = work->queue[place] = cell;
        work->where[cell] = (mm_whereabouts){place, 0};
    }
    uint32_t count = work->length;
    for (uint32_t i = 0; i < count; i++) {
        const mm_cell cell = work->queue[i];
        const mm_cell *links = mm_tree_links(tree, cell);
        for (const mm_cell *next = links; next < links + tree->degrees[cell]; next++)
            if (work->where[*next].fork == MM_NONE &&
                (passes_items || !mm_has_item(&tree->maze->exercise, *next))) {
                work->where[*next] =
                    (mm_whereabouts){work->where[cell].fork, work->where[cell].depth + 1};
                work->queue[count++] = *next;
            }
    }
    return count;
}

static bool can_hold_door(const locksmith *work, mm_cell cell)
{
    return work->tree.degrees[cell] == 2 && mm_can_hold_item(work->tree.maze, cell);
}

/* On roads the hero is drawn large, and a key so near would lie at its feet. */
static bool is_at_hand(const mm_maze *maze, mm_cell cell)
{
    const int64_t near = 100 * (int64_t)MM_MIN(maze->cells, 30); /* less in the smallest */
    return maze->grid.kind->has_roads &&
           mm_whole_distance(mm_grid_center(&maze->grid, maze->start.cell),
                             mm_grid_center(&maze->grid, cell)) < near;
}

static bool can_hold_key(const locksmith *work, mm_cell cell)
{
    const mm_maze *maze = work->tree.maze;
    return work->tree.degrees[cell] == 1 && mm_can_hold_item(maze, cell) && !is_at_hand(maze, cell);
}

/* Its place on the way, which leaves room before it for so many more; or 0. On roads, one beside a
 * fork would seem to bar both branches. */
static uint32_t place_for_door(const locksmith *work, uint32_t more)
{
    const int64_t wanted = (int64_t)work->length * (2 * more + 3) / (2 * more + 4);
    const uint8_t *degrees = work->tree.degrees;
    uint32_t best = 0;
    int64_t least = INT64_MAX;
    for (uint32_t place = 1; place + 1 < work->length; place++) {
        const bool is_by_fork = work->tree.maze->grid.kind->has_roads &&
                                degrees[work->way[place - 1]] + degrees[work->way[place + 1]] > 4;
        const int64_t cost = llabs(place - wanted) + (is_by_fork ? work->length / 4 + 1 : 0);
        if (cost < least && can_hold_door(work, work->way[place])) {
            best = place;
            least = cost;
        }
    }
    return best;
}

/* A dead end before the door, about as deep as `depth`, which leaves room for so many more. */
static mm_cell cell_for_key(const locksmith *work, uint32_t count, uint32_t door, int64_t depth,
                            uint32_t more)
{
    const int64_t wanted = (int64_t)door * (2 * more + 1) / (2 * more + 2);
    mm_cell best = MM_NONE;
    int64_t least = INT64_MAX;
    for (const mm_cell *cell = work->queue + work->length; cell < work->queue + count; cell++) {
        const mm_whereabouts at = work->where[*cell];
        if (at.fork >= door || !can_hold_key(work, *cell))
            continue;
        const int64_t cost = 3 * llabs(at.depth - depth) + llabs(at.fork - wanted) +
                             (at.depth == 1 ? 6 : 0) +
                             mm_random_below(&work->items->random, door / 4 + 1);
        best = cost < least ? *cell : best;
        least = MM_MIN(least, cost);
    }
    return best;
}

/* Returns the key's cell, or MM_NONE if there is no room. */
static mm_cell add_pair(locksmith *work, mm_cell goal, uint32_t variety, int64_t depth,
                        uint32_t more)
{
    mm_maze *maze = work->items->maze;
    const uint32_t count = survey(work, goal, false);
    const uint32_t door = place_for_door(work, more);
    if (door == 0)
        return MM_NONE;
    mm_add_item(maze, work->way[door], MM_DOOR, variety);
    const mm_cell key = cell_for_key(work, count, door, depth, more);
    if (key == MM_NONE)
        maze->exercise.item_count--;
    else
        mm_add_item(maze, key, MM_KEY, variety);
    return key;
}

/* A door with much behind it, but nothing that is needed; and its key, in another branch. */
static void add_needless_pair(locksmith *work, uint32_t variety)
{
    mm_maze *maze = work->items->maze;
    const uint32_t count = survey(work, maze->finish.cell, true);
    uint32_t *behind = mm_alloc(work->items->task, maze->grid.cells, sizeof *behind);
    mm_cell door = MM_NONE;
    for (uint32_t i = count; behind && i-- > work->length;) {
        const mm_cell cell = work->queue[i];
        behind[cell] += mm_has_item(&maze->exercise, cell) ? maze->cells : 1;
        behind[work->tree.parents[cell]] += MM_MIN(behind[cell], maze->cells);
        if (behind[cell] < maze->cells && can_hold_door(work, cell) &&
            (door == MM_NONE || behind[cell] > behind[door]))
            door = cell;
    }
    free(behind);
    if (door == MM_NONE)
        return;
    mm_add_item(maze, door, MM_DOOR, variety);
    const mm_cell key = cell_for_key(work, survey(work, maze->finish.cell, false), work->length,
                                     work->length / 8, 0);
    if (key == MM_NONE)
        maze->exercise.item_count--;
    else
        mm_add_item(maze, key, MM_KEY, variety);
}

/* Neither their order in a file nor their shapes may tell the order of fetching. */
static void shuffle_pairs(mm_item_work *items)
{
    mm_exercise *exercise = &items->maze->exercise;
    const uint32_t pairs = (uint32_t)exercise->item_count / 2;
    uint32_t order[MM_MOST_KEYS] = {0, 1, 2, 3, 4};
    mm_item placed[2 * MM_MOST_KEYS];
    memcpy(placed, exercise->items, exercise->item_count * sizeof *placed);
    mm_shuffle(order, pairs, &items->random);
    for (uint32_t i = 0; i < 2 * pairs; i++) {
        exercise->items[i] = placed[2 * order[i / 2] + 1 - i % 2];
        exercise->items[i].variety = i / 2;
    }
}

static bool add_pairs(locksmith *work)
{
    static const uint32_t by_level[] = {1, 1, 2, 2, 3, 3, 3, 4, 4, 4};
    enum { CELLS_A_PAIR = 20, FIRST_WITH_NEEDLESS = 6 };
    const mm_item_work *items = work->items;
    const uint32_t wanted = MM_CLAMP(items->maze->cells / CELLS_A_PAIR, 1, by_level[items->step]);
    const int64_t depth = MM_MAX(items->brief.route * DETOURS / 200 / wanted, 2);
    uint32_t pairs = 0;
    for (mm_cell goal = items->maze->finish.cell; pairs < wanted && goal != MM_NONE;
         pairs += goal != MM_NONE)
        goal = add_pair(work, goal, pairs, depth, wanted - pairs - 1);
    if (pairs == 0 || pairs + 1 < wanted)
        return false;
    if (items->step >= FIRST_WITH_NEEDLESS)
        add_needless_pair(work, pairs);
    shuffle_pairs(work->items);
    return true;
}

static bool furnish(mm_item_work *items)
{
    const mm_maze *maze = items->maze;
    locksmith work = {items, .way = mm_alloc(items->task, maze->cells, sizeof *work.way),
                      .where = mm_alloc(items->task, maze->grid.cells, sizeof *work.where),
                      .queue = mm_alloc(items->task, maze->cells, sizeof *work.queue)};
    const bool is_done = mm_tree_init(&work.tree, maze, items->task) && add_pairs(&work);
    mm_tree_free(&work.tree);
    free(work.way);
    free(work.where);
    free(work.queue);
    return is_done;
}

static bool carve(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    return mm_carve_with_items(maze, recipe, DETOURS, furnish, task);
}

/* A state is a cell and the keys that are held there, one bit each. */
enum { KEY_SETS = 1 << MM_MOST_KEYS };

/* MM_NONE if a door is shut. */
static uint32_t state_on_entering(const mm_exercise *exercise, mm_cell cell, uint32_t held)
{
    for (const mm_item *item = exercise->items; item < exercise->items + exercise->item_count;
         item++) {
        if (item->cell == cell && item->role == MM_DOOR && !(held >> item->variety & 1))
            return MM_NONE;
        held |= (uint32_t)(item->cell == cell && item->role == MM_KEY) << item->variety;
    }
    return cell * KEY_SETS + held;
}

/* Breadth first. `before` has for each state one more than that it was reached from, or for the
 * first its own. Returns the state at the finish, or MM_NONE. */
static uint32_t search(const mm_maze *maze, uint32_t *before, uint32_t *queue, mm_task *task)
{
    queue[0] = state_on_entering(&maze->exercise, maze->start.cell, 0);
    if (queue[0] == MM_NONE)
        return MM_NONE;
    before[queue[0]] = queue[0] + 1;
    for (uint32_t i = 0, count = 1; i < count && mm_tick(task, "solving", i, count); i++) {
        const mm_cell cell = queue[i] / KEY_SETS;
        if (cell == maze->finish.cell)
            return queue[i];
        mm_exit exits[MM_MAX_SIDES];
        for (unsigned way = mm_maze_exits(maze, cell, exits); way-- > 0;) {
            const uint32_t next =
                state_on_entering(&maze->exercise, exits[way].cell, queue[i] % KEY_SETS);
            if (next != MM_NONE && !before[next]) {
                before[next] = queue[i] + 1;
                queue[count++] = next;
            }
        }
    }
    return MM_NONE;
}

static void trace_back(const mm_maze *maze, const uint32_t *before, uint32_t last, mm_route *route,
                       mm_task *task)
{
    uint32_t length = 1;
    for (uint32_t state = last; before[state] - 1 != state; state = before[state] - 1)
        length++;
    route->cells = mm_alloc(task, length, sizeof *route->cells);
    route->length = route->cells ? length : 0;
    for (uint32_t state = last, place = route->length; place-- > 0; state = before[state] - 1) {
        route->cells[place] = state / KEY_SETS;
        mm_route_add_passage(maze, route, state / KEY_SETS, (before[state] - 1) / KEY_SETS);
    }
}

static bool solve(const mm_maze *maze, mm_route *route, mm_task *task)
{
    *route = (mm_route){.edges = mm_bits_new(task, mm_grid_edges(&maze->grid))};
    uint32_t *before = mm_alloc(task, (size_t)maze->grid.cells * KEY_SETS, sizeof *before);
    uint32_t *queue = mm_alloc(task, (size_t)maze->cells * KEY_SETS, sizeof *queue);
    const uint32_t last =
        route->edges && before && queue ? search(maze, before, queue, task) : MM_NONE;
    if (last != MM_NONE)
        trace_back(maze, before, last, route, task);
    free(before);
    free(queue);
    return mm_ok(task);
}

static uint32_t steps_for_keys(const mm_maze *maze, const mm_route *solution, mm_task *task)
{
    mm_route direct;
    mm_solve(maze, &direct, task);
    mm_route_free(&direct);
    return solution->length - direct.length;
}

const mm_puzzle_kind mm_keys_kind = {carve,
                                     solve,
                                     "how-to-keys",
                                     .extra_steps = steps_for_keys,
                                     .may_lack_room = true,
                                     .has_items = true};
