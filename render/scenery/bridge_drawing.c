#include "bridge_drawing.h"

#include "motifs.h"
#include "random.h"

/* By the road's width: from its middle to the edge of a floor. */
#define HALF 0.6

/* Of a curve along the stretch. */
enum { PARTS = 8 };

typedef struct {
    const mm_stretch *stretch;
    mm_color road, below;
    const mm_brush *brush;
} site;

static mm_color tone(mm_tone name)
{
    return mm_tone_color(name, MM_BLACK);
}

/* On the edge of the floor at that side, which is -1 or 1; `out` widths beyond it, and `up` widths
 * above. */
static mm_point edge_at(site work, double along, int side, double out, double up)
{
    mm_point at = mm_on_stretch(work.stretch, along, side * (HALF + out));
    at.y -= up * work.stretch->width;
    return at;
}

/* From 1 if that side is towards the reader, to -1 if it is away. */
static double nearness(site work, int side)
{
    return side * mm_right_of(mm_heading(work.stretch->from, work.stretch->to)).y;
}

static double outline_width(site work)
{
    const mm_brush *brush = work.brush;
    return fmax(fmin(brush->line, work.stretch->width / 18), brush->least_line);
}

static void take_pen(site work, mm_color color, mm_color in_line_art, mm_tip tip, double width)
{
    const mm_brush *brush = work.brush;
    brush->canvas->pen(
        brush->canvas,
        (mm_pen){brush->art == MM_LINE_ART ? in_line_art : mm_brush_color(brush, color), tip,
                 tip == MM_FILL ? 0 : fmax(width, brush->least_line)});
}

static void trace(site work, const mm_point *points, size_t count)
{
    mm_canvas *canvas = work.brush->canvas;
    for (size_t i = 0; i < count; i++)
        (i ? canvas->line : canvas->move)(canvas, points[i]);
}

/* A filled shape with an outline. The last of its points must be the first. */
static void draw_solid(site work, mm_color color, const mm_point *points, size_t count)
{
    take_pen(work, color, work.brush->paper, MM_FILL, 0);
    trace(work, points, count);
    take_pen(work, mm_darker(color, 0.8), work.brush->ink, MM_ROUND_TIP, outline_width(work));
    trace(work, points, count);
}

/* A line with an outline; its width is by the road's. */
static void draw_beam(site work, mm_color color, double width, const mm_point *points, size_t count)
{
    width *= work.stretch->width;
    take_pen(work, mm_darker(color, 0.8), work.brush->ink, MM_ROUND_TIP,
             width + 2 * outline_width(work));
    trace(work, points, count);
    take_pen(work, color, work.brush->paper, MM_ROUND_TIP, width);
    trace(work, points, count);
}

/* Across the road, between those shares of the stretch. */
static void fill_floor(site work, double from, double to, mm_color color)
{
    const mm_point corners[] = {edge_at(work, from, -1, 0, 0), edge_at(work, to, -1, 0, 0),
                                edge_at(work, to, 1, 0, 0), edge_at(work, from, 1, 0, 0)};
    take_pen(work, color, work.brush->tint, MM_FILL, 0);
    trace(work, corners, MM_COUNT(corners));
}

/* The joints are pale, or they would be taken for barriers. Their pitch is by the road's width. */
static void lay_floor(site work, mm_color color, double pitch)
{
    const unsigned count = (unsigned)ceil(mm_distance(work.stretch->from, work.stretch->to) /
                                          work.stretch->width / pitch);
    for (unsigned i = 0; i < count; i++)
        fill_floor(work, (double)i / count, fmin((i + 1.2) / count, 1),
                   mm_toned(color, (double)(mm_mix(i + count) % 3) * 0.12 - 0.05));
    take_pen(work, mm_darker(color, 0.3), work.brush->paper, MM_ROUND_TIP,
             0.8 * outline_width(work));
    for (unsigned i = 0; i <= count; i++)
        mm_draw_line(work.brush->canvas, edge_at(work, (double)i / count, -1, 0, 0),
                     edge_at(work, (double)i / count, 1, 0, 0));
}

/* Between the near edge and an arch that reaches so far down at each end. */
static void draw_face(site work, int side, mm_color color, double depth, double rise)
{
    mm_point points[2 * PARTS + 3];
    const double drop = nearness(work, side) * depth;
    for (int i = 0; i <= PARTS; i++) {
        const double along = (double)i / PARTS;
        const double opening = sqrt(fmax(1 - pow((along - 0.5) / 0.37, 2), 0));
        points[i] = edge_at(work, along, side, 0, 0);
        points[2 * PARTS + 1 - i] = edge_at(work, along, side, 0, -drop * (1 - rise * opening));
    }
    points[2 * PARTS + 2] = points[0];
    if (drop > 0.1) {
        const mm_point shade[] = {points[1], points[PARTS - 1], points[PARTS + 2],
                                  points[MM_COUNT(points) - 3]};
        take_pen(work, mm_darker(work.below, 0.4), mm_deeper_tint(work.brush), MM_FILL, 0);
        trace(work, shade, MM_COUNT(shade));
        draw_solid(work, color, points, MM_COUNT(points));
    }
}

