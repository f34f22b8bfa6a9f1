#include "support/pixels.h"
#include "support/solvers.h"

#include <math.h>

typedef struct {
    mm_maze *maze;
    bool *on_route;
    uint32_t length;
} solved;

static solved solve(const char *words)
{
    solved made = {make(words)};
    CHECK(is_spanning_tree(made.maze), "%s", words);
    uint32_t *cells;
    size_t length;
    assert_int_equal(mazemake_maze_route(made.maze, &cells, &length, NULL), MAZEMAKE_OK);
    made.on_route = calloc(made.maze->grid.cells, sizeof(bool));
    CHECK(made.on_route, "memory");
    for (; made.length < length; made.length++)
        made.on_route[cells[made.length]] = true;
    mazemake_free(cells);
    return made;
}

static void forget(solved maze)
{
    mazemake_maze_free(maze.maze);
    free(maze.on_route);
}

/* The picture is a disc that leaves four cells all round. */
TEST(the_route_fills_the_picture_and_little_else)
{
    for (int seed = 0; seed < 12; seed++) {
        const int side = 40 + 2 * seed;
        const solved disc = solve(text("hidden=circle size=%d seed=%d", side, seed));
        int missed = 0;
        int strayed = 0;
        for (int cell = 0; cell < side * side; cell++) {
            const int row = cell / side;
            const double beyond =
                hypot(cell % side + 0.5 - side / 2.0, row + 0.5 - side / 2.0) - (side / 2.0 - 4);
            missed += beyond < -1.5 && !disc.on_route[cell];
            strayed += beyond > 1.5 && disc.on_route[cell];
        }
        CHECK(missed == 0 && strayed <= 12, "seed %d: %d missed, %d strayed", seed, missed,
              strayed);
        forget(disc);
    }
}

static const char *const pictures[] = {"hidden=pumpkin",         "hidden=butterfly",
                                       "hidden=star size=31x45", "hidden=key",
                                       "hidden-text=Hi",         "hidden-text=MAZE"};

TEST(the_ends_are_far_apart_and_each_hand_takes_wrong_turns)
{
    for (size_t i = 0; i < 4 * MM_COUNT(pictures); i++) {
        const solved it = solve(text("%s seed=%zu", pictures[i / 4], i));
        const mm_grid *grid = &it.maze->grid;
        const int64_t apart = mm_whole_distance(mm_grid_center(grid, it.maze->start.cell),
                                                mm_grid_center(grid, it.maze->finish.cell));
        CHECK(apart >= (int64_t)(MM_MIN(grid->cols, grid->rows) - 1) * MM_UNIT, "%s",
              pictures[i / 4]);
        for (strategy hand = LEFT_HAND; hand <= RIGHT_HAND; hand++)
            CHECK(solve_by(it.maze, hand, false).off_route > (int)grid->cells / 12, "%s",
                  pictures[i / 4]);
        forget(it);
    }
}

/* Walls, turns and dead ends are about as thick within the picture as around it. */
TEST(the_picture_does_not_show_before_it_is_solved)
{
    for (size_t i = 0; i < MM_COUNT(pictures); i++) {
        const solved it = solve(text("%s seed=1", pictures[i]));
        double turns[2] = {0};
        double dead_ends = 0;
        const double cells[] = {it.maze->cells - it.length, it.length};
        for (uint32_t cell = 0; cell < it.maze->cells; cell++) {
            uint32_t ways[MAZEMAKE_MAX_PASSAGES];
            const size_t count = mazemake_maze_passages(it.maze, cell, ways);
            turns[it.on_route[cell]] +=
                (count == 2 && ways[0] + ways[1] != 2 * cell) / cells[it.on_route[cell]];
            dead_ends += (count == 1) / cells[0];
        }
        CHECK(fabs(turns[0] - turns[1]) < 0.15 && dead_ends < 0.05, "%s: %.2f, %.2f and %.3f",
              pictures[i], turns[0], turns[1], dead_ends);
        forget(it);
    }
}

TEST(any_size_and_ends_give_a_sound_maze)
{
    static const char *const places[] = {"top-left", "right", "bottom-right", "center", "bottom"};
    for (int seed = 0; seed < 90; seed++) {
        const solved it = solve(text("hidden=heart size=%dx%d start=%s finish=top seed=%d",
                                     12 + seed % 11, 12 + seed % 7, places[seed % 5], seed));
        CHECK(it.length > 30, "seed %d", seed);
        forget(it);
    }
}

TEST(the_answer_is_shaded_in_every_format_and_through_json)
{
    succeed("mazemake --hidden heart -s 24 --seed 1 -o a.json; mazemake -i a.json -o b.json; cmp "
            "a.json b.json\n"
            "mazemake -i a.json --solution --marks none --no-seed-line --label how-to-shade= -o "
            "a.png -o a.svg -o a.pdf");
    const solved it = solve("hidden=heart size=24 seed=1");
    static const char *const files[] = {"a.png", "a.svg", "a.pdf"};
    for (size_t i = 0; i < MM_COUNT(files); i++) {
        const picture image = load_picture(files[i], 1, 96);
        const frame box = marked_frame(&image);
        const double cell = (box.right - box.left) / 24.0;
        for (int at = 0; at < 24 * 24; at++) {
            const int row = at / 24;
            CHECK(is_route(&image, box.left + (int)((at % 24 + 0.3) * cell),
                           box.top + (int)((row + 0.3) * cell)) == it.on_route[at],
                  "%s, cell %d", files[i], at);
        }
        free(image.rgba);
    }
    forget(it);
    assert_null(strstr(succeed("mazemake --hidden whale -f pdf | pdftotext - -"), "whale"));
    expect_warning(NULL, "mazemake book -n 3 --hidden heart --paper 6x9in -o a.pdf");
    expect_error(2, "its ends cannot move", "mazemake -i a.json --start top -o a.png");
}

TEST(what_would_spoil_the_picture_is_refused)
{
    expect_error(2, "plain rectangle of squares", "mazemake --hidden cat --grid hex -f json");
    expect_error(2, "plain rectangle: drop --shape", "mazemake --hidden cat --shape heart -f json");
    expect_error(2, "--braid would move", "mazemake --hidden cat --braid 1");
    expect_error(2, "12 cells a side", "mazemake --hidden cat -s 11");
    expect_error(2, "too long for a maze of 20 x 20", "mazemake --hidden-text Birthday -s 20");
    expect_error(2, "--hidden-text has no letters", "mazemake --hidden-text ''");
    expect_error(2, "did you mean whale", "mazemake --hidden wale");
    expect_error(2, "use only one", "mazemake --hidden cat --spell cat");
}

RUN_TESTS(CASE(the_route_fills_the_picture_and_little_else),
          CASE(the_ends_are_far_apart_and_each_hand_takes_wrong_turns),
          CASE(the_picture_does_not_show_before_it_is_solved),
          CASE(any_size_and_ends_give_a_sound_maze),
          CASE(the_answer_is_shaded_in_every_format_and_through_json),
          CASE(what_would_spoil_the_picture_is_refused))
