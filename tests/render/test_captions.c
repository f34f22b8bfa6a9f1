/* Text in pictures, and the filled shapes that it is made of. */
#include "coverage.h"
#include "pdf_content.h"
#include "recording.h"
#include "support/pixels.h"

/* A ring of 1000 corners a contour, 60 px across, with a hole of 30 px. */
static void draw_ring(mm_canvas *canvas)
{
    canvas->pen(canvas, (mm_pen){MM_BLACK, MM_FILL, 0});
    for (int i = 0; i < 2000; i++) {
        const mm_point top = {32, i < 1000 ? 2 : 17};
        const mm_point at =
            mm_turn_about((mm_point){32, 32}, top, (i < 1000 ? i : -i) * MM_PI / 500);
        (i == 0 ? canvas->move : i == 1000 ? canvas->contour : canvas->line)(canvas, at);
    }
    canvas->group(canvas, NULL);
}

static void keep_bits(mm_coverage *coverage)
{
    (void)coverage;
}

TEST(a_shape_has_holes_and_any_number_of_corners)
{
    mm_task task = {0};
    mm_recording recording = mm_recording_begin(&task);
    draw_ring(&recording.canvas);
    mm_coverage coverage;
    assert_true(mm_coverage_init(&coverage, 64, 64, 1, &task));
    coverage.spend = keep_bits;
    mm_recording_draw(&recording, (mm_transform){{1, 1}}, &coverage.canvas);
    coverage.canvas.group(&coverage.canvas, NULL);
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 64; x++) {
            const double radius = hypot(x - 31.5, y - 31.5);
            const bool covered = mm_sample_line(&coverage.samples, y)[x / 8] >> (7 - x % 8) & 1;
            CHECK(covered == (radius > 15 && radius < 30), "%d,%d", x, y);
        }
    }
    mm_coverage_free(&coverage);
    free(recording.steps);
}

TEST(a_pdf_fills_a_shapes_contours_together)
{
    mm_task task = {0};
    mm_pdf_content content;
    mm_pdf_content_begin(&content, (mm_page_box){{64, 64}}, &task);
    content.canvas.pen(&content.canvas, (mm_pen){MM_BLACK, MM_FILL, 0});
    content.canvas.move(&content.canvas, (mm_point){0, 0});
    for (int i = 0; i < 1500; i++)
        content.canvas.contour(&content.canvas, (mm_point){1, 1});
    content.canvas.group(&content.canvas, NULL);
    char *stream = mm_sink_take(&content.sink);
    assert_string_equal(strchr(stream, 'f'), "f\n");
    free(stream);
}

TEST(a_caption_adds_a_strip_and_leaves_the_maze_alone)
{
    succeed("set -- --seed 1 -s 9; mazemake \"$@\" -o bare.png; mazemake \"$@\" --caption Ooh -o "
            "m.png");
    picture bare = load_picture("bare.png", 1, 96);
    picture captioned = load_picture("m.png", 1, 96);
    assert_true(captioned.width == bare.width && captioned.height > bare.height + 15);
    int ink_below = 0;
    for (int y = 0; y < captioned.height; y++) {
        for (int x = 0; x < captioned.width; x++) {
            if (y >= bare.height)
                ink_below += is_ink(&captioned, x, y);
            else if (y > 20 && y < bare.height - 20)
                assert_int_equal(is_ink(&captioned, x, y), is_ink(&bare, x, y));
        }
    }
    assert_true(ink_below > 5);
    free(bare.rgba);
    free(captioned.rgba);
}

TEST(a_given_size_holds_the_caption_too)
{
    assert_non_null(strstr(succeed("mazemake --width 300 --height 200 --caption Ooh -f svg"),
                           "viewBox=\"0 0 300 200\""));
    expect_error(2, "--caption has no room",
                 "mazemake -s 2 --height 30 --caption 'Far too long' -f png");
}

TEST(an_svg_needs_no_font_and_keeps_the_words)
{
    const char *svg = succeed("mazemake --caption '<b> & co' -f svg");
    assert_true(strstr(svg, "<desc>&lt;b&gt; &amp; co</desc>") && strstr(svg, "maze-caption"));
    assert_true(!strstr(svg, "<text") && !strstr(svg, "font-family"));
}

TEST(a_wrong_caption_is_refused_before_any_file)
{
    write_text("p.csv", "caption\nFine\n\xf4\x8f\xbf\xbd\n");
    expect_error(2, "is not in the font", "mazemake --plan p.csv -o 'c{n}.png'");
    succeed("test ! -e c1.png");
    expect_warning("--caption has no effect", "mazemake --caption Ooh -o m.pdf");
}

RUN_TESTS(CASE(a_shape_has_holes_and_any_number_of_corners),
          CASE(a_pdf_fills_a_shapes_contours_together),
          CASE(a_caption_adds_a_strip_and_leaves_the_maze_alone),
          CASE(a_given_size_holds_the_caption_too), CASE(an_svg_needs_no_font_and_keeps_the_words),
          CASE(a_wrong_caption_is_refused_before_any_file))
