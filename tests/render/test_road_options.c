/* How roads answer to options, and how they are saved and refused. */
#include "support/pixels.h"

TEST(the_seed_varies_where_the_ends_lie_unless_they_are_given)
{
    const char *ends =
        "mazemake --grid roads --seed 1 -n 30 %s -o 'ends/{n}.json'; jq -c '[.cells[.start], "
        ".cells[.finish]]' ends/*.json | sort -u | wc -l; rm -r ends";
    assert_in_range(strtol(succeed(ends, ""), NULL, 10), 10, 30);
    assert_string_equal(succeed(ends, "--start left --finish right"), "1\n");
    assert_string_equal(
        succeed(
            "mazemake --grid roads -s 12 --start bottom-right --finish center --seed 1 -f json | "
            "jq -c '[.cells[.start], .cells[.finish]] | flatten | map(round)'"),
        "[10,10,6,6]\n");
}

TEST(roads_take_the_proportions_of_their_page_or_picture)
{
    const char *shape = "mazemake --grid roads --seed 1 %s -o a.json; jq '.roads.bounds[1] | .[0] "
                        "/ .[1] * 4 | round' a.json";
    assert_string_equal(succeed(shape, "-o a.pdf"), "3\n");
    assert_string_equal(succeed(shape, "-o a.pdf --paper 12x7in"), "10\n");
    assert_string_equal(succeed(shape, "-o a.png --width 1200 --height 400"), "12\n");
}

TEST(roads_choose_a_size_that_is_a_puzzle_and_takes_a_pencil)
{
    expect_warning(NULL, "mazemake --scenery farm --difficulty 9 --seed 4 -o a.pdf");
    expect_absent(
        "size 4x4",
        "mazemake -q --scenery reef --age 6 -n 4 --per-page 4 --seed 1 -f pdf | pdftotext - -");
}

TEST(a_page_says_that_roads_go_under_bridges_where_they_may)
{
    const char *page =
        "mazemake -q --seed 1 --scenery farm --grid roads --age 6 %s -f pdf | pdftotext - - | "
        "grep -c -E 'under a bridge|Brücken' || true";
    assert_string_equal(succeed(page, "--weave 1"), "1\n");
    assert_string_equal(succeed(page, "--puzzle choose --lang de"), "1\n");
    assert_string_equal(succeed(page, ""), "0\n");
    assert_string_equal(succeed(page, "--weave 1 --instructions Go"), "0\n");
}

TEST(no_water_shows_under_an_overpass)
{
    const char *page = "mazemake --seed 1 --age 6 --weave 1 --scenery %s -o a.json -o a.svg; "
                       "jq -e '.roads.overpasses[0]' a.json >/dev/null && grep '<path' a.svg";
    write_text("blue.csv", "water,#0000ff\nbridge,none\npicture,place\noak,grove\n");
    write_text("red.csv", "water,#ff0000\nbridge,none\npicture,place\noak,grove\n");
    expect_same_output(text(page, "blue.csv"), text(page, "red.csv"));
}

TEST(no_key_lies_at_the_heros_feet)
{
    const char *nearest =
        "mazemake -q --grid roads --puzzle keys --age %d --seed 1 -n 20 -o 'keys/{n}.json'; "
        "jq -s 'map(.cells as $at | $at[.start] as [$x, $y] | .things[] | select(.role == \"key\") "
        "| $at[.cell] | hypot(.[0] - $x; .[1] - $y)) | min' keys/*.json";
    for (int age = 5; age <= 6; age++)
        CHECK(strtod(succeed(nearest, age), NULL) > 2.5, "at age %d", age);
}

TEST(saved_roads_are_drawn_as_they_were)
{
    static const char *const cases[] = {"", "--shape whale", "--spell roads", "--braid 0.4"};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        succeed("mazemake --grid roads --seed 2 %s --scenery town --solution -o a.json -o a.svg -o "
                "a.png --width 400",
                cases[i]);
        expect_same_output("mazemake -i a.json -f json", "cat a.json");
        expect_same_output("mazemake -i a.json --scenery town --solution --width 400 -f svg",
                           "cat a.svg");
        expect_same_output("mazemake -i a.png -f png", "cat a.png");
    }
    expect_error(2, "cannot be moved", "mazemake -i a.json --start top -f svg");
    expect_error(1, "a link is two cells",
                 "jq '.roads.links[0] = [1]' a.json >b.json; mazemake -i b.json -f svg");
    expect_error(1, "must hold all the roads",
                 "jq '.cells[3] = [900, 2]' a.json >b.json; mazemake -i b.json -f svg");
}

