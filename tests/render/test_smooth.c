/* Mazes in true outlines, judged by their pixels. */
#include "mesh.h"
#include "picture_names.h"
#include "scene.h"
#include "support/pixels.h"

enum { CELL = 30 };

/* A picture's pixels, each 0 if it is free, or else the number of the area that it is in. */
typedef struct {
    int width, height;
    int *areas;
} map;

enum { INK = 1, FLOOR, ELSEWHERE };

static map ink_of(const picture *image)
{
    const map made = {image->width, image->height,
                      calloc((size_t)image->width * image->height, sizeof(int))};
    for (int i = 0; i < made.width * made.height; i++)
        made.areas[i] = is_ink(image, i % made.width, i / made.width) ? INK : 0;
    return made;
}

static map thickened(map from, int radius)
{
    const map made = {from.width, from.height,
                      calloc((size_t)from.width * from.height, sizeof(int))};
    for (int i = 0; i < from.width * from.height; i++)
        for (int dy = -radius; from.areas[i] == INK && dy <= radius; dy++)
            for (int dx = -radius; dx <= radius; dx++)
                if (dx * dx + dy * dy < radius * radius)
                    made.areas[i + dy * from.width + dx] = INK;
    return made;
}

/* Renumbers all that is joined to a pixel and not numbered `stop`, by sides or also by corners. */
static void flood(map within, int from, int number, int stop, bool by_corners)
{
    int *stack = calloc((size_t)within.width * within.height, sizeof *stack);
    int count = 1;
    within.areas[stack[0] = from] = number;
    while (count > 0) {
        const int at = stack[--count];
        for (int i = by_corners ? 0 : 1; i < 9; i += by_corners ? 1 : 2) {
            const int x = at % within.width + i % 3 - 1;
            const int y = at / within.width + i / 3 - 1;
            const int next = y * within.width + x;
            if (x >= 0 && y >= 0 && x < within.width && y < within.height &&
                within.areas[next] != stop && within.areas[next] != number)
                within.areas[stack[count++] = next] = number;
        }
    }
    free(stack);
}

static int pixel_of(const mm_scene *scene, mm_cell cell)
{
    const mm_point at = mm_offset(scene->layout.origin,
                                  mm_point_at(mm_grid_center(&scene->maze->grid, cell)), CELL);
    return (int)at.y * (int)scene->layout.width + (int)at.x;
}

/* Requires one floor that holds every cell and does not leak; counts the pieces of wall round and
 * in it. */
static int count_walls_of_floor(map walls, const mm_scene *scene, const char *words)
{
    CHECK(!walls.areas[pixel_of(scene, 0)], "%s: the first cell is blocked", words);
    flood(walls, pixel_of(scene, 0), FLOOR, INK, false);
    CHECK(walls.areas[0] != FLOOR, "%s leaks", words);
    for (mm_cell cell = 0; cell < scene->maze->cells; cell++)
        CHECK(walls.areas[pixel_of(scene, cell)] == FLOOR, "%s: sealed at %d,%d", words,
              pixel_of(scene, cell) % walls.width, pixel_of(scene, cell) / walls.width);
    int pieces = 0;
    for (int i = 0; i < walls.width * walls.height; i++) {
        if (walls.areas[i] < FLOOR) {
            flood(walls, i, ELSEWHERE, FLOOR, true);
            pieces++;
        }
    }
    return pieces;
}

static void expect_clear_ways(const char *words)
{
    mm_maze *maze = make(text("%s closed", words));
    mm_look look = mm_default_look();
    look.cell = (mm_length){CELL, MM_PX};
    mm_scene scene;
    assert_true(mm_scene_init(&scene, maze, &look, &(mm_medium){MM_PIXELS}, NULL, &(mm_task){0}));
    CHECK(is_spanning_tree(maze), "%s", words);
    const picture plain = decode_png(written(maze, text("format=png cell=%d marks=none", CELL)));
    const picture solved =
        decode_png(written(maze, text("format=png cell=%d marks=none solution", CELL)));
    const map walls = ink_of(&plain);
    for (int i = 0; i < walls.width * walls.height; i++)
        CHECK(!walls.areas[i] || !is_route(&solved, i % walls.width, i / walls.width),
              "%s: the route crosses ink at %d,%d", words, i % walls.width, i / walls.width);
    const map thick = thickened(walls, CELL / 6);
    const int pieces = count_walls_of_floor(walls, &scene, words);
    CHECK(pieces <= (int)mm_mesh_of(&maze->grid)->border.count, "%s: a wall stands free", words);
    CHECK(count_walls_of_floor(thick, &scene, text("%s (thickened)", words)) == pieces,
          "%s: two walls all but meet", words);
    free(walls.areas);
    free(thick.areas);
    free(plain.rgba);
    free(solved.rgba);
    mm_scene_free(&scene);
    mazemake_maze_free(maze);
}

