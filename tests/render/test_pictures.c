#include "generate.h"
#include "handle.h"
#include "job.h"
#include "scene_drawing.h"
#include "square_rows.h"
#include "support/pixels.h"

static picture drawn(const mm_maze *maze, const char *words)
{
    return decode_png(written(maze, text("format=png %s", words)));
}

TEST(png_svg_and_pdf_show_the_walls_of_the_wall_list)
{
    static const struct {
        int cols, rows;
        const char *options;
    } cases[] = {{30, 20, "--thickness 3 --margin 24"},
                 {5, 5, ""},
                 {2, 7, "--marks none"},
                 {100, 100, "--marks none"},
                 {17, 11, "--width 500 --braid 0.3"},
                 {12, 9, "--cell 5mm --solution"}};
    static const char *const files[] = {"m.png", "m.svg", "m.pdf"};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        succeed("mazemake -s %dx%d %s --seed 7 -o m.png -o m.svg -o m.pdf -o m.txt", cases[i].cols,
                cases[i].rows, cases[i].options);
        expect_sound_pdf("m.pdf");
        for (size_t f = 0; f < MM_COUNT(files); f++) {
            picture image = load_picture(files[f], 1, 200);
            frame box;
            assert_int_equal(find_mazes(&image, &box, 1), 1);
            CHECK(same_blobs(read_walls(&image, box, cases[i].rows, cases[i].cols),
                             read_file("m.txt")),
                  "%s of case %zu", files[f], i);
            free(image.rgba);
        }
    }
}

TEST(sizes_are_exact_and_edges_crisp)
{
    static const struct {
        const char *options;
        int width, height;
    } cases[] = {{"size=30x20 cell=20 thickness=3 margin=24", 651, 451},
                 {"size=1 cell=2 thickness=1 margin=0", 3, 3},
                 {"size=10 width=500", 500, 500},
                 {"size=100 width=500 height=500", 500, 500},
                 {"size=20x10 cell=0.1in thickness=0.01in margin=0.5in dpi=300", 903, 603}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mm_maze *maze = make(cases[i].options);
        const blob png = written(maze, text("format=png %s", cases[i].options));
        assert_int_equal(png.bytes[24], 1); /* bits a pixel */
        picture image = decode_png(png);
        CHECK(image.width == cases[i].width && image.height == cases[i].height, "%s: %d x %d",
              cases[i].options, image.width, image.height);
        free(image.rgba);
        mazemake_maze_free(maze);
    }
    assert_non_null(strstr(succeed("mazemake -s 30x20 -t 3 -m 24 -f svg"),
                           "width=\"651\" height=\"451\" viewBox=\"0 0 651 451\""));
    assert_non_null(strstr(succeed("mazemake --width 10cm -f svg"), "width=\"100mm\""));
}

static bool route_touches_ink(const picture *image)
{
    int route = 0;
    for (int at = 0; at < image->width * image->height; at++) {
        if (!is_route(image, at % image->width, at / image->width))
            continue;
        route++;
        for (int way = 0; way < 9; way++)
            if (is_ink(image, at % image->width + way % 3 - 1, at / image->width + way / 3 - 1))
                return true;
    }
    assert_true(route > 50);
    return false;
}

/* Two gaps cut the wall, or a tube's outline, in two. The polar grid has only one. Round paths and
 * tubes, a mesh has its outline too, likewise in two. */
TEST(every_kind_is_a_sound_maze_in_the_pixels)
{
    static const char *const looks[] = {"", "rounded", "style=tubes", "style=tubes rounded"};
    for (size_t i = 0; i < walled_grid_count() * 7 * 7; i++) {
        const mm_grid_kind *grid = mm_grid_kind_at(i / 49);
        const bool round = mm_has_rings(grid);
        const int outline = grid->is_mesh ? 2 : 0;
        const char *words =
            text("seed=%zu algorithm=%s grid=%s shape=%s size=%zu", i, mm_algorithm_at(i % 7)->name,
                 grid->name, mm_shape_at(round ? 0 : i / 7 % 7)->name, (round ? 4 : 10) + i % 5);
        mm_maze *maze = make(words);
        const char *look = looks[i % 4];
        picture image = drawn(maze, text("%s cell=24 thickness=2 marks=none solution", look));
        CHECK(count_wall_pieces(&image) == (round ? 1 : 2) + (i % 4 > 1 ? outline : 0) &&
                  count_sealed_regions(&image) == 0 && !route_touches_ink(&image),
              "%s %s", words, look);
        free(image.rgba);
        image = drawn(maze, i % 2 ? "style=paths marks=none" : "style=paths marks=none rounded");
        CHECK(count_wall_pieces(&image) == 1 + outline && count_sealed_regions(&image) == 0,
              "%s as paths", words);
        free(image.rgba);
        mazemake_maze_free(maze);
    }
}

