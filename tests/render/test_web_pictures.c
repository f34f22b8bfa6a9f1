/* Scale, fitting, colours, and making a picture again from itself. */
#include "support/pixels.h"

static picture drawn(const char *options)
{
    succeed("mazemake -q --seed 1 %s -o p.png", options);
    return load_picture("p.png", 1, 96);
}

TEST(a_scaled_picture_is_the_same_one_larger)
{
    static const char *const cases[] = {
        "--marks none --solution", "--marks none --width 333 --heatmap",
        "--grid hex --caption Hello --solution", "--shape fish --start-picture crab"};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        picture small = drawn(cases[i]);
        picture large = drawn(text("%s --scale 3", cases[i]));
        assert_true(large.width == 3 * small.width && large.height == 3 * small.height);
        for (int y = 0; y < small.height; y++)
            for (int x = 0; x < small.width; x++) {
                int sum = 0;
                for (int part = 0; part < 9; part++)
                    sum += pixel(&large, 3 * x + part % 3, 3 * y + part / 3)[1];
                CHECK(abs(sum - 9 * pixel(&small, x, y)[1]) <= (i < 2 ? 0 : 9 * 56), "%s at %d, %d",
                      cases[i], x, y);
            }
        free(small.rgba);
        free(large.rgba);
    }
    expect_error(2, "--scale", "mazemake -s 1000 --cell 20 --scale 100 -o p.png");
}

TEST(size_fit_fills_a_card_with_whole_cells)
{
    static const char card[] =
        "--size fit --width 1200 --height 630 --cell 30 -t 4 --margin 10 --marks none";
    picture plain = drawn(card);
    const frame walls = marked_frame(&plain);
    assert_true(plain.width == 1200 && plain.height == 630);
    assert_true(walls.right - walls.left == 39 * 30 + 4 && walls.bottom - walls.top == 20 * 30 + 4);
    free(plain.rgba);
    assert_string_equal(
        succeed("mazemake stats --json %s --caption Today | jq -r .recipe.size", card), "39x17\n");
    for (size_t grid = 0; grid < grid_count(); grid++) {
        expect_warning(NULL, text("mazemake %s --grid %s --caption Today -o p.png -o p.svg", card,
                                  mm_grid_kind_at(grid)->name));
        picture image = drawn(text("%s --grid %s", card, mm_grid_kind_at(grid)->name));
        const frame ink = marked_frame(&image);
        CHECK(ink.bottom - ink.top > 545 &&
                  (ink.right - ink.left > 1140 || mm_has_rings(mm_grid_kind_at(grid))),
              "grid %zu", grid);
        free(image.rgba);
    }
    expect_error(2, "--width and --height", "mazemake --size fit --width 300 -o p.png");
}

TEST(colours_are_read_as_css_reads_them)
{
    static const struct {
        const char *text;
        uint8_t color[4];
    } cases[] = {{"rgb(18, 52, 86)", {18, 52, 86, 255}},
                 {"RGB(18 52 86)", {18, 52, 86, 255}},
                 {"rgb(100% 0% 20% / 50%)", {255, 0, 51, 128}},
                 {"rgba(300,-5,7.6,.2)", {255, 0, 8, 51}},
                 {"hsl(210, 100%, 50%)", {0, 128, 255, 255}},
                 {"hsl(-240deg 100% 25%)", {0, 128, 0, 255}},
                 {"hsla(39, 77%, 83%, 0.4)", {245, 222, 178, 102}},
                 {"hsl(0.5turn 50% 50%)", {64, 191, 191, 255}},
                 {"#12345678", {0x12, 0x34, 0x56, 0x78}},
                 {"#1234", {0x11, 0x22, 0x33, 0x44}},
                 {"#abc", {0xaa, 0xbb, 0xcc, 255}},
                 {"000000fe", {0, 0, 0, 255}}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        picture image = drawn(text("-s 3 --color gold --background '%s' %s", cases[i].text,
                                   i % 2 ? "--grid hex --heatmap" : ""));
        CHECK(memcmp(image.rgba, &cases[i].color, 4) == 0, "%s: %d %d %d", cases[i].text,
              image.rgba[0], image.rgba[1], image.rgba[2]);
        free(image.rgba);
    }
    static const char *const wrong[] = {"rgb(1,2)", "rgb(1,2,3", "hsl(a,b,c)", "#12345",
                                        "rgb(1,2,3) x"};
    for (size_t i = 0; i < MM_COUNT(wrong); i++)
        expect_error(2, "is not a colour", text("mazemake --color '%s'", wrong[i]));
    expect_error(2, "transparent", "mazemake --color '#ff000000'");
    expect_warning("currentColor", "mazemake --color currentColor -o p.png");
}

TEST(translucent_walls_blend_once_in_every_format)
{
    static const char *const files[] = {"p.png", "p.svg", "p.pdf"};
    succeed("mazemake --seed 1 -s 4 -t 8 --cell 40 --color '#00000080' --background '#ff8000' "
            "--no-seed-line -o p.png -o p.svg -o p.pdf");
    for (size_t i = 0; i < MM_COUNT(files); i++) {
        picture image = load_picture(files[i], 1, 96);
        int darkest = 255;
        for (int at = 0; at < image.width * image.height; at++)
            darkest = MM_MIN(darkest, image.rgba[4 * (size_t)at]);
        CHECK(abs(darkest - 127) <= 1, "%s: %d", files[i], darkest);
        free(image.rgba);
    }
}

