/* Sums, boxes and lists, with every answer worked out again here. */
#include "support/support.h"

#include <math.h>

/* A whole number, a decimal or a fraction, where ? stands for `unknown`. */
static double read_number(const char **next, double unknown)
{
    char *end = (char *)*next + 1;
    const double above = **next == '?' ? unknown : strtod(*next, &end);
    const double below = *end == '/' ? strtod(end + 1, &end) : 1;
    *next = end + (*end == ' ');
    return above / below;
}

static double read_side(const char **next, double unknown)
{
    const double first = read_number(next, unknown);
    const char *sign = *next;
    if (!*sign || *sign == '=')
        return first;
    *next = strchr(sign, ' ') + 1;
    const double second = read_number(next, unknown);
    return *sign == '+'                 ? first + second
           : strncmp(sign, "−", 3) == 0 ? first - second
           : strncmp(sign, "×", 2) == 0 ? first * second
                                        : first / second;
}

static bool is_right(const char *question, const char *answer)
{
    const double given = read_number(&answer, 0);
    int marks = 0;
    for (const char *at = question; (at = strstr(at, "●")); at++)
        marks++;
    if (marks > 0)
        return given == marks;
    const char *below = strstr(question, "?/");
    const double unknown = below ? given * strtod(below + 2, NULL) : given;
    const double left = read_side(&question, unknown);
    const char *rest = *question ? question + 2 : NULL;
    return fabs(left - (rest ? read_side(&rest, unknown) : given)) < 1e-9;
}

static const char *label_between(const mm_maze *maze, uint32_t cell, uint32_t other)
{
    const mm_exercise *exercise = &maze->exercise;
    for (size_t i = 0; i < exercise->clue_count; i++)
        if (exercise->clues[i].cell == other)
            return exercise->clues[i].text;
    for (const mm_link_label *link = exercise->links;
         link && link < exercise->links + exercise->link_count; link++)
        if (link->cells[0] == MM_MIN(cell, other) && link->cells[1] == MM_MAX(cell, other))
            return link->text;
    return NULL;
}

/* Returns how many questions lie on the route. At each, only the route's next step is right. */
static size_t check_answers(const mm_maze *maze, const char *what)
{
    const mm_exercise *exercise = &maze->exercise;
    uint32_t *route = NULL;
    size_t length = 0;
    size_t asked = 0;
    assert_int_equal(mazemake_maze_route(maze, &route, &length, NULL), MAZEMAKE_OK);
    for (const mm_question *at = exercise->questions;
         at < exercise->questions + exercise->question_count; at++) {
        CHECK(is_right(at->text, at->answer), "%s: %s is not %s", what, at->text, at->answer);
        size_t place = 0;
        while (place < length && route[place] != at->cell)
            place++;
        uint32_t joined[MAZEMAKE_MAX_PASSAGES];
        int right = 0;
        for (size_t way = mazemake_maze_passages(maze, at->cell, joined); way-- > 0;) {
            const char *label = label_between(maze, at->cell, joined[way]);
            const bool is = label && is_right(at->text, label);
            right += is;
            CHECK(place == length || is == (joined[way] == route[place + 1]), "%s: %s at %s", what,
                  label, at->text);
        }
        CHECK(!maze->grid.kind->has_boxes || place + 2 == length ||
                  !label_between(maze, at->cell, maze->finish.cell),
              "%s: a wrong answer to %s reaches the finish", what, at->text);
        const bool may_have_none = maze->grid.kind->has_boxes && place == length;
        CHECK(right == 1 || (right == 0 && may_have_none), "%s: %d right answers to %s", what,
              right, at->text);
        asked += place < length;
    }
    mazemake_free(route);
    return asked;
}

static const char *const kinds[] = {
    "plus",      "minus",    "times",   "divide",      "bonds",      "count",
    "fractions", "decimals", "plus:5",  "minus:100",   "times:7",    "divide:2,5,10",
    "times:1",   "bonds:20", "count:4", "fractions:5", "decimals:1", "plus:any"};

TEST(every_answer_is_right_and_no_other_is)
{
    for (int seed = 0; seed < rounds_of(1); seed++)
        for (size_t kind = 0; kind < MM_COUNT(kinds); kind++)
            for (int level = 1; level <= 10; level++)
                for (int is_boxed = 0; is_boxed < 2; is_boxed++) {
                    const char *options =
                        text("seed=%d quiz=%s difficulty=%d %s", 10 * seed + level, kinds[kind],
                             level, is_boxed ? "grid=boxes" : "size=8");
                    mm_maze *maze = make(options);
                    CHECK(check_answers(maze, options) > 2, "%s", options);
                    mazemake_maze_free(maze);
                }
}

