/* The quick ways of covering samples and compressing rows, each against a slow and plain one. */
#include "coverage.h"
#include "random.h"
#include "strokes.h"
#include "support/pixels.h"

enum { WIDTH = 330, TOP = 40, LINES = 150, SHAPES = 400 };

/* Samples this near an outline may fall either way. */
#define DOUBT 0.001

static mm_point random_point(mm_random *random)
{
    return (mm_point){mm_random_below(random, 4000) / 10.0 - 30,
                      mm_random_below(random, 2300) / 10.0};
}

static mm_samples clear_band(mm_task *task)
{
    mm_samples samples;
    assert_true(mm_samples_init(&samples, WIDTH, LINES, task));
    samples.top = TOP;
    return samples;
}

static double distance_to_line(mm_point at, mm_point from, mm_point to)
{
    const mm_point axis = mm_minus(to, from);
    const double along = ((at.x - from.x) * axis.x + (at.y - from.y) * axis.y) /
                         fmax(axis.x * axis.x + axis.y * axis.y, 1e-9);
    return mm_distance(at, mm_between(from, to, MM_CLAMP(along, 0, 1)));
}

/* A covered sample must also lie in a tile that is marked, or it would never be painted. */
static bool is_covered(const mm_samples *samples, int x, int y)
{
    const bool covered = mm_sample_line(samples, y)[x / 8] >> (7 - x % 8) & 1;
    const size_t row = (size_t)(y - TOP) / MM_TILE_LINES * (samples->stride / MM_TILE_BYTES);
    CHECK(!covered || samples->drawn[row + (size_t)x / 8 / MM_TILE_BYTES], "%d,%d", x, y);
    return covered;
}

static void expect_capsule(mm_samples *samples, mm_point from, mm_point to, double half)
{
    for (int y = TOP; y < TOP + LINES; y++) {
        for (int x = 0; x < 8 * (int)samples->stride; x++) {
            const double distance = distance_to_line((mm_point){x + 0.5, y + 0.5}, from, to);
            CHECK(fabs(distance - half) < DOUBT ||
                      is_covered(samples, x, y) == (distance < half && x < WIDTH),
                  "%d,%d from %f,%f to %f,%f", x, y, from.x, from.y, to.x, to.y);
        }
    }
    mm_samples_free(samples);
}

TEST(a_round_stroke_covers_what_is_near_its_line)
{
    mm_task task = {0};
    mm_random random = {1};
    for (int i = 0; i < SHAPES; i++) {
        const mm_point from = random_point(&random);
        const mm_point far = mm_between(from, random_point(&random), i % 7 * (i % 7) / 36.0);
        const mm_point to = {i % 5 == 1 ? from.x : far.x, i % 5 == 2 ? from.y : far.y};
        const double half = 0.6 + mm_random_below(&random, 400) / 10.0;
        mm_samples samples = clear_band(&task);
        mm_stroke_capsule(&samples, from, to, half);
        expect_capsule(&samples, from, to, half);
    }
}

TEST(a_stamp_covers_the_same_wherever_it_is_used)
{
    mm_task task = {0};
    mm_random random = {2};
    mm_stamps stamps = {0};
    for (int i = 0; i < SHAPES / 4; i++) {
        const mm_point first = random_point(&random);
        const mm_point axis = {mm_random_below(&random, 120) - 60.0,
                               mm_random_below(&random, 80) - 40.3};
        const double half = 1 + mm_random_below(&random, 100) / 10.0;
        for (int again = 0; again < 4; again++) {
            const mm_point from = mm_offset(first, (mm_point){-16, 13}, again);
            mm_samples samples = clear_band(&task);
            mm_stamp_capsule(&stamps, &samples, from, mm_offset(from, axis, 1), half, &task);
            expect_capsule(&samples, from, mm_offset(from, axis, 1), half);
        }
    }
    size_t made = 0;
    for (size_t i = 0; i < MM_STAMPS; i++)
        made += stamps.keys[i].lines > 0;
    CHECK(made > 20, "%zu", made);
    free(stamps.words);
}

