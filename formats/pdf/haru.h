/* Everything that touches libharu: the file's structure. It never parses a font. It uses the
 * lower layer that versions 2.3 and 2.4 both export. */
#ifndef MM_HARU_H
#define MM_HARU_H

#include "document.h"
#include "pdf_font.h"
#include "pdf_images.h"

/* Text fields hold dictionary entries in PDF syntax. */

typedef struct {
    char *title;
    uint32_t page;
    bool nested; /* under the last bookmark that is not */
} mm_pdf_bookmark;

typedef struct {
    const mm_figure *figure;
    mm_pdf_stream stream;
} mm_pdf_form;

typedef struct {
    const mm_page *pages;
    size_t page_count;
    mm_pdf_stream *streams; /* painted in this order; every page has at least one */
    size_t stream_count;
    mm_pdf_font fonts[MM_FACES];
    mm_pdf_images images;
    mm_pdf_form *forms;
    size_t form_count, form_capacity;
    mm_pdf_bookmark *bookmarks;
    size_t bookmark_count, bookmark_capacity;
    char *info; /* NULL for no metadata at all */
    char *catalog;
    char *trailer;       /* or NULL */
    bool has_trim_boxes; /* even where there is no bleed */
} mm_pdf_file;

bool mm_haru_save(const mm_pdf_file *file, mm_sink *sink);

#endif