/* Calls `holds` with the two numbers of each sum. */
static void expect_of_all(const char *options, bool (*holds)(long a, long b, long answer))
{
    for (int seed = 0; seed < 10; seed++) {
        mm_maze *maze = make(text("seed=%d grid=boxes %s", seed, options));
        for (size_t i = 0; i < maze->exercise.question_count; i++) {
            const mm_question *at = &maze->exercise.questions[i];
            CHECK(holds(strtol(at->text, NULL, 10), strtol(strrchr(at->text, ' '), NULL, 10),
                        strtol(at->answer, NULL, 10)),
                  "%s: %s", options, at->text);
        }
        mazemake_maze_free(maze);
    }
}

static bool does_not_carry(long a, long b, long answer)
{
    return answer == a + b ? a % 10 + b % 10 < 10 : a % 10 >= b % 10;
}

static bool is_of_sevens(long a, long b, long answer)
{
    return (a == 7 || b == 7) && answer <= 84;
}

static bool divides_by_2_5_or_10(long a, long b, long answer)
{
    return (b == 2 || b == 5 || b == 10) && a == b * answer;
}

static bool is_within_20(long a, long b, long answer)
{
    return a + b == answer && answer <= 20;
}

TEST(numbers_win_over_the_level_and_first_levels_do_not_carry)
{
    for (int level = 1; level <= 3; level++) {
        expect_of_all(text("quiz=plus difficulty=%d", level), does_not_carry);
        expect_of_all(text("quiz=minus difficulty=%d", level), does_not_carry);
    }
    expect_of_all("quiz=times:7 difficulty=1", is_of_sevens);
    expect_of_all("quiz=divide:2,5,10 difficulty=9", divides_by_2_5_or_10);
    expect_of_all("quiz=plus:20 difficulty=10", is_within_20);
}

TEST(wrong_answers_are_childrens_slips)
{
    const char *all =
        "for seed in $(seq 40); do mazemake --seed $seed --grid boxes -s 6x8 -f json --quiz %s; "
        "done | jq -r '. as $maze | .questions[] | . as $at | $maze.links[] | select(.[0:2] | "
        "index($at.cell)) | \"\\($at.text) = \\(.[2])\"' | grep -c -x -E '%s'";
    succeed(all, "fractions:5", "1/5 \\+ 2/5 = 3/10");
    succeed(all, "decimals:2", "0.7 \\+ 0.[4-9] = 0.1[1-6]");
    succeed(all, "times:7", "7 × 8 = (49|63)");
    succeed(all, "plus:40", "1[7-9] \\+ 1[7-9] = 2[4-8]");
}

TEST(boxes_ask_equivalent_fractions_from_level_5)
{
    const char *count =
        "mazemake --seed 1 --grid boxes --quiz fractions --difficulty %d -f json | jq "
        "'[.questions[].text | select(contains(\"= ?/\"))] | length > 0'";
    assert_string_equal(succeed(count, 4), "false\n");
    assert_string_equal(succeed(count, 5), "true\n");
}

TEST(a_table_in_boxes_has_each_fact_on_its_route_and_a_route_of_its_own)
{
    assert_string_equal(
        succeed(
            "for seed in 1 2 3; do mazemake --seed $seed --grid boxes --quiz times:8 --questions 9 "
            "-f json | jq '.solution as $route | [.questions[] | select(.cell | IN($route[])) | "
            ".answer] | unique | length'; done | xargs"),
        "9 9 9\n");
    assert_string_equal(
        succeed(
            "for quiz in times:7 times:8 fractions; do mazemake --seed 1 --grid boxes --quiz $quiz "
            "--difficulty 6 -f json | jq -c .solution; done | sort -u | wc -l"),
        "3\n");
}

/* A child who makes a slip at a question of the route should not come out further along it. */
TEST(where_boxes_could_be_skipped_the_link_has_a_slip_at_the_later_sum)
{
    assert_string_equal(
        succeed("for seed in $(seq 30); do mazemake --seed $seed --grid boxes --quiz times:1000 "
                "--difficulty 6 -f json; done | jq -r '. as $maze | .solution as $route | .links[] "
                "| . as "
                "$link | [.[0:2][] as $cell | $route | index($cell)] | select(all) | select(max - "
                "min > "
                "1) | $route[max] as $later | $maze.questions[] | select(.cell == $later) | "
                "(.answer | tonumber) - ($link[2] | tonumber) | fabs <= 1000' | sort -u"),
        "true\n");
}