TEST(a_saved_valley_keeps_its_river_and_is_checked)
{
    succeed(
        "for seed in {1..20}; do mazemake --seed $seed --age 6 --scenery town -o a.json -o a.svg "
        "--width 400; grep -q valley a.json && break; done");
    expect_same_output("mazemake -i a.json -f json", "cat a.json");
    expect_same_output("mazemake -i a.json --scenery town --width 400 -f svg", "cat a.svg");
    static const char *const faults[][2] = {{"= 1", "half its width and a list of 25"},
                                            {"[1] |= .[1:]", "half its width and a list of 25"},
                                            {"[0] = 40", "from 0.25 to 1"},
                                            {"[1][3] = [900, 2]", "must keep within"},
                                            {"[1] |= .[:1] + .[:24]", "has no length"}};
    for (size_t i = 0; i < MM_COUNT(faults); i++)
        expect_error(
            1, faults[i][1],
            text("jq '.roads.valley%s' a.json >b.json; mazemake -i b.json -f svg", faults[i][0]));
}

TEST(roads_have_no_walls_or_corners)
{
    mm_maze *maze = make("seed=1 grid=roads");
    mazemake_error error;
    size_t count = 1;
    mazemake_segment *walls = NULL;
    assert_int_equal(mazemake_maze_walls(maze, &walls, &count, &error), MAZEMAKE_OK);
    assert_int_equal(count, 0);
    assert_int_equal(mazemake_maze_corners(maze, 1, NULL, 0), 0);
    mazemake_maze_free(maze);
}

TEST(what_cannot_be_roads_is_refused_in_one_line)
{
    expect_error(2, "too little room for roads",
                 "mazemake --grid roads --seed 1 --paper 2x2in -o a.pdf");
    expect_error(2, "too small for roads", "mazemake --grid roads --seed 1 -s 3 -f svg");
    expect_error(2, "too many for roads", "mazemake --grid roads --seed 1 -s 101 -f svg");
    expect_error(2, "too near",
                 "mazemake --grid roads --seed 1 -s 5 --start left --finish center -f svg");
    expect_error(2, "--weave", "mazemake --grid roads --seed 1 --weave 1 --shape cat -f svg");
    expect_error(2, "--weave", "mazemake --grid roads --seed 1 --weave 1 --spell cat -f svg");
    expect_error(2, "--weave", "mazemake --grid roads --seed 1 --weave 1 --puzzle keys -f svg");
    expect_warning("no effect on roads", "mazemake --grid roads --style paths -f svg");
    expect_warning("without --grid roads", "mazemake --road-color red -f svg");
}

static void expect_label_to_show(const char *command)
{
    const char *usual = text("%s", succeed(command, ""));
    assert_string_not_equal(usual, succeed(command, "--label how-to-bridges=Duck"));
}

TEST(a_picture_with_a_story_or_a_rule_tells_of_its_bridges_too)
{
    write_text("t.csv", "role,what\nscenery,farm\nhero,lamb\nplace,barn\ntask,weave\n");
    const char *story = "mazemake -q --seed 1 --theme t.csv --age 7 %s -f svg | sed -n "
                        "'/class=.maze-caption/,$p' | cksum";
    expect_label_to_show(story);
    const char *race = "mazemake -q --seed 1 --grid roads --puzzle choose %s -f svg | sed -n "
                       "'/class=.maze-caption/,$p' | cksum";
    expect_label_to_show(race);
}

TEST(a_race_that_has_no_bridge_tells_of_none)
{
    succeed("for seed in {1..99}; do mazemake -q --seed $seed --scenery farm --puzzle choose -s "
            "7x8 --difficulty 2 -o a.json -o a.pdf; "
            "[ $(jq '.roads.overpasses | length' a.json) = 0 ] && break; done");
    const char *words = succeed("pdftotext a.pdf -");
    assert_true(strstr(words, "Only one start") && !strstr(words, "bridge"));
}

RUN_TESTS(CASE(no_water_shows_under_an_overpass), CASE(no_key_lies_at_the_heros_feet),
          CASE(a_race_that_has_no_bridge_tells_of_none),
          CASE(a_picture_with_a_story_or_a_rule_tells_of_its_bridges_too),
          CASE(the_seed_varies_where_the_ends_lie_unless_they_are_given),
          CASE(roads_take_the_proportions_of_their_page_or_picture),
          CASE(roads_choose_a_size_that_is_a_puzzle_and_takes_a_pencil),
          CASE(a_page_says_that_roads_go_under_bridges_where_they_may),
          CASE(saved_roads_are_drawn_as_they_were),
          CASE(a_saved_valley_keeps_its_river_and_is_checked), CASE(roads_have_no_walls_or_corners),
          CASE(what_cannot_be_roads_is_refused_in_one_line))
