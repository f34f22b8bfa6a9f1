/* A picture as an outline. */
#ifndef MM_PICTURE_MASK_H
#define MM_PICTURE_MASK_H

#include "font.h"
#include "outline.h"

typedef struct {
    const char *name;
    const char *encoding; /* or NULL */
    bool inverted;        /* it will be, so the user need not be told how */
    bool is_shape;        /* a picture's silhouette, light or dark, with its holes filled */
} mm_mask_request;

/* Free the stencil's dots whether or not this succeeds. */
bool mm_read_picture_mask(mm_stencil *stencil, mm_bytes file, const mm_mask_request *request,
                          mm_task *task);

#endif
