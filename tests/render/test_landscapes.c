/* What is fitted to the roads: things at dead ends, ponds, fields, and the gray of line art. */
#include "assets.h"
#include "clues.h"
#include "layers.h"
#include "road_sites.h"
#include "support/pixels.h"

typedef void scene_check(const mm_scene *scene, void *context);

static void check_scenes(const char *scenery, mm_art art, scene_check *check, void *context)
{
    mm_task task = {0};
    mm_assets assets = {.fonts = mm_font_files_new((mm_bytes){0}, (mm_bytes){0}, "en", &task)};
    for (int seed = 0; seed < rounds_of(24); seed++) {
        mm_maze *maze = make(text("seed=%d grid=roads age=%d", seed, 5 + seed % 4));
        mm_look look = mm_default_look();
        look.scenery = mm_load_scenery(&assets, scenery, false, MM_NOT_PRINTED, &task);
        look.art = art;
        mm_make_room_for_scenery(&look, maze);
        mm_scene scene;
        CHECK(mm_scene_init(&scene, maze, &look, &(mm_medium){.kind = MM_PIXELS}, NULL, &task) &&
                  mm_scene_complete(&scene, (mm_caption_request){NULL, assets.fonts}, &task),
              "%s", task.error.message);
        check(&scene, context);
        mm_scene_free(&scene);
        mazemake_maze_free(maze);
    }
    mm_assets_free(&assets);
}

typedef struct {
    size_t ends, things;
} blocking;

static void count_blocked(const mm_scene *scene, void *context)
{
    blocking *counts = context;
    const mm_landscape *landscape = &scene->landscape;
    for (size_t i = 0; i < landscape->dead_end_count; i++) {
        mm_exit exits[MM_MAX_SIDES];
        assert_int_equal(mm_maze_exits(scene->maze, scene->blocked[i], exits), 1);
        assert_int_equal(mm_maze_exits(scene->maze, exits[0].cell, exits), 2);
        assert_true(scene->blocked[i] != scene->maze->start.cell &&
                    scene->blocked[i] != scene->maze->finish.cell);
    }
    counts->ends += landscape->dead_end_count;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        if (placed->thing->habitat != MM_AT_DEAD_END)
            continue;
        const double reach = 0.6 * fmax(mm_box_width(placed->box), mm_box_height(placed->box));
        bool is_at_end = false;
        for (size_t i = 0; i < landscape->dead_end_count; i++)
            is_at_end |=
                mm_box_holds(mm_box_grow(placed->box, reach, reach), landscape->dead_ends[i].at);
        assert_true(is_at_end);
        counts->things++;
    }
}

TEST(things_stand_at_most_dead_ends_that_stop_short)
{
    for (mm_art art = MM_LINE_ART; art <= MM_COLOR_ART; art++) {
        blocking counts = {0};
        check_scenes("forest", art, count_blocked, &counts);
        CHECK(counts.ends >= 2 * (size_t)rounds_of(24) && 5 * counts.things > 3 * counts.ends,
              "%zu things at %zu", counts.things, counts.ends);
    }
}

/* A slash begins each passage of a road. */
TEST(the_player_has_no_passage_where_a_road_is_blocked)
{
    write_text("open.csv", "picture,place,size,count\nlamb,start\nbarn,finish\n");
    write_text("shut.csv",
               "picture,place,size,count\nlamb,start\nbarn,finish\nrockfall,dead-end,120,2\n");
    const char *passages = "mazemake --seed 1 --age 7 --scenery %s.csv -f html | grep -o "
                           "'data-cells=\"[^\"]*' | tr -c -d / | wc -c";
    const long all = strtol(succeed(passages, "open"), NULL, 10);
    assert_int_equal(strtol(succeed(passages, "shut"), NULL, 10), all - 2);
    write_text("hero.csv",
               "picture,place,size,count\nrockfall,start\nbarn,finish\nrockfall,dead-end,120,2\n");
    assert_int_equal(strtol(succeed(passages, "hero"), NULL, 10), all);
}

static bool is_water(const uint8_t *color)
{
    return color[0] < 150 && color[1] > 235 && color[2] > 235;
}

static bool is_road_near(const picture *image, int x, int y)
{
    enum { NEAR = 6 };
    bool is = false;
    for (int way = 0; way < 9; way++) {
        const uint8_t *color = pixel(image, MM_CLAMP(x + NEAR * (way % 3 - 1), 0, image->width - 1),
                                     MM_CLAMP(y + NEAR * (way / 3 - 1), 0, image->height - 1));
        is |= color[0] > 240 && color[1] < 20 && color[2] > 240;
    }
    return is;
}

TEST(a_pond_fills_a_gap_and_keeps_off_the_roads)
{
    write_text(
        "s.csv",
        "road,#ff00ff\nwater,#00ffff\nskyline,none\npicture,place,size\nduck-family,pond,110\n");
    for (int seed = 0; seed < rounds_of(8); seed++) {
        succeed("mazemake --seed %d --age %d --scenery s.csv -o a.png", seed, 5 + seed % 4);
        const picture image = load_picture("a.png", 1, 96);
        int water = 0;
        for (int at = 0; at < image.width * image.height; at++) {
            if (!is_water(image.rgba + 4 * (size_t)at))
                continue;
            CHECK(!is_road_near(&image, at % image.width, at / image.width), "seed %d, at %d", seed,
                  at);
            water++;
        }
        CHECK(water > image.width * image.height / 120, "seed %d has %d", seed, water);
        free(image.rgba);
    }
}