TEST(a_crossing_breaks_the_path_beneath_it_and_the_route_too)
{
    mm_maze *maze = make("size=14 weave=1 seed=2");
    picture image = drawn(maze, "style=paths marks=none");
    assert_int_equal(count_wall_pieces(&image), 1 + figure(maze, MAZEMAKE_CROSSINGS));
    free(image.rgba);
    image = drawn(maze, "cell=30 marks=none solution");
    assert_false(route_touches_ink(&image));
    free(image.rgba);
    mazemake_maze_free(maze);
}

static const char *const varied[] = {
    "--grid hex -s 9",
    "--grid triangle -s 15x9 --style paths --solution",
    "--grid polar -s 8 --solution",
    "--grid hex -s 14 --cell 40 --caption 'Bob & Zoë go round'",
    "--grid octagon -s 9 --heatmap --solution --rounded",
    "--grid polar -s 7 --style tubes --rounded --heatmap",
    "-s 9 --rounded --weave 1 --solution --cell 40",
    "--grid hex -s 12 --shape star --heatmap --rounded --marks dots",
    "--grid polar -s 5 --background transparent --color teal"};

TEST(smooth_pngs_match_the_svg_as_librsvg_draws_it)
{
    for (size_t i = 0; i < MM_COUNT(varied); i++) {
        succeed("mazemake --seed 4 %s -o m.png -o m.svg", varied[i]);
        picture ours = load_picture("m.png", 1, 96);
        picture theirs = load_picture("m.svg", 1, 96);
        assert_true(ours.width == theirs.width && ours.height == theirs.height);
        int far_off = 0;
        const int pixels = ours.width * ours.height;
        for (size_t at = 0; at < 4 * (size_t)pixels; at += 4)
            far_off += abs(ours.rgba[at + 1] * ours.rgba[at + 3] -
                           theirs.rgba[at + 1] * theirs.rgba[at + 3]) > 64 * 255;
        CHECK(far_off < pixels / 500, "%s: %d of %d", varied[i], far_off, pixels);
        free(ours.rgba);
        free(theirs.rgba);
    }
}

static void open_scene(mm_scene *scene, const mm_maze *maze, const char *words, mm_task *task)
{
    mazemake_options *options = options_from(words);
    const mm_settings asked = mm_resolve_caller(&options->parsed);
    CHECK(mm_scene_init(scene, maze, &asked.look, &(mm_medium){.kind = MM_PIXELS}, NULL, task),
          "%s", task->error.message);
    mazemake_options_free(options);
}

TEST(bands_leave_no_seams)
{
    static const char *const cases[] = {"grid=hex size=9 solution",
                                        "grid=triangle size=9 style=tubes",
                                        "grid=polar size=13 rounded solution",
                                        "grid=polar size=13 style=tubes heatmap",
                                        "grid=octagon size=9 heatmap solution",
                                        "grid=octagon size=9 style=tubes rounded",
                                        "size=11 weave=1 solution",
                                        "size=11 solution heatmap",
                                        "size=13 shape=heart style=paths"};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mm_task task = {0};
        mm_maze *maze = make(text("seed=1 %s", cases[i]));
        mm_scene scene;
        mm_raster whole;
        mm_raster banded;
        open_scene(&scene, maze, cases[i], &task);
        const mm_drawing drawing = mm_scene_drawing(&scene);
        assert_true(mm_raster_init(&whole, &drawing, SIZE_MAX, &task) &&
                    mm_raster_init(&banded, &drawing, 7 * whole.row_bytes, &task));
        size_t differing = 0;
        for (uint32_t y = 0; y < whole.height; y++) {
            const uint8_t *rows[] = {mm_raster_row(&whole, y, &task),
                                     mm_raster_row(&banded, y, &task)};
            for (size_t x = 0; x < whole.row_bytes; x++)
                differing += rows[0][x] != rows[1][x];
        }
        /* A band cuts an arc at other points, which may move a sample or two. */
        CHECK(differing <=
                  (mm_has_rings(maze->grid.kind) ? whole.row_bytes * whole.height / 500 : 0),
              "%s: %zu", cases[i], differing);
        mm_raster_free(&whole);
        mm_raster_free(&banded);
        mm_scene_free(&scene);
        mazemake_maze_free(maze);
    }
}

