/* Mazes as other programs draw them. Unless it says otherwise, each is this one of 3 rows by 4. */
#include "support/pixels.h"

#include <png.h>

#define WALLS "MAZE 3 4\n0 0 1 0\n0 1 0 2\n0 3 1 3\n1 1 1 2\n1 1 2 1\n2 2 2 3\n"
#define BLOCKS "# #######\n#   #   #\n### # ###\n#   #   #\n# ### # #\n#     # #\n####### #\n"
#define LINES                                                                                      \
    "+--+--+--+--+\n|     |     |\n+--+  +  +--+\n|     |     |\n+  +--+  +  +\n|        |  "      \
    "|\n+--+--+--+--+\n"

/* "ROW,COL to ROW,COL, CELLS" of the route in m. */
static const char *route(void)
{
    return succeed("mazemake solve m | awk 'NR == 2 {from = $1 \",\" $2} END {printf \"%%s to "
                   "%%s,%%s, %%d\", from, $1, $2, NR - 1}'");
}

static void expect_the_maze(const char *what)
{
    const outcome list = shell("mazemake -i m");
    CHECK(strcmp(list.out, WALLS) == 0 && !*list.err, "%s: %s%s", what, list.out, list.err);
    CHECK(strcmp(route(), "0,0 to 2,3, 10") == 0, "%s", what);
}

TEST(lines_blocks_and_digits_give_the_same_maze)
{
    static const char *const forms[] = {
        LINES,
        BLOCKS,
        "+ +-+-+-+\n|   |   |\n+-+ + +-+\n|   |   |\n+ +-+ + +\n|     |  \n+-+-+-+-+",
        " - - - - \n|S .|. .|\n -     - \n|. .|. .|\n   -     \n|. . .|F|\n - - - - \n",
        " _ _ _ _\n|_  |  _|\n|  _|   |\n|_ _ _|_|\n",
        "  _______\n|_  |  _|\n|  _|   |\n|_____| |\n",
        "     ___________\n  in|     |     |\n    |___  |  ___|\n    |     |     |\n    |  ___|    "
        " |\n    |        |  |\n    |________|__|Exit\n",
        "┌───┬───┐\n├─╴ │ ╶─┤\n│ ╶─┘ ╷ │\n└─────┴─┘\n",
        "╔═══╦═══╗\n║A  ║   ║\n╠══ ║ ══╣\n║   ║   ║\n║ ══╝ ║ ║\n║     ║B║\n╚═════╩═╝\n",
        "#########\nS   #   #\n### # ###\n#   #   #\n# ### # #\n#     # E\n#########\n",
        "9 7\n1 1\n7 "
        "5\n111111111\n100010001\n111010111\n100010001\n101110101\n100000101\n111111111\n",
        "D397\n9683\nC56E\n\n0,0\n3,2\nESWSEENES\n",
        "d397\r\n9683\r\nc56e\r\n",
        "D397\n9683\nC56E\n\n0,0\n2,3\nESWSEENES\n"};
    for (size_t i = 0; i < MM_COUNT(forms); i++) {
        write_text("m", forms[i]);
        expect_the_maze(forms[i]);
    }
}

TEST(width_characters_padding_and_titles_make_no_difference)
{
    static const char *const for_both[] = {
        "sed 's/^/    /; s/$/  \\r/'",
        "sed G",
        "(printf 'My third maze\\n=============\\n'; cat; printf '\\nMade on Monday\\n')",
        "(printf '# A maze to try\\n#\\n'; cat)",
        "(echo '```text'; cat; echo '```')",
        "(echo 3 4; cat)",
        "(echo Level 1; cat)",
        "(echo Лабиринт; cat)",
        "(echo 9; cat)",
        "sed 's/.*/  \"&\",/'",
        "(echo MAZE 3 4; cat)",
        "iconv -t UTF-16"};
    static const char *const for_blocks[] = {
        "sed 's/#/██/g; s/ /  /g'",
        "sed 's/ /  /g; s/#/[]/g'",
        "sed 's/\\(.\\)\\(.\\)/\\1\\2\\2\\2/g' | sed '2~2p'",
        "sed 'y/# /10/; s/./&,/g'",
        "sed 'y/# /01/; s/./& /g'",
        "sed 'y/# /10/; s/./&, /g; s/.*/    {&},/'",
        "sed 'y/# /XO/; s/./&;/g'",
        "sed 'y/# /*./'",
        "sed 'y/# /10/; s/./&. /g; s/.*/ [&]/'",
        "sed 'y/# /10/; s/./&.000000000000000000e+00 /g'",

        "sed 's/#/⬜/g; s/ /⬛/g'",
        "sed 's/#/⬛/g; s/ /⬜/g'",
        "sed 's/#/█/g' | iconv -t CP437 | mazemake -i - --encoding cp437 -f ascii"};
    static const char *const for_lines[] = {
        "sed 'y/+/o/'", "sed 'y/|/!/'",
        "sed 'y/|/I/'", "sed 's/-/—/g'",
        "sed 'y/+/./'", "sed 's/\\(.\\)\\(.\\)./\\1\\2\\2\\2\\2\\2/g' | sed '2~2p'"};
    write_text("blocks", BLOCKS);
    write_text("lines", LINES);
    for (size_t i = 0; i < 2 * MM_COUNT(for_both) + MM_COUNT(for_blocks) + MM_COUNT(for_lines);
         i++) {
        const size_t own = i - 2 * MM_COUNT(for_both);
        const char *command =
            i < 2 * MM_COUNT(for_both)
                ? text("%s | %s", i % 2 ? "cat lines" : "cat blocks", for_both[i / 2])
            : own < MM_COUNT(for_blocks)
                ? text("cat blocks | %s", for_blocks[own])
                : text("cat lines | %s", for_lines[own - MM_COUNT(for_blocks)]);
        succeed("%s >m", command);
        expect_the_maze(command);
    }
}

