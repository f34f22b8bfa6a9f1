/* Photographs, tinted floors and tiles. */
#include "support/pixels.h"

/* Dark at the left and light at the right, with a red disc in the middle. */
static void write_pictures(void)
{
    write_text("photo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='400' "
                            "height='300'><linearGradient id='g'><stop stop-color='#000'/>"
                            "<stop offset='1' stop-color='#fff'/></linearGradient><rect "
                            "width='400' height='300' fill='url(#g)'/>"
                            "<circle cx='200' cy='150' r='50' fill='#e02020'/></svg>");
    write_text("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='300' height='300'><path "
                           "d='M30 30h120v240H30z' fill='#102060'/>"
                           "<path d='M150 30h120v240H150z' fill='#ffc020'/></svg>");
    succeed("rsvg-convert photo.svg -o photo.png");
}

/* Of one channel, in a tenth of the picture each way about that place. */
static double mean_near(const picture *image, double across, double down, int channel)
{
    const int left = (int)((across - 0.05) * image->width);
    const int top = (int)((down - 0.05) * image->height);
    double sum = 0;
    int count = 0;
    for (int y = top; y < top + image->height / 10; y++)
        for (int x = left; x < left + image->width / 10; x++, count++)
            sum += pixel(image, x, y)[channel];
    return sum / count;
}

TEST(a_photo_is_a_perfect_maze_whose_walls_have_its_tones_in_every_format)
{
    static const char *const files[] = {"m.png", "m.svg", "m.pdf"};
    write_pictures();
    expect_warning(NULL, "mazemake --photo photo.png -s 60 --seed 1 --no-seed-line --paper 8x6in "
                         "-o m.png -o m.svg -o m.pdf -o m.html -o m.json");
    assert_string_equal(
        succeed("jq -c '[.cols, .rows, (.passages | length), (.solution | length > 100)]' m.json"),
        "[60,45,2699,true]\n");
    for (size_t i = 0; i < MM_COUNT(files); i++) {
        picture image = load_picture(files[i], 1, 150);
        const double tones[] = {mean_near(&image, 0.2, 0.25, 1), mean_near(&image, 0.5, 0.25, 1),
                                mean_near(&image, 0.8, 0.25, 1)};
        CHECK(tones[0] + 20 < tones[1] && tones[1] + 20 < tones[2] && tones[0] < 130,
              "%s: %g %g %g", files[i], tones[0], tones[1], tones[2]);
        free(image.rgba);
    }
    expect_same_output("cksum <m.png", "mazemake -i m.png -f png | cksum");
    succeed("mazemake --photo photo.png --tint --poster 2x2 --press kdp --paper letter "
            "--first-page 23 --seed 1 -o poster.pdf");
    expect_sound_pdf("poster.pdf");
}

TEST(a_photo_is_cropped_to_fill_a_picture_and_can_be_made_again)
{
    static const char *const frames[] = {"--width 900 --height 300", "--width 500 --height 500",
                                         "--width 300 --height 700 --size fit --cell 10"};
    write_pictures();
    for (size_t i = 0; i < MM_COUNT(frames); i++) {
        succeed("mazemake --photo photo.png %s --margin 0 --seed 1 -o m.png", frames[i]);
        picture image = load_picture("m.png", 1, 96);
        int inked[2] = {0, 0};
        for (int at = 0; at < 200 * 12; at++) { /* within 12 px of two edges */
            inked[0] += pixel(&image, at % 12, 50 + at / 12)[1] < 200;
            inked[1] += pixel(&image, 50 + at / 12, at % 12)[1] < 200;
        }
        CHECK(inked[0] > 0 && inked[1] > 0, "%s: %d, %d", frames[i], inked[0], inked[1]);
        free(image.rgba);
        expect_same_output(
            text("mazemake --photo photo.png %s --margin 0 --seed 1 -o m.png -o m.txt; cat m.txt",
                 frames[i]),
            "mazemake -i m.png -o again.txt; cat again.txt");
    }
}

TEST(every_way_of_a_photo_stays_open_however_dark)
{
    write_pictures();
    for (int cell = 6; cell <= 20; cell += 7) {
        succeed(
            "mazemake --photo photo.png -s 40 --cell %d --marks none --closed --seed 1 -o m.png",
            cell);
        picture image = load_picture("m.png", 1, 96);
        assert_int_equal(count_sealed_regions(&image), 1);
        free(image.rgba);
    }
}

