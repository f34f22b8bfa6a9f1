/* The figures here are the printers', written out apart from the table that the program has. */
#include "support/pixels.h"

#include <math.h>

enum { DPI = 100 };
#define BLEED 0.125

static const char BOOK[] = "mazemake book -q --seed 1 -s 6 --answers 0 -o b.pdf --cover c.pdf";

static double number_from(const char *command)
{
    return strtod(succeed("%s", command), NULL);
}

static double book_pages(void)
{
    return number_from("pdfinfo b.pdf | awk '/^Pages/ {print $2}'");
}

/* In inches. */
static double cover_side(int field)
{
    return number_from(text("pdfinfo c.pdf | awk '/^Page size/ {print $%d}'", field)) / 72;
}

TEST(the_spine_follows_the_pages_and_the_stock)
{
    static const struct {
        const char *options;
        double a_page, extra;
    } cases[] = {{"", 0.002252, 0},
                 {"--press kdp", 0.002252, 0},
                 {"--press kdp --stock cream", 0.0025, 0},
                 {"--press kdp --stock color", 0.002347, 0},
                 {"--press lulu", 1 / 444.0, 0.06},
                 {"--press ingram --spine 0.4in", 0, 0.4}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        succeed("%s -n %zu --paper 6x9in %s", BOOK, 41 + 20 * i, cases[i].options);
        const double spine = book_pages() * cases[i].a_page + cases[i].extra;
        CHECK(fabs(cover_side(3) - (12.25 + spine)) < 0.001 && cover_side(5) == 9.25, "%s",
              cases[i].options);
        expect_sound_pdf("c.pdf");
    }
    expect_error(2, "needs a unit", text("%s -n 30 --paper 6x9in --spine 0.25", BOOK));
    expect_error(2, "--spine", text("%s -n 30 --paper 6x9in --press ingram", BOOK));
}

typedef struct {
    double left, top, right, bottom;
} zone;

static bool is_within(zone area, int x, int y)
{
    return x + 1 >= area.left * DPI && x <= area.right * DPI && y + 1 >= area.top * DPI &&
           y <= area.bottom * DPI;
}

/* The ground's own pattern is only a shade off it. */
static bool stands_out(const picture *cover, int x, int y)
{
    for (int channel = 0; channel < 3; channel++)
        if (abs(pixel(cover, x, y)[channel] - pixel(cover, 0, 0)[channel]) > 60)
            return true;
    return false;
}

typedef struct {
    const char *options;
    double margin, spine_margin, barcode_width, barcode_height, barcode_margin;
} printer;

/* Returns how many pixels stand out on the spine. */
static int check_zones(const printer *rules, double width, double height, const char *call)
{
    picture cover = load_picture("c.pdf", 1, DPI);
    const double inset = BLEED + rules->margin;
    const double fold = BLEED + width;
    const double front = cover_side(3) - fold;
    const double foot = BLEED + height;
    const zone back_zone = {inset, inset, fold - rules->margin, foot - rules->margin};
    const zone front_zone = {front + rules->margin, inset, front + width - rules->margin,
                             back_zone.bottom};
    const zone spine = {fold + rules->spine_margin, inset, front - rules->spine_margin,
                        back_zone.bottom};
    const zone barcode = {fold - rules->barcode_margin - rules->barcode_width,
                          foot - rules->barcode_margin - rules->barcode_height,
                          fold - rules->barcode_margin, foot - rules->barcode_margin};
    const zone blank = {barcode.left + 0.02, barcode.top + 0.02, barcode.right - 0.02,
                        barcode.bottom - 0.02};
    int on_spine = 0;
    for (int y = 0; y < cover.height - 1; y++)
        for (int x = 0; x < cover.width - 1; x++) {
            CHECK(!is_within(blank, x, y) || memcmp(pixel(&cover, x, y), "\xff\xff\xff", 3) == 0,
                  "%s: ink on the barcode at %d, %d", call, x, y);
            if (!stands_out(&cover, x, y) || is_within(back_zone, x, y) ||
                is_within(front_zone, x, y) || is_within(barcode, x, y))
                continue;
            CHECK(is_within(spine, x, y), "%s: ink at %d, %d", call, x, y);
            on_spine++;
        }
    free(cover.rgba);
    return on_spine;
}

static const printer printers[] = {{"--press kdp", 0.125, 0.0625, 2, 1.2, 0.25},
                                   {"--press ingram --spine 0.3in", 0.25, 0.0625, 1.75, 1, 0.25},
                                   {"--press lulu", 0.5, 0.125, 3.625, 1.25, 0.375}};

