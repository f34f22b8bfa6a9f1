/* A canvas that writes PDF content streams, which is several times quicker than a libharu call for
 * each operator and needs no document, so any thread can draw. */
#ifndef MM_PDF_CONTENT_H
#define MM_PDF_CONTENT_H

#include "deflate.h"
#include "document.h"
#include "figure.h"
#include "image.h"
#include "pdf_text.h"

/* What was drawn on part of a page. */
typedef struct {
    mm_deflated content;
    uint32_t page;
    const mm_image **images; /* each called /I and its hash */
    size_t image_count, image_capacity;
    const mm_figure **figures; /* each called /P and its hash */
    size_t figure_count, figure_capacity;
    mm_glyph_list glyphs; /* that its text has used */
} mm_pdf_stream;

typedef struct {
    mm_canvas canvas;
    mm_pdf_stream stream;
    mm_sink sink;
    double page_height;
    /* The caller's to set, for a press. */
    bool is_cmyk;
    double least_line;
    uint8_t least_ink; /* of a tint, in 255ths */

    mm_pen pen;
    bool pen_is_set;
    unsigned unpainted; /* subpaths */
    mm_point at;
    bool in_group, group_is_clipped;
    bool is_coarse; /* to a tenth of a point, which is a fifth fewer bytes */
} mm_pdf_content;

void mm_pdf_content_begin(mm_pdf_content *content, mm_page_box box, mm_task *task);

/* On a page of no size, as the content of a form, which begins with its user's pen. */
void mm_pdf_content_draw_form(mm_pdf_content *content, const mm_figure *figure);

/* Free the stream whether or not all went well. */
mm_pdf_stream mm_pdf_content_end(mm_pdf_content *content, uint32_t page);
void mm_pdf_stream_free(mm_pdf_stream *stream);

#endif