/* Whether the corners wind round the point; or `doubtful`, if it is all but on a side. */
static bool is_wound(mm_point at, const mm_point *corners, size_t count, bool doubtful)
{
    int winding = 0;
    for (size_t i = 0; i < count; i++) {
        const mm_point a = corners[i];
        const mm_point b = corners[(i + 1) % count];
        if (distance_to_line(at, a, b) < DOUBT)
            return doubtful;
        if ((a.y <= at.y) != (b.y <= at.y) && a.x + (at.y - a.y) * (b.x - a.x) / (b.y - a.y) < at.x)
            winding += a.y < b.y ? 1 : -1;
    }
    return winding != 0;
}

TEST(a_shape_that_crosses_itself_covers_what_it_winds_round)
{
    mm_task task = {0};
    mm_random random = {3};
    mm_filled_shape shape = {0};
    for (size_t count = 3; count <= 40; count++) {
        mm_point corners[40];
        for (size_t i = 0; i < count; i++)
            corners[i] = mm_offset(random_point(&random), (mm_point){0.03, 0.03}, 1);
        mm_samples samples = clear_band(&task);
        for (size_t i = 0; i < count; i++)
            mm_shape_add_edge(&shape, &samples, corners[i], corners[(i + 1) % count], &task);
        mm_shape_fill(&shape, &samples);
        for (int at = 0; at < WIDTH * LINES; at++) {
            const int x = at % WIDTH;
            const int y = TOP + at / WIDTH;
            const bool covered = is_covered(&samples, x, y);
            CHECK(covered == is_wound((mm_point){x + 0.5, y + 0.5}, corners, count, covered),
                  "%zu corners: %d,%d", count, x, y);
        }
        mm_samples_free(&samples);
    }
    free(shape.edges);
}

/* One for each compressor, depth and filter. */
TEST(a_png_holds_the_pixels_that_were_drawn_whatever_the_threads)
{
    static const char *const cases[] = {"size=9",
                                        "size=9 grid=hex",
                                        "size=9 rounded heatmap",
                                        "size=151 cell=7",
                                        "size=151 cell=7 solution",
                                        "size=151 cell=7 heatmap",
                                        "size=61 cell=19 heatmap",
                                        "size=191 cell=11 grid=hex",
                                        "size=51 cell=41 rounded solution",
                                        "size=191 cell=11 grid=hex heatmap",
                                        "size=51 cell=41 rounded heatmap background=none"};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        mm_maze *maze = make(text("seed=1 %s", cases[i]));
        const char *alone = text("%s jobs=1 format=png", cases[i]);
        CHECK(
            same_blobs(written(maze, alone), written(maze, text("%s jobs=3 format=png", cases[i]))),
            "%s", cases[i]);
        const picture image = decode_png(written(maze, alone));
        mazemake_options *options = options_from(cases[i]);
        uint8_t *drawn = NULL;
        uint32_t width = 0;
        uint32_t height = 0;
        assert_int_equal(mazemake_write_pixels(options, maze, &drawn, &width, &height, NULL),
                         MAZEMAKE_OK);
        CHECK((int)width == image.width && (int)height == image.height &&
                  memcmp(drawn, image.rgba, (size_t)4 * width * height) == 0,
              "%s", cases[i]);
        mazemake_free(drawn);
        mazemake_options_free(options);
        free(image.rgba);
        mazemake_maze_free(maze);
    }
}

RUN_TESTS(CASE(a_round_stroke_covers_what_is_near_its_line),
          CASE(a_stamp_covers_the_same_wherever_it_is_used),
          CASE(a_shape_that_crosses_itself_covers_what_it_winds_round),
          CASE(a_png_holds_the_pixels_that_were_drawn_whatever_the_threads))
