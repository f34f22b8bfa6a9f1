/* Drawings that hold a maze on their floor. */
#include "assets.h"
#include "built_in_files.h"
#include "flattening.h"
#include "marks.h"
#include "materials.h"
#include "motif_lists.h"
#include "path_text.h"
#include "plate_fit.h"
#include "plates.h"
#include "road_curves.h"
#include "support/pixels.h"

static const mm_motif *plate_at(size_t wanted)
{
    const mm_motif *motif = NULL;
    for (size_t i = 0; (motif = mm_motif_at(i, NULL)); i++)
        if (motif->plate && wanted-- == 0)
            break;
    return motif;
}

#define FOR_EACH_PLATE(name, i) for (const mm_motif *(name); ((name) = plate_at(i)); (i)++)

/* A page would cut off what rose above the plate. */
static void expect_known_motifs(const char *list, const char *plate)
{
    for (mm_listed_motif listed; mm_next_listed(&list, &listed);) {
        CHECK(listed.motif && listed.width > 0, "%s", plate);
        const double top = mm_listed_box(listed).low.y;
        CHECK(top > -1, "%s: %s rises to %g", plate, listed.motif->name, top);
    }
}

/* The program does not check them. */
TEST(what_a_plate_names_exists_and_is_within_it)
{
    size_t i = 0;
    FOR_EACH_PLATE(motif, i)
    {
        expect_known_motifs(motif->plate->behind, motif->name);
        expect_known_motifs(motif->plate->before, motif->name);
        CHECK(mm_material_named(motif->plate->material), "%s", motif->name);
        CHECK(mm_plate_showing(motif->name) == motif, "%s", motif->name);
    }
    assert_true(i > 90);
}

/* Each character stands at its place, which is near its gap and clear of its arrow and every cell.
 */
static unsigned count_misplaced(const mm_motif *motif, size_t size, size_t seed)
{
    const mm_picture hero = mm_picture_of_motif(mm_motif_named("fox-cub"));
    unsigned faults = 0;
    mm_task task = {0};
    mm_maze *maze = make(text("seed=%zu shape=%s grid=%s size=%zu smooth=yes", seed, motif->name,
                              motif->plate->grid, size));
    mm_look look = mm_default_look();
    look.plate = motif;
    look.pictures[0] = look.pictures[1] = &hero;
    mm_scene scene;
    assert_true(mm_scene_init(&scene, maze, &look, &(mm_medium){.kind = MM_PIXELS}, NULL, &task));
    for (size_t end = 0; end < 2; end++) {
        const mm_box stand = mm_box_in_picture(&scene.layout, scene.ends[end].box);
        bool is_right = scene.ends[end].is_on_plate;
        const mm_box own =
            mm_box_grow(mm_plate_in_cells(maze, motif, mm_plate_stand(motif, end)), 1e-6, 1e-6);
        is_right &= mm_box_holds(own, scene.ends[end].box.low) &&
                    mm_box_holds(own, scene.ends[end].box.high);
        is_right &= !mm_boxes_overlap(stand, mm_mark_box(&scene, end));
        for (mm_cell cell = 0; cell < maze->grid.cells; cell++)
            is_right &= !mm_box_holds(mm_box_grow(stand, -0.15 * mm_box_width(stand), 0),
                                      mm_cell_middle(&scene, cell));
        if (!is_right)
            print_error("%s, size %zu, end %zu\n", motif->name, size, end);
        faults += !is_right;
    }
    mm_scene_free(&scene);
    mazemake_maze_free(maze);
    return faults;
}

TEST(both_ends_stand_where_the_plate_has_them)
{
    unsigned faults = 0;
    size_t i = 0;
    FOR_EACH_PLATE(motif, i)
    {
        for (size_t size = 6; size <= 14; size += 4)
            faults += count_misplaced(motif, size, i);
    }
    assert_int_equal(faults, 0);
}

static picture drawn_in(const mm_motif *plate, const char *scenery)
{
    succeed("mazemake --seed 1 -s 8 --grid organic --width 400 --height 460 --road-color '#fe02fe' "
            "--start-picture fox-cub --finish-picture lamb --shape %s --scenery %s -o a.png",
            plate->name, scenery);
    return load_picture("a.png", 1, 96);
}

static bool is_floor(const picture *drawn, int x, int y)
{
    return memcmp(pixel(drawn, x, y), "\xfe\x02\xfe", 3) == 0;
}

