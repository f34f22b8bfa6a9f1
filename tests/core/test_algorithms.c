#include "algorithm.h"
#include "fitting.h"
#include "sets.h"
#include "support/support.h"

#include <math.h>

static mm_maze *carved(mm_carve_fn *carve, const mm_grid_kind *kind, uint32_t cols, uint32_t rows,
                       uint64_t seed, unsigned jobs)
{
    mm_task task = {.jobs = jobs};
    mm_grid grid;
    assert_true(mm_grid_init(&grid, kind, cols, rows, &task));
    assert_true(!kind->is_mesh || mm_fit_mesh(&grid, NULL, (mm_random){seed}, &task));
    mm_maze *maze = mm_maze_new(&grid, &task);
    CHECK(maze && carve(maze, mm_random_stream(seed, MM_STREAM_CARVE, 0), &task), "%s",
          task.error.message);
    return maze;
}

static double room_in(const mm_grid *grid, mm_cell cell)
{
    return grid->kind->shape(grid, mm_grid_locate(grid, cell))->room;
}

TEST(every_link_has_its_reverse)
{
    for (size_t k = 0; mm_grid_kind_at(k); k++) {
        mm_maze *maze = carved(mm_carve_prim, mm_grid_kind_at(k), 7, 26, 1, 1);
        for (mm_cell cell = 0; cell < maze->cells; cell++) {
            assert_int_equal(mm_grid_cell(&maze->grid, mm_grid_locate(&maze->grid, cell)), cell);
            mm_exit around[MM_MAX_SIDES];
            for (unsigned i = mm_maze_neighbors(maze, cell, around); i-- > 0;) {
                assert_int_equal(mm_maze_edge_between(maze, around[i].cell, cell), around[i].edge);
                const double apart =
                    sqrt((double)mm_distance_squared(mm_grid_center(&maze->grid, cell),
                                                     mm_grid_center(&maze->grid, around[i].cell)));
                const double rooms =
                    room_in(&maze->grid, cell) + room_in(&maze->grid, around[i].cell);
                CHECK(mm_has_rings(maze->grid.kind) ? apart > 780 && apart < 1600
                      : maze->grid.kind->has_boxes  ? apart == 1000 || apart == 1400
                      : maze->grid.kind->is_mesh    ? apart > 1000 * rooms - 2 && apart < 2000
                                                    : fabs(apart - 1000 * rooms) < 2,
                      "%s: %f", maze->grid.kind->name, apart);
            }
        }
        mazemake_maze_free(maze);
    }
}

TEST(every_algorithm_spans_every_size)
{
    static const uint32_t sizes[][2] = {{1, 1}, {1, 2}, {2, 1}, {2, 2},   {1, 9},
                                        {9, 1}, {3, 3}, {8, 5}, {33, 17}, {2, 70}};
    for (size_t a = 0; mm_algorithm_at(a); a++) {
        for (size_t k = 0; k < (mm_algorithm_at(a)->needs_rows ? 1 : grid_count()); k++) {
            for (size_t i = 0; i < 4 * MM_COUNT(sizes); i++) {
                const uint32_t *size = sizes[i / 4];
                if (mm_grid_kind_at(k) == &mm_triangle && size[0] == 1 && size[1] > 2)
                    continue;
                mm_maze *maze =
                    carved(mm_algorithm_at(a)->carve, mm_grid_kind_at(k), size[0], size[1], i, 1);
                CHECK(is_spanning_tree(maze), "%s %s %ux%u", mm_algorithm_at(a)->name,
                      mm_grid_kind_at(k)->name, size[0], size[1]);
                mazemake_maze_free(maze);
            }
        }
    }
}

enum { DRAWS = 38400, TREES = 192, PLANES = 1 << 18 };

static int *count_trees(mm_carve_fn *carve)
{
    int *counts = calloc(PLANES, sizeof *counts);
    CHECK(counts, "memory");
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        mm_maze *maze = carved(carve, &mm_square, 3, 3, seed, 1);
        counts[maze->open[0]]++;
        mazemake_maze_free(maze);
    }
    return counts;
}

/* Between two samples, or with NULL, against an even spread. With 191 degrees of freedom, a fair
 * result passes 270 about once in 7,000 times. */
