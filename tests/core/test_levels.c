#include "support/solvers.h"

#include <math.h>

enum { MOST_SEEDS = 21 };

typedef enum {
    CELLS,
    VISITED, /* a share of the cells, as is the route */
    OFF_ROUTE,
    CHALLENGE,
    ROUTE,
    FORKS,
    DEEPEST,
    ON_BORDER, /* a share of the route */
    LONGEST_ON_BORDER,
    FARTHEST,
    OPEN_SPACES,
    TURNS_APART, /* how far the route's share is from that of the other cells */
    JUNCTIONS_APART,
    BY_OTHERS, /* off the route, for the luckiest of the twelve solvers outside the panel
                */
    TRAITS
} trait;

typedef struct {
    double of[TRAITS];
} traits;

static traits traits_of(const mm_maze *maze)
{
    const effort panel = luckiest_of_panel(maze);
    const portrait seen = portray(maze);
    double by_others = INFINITY;
    for (int way = BY_BLOCKS; way < STRATEGIES; way++)
        for (int end = 0; end < 2; end++)
            by_others = fmin(by_others, solve_by(maze, way, end).off_route);
    return (traits){{seen.cells, (double)panel.visited / seen.cells, panel.off_route,
                     figure(maze, MAZEMAKE_CHALLENGE), (double)seen.length / seen.cells, seen.forks,
                     seen.deepest, (double)seen.on_border / seen.length, seen.longest_on_border,
                     seen.farthest, seen.nooks + seen.crossroads,
                     fabs(seen.turns[1] - seen.turns[0]),
                     fabs(seen.junctions[1] - seen.junctions[0]), by_others}};
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static traits medians(const char *options, int seeds)
{
    char words[200];
    (void)snprintf(words, sizeof words, "%s", options);
    double values[TRAITS][MOST_SEEDS];
    for (int seed = 0; seed < seeds; seed++) {
        mm_maze *maze = make(text("%s seed=%d", words, seed));
        CHECK(is_spanning_tree(maze), "%s seed=%d", words, seed);
        const traits found = traits_of(maze);
        for (trait i = 0; i < TRAITS; i++)
            values[i][seed] = found.of[i];
        mazemake_maze_free(maze);
    }
    traits middle;
    for (trait i = 0; i < TRAITS; i++) {
        qsort(values[i], (size_t)seeds, sizeof(double), compare);
        middle.of[i] = values[i][seeds / 2];
    }
    print_message("%-40s %4.0f cells: %.0f%% visited, %.0f off the route, %.0f for other solvers; "
                  "route %.0f%%, %.0f forks; challenge %.0f\n",
                  words, middle.of[CELLS], 100 * middle.of[VISITED], middle.of[OFF_ROUTE],
                  middle.of[BY_OTHERS], 100 * middle.of[ROUTE], middle.of[FORKS],
                  middle.of[CHALLENGE]);
    return middle;
}

TEST(level_10_is_hard_for_the_luckiest_solver_from_either_end)
{
    static const struct {
        int size, seeds;
        double visited, off_route;
    } cases[] = {{20, 21, 0.45, 75}, {40, 9, 0.38, 300}, {100, 3, 0.33, 2000}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const traits ten = medians(text("difficulty=10 size=%d", cases[i].size), cases[i].seeds);
        const traits expert =
            medians(text("difficulty=expert size=%d", cases[i].size), cases[i].seeds);
        assert_true(ten.of[VISITED] >= cases[i].visited && ten.of[OFF_ROUTE] >= cases[i].off_route);
        assert_true(ten.of[BY_OTHERS] >= cases[i].off_route / 2 &&
                    ten.of[BY_OTHERS] > 1.5 * expert.of[BY_OTHERS]);
        assert_true(ten.of[FORKS] >= 10 && ten.of[ROUTE] <= 0.35);
        assert_true(ten.of[FARTHEST] < 0.3 * cases[i].size);
        assert_true(ten.of[ON_BORDER] < 3.0 / cases[i].size &&
                    ten.of[LONGEST_ON_BORDER] <= 3 + cases[i].size / 20.0);
        assert_true(ten.of[TURNS_APART] < 0.08 && ten.of[JUNCTIONS_APART] < 0.06);
    }
}

TEST(at_one_size_the_levels_rise_steadily)
{
    traits before = {{[OFF_ROUTE] = -10}};
    for (int level = 1; level <= 10; level++) {
        const traits now = medians(text("difficulty=%d size=20", level), 15);
        CHECK(now.of[OFF_ROUTE] >= before.of[OFF_ROUTE] + 4 &&
                  now.of[CHALLENGE] >= before.of[CHALLENGE] + 4 &&
                  now.of[VISITED] >= before.of[VISITED],
              "level %d", level);
        before = now;
    }
}

TEST(low_levels_wind_and_have_a_few_clear_choices_on_every_grid)
{
    static const double deepest[] = {6, 8, 11};
    for (size_t i = 0; i < 3 * grid_count(); i++) {
        const traits low =
            medians(text("difficulty=%zu grid=%s", i % 3 + 1, mm_grid_kind_at(i / 3)->name), 9);
        assert_true(low.of[ROUTE] > 1 / 3.0 && low.of[FORKS] >= 2 && low.of[FORKS] <= 7);
        const double longer = mm_grid_kind_at(i / 3)->has_roads && i % 3 > 0 ? 1.6 : 1;
        assert_true(low.of[DEEPEST] <= longer * deepest[i % 3] && low.of[OFF_ROUTE] <= longer * 6);
        assert_true(low.of[OPEN_SPACES] == 0);
    }
}

TEST(every_grid_and_outline_is_designed_to_its_level)
{
    static const char *const others[] = {
        "shape=star", "shape=whale",          "shape=heart grid=organic",    "mask-text=O grid=hex",
        "weave=0.6",  "algorithm=sidewinder", "start=farthest finish=center"};
    for (size_t i = 0; i < grid_count() + MM_COUNT(others); i++) {
        const char *what =
            i < grid_count() ? text("grid=%s", mm_grid_kind_at(i)->name) : others[i - grid_count()];
        const traits one = medians(text("%s difficulty=1", what), 1);
        const traits seven = medians(text("%s difficulty=7", what), 3);
        assert_true(one.of[CELLS] >= 20 && (one.of[CELLS] <= 43 || strstr(what, "mask-text")));
        assert_true(fabs(seven.of[CELLS] / 576 - 1) < 0.15);
        assert_true(seven.of[OFF_ROUTE] > seven.of[CELLS] / 10);
    }
    assert_int_equal(medians("difficulty=10", 1).of[CELLS], 2500);
}

TEST(the_least_mazes_can_be_designed)
{
    static const char *const sizes[] = {"1", "1x2", "1x30", "2", "2x40", "3"};
    for (size_t i = 0; i < 2 * MM_COUNT(sizes); i++) {
        mm_maze *maze = make(text("size=%s difficulty=%d seed=1", sizes[i / 2], i % 2 ? 10 : 1));
        assert_true(is_spanning_tree(maze));
        mazemake_maze_free(maze);
    }
}

/* Four rows of three. The route is the middle column, down from the second row. To each side of its
 * first cell is a branch; the one of five cells has two that must be walked, and the other one. */
TEST(the_challenge_is_the_luckiest_solvers_waste_and_a_quarter_of_the_route)
{
    static const char drawing[] = "+--+--+--+\n|     |  |\n+  +--+  +\n|        |\n"
                                  "+  +  +  +\n|  |  |  |\n+  +  +  +\n|  |  |  |\n+--+--+--+\n";
    write_text("maze.txt", drawing);
    assert_non_null(strstr(succeed("mazemake stats --json -i maze.txt --start 1,1 --finish 3,1"),
                           "\"challenge\": 0.75,"));
    assert_non_null(strstr(succeed("mazemake stats --json -s 1001"), "\"challenge\": null,"));
    for (int seed = 0; seed < 10; seed++) {
        mm_maze *maze = make(text("size=20 difficulty=10 seed=%d", seed));
        const double wasted =
            figure(maze, MAZEMAKE_CHALLENGE) - figure(maze, MAZEMAKE_SOLUTION_LENGTH) / 4;
        CHECK(fabs(wasted - luckiest_of_panel(maze).off_route) < 0.15 * wasted, "seed %d", seed);
        mazemake_maze_free(maze);
    }
}

/* As the small print has it, for each puzzle. */
static const char *recipes(const char *options, const char *key)
{
    return succeed("mazemake --seed 1 %s -f pdf | pdftotext - - | sed 's/\\xc2\\xa0/ /g' | "
                   "grep -o '%s [0-9x]*' | cut -d' ' -f2 | xargs",
                   options, key);
}

TEST(an_age_picks_the_level_and_on_paper_the_corridor)
{
    assert_string_equal(recipes("-n 5 --age 4..8", "difficulty"), "1 2 3 4 5\n");
    assert_string_equal(recipes("-n 2 --age 4-40", "difficulty"), "1 10\n");
    assert_string_equal(recipes("--age 5 --difficulty 3", "difficulty"), "3\n");
    write_text("plan.csv", "name,age\nAda,6\nBen,\n");
    assert_string_equal(recipes("--plan plan.csv --difficulty 5", "difficulty"), "3 5\n");
    assert_string_equal(recipes("--age 7", "size"), "11x12\n");
    /* Half an inch is 12.7 mm, and A5 has 122 mm between its margins. */
    assert_string_equal(recipes("--age 7 --paper a5", "size"), "8x9\n");
    expect_warning(NULL, "mazemake --age 3 --shape cat --grid organic -o out.pdf");
    expect_warning(NULL, "mazemake -n 4 --age 4..7 --shape fish -o out.pdf");
    expect_warning("12.7 mm that suits age 7", "mazemake --age 7 -s 20 -o out.pdf");
    assert_non_null(strstr(succeed("mazemake -n 2 --age 6 -f pdf | pdftotext - -"), "Level 3"));
}

TEST(wrong_levels_and_ages_are_refused)
{
    expect_error(2, "not one of 1, 2,", "mazemake --difficulty 11");
    expect_error(2, "not one of 1, 2,", "mazemake --difficulty 0");
    expect_error(2, "a name and a number", "mazemake --difficulty easy..5");
    expect_error(2, "must rise", "mazemake --difficulty 10..9");
    expect_error(2, "an age from 2", "mazemake --age 1");
    expect_error(2, "the limit is a million", "mazemake --difficulty 3 -s 1001");
}

RUN_TESTS(CASE(level_10_is_hard_for_the_luckiest_solver_from_either_end),
          CASE(at_one_size_the_levels_rise_steadily),
          CASE(low_levels_wind_and_have_a_few_clear_choices_on_every_grid),
          CASE(every_grid_and_outline_is_designed_to_its_level),
          CASE(the_least_mazes_can_be_designed),
          CASE(the_challenge_is_the_luckiest_solvers_waste_and_a_quarter_of_the_route),
          CASE(an_age_picks_the_level_and_on_paper_the_corridor),
          CASE(wrong_levels_and_ages_are_refused))
