#include "support/pixels.h"

#define FONTS "\"$SOURCE\"/tests/fuzz/inputs/font/"

TEST(a_damaged_font_is_refused_before_any_file)
{
    static const char *const cases[][2] = {
        {"bad-more-widths-than-glyphs", "damaged font: it has more widths"},
        {"bad-built-from-itself", "damaged font: a glyph is built"},
        {"bad-built-from-billions", "damaged font: a glyph is built"},
        {"bad-vast-glyph", "damaged font: a glyph is vastly"},
        {"bad-cut-off", "damaged font"},
        {"bad-licence", "licence forbids"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        expect_error(1, cases[i][1],
                     text("mazemake -n 2 --title AB --font " FONTS "%s -o 'x{n}.png' -o x.pdf",
                          cases[i][0]));
    expect_error(1, "damaged font",
                 "mazemake -q --mask-text A -o x.png --font " FONTS "bad-built-from-billions");
    assert_string_equal(succeed("find . -name 'x*'"), "");
}

/* The small font's A is a triangle with a hole, and it has no names, no space and no other letters
 * than B to D. */
TEST(a_font_of_the_barest_kind_is_embedded_and_its_text_stays_text)
{
    assert_non_null(strstr(
        succeed("mazemake --title AZ --font " FONTS "good-small -o f.pdf; pdftotext f.pdf -"),
        "AZ"));
    expect_sound_pdf("f.pdf");
    picture image = load_picture("f.pdf", 1, 200);
    image.height = 200;
    assert_int_equal(count_sealed_regions(&image), 1);
    free(image.rgba);
}

RUN_TESTS(CASE(a_damaged_font_is_refused_before_any_file),
          CASE(a_font_of_the_barest_kind_is_embedded_and_its_text_stays_text))
