/* Paints a shape in any art: as a flat colour, as a gray that a press can hold, or as its outline.
 */
#ifndef MM_BRUSH_H
#define MM_BRUSH_H

#include "canvas.h"

/* --art chooses between the first two. The last is colour for a press that has none. */
typedef enum { MM_LINE_ART, MM_COLOR_ART, MM_GRAY_ART } mm_art;

typedef struct {
    mm_canvas *canvas;
    mm_art art;
    mm_color ink, paper; /* of line art */
    double line;         /* the width of its outlines */
    double least_line;
    uint8_t lightest_tint;
    bool is_for_press;
    mm_color tint;        /* of roads, in line art */
    mm_color shade;       /* of drawings, likewise; transparent for none */
    bool outlines_plants; /* in colour, as it always does subjects */
} mm_brush;

/* A gray that is nearer to bare paper than to the lightest tint vanishes. */
static inline mm_color mm_printable_tint(mm_color color, uint8_t lightest)
{
    const uint8_t own = mm_lightness(color);
    const uint8_t level = own > (lightest + 255) / 2 ? 255 : MM_MIN(own, lightest);
    return (mm_color){level, level, level, color.alpha};
}

static inline mm_color mm_brush_color(const mm_brush *brush, mm_color color)
{
    return brush->art == MM_GRAY_ART ? mm_printable_tint(color, brush->lightest_tint) : color;
}

/* A gray that is just strong enough to be seen on that paper, and for a press to hold. */
static inline mm_color mm_faintest_tint(mm_color paper, uint8_t lightest)
{
    return mm_blend(paper, mm_lightness(paper) > 128 ? MM_BLACK : MM_WHITE,
                    fmax(0.11, (256 - lightest) / 255.0));
}

/* Of walls, and of the shade under a bridge. */
static inline mm_color mm_deeper_tint(const mm_brush *brush)
{
    return mm_blend(brush->tint, brush->ink, 0.2);
}

static inline mm_color mm_lighter(mm_color color, double share)
{
    return mm_blend(color, MM_WHITE, share);
}

/* Towards a deeper and bluer kind of itself, since shade that is only blacker looks dirty. */
static inline mm_color mm_darker(mm_color color, double share)
{
    const mm_color deep = {(uint8_t)(color.red * color.red / 480),
                           (uint8_t)(color.green * color.green / 600),
                           (uint8_t)(color.blue * color.blue / 600 + color.blue / 5), 255};
    return mm_blend(color, deep, share);
}

/* From -1, a deep shade of the colour, to 1, white. */
static inline mm_color mm_toned(mm_color color, double tone)
{
    return tone < 0 ? mm_darker(color, -tone) : mm_lighter(color, tone);
}

#endif
