#include "themes.h"

static const char *const for_children[] = {"animals",   "dinosaurs", "unicorns", "ocean",
                                           "farm",      "space",     "vehicles", "fantasy",
                                           "halloween", "christmas", "easter",   "first"};

/* Spearman's, between the lines' order and their numbers. */
static double rank_correlation(const char *lines)
{
    double values[200];
    int count = 0;
    for (char *end; count < 200 && *lines; lines = end + 1)
        values[count++] = strtod(lines, &end);
    const double middle = (count - 1) / 2.0;
    double both = 0;
    double ranks = 0;
    double places = 0;
    for (int i = 0; i < count; i++) {
        double rank = -0.5 - middle;
        for (int k = 0; k < count; k++)
            rank += values[k] < values[i] ? 1 : values[k] == values[i] ? 0.5 : 0;
        both += rank * (i - middle);
        ranks += rank * rank;
        places += (i - middle) * (i - middle);
    }
    return both / sqrt(ranks * places);
}

static void expect_rising_mixture(const char *theme)
{
    const double correlation = rank_correlation(succeed(PLAN_CELLS "cells challenge p.csv"));
    CHECK(correlation >= 0.9, "%s: %g", theme, correlation);
    assert_string_equal(succeed(PLAN_CELLS
                                "cells puzzle+grid+shape+hidden+weave+difficulty p.csv | sed "
                                "'/^trace/!s/[0-9]*$//' | uniq -d"),
                        "");
    assert_in_range(number_from(PLAN_CELLS "cells puzzle+grid p.csv | sort -u | wc -l"), 6, 30);
}

TEST(each_childrens_theme_rises_through_a_mixture_and_tells_no_story_twice)
{
    const int count = MM_MIN(rounds_of(24), 100);
    for (size_t i = 0; i < MM_COUNT(for_children); i++) {
        expect_warning(NULL, text("mazemake book -n %d --theme %s %s --paper 8.5x11in --press kdp "
                                  "--answers 0 --seed %zu -o b.pdf --save-plan p.csv",
                                  count, for_children[i],
                                  i + 1 < MM_COUNT(for_children) ? "--age 4..8" : "", i));
        assert_string_equal(succeed(PLAN_CELLS "cells story p.csv | sed /^$/d | sort | uniq -d"),
                            "");
        assert_int_equal(
            number_from(PLAN_CELLS "cells start-picture+finish-picture p.csv | sort -u | wc -l"),
            count);
        expect_rising_mixture(for_children[i]);
        expect_absent("seed|[{}]", "pdftotext b.pdf -");
    }
}

TEST(a_short_book_repeats_no_shape_as_its_ages_rise)
{
    for (int seed = 30; seed < 34; seed++) {
        succeed("mazemake book -q -n 24 --theme ocean --age 4..8 --paper 8.5x11in --answers 0 "
                "--seed %d -o b.pdf --save-plan p%d.csv && cp p%d.csv p.csv",
                seed, seed, seed);
        assert_in_range(number_from(PLAN_CELLS "cells shape p.csv" ONLY_FIGURES " | wc -l"), 4, 8);
        assert_string_equal(
            succeed(PLAN_CELLS "cells shape p.csv" ONLY_FIGURES " | sort | uniq -d"), "");
    }
}

TEST(the_next_volume_has_none_of_the_scenes_of_the_last)
{
    for (size_t i = 0; i < MM_COUNT(for_children); i++) {
        const char *set = text("mazemake -q -n 100 --theme %s --grid square -s 9 --scenery none "
                               "-o 'm{n}.json'",
                               for_children[i]);
        succeed("%s --seed 1 --save-plan a.csv; %s --seed 2 --exclude a.csv --save-plan b.csv", set,
                set);
        const long pairings = number_from(
            PLAN_CELLS
            "for p in a b; do cells start-picture+finish-picture $p.csv; done | sort -u | wc -l");
        CHECK(pairings == 200, "%s: %ld", for_children[i], pairings);
    }
}

TEST(a_cover_says_when_its_scenes_are_to_be_coloured)
{
    const char *cover = "mazemake book -q -n 24 --theme farm --age 5 --seed 1 --press kdp --paper "
                        "8.5x11in %s -o b.pdf --cover c.pdf; pdftotext c.pdf - | xargs";
    assert_non_null(strstr(succeed(cover, ""), "24 mazes to color"));
    assert_null(strstr(succeed(cover, "--stock color"), "to color"));
    assert_non_null(strstr(succeed(cover, "--label 'count={n} sokkeloa'"), "24 sokkeloa"));
}

