/* What the pages of a theme tell, and of whom. */
#include "themes.h"

#include "stories.h"
#include "words.h"

TEST(the_next_volume_has_other_shapes_and_tells_no_goals_story_again)
{
    for (int seed = 1; seed <= 4; seed++) {
        const char *book = "mazemake book -q -n 16 --theme dinosaurs --age 6 --answers 0 -o b.pdf";
        succeed("%s --seed %d --save-plan a.csv; %s --seed 1%d --exclude a.csv --save-plan b.csv",
                book, seed, book, seed);
        assert_string_equal(succeed(PLAN_CELLS
                                    "for p in a b; do cells shape $p.csv; done" ONLY_FIGURES
                                    " | sort | uniq -c | awk '{print $1}' | uniq"),
                            "1\n");
        assert_string_equal(
            succeed(
                "sed -nE 's/^hero,[^\"]*,,,\"?([^{.!]{12,}).*/\\1/p' "
                "$SOURCE/samples/themes/dinosaurs.csv >own; test -s own; "
                "cat a.csv b.csv | grep -o -F -f own | sort | uniq -c | awk '{print $1}' | uniq"),
            "1\n");
    }
}

TEST(a_book_ends_with_its_finale_and_has_that_nowhere_else)
{
    const char *finales = PLAN_CELLS
        "mazemake book -q -n %d --theme farm --age 5..7 --seed %d --answers 0 -o b.pdf --save-plan "
        "a.csv; cells shape a.csv | awk '/party|bounce|trophy/ {print NR}'";
    for (int seed = 1; seed <= 4; seed++) {
        assert_string_equal(succeed(finales, 14, seed), "14\n");
        assert_string_equal(
            succeed(PLAN_CELLS "cells shape a.csv | sed -n 13p | grep -c big- || true"), "0\n");
    }
    assert_string_equal(succeed(finales, 8, 1), "");
}

static const char *friends_page(const char *options)
{
    return succeed(
        "mazemake book -q -n 2 --theme unicorns --seed 1 %s -f pdf | pdftotext -f 3 -l 3 "
        "-raw - - | xargs",
        options);
}

TEST(the_heroes_are_introduced_by_the_names_that_the_stories_use)
{
    assert_non_null(
        strstr(friends_page(""), "Meet the friends Luna Skye Sunny Rosie Dash Twirl Button"));
    assert_non_null(strstr(friends_page("--lang de"), "Das sind die Freunde"));
    assert_null(strstr(friends_page("--lang de"), "Luna"));
    assert_null(strstr(friends_page("--extra belongs-to,how-to"), "Meet"));
    succeed("mazemake book -q -n 2 --theme dinosaurs --seed 1 --age 9 --paper 5x8in -o a.pdf");
    succeed("mazemake book -q -n 2 --theme dinosaurs --seed 1 --large-print -o a.pdf");
}

TEST(a_hero_is_introduced_once_and_briefly_where_there_is_little_room)
{
    write_text("t.csv", "extra,friends\nrole,what,name,scenery\nhero,lamb,Lily,farm\n"
                        "hero,lamb,Lily,meadow\nhero,calf,Cal,\nland,farm meadow,,\n");
    assert_non_null(strstr(friends_page("--theme t.csv"), "Meet the friends Lily Cal"));
    assert_non_null(strstr(friends_page("--theme dinosaurs --age 9 --paper 4x6in"), "Terry"));
    expect_warning("has heroes", "mazemake book -n 2 --seed 1 --extra friends -o a.pdf");
}

static const char *friends_drawn(const char *hero, const char *options)
{
    write_text(
        "t.csv",
        text("extra,friends\nrole,what,name\nhero,%s,Pat\nhero,calf,Cal\nland,farm,\n", hero));
    return text(
        "%s",
        succeed("mazemake book -q -n 1 --seed 1 --theme t.csv %s -f pdf | pdftoppm -r 30 -f 3 "
                "-l 3 -x 40 -y 60 -W 170 -H 200 | cksum",
                options));
}

TEST(a_hero_is_introduced_in_the_drawing_that_the_puzzles_have)
{
    assert_string_equal(friends_drawn("pig", ""), friends_drawn("piglet", ""));
    assert_string_not_equal(friends_drawn("pig", "--scenery none"),
                            friends_drawn("piglet", "--scenery none"));
}

static const char *rule_drawn(const char *hazards)
{
    write_text("t.csv", text("extra,how-to\nrole,what,name\nhero,lamb,Pat\nhero,calf,Cal\nland,"
                             "farm,\navoid,%s,\ntask,avoid,\n",
                             hazards));
    return text("%s", succeed("mazemake book -q -n 2 --seed 1 --age 6 --theme t.csv -f pdf | "
                              "pdftoppm -r 30 -f 3 -l 3 -x 50 -y 240 -W 150 -H 60 | cksum"));
}