TEST(a_small_key_shows_how_each_question_begins)
{
    succeed("for n in 1 2 3 4 5 6 7 8; do echo \"Number$n is a question that runs on and on for so "
            "long "
            "that no small box could hold it?,rightanswer$n,wrong$n,bad$n,no$n\"; done >q.csv; "
            "mazemake --seed 1 --quiz q.csv -n 4 --answers 4 -o a.pdf");
    assert_string_equal(
        succeed("pdftotext -f 5 a.pdf - | grep -o -E 'Number[1-8]|…' | sort -u | wc -l"), "9\n");
}

TEST(so_many_questions_lie_on_the_route)
{
    static const char *const grids[] = {"square", "hex", "roads", "boxes"};
    for (size_t grid = 0; grid < MM_COUNT(grids); grid++)
        for (int count = 1; count <= 20; count += 6) {
            const char *options =
                text("seed=%d quiz=times grid=%s questions=%d", count, grids[grid], count);
            mm_maze *maze = make(options);
            CHECK(check_answers(maze, options) == (size_t)count, "%s", options);
            mazemake_maze_free(maze);
        }
}

static void write_long_words(void)
{
    succeed("for n in 1 2 3 4 5 6 7 8; do echo \"Question "
            "$n?,rightanswer$n,wrongone$n,wrongtwo$n,wrongthree$n\"; done >long.csv");
}

TEST(on_paper_fractions_and_long_words_are_in_boxes_unless_walls_are_asked_for)
{
    static const char *const cases[][2] = {{"--quiz long.csv -o a.pdf", "boxes"},
                                           {"--quiz long.csv --grid square -o a.pdf", "square"},
                                           {"--quiz long.csv --questions 1..4 -o a.pdf", "square"},
                                           {"--quiz long.csv --questions 2..6 -o a.pdf", "boxes"},
                                           {"--quiz fractions --theme farm -o a.pdf", "boxes"},
                                           {"--quiz fractions", "square"},
                                           {"--quiz fractions -s 9 -o a.pdf", "square"},
                                           {"--quiz fractions --grid hex -o a.pdf", "hex"},
                                           {"--quiz times -o a.pdf", "square"}};
    write_long_words();
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        assert_string_equal(
            succeed("mazemake --seed 1 %s -o a.json; jq -j .grid a.json", cases[i][0]),
            cases[i][1]);
    expect_error(1, "p.csv: row 2",
                 "printf 'quiz,age\\ngone.csv,7\\n' >p.csv; mazemake --plan p.csv -o a.pdf");
}

TEST(a_link_that_leaves_the_route_has_a_wrong_answer_to_a_question_on_it)
{
    write_long_words();
    assert_string_equal(
        succeed("for seed in $(seq 20); do mazemake --seed $seed --grid boxes --quiz long.csv -f "
                "json; done | "
                "jq -r '. as $maze | .links[] | select([.[0:2][] | IN($maze.solution[:-1][])] | "
                "sort == [false, true]) | "
                "select(.[0:2] | index($maze.finish) | not) | . as $link | $maze.questions[] | "
                "select((.cell | IN($link[0:2][])) and (.cell | IN($maze.solution[]))) | "
                "$link[2][0:5] + (.answer[-1:] == $link[2][-1:] | tostring)' | sort -u"),
        "wrongtrue\n");
}

TEST(pupils_get_different_routes_through_boxes)
{
    write_long_words();
    for (int count = 4; count <= 10; count++)
        CHECK(strtol(succeed("mazemake -n 12 --seed 1 --grid boxes --quiz %s --questions %d -o "
                             "'r{n}.json' -o r.pdf; jq -c .solution r*.json | sort -u | wc -l",
                             count > 8 ? "times" : "long.csv", count),
                     NULL, 10) >= 4,
              "%d", count);
}

