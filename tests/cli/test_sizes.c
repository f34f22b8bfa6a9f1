/* A size, shape or scene that the program chose is never the reason for a refusal. */
#include "support/pixels.h"

/* ROUNDS=20 makes it 500 calls. */
TEST(no_sensible_call_is_refused)
{
    static const char *const groups[] = {
        "|--theme animals|--theme ocean|--theme space|--theme vehicles|--theme fantasy|--theme "
        "halloween|--theme christmas|--theme classic|--shape rabbit|--shape heart --start-picture "
        "bee|--grid hex|--grid roads|--scenery farm|--scenery reef --shape whale",
        "||--spell butterfly|--spell cat|--multiples 7|--multiples 12|--quiz plus|--quiz "
        "minus|--quiz times|--quiz divide|--quiz $SOURCE/samples/quiz.csv|--puzzle "
        "collect|--puzzle avoid|--puzzle keys|--puzzle choose",
        "|--age 3|--age 4|--age 5|--age 6|--age 7|--age 8|--age 9|--age 10|--age 12|--age 16|--age "
        "4..8",
        "|-n 4|-n 8|--names class.csv|--names class.csv --same-maze|book -n 6",
        "||--per-page 2|--per-page 3|--per-page 4",
        "--paper a5|--paper a4|--paper letter|--paper 6x9in|--paper a4 --landscape",
        "||--title Friday|--name-date|--title Friday --name-date --answers 4"};
    write_text("class.csv", "Ada\nBen\nCy\nDee\nEli\nFlo\n");
    uint32_t noise = 1;
    int refused = 0;
    for (int round = 0; round < rounds_of(25); round++) {
        const char *call = text("mazemake --seed %d -o out.pdf", round);
        for (size_t i = 0; i < MM_COUNT(groups); i++)
            call = text("%s %s", call, pick(groups[i], &noise));
        /* Text in the cells needs room: a page for the file's long answers, and A5 for a lesson in
         * the user's own shape or roads. */
        const bool is_shaped = strstr(call, "--shape") || strstr(call, "--grid roads");
        if (strstr(call, "quiz.csv"))
            call = text("%s --per-page 1%s", call,
                        is_shaped ? " --shape rectangle --grid square" : "");
        else if (is_shaped && strstr(call, "--per-page") &&
                 (strstr(call, "--quiz") || strstr(call, "--multiples") || strstr(call, "--spell")))
            call =
                text("%s --per-page %d", call, strstr(call, "a5") || strstr(call, "6x9") ? 1 : 2);
        const outcome result = shell("%s", call);
        if (result.status != 0)
            print_error("%s\n%s", call, result.err);
        refused += result.status != 0;
    }
    assert_int_equal(refused, 0);
}

TEST(a_rule_fits_on_a_quarter_of_a_small_themed_page)
{
    succeed("mazemake --seed 167 --theme space --puzzle avoid --age 5 book -n 6 --per-page 4 "
            "--paper a5 -o a.pdf");
    succeed("mazemake --seed 74 --theme halloween --puzzle keys --age 6 -n 8 --per-page 3 --paper "
            "6x9in -o a.pdf");
}

TEST(a_rule_in_a_dozen_cells_has_mazes_for_a_whole_run)
{
    succeed("mazemake --seed 195 --scenery reef --shape whale --puzzle collect --age 16 -n 12 "
            "--per-page 3 --paper a5 -o a.pdf");
}

TEST(whole_class_sets_are_made)
{
    static const char *const calls[] = {"--quiz $SOURCE/samples/quiz.csv --theme ocean",
                                        "-n 28 --quiz plus --age 6 --per-page 2 --theme ocean",
                                        "-n 25 --multiples 7 --age 8 --shape rabbit --per-page 2",
                                        "-n 25 --quiz minus --age 8 --theme halloween",
                                        "-n 6 --scenery reef --shape whale --puzzle keys --age 8 "
                                        "--per-page 3 --paper a5 --title Friday --name-date"};
    for (size_t i = 0; i < MM_COUNT(calls); i++)
        succeed("mazemake %s --seed %zu -o out.pdf", calls[i], i);
}

TEST(only_the_users_own_numbers_are_refused_and_the_advice_works)
{
    expect_error(2, "--cell makes the maze", "mazemake --cell 2cm -s 20 -o out.pdf");
    succeed("mazemake --cell 2cm --seed 1 -o out.pdf");
    expect_error(2, "give a larger --size, or none", "mazemake --spell butterfly -s 4 -o out.pdf");
    succeed("mazemake --spell butterfly --seed 1 -o out.pdf");
    const char *crowded =
        "mazemake -n 16 --quiz $SOURCE/samples/quiz.csv --seed 1 -o out.pdf --per-page";
    expect_error(2, "", text("%s 16", crowded));
    expect_absent("size", text("! %s 16 2>&1", crowded));
    succeed("%s 2", crowded);
}

