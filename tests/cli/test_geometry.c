/* What the library tells a game. */
#include "support/pixels.h"

#include <math.h>

static double side_of(mazemake_segment line, mazemake_point point)
{
    return (line.to.x - line.from.x) * (point.y - line.from.y) -
           (line.to.y - line.from.y) * (point.x - line.from.x);
}

static bool cross(mazemake_segment a, mazemake_segment b)
{
    return side_of(a, b.from) * side_of(a, b.to) <= 0 && side_of(b, a.from) * side_of(b, a.to) < 0;
}

static mazemake_point center_of(const mm_maze *maze, uint32_t cell)
{
    mazemake_point center = {0, 0};
    assert_true(mazemake_maze_center(maze, cell, &center.x, &center.y));
    return center;
}

TEST(walls_part_just_those_neighbours_that_no_passage_joins)
{
    for (size_t i = 0; i < walled_grid_count(); i++) {
        mm_maze *maze = make(text("seed=1 size=7 braid=0.3 grid=%s", mm_grid_kind_at(i)->name));
        mazemake_segment *walls;
        size_t count;
        assert_int_equal(mazemake_maze_walls(maze, &walls, &count, NULL), MAZEMAKE_OK);
        for (uint32_t cell = 0; cell < mazemake_maze_cell_limit(maze); cell++) {
            mm_exit around[MM_MAX_SIDES];
            for (unsigned n = mm_maze_neighbors(maze, cell, around); n-- > 0;) {
                const mazemake_segment step = {center_of(maze, cell),
                                               center_of(maze, around[n].cell)};
                bool is_parted = false;
                for (size_t wall = 0; wall < count; wall++)
                    is_parted |= cross(step, walls[wall]);
                CHECK(is_parted != mm_bit(maze->open, around[n].edge), "grid %zu, cell %u", i,
                      cell);
            }
        }
        mazemake_free(walls);
        mazemake_maze_free(maze);
    }
}

TEST(corners_go_clockwise_round_the_centre_and_a_gap_has_the_maze_on_its_right)
{
    for (size_t i = 0; i < walled_grid_count(); i++) {
        mm_maze *maze =
            make(text("seed=1 size=7x7 finish=center grid=%s", mm_grid_kind_at(i)->name));
        assert_string_equal(mazemake_maze_grid(maze), mm_grid_kind_at(i)->name);
        const mazemake_segment box = mazemake_maze_bounds(maze);
        uint32_t cols;
        uint32_t rows;
        mazemake_maze_size(maze, &cols, &rows);
        for (uint32_t cell = 0, row, col; mazemake_maze_locate(maze, cell, &row, &col); cell++) {
            mazemake_point corners[64];
            const size_t count = mazemake_maze_corners(maze, cell, corners, MM_COUNT(corners));
            assert_true(row < rows && col < cols &&
                        count == mazemake_maze_corners(maze, cell, NULL, 0));
            assert_in_range(count, 3, MM_COUNT(corners));
            for (size_t k = 0; k < count; k++)
                CHECK(side_of((mazemake_segment){corners[k], corners[(k + 1) % count]},
                              center_of(maze, cell)) > 0 &&
                          corners[k].x > box.from.x - 0.01 && corners[k].y < box.to.y + 0.01,
                      "grid %zu, cell %u", i, cell);
        }
        mazemake_segment gap;
        assert_false(mazemake_maze_gap(maze, MAZEMAKE_FINISH, &gap));
        assert_true(mazemake_maze_gap(maze, MAZEMAKE_START, &gap));
        assert_true(side_of(gap, center_of(maze, mazemake_maze_start(maze))) > 0);
        mazemake_maze_free(maze);
    }
}

static bool is_whole(mazemake_point point)
{
    return point.x == floor(point.x) && point.y == floor(point.y) && !signbit(point.x) &&
           !signbit(point.y);
}

