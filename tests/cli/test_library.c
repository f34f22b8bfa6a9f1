#include "support/support.h"

#include <pthread.h>

typedef struct {
    const mazemake_options *options;
    const mm_maze *maze;
    void *bytes;
    size_t size;
    pthread_t thread;
} errand;

static void *write_it(void *context)
{
    errand *work = context;
    mazemake_write_memory(work->options, work->maze, &work->bytes, &work->size, NULL);
    return NULL;
}

TEST(threads_can_share_options_and_a_maze)
{
    static const char *const formats[] = {"format=png solution", "format=pdf title=T answers=1",
                                          "format=svg heatmap", "format=json"};
    mm_maze *maze = make("grid=hex size=12 seed=1");
    for (size_t f = 0; f < MM_COUNT(formats); f++) {
        mazemake_options *options = options_from(formats[f]);
        errand errands[4];
        for (size_t i = 0; i < MM_COUNT(errands); i++) {
            errands[i] = (errand){.options = options, .maze = maze};
            assert_int_equal(pthread_create(&errands[i].thread, NULL, write_it, &errands[i]), 0);
        }
        for (size_t i = 0; i < MM_COUNT(errands); i++) {
            assert_int_equal(pthread_join(errands[i].thread, NULL), 0);
            assert_true(
                same_blobs((blob){errands[i].bytes, errands[i].size}, written(maze, formats[f])));
        }
        mazemake_options_free(options);
    }
    mazemake_maze_free(maze);
}

TEST(output_does_not_depend_on_the_jobs)
{
    static const char *const calls[] = {
        "-s 600x520 -o out/m.png",
        "-s 30 --grid polar --solution -o out/m.png",
        "-n 150 -s 3 -o 'out/{n}-{seed}.svg'",
        "book -n 14 --difficulty easy..hard -o out/b.pdf",
        "-n 6 -o 'out/{n}.pdf' -o out/all.pdf",
        ("book -n 12 --theme animals --age 4..8 --stock color -o out/b.pdf --cover out/c.pdf "
         "--cover out/c.png --save-plan out/p.csv")};
    for (size_t i = 0; i < MM_COUNT(calls); i++)
        succeed("rm -rf one; mazemake --seed 3 -j 1 %s; mv out one; mazemake --seed 3 -j 5 %s; "
                "diff -r one out; rm -r out",
                calls[i], calls[i]);
}

static bool stop_at_once(void *context, const char *stage, double share)
{
    (void)stage;
    assert_true(share >= 0 && share <= 1);
    return --*(int *)context > 0;
}

TEST(long_work_can_be_cancelled)
{
    static const char *const works[] = {"algorithm=kruskal",
                                        "algorithm=wilson",
                                        "algorithm=aldous-broder",
                                        "algorithm=backtracker",
                                        "algorithm=prim",
                                        "algorithm=eller",
                                        "algorithm=division",
                                        "grid=hex algorithm=wilson",
                                        "shape=heart"};
    for (size_t i = 0; i < MM_COUNT(works); i++) {
        mazemake_options *options = options_from(text("size=1200 seed=1 jobs=1 %s", works[i]));
        int reports = 2;
        mazemake_options_on_progress(options, stop_at_once, &reports);
        mm_maze *maze;
        CHECK(mazemake_make(options, &maze, NULL) == MAZEMAKE_CANCELLED && !maze && reports == 0,
              "%s", works[i]);
        mazemake_options_free(options);
    }
}

TEST(a_refused_value_changes_nothing)
{
    mazemake_options *options = options_from("size=4x3 rounded");
    mazemake_error error;
    assert_int_equal(mazemake_options_set(options, "size", "9x0", &error), MAZEMAKE_INVALID);
    assert_string_equal(mazemake_options_get(options, "size"), "4x3");
    assert_string_equal(mazemake_options_get(options, "rounded"), "yes");
    mm_maze *maze;
    assert_int_equal(mazemake_make(options, &maze, &error), MAZEMAKE_OK);
    uint32_t place[2];
    double center[2];
    assert_true(mazemake_maze_locate(maze, 7, &place[0], &place[1]) && place[0] == 1 &&
                place[1] == 3);
    assert_true(mazemake_maze_center(maze, 7, &center[0], &center[1]) && center[0] == 3.5 &&
                center[1] == 1.5);
    assert_false(mazemake_maze_has_cell(maze, 12));
    assert_int_equal(mazemake_write_file(options, maze, "m.SVG", &error), MAZEMAKE_OK);
    succeed("grep -q -- '--seed %s --size 4x3' m.SVG", mazemake_maze_recipe(maze, "seed"));
    mazemake_maze_free(maze);
    mazemake_options_free(options);
}

