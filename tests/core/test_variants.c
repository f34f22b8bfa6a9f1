/* Ends, routes, outlines, braids and weaves. */
#include "generate.h"
#include "support/support.h"

#include <math.h>

enum { MOST_CELLS = 1024 };

/* By relaxing until nothing changes, which shares nothing with the solver. */
static void distances_from(const mm_maze *maze, uint32_t source, int *distance)
{
    for (uint32_t cell = 0; cell < maze->grid.cells; cell++)
        distance[cell] = cell == source ? 0 : MOST_CELLS;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t cell = 0; cell < maze->grid.cells; cell++) {
            uint32_t joined[MAZEMAKE_MAX_PASSAGES];
            for (size_t i = mazemake_maze_passages(maze, cell, joined); i-- > 0;) {
                changed |= distance[joined[i]] + 1 < distance[cell];
                distance[cell] = MM_MIN(distance[cell], distance[joined[i]] + 1);
            }
        }
    }
}

static const char *const kinds[] = {"size=9x7",
                                    "size=9x7 braid=0.6",
                                    "size=9 weave=1 braid=0.3",
                                    "size=9 grid=hex shape=heart braid=1",
                                    "size=11x6 grid=triangle",
                                    "size=4 grid=polar braid=0.5"};

TEST(the_route_is_a_shortest_one)
{
    for (size_t i = 0; i < 10 * MM_COUNT(kinds); i++) {
        mm_maze *maze =
            make(text("%s seed=%zu start=random finish=random", kinds[i % MM_COUNT(kinds)], i));
        int distance[MOST_CELLS] = {0};
        distances_from(maze, maze->start.cell, distance);
        uint32_t *route;
        size_t length;
        assert_int_equal(mazemake_maze_route(maze, &route, &length, NULL), MAZEMAKE_OK);
        assert_true(length > 1 && route[length - 1] == maze->finish.cell &&
                    length == figure(maze, MAZEMAKE_SOLUTION_LENGTH));
        for (size_t step = 0; step < length; step++)
            assert_int_equal(distance[route[step]], step);
        mazemake_free(route);
        mazemake_maze_free(maze);
    }
}

TEST(farthest_ends_have_the_longest_route_between_border_cells)
{
    for (size_t i = 0; i < 4 * MM_COUNT(kinds); i++) {
        mm_maze *maze =
            make(text("%s seed=%zu start=farthest finish=farthest", kinds[i % MM_COUNT(kinds)], i));
        int longest = 0;
        for (uint32_t from = 0; from < maze->grid.cells; from++) {
            int distance[MOST_CELLS] = {0};
            if (!mm_maze_on_border(maze, from))
                continue;
            distances_from(maze, from, distance);
            for (uint32_t to = 0; to < maze->grid.cells; to++)
                longest = mm_maze_on_border(maze, to) ? MM_MAX(longest, distance[to]) : longest;
        }
        assert_int_equal(figure(maze, MAZEMAKE_SOLUTION_LENGTH), longest + 1);
        assert_true(maze->start.gap != MM_NO_GAP && maze->finish.gap != MM_NO_GAP);
        mazemake_maze_free(maze);
    }
}

TEST(places_are_where_their_names_say_and_leave_the_walls_alone)
{
    static const struct {
        const char *place;
        mm_end end;
    } cases[] = {{"top-left", {0, MM_NORTH}},      {"top", {2, MM_NORTH}},
                 {"TOP-RIGHT", {4, MM_NORTH}},     {"left", {10, MM_WEST}},
                 {"center", {12, MM_NO_GAP}},      {"right", {14, MM_EAST}},
                 {"bottom-left", {20, MM_SOUTH}},  {"bottom", {22, MM_SOUTH}},
                 {"bottom-right", {24, MM_SOUTH}}, {"3,0", {15, MM_WEST}},
                 {"1,1", {6, MM_NO_GAP}}};
    mm_maze *plain = make("size=5 seed=1");
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mm_maze *maze = make(text("size=5 seed=1 start=%s", cases[i].place));
        CHECK(maze->start.cell == cases[i].end.cell && maze->start.gap == cases[i].end.gap, "%s",
              cases[i].place);
        assert_int_equal(maze->finish.cell, maze->start.cell == 24 ? 0 : 24);
        assert_true(mm_maze_fingerprint(maze) == mm_maze_fingerprint(plain));
        mazemake_maze_free(maze);
    }
    mazemake_maze_free(plain);
}