static const char *const grids[] = {"organic", "square", "hex", "organic"};

TEST(every_way_is_a_third_of_a_cell_wide)
{
    static const char *const algorithms[] = {"winding", "kruskal", "backtracker", "prim", "wilson"};
    for (size_t i = 0; mm_named_picture_at(i); i++)
        if (mm_makes_good_shape(mm_named_picture_at(i), MM_NOTO))
            expect_clear_ways(text("seed=%zu shape=%s grid=%s size=%zu algorithm=%s", i,
                                   mm_picture_name(i), grids[i % 4], 9 + i % 11,
                                   algorithms[i % 5]));
    for (size_t i = 0; i < 21; i++)
        expect_clear_ways(text("seed=%zu shape=%s smooth grid=%s size=%zu", i,
                               mm_shape_at(i % 7)->name, grids[i % 3], 3 + i));
    for (size_t i = 0; i < 3; i++)
        expect_clear_ways(
            text("seed=%zu mask-text=Big8 smooth grid=%s size=%zu", i, grids[i], 24 + 7 * i));
}

/* The share of the shape by which the drawing, filled and laid over it, differs. */
static double misfit(const picture *image, const mm_shape *shape)
{
    const frame box = marked_frame(image);
    const map outside = ink_of(image);
    flood(outside, 0, ELSEWHERE, INK, false);
    double area = 0;
    double differing = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const bool due = shape->covers((mm_position){
                (2L * (x - box.left) + 1) * MM_SHAPE_BOX / 2 / (box.right - box.left),
                (2L * (y - box.top) + 1) * MM_SHAPE_BOX / 2 / (box.bottom - box.top)});
            area += due;
            differing += due == (outside.areas[y * outside.width + x] == ELSEWHERE);
        }
    }
    free(outside.areas);
    return differing / area;
}

TEST(an_outline_is_true_to_its_shape)
{
    for (size_t i = 0; i < 18; i++) {
        const mm_shape *shape = mm_shape_at(1 + i / 3);
        mm_maze *maze = make(text("seed=1 shape=%s smooth closed difficulty=easy grid=%s",
                                  shape->name, grids[i % 3]));
        const picture image = decode_png(written(maze, "format=png cell=60 marks=none"));
        CHECK(maze->cells >= 40 && maze->cells <= 66 && misfit(&image, shape) < 0.04,
              "%s, %u cells: %f", shape->name, maze->cells, misfit(&image, shape));
        free(image.rgba);
        mazemake_maze_free(maze);
    }
}

TEST(a_level_picks_the_number_of_cells)
{
    static const char *const outlines[] = {"shape=star", "shape=bear",   "shape=horse",
                                           "shape=moon", "mask-text=Jo", "shape=rectangle"};
    static const struct {
        const char *name;
        double cells;
    } levels[] = {{"easy", 49}, {"medium", 196}, {"hard", 576}};
    for (size_t i = 0; i < 3 * MM_COUNT(outlines); i++) {
        const char *words = text("seed=1 %s smooth grid=%s difficulty=%s", outlines[i / 3],
                                 grids[(i + i / 3) % 3], levels[i % 3].name);
        mm_maze *maze = make(words);
        CHECK(fabs(maze->cells / levels[i % 3].cells - 1) < 0.3, "%s: %u", words, maze->cells);
        mazemake_maze_free(maze);
    }
}