TEST(light_walls_on_a_dark_ground_make_no_negative)
{
    write_pictures();
    succeed("mazemake --photo photo.png -s 60 --color white --background black --seed 1 -o m.png");
    picture image = load_picture("m.png", 1, 96);
    assert_true(mean_near(&image, 0.2, 0.25, 1) + 60 < mean_near(&image, 0.8, 0.25, 1));
    free(image.rgba);
}

TEST(a_tinted_floor_has_the_pictures_colours_and_its_walls_show)
{
    static const char *const looks[] = {"--grid organic", "--grid triangle", "--style tubes",
                                        "--grid hex --art color"};
    static const char *const files[] = {"m.png", "m.svg", "m.pdf"};
    write_pictures();
    for (size_t i = 0; i < MM_COUNT(looks) * MM_COUNT(files); i++) {
        succeed(
            "mazemake --shape logo.svg --tint -s 14 %s --paper 6x6in --no-seed-line --seed 1 -o %s",
            looks[i / 3], files[i % 3]);
        picture image = load_picture(files[i % 3], 1, 100);
        int navy = 0;
        int edged = 0; /* pale, in the navy half */
        int gold = 0;
        for (int y = image.height / 3; y < 2 * image.height / 3; y++)
            for (int x = image.width / 4; x < 9 * image.width / 20; x++) {
                navy += memcmp(pixel(&image, x, y), "\x10\x20\x60", 3) == 0;
                edged += pixel(&image, x, y)[1] > 130;
                gold += memcmp(pixel(&image, image.width - x, y), "\xff\xc0\x20", 3) == 0;
            }
        const int count = image.width * image.height / 15;
        CHECK(navy > count / 8 && gold > count / 8 && edged > count / 40, "%s, %s: %d %d %d of %d",
              looks[i / 3], files[i % 3], navy, gold, edged, count);
        free(image.rgba);
    }
    succeed("mazemake --photo photo.png --tint -s 60 --seed 1 -o m.png");
    picture image = load_picture("m.png", 1, 96);
    assert_true(mean_near(&image, 0.5, 0.5, 0) > 2 * mean_near(&image, 0.5, 0.5, 1));
    free(image.rgba);
    expect_same_output("mazemake --shape whale --tint --seed 1 -o w.png; cksum <w.png",
                       "mazemake -i w.png -f png | cksum");
    expect_same_output("mazemake --shape logo.svg --tint --seed 1 -f json",
                       "mazemake --shape logo.svg --seed 1 -f json");
    expect_warning("--tint has no effect", "mazemake --tint --shape heart -o m.png");
}

/* How much a line of pixels differs from the next, which after the last is the first. */
static int step_after(const picture *tile, bool is_down, int line)
{
    int sum = 0;
    for (int at = 0; at < (is_down ? tile->width : tile->height); at++)
        sum += is_down
                   ? abs(pixel(tile, at, line)[1] - pixel(tile, at, (line + 1) % tile->height)[1])
                   : abs(pixel(tile, line, at)[1] - pixel(tile, (line + 1) % tile->width, at)[1]);
    return sum;
}

/* The seam is compared with the like places between the other cells. */
static void expect_no_seam(const picture *tile, int repeats, const char *what)
{
    for (int is_down = 0; is_down < 2; is_down++) {
        const int length = is_down ? tile->height : tile->width;
        int most = 0;
        for (int i = 1; i < repeats; i++)
            for (int near = -2; near <= 0; near++)
                most = MM_MAX(most, step_after(tile, is_down, i * length / repeats + near));
        CHECK(step_after(tile, is_down, length - 1) <= most * 3 / 2, "%s: %d, %d", what,
              step_after(tile, is_down, length - 1), most);
    }
}

TEST(the_route_on_a_red_logo_is_blue_unless_its_colour_is_given)
{
    const char *blue = "echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"99\" "
                       "height=\"99\"><circle cx=\"50\" cy=\"50\" r=\"45\" "
                       "fill=\"%s\"/></svg>' | rsvg-convert >logo.png; mazemake --seed 1 --shape "
                       "logo.png --tint %s | "
                       "awk '/#0040ff/ {n = 1} END {print n + 0}'";
    assert_string_equal(succeed(blue, "#d33", "--solution -f svg"), "1\n");
    assert_string_equal(succeed(blue, "#d33", "-f html"), "1\n");
    assert_string_equal(succeed(blue, "#3a3", "--solution -f svg"), "0\n");
    assert_string_equal(succeed(blue, "#d33", "--solution --solution-color red -f svg"), "0\n");
}

