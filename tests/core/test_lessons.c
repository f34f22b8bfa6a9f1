#include "support/pixels.h"

typedef struct {
    mm_maze *maze;
    uint32_t *route;
    size_t length;
} lesson;

static lesson lesson_of(const char *words)
{
    lesson made = {make(words)};
    CHECK(is_spanning_tree(made.maze) != (strstr(words, "picture") != NULL),
          "%s: only a room is a loop", words);
    assert_int_equal(mazemake_maze_route(made.maze, &made.route, &made.length, NULL), MAZEMAKE_OK);
    return made;
}

static void forget(lesson it)
{
    mazemake_maze_free(it.maze);
    mazemake_free(it.route);
}

static const char *clue_in(const lesson *it, uint32_t cell)
{
    const mm_exercise *exercise = &it->maze->exercise;
    const char *found = NULL;
    for (size_t i = 0; i < exercise->clue_count; i++) {
        CHECK(!found || exercise->clues[i].cell != cell, "cell %u has two clues", cell);
        found = exercise->clues[i].cell == cell ? exercise->clues[i].text : found;
    }
    return found;
}

static size_t place_of(const lesson *it, uint32_t cell)
{
    size_t place = 0;
    while (place < it->length && it->route[place] != cell)
        place++;
    return place;
}

static const char *along_route(const lesson *it, const char *between)
{
    const char *all = "";
    for (size_t place = 0; place < it->length; place++)
        if (clue_in(it, it->route[place]))
            all = text("%s%s%s", all, *all ? between : "", clue_in(it, it->route[place]));
    return all;
}

/* The grids in turn, then outlines. */
static const char *setting(size_t index)
{
    static const char *const others[] = {"shape=heart", "shape=cat grid=organic", "difficulty=7",
                                         "age=4", "finish=center finish-picture=cheese"};
    index %= grid_count() + MM_COUNT(others);
    return index < grid_count() ? text("grid=%s", mm_grid_kind_at(index)->name)
                                : others[index - grid_count()];
}

TEST(the_route_spells_the_text_and_other_letters_lie_off_it)
{
    static const char *const cases[][3] = {{"Zoe\xcc\x88's-cat", "Zoëscat", "zZoOsScCaAtT"},
                                           {"ДОМ", "ДОМ", "ДОМдом"}};
    for (size_t i = 0; i < 33; i++) {
        const char *const *spelled = cases[i % 3 == 2];
        const lesson it = lesson_of(text("spell=%s %s seed=%zu", spelled[0], setting(i), i));
        const mm_exercise *exercise = &it.maze->exercise;
        assert_string_equal(along_route(&it, ""), spelled[1]);
        size_t decoys = 0;
        for (const mm_clue *clue = exercise->clues; clue < exercise->clues + exercise->clue_count;
             clue++) {
            if (place_of(&it, clue->cell) < it.length)
                continue;
            decoys++;
            CHECK(!strstr(spelled[2], clue->text) && strlen(clue->text) == 1 + (i % 3 == 2), "%s",
                  clue->text);
        }
        CHECK(decoys >= 2, "case %zu", i);
        forget(it);
    }
}