typedef struct {
    int wall, corridor, padding, rule; /* in px */
    uint32_t ink, floor, ground;       /* RGBA */
} tile_look;

/* The square that a pixel is in; negative in the padding or on a ruled line. */
static int square_at(int at, int squares, tile_look look)
{
    at -= look.padding;
    for (int square = 0; at >= 0 && square < squares; square++) {
        const int size = square % 2 ? look.corridor : look.wall;
        if (at < size)
            return square;
        at -= size + look.rule;
    }
    return -1;
}

static void write_tiles(const char *blocks, tile_look look)
{
    const int cols = (int)strcspn(blocks, "\n");
    const int rows = (int)strlen(blocks) / (cols + 1);
    const int extra = 2 * look.padding - look.rule;
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .format = PNG_FORMAT_RGBA,
        .width = cols / 2 * look.corridor + (cols + 1) / 2 * look.wall + cols * look.rule + extra,
        .height = rows / 2 * look.corridor + (rows + 1) / 2 * look.wall + rows * look.rule + extra};
    uint8_t *pixels = malloc(PNG_IMAGE_SIZE(image));
    CHECK(pixels, "memory");
    for (size_t i = 0; i < PNG_IMAGE_SIZE(image); i++) {
        const int x = square_at((int)(i / 4 % image.width), cols, look);
        const int y = square_at((int)(i / 4 / image.width), rows, look);
        const char square = (char)(x < 0 || y < 0 ? 0 : blocks[y * (cols + 1) + x]);
        const uint32_t color = !square         ? look.ground
                               : square == '#' ? look.ink
                               : square == 'A' ? 0x00ff00ff
                               : square == 'B' ? 0xff0000ff
                                               : look.floor;
        pixels[i] = (uint8_t)(color >> (24 - 8 * (i % 4)));
    }
    assert_true(png_image_write_to_file(&image, "m", 0, pixels, 0, NULL));
    free(pixels);
}

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU

TEST(a_png_is_read_at_any_whole_scale_and_in_any_two_colours)
{
    static const tile_look looks[] = {{1, 1, 0, 0, BLACK, WHITE, WHITE},
                                      {7, 7, 3, 0, BLACK, WHITE, WHITE},
                                      {2, 14, 0, 0, BLACK, WHITE, WHITE},
                                      {9, 4, 20, 0, 0x000080ff, 0xffffe0ff, WHITE},
                                      {3, 3, 5, 0, WHITE, 0, 0},
                                      {4, 4, 0, 0, WHITE, BLACK, BLACK},
                                      {4, 4, 0, 0, 0xc8c8c8ff, WHITE, WHITE},
                                      {12, 12, 2, 1, 0x707070ff, WHITE, 0xe0e0e0ff}};
    for (size_t i = 0; i < MM_COUNT(looks); i++) {
        write_tiles(BLOCKS, looks[i]);
        expect_the_maze(text("look %zu", i));
    }
}