TEST(a_book_of_eighty_has_no_plate_twice)
{
    static const char *const themes[] = {"dinosaurs", "unicorns",  "ocean",   "space",
                                         "vehicles",  "farm",      "animals", "fantasy",
                                         "halloween", "christmas", "easter"};
    for (int i = 0; i < MM_MIN(rounds_of(3), (int)MM_COUNT(themes)); i++) {
        succeed("mazemake book -q -n 80 --theme %s --age 4..8 --seed 1 --answers 0 -o a.pdf "
                "--save-plan p.csv",
                themes[i]);
        assert_true(number_from(PLAN_CELLS "cells shape p.csv" ONLY_FIGURES " | wc -l") >= 10);
        assert_string_equal(
            succeed(PLAN_CELLS "cells shape p.csv" ONLY_FIGURES " | sort | uniq -d"), "");
    }
}

TEST(a_pastime_that_is_listed_twice_is_offered_once)
{
    write_text("cast.csv", "role,what\nscenery,farm\npastime,see-saw see-saw\n");
    succeed("mazemake book -q -n 2 --theme cast.csv --seed 1 -o a.pdf --save-plan p.csv");
    assert_string_equal(succeed(PLAN_CELLS "cells scenery p.csv | sort -u"), "farm see-saw\n");
}

TEST(a_first_book_has_all_ten_forms_of_road_to_trace)
{
    succeed("mazemake book -q -n 60 --theme first --seed 1 -o a.pdf --save-plan p.csv");
    assert_string_equal(succeed(PLAN_CELLS "cells puzzle p.csv >a; cells difficulty p.csv | paste "
                                           "a - | sed -n 's/^trace.//p' | sort -nu | xargs"),
                        "1 2 3 4 5 6 7 8 9 10\n");
}

TEST(two_themes_with_one_seed_share_no_maze)
{
    assert_string_equal(succeed(PLAN_CELLS
                                "for t in farm easter; do mazemake book -q -n 6 --seed 1 "
                                "--theme $t -o a.pdf --save-plan $t.csv; cells seed $t.csv; "
                                "done | sort -u | wc -l"),
                        "12\n");
}

TEST(a_shape_that_is_made_anew_still_has_corridors_for_its_age)
{
    for (int seed = 4; seed <= 6; seed++) {
        succeed("mazemake book -n 30 --theme dinosaurs --age 4..8 --paper 8.5x11in --answers 0 "
                "--seed %d -o a.pdf --save-plan p.csv",
                seed);
        expect_warning(NULL, "mazemake book --plan p.csv --another all -o b.pdf");
    }
}

TEST(roads_cross_only_from_the_age_of_five)
{
    const char *races = "mazemake book -q -n 24 --theme dinosaurs --age %d --seed 1 -o b.pdf; "
                        "pdftotext b.pdf - | grep -c 'under a bridge' || true";
    assert_string_equal(succeed(races, 4), "0\n");
    assert_string_not_equal(succeed(races, 5), "0\n");
}

TEST(variety_is_hard_and_has_rules_and_hidden_pictures)
{
    expect_warning(
        NULL,
        "mazemake book -n 16 --theme variety --answers 1 --seed 1 -o b.pdf --save-plan p.csv");
    expect_rising_mixture("variety");
    assert_in_range(number_from(PLAN_CELLS "cells challenge p.csv | sort -n"), 25, 10000);
    assert_string_equal(succeed(PLAN_CELLS "cells puzzle p.csv | sort -u | xargs"),
                        "avoid choose collect keys\n");
    succeed(PLAN_CELLS "cells hidden p.csv | grep .");
}

