#include "challenge.h"
#include "random.h"
#include "support/support.h"

static uint32_t fork_of(const mm_tree *tree, mm_cell cell)
{
    for (;; cell = tree->parents[cell])
        for (uint32_t place = 0; place < tree->length; place++)
            if (tree->route[place] == cell)
                return place;
}

static bool leads_through(const mm_tree *tree, mm_cell cell, mm_cell through)
{
    while (cell != MM_NONE && cell != through)
        cell = tree->parents[cell];
    return cell == through;
}

static mm_swap any_swap(const mm_tree *tree, mm_random *random)
{
    for (;;) {
        mm_exit around[MM_MAX_SIDES];
        const mm_cell from = mm_random_below(random, tree->maze->cells);
        const unsigned sides = mm_maze_neighbors(tree->maze, from, around);
        const mm_cell to = around[mm_random_below(random, sides)].cell;
        mm_cell cut = from;
        for (uint32_t up = mm_random_below(random, 12); up > 0 && cut != MM_NONE; up--)
            cut = tree->parents[cut];
        if (cut != MM_NONE && tree->parents[from] != to && !leads_through(tree, to, cut))
            return (mm_swap){from, to, cut};
    }
}

static void assert_same_result(const mm_challenge *a, const mm_challenge *b)
{
    assert_memory_equal(a->wasted, b->wasted, sizeof a->wasted);
    assert_int_equal(a->branch_count, b->branch_count);
    for (uint32_t i = 0; i < a->branch_count; i++) {
        const mm_branch x = a->branches[i];
        const mm_branch y = b->branches[i];
        assert_true(x.fork == y.fork && x.first == y.first && x.cells == y.cells &&
                    x.walked == y.walked && x.tips == y.tips && x.too_deep == y.too_deep);
    }
}

/* Every other swap is undone, as the designer undoes most. */
static void check_swaps(const char *grid)
{
    mm_maze *maze = make(text("grid=%s size=10 algorithm=kruskal seed=1", grid));
    mm_task task = {0};
    mm_random random = {1};
    mm_tree tree;
    mm_challenge kept;
    mm_challenge fresh;
    assert_true(mm_tree_init(&tree, maze, &task));
    assert_true(mm_challenge_init(&kept, &tree, &task));
    assert_true(mm_challenge_init(&fresh, &tree, &task));
    kept.deepest = fresh.deepest = 6;
    mm_challenge_measure(&kept);
    mm_challenge_keep(&kept);
    for (int trial = 0; trial < 3000; trial++) {
        const mm_swap swap = any_swap(&tree, &random);
        const uint32_t changed[] = {fork_of(&tree, swap.from), fork_of(&tree, swap.to)};
        const mm_swap undoing = mm_tree_swap(&tree, swap);
        mm_tree_trace_route(&tree);
        mm_challenge_remeasure(&kept, changed);
        mm_challenge_measure(&fresh);
        assert_same_result(&kept, &fresh);
        if (trial % 2)
            mm_challenge_keep(&kept);
        else
            mm_tree_swap(&tree, undoing);
        mm_tree_trace_route(&tree);
    }
    mm_challenge_free(&kept);
    mm_challenge_free(&fresh);
    mm_tree_free(&tree);
    mazemake_maze_free(maze);
}

TEST(a_measure_after_a_swap_is_the_same_as_one_from_nothing)
{
    check_swaps("square");
    check_swaps("hex");
    check_swaps("polar");
}

RUN_TESTS(CASE(a_measure_after_a_swap_is_the_same_as_one_from_nothing))