static double chi_squared(const int *counts, const int *others)
{
    double sum = 0;
    int trees = 0;
    for (size_t i = 0; i < PLANES; i++) {
        const double expected = others ? others[i] : (double)DRAWS / TREES;
        trees += counts[i] > 0;
        sum += counts[i] ? pow(counts[i] - expected, 2) / (others ? counts[i] + expected : expected)
                         : 0;
    }
    assert_int_equal(trees, TREES);
    return sum;
}

TEST(random_walks_reach_every_tree_equally_often)
{
    mm_carve_fn *const carvers[] = {mm_carve_aldous_broder, mm_carve_wilson, mm_carve_kruskal};
    for (size_t i = 0; i < MM_COUNT(carvers); i++) {
        int *counts = count_trees(carvers[i]);
        const bool uniform = chi_squared(counts, NULL) < 270;
        assert_true(uniform ==
                    (carvers[i] != mm_carve_kruskal)); /* which shows that the test can tell */
        free(counts);
    }
}

typedef struct {
    uint64_t order;
    mm_cell cells[2];
} ranked_wall;

static int by_order(const void *a, const void *b)
{
    const uint64_t first = ((const ranked_wall *)a)->order;
    const uint64_t second = ((const ranked_wall *)b)->order;
    return (first > second) - (first < second);
}

/* Kruskal over one list of all the walls, sorted by weight or truly shuffled. */
static bool textbook(mm_maze *maze, mm_random random, bool keyed, mm_task *task)
{
    ranked_wall *walls = calloc(mm_grid_edges(&maze->grid), sizeof *walls);
    uint32_t *sets = mm_sets_new(task, maze->cells);
    CHECK(walls && sets, "memory");
    uint32_t count = 0;
    for (mm_cell cell = 0; cell < maze->cells; cell++) {
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_maze_neighbors(maze, cell, around); i-- > 0;)
            if (around[i].cell > cell)
                walls[count++] = (ranked_wall){
                    (uint64_t)mm_edge_weight(random, around[i].edge) << 32 | around[i].edge,
                    {cell, around[i].cell}};
    }
    if (keyed)
        qsort(walls, count, sizeof *walls, by_order);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t pick = keyed ? i : i + mm_random_below(&random, count - i);
        const ranked_wall wall = walls[pick];
        walls[pick] = walls[i];
        if (mm_sets_merge(sets, wall.cells[0], wall.cells[1]))
            mm_bit_set(maze->open, (uint32_t)wall.order);
    }
    free(walls);
    free(sets);
    return true;
}

static bool sorted_kruskal(mm_maze *maze, mm_random random, mm_task *task)
{
    return textbook(maze, random, true, task);
}

static bool shuffled_kruskal(mm_maze *maze, mm_random random, mm_task *task)
{
    return textbook(maze, (mm_random){mm_mix(random.state)}, false, task);
}

TEST(keyed_order_is_distributed_like_a_shuffle)
{
    int *keyed = count_trees(mm_carve_kruskal);
    int *shuffled = count_trees(shuffled_kruskal);
    assert_true(chi_squared(keyed, shuffled) < 270);
    free(keyed);
    free(shuffled);
}

static void expect_same(mm_maze *a, mm_maze *b)
{
    assert_memory_equal(a->open, b->open, mm_bits_words(mm_grid_edges(&a->grid)) * sizeof *a->open);
    mazemake_maze_free(a);
    mazemake_maze_free(b);
}

TEST(tiles_give_the_tree_of_a_global_sort)
{
    static const uint32_t sizes[][2] = {{250, 250}, {251, 501}, {503, 270}, {800, 2}, {2, 2}};
    for (size_t i = 0; i < grid_count() * MM_COUNT(sizes); i++) {
        const mm_grid_kind *kind = mm_grid_kind_at(i / MM_COUNT(sizes));
        const uint32_t *size = sizes[i % MM_COUNT(sizes)];
        const uint32_t rows = MM_MIN(size[1], mm_has_rings(kind) ? 210
                                              : kind->is_mesh    ? 9
                                                                 : UINT32_MAX);
        expect_same(carved(mm_carve_kruskal, kind, size[0], rows, i, 1 + i % 3),
                    carved(sorted_kruskal, kind, size[0], rows, i, 1));
    }
    expect_same(carved(mm_carve_kruskal, &mm_square, 1, 800, 2, 3),
                carved(sorted_kruskal, &mm_square, 1, 800, 2, 1));
    /* So many tiles are joined a share of the walls at a time. */
    expect_same(carved(mm_carve_kruskal, &mm_square, 100000, 6, 3, 2),
                carved(sorted_kruskal, &mm_square, 100000, 6, 3, 1));
}

