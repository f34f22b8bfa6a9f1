#include "font.h"

#include <stdlib.h>

/* In dots. */
enum { EM = 160, STROKE = 28, LETTER_GAP = 6, HIDDEN_GAP = 26, LINE = 200, BORDER = EM };

enum { MOST_LETTERS = 200, CELLS_IN_A_STROKE = 5 };

typedef struct {
    mm_fonts *fonts;
    const mm_glyph *glyphs;
    size_t count;
    unsigned bolder;
    int gap;
    bool is_joined; /* by its script, so it cannot be spaced out */
    const char *option;
    mm_task *task;
} sign;

static bool has_dot(const mm_glyph_image *image, int x, int y)
{
    return x >= 0 && y >= 0 && image->dots[y * image->pitch + x / 8] & 0x80 >> x % 8;
}

/* A long stroke's width is twice its area over its outline. */
static bool measure_strokes(sign *work)
{
    uint64_t area = 0;
    uint64_t half_outline = 0;
    for (size_t i = 0; i < work->count; i++) {
        mm_glyph_image image;
        if (!mm_fonts_render(work->fonts, work->glyphs[i], EM, 0, &image, work->task))
            return false;
        for (int dot = 0; dot < image.width * image.height; dot++) {
            const int x = dot % image.width;
            const int y = dot / image.width;
            if (!has_dot(&image, x, y))
                continue;
            area++;
            half_outline += (uint64_t)!has_dot(&image, x - 1, y) + !has_dot(&image, x, y - 1);
        }
    }
    if (area == 0)
        return mm_refuse(work->task, "%s has no letters in it", work->option);
    /* Counting level and upright steps makes curves and ends seem a third longer than they are. */
    const uint64_t width = area * 4 / 3 / half_outline;
    work->bolder = width < STROKE ? (unsigned)(STROKE - width) : 0;
    return true;
}

static int advance_of(const sign *work, const mm_glyph *glyph)
{
    return glyph->advance * EM / 1000 + (work->is_joined ? 0 : (int)work->bolder + work->gap);
}

static int line_width(const sign *work, size_t first)
{
    int width = 0;
    for (size_t i = first; i < work->count && work->glyphs[i].code != '\n'; i++)
        width += advance_of(work, &work->glyphs[i]);
    return width;
}

static void stamp(mm_stencil *stencil, const mm_glyph_image *image, int pen, int baseline)
{
    for (int y = 0; y < image->height; y++) {
        const uint32_t row = (uint32_t)(baseline - image->top + y);
        for (int x = 0; x < image->width && row < stencil->height; x++) {
            const uint32_t col = (uint32_t)(pen + image->left + x);
            if (col < stencil->width && has_dot(image, x, y))
                mm_bit_set(stencil->dots, (size_t)row * stencil->width + col);
        }
    }
}

/* Lines are centred on each other. */
static bool paint(const sign *work, mm_stencil *stencil)
{
    int widest = line_width(work, 0);
    int lines = 1;
    for (size_t i = 0; i < work->count; i++) {
        if (work->glyphs[i].code == '\n') {
            widest = MM_MAX(widest, line_width(work, i + 1));
            lines++;
        }
    }
    if (!mm_stencil_init(stencil, (uint32_t)MM_MAX(widest, 0) + 2 * BORDER,
                         (uint32_t)(lines * LINE + BORDER), work->task))
        return false;
    int pen = BORDER + (widest - line_width(work, 0)) / 2;
    int baseline = BORDER / 2 + EM;
    for (size_t i = 0; i < work->count; i++) {
        mm_glyph_image image;
        if (!mm_fonts_render(work->fonts, work->glyphs[i], EM, work->bolder, &image, work->task))
            return false;
        stamp(stencil, &image, pen + work->glyphs[i].shift * EM / 1000,
              baseline - work->glyphs[i].rise * EM / 1000);
        pen += advance_of(work, &work->glyphs[i]);
        if (work->glyphs[i].code == '\n') {
            pen = BORDER + (widest - line_width(work, i + 1)) / 2;
            baseline += LINE;
        }
    }
    return true;
}

bool mm_lettering(mm_stencil *stencil, const char *text, mm_bytes user_font, mm_lettering_use use,
                  mm_task *task)
{
    sign work = {.fonts = mm_fonts_open(user_font, task),
                 .gap = use == MM_AS_HIDDEN ? HIDDEN_GAP : LETTER_GAP,
                 .option = use == MM_AS_HIDDEN ? "--hidden-text" : "--mask-text",
                 .task = task};
    mm_glyph *glyphs =
        work.fonts ? mm_fonts_spell_out(work.fonts, text, MM_BOLD, &work.count, task) : NULL;
    for (size_t first = 0, end = 0; glyphs && first < work.count; first = ++end) {
        while (end < work.count && glyphs[end].code != '\n')
            end++;
        mm_reorder_line(glyphs + first, end - first);
    }
    for (size_t i = 0; glyphs && i < work.count; i++)
        work.is_joined |= !glyphs[i].is_plain;
    work.glyphs = glyphs;
    if (work.glyphs && work.count > MOST_LETTERS)
        (void)mm_refuse(task, "%s is too long: the limit is %d characters", work.option,
                        MOST_LETTERS);
    else if (work.glyphs && measure_strokes(&work) && paint(&work, stencil) &&
             mm_stencil_trim(stencil, use == MM_AS_CUT_OUT ? STROKE : 0, task))
        stencil->natural_size =
            MM_MAX(stencil->width, stencil->height) * CELLS_IN_A_STROKE / STROKE;
    mm_fonts_close(work.fonts);
    return mm_ok(task);
}
