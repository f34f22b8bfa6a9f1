/* Bleed, ink, large print and binding. The figures here are the printers', written out apart from
 * the program's table. */
#include "support/pixels.h"

static const char BOOK[] =
    "mazemake book -q -n 20 --theme dinosaurs --age 4..8 --paper 8.5x11in --seed 1";

static double number_from(const char *command)
{
    return strtod(succeed("%s", command), NULL);
}

static bool is_white(const picture *page, int x, int y)
{
    return memcmp(pixel(page, x, y), "\xff\xff\xff", 3) == 0;
}

TEST(bleed_gives_each_printers_page_and_the_ground_runs_off_it)
{
    static const char *const presses[][2] = {
        {"kdp", "621 x 810"}, {"ingram", "621 x 810"}, {"lulu", "630 x 810"}};
    for (size_t i = 0; i < MM_COUNT(presses); i++) {
        succeed(
            "%s -n 28 --bleed --stock color --press %s -o b.pdf; pdfinfo b.pdf | grep 'size: *%s'",
            BOOK, presses[i][0], presses[i][1]);
        for (int number = 5; number <= 6; number++) {
            picture page = load_picture("b.pdf", number, 20);
            int white = 0;
            for (int x = 0; x < page.width - 1; x++)
                white += is_white(&page, x, page.height - 2) + is_white(&page, x, 0);
            for (int y = 0; y < page.height - 1; y++)
                white += is_white(&page, 0, y) + is_white(&page, page.width - 2, y);
            CHECK(white < 80, "%s, page %d: %d", presses[i][0], number, white); /* as clouds */
            free(page.rgba);
        }
        /* Half an inch from the trim, for all three. */
        assert_string_equal(succeed("pdftotext -bbox b.pdf - | awk -F'\"' '/<word/ && ($2 < 35.9 "
                                    "|| $4 < 44 || $6 > 585.1 || $8 > 766)'"),
                            "");
    }
    expect_sound_pdf("b.pdf");
}

#define CONTENT "qpdf --qdf --object-streams=disable b.pdf - | "

TEST(no_colour_has_more_ink_than_ingram_takes)
{
    static const char *const themes[] = {"space", "halloween", "christmas"};
    for (size_t i = 0; i < MM_COUNT(themes); i++) {
        succeed("%s --theme %s --bleed --stock color --press ingram --spine 0.2in -o in.pdf "
                "--cover c.pdf; qpdf --empty --pages in.pdf c.pdf -- b.pdf",
                BOOK, themes[i]);
        const double most =
            number_from(CONTENT "grep -aoE '([0-9.]+ ){4}[kK]\\b' | awk '{ink = $1 + $2 + $3 + $4; "
                                "if (ink > most) most = ink} END {print most}'");
        CHECK(most > 1.5 && most <= 2.4, "%s: %g", themes[i], most);
    }
}

TEST(a_black_and_white_book_has_no_tint_or_line_that_its_printer_would_lose)
{
    static const struct {
        const char *press;
        double least_tint;
    } presses[] = {{"kdp", 0.1}, {"lulu", 0.2}};
    for (size_t i = 0; i < MM_COUNT(presses); i++) {
        succeed("%s -n 28 --press %s -o b.pdf", BOOK, presses[i].press);
        const double lightest = number_from(
            CONTENT
            "grep -aoE '(^| )0?\\.[0-9]+ [gG]\\b' | awk '{print $1}' | sort -gr | sed -n 1p");
        CHECK(lightest > 0.5 && lightest <= 1.002 - presses[i].least_tint, "%s: %g",
              presses[i].press, lightest);
        assert_int_equal(shell(CONTENT "grep -aE '^([0-9.]+ ){3}(rg|RG)$'").status, 1);
    }
}

TEST(large_print_has_no_type_under_18_points)
{
    static const char *const books[] = {
        "--theme classic --copyright 'All rights reserved' --author Me",
        "--theme farm --age 5..7 --subtitle Moo", "--theme variety", "--quiz times --age 8",
        "--spell maze --name-date"};
    for (size_t i = 0; i < MM_COUNT(books); i++) {
        succeed(
            "mazemake book -q -n 6 --large-print %s --paper letter --seed 1 -o b.pdf --cover c.pdf",
            books[i]);
        const double least =
            number_from("for f in b c; do mutool draw -q -F stext -o - $f.pdf; done | grep -o "
                        "'<font [^>]*' | sed 's/.*size=\"//' | sort -g | sed -n 1p");
        CHECK(least >= 17.99, "%s: %g", books[i], least);
    }
}

/* In points, between the left edge of a page and its first ink. */
static int left_margin(int number)
{
    picture page = load_picture("b.pdf", number, 72);
    const int left = marked_frame(&page).left;
    free(page.rgba);
    return left;
}

TEST(a_book_that_is_read_from_the_right_is_bound_there)
{
    for (int is_arabic = 0; is_arabic < 2; is_arabic++) {
        succeed("mazemake book -q -n 2 -s 9 --fill --gutter 1in --no-title-page --answers 0 --lang "
                "%s --font $(fc-match -f '%%{file}' 'DejaVu Sans') --seed 1 -o b.pdf --cover c.pdf",
                is_arabic ? "ar" : "en");
        assert_true((left_margin(1) > left_margin(2) + 20) != is_arabic &&
                    abs(left_margin(1) - left_margin(2)) > 20);
        assert_int_equal(shell("qpdf --qdf b.pdf - | grep -a R2L").status, !is_arabic);
        picture cover = load_picture("c.pdf", 1, 20);
        assert_true(is_white(&cover, cover.width / 2 + (is_arabic ? 20 : -20),
                             cover.height - 15)); /* the barcode */
        free(cover.rgba);
    }
}

RUN_TESTS(CASE(bleed_gives_each_printers_page_and_the_ground_runs_off_it),
          CASE(no_colour_has_more_ink_than_ingram_takes),
          CASE(a_black_and_white_book_has_no_tint_or_line_that_its_printer_would_lose),
          CASE(large_print_has_no_type_under_18_points),
          CASE(a_book_that_is_read_from_the_right_is_bound_there))
