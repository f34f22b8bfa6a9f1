#include "lighting.h"

#include "flattening.h"
#include "path_text.h"

#define MOST_SHADE 0.3 /* of a shape's thickness */

enum { MOST_CORNERS = 400 };

/* One shape at a time. Of each corner, x is across the light and y along it. */
typedef struct {
    mm_point corners[MOST_CORNERS];
    size_t count;
    double depth;
    mm_canvas *canvas;
} shape;

static mm_point along_light(mm_point at)
{
    const mm_point way = MM_SHADEWARD;
    return (mm_point){at.x * way.y - at.y * way.x, at.x * way.x + at.y * way.y};
}

static mm_point on_page(mm_point at)
{
    const mm_point way = MM_SHADEWARD;
    return (mm_point){at.x * way.y + at.y * way.x, at.y * way.y - at.x * way.x};
}

/* How much of the shape lies between that corner and the light; 0 on the lit side. */
static double thickness_at(const shape *own, mm_point at)
{
    double least = INFINITY;
    bool is_within = false;
    for (size_t i = 0, last = own->count - 1; i < own->count; last = i++) {
        const mm_point a = own->corners[last];
        const mm_point b = own->corners[i];
        if ((a.x < at.x) == (b.x < at.x))
            continue;
        const double before = at.y - a.y - (b.y - a.y) * (at.x - a.x) / (b.x - a.x);
        if (before > own->depth / 1000) {
            least = fmin(least, before);
            is_within = !is_within;
        }
    }
    return is_within ? least : 0;
}

/* The first corner in shade stays where it is, or at a notch its side would cut across the outline.
 */
static void finish_shape(shape *own)
{
    double shades[MOST_CORNERS];
    for (size_t i = 0; i < own->count; i++)
        shades[i] = fmin(own->depth, MOST_SHADE * thickness_at(own, own->corners[i]));
    for (size_t i = 0; i < own->count; i++) {
        mm_point at = own->corners[i];
        if (shades[(i + 1) % own->count] > 0 && shades[(i + own->count - 1) % own->count] > 0)
            at.y -= shades[i];
        (i ? own->canvas->line : own->canvas->move)(own->canvas, on_page(at));
    }
    own->count = 0;
}

/* A straight side is cut up too, since the shape's thickness varies along it. */
static void add_line(const mm_flattening *flattening, mm_point from, mm_point to)
{
    shape *own = flattening->context;
    const int pieces = (int)ceil(mm_distance(from, to) / flattening->longest / 3);
    for (int piece = 1; piece <= pieces && own->count < MOST_CORNERS; piece++)
        own->corners[own->count++] = along_light(mm_between(from, to, (double)piece / pieces));
    if (mm_distance(to, flattening->first) == 0)
        finish_shape(own);
}

void mm_trace_lit_side(const char *path, mm_transform transform, const mm_freehand *hand,
                       double depth, mm_canvas *canvas)
{
    shape own = {.depth = depth, .canvas = canvas};
    mm_flattening lines = mm_flattening_begin(add_line, &own, depth / 2);
    mm_freehand own_hand = hand ? *hand : (mm_freehand){.to = NULL};
    own_hand.to = &lines.canvas;
    mm_draw_path(path, transform, hand ? &own_hand.canvas : &lines.canvas);
    mm_flattening_end(&lines);
}
