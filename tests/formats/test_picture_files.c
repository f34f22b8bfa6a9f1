/* Users' PNG, JPEG and SVG files. */
#include "deadline.h"
#include "mesh.h"
#include "picture_file.h"
#include "support/support.h"

#include <stdatomic.h>

static void write_svg(const char *path, const char *content)
{
    write_text(
        path,
        text("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
             "xmlns:xi='http://www.w3.org/2001/XInclude' width='240' height='160'>%s</svg>",
             content));
}

/* Makes NAME.svg, NAME.png and NAME.jpg. */
static void draw(const char *name, const char *content)
{
    write_svg(text("%s.svg", name), content);
    succeed("n=%s; rsvg-convert $n.svg >$n.png; rsvg-convert -f pdf $n.svg | pdftoppm -jpeg "
            "-singlefile -scale-to 240 - $n",
            name);
}

#define PLUS "d='M100 20h40v40h40v40h-40v40h-40v-40h-40v-40h40z'"

TEST(a_silhouette_is_the_same_light_or_dark_and_in_every_kind_of_file)
{
    static const char *const drawings[] = {
        "<path " PLUS "/>", "<path fill='gold' " PLUS "/>",
        "<rect width='240' height='160'/><path fill='white' " PLUS "/>",
        "<path fill='none' stroke='black' " PLUS "/>",
        "<path fill='orange' " PLUS "/><path fill='navy' d='M100 20h40v40h-40z'/>"};
    static const char *const kinds[] = {"svg", "png", "jpg"};
    for (size_t i = 0; i < 3 * MM_COUNT(drawings); i++) {
        draw("a", drawings[i / 3]);
        mm_maze *maze = make(text("seed=1 size=9 shape=a.%s", kinds[i % 3]));
        const uint32_t fewest = i % 3 == 2 ? 40 : 45; /* a JPEG blurs its edges */
        CHECK(maze->cells >= fewest && maze->cells <= 45 &&
                  mm_mesh_of(&maze->grid)->border.count == 1,
              "%s as %s: %u", drawings[i / 3], kinds[i % 3], maze->cells);
        mazemake_maze_free(maze);
    }
    draw("a", drawings[0]);
    for (size_t i = 0; i < 3; i++)
        assert_non_null(
            strstr(succeed("cp a.%s misnamed.dat; mazemake stats --json -s 9 --mask misnamed.dat",
                           kinds[i]),
                   "\"cells\": 45,"));
}

static void expect_contours(const char *words, size_t border, size_t islands, bool has_ornament)
{
    mm_maze *maze = make(text("seed=1 size=14 grid=organic %s", words));
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    CHECK(is_spanning_tree(maze) && mesh->border.count == border && mesh->island_count == islands &&
              (mesh->ornament.count > 0) == has_ornament,
          "%s: %zu, %zu, %zu", words, mesh->border.count, mesh->island_count, mesh->ornament.count);
    mazemake_maze_free(maze);
}

TEST(holes_details_thin_parts_and_islands)
{
    draw("ring", "<circle cx='120' cy='80' r='55' fill='none' stroke='black' stroke-width='40'/>");
    expect_contours("shape=ring.png", 1, 0, false);
    expect_contours("shape=ring.png keep-holes", 2, 0, false);
    draw("face", "<circle cx='120' cy='80' r='75' fill='orange'/><circle cx='90' cy='65' "
                 "r='12'/><circle cx='150' cy='65' r='12'/>");
    expect_contours("shape=face.png", 3, 2, true);
    draw("balloon", "<circle cx='120' cy='60' r='55'/><path d='M119 100h2v58h-2z'/>");
    expect_contours("shape=balloon.svg", 1, 0, true);
    draw("pair", "<circle cx='55' cy='80' r='45'/><circle cx='185' cy='80' r='45'/>");
    expect_contours("shape=pair.png", 1, 0, false);
    assert_true(strtod(succeed("mazemake stats -s 14 --shape pair.png | awk '{print $2; exit}'"),
                       NULL) > 35); /* one disc holds 25 */
}