/* Returns whether the first clue on some way on from `cell` is that letter. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool comes_first(const lesson *it, uint32_t from, uint32_t cell, char letter)
{
    uint32_t ways[MAZEMAKE_MAX_PASSAGES];
    if (clue_in(it, cell))
        return *clue_in(it, cell) == letter;
    for (size_t i = mazemake_maze_passages(it->maze, cell, ways); i-- > 0;)
        if (ways[i] != from && comes_first(it, cell, ways[i], letter))
            return true;
    return false;
}

TEST(no_wrong_way_goes_on_with_the_right_letter_even_of_a_pangram)
{
    static const char pangram[] = "thequickbrownfoxjumpsoverthelazydog";
    for (int seed = 0; seed < 12; seed++) {
        const lesson it =
            lesson_of(text("spell=%s seed=%d %s", pangram, seed, seed % 2 ? "weave=0.4" : ""));
        const char *next = pangram;
        assert_string_equal(along_route(&it, ""), pangram);
        assert_true(it.maze->exercise.clue_count > 2 * strlen(pangram));
        for (size_t place = 0; place < it.length; place++) {
            uint32_t ways[MAZEMAKE_MAX_PASSAGES];
            next += clue_in(&it, it.route[place]) != NULL;
            for (size_t i = mazemake_maze_passages(it.maze, it.route[place], ways); i-- > 0;)
                assert_false(place_of(&it, ways[i]) == it.length &&
                             comes_first(&it, it.route[place], ways[i], *next));
        }
        forget(it);
    }
}

TEST(multiples_lie_along_the_route_and_none_off_it)
{
    for (size_t i = 0; i < 22; i++) {
        const long step = i % 2 ? 7 : 2 + (long)i * 9;
        const lesson it = lesson_of(text("multiples=%ld %s seed=%zu", step, setting(i), i));
        const mm_exercise *exercise = &it.maze->exercise;
        long count = 0;
        for (size_t place = 0; place < it.length; place++)
            if (clue_in(&it, it.route[place]))
                assert_int_equal(strtol(clue_in(&it, it.route[place]), NULL, 10), ++count * step);
        for (const mm_clue *clue = exercise->clues; clue < exercise->clues + exercise->clue_count;
             clue++) {
            const long number = strtol(clue->text, NULL, 10);
            assert_true(place_of(&it, clue->cell) < it.length ||
                        (number > 0 && number % step != 0 && number < (count + 2) * step));
        }
        CHECK(count >= 5 && exercise->clue_count >= (size_t)count + 3, "%s", setting(i));
        forget(it);
    }
}

/* Returns how many of its questions are on the route. */
static size_t expect_sound_quiz(const lesson *it)
{
    const mm_exercise *exercise = &it->maze->exercise;
    size_t on_route = 0;
    size_t rises = 0;
    size_t before = 0;
    for (const mm_question *at = exercise->questions;
         at < exercise->questions + exercise->question_count; at++) {
        const size_t place = place_of(it, at->cell);
        uint32_t ways[MAZEMAKE_MAX_PASSAGES];
        const size_t count = mazemake_maze_passages(it->maze, at->cell, ways);
        size_t labelled = 0;
        size_t right = 0;
        assert_true(count > 2 && !clue_in(it, at->cell));
        for (size_t i = 0; i < count; i++) {
            const char *clue = clue_in(it, ways[i]);
            labelled += clue != NULL;
            right += clue && strcmp(clue, at->answer) == 0;
            assert_true(place == it->length ||
                        (ways[i] == it->route[place - 1]
                             ? !clue
                             : clue && (strcmp(clue, at->answer) == 0) ==
                                           (ways[i] == it->route[place + 1])));
        }
        assert_true(labelled + 1 >= count && right == 1);
        on_route += place < it->length;
        rises += place < it->length && place > before;
        before = place < it->length ? place : before;
    }
    assert_true(on_route < 3 || rises < on_route);
    return on_route;
}

TEST(wrong_branches_have_questions_too)
{
    write_text("quiz.csv", "A?,up,in\nB?,on,at\nC?,by,to\nD?,of,as\n");
    for (size_t i = 0; i < 12; i++) {
        const lesson it =
            lesson_of(text("quiz=%s difficulty=7 seed=%zu", i % 2 ? "times" : "quiz.csv", i));
        assert_int_equal(it.maze->exercise.question_count, 2 * expect_sound_quiz(&it));
        forget(it);
        const lesson small = lesson_of(text("quiz=plus seed=%zu", i));
        assert_true(small.maze->exercise.question_count > expect_sound_quiz(&small));
        forget(small);
    }
    assert_string_equal(succeed("mazemake --quiz quiz.csv --difficulty 7 --seed 1 -f pdf | "
                                "pdftotext - - | grep -c '[A-D]?'"),
                        "4\n");
    expect_warning(
        NULL, "mazemake -n 4 --quiz times --age 9 --per-page 4 --answers 4 --seed 1 -o four.pdf");
}

TEST(each_sum_is_right_and_only_its_answer_leads_on)
{
    static const char *const kinds[][2] = {
        {"plus", "+"}, {"minus", "−"}, {"times", "×"}, {"divide", "÷"}};
    for (size_t i = 0; i < 44; i++) {
        const lesson it = lesson_of(text("quiz=%s %s seed=%zu", kinds[i % 4][0], setting(i), i));
        const mm_exercise *exercise = &it.maze->exercise;
        CHECK(expect_sound_quiz(&it) >= (strstr(setting(i), "age") ? 2 : 7), "%s", setting(i));
        for (const mm_question *at = exercise->questions;
             at < exercise->questions + exercise->question_count; at++) {
            const long a = strtol(at->text, NULL, 10);
            const long b = strtol(strrchr(at->text, ' '), NULL, 10);
            const long answer = strtol(at->answer, NULL, 10);
            const bool holds[] = {a + b == answer, a - b == answer, a * b == answer,
                                  a == b * answer};
            CHECK(holds[i % 4] && answer > 0 && strstr(at->text, kinds[i % 4][1]), "%s", at->text);
            for (const mm_question *other = exercise->questions; other < at; other++)
                assert_string_not_equal(other->text, at->text);
        }
        forget(it);
    }
}

