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

#define SET                                                                                        \
    "mazemake -s 3 --seed 1 --title 'Rainy AVenue' --font %s -f pdf | pdftoppm -r 150 -H 300 "     \
    "-png >%s.png"

static int count_ink(const char *font)
{
    succeed(SET, font, font);
    const picture image = load_picture(text("%s.png", font), 1, 0);
    int count = 0;
    for (int at = 0; at < image.width * 170; at++)
        count += is_ink(&image, at % image.width, at / image.width);
    free(image.rgba);
    return count;
}

TEST(a_web_font_is_the_font_that_it_packs)
{
    succeed(
        "for flavor in woff woff2; do pyftsubset /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf "
        "--unicodes=20-7e --flavor=$flavor --output-file=f.$flavor; done\n"
        "pyftsubset /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf --unicodes=20-7e "
        "--output-file=f.ttf");
    const int ink = count_ink("f.ttf");
    assert_true(ink > 1000 && count_ink("f.woff") == ink && count_ink("f.woff2") == ink);
    succeed("cmp f.ttf.png f.woff.png; cmp f.ttf.png f.woff2.png");
}

/* With its default called 100, the font's weight of 400 is a good deal bolder than that. */
TEST(a_variable_font_is_set_at_the_usual_weight)
{
    succeed("pyftsubset /usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf --unicodes=20-7e "
            "--output-file=plain.ttf\n"
            "ttx -q -t fvar -o - plain.ttf | sed 's/<DefaultValue>400.0/<DefaultValue>100.0/' "
            ">thin.ttx\n"
            "ttx -q -m plain.ttf thin.ttx; fonttools varLib.instancer -q thin.ttf wght=400 -o "
            "fixed.ttf");
    const int wanted = count_ink("fixed.ttf");
    assert_true(count_ink("plain.ttf") < 0.85 * wanted);
    assert_in_range(count_ink("thin.ttf"), 0.97 * wanted, 1.03 * wanted);
}

RUN_TESTS(CASE(a_damaged_font_is_refused_before_any_file),
          CASE(a_font_of_the_barest_kind_is_embedded_and_its_text_stays_text),
          CASE(a_web_font_is_the_font_that_it_packs),
          CASE(a_variable_font_is_set_at_the_usual_weight))
