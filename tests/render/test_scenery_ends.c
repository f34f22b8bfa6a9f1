/* The pictures, signs and words that a scenery gives to a maze's ends. */
#include "assets.h"
#include "scene.h"
#include "support/pixels.h"

TEST(a_sheet_says_who_seeks_what_unless_it_says_something_else)
{
    const char *line =
        "mazemake --seed 1 --scenery farm --no-seed-line --marks none %s -f pdf | pdftotext - - "
        "| tr -d -c A-Za-z";
    assert_string_equal(succeed(line, ""), "islostFindthewayto");
    assert_string_equal(succeed(line, "--seed 2"), "Helpfind");
    assert_string_equal(succeed(line, "--instructions Go"), "Go");
    assert_string_equal(succeed(line, "--start-picture none"), "");
    assert_string_equal(succeed(line, "--grid hex"), "");
}

TEST(each_of_three_starts_has_a_sign_and_so_has_a_finish_in_a_room)
{
    const char *signs = "mazemake -q --seed 1 --scenery farm --age 6 --no-seed-line %s -f pdf | "
                        "pdftotext - - | grep -o -w -E 'Start|Finish' | sort | xargs";
    assert_string_equal(succeed(signs, "--puzzle choose"), "Finish Start Start Start\n");
    assert_string_equal(succeed(signs, "--puzzle choose --scenery town --age 4"),
                        "Finish Start Start Start\n");
    assert_string_equal(succeed(signs, "--grid polar --start-picture lamb --finish-picture calf"),
                        "Finish Start\n");
}

TEST(signs_name_the_ends_on_paper_in_its_language)
{
    const char *words = "mazemake --seed %d --scenery farm --no-seed-line --instructions . %s -f "
                        "pdf | pdftotext - - | tr -d . | xargs -n 1 | sort | xargs";
    for (int seed = 0; seed < rounds_of(8); seed++)
        assert_string_equal(succeed(words, seed, seed % 2 ? "--age 4" : "--age 9"),
                            "Finish Start\n");
    assert_string_equal(succeed(words, 1, "--lang fr"), "Arrivée Départ\n");
    assert_string_equal(succeed(words, 1, "--label start=Go"), "Finish Go\n");
    assert_string_equal(succeed(words, 1, "--grid hex --start-picture cat"), "Start\n");
    assert_string_equal(succeed(words, 1, "--marks none"), "\n");
    assert_string_equal(succeed(words, 1, "--label start="), "Finish\n");
    assert_string_equal(succeed(words, 1, "--lang ru"), "Старт Финиш\n");
    assert_non_null(strstr(succeed(words, 1, "--color navy"), "Start"));
    expect_absent("maze-labels", "mazemake --seed 1 --scenery farm -f svg");
    succeed("mazemake --seed 1 --theme farm -f svg | grep maze-labels");
}

TEST(large_print_keeps_both_signs_on_nearly_every_page)
{
    succeed("mazemake book -n 24 --theme dinosaurs --age 4..8 --paper 8.5x11in --large-print "
            "--extra none --no-title-page --answers 0 --seed 4 -o a.pdf");
    const char *count =
        succeed("for page in {1..24}; do pdftotext -f $page -l $page a.pdf - | "
                "grep -o -w -E 'Start|Finish' | sort -u | xargs; done | grep -c 'Finish Start'");
    assert_in_range(strtol(count, NULL, 10), 22, 24);
}

/* The puzzle's own picture is not always at the right one, or it would be the answer. */
TEST(three_starts_have_three_characters)
{
    mm_task task = {0};
    mm_assets assets = {.fonts = NULL};
    mm_look look = mm_default_look();
    look.scenery = mm_load_scenery(&assets, "farm", false, MM_NOT_PRINTED, &task);
    unsigned times_right = 0;
    for (int seed = 0; seed < 12; seed++) {
        mm_maze *maze = make(text("seed=%d grid=roads puzzle=choose difficulty=2", seed));
        mm_scene scene;
        assert_true(
            mm_scene_init(&scene, maze, &look, &(mm_medium){.kind = MM_PIXELS}, NULL, &task));
        for (size_t end = 0; end < MM_MOST_ENDS; end++)
            for (size_t other = 0; other < end; other++)
                assert_ptr_not_equal(scene.ends[end].picture, scene.ends[other].picture);
        times_right += scene.ends[MM_START].picture == scene.look.pictures[MM_START];
        mm_scene_free(&scene);
        mazemake_maze_free(maze);
    }
    assert_in_range(times_right, 1, 8);
    mm_assets_free(&assets);
}

TEST(the_first_two_of_a_list_stand_at_the_ends)
{
    expect_same_output("mazemake --seed 5 --scenery 'rabbit carrot bus' -f svg | sed -n "
                       "'/class=.maze-pictures/,$p'",
                       "mazemake --seed 5 --scenery 'rabbit carrot bus' --start-picture rabbit "
                       "--finish-picture carrot -f svg | sed -n '/class=.maze-pictures/,$p'");
}

RUN_TESTS(CASE(a_sheet_says_who_seeks_what_unless_it_says_something_else),
          CASE(each_of_three_starts_has_a_sign_and_so_has_a_finish_in_a_room),
          CASE(signs_name_the_ends_on_paper_in_its_language),
          CASE(large_print_keeps_both_signs_on_nearly_every_page),
          CASE(three_starts_have_three_characters), CASE(the_first_two_of_a_list_stand_at_the_ends))