#define ROWS "\"Capital of Perú, now?\",Lima,Cusco,Quito\n2 + 2,4,,\nA <b> & \\c?,blue whale,,\n"

TEST(a_quiz_file_as_people_save_it_gives_the_same_maze)
{
    static const char *const forms[] = {
        ROWS,
        "\xef\xbb\xbfQuestion,Correct answer,Wrong 1,Wrong 2\r\n\r\n" ROWS,
        "My quiz\n\n#;answer;question;wrong answers\n1;Lima;Capital of Perú, now?;Cusco, Quito\n"
        "2;4;2 + 2\n3;blue whale;\"A <b> &\n\\c?\"\n",
        "1,\"Capital of Perú, now?\",Lima,Cusco,Quito\n2,2 + 2,4\n3,A <b> & \\c?,blue whale\n",
        "Question,A,B,C,Answer\n\"Capital of Perú, now?\",Cusco,Lima,Quito,B\n2 + 2,4,,,A\nA <b> & "
        "\\c?,,,,blue whale\n",
        "Capital of Perú, now?\t Lima\tCusco\tQuito\tcusco\r2 + 2\t4\rA <b> & \\c?\tblue whale"};
    write_text("quiz.csv", "question,answer,wrong,wrong\n" ROWS);
    succeed("mazemake --quiz quiz.csv --seed 1 -o clean.json");
    for (size_t i = 0; i < grid_count(); i++) {
        const lesson it = lesson_of(text("quiz=quiz.csv %s seed=1", setting(i)));
        expect_sound_quiz(&it);
        assert_string_equal(along_route(&it, "|"), "Lima|4|blue whale");
        forget(it);
    }
    for (size_t i = 0; i < MM_COUNT(forms); i++) {
        write_text("quiz.csv", forms[i]);
        succeed("mazemake --quiz quiz.csv --seed 1 -f json | cmp - clean.json");
    }
}

