#include "designer.h"

#include <stdlib.h>

/* The effort is a count, so that a seed's maze does not depend on the machine. */
enum { TRIAL_CELLS = 30000000, FEWEST_TRIALS = 20, MOST_TRIALS = 5000, TRIALS_A_CELL = 14 };

/* Most swaps are not worth a survey; this many are looked at for each trial, at most. */
enum { LOOKS_PER_TRIAL = 40 };

/* The most by which one swap may make the walls rougher. */
enum { ROUGHENING = 2 * MM_CHALLENGE_UNIT };

mm_brief mm_brief_for(mm_level level, uint32_t cells)
{
    const mm_level_info *info = mm_level_at(level);
    const uint32_t route = (uint32_t)((uint64_t)cells * info->route / 1000) + 5;
    return (mm_brief){.route = route,
                      .wasted = (uint32_t)((uint64_t)cells * info->wasted / 1000),
                      .deepest = info->deepest ? info->deepest : UINT32_MAX,
                      .largest = MM_MIN(cells / 14, 2 * (uint32_t)mm_root(cells)) + MM_GLANCE,
                      .forks = MM_MIN(route / 8, (uint32_t)mm_root(cells)),
                      .side_forks = cells * info->side_forks / 1000};
}

mm_brief mm_brief_on_roads(mm_brief brief, mm_level level, uint32_t cells)
{
    const uint32_t step = MM_MIN(level - MM_LEVEL_1, 3);
    brief.route += brief.route * step / 10;
    brief.wasted += (cells + 6 * brief.wasted) * step / 36;
    brief.largest += step ? (uint32_t)mm_root(cells) * 3 / 5 : 0;
    brief.deepest += step && brief.deepest < cells ? brief.deepest * 3 / 5 : 0;
    const uint32_t room = (cells - MM_MIN(brief.route, cells)) / (MM_GLANCE + 1);
    brief.forks = MM_MAX(brief.forks, MM_MIN(room * (4 + step) / 8, 4 + step));
    brief.side_forks = MM_MAX(brief.side_forks, cells * step / 36) * 7 / 10;
    return brief;
}

/* Of the passages on the way up from a cell, a random one; those at a junction are far likelier,
 * since closing one makes only one dead end. */
static mm_cell choose_cut(mm_designer *work, mm_cell cell, uint32_t steps)
{
    enum { AT_JUNCTION = 12 };
    const mm_tree *tree = &work->tree;
    mm_cell chosen = cell;
    for (uint32_t total = 0; steps-- > 0; cell = tree->parents[cell]) {
        const bool at_junction = tree->degrees[cell] > 2 || tree->degrees[tree->parents[cell]] > 2;
        const uint32_t weight = at_junction ? AT_JUNCTION : 1;
        total += weight;
        chosen = mm_random_below(&work->random, total) < weight ? cell : chosen;
    }
    return chosen;
}

/* Of two cells in one branch: the steps up from the first before its way meets the other's. */
static uint32_t steps_to_meet(const mm_designer *work, mm_cell from, mm_cell to)
{
    uint32_t steps = 0;
    while (from != to) {
        const bool is_deeper = work->where[from].depth >= work->where[to].depth;
        mm_cell *deeper = is_deeper ? &from : &to;
        *deeper = work->tree.parents[*deeper];
        steps += is_deeper;
    }
    return steps;
}

/* A swap across a random wall between two branches, which moves the route or a part of a branch.
 * On roads it may be within a branch too, since a stub is an eyesore there. False if that wall
 * will not do. */
static bool propose(mm_designer *work, mm_swap *swap)
{
    const mm_maze *maze = work->maze;
    const mm_cell from = work->queue[mm_random_below(&work->random, maze->cells)];
    const mm_link wall = mm_maze_link(maze, mm_grid_locate(&maze->grid, from),
                                      mm_random_below(&work->random, maze->grid.kind->sides));
    if (wall.cell == MM_NONE || mm_bit(maze->open, wall.edge))
        return false;
    const mm_whereabouts here = work->where[from];
    const mm_whereabouts there = work->where[wall.cell];
    const bool moves_route =
        here.fork > there.fork && (here.depth == 0 || mm_random_below(&work->random, 2));
    const uint32_t steps = here.fork != there.fork      ? here.depth
                           : maze->grid.kind->has_roads ? steps_to_meet(work, from, wall.cell)
                                                        : 0;
    if (!moves_route && steps == 0)
        return false;
    *swap = (mm_swap){from, wall.cell,
                      moves_route
                          ? choose_cut(work, work->tree.route[here.fork], here.fork - there.fork)
                          : choose_cut(work, from, steps)};
    return mm_can_cut(work, swap->cut);
}

