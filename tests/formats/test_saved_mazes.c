#include "support/support.h"

static mm_maze *read_bytes(const void *bytes, size_t size, mazemake_error *error)
{
    mazemake_options *options = options_from("");
    mm_maze *maze;
    mazemake_read_memory(options, bytes, size, &maze, error);
    mazemake_options_free(options);
    return maze;
}

static void expect_reads_as(const void *bytes, size_t size, const char *clean)
{
    mazemake_error error;
    mm_maze *maze = read_bytes(bytes, size, &error);
    CHECK(maze, "%s: %s", (const char *)bytes, error.message);
    const blob list = written(maze, "");
    assert_string_equal(list.bytes, clean);
    free(list.bytes);
    mazemake_maze_free(maze);
}

static const char clean[] = "MAZE 2 3\n0 1 1 1\n1 1 1 2\n";

TEST(wall_lists_as_people_save_them_read_as_clean_ones)
{
    static const char *const forms[] = {
        "MAZE 2 3\r\n0 1 1 1\r\n1 1 1 2\r\n",
        "MAZE 2 3\r0 1 1 1\r1 1 1 2",
        "MAZE 2 3\r\r\n0 1 1 1\r\r\n1 1 1 2\r\r\n\x1a",
        "\xef\xbb\xbfmaze\t2\t3\n\n   1   2   1   1 \n\n1\t1\t0\t1\n0 1 1 1\n",
        "Maze,2,3,\n0,1,1,1\n,,,\n1,1,1,2\n",
        "\"MAZE\";\"2\";\"3\";\n0.0;1.0;1.0;1.0\n1;1;1;2\n",
        "Maze 4 of the caf\xe9 set\n\n# made today\nMAZE 2 3 # size\n0 1 1 1 // a wall\n1\u00a01 1 "
        "2\n",
        "MAZE 2 3\n0 1 1 1\n1 1 1 2\nPATH 2 3\n0 0\n0 1\n",
        "ROWS 2 COLS 3\nWALL 4 1\nWALL 4 5\nPATH 0\n",
        "rows 2\ncols\n3 wall 1\n4 wall 5 4",
        "MAZE 2 3\n0 0\n0 1\n1 0\n1 2\n2 0\n2 3\n3 1\n3 2\n4 0\n4 2\n4 3\n5 1\n5 2\n5 3\n"};
    for (size_t i = 0; i < MM_COUNT(forms); i++)
        expect_reads_as(forms[i], strlen(forms[i]), clean);
    static const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "UTF-32BE"};
    write_text("clean.txt", clean);
    for (size_t i = 0; i < MM_COUNT(encodings); i++) {
        assert_string_equal(
            succeed("sed 's/$/\\r/' clean.txt | iconv -t %s | mazemake -i - --encoding %s",
                    encodings[i], encodings[i]),
            clean);
        assert_string_equal(
            succeed("mazemake -i clean.txt -f json | iconv -t %s | mazemake -i - --encoding %s",
                    encodings[i], encodings[i]),
            clean);
    }
}

#define THREE_CELLS "{\"mazemake\": 1,\n\"cells\": [[0, 0], [1, 0], [2, 0]],\n"

TEST(a_wrong_file_is_named_with_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "memory:1: the file is empty"},
        {"hello\n", "memory:1: no header"},
        {"MAZE 2 2\n0 0 1 1\n", "memory:2: cells 0,0 and 1,1 are not neighbours"},
        {"MAZE 2 2\n0 0 0 0\n", "memory:2: cells 0,0 and 0,0 are not"},
        {"MAZE 2 2\r\n\r\n0 1 0 2\r\n", "memory:3: row 0, column 2 is not in the grid"},
        {"MAZE 2 2\n0 1 1 1\n0 0 1", "memory:3: the line is cut off"},
        {"MAZE 2 2\n0 1", "memory:2: the line is cut off"},
        {"MAZE 2 2\n0 -1 0 0\n", "memory:2: expected a row or column from 0, not '-1'"},
        {"\nMAZE 30000 30000\n", "memory:2: 900000000 cells are too many"},
        {"MAZE 99999999999999999999 1\n", "1,000,000 cells a side"},
        {"MAZE 0 4\n", "memory:1: a maze needs"},
        {"MAZE 1 1\nMAZE 1 1\n", "memory:2: a second maze"},
        {"ROWS 2 COLS 2\nWALL 1 2\n", "memory:2: cells 0,1 and 1,0"},
        {"ROWS 2 COLS 2\nWALL 1", "memory:2: the line is cut off"},
        {"\n{\n\"mazemake\": 4}", "memory:3: the file is version 4"},
        {THREE_CELLS "\"passages\": [[0, 1],\n[0, 2]]}",
         "memory:4: cells 0 and 2 are not neighbours"},
        {THREE_CELLS "\"passages\": [[0, 3]]}", "memory:3: passage 0 is not two cells"},
        {THREE_CELLS "\"passages\": [],\n\"start\": 9}", "memory:4: \"start\" is not"},
        {THREE_CELLS "\"passages\": [[0,", "memory:3: not valid JSON"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mazemake_error error;
        assert_null(read_bytes(cases[i][0], strlen(cases[i][0]), &error));
        CHECK(error.status == MAZEMAKE_FAILED && strstr(error.message, cases[i][1]), "%s: %s",
              cases[i][0], error.message);
    }
    expect_error(1, "the limit is 256 MiB",
                 "printf '{' >big.json; truncate -s 300M big.json; mazemake stats big.json");
}

