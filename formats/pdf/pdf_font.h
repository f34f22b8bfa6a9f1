/* One face as PDF describes it: by glyph id, with a map back to Unicode of our own. */
#ifndef MM_PDF_FONT_H
#define MM_PDF_FONT_H

#include "pdf_content.h"

/* Some of one face, by rising id. */
typedef struct {
    const mm_glyph *glyphs;
    size_t count;
} mm_glyph_set;

/* Text fields hold dictionary entries in PDF syntax. All is NULL for a face that is not used. */
typedef struct {
    char name[64];
    char *descriptor, *widths;
    mm_deflated unicode, file;
    size_t plain_size; /* of the file */
} mm_pdf_font;

/* The set is not empty. Free the font whether or not this succeeds. */
bool mm_pdf_font_init(mm_pdf_font *font, mm_fonts *fonts, const mm_glyph_set *set, mm_task *task);
void mm_pdf_font_free(mm_pdf_font *font);

#endif
