/* Saved plans, exclusions and class sets. */
#include "support/support.h"

/* Prints a checksum of each maze of a plan, made afresh and apart from any page. */
#define WALLS                                                                                      \
    "walls() { rm -rf w; mkdir w; mazemake -q --plan $1 -o 'w/{n}.json' && for f in w/*; do jq "   \
    "-c .passages $f | cksum; done; }; "

TEST(a_saved_plan_makes_the_same_pages_and_the_same_puzzles_on_any_paper)
{
    static const char *const runs[] = {"-n 7 --theme animals --age 4..9", "-n 6",
                                       "-n 4 --difficulty 2..7 --grid hex --fill",
                                       "-n 3 --spell maze --age 6"};
    for (size_t i = 0; i < MM_COUNT(runs); i++) {
        const char *book =
            text("mazemake book --seed 2 --no-seed-line %s", i ? "" : "--theme animals");
        succeed("%s %s --paper letter -o a.pdf --save-plan a.csv", book, runs[i]);
        expect_warning(NULL, text("%s --plan a.csv --paper letter -o b.pdf", book));
        expect_same_output("pdftoppm -r 40 a.pdf | cksum", "pdftoppm -r 40 b.pdf | cksum");
        succeed("%s --plan a.csv --paper a4 -o a.pdf --save-plan b.csv", book);
        expect_same_output(COLUMN "table a.csv", COLUMN "table b.csv");
    }
}

TEST(changing_one_row_changes_one_puzzle)
{
    succeed(COLUMN "mazemake book -n 9 --theme space --seed 1 -o a.pdf --save-plan p.csv; table "
                   "p.csv >a.csv; sed "
                   "'5s/^[0-9]*/77/' a.csv >b.csv; sed 3d a.csv >c.csv");
    assert_string_equal(shell(WALLS "walls a.csv >a; walls b.csv >b; diff a b | grep '^[0-9]'").out,
                        "4c4\n");
    assert_string_equal(shell(WALLS "walls c.csv >c; diff a c | grep '^[0-9]'").out, "2d1\n");
}

TEST(excluded_mazes_stay_out_whatever_their_seeds)
{
    static const char tiny[] = "mazemake -s 3 --algorithm wilson -n 60 -o 'm{n}.txt'"; /* of 192 */
    succeed("%s --seed 1 --save-plan a.csv; %s --seed 2 --save-plan b.csv", tiny, tiny);
    assert_string_not_equal(succeed(WALLS "(walls a.csv; walls b.csv) | sort | uniq -d"), "");
    succeed("%s --seed 2 --save-plan b.csv --exclude a.csv; cut -d, -f1-4 b.csv >bare.csv; "
            "%s --seed 3 --save-plan c.csv --exclude a.csv --exclude bare.csv",
            tiny, tiny);
    assert_string_equal(succeed(WALLS "(walls a.csv; walls b.csv; walls c.csv) | sort -u | wc -l"),
                        "180\n");
    write_text("plan.csv", "count,size\n2,3\n");
    expect_error(2, "row 2 has no seed", "mazemake --exclude plan.csv");
}

TEST(a_batchs_plan_is_its_manifest)
{
    succeed("mazemake -n 3 -s 6 --seed 1 -o 'm{n}.json' --save-plan p.csv");
    expect_same_output("tail -n +2 p.csv | awk -F, '{print $(NF-4), $(NF-2)}'",
                       "for f in m?.json; do echo $f $(jq '.solution | length' $f); done");
    assert_string_equal(succeed("cut -d, -f1 p.csv | grep -cE '^[0-9]{1,15}$'"),
                        "3\n"); /* a spreadsheet's digits */
}

