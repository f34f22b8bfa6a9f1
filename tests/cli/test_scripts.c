/* Files of options, fields in file names, and the recipe in stats. */
#include "support/support.h"

TEST(a_file_of_options_is_read_as_people_write_one)
{
    static const char *const files[] = {
        "--size 9\n--grid hex\n--rounded\n--color #123456\n--title Zoë's maze - no. 1\n",
        "\xef\xbb\xbf# house style\r\n\r\n  --size=9 # small\r\n--grid\thex "
        "\r\n--rounded\r\n--color '#123456'\r\n--title \"Zoë's maze - no. 1\"",
        "mazemake -s9 --grid hex \\\n  --rounded --color=\\#123456 \\\n  --title 'Zoë'\\''s maze - "
        "no. 1'\n",
        "size = 9\nGrid: hex\nrounded yes\ncolor #123456\ntitle “Zoë's maze - no. 1”\n",
        "```\n–size 30\n--size 9\n—grid hex\n--rounded\n--color 123456\n--title Zoë's maze - no. "
        "1\n```\n"};
    for (size_t i = 0; i < MM_COUNT(files); i++) {
        write_text("style.txt", files[i]);
        expect_same_output("mazemake --seed 1 --options style.txt -f svg | tail -n +2",
                           "mazemake --seed 1 -s 9 --grid hex --rounded --color '#123456' --title "
                           "\"Zoë's maze - no. 1\" -f svg | tail -n +2");
    }
}

TEST(later_options_win_and_a_bad_line_is_named)
{
    write_text("a.txt", "--size 9\n--seed 1\n");
    expect_same_output("mazemake --seed 5 --options a.txt --size 4", "mazemake --seed 1 --size 4");
    write_text("b.txt", "--seed 2\n\n--gird hex\n");
    expect_error(2, "b.txt:3: unknown option --gird; did you mean --grid?",
                 "mazemake --options b.txt");
    expect_error(2, "cannot name another",
                 "echo '--options c.txt' >c.txt; mazemake --options c.txt");
    expect_error(2, "quote", "echo '--title \"x' | mazemake --options -");
    expect_error(2, "would be overwritten", "mazemake --options a.txt -o a.txt");
    expect_error(1, "none.txt", "mazemake --options none.txt");
    mazemake_options *options = options_from("seed=7");
    assert_int_equal(mazemake_options_set(options, "options", "b.txt", NULL), MAZEMAKE_INVALID);
    assert_string_equal(mazemake_options_get(options, "seed"), "7");
    mazemake_options_free(options);
}

TEST(text_in_a_files_name_neither_leaves_the_folder_nor_collides)
{
    write_text("plan.csv", "name,difficulty\n../../up,1\n/etc/x,2\n..,easy\n-rf *,1\nZoë "
                           "O'Neil,1\nAda,1\nada,1\nAda_2,1\nAda,1\n,1\na\\b:c,1\n");
    assert_string_equal(succeed("mkdir out; mazemake --plan plan.csv -o 'out/{name}.txt'; cd out; "
                                "LC_ALL=C ls -A | xargs"),
                        "Ada-2.txt Ada.txt Ada_3.txt Zoë-ONeil.txt a-b-c.txt ada_2.txt etc-x.txt "
                        "rf.txt unnamed.txt unnamed_2.txt up.txt\n");
    assert_string_equal(succeed("mazemake -n 3 --difficulty 1..2 --title \"$(seq 300 | xargs)\" -o "
                                "'by/{difficulty}/{title}.pdf'; find by -type f | sort | sed "
                                "'s/1-2-[-0-9]*//' | xargs"),
                        "by/1/.pdf by/1/_2.pdf by/2/.pdf\n");
    succeed("mazemake book -n 2 --title 'My Book' -o '{title}.pdf' --cover '{title}-cover.pdf'; ls "
            "My-Book.pdf My-Book-cover.pdf");
    expect_warning("{tilte} is kept", "mazemake -o '{tilte}.txt'; test -e '{tilte}.txt'");
}

TEST(stats_give_the_recipe_that_json_has)
{
    expect_same_output("mazemake stats --json --seed 1 --mask-text '\"a\\' --grid hex | jq .recipe",
                       "mazemake --seed 1 --mask-text '\"a\\' --grid hex -f json | jq .recipe");
    assert_string_equal(succeed("mazemake 2 2 | mazemake stats - --json | jq -c .recipe"), "{}\n");
}

RUN_TESTS(CASE(a_file_of_options_is_read_as_people_write_one),
          CASE(later_options_win_and_a_bad_line_is_named),
          CASE(text_in_a_files_name_neither_leaves_the_folder_nor_collides),
          CASE(stats_give_the_recipe_that_json_has))
