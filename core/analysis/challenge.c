#include "challenge.h"

#include <stdlib.h>

enum {
    LOOK_AHEAD = 5, /* steps */
    /* In positions: a way that seems this much nearer the goal than another is surely taken first.
     */
    SURE_STEP = 900,
    SURE_LOOK = 1800,
    SURE_TURN = 60 /* degrees: likewise for a way that is straighter */
};

/* A branch's cells are listed breadth first. */
struct mm_branch_cell {
    mm_cell cell;
    uint32_t parent; /* its place in the list */
    uint32_t depth, size;
    int32_t farthest[2]; /* from each goal, on the way here from the fork */
};

bool mm_challenge_init(mm_challenge *challenge, const mm_tree *tree, mm_task *task)
{
    const mm_maze *maze = tree->maze;
    *challenge = (mm_challenge){.tree = tree,
                                .deepest = UINT32_MAX,
                                .away = mm_alloc(task, maze->grid.cells, sizeof *challenge->away),
                                .ahead = mm_alloc(task, maze->cells, sizeof *challenge->ahead),
                                .scratch = mm_alloc(task, maze->cells, sizeof(mm_branch_cell)),
                                .branches = mm_alloc(task, maze->cells, sizeof(mm_branch))};
    const mm_position goals[] = {mm_grid_center(&maze->grid, maze->finish.cell),
                                 mm_grid_center(&maze->grid, maze->start.cell)};
    for (mm_cell cell = 0; challenge->away && cell < maze->grid.cells &&
                           mm_tick(task, "grading", cell, maze->grid.cells);
         cell++)
        for (size_t end = 0; end < 2; end++)
            challenge->away[cell][end] =
                (int32_t)mm_whole_distance(mm_grid_center(&maze->grid, cell), goals[end]);
    return mm_ok(task);
}

void mm_challenge_free(mm_challenge *challenge)
{
    free(challenge->away);
    free(challenge->ahead);
    free(challenge->scratch);
    free(challenge->branches);
}

static uint32_t list_branch(const mm_challenge *challenge, mm_cell first)
{
    const mm_tree *tree = challenge->tree;
    mm_branch_cell *list = challenge->scratch;
    uint32_t count = 1;
    list[0] =
        (mm_branch_cell){first, 0, 1, 1, {challenge->away[first][0], challenge->away[first][1]}};
    for (uint32_t i = 0; i < count; i++) {
        const mm_branch_cell at = list[i];
        const mm_cell *links = mm_tree_links(tree, at.cell);
        const mm_cell parent = tree->parents[at.cell];
        for (unsigned way = tree->degrees[at.cell]; way-- > 0;) {
            const int32_t *away = challenge->away[links[way]];
            list[count] = (mm_branch_cell){
                links[way],
                i,
                at.depth + 1,
                1,
                {MM_MAX(at.farthest[0], away[0]), MM_MAX(at.farthest[1], away[1])}};
            count += links[way] != parent;
        }
    }
    return count;
}

/* How a branch looks to those who head for one goal. */
typedef struct {
    int32_t nearest;  /* of the walked cells that are in sight of the fork */
    uint32_t reached; /* before the route's farthest cell would be */
} lure;

static mm_branch survey_branch(const mm_challenge *challenge, uint32_t fork, mm_cell first,
                               lure lures[2])
{
    mm_branch branch = {.fork = fork, .first = first, .cells = list_branch(challenge, first)};
    lures[0] = lures[1] = (lure){INT32_MAX, 0};
    for (uint32_t i = branch.cells; i-- > 0;) {
        const mm_branch_cell at = challenge->scratch[i];
        const bool is_walked = at.size > MM_GLANCE;
        challenge->scratch[at.parent].size += at.size;
        branch.walked += is_walked;
        branch.tips += at.size == 1;
        branch.too_deep += MM_MAX(at.depth, challenge->deepest) - challenge->deepest;
        for (size_t end = 0; end < 2; end++)
            lures[end].reached += is_walked & (at.farthest[end] < challenge->ahead[fork][end]);
        for (size_t end = 0; end < 2 && at.depth <= LOOK_AHEAD && is_walked; end++)
            lures[end].nearest = MM_MIN(lures[end].nearest, challenge->away[at.cell][end]);
    }
    return branch;
}

/* In the challenge's unit: the chance of a way that seems `nearer` the goal than the right one. */
static int64_t chance(int64_t nearer, int64_t sure)
{
    return MM_CLAMP(nearer + sure, 0, 2 * sure) * MM_CHALLENGE_UNIT / (2 * sure);
}