TEST(ink_keeps_to_each_printers_safe_zones_and_off_the_barcode)
{
    static const struct {
        const char *options;
        double width, height;
    } books[] = {
        {"--ornament 'rabbit gift whale' --cover-picture cat --age 4..8 --title 'Ẩn Quizzy Jumping "
         "Mazes' --subtitle 'for gypsy moths' --blurb \"$(seq 90 | xargs)\"",
         8.5, 11},
        {"--title 'Jigsaw (gjy)' --author 'Q. Å. Press' --blurb Short.", 5, 8},
        {"--ornament bat --cover-picture lion --title W", 8.25, 6}};
    for (size_t i = 0; i < MM_COUNT(printers) * MM_COUNT(books); i++) {
        const printer *rules = &printers[i % MM_COUNT(printers)];
        const size_t at = i / MM_COUNT(printers);
        const char *call = text("%s -n 140 --paper %gx%gin %s %s", BOOK, books[at].width,
                                books[at].height, rules->options, books[at].options);
        succeed("%s", call);
        CHECK(check_zones(rules, books[at].width, books[at].height, call) > 20, "%s", call);
    }
}

TEST(a_thin_book_has_no_text_on_its_spine)
{
    static const int fewest[] = {80, 48, 82};
    for (size_t i = 0; i < 2 * MM_COUNT(printers); i++) {
        const int pages = fewest[i / 2] - (i % 2 ? 2 : 0);
        succeed("%s -n %d --paper 6x9in %s --spine 0.5in --title Spine", BOOK, pages - 3,
                printers[i / 2].options);
        assert_int_equal(book_pages(), pages);
        CHECK((check_zones(&printers[i / 2], 6, 9, "thin") == 0) == i % 2, "%d pages", pages);
    }
}

TEST(a_cover_is_opaque_with_its_fonts_and_has_no_rgb_for_ingram)
{
    succeed("mazemake --seed 1 -s 30 --background transparent --color '#ff0000' -o art.png");
    for (size_t i = 0; i < MM_COUNT(printers); i++) {
        succeed(
            "mazemake book -q --seed 1 -n 32 --theme ocean --age 5 --paper 8x10in %s --blurb "
            "'Dive deep.' --cover-picture art.png -o b.pdf --cover c.pdf; qpdf --qdf c.pdf q.pdf",
            printers[i].options);
        expect_absent("/(SMask|ca|Transparency)\\b", "cat q.pdf");
        assert_string_equal(succeed("pdffonts c.pdf | awk 'NR > 2 {print $(NF-4)}' | uniq"),
                            "yes\n");
        assert_int_equal(shell("grep -aE 'DeviceRGB|^[0-9. ]+ (rg|RG)$' q.pdf").status, i == 1);
        succeed("pdftotext c.pdf - | grep 'Dive deep.'");
    }
}

TEST(a_png_is_the_front_alone)
{
    succeed("%s -n 30 --paper 6x9in --ornament cat --title Front --cover c.png --dpi %d", BOOK,
            DPI);
    picture front = load_picture("c.png", 1, DPI);
    picture whole = load_picture("c.pdf", 1, DPI);
    assert_true(front.width == 6 * DPI && front.height == 9 * DPI);
    const int left = (int)lround((cover_side(3) - BLEED - 6) * DPI);
    int unlike = 0;
    for (int y = 0; y < front.height; y++)
        for (int x = 0; x < front.width; x++)
            unlike += abs(pixel(&front, x, y)[1] - pixel(&whole, left + x, 12 + y)[1]) > 128;
    assert_in_range(unlike, 0, front.width * front.height / 50);
    free(front.rgba);
    free(whole.rgba);
    expect_error(2, "--cover", "mazemake book -o b.pdf --cover c.svg");
    expect_error(2, "b.pdf", "mazemake book -o b.pdf --cover b.pdf");
}

static const char *const styles[] = {"scene", "hero",  "band",  "window", "plate",
                                     "shape", "pages", "rings", "field"};

TEST(the_layouts_differ_as_thumbnails_and_keep_their_text_safe)
{
    picture fronts[MM_COUNT(styles)];
    for (size_t i = 0; i < MM_COUNT(styles); i++) {
        succeed("%s -n 3 --theme dinosaurs --age 5 --author Me --subtitle Roar --paper 6x9in "
                "--cover-style %s --cover c.png --dpi 10",
                BOOK, styles[i]);
        fronts[i] = load_picture("c.png", 1, 10);
        assert_string_equal(succeed("pdftotext -bbox c.pdf - | awk -F'\"' '/<word/ && ($2 < 18 || "
                                    "$4 < 18 || $6 > 865 || $8 > 648)'"),
                            "");
        for (size_t other = 0; other < i; other++) {
            int unlike = 0;
            for (int at = 0; at < 4 * 60 * 90; at += 4)
                unlike += abs(fronts[i].rgba[at + 1] - fronts[other].rgba[at + 1]) > 30;
            CHECK(unlike > 60 * 90 / 5, "%s and %s: %d", styles[i], styles[other], unlike);
        }
    }
    for (size_t i = 0; i < MM_COUNT(styles); i++)
        free(fronts[i].rgba);
}