TEST(how_to_play_shows_the_hazards_of_all_the_puzzles_that_it_names)
{
    assert_string_equal(rule_drawn("bee"), rule_drawn("bee bee"));
    assert_string_not_equal(rule_drawn("bee snake"), rule_drawn("bee"));
    assert_string_not_equal(rule_drawn("bee snake"), rule_drawn("snake"));
}

TEST(a_small_book_in_large_print_keeps_its_stories_and_its_certificate)
{
    succeed("mazemake book -q -n 2 --theme ocean --paper 6x9in --large-print --seed 1 -o a.pdf");
    assert_true(number_from("pdftotext -f 5 -l 6 a.pdf - | grep -c '[.!?]'") >= 2);
    assert_non_null(strstr(succeed("pdftotext -raw a.pdf - | tr '\\n' ' '"),
                           "for finding the way through every maze."));
    assert_int_equal(number_from("pdftotext a.pdf - | grep -c 'Answer: page'"), 2);
}

TEST(the_words_of_a_small_book_and_its_cover_fit_in_large_print)
{
    static const char *const languages[] = {"en", "de", "fr", "es", "ru"};
    for (size_t i = 0; i < MM_COUNT(languages); i++)
        succeed("mazemake book -q -n 2 --theme farm --age 7..8 --paper a5 --large-print --lang %s "
                "--seed 3 -o a.pdf --cover c.pdf",
                languages[i]);
    assert_non_null(strstr(succeed("pdftotext c.pdf -"), "Со всеми ответами"));
}

TEST(three_starts_name_no_hero_unless_a_themes_row_gives_one)
{
    succeed("mazemake -q -n 3 --theme dinosaurs --puzzle choose --age 5 --seed 1 -o b.pdf");
    assert_string_equal(
        succeed("pdftotext b.pdf - | grep -c 'Only one start'; pdftotext b.pdf - | awk "
                "'/saur|rex|raptor|tops|dactyl|head|hatchling|docus/ && !/theme|picture/' | wc -l"),
        "3\n0\n");
    write_text("own.csv", "puzzle,story\nchoose,Three mice set out.\n");
    succeed("mazemake --theme own.csv --age 5 --seed 1 -o b.pdf; pdftotext b.pdf - | grep 'Three "
            "mice'");
}

TEST(races_have_lines_of_their_own_which_the_next_volume_does_not_repeat)
{
    write_text("races.csv", "role,what,name\nhero,tabby spaniel lamb piglet calf,Pet\nland,meadow\n"
                            "friend,sleeping-fox,Fox\ntask,choose\n");
    const char *set = "mazemake -q -n 10 --theme races.csv --age 6 -o b.pdf";
    succeed("%s --seed 1 --save-plan a.csv; %s --seed 2 --exclude a.csv --save-plan b.csv", set,
            set);
    assert_int_equal(number_from(PLAN_CELLS "for p in a b; do cells story $p.csv; done" ONLY_FIGURES
                                            " | grep -v Pet | sort -u | wc -l"),
                     20);
    expect_absent("fox", PLAN_CELLS "cells scenery a.csv");
}

TEST(a_race_has_three_characters_and_a_story_of_ones_own_has_one)
{
    write_text("s.csv", "picture,place\npiglet,start\ntabby,start\nduckling,start\nbarn,finish\n");
    const char *colors =
        "printf 'story\\n\"%s\"\\n' >p.csv; mazemake --plan p.csv --seed 1 --scenery s.csv "
        "--puzzle choose --age 5 -o a.svg; grep -o '#[0-9a-f]\\{6\\}' a.svg | sort -u | wc -l";
    assert_true(number_from(text(colors, mm_story_of_race(0))) >
                number_from(text(colors, "Take her home.")) + 5);
}

TEST(a_friend_waits_beyond_a_plate_and_the_goals_keep_their_stories)
{
    write_text("own.csv", "role,what,name,story\nhero,tabby spaniel lamb piglet,Pet,\n"
                          "food,big-bone,the bone,One. | Two. | Three.\nland,meadow\n"
                          "shape,big-nest,,Plate.\ntask,shape roads\n");
    succeed("mazemake -q -n 14 --theme own.csv --age 5 --seed 1 -o b.pdf --save-plan p.csv");
    expect_absent("big-nest.*big-bone", "cat p.csv");
    assert_string_equal(
        succeed(PLAN_CELLS "cells story p.csv | grep -E '^(One|Two|Three)' | xargs"),
        "One. Two.\n");
}