TEST(what_is_written_reads_back_the_same)
{
    static const char *const kinds[] = {"",
                                        "braid=0.5",
                                        "weave=0.8 start=left",
                                        "grid=hex shape=star closed",
                                        "grid=triangle finish=random",
                                        "grid=polar",
                                        "mask-text=Ai weave=1 difficulty=easy"};
    for (size_t seed = 0; seed < 140; seed++) {
        const size_t kind = seed % MM_COUNT(kinds);
        mm_maze *maze =
            make(text("seed=%zu size=%zu %s", seed, kind == 6 ? 30 : 2 + seed % 13, kinds[kind]));
        const blob saved = written(maze, kind < 2 && seed % 2 ? "format=walls" : "format=json");
        mm_maze *again = read_bytes(saved.bytes, saved.size, NULL);
        CHECK(again && same_blobs(written(maze, "format=png solution"),
                                  written(again, "format=png solution")) == (saved.bytes[0] == '{'),
              "seed %zu: only JSON keeps the recipe", seed);
        assert_true(mm_maze_fingerprint(maze) == mm_maze_fingerprint(again));
        assert_true(same_blobs(
            saved, written(again, saved.bytes[0] == '{' ? "format=json" : "format=walls")));
        mazemake_maze_free(maze);
        mazemake_maze_free(again);
    }
}

TEST(a_recipe_stays_true_when_the_ends_are_moved)
{
    expect_same_output(
        "mazemake --seed 7 --start left -f json | mazemake -i - --start center --closed -f json",
        "mazemake --seed 7 --start center --closed -f json");
    assert_non_null(
        strstr(succeed("mazemake --difficulty easy -f json | mazemake -i - --start center -f json"),
               "\"recipe\": {}"));
    expect_same_output("mazemake --seed 7 --weave 0 -f json | mazemake -i - --start left -f json",
                       "mazemake --seed 7 --weave 0 --start left -f json");
    /* The default finish had given way to the first start, and stays there. */
    succeed("mazemake --start bottom-right -f json | mazemake -i - --start left -f json | grep "
            "'\"recipe\": {}'");
    expect_same_output("mazemake --seed 7 -f json | sed 's/\"kruskal\"/\"Kruskal\", \"closed\": "
                       "\"no\"/' | mazemake -i - -f svg",
                       "mazemake --seed 7 -f svg");
}

/* These files must open for ever. Add to them; never change one. */
TEST(version_1_files_still_open_whole)
{
    static const char *const files[][2] = {
        {"square", "--size 5x4 --seed 7"},
        {"hex", "--grid hex --shape heart --size 7 --seed 7 --braid 0.5"},
        {"triangle", "--grid triangle --size 7x4 --seed 7 --closed"},
        {"polar", "--grid polar --size 3 --seed 7"},
        {"weave", "--size 7 --weave 1 --seed 7 --start left"}};
    for (size_t i = 0; i < MM_COUNT(files); i++)
        expect_same_output(
            text("mazemake -i \"$SOURCE/tests/formats/version-1/%s.json\" --solution -f svg",
                 files[i][0]),
            text("mazemake %s --solution -f svg", files[i][1]));
}

