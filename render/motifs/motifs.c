#include "motifs.h"

#include "path_text.h"

mm_color mm_tone_color(mm_tone tone, mm_color own)
{
    static const mm_color fixed[] = {
        [MM_SNOW] = {255, 253, 247, 255},  [MM_CREAM] = {255, 233, 186, 255},
        [MM_GOLD] = {255, 204, 56, 255},   [MM_AMBER] = {247, 152, 44, 255},
        [MM_FIRE] = {238, 84, 58, 255},    [MM_ROSE] = {250, 134, 172, 255},
        [MM_PLUM] = {152, 106, 206, 255},  [MM_BLUE] = {84, 166, 236, 255},
        [MM_GLASS] = {190, 231, 250, 255}, [MM_LIME] = {146, 204, 78, 255},
        [MM_LEAF] = {76, 164, 80, 255},    [MM_PINE] = {40, 122, 84, 255},
        [MM_TAN] = {204, 152, 96, 255},    [MM_WOOD] = {133, 88, 58, 255},
        [MM_STONE] = {184, 178, 182, 255}, [MM_SLATE] = {98, 102, 128, 255},
        [MM_EYE] = {62, 46, 58, 255}};
    static const double shares[] = {
        [MM_PALE] = 0.6, [MM_LIGHT] = 0.26, [MM_DARK] = 0.27, [MM_DEEP] = 0.58};
    return tone > MM_DEEP ? fixed[tone]
                          : (tone < MM_DARK ? mm_lighter : mm_darker)(own, shares[tone]);
}

/* Of a character's markings, as against its cheeks and the glints in its eyes. */
static bool is_spot(const mm_motif_part *part)
{
    return part->path[0] == 'o' && part->tone != MM_ROSE && part->tone != MM_SNOW;
}

static void draw_part(const mm_motif_part *part, bool is_subject, mm_color color,
                      mm_transform transform, const mm_brush *brush)
{
    mm_canvas *canvas = brush->canvas;
    const bool is_line = brush->art == MM_LINE_ART;
    const double width = part->width * fabs(transform.scale.x);
    if (is_line && is_subject && part->kind == MM_SHADING && is_spot(part) &&
        fabs(transform.scale.x) > brush->line / 2) {
        canvas->pen(canvas,
                    (mm_pen){brush->ink, MM_ROUND_TIP, fmax(0.6 * brush->line, brush->least_line)});
        mm_draw_path(part->path, transform, canvas);
    }
    if (is_line && (part->kind == MM_SHADING || part->kind == MM_MARK ||
                    (part->kind == MM_STROKE && width < (is_subject ? 0.2 : 0.6) * brush->line)))
        return;
    if (part->kind == MM_SOLID && part->tone != MM_EYE) {
        for (unsigned coat = 0; mm_next_coat(brush, color, coat); coat++)
            mm_draw_path(part->path, transform, canvas);
        return;
    }
    color = is_line ? brush->ink : mm_brush_color(brush, color);
    canvas->pen(
        canvas,
        part->kind < MM_STROKE
            ? (mm_pen){color, MM_FILL, 0}
            : (mm_pen){color, MM_ROUND_TIP,
                       fmax(is_line ? MM_CLAMP(width, 0.6 * brush->line, brush->line) : width,
                            brush->least_line)});
    mm_draw_path(part->path, transform, canvas);
}

/* In a deep shade of the part's own colour, half of which the part then covers. */
static void draw_outline(const mm_motif_part *part, mm_color color, mm_transform transform,
                         const mm_brush *brush)
{
    if (part->kind != MM_SOLID || part->tone == MM_EYE)
        return;
    const mm_color deep = mm_blend(mm_darker(color, 0.62), mm_tone_color(MM_EYE, color), 0.3);
    brush->canvas->pen(brush->canvas, (mm_pen){mm_brush_color(brush, deep), MM_ROUND_TIP,
                                               fmax(fmin(1.6 * brush->line, 3 * transform.scale.y),
                                                    brush->least_line)});
    mm_draw_path(part->path, transform, brush->canvas);
}

void mm_draw_motif(const mm_motif *motif, mm_color color, mm_box box, bool is_mirrored,
                   const mm_brush *brush)
{
    const mm_transform transform = {{(is_mirrored ? -1 : 1) * mm_box_width(box) / MM_MOTIF_WIDTH,
                                     mm_box_height(box) / motif->height},
                                    {is_mirrored ? box.high.x : box.low.x, box.low.y}};
    for (const mm_motif_part *part = motif->parts; part->path; part++) {
        if (motif->view != MM_BACKGROUND && brush->art != MM_LINE_ART)
            draw_outline(part, mm_tone_color(part->tone, color), transform, brush);
        draw_part(part, motif->view != MM_BACKGROUND, mm_tone_color(part->tone, color), transform,
                  brush);
    }
}

void mm_trace_motif(const mm_motif *motif, bool only_eyes, mm_canvas *canvas)
{
    for (const mm_motif_part *part = motif->parts; part->path; part++)
        if (part->kind == MM_SOLID && (!only_eyes || part->tone == MM_EYE))
            mm_draw_path(part->path, (mm_transform){{1, 1}, {0, 0}}, canvas);
}

double mm_least_motif_size(const mm_motif *motif)
{
    unsigned outlines = 0;
    for (const mm_motif_part *part = motif->parts; part->path; part++)
        outlines += part->kind == MM_SOLID || part->kind == MM_STROKE;
    return outlines ? fmin(2 + 6 * outlines, 46) : INFINITY;
}
