#include "algorithm.h"
#include "support/support.h"

#include <math.h>

/* A simulated person, who shares no code with the score: at each fork takes the way that looks
 * nearest the goal, with some misjudgement; skips a way that is seen to end within two steps; and
 * walks back from dead ends. */
enum { CELLS = 400, SEEDS = 30, TRIES = 20 };

static double misjudgement(uint32_t *noise)
{
    *noise = *noise * 1664525 + 1013904223;
    return 2.5 * (*noise >> 8) / (1 << 24);
}

static bool is_seen_to_end(const mm_maze *maze, uint32_t from, uint32_t cell)
{
    uint32_t next[MAZEMAKE_MAX_PASSAGES];
    uint32_t beyond[MAZEMAKE_MAX_PASSAGES];
    bool ends = cell != mazemake_maze_finish(maze);
    for (size_t i = mazemake_maze_passages(maze, cell, next); i-- > 0;)
        ends &= next[i] == from || (next[i] != mazemake_maze_finish(maze) &&
                                    mazemake_maze_passages(maze, next[i], beyond) == 1);
    return ends;
}

static int steps_to_solve(const mm_maze *maze, uint32_t noise)
{
    bool visited[CELLS] = {false};
    uint32_t trail[CELLS] = {mazemake_maze_start(maze)};
    int steps = 0;
    for (int depth = 0; trail[depth] != mazemake_maze_finish(maze); steps++) {
        visited[trail[depth]] = true;
        uint32_t ways[MAZEMAKE_MAX_PASSAGES];
        uint32_t chosen = CELLS;
        double best = INFINITY;
        for (size_t i = mazemake_maze_passages(maze, trail[depth], ways); i-- > 0;) {
            const div_t place = div((int)ways[i], 20);
            const double seems = hypot(19 - place.quot, 19 - place.rem) + misjudgement(&noise);
            if (!visited[ways[i]] && !is_seen_to_end(maze, trail[depth], ways[i]) && seems < best) {
                best = seems;
                chosen = ways[i];
            }
        }
        if (chosen < CELLS)
            trail[++depth] = chosen;
        else
            CHECK(depth-- > 0, "no route");
    }
    return steps;
}

typedef struct {
    double mean, least, most;
} spread;

static spread effort_at(const char *level)
{
    spread found = {0, INFINITY, 0};
    for (int seed = 0; seed < SEEDS; seed++) {
        mm_maze *maze = make(text("size=20 difficulty=%s seed=%d", level, seed));
        assert_true(is_spanning_tree(maze));
        double steps = 0;
        for (uint32_t try = 0; try < TRIES; try++)
            steps += steps_to_solve(maze, try * 7919) / (double)TRIES;
        found =
            (spread){found.mean + steps / SEEDS, fmin(found.least, steps), fmax(found.most, steps)};
        mazemake_maze_free(maze);
    }
    print_message("%-6s %.0f steps (%.0f to %.0f)\n", level, found.mean, found.least, found.most);
    return found;
}

TEST(the_levels_separate_for_a_simulated_solver)
{
    const spread easy = effort_at("easy");
    const spread medium = effort_at("medium");
    const spread hard = effort_at("hard");
    const spread expert = effort_at("expert");
    assert_true(medium.mean > 1.2 * easy.mean && hard.mean > 1.2 * medium.mean &&
                expert.mean > 1.2 * hard.mean);
    assert_true(expert.mean > 3 * easy.mean);
    assert_true(easy.most < hard.least);
}

static double score_of(const char *words)
{
    mm_maze *maze = make(words);
    assert_true(is_spanning_tree(maze));
    const double score = figure(maze, MAZEMAKE_DIFFICULTY);
    mazemake_maze_free(maze);
    return score;
}

TEST(expert_outscores_the_best_of_200_plain_mazes)
{
    for (size_t a = 0; mm_algorithm_at(a); a++) {
        const char *name = mm_algorithm_at(a)->name;
        double best = 0;
        for (int seed = 0; seed < 200; seed++)
            best = fmax(best, score_of(text("algorithm=%s seed=%d", name, seed)));
        for (int seed = 0; seed < 6; seed++) {
            const double expert =
                score_of(text("algorithm=%s seed=%d size=20 difficulty=expert", name, seed));
            CHECK(expert > best, "%s, seed %d: %.0f against %.0f", name, seed, expert, best);
        }
    }
}

/* Three rows. The route is the top row; beneath it hangs one branch of the other cells. */
TEST(the_score_follows_the_documented_formula)
{
    static const char list[] = "MAZE 3 3\n0 1 1 1\n0 2 1 2\n1 0 2 0\n1 1 2 1\n";
    mazemake_options *options = options_from("finish=top-right");
    mm_maze *maze;
    assert_int_equal(mazemake_read_memory(options, list, strlen(list), &maze, NULL), MAZEMAKE_OK);
    const double lure = 0.5 + 0.3 * (1 - sqrt(5));
    assert_true(fabs(figure(maze, MAZEMAKE_DIFFICULTY) - (3 / 4.0 + 4 * lure * pow(6 - 3, 0.75))) <
                0.02);
    mazemake_maze_free(maze);
    mazemake_options_free(options);
}

RUN_TESTS(CASE(the_levels_separate_for_a_simulated_solver),
          CASE(expert_outscores_the_best_of_200_plain_mazes),
          CASE(the_score_follows_the_documented_formula))
