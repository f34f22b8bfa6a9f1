#include "motif_parts.h"

#include "flattening.h"
#include "path_text.h"

#define NOWHERE ((mm_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static void include_line(const mm_flattening *flattening, mm_point from, mm_point to)
{
    mm_box *bounds = flattening->context;
    *bounds = mm_box_join(mm_box_join(*bounds, (mm_box){from, from}), (mm_box){to, to});
}

mm_transform mm_fit_motif(const mm_motif *motif, mm_box box)
{
    mm_box bounds = NOWHERE;
    mm_flattening measure = mm_flattening_begin(include_line, &bounds, 2);
    mm_trace_motif(motif, false, &measure.canvas);
    const mm_point scale = {mm_box_width(box) / mm_box_width(bounds),
                            mm_box_height(box) / mm_box_height(bounds)};
    return (mm_transform){scale,
                          {box.low.x - scale.x * bounds.low.x, box.low.y - scale.y * bounds.low.y}};
}

static bool is_cheek(const mm_motif_part *part)
{
    return part->tone == MM_ROSE && part->kind == MM_SHADING && part->path[0] == 'o';
}

bool mm_find_face(const mm_motif *motif, mm_box *face)
{
    const mm_transform transform = mm_fit_motif(motif, (mm_box){{0, 0}, {1, 1}});
    bool has_eyes = false;
    *face = NOWHERE;
    mm_flattening measure = mm_flattening_begin(include_line, face, 0.02);
    for (const mm_motif_part *part = motif->parts; part->path; part++) {
        has_eyes |= part->tone == MM_EYE && part->kind == MM_SOLID;
        if (part->tone == MM_EYE || (is_cheek(part) && part[1].tone == MM_EYE))
            mm_draw_path(part->path, transform, &measure.canvas);
    }
    return has_eyes;
}

/* Snow that follows an eye is its glint. */
void mm_draw_face(const mm_motif *motif, mm_box box, const mm_brush *brush)
{
    const mm_transform transform = mm_fit_motif(motif, box);
    for (const mm_motif_part *part = motif->parts; part->path; part++) {
        const bool is_glint = part > motif->parts && part[-1].tone == MM_EYE &&
                              part->tone == MM_SNOW && part->kind == MM_SHADING;
        if (!is_glint && part->tone != MM_EYE)
            continue;
        brush->canvas->pen(brush->canvas,
                           part->kind >= MM_STROKE
                               ? (mm_pen){brush->ink, MM_ROUND_TIP, brush->line}
                               : (mm_pen){is_glint ? brush->paper : brush->ink, MM_FILL, 0});
        mm_draw_path(part->path, transform, brush->canvas);
    }
}

void mm_wash_motif(const mm_motif *motif, double paleness, mm_box box, const mm_brush *brush)
{
    const mm_transform transform = mm_fit_motif(motif, box);
    for (const mm_motif_part *part = motif->parts; part->path; part++) {
        const mm_color pale = mm_lighter(mm_tone_color(part->tone, motif->color), paleness);
        /* A cheek that is no part of the face would have walls across it. */
        if (part->kind >= MM_STROKE || part->tone == MM_EYE ||
            (is_cheek(part) && part[1].tone != MM_EYE))
            continue;
        brush->canvas->pen(brush->canvas, (mm_pen){mm_brush_color(brush, pale), MM_FILL, 0});
        mm_draw_path(part->path, transform, brush->canvas);
    }
}
