#include "pixels.h"

#include <png.h>

enum { SPECK = 4, MOST_PIECES = 20000 };

picture decode_png(blob png)
{
    png_image file = {.version = PNG_IMAGE_VERSION};
    CHECK(png_image_begin_read_from_memory(&file, png.bytes, png.size), "%s", file.message);
    file.format = PNG_FORMAT_RGBA;
    const picture image = {(int)file.width, (int)file.height,
                           malloc((size_t)4 * file.width * file.height)};
    CHECK(image.rgba && png_image_finish_read(&file, NULL, image.rgba, 0, NULL), "%s",
          file.message);
    free(png.bytes);
    return image;
}

picture load_picture(const char *path, int page, int dpi)
{
    if (strstr(path, ".svg"))
        succeed("rsvg-convert %s -o .picture.png", path);
    else if (strstr(path, ".pdf"))
        succeed("pdftoppm -png -singlefile -r %d -f %d -l %d %s .picture", dpi, page, page, path);
    return decode_png(read_file(strstr(path, ".png") ? path : ".picture.png"));
}

const uint8_t *pixel(const picture *image, int x, int y)
{
    static const uint8_t white[] = {255, 255, 255, 255};
    return x < 0 || y < 0 || x >= image->width || y >= image->height
               ? white
               : image->rgba + 4 * ((size_t)y * image->width + x);
}

bool is_ink(const picture *image, int x, int y)
{
    const uint8_t *at = pixel(image, x, y);
    return at[3] > 127 && at[0] < 140 && at[1] < 140 && at[2] < 140;
}

bool is_route(const picture *image, int x, int y)
{
    const uint8_t *at = pixel(image, x, y);
    return at[0] > 200 && at[1] < 100;
}

static frame around(frame box, frame other)
{
    return (frame){MM_MIN(box.left, other.left), MM_MIN(box.top, other.top),
                   MM_MAX(box.right, other.right), MM_MAX(box.bottom, other.bottom)};
}

frame marked_frame(const picture *image)
{
    frame box = {image->width, image->height, 0, 0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (pixel(image, x, y)[1] < 200)
                box = around(box, (frame){x, y, x + 1, y + 1});
    return box;
}

typedef struct {
    const picture *image;
    bool ink;
    int width, height; /* with a pixel of paper all round */
    bool *seen;
    int *stack;
} search;

/* Ink is joined at corners too; paper is not. Returns the piece's size. */
static int fill(const search *in, int first, frame *box)
{
    int size = 0;
    *box = (frame){in->width, in->height, 0, 0};
    in->seen[in->stack[0] = first] = true;
    for (int depth = 1; depth > 0; size++) {
        const int at = in->stack[--depth];
        const int x = at % in->width;
        const int y = at / in->width;
        *box = around(*box, (frame){x - 1, y - 1, x, y});
        for (int way = !in->ink; way < 9; way += in->ink ? 1 : 2) {
            const int nx = x + way % 3 - 1;
            const int ny = y + way / 3 - 1;
            if (nx >= 0 && ny >= 0 && nx < in->width && ny < in->height &&
                !in->seen[ny * in->width + nx] && is_ink(in->image, nx - 1, ny - 1) == in->ink)
                in->seen[in->stack[depth++] = ny * in->width + nx] = true;
        }
    }
    return size;
}

static frame pieces[MOST_PIECES];

static int find_pieces(const picture *image, bool ink)
{
    const size_t total = (size_t)(image->width + 2) * (image->height + 2);
    const search in = {image,
                       ink,
                       image->width + 2,
                       image->height + 2,
                       calloc(total, sizeof(bool)),
                       calloc(total, sizeof(int))};
    CHECK(in.seen && in.stack, "memory");
    int count = 0;
    for (int at = 0; at < (int)total && count < MOST_PIECES; at++)
        if (!in.seen[at] && is_ink(image, at % in.width - 1, at / in.width - 1) == ink)
            count += fill(&in, at, &pieces[count]) > SPECK;
    free(in.seen);
    free(in.stack);
    return count;
}

int count_wall_pieces(const picture *image)
{
    return find_pieces(image, true);
}

int count_sealed_regions(const picture *image)
{
    return find_pieces(image, false) - 1;
}

static int area(frame box)
{
    return (box.right - box.left) * (box.bottom - box.top);
}

static int reading_order(const void *first, const void *second)
{
    const frame *a = first;
    const frame *b = second;
    return a->bottom <= b->top ? -1 : b->bottom <= a->top ? 1 : a->left - b->left;
}

size_t find_mazes(const picture *image, frame *mazes, size_t most)
{
    const int count = find_pieces(image, true);
    int largest = 0;
    for (int i = 0; i < count; i++)
        largest = MM_MAX(largest, area(pieces[i]));
    size_t found = 0;
    for (const frame *piece = pieces; piece < pieces + count; piece++) {
        if (area(*piece) < largest / 4)
            continue;
        size_t at = 0;
        while (at < found && !(mazes[at].left < piece->right && piece->left < mazes[at].right &&
                               mazes[at].top < piece->bottom && piece->top < mazes[at].bottom))
            at++;
        CHECK(at < most, "more than %zu mazes", most);
        mazes[at] = at < found ? around(mazes[at], *piece) : *piece;
        found += at == found;
    }
    qsort(mazes, found, sizeof *mazes, reading_order);
    return found;
}

typedef struct {
    double left, top, across, down; /* by half cells */
} lattice;

static lattice lattice_in(const picture *image, frame box, int rows, int cols)
{
    int thickness = box.right - box.left;
    for (int y = box.top + 2; y < box.bottom - 2; y++) {
        int run = 0;
        while (is_ink(image, box.left + run, y))
            run++;
        thickness = run > 0 ? MM_MIN(thickness, run) : thickness;
    }
    return (lattice){box.left + thickness / 2.0, box.top + thickness / 2.0,
                     (box.right - box.left - thickness) / (2.0 * cols),
                     (box.bottom - box.top - thickness) / (2.0 * rows)};
}

/* At a place on the lattice, or a pixel off where there is room for that. */
static bool near(const picture *image, const lattice *at, int y, int x,
                 bool (*test)(const picture *, int, int))
{
    const int reach = at->across > 3;
    bool found = false;
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++)
            found |= test(image, (int)(at->left + x * at->across) + dx,
                          (int)(at->top + y * at->down) + dy);
    return found;
}

blob read_walls(const picture *image, frame box, int rows, int cols)
{
    const lattice at = lattice_in(image, box, rows, cols);
    blob list;
    FILE *out = open_memstream(&list.bytes, &list.size);
    (void)fprintf(out, "MAZE %d %d\n", rows, cols);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (col + 1 < cols && near(image, &at, 2 * row + 1, 2 * col + 2, is_ink))
                (void)fprintf(out, "%d %d %d %d\n", row, col, row, col + 1);
            if (row + 1 < rows && near(image, &at, 2 * row + 2, 2 * col + 1, is_ink))
                (void)fprintf(out, "%d %d %d %d\n", row, col, row + 1, col);
        }
    }
    assert_int_equal(fclose(out), 0);
    return list;
}

blob read_route(const picture *image, frame box, int rows, int cols)
{
    const lattice at = lattice_in(image, box, rows, cols);
    const blob cells = {calloc((size_t)rows * cols, 1), (size_t)rows * cols};
    CHECK(cells.bytes, "memory");
    for (int cell = 0; cell < rows * cols; cell++)
        cells.bytes[cell] =
            (char)near(image, &at, cell / cols * 2 + 1, cell % cols * 2 + 1, is_route);
    return cells;
}
