/* The figures here are the printers', written out apart from the table that the program has. */
#include "support/pixels.h"

enum { DPI = 200 };

static void expect_ink_within(const char *call, int page, double outer, double inner)
{
    picture image = load_picture("p.pdf", page, DPI);
    const frame ink = marked_frame(&image);
    const int sides[] = {ink.left, image.width - ink.right};
    CHECK(ink.right > ink.left && sides[page % 2] >= outer * DPI &&
              sides[1 - page % 2] >= inner * DPI && ink.top >= outer * DPI &&
              image.height - ink.bottom >= outer * DPI,
          "%s, page %d: ink is %d, %d, %d and %d px from the edges", call, page, sides[0], ink.top,
          sides[1], image.height - ink.bottom);
    free(image.rgba);
}

TEST(no_ink_crosses_a_printers_margins)
{
    static const struct {
        const char *press;
        double outer, inner;
    } presses[] = {{"kdp", 0.25, 0.375}, {"ingram", 0.5, 0.5}, {"lulu", 0.5, 0.7}};
    static const char *const calls[] = {
        "book --no-title-page --font /usr/share/fonts/truetype/lato/Lato-BlackItalic.ttf --label "
        "maze=jungle --label page=f --title fjf",
        "--title 'Ẩn số' --author gjy",
        "-s 150 --marks dots",
        "-s 120 --start bottom-left --finish top-right",
        "--grid hex -s 9 --start left --finish right --cell 12.5mm",
        "--grid polar -s 9 --start left --finish right --style paths --rounded --heatmap",
        "--shape star --style tubes --background gray --start left",
        "--poster 2x1 --fill"};
    for (size_t i = 0; i < MM_COUNT(presses) * MM_COUNT(calls); i++) {
        const size_t at = i % MM_COUNT(presses);
        const char *call = text("mazemake -n 2 --seed 1 --paper 6x9in --first-page 1 --press %s -m "
                                "%gin --gutter %gin %s -o p.pdf",
                                presses[at].press, presses[at].outer, presses[at].inner,
                                calls[i / MM_COUNT(presses)]);
        succeed("%s", call);
        for (int page = 1; page <= 2; page++)
            expect_ink_within(call, page, presses[at].outer, presses[at].inner);
    }
}

TEST(gutters_follow_each_printers_table)
{
    static const struct {
        const char *press;
        int last_page;
        double gutter;
    } cases[] = {{"kdp", 150, 0.375}, {"kdp", 152, 0.5},    {"kdp", 302, 0.625}, {"kdp", 502, 0.75},
                 {"kdp", 702, 0.875}, {"ingram", 900, 0.5}, {"lulu", 150, 0.7},  {"lulu", 152, 1},
                 {"lulu", 400, 1},    {"lulu", 402, 1.125}, {"lulu", 602, 1.25}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const char *call =
            text("mazemake -n 2 -s 6 --paper 6x9in --press %s --first-page %d -o p.pdf",
                 cases[i].press, cases[i].last_page - 1);
        succeed("%s", call);
        expect_ink_within(call, 1, 0.5, cases[i].gutter);
        expect_error(2, text("--gutter of %gin", cases[i].gutter),
                     text("%s --gutter %gin", call, cases[i].gutter - 0.01));
    }
}

TEST(page_counts_and_sizes_are_the_printers)
{
    static const struct {
        const char *options;
        int most;
    } cases[] = {{"kdp --paper 6x9in", 828},
                 {"kdp --paper 8.25x8.25in", 800},
                 {"kdp --paper 8.25x6in", 800},
                 {"kdp --paper a4", 780},
                 {"kdp --paper a4 --stock color", 590},
                 {"kdp --paper 8.25x11in --stock color", 800},
                 {"kdp --paper 6x9in --stock color", 828},
                 {"ingram --paper 11x8.5in", 1200},
                 {"kdp --paper letter", 590},
                 {"ingram --paper a4", 1200},
                 {"lulu --paper letter --landscape", 800}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const char *call = text("mazemake -s 4 -o p.pdf --press %s --first-page", cases[i].options);
        succeed("%s %d", call, cases[i].most - 1);
        expect_error(2, text("at most %d pages", cases[i].most),
                     text("%s %d", call, cases[i].most + 1));
    }
    expect_error(2, "ends on page 1254", "mazemake book -n 1000 -s 6 --press ingram -o x.pdf");
    expect_error(2, "change --paper", "mazemake book --press lulu --paper a3 -o x.pdf");
    expect_error(2, "change --paper", "mazemake book --press ingram --paper legal -o x.pdf");
    expect_error(2, "change --paper", "mazemake book --press ingram --paper 10x8in -o x.pdf");
    expect_warning("its nearest is --paper 7x10in",
                   "mazemake --press lulu --paper 7x9.8in -o p.pdf");
    expect_warning(NULL, "mazemake --press lulu --paper a5 -n 32 -s 4 -o p.pdf");
    expect_warning("at least 32 pages", "mazemake book -n 4 --press lulu -o p.pdf");
}

