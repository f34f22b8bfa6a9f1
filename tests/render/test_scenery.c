/* The landscape round a maze. */
#include "assets.h"
#include "built_in_files.h"
#include "clues.h"
#include "habitats.h"
#include "layers.h"
#include "likenesses.h"
#include "raster.h"
#include "support/pixels.h"
#include "values.h"

#define FOR_EACH_SCENERY(name, i) for (const char *(name); ((name) = mm_scenery_name(i)); (i)++)

/* But for those that may reach under the maze. */
static void draw_things(const void *subject, mm_coverage *coverage, mm_box window, mm_task *task)
{
    const mm_scene *scene = subject;
    mm_brush brush = scene->landscape.brush;
    (void)task;
    (void)window;
    brush.canvas = &coverage->canvas;
    const mm_landscape *landscape = &scene->landscape;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++)
        if (placed->thing->habitat != MM_IN_SKY && placed->thing->habitat != MM_ON_FLOOR &&
            (mm_core_of(placed->thing->habitat) == 1 || !landscape->can_tuck))
            mm_draw_thing(landscape, placed, &brush);
}

static void draw_puzzle(const void *subject, mm_coverage *coverage, mm_box window, mm_task *task)
{
    for (mm_layer layer = MM_GROUND_LAYER + 1; layer < MM_CAPTION_LAYER; layer++)
        mm_scene_draw_layer(subject, layer, &coverage->canvas, window, task);
}

static bool has_large_goal(const mm_scene *scene)
{
    const mm_box goal = scene->landscape.ends[MM_FINISH];
    return mm_box_width(goal) * mm_box_height(goal) >
           scene->layout.width * scene->layout.height / 20;
}

/* Each is drawn alone on a clear ground, so that neither can hide the other. */
static void expect_things_clear_of_puzzle(const mm_scene *scene, const char *what)
{
    mm_task task = {0};
    mm_drawing drawings[2] = {{(uint32_t)scene->layout.width, (uint32_t)scene->layout.height,
                               .inks.are_too_many = true, .cell = scene->layout.cell, draw_things,
                               scene}};
    drawings[1] = drawings[0];
    drawings[1].draw = draw_puzzle;
    mm_raster rasters[2];
    assert_true(mm_raster_init(&rasters[0], &drawings[0], MM_BAND_BYTES, &task) &&
                mm_raster_init(&rasters[1], &drawings[1], MM_BAND_BYTES, &task));
    uint32_t covered = 0;
    for (uint32_t y = 0; y < drawings[0].height; y++) {
        const uint8_t *things = mm_raster_row(&rasters[0], y, &task);
        const uint8_t *puzzle = mm_raster_row(&rasters[1], y, &task);
        for (size_t x = 0; x < drawings[0].width; x++) {
            CHECK(!things[4 * x + 3] || !puzzle[4 * x + 3], "%s, at %zu,%u", what, x, y);
            covered += things[4 * x + 3] > 0;
        }
    }
    CHECK(covered > drawings[0].width * drawings[0].height / 40 || has_large_goal(scene),
          "%s is bare", what);
    mm_raster_free(&rasters[0]);
    mm_raster_free(&rasters[1]);
}

static void expect_believable_things(const mm_scene *scene, const char *what)
{
    const mm_landscape *landscape = &scene->landscape;
    unsigned counts[MM_MOST_THINGS] = {0};
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        const mm_thing *thing = placed->thing;
        const double share = fmax(mm_box_width(placed->box), mm_box_height(placed->box)) /
                             mm_usual_size(landscape, thing);
        CHECK(share > 0.3 && share < (mm_is_packed(thing->habitat) ? 1.5 : 1.01), "%s", what);
        CHECK(++counts[thing - landscape->scenery->things] == 1 ||
                  thing->count * thing->group > 1 || mm_is_packed(thing->habitat),
              "%s: a landmark twice", what);
        CHECK(thing->picture != scene->look.pictures[0] &&
                  thing->picture != scene->look.pictures[1],
              "%s: a second start or finish", what);
    }
    const mm_thing *landmark = landscape->landmark;
    CHECK(!scene->maze->grid.kind->has_roads || mm_box_width(landscape->home_box) > 0 ||
              (landmark ? counts[landmark - landscape->scenery->things] > 0
                        : counts[0] > 0 || mm_is_reserved(landscape, landscape->scenery->things)),
          "%s lacks what it is known by", what);
}

