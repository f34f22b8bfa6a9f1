#include "support/pixels.h"

TEST(the_classic_call_prints_a_wall_list)
{
    assert_string_equal(succeed("mazemake 2 2 --no-shuffle"), "MAZE 2 2\n0 1 1 1\n");
    assert_string_equal(succeed("mazemake 3 5 my.maze; head -1 my.maze; wc -l <my.maze"),
                        "MAZE 3 5\n9\n");
    assert_string_equal(succeed("mazemake -s 5×3 | sed -n 1p; mazemake -qs'5*3' -fWALLS | sed -n "
                                "1p; mazemake --size=1"),
                        "MAZE 3 5\nMAZE 3 5\nMAZE 1 1\n");
    assert_string_equal(succeed("mazemake --version"), text("mazemake %s\n", mazemake_version()));
}

TEST(help_is_one_screen_and_its_topics_share_out_every_option)
{
    succeed("mazemake --help >help; test $(wc -l <help) -le 23; test $(wc -L <help) -le 80");
    expect_same_output("mazemake", "mazemake --help");
    expect_same_output("mazemake --help all | grep -E '^  (-., |    )--'",
                       "for topic in $(tail -n 1 help | sed 's/.*all//; s/[,.]//g'); do mazemake "
                       "--help $topic; done | grep -E '^  (-., |    )--'");
    succeed("mazemake help themes | grep -e --cover-style; mazemake -h bleed | grep -e --bleed");
    expect_error(2, "no help of that name", "mazemake --help nothing");
}

TEST(seeds_repeat_and_without_one_mazes_do_not)
{
    assert_string_equal(
        succeed("for i in $(seq 200); do mazemake -q | cksum; done | sort -u | wc -l"), "200\n");
    expect_same_output("mazemake --seed 007", "mazemake --seed 7");
    expect_same_output("mazemake --seed tuesday", "mazemake --seed tuesday");
    succeed("mazemake -s 20 >first 2>said; mazemake --seed \"$(sed 's/^seed: //' said)\" | cmp - "
            "first");
    assert_string_equal(
        shell("mazemake -q >/dev/null; mazemake --seed 18446744073709551615 >/dev/null").err, "");
}

