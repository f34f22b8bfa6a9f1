/* Lines of glyphs in a content stream, so that they can still be searched and copied. */
#ifndef MM_PDF_TEXT_H
#define MM_PDF_TEXT_H

#include "font.h"
#include "sink.h"

/* Each glyph once. It begins as zeros. */
typedef struct {
    mm_glyph *items; /* by face, and then id */
    size_t count, capacity;
} mm_glyph_list;

/* A glyph's code is that of a plain use of it, if there is any. */
bool mm_glyph_list_add(mm_glyph_list *list, mm_glyph glyph, mm_task *task);

/* Each face is a font named /F and its number, whose two-byte codes are glyph ids. `pen` is in
 * PDF's own coordinates. */
void mm_pdf_put_line(mm_sink *sink, const mm_glyph *glyphs, size_t count, mm_point pen,
                     double size);

/* In hexadecimal. */
void mm_pdf_put_utf16(mm_sink *sink, uint32_t code);

#endif
