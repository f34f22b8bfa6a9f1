/* What is fitted to the roads: things at dead ends, rivers, ponds, and the gray of line
 * art. */
#include "assets.h"
#include "habitats.h"
#include "marks.h"
#include "road_curves.h"
#include "support/pixels.h"
#include "support/scenes.h"

static void count_barred(const mm_scene *scene, void *context)
{
    size_t *count = context;
    const mm_landscape *landscape = &scene->landscape;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        if (placed->thing->habitat != MM_AT_DEAD_END)
            continue;
        const double reach = scene->layout.corridor / 2;
        unsigned ends = 0;
        for (mm_cell cell = 0; cell < scene->maze->grid.cells; cell++) {
            mm_exit exits[MM_MAX_SIDES];
            ends +=
                mm_maze_exits(scene->maze, cell, exits) == 1 && cell != scene->maze->start.cell &&
                cell != scene->maze->finish.cell &&
                mm_box_holds(mm_box_grow(placed->box, reach, reach), mm_cell_middle(scene, cell));
        }
        assert_true(ends > 0);
        ++*count;
    }
}

TEST(things_stand_right_at_dead_ends)
{
    for (mm_art art = MM_LINE_ART; art <= MM_COLOR_ART; art++) {
        size_t count = 0;
        check_scenes("forest", art, count_barred, &count);
        CHECK(count >= (art == MM_LINE_ART ? 2 : 4) * (size_t)rounds_of(24), "%zu things", count);
    }
}

/* As on a cover, whose hero takes the left half. */
static void expect_no_tree_off_stage(const mm_scene *scene, void *context)
{
    size_t *count = context;
    mm_landscape cover = scene->landscape;
    cover.stage.low.x = mm_box_middle(cover.frame).x;
    for (const mm_placed_thing *tree = cover.things; tree < cover.things + cover.thing_count;
         tree++) {
        if (tree->thing->habitat != MM_IN_GROVE || !mm_suits_habitat(&scene->landscape, tree) ||
            tree->box.high.x > cover.stage.low.x ||
            mm_share_of_ground(&cover, tree->box.high.y) < 0.3 ||
            mm_share_of_ground(&cover, tree->box.high.y) > 0.8)
            continue;
        assert_false(mm_suits_habitat(&cover, tree));
        ++*count;
    }
}