TEST(nothing_touches_a_road_a_wall_a_mark_or_text)
{
    static const char *const mazes[] = {"grid=roads age=4",       "grid=roads age=6",
                                        "grid=roads age=9",       "grid=roads spell=scenery",
                                        "grid=roads shape=heart", "shape=cat grid=organic",
                                        "grid=polar size=5",      "grid=hex size=8 multiples=3"};
    mm_task task = {0};
    mm_assets assets = {.fonts = mm_font_files_new((mm_bytes){0}, (mm_bytes){0}, "en", &task)};
    size_t i = 0;
    FOR_EACH_SCENERY(name, i)
    {
        for (int round = 0; round < rounds_of(8); round++) {
            const char *words = text("seed=%zu %s", 100 * i + (size_t)round,
                                     mazes[(size_t)round % MM_COUNT(mazes)]);
            mm_maze *maze = make(words);
            mm_look look = mm_default_look();
            look.scenery = mm_load_scenery(&assets, name, false, MM_NOT_PRINTED, &task);
            look.art = (i + (size_t)round + (size_t)round / MM_COUNT(mazes)) % 2 ? MM_COLOR_ART
                                                                                 : MM_LINE_ART;
            if (round % 8 > 3)
                mm_make_room_for_scenery(&look, maze);
            mm_scene scene;
            CHECK(
                mm_scene_init(&scene, maze, &look, &(mm_medium){.kind = MM_PIXELS}, NULL, &task) &&
                    mm_scene_complete(&scene, (mm_caption_request){NULL, assets.fonts}, &task),
                "%s", task.error.message);
            scene.landscape.needs_clip = false;
            expect_things_clear_of_puzzle(&scene, text("%s %s", name, words));
            expect_believable_things(&scene, text("%s %s", name, words));
            mm_scene_free(&scene);
            mazemake_maze_free(maze);
        }
    }
    assert_int_equal(i, 20);
    mm_assets_free(&assets);
}

/* Leaves lie under the maze, and so leave its pixels as they were. */
TEST(what_reaches_under_the_maze_changes_none_of_its_pixels)
{
    static const char *const mazes[] = {"--grid roads -s 8x10", "--grid roads -s 14x18"};
    const char *drawn =
        "mazemake --seed %zu %s --scenery %s --width 500 --height 640 --margin 30 --color "
        "'#0102fe' --road-color '#fe02fe' --start-picture none --finish-picture none -o %s";
    size_t i = 0;
    FOR_EACH_SCENERY(name, i)
    {
        const char *maze = mazes[i % 2];
        succeed(drawn, i, maze, "none", "bare.png");
        succeed(drawn, i, maze, name, "scene.png");
        const picture bare = load_picture("bare.png", 1, 96);
        const picture scene = load_picture("scene.png", 1, 96);
        size_t count = 0;
        const size_t row = 4 * (size_t)bare.width;
        for (size_t at = row; at + row < row * bare.height; at += 4) {
            const size_t round[] = {at, at - 4, at + 4, at - row, at + row};
            bool is_within = true; /* and not at the edge, which is blended with the ground */
            for (size_t k = 0; k < MM_COUNT(round); k++)
                is_within &= bare.rgba[round[k] + 1] == 2 && bare.rgba[round[k] + 2] == 254;
            CHECK(!is_within || (scene.rgba[at + 1] == 2 && scene.rgba[at + 2] == 254),
                  "%s, at %zu", name, at / 4);
            count += is_within;
        }
        CHECK(count > 60000, "%s has no roads", name);
        free(bare.rgba);
        free(scene.rgba);
    }
}

static bool is_wall_at(const picture *shown, const mm_layout *layout, mm_point cells)
{
    const mm_point at = mm_in_picture(layout, cells);
    const uint8_t *color = shown->rgba + 4 * ((size_t)at.y * shown->width + (size_t)at.x);
    return color[0] < 215 || color[1] > 20;
}

