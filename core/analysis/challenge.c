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
                                .branches = mm_alloc(task, maze->cells, sizeof(mm_branch)),
                                .kept = mm_alloc(task, maze->cells, sizeof(mm_branch)),
                                .kept_places = mm_alloc(task, maze->grid.cells, sizeof(uint32_t))};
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
    free(challenge->kept);
    free(challenge->kept_places);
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

static mm_cell onward_from(const mm_tree *tree, uint32_t place, size_t end)
{
    if (end)
        return place > 0 ? tree->route[place - 1] : MM_NONE;
    return place + 1 < tree->length ? tree->route[place + 1] : MM_NONE;
}

/* One who comes in at an end is taken to face the route's first step. */
static void survey_turns(const mm_tree *tree, mm_branch *branch)
{
    const mm_grid *grid = &tree->maze->grid;
    mm_lure *lures = branch->lures;
    const mm_position at = mm_grid_center(grid, tree->route[branch->fork]);
    const mm_position wrong = mm_step(at, mm_grid_center(grid, branch->first));
    const mm_cell onward[] = {onward_from(tree, branch->fork, 0),
                              onward_from(tree, branch->fork, 1)};
    mm_position next[2];
    for (size_t end = 0; end < 2; end++)
        next[end] = onward[end] == MM_NONE ? at : mm_grid_center(grid, onward[end]);
    for (size_t end = 0; end < 2; end++) {
        const mm_position right = mm_step(at, next[end]);
        const mm_position in = onward[!end] == MM_NONE ? right : mm_step(next[!end], at);
        lures[end].right_turn = (int16_t)mm_degrees_between(in, right);
        lures[end].wrong_turn = (int16_t)mm_degrees_between(in, wrong);
    }
}

static mm_branch survey_branch(const mm_challenge *challenge, uint32_t fork, mm_cell first)
{
    mm_branch branch = {.fork = fork, .first = first, .cells = list_branch(challenge, first)};
    mm_lure *lures = branch.lures;
    for (size_t end = 0; end < 2; end++)
        lures[end] = (mm_lure){.ahead = challenge->ahead[fork][end], .nearest = INT32_MAX};
    for (uint32_t i = branch.cells; i-- > 0;) {
        const mm_branch_cell at = challenge->scratch[i];
        const bool is_walked = at.size > MM_GLANCE;
        challenge->scratch[at.parent].size += at.size;
        branch.walked += is_walked;
        branch.tips += at.size == 1;
        branch.long_tips += at.size == 3;
        branch.too_deep += MM_MAX(at.depth, challenge->deepest) - challenge->deepest;
        for (size_t end = 0; end < 2; end++)
            lures[end].reached += is_walked & (at.farthest[end] < lures[end].ahead);
        for (size_t end = 0; end < 2 && at.depth <= LOOK_AHEAD && is_walked; end++)
            lures[end].nearest = MM_MIN(lures[end].nearest, challenge->away[at.cell][end]);
    }
    if (branch.walked > 0)
        survey_turns(challenge->tree, &branch);
    return branch;
}

/* The kept survey of a branch, if it still holds; or NULL. The route can turn differently only at
 * the changed forks, and the lures of a branch that is not walked are never read. */
static const mm_branch *kept_survey(const mm_challenge *challenge, uint32_t fork, mm_cell first,
                                    const uint32_t changed[2])
{
    const uint32_t place = challenge->kept_places[first];
    const mm_branch *kept = challenge->kept + place;
    if (place >= challenge->kept_count || kept->first != first || kept->fork == changed[0] ||
        kept->fork == changed[1])
        return NULL;
    for (size_t end = 0; end < 2 && kept->walked > 0; end++)
        if (kept->lures[end].ahead != challenge->ahead[fork][end])
            return NULL;
    return kept;
}

/* In the challenge's unit: the chance of a way that seems `nearer` the goal than the right one. */
static int64_t chance(int64_t nearer, int64_t sure)
{
    return MM_CLAMP(nearer + sure, 0, 2 * sure) * MM_CHALLENGE_UNIT / (2 * sure);
}