TEST(ingram_gets_what_pdf_x_1a_asks_for)
{
    succeed(
        "SOURCE_DATE_EPOCH=86400 mazemake book -n 12 -s 5 --paper 6x9in --press ingram -o p.pdf\n"
        "qpdf --qdf --object-streams=disable p.pdf plain.pdf");
    expect_sound_pdf("p.pdf");
    assert_string_equal(succeed("head -c 8 p.pdf; grep -ac /TrimBox plain.pdf; pdfinfo p.pdf | awk "
                                "'/^Pages/ {print $2}'"),
                        "%PDF-1.318\n18\n");
    succeed("pdfinfo p.pdf | grep 'PDF/X-1'; pdfinfo -box p.pdf | grep -E 'TrimBox: +0.00 +0.00 "
            "+432.00 +648.00'\n"
            "grep -aE '/ID \\[<[0-9A-F]{32}><[0-9A-F]{32}>' p.pdf\n"
            "for entry in '/S /GTS_PDFX' '/Trapped /False' '/ModDate (D:19700102' '/CreationDate "
            "(D:' /Title "
            "'(PDF/X-1a:2001)'; do grep -aF \"$entry\" plain.pdf; done");
    assert_string_equal(shell("grep -acE '/Annots|/SMask| (rg|RG)$' plain.pdf").out, "0\n");
}

/* The gray levels that fills (g) or strokes (G) have, from black up. */
static const char *grays(const char *call, char operator)
{
    return succeed(
        "mazemake --seed 1 --paper 6x9in --press kdp --first-page 1 --no-seed-line %s -o p.pdf\n"
        "qpdf --qdf p.pdf - | sed -n 's/^\\([0-9.]*\\) %c$/\\1/p' | sort -nu | xargs",
        call, operator);
}

TEST(tints_are_ten_per_cent_or_more)
{
    assert_true(strtod(strrchr(grays("--heatmap", 'g'), ' '), NULL) <= 0.9);
    assert_string_equal(grays("--background ivory", 'g'), "0\n");
    assert_string_equal(grays("--background '#eee'", 'g'), "0 0.898\n");
    assert_non_null(strstr(grays("--color ivory", 'G'), "0.898"));
}

TEST(a_route_shows_in_gray_at_any_density)
{
    assert_string_equal(grays("-s 9 --solution", 'G'), "0 0.608\n");
    assert_string_equal(grays("-s 9 --solution --solution-color black", 'G'), "0\n");
    expect_warning(NULL, "mazemake book --press kdp --solution-color black -o p.pdf");
    static const char *const dense[] = {"--weave 0.7", "--grid hex", "--grid triangle"};
    for (size_t i = 0; i < MM_COUNT(dense); i++) {
        succeed("mazemake -n 4 --difficulty expert --seed 1 %s --answers 4 --paper 6x9in --press "
                "kdp --first-page 1 -o p.pdf",
                dense[i]);
        picture image = load_picture("p.pdf", 5, DPI);
        frame routes[4];
        CHECK(find_mazes(&image, routes, 4) == 4, "%s", dense[i]);
        for (size_t r = 0; r < 4; r++) {
            int dark = 0;
            const frame box = routes[r];
            for (int y = box.top; y < box.bottom; y++)
                for (int x = box.left; x < box.right; x++)
                    dark += is_ink(&image, x, y);
            /* One unbroken dark line from corner to corner, and nothing else as dark. */
            CHECK(box.right - box.left > 1.9 * DPI &&
                      dark * 6 < (box.right - box.left) * (box.bottom - box.top),
                  "%s", dense[i]);
        }
        free(image.rgba);
    }
    expect_warning("too fine to read",
                   "mazemake -n 12 -s 40 --grid hex --answers 12 --paper 6x9in -o p.pdf");
}

#define OPERANDS "qpdf --qdf %s - | grep -aoE '%s' | sort -n"

TEST(lulus_tints_are_a_fifth_or_more)
{
    succeed("mazemake book -n 3 --theme classic --weave 0.5 --heatmap --background '#ddd' --press "
            "lulu -o b.pdf");
    assert_string_equal(succeed(OPERANDS " | tail -n 1", "b.pdf", "^0\\.[0-9]+ [gG]$"), "0.8 g\n");
    succeed("mazemake book -n 3 --theme ocean --stock color --press lulu -o b.pdf");
    assert_string_equal(
        succeed(OPERANDS
                " | awk '$1 > 0.8 && $2 > 0.8 && $3 > 0.8 {n++} END {print n + 0, (NR > 9)}'",
                "b.pdf", "^([0-9.]+ ){3}(rg|RG)$"),
        "0 1\n");
}

TEST(a_covers_lines_and_spine_are_the_printers)
{
    static const char book[] = "mazemake book -q -n 24 --theme classic --seed 1 --paper "
                               "6x9in --press kdp -o b.pdf --cover c.pdf";
    succeed(book);
    assert_string_equal(succeed(OPERANDS " | sed -n 1p", "c.pdf", "^[0-9.]+ w"), "0.75 w\n");
    expect_warning("kdp's own for", text("%s --spine 0.3in", book));
    expect_warning(NULL, text("%s --spine 0.08in", book));
}

TEST(a_symbola_that_forbids_selling_is_not_built_in)
{
    static const char check[] = "printf 'x\\0Version %s\\0' %s >s.ttf; cmake -DFONT=s.ttf -P "
                                "\"$SOURCE/render/text/check_symbola.cmake\" 2>&1";
    assert_string_equal(succeed(check, "9.17", ""), "");
    assert_non_null(strstr(succeed(check, "10.23", "| iconv -t UTF-16BE"), "not 9.17"));
    assert_int_equal(shell(check, "11.00", "| iconv -t UTF-16BE").status, 1);
}

RUN_TESTS(CASE(no_ink_crosses_a_printers_margins), CASE(gutters_follow_each_printers_table),
          CASE(page_counts_and_sizes_are_the_printers), CASE(ingram_gets_what_pdf_x_1a_asks_for),
          CASE(tints_are_ten_per_cent_or_more), CASE(a_route_shows_in_gray_at_any_density),
          CASE(lulus_tints_are_a_fifth_or_more), CASE(a_covers_lines_and_spine_are_the_printers),
          CASE(a_symbola_that_forbids_selling_is_not_built_in))
