/* Puzzles with rules on pages and in files. */
#include "solve.h"
#include "support/support.h"

static const char *const rules[] = {"collect", "avoid", "keys", "choose", "trace"};

TEST(they_come_back_from_json_pictures_and_plans)
{
    for (size_t i = 0; i < 2 * MM_COUNT(rules) - 1; i++) {
        const char *look = i % 2 ? "--start-picture bee" : "--scenery reef";
        succeed("mazemake --seed 1 --puzzle %s --age 6 %s -o a.json -o a.svg --save-plan a.csv",
                rules[i / 2], look);
        expect_same_output("mazemake -i a.json -f json", "cat a.json");
        expect_same_output("mazemake -i a.svg -f svg", "cat a.svg");
        expect_same_output("mazemake --plan a.csv -f json", "cat a.json");
        expect_same_output("mazemake solve a.json | wc -l", "jq '.solution | length + 1' a.json");
        expect_same_output("mazemake stats --json a.json | jq -c '[.puzzle, .solution_length]'",
                           "jq -c '[.puzzle, (.solution | length)]' a.json");
    }
}

TEST(things_are_the_users_or_the_scenerys)
{
    const char *pictures = "mazemake --seed 1 --puzzle %s -f json | jq -r '[.things[].picture] | "
                           "unique | join(\" \")'";
    assert_string_equal(succeed(pictures, "collect --scenery farm"), "tomato\n");
    assert_string_equal(succeed(pictures, "avoid --scenery farm"), "wolf\n");
    assert_string_equal(succeed(pictures, "collect --scenery farm --things 'bee,shell'"),
                        "bee shell\n");
    expect_warning("--things has no effect", "mazemake --seed 1 --things bee -o a.png");
    expect_error(2, "did you mean shell?", "mazemake --puzzle collect --things shel -o a.png");
}

TEST(the_rule_is_told_in_every_language_with_its_pictures)
{
    for (size_t i = 0; i < MM_COUNT(rules); i++) {
        succeed("for lang in en de es fr it pt nl pl ru ja zh ar hi; do mazemake -q --seed 1 "
                "--puzzle %s --age 4 --lang $lang --no-seed-line -f pdf | pdftotext - - | tr -d "
                "'\\n\\f'; echo; done >told",
                rules[i]);
        assert_string_equal(succeed("sort -u told | grep -c -v '[{}*]'"), "13\n");
    }
    succeed(
        "mazemake --seed 1 --puzzle avoid -f svg | sed -n '/maze-caption/,$p' | grep -c '#de2828'");
    succeed("mazemake --seed 1 --puzzle keys --instructions 'Go on!' -f pdf | pdftotext - - | "
            "xargs | grep -c 'Go on! A.* opens the'");
}

TEST(a_label_that_a_picture_shows_is_not_called_idle)
{
    assert_string_equal(
        succeed("mazemake --seed 1 -s 10 --puzzle avoid --label how-to-avoid=Run! -o a.png 2>&1"),
        "");
    expect_warning("--label has no effect", "mazemake --seed 1 --label how-to-avoid=Run! -o a.png");
}

TEST(an_answer_numbers_the_keys_that_are_needed)
{
    succeed("mazemake --seed 1 --puzzle keys --difficulty 6 --no-seed-line --answers 1 -o a.pdf -o "
            "a.json");
    expect_same_output("pdftotext -f 2 a.pdf - | grep -x '[0-9]' | sort",
                       "jq '.solution as $walk | range([.things[] | select(.role == \"key\" and "
                       "(.cell | IN($walk[])))] | length) + 1' a.json");
    expect_sound_pdf("a.pdf");
}

TEST(a_heat_map_does_not_tell_the_right_start)
{
    mm_maze *maze = make("seed=1 puzzle=choose");
    mm_task task = {0};
    uint8_t *tints = mm_distance_tints(maze, 9, &task);
    assert_null(memchr(tints, 0, maze->cells));
    free(tints);
    mazemake_maze_free(maze);
}

TEST(a_book_of_mixed_kinds_rises)
{
    write_text("mixed.csv",
               "puzzle,difficulty\nchoose,1\ncollect,2\nkeys,3\navoid,4\n,5\nkeys,6\nchoose,7\n");
    succeed(COLUMN "mazemake book --plan mixed.csv --seed 1 --paper letter -o a.pdf --save-plan "
                   "a.csv; column challenge a.csv | sort -n -c");
}

TEST(what_cannot_go_together_is_refused)
{
    static const char *const cases[][2] = {
        {"keys --hidden heart -o a.png", "use only one"},
        {"keys --spell cat -o a.png", "use only one"},
        {"keys -f walls", "not a --puzzle with rules"},
        {"choose -f text", "not a --puzzle with rules"},
        {"avoid --braid 0.5 -o a.png", "cannot go with --braid"},
        {"collect --weave 0.5 -o a.png", "cannot go with --weave"},

        {"trace --shape cat -o a.png", "give no outline"},
        {"trace --start top -o a.png", "places its own ends"},
        {"choose --start center -o a.png", "on the outer wall"},
        {"keys -s 101 -o a.png", "the limit is 10,000"},
        {"keys -s 50 -o a.pdf", "things in the maze need"},
        {"keys -s 1x6 -o a.png", "too little room"},
        {"choose --grid hex -s 3x1 -o a.png", "too little room"},
        {"choose -s 1x3 -o a.png", "too little room"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        expect_error(2, cases[i][1], text("mazemake --seed 1 --puzzle %s", cases[i][0]));
}

TEST(json_that_breaks_its_rule_says_how)
{
    static const char *const cases[][3] = {
        {"keys", ".puzzle = \"hide\"", "names none"},
        {"keys", ".things[0].pair = 6", "from 1 to 5"},
        {"keys", ".things[0].role = \"avoid\"", "a \"role\" that"},
        {"keys", ".things[0].cell = .things[1].cell", "in one cell"},
        {"keys", "del(.things[] | select(.role == \"key\"))", "no route"},
        {"collect", ".things = []", "needs some"},
        {"collect", ".things[1].cell = 999", "thing 2 needs"},
        {"choose", ".starts = [.start, .start, 1]", "three different"},
        {"choose", ".start_gaps = [1, 1, 1]", "outer wall"},
        {"avoid",
         ".passages = [range(144) | select(. % 12 < 11) | [., . + 1]] + [range(132) | [., . + 12]]",
         "too many loops"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        expect_error(1, cases[i][2],
                     text("mazemake --seed 1 --puzzle %s -s 12 -f json | jq '%s' >a.json; mazemake "
                          "solve a.json",
                          cases[i][0], cases[i][1]));
}

RUN_TESTS(CASE(they_come_back_from_json_pictures_and_plans),
          CASE(things_are_the_users_or_the_scenerys),
          CASE(the_rule_is_told_in_every_language_with_its_pictures),
          CASE(a_label_that_a_picture_shows_is_not_called_idle),
          CASE(an_answer_numbers_the_keys_that_are_needed),
          CASE(a_heat_map_does_not_tell_the_right_start), CASE(a_book_of_mixed_kinds_rises),
          CASE(what_cannot_go_together_is_refused), CASE(json_that_breaks_its_rule_says_how))
