/* What stands behind the finish of roads. */
#include "clearings.h"
#include "road_curves.h"
#include "support/pixels.h"
#include "support/scenes.h"

typedef struct {
    int wanted, goals, homes, large;
} tally;

static double share_of_side(const mm_scene *scene, mm_box box)
{
    return fmax(mm_box_width(box), mm_box_height(box)) / scene->landscape.side;
}

/* Its corners may be bare, so only the middle of its box is looked at. */
static void expect_no_road_under(const mm_scene *scene, mm_box box)
{
    box = mm_box_grow(box, -0.3 * mm_box_width(box), -0.15 * mm_box_height(box));
    for (mm_cell cell = 0; cell < scene->maze->grid.cells; cell++)
        CHECK(!mm_box_holds(box, mm_cell_middle(scene, cell)), "cell %u", cell);
}

static void count_homes(const mm_scene *scene, void *context)
{
    tally *counts = context;
    const mm_box home = scene->landscape.home_box;
    const mm_box goal = scene->landscape.ends[MM_FINISH];
    const mm_picture *picture = scene->ends[MM_FINISH].picture;
    const bool is_wanted = mm_is_place(picture) || mm_is_character(picture->motif);
    assert_true(is_wanted || mm_box_width(home) == 0);
    counts->wanted += is_wanted;
    if (mm_box_width(home) == 0)
        return;
    expect_no_road_under(scene, home);
    counts->large += share_of_side(scene, home) > (mm_is_place(picture) ? 0.21 : 0.16);
    if (mm_is_led_to_door(scene, MM_FINISH)) {
        const mm_point doorstep = {mm_box_middle(goal).x,
                                   goal.high.y + 0.2 * scene->layout.corridor};
        assert_true(is_in_rim(&scene->rim, doorstep));
        assert_null(scene->landscape.home);
        counts->goals++;
    } else {
        assert_true(mm_is_place(scene->landscape.home->picture));
        assert_true(home.high.y < goal.low.y &&
                    goal.low.y - home.high.y < 0.1 * scene->landscape.side);
        assert_true(home.low.x < mm_box_middle(goal).x && mm_box_middle(goal).x < home.high.x);
        counts->homes++;
    }
}

TEST(a_road_leads_to_the_door_of_a_large_place_or_to_a_friend_before_one)
{
    static const char *const sceneries[] = {"fairyland", "volcano", "snow", "reef"};
    int homes = 0;
    for (size_t i = 0; i < MM_COUNT(sceneries); i++) {
        tally counts = {0};
        check_scenes(sceneries[i], i % 2 ? MM_LINE_ART : MM_COLOR_ART, count_homes, &counts);
        CHECK(counts.goals > 0 && 6 * counts.large >= 5 * counts.wanted, "%s: %d large of %d",
              sceneries[i], counts.large, counts.wanted);
        homes += counts.homes;
    }
    assert_true(homes > 10);
}

static void count_homes_by_lakes(const mm_scene *scene, void *context)
{
    const mm_box home = scene->landscape.home_box;
    if (!mm_has_lake(&scene->landscape) || mm_box_width(home) == 0)
        return;
    for (int tenth = 2; tenth <= 8; tenth++)
        assert_false(
            is_in_rim(&scene->shore, (mm_point){home.low.x + 0.1 * tenth * mm_box_width(home),
                                                home.high.y - 0.05 * mm_box_height(home)}));
    ++*(int *)context;
}

TEST(a_home_beside_a_lake_stands_on_dry_land)
{
    int count = 0;
    check_scenes("island", MM_COLOR_ART, count_homes_by_lakes, &count);
    assert_true(count > 4);
}

/* Only the flowers of the farmhouse are pink, and they are details. */
TEST(a_place_has_its_details_only_where_it_is_large)
{
    const char *count =
        "mazemake --seed 1 %s --finish-picture farmhouse -f svg | grep -c -i '#fa86ac' || true";
    write_text("s.csv", "picture,place\nlamb,start\n");
    assert_string_equal(succeed(count, "--scenery s.csv --grid square"), "0\n");
    assert_string_not_equal(succeed(count, "--scenery s.csv"), "0\n");
}

TEST(a_theme_gives_a_friend_at_the_finish_one_of_its_places)
{
    write_text("t.csv", "role,what\nland,meadow\nhero,lamb calf piglet\nfood,apple "
                        "cake\nsight,windmill\npastime,see-saw\ntask,roads\n");
    succeed("mazemake book -n 12 --theme t.csv --age 6 --seed 1 --save-plan a.csv -o a.pdf");
    assert_string_equal(
        succeed("grep ',meadow ' a.csv | grep -E ',(apple|cake),' | grep -c windmill || true"),
        "0\n");
    assert_string_equal(
        succeed(
            "grep ',meadow ' a.csv | grep -v -E ',(apple|cake),' | grep -v -c windmill || true"),
        "0\n");
    assert_in_range(strtol(succeed("grep -c ',meadow windmill' a.csv"), NULL, 10), 1, 11);
}

RUN_TESTS(CASE(a_road_leads_to_the_door_of_a_large_place_or_to_a_friend_before_one),
          CASE(a_home_beside_a_lake_stands_on_dry_land),
          CASE(a_place_has_its_details_only_where_it_is_large),
          CASE(a_theme_gives_a_friend_at_the_finish_one_of_its_places))
