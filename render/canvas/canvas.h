/* What every picture format implements. Coordinates are in the picture's own units (px, or pt on
 * paper), from the top left, y down. A canvas keeps its errors to itself until it is finished. */
#ifndef MM_CANVAS_H
#define MM_CANVAS_H

#include "point.h"
#include "task.h"

typedef struct {
    mm_point low, high;
} mm_box;

/* Outside images, only the user's own colours may be translucent, and none on paper. */
typedef struct {
    uint8_t red, green, blue, alpha;
} mm_color;

#define MM_BLACK ((mm_color){0, 0, 0, 255})
#define MM_WHITE ((mm_color){255, 255, 255, 255})

/* CSS's currentColor; and white or near black, whichever shows against that. No other colour is
 * given this alpha. */
#define MM_CURRENT_PAPER ((mm_color){255, 255, 255, 254})
#define MM_CURRENT_COLOR ((mm_color){0, 0, 0, 254})

/* A square tip is used only on level and upright lines. Filled shapes of one pen that overlap
 * must run the same way round. MM_CLIP paints nothing: what follows it shows only within its one
 * shape, and any earlier clip, until its group ends, or if it is in none, the drawing does. */
typedef enum { MM_FILL, MM_CLIP, MM_ROUND_TIP, MM_SQUARE_TIP } mm_tip;

static inline bool mm_strokes(mm_tip tip)
{
    return tip >= MM_ROUND_TIP;
}

typedef struct {
    mm_color color;
    mm_tip tip;
    double width;
} mm_pen;

/* The group of a scenery, which is most of a page, and needs less precision than its maze. */
#define MM_GROUND_GROUP "ground"

typedef struct mm_canvas mm_canvas;
typedef struct mm_glyph mm_glyph;
typedef struct mm_image mm_image;
typedef struct mm_figure mm_figure;

/* The two scales differ at most in sign. */
typedef struct {
    mm_point scale, shift;
} mm_transform;

struct mm_canvas {
    /* Begins a named group, or with NULL ends it. Groups do not nest, and end the pen's use. */
    void (*group)(mm_canvas *canvas, const char *name);
    /* All that follows is stroked or filled with this pen. */
    void (*pen)(mm_canvas *canvas, mm_pen pen);
    void (*move)(mm_canvas *canvas, mm_point to);
    /* As `move`, but within the same filled shape. A point is filled if the contours wind round it,
     * so a hole runs the other way. */
    void (*contour)(mm_canvas *canvas, mm_point to);
    void (*line)(mm_canvas *canvas, mm_point to);
    /* The short way round `center`, and no more than a quarter turn. */
    void (*arc)(mm_canvas *canvas, mm_point center, mm_point to);
    void (*curve)(mm_canvas *canvas, mm_point first, mm_point second, mm_point to);
    /* Stretched to fill the box. It ends the pen's use. */
    void (*image)(mm_canvas *canvas, const mm_image *image, mm_box box);

    /* For a format that keeps text as text. Any other is given the glyphs' contours. */
    void (*text)(mm_canvas *canvas, const mm_glyph *glyphs, size_t count, mm_point baseline,
                 double size, mm_color color);
    /* For a format that can store a figure once, however often it is drawn. Any other is given its
     * paths. */
    void (*figure)(mm_canvas *canvas, const mm_figure *figure, mm_transform transform);
};

/* Accepts everything and draws nothing, for trying a layout out. */
mm_canvas mm_null_canvas(void);

/* Begins a path at `from` and runs to `to`. */
void mm_draw_line(mm_canvas *canvas, mm_point from, mm_point to);
void mm_draw_box(mm_canvas *canvas, mm_box box);
void mm_draw_rounded_box(mm_canvas *canvas, mm_box box, double radius);
void mm_draw_circle(mm_canvas *canvas, mm_point center, double radius);

/* White, with rounded corners and an edge, for text to lie on. */
void mm_draw_panel(mm_canvas *canvas, mm_box box, double radius, mm_pen edge);

/* The signed angle from `from` to `to` about `center`, clockwise positive, within half a turn. */
double mm_angle_between(mm_point center, mm_point from, mm_point to);
mm_point mm_turn_about(mm_point center, mm_point point, double angle);

/* As llround, which is a slow call on the hottest path of the vector formats. */
static inline int64_t mm_nearest(double value)
{
    return (int64_t)(value + copysign(0.5, value));
}

static inline double mm_box_width(mm_box box)
{
    return box.high.x - box.low.x;
}

static inline double mm_box_height(mm_box box)
{
    return box.high.y - box.low.y;
}

static inline bool mm_box_holds(mm_box box, mm_point point)
{
    return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
           point.y <= box.high.y;
}

static inline mm_box mm_box_grow(mm_box box, double x, double y)
{
    return (mm_box){{box.low.x - x, box.low.y - y}, {box.high.x + x, box.high.y + y}};
}

static inline mm_box mm_box_about(mm_point center, mm_point size)
{
    return mm_box_grow((mm_box){center, center}, size.x / 2, size.y / 2);
}

/* The size of that width over height whose longer side is `longer`. */
static inline mm_point mm_size_by_aspect(double aspect, double longer)
{
    return (mm_point){longer * fmin(aspect, 1), longer * fmin(1 / aspect, 1)};
}

static inline mm_point mm_box_middle(mm_box box)
{
    return mm_between(box.low, box.high, 0.5);
}

static inline bool mm_boxes_overlap(mm_box a, mm_box b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static inline mm_box mm_box_join(mm_box a, mm_box b)
{
    return (mm_box){{MM_MIN(a.low.x, b.low.x), MM_MIN(a.low.y, b.low.y)},
                    {MM_MAX(a.high.x, b.high.x), MM_MAX(a.high.y, b.high.y)}};
}

static inline mm_box mm_box_shift(mm_box box, mm_point shift)
{
    return (mm_box){mm_offset(box.low, shift, 1), mm_offset(box.high, shift, 1)};
}

static inline uint8_t mm_lightness(mm_color color)
{
    return (uint8_t)((299 * color.red + 587 * color.green + 114 * color.blue + 500) / 1000);
}

/* That share of the way from one colour to the other. */
static inline mm_color mm_blend(mm_color from, mm_color to, double share)
{
    return (mm_color){(uint8_t)lround(from.red + (to.red - from.red) * share),
                      (uint8_t)lround(from.green + (to.green - from.green) * share),
                      (uint8_t)lround(from.blue + (to.blue - from.blue) * share), 255};
}

static inline bool mm_is_current(mm_color color)
{
    return color.alpha == MM_CURRENT_COLOR.alpha;
}

static inline bool mm_is_translucent(mm_color color)
{
    return color.alpha > 0 && color.alpha < MM_CURRENT_COLOR.alpha;
}

static inline bool mm_is_gray(mm_color color)
{
    return color.red == color.green && color.red == color.blue;
}

static inline bool mm_same_color(mm_color a, mm_color b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue && a.alpha == b.alpha;
}

#endif