/* A rail leans outwards, as in a child's drawing, so that it hides none of the floor. A far one
 * also stands up. `sag` is the share of its height that it loses in the middle; or if it is
 * negative, at the ends. */
static mm_point rail_at(site work, double along, int side, double sag)
{
    const double hump = 4 * along * (1 - along);
    const double height = 1 - sag * (sag > 0 ? hump : hump - 1);
    const double near = nearness(work, side);
    return edge_at(work, along, side, (0.06 + 0.16 * (1 - fabs(near))) * height,
                   0.36 * MM_CLAMP(0.45 - 0.55 * near, 0, 1) * height);
}

static void draw_railing(site work, int side, mm_color rail_color, double rail_width, double sag)
{
    const mm_color wood = mm_lighter(tone(MM_WOOD), 0.12);
    mm_point sill[PARTS + 1];
    mm_point rail[PARTS + 1];
    for (int i = 0; i <= PARTS; i++) {
        sill[i] = edge_at(work, (double)i / PARTS, side, 0, 0);
        rail[i] = rail_at(work, (double)i / PARTS, side, sag);
    }
    draw_beam(work, wood, 0.07, sill, MM_COUNT(sill));
    for (int i = 2; i < PARTS; i += 2)
        draw_beam(work, rail_color, 0.6 * rail_width, (mm_point[]){sill[i], rail[i]}, 2);
    draw_beam(work, rail_color, rail_width, rail, MM_COUNT(rail));
    for (int i = 0; i <= PARTS; i += PARTS) {
        const mm_point top = {rail[i].x, rail[i].y - 0.08 * work.stretch->width};
        draw_beam(work, wood, 0.16,
                  (mm_point[]){edge_at(work, (double)i / PARTS, side, 0.05, -0.04), top}, 2);
    }
}

static mm_color plank_color(site work)
{
    return mm_blend(work.road, tone(MM_TAN), 0.55);
}

static void draw_wooden_bridge(const mm_stretch *stretch, mm_color road, mm_color below,
                               const mm_brush *brush)
{
    const site work = {stretch, road, below, brush};
    lay_floor(work, plank_color(work), 0.25);
    for (int side = -1; side <= 1; side += 2) {
        draw_face(work, side, tone(MM_WOOD), 0.36, 0.6);
        draw_railing(work, side, mm_lighter(tone(MM_WOOD), 0.25), 0.1, -0.3);
    }
}

static void draw_rope_bridge(const mm_stretch *stretch, mm_color road, mm_color below,
                             const mm_brush *brush)
{
    const site work = {stretch, road, below, brush};
    lay_floor(work, plank_color(work), 0.3);
    for (int side = -1; side <= 1; side += 2)
        draw_railing(work, side, tone(MM_CREAM), 0.05, 0.45);
}

static mm_color masonry(void)
{
    return mm_blend(tone(MM_STONE), tone(MM_WOOD), 0.4);
}

static void draw_parapet(site work, int side, mm_color color)
{
    enum { BLOCKS = 6 };
    for (int i = 0; i < BLOCKS; i++) {
        const double from = (double)i / BLOCKS;
        const double to = (i + 1.0) / BLOCKS;
        const double thick = i % (BLOCKS - 1) ? 0.2 : 0.3;
        const mm_point block[] = {
            edge_at(work, from, side, -0.03, 0), edge_at(work, to, side, -0.03, 0),
            edge_at(work, to, side, thick, 0), edge_at(work, from, side, thick, 0),
            edge_at(work, from, side, -0.03, 0)};
        draw_solid(work, mm_toned(color, i % 2 ? 0.1 : 0.3), block, MM_COUNT(block));
    }
}

static void draw_stone_bridge(const mm_stretch *stretch, mm_color road, mm_color below,
                              const mm_brush *brush)
{
    const site work = {stretch, road, below, brush};
    lay_floor(work, mm_blend(road, masonry(), 0.25), 0.36);
    for (int side = -1; side <= 1; side += 2) {
        draw_face(work, side, mm_darker(masonry(), 0.2), 0.52, 0.5);
        draw_parapet(work, side, masonry());
    }
}

static const mm_bridge bridges[] = {{"none", NULL},
                                    {"wood", draw_wooden_bridge},
                                    {"rope", draw_rope_bridge},
                                    {"stone", draw_stone_bridge}};

const mm_bridge *mm_bridge_at(size_t index)
{
    return index > 0 && index < MM_COUNT(bridges) ? &bridges[index] : NULL;
}

const char *mm_bridge_name(size_t index)
{
    return index < MM_COUNT(bridges) ? bridges[index].name : NULL;
}
