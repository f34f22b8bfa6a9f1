#include "support/pixels.h"

enum { PUZZLES = 12, SIDE = 9, DPI = 100 };

static blob route_of(blob list)
{
    mazemake_options *options = options_from("");
    mm_maze *maze;
    uint32_t *route;
    size_t length;
    assert_int_equal(mazemake_read_memory(options, list.bytes, list.size, &maze, NULL),
                     MAZEMAKE_OK);
    assert_true(is_spanning_tree(maze));
    assert_int_equal(mazemake_maze_route(maze, &route, &length, NULL), MAZEMAKE_OK);
    const blob cells = {calloc(maze->cells, 1), maze->cells};
    for (size_t i = 0; cells.bytes && i < length; i++)
        cells.bytes[route[i]] = 1;
    mazemake_free(route);
    mazemake_maze_free(maze);
    mazemake_options_free(options);
    return cells;
}

/* Pages 3 to 8 have two puzzles each, and 9 to 11 four answers. */
TEST(every_puzzle_and_answer_reads_back_distinct_perfect_and_matched)
{
    succeed("mazemake book -n %d -s %d --per-page 2 --seed 5 --paper 6x9in -o book.pdf", PUZZLES,
            SIDE);
    expect_sound_pdf("book.pdf");
    blob puzzles[PUZZLES] = {{0}};
    size_t seen = 0;
    for (int page = 3; page <= 11; page++) {
        picture image = load_picture("book.pdf", page, DPI);
        frame boxes[4];
        const size_t count = find_mazes(&image, boxes, 4);
        assert_int_equal(count, page < 9 ? 2 : 4);
        for (size_t i = 0; i < count; i++, seen++) {
            const blob walls = read_walls(&image, boxes[i], SIDE, SIDE);
            const blob route = read_route(&image, boxes[i], SIDE, SIDE);
            if (seen < PUZZLES) {
                for (size_t other = 0; other < seen; other++)
                    assert_string_not_equal(walls.bytes, puzzles[other].bytes);
                assert_null(memchr(route.bytes, 1, route.size));
                puzzles[seen] = walls;
                free(route.bytes);
            } else {
                assert_true(same_blobs(route, route_of(walls)) &&
                            same_blobs(walls, puzzles[seen - PUZZLES]));
            }
        }
        free(image.rgba);
    }
    assert_non_null(strstr(succeed("pdftotext -f 5 -l 5 book.pdf -"), "Answer: page 10"));
    assert_non_null(strstr(succeed("pdftotext -layout -f 10 -l 10 book.pdf - | tr -s ' '"),
                           "Maze 5 page 5 Maze 6 page 5"));
}

static void expect_margins(const char *file, int page, double left, double right)
{
    picture image = load_picture(file, page, DPI);
    const frame box = marked_frame(&image);
    const int spare[] = {box.left - (int)(left * DPI), image.width - box.right - (int)(right * DPI),
                         box.top - DPI / 2, image.height - box.bottom - DPI / 2};
    CHECK(spare[0] >= -1 && spare[1] >= -1 && spare[2] >= -1 && spare[3] >= -1 &&
              abs(spare[0] - spare[1]) <= 8,
          "page %d: %d, %d, %d and %d px inside", page, spare[0], spare[1], spare[2], spare[3]);
    free(image.rgba);
}

TEST(margins_are_mirrored_and_the_gutter_follows_the_page_count)
{
    succeed("mazemake book -n 24 -s 8 --seed 1 --paper 6x9in -o thin.pdf; mazemake book -n 160 -s "
            "8 --seed 1 --paper 6x9in -o thick.pdf");
    expect_margins("thin.pdf", 3, 0.625, 0.5);
    expect_margins("thin.pdf", 4, 0.5, 0.625);
    expect_margins("thin.pdf", 28, 0.5, 0.625);
    expect_margins("thick.pdf", 3, 0.75, 0.5);
    expect_margins("thick.pdf", 4, 0.5, 0.75);
    succeed("mazemake --seed 1 --paper a5 --title \"$(printf 'A very long title %%.0s' "
            "{1..20})$(printf 'W%%.0s' {1..90})\" -o long.pdf");
    expect_margins("long.pdf", 1, 0.5, 0.5);
    succeed(
        "mazemake -n 12 --per-page 12 --difficulty hard -a kruskal -s 20x40 --seed 1 -o small.pdf\n"
        "pdftotext -bbox small.pdf - | awk -F'\"' '/<word/ && $8 > 806.5 {exit 1}'");
}