/* The floor is magenta, which no coat of a blue wall is near. Its shadow is only darker. */
TEST(built_walls_stand_between_just_those_cells_that_no_passage_joins)
{
    static const char *const grids[] = {"square", "hex", "triangle"};
    for (size_t i = 0; i < 12; i++) {
        write_text("s.csv",
                   text("material,%s\nwall,#40c0f0\nedge,#ff00ff\nroad,#ff00ff\npicture\nowl\n",
                        mm_material_name(i % 4)));
        succeed("mazemake --seed %zu --grid %s -s 8 --cell 60 --margin 90 --marks none --scenery "
                "s.csv -o a.png",
                i, grids[i % 3]);
        const picture shown = load_picture("a.png", 1, 96);
        mm_maze *maze = make(text("seed=%zu grid=%s size=8", i, grids[i % 3]));
        mm_look look = mm_default_look();
        look.cell = (mm_length){60, MM_PX};
        look.margin = (mm_length){90, MM_PX};
        const mm_footprint footprint = mm_maze_footprint(maze);
        mm_layout layout;
        assert_true(mm_layout_init(&layout, &look, &footprint, &(mm_medium){.kind = MM_PIXELS},
                                   &(mm_task){0}));
        for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
            mm_exit around[MM_MAX_SIDES];
            for (unsigned k = mm_maze_neighbors(maze, cell, around); k-- > 0;) {
                const mm_point between =
                    mm_between(mm_point_at(mm_grid_center(&maze->grid, cell)),
                               mm_point_at(mm_grid_center(&maze->grid, around[k].cell)), 0.5);
                CHECK(is_wall_at(&shown, &layout, between) != mm_bit(maze->open, around[k].edge),
                      "%s %s, cell %u", mm_material_name(i % 4), grids[i % 3], cell);
            }
        }
        mazemake_maze_free(maze);
        free(shown.rgba);
    }
}

TEST(every_picture_of_the_sceneries_and_childrens_themes_is_by_one_hand)
{
    const char *names =
        succeed("cd $SOURCE/samples; { sed -s '1,/^picture/d' scenery/*.csv | cut -d, -f1; "
                "grep -h -E '^(hero|friend|food|place|thing|sight|collect|avoid),' themes/*.csv | "
                "cut -d, -f2; } | tr ' ' '\\n' | sort -u | tr '\\n' ' '");
    size_t count = 0;
    for (mm_keyword name; mm_next_item(&names, &name); count++)
        CHECK(mm_motif_in_scenery(mm_picture_code(name.text)), "%s", name.text);
    assert_true(count > 200);
    expect_same_output("mazemake --seed 1 --scenery volcano -s 8 --start-picture dinosaur -f svg | "
                       "sed -n '/<g/,$p'",
                       "mazemake --seed 1 --scenery volcano -s 8 --start-picture long-neck -f svg "
                       "| sed -n '/<g/,$p'");
}

TEST(a_scenery_changes_neither_the_maze_nor_its_layout)
{
    static const char *const mazes[] = {"--grid roads -s 9x11", "--grid square -s 9",
                                        "--shape cat -s 14 --start-picture rabbit"};
    const char *drawn =
        "mazemake --seed 4 %s --scenery %s --color navy --road-color pink -f svg 2>/dev/null | "
        "sed -n '1s/ data-.*//p; /class=\"maze-\\(roads\\|walls\\)/,/^<.g>/p' | grep .";
    for (size_t i = 0; i < MM_COUNT(mazes); i++) {
        expect_same_output(text(drawn, mazes[i], "none"), text(drawn, mazes[i], "snow"));
        expect_same_output(text("mazemake --seed 4 %s --scenery snow --art line -f json", mazes[i]),
                           text("mazemake --seed 4 %s -f json", mazes[i]));
    }
}