TEST(no_tree_stands_behind_a_covers_hero)
{
    size_t count = 0;
    check_scenes("forest", MM_COLOR_ART, expect_no_tree_off_stage, &count);
    assert_true(count > 0);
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

static void count_square_ends(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    size_t cut = 0, barred = 0;
    for (mm_cell cell = 0; cell < scene->maze->grid.cells; cell++) {
        mm_exit exits[MM_MAX_SIDES];
        const bool is_cut = !is_in_rim(&scene->rim, mm_cell_middle(scene, cell));
        CHECK(!is_cut || mm_maze_exits(scene->maze, cell, exits) == 1, "cell %u", cell);
        cut += is_cut;
    }
    for (const mm_dead_end *end = landscape->dead_ends;
         end < landscape->dead_ends + landscape->dead_end_count; end++) {
        assert_true(is_in_rim(&scene->rim, mm_offset(end->at, end->heading, 0.25 * end->width)) !=
                    end->is_barred);
        barred += end->is_barred;
    }
    assert_true(cut <= barred);
    *(size_t *)context += barred;
}

TEST(a_road_is_cut_short_only_where_something_bars_it)
{
    size_t count = 0;
    check_scenes("forest", MM_COLOR_ART, count_square_ends, &count);
    check_scenes("town", MM_LINE_ART, count_square_ends, &count);
    assert_true(count > 0);
}

static bool is_on_bridge(const mm_landscape *landscape, mm_point at)
{
    bool is = false;
    for (const mm_stretch *own = landscape->course.bridges;
         own < landscape->course.bridges + landscape->course.bridge_count; own++)
        for (int i = 0; i <= 16; i++)
            is |= mm_distance(mm_on_stretch(own, i / 16.0, 0), at) < 0.2 * own->width;
    return is;
}

/* Each has both ends on dry land, and open water straight up and down the river from it. */
static void expect_square_bridges(const mm_landscape *landscape)
{
    const mm_rim *edge = &landscape->river.edge;
    for (const mm_stretch *own = landscape->course.bridges;
         own < landscape->course.bridges + landscape->course.bridge_count; own++) {
        assert_false(is_in_rim(edge, own->from) || is_in_rim(edge, own->to));
        assert_true(is_in_rim(edge, mm_on_stretch(own, 0.5, -1.2)) &&
                    is_in_rim(edge, mm_on_stretch(own, 0.5, 1.2)));
    }
}

static void count_rivers(const mm_scene *scene, void *context)
{
    enum { SPOTS = 8 };
    const mm_landscape *landscape = &scene->landscape;
    const mm_rim *edge = &landscape->river.edge;
    if (edge->count == 0)
        return;
    mm_box bounds = {edge->points->at, edge->points->at};
    for (size_t i = 0; i < edge->count; i++)
        bounds = mm_box_join(bounds, (mm_box){edge->points[i].at, edge->points[i].at});
    const mm_box frame = landscape->frame;
    assert_true((bounds.low.x < frame.low.x) + (bounds.high.x > frame.high.x) +
                    (bounds.high.y > frame.high.y) +
                    (bounds.low.y < landscape->horizon + 0.03 * landscape->side) >=
                2);
    unsigned wet = 0;
    for (mm_cell cell = 0; cell < scene->maze->grid.cells; cell++) {
        mm_road_spot spots[SPOTS + MM_MAX_SIDES];
        for (size_t i = mm_list_road_spots(scene, cell, SPOTS, spots); i-- > 0;) {
            const bool is_wet = is_in_rim(edge, spots[i].middle);
            CHECK(!is_wet || is_on_bridge(landscape, spots[i].middle), "cell %u", cell);
            wet += is_wet;
        }
    }
    assert_true(wet > 0);
    expect_square_bridges(landscape);
    ++*(int *)context;
}

TEST(a_river_crosses_the_page_and_meets_roads_only_under_bridges)
{
    for (mm_art art = MM_LINE_ART; art <= MM_COLOR_ART; art++) {
        int count = 0;
        check_scenes("farm", art, count_rivers, &count);
        CHECK(3 * count > rounds_of(24), "%d rivers", count);
    }
}

TEST(a_scenery_has_a_river_only_if_it_names_a_bridge)
{
    static const char *const bridges[] = {"none", "wood", "rope", "stone"};
    for (size_t i = 0; i < MM_COUNT(bridges); i++) {
        write_text("s.csv",
                   text("water,#00ffff\nbridge,%s\npicture,place\noak,grove\n", bridges[i]));
        const long count =
            strtol(succeed("for seed in 1 2 3 4; do mazemake --seed $seed --age 6 "
                           "--scenery s.csv -f svg; done | grep -ci '#00ffff\\|#0ff\\b' || true"),
                   NULL, 10);
        CHECK((count > 0) == (i > 0), "%s", bridges[i]);
    }
    write_text("s.csv", "water,#00ffff\nbridge,wood\npicture,place\noak,grove\n");
    succeed(
        "for seed in {1..20}; do mazemake --seed $seed -s 28 --scenery s.csv -o a.json -o a.svg; "
        "grep -q valley a.json && break; done; grep -c '#00ffff' a.svg");
    write_text("s.csv", "bridge,gold\npicture,place\noak,grove\n");
    assert_non_null(strstr(succeed("mazemake --scenery s.csv -f svg 2>&1 || true"), "gold"));
}

static void count_ponds(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    const mm_thing *own = landscape->area.thing;
    unsigned within = 0;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        const mm_habitat habitat = placed->thing->habitat;
        const mm_point foot = {mm_box_middle(placed->box).x, placed->box.high.y};
        const bool is_in =
            is_in_rim(&landscape->area.edge, foot) || is_in_rim(&landscape->river.edge, foot);
        if (habitat == MM_IN_POND || habitat == MM_AT_DEAD_END || habitat <= MM_IN_THICKET)
            CHECK(is_in == (habitat == MM_IN_POND), "%s", placed->thing->picture->motif->name);
        if (habitat <= MM_IN_THICKET)
            CHECK(!is_in_rim(&landscape->river.edge, mm_box_middle(placed->whole)), "%s",
                  placed->thing->picture->motif->name);
        within += placed->thing == own;
    }
    if (!own)
        return;
    assert_true(within >= 1);
    assert_true(landscape->roadside->wetness == MM_DRY);
    ++*(unsigned *)context;
}

TEST(ducks_swim_and_nothing_else_stands_in_a_pond)
{
    unsigned ponds = 0;
    check_scenes("farm", MM_COLOR_ART, count_ponds, &ponds);
    check_scenes("meadow", MM_COLOR_ART, count_ponds, &ponds);
    check_scenes("farm", MM_LINE_ART, count_ponds, &ponds);
    CHECK(ponds > 5, "%u ponds", ponds);
}

static void count_suns(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        const mm_point middle = mm_box_middle(placed->box);
        if (placed->thing->picture->motif == mm_motif_named("sunshine")) {
            assert_true(middle.y < mm_skyline_at(landscape, middle.x));
            ++*(unsigned *)context;
        }
    }
}