TEST(a_tile_has_no_seam_in_any_style)
{
    static const char *const styles[] = {"walls", "paths", "tubes"};
    for (unsigned i = 0; i < 8 * MM_COUNT(styles); i++) {
        const char *what = text("--seamless -s 12 --seed %u --grid %s --style %s %s -o t.%s", i,
                                i & 1 ? "hex" : "square", styles[i / 8], i & 2 ? "--rounded" : "",
                                i & 4 ? "svg" : "png");
        succeed("mazemake %s", what);
        picture tile = load_picture(i & 4 ? "t.svg" : "t.png", 1, 96);
        assert_true(tile.width == 240 && tile.height == (i & 1 ? 208 : 240));
        expect_no_seam(&tile, i & 1 ? 6 : 12, what);
        free(tile.rgba);
    }
}

TEST(a_tile_is_one_tree_whose_ways_cross_its_edges)
{
    for (size_t i = 0; i < 8; i++) {
        mm_maze *maze = make(text("seamless size=6x8 seed=%zu grid=%s algorithm=%s", i,
                                  i % 2 ? "hex" : "square", i / 2 % 2 ? "wilson" : "kruskal"));
        unsigned ends = 0;
        unsigned crossings = 0;
        for (int cell = 0; cell < 48; cell++) {
            mm_exit exits[MM_MAX_SIDES];
            const mm_spot spot = {MM_TILE_MARGIN + cell / 6, MM_TILE_MARGIN + cell % 6};
            const unsigned count = mm_maze_exits(maze, mm_grid_cell(&maze->grid, spot), exits);
            assert_true(count > 0);
            ends += count;
            for (unsigned k = 0; k < count; k++)
                crossings += mm_grid_locate(&maze->grid, exits[k].cell).row < MM_TILE_MARGIN ||
                             mm_grid_locate(&maze->grid, exits[k].cell).col < MM_TILE_MARGIN;
        }
        assert_true(ends == 2 * 47 && crossings > 1);
        mazemake_maze_free(maze);
    }
}

TEST(what_cannot_go_with_them_is_refused_in_a_line)
{
    static const char *const cases[][2] = {
        {"--seamless -o a.pdf", "a PNG or an SVG"},
        {"--seamless -o a.html", "a PNG or an SVG"},
        {"--seamless -o a.json", "a PNG or an SVG"},
        {"--seamless --grid hex -s 7 -o a.png", "even number of rows"},
        {"--seamless --grid polar -o a.png", "squares or hexagons"},
        {"--seamless --solution -o a.png", "--solution"},
        {"--seamless -a eller -o a.png", "eller"},
        {"--seamless -s 9 --width 400 --height 100 -o a.png", "proportions"},
        {"--photo photo.png --grid hex -o a.png", "plain squares"},
        {"--photo photo.png --shape heart -o a.png", "the whole picture"},
        {"--photo photo.png --style tubes -o a.png", "--style"},
        {"--photo photo.png -s 900 -o a.png", "250,000"}};
    write_pictures();
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        expect_error(2, cases[i][1], text("mazemake %s", cases[i][0]));
    write_text("notes.jpg", "no picture");
    expect_error(1, "notes.jpg: this is not a PNG", "mazemake --photo notes.jpg -o a.png");
}

RUN_TESTS(CASE(a_photo_is_a_perfect_maze_whose_walls_have_its_tones_in_every_format),
          CASE(a_photo_is_cropped_to_fill_a_picture_and_can_be_made_again),
          CASE(every_way_of_a_photo_stays_open_however_dark),
          CASE(light_walls_on_a_dark_ground_make_no_negative),
          CASE(a_tinted_floor_has_the_pictures_colours_and_its_walls_show),
          CASE(the_route_on_a_red_logo_is_blue_unless_its_colour_is_given),
          CASE(a_tile_has_no_seam_in_any_style),
          CASE(a_tile_is_one_tree_whose_ways_cross_its_edges),
          CASE(what_cannot_go_with_them_is_refused_in_a_line))