TEST(only_the_answers_show_the_way_through_boxes)
{
    mm_maze *maze = make("seed=1 quiz=plus grid=boxes size=4x5");
    /* Of the 31 pairs of neighbours, all are linked but for the star's, which has one link. */
    mm_exit around[MM_MAX_SIDES];
    const size_t links = 31 - (mm_maze_neighbors(maze, maze->finish.cell, around) - 1);
    assert_int_equal(figure(maze, MAZEMAKE_PASSAGES), links);
    assert_int_equal(maze->exercise.link_count, links);
    assert_int_equal(maze->exercise.question_count, 19);
    mazemake_maze_free(maze);
    succeed("mazemake --seed 1 --quiz count --grid boxes -o a.json -o a.svg");
    expect_same_output("mazemake -i a.json -f json", "cat a.json");
    expect_same_output("mazemake -i a.svg -f svg", "cat a.svg");
    expect_same_output(
        "mazemake --seed 1 --quiz plus --grid boxes --answers 1 --no-seed-line -o k.pdf -o k.json; "
        "pdftotext -f 2 k.pdf - | grep → | tr -c -s '0-9' ' ' | xargs",
        "jq -r '.solution[] as $cell | .questions[] | select(.cell == $cell) | .answer' k.json | "
        "xargs");
    expect_error(2, "needs a --quiz", "mazemake --grid boxes -o a.png");
    expect_error(2, "give no outline", "mazemake --grid boxes --quiz plus --shape cat -o a.png");
    expect_error(2, "at most 80 boxes", "mazemake --grid boxes --quiz plus -s 9 -o a.png");
    expect_error(2, "more different answers",
                 "seq 8 | sed 's/.*/Is & odd?/; 1~2s/$/,yes,no/; 2~2s/$/,no,yes/' >q.csv; mazemake "
                 "--seed 1 --grid boxes --quiz q.csv -o a.png");
    succeed("echo question,answer,wrong >c.csv; for w in Paris Rome Oslo Bern Riga Kyiv; do echo "
            "\"Which is right ($w)?,$w,$(echo $w | "
            "tr A-Z a-z)\"; done >>c.csv; mazemake --seed 1 --grid boxes --quiz c.csv -o a.png");
    expect_error(1, "a link is not",
                 "jq '.links[0][1] = 11' a.json >b.json; mazemake -i b.json -o a.png");
}

#define ASKED                                                                                      \
    "asked() { for file; do jq -r '.solution as $route | [.questions[] | select(.cell | "          \
    "IN($route[])) | .answer | tonumber] | \"\\(min)-\\(max)/\\(length)\"' $file; done | xargs; "  \
    "}; "

TEST(a_long_file_is_spread_over_the_sheets)
{
    succeed("seq 45 | sed 's/.*/What is &?,&/' >long.csv");
    assert_string_equal(
        succeed(ASKED "mazemake --seed 1 --quiz long.csv -o 'a{n}.json'; asked a?.json"),
        "1-12/12 13-24/12 25-36/12 34-45/12\n");
    assert_string_equal(
        succeed(ASKED "mazemake --seed 1 --quiz long.csv --questions 5 -n 3 --grid boxes -o "
                      "'b{n}.json' -o 'b{n}.png' --save-plan b.csv; asked b?.json"),
        "1-5/5 6-10/5 11-15/5\n");
    assert_string_equal(
        succeed(ASKED
                "mazemake --seed 1 --quiz long.csv --questions 20..23 -o c.json; asked c.json"),
        "20-23/4\n");
    expect_same_output("mazemake --plan b.csv -o 'again{n}.json'; cat again3.json", "cat b3.json");
    expect_same_output("mazemake -i b2.png -f json", "cat b2.json");
    expect_warning("take 4 sheets", "mazemake --seed 1 --quiz long.csv -n 2 -o a.pdf");
    expect_error(2, "has only 45", "mazemake --quiz long.csv --questions 40..50 -o a.pdf");
}

TEST(lists_and_columns_give_each_sheet_its_table)
{
    assert_string_equal(
        succeed(
            "mazemake --seed 1 --multiples 2,5,10 -o 'm{n}.json'; jq .counts_by m?.json | xargs"),
        "2 5 10\n");
    write_text("class.csv", "name,table\nAda,3\nBen,8\n");
    assert_string_equal(succeed("mazemake --seed 1 --names class.csv --same-maze --quiz divide -o "
                                "'t{n}.json'; jq -r .recipe.quiz t?.json | xargs"),
                        "divide:3 divide:8\n");
    write_text("week.csv", "name,word,table\nAda,ladder,3\nBen,,\"2,5\"\n");
    const char *lessons = "mazemake -q --seed 1 --names week.csv %s -o 'w{n}.json'; jq -r '.recipe "
                          "| .spell // .quiz // \"none\"' w?.json | xargs";
    assert_string_equal(succeed(lessons, "--spell cat"), "ladder cat\n");
    assert_string_equal(succeed(lessons, "--quiz times"), "times:3 times:2,5\n");
    assert_string_equal(succeed(lessons, "--quiz fractions"), "fractions fractions\n");
    assert_string_equal(succeed(lessons, ""), "none none\n");
    expect_error(
        2, "is a list of sheets",
        "printf 'Ada\\nBen\\n' >two.txt; mazemake --names two.txt --multiples 2,5 -o a.pdf");
    expect_error(2, "bonds takes numbers from 5", "mazemake --quiz bonds:1 -o a.pdf");
}