/* Puts an Exif block with that orientation after the JPEG's first marker. */
static blob turned(blob jpeg, int orientation)
{
    const bool big_endian = orientation % 2;
    /* A marker, a TIFF header, and a table with one entry. */
    const uint8_t blocks[2][36] = {
        {0xff, 0xe1, 0, 34, 'E', 'x',  'i', 'f', 0, 0, 'I', 'I', 42, 0,          8,
         0,    0,    0, 1,  0,   0x12, 1,   3,   0, 1, 0,   0,   0,  orientation},
        {0xff, 0xe1, 0, 34, 'E', 'x', 'i',  'f', 0, 0, 'M', 'M', 0, 42, 0,
         0,    0,    8, 0,  1,   1,   0x12, 0,   3, 0, 0,   0,   1, 0,  orientation}};
    const blob made = {malloc(jpeg.size + 36), jpeg.size + 36};
    memcpy(made.bytes, jpeg.bytes, 2);
    memcpy(made.bytes + 2, blocks[big_endian], 36);
    memcpy(made.bytes + 38, jpeg.bytes + 2, jpeg.size - 2);
    return made;
}

TEST(a_jpeg_is_turned_as_its_camera_says)
{
    /* For each orientation, the corner that the stored top left goes to, in reading order. */
    static const size_t corners[] = {0, 1, 3, 2, 0, 1, 3, 2};
    draw("a",
         "<rect width='240' height='160' fill='blue'/><rect width='60' height='60' fill='red'/>");
    const blob plain = read_file("a.jpg");
    for (int orientation = 1; orientation <= 8; orientation++) {
        const blob file = turned(plain, orientation);
        mm_image image;
        assert_true(
            mm_read_image(&image, (mm_bytes){(uint8_t *)file.bytes, file.size}, &(mm_task){0}));
        assert_int_equal(image.width, orientation > 4 ? 160 : 240);
        for (size_t corner = 0; corner < 4; corner++) {
            const mm_color color = image.pixels[(corner / 2 ? image.height - 9 : 8) * image.width +
                                                (corner % 2 ? image.width - 9 : 8)];
            CHECK((color.red > 200) == (corner == corners[orientation - 1]), "%d", orientation);
        }
        free(image.pixels);
        free(file.bytes);
    }
    free(plain.bytes);
}

TEST(a_damaged_or_vast_file_is_refused)
{
    draw("a", "<path " PLUS "/>");
    succeed("head -c 900 a.jpg >cut.jpg; head -c 90 a.svg >cut.svg; head -c 99 a.png >cut.png; : "
            ">empty.png; echo GIF89a >a.gif");
    blob vast = read_file("a.jpg");
    char *frame = vast.bytes;
    while (memcmp(frame, "\xff\xc0", 2) != 0)
        frame++;
    memcpy(frame + 5, (uint8_t[]){0xea, 0x60, 0xea, 0x60}, 4);
    write_file("vast.jpg", vast.bytes, vast.size);
    free(vast.bytes);
    write_svg("blank.svg", "");
    static const char *const cases[][2] = {{"cut.jpg", "cut off"},
                                           {"cut.png", "cut off"},
                                           {"cut.svg", "not a sound SVG"},
                                           {"empty.png", "is empty"},
                                           {"a.gif", "not a PNG, JPEG or SVG"},
                                           {"vast.jpg", "60000 x 60000 px is too large"},
                                           {"blank.svg", "is empty"}};
    static const char *const options[] = {"shape", "mask", "start-picture"};
    for (size_t i = 0; i < 3 * MM_COUNT(cases); i++)
        expect_error(1, cases[i / 3][1],
                     text("mazemake --%s %s -f svg", options[i % 3], cases[i / 3][0]));
}

