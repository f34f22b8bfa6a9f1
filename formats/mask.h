/* A picture or a text as an outline, told apart by what it holds. */
#ifndef MM_MASK_H
#define MM_MASK_H

#include "picture_mask.h"

/* Free the stencil's dots whether or not this succeeds. */
bool mm_read_mask(mm_stencil *stencil, mm_bytes file, const mm_mask_request *request,
                  mm_task *task);

#endif
