/* One face as PDF describes it: by glyph id, with a map back to Unicode of our own. */
#ifndef MM_PDF_FONT_H
#define MM_PDF_FONT_H

#include "pdf_content.h"

/* The glyphs of one face that text has used. */
typedef struct {
    mm_glyph *glyphs;
    size_t count, capacity;
    mm_bits seen[65536 / 64];
} mm_glyph_set;

bool mm_glyph_set_add(mm_glyph_set *set, mm_glyph glyph, mm_task *task);

/* Text fields hold dictionary entries in PDF syntax. All is NULL for a face that is not used. */
typedef struct {
    char name[64];
    char *descriptor, *widths;
    mm_deflated unicode, file;
    size_t plain_size; /* of the file */
} mm_pdf_font;

/* Sorts the set, which is not empty. Free the font whether or not this succeeds. */
bool mm_pdf_font_init(mm_pdf_font *font, mm_fonts *fonts, mm_glyph_set *set, mm_task *task);
void mm_pdf_font_free(mm_pdf_font *font);

/* In hexadecimal. */
void mm_pdf_put_utf16(mm_sink *sink, uint32_t code);

#endif
