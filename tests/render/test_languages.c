#include "support/pixels.h"
#include "translations.h"

#define NOTO "/usr/share/fonts/truetype/noto/"

enum { DPI = 288, TITLE_PIXELS = 26 * DPI / 72 };

static bool has_ink_near(const picture *image, int x, int y)
{
    for (int way = 0; way < 25; way++)
        if (is_ink(image, x + way % 5 - 2, y + way / 5 - 2))
            return true;
    return false;
}

/* The share of either's ink that is over two pixels from the other's, once their corners are
 * together. */
static double misfit(picture ours, picture theirs)
{
    const picture images[] = {ours, theirs};
    const frame frames[] = {marked_frame(&ours), marked_frame(&theirs)};
    double ink = 0;
    double apart = 0;
    for (size_t i = 0; i < 2; i++)
        for (int y = frames[i].top; y < frames[i].bottom; y++)
            for (int x = frames[i].left; x < frames[i].right; x++) {
                const bool is_dark = is_ink(&images[i], x, y);
                ink += is_dark;
                apart += is_dark && !has_ink_near(&images[!i], x - frames[i].left + frames[!i].left,
                                                  y - frames[i].top + frames[!i].top);
            }
    free(ours.rgba);
    free(theirs.rgba);
    return apart / ink;
}

static picture title_of(const char *path)
{
    picture image = load_picture(path, 1, DPI);
    image.height = DPI * 11 / 10;
    return image;
}

static picture by_pango(const char *family, const char *words)
{
    succeed("pango-view -q --pixels --hinting=none --hint-metrics=off --subpixel-positions "
            "--font='%s %d' "
            "--text='%s' -o pango.png",
            family, TITLE_PIXELS, words);
    return load_picture("pango.png", 1, 96);
}

static const struct {
    const char *file, *family, *words;
    const char *unshaped; /* what a careless setting would look like */
} samples[] = {
    {NOTO "NotoSansArabic-Regular.ttf", "Noto Sans Arabic", "السلام عليكم", "مكيلع مالسلا"},
    {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "DejaVu Sans", "מבוך (12) abc של",
     "לש abc (12) ךובמ"},
    {NOTO "NotoSansDevanagari-Regular.ttf", "Noto Sans Devanagari", "किताब क्षत्रिय", "कताबि कषतरयि"},
    {NOTO "NotoSansThai-Regular.ttf", "Noto Sans Thai", "น้ำที่ปู่ตั้ง", "นำทีปูตัง"},
    {"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", "WenQuanYi Micro Hei", "めいろの本",
     "本のろいめ"},
    {NOTO "NotoSans-Regular.ttf", "Noto Sans", "To Vẫy AVATAR q\xcc\x82\xcc\x81",
     "T\xe2\x80\x8co V ẫy AVATAR q"},
    {"/usr/share/fonts/opentype/comic-neue/ComicNeue-Regular.otf", "Comic Neue", "Yoga Towers",
     "Yoga Tower s"}};

TEST(text_is_shaped_as_pango_shapes_it)
{
    for (size_t i = 0; i < MM_COUNT(samples); i++) {
        expect_warning(NULL, text("mazemake -s 9x2 --font %s --title '%s' -o t.pdf",
                                  samples[i].file, samples[i].words));
        expect_sound_pdf("t.pdf");
        const double right =
            misfit(title_of("t.pdf"), by_pango(samples[i].family, samples[i].words));
        const double wrong =
            misfit(title_of("t.pdf"), by_pango(samples[i].family, samples[i].unshaped));
        CHECK(right < 0.005 && wrong > 0.03, "%s: %.3f and %.3f", samples[i].words, right, wrong);
    }
}

TEST(text_of_every_script_can_be_copied)
{
    static const char *const titles[] = {"السلام عليكم", "מבוך של",    "किताब क्षत्रिय",
                                         "น้ำที่ปู่ตั้ง",       "めいろの本", "Հայ Vẫy"};
    for (size_t i = 0; i < MM_COUNT(titles); i++) {
        expect_warning("are set in the system's",
                       text("mazemake --title '%s' -o t.pdf", titles[i]));
        const char *copied = succeed("pdftotext t.pdf -");
        CHECK(strstr(copied, titles[i]), "%s became %s", titles[i], copied);
    }
    assert_non_null(
        strstr(succeed("mazemake --font " NOTO
                       "NotoSerif-Regular.ttf --title 'office fjord' -f pdf | pdftotext - -"),
               "office fjord"));
    expect_error(2, "U+10FFFD", "mazemake --title \xf4\x8f\xbf\xbd -o x.pdf");
    expect_error(2, "U+8FF7", "mazemake --mask-text 迷 -o x.png");
}

