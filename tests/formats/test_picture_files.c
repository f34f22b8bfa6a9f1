/* Users' picture files. */
#include "mesh.h"
#include "picture_file.h"
#include "support/support.h"

#include <libdeflate.h>
#include <sys/wait.h>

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

/* The same block as a chunk, before the PNG's last. */
static blob turned_png(blob png, blob jpeg, int orientation)
{
    enum { TIFF_BYTES = 26, CHUNK_BYTES = TIFF_BYTES + 12, END_BYTES = 12 };
    const blob with_exif = turned(jpeg, orientation);
    const blob made = {malloc(png.size + CHUNK_BYTES), png.size + CHUNK_BYTES};
    uint8_t chunk[CHUNK_BYTES] = {0, 0, 0, TIFF_BYTES, 'e', 'X', 'I', 'f'};
    memcpy(chunk + 8, with_exif.bytes + 12, TIFF_BYTES);
    const uint32_t sum = libdeflate_crc32(0, chunk + 4, TIFF_BYTES + 4);
    for (size_t i = 0; i < 4; i++)
        chunk[CHUNK_BYTES - 1 - i] = (uint8_t)(sum >> 8 * i);
    memcpy(made.bytes, png.bytes, png.size - END_BYTES);
    memcpy(made.bytes + png.size - END_BYTES, chunk, CHUNK_BYTES);
    memcpy(made.bytes + made.size - END_BYTES, png.bytes + png.size - END_BYTES, END_BYTES);
    free(with_exif.bytes);
    return made;
}

