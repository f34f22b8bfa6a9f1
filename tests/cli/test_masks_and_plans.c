#include "support/support.h"

#include <png.h>

static const char *const pattern[] = {"#########", "###...###", "###......", "#######..",
                                      "#######.."};

enum { ZOOM = 3, WIDTH = 9 * ZOOM, HEIGHT = 5 * ZOOM };

/* With transparency the whole picture is black, and only the alpha has the pattern. */
static void write_mask(int type, int depth, int interlace, bool keyed)
{
    FILE *file = fopen("mask.png", "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth, type, interlace, 0, 0);
    const png_byte ground = keyed ? 0 : 255;
    if (type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {ground, ground, ground}}, 2);
    if (keyed)
        png_set_tRNS(png, info, (png_byte[]){255, 0}, 2, NULL);
    png_write_info(png, info);
    png_set_packing(png);
    const int sample = depth == 16 ? 2 : 1;
    const int size = png_get_channels(png, info) * sample;
    png_byte pixels[HEIGHT][WIDTH * 8] = {{0}};
    png_bytep rows[HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
        rows[y] = pixels[y];
        for (int at = 0; at < WIDTH * size; at++) {
            const bool inside = pattern[y / ZOOM][at / size / ZOOM] == '#';
            const int light = type == PNG_COLOR_TYPE_PALETTE ? 1 : (1 << MM_MIN(depth, 8)) - 1;
            pixels[y][at] = (png_byte)(type & PNG_COLOR_MASK_ALPHA
                                           ? 255 * (inside && at % size >= size - sample)
                                           : light * !inside);
        }
    }
    png_write_image(png, rows);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
}

static void expect_pattern(const char *words, char inside)
{
    mm_maze *maze = make(words);
    CHECK(maze->grid.cols == 9 && maze->grid.rows == 5, "%s", words);
    for (mm_cell cell = 0; cell < 45; cell++)
        assert_int_equal(mm_maze_has(maze, cell), pattern[cell / 9][cell % 9] == inside);
    mazemake_maze_free(maze);
}

TEST(a_mask_is_any_kind_of_png_or_text)
{
    static const int kinds[][3] = {{0, 1},       {0, 2},  {0, 4},  {0, 8}, {0, 16},
                                   {2, 8},       {2, 16}, {3, 1},  {3, 4}, {3, 8},
                                   {3, 2, true}, {4, 8},  {4, 16}, {6, 8}, {6, 16}};
    for (size_t i = 0; i < 2 * MM_COUNT(kinds); i++) {
        write_mask(kinds[i / 2][0], kinds[i / 2][1], (int)i % 2, kinds[i / 2][2]);
        expect_pattern("mask=mask.png size=9", '#');
    }
    write_text(
        "mask.txt",
        "\xef\xbb\xbf\r\nXXXXXXXXX  \r\n███\xc2\xa0  ███\r\nooo\r\n#######..\r\n#######\r\n\r\n");
    expect_pattern("mask=mask.txt", '#');
    expect_pattern("mask=mask.txt size=9", '#');
    expect_pattern("mask=mask.txt mask-invert", '.');
}

TEST(a_useless_mask_is_refused_by_name)
{
    write_mask(0, 8, 0, false);
    expect_error(1, "cut.png: not a sound PNG",
                 "head -c 60 mask.png >cut.png; mazemake --mask cut.png -f json");
    expect_error(1, "dots.txt: the mask is empty",
                 "echo ... >dots.txt; mazemake --mask dots.txt -f json");
    expect_error(1, "not a text file", "mazemake --mask /bin/sh -f json");
    expect_error(
        1, "the limit is 64 million px",
        "mazemake -q --seed 1 -s 1 --cell 8100 -m 0 -o huge.png; mazemake --mask huge.png -f json");
    expect_error(2, "no letters", "mazemake --mask-text ' ' -f json");
    expect_error(2, "JSON", "mazemake --mask mask.png");
    expect_error(2, "would be overwritten", "mazemake --mask mask.png -o mask.png");
}

