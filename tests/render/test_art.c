/* The built-in pictures: their colours, their names, and the font of what was saved before them. */
#include "picture.h"
#include "support/pixels.h"

#define ENDS "mazemake --seed 1 -s 6 --marks none --start-picture frog --finish-picture frog"

static int colored_pixels(const char *path)
{
    const picture image = load_picture(path, 1, 60);
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        const uint8_t *at = pixel(&image, i % image.width, i / image.width);
        count += abs(at[1] - at[2]) > 40;
    }
    free(image.rgba);
    return count;
}

TEST(pictures_are_in_colour_but_on_plain_paper)
{
    static const struct {
        const char *options;
        bool on_screen, on_paper;
    } cases[] = {{"", true, false},
                 {"--art line", false, false},
                 {"--art color", true, true},
                 {"--stock color", true, true},
                 {"--stock color --art line", false, false},
                 {"--picture-font symbola", false, false}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        succeed(ENDS " %s -o a.png -o a.svg -o a.pdf", cases[i].options);
        CHECK((colored_pixels("a.png") > 0) == cases[i].on_screen &&
                  (colored_pixels("a.svg") > 0) == cases[i].on_screen &&
                  (colored_pixels("a.pdf") > 0) == cases[i].on_paper,
              "%s", cases[i].options);
        expect_sound_pdf("a.pdf");
    }
}

TEST(a_press_without_colour_gets_grays)
{
    succeed("mazemake book -n 24 --theme ocean --press kdp --paper 6x9in --art color -o b.pdf");
    expect_absent(" (rg|k)$", "qpdf --qdf b.pdf - | tr -cd '[:print:]\\n'");
}

TEST(the_art_changes_no_maze)
{
    const char *call = "mazemake -n 6 --seed 3 --theme animals --age 5 --art %s -o a.pdf "
                       "--save-plan p.csv; grep -o 'n[0-9a-f]\\{16\\}' p.csv";
    expect_same_output(text(call, "line"), text(call, "color"));
}

TEST(a_picture_is_stored_once)
{
    succeed(ENDS " -n 12 --art color -o a.pdf; " ENDS " -o a.svg");
    assert_string_equal(succeed("grep -ac '/Subtype /Form' a.pdf"), "1\n");
    assert_string_equal(succeed("grep -o -e '<g id=' -e '<use' a.svg | xargs"), "<g id= <use\n");
    succeed(ENDS " --finish-picture none -o one.svg");
    assert_true(colored_pixels("a.svg") > 1.5 * colored_pixels("one.svg"));
}

TEST(every_emoji_has_a_name_and_is_drawn)
{
    enum { COMET = 0x2604 };
    mm_task task = {0};
    mm_picture_fonts fonts = {.set = MM_NOTO};
    int count = 0;
    for (uint32_t code = 0xa1; code < 0x20000; code++) {
        if (mm_set_that_draws(&fonts, code, &task) != MM_NOTO)
            continue;
        bool is_named = mm_picture_of_code(code);
        for (mm_other_name name = {0}; !is_named && mm_next_other_name(&name);)
            is_named = name.code == code && name.length < 64 &&
                       mm_picture_named(text("%.*s", (int)name.length, name.text)) == code;
        mm_picture drawn;
        CHECK(is_named && mm_built_in_picture(&drawn, &fonts, code, &task) &&
                  mm_has_colors(&drawn) == (code != COMET),
              "U+%X", code);
        mm_picture_free(&drawn);
        count++;
    }
    mm_picture_fonts_close(&fonts);
    assert_int_equal(count, 1391);
}

TEST(everyday_words_and_unicode_names_find_pictures)
{
    static const char *const cases[][2] = {
        {"puppy", "dog husky"},
        {"plane", "airplane little-plane little-planet big-plane big-planet"},
        {"volcano", "big-volcano volcano"},
        {"sweet", "chocolate candy lollipop sweet-house big-sweet-house roasted-sweet-potato"},
        {"'Spouting whale'", "spouting-whale"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        assert_string_equal(succeed("mazemake pictures %s | cut -d' ' -f1 | xargs", cases[i][0]),
                            text("%s\n", cases[i][1]));
    expect_same_output(
        "mazemake pictures dinosaurs | cut -d' ' -f1 | sort",
        "{ echo dinosaur; echo t-rex; mazemake pictures prehistory; } | cut -d' ' -f1 | sort");
    expect_same_output("mazemake pictures planes", "mazemake pictures plane");
    expect_same_output("mazemake pictures puppies", "mazemake pictures puppy");
    expect_same_output("mazemake pictures foxes", "mazemake pictures fox");
    expect_same_output("mazemake --seed 1 --start-picture 'Spouting whale' -f svg",
                       "mazemake --seed 1 --start-picture 🐳 -f svg");
    expect_warning(NULL,
                   "for shape in dinosaur t-rex unicorn; do mazemake --shape $shape -f svg; done");
}

TEST(a_character_that_only_symbola_has_is_still_drawn)
{
    const char *call = "mazemake --seed 1 --shape ♞ %s -f json | jq .passages";
    expect_same_output(text(call, ""), text(call, "--picture-font symbola"));
}

/* Each is made to look as release a5b9da0 saved it; tests/releases has the real ones. */
TEST(what_was_saved_keeps_its_font)
{
    static const char *const fonts[] = {"", "--picture-font symbola"};
    const char *drawing = "grep -v '<metadata\\|<desc\\|mazemake' %s";
    for (size_t i = 0; i < MM_COUNT(fonts); i++) {
        succeed("mazemake --seed 1 --shape cat --start-picture mouse %s -o a.svg -o a.json "
                "--save-plan a.csv",
                fonts[i]);
        if (*fonts[i])
            succeed("sed -i -e 's/ --picture-font symbola//; s/, \"picture-font\": \"symbola\"//' "
                    "-e 's/\"mazemake\": 3/\"mazemake\": 2/'"
                    " -e 's/picture-font,//; s/symbola,//; s/,n\\([0-9a-f]*-\\)/,m\\1/' a.svg "
                    "a.json a.csv; ! grep symbola a.svg a.json a.csv");
        succeed("mazemake -i a.svg -o b.svg; mazemake -i a.json -o c.svg; mazemake --plan a.csv -o "
                "d.svg");
        for (const char *name = "bcd"; *name; name++)
            expect_same_output(text(drawing, "a.svg"), text(drawing, text("%c.svg", *name)));
    }
}

RUN_TESTS(CASE(pictures_are_in_colour_but_on_plain_paper), CASE(a_press_without_colour_gets_grays),
          CASE(the_art_changes_no_maze), CASE(a_picture_is_stored_once),
          CASE(every_emoji_has_a_name_and_is_drawn),
          CASE(everyday_words_and_unicode_names_find_pictures),
          CASE(a_character_that_only_symbola_has_is_still_drawn),
          CASE(what_was_saved_keeps_its_font))