TEST(an_svg_reads_no_other_file)
{
    draw("a", "<path " PLUS "/>");
    char here[500];
    (void)snprintf(here, sizeof here, "%s", succeed("printf %%s \"$PWD\""));
    for (int i = 0; i < 3; i++) {
        const char *folder = i == 0 ? "" : text("%s%s/", i == 1 ? "" : "file://", here);
        write_svg("b.svg", text("<image width='240' height='160' xlink:href='%sa.png'/>", folder));
        succeed("rsvg-convert b.svg >b.png; mazemake --shape b.png -f svg");
        expect_error(1, "is empty", "mazemake --shape b.svg -f svg");
        write_svg("b.svg", text("<xi:include href='%sa.svg'/>", folder));
        expect_error(1, "b.svg", "mazemake --shape b.svg -f svg");
    }
}

TEST(without_librsvg_only_svg_input_is_refused)
{
    draw("a", "<path " PLUS "/>");
    succeed("mkdir -p lib; echo broken >lib/librsvg-2.so.2; LD_LIBRARY_PATH=lib mazemake --shape "
            "a.jpg -o out.svg");
    expect_error(1, "install librsvg2-2", "LD_LIBRARY_PATH=lib mazemake --shape a.svg -f svg");
    assert_string_equal(succeed("ldd \"$(command -v mazemake)\" | grep -E 'rsvg|jpeg' || true"),
                        "");
}

TEST(a_tiny_mask_keeps_its_corners_and_its_symmetry)
{
    write_text("m.txt", "####..####\n####..####\n##########\n.########.\n..######..\n....##....\n");
    mm_maze *maze = make("seed=1 mask=m.txt smooth size=20");
    const mm_contours *border = &mm_mesh_of(&maze->grid)->border;
    static const mm_position corners[] = {{0, 0}, {4, 0}, {6, 0}, {10, 0}, {4, 2}, {6, 2}};
    const mm_bounds box = mm_contours_bounds(border, MM_EMPTY_BOUNDS);
    for (size_t i = 0; i < MM_COUNT(corners); i++) {
        int64_t least = INT64_MAX;
        for (size_t point = 0; point < border->point_count; point++)
            least = MM_MIN(least, mm_whole_distance(
                                      border->points[point],
                                      mm_advance(box.low, corners[i], box.high.x - box.low.x, 10)));
        CHECK(least < 250, "corner %zu is %ld off", i, (long)least);
    }
    mazemake_maze_free(maze);
}

static atomic_int stage;

static void wait_to_be_let_go(void *context)
{
    (void)context;
    while (stage == 0)
        continue;
}

static void note_discarding(void *context)
{
    (void)context;
    stage = 2;
}

TEST(a_call_that_does_not_end_is_left_behind)
{
    mm_task task = {0};
    assert_false(mm_call_within(0, wait_to_be_let_go, note_discarding, NULL, &task));
    assert_true(mm_ok(&task) && stage == 0);
    for (stage = 1; stage != 2;)
        continue;
    stage = 1;
    assert_true(mm_call_within(60, wait_to_be_let_go, note_discarding, NULL, &task) && stage == 1);
}

TEST(a_chunk_that_claims_gigabytes_is_given_none)
{
#ifdef SANITIZED
    skip(); /* a sanitizer cannot start within the limit */
#endif
    expect_error(1, "cut off",
                 "ulimit -v 500000; mazemake -i \"$SOURCE/tests/fuzz/inputs/mask/bad-vast-chunk\"");
}

RUN_TESTS(CASE(a_silhouette_is_the_same_light_or_dark_and_in_every_kind_of_file),
          CASE(holes_details_thin_parts_and_islands), CASE(a_jpeg_is_turned_as_its_camera_says),
          CASE(a_damaged_or_vast_file_is_refused), CASE(an_svg_reads_no_other_file),
          CASE(without_librsvg_only_svg_input_is_refused),
          CASE(a_tiny_mask_keeps_its_corners_and_its_symmetry),
          CASE(a_call_that_does_not_end_is_left_behind),
          CASE(a_chunk_that_claims_gigabytes_is_given_none))