TEST(off_the_lattice_each_open_tile_is_a_cell)
{
    static const char tiles[] = "######\n#A  ##\n## # #\n#    #\n# ##B#\n######\n";
    write_text("m", tiles);
    assert_string_equal(route(), "1,1 to 4,4, 7");
    assert_non_null(strstr(succeed("mazemake stats --json m"), "\"cells\": 11,"));
    for (int scale = 1; scale < 12; scale += 5) {
        write_tiles(tiles, (tile_look){scale, scale, scale / 2, 0, BLACK, WHITE, WHITE});
        assert_string_equal(route(), "1,1 to 4,4, 7");
    }
    write_text("m", "#####\n#S  #\n#   #\n#  E#\n#####\n");
    assert_string_equal(route(), "1,1 to 3,3, 5");
    succeed(
        "mazemake -i m --solution -o m.png -o m.json; mazemake -i m.json -f json | cmp - m.json");
}

TEST(a_mouse_makes_for_the_nearest_goal)
{
    write_text("m", "o---o---o---o---o\n| G     |     G |\no---o   o   o---o\n|       |       |\no "
                    "  o---o   o   o\n| S         | G |\no---o---o---o---o\n");
    assert_string_equal(route(), "2,0 to 0,0, 5");
    /* A comb with a room in the middle, in the binary form, as numbers, and as text without
     * letters. */
    uint8_t cells[256];
    FILE *list = fopen("list", "w");
    CHECK(list, "list");
    for (int x = 0; x < 16; x++) {
        for (int y = 0; y < 16; y++) {
            const bool in_room = y == 7 || y == 8;
            const int east = x == 15 || (y < 15 && !(in_room && x == 7));
            const int west = x == 0 || (y < 15 && !(in_room && x == 8));
            cells[16 * x + y] = (uint8_t)((y == 15) | east << 1 | (y == 0) << 2 | west << 3);
            (void)fprintf(list, "%d %d %d %d %d %d\n", x, y, y == 15, east, y == 0, west);
        }
    }
    assert_int_equal(fclose(list), 0);
    write_file("binary", cells, sizeof cells);
    static const char *const forms[] = {"cat binary", "sort -r list",
                                        "mazemake -i list -f text | tr SF '  '"};
    for (size_t i = 0; i < MM_COUNT(forms); i++) {
        succeed("%s >m", forms[i]);
        assert_string_equal(route(), "15,0 to 7,7, 30");
    }
}

/* As a PNG is after most editors, so that only its pixels tell of its maze. */
static blob without_notes(blob png)
{
    picture pixels = decode_png(png);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)pixels.width,
                       .height = (png_uint_32)pixels.height,
                       .format = PNG_FORMAT_RGBA};
    assert_true(png_image_write_to_file(&image, "m", 0, pixels.rgba, 0, NULL));
    free(pixels.rgba);
    return read_file("m");
}

static void expect_round_trip(const char *words, const char *format)
{
    mm_maze *maze = make(words);
    const blob saved =
        strstr(format, "png") ? without_notes(written(maze, format)) : written(maze, format);
    mm_maze *again;
    mazemake_error error;
    CHECK(mazemake_read_memory(NULL, saved.bytes, saved.size, &again, &error) == MAZEMAKE_OK,
          "%s %s: %s", words, format, error.message);
    CHECK(mm_maze_fingerprint(again) == mm_maze_fingerprint(maze) &&
              mm_same_end(again->start, maze->start) && mm_same_end(again->finish, maze->finish),
          "%s %s", words, format);
    free(saved.bytes);
    mazemake_maze_free(maze);
    mazemake_maze_free(again);
}

TEST(our_own_drawings_come_back_whole)
{
    static const char *const kinds[] = {"",
                                        "braid=1",
                                        "closed",
                                        "start=left finish=right",
                                        "finish=center",
                                        "start=center",
                                        "algorithm=backtracker",
                                        "shape=circle",
                                        "shape=diamond braid=0.5"};
    static const char *const formats[] = {"format=ascii", "format=text", "format=ascii solution",
                                          "format=text solution"};
    for (size_t i = 0; i < 20 * MM_COUNT(kinds); i++) {
        const char *kind = kinds[i % MM_COUNT(kinds)];
        const size_t side = strstr(kind, "shape") ? 9 + 2 * (i % 7) : 5 + i % 17;
        const char *words = text("seed=%zu size=%zux%zu %s", i, side,
                                 side + !strstr(kind, "shape") * (i % 4), kind);
        for (size_t f = 0; f < MM_COUNT(formats); f++)
            expect_round_trip(words, formats[f]);
        if (!*kind)
            expect_round_trip(words, i % 2 ? "format=png"
                                           : "format=png cell=9 thickness=4 solution color=navy");
    }
}