static void add_lures(mm_challenge *challenge, mm_branch branch, size_t end, lure seen)
{
    const mm_cell *right = challenge->tree->route + branch.fork;
    const ptrdiff_t onward = end ? -1 : 1;
    const uint32_t left = end ? branch.fork : challenge->tree->length - 1 - branch.fork;
    if (left == 0)
        return;
    int32_t nearest = INT32_MAX;
    for (ptrdiff_t step = MM_MIN(left, (uint32_t)LOOK_AHEAD); step > 0; step--)
        nearest = MM_MIN(nearest, challenge->away[right[step * onward]][end]);
    challenge->wasted[MM_BY_NEXT_STEP + end] +=
        branch.walked *
        chance(challenge->away[right[onward]][end] - challenge->away[branch.first][end], SURE_STEP);
    challenge->wasted[MM_BY_LOOKING_AHEAD + end] +=
        branch.walked * chance((int64_t)nearest - seen.nearest, SURE_LOOK);
    challenge->wasted[MM_BY_NEAREST_CELL + end] += (int64_t)seen.reached * MM_CHALLENGE_UNIT;
}

/* One who comes in at an end is taken to face the route's first step. */
static void add_turns(mm_challenge *challenge, mm_branch branch)
{
    const mm_tree *tree = challenge->tree;
    const mm_grid *grid = &tree->maze->grid;
    const mm_cell *fork = tree->route + branch.fork;
    const mm_position at = mm_grid_center(grid, *fork);
    const mm_position wrong = mm_step(at, mm_grid_center(grid, branch.first));
    const bool goes_on[] = {branch.fork + 1 < tree->length, branch.fork > 0};
    const mm_position next[] = {goes_on[0] ? mm_grid_center(grid, fork[1]) : at,
                                goes_on[1] ? mm_grid_center(grid, fork[-1]) : at};
    for (size_t end = 0; end < 2; end++) {
        if (!goes_on[end])
            continue;
        const mm_position right = mm_step(at, next[end]);
        const mm_position in = goes_on[!end] ? mm_step(next[!end], at) : right;
        const int turns[] = {mm_degrees_between(in, right), mm_degrees_between(in, wrong)};
        challenge->wasted[MM_BY_STRAIGHT_ON + end] +=
            branch.walked * chance(abs(turns[0]) - abs(turns[1]), SURE_TURN);
        if (end == 0)
            challenge->wasted[turns[1] < turns[0] ? MM_BY_LEFT_HAND : MM_BY_RIGHT_HAND] +=
                (int64_t)branch.walked * MM_CHALLENGE_UNIT;
    }
}

static void add_branch(mm_challenge *challenge, uint32_t fork, mm_cell first)
{
    lure lures[2];
    const mm_branch branch = survey_branch(challenge, fork, first, lures);
    challenge->branches[challenge->branch_count++] = branch;
    if (branch.walked == 0)
        return;
    for (size_t end = 0; end < 2; end++)
        add_lures(challenge, branch, end, lures[end]);
    add_turns(challenge, branch);
}

static void look_along_route(const mm_challenge *challenge)
{
    const mm_tree *tree = challenge->tree;
    int32_t most[] = {0, 0};
    for (uint32_t place = 0; place < tree->length; place++) {
        const uint32_t from_last = tree->length - 1 - place;
        challenge->ahead[from_last][0] = most[0];
        challenge->ahead[place][1] = most[1];
        most[0] = MM_MAX(most[0], challenge->away[tree->route[from_last]][0]);
        most[1] = MM_MAX(most[1], challenge->away[tree->route[place]][1]);
    }
}

void mm_challenge_measure(mm_challenge *challenge)
{
    const mm_tree *tree = challenge->tree;
    challenge->branch_count = 0;
    memset(challenge->wasted, 0, sizeof challenge->wasted);
    look_along_route(challenge);
    for (uint32_t place = 0; place < tree->length; place++) {
        const mm_cell cell = tree->route[place];
        const mm_cell next = place + 1 < tree->length ? tree->route[place + 1] : MM_NONE;
        const mm_cell *links = mm_tree_links(tree, cell);
        if (tree->degrees[cell] == 2 && place > 0 && next != MM_NONE)
            continue;
        for (unsigned way = 0; way < tree->degrees[cell]; way++)
            if (links[way] != next && links[way] != tree->parents[cell])
                add_branch(challenge, place, links[way]);
    }
}

int64_t mm_challenge_figure(const mm_challenge *challenge)
{
    int64_t least = challenge->wasted[0];
    for (size_t solver = 1; solver < MM_SOLVERS; solver++)
        least = MM_MIN(least, challenge->wasted[solver]);
    return least + (int64_t)challenge->tree->length * MM_CHALLENGE_UNIT / 4;
}
