#include "support/pixels.h"

static bool to_file(void *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size;
}

static mazemake_page preview(const mazemake_options *options, mazemake_command command,
                             uint32_t page, const char *path)
{
    FILE *file = fopen(path, "wb");
    mazemake_page shown;
    mazemake_error error;
    CHECK(mazemake_preview(options, command, page, to_file, file, &shown, &error) == MAZEMAKE_OK,
          "%s", error.message);
    assert_int_equal(fclose(file), 0);
    return shown;
}

/* The two are drawn by different programs, so only ink with none within a pixel of it counts. */
static int stray_ink(const picture *a, const picture *b, int bleed)
{
    int strays = 0;
    for (int y = 2; y < a->height - 2; y++)
        for (int x = 2; x < a->width - 2; x++) {
            int nearest = 255;
            for (int i = 0; i < 9; i++)
                nearest = MM_MIN(nearest, abs(pixel(a, x, y)[1] - pixel(b, x + bleed + i % 3 - 1,
                                                                        y + bleed + i / 3 - 1)[1]));
            strays += nearest > 140;
        }
    return strays;
}

static void expect_same_page(const char *pdf, uint32_t page, int bleed, const char *words)
{
    picture shown = load_picture("page.svg", 1, 96);
    picture printed = load_picture(pdf, (int)page, 96);
    CHECK(abs(shown.width + 2 * bleed - printed.width) <= 1 &&
              stray_ink(&shown, &printed, bleed) < 60,
          "%s, page %u: %d", words, page, stray_ink(&shown, &printed, bleed));
    free(shown.rgba);
    free(printed.rgba);
}

TEST(each_page_of_a_preview_is_that_page_of_the_pdf)
{
    static const struct {
        mazemake_command command;
        const char *words;
    } cases[] = {{MAZEMAKE_BOOK, "theme=ocean count=5 age=4..8 another=2,2,4 cover=c.pdf"},
                 {MAZEMAKE_BOOK, "count=6 per-page=2 answers=4 no-title-page cover=c.pdf"},
                 {MAZEMAKE_DRAW, "count=40 size=3 algorithm=wilson per-page=20"},
                 {MAZEMAKE_DRAW, "names=class.csv same-maze quiz=plus answers=2"},
                 {MAZEMAKE_DRAW, "poster=2x1 shape=fish"}};
    write_text("class.csv", "name,level\nAda,2\nBen,4\nCy,2\n");
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mazemake_options *options =
            options_from(text("seed=1 paper=6x9in output=b.pdf %s", cases[i].words));
        assert_int_equal(mazemake_run(options, cases[i].command, NULL, NULL, NULL), MAZEMAKE_OK);
        const uint32_t count =
            (uint32_t)strtoul(succeed("pdfinfo b.pdf | awk '/^Pages/ {print $2}'"), NULL, 10);
        for (uint32_t page = cases[i].command != MAZEMAKE_BOOK; page <= count; page++) {
            const mazemake_page shown = preview(options, cases[i].command, page, "page.svg");
            assert_true(shown.page == page && shown.page_count == count);
            expect_same_page(page ? "b.pdf" : "c.pdf", MM_MAX(page, 1), page ? 0 : 12,
                             cases[i].words);
        }
        assert_int_equal(preview(options, cases[i].command, 999, "page.svg").page, count);
        mazemake_options_free(options);
    }
}

TEST(an_open_run_shows_its_pages_in_any_order_as_a_fresh_one_does)
{
    mazemake_options *options = options_from("theme=ocean count=6 age=4..8 seed=2 answers=4");
    mazemake_pages *pages;
    mazemake_page shown;
    mazemake_error error;
    assert_int_equal(mazemake_pages_open(options, MAZEMAKE_BOOK, &pages, NULL), MAZEMAKE_OK);
    static const uint32_t order[] = {6, 0, 6, 13, 5, 1, 0, 7};
    for (size_t i = 0; i < MM_COUNT(order); i++) {
        FILE *file = fopen("again.svg", "w");
        CHECK(mazemake_pages_show(pages, order[i], to_file, file, &shown, &error) == MAZEMAKE_OK,
              "%zu: %s", i, error.message);
        assert_int_equal(fclose(file), 0);
        assert_int_equal(preview(options, MAZEMAKE_BOOK, order[i], "fresh.svg").page, shown.page);
        succeed("cmp again.svg fresh.svg # page %u", order[i]);
    }
    assert_true(fabs(mazemake_pages_spine(pages) - shown.page_count * 0.002252 * 72) < 1e-6);
    assert_string_equal(mazemake_pages_pupil(pages, 5), "");
    assert_null(mazemake_pages_pupil(pages, 6));
    mazemake_pages_free(pages);
    mazemake_options_free(options);
}

TEST(a_preview_of_a_batch_is_that_file)
{
    mazemake_options *options = options_from("seed=1 count=30 size=3 output=m{n}.png");
    assert_int_equal(mazemake_run(options, MAZEMAKE_DRAW, NULL, NULL, NULL), MAZEMAKE_OK);
    for (uint32_t number = 1; number <= 30; number++) {
        assert_int_equal(preview(options, MAZEMAKE_DRAW, number, "shown.png").first_puzzle, number);
        assert_true(same_blobs(read_file("shown.png"), read_file(text("m%02u.png", number))));
    }
    mazemake_options_free(options);
}

TEST(another_changes_only_the_puzzles_that_it_names)
{
    succeed("for list in '' 3 3,3,5; do mazemake book -n 6 --theme space --seed 1 --another "
            "\"$list\" -o b.pdf --save-plan p$list.csv; done");
    assert_string_equal(shell(COLUMN "{ diff <(table p.csv) <(table p3.csv); diff <(table p3.csv) "
                                     "<(table p3,3,5.csv); } | grep '^[0-9]'")
                            .out,
                        "4c4\n4c4\n6c6\n");
    expect_warning("only 2", "mazemake -n 2 --seed 1 --another 3 -o b.pdf");
    expect_error(2, "list of puzzles", "mazemake --another 0");
}

TEST(one_picture_can_be_had_as_an_svg)
{
    expect_same_output("mazemake pictures cat -f svg", "mazemake pictures 🐱 -f svg");
    assert_int_equal(
        shell("cmp <(mazemake pictures ant -f svg) <(mazemake pictures elephant -f svg)").status,
        1);
    succeed("mazemake pictures carrot --stock color -o c.svg; rsvg-convert c.svg >c.png; grep -c "
            "ff8d02 c.svg");
}

RUN_TESTS(CASE(each_page_of_a_preview_is_that_page_of_the_pdf),
          CASE(an_open_run_shows_its_pages_in_any_order_as_a_fresh_one_does),
          CASE(a_preview_of_a_batch_is_that_file),
          CASE(another_changes_only_the_puzzles_that_it_names),
          CASE(one_picture_can_be_had_as_an_svg))