TEST(solve_stats_and_text_say_what_a_saved_maze_is)
{
    write_text("clean.txt", clean);
    write_text("sealed.txt", "MAZE 2 3\n0 1 0 2\n1 1 1 2\n");
    assert_string_equal(succeed("mazemake solve clean.txt"), "PATH 2 3\n0 0\n0 1\n0 2\n1 2\n");
    assert_string_equal(succeed("mazemake -i clean.txt -f ascii --solution"),
                        "#.#####\n#.....#\n# ###.#\n#   #.#\n#####.#\n");
    assert_string_equal(
        succeed("mazemake -i clean.txt -f text"),
        "╷   ╶───────┐\n│           │\n│   ╶───┐   │\n│       │   │\n└───────┘   ╵\n");
    assert_non_null(strstr(succeed("mazemake stats sealed.txt --json"),
                           "\"cells\": 6, \"passages\": 5, \"regions\": 2, \"loops\": 1, "
                           "\"perfect\": false, \"solvable\": false, \"dead_ends\": 2"));
    assert_string_equal(succeed("mazemake -i clean.txt -f ascii --closed --finish 1,1"),
                        "#######\n#     #\n# ### #\n#  F# #\n#######\n");
    expect_error(2, "not a picture", "mazemake solve clean.txt route.png");
    expect_error(1, "mazemake: cannot read .: Is a directory", "mazemake solve .");
    expect_error(1, "no route", "mazemake solve sealed.txt path.txt");
    succeed("test ! -e path.txt && mazemake -i sealed.txt -o sealed.png");
}

TEST(json_needs_only_its_size_and_passages)
{
    static const char *const forms[] = {"\"grid\": \"square\", \"start\": 0, \"finish\": 5",
                                        "\"extra\": [{\"a\": \"]\\\"\"}, [], -1e3, null]"};
    for (size_t i = 0; i < MM_COUNT(forms); i++) {
        const char *json = text("{\"mazemake\": 1, \"rows\": 2, \"cols\": 3, %s, \"passages\": "
                                "[[0,1],[1,2],[0,3],[3,4],[2,5]]}",
                                forms[i]);
        expect_reads_as(json, strlen(json), clean);
    }
    expect_same_output("(echo '```json'; mazemake --seed 1 -f json; echo '```') | mazemake -i -",
                       "mazemake --seed 1");
    write_text("e.json", "{\"mazemake\": 20e-1, \"rows\": 1.0, \"cols\": 0.02E+2, \"passages\": "
                         "[[0, 1]], \"spells\": \"\\u00e9\\ud83d\\udc31\\/\\\"\\\\ü\"}");
    assert_string_equal(succeed("mazemake -i e.json -f json | jq -r '.cols, .spells'"),
                        "2\né🐱/\"\\ü\n");
    static const char *const broken[] = {"{,}",
                                         "{\"a\" 1}",
                                         "{\"a\": [1,]}",
                                         "{\"a\": [1}}",
                                         "{\"a\": 1} 2",
                                         "{\"a\": 01}",
                                         "{\"a\": \"\\x\"}",
                                         "{\"rows\": 1, \"rows\": 1}",
                                         "{\"a\": 1,}",
                                         "{\"a\": 1.}",
                                         "{\"a\": 1e}",
                                         "{\"a\": -}",
                                         "{\"a\": 1e999}",
                                         "{\"a\": tru}",
                                         "{\"a\": \"b}",
                                         "{\"a\": \"\\u12\"}",
                                         "{\"a\": \"\\ud83d\"}",
                                         "{\"a\": \"\\udc00\"}",
                                         "{\"a\": \"\\u0000\"}",
                                         "{\"a\": \"\\"};
    for (size_t i = 0; i < MM_COUNT(broken); i++) {
        mazemake_error error;
        CHECK(!read_bytes(broken[i], strlen(broken[i]), &error) &&
                  strstr(error.message, "not valid JSON"),
              "%s: %s", broken[i], error.message);
    }
}

/* Sanitisers need address space of their own. */
TEST(padded_json_takes_no_more_memory_than_is_documented)
{
#ifdef SANITIZED
    skip();
#endif
    succeed("{ printf '{\"pad\": ['; head -c 7000000 /dev/zero | sed 's/\\x00/{},/g'; printf "
            "'0],'; mazemake -s 3 -f json | tail -c +2; } >padded.json\n"
            "ulimit -v $((5 * 21000 + 20000)); mazemake -j 1 stats padded.json");
}

RUN_TESTS(CASE(wall_lists_as_people_save_them_read_as_clean_ones),
          CASE(a_wrong_file_is_named_with_its_line_and_cause),
          CASE(what_is_written_reads_back_the_same),
          CASE(a_recipe_stays_true_when_the_ends_are_moved), CASE(version_1_files_still_open_whole),
          CASE(solve_stats_and_text_say_what_a_saved_maze_is),
          CASE(json_needs_only_its_size_and_passages),
          CASE(padded_json_takes_no_more_memory_than_is_documented))
