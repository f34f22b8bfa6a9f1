/* The images that a PDF's streams use, each made ready once. */
#ifndef MM_PDF_IMAGES_H
#define MM_PDF_IMAGES_H

#include "pdf_content.h"

typedef struct {
    const mm_image *source;
    unsigned channels;          /* gray, RGB or CMYK */
    mm_deflated colors, alphas; /* the second has no data where all is opaque */
} mm_pdf_image;

typedef struct {
    mm_pdf_image *items;
    size_t count, capacity;
    bool is_cmyk;
} mm_pdf_images;

/* Adds those of the stream that are new. */
bool mm_pdf_images_add(mm_pdf_images *images, const mm_pdf_stream *stream, mm_task *task);
/* Fails unless all are opaque, and gray if need be, as they must be for a press. */
bool mm_pdf_images_check_printable(const mm_pdf_images *images, bool allows_color, mm_task *task);
void mm_pdf_images_free(mm_pdf_images *images);

#endif