TEST(text_is_not_saved_as_a_formula_and_comes_back_whole)
{
    write_text("plan.csv", "title,name\n=1+1,@Ada\n-x,+Ben\n\"a, \"\"b\"\"\",'t Hooft\n");
    succeed("mazemake --plan plan.csv -s 4 --seed 1 -o a.pdf --save-plan p.csv; mazemake --plan "
            "p.csv -o b.pdf");
    expect_absent("(^|,)\"?[-=+@]", "cat p.csv");
    expect_same_output("pdftotext a.pdf -", "pdftotext b.pdf -");
    succeed("pdftotext b.pdf - | grep -x '=1+1'");
}

TEST(pupils_of_a_level_share_a_maze_and_one_answer_without_seeing_the_level)
{
    write_text("class.csv", "name,level\nAda,2\nBen,5\nCy,2\nDee,5\nEli,2\n");
    succeed("mazemake --names class.csv --same-maze --hide-level --per-page 2 --answers 4 --seed 1 "
            "-o c.pdf --save-plan p.csv");
    assert_string_equal(
        succeed(
            COLUMN
            "table p.csv | tail -n +2 | awk -F, '!($NF in id) {id[$NF] = ++n} {printf id[$NF]}'"),
        "12121");
    expect_absent("level|difficulty|size", "pdftotext -l 3 c.pdf -");
    assert_string_equal(succeed("pdftotext -f 4 c.pdf - | grep ';'"), "Ada; Cy; Eli\nBen; Dee\n");
    succeed("mazemake --names class.csv --answers 6 --seed 1 -o c.pdf --save-plan p.csv");
    assert_string_equal(succeed(WALLS "walls p.csv | sort -u | wc -l"), "5\n");
    assert_string_equal(succeed("pdftotext -f 6 c.pdf - | grep -cE '(Ada|Ben|Cy|Dee|Eli)$'"),
                        "5\n");
}

TEST(a_pupil_alone_at_a_level_is_in_the_key_like_the_others)
{
    write_text("class.csv", "name,level\nAda,2\nBen,5\nCy,2\n");
    succeed("mazemake --names class.csv --same-maze --answers 4 --seed 1 -o c.pdf");
    assert_string_equal(succeed("pdftotext -layout -f 4 c.pdf - | grep -oE 'Level .|Ada; Cy|Ben'"),
                        "Level 2\nAda; Cy\nLevel 5\nBen\n");
}

static double height_of_instruction(const char *options)
{
    return strtod(
        succeed("mazemake -s 5 --seed 1 --instructions Go %s -f pdf | pdftotext -bbox - - | "
                "awk -F'\"' '/>Go</ {print $8 - $4}'",
                options),
        NULL);
}

TEST(text_size_gives_large_print)
{
    assert_float_equal(height_of_instruction("--text-size 24pt") / height_of_instruction(""), 2,
                       0.01);
}

TEST(a_seed_that_a_spreadsheet_rewrote_is_restored)
{
    static const char *const forms[] = {"1.84467440737096E+019", "18446744073709600000",
                                        "18\u202f446\u202f744\u202f073\u202f709\u202f551\u202f615"};
    succeed("mazemake --seed 18446744073709551615 -o a.txt --save-plan p.csv");
    for (size_t i = 0; i < MM_COUNT(forms); i++)
        expect_same_output(
            "cat a.txt", text("sed '2s/^[0-9]*/%s/' p.csv | mazemake --plan - -f walls", forms[i]));
}

RUN_TESTS(CASE(a_saved_plan_makes_the_same_pages_and_the_same_puzzles_on_any_paper),
          CASE(changing_one_row_changes_one_puzzle),
          CASE(excluded_mazes_stay_out_whatever_their_seeds), CASE(a_batchs_plan_is_its_manifest),
          CASE(text_is_not_saved_as_a_formula_and_comes_back_whole),
          CASE(pupils_of_a_level_share_a_maze_and_one_answer_without_seeing_the_level),
          CASE(a_pupil_alone_at_a_level_is_in_the_key_like_the_others),
          CASE(text_size_gives_large_print), CASE(a_seed_that_a_spreadsheet_rewrote_is_restored))
