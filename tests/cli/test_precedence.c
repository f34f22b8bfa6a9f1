/* Which value wins, and where an error or a warning says that it arose. */
#include "support/support.h"

static void expect_same_maze(const char *file, const char *call, const char *plain)
{
    write_text("o.txt", file);
    expect_same_output(text("mazemake --seed 1 -f json %s", call),
                       text("mazemake --seed 1 -f json %s", plain));
}

TEST(the_later_of_the_command_line_and_its_files_wins)
{
    expect_same_maze("shape heart\n", "--options o.txt --mask-text Hi", "--mask-text Hi");
    expect_same_maze("shape heart\n", "--mask-text Hi --options o.txt", "--shape heart");
    expect_same_maze("rows 5\n", "--options o.txt --size 12", "--size 12");
    expect_same_maze("size 12\n", "--options o.txt --rows 5", "--size 12x5");
    expect_same_maze("difficulty 7\n", "--options o.txt --age 5", "--difficulty 2");
    expect_same_maze("age 5\n", "--options o.txt --difficulty 7", "--difficulty 7");
    expect_same_maze("spell cat\n", "--options o.txt --multiples 3", "--multiples 3");
}

TEST(values_of_one_source_work_together_or_clash)
{
    expect_same_maze("closed no\n", "--rows 5 --size 12 --options o.txt",
                     "--size 12x5 --closed=no");
    expect_same_maze("seed 1\n", "--difficulty 7 --options o.txt --age 5", "--difficulty 7");
    expect_error(2, "use only one", "mazemake --shape heart --mask-text Hi -f json");
}

/* But a pupil's word is only for a lesson in spelling. */
TEST(a_class_lists_cell_wins_as_a_plans_does)
{
    write_text("class.csv", "name,age,spell\nAda,5,cat\nBen,,\n");
    static const char *const lists[] = {"names", "plan"};
    for (size_t i = 0; i < MM_COUNT(lists); i++)
        assert_string_equal(
            succeed(COLUMN
                    "mazemake --%s class.csv --age 9 --multiples 3 -o c.pdf --save-plan p.csv; "
                    "for c in difficulty spell multiples; do column $c p.csv; done | paste -sd,",
                    lists[i]),
            i ? "2,6,cat,,,3\n" : "2,6,,,3,3\n");
    assert_string_equal(succeed(COLUMN "mazemake --names class.csv --age 9 --spell dog -o c.pdf "
                                       "--save-plan p.csv; column spell p.csv | paste -sd,"),
                        "cat,dog\n");
}

TEST(each_row_of_a_plan_has_its_own_theme)
{
    write_text("mine.csv", "start-picture,instructions\npig,Oink.\n");
    write_text("plan.csv", "theme,count\nmine.csv,2\n,1\n");
    assert_string_equal(
        succeed("mazemake --plan plan.csv -o s.pdf; pdftotext s.pdf - | grep -c Oink"), "2\n");
    assert_string_equal(
        succeed(COLUMN "mazemake --plan plan.csv --theme ocean -o s.pdf --save-plan p.csv; column "
                       "start-picture p.csv | uniq | wc -l"),
        "2\n");
    expect_error(2, "did you mean theme?",
                 "printf 'name,theem\\nA,ocean\\n' | mazemake --plan - -o s.pdf");
    expect_error(2, "did you mean ocean?",
                 "printf 'name,theme\\nA,ocaen\\n' | mazemake --plan - -o s.pdf");
    expect_error(2, "the same for every row",
                 "printf 'name,lang\\nA,de\\n' | mazemake --plan - -o s.pdf");
}

TEST(a_warning_names_or_counts_its_puzzles)
{
    succeed("mazemake -n 80 -s 8 --seed 1 -o a.pdf --save-plan p.csv");
    assert_string_equal(
        succeed("mazemake --plan p.csv --exclude p.csv -o b.pdf 2>&1 | cut -d: -f3"),
        " mazes 1, 2, 3 and 77 more\n");
    expect_warning("maze 2: corridors",
                   "printf 'size\\n9\\n120\\n9\\n' | mazemake --plan - -o c.pdf");
}

static const char *fields_of(const mazemake_error *error)
{
    return text("%s|%s|%u|%u", error->option, error->file, error->line, error->puzzle);
}

static void keep_warning(void *kept, const mazemake_error *warning)
{
    *(mazemake_error *)kept = *warning;
}

TEST(errors_and_warnings_have_fields)
{
    static const char *const cases[][2] = {
        {"weave=0.5 grid=hex", "weave||0|0"}, {"options=o.txt grid=hex", "weave|o.txt|2|0"},
        {"plan=bad.csv", "grid|bad.csv|3|0"}, {"plan=woven.csv", "weave|woven.csv|3|3"},
        {"quiz=q.csv", "quiz|q.csv|2|0"},     {"shape=none.png", "shape|none.png|0|0"},
        {"count=3 size=20..120", "size||0|3"}};
    write_text("o.txt", "size 5\nweave 0.5\n");
    write_text("bad.csv", "grid\nhex\nhexx\n");
    write_text("woven.csv", "count,grid,weave\n2,hex,\n1,hex,1\n");
    write_text("q.csv", "question,answer\nWhy?,\n");
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mazemake_options *options = options_from(text("output=out.pdf %s", cases[i][0]));
        mazemake_error error;
        mazemake_error warning = {0};
        mazemake_options_on_warning(options, keep_warning, &warning);
        const bool is_made =
            mazemake_run(options, MAZEMAKE_DRAW, NULL, NULL, &error) == MAZEMAKE_OK;
        assert_string_equal(fields_of(is_made ? &warning : &error), cases[i][1]);
        mazemake_options_free(options);
    }
}

TEST(a_shared_maze_stays_shared_when_it_gets_another_seed)
{
    write_text("p.csv", "seed,closed\n5,yes\n5,\n5,\n5,\n");
    assert_string_equal(
        succeed("mazemake --plan p.csv --same-maze -s 150 -j 4 -o 'm{n}.txt'; cksum m?.txt | cut "
                "-d' ' -f1 | uniq -c | awk '{print $1}' | xargs"),
        "1 3\n");
    assert_string_equal(
        succeed("for more in '' '--another 2'; do mazemake -n 3 --same-maze --seed 1 $more -o "
                "'n{n}.txt'; cat n?.txt | cksum; cmp n1.txt n2.txt; done | uniq | wc -l"),
        "2\n");
}

TEST(a_seed_that_only_picks_scenes_is_reported)
{
    assert_non_null(strstr(
        succeed("printf 'seed\\n1\\n' | mazemake --plan - --theme ocean -o s.pdf 2>&1"), "seed: "));
}

TEST(what_is_found_in_a_trial_is_still_warned_of)
{
    expect_warning("the system's", "mazemake --caption 日本語 -o a.svg");
    assert_string_equal(
        succeed(
            "mazemake -n 3 --spell 日本語 --title 日本語 -o a.pdf 2>&1 | grep -c \"the system's\""),
        "1\n");
}

RUN_TESTS(CASE(the_later_of_the_command_line_and_its_files_wins),
          CASE(values_of_one_source_work_together_or_clash),
          CASE(a_class_lists_cell_wins_as_a_plans_does), CASE(each_row_of_a_plan_has_its_own_theme),
          CASE(a_warning_names_or_counts_its_puzzles), CASE(errors_and_warnings_have_fields),
          CASE(a_shared_maze_stays_shared_when_it_gets_another_seed),
          CASE(a_seed_that_only_picks_scenes_is_reported),
          CASE(what_is_found_in_a_trial_is_still_warned_of))