TEST(it_implies_roads_unless_walls_are_asked_for)
{
    static const char *const cases[][2] = {{"--scenery farm", "roads"},
                                           {"--scenery 'cat dog'", "roads"},
                                           {"--scenery none", "square"},
                                           {"--scenery farm --grid hex", "hex"},
                                           {"--scenery farm --shape star", "square"},
                                           {"--scenery farm --weave 0.5", "roads"},
                                           {"--scenery farm --weave 0.5 --spell cat", "square"},
                                           {"--scenery farm --hidden cat", "square"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        assert_string_equal(succeed("mazemake --seed 1 %s -f json | jq -j .grid", cases[i][0]),
                            cases[i][1]);
    succeed("mazemake -n 3 --seed 1 -s 8 -o walls.pdf --save-plan walls.csv");
    assert_string_equal(succeed("mazemake --plan walls.csv --scenery farm -o 'w{n}.json' -o w.pdf; "
                                "jq -j .grid w1.json"),
                        "square");
}

TEST(the_users_colours_and_pictures_win)
{
    const char *has = "mazemake --seed 1 --scenery space %s -f svg | grep -c '\"#%s\"'";
    succeed(has, "", "f1eeff");
    succeed(has, "--road-color '#123456'", "123456");
    succeed(has, "--color '#123456'", "123456");
    succeed("mazemake --seed 1 --scenery space --background '#123456' -f svg | grep "
            "'<path.*\"#123456\"'");
    expect_absent("#f1eeff|#5444c0|#2c5cb8|#7440b8|#232a6c|#1d3468|#33246c",
                  "mazemake --seed 1 --scenery space --road-color red "
                  "--color blue --background green -f svg");
    succeed("mazemake --seed 1 --scenery space -f svg | grep -c maze-pictures");
    expect_absent(
        "maze-pictures",
        "mazemake --seed 1 --scenery space --start-picture none --finish-picture none -f svg");
}

TEST(colours_are_judged_by_what_is_drawn)
{
    assert_string_equal(
        shell("mazemake --seed 1 --scenery space --background black -o a.png -o a.json").err, "");
    assert_string_equal(shell("mazemake --seed 1 --scenery farm -o a.json").err, "");
    assert_non_null(
        strstr(shell("mazemake --seed 1 --scenery farm --background transparent -o a.png").err,
               "covers a transparent"));
    succeed("mazemake --seed 1 --scenery night --color white --caption Hello -f svg | sed -n "
            "'/maze-caption/,$p' | grep -c '#000'");
}

TEST(sizes_that_mazemake_chooses_leave_room)
{
    succeed("mazemake --seed 1 --scenery town --size fit --width 600 --height 400 --caption hi -o "
            "a.png");
    succeed("mazemake --seed 3 --scenery reef --shape whale --age 7 -o r.png -o r.json; mazemake "
            "-i r.json --scenery reef -o again.png");
    const picture first = load_picture("r.png", 1, 96);
    const picture again = load_picture("again.png", 1, 96);
    assert_int_equal(first.width, again.width);
    free(first.rgba);
    free(again.rgba);
    succeed("mazemake --seed 3 --scenery reef --grid square -s 9 -o given.svg");
    expect_same_output("mazemake -i given.svg -f svg", "cat given.svg");
}

static double mean_difference(const picture *a, const picture *b)
{
    double sum = 0;
    assert_true(a->width == b->width && a->height == b->height);
    for (size_t at = 0; at < 4 * (size_t)a->width * a->height; at++)
        sum += abs(a->rgba[at] - b->rgba[at]);
    return sum / a->width / a->height / 3;
}

TEST(a_png_and_an_svg_show_the_same_scene)
{
    size_t i = 0;
    FOR_EACH_SCENERY(name, i)
    {
        succeed("mazemake --seed 1 --scenery %s --art %s --age 6 --width 500 -o a.png -o a.svg",
                name, i % 3 ? "color" : "line");
        const picture ours = load_picture("a.png", 1, 96);
        const picture theirs = load_picture("a.svg", 1, 96);
        CHECK(mean_difference(&ours, &theirs) < 2.5, "%s: %f", name,
              mean_difference(&ours, &theirs));
        free(ours.rgba);
        free(theirs.rgba);
    }
}

TEST(line_art_is_light_on_toner_and_within_a_printers_rules)
{
    size_t i = 0;
    FOR_EACH_SCENERY(name, i)
    {
        static const char *const presses[] = {"kdp", "ingram", "lulu"};
        succeed("mazemake --seed 1 --scenery %s --age %zu --paper 8.5x11in --press %s -n 24 -o "
                "all.pdf; qpdf all.pdf --pages . 1 -- a.pdf",
                name, 4 + i / 2, presses[i % 3]);
        const picture page = load_picture("a.pdf", 1, 72);
        double ink = 0;
        for (const uint8_t *color = page.rgba;
             color < page.rgba + 4 * (size_t)page.width * page.height; color += 4)
            ink += (255 - color[1]) / 255.0 / page.width / page.height;
        CHECK(ink > 0.04 && ink < 0.17, "%s: %f", name, ink);
        free(page.rgba);
        const char *content = "qpdf --qdf --object-streams=disable a.pdf - | tr '\\n' ' ' | grep "
                              "-a -o -E '[0-9.]+ %s ' | sort -un | %s";
        CHECK(strtod(succeed(content, "[gG]", "grep -v '^1 ' | tail -n 1"), NULL) <=
                  (i % 3 == 2 ? 0.8 : 0.9),
              "%s: a tint that is too light", name);
        CHECK(!*shell(content, "(rg|RG|k|K)", "cat").out, "%s has colour", name);
        CHECK(strtod(succeed(
                         "mutool trace a.pdf | sed -n 's/.*<stroke_path "
                         "linewidth=\"\\([0-9.]*\\)\".*transform=\"-*\\([0-9.]*\\) .*/\\1 \\2/p' | "
                         "awk '{print $1 * $2}' | sort -n | sed -n 1p"),
                     NULL) > 0.745,
              "%s: a hairline", name);
    }
}

TEST(a_book_keeps_scenery_off_its_answers_and_is_the_same_on_any_threads)
{
    const char *book =
        "mazemake book -n 6 --scenery jungle --age 4..8 --stock color --answers 6 --seed 1 -j %d";
    expect_same_output(text(book, 1), text(book, 3));
    succeed("%s >book.pdf", text(book, 2));
    expect_sound_pdf("book.pdf");
    const char *sky = "page=$(for p in $(seq $(qpdf --show-npages book.pdf)); do pdftotext -f $p "
                      "-l $p book.pdf - | grep -c '%s' >/dev/null && echo $p; done | tail -n 1); "
                      "pdftoppm -f $page -l $page -r 30 book.pdf | od -An -v -tx1 | tr -d ' \\n' | "
                      "grep -c -E 'fff0b8|bfeef0|ffd9b8'";
    assert_string_equal(shell(sky, "Answer: ").out, "1\n");
    assert_string_equal(shell(sky, "Maze 6").out, "0\n");
}

TEST(patches_follow_a_background_that_is_given)
{
    succeed("mazemake --scenery space --age 6 --seed 3 -f svg | grep -c '#5a48ac\\|#2f56a4'");
    expect_absent("#5a48ac|#2f56a4",
                  "mazemake --scenery space --age 6 --seed 3 --background white -f svg");
}

RUN_TESTS(CASE(patches_follow_a_background_that_is_given),
          CASE(nothing_touches_a_road_a_wall_a_mark_or_text),
          CASE(what_reaches_under_the_maze_changes_none_of_its_pixels),
          CASE(built_walls_stand_between_just_those_cells_that_no_passage_joins),
          CASE(every_picture_of_the_sceneries_and_childrens_themes_is_by_one_hand),
          CASE(a_scenery_changes_neither_the_maze_nor_its_layout),
          CASE(it_implies_roads_unless_walls_are_asked_for),
          CASE(the_users_colours_and_pictures_win), CASE(colours_are_judged_by_what_is_drawn),
          CASE(sizes_that_mazemake_chooses_leave_room), CASE(a_png_and_an_svg_show_the_same_scene),
          CASE(line_art_is_light_on_toner_and_within_a_printers_rules),
          CASE(a_book_keeps_scenery_off_its_answers_and_is_the_same_on_any_threads))
