/* A mask or lettering, before it meets a grid. */
#ifndef MM_STENCIL_H
#define MM_STENCIL_H

#include "bits.h"
#include "position.h"

/* A black-and-white pattern of square dots, row by row. */
typedef struct {
    uint32_t width, height;
    mm_bits *dots;
    bool dot_a_cell;       /* with no size given, each dot is one cell */
    uint32_t natural_size; /* otherwise the longer side that suits it, or 0 */
} mm_stencil;

bool mm_stencil_init(mm_stencil *stencil, uint32_t width, uint32_t height, mm_task *task);
void mm_stencil_invert(mm_stencil *stencil);

bool mm_stencil_has_corners(const mm_stencil *stencil);

/* Leaves exactly `border` empty dots around the pattern. Fails if there is no pattern. */
bool mm_stencil_trim(mm_stencil *stencil, uint32_t border, mm_task *task);

/* Around the dots that are set. The high corner is the last dot, not the one after it. */
mm_bounds mm_stencil_bounds(const mm_stencil *stencil);

#endif