TEST(the_usual_ends_are_far_apart_on_the_outer_wall)
{
    for (size_t i = 0; mm_named_picture_at(i); i += 3) {
        if (!mm_makes_good_shape(mm_named_picture_at(i), MM_NOTO))
            continue;
        mm_maze *maze =
            make(text("seed=%zu shape=%s grid=%s size=16", i, mm_picture_name(i), grids[i % 4]));
        const mm_mesh *mesh = mm_mesh_of(&maze->grid);
        const mm_bounds border = mm_contours_bounds(&mesh->border, MM_EMPTY_BOUNDS);
        const mm_mesh_gap gaps[] = {mesh->cells[maze->start.cell].gap,
                                    mesh->cells[maze->finish.cell].gap};
        CHECK(2 * mm_whole_distance(gaps[0].mouth, gaps[1].mouth) >
                      MM_MAX(border.high.x - border.low.x, border.high.y - border.low.y) &&
                  MM_MIN(gaps[0].space, gaps[1].space) > MM_UNIT,
              "%s", mm_picture_name(i));
        mazemake_maze_free(maze);
    }
}

TEST(json_draws_a_smooth_maze_again_without_its_picture)
{
    succeed("mazemake --seed 1 --shape owl -s 9 -o owl.png");
    static const char *const mazes[] = {
        "--shape pumpkin --grid organic --start-picture ghost",
        "--shape lizard --grid hex --finish center --finish-picture egg",
        "--shape owl.png --braid 0.5"};
    for (size_t i = 0; i < MM_COUNT(mazes); i++)
        succeed("look='--solution --heatmap --style %s'; mazemake --seed 2 %s $look -o a.json -o "
                "a.svg && mazemake -i a.json $look -o b.json -o b.svg && "
                "cmp a.json b.json && cmp a.svg b.svg && grep -q '\"mazemake\": 3' a.json",
                mm_style_name(i), mazes[i]);
    succeed("mazemake --shape star --start-picture cat -f json | grep -q '\"mazemake\": 3'");
    succeed("sed 's/\"walls\": \\[\\[[0-9]*/\"walls\": [[99999/' a.json >bad.json");
    expect_error(1, "no such point", "mazemake -i bad.json -f svg");
}

TEST(what_cannot_be_smooth_is_refused)
{
    expect_error(2, "--smooth needs", "mazemake --smooth --grid triangle -f svg");
    expect_error(2, "--weave", "mazemake --smooth --weave 0.5 -f svg");
    expect_error(2, "whole rows", "mazemake --grid organic -a eller -f svg");
    expect_error(2, "250,000", "mazemake --grid organic -s 501 -f svg");
    expect_error(2, "larger --size", "mazemake -q --seed 1 --shape sun -s 1 --keep-holes -f svg");
    expect_warning("fewer than 10 cells", "mazemake --shape cat -s 3 -f svg");
    expect_error(2, "plain square mazes only", "mazemake --smooth -f text");
}

/* How far left the route comes in the bottom tenth of the picture, as a share of its width. */
static double reach_along_foot(const char *file)
{
    const picture image = load_picture(file, 1, 96);
    int left = image.width;
    for (int y = image.height * 9 / 10; y < image.height; y++)
        for (int x = 0; x < left; x++)
            left = is_route(&image, x, y) ? x : left;
    free(image.rgba);
    return (double)left / image.width;
}

TEST(an_answer_takes_the_direct_way_through_a_long_cell)
{
    succeed("mazemake --difficulty 6 --grid hex --shape hexagon --smooth --seed 1 -o strip.json");
    static const char *const looks[] = {"", "--rounded", "--style paths", "--style tubes"};
    for (size_t i = 0; i < MM_COUNT(looks); i++) {
        succeed("mazemake -i strip.json --solution %s -o strip.png -o strip.svg", looks[i]);
        for (size_t k = 0; k < 2; k++) {
            const double reach = reach_along_foot(k ? "strip.svg" : "strip.png");
            CHECK(reach > 0.6 && reach < 0.75, "%s: %f", looks[i], reach);
        }
    }
}

RUN_TESTS(CASE(every_way_is_a_third_of_a_cell_wide), CASE(an_outline_is_true_to_its_shape),
          CASE(a_level_picks_the_number_of_cells),
          CASE(the_usual_ends_are_far_apart_on_the_outer_wall),
          CASE(json_draws_a_smooth_maze_again_without_its_picture),
          CASE(what_cannot_be_smooth_is_refused),
          CASE(an_answer_takes_the_direct_way_through_a_long_cell))