TEST(a_wrong_call_gets_one_line_and_no_file)
{
    static const char *const cases[][2] = {{"--size 0", "--size"},
                                           {"0 5", "--rows"},
                                           {"-s 99999999999999999999999", "1,000,000 cells a side"},
                                           {"-s 20001", "400 million"},
                                           {"--cell nan", "--cell"},
                                           {"--cell 1e9", "unknown unit"},
                                           {"--margin 3furlongs", "unknown unit"},
                                           {"--cell 1,250", "--cell"},
                                           {"--margin -1", "--margin"},
                                           {"--cell 10 -t 10 -o x.png", "too small for walls"},
                                           {"--margin 5in -o x.pdf", "--margin leaves no room"},
                                           {"-s 900 -o x.pdf", "too fine to print"},
                                           {"--seed ''", "empty"},
                                           {"--seed -1", "negative"},
                                           {"--seed 18446744073709551616", "too large"},
                                           {"--seed", "needs a value"},
                                           {"--colour red", "did you mean --color?"},
                                           {"--thick 3", "did you mean --thickness?"},
                                           {"-size 3", "did you mean --size?"},
                                           {"-a prims", "did you mean prim?"},
                                           {"-o x.jpg", "cannot tell the format"},
                                           {"-n 100001", "100,000"},
                                           {"-n 3 -o x.png", "{n}"},
                                           {"-n 3", "{n}"},
                                           {"-n 2 -o x.pdf --solution-to x.png", "{n}"},
                                           {"-s 2 -n 5 --seed 1 -o 'x{n}.png'", "found 4 of the 5"},
                                           {"-s 1000 --cell 1001 -o x.png", "1,000,000 px a side"},
                                           {"-s 1000 --cell 200 -o x.png", "20 billion"},
                                           {"-s 1000 --width 500 -o x.png", "too small for walls"},
                                           {"--start 20,0", "outside the grid"},
                                           {"--start top --finish 0,10", "same cell"},
                                           {"--grid hex", "JSON"},
                                           {"--grid hex -a eller -o x.png", "use kruskal"},
                                           {"--grid hex --weave 1 -o x.png", "--grid square"},
                                           {"--braid 1.5", "from 0 to 1"},
                                           {"--weave 1 --style walls -o x.png", "tubes or paths"},
                                           {"book -o x.png", "one PDF"},
                                           {"--paper 6x9 -o x.pdf", "add a unit"},
                                           {"--color $'a\\nb'", "not a colour"},
                                           {"-o x.png --solution-to x.png", "both name"},
                                           {"-s 2001 -o x.json", "4 million"},
                                           {"bok", "unknown command"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        expect_error(2, cases[i][1], text("mazemake %s", cases[i][0]));
    assert_string_equal(succeed("find . -name '*x*'"), "");
}

TEST(an_option_without_effect_says_so)
{
    static const char *const cases[][2] = {{"--dpi 300 -o m.svg", "--dpi"},
                                           {"--paper a5 -o m.png", "--paper"},
                                           {"--solution", "--solution"},
                                           {"--cell 9 --width 300 -o m.png", "--cell"},
                                           {"--mask-invert", "--mask-invert"},
                                           {"-i my.maze -a prim", "--algorithm"},
                                           {"--solution-color blue -o m.png", "--solution-color"},
                                           {"--per-page 4 -o m.pdf", "--per-page"},
                                           {"--no-title-page -o m.pdf", "--no-title-page"},
                                           {"--fill --shape star -o m.pdf", "--fill"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const outcome result = shell("mazemake 3 3 my.maze -q; mazemake %s", cases[i][0]);
        CHECK(result.status == 0 && strstr(result.err, text("%s has no effect", cases[i][1])),
              "%s: %s", cases[i][0], result.err);
    }
    expect_warning("hard to see", "mazemake --background navy -o m.png");
    expect_warning(NULL, "mazemake --background navy --color gold -o m.png");
    assert_non_null(strstr(shell("mazemake -s 120 -o m.pdf").err, "too narrow for a pencil"));
    assert_non_null(strstr(shell("mazemake --start left").err, "does not keep the start"));
}

TEST(batches_are_distinct_and_each_maze_can_be_made_alone)
{
    assert_string_equal(succeed("mazemake -n 192 -s 3 --seed 1 -o 'all/{n}.txt'; cksum all/* | cut "
                                "-d' ' -f1 | sort -u | wc -l; ls all | sed -n '1p;$p'"),
                        "192\n001.txt\n192.txt\n");
    assert_string_equal(succeed("for s in 1 2 3; do mazemake -n 100 --seed $s -o "
                                "'near/{seed}.txt'; done; ls near | wc -l"),
                        "300\n");
    succeed("mazemake -n 3 -s 4 --grid hex --braid 0.2 -o 'p/{n}.png' -o 'p/{n}.svg'\n"
            "mazemake $(sed -n 's/.*<metadata>\\(.*\\)<.*/\\1/p' p/2.svg) -f png | cmp - p/2.png");
}

TEST(users_text_stays_text)
{
    assert_non_null(strstr(succeed("mazemake --title '<b> & \"é\" %%s' -o t.svg; rsvg-convert "
                                   "t.svg >/dev/null; cat t.svg"),
                           "<title>&lt;b&gt; &amp; \"é\" %s</title>"));
    succeed("mazemake --mask-text '\"\\<' -o t.json -o t.svg; rsvg-convert t.svg >/dev/null; "
            "mazemake -i t.json -f json | cmp - t.json\n"
            "mazemake --seed ../x -o '100%%s {x}-{seed}.txt'; ls '100%%s {x}-'[0-9]*.txt");
}

RUN_TESTS(CASE(the_classic_call_prints_a_wall_list),
          CASE(help_is_one_screen_and_its_topics_share_out_every_option),
          CASE(seeds_repeat_and_without_one_mazes_do_not),
          CASE(a_wrong_call_gets_one_line_and_no_file), CASE(an_option_without_effect_says_so),
          CASE(batches_are_distinct_and_each_maze_can_be_made_alone), CASE(users_text_stays_text))