TEST(what_is_ambiguous_is_an_error_that_says_so)
{
    static const char *const cases[][2] = {
        {"# # # #\n#     #\n# ### #\n#     #\n#######\n", "m: its outer wall has 3 gaps"},
        {"#####\n#S S#\n# # #\n#  E#\n#####\n", "m: it marks 2 starts"},
        {"0101\n0100\n0001\n1100\n", "whether '0' or '1' is the wall"},
        {BLOCKS "\n" BLOCKS, "m:9: a second drawing"},
        {"+--+--+\n|    |\n+--+--+\n", "not evenly spaced"},
        {"D397\n9683\nC56F\n", "row 2, column 3 and its neighbour disagree"},
        {"D397\n9683\nC56E\n0,0\n7,7\n", "7,7 is outside"},
        {"D397\n968\nC56E\n", "rows of one length"},
        {"0 0 0 1 1 1\n0 2 1 1 0 1\n", "2 lines for 1 x 3"},
        {"wall,wall,wall\nwall,path,wall\nwall,wall,wall\n", "no header or drawing"},
        {"PATH 2 2\n0 0\n0 1\n1 1\n", "a route, not a maze"},
        {"Dear all,\nno maze today.\n", "no header or drawing"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        write_text("m", cases[i][0]);
        expect_error(1, cases[i][1], "mazemake -i m -f json");
    }
    write_text("m", cases[0][0]);
    succeed("mazemake -i m --start top --finish bottom -f json");
    expect_error(2, "holds a maze", "mazemake stats -o m");
    expect_error(1, "m: this picture is not a square maze",
                 "mazemake --seed 1 --grid hex -f svg | rsvg-convert >m; mazemake -i m");
    expect_error(1, "the limit is 64 million characters",
                 "{ yes '###' | head -9000; printf '#%8000s#\\n'; } >m || true; mazemake -i m");
    expect_warning("shows no finish",
                   "printf '#####\\n#S  #\\n# # #\\n#   #\\n#####\\n' | mazemake -i -");
}

TEST(green_and_the_lower_digit_are_the_start)
{
    static const char tiles[] = "######\n#B  ##\n## # #\n#    #\n# ##A#\n######\n";
    write_tiles(tiles, (tile_look){3, 3, 0, 0, BLACK, WHITE, WHITE});
    assert_string_equal(route(), "4,4 to 1,1, 7");
    write_tiles(tiles, (tile_look){3, 3, 5, 0, WHITE, BLACK, BLACK});
    assert_string_equal(route(), "4,4 to 1,1, 7");
    write_text("tiles", tiles);
    succeed("sed 'y/# AB/1023/' tiles >m");
    assert_string_equal(route(), "4,4 to 1,1, 7");
    succeed("sed 's/#/⬛/g; s/ /⬜/g; s/A/🟩/; s/B/🟥/' tiles >m");
    assert_string_equal(route(), "4,4 to 1,1, 7");
}

TEST(a_narrow_png_of_ours_is_read_right_or_refused)
{
    int read = 0;
    for (int i = 0; i < 2 * 3 * 8; i++) {
        const int sides[] = {1 + i / 2 % 3, 2 + i / 6};
        const char *call = text("mazemake --seed %d -s %dx%d", i, sides[i % 2], sides[!(i % 2)]);
        succeed("%s -f png -o m", call);
        free(without_notes(read_file("m")).bytes);
        const int status = shell("mazemake -i m >again").status;
        if (status != 1)
            succeed("%s -f walls | cmp - again", call);
        read += status == 0;
    }
    assert_true(read >= 24);
}

TEST(a_doubtful_drawing_is_neither_trusted_nor_overwritten)
{
    write_text("m", "#####\n#S# #\n### #\n#  E#\n#####\n");
    expect_warning("has no route between the ends", "mazemake -i m");
    write_text("m", "#####\n#S S#\n# # #\n#  E#\n#####\n");
    expect_error(2, "holds a maze", "mazemake --seed 1 -f walls | mazemake solve - -o m");
}

RUN_TESTS(CASE(lines_blocks_and_digits_give_the_same_maze),
          CASE(width_characters_padding_and_titles_make_no_difference),
          CASE(a_png_is_read_at_any_whole_scale_and_in_any_two_colours),
          CASE(off_the_lattice_each_open_tile_is_a_cell), CASE(a_mouse_makes_for_the_nearest_goal),
          CASE(our_own_drawings_come_back_whole), CASE(what_is_ambiguous_is_an_error_that_says_so),
          CASE(green_and_the_lower_digit_are_the_start),
          CASE(a_narrow_png_of_ours_is_read_right_or_refused),
          CASE(a_doubtful_drawing_is_neither_trusted_nor_overwritten))
