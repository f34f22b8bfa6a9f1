/* One of FreeType's outlines as a shape on a canvas. */
#ifndef MM_GLYPH_PATHS_H
#define MM_GLYPH_PATHS_H

#include "canvas.h"
#include "contours.h"

#include <ft2build.h>

#include <freetype/ftoutln.h>

FT_Error mm_draw_contours(FT_Outline *outline, mm_point origin, double scale, mm_canvas *canvas);

/* With `fineness` positions to a unit of the font. Leaves the last contour open. */
FT_Error mm_flatten_outline(FT_Outline *outline, int fineness, mm_contours *contours,
                            mm_task *task);

#endif