/* Ё is built from parts that are themselves built from parts. */
TEST(a_nested_glyph_keeps_all_its_parts)
{
    succeed("mazemake --font /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf --title Ё -o f.pdf");
    picture image = load_picture("f.pdf", 1, DPI);
    image.height = DPI;
    const frame letter = marked_frame(&image);
    assert_true(letter.bottom - letter.top > 25 * DPI / 100);
    free(image.rgba);
}

static const char *lines_of(const char *words, int points)
{
    return succeed("mazemake -s 2 --paper %dx500pt --margin 9pt --no-seed-line --text-size 12 "
                   "--instructions '%s' -f pdf | "
                   "pdftotext -raw - - | tr -s '\\n\\f' '|'",
                   points, words);
}

TEST(lines_break_by_unicodes_rules)
{
    for (int width = 72; width < 130; width += 6) {
        const char *japanese = lines_of("あいうえ、おかき。「くけこ」さしっす", width);
        CHECK(!strstr(japanese, "|、") && !strstr(japanese, "|。") && !strstr(japanese, "|」") &&
                  !strstr(japanese, "「|") && strchr(japanese, '|')[1],
              "%s", japanese);
        const char *thai = lines_of("ภาษาไทยภาษาไทยภาษาไทยภาษาไทยภาษาไทยภาษาไทย", width);
        for (const char *at = thai; (at = strchr(at, '|')) && *++at;)
            CHECK(strncmp(at, "ภาษา", strlen("ภาษา")) == 0 ||
                      strncmp(at, "ไทย", strlen("ไทย")) == 0,
                  "%s", thai);
    }
}

TEST(every_language_has_every_word_and_prints_no_english)
{
    write_text("p.csv", "chapter,count,difficulty,multiples\n1,1,1,3\n2,1,easy,\n");
    for (size_t i = 1; i < MM_LANGUAGES; i++) {
        for (size_t word = 0; word < MM_WORDS; word++) {
            const char *own = mm_translations[i].words[word];
            CHECK(own && *own &&
                      (!strstr(mm_translations[0].words[word], "{n}") || strstr(own, "{n}")),
                  "%s", mm_word_names[word]);
        }
        const char *book = succeed("mazemake book --plan p.csv --lang %s --name-date "
                                   "--no-seed-line -o b.pdf; pdftotext b.pdf -",
                                   mm_translations[i].code);
        CHECK(!strstr(book, "Maze") && !strstr(book, "Answer") && !strstr(book, " the ") &&
                  !strstr(book, "{n}") && strstr(book, mm_translations[i].words[3]),
              "%s", book);
    }
    const char *sheet = succeed("mazemake -n 2 --lang de_DE.UTF-8 --label maze=Irrgarten "
                                "--name-date -f pdf | pdftotext - -");
    assert_true(strstr(sheet, "Datum") && strstr(sheet, "Irrgarten 1"));
    expect_error(2, "one of en, de", "mazemake --lang xx -o x.pdf");
    expect_same_output("mazemake book --plan p.csv --lang ar --seed 1 -j 1 -f pdf | cksum",
                       "mazemake book --plan p.csv --lang ar --seed 1 -j 3 -f pdf | cksum");
}

TEST(large_print_has_no_small_type)
{
    const char *least =
        succeed("mazemake book -n 2 --text-size 18pt -o b.pdf; mutool draw -q -F stext b.pdf | "
                "grep -o 'size=\"[0-9.]*' | cut -c7- | sort -n | sed -n 1p");
    assert_true(strtod(least, NULL) >= 10.4);
    expect_error(2, "7pt to 36pt", "mazemake --text-size 5 -o x.pdf");
}

RUN_TESTS(CASE(text_is_shaped_as_pango_shapes_it), CASE(text_of_every_script_can_be_copied),
          CASE(a_nested_glyph_keeps_all_its_parts), CASE(lines_break_by_unicodes_rules),
          CASE(every_language_has_every_word_and_prints_no_english),
          CASE(large_print_has_no_small_type))