/* `where` is still that of the tree before the swap. */
static int64_t branch_flaws_after(mm_designer *work, mm_swap swap)
{
    const uint32_t changed[] = {work->where[swap.from].fork, work->where[swap.to].fork};
    mm_challenge_remeasure(&work->challenge, changed);
    return mm_branch_flaws(work);
}

/* Keeps a swap unless it adds more than `allowed` to the flaws. Returns whether it took a survey.
 */
static bool try_swap(mm_designer *work, mm_swap swap, int64_t *flaws, int64_t allowed)
{
    mm_tree *tree = &work->tree;
    const mm_cell touched[] = {swap.from, swap.to, swap.cut, tree->parents[swap.cut]};
    const bool moves_route = work->where[swap.cut].depth == 0;
    const int64_t smoothness = mm_roughness(work, touched);
    const mm_swap undoing = mm_tree_swap(tree, swap);
    const int64_t roughening = mm_roughness(work, touched) - smoothness;
    if (roughening > (int64_t)mm_random_below(&work->random, ROUGHENING)) {
        mm_tree_swap(tree, undoing);
        return false;
    }
    if (moves_route)
        mm_tree_trace_route(tree);
    const int64_t most = *flaws + allowed - roughening;
    const int64_t on_route = mm_route_flaws(work);
    const int64_t all = on_route <= most ? on_route + branch_flaws_after(work, swap) : INT64_MAX;
    if (all <= most) {
        *flaws = all;
        mm_challenge_keep(&work->challenge);
        mm_designer_keep(work, undoing);
        mm_designer_locate(work);
        return true;
    }
    mm_tree_swap(tree, undoing);
    if (moves_route)
        mm_tree_trace_route(tree);
    return true;
}

/* Annealing: a swap may make things worse, by less and less as the trials run out. */
static void anneal(mm_designer *work)
{
    const uint32_t cells = work->maze->cells;
    const uint32_t most = MM_MIN(TRIALS_A_CELL * cells, (uint32_t)MOST_TRIALS);
    const uint32_t trials = MM_CLAMP(TRIAL_CELLS / cells, (uint32_t)FEWEST_TRIALS, most);
    const uint32_t heat = MM_CHALLENGE_UNIT * (uint32_t)mm_root(cells);
    mm_challenge_measure(&work->challenge);
    mm_challenge_keep(&work->challenge);
    int64_t flaws = mm_route_flaws(work) + mm_branch_flaws(work);
    for (uint32_t look = 0, trial = 0; trial < trials && look < LOOKS_PER_TRIAL * trials; look++) {
        mm_swap swap;
        if (!propose(work, &swap))
            continue;
        const uint64_t left = trials - trial;
        const uint32_t allowed =
            mm_random_below(&work->random, (uint32_t)(heat * left * left / trials / trials) + 1);
        if (try_swap(work, swap, &flaws, allowed) &&
            !mm_progress(work->task, "designing", ++trial, trials))
            return;
    }
}

bool mm_design(mm_maze *maze, mm_brief brief, mm_random random, mm_task *task)
{
    const size_t cells = maze->grid.cells;
    mm_designer work = {.maze = maze,
                        .brief = brief,
                        .random = random,
                        .task = task,
                        .where = mm_alloc(task, cells, sizeof *work.where),
                        .on_edge = mm_bits_new(task, cells),
                        .zones = mm_alloc(task, cells, 1),
                        .queue = mm_alloc(task, maze->cells + 1, sizeof *work.queue)};
    if (mm_ok(task) && mm_list_neighbors(&work) && mm_tree_init(&work.tree, maze, task) &&
        mm_challenge_init(&work.challenge, &work.tree, task)) {
        work.challenge.deepest = brief.deepest;
        mm_find_zones(&work);
        mm_designer_locate(&work);
        if (mm_lengthen_route(&work)) {
            mm_shorten_dead_ends(&work);
            anneal(&work);
        }
    }
    mm_challenge_free(&work.challenge);
    mm_tree_free(&work.tree);
    free(work.where);
    free(work.on_edge);
    free(work.zones);
    free(work.neighbors);
    free(work.queue);
    return mm_ok(task);
}
