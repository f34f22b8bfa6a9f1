/* Pictures that were looked at and found right. SVG and PDF are compared as librsvg and poppler
 * draw them now, so neither their bytes nor those programs' versions matter.
 * tests/render/renew-golden replaces the ones that differ. */
#include "look.h"
#include "support/pixels.h"

#include <unistd.h>

enum {
    DPI = 110,
    FAINT = 10,  /* a channel may differ by this much anywhere */
    STRONG = 90, /* and by this much along smoothed edges */
    EDGE_PIXELS_IN_1000 = 4
};

static bool look_alike(const picture *a, const picture *b)
{
    const int pixels = a->width * a->height;
    if (a->width != b->width || a->height != b->height)
        return false;
    int changed = 0;
    for (size_t at = 0; at < 4 * (size_t)pixels; at += 4) {
        int most = 0;
        for (size_t channel = at; channel < at + 4; channel++)
            most = MM_MAX(most, abs(a->rgba[channel] - b->rgba[channel]));
        if (most > STRONG)
            return false;
        changed += most > FAINT;
    }
    return changed * 1000 <= pixels * EDGE_PIXELS_IN_1000;
}

static long count_pages(const char *file)
{
    return strstr(file, ".pdf") ? strtol(succeed("qpdf --show-npages '%s'", file), NULL, 10) : 1;
}

static bool same_pages(const char *made, const char *golden)
{
    const long pages = count_pages(made);
    bool same = access(golden, R_OK) == 0 && count_pages(golden) == pages;
    for (int page = 1; same && page <= pages; page++) {
        picture ours = load_picture(made, page, DPI);
        picture theirs = load_picture(golden, page, DPI);
        same = look_alike(&ours, &theirs);
        free(ours.rgba);
        free(theirs.rgba);
    }
    return same;
}

/* Returns how many files were not as they should be. */
static int compare(const char *file)
{
    const char *golden = text("%s/tests/render/golden/%s", SOURCE_DIR, file);
    if (same_pages(file, golden))
        return 0;
    if (getenv("MAZEMAKE_RENEW_GOLDEN")) {
        succeed("cp %s '%s'", file, golden);
        print_message("renewed %s\n", file);
        return 0;
    }
    print_error("%s differs from its golden picture, or has none\n", file);
    return 1;
}

static int compare_formats(const char *name, const char *options)
{
    succeed("mazemake --seed 3 %s --cell 28 -o %s.png -o %s.svg\n"
            "mazemake --seed 3 %s --paper 3x3in -m 2mm --no-seed-line -o %s.pdf",
            options, name, name, options, name);
    return compare(text("%s.png", name)) + compare(text("%s.svg", name)) +
           compare(text("%s.pdf", name));
}

TEST(every_grid_in_every_style)
{
    int wrong = 0;
    for (size_t i = 0; i < walled_grid_count(); i++) {
        const char *grid = mm_grid_kind_at(i)->name;
        for (size_t s = 0; mm_style_name(s); s++) {
            const char *style = mm_style_name(s);
            wrong += compare_formats(
                text("%s-%s", grid, style),
                text("--grid %s --style %s -s 6 --solution --heatmap", grid, style));
            wrong += compare_formats(text("%s-%s-rounded", grid, style),
                                     text("--grid %s --style %s -s 5 --solution --rounded --marks "
                                          "dots --start left --finish center --braid 0.3 %s",
                                          grid, style, s % 2 ? "" : "--heatmap"));
        }
    }
    assert_int_equal(wrong, 0);
}