TEST(the_seed_chooses_the_colours_of_a_title_which_stays_whole_text)
{
    assert_string_equal(
        succeed(
            "for seed in $(seq 12); do mazemake --seed $seed book -n 1 --theme ocean --age 4 "
            "--title "
            "Wonderful --cover-style window -o b.pdf --cover c.pdf; pdftotext c.pdf - | grep -c "
            "Wonderful >>texts; mutool draw -q -F trace c.pdf | grep -B2 -E 'unicode=\"[Wonde]\"' "
            "| "
            "grep -o 'fill_text.* color=\"[^\"]*' | sort -u | wc -l >>colors; done; sort -u texts; "
            "sort -n colors | sed -n '1p; $p' | xargs | awk '{print ($2 >= $1 + 3)}'"),
        "2\n1\n");
}

TEST(a_plate_as_the_picture_gets_its_own_layout)
{
    const char *cover = "mazemake book -q -n 2 --seed 1 --theme farm --age 5 --cover-picture "
                        "big-hen %s -o b.pdf --cover c.png --dpi 20; cksum <c.png";
    expect_same_output(text(cover, "--cover-style shape"), text(cover, "--cover-style plate"));
}

TEST(a_pastime_on_a_cover_is_not_asked_for_an_outline)
{
    succeed("mazemake book -n 2 --seed 1 --ornament 'tea-party lamb' -o b.pdf --cover a.pdf");
    succeed("mazemake book -n 2 --seed 1 --cover-picture tea-party -o b.pdf --cover c.pdf");
    assert_string_equal(
        succeed("for f in a c; do pdftotext $f.pdf - | grep -m 1 -o '2 mazes'; done"),
        "2 mazes\n2 mazes\n");
}

TEST(a_picture_fills_the_front_to_the_bleed_and_is_warned_of_if_coarse)
{
    succeed(
        "mazemake --seed 1 -s 3 --color red --background red --width 300 --height 300 -o art.png");
    expect_warning(
        "under 300 dpi: give one of 2775 x 2775 px",
        text("%s -n 3 --paper 6x9in --cover-style picture --cover-picture art.png", BOOK));
    picture cover = load_picture("c.pdf", 1, 20);
    for (int y = 0; y < cover.height; y += cover.height - 2) {
        assert_memory_equal(pixel(&cover, cover.width - 2, y), "\xff\0\0", 3);
        assert_memory_not_equal(pixel(&cover, cover.width / 2 - 3, y), "\xff\0\0", 3);
    }
    free(cover.rgba);
    expect_error(2, "--cover-picture", text("%s --cover-style picture", BOOK));
}

TEST(a_sample_of_line_art_has_the_gray_of_its_page)
{
    succeed("mazemake book -n 24 --theme farm --paper 8.5x11in --press kdp --seed 1 -o a.pdf "
            "--cover c.pdf");
    const picture cover = load_picture("c.pdf", 1, 100);
    int gray = 0;
    for (int y = 0; y < cover.height; y++)
        for (int x = 1; x < cover.width / 2; x++)
            gray += pixel(&cover, x, y)[0] == 227 && pixel(&cover, x, y)[2] == 227 &&
                    pixel(&cover, x - 1, y)[0] == 227;
    CHECK(gray > 2000, "%d", gray);
    free(cover.rgba);
}

RUN_TESTS(CASE(a_sample_of_line_art_has_the_gray_of_its_page),
          CASE(the_layouts_differ_as_thumbnails_and_keep_their_text_safe),
          CASE(the_seed_chooses_the_colours_of_a_title_which_stays_whole_text),
          CASE(a_plate_as_the_picture_gets_its_own_layout),
          CASE(a_pastime_on_a_cover_is_not_asked_for_an_outline),
          CASE(a_picture_fills_the_front_to_the_bleed_and_is_warned_of_if_coarse),
          CASE(the_spine_follows_the_pages_and_the_stock),
          CASE(ink_keeps_to_each_printers_safe_zones_and_off_the_barcode),
          CASE(a_thin_book_has_no_text_on_its_spine),
          CASE(a_cover_is_opaque_with_its_fonts_and_has_no_rgb_for_ingram),
          CASE(a_png_is_the_front_alone))
