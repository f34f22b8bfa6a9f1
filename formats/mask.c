#include "mask.h"
#include "names.h"
#include "picture_file.h"
#include "symbols.h"
#include "text.h"

#include <stdlib.h>

/* Next to any other character, these look empty. */
#define HOLLOW "⬜□◻◽▫░○◯⚪·🤍"

static bool is_binary(const mm_symbols *symbols)
{
    return symbols->kinds == 3 && mm_is_among(symbols->codes[1], "01") &&
           mm_is_among(symbols->codes[2], "01");
}

static void find_inside(const mm_symbols *symbols, bool inside[MM_MOST_SYMBOLS])
{
    bool has_solid = false;
    for (unsigned symbol = 0; symbol < symbols->kinds; symbol++) {
        const uint32_t code = symbols->codes[symbol];
        inside[symbol] = !mm_is_among(code, symbols->is_table || is_binary(symbols) ? " .0" : " .");
        has_solid |= inside[symbol] && !mm_is_among(code, HOLLOW);
    }
    for (unsigned symbol = 0; has_solid && symbol < symbols->kinds; symbol++)
        inside[symbol] &= !mm_is_among(symbols->codes[symbol], HOLLOW);
}

/* A frame, an H or a U has whole sides. Four corners that stand apart are more likely cut away. */
static bool has_only_corners(const mm_stencil *stencil)
{
    const size_t width = stencil->width;
    const size_t last = width * stencil->height - 1;
    bool whole[4] = {true, true, true, true};
    for (size_t x = 0; x < width; x++) {
        whole[0] &= mm_bit(stencil->dots, x);
        whole[1] &= mm_bit(stencil->dots, last - x);
    }
    for (size_t y = 0; y < stencil->height; y++) {
        whole[2] &= mm_bit(stencil->dots, y * width);
        whole[3] &= mm_bit(stencil->dots, last - y * width);
    }
    return mm_stencil_has_corners(stencil) && !(whole[0] || whole[1] || whole[2] || whole[3]);
}

static bool stencil_from(mm_stencil *stencil, mm_symbols *symbols, const mm_mask_request *request,
                         mm_task *task)
{
    if (is_binary(symbols))
        mm_symbols_close_up(symbols);
    if (!mm_stencil_init(stencil, symbols->width, symbols->height, task))
        return false;
    stencil->dot_a_cell = true;
    bool inside[MM_MOST_SYMBOLS];
    find_inside(symbols, inside);
    const size_t dots = (size_t)symbols->width * symbols->height;
    for (size_t dot = 0; dot < dots; dot++)
        if (inside[symbols->items[dot]])
            mm_bit_set(stencil->dots, dot);
    if (symbols->kinds > 2 && mm_bits_count(stencil->dots, dots) == dots)
        mm_warn(task, "nothing in %s is outside the maze: mark the outside with dots or spaces",
                request->name);
    else if (!request->inverted && has_only_corners(stencil))
        mm_warn(task,
                "the corners of %s are the maze, and its dots and spaces are outside: "
                "--mask-invert swaps them",
                request->name);
    return true;
}

/* A code fence, or the line by which a spreadsheet names its separator. */
static void blank_out_wrapping(char *text)
{
    for (char *line = text; *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        if ((strncmp(line, "```", 3) == 0 && line[3] != '`' &&
             (line == text || !line[strspn(line, "`\n")])) ||
            strncmp(line, "sep=", 4) == 0)
            memset(line, ' ', length);
        line += length;
    }
}

/* A first line such as "7x5" or "7 5" that is the size of the rows below it. */
static void blank_out_size(char *text, const mm_source *source)
{
    char *end = text;
    const unsigned long first = strtoul(text, &end, 10);
    const size_t between = strspn(end, " xX*,");
    const unsigned long second =
        between && mm_is_digit(end[between]) ? strtoul(end + between, &end, 10) : 0;
    size_t rows = 0;
    for (const char *line = end; (line = strchr(line, '\n')); line++)
        rows += line[1] && line[1] != '\n';
    if (first < 2 || second < 2 || end[strspn(end, " ")] != '\n' ||
        (rows != first && rows != second) || strspn(text, "01 ,") >= (size_t)(end - text))
        return;
    mm_warn(source->task, "%s: the figures of its size, in its first line, are passed over",
            source->name);
    memset(text, ' ', (size_t)(end - text));
}

static bool is_binary_row(const char *line, size_t length)
{
    return strspn(line, "01 ") >= length && strspn(line, " ") < length;
}

/* Above rows of 0 and 1, a line of anything else is a size, a header or a comment. */
static void blank_out_heading(char *text, const mm_source *source)
{
    char *first_row = NULL;
    size_t rows = 0;
    size_t others = 0;
    for (char *line = text; *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        if (is_binary_row(line, length) && (!first_row || length > 2 * strcspn(first_row, "\n"))) {
            others += rows;
            rows = 1;
            first_row = line;
        } else if (is_binary_row(line, length)) {
            rows++;
        } else if (strspn(line, " \t") < length) {
            if (first_row)
                return;
            others++;
        }
        line += length;
    }
    if (!first_row || others == 0 || rows <= others || !strchr(first_row, '0') ||
        !strchr(first_row, '1'))
        return;
    mm_warn(source->task, "%s: the lines above its rows of 0 and 1 are passed over", source->name);
    for (char *next = text; next < first_row; next++)
        *next = *next == '\n' ? '\n' : ' ';
}

static bool read_text_mask(mm_stencil *stencil, mm_bytes file, const mm_mask_request *request,
                           mm_task *task)
{
    mm_source source;
    mm_source_over(&source, request->name, file.data, file.size, task);
    source.encoding = request->encoding;
    size_t size;
    char *text = mm_source_text(&source, MM_MOST_FILE_BYTES, &size);
    mm_symbols symbols = {0};
    if (text) {
        blank_out_wrapping(text);
        blank_out_heading(text, &source);
        blank_out_size(text, &source);
    }
    if (text && mm_read_symbols(&symbols, text, 1, &source))
        stencil_from(stencil, &symbols, request, task);
    free(symbols.items);
    free(text);
    return mm_ok(task);
}

static bool is_named_as_picture(const char *name)
{
    static const char *const extensions[] = {"png",  "jpg", "jpeg", "gif", "webp", "bmp", "tif",
                                             "tiff", "svg", "svgz", "pdf", "heic", "avif"};
    for (size_t i = 0; i < MM_COUNT(extensions); i++)
        if (mm_same_word(mm_extension(name), extensions[i]))
            return true;
    return false;
}

bool mm_read_mask(mm_stencil *stencil, mm_bytes file, const mm_mask_request *request, mm_task *task)
{
    if (!mm_is_picture_file(file) && !is_named_as_picture(request->name))
        return read_text_mask(stencil, file, request, task);
    if (!mm_read_picture_mask(stencil, file, request, task))
        mm_locate_error(task, "%s", request->name);
    return mm_ok(task);
}