TEST(a_key_takes_the_small_print_from_the_pupils_sheets)
{
    write_text("class.csv", "Ada\nBen\n");
    const char *seeds = "mazemake --seed 1 --names class.csv -s 8 %s -o a.pdf; for page in $(seq "
                        "$(qpdf --show-npages a.pdf)); do pdftotext -f $page -l $page a.pdf - | "
                        "awk '/seed/ {n++} END {print n + 0}'; done | xargs";
    assert_string_equal(succeed(seeds, "--answers 4"), "0 0 2\n");
    assert_string_equal(succeed(seeds, ""), "1 1\n");
}

TEST(fractions_are_stacked_and_decimals_have_their_languages_mark)
{
    const char *slashes = "printf 'Which?,%s,9\\nAnd?,7,8\\n' >q.csv; mazemake --seed 1 --quiz "
                          "q.csv --no-seed-line -f pdf | pdftotext - - | tr -c -d /";
    assert_string_equal(succeed(slashes, "3/4"), "");
    assert_string_equal(succeed(slashes, "24/7"), "/");
    assert_string_equal(
        succeed("mazemake --seed 1 --quiz decimals --lang de -o a.svg; mazemake -i a.svg -f json | "
                "jq -r '.questions[].text' | tr -c -d ., | tr -s ,"),
        ",");
}

TEST(a_table_asks_no_fact_twice_while_it_has_others)
{
    assert_string_equal(
        succeed("for seed in $(seq 12); do mazemake --seed $seed --quiz times:7 --questions 4 "
                "--difficulty 2 -f json | "
                "jq '[.questions[].answer] | length == (unique | length)'; done | sort -u"),
        "true\n");
}

TEST(a_teacher_is_told_of_what_has_more_room_and_of_columns_that_are_lost)
{
    write_text("q.csv", "Water to gas?,evaporates,condenses\nLegs of a fly?,6,8\nA young "
                        "frog?,tadpole,cub\nFood from light?,photosynthesis,digestion\n"
                        "Slows a toy?,friction,magnetism\nWe breathe?,oxygen,carbon dioxide\nIs "
                        "magnetic?,iron,copper\nGives light?,the Sun,the Moon\n");
    expect_warning("--grid boxes", "mazemake --seed 1 --quiz q.csv --age 8 --grid square -o a.pdf");
    expect_warning(NULL, "mazemake --seed 1 --quiz q.csv --age 8 -o a.pdf");
    write_text("c.csv", "name,puzzle\nAda,keys\nBen,avoid\n");
    expect_warning("give the file as --plan", "mazemake -q --seed 1 --names c.csv -o a.pdf");
}

RUN_TESTS(CASE(a_table_asks_no_fact_twice_while_it_has_others),
          CASE(a_teacher_is_told_of_what_has_more_room_and_of_columns_that_are_lost),
          CASE(every_answer_is_right_and_no_other_is),
          CASE(numbers_win_over_the_level_and_first_levels_do_not_carry),
          CASE(wrong_answers_are_childrens_slips),
          CASE(boxes_ask_equivalent_fractions_from_level_5),
          CASE(a_table_in_boxes_has_each_fact_on_its_route_and_a_route_of_its_own),
          CASE(where_boxes_could_be_skipped_the_link_has_a_slip_at_the_later_sum),
          CASE(a_small_key_shows_how_each_question_begins),
          CASE(so_many_questions_lie_on_the_route),
          CASE(only_the_answers_show_the_way_through_boxes),
          CASE(pupils_get_different_routes_through_boxes),
          CASE(on_paper_fractions_and_long_words_are_in_boxes_unless_walls_are_asked_for),
          CASE(a_link_that_leaves_the_route_has_a_wrong_answer_to_a_question_on_it),
          CASE(a_long_file_is_spread_over_the_sheets),
          CASE(lists_and_columns_give_each_sheet_its_table),
          CASE(a_key_takes_the_small_print_from_the_pupils_sheets),
          CASE(fractions_are_stacked_and_decimals_have_their_languages_mark))