TEST(table_order_leaves_a_comb_across_tiles)
{
    mm_maze *maze = carved(mm_carve_kruskal_unshuffled, &mm_square, 300, 260, 0, 2);
    for (mm_cell cell = 0; cell < maze->cells; cell++) {
        assert_int_equal(mm_bit(maze->open, 2 * cell + MM_EAST), cell % 300 != 299);
        assert_int_equal(mm_bit(maze->open, 2 * cell + MM_SOUTH),
                         cell % 300 == 0 && cell / 300 != 259);
    }
    mazemake_maze_free(maze);
}

/* Fast paths know the square grid by its address, so a copy of it takes the general ones. */
TEST(fast_paths_match_the_general_ones)
{
    const mm_grid_kind copy = mm_square;
    for (uint32_t seed = 0; seed < 120; seed++) {
        mm_carve_fn *carve = mm_algorithm_at(seed % 4)->carve;
        mm_maze *fast = carved(carve, &mm_square, 1 + seed % 41, 1 + seed % 23, seed, 1);
        mm_maze *general = carved(carve, &copy, 1 + seed % 41, 1 + seed % 23, seed, 1);
        for (mm_cell cell = 0; cell < fast->cells; cell++) {
            mm_exit exits[2][MM_MAX_SIDES];
            const unsigned count = mm_maze_exits(fast, cell, exits[0]);
            assert_int_equal(count, mm_maze_exits(general, cell, exits[1]));
            assert_memory_equal(exits[0], exits[1], count * sizeof(mm_exit));
        }
        expect_same(fast, general);
    }
}

TEST(each_algorithm_has_its_texture)
{
    static const double dead_ends[] = {30.5, 29.3, 29.3, 10, 9.7,  35.5,
                                       17,   29.2, 27.7, 25, 23.5, 4.4};
    for (size_t a = 0; mm_algorithm_at(a); a++) {
        double share = 0;
        double across = 0;
        for (uint64_t seed = 0; seed < 10; seed++) {
            mm_maze *maze = carved(mm_algorithm_at(a)->carve, &mm_square, 100, 100, seed, 1);
            share += figure(maze, MAZEMAKE_DEAD_ENDS) / 1000;
            for (mm_cell cell = 0; cell < maze->cells; cell++)
                across += mm_bit(maze->open, 2 * cell + MM_EAST) / 99990.0;
            mazemake_maze_free(maze);
        }
        CHECK(fabs(share - dead_ends[a]) < 0.8 && fabs(across - 0.5) < 0.015,
              "%s: %.1f%% dead ends, %.3f across", mm_algorithm_at(a)->name, share, across);
    }
}

/* How many sides of the lattice run between two points. */
static int lattice_sides(const mm_grid *grid, mm_point from, mm_point to, mm_spot cell,
                         unsigned side)
{
    const mm_corner_lattice *lattice = &grid->kind->lattice;
    const mm_spot across = mm_grid_link(grid, cell, side).to;
    int count = 0;
    for (int32_t row = 0; row < (int32_t)grid->rows * lattice->per_cell.row + lattice->extra.row;
         row++) {
        const int32_t cols =
            mm_has_rings(grid->kind)
                ? (int32_t)mm_grid_row_length(grid, MM_MIN((uint32_t)row, grid->rows - 1))
                : (int32_t)grid->cols * lattice->per_cell.col + lattice->extra.col;
        for (mm_spot corner = {row, 0}; corner.col < cols; corner.col++) {
            mm_corner_side sides[MM_WAYS];
            for (unsigned i = lattice->sides(grid, corner, sides); i-- > 0;)
                count += mm_distance(lattice->point(grid, corner), from) < 0.01 &&
                         mm_distance(lattice->point(grid, sides[i].to), to) < 0.01 &&
                         (mm_same_spot(sides[i].cell, cell) ? sides[i].side == side
                                                            : mm_same_spot(sides[i].cell, across));
        }
    }
    return count;
}