TEST(a_press_gets_what_its_rules_ask)
{
    succeed("mazemake book -n 20 --seed 1 --press kdp --paper 6x9in --answers 9 --single-sided "
            "--title T -o kdp.pdf\n"
            "qpdf --qdf --object-streams=disable kdp.pdf plain.pdf");
    expect_sound_pdf("kdp.pdf");
    assert_string_equal(
        shell("grep -acE '/Outlines|/Title|/Producer|/Annots| (rg|RG)$' plain.pdf").out, "0\n");
    assert_string_equal(succeed("grep -aoE '^[0-9.]+ w' plain.pdf | sort -n | sed -n 1p"),
                        "0.75 w\n");
    assert_string_equal(succeed("grep -aoE '[0-9.]+ Tf' plain.pdf | sort -n | sed -n 1p"),
                        "7 Tf\n");
    assert_string_equal(succeed("pdfinfo kdp.pdf | awk '/^Pages/ {print $2}'; pdffonts kdp.pdf | "
                                "grep -c 'yes yes yes'"),
                        "46\n2\n");
    assert_string_equal(
        succeed("mazemake book -n 8 -s 5 --press ingram -o i.pdf; pdftotext -f 14 i.pdf -"), "\f");
    expect_error(2, "at least 24 pages", "mazemake book -n 4 --press kdp -o x.pdf");
    expect_error(2, "at most 590 pages",
                 "mazemake book -n 600 --paper letter --press kdp -o x.pdf");
    expect_error(2, "--gutter of 0.375in", "mazemake book --gutter 0.3in --press kdp -o x.pdf");
    expect_error(2, "--margin of 0.5in", "mazemake book --margin 0.3in --press lulu -o x.pdf");
    expect_error(2, "0.75 pt", "mazemake book -t 0.5pt --press kdp -o x.pdf");
}

TEST(chapters_get_contents_and_bookmarks)
{
    succeed("mazemake book --seed 1 --plan \"$SOURCE/samples/book.csv\" --author Us --copyright '© "
            "Us' -o c.pdf");
    expect_sound_pdf("c.pdf");
    assert_non_null(
        strstr(succeed("pdftotext -layout -f 3 -l 3 c.pdf - | tr -s ' '"), "Honeycombs 13"));
    assert_non_null(strstr(succeed("pdftotext -f 13 -l 13 c.pdf -"), "Honeycombs"));
    assert_non_null(strstr(succeed("pdftotext -f 2 -l 2 c.pdf -"), "© Us"));
    succeed(
        "mutool show c.pdf outline | grep 'Honeycombs.*#.*13'; pdfinfo c.pdf | grep 'Author: *Us'");
}

TEST(what_is_printed_under_a_puzzle_makes_it_again)
{
    succeed("mazemake book -n 4 --seed 9 --braid 0.1 --archive kept -o b.pdf\n"
            "pdftotext b.pdf - | grep '^seed' | sed 's/^/--/; s/ · / --/g' >lines; test $(wc -l "
            "<lines) = 4\n"
            "while read -r line; do set -- $line; mazemake $line >again; mazemake -i "
            "kept/maze-$2.json | cmp - again; done <lines");
    assert_string_equal(
        succeed("awk '{print $6}' lines | xargs; awk '{print $4 + 0}' lines | sort -nuc"),
        "2 4 6 8\n");
}

TEST(text_is_real_in_three_scripts_and_every_word_can_be_replaced)
{
    assert_non_null(strstr(
        succeed("mazemake --title $'(Zoe\\u0308) \\\\ Ёж Ωμέγα' -o t.pdf; pdftotext t.pdf -"),
        "(Zoë) \\ Ёж Ωμέγα"));
    expect_sound_pdf("t.pdf");
    succeed(
        "printf 'chapter,count\\nГ,4\\n' >p.csv; labels=\n"
        "for w in maze mazes answer answers page contents chapter name date level easy medium hard "
        "expert seed size difficulty; do labels+=\" --label $w=ж\"; done\n"
        "mazemake book --plan p.csv --name-date $labels -o l.pdf");
    assert_string_equal(succeed("pdftotext l.pdf - | tr -cd 'A-Za-wyz'"), "");
    expect_error(2, "byte 2 is 0xE9", "mazemake --title $'a\\xe9' -o x.pdf");
    expect_error(1, "--font", "mazemake --font /bin/sh -o x.pdf");
}