TEST(a_cast_of_ones_own_is_checked_row_by_row)
{
    static const char *const cases[][2] = {{"hero,rexx", "row 2: 'rexx'"},
                                           {"villain,rex", "'villain'"},
                                           {"task,sudoku", "'sudoku'"},
                                           {"hero,rex,Rex,mars", "'mars'"},
                                           {"pastime,barn", "'barn' is no pastime"},
                                           {"hero,,Rex", "'what' is empty"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        write_text("cast.csv", text("role,what,name,scenery\n%s\n", cases[i][0]));
        expect_error(2, cases[i][1], "mazemake --theme cast.csv -o s.pdf");
    }
    write_text("cast.csv", "Role;What;Name\r\nhero;cat;Tom\r\nfood;milk;his milk\r\n");
    succeed(
        "mazemake --theme cast.csv --seed 1 -f pdf | pdftotext - - | xargs | grep 'Tom.*his milk'");
}

TEST(the_classic_theme_rises_and_suits_a_small_book)
{
    expect_warning(NULL, "mazemake book -n 40 --theme classic --paper 6x9in --press kdp --seed 1 "
                         "-o b.pdf --save-plan p.csv");
    assert_string_equal(succeed(COLUMN "column difficulty p.csv | uniq | xargs"), "5 6 7 8 9 10\n");
    assert_int_equal(number_from(COLUMN "column grid p.csv | sort -u | wc -l"), 6);
}

TEST(options_and_cells_win_over_a_theme)
{
    write_text("plan.csv", "count,shape,instructions\n3,heart,\n1,,Mine\n");
    succeed("mazemake --theme ocean --plan plan.csv --grid hex --title Own --seed 1 -o s.pdf "
            "--save-plan p.csv");
    assert_string_equal(succeed(PLAN_CELLS
                                "cells grid p.csv | uniq; cells shape p.csv | sed -n 1,3p | "
                                "uniq; cells instructions p.csv | tail -1"),
                        "hex\nheart\nMine\n");
    assert_int_equal(number_from("pdftotext s.pdf - | grep -c Own"), 4);
    succeed("mazemake --theme ocean --start-picture cow --braid 0.1 --seed 1 -o s.pdf");
    /* A story would be wrong. */
    assert_int_equal(
        shell("pdftotext s.pdf - | grep -v -w -E 'Start|Finish' | grep '[a-z]'").status, 1);
}

TEST(a_copied_theme_is_the_built_in_one_and_can_be_changed)
{
    expect_same_output("mazemake book -n 3 --theme space --seed 1 -f pdf | cksum",
                       "cp $SOURCE/samples/themes/space.csv mine.csv; mazemake book -n 3 --theme "
                       "mine.csv --seed 1 -f pdf | cksum");
    write_text("farm.csv",
               "lang,en\ntitle,Farm\n\nshape,start-picture,instructions,instructions-de\n"
               "pear,pig,Find the pear.,Finde die Birne.\n");
    static const char *const cases[][2] = {
        {"en", "Farm\nFind the pear.\n"}, {"de", "Finde die Birne.\n"}, {"fr", ""}};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        assert_string_equal(
            succeed(
                "mazemake book -n 1 --theme farm.csv --lang %s --seed 1 -f pdf | pdftotext - - | "
                "sed -n 's/.*\\(Farm\\|Find.*\\).*/\\1/p' | sort -u",
                cases[i][0]),
            cases[i][1]);
    write_text("bad.csv", "title,Farm\n\nshape,grid\npear,hex\npear,hexx\n");
    expect_error(2, "row 5", "mazemake --theme bad.csv -o s.pdf");
    expect_error(2, "animals", "mazemake --theme animal -o s.pdf");
}

TEST(only_colour_stock_keeps_colour_under_a_press)
{
    for (int is_colored = 0; is_colored < 2; is_colored++) {
        succeed("mazemake --theme animals --paper letter --press kdp --first-page 23 --seed 1 "
                "--stock %s -o s.pdf",
                is_colored ? "color" : "cream");
        picture page = load_picture("s.pdf", 1, 30);
        int colored = 0;
        for (const uint8_t *at = page.rgba;
             at < page.rgba + 4 * (size_t)page.width * (size_t)page.height; at += 4)
            colored += at[0] != at[1] || at[1] != at[2];
        CHECK(is_colored ? colored > 5000 : colored == 0, "%d", colored);
        free(page.rgba);
    }
}

TEST(extra_pages_stand_where_a_reader_expects_them)
{
    succeed("mazemake book -n 2 -s 5 --seed 1 --extra certificate,how-to,belongs-to -o b.pdf");
    assert_string_equal(succeed("pdftotext b.pdf - | grep -oE 'belongs to|How to play|Maze 2|Well "
                                "done|Answers' | uniq | head -5 | xargs"),
                        "belongs to How to play Maze 2 Well done Answers\n");
    expect_sound_pdf("b.pdf");
    expect_error(2, "certificate", "mazemake book --extra diploma -o b.pdf");
}

TEST(corridors_suit_the_age_between_end_pictures)
{
    static const char *const papers[] = {"letter", "a4", "6x9in"};
    static const int ages[][2] = {{4, 140}, {7, 127}, {9, 70}}; /* in px, at 10 to a mm */
    for (size_t i = 0; i < MM_COUNT(papers) * MM_COUNT(ages); i++) {
        succeed("mazemake book -n 1 --no-title-page --age %d --paper %s --start-picture cat "
                "--finish-picture milk --seed 1 -o b.pdf --save-plan p.csv",
                ages[i / 3][0], papers[i % 3]);
        picture page = load_picture("b.pdf", 1, 254);
        const picture row = {page.width, 1,
                             page.rgba + 4 * (size_t)page.width * (size_t)(page.height / 2)};
        const frame ink = marked_frame(&row);
        int wall = 0;
        while (is_ink(&row, ink.left + 1 + wall, 0))
            wall++;
        const long cell = (ink.right - ink.left - wall) / number_from(COLUMN "column size p.csv");
        CHECK(cell - wall >= ages[i / 3][1], "case %zu: %ld", i, cell - wall);
        free(page.rgba);
    }
}

static int longest_line_across(const picture *page)
{
    int longest = 0;
    for (int y = 0; y < page->height; y++)
        for (int x = 0, length = 0; x < page->width; x++) {
            length = is_ink(page, x, y) ? length + 1 : 0;
            longest = MM_MAX(longest, length);
        }
    return longest;
}

TEST(a_wide_outline_leaves_room_for_pictures_at_its_sides)
{
    static const char *const papers[] = {"letter", "a4", "6x9in"};
    write_text("wide.txt", "####\n####\n");
    for (size_t i = 0; i < MM_COUNT(papers); i++) {
        const bool is_too_small = strcmp(papers[i], "6x9in") == 0; /* for a fair maze at that age */
        expect_warning(
            is_too_small ? "narrower" : NULL,
            text("mazemake book -n 2 --no-title-page --age 7 --paper %s --mask wide.txt --smooth "
                 "--start left --finish right --start-picture cat --finish-picture milk --seed 1 "
                 "-o b.pdf --save-plan p.csv",
                 papers[i]));
        picture page = load_picture("b.pdf", 1, 254);
        const long cell = longest_line_across(&page) / number_from(COLUMN "column size p.csv");
        CHECK(cell >= (is_too_small ? 127 * 3 / 4 : 127), "%s: %ld", papers[i],
              cell); /* in px, at 10 to a mm */
        free(page.rgba);
    }
}

TEST(the_first_book_has_no_answers_unless_they_are_asked_for)
{
    expect_absent("Answer", "mazemake book -q -n 2 --theme first --seed 1 -f pdf | pdftotext - -");
    succeed("mazemake book -q -n 2 --theme first --answers 2 --seed 1 -f pdf | pdftotext - - | "
            "grep Answers");
}

TEST(how_to_play_has_the_rules_that_its_book_needs)
{
    const char *rules =
        "mazemake book -q -n 2 --theme farm --age 7 --seed 1 --extra how-to %s -f pdf | pdftotext "
        "- - | sed -n '/How to play/,/\\f/p' | sed -n -E 's/.*(Collect|Keep away|opens "
        "the).*/\\1/p' "
        "| xargs";
    assert_string_equal(succeed(rules, "--puzzle keys"), "opens the\n");
    assert_string_equal(succeed(rules, "--puzzle choose"), "\n");
}

TEST(how_to_play_needs_no_ornaments)
{
    succeed("mazemake book -n 2 --seed 1 --theme animals --ornament none -o a.pdf");
    expect_sound_pdf("a.pdf");
}

TEST(pupils_of_one_age_get_puzzles_of_one_sort)
{
    succeed("printf '%%s\\n' Ada Ben Cy Di Ed Flo >class.txt");
    for (int i = 0; i < 4; i++)
        assert_string_equal(
            succeed(
                "mazemake -q --seed %d --names class.txt --theme ocean --age 7 %s -o a.pdf -o "
                "'{n}.json'; "
                "jq -c '[.puzzle, .recipe.difficulty, .grid == \"roads\"]' ?.json | uniq | wc -l",
                i, i % 2 ? "--quiz times:7" : ""),
            "1\n");
}

TEST(a_theme_warns_of_nothing_that_it_chose_itself)
{
    expect_warning(NULL, "mazemake book -n 1 --theme farm --seed 1 -o a.pdf");
    expect_warning(NULL,
                   "mazemake book -n 80 --theme dinosaurs --age 4..8 --paper 6x9in --press kdp "
                   "--seed 1 -o a.pdf");
}

TEST(the_progress_page_has_every_number_or_in_a_long_book_every_fifth)
{
    const char *numbers =
        "mazemake book -n %d -s 5 --seed 1 --extra progress --label progress=Trail %s -o b.pdf; "
        "pdftotext b.pdf - | awk 'BEGIN {RS = \"\\f\"} /Trail/' | grep -oE '[0-9]+' | sort -n | "
        "cmp - <(%s) && echo same";
    assert_string_equal(succeed(numbers, 80, "", "seq 80"), "same\n");
    assert_string_equal(succeed(numbers, 1, "--lang ar", "seq 1"), "same\n");
    assert_string_equal(succeed(numbers, 502, "", "seq 5 5 500; echo 502"), "same\n");
    expect_sound_pdf("b.pdf");
}

TEST(the_progress_page_survives_having_no_room_and_has_its_own_sheet_if_single_sided)
{
    succeed("mazemake book -n 2 -s 2 --extra progress --answers 0 --paper 250x40mm --margin 2mm "
            "--large-print --seed 1 -o p.pdf");
    expect_sound_pdf("p.pdf");
    assert_string_equal(succeed("mazemake book -q -n 2 -s 5 --extra progress,certificate "
                                "--single-sided --seed 1 -f pdf | pdftotext - - | awk 'BEGIN {RS = "
                                "\"\\f\"} /trail|Well done/ {print NR %% 2}' | xargs"),
                        "1 1\n");
}

TEST(a_book_for_one_age_still_rises)
{
    succeed("mazemake book -q -n 30 --theme farm --age 7 --seed 2 --answers 0 -o b.pdf --save-plan "
            "p.csv");
    const double correlation = rank_correlation(succeed(PLAN_CELLS "cells challenge p.csv"));
    CHECK(correlation >= 0.9, "%g", correlation);
    assert_string_equal(
        succeed(PLAN_CELLS "cells grid+difficulty p.csv | grep roads | sort -u | wc -l"), "3\n");
}

TEST(the_how_to_page_shows_bridges_only_in_a_book_that_has_some)
{
    const char *count =
        "mazemake book -q -n 16 --theme farm --age %d --seed 1 --answers 0 -f pdf | pdftotext "
        "-f 4 -l 4 - - | xargs | grep -o 'How to play\\|under a bridge' | xargs";
    assert_string_equal(succeed(count, 4), "How to play\n");
    assert_string_equal(succeed(count, 7), "How to play under a bridge\n");
}

RUN_TESTS(CASE(the_how_to_page_shows_bridges_only_in_a_book_that_has_some),
          CASE(a_book_for_one_age_still_rises), CASE(roads_cross_only_from_the_age_of_five),
          CASE(the_progress_page_survives_having_no_room_and_has_its_own_sheet_if_single_sided),
          CASE(the_progress_page_has_every_number_or_in_a_long_book_every_fifth),
          CASE(a_theme_warns_of_nothing_that_it_chose_itself),
          CASE(pupils_of_one_age_get_puzzles_of_one_sort), CASE(how_to_play_needs_no_ornaments),
          CASE(how_to_play_has_the_rules_that_its_book_needs),
          CASE(the_first_book_has_no_answers_unless_they_are_asked_for),
          CASE(each_childrens_theme_rises_through_a_mixture_and_tells_no_story_twice),
          CASE(a_short_book_repeats_no_shape_as_its_ages_rise),
          CASE(the_next_volume_has_none_of_the_scenes_of_the_last),
          CASE(a_cover_says_when_its_scenes_are_to_be_coloured),
          CASE(a_book_of_eighty_has_no_plate_twice), CASE(two_themes_with_one_seed_share_no_maze),
          CASE(a_pastime_that_is_listed_twice_is_offered_once),
          CASE(a_first_book_has_all_ten_forms_of_road_to_trace),
          CASE(a_shape_that_is_made_anew_still_has_corridors_for_its_age),
          CASE(variety_is_hard_and_has_rules_and_hidden_pictures),
          CASE(a_cast_of_ones_own_is_checked_row_by_row),
          CASE(the_classic_theme_rises_and_suits_a_small_book),
          CASE(options_and_cells_win_over_a_theme),
          CASE(a_copied_theme_is_the_built_in_one_and_can_be_changed),
          CASE(only_colour_stock_keeps_colour_under_a_press),
          CASE(extra_pages_stand_where_a_reader_expects_them),
          CASE(corridors_suit_the_age_between_end_pictures),
          CASE(a_wide_outline_leaves_room_for_pictures_at_its_sides))