TEST(a_picture_is_turned_as_its_camera_says)
{
    /* For each orientation, the corner that the stored top left goes to, in reading order. */
    static const size_t corners[] = {0, 1, 3, 2, 0, 1, 3, 2};
    draw("a",
         "<rect width='240' height='160' fill='blue'/><rect width='60' height='60' fill='red'/>");
    const blob plain = read_file("a.jpg");
    const blob png = read_file("a.png");
    for (int i = 0; i < 16; i++) {
        const int orientation = 1 + i % 8;
        const blob file = i < 8 ? turned(plain, orientation) : turned_png(png, plain, orientation);
        mm_image image;
        assert_true(mm_read_image(&image, (mm_bytes){(uint8_t *)file.bytes, file.size}, MM_BLACK,
                                  &(mm_task){0}));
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
    free(png.bytes);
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
                                           {"a.gif", "not a PNG, JPEG, SVG"},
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
    expect_error(1, "its reader is broken", "LD_LIBRARY_PATH=lib mazemake --shape a.svg -f svg");
    expect_error(1, "needs mazemake-decode",
                 "mkdir -p alone/bin; cp \"$(command -v mazemake)\" alone/bin; PATH=alone/bin "
                 "mazemake --shape a.svg -f svg");
    assert_string_equal(succeed("ldd \"$(command -v mazemake)\" | grep rsvg || true"), "");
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

TEST(a_chunk_that_claims_gigabytes_is_given_none)
{
#ifdef SANITIZED
    skip(); /* a sanitizer cannot start within the limit */
#endif
    expect_error(1, "cut off",
                 "ulimit -v 500000; mazemake -i \"$SOURCE/tests/fuzz/inputs/mask/bad-vast-chunk\"");
}

#define WHITE "<rect width='240' height='160' fill='white'/>"
#define GREEN_PLUS "<path fill='green' " PLUS "/>"
#define SHADOW                                                                                     \
    "<filter id='b' x='-1' y='-1' width='3' height='3'><feGaussianBlur "                           \
    "stdDeviation='5'/></filter>"                                                                  \
    "<path opacity='.55' filter='url(#b)' transform='translate(14 10)' " PLUS "/>"

/* A plus fills five ninths of its box. */
static void expect_plus(const char *file)
{
    mm_maze *maze = make(text("seed=1 size=9 shape=%s", file));
    CHECK(maze->cells >= 40 && maze->cells <= 45 && mm_mesh_of(&maze->grid)->border.count == 1,
          "%s: %u", file, maze->cells);
    mazemake_maze_free(maze);
}

TEST(a_subject_is_told_from_its_shadow_and_its_background)
{
    static const char *const drawings[] = {
        "<rect y='1' width='240' height='159' fill='white'/>" GREEN_PLUS, WHITE SHADOW GREEN_PLUS,
        SHADOW GREEN_PLUS,
        "<linearGradient id='g' y2='1'><stop stop-color='blue'/><stop offset='1' "
        "stop-color='orange'/></linearGradient>"
        "<rect width='240' height='160' fill='url(#g)'/><path fill='white' " PLUS "/>"};
    for (size_t i = 0; i < MM_COUNT(drawings); i++) {
        draw(text("n%zu", i), drawings[i]);
        expect_plus(text("n%zu.png", i));
    }
    draw("two-tone", "<path opacity='.6' " PLUS "/><path d='M100 20h40v120h-40z'/>");
    expect_plus("two-tone.png");
    draw("holed", "<mask id='m'>" WHITE
                  "<circle cx='120' cy='80' r='12'/></mask><g mask='url(#m)'><rect width='240' "
                  "height='160' fill='red'/><rect width='110' height='160' fill='blue'/></g>");
    expect_contours("shape=holed.png keep-holes", 2, 0, false);
    draw("busy", "<filter id='f' x='0' y='0' width='1' height='1'><feTurbulence "
                 "type='fractalNoise' baseFrequency='.1'/>"
                 "<feColorMatrix values='3 0 0 0 -1 0 3 0 0 -1 0 0 3 0 -1 0 0 0 0 1'/></filter>"
                 "<rect width='240' height='160' filter='url(#f)'/>" GREEN_PLUS);
    expect_error(1, "no plain background", "mazemake --shape busy.png -f svg");
}

TEST(an_emblem_shows_and_a_word_stays_whole)
{
    static const char *const grounds[] = {"", WHITE};
    for (size_t i = 0; i < MM_COUNT(grounds); i++) {
        draw("badge", text("%s<circle cx='120' cy='80' r='78' fill='dodgerblue'/><path "
                           "fill='white' d='M120 40l35 65h-70z'/>",
                           grounds[i]));
        expect_contours("shape=badge.png", 2, 1, true);
    }
    draw("logo", "<rect y='30' width='100' height='100' fill='orange'/><g fill='none' "
                 "stroke='black' stroke-width='5'>"
                 "<circle cx='135' cy='80' r='17'/><circle cx='177' cy='80' r='17'/><circle "
                 "cx='219' cy='80' r='17'/></g>");
    mm_maze *maze = make("seed=1 size=24 shape=logo.png");
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    const mm_bounds border = mm_contours_bounds(&mesh->border, MM_EMPTY_BOUNDS);
    assert_true(border.high.x - border.low.x < 11 * (border.high.y - border.low.y) / 10);
    assert_int_equal(mesh->ornament.count, 6); /* the outside and inside of each letter */
    mazemake_maze_free(maze);
}

TEST(other_kinds_of_picture_are_read)
{
    draw("a", WHITE GREEN_PLUS);
    succeed("cwebp -quiet -lossless a.png -o a.webp; dwebp -quiet a.webp -bmp -o a.bmp; dwebp "
            "-quiet a.webp -tiff -o a.tif\n"
            "head -c -2 a.jpg >unended.jpg; head -c -12 a.webp >cut.webp");
    static const char *const files[] = {"a.webp", "a.bmp", "a.tif", "unended.jpg"};
    for (size_t i = 0; i < MM_COUNT(files); i++)
        expect_plus(files[i]);
    expect_error(1, "cut off", "mazemake --shape cut.webp -f svg");
    expect_error(1, "cut off", "head -c 9000 a.bmp >cut.bmp; mazemake --shape cut.bmp -f svg");
    static const char red_dot[] =
        "GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
    mm_image image;
    assert_true(mm_read_image(&image, (mm_bytes){(const uint8_t *)red_dot, sizeof red_dot - 1},
                              MM_BLACK, &(mm_task){0}));
    assert_true(mm_same_color(*image.pixels, (mm_color){255, 0, 0, 255}));
    free(image.pixels);
}

TEST(an_svgs_colours_are_the_mazes_or_are_refused)
{
    write_svg("a.svg", "<path fill='currentColor' " PLUS "/>");
    write_svg("b.svg", "<path fill='gold' " PLUS "/>");
    expect_same_output("mazemake --seed 1 -s 4 --color gold --start-picture a.svg -f pdf "
                       "--no-seed-line | pdftoppm -r 20",
                       "mazemake --seed 1 -s 4 --color gold --start-picture b.svg -f pdf "
                       "--no-seed-line | pdftoppm -r 20");
    write_svg(
        "c.svg",
        "<rect width='240' height='160' style='fill: var(--paper)'/><path fill='var(--ink)' " PLUS
        "/>");
    static const char *const options[] = {"shape", "mask", "start-picture"};
    for (size_t i = 0; i < MM_COUNT(options); i++)
        expect_error(1, "var()", text("mazemake --%s c.svg -f svg", options[i]));
}

static bool give_up_soon(void *context, const char *stage, double share)
{
    (void)stage, (void)share;
    return ++*(int *)context < 6;
}

TEST(an_svg_that_takes_too_long_is_stopped)
{
    write_svg("slow.svg", "<filter id='f'><feTurbulence baseFrequency='.1' "
                          "numOctaves='9'/><feMorphology radius='90'/>"
                          "<feTurbulence baseFrequency='.2' numOctaves='9'/></filter>"
                          "<rect id='a' width='240' height='160' filter='url(#f)'/><g id='b'><use "
                          "href='#a'/><use href='#a'/></g>"
                          "<g id='c'><use href='#b'/><use href='#b'/><use href='#b'/></g><g "
                          "id='d'><use href='#c'/><use href='#c'/>"
                          "<use href='#c'/></g><g id='e'><use href='#d'/><use href='#d'/><use "
                          "href='#d'/></g><use href='#e'/><use href='#e'/>");
    const blob file = read_file("slow.svg");
    for (int i = 0; i < 2; i++) {
        int reports = 0;
        mm_task task = {.listener = {i ? give_up_soon : NULL, &reports}};
        mm_image image;
        assert_false(
            mm_read_image(&image, (mm_bytes){(uint8_t *)file.bytes, file.size}, MM_BLACK, &task));
        assert_true(i ? task.error.status == MM_CANCELLED
                      : strstr(task.error.message, "in 5 seconds") != NULL);
        assert_true(waitpid(-1, NULL, WNOHANG) < 0); /* no child is left */
        free(image.pixels);
    }
    free(file.bytes);
}

RUN_TESTS(CASE(a_silhouette_is_the_same_light_or_dark_and_in_every_kind_of_file),
          CASE(holes_details_thin_parts_and_islands), CASE(a_picture_is_turned_as_its_camera_says),
          CASE(a_damaged_or_vast_file_is_refused), CASE(an_svg_reads_no_other_file),
          CASE(without_librsvg_only_svg_input_is_refused),
          CASE(a_tiny_mask_keeps_its_corners_and_its_symmetry),
          CASE(a_chunk_that_claims_gigabytes_is_given_none),
          CASE(a_subject_is_told_from_its_shadow_and_its_background),
          CASE(an_emblem_shows_and_a_word_stays_whole), CASE(other_kinds_of_picture_are_read),
          CASE(an_svgs_colours_are_the_mazes_or_are_refused),
          CASE(an_svg_that_takes_too_long_is_stopped))