TEST(each_side_of_a_cell_is_in_the_lattice_of_corners_once_each_way)
{
    for (size_t k = 0; mm_grid_kind_at(k); k++) {
        if (mm_grid_kind_at(k)->is_mesh)
            continue;
        mm_maze *maze = carved(mm_carve_prim, mm_grid_kind_at(k), 5, 4, 1, 1);
        const mm_grid *grid = &maze->grid;
        assert_true(grid->kind->sides <= MM_MAX_SIDES && grid->kind->slots <= MM_MAX_SLOTS);
        for (mm_cell cell = 0; cell < grid->cells; cell++) {
            const mm_spot spot = mm_grid_locate(grid, cell);
            const mm_cell_shape *shape = grid->kind->shape(grid, spot);
            mm_corner corners[MM_MAX_SIDES];
            grid->kind->corners(grid, spot, 0, corners);
            for (unsigned i = 0; i < shape->side_count; i++) {
                const mm_point ends[] = {corners[i].point,
                                         corners[(i + 1) % shape->side_count].point};
                const unsigned side = shape->sides[i].number;
                CHECK(lattice_sides(grid, ends[0], ends[1], spot, side) == 1 &&
                          lattice_sides(grid, ends[1], ends[0], spot, side) == 1,
                      "%s: cell %u, side %u", grid->kind->name, cell, side);
            }
        }
        mazemake_maze_free(maze);
    }
}

TEST(a_start_with_eight_passages_is_scored)
{
    mm_task task = {0};
    mm_grid grid;
    assert_true(mm_grid_init(&grid, &mm_octagon, 3, 3, &task));
    mm_maze *maze = mm_maze_new(&grid, &task);
    for (unsigned side = 0; side < 8; side++)
        mm_bit_set(maze->open, mm_grid_link(&grid, (mm_spot){1, 1}, side).edge);
    maze->start.cell = 4;
    assert_int_equal(figure(maze, MAZEMAKE_SOLUTION_LENGTH), 2);
    mazemake_maze_free(maze);
}

/* Squares whose state lists the one column in which each row meets the next. */
static mm_link terrace_link(const mm_grid *grid, mm_spot from, unsigned side)
{
    const mm_link link = mm_square_link(grid, from, side);
    const int *stairs = grid->state;
    if (link.cell != MM_NONE && side % 2 && stairs[MM_MIN(from.row, link.to.row)] != from.col)
        return (mm_link){from, MM_NONE, MM_NONE};
    return link;
}

TEST(a_grid_may_keep_a_state_which_its_maze_frees)
{
    mm_grid_kind terraces = mm_square;
    terraces.link = terrace_link;
    terraces.free_state = free;
    for (size_t i = 0; mm_algorithm_at(i); i++) {
        if (mm_algorithm_at(i)->needs_rows)
            continue;
        int *stairs = calloc(3, sizeof *stairs);
        stairs[1] = 4;
        mm_task task = {0};
        mm_maze *maze = mm_maze_new(&(mm_grid){&terraces, 3, 5, 15, stairs}, &task);
        assert_true(mm_algorithm_at(i)->carve(maze, (mm_random){i}, &task));
        CHECK(is_spanning_tree(maze) && mm_bit(maze->open, MM_SOUTH) &&
                  mm_bit(maze->open, 2 * 9 + MM_SOUTH),
              "%s", mm_algorithm_at(i)->name);
        mm_maze_free(maze);
    }
}

RUN_TESTS(CASE(every_link_has_its_reverse), CASE(every_algorithm_spans_every_size),
          CASE(random_walks_reach_every_tree_equally_often),
          CASE(keyed_order_is_distributed_like_a_shuffle),
          CASE(tiles_give_the_tree_of_a_global_sort), CASE(table_order_leaves_a_comb_across_tiles),
          CASE(fast_paths_match_the_general_ones), CASE(each_algorithm_has_its_texture),
          CASE(each_side_of_a_cell_is_in_the_lattice_of_corners_once_each_way),
          CASE(a_start_with_eight_passages_is_scored),
          CASE(a_grid_may_keep_a_state_which_its_maze_frees))
