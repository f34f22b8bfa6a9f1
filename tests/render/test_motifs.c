/* Our own drawings. */
#include "flattening.h"
#include "lighting.h"
#include "path_text.h"
#include "picture_names.h"
#include "support/pixels.h"
#include "values.h"

#define FOR_EACH_MOTIF(name, i) for (const mm_motif *(name); ((name) = mm_motif_at(i, NULL)); (i)++)

typedef struct {
    double area; /* twice that of the shape so far */
    unsigned shapes, reversed;
    mm_box bounds;
} measures;

static void measure(const mm_flattening *lines, mm_point from, mm_point to)
{
    measures *found = lines->context;
    found->area += from.x * to.y - from.y * to.x;
    found->bounds = mm_box_join(found->bounds, (mm_box){to, to});
    if (mm_distance(to, lines->first) > 0)
        return;
    found->shapes++;
    found->reversed += found->area < 0;
    found->area = 0;
}

static measures measures_of(const char *path)
{
    measures found = {.bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    mm_flattening lines = mm_flattening_begin(measure, &found, 1);
    mm_draw_path(path, (mm_transform){{1, 1}, {0, 0}}, &lines.canvas);
    mm_flattening_end(&lines);
    return found;
}

TEST(each_letter_of_a_path_draws_its_shape)
{
    static const struct {
        const char *path;
        mm_box bounds;
    } cases[] = {{"o10 20 30 5", {{-20, 15}, {40, 25}}},
                 {"r-5 5 10 20", {{-5, 5}, {5, 25}}},
                 {"t0 0 40 0 10", {{-10, -10}, {50, 10}}},
                 {"f0 0 40 0 10", {{0, -10}, {40, 10}}},
                 {"m0 0b100 0z", {{0, -31.5}, {100, 0}}},
                 {"m0 0q20 -40 40 0z", {{0, -20}, {40, 0}}},
                 {"s0 0 40 0 40 40 0 40", {{0, 0}, {40, 40}}},
                 {"p20 0 40 20 20 40 0 20", {{0, 0}, {40, 40}}},
                 {"w0 0 10 20 0 5 40 0 0", {{-10, -10}, {40, 10}}}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const measures found = measures_of(cases[i].path);
        CHECK(found.shapes == 1 && found.reversed == 0 &&
                  mm_distance(found.bounds.low, cases[i].bounds.low) < 0.1 &&
                  mm_distance(found.bounds.high, cases[i].bounds.high) < 0.1,
              "%s", cases[i].path);
    }
}

static mm_box lit_bounds(const char *path, double depth)
{
    measures found = {.bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    mm_flattening lines = mm_flattening_begin(measure, &found, 1);
    mm_trace_lit_side(path, (mm_transform){{1, 1}, {0, 0}}, NULL, depth, &lines.canvas);
    return found.bounds;
}

TEST(a_path_can_be_repeated_by_a_step)
{
    const measures found = measures_of("x3 20 -5 r0 0 10 10");
    assert_int_equal(found.shapes, 3);
    assert_true(mm_distance(found.bounds.low, (mm_point){0, -10}) < 0.1 &&
                mm_distance(found.bounds.high, (mm_point){50, 10}) < 0.1);
}

TEST(shade_takes_a_crescent_from_the_lower_right_and_little_from_what_is_thin)
{
    const mm_box disc = lit_bounds("o0 0 50 50", 10);
    assert_true(mm_distance(disc.low, (mm_point){-50, -50}) < 0.5);
    assert_true(mm_distance(disc.high, (mm_point){44, 42}) < 0.5);
    const mm_box bar = lit_bounds("t0 0 100 0 2", 10);
    assert_true(bar.low.y > -2.01 && bar.high.y > 0.7);
}

/* The notch is right of x = 40 and above a line that falls from 50,60 to 100,80. */
static void expect_outside_notch(const mm_flattening *flattening, mm_point from, mm_point to)
{
    (void)flattening;
    const mm_point at = mm_between(from, to, 0.5);
    assert_false(at.x > 40.2 + at.y / 6 && at.y < 59.8 + 0.4 * (at.x - 50));
}

TEST(the_lit_side_does_not_cut_across_a_notch)
{
    mm_flattening lines = mm_flattening_begin(expect_outside_notch, NULL, 1);
    mm_trace_lit_side("m0 0l40 0l50 60l100 80l100 120l0 120z", (mm_transform){{1, 1}, {0, 0}}, NULL,
                      10, &lines.canvas);
}

/* Where two that ran opposite ways overlapped, a PDF or an outline would have a hole. */
TEST(solid_shapes_run_clockwise_and_keep_near_their_box)
{
    size_t i = 0;
    unsigned faults = 0;
    FOR_EACH_MOTIF(motif, i)
    {
        const double spare = 0.09 * fmax(mm_motif_width(motif), motif->height);
        const mm_box limit =
            mm_box_grow((mm_box){{0, 0}, {mm_motif_width(motif), motif->height}}, spare, spare);
        for (const mm_motif_part *part = motif->parts; part->path; part++) {
            const measures found = measures_of(part->path);
            if ((part->kind == MM_SOLID && found.reversed > 0) ||
                !mm_box_holds(limit, found.bounds.low) || !mm_box_holds(limit, found.bounds.high)) {
                print_error("%s: %s\n", motif->name, part->path);
                faults++;
            }
        }
    }
    assert_true(i > 100);
    assert_int_equal(faults, 0);
}

TEST(a_motifs_name_is_no_other_pictures)
{
    size_t i = 0;
    FOR_EACH_MOTIF(motif, i)
    {
        CHECK(mm_motif_of_code(mm_picture_named(motif->name)) == motif &&
                  !mm_shape_named(motif->name),
              "%s", motif->name);
        CHECK(strlen(motif->name) <= 15, "%s is too long for the list", motif->name);
    }
}

/* That is how a scenery knows not to show the hero a second time. */
TEST(the_poses_of_one_character_have_one_colour)
{
    static const char *const poses[][2] = {
        {"fox-cub", "sleeping-fox"},           {"bear-cub", "fishing-bear"},
        {"baby-rabbit", "hungry-rabbit"},      {"piglet", "muddy-pig"},
        {"duckling", "duck-family"},           {"little-penguin", "sledder"},
        {"little-penguin", "skating-penguin"}, {"cheeky-monkey", "juggling-monkey"}};
    for (size_t i = 0; i < MM_COUNT(poses); i++)
        CHECK(mm_same_color(mm_motif_named(poses[i][0])->color, mm_motif_named(poses[i][1])->color),
              "%s", poses[i][1]);
}

TEST(a_motif_is_a_picture_like_any_other)
{
    succeed("mazemake --seed 1 --shape triceratops --start-picture baby-dino --finish-picture nest "
            "--puzzle collect --things squash -o a.svg -o a.png -o a.pdf -o a.json");
    expect_same_output("mazemake -i a.svg -f svg", "cat a.svg");
    expect_sound_pdf("a.pdf");
    assert_string_equal(succeed("jq -j '.things[0].picture' a.json"), "squash");
    assert_non_null(strstr(succeed("mazemake pictures prehistory"), "stegosaurus"));
    expect_error(2, "has no outline", "mazemake --shape ripple -f svg");
}

TEST(every_friend_makes_a_shape)
{
    succeed("for name in $(mazemake pictures friends | cut -d' ' -f1); do mazemake --seed 1 "
            "--shape $name -o a.json || exit; done");
}

static double share_of_black(const char *options)
{
    succeed("mazemake --seed 1 -s 4 --art line --marks none %s --width 800 -o a.png", options);
    const picture drawn = load_picture("a.png", 1, 96);
    double black = 0;
    for (size_t at = 0; at < 4 * (size_t)drawn.width * drawn.height; at += 4)
        black += drawn.rgba[at] < 64;
    free(drawn.rgba);
    return black / drawn.width / drawn.height;
}

TEST(a_black_emoji_is_hollowed_for_colouring)
{
    const double bare = share_of_black("--grid roads");
    const double spade = share_of_black("--grid roads --start-picture ♠") - bare;
    CHECK(spade > 0.001 && spade < 0.008, "%f", spade);
}

RUN_TESTS(CASE(each_letter_of_a_path_draws_its_shape), CASE(a_path_can_be_repeated_by_a_step),
          CASE(the_lit_side_does_not_cut_across_a_notch),
          CASE(shade_takes_a_crescent_from_the_lower_right_and_little_from_what_is_thin),
          CASE(solid_shapes_run_clockwise_and_keep_near_their_box),
          CASE(a_motifs_name_is_no_other_pictures),
          CASE(the_poses_of_one_character_have_one_colour),
          CASE(a_motif_is_a_picture_like_any_other), CASE(every_friend_makes_a_shape),
          CASE(a_black_emoji_is_hollowed_for_colouring))