TEST(every_language_has_stories_which_hold_pictures_for_names)
{
    for (unsigned language = 0; mm_language_code(language); language++)
        for (unsigned i = 0; i < 3 * MM_STORY_KINDS; i++) {
            char story[400];
            mm_tell_story(story, sizeof story, (mm_story){language, i / 3, i, {"Ada", "the egg"}});
            CHECK(language ? strstr(story, "{start}") && strstr(story, "{finish}")
                           : strstr(story, "Ada") && strstr(story, "he egg"),
                  "%s", story);
        }
    expect_absent("[{}]",
                  "mazemake book -n 4 --theme farm --lang de --seed 1 -f pdf | pdftotext - -");
}

TEST(one_who_is_called_to_has_a_short_name)
{
    static const char *const cases[][3] = {
        {"Rory the T. rex", "Hurry, {start}! {start} is late.",
         "Hurry, Rory! Rory the T. rex is late."},
        {"the kitten", "{start} is three. Blow, {start}!", "The kitten is three. Blow, kitten!"},
        {"the wise owl", "At last, {start} has come.", "At last, the wise owl has come."}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        char story[100];
        mm_tell_story(story, sizeof story, (mm_story){.names = {cases[i][0], ""}, cases[i][1]});
        assert_string_equal(story, cases[i][2]);
    }
}

TEST(a_picture_has_the_story_above_its_maze)
{
    write_text("told.csv", "story\n\"Go, {start}!\"\n");
    succeed("for p in '--plan told.csv' ''; do mazemake $p -s 9 --seed 1 --start-picture cat -o "
            "\"m${#p}.png\" -o \"m${#p}.svg\"; done");
    for (int is_svg = 0; is_svg < 2; is_svg++) {
        picture told = load_picture(is_svg ? "m15.svg" : "m15.png", 1, 96);
        picture plain = load_picture(is_svg ? "m0.svg" : "m0.png", 1, 96);
        const picture strip = {told.width, told.height - plain.height, told.rgba};
        assert_true(told.width == plain.width && strip.height > 12);
        assert_true(marked_frame(&strip).right > told.width / 2);
        free(told.rgba);
        free(plain.rgba);
    }
    expect_same_output("mazemake --theme ocean --seed 3 -o a.png; cat a.png | cksum",
                       "mazemake -i a.png -f png | cksum");
}

TEST(a_goal_may_be_for_some_heroes_and_have_its_own_story)
{
    const char *cast =
        "role,what,name,for,story\nhero,tabby,Tom,,\nhero,spaniel,Rex,,\nfriend,owlet,Olive,,\n"
        "food,big-bone,the bone,%s,{start} smells a bone {x}.\n";
    write_text("pets.csv", text(cast, "spaniel"));
    succeed("mazemake --seed 1 -n 5 --theme pets.csv -o a.pdf; pdftotext a.pdf a.txt");
    assert_string_equal(succeed("grep bone a.txt"), "Rex smells a bone {x}.\n");
    assert_string_equal(succeed("mazemake --seed 1 -n 20 --theme pets.csv -o '{n}.json'; jq -r "
                                "'.recipe.\"start-picture\"' *.json | sort -u | xargs"),
                        "spaniel tabby\n");
    write_text("pets.csv", text(cast, "spanniel"));
    expect_error(2, "'spanniel' in the column 'for'", "mazemake --theme pets.csv -o b.pdf");
}

TEST(a_goals_stories_are_each_told_before_any_usual_one)
{
    write_text("pets.csv", "role,what,name,story\nhero,tabby spaniel lamb,Pet,\n"
                           "food,big-bone,the bone,First {start}. | Then {start}.|Last.\n");
    assert_string_equal(
        succeed("mazemake -q --seed 1 -n 9 --theme pets.csv -o a.pdf --save-plan p.csv; " PLAN_CELLS
                "cells story p.csv | grep -E 'bone|First|Then|Last'"),
        "First Pet.\nThen Pet.\nLast.\n");
}

static const char *first_line_of(const char *story)
{
    write_text("own.csv", text("role,what,name,story\nhero,tabby,Tom,\nscenery,farm,,\n"
                               "food,cake,the cake,%s\ntask,roads,,\n",
                               story));
    return succeed(
        "mazemake book -q -n 1 --seed 1 --theme own.csv --age 6 -f pdf | pdftotext - - | "
        "grep '^Oh'");
}

