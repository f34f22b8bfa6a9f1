/* The pictures at a maze's ends, and the built-in ones. */
#include "mesh.h"
#include "picture_names.h"
#include "support/pixels.h"

static bool is_color(const picture *image, int x, int y, int channel)
{
    const uint8_t *at = pixel(image, x, y);
    return at[channel] > 200 && at[(channel + 1) % 3] < 60 && at[(channel + 2) % 3] < 60;
}

/* Around the pixels that are pure red (0), green (1) or blue (2). */
static frame frame_of_color(const picture *image, int channel)
{
    frame found = {image->width, image->height, 0, 0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (is_color(image, x, y, channel))
                found = (frame){MM_MIN(found.left, x), MM_MIN(found.top, y),
                                MM_MAX(found.right, x + 1), MM_MAX(found.bottom, y + 1)};
    return found;
}

static bool has_white_all_round(const picture *image, frame box, int distance)
{
    for (int y = box.top - distance; y < box.bottom + distance; y++) {
        for (int x = box.left - distance; x < box.right + distance; x++) {
            const bool is_near =
                x >= box.left - 1 && x <= box.right && y >= box.top - 1 && y <= box.bottom;
            if (!is_near && (x < 0 || y < 0 || x >= image->width || y >= image->height ||
                             memcmp(pixel(image, x, y), "\xff\xff\xff", 3) != 0))
                return false;
        }
    }
    return true;
}

static void make_blocks(void)
{
    succeed("for block in 'red 30 20' 'blue 20 26'; do set -- $block\n"
            "echo \"<svg xmlns='http://www.w3.org/2000/svg' width='$2' height='$3'><rect "
            "width='99' height='99' fill='$1'/></svg>\" | rsvg-convert >$1.png; done");
}

TEST(pictures_are_large_and_touch_nothing)
{
    static const char *const mazes[] = {"size=12",
                                        "grid=hex shape=heart size=16",
                                        "grid=polar size=7 finish=bottom",
                                        "shape=cat grid=organic size=15",
                                        "shape=sun size=18",
                                        "shape=moon grid=hex size=20",
                                        "mask-text=Ed smooth size=24"};
    static const char *const ends[] = {"", "start=left finish=right", "start=random finish=random",
                                       "start=top-left finish=top", "closed"};
    make_blocks();
    for (size_t i = 0; i < 5 * MM_COUNT(mazes); i++) {
        const char *words = text("seed=%zu %s %s start-picture=red.png finish-picture=blue.png", i,
                                 mazes[i / 5], ends[i % 5]);
        mm_maze *maze = make(words);
        const picture image = decode_png(written(maze, text("%s format=png", words)));
        const mm_position size = mm_step(maze->bounds.low, maze->bounds.high);
        const double side = sqrt((double)(size.x * size.y)) / MM_UNIT * 20;
        for (int channel = 0; channel <= 2; channel += 2) {
            const frame box = frame_of_color(&image, channel);
            const double share = sqrt((box.right - box.left) * (box.bottom - box.top)) / side;
            CHECK(has_white_all_round(&image, box, 4) && share > (i % 5 < 2 ? 0.17 : 0.09),
                  "%s: %f", words, share);
        }
        free(image.rgba);
        mazemake_maze_free(maze);
    }
}

TEST(pictures_keep_within_a_pages_margins)
{
    succeed("mazemake --seed 1 --shape fish --start left --finish right --start-picture crab "
            "--finish-picture shell --margin 1in --paper 8x8in -o a.pdf");
    const picture page = load_picture("a.pdf", 1, 100);
    const frame ink = marked_frame(&page);
    assert_true(ink.left >= 99 && ink.left < 104 && ink.right <= 701 && ink.right > 696);
    free(page.rgba);
    assert_string_equal(succeed("pdfimages -list a.pdf | tail -n +3"), "");
}

TEST(an_inner_end_gets_a_room_with_one_way_in)
{
    make_blocks();
    for (size_t i = 0; i < 4 * walled_grid_count(); i++) {
        const char *words = text("seed=%zu grid=%s size=15 finish=center finish-picture=blue.png",
                                 i, mm_grid_kind_at(i / 4)->name);
        mm_maze *maze = make(words);
        const picture image = decode_png(written(maze, text("%s format=png cell=30", words)));
        const frame box = frame_of_color(&image, 2);
        CHECK(has_white_all_round(&image, box, 3) && box.bottom - box.top > 36, "%s: %d", words,
              box.bottom - box.top);
        free(image.rgba);
        const picture bare = decode_png(written(maze, "format=png cell=30 marks=none"));
        CHECK(figure(maze, MAZEMAKE_REGIONS) == 1 && count_wall_pieces(&bare) == 1, "%s", words);
        free(bare.rgba);
        mazemake_maze_free(maze);
    }
    succeed(
        "mazemake -s 12 --finish center -o a.json; mazemake -s 12 --finish-picture egg -o b.json");
    expect_warning("little room", "mazemake -i a.json --finish-picture egg -f svg");
    assert_non_null(strstr(succeed("mazemake -i b.json -f svg"), "maze-pictures"));
    expect_absent("maze-pictures", "mazemake -i b.json --finish-picture none -f svg");
    expect_same_output(
        "mazemake -q --seed 1 --shape owl --start-picture bee -f json | grep -v recipe",
        "mazemake -q --seed 1 --shape owl -f json | grep -v recipe");
}

TEST(a_file_is_stored_once_and_is_gray_for_a_press)
{
    make_blocks();
    succeed("mazemake book -n 24 -s 6 --start-picture red.png --finish-picture ./red.png -o a.pdf");
    assert_string_equal(
        succeed("pdfimages -list a.pdf | awk 'NR > 2 {print $6, $11}' | sort -u | cut -d' ' -f1"),
        "rgb\n");
    succeed("echo \"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' "
            "cy='1' r='1' fill='red'/></svg>\" >dot.svg");
    expect_warning(NULL, "mazemake book -n 24 -s 6 --press kdp --start-picture dot.svg -o b.pdf");
    assert_string_equal(succeed("pdfimages -list b.pdf | awk 'NR > 2 {print $3, $6}' | sort -u"),
                        "image gray\n");
    expect_sound_pdf("b.pdf");
    expect_warning("300 dpi",
                   "mazemake book -n 24 -s 6 --press kdp --start-picture red.png -o b.pdf");
    expect_error(2, "red.png", "mazemake --start-picture red.png -o red.png");
}

TEST(a_picture_has_a_name_an_emoji_and_a_number)
{
    for (size_t i = 0; mm_named_picture_at(i); i++)
        CHECK(mm_picture_of_code(mm_named_picture_at(i)->code) == mm_named_picture_at(i), "%s",
              mm_picture_name(i));
    static const char *const spellings[] = {"🎃", "U+1f383", "' Pumpkin'", "🎃\xef\xb8\x8f"};
    for (size_t i = 0; i < MM_COUNT(spellings); i++)
        expect_same_output("mazemake --seed 1 -s 7 --shape pumpkin -f json",
                           text("mazemake --seed 1 -s 7 --shape %s -f json", spellings[i]));
    assert_non_null(strstr(
        succeed("mazemake -s 8 --shape 🎳 --start-picture ⭐ -f pdf | pdftotext - -"), "U+1F3B3"));
    expect_warning("hard to recognise", "mazemake --shape web -f svg");
    expect_error(2, "did you mean pumpkin?", "mazemake --shape pumkin");
    expect_error(2, "did you mean elephant?", "mazemake --finish-picture elefant");
    expect_error(2, "several characters", "mazemake --shape 🇫🇷");
    expect_error(2, "--start-picture: the picture font has no 한",
                 "mazemake --start-picture 한 -f svg");
}

TEST(another_font_gives_other_pictures)
{
    const char *font = "--picture-font /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    static const char walls[] =
        "mazemake --seed 1 --shape umbrella -f json %s | jq -ec .passages | cksum";
    const char *built_in = text("%s", succeed(walls, ""));
    assert_string_not_equal(built_in, succeed(walls, font));
    expect_error(2, "has no 🎃", text("mazemake --shape pumpkin %s -f svg", font));
    write_text("bad.ttf", "no font");
    expect_error(1, "--picture-font is a damaged font",
                 "mazemake --shape cat --picture-font bad.ttf -f svg");
}

TEST(the_pictures_are_listed_and_catalogued)
{
    assert_true(strtol(succeed("mazemake pictures | cut -d' ' -f1 | sort -u | wc -l"), NULL, 10) >=
                150);
    assert_string_equal(succeed("mazemake pictures Pumpk"), "pumpkin         holidays  shape  🎃\n"
                                                            "big-pumpkin     plates    shape  \n");
    expect_same_output("mazemake pictures shapes", "mazemake pictures | grep ' shape '");
    expect_same_output("mazemake pictures space", "mazemake pictures | grep ' space '");
    expect_same_output("mazemake pictures sea", "mazemake pictures | grep ' sea '");
    succeed("mazemake pictures -o all.pdf");
    expect_sound_pdf("all.pdf");
    assert_string_equal(succeed("comm -23 <(mazemake pictures | cut -d' ' -f1 | sort) <(pdftotext "
                                "-raw all.pdf - | tr ' \\f' '\\n\\n' | sort -u)"),
                        "");
    expect_error(1, "did you mean ghost?", "mazemake pictures gohst");
    expect_error(2, "not png", "mazemake pictures -o all.png");
    expect_error(2, "unexpected argument", "mazemake pictures a b");
}

RUN_TESTS(CASE(pictures_are_large_and_touch_nothing), CASE(pictures_keep_within_a_pages_margins),
          CASE(an_inner_end_gets_a_room_with_one_way_in),
          CASE(a_file_is_stored_once_and_is_gray_for_a_press),
          CASE(a_picture_has_a_name_an_emoji_and_a_number), CASE(another_font_gives_other_pictures),
          CASE(the_pictures_are_listed_and_catalogued))