TEST(a_bad_quiz_file_names_its_row)
{
    static const char *const cases[][2] = {
        {"", "has no questions"},
        {"question,answer\n", "has no questions"},
        {"1+1,2\n2+2\n", "row 2: it has no answer"},
        {"1+1,2\n,4,5\n", "row 2: it has no question"},
        {"Sky?,Blue,red,blue\n", "row 1: 'Blue' is both"},
        {"Sky?,blue\n", "row 1: it has no wrong answer"},
        {"1+1,2\n\"2+2,4\n", "row 2: a quote is opened"},
        {"Why?,Because the sky is full of air that scatters the blue light most of all,no\n",
         "too long for an answer"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        write_text("quiz.csv", cases[i][0]);
        expect_error(2, cases[i][1], "mazemake --quiz quiz.csv -o out.png");
    }
    expect_error(2, "the limit is 1,000",
                 "seq 1001 | sed 's/$/,1/' >quiz.csv; mazemake --quiz quiz.csv -o out.png");
    succeed("seq 40 | sed 's/.*/& + 0,&/' >quiz.csv; mazemake --quiz quiz.csv -o out.pdf");
    expect_error(2, "its 40 questions need", "mazemake --quiz quiz.csv -s 10 -o out.pdf");
    expect_error(2, "is read by this run", "mazemake --quiz quiz.csv -f json -o quiz.csv");
    write_text("quiz.csv", "English;Welsh\ndog;ci\n");
    expect_warning("'English' is taken for a question", "mazemake --quiz quiz.csv -o out.png");
}

TEST(lessons_that_cannot_be_made_or_read_are_refused)
{
    expect_error(2, "its 9 letters need 25", "mazemake --spell butterfly -s 4 -o out.png");
    expect_error(2, "no letters", "mazemake --spell '?!' -o out.png");
    expect_error(2, "give 2 or more", "mazemake --multiples 1 -o out.png");
    expect_error(2, "did you mean times", "mazemake --quiz time -o out.png");
    expect_error(2, "second right answer", "mazemake --quiz plus --braid 0.5 -o out.png");
    expect_error(2, "to be read", "mazemake --multiples 7 -s 60 -o out.pdf");
    expect_error(2, "to be read", "mazemake --multiples 7 --cell 10 -o out.png");
    expect_error(2, "the limit is 10,000", "mazemake --multiples 7 -s 101 -o out.png");
    expect_error(2, "--poster", "mazemake --quiz plus --poster 2x2 -o out.pdf");
    expect_error(2, "not in the font", "mazemake --spell \xf4\x8f\xbf\xbd -o out.png");
    expect_warning("has no effect that shows", "mazemake --spell cat");
}

TEST(a_sheet_asks_and_only_its_key_answers)
{
    write_text("quiz.csv", ROWS);
    write_text("plan.csv", "spell,multiples,quiz\nzebra,,\n,6,\n,,quiz.csv\n");
    succeed("mazemake book --plan plan.csv --seed 1 --no-title-page -o book.pdf");
    expect_sound_pdf("book.pdf");
    const char *puzzles = succeed("pdftotext -l 3 book.pdf -");
    assert_true(!strstr(puzzles, "zebra") && strstr(puzzles, "multiples of 6") &&
                strstr(puzzles, "Capital of Perú, now?") && strstr(puzzles, "A <b> & \\c?") &&
                strstr(puzzles, "Lima") && strstr(puzzles, "2+2="));
    const char *key = succeed("pdftotext -f 4 book.pdf -");
    assert_true(strstr(key, "zebra") && strstr(key, "6, 12, 18") && strstr(key, ") blue whale"));
    expect_same_output("mazemake book --plan plan.csv --seed 1 -j 1 -f pdf | cksum",
                       "mazemake book --plan plan.csv --seed 1 -j 3 -f pdf | cksum");
}

TEST(json_keeps_a_lesson_whole)
{
    static const char *const cases[] = {"--spell 'a \"b\" \\c'", "--multiples 9 --shape heart",
                                        "--spell CAFɒS", /* its bytes are also Windows-1252 */
                                        "--quiz times --grid organic"};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        succeed("mazemake %s --seed 1 -o a.json -o a.png -o a.svg; mazemake -i a.json -o b.json -o "
                "b.png -o b.svg\n"
                "cmp a.json b.json; cmp a.png b.png; cmp a.svg b.svg; jq -e '.mazemake == 3 and "
                "(.labels | length > 3)' a.json",
                cases[i]);
    expect_error(1, "a label is not",
                 "jq '.labels[0][0] = 999' a.json >c.json; mazemake -i c.json -o c.png");
    expect_error(1, "a question needs",
                 "jq '.questions[0].text = 7' a.json >c.json; mazemake -i c.json -o c.png");
}

/* Taking the clues away must leave every pixel of the walls, and of the space beside them. */
TEST(clues_keep_clear_of_the_walls)
{
    write_text("quiz.csv", ROWS);
    for (size_t i = 0; i < 2 * walled_grid_count(); i++) {
        succeed("mazemake %s --grid %s --seed 1 -o a.json; jq 'del(.questions)' a.json >b.json; jq "
                "'del(.labels)' b.json >c.json\n"
                "for name in b c; do mazemake -i $name.json --cell 120 -o $name.png; done",
                i % 2 ? "--multiples 250" : "--quiz quiz.csv", mm_grid_kind_at(i / 2)->name);
        const picture with = load_picture("b.png", 1, 96);
        const picture without = load_picture("c.png", 1, 96);
        int added = 0;
        for (int at = 0; at < with.width * with.height; at++) {
            const int x = at % with.width;
            const int y = at / with.width;
            if (!is_ink(&with, x, y) || is_ink(&without, x, y))
                continue;
            bool is_beside_wall = false;
            for (int way = 0; way < 25; way++)
                is_beside_wall |= is_ink(&without, x + way % 5 - 2, y + way / 5 - 2);
            added++;
            CHECK(!is_beside_wall, "case %zu, at %d,%d", i, x, y);
        }
        assert_true(added > 500);
        free(with.rgba);
        free(without.rgba);
    }
}

TEST(a_short_quiz_fits_the_usual_layouts)
{
    static const char *const layouts[] = {
        "--start-picture rocket --finish-picture moon --name-date --title Science", "--paper a5",
        "-n 2 --per-page 2", "book -n 2 --paper 6x9in"};
    for (size_t i = 0; i < 3 * MM_COUNT(layouts); i++)
        expect_warning(NULL,
                       text("mazemake %s --seed %zu --quiz \"$SOURCE/samples/quiz.csv\" -o out.pdf",
                            layouts[i / 3], i));
    assert_null(
        strstr(succeed("mazemake --spell whale --shape whale -f pdf | pdftotext - -"), "whale"));
}

RUN_TESTS(CASE(the_route_spells_the_text_and_other_letters_lie_off_it),
          CASE(no_wrong_way_goes_on_with_the_right_letter_even_of_a_pangram),
          CASE(multiples_lie_along_the_route_and_none_off_it),
          CASE(each_sum_is_right_and_only_its_answer_leads_on),
          CASE(a_quiz_file_as_people_save_it_gives_the_same_maze),
          CASE(a_bad_quiz_file_names_its_row), CASE(wrong_branches_have_questions_too),
          CASE(lessons_that_cannot_be_made_or_read_are_refused),
          CASE(a_sheet_asks_and_only_its_key_answers), CASE(json_keeps_a_lesson_whole),
          CASE(clues_keep_clear_of_the_walls), CASE(a_short_quiz_fits_the_usual_layouts))