TEST(weaves_outlines_and_colours)
{
    static const char *const cases[][2] = {
        {"plain", "-s 7"},
        {"weave", "-s 7 --weave 1 --solution --heatmap"},
        {"weave-paths", "-s 7 --weave 1 --style paths --rounded --solution"},
        {"heart", "--shape heart -s 10 --solution --rounded --heatmap"},
        {"hex-star", "--grid hex --shape star -s 12 --solution --start left --finish right"},
        {"triangle-hole", "--grid triangle --mask-text O -s 14 --heatmap"},
        {"pumpkin",
         "--shape pumpkin --grid organic -s 11 --start-picture ghost --finish-picture candy"},
        {"fitted-fish", "--shape fish -s 11 --solution --finish center --finish-picture shell"},
        {"spell", "--spell 'Hi, Bo' -s 5 --solution"},
        {"quiz", "--quiz times:any -s 6 --grid hex"},
        {"keys", "--puzzle keys -s 8 --solution"},
        {"avoid", "--puzzle avoid --grid roads -s 6"},
        {"choose", "--puzzle choose -s 6 --start-picture mouse"},
        {"trace", "--puzzle trace --difficulty 8"},
        {"multiples", "--multiples 3 -s 5 --style tubes --solution"},
        {"hidden", "--hidden heart -s 16 --solution"},
        {"night", "-s 6 --color gold --background navy --heatmap --solution --closed"}};
    int wrong = 0;
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        wrong += compare_formats(cases[i][0], cases[i][1]);
    succeed("mazemake --seed 3 -s 8 --cell 40 --caption 'Zoë and Bob go round, and round, and get "
            "lost 8 times' -o caption.png -o caption.svg");
    succeed("mazemake --seed 3 --grid boxes --quiz fractions -s 3 --solution --paper 4x5in -o "
            "boxes.png -o boxes.pdf");
    assert_int_equal(wrong + compare("caption.png") + compare("caption.svg") +
                         compare("boxes.png") + compare("boxes.pdf"),
                     0);
}

TEST(sheets_books_and_posters)
{
    write_text("plan.csv", "chapter,count,difficulty,grid\nFirst,2,easy,\nSecond,1,easy,polar\n");
    succeed("set -- --seed 3 --paper a5\n"
            "mazemake \"$@\" -n 2 -s 8x5 --per-page 2 --answers 2 --name Ada --title 'Rainy day' "
            "--subtitle Two --instructions 'Follow the arrows.' --author Us -o sheet.pdf\n"
            "mazemake book \"$@\" --plan plan.csv --title Mazes --copyright Us -o book.pdf\n"
            "mazemake \"$@\" -s 16x11 --poster 2x1 --solution --heatmap -o poster.pdf");
    assert_int_equal(compare("sheet.pdf") + compare("book.pdf") + compare("poster.pdf"), 0);
}

TEST(themed_pages_and_covers)
{
    succeed("set -- --seed 3 --paper a5\n"
            "mazemake \"$@\" --theme halloween --age 6 --name-date -o themed-sheet.pdf\n"
            "mazemake book \"$@\" -n 2 --theme ocean --age 5..7 --stock color -o themed-book.pdf "
            "--cover playful-cover.pdf\n"
            "mazemake book \"$@\" -n 2 --theme classic --author Us -o classic-book.pdf "
            "--cover restrained-cover.pdf");
    assert_int_equal(compare("themed-sheet.pdf") + compare("themed-book.pdf") +
                         compare("playful-cover.pdf") + compare("classic-book.pdf") +
                         compare("restrained-cover.pdf"),
                     0);
}

TEST(roads_and_scenery)
{
    succeed(
        "set -- --seed 3 --no-seed-line --paper 105x148mm -m 3mm\n"
        "mazemake \"$@\" --scenery farm --size 7x9 -o farm-line.pdf\n"
        "mazemake \"$@\" --scenery night --size 7x9 --art color --solution -o night-roads.pdf\n"
        "mazemake --seed 3 --scenery reef --shape whale --grid organic --width 420 -o reef.png\n"
        "mazemake --seed 3 --grid roads --shape heart --size 9 --heatmap --width 240 -o roads.svg "
        "-o roads.png");
    assert_int_equal(compare("farm-line.pdf") + compare("night-roads.pdf") + compare("reef.png") +
                         compare("roads.svg") + compare("roads.png"),
                     0);
}

RUN_TESTS(CASE(roads_and_scenery), CASE(every_grid_in_every_style),
          CASE(weaves_outlines_and_colours), CASE(sheets_books_and_posters),
          CASE(themed_pages_and_covers))