TEST(a_floor_is_the_same_in_a_bare_scenery_and_a_lush_one)
{
    size_t i = 0;
    FOR_EACH_PLATE(motif, i)
    {
        const picture bare = drawn_in(motif, "moon");
        const picture lush = drawn_in(motif, "jungle");
        int count = 0;
        for (int y = 1; y + 1 < bare.height; y++) {
            for (int x = 1; x + 1 < bare.width; x++) {
                const bool is_within = is_floor(&bare, x - 1, y) && is_floor(&bare, x + 1, y) &&
                                       is_floor(&bare, x, y - 1) && is_floor(&bare, x, y + 1) &&
                                       is_floor(&bare, x, y);
                CHECK(!is_within || is_floor(&lush, x, y), "%s at %d,%d", motif->name, x, y);
                count += is_within;
            }
        }
        CHECK(count > bare.width * bare.height / 12, "%s: %d", motif->name, count);
        free(bare.rgba);
        free(lush.rgba);
    }
}

/* The kite ends well short of the pictures, so only a path with no line across it reaches those. */
TEST(the_floor_runs_unbroken_to_the_pictures_at_the_ends)
{
    const picture drawn = drawn_in(mm_motif_named("big-kite"), "moon");
    for (int i = 0; i < drawn.width * drawn.height; i++)
        memset(drawn.rgba + 4 * (size_t)i,
               is_floor(&drawn, i % drawn.width, i / drawn.width) ? 0 : 255, 3);
    frame floor;
    assert_int_equal(find_mazes(&drawn, &floor, 1), 1);
    CHECK(floor.left < 0.15 * drawn.width && floor.right > 0.85 * drawn.width, "from %d to %d",
          floor.left, floor.right);
    free(drawn.rgba);
}

static const char *shape_made_by(const char *options)
{
    return succeed("mazemake --seed 1 %s -f json | jq -j .recipe.shape", options);
}

TEST(a_scenery_draws_a_shape_of_no_given_size_as_its_plate)
{
    assert_string_equal(shape_made_by("--shape whale --scenery reef"), "big-whale");
    assert_string_equal(shape_made_by("--shape 🦄 --scenery farm"), "big-unicorn");
    assert_string_equal(shape_made_by("--shape whale"), "whale");
    assert_string_equal(shape_made_by("--shape whale --scenery reef -s 12"), "whale");
    assert_string_equal(shape_made_by("--shape whale --scenery reef --picture-font symbola"),
                        "whale");
    assert_string_equal(shape_made_by("--shape fox --scenery forest"), "fox");
}

TEST(a_plate_comes_back_from_a_picture_a_file_and_a_plan)
{
    succeed("mazemake -q --seed 1 --shape whale --grid organic --scenery reef --age 7 -o a.svg -o "
            "a.json -o a.html");
    expect_same_output("mazemake -i a.svg -f svg", "cat a.svg");
    assert_non_null(strstr(succeed("mazemake -i a.json --scenery reef -f svg"), "maze-ground"));
    succeed("mazemake book -q -n 3 --seed 1 --shape unicorn --scenery meadow --age 6 -o a.pdf "
            "--save-plan a.csv && mazemake book -q --plan a.csv -o b.pdf && cmp a.pdf b.pdf");
}

static void expect_two_characters(const char *scenery, int seed)
{
    mm_task task = {0};
    mm_assets assets = {.fonts = mm_font_files_new((mm_bytes){0}, (mm_bytes){0}, "en", &task)};
    const mm_scenery *loaded = mm_load_scenery(&assets, scenery, false, MM_NOT_PRINTED, &task);
    const mm_thing *start = mm_scenery_climber(loaded, NULL, 0, (uint64_t)seed);
    const mm_thing *finish = mm_scenery_climber(loaded, &start->picture, 1, (uint64_t)seed);
    CHECK(start->picture != finish->picture && mm_player_width(start->picture->motif) > 0 &&
              mm_player_width(finish->picture->motif) > 0,
          "%s", scenery);
    mm_assets_free(&assets);
}

TEST(a_scenery_puts_characters_on_a_plate_and_no_house_or_car)
{
    for (size_t i = 0; mm_scenery_name(i); i++)
        expect_two_characters(mm_scenery_name(i), (int)i);
}

static void expect_same_cave(const char *options, const char *others)
{
    static const char *const page = "mazemake --seed 2 --scenery s.csv --shape big-cave --age 7 %s "
                                    "-f pdf | pdftoppm -r 30 -H 320 | cksum";
    expect_same_output(text(page, options), text(page, others));
}