#define BOOK "mazemake book --seed 1 --plan "

TEST(a_plan_as_spreadsheets_save_it_gives_the_same_book)
{
    static const char *const forms[] = {
        "\xef\xbb\xbf"
        "Chapter;COUNT; Braid ;mask_text\r\n\"Café, \"\"one\"\"\";2,0;0,5;\r\n;;;\r\n Two ;;;I\r\n",
        "chapter,count,braid,mask-text\n\"Cafe\u0301, \"\"one\"\"\",2,.5\nTwo,,,I\n",
        "My plan\t\t\n\nchapter\tcount\tbraid\tMask Text\t\nCafé, \"one\"\t2\t50%\nTwo\t\t\tI",
        "sep=,\r\"mask-text\",\"--braid\",\"count\",\"chapter\"\r\"\",\"0,5\",\"2\",\"Café, "
        "\"\"one\"\"\"\r# note\r\"I\",,,Two\r"};
    write_text("plan.csv",
               "chapter,count,braid,mask-text\n\"Café, \"\"one\"\"\",2,0.5,\nTwo,,,I\n");
    assert_non_null(
        strstr(succeed(BOOK "plan.csv -o clean.pdf; pdftotext clean.pdf -"), "Café, \"one\""));
    for (size_t i = 0; i < MM_COUNT(forms); i++) {
        write_text("other.csv", forms[i]);
        succeed(BOOK "other.csv | cmp - clean.pdf");
    }
    succeed("iconv -f UTF-8 -t UTF-16 plan.csv | " BOOK "- | cmp - clean.pdf");
}