TEST(headings_change_no_maze)
{
    static const char *const calls[] = {"-n 8 --spell butterfly --theme animals --age 6",
                                        "-n 4 --age 7 --per-page 2",
                                        "-n 2 --quiz plus --age 8 --paper a5"};
    static const char *const headings[] = {
        "--title Friday", "--name-date",
        "--title Friday --subtitle 'Week 3' --name-date --author Us"};
    const char *make = COLUMN
        "mazemake --seed 7 %s %s -o out.pdf --save-plan p.csv; table p.csv | awk -F, '{print $NF}'";
    for (size_t i = 0; i < MM_COUNT(calls) * MM_COUNT(headings); i++)
        expect_same_output(text(make, calls[i / 3], ""), text(make, calls[i / 3], headings[i % 3]));
}

TEST(a_page_with_fewer_headings_has_corridors_no_narrower)
{
    for (int seed = 2; seed <= 7; seed++)
        assert_string_equal(
            succeed("mazemake -n 28 --theme ocean --age 6 --name-date --seed %d -o c.pdf 2>&1",
                    seed),
            "");
}

TEST(a_shape_on_half_a_page_uses_its_slip_and_tells_its_true_level)
{
    succeed("mazemake -n 2 --age 6 --shape pumpkin --start-picture ghost --finish-picture candy "
            "--per-page 2 --name-date --seed 1 -o s.pdf --archive kept --save-plan p.csv");
    assert_string_equal(succeed("pdftotext s.pdf - | grep -c Name"), "2\n");
    const long cells =
        strtol(succeed("mazemake stats --json $(ls kept/* | head -1) | jq .cells"), NULL, 10);
    const char *levels = "pdftotext %s - | grep -o 'Level [0-9]*' | sort -u";
    assert_in_range(cells, 35, 62);
    assert_string_equal(succeed(levels, "s.pdf"), cells > 38 ? "Level 2\n" : "Level 1\n");
    succeed("mazemake --plan p.csv -o again.pdf");
    expect_same_output(text(levels, "s.pdf"), text(levels, "again.pdf"));
}

static bool discard(void *context, const void *bytes, size_t size)
{
    return context || bytes || size == 0;
}

TEST(a_preview_learns_of_a_fault_in_any_puzzle)
{
    write_text("plan.csv", "count,size,spell\n5,9,\n1,4,butterfly\n");
    mazemake_options *options = options_from("plan=plan.csv output=b.pdf");
    mazemake_page shown;
    mazemake_error error;
    assert_int_equal(mazemake_preview(options, MAZEMAKE_DRAW, 1, discard, NULL, &shown, &error),
                     MAZEMAKE_INVALID);
    assert_string_equal(text("%s %s %u %u", error.option, error.file, error.line, error.puzzle),
                        "size plan.csv 3 6");
    mazemake_options_free(options);
}

TEST(pupils_who_share_a_maze_are_each_refused_or_warned)
{
    write_text("p.csv", "name,size,width,height\nAda,fit,300,300\nBob,fit,,\n");
    expect_error(
        2, "row 3: --size fit needs",
        "timeout 60 mazemake --plan p.csv --same-maze --theme animals --seed 1 -o 'a{n}.svg'");
    write_text("class.csv", "name,age,level\nAda,12,5\nBob,4,5\n");
    expect_warning("maze 2: corridors are narrower than the 14 mm",
                   "mazemake --names class.csv --same-maze --per-page 4 -o c.pdf");
}

RUN_TESTS(CASE(no_sensible_call_is_refused), CASE(a_rule_fits_on_a_quarter_of_a_small_themed_page),
          CASE(a_rule_in_a_dozen_cells_has_mazes_for_a_whole_run), CASE(whole_class_sets_are_made),
          CASE(only_the_users_own_numbers_are_refused_and_the_advice_works),
          CASE(headings_change_no_maze), CASE(a_page_with_fewer_headings_has_corridors_no_narrower),
          CASE(a_shape_on_half_a_page_uses_its_slip_and_tells_its_true_level),
          CASE(a_preview_learns_of_a_fault_in_any_puzzle),
          CASE(pupils_who_share_a_maze_are_each_refused_or_warned))