TEST(a_plate_has_the_scenerys_own_ends_unless_they_are_things_of_the_puzzle)
{
    write_text("s.csv", "picture,place\nlittle-car,start\nbarn,finish\n");
    expect_same_cave("--finish-picture apple", "--start-picture little-car --finish-picture apple");
    write_text("s.csv", "picture,place\nlamb,player\npiglet,player\n");
    expect_same_cave(
        "--puzzle collect --things lamb --finish-picture apple",
        "--puzzle collect --things lamb --start-picture piglet --finish-picture apple");
}

TEST(a_ship_has_no_land_round_it)
{
    write_text("s.csv", "ground,#0102f3\nnear,#0102f3\npicture,place\nlamb,start\n");
    const char *page = "mazemake --seed 1 --scenery s.csv --shape %s -f svg";
    assert_non_null(strstr(succeed(page, "big-bus"), "#0102f3"));
    assert_null(strstr(succeed(page, "big-ship"), "#0102f3"));
}

static double share_on_route(const char *options)
{
    return strtod(
        succeed("mazemake %s -f json | jq '(.solution | length) / (.passages | length)'", options),
        NULL);
}

TEST(a_route_crosses_a_good_part_of_the_floor)
{
    size_t i = 0;
    FOR_EACH_PLATE(motif, i)
    {
        const char *options = text("--seed %zu --shape %s --grid %s --solution %s", i, motif->name,
                                   motif->plate->grid, i % 4 ? "-s 5 --difficulty 2" : "");
        CHECK(share_on_route(options) > 0.25, "%s", options);
    }
}

TEST(a_plate_is_not_used_where_it_makes_no_sense)
{
    expect_error(2, "is a plate", "mazemake --hidden big-rex -f svg");
    assert_string_equal(
        succeed("mazemake book -q -n 6 --seed 1 --theme dinosaurs --puzzle choose --age 6 -o a.pdf "
                "--save-plan a.csv; grep -c ',big-[a-z-]*,yes' a.csv || true"),
        "0\n");
}

TEST(a_plates_story_is_told_only_with_the_plate)
{
    write_text("own.csv",
               "role,what,name,story\nhero,tabby,Tom,\nfood,cake,the cake,Cake for {start}!\n"
               "shape,big-frog,,Over the frog!\nscenery,farm,,\ntask,shape,,\n");
    const char *story = "mazemake -q --seed 1 --theme own.csv --age 6 --no-seed-line %s -f pdf | "
                        "pdftotext - - | grep -o -E 'frog|Cake'";
    assert_string_equal(succeed(story, ""), "frog\n");
    assert_string_equal(succeed(story, "--shape circle"), "Cake\n");
}

TEST(roads_on_a_plate_leave_room_for_all_of_it)
{
    succeed("mazemake --seed 1 --shape big-cat --grid roads -s 10 -o a.png");
    const picture drawn = load_picture("a.png", 1, 96);
    for (int x = 0; x < drawn.width; x++)
        assert_memory_equal(pixel(&drawn, x, 0), "\xff\xff\xff", 3);
    free(drawn.rgba);
}

TEST(a_higher_level_costs_a_plate_no_cells)
{
    for (int level = 5; level <= 10; level++) {
        const char *cols = succeed(
            "mazemake -q --scenery jungle --shape big-cart --grid square --age 8 --difficulty %d "
            "--seed 1 -f pdf | pdftotext - - | sed -n -E 's/.*size ([0-9]+)x.*/\\1/p'",
            level);
        assert_in_range(strtol(cols, NULL, 10), 18, 21);
    }
}

RUN_TESTS(CASE(a_higher_level_costs_a_plate_no_cells),
          CASE(a_scenery_puts_characters_on_a_plate_and_no_house_or_car),
          CASE(a_plate_has_the_scenerys_own_ends_unless_they_are_things_of_the_puzzle),
          CASE(a_ship_has_no_land_round_it), CASE(what_a_plate_names_exists_and_is_within_it),
          CASE(both_ends_stand_where_the_plate_has_them),
          CASE(a_floor_is_the_same_in_a_bare_scenery_and_a_lush_one),
          CASE(the_floor_runs_unbroken_to_the_pictures_at_the_ends),
          CASE(a_scenery_draws_a_shape_of_no_given_size_as_its_plate),
          CASE(a_plate_comes_back_from_a_picture_a_file_and_a_plan),
          CASE(a_route_crosses_a_good_part_of_the_floor),
          CASE(a_plate_is_not_used_where_it_makes_no_sense),
          CASE(a_plates_story_is_told_only_with_the_plate),
          CASE(roads_on_a_plate_leave_room_for_all_of_it))