/* By the crossings of a line to the right. */
static bool is_in_rim(const mm_rim *rim, mm_point at)
{
    bool is = false;
    for (size_t i = 0; i < rim->count; i++) {
        const mm_point a = rim->points[i].at;
        const mm_point b = rim->points[rim->points[i].next].at;
        is ^= (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    return is;
}

static void count_areas(const mm_scene *scene, void *context)
{
    unsigned *counts = context;
    const mm_landscape *landscape = &scene->landscape;
    const mm_thing *own = landscape->area.thing;
    unsigned within = 0;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        const mm_habitat habitat = placed->thing->habitat;
        const mm_point foot = {mm_box_middle(placed->box).x, placed->box.high.y};
        if (mm_is_area(habitat) || habitat == MM_ON_LAND)
            assert_int_equal(is_in_rim(&landscape->area.edge, foot), mm_is_area(habitat));
        within += placed->thing == own;
    }
    if (!own)
        return;
    assert_true(within >= (own->habitat == MM_IN_FIELD ? 6 : 1));
    assert_true(own->habitat == MM_IN_FIELD || landscape->roadside->wetness == MM_DRY);
    counts[own->habitat == MM_IN_FIELD]++;
}

TEST(ducks_swim_crops_grow_in_soil_and_nothing_else_stands_there)
{
    unsigned counts[2] = {0, 0};
    check_scenes("farm", MM_COLOR_ART, count_areas, counts);
    check_scenes("meadow", MM_COLOR_ART, count_areas, counts);
    check_scenes("farm", MM_LINE_ART, count_areas, counts);
    CHECK(counts[0] > 5 && counts[1] > 2, "%u ponds and %u fields", counts[0], counts[1]);
}

TEST(a_listed_picture_is_not_left_to_wait_for_a_pond)
{
    mm_task task = {0};
    mm_assets assets = {.fonts = mm_font_files_new((mm_bytes){0}, (mm_bytes){0}, "en", &task)};
    const mm_scenery *scenery =
        mm_load_scenery(&assets, "meadow duck-family", false, MM_NOT_PRINTED, &task);
    assert_non_null(scenery);
    assert_int_equal(scenery->things[0].habitat, MM_ON_LAND);
    mm_assets_free(&assets);
}

TEST(a_field_of_tiny_plants_has_no_more_than_a_few_hundred)
{
    write_text("tiny.csv", "picture,place,size\ncabbage,field,1\n");
    write_text("bare.csv", "picture,place,size\ncabbage,start\n");
    const long tiny =
        strtol(succeed("mazemake --seed 1 --scenery tiny.csv -f svg | wc -c"), NULL, 10);
    const long bare =
        strtol(succeed("mazemake --seed 1 --scenery bare.csv -f svg | wc -c"), NULL, 10);
    CHECK(tiny > bare && tiny < bare + 500000, "%ld against %ld", tiny, bare);
}

TEST(every_start_of_a_built_in_scenery_has_its_finish)
{
    assert_string_equal(
        succeed("for file in $SOURCE/samples/scenery/*.csv; do [ $(grep -c ,start $file) = "
                "$(grep -c ,finish $file) ] || basename $file; done"),
        "");
}

/* Of the pixels along the foot, between the frame and the roads. */
static double share_of_gray(const char *roadside, int seed)
{
    enum { ROWS = 12 };
    write_text("s.csv", text("roadside,%s\npicture,place\nlamb,start\nbarn,finish\n", roadside));
    succeed("mazemake --seed %d -s 9x11 --cell 60 --margin 60 --scenery s.csv --art line -o a.png",
            seed);
    const picture image = load_picture("a.png", 1, 96);
    int gray = 0;
    for (int at = (image.height - ROWS) * image.width; at < image.height * image.width; at++)
        gray += image.rgba[4 * (size_t)at] < 250;
    free(image.rgba);
    return (double)gray / ROWS / image.width;
}

TEST(line_art_leaves_the_land_white_where_something_drawn_lines_the_roads)
{
    static const char *const lined[] = {"hedges", "stones", "lake", "verges"};
    for (size_t i = 0; i < MM_COUNT(lined); i++)
        CHECK(share_of_gray(lined[i], (int)i) < 0.01, "%s", lined[i]);
    assert_true(share_of_gray("cliffs", 1) > 0.99);
}

RUN_TESTS(CASE(things_stand_at_most_dead_ends_that_stop_short),
          CASE(the_player_has_no_passage_where_a_road_is_blocked),
          CASE(a_pond_fills_a_gap_and_keeps_off_the_roads),
          CASE(ducks_swim_crops_grow_in_soil_and_nothing_else_stands_there),
          CASE(a_listed_picture_is_not_left_to_wait_for_a_pond),
          CASE(a_field_of_tiny_plants_has_no_more_than_a_few_hundred),
          CASE(every_start_of_a_built_in_scenery_has_its_finish),
          CASE(line_art_leaves_the_land_white_where_something_drawn_lines_the_roads))