TEST(the_sun_is_above_peaks_and_roofs)
{
    unsigned suns = 0;
    check_scenes("town", MM_COLOR_ART, count_suns, &suns);
    check_scenes("snow", MM_COLOR_ART, count_suns, &suns);
    assert_true(suns > 0);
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

TEST(every_start_of_a_built_in_scenery_has_its_finish)
{
    assert_string_equal(
        succeed("for file in $SOURCE/samples/scenery/*.csv; do [ $(grep -c ,start $file) = "
                "$(grep -c ,finish $file) ] || basename $file; done"),
        "");
}

static bool is_tint(const uint8_t *color)
{
    return color[0] > 220 && color[0] < 235;
}

/* By whether a pixel is on a road, and whether it is well within the tint. */
static void count_tint(const picture *image, const picture *roads, int counts[2][2])
{
    for (int y = 1; y + 1 < image->height; y++)
        for (int x = 1; x + 1 < image->width; x++)
            counts[pixel(roads, x, y)[1] < 100][is_tint(pixel(image, x, y)) &&
                                                is_tint(pixel(image, x + 1, y + 1)) &&
                                                is_tint(pixel(image, x - 1, y - 1))]++;
}

TEST(line_art_has_gray_roads_and_white_land_and_water)
{
    const char *drawn =
        "mazemake --seed %zu -s %s --margin 60 --marks none --scenery s.csv --art line %s";
    for (size_t i = 0; mm_roadside_name(i); i++) {
        const char *size = i % 2 ? "9x11 --cell 60" : "16x19 --cell 34";
        write_text("s.csv", text("roadside,%s\nbridge,wood\npicture,place\ntuft,land\n",
                                 mm_roadside_name(i)));
        succeed(drawn, i, size, "-o a.png");
        succeed(drawn, i, size, "--color '#f0f' --road-color '#f0f' -o roads.png");
        const picture image = load_picture("a.png", 1, 96);
        const picture roads = load_picture("roads.png", 1, 96);
        int counts[2][2] = {{0}};
        count_tint(&image, &roads, counts);
        CHECK(counts[1][1] > counts[1][0] && 100 * counts[0][1] < counts[0][0],
              "%s: %d and %d on roads, %d and %d off them", mm_roadside_name(i), counts[1][1],
              counts[1][0], counts[0][1], counts[0][0]);
        free(image.rgba);
        free(roads.rgba);
    }
}

/* Counts the rivers that come over the horizon, and then their sources. */
static void count_sources(const mm_scene *scene, void *context)
{
    int *counts = context;
    const mm_landscape *landscape = &scene->landscape;
    counts[0] += landscape->river.edge.count > 0 &&
                 landscape->course.points[0].y < landscape->horizon + 0.05 * landscape->side;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        if (placed->thing->habitat != MM_AT_SOURCE)
            continue;
        const mm_point foot = {mm_box_middle(placed->box).x, placed->box.high.y};
        assert_true(is_in_rim(&landscape->river.edge, foot));
        assert_true(placed->box.low.y < landscape->horizon);
        counts[1]++;
    }
}

TEST(a_river_from_the_horizon_has_its_source_there)
{
    int counts[2] = {0, 0};
    check_scenes("forest", MM_COLOR_ART, count_sources, counts);
    check_scenes("volcano", MM_COLOR_ART, count_sources, counts);
    check_scenes("desert", MM_LINE_ART, count_sources, counts);
    CHECK(counts[0] >= 3 && 4 * counts[1] >= 3 * counts[0], "%d sources of %d rivers", counts[1],
          counts[0]);
}

static void expect_corner_on_road(const mm_flattening *flattening, mm_point from, mm_point to)
{
    const mm_scene *scene = flattening->context;
    const mm_point middle = mm_box_middle(mm_mark_box(scene, MM_START));
    (void)from;
    if (mm_distance(to, middle) < scene->layout.corridor) /* the rim is within the road's edge */
        assert_true(is_in_rim(&scene->rim, mm_between(middle, to, 0.6)));
}

static void expect_arrow_on_road(const mm_scene *scene, void *context)
{
    mm_scene copy = *scene;
    mm_flattening corners = mm_flattening_begin(expect_corner_on_road, &copy, 100);
    (void)context;
    assert_true(mm_box_width(mm_mark_box(scene, MM_START)) > 0.8 * scene->layout.corridor);
    mm_draw_marks(scene, &corners.canvas);
    mm_flattening_end(&corners);
}

TEST(the_arrow_lies_on_the_road_that_leaves_the_start)
{
    check_scenes("farm", MM_COLOR_ART, expect_arrow_on_road, NULL);
    check_scenes("snow", MM_LINE_ART, expect_arrow_on_road, NULL);
}

RUN_TESTS(CASE(the_sun_is_above_peaks_and_roofs),
          CASE(the_arrow_lies_on_the_road_that_leaves_the_start),
          CASE(a_river_from_the_horizon_has_its_source_there),
          CASE(things_stand_right_at_dead_ends),
          CASE(a_road_is_cut_short_only_where_something_bars_it),
          CASE(a_river_crosses_the_page_and_meets_roads_only_under_bridges),
          CASE(a_scenery_has_a_river_only_if_it_names_a_bridge),
          CASE(a_pond_fills_a_gap_and_keeps_off_the_roads),
          CASE(no_tree_stands_behind_a_covers_hero),
          CASE(ducks_swim_and_nothing_else_stands_in_a_pond),
          CASE(a_listed_picture_is_not_left_to_wait_for_a_pond),
          CASE(every_start_of_a_built_in_scenery_has_its_finish),
          CASE(line_art_has_gray_roads_and_white_land_and_water))