TEST(the_heat_map_runs_through_the_given_colours)
{
    picture image =
        drawn("-s 47x1 --marks none --margin 0 --heatmap-colors 'red, rgb(0, 255, 0),#00f'");
    assert_memory_equal(pixel(&image, 10, 10), "\xff\0\0", 3);
    assert_true(pixel(&image, 470, 10)[1] > 240);
    assert_memory_equal(pixel(&image, 930, 10), "\0\0\xff", 3);
    free(image.rgba);
    expect_error(2, "2 to 12", "mazemake --heatmap-colors red");
}

TEST(a_picture_is_made_again_from_itself_byte_for_byte)
{
    static const char *const cases[] = {
        "",
        "--grid hex --shape heart --rounded --color teal --background '#ffffff80' --width 300 "
        "--solution",
        "--size fit --width 600 --height 315 --cell 15 --caption $'Zoë\\'s <&> \"maze\"\\ntwo' "
        "--title 'a\tb' --scale 2",
        "--age 6 --shape pumpkin --grid organic --start-picture 👻 --finish-picture in/art.png "
        "--heatmap-colors red,blue",
        "--mask in/art.png -s 12 --start random --closed --marks dots --cell 3mm --dpi 200",
        "--theme animals --stock color",
        "--heatmap=no --heatmap-colors red,blue",
        "--spell maze --font in/face.ttf --lang de",
        "--weave 0.5 --style paths --animate -t 5 -m 0",
        "--hidden-text HI --solution",
        "-i in/walls.txt --start center --color red --start-picture cat",
        "-i in/hex.json --finish-picture in/art.png"};
    succeed("mkdir -p in; cd in; mazemake --seed 1 -s 4 --style paths -t 12 -o art.png -o "
            "walls.txt; mazemake --seed 1 --grid hex -o hex.json; cp "
            "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf face.ttf");
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        succeed("mazemake -q --seed 3 %s -o in/a.png -o in/a.svg", cases[i]);
        expect_warning(NULL, "mazemake -i in/a.png -o b.png; mazemake -i in/a.svg -o b.svg");
        CHECK(shell("cmp in/a.png b.png && cmp in/a.svg b.svg").status == 0, "%s", cases[i]);
    }
}

TEST(options_change_a_stored_look)
{
    succeed("mazemake --seed 1 --grid hex --color teal --width 300 --solution -o a.svg");
    expect_same_output(
        "mazemake -i a.svg --cell 9 --solution=no --rounded -f png | cksum",
        "mazemake --seed 1 --grid hex --color teal --cell 9 --rounded -f png | cksum");
    expect_same_output("mazemake -i - -f pdf <a.svg | cksum",
                       "mazemake --seed 1 --grid hex --color teal --solution -f pdf | cksum");
    expect_same_output("mazemake -i a.svg --start left -f json",
                       "mazemake --seed 1 --grid hex --start left -f json");
}

TEST(a_picture_from_the_release_opens_with_the_look_that_is_given)
{
    write_text("old.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\">\n<title>Maze</title>\n"
                          "<metadata>--seed 7 --size 9x9 --algorithm wilson --grid hex --mask-text "
                          "'I &amp; U'</metadata>\n</svg>\n");
    expect_same_output(
        "mazemake -i old.svg --color red -f svg",
        "mazemake --seed 7 -s 9 -a wilson --grid hex --mask-text 'I & U' --color red -f svg");
}

TEST(a_picture_names_the_file_that_it_lacks_and_reads_no_other)
{
    succeed("mkdir -p far; printf '###\\n#.#\\n###\\n' >far/ring.txt; mazemake --seed 1 --grid hex "
            "--mask far/ring.txt -o a.svg -o a.png");
    expect_error(1, "ring.txt", "mazemake -i a.png -o b.png");
    expect_error(1, "ring.txt",
                 "sed 's|--mask ring|--mask far/ring|' a.svg >c.svg; mazemake -i c.svg -o b.png");
    expect_error(1, "ring.txt is not as it was",
                 "printf '###\\n###\\n' >ring.txt; mazemake -i a.svg -o b.png");
    expect_error(1, "--output",
                 "sed 's|--checksum|--output x &|' a.svg >c.svg; mazemake -i c.svg -o b.png");
    expect_error(1, "not as mazemake wrote it", "echo '<svg/>' | mazemake -i - -o b.png");
    succeed("mazemake --seed 1 -o w.txt; mazemake -i w.txt --color navy -o a.png -o a.svg; rm "
            "w.txt; mazemake -i a.png -o b.png; cmp a.png b.png");
    succeed("mazemake -s 2 --seed 1 -o art.png; mazemake --finish-picture art.png -o c.png; "
            "mazemake -s 3 -o art.png");
    expect_error(1, "art.png is not as it was", "mazemake -i c.png -o b.png");
    expect_error(1, "w.txt", "mazemake -i a.svg -o b.svg");
}

RUN_TESTS(CASE(a_scaled_picture_is_the_same_one_larger),
          CASE(size_fit_fills_a_card_with_whole_cells), CASE(colours_are_read_as_css_reads_them),
          CASE(translucent_walls_blend_once_in_every_format),
          CASE(the_heat_map_runs_through_the_given_colours),
          CASE(a_picture_is_made_again_from_itself_byte_for_byte),
          CASE(options_change_a_stored_look),
          CASE(a_picture_from_the_release_opens_with_the_look_that_is_given),
          CASE(a_picture_names_the_file_that_it_lacks_and_reads_no_other))