TEST(a_title_before_a_name_ends_no_sentence)
{
    assert_string_equal(
        first_line_of("Oh can you help dear old Mrs. Whiskers find the long way home to the cake?"),
        "Oh can you help dear old Mrs. Whiskers\n");
}

TEST(a_story_breaks_between_its_sentences_unless_that_takes_another_line)
{
    assert_string_equal(
        first_line_of("Oh what a lovely sunny day! Take {start} down the long lane to the cake."),
        "Oh what a lovely sunny day!\n");
    assert_string_equal(
        first_line_of("Oh there is a sleepover in the very tall old tree house. Take {start}."),
        "Oh there is a sleepover in the very tall old tree house.\n");
    assert_string_equal(
        first_line_of(
            "Oh! Take {start} up the steep hill and down the long and winding lane to the cake."),
        "Oh! Take Tom up the steep hill and down\n");
    assert_string_equal(
        first_line_of(
            "Oh look at the very hungry T. rex who wants to eat all of the cake for {start}."),
        "Oh look at the very hungry T. rex who\n");
}

TEST(a_second_volume_shares_out_its_plates_when_few_are_new)
{
    static const char *const cases[][2] = {{"dinosaurs --age 4..8 -n 80", "shape"},
                                           {"variety -n 100", "hidden"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const char *book = text("mazemake book -q -o a.pdf --theme %s", cases[i][0]);
        succeed("%s --seed 1 --save-plan a.csv; %s --seed 2 --exclude a.csv --save-plan b.csv",
                book, book);
        assert_true(number_from(text(PLAN_CELLS "cells %s b.csv | grep -c .", cases[i][1])) > 5);
        assert_string_equal(
            succeed(PLAN_CELLS "cells %s b.csv | grep . | sort | uniq -d", cases[i][1]), "");
    }
}

TEST(no_character_climbs_a_plate_of_itself)
{
    succeed("for seed in 1 2 3; do mazemake book -q -n 100 --theme animals --age 4..8 --seed $seed "
            "-o a.pdf --save-plan $seed.csv; done");
    expect_absent("big-elephant.*jumbo|big-lion.*lion-cub", PLAN_CELLS
                  "for seed in 1 2 3; do cells shape+start-picture+finish-picture $seed.csv; done");
}

TEST(older_children_get_the_plates_with_the_broadest_floors)
{
    write_text("own.csv", "role,what\nhero,tabby spaniel lamb piglet\nland,meadow\n"
                          "shape,big-rex big-pond big-skull big-island\ntask,shape\n");
    const char *shapes = PLAN_CELLS "mazemake -q -n 2 --theme own.csv --age %d --seed 1 -o b.pdf "
                                    "--save-plan p.csv; cells shape p.csv | sort | xargs";
    assert_string_equal(succeed(shapes, 6), "big-rex big-skull\n");
    assert_string_equal(succeed(shapes, 8), "big-island big-pond\n");
}

RUN_TESTS(CASE(older_children_get_the_plates_with_the_broadest_floors),
          CASE(no_character_climbs_a_plate_of_itself),
          CASE(a_second_volume_shares_out_its_plates_when_few_are_new),
          CASE(a_title_before_a_name_ends_no_sentence),
          CASE(a_story_breaks_between_its_sentences_unless_that_takes_another_line),
          CASE(a_book_ends_with_its_finale_and_has_that_nowhere_else),
          CASE(the_heroes_are_introduced_by_the_names_that_the_stories_use),
          CASE(a_hero_is_introduced_once_and_briefly_where_there_is_little_room),
          CASE(a_hero_is_introduced_in_the_drawing_that_the_puzzles_have),
          CASE(how_to_play_shows_the_hazards_of_all_the_puzzles_that_it_names),
          CASE(a_small_book_in_large_print_keeps_its_stories_and_its_certificate),
          CASE(the_words_of_a_small_book_and_its_cover_fit_in_large_print),
          CASE(the_next_volume_has_other_shapes_and_tells_no_goals_story_again),
          CASE(three_starts_name_no_hero_unless_a_themes_row_gives_one),
          CASE(races_have_lines_of_their_own_which_the_next_volume_does_not_repeat),
          CASE(a_race_has_three_characters_and_a_story_of_ones_own_has_one),
          CASE(a_friend_waits_beyond_a_plate_and_the_goals_keep_their_stories),
          CASE(every_language_has_stories_which_hold_pictures_for_names),
          CASE(one_who_is_called_to_has_a_short_name), CASE(a_picture_has_the_story_above_its_maze),
          CASE(a_goal_may_be_for_some_heroes_and_have_its_own_story),
          CASE(a_goals_stories_are_each_told_before_any_usual_one))