TEST(a_default_end_gives_way_to_the_opposite_place)
{
    static const char *const cases[][2] = {{"shape=circle start=bottom-right", "finish=top-left"},
                                           {"grid=polar finish=top", "start=bottom"},
                                           {"grid=polar start=center", "finish=top"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mm_maze *implied = make(cases[i][0]);
        mm_maze *spelled = make(text("%s %s", cases[i][0], cases[i][1]));
        assert_true(implied->start.cell == spelled->start.cell &&
                    implied->finish.cell == spelled->finish.cell);
        mazemake_maze_free(implied);
        mazemake_maze_free(spelled);
    }
}

TEST(every_outline_is_one_maze_with_two_gaps)
{
    static const char *const sizes[] = {"2", "3", "6", "15", "24x9"};
    const size_t cases = (size_t)7 * 7 * MM_COUNT(sizes);
    for (size_t i = 0; i < walled_grid_count() * cases; i++) {
        const mm_grid_kind *kind = mm_grid_kind_at(i / cases);
        if (mm_has_rings(kind))
            continue;
        const char *words =
            text("algorithm=%s grid=%s shape=%s size=%s seed=%zu", mm_algorithm_at(i % 7)->name,
                 kind->name, mm_shape_at(i / 7 % 7)->name, sizes[i % cases / 49], i);
        mm_maze *maze = make(words);
        const bool has_one_side = kind->is_mesh && maze->cells == 1;
        CHECK(is_spanning_tree(maze) && maze->start.gap != MM_NO_GAP &&
                  (maze->finish.gap != MM_NO_GAP || has_one_side),
              "%s", words);
        mazemake_maze_free(maze);
    }
}

TEST(an_outline_across_many_tiles_is_one_maze)
{
    static const char *const cases[] = {"shape=star size=700", "shape=heart grid=hex size=520",
                                        "shape=diamond grid=triangle size=610",
                                        "mask-text=Oi size=600"};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mm_maze *maze = make(text("seed=1 %s", cases[i]));
        CHECK(is_spanning_tree(maze), "%s", cases[i]);
        mazemake_maze_free(maze);
    }
}

TEST(shapes_keep_their_proportions_on_every_grid)
{
    for (size_t i = 0; i < walled_grid_count() * 6; i++) {
        const mm_shape *shape = mm_shape_at(1 + i % 6);
        const mm_grid_kind *kind = mm_grid_kind_at(i / 6);
        if (mm_has_rings(kind))
            continue;
        mm_maze *maze = make(text("grid=%s shape=%s size=120x90 seed=1", kind->name, shape->name));
        const double aspect = (double)(maze->bounds.high.x - maze->bounds.low.x) /
                              (double)(maze->bounds.high.y - maze->bounds.low.y);
        CHECK(fabs(aspect * (double)shape->height / (double)shape->width - 1) < 0.04,
              "%s on %s: %f", shape->name, maze->grid.kind->name, aspect);
        mazemake_maze_free(maze);
    }
}

TEST(islands_are_joined_by_the_shortest_corridor_and_specks_dropped)
{
    write_text("m.txt",
               "######...####....\n######...####...#\n######...####....\n######...####....\n");
    mm_maze *maze = make("mask=m.txt seed=1");
    assert_true(is_spanning_tree(maze));
    assert_int_equal(maze->cells, 24 + 16 + 3);
    mazemake_maze_free(maze);
    assert_non_null(strstr(shell("mazemake --mask m.txt -f json").err, "dropped 1 speck"));
}

TEST(braid_opens_its_share_of_the_dead_ends)
{
    for (int i = 0; i < 4 * (int)walled_grid_count(); i++) {
        const char *grid = mm_grid_kind_at((size_t)i / 4)->name;
        const int quarters = i % 4 + 1;
        mm_maze *plain = make(text("grid=%s seed=3", grid));
        mm_maze *braided = make(text("grid=%s seed=3 braid=%d%%", grid, 25 * quarters));
        const double wanted = figure(plain, MAZEMAKE_DEAD_ENDS) * (4 - quarters) / 4;
        /* Two corners of the triangle grid have only one neighbour. */
        CHECK(fabs(figure(braided, MAZEMAKE_DEAD_ENDS) - wanted) <= 2, "%s %d", grid, quarters);
        assert_true(figure(braided, MAZEMAKE_LOOPS) > 0 && figure(braided, MAZEMAKE_REGIONS) == 1);
        mazemake_maze_free(plain);
        mazemake_maze_free(braided);
    }
}