TEST(on_squares_every_corner_is_a_whole_number)
{
    mm_maze *maze = make("seed=1 size=9x7");
    for (uint32_t cell = 0; cell < mazemake_maze_cell_limit(maze); cell++) {
        mazemake_point corners[4];
        assert_int_equal(mazemake_maze_corners(maze, cell, corners, 4), 4);
        for (size_t i = 0; i < 4; i++)
            CHECK(is_whole(corners[i]), "%.17g, %.17g", corners[i].x, corners[i].y);
    }
    mazemake_segment gap, *walls;
    size_t count;
    assert_true(mazemake_maze_gap(maze, MAZEMAKE_START, &gap));
    assert_true(is_whole(gap.from) && is_whole(gap.to));
    assert_int_equal(mazemake_maze_walls(maze, &walls, &count, NULL), MAZEMAKE_OK);
    for (size_t i = 0; i < count; i++)
        CHECK(is_whole(walls[i].from) && is_whole(walls[i].to), "wall %zu", i);
    mazemake_free(walls);
    mazemake_maze_free(maze);
}

TEST(pixels_are_the_pngs)
{
    static const char *const looks[] = {"", "solution", "rounded solution",
                                        "heatmap rounded background=transparent scale=2"};
    mm_maze *maze = make("seed=1 size=7x5");
    for (size_t i = 0; i < MM_COUNT(looks); i++) {
        mazemake_options *options = options_from(looks[i]);
        picture png = decode_png(written(maze, text("format=png %s", looks[i])));
        uint8_t *rgba;
        uint32_t width;
        uint32_t height;
        assert_int_equal(mazemake_write_pixels(options, maze, &rgba, &width, &height, NULL),
                         MAZEMAKE_OK);
        assert_true((int)width == png.width && (int)height == png.height);
        assert_memory_equal(rgba, png.rgba, (size_t)4 * width * height);
        mazemake_free(rgba);
        free(png.rgba);
        mazemake_options_free(options);
    }
    mazemake_maze_free(maze);
}

TEST(a_maze_is_built_from_the_callers_passages)
{
    for (size_t i = 0; i < grid_count(); i++) {
        const char *words =
            text("seed=1 size=6 start=left finish=right grid=%s", mm_grid_kind_at(i)->name);
        mm_maze *model = make(words);
        uint32_t cells[1000] = {0};
        size_t count = 0;
        for (uint32_t cell = 0, joined[MAZEMAKE_MAX_PASSAGES];
             cell < mazemake_maze_cell_limit(model); cell++)
            for (size_t n = mazemake_maze_passages(model, cell, joined); n-- > 0; count++)
                memcpy(cells + 2 * count, (uint32_t[]){cell, joined[n]}, 2 * sizeof *cells);
        mazemake_options *options = options_from(words);
        mm_maze *built;
        mazemake_error error;
        assert_int_equal(mazemake_make_from_passages(options, cells, count, &built, NULL),
                         MAZEMAKE_OK);
        assert_true(mm_maze_fingerprint(built) == mm_maze_fingerprint(model) &&
                    mm_same_end(built->finish, model->finish));
        assert_null(mazemake_maze_recipe(built, "seed"));
        mazemake_maze_free(built);
        cells[3] = i % 2 ? UINT32_MAX : cells[2];
        assert_int_equal(mazemake_make_from_passages(options, cells, count, &built, &error),
                         MAZEMAKE_INVALID);
        assert_true(!built && strstr(error.message, "passage 1 "));
        mazemake_options_free(options);
        mazemake_maze_free(model);
    }
}

TEST(jsons_cells_are_those_that_the_maze_has_in_order)
{
    mm_maze *maze = make("seed=1 size=9 shape=heart");
    uint32_t before = 0;
    for (uint32_t cell = 0; cell < mazemake_maze_finish(maze); cell++)
        before += mazemake_maze_has_cell(maze, cell);
    assert_true(before < mazemake_maze_finish(maze));
    assert_string_equal(succeed("mazemake --seed 1 -s 9 --shape heart -f json | jq .finish"),
                        text("%u\n", before));
    mazemake_maze_free(maze);
}

RUN_TESTS(CASE(walls_part_just_those_neighbours_that_no_passage_joins),
          CASE(corners_go_clockwise_round_the_centre_and_a_gap_has_the_maze_on_its_right),
          CASE(on_squares_every_corner_is_a_whole_number), CASE(pixels_are_the_pngs),
          CASE(a_maze_is_built_from_the_callers_passages),
          CASE(jsons_cells_are_those_that_the_maze_has_in_order))