TEST(fast_rows_match_the_general_drawing)
{
    for (int i = 0; i < 124; i++) {
        const int cell = 2 + i % 31;
        const char *words = text("seed=%d size=%dx%d cell=%d thickness=%d margin=%d marks=none "
                                 "braid=%d start=random finish=random",
                                 i, 1 + i % 71, 2 + i % 5, cell, 1 + i % (cell - 1), i % 11, i % 2);
        mm_task task = {0};
        mm_maze *maze = make(words);
        mm_scene scene;
        mm_raster fast;
        mm_raster general;
        open_scene(&scene, maze, words, &task);
        const mm_drawing drawing = mm_scene_drawing(&scene);
        CHECK(mm_square_rows_fit(&scene) && mm_raster_init(&fast, &drawing, 300, &task) &&
                  mm_raster_init(&general, &drawing, SIZE_MAX, &task),
              "%s", words);
        mm_scene_draw(&scene, &general.coverage.canvas,
                      (mm_box){{0, 0}, {general.width, general.height}}, &task);
        for (uint32_t y = 0; y < fast.height; y++)
            CHECK(memcmp(mm_raster_row(&fast, y, &task), mm_band_row(&general, y),
                         fast.row_bytes) == 0,
                  "%s: row %u", words, y);
        mm_raster_free(&fast);
        mm_raster_free(&general);
        mm_scene_free(&scene);
        mazemake_maze_free(maze);
    }
}

TEST(edges_on_a_transparent_ground_keep_the_inks_colour)
{
    mm_maze *maze = make("grid=polar size=5 seed=1");
    picture image = drawn(maze, "style=tubes color=#f80 background=transparent");
    int partial = 0;
    for (const uint8_t *at = image.rgba; at < image.rgba + (size_t)4 * image.width * image.height;
         at += 4) {
        assert_true(at[3] == 0 || (at[0] == 0xff && at[1] == 0x88 && at[2] == 0));
        partial += at[3] > 0 && at[3] < 255;
    }
    assert_true(partial > 1000 && pixel(&image, 0, 0)[3] == 0);
    free(image.rgba);
    mazemake_maze_free(maze);
}

TEST(an_inner_end_is_marked_unless_marks_are_off)
{
    mm_maze *maze = make("size=5 seed=1 finish=center");
    picture marked = drawn(maze, "");
    picture bare = drawn(maze, "marks=none");
    assert_true(marked.width == bare.width && is_ink(&marked, 71, 71) && !is_ink(&bare, 71, 71));
    assert_true(is_ink(&marked, 31, 10) && !is_ink(&bare, 31, 10));
    free(marked.rgba);
    free(bare.rgba);
    mazemake_maze_free(maze);
}

TEST(a_route_fits_between_thick_walls)
{
    for (size_t i = 0; i < walled_grid_count() * 12; i++) {
        const char *words =
            text("grid=%s size=5 seed=%zu cell=40 thickness=%zu marks=none solution rounded=%zu",
                 mm_grid_kind_at(i / 12)->name, 13 + i, 8 + i % 12 / 2 * 2, i % 2);
        if (mm_grid_kind_at(i / 12)->is_mesh && i % 12 >= 10) {
            expect_error(2, "too small for walls",
                         "mazemake --grid organic --cell 40 -t 18 -f png");
            continue;
        }
        mm_maze *maze = make(words);
        picture image = drawn(maze, words);
        CHECK(!route_touches_ink(&image), "%s", words);
        free(image.rgba);
        mazemake_maze_free(maze);
    }
}

TEST(any_number_of_pictures_lie_on_the_maze)
{
    mm_task task = {0};
    mm_maze *maze = make("seed=1 size=4");
    mm_color red = {255, 0, 0, 255};
    const mm_picture patch = {.image = {1, 1, &red}};
    mm_scene scene;
    open_scene(&scene, maze, "cell=20 margin=20 marks=none", &task);
    for (int row = 0; row < 4; row++) /* each across the left wall */
        mm_scene_add_picture(&scene,
                             (mm_placed_picture){&patch,
                                                 {{-0.4, row + 0.1}, {0.4, row + 0.9}},
                                                 .is_mirrored = false},
                             &task);
    const mm_drawing drawing = mm_scene_drawing(&scene);
    mm_raster raster;
    assert_true(mm_raster_init(&raster, &drawing, SIZE_MAX, &task) && raster.kind == MM_RGBA_ROWS);
    for (uint32_t row = 0; row < 4; row++) {
        const uint8_t *line = mm_raster_row(&raster, 30 + 20 * row, &task);
        assert_memory_equal(line + (size_t)4 * 16, &red, 3);
        assert_int_equal(line[(size_t)4 * 20], 255);
    }
    mm_raster_free(&raster);
    mm_scene_free(&scene);
    mazemake_maze_free(maze);
}

RUN_TESTS(CASE(png_svg_and_pdf_show_the_walls_of_the_wall_list),
          CASE(sizes_are_exact_and_edges_crisp), CASE(every_kind_is_a_sound_maze_in_the_pixels),
          CASE(a_crossing_breaks_the_path_beneath_it_and_the_route_too),
          CASE(smooth_pngs_match_the_svg_as_librsvg_draws_it), CASE(bands_leave_no_seams),
          CASE(fast_rows_match_the_general_drawing),
          CASE(edges_on_a_transparent_ground_keep_the_inks_colour),
          CASE(an_inner_end_is_marked_unless_marks_are_off), CASE(a_route_fits_between_thick_walls),
          CASE(any_number_of_pictures_lie_on_the_maze))
