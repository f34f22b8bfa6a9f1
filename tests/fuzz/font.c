/* All that stands between a user's font and a PDF, or a word's outline. */
#include "targets.h"

#include "truetype.h"

#include <ft2build.h>
#include <stdlib.h>

#include <freetype/freetype.h>

/* What is embedded must be a font again, with the same outline. */
static void check_embedded(mm_fonts *fonts, mm_glyph glyph, mm_task *task)
{
    mm_sink file = {.task = task};
    mm_glyph_box bounds;
    mm_glyph_outline outline;
    if (mm_write_truetype(fonts, &glyph, 1, &bounds, &file) &&
        mm_fonts_outline(fonts, glyph, &outline, task)) {
        FT_Library library;
        FT_Face face = NULL;
        require(!FT_Init_FreeType(&library) &&
                !FT_New_Memory_Face(library, (const FT_Byte *)file.bytes, (FT_Long)file.used, 0,
                                    &face) &&
                !FT_Load_Glyph(face, glyph.id, FT_LOAD_NO_SCALE));
        if (!face)
            abort();
        const FT_Outline *again = &face->glyph->outline;
        require((size_t)again->n_points == outline.count);
        for (size_t i = 0; i < outline.count; i++)
            require(again->points[i].x == outline.points[i].x &&
                    again->points[i].y == outline.points[i].y);
        FT_Done_FreeType(library);
    }
    free(file.bytes);
}

int fuzz_font(const uint8_t *data, size_t size)
{
    mm_task task = {0};
    const mm_bytes file = {data, size};
    mm_fonts *fonts = mm_fonts_open(file, &task);
    size_t count = 0;
    const mm_glyph *glyphs = fonts && mm_fonts_check_embeddable(fonts, &task)
                                 ? mm_fonts_shape(fonts, "ABCD", MM_REGULAR, &count, &task)
                                 : NULL;
    for (size_t i = 0; glyphs && i < count; i++)
        check_embedded(fonts, glyphs[i], &task);
    mm_fonts_close(fonts);
    mm_task lettering = {0};
    mm_stencil stencil = {0};
    mm_lettering(&stencil, "AD", file, MM_AS_OUTLINE, &lettering);
    free(stencil.dots);
    return conclude(&task.error) & conclude(&lettering.error);
}
