#include "io/names.h"
#include "readers.h"
#include "text.h"

#include <stdlib.h>

enum { TAB_STOP = 8 };

typedef struct {
    uint64_t width, height;
} text_size;

/* Measures the text and, if there is a stencil, fills it. Blank lines above and below, and blanks
 * at the ends of lines, are how it happened to be saved and do not count. */
static text_size scan(const char *text, mm_stencil *stencil)
{
    text_size size = {0, 0};
    uint64_t row = 0;
    uint64_t col = 0;
    while (*text) {
        const uint32_t code = mm_utf8_next(&text);
        if (code == '\n') {
            row += size.height > 0;
            col = 0;
        } else if (mm_is_blank((int32_t)code)) {
            col += code == '\t' ? TAB_STOP - col % TAB_STOP : 1;
        } else {
            if (stencil && code != '.')
                mm_bit_set(stencil->dots, row * stencil->width + col);
            col++;
            size = (text_size){MM_MAX(size.width, col), row + 1};
        }
    }
    return size;
}

static bool read_text_mask(mm_stencil *stencil, mm_source *source)
{
    size_t bytes;
    char *text = mm_source_text(source, MM_MOST_FILE_BYTES, &bytes);
    if (!text)
        return false;
    const text_size size = scan(text, NULL);
    if (size.width * size.height > MM_MOST_MASK_DOTS ||
        MM_MAX(size.width, size.height) > MM_MAX_SIDE_CELLS) {
        (void)mm_fail(
            source->task,
            "%s is too large for a mask: the limit is 64 million characters, and 1,000,000 a side",
            source->name);
    } else if (mm_stencil_init(stencil, (uint32_t)size.width, (uint32_t)size.height,
                               source->task)) {
        stencil->dot_a_cell = true;
        scan(text, stencil);
    }
    free(text);
    return mm_ok(source->task);
}

static bool is_other_picture(const char *name)
{
    static const char *const extensions[] = {"jpg",  "jpeg", "gif", "webp", "bmp", "tif",
                                             "tiff", "svg",  "pdf", "heic", "avif"};
    for (size_t i = 0; i < MM_COUNT(extensions); i++)
        if (mm_same_word(mm_extension(name), extensions[i]))
            return true;
    return false;
}

bool mm_read_mask(mm_stencil *stencil, const char *name, const void *bytes, size_t size,
                  mm_task *task)
{
    if ((size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0) ||
        mm_same_word(mm_extension(name), "png")) {
        if (!mm_read_png_mask(stencil, (mm_bytes){bytes, size}, task))
            mm_locate_error(task, "%s", name);
        return mm_ok(task);
    }
    if (is_other_picture(name))
        return mm_fail(task, "%s: a mask is a PNG or a text file: convert it to PNG", name);
    mm_source source;
    mm_source_over(&source, name, bytes, size, task);
    return read_text_mask(stencil, &source);
}