TEST(weave_builds_its_share_of_crossings_and_stays_perfect)
{
    for (size_t i = 0; i < 66; i++) {
        const mm_algorithm *algorithm = mm_algorithm_at(i % 11);
        const char *words =
            text("algorithm=%s size=%zu seed=%zu shape=%s", algorithm->name, 9 + i / 3, i,
                 algorithm->needs_rows ? "rectangle" : mm_shape_at(i % 7)->name);
        mm_maze *full = make(text("%s weave=1", words));
        mm_maze *half = make(text("%s weave=0.5", words));
        mm_maze *graded =
            make(text("%s weave=0.5 difficulty=%s", words, i % 9 ? "easy" : "expert"));
        CHECK(is_spanning_tree(full) && is_spanning_tree(half) && is_spanning_tree(graded), "%s",
              words);
        assert_true(figure(half, MAZEMAKE_CROSSINGS) > 0 &&
                    figure(half, MAZEMAKE_CROSSINGS) == ceil(figure(full, MAZEMAKE_CROSSINGS) / 2));
        mazemake_maze_free(full);
        mazemake_maze_free(half);
        mazemake_maze_free(graded);
    }
}

TEST(a_free_end_is_never_left_beside_the_other_and_the_walls_stay)
{
    static const struct {
        const char *maze, *ends;
        int fewest;
    } cases[] = {{"size=10", "start=random finish=random", 5},
                 {"size=9x30 braid=1", "finish=random", 5},
                 {"size=12 grid=hex", "start=random finish=top", 6},
                 {"size=8 grid=polar", "start=random finish=random", 4},
                 {"size=20 shape=star", "finish=left", 10},
                 {"size=10 difficulty=easy", "start=random finish=random", 5}};
    for (size_t i = 0; i < 150 * MM_COUNT(cases); i++) {
        const size_t at = i % MM_COUNT(cases);
        const char *words = text("seed=%zu %s", i / MM_COUNT(cases), cases[at].maze);
        mm_maze *plain = make(words);
        mm_maze *maze = make(text("%s %s", words, cases[at].ends));
        CHECK(
            figure(maze, MAZEMAKE_SOLUTION_LENGTH) >= cases[at].fewest &&
                maze->start.gap != MM_NO_GAP && maze->finish.gap != MM_NO_GAP &&
                (strstr(words, "easy") || mm_maze_fingerprint(maze) == mm_maze_fingerprint(plain)),
            "%s %s", words, cases[at].ends);
        mazemake_maze_free(plain);
        mazemake_maze_free(maze);
    }
    const char *said = shell("mazemake -n 9 -s 30 --braid 1 --start 0,0 --finish 0,1 --seed 1 -o "
                             "'near{n}.json' 2>&1 | grep -c 'fewer than 15 cells'")
                           .out;
    assert_string_equal(said, "1\n");
    expect_warning(NULL, "mazemake --start top --finish center -f json");
}

TEST(the_polar_grid_is_a_circle_already)
{
    mm_maze *plain = make("grid=polar seed=1 difficulty=medium");
    mm_maze *circle = make("grid=polar seed=1 difficulty=medium shape=circle");
    assert_true(mm_maze_fingerprint(plain) == mm_maze_fingerprint(circle));
    mazemake_maze_free(plain);
    mazemake_maze_free(circle);
    expect_error(2, "always round", "mazemake --grid polar --shape heart -f json");
}

RUN_TESTS(CASE(the_route_is_a_shortest_one),
          CASE(farthest_ends_have_the_longest_route_between_border_cells),
          CASE(places_are_where_their_names_say_and_leave_the_walls_alone),
          CASE(a_default_end_gives_way_to_the_opposite_place),
          CASE(every_outline_is_one_maze_with_two_gaps),
          CASE(an_outline_across_many_tiles_is_one_maze),
          CASE(shapes_keep_their_proportions_on_every_grid),
          CASE(islands_are_joined_by_the_shortest_corridor_and_specks_dropped),
          CASE(braid_opens_its_share_of_the_dead_ends),
          CASE(weave_builds_its_share_of_crossings_and_stays_perfect),
          CASE(a_free_end_is_never_left_beside_the_other_and_the_walls_stay),
          CASE(the_polar_grid_is_a_circle_already))
