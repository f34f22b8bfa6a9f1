/* What is taller than a line of type: icons, and fractions that are set stacked. */
#ifndef MM_TALL_PARTS_H
#define MM_TALL_PARTS_H

#include "typeset.h"

#define MM_TALL_PADDING 0.36 /* by the type size */

/* Gives them their places and widths among glyphs that have just been shaped. */
void mm_place_tall_parts(const mm_typesetter *setter, mm_glyph *glyphs, size_t count);

/* For a glyph that `is_drawn`. */
void mm_draw_tall_part(const mm_typesetter *setter, const mm_glyph *glyph, mm_point pen,
                       double size, mm_color color);

#endif
