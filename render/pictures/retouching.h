/* What makes Noto's pictures go with the motifs. Lengths are in the font's units. Free each
 * figure's steps whether or not these succeed. */
#ifndef MM_RETOUCHING_H
#define MM_RETOUCHING_H

#include "contours.h"
#include "figure.h"

/* A line drawing has blots of solid ink, which no crayon can colour and which cost toner. This
 * finds their insides, short of a line round each, and spares any as small as an eye. */
bool mm_find_hollows(mm_figure *hollows, const mm_contours *glyph, double em, mm_task *task);

/* A band along every edge of a coloured picture, which shows as an outline from behind it. */
bool mm_find_rim(mm_figure *rim, const mm_figure *colors, double em, mm_task *task);

#endif
