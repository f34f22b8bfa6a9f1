/* One drawing of holes, clips and images, on every canvas. */
#include "haru.h"
#include "raster.h"
#include "support/pixels.h"
#include "svg_canvas.h"

enum { SIDE = 100, TILE = 16 };

static const mm_color red = {255, 0, 0, 255};
static const mm_color green = {0, 160, 0, 255};
static const mm_color blue = {0, 0, 255, 255};

/* Quarters of red, blue, half-clear black and clear. */
static const mm_image *quarters(void)
{
    static mm_color pixels[TILE * TILE];
    static mm_image image = {TILE, TILE, pixels};
    const mm_color colors[] = {red, blue, {0, 0, 0, 128}, {255, 0, 255, 0}};
    for (int i = 0; i < TILE * TILE; i++)
        pixels[i] = colors[i / TILE / (TILE / 2) * 2 + i % TILE / (TILE / 2)];
    image.hash = mm_image_hash(&image);
    return &image;
}

static void fill_box(mm_canvas *canvas, mm_tip tip, mm_color color, mm_box box)
{
    canvas->pen(canvas, (mm_pen){color, tip, 0});
    mm_draw_box(canvas, box);
}

static void draw_clips(mm_canvas *canvas, mm_color first, mm_color second)
{
    fill_box(canvas, MM_CLIP, MM_BLACK, (mm_box){{0, 0}, {90, SIDE}});
    canvas->group(canvas, "clipped");
    fill_box(canvas, MM_CLIP, MM_BLACK, (mm_box){{10, 10}, {SIDE, 40}});
    canvas->contour(canvas, (mm_point){20, 20});
    canvas->line(canvas, (mm_point){20, 30});
    canvas->line(canvas, (mm_point){30, 30});
    canvas->line(canvas, (mm_point){30, 20});
    fill_box(canvas, MM_FILL, first, (mm_box){{0, 0}, {SIDE, 50}});
    canvas->group(canvas, NULL);
    fill_box(canvas, MM_FILL, second, (mm_box){{0, 44}, {SIDE, 50}});
}

static void draw_all(mm_canvas *canvas)
{
    draw_clips(canvas, green, blue);
    canvas->image(canvas, quarters(), (mm_box){{10, 55}, {50, 95}});
    canvas->image(canvas, quarters(), (mm_box){{78, 60}, {102, 72}});
}

static void expect_drawing(picture image, const char *name)
{
    const struct {
        int x, y;
        mm_color color;
    } probes[] = {{15, 15, green},           {85, 35, green},    {25, 25, MM_WHITE},
                  {5, 25, MM_WHITE},         {95, 25, MM_WHITE}, {5, 47, blue},
                  {95, 47, MM_WHITE},        {20, 65, red},      {40, 65, blue},
                  {20, 85, {127, 127, 127}}, {40, 85, MM_WHITE}, {83, 62, red},
                  {96, 62, MM_WHITE}};
    assert_int_equal(image.width, SIDE);
    for (size_t i = 0; i < MM_COUNT(probes); i++) {
        const uint8_t *seen = pixel(&image, probes[i].x, probes[i].y);
        const mm_color due = probes[i].color;
        CHECK(abs(seen[0] - due.red) + abs(seen[1] - due.green) + abs(seen[2] - due.blue) < 6,
              "%s at %d,%d is %d %d %d", name, probes[i].x, probes[i].y, seen[0], seen[1], seen[2]);
    }
    free(image.rgba);
}

static void rasterise_all(const void *subject, mm_coverage *coverage, mm_box window, mm_task *task)
{
    (void)subject, (void)window, (void)task;
    draw_all(&coverage->canvas);
}

static void rasterise_clips(const void *color, mm_coverage *coverage, mm_box window, mm_task *task)
{
    (void)window, (void)task;
    draw_clips(&coverage->canvas, MM_BLACK, *(const mm_color *)color);
}

TEST(pixels_take_full_colour_for_an_image)
{
    mm_task task = {0};
    const mm_drawing drawing = {SIDE, SIDE, MM_WHITE,     {.are_too_many = true},
                                true, 1,    rasterise_all};
    mm_raster raster;
    assert_true(mm_raster_init(&raster, &drawing, 9000, &task));
    assert_true(raster.kind == MM_RGBA_ROWS && raster.band_height < 20);
    const picture image = {SIDE, SIDE, calloc(SIDE, raster.row_bytes)};
    for (uint32_t y = 0; y < SIDE; y++)
        memcpy(image.rgba + y * raster.row_bytes, mm_raster_row(&raster, y, &task),
               raster.row_bytes);
    mm_raster_free(&raster);
    expect_drawing(image, "raster");
}