static void add_lures(mm_challenge *challenge, const mm_branch *branch, size_t end)
{
    const mm_lure seen = branch->lures[end];
    const mm_cell *right = challenge->tree->route + branch->fork;
    const ptrdiff_t onward = end ? -1 : 1;
    const uint32_t left = end ? branch->fork : challenge->tree->length - 1 - branch->fork;
    int32_t nearest = INT32_MAX;
    for (ptrdiff_t step = MM_MIN(left, (uint32_t)LOOK_AHEAD); step > 0; step--)
        nearest = MM_MIN(nearest, challenge->away[right[step * onward]][end]);
    challenge->wasted[MM_BY_NEXT_STEP + end] +=
        branch->walked *
        chance(challenge->away[right[onward]][end] - challenge->away[branch->first][end],
               SURE_STEP);
    challenge->wasted[MM_BY_LOOKING_AHEAD + end] +=
        branch->walked * chance((int64_t)nearest - seen.nearest, SURE_LOOK);
    challenge->wasted[MM_BY_NEAREST_CELL + end] += (int64_t)seen.reached * MM_CHALLENGE_UNIT;
}

static void add_turns(mm_challenge *challenge, const mm_branch *branch, size_t end)
{
    const mm_lure *seen = &branch->lures[end];
    challenge->wasted[MM_BY_STRAIGHT_ON + end] +=
        branch->walked * chance(abs(seen->right_turn) - abs(seen->wrong_turn), SURE_TURN);
    if (end == 0)
        challenge
            ->wasted[seen->wrong_turn < seen->right_turn ? MM_BY_LEFT_HAND : MM_BY_RIGHT_HAND] +=
            (int64_t)branch->walked * MM_CHALLENGE_UNIT;
}

static void add_branch(mm_challenge *challenge, uint32_t fork, mm_cell first,
                       const uint32_t changed[2])
{
    const mm_branch *kept = kept_survey(challenge, fork, first, changed);
    mm_branch *branch = &challenge->branches[challenge->branch_count++];
    *branch = kept ? *kept : survey_branch(challenge, fork, first);
    branch->fork = fork;
    for (size_t end = 0; end < 2 && branch->walked > 0; end++) {
        if (onward_from(challenge->tree, fork, end) == MM_NONE)
            continue;
        add_lures(challenge, branch, end);
        add_turns(challenge, branch, end);
    }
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

void mm_challenge_remeasure(mm_challenge *challenge, const uint32_t changed[2])
{
    const mm_tree *tree = challenge->tree;
    challenge->branch_count = 0;
    memset(challenge->wasted, 0, sizeof challenge->wasted);
    look_along_route(challenge);
    for (uint32_t place = 0; place < tree->length; place++) {
        const mm_cell cell = tree->route[place];
        const mm_cell next = onward_from(tree, place, 0);
        const mm_cell *links = mm_tree_links(tree, cell);
        if (tree->degrees[cell] == 2 && place > 0 && next != MM_NONE)
            continue;
        for (unsigned way = 0; way < tree->degrees[cell]; way++)
            if (links[way] != next && links[way] != tree->parents[cell])
                add_branch(challenge, place, links[way], changed);
    }
}

void mm_challenge_measure(mm_challenge *challenge)
{
    challenge->kept_count = 0;
    mm_challenge_remeasure(challenge, (const uint32_t[]){MM_NONE, MM_NONE});
}

void mm_challenge_keep(mm_challenge *challenge)
{
    challenge->kept_count = challenge->branch_count;
    for (uint32_t place = 0; place < challenge->kept_count; place++) {
        challenge->kept[place] = challenge->branches[place];
        challenge->kept_places[challenge->kept[place].first] = place;
    }
}

int64_t mm_challenge_figure(const mm_challenge *challenge)
{
    int64_t least = challenge->wasted[0];
    for (size_t solver = 1; solver < MM_SOLVERS; solver++)
        least = MM_MIN(least, challenge->wasted[solver]);
    return least + (int64_t)challenge->tree->length * MM_CHALLENGE_UNIT / 4;
}