TEST(a_wrong_plan_names_its_row_and_column)
{
    static const char *const cases[][2] = {
        {"name,dificulty\nAnn,easy\n",
         "row 1, column 2: unknown column 'dificulty'; did you mean difficulty?"},
        {"name,difficulty\n\nAnn,esy\n", "row 3, column difficulty: 'esy'"},
        {"size,output\n5,x.pdf\n", "cannot name output files"},
        {"size,braid\n5,0,5\n", "row 2, column 3: '5' is under no heading"},
        {"size,name\n5,\"Ann\n", "row 2: a quote is opened"},
        {"size,size\n5,6\n", "two columns"},
        {"seed\n1.23457E+14\n", "format the column as text"},
        {"name\nAda\n\u0378\n", "row 3: column name: '\u0378'"},
        {"size\n", "no rows"},
        {"chapter,count\nA,2\nB,3\nTotal,5\n", "row 4: this looks like a row of totals"},
        {"grid,algorithm\nhex,eller\n", "row 2: --algorithm eller needs"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        write_text("plan.csv", cases[i][0]);
        expect_error(2, cases[i][1], BOOK "plan.csv -o x.pdf");
    }
}

TEST(empty_cells_take_the_command_lines_value)
{
    write_text("class.csv", "name,difficulty,size\nAnn,easy,\nΖωή,,9\n");
    const char *pages = succeed("mazemake --plan class.csv --difficulty hard --size 6 -o "
                                "class.pdf; pdftotext -layout class.pdf - | tr -s ' \\n' ' '");
    assert_true(strstr(pages, "Name Ann") && strstr(pages, "size 6x6 · difficulty easy") &&
                strstr(pages, "Name Ζωή") && strstr(pages, "size 9x9 · difficulty hard"));
}

TEST(a_rows_mask_is_the_one_beside_the_plan)
{
    assert_string_equal(
        succeed("mkdir far; echo '##' >m.txt; echo '###' >far/m.txt; printf "
                "'mask,name\\n,A\\nm.txt,B\\n' >far/p.csv\n"
                "mazemake --plan far/p.csv --mask m.txt -o '{n}.ascii'; head -qn1 1.ascii 2.ascii"),
        "# ###\n# #####\n");
}

TEST(a_value_that_names_options_is_no_header)
{
    write_text("titles.csv", "title\nFirst\nSecond\nStart, finish\n");
    assert_string_equal(succeed("mazemake --plan titles.csv -f pdf | pdftotext - - | grep -o -e "
                                "First -e 'Start, finish'"),
                        "First\nStart, finish\n");
}

#define TITLES                                                                                     \
    "mazemake -q --plan p.csv -o 'titles/{n}.svg' %s; sed -n 's/<.\\?title>//gp' titles/* | tr "   \
    "'\\n' '|'; rm -r titles"

static void expect_titles(const char *options, const char *titles, const char *warning)
{
    const outcome result = shell("set -e; " TITLES, options);
    CHECK(result.status == 0 && strcmp(result.out, titles) == 0 &&
              (warning ? strstr(result.err, warning) != NULL : !*result.err),
          "%s: %s %s", titles, result.out, result.err);
}

TEST(text_is_unicode_or_what_the_user_declares)
{
    static const char *const cases[][3] = {
        {"windows-1252", "CAFÉ’S GARDEN", "„Viel Spaß“"},
        {"windows-1252", "Hélène", "¿Dónde está?"},
        {"windows-1250", "Łąka i żółw", "Řeka a věž"},
        {"windows-1251", "Лесная тропа", "Старый замок"},
        {"macintosh", "Le château fermé", "Über die Brücke"},
        {"shift_jis", "もりのなかの迷路をぬけよう", "ふるいお城のたんけん"},
        {"windows-1253", "Ο λαβύρινθος του δάσους", "Το παλιό κάστρο και η θάλασσα"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const char *titles = text("%s|%s|", cases[i][1], cases[i][2]);
        succeed("printf 'title,size\\r\\n%s,5\\r\\n%s,5\\r\\n' | iconv -f UTF-8 -t %s >p.csv",
                cases[i][1], cases[i][2], cases[i][0]);
        expect_error(1, "this is not UTF-8 text: save it as CSV UTF-8, or give --encoding",
                     "mazemake --plan p.csv");
        expect_titles(text("--encoding %s", cases[i][0]), titles, NULL);
    }
    write_text("p.csv", "title\nV\xec\x9e\n");
    expect_titles("--encoding cp1250", "Věž|", NULL);
    expect_error(1, "p.csv:2: this is not utf-8 text", "mazemake --plan p.csv --encoding utf-8");
    write_text("p.csv", "title\nVěž\n");
    expect_titles("--encoding cp1252", "Věž|", NULL);
    write_text("p.csv", "title\rZoë\rRen\xe9\r");
    expect_error(1, "p.csv:3: this is not UTF-8", "mazemake --plan p.csv");
    succeed("printf 'title\\nZoë\\n' | iconv -f UTF-8 -t UTF-16LE >p.csv");
    expect_error(1, "give --encoding utf-16le", "mazemake --plan p.csv");
    expect_titles("--encoding utf-16le", "Zoë|", NULL);
    static const char *const documents[] = {"PK\3\4\24", "\xd0\xcf\x11\xe0\xa1",
                                            "{\\rtf1\\ansi Ada\\par}"};
    for (size_t i = 0; i < MM_COUNT(documents); i++) {
        write_text("class.doc", documents[i]);
        expect_error(1, "not a text file: save it as CSV UTF-8",
                     "mazemake --names class.doc -o c.pdf");
    }
    expect_error(2, "not an encoding", "mazemake --plan p.csv --encoding klingon");
    write_text("p.csv", "\xef\xbb\xbftitle\nVěž\n");
    expect_titles("--encoding cp1250", "Věž|", NULL);
}

TEST(no_row_or_column_of_a_plan_vanishes_in_silence)
{
    static const char *const cases[][3] = {
        {"title,size\n# 1 Forest,5\n\"# 2 Cave\",6\nBonus,7\n", "# 1 Forest|# 2 Cave|Bonus|", NULL},
        {"title,size\n# to do\nA,5\n", "A|", "row 2 ('# to do') is passed over"},
        {"title,size\n# to do, soon\nA,5\n", "A|", "row 2 ('# to do') is passed over"},
        {"title,size\n# to do,\nA,5\n", "A|", "row 2 ('# to do') is passed over"},
        {"title,size\n# 1 Forest\n", "# 1 Forest|", "is a puzzle, not a comment"},
        {"title\nA\nSum\n", "A|Sum|", NULL},
        {"title\n# 1\n", "# 1|", "is a puzzle, not a comment"},
        {"Our plan\ntitle,size\nA,5\n", "A|", "row 1 ('Our plan') is passed over"},
        {"title\nA\nTitle\n", "A|", "row 3 ('Title') is passed over"},
        {"title,size,weave,Remarks\nForest,6,6E-01,print twice\nSum,7,,\n", "Forest|Sum|",
         "'Remarks' is passed over"},
        {"Notes,title,Time,Date\nx,A,1,2\n", "A|", "'Time' is passed over"},
        {"title,size\nA,5\nB,5\nTotal,5\n", "A|B|Total|", NULL}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        write_text("p.csv", cases[i][0]);
        expect_titles("", cases[i][1], cases[i][2]);
    }
    expect_error(2, "a row of totals",
                 "printf 'title,count\\nA,2\\nGrand Total,9\\n' | mazemake --plan -");
    static const char *const slips[] = {"sise", "Colour", "algo", "dificlty", "titel"};
    for (size_t i = 0; i < MM_COUNT(slips); i++)
        expect_error(2, "did you mean",
                     text("printf 'name,%s\\nA,5\\n' | mazemake --plan -", slips[i]));
    expect_same_output("mazemake --seed 1 -s 1.2E+01 --weave 6,00E-01 --cell 3e+1 -f svg",
                       "mazemake --seed 1 -s 12 --weave 0.6 --cell 30 -f svg");
    expect_error(2, "--size", "mazemake -s 1.25E+01");
}

TEST(a_mask_may_be_digits_squares_or_a_spreadsheet)
{
    static const char *const forms[] = {"sed 'y/#./10/'",
                                        "sed 'y/#./10/; s/./& /g'",
                                        "sed 'y/#./10/; s/./&, /g; s/.*/[&],/'",
                                        "sed 's/\\./0,0;/g; s/#/1,0;/g'",
                                        "sed 's/#/⬛️/g; s/\\./⬜️/g'",
                                        "sed 's/#/█/g; s/\\./░/g'",
                                        "sed '1s/^/```text\\n/; $s/$/\\n```/'",
                                        "sed 's/#/x;/g; s/\\./;/g; 1s/^/sep=;\\n/'",
                                        "sed 's/#/x,/g; s/\\./,/g; s/,$/\\r/'",
                                        "sed 's/#/\"x\";/g; s/\\./\"\";/g'",
                                        "sed 's/#/TRUE\\t/g; s/\\./FALSE\\t/g'"};
    write_text("clean.txt", text("%s\n%s\n%s\n%s\n%s\n", pattern[0], pattern[1], pattern[2],
                                 pattern[3], pattern[4]));
    for (size_t i = 0; i < MM_COUNT(forms); i++) {
        expect_warning(NULL, text("<clean.txt %s >m.txt; mazemake --mask m.txt -f json", forms[i]));
        expect_pattern("mask=m.txt", '#');
    }
    static const char *const headings[] = {"9 5", "P1\\n# a shape\\n9 5"};
    for (size_t i = 0; i < MM_COUNT(headings); i++) {
        expect_warning(
            "are passed over",
            text("{ printf '%s\\n'; %s clean.txt; } >m.txt; mazemake --mask m.txt -f json",
                 headings[i], forms[i]));
        expect_pattern("mask=m.txt", '#');
    }
    expect_error(1, "m.txt:1: this is a table",
                 "printf 'My shape,\\nx,x\\nx,x\\n' >m.txt; mazemake --mask m.txt -f json");
    expect_error(1, "m.txt:1: this is a table",
                 "printf 'in,out,in\\nin,in,in\\n' >m.txt; mazemake --mask m.txt -f json");
    expect_warning("nothing in m.txt is outside",
                   "printf 'X-X\\n---\\n' >m.txt; mazemake --mask m.txt -f json");
    assert_non_null(
        strstr(shell("printf '3x2\\nX-X\\n---\\n' >m.txt; mazemake --mask m.txt -f json").err,
               "nothing in m.txt is outside"));
    assert_string_equal(
        succeed(
            "printf '3x2\\n#.#\\n###\\n' >m.txt; mazemake stats --json --mask m.txt | jq .cells"),
        "5\n");
    expect_warning("--mask-invert",
                   "printf 'X.X\\n...\\nX.X\\n' >m.txt; mazemake --mask m.txt -f json");
    expect_warning(NULL, "mazemake --mask m.txt --mask-invert -f json");
}

/* A plus, 60 px across, with a level and an upright bar; colours are SVG's. */
static void write_plus(const char *ground, const char *level, const char *upright)
{
    succeed("echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"60\" height=\"60\"><path "
            "d=\"M0 0H60V60H0\" fill=\"%s\"/>"
            "<path d=\"M0 20H60V40H0\" fill=\"%s\"/><path d=\"M20 0H40V60H20\" "
            "fill=\"%s\"/></svg>' | rsvg-convert -o plus.png",
            ground, level, upright);
}

TEST(a_light_picture_is_a_mask_or_says_what_it_loses)
{
    static const struct {
        const char *ground, *level, *upright, *warning;
        uint32_t cells;
    } cases[] = {{"white", "black", "black", NULL, 500},
                 {"none", "white", "white", NULL, 500},
                 {"white", "gold", "gold", NULL, 500},
                 {"none", "gold", "navy", "--shape", 300},
                 {"white", "gold", "navy", "--shape", 300},
                 {"black", "white", "white", "--mask-invert", 430},
                 {"black", "red", "red", "nothing is outside", 900}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        write_plus(cases[i].ground, cases[i].level, cases[i].upright);
        expect_warning(cases[i].warning, "mazemake --mask plus.png -f json");
        mm_maze *masked = make("mask=plus.png size=30");
        mm_maze *shaped = make("shape=plus.png size=30");
        CHECK(masked->cells == cases[i].cells && shaped->cells == 500, "case %zu: %u and %u", i,
              masked->cells, shaped->cells);
        mazemake_maze_free(masked);
        mazemake_maze_free(shaped);
    }
    succeed("mazemake -s 1 --closed --marks none -o frame.png\n"
            "mazemake --shape ./frame.png -s 9 -f json | grep '\"shape\": \"frame.png\"'");
    assert_non_null(
        strstr(succeed("mazemake stats --shape frame.png -s 9 --json"), "\"cells\": 81"));
    expect_error(2, "would be overwritten", "mazemake --shape frame.png -o frame.png");
}

RUN_TESTS(CASE(a_rows_mask_is_the_one_beside_the_plan),
          CASE(a_value_that_names_options_is_no_header), CASE(a_mask_is_any_kind_of_png_or_text),
          CASE(a_useless_mask_is_refused_by_name),
          CASE(a_plan_as_spreadsheets_save_it_gives_the_same_book),
          CASE(a_wrong_plan_names_its_row_and_column),
          CASE(empty_cells_take_the_command_lines_value),
          CASE(text_is_unicode_or_what_the_user_declares),
          CASE(no_row_or_column_of_a_plan_vanishes_in_silence),
          CASE(a_mask_may_be_digits_squares_or_a_spreadsheet),
          CASE(a_light_picture_is_a_mask_or_says_what_it_loses))
