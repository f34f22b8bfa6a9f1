/* A picture as an outline. */
#ifndef MM_PICTURE_MASK_H
#define MM_PICTURE_MASK_H

#include "font.h"
#include "silhouette.h"

typedef struct {
    const char *name;
    const char *encoding; /* or NULL */
    bool inverted;        /* it will be, so the user need not be told how */
} mm_mask_request;

/* Free the stencil's dots whether or not this succeeds. */
bool mm_read_picture_mask(mm_stencil *stencil, mm_bytes file, const mm_mask_request *request,
                          mm_task *task);

/* All that is not the picture's background, light or dark. The silhouette begins as zeros. */
bool mm_read_picture_shape(mm_silhouette *silhouette, mm_bytes file, mm_filling filling,
                           mm_task *task);

#endif