TEST(one_ink_is_clipped_in_a_bit_a_pixel_and_an_unlisted_one_is_refused)
{
    mm_task task = {0};
    mm_drawing drawing = {SIDE, SIDE, MM_WHITE,        {{MM_BLACK}, 1},
                          true, 1,    rasterise_clips, &MM_BLACK};
    mm_raster raster;
    assert_true(mm_raster_init(&raster, &drawing, SIZE_MAX, &task) && raster.kind == MM_BIT_ROWS);
    const uint8_t *row = mm_raster_row(&raster, 25, &task);
    for (int x = 0; x < SIDE; x++)
        CHECK((row[x / 8] >> (7 - x % 8) & 1) == (x >= 10 && x < 90 && x / 10 != 2), "%d", x);
    mm_raster_free(&raster);

    drawing.subject = &red;
    assert_true(mm_raster_init(&raster, &drawing, SIZE_MAX, &task));
    assert_null(mm_raster_row(&raster, 0, &task));
    mm_raster_free(&raster);
}

static void save(const char *path, mm_sink *sink)
{
    assert_true(mm_ok(sink->task));
    write_file(path, sink->bytes, sink->used);
    free(sink->bytes);
}

TEST(an_svg_clips_and_holds_images)
{
    mm_task task = {0};
    mm_sink sink = {.task = &task};
    mm_sink_text(&sink, "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100' "
                        "xmlns:inkscape='i:i'><rect width='100' height='100' fill='#fff'/>");
    mm_svg_canvas svg = mm_svg_canvas_begin(&sink, 2);
    draw_all(&svg.canvas);
    mm_svg_canvas_end(&svg);
    mm_sink_text(&sink, "</svg>");
    save("a.svg", &sink);
    expect_drawing(load_picture("a.svg", 1, 96), "SVG");
}

TEST(a_pdf_clips_and_holds_an_image_once)
{
    mm_task task = {0};
    const mm_page page = {.box = {{SIDE, SIDE}, {{0, 0}, {SIDE, SIDE}}}};
    mm_pdf_content content;
    mm_pdf_content_begin(&content, page.box, &task);
    draw_all(&content.canvas);
    mm_pdf_stream stream = mm_pdf_content_end(&content, 0);
    mm_pdf_file file = {&page, 1, &stream, 1, .catalog = ""};
    mm_sink sink = {.task = &task};
    assert_true(mm_pdf_images_add(&file.images, &stream, &task) && mm_haru_save(&file, &sink));
    assert_false(mm_pdf_images_check_printable(&file.images, true, &(mm_task){0}));
    mm_pdf_images_free(&file.images);
    mm_pdf_stream_free(&stream);
    save("a.pdf", &sink);
    expect_sound_pdf("a.pdf");
    expect_drawing(load_picture("a.pdf", 1, 72), "PDF");
    assert_string_equal(succeed("grep -ac DeviceRGB a.pdf"), "1\n");
}

TEST(each_page_has_its_own_trim_and_bleed)
{
    mm_task task = {0};
    const mm_page pages[] = {{.box = {{50, 80}, {{0, 0}, {50, 80}}}},
                             {.box = {{SIDE, 60}, {{-9, -9}, {SIDE + 9, 69}}}}};
    mm_pdf_stream streams[2];
    for (uint32_t i = 0; i < 2; i++) {
        mm_pdf_content content;
        mm_pdf_content_begin(&content, pages[i].box, &task);
        fill_box(&content.canvas, MM_FILL, MM_BLACK, (mm_box){{-5, 0}, {20, 30}});
        streams[i] = mm_pdf_content_end(&content, i);
    }
    mm_sink sink = {.task = &task};
    mm_haru_save(&(mm_pdf_file){pages, 2, streams, 2, .catalog = ""}, &sink);
    save("b.pdf", &sink);
    assert_string_equal(
        succeed("pdfinfo -box -l 2 b.pdf | awk '/Media|Trim/ {print $4+0, $6+0, $7+0}'"),
        "0 50 80\n0 50 80\n0 118 78\n9 109 69\n");
    const picture image = load_picture("b.pdf", 2, 72);
    const frame drawn = marked_frame(&image);
    assert_true(drawn.left == 4 && drawn.top == 9 && drawn.right == 29 && drawn.bottom == 39);
    free(image.rgba);
    mm_pdf_stream_free(&streams[0]);
    mm_pdf_stream_free(&streams[1]);
}

RUN_TESTS(CASE(pixels_take_full_colour_for_an_image),
          CASE(one_ink_is_clipped_in_a_bit_a_pixel_and_an_unlisted_one_is_refused),
          CASE(an_svg_clips_and_holds_images), CASE(a_pdf_clips_and_holds_an_image_once),
          CASE(each_page_has_its_own_trim_and_bleed))
