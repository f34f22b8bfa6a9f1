/* Paints the coats of a roadside. */
#include "lighting.h"
#include "roadsides.h"
#include "turning.h"

#define DENSE 0.5 /* a share of strewing that beside narrow roads would be mere beads */

#define WIDEST_BITTEN 38 /* by the width of the pen */

/* Each coat has these uses of chance, after the rim's own. */
enum { PRESENT, SIZE, TONE, LENGTH, USES };

typedef struct {
    const mm_coat *coat;
    const mm_rim *rim;
    const mm_brush *brush;
    mm_color color, edge;
    unsigned use; /* the first of its own */
    mm_box window;
} painting;

/* As a motif's, but a road's is bolder, since it bounds the puzzle. */
static void draw_outline(const painting *work)
{
    const mm_brush *brush = work->brush;
    const bool is_road = work->coat->color == MM_ROAD_COLOR;
    const bool is_line = brush->art == MM_LINE_ART;
    const double width =
        fmax(fmin(brush->line * (is_road ? 1.3 + 0.6 * is_line : 0.7 + 0.15 * is_line),
                  work->rim->width / (is_line ? 8 : 14)),
             brush->least_line);
    const mm_color color = is_line   ? brush->ink
                           : is_road ? work->edge
                                     : mm_blend(mm_darker(work->color, 0.6), work->edge, 0.4);
    mm_turning moved = mm_turning_begin(
        brush->canvas,
        mm_offset((mm_point){0, 0}, MM_SHADEWARD, fmin(0.35 * width, width - brush->least_line)), 0,
        1);
    brush->canvas->pen(brush->canvas,
                       (mm_pen){mm_brush_color(brush, color), MM_ROUND_TIP, 2 * width});
    mm_draw_rim_line(work->rim, work->coat->line, &moved.canvas, work->window);
}

static void draw_band(const painting *work)
{
    const mm_brush *brush = work->brush;
    if (work->coat->kind == MM_BODY)
        draw_outline(work);
    const mm_color color = brush->art != MM_LINE_ART            ? mm_brush_color(brush, work->color)
                           : work->coat->color == MM_ROAD_COLOR ? brush->tint
                                                                : brush->paper;
    brush->canvas->pen(brush->canvas, (mm_pen){color, MM_FILL, 0});
    mm_draw_rim_line(work->rim, work->coat->line, brush->canvas, work->window);
}

/* Only where the face is turned to the reader. */
static void draw_cracks(const painting *work)
{
    const mm_brush *brush = work->brush;
    const mm_rim *rim = work->rim;
    const mm_rim_line line = work->coat->line;
    brush->canvas->pen(
        brush->canvas,
        (mm_pen){brush->art == MM_LINE_ART ? brush->ink : mm_brush_color(brush, work->color),
                 MM_ROUND_TIP, fmax(fmin(0.7 * brush->line, rim->width / 24), brush->least_line)});
    for (size_t i = 0; i < rim->count; i++) {
        if (rim->points[i].outward.y * copysign(1, line.drop) < 0.45 ||
            mm_rim_chance(i, work->use + PRESENT) > 0.7)
            continue;
        const mm_point foot = mm_beside_rim(rim, i, line);
        const double share = fmin(0.45 + mm_rim_chance(i, work->use + LENGTH), 1);
        const double length = line.drop * rim->width;
        mm_draw_line(brush->canvas, (mm_point){foot.x, foot.y - length},
                     (mm_point){foot.x, foot.y - (1 - share) * length});
    }
}

static void strew(const painting *work)
{
    const mm_coat *coat = work->coat;
    const mm_rim *rim = work->rim;
    const mm_motif *motif = mm_motif_named(coat->motif);
    mm_brush fine = *work->brush;
    fine.line = fmax(0.7 * fine.line, fine.least_line);
    const double usual = coat->size * rim->width;
    for (size_t i = 0; i < rim->count; i++) {
        if (mm_rim_chance(i, work->use + PRESENT) >= coat->share ||
            !mm_box_holds(mm_box_grow(work->window, 2 * rim->width, 2 * rim->width),
                          rim->points[i].at))
            continue;
        const double size = usual * (0.75 + 0.45 * mm_rim_chance(i, work->use + SIZE));
        mm_draw_motif(motif, mm_toned(work->color, 0.3 * mm_rim_chance(i, work->use + TONE) - 0.12),
                      mm_box_about(mm_beside_rim(rim, i, coat->line),
                                   mm_size_by_aspect(MM_MOTIF_WIDTH / motif->height, size)),
                      false, &fine);
    }
}

/* A pencil needs one, most of all on a narrow road; and that of a very wide road would look torn.
 */
static bool needs_plain_edge(const mm_coat *coat, const mm_rim *rim, const mm_brush *brush)
{
    if (coat->color != MM_ROAD_COLOR)
        return false;
    if (brush->art != MM_LINE_ART && mm_has_lining(brush, rim->width))
        return coat->line.form == MM_BITTEN && rim->width > WIDEST_BITTEN * brush->line;
    return coat->line.form == MM_BITTEN || coat->line.form == MM_PUFFY;
}

void mm_draw_coats(const mm_coat *coats, const mm_rim *rim, const mm_color *colors,
                   const mm_brush *brush, mm_box window)
{
    for (const mm_coat *coat = coats; coat->kind != MM_NO_COAT; coat++) {
        mm_coat own = *coat;
        if (needs_plain_edge(coat, rim, brush))
            own.line = (mm_rim_line){MM_SMOOTH, .reach = 0.04, 0.04};
        const painting work = {
            &own,
            rim,
            brush,
            mm_toned(coat->color < MM_SCENERY_COLORS
                         ? colors[coat->color]
                         : mm_tone_color(coat->color - MM_SCENERY_COLORS, MM_BLACK),
                     coat->tone),
            colors[MM_EDGE_COLOR],
            (unsigned)(coat - coats + 1) * USES,
            window};
        if (coat->kind == MM_STREWING && coat->share > DENSE && !mm_has_lining(brush, rim->width))
            continue;
        if (coat->kind == MM_STREWING)
            strew(&work);
        else if (coat->kind == MM_CRACKS)
            draw_cracks(&work);
        else if (coat->kind == MM_BODY || brush->art != MM_LINE_ART)
            draw_band(&work);
    }
}
