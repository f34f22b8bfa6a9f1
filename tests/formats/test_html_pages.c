/* What can be told of a page to play without a browser. */
#include "support/pixels.h"

static const char *const styles[] = {
    "", "rounded", "style=paths", "style=paths rounded", "style=tubes", "style=tubes rounded"};

static void expect_small(const char *words)
{
    mm_maze *maze = make(words);
    const blob page = written(maze, text("%s format=html", words));
    const blob svg = written(maze, text("%s format=svg", words));
    CHECK(page.size > svg.size && page.size < svg.size + 25000, "%s: %zu bytes, and %zu as SVG",
          words, page.size, svg.size);
    free(page.bytes);
    free(svg.bytes);
    mazemake_maze_free(maze);
}

TEST(a_page_adds_under_25_kb_to_its_svg_on_every_grid_and_in_every_style)
{
    for (size_t i = 0; i < 3 * grid_count() * MM_COUNT(styles); i++) {
        const char *grid = mm_grid_kind_at(i % grid_count())->name;
        const int size = strcmp(grid, "polar") == 0 ? 11 : 20; /* rings that hold as many cells */
        expect_small(text("seed=%zu grid=%s size=%d %s", i, grid, size,
                          styles[i / grid_count() % MM_COUNT(styles)]));
    }
}

TEST(so_does_one_with_an_outline_a_weave_or_a_level)
{
    static const char *const kinds[] = {"shape=circle",
                                        "shape=heart smooth",
                                        "shape=star grid=hex",
                                        "shape=cat",
                                        "shape=whale grid=organic",
                                        "weave=1",
                                        "weave=1 rounded",
                                        "braid=1 grid=hex",
                                        "difficulty=10 grid=organic",
                                        "grid=organic algorithm=kruskal braid=1 style=tubes"};
    for (size_t i = 0; i < 2 * MM_COUNT(kinds); i++)
        expect_small(text("seed=%zu size=20 %s", i, kinds[i / 2]));
}

/* Pixels of one whose colour is not among or between those within a pixel in the other. */
static int count_strays(const picture *one, const picture *other)
{
    int strays = 0;
    for (int y = 1; y + 1 < one->height; y++)
        for (int x = 1; x + 1 < one->width; x++)
            for (int channel = 0; channel < 3; channel++) {
                int low = 255, high = 0;
                for (int near = 0; near < 9; near++) {
                    const int value = pixel(other, x - 1 + near % 3, y - 1 + near / 3)[channel];
                    low = MM_MIN(low, value);
                    high = MM_MAX(high, value);
                }
                const int value = pixel(one, x, y)[channel];
                strays += value < low - 90 || value > high + 90;
            }
    return strays;
}

static void draw_page_and_svg(const char *options)
{
    succeed("mazemake -q --seed 4 %s -o m.html -o m.svg\n"
            "sed -n '/maze-trail. t/d; s|^<svg |&xmlns=\"http://www.w3.org/2000/svg\" |; "
            "/^<svg /,/^<.svg>/p' m.html | rsvg-convert -b white -w 800 >page.png\n"
            "rsvg-convert -b white -w 800 m.svg >plain.png",
            options);
}

static void expect_same_picture(const char *options)
{
    draw_page_and_svg(options);
    const picture page = load_picture("page.png", 1, 96);
    const picture plain = load_picture("plain.png", 1, 96);
    assert_int_equal(page.height, plain.height);
    const int strays = count_strays(&page, &plain) + count_strays(&plain, &page);
    CHECK(strays == 0, "%s: %d", options, strays);
    free(page.rgba);
    free(plain.rgba);
}

TEST(the_picture_is_that_of_the_svg_to_within_a_pixel)
{
    static const char *const looks[] = {
        "--grid organic --style tubes",
        "--grid organic --heatmap --solution",
        "--grid hex --rounded",
        "--grid triangle --style paths --rounded --solution",
        "--grid polar -s 3 --style tubes --rounded",
        "--grid octagon --braid 1 --rounded --cell 1",
        "--weave 1 --rounded --solution",
        "-s 4 --cell 400 --thickness 2",
        "--shape cat --start-picture mouse --finish-picture cheese --caption 'Zoë & Co'",
        "--scenery meadow --shape big-lion --start-picture croc --finish-picture hoglet",
        "--scenery forest --grid square --start-picture rabbit --finish-picture carrot",
        "--scenery farm --age 5",
        "--multiples 7 --color teal --solution"};
    for (size_t i = 0; i < MM_COUNT(looks); i++)
        expect_same_picture(looks[i]);
}

TEST(a_letter_is_drawn_once_however_often_it_comes)
{
    assert_string_equal(succeed("mazemake --seed 1 --caption 'banana bandana' -f html >m.html\n"
                                "grep -o '<defs>' m.html | wc -l; grep -o '<use ' m.html | wc -l"),
                        "4\n13\n");
}

static int darkest(const picture *image)
{
    int least = 255;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            least = MM_MIN(least, pixel(image, x, y)[0]);
    return least;
}

TEST(translucent_letters_are_no_darker_where_they_join)
{
    draw_page_and_svg("-s 6 --color '#00000080' --caption 'مرحبا بالعالم' --closed");
    const picture page = load_picture("page.png", 1, 96);
    assert_in_range(darkest(&page), 120, 135);
    free(page.rgba);
}

TEST(a_page_holds_no_answer)
{
    expect_absent("zebra|maze-route|solution", "mazemake --seed 1 --spell zebra -f html");
}

TEST(too_many_cells_to_play_are_refused)
{
    expect_error(2, "100,000", "mazemake -s 400 -o m.html");
}

RUN_TESTS(CASE(a_page_adds_under_25_kb_to_its_svg_on_every_grid_and_in_every_style),
          CASE(so_does_one_with_an_outline_a_weave_or_a_level),
          CASE(the_picture_is_that_of_the_svg_to_within_a_pixel),
          CASE(a_letter_is_drawn_once_however_often_it_comes),
          CASE(translucent_letters_are_no_darker_where_they_join), CASE(a_page_holds_no_answer),
          CASE(too_many_cells_to_play_are_refused))