TEST(a_posters_tiles_overlap_exactly)
{
    succeed("mazemake -s 60x40 --seed 1 --poster 2x1 --paper 400x500pt -o p.pdf");
    expect_sound_pdf("p.pdf");
    picture left = load_picture("p.pdf", 1, 72);
    picture right = load_picture("p.pdf", 2, 72);
    int ink = 0;
    for (int at = 0; at < 26 * 380; at++) {
        ink += is_ink(&right, 46 + at % 26, 50 + at / 26);
        assert_int_equal(is_ink(&left, 328 + at % 26, 50 + at / 26),
                         is_ink(&right, 46 + at % 26, 50 + at / 26));
    }
    assert_true(ink > 300);
    free(left.rgba);
    free(right.rgba);
}

TEST(pupils_share_a_page_on_slips_that_can_be_cut_apart)
{
    write_text("class.csv", "name\nAda\nBen\nCy\n");
    assert_string_equal(
        succeed("mazemake --plan class.csv -s 6 --per-page 2 --title Fun -o c.pdf\n"
                "pdftotext -layout c.pdf - | grep -oP 'Name +\\K\\w+|Fun|\\f' | tr '\\n\\f' ' |'"),
        "Ada Fun Ben Fun | Cy Fun | ");
    picture image = load_picture("c.pdf", 1, DPI);
    frame mazes[2];
    assert_int_equal(find_mazes(&image, mazes, 2), 2);
    int dashes = 0;
    for (int x = 1; x < image.width; x++)
        dashes += pixel(&image, x, image.height / 2 - 1)[0] < 250 &&
                  pixel(&image, x - 1, image.height / 2 - 1)[0] == 255;
    assert_true(dashes > 40 && mazes[0].bottom < image.height / 2 &&
                mazes[1].top > image.height / 2);
    free(image.rgba);
    write_text("pairs.csv", "name,count\nAda,2\nBen,2\n");
    assert_string_equal(succeed("for n in 2 4; do mazemake --plan pairs.csv --per-page $n -f pdf | "
                                "pdftotext - - | grep -oP 'Ada|Ben|\\f' | tr -d '\\n'; done"),
                        "Ada\fBen\fAdaBen\f");
}

TEST(a_figure_too_large_to_compress_at_once_is_whole)
{
    succeed("mazemake -s 420 --grid hex --rounded --paper 99x99in -o large.pdf\n"
            "qpdf --qdf large.pdf plain.pdf; test $(wc -c <plain.pdf) -gt 17000000");
}

TEST(a_round_posters_page_holds_all_of_its_own_part_and_little_more)
{
    succeed("set -- --grid polar -s 60 --seed 1 --heatmap --paper 400x400pt\n"
            "mazemake \"$@\" --poster 6x6 -o p.pdf && mazemake \"$@\" -o one.pdf\n"
            "[ $(wc -c <p.pdf) -lt $((2 * $(wc -c <one.pdf))) ]");
    for (int inner = 0; inner < 16; inner++) {
        const picture page = load_picture("p.pdf", 6 * (1 + inner / 4) + 2 + inner % 4, 72);
        int bare = 0;
        for (int at = 0; at < 300 * 240; at++)
            bare += memcmp(pixel(&page, 50 + at % 300, 50 + at / 300), "\xff\xff\xff", 3) == 0;
        CHECK(bare == 0 || inner == 0 || inner == 3 || inner == 12 || inner == 15, "%d: %d", inner,
              bare);
        free(page.rgba);
    }
}

RUN_TESTS(CASE(every_puzzle_and_answer_reads_back_distinct_perfect_and_matched),
          CASE(margins_are_mirrored_and_the_gutter_follows_the_page_count),
          CASE(a_press_gets_what_its_rules_ask), CASE(chapters_get_contents_and_bookmarks),
          CASE(what_is_printed_under_a_puzzle_makes_it_again),
          CASE(text_is_real_in_three_scripts_and_every_word_can_be_replaced),
          CASE(a_posters_tiles_overlap_exactly),
          CASE(pupils_share_a_page_on_slips_that_can_be_cut_apart),
          CASE(a_figure_too_large_to_compress_at_once_is_whole),
          CASE(a_round_posters_page_holds_all_of_its_own_part_and_little_more))