static bool count_bytes(void *context, const void *bytes, size_t size)
{
    (void)bytes;
    *(size_t *)context += size;
    return true;
}

TEST(null_options_are_the_defaults)
{
    mm_maze *made;
    mm_maze *read;
    void *list;
    size_t size;
    size_t counted = 0;
    assert_true(mazemake_make(NULL, &made, NULL) == MAZEMAKE_OK && made->cells == 400);
    assert_int_equal(mazemake_write_memory(NULL, made, &list, &size, NULL), MAZEMAKE_OK);
    assert_int_equal(mazemake_read_memory(NULL, list, size, &read, NULL), MAZEMAKE_OK);
    assert_true(mm_maze_fingerprint(read) == mm_maze_fingerprint(made));
    assert_int_equal(mazemake_write_callback(NULL, read, count_bytes, &counted, NULL), MAZEMAKE_OK);
    assert_int_equal(counted, size);
    assert_int_equal(mazemake_write_file(NULL, read, "null.txt", NULL), MAZEMAKE_OK);
    assert_true(same_blobs(read_file("null.txt"), (blob){list, size}));
    assert_int_equal(mazemake_run(NULL, MAZEMAKE_STATS, count_bytes, &counted, NULL), MAZEMAKE_OK);
    assert_true(counted > size);
    assert_null(mazemake_options_get(NULL, "size"));
    assert_int_equal(mazemake_options_set(NULL, "size", "5", NULL), MAZEMAKE_INVALID);
    assert_int_equal(mazemake_options_add_output(NULL, "x", "png", NULL), MAZEMAKE_INVALID);
    mazemake_options_on_note(NULL, NULL, NULL);
    mazemake_options_on_progress(NULL, NULL, NULL);
    mazemake_maze_free(made);
    mazemake_maze_free(read);
}

static void keep_note(void *context, mazemake_note_kind kind, const char *note)
{
    assert_int_equal(kind, MAZEMAKE_NOTE_SEED);
    *(const char **)context = text("%s", note);
}

static uint32_t start_of_read(const char *words, blob list, const char **seed)
{
    mazemake_options *options = options_from(words);
    mm_maze *maze;
    mazemake_options_on_note(options, keep_note, (void *)seed);
    assert_int_equal(mazemake_read_memory(options, list.bytes, list.size, &maze, NULL),
                     MAZEMAKE_OK);
    const uint32_t start = mazemake_maze_start(maze);
    mazemake_maze_free(maze);
    mazemake_options_free(options);
    return start;
}

TEST(a_random_end_of_a_maze_from_memory_draws_a_seed_and_reports_it)
{
    mm_maze *maze = make("seed=1");
    const blob list = written(maze, "");
    bool seen[400] = {false};
    int different = 0;
    for (int i = 0; i < 40; i++) {
        const char *seed = NULL;
        const uint32_t start = start_of_read("start=random", list, &seed);
        assert_non_null(seed);
        assert_int_equal(start_of_read(text("start=random seed=%s", seed), list, &seed), start);
        different += !seen[start];
        seen[start] = true;
    }
    assert_true(different > 10);
    free(list.bytes);
    mazemake_maze_free(maze);
}

typedef struct {
    const char *stage;
    int left;
} countdown;

static bool stop_within_stage(void *context, const char *stage, double share)
{
    (void)share;
    countdown *until = context;
    assert_true(until->left > 0);
    return strcmp(stage, until->stage) != 0 || --until->left > 0;
}

/* Each is long only by doing something short many times, and must report at least that often. */
TEST(long_work_of_many_short_parts_can_be_cancelled)
{
    static const struct {
        const char *words;
        countdown until;
    } cases[] = {{"format=pdf size=20 grid=polar heatmap poster=10x10", {"drawing", 100}},
                 {"format=png size=300x2 heatmap rounded", {"drawing", 40}},
                 {"format=json size=30 braid=1 start=farthest finish=farthest", {"solving", 100}},
                 {"format=pdf size=420 grid=hex rounded paper=99x99in", {"compressing", 100}},
                 {"format=pdf size=4 count=300", {"writing", 300}}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mazemake_options *options =
            options_from(text("seed=1 output=/dev/null %s", cases[i].words));
        countdown until = cases[i].until;
        mazemake_options_on_progress(options, stop_within_stage, &until);
        CHECK(mazemake_run(options, MAZEMAKE_DRAW, NULL, NULL, NULL) == MAZEMAKE_CANCELLED, "%s",
              cases[i].words);
        mazemake_options_free(options);
    }
}

static const char *const input_names[] = {"in/plan.csv", "plus.txt", "face.ttf"};

static bool from_memory(void *context, const char *name, const void **bytes, size_t *size)
{
    const blob *inputs = context;
    for (size_t i = 0; i < MM_COUNT(input_names); i++) {
        if (strcmp(name, input_names[i]) == 0) {
            *bytes = inputs[i].bytes;
            *size = inputs[i].size;
            return true;
        }
    }
    return false;
}

TEST(inputs_may_come_from_memory_and_then_never_from_files)
{
    succeed("mkdir -p in; printf 'mask,title\\nplus.txt,Plus\\n' >in/plan.csv; printf "
            "'.#.\\n###\\n.#.\\n' >plus.txt\n"
            "cp \"$(sed -n 's/^MAZEMAKE_BOLD_FONT:[A-Z]*=//p' '%s/CMakeCache.txt')\" face.ttf\n"
            "mazemake --seed 1 --plan in/plan.csv --font face.ttf -o files.pdf",
            BINARY_DIR);
    blob inputs[MM_COUNT(input_names)];
    for (size_t i = 0; i < MM_COUNT(inputs); i++)
        inputs[i] = read_file(input_names[i]);
    succeed("rm -r in face.ttf; mv plus.txt other.txt");
    mazemake_options *options =
        options_from("seed=1 plan=in/plan.csv font=face.ttf output=memory.pdf");
    mazemake_options_on_read(options, from_memory, inputs);
    mazemake_error error;
    CHECK(mazemake_run(options, MAZEMAKE_DRAW, NULL, NULL, &error) == MAZEMAKE_OK, "%s",
          error.message);
    succeed("cmp files.pdf memory.pdf");
    assert_int_equal(mazemake_options_set(options, "plan", "other.txt", NULL), MAZEMAKE_OK);
    assert_int_equal(mazemake_run(options, MAZEMAKE_DRAW, NULL, NULL, &error), MAZEMAKE_FAILED);
    assert_non_null(strstr(error.message, "cannot read other.txt"));
    mazemake_options_free(options);
    for (size_t i = 0; i < MM_COUNT(inputs); i++)
        free(inputs[i].bytes);
}

TEST(an_options_range_and_default_are_the_ones_that_it_states)
{
    mazemake_options *options = mazemake_options_new();
    int ranges = 0;
    int defaults = 0;
    for (size_t i = 0; mazemake_option_at(i); i++) {
        const mazemake_option *option = mazemake_option_at(i);
        assert_int_equal(strcmp(option->type, "flag") == 0, !option->value);
        const double values[] = {option->least, option->most, option->least - 1, option->most + 1};
        for (size_t v = 0; option->most > 0 && v < MM_COUNT(values); v++, ranges++)
            CHECK((mazemake_options_set(options, option->name, text("%.0f", values[v]), NULL) ==
                   MAZEMAKE_OK) == (v < 2),
                  "--%s %.0f", option->name, values[v]);
        for (size_t f = 0; option->usual && f < 2; f++, defaults++) {
            /* A stated default may be added to the recipe, which these leave out: 49444154 is IDAT.
             */
            const char *call =
                f ? "-f pdf --no-seed-line | pdftoppm -r 30"
                  : "--cell 5mm -f png | od -An -tx1 -v | tr -d ' \\n' | sed 's/.*49444154//'";
            expect_same_output(text("mazemake -q --seed 1 --solution %s", call),
                               text("mazemake -q --seed 1 --solution --%s %s %s", option->name,
                                    option->usual, call));
        }
    }
    assert_true(ranges > 30 && defaults > 20);
    mazemake_options_free(options);
}

RUN_TESTS(CASE(threads_can_share_options_and_a_maze), CASE(output_does_not_depend_on_the_jobs),
          CASE(long_work_can_be_cancelled), CASE(a_refused_value_changes_nothing),
          CASE(null_options_are_the_defaults),
          CASE(a_random_end_of_a_maze_from_memory_draws_a_seed_and_reports_it),
          CASE(long_work_of_many_short_parts_can_be_cancelled),
          CASE(inputs_may_come_from_memory_and_then_never_from_files),
          CASE(an_options_range_and_default_are_the_ones_that_it_states))
