#include "motifs.h"

#include "freehand.h"
#include "lighting.h"
#include "motif_lists.h"
#include "path_text.h"

#define SHADE_DEPTH 0.065 /* by a motif's longer side */
#define PLATE_SHADE 0.028 /* likewise */
#define SUBJECT_SWAY 0.05 /* by its size */
#define LEAST_PLAYER 62   /* that side, for each in a pastime, by the width of the pen */
#define LEAST_DETAILED 66 /* likewise */
#define LEAST_SHADED 24   /* likewise */
#define LEAST_SHADED_IN_LINE 40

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

/* A motif as it is being drawn. */
typedef struct {
    const mm_brush *brush;
    mm_transform transform;
    bool is_subject;
    double shade;            /* the depth of that, or 0 for none */
    const mm_freehand *hand; /* that is the brush's canvas; or NULL */
    const mm_motif_part *first_solid;
} drawing;

static void draw_with(const drawing *work, mm_pen pen, const mm_motif_part *part)
{
    work->brush->canvas->pen(work->brush->canvas, pen);
    mm_draw_path(part->path, work->transform, work->brush->canvas);
}

/* It is drawn twice as wide, and then half covered, so that shapes which overlap have only one. It
 * swells on the side of the shade, as a brush's would. */
static void draw_outline(const drawing *work, mm_color color, double width,
                         const mm_motif_part *part)
{
    drawing shifted = *work;
    shifted.transform.shift = mm_offset(work->transform.shift, MM_SHADEWARD,
                                        MM_CLAMP(width - work->brush->least_line, 0, 0.42 * width));
    draw_with(&shifted, (mm_pen){color, MM_ROUND_TIP, fmax(2 * width, work->brush->least_line)},
              part);
}

static void fill_solid(const drawing *work, mm_color lit, mm_color shaded,
                       const mm_motif_part *part)
{
    mm_canvas *canvas = work->hand ? work->hand->to : work->brush->canvas;
    const bool is_white_of_eye =
        part->tone == MM_SNOW && part->path[0] == 'o' && part[1].tone == MM_EYE;
    const bool is_flat = work->shade == 0 || is_white_of_eye;
    draw_with(work, (mm_pen){is_flat ? lit : shaded, MM_FILL, 0}, part);
    if (is_flat)
        return;
    canvas->pen(canvas, (mm_pen){lit, MM_FILL, 0});
    mm_trace_lit_side(part->path, work->transform, work->hand, work->shade, canvas);
}

/* A character's far legs would seem to be stuck on if they were as light as its near ones. */
static bool is_far_side(const drawing *work, const mm_motif_part *part)
{
    return work->is_subject && work->shade > 0 && part->tone == MM_DARK && part->path[0] == 'w';
}

static void draw_line_part(const drawing *work, const mm_motif_part *part)
{
    const mm_brush *brush = work->brush;
    const double scale = fabs(work->transform.scale.x);
    const double width = part->width * scale;
    const double finest = fmax(0.6 * brush->line, brush->least_line);
    if (part->kind == MM_SOLID && part->tone == MM_EYE) {
        draw_with(work, (mm_pen){brush->ink, MM_FILL, 0}, part);
    } else if (part->kind == MM_SOLID) {
        draw_outline(work, brush->ink, brush->line, part);
        fill_solid(work, is_far_side(work, part) ? brush->shade : brush->paper, brush->shade, part);
    } else if (part->kind == MM_STROKE && width >= (work->is_subject ? 0.2 : 0.6) * brush->line) {
        draw_with(work, (mm_pen){brush->ink, MM_ROUND_TIP, fmax(fmin(width, brush->line), finest)},
                  part);
    } else if (work->is_subject && part->kind == MM_SHADING &&
               scale > brush->line / (part->tone == MM_WOOD || part->tone == MM_SNOW ? 4 : 2)) {
        if (part->tone == MM_SNOW || part->tone == MM_WOOD) /* a glint, or a stripe or patch */
            draw_with(work, (mm_pen){part->tone == MM_SNOW ? brush->paper : brush->ink, MM_FILL, 0},
                      part);
        else if (part->path[0] == 'o' && part->tone != MM_ROSE) /* a spot, but not a cheek */
            draw_with(work, (mm_pen){brush->ink, MM_ROUND_TIP, finest}, part);
    }
}

/* Shade is a little violet, which shows on white too. */
static mm_color shade_of(mm_color color)
{
    return mm_blend(mm_darker(color, 0.2), (mm_color){120, 90, 170, 255}, 0.07);
}

static void draw_color_part(const drawing *work, mm_color color, const mm_motif_part *part)
{
    const mm_brush *brush = work->brush;
    const double scale = fabs(work->transform.scale.x);
    const mm_color deep =
        mm_brush_color(brush, mm_blend(mm_darker(color, 0.8), mm_tone_color(MM_EYE, color), 0.5));
    const double outline = fmin(0.8 * brush->line, 1.4 * scale);
    /* A tail lies on nothing but the ground, which may be of its own colour. */
    if (part->kind == MM_STROKE && part < work->first_solid && part->tone <= MM_DARK &&
        work->is_subject)
        draw_with(work,
                  (mm_pen){deep, MM_ROUND_TIP,
                           fmax(part->width * scale + 1.4 * outline, brush->least_line)},
                  part);
    if (part->kind == MM_SOLID && part->tone != MM_EYE && work->is_subject) {
        draw_outline(work, deep, outline, part);
        fill_solid(work, mm_brush_color(brush, color), mm_brush_color(brush, shade_of(color)),
                   part);
    } else if (part->kind == MM_SOLID && brush->outlines_plants) {
        draw_outline(work, mm_brush_color(brush, mm_darker(color, 0.62)), 0.55 * brush->line, part);
        draw_with(work, (mm_pen){mm_brush_color(brush, color), MM_FILL, 0}, part);
    } else if (part->kind >= MM_STROKE) {
        draw_with(work,
                  (mm_pen){mm_brush_color(brush, color), MM_ROUND_TIP,
                           fmax(part->width * scale, brush->least_line)},
                  part);
    } else {
        draw_with(work, (mm_pen){mm_brush_color(brush, color), MM_FILL, 0}, part);
    }
}

static void draw_part(const drawing *work, mm_color color, const mm_motif_part *part)
{
    if (work->brush->art == MM_LINE_ART)
        draw_line_part(work, part);
    else
        draw_color_part(work, mm_tone_color(part->tone, color), part);
}

/* A subject is always drawn the same, but no two plants or stones are. */
static uint64_t manner_of(const mm_motif *motif, mm_box box)
{
    return motif->view != MM_BACKGROUND
               ? (uint64_t)motif->height + (uint64_t)motif->name[0]
               : (uint64_t)(mm_nearest(box.low.x) * 4099 + mm_nearest(box.low.y));
}

static const mm_motif_part *first_solid_of(const mm_motif *motif)
{
    const mm_motif_part *part = motif->parts;
    while (part->path && part->kind != MM_SOLID)
        part++;
    return part;
}

void mm_draw_motif(const mm_motif *motif, mm_color color, mm_box box, bool is_mirrored,
                   const mm_brush *brush)
{
    const double size = fmax(mm_box_width(box), mm_box_height(box));
    const bool is_subject = motif->view != MM_BACKGROUND;
    mm_freehand hand = mm_freehand_begin(
        brush->canvas, box, is_subject ? SUBJECT_SWAY : MM_BACKGROUND_SWAY, manner_of(motif, box));
    const double shade =
        (mm_motif_width(motif) == MM_PLATE_WIDTH ? PLATE_SHADE : SHADE_DEPTH) * size;
    mm_brush own = *brush;
    own.canvas = motif->view == MM_SIDE_VIEW || motif->plate ? brush->canvas : &hand.canvas;
    const bool is_shaded = brush->art == MM_LINE_ART
                               ? brush->shade.alpha && size > LEAST_SHADED_IN_LINE * brush->line
                               : size > LEAST_SHADED * brush->line;
    const drawing work = {&own,
                          mm_motif_transform(motif, box, is_mirrored),
                          is_subject,
                          is_shaded ? shade : 0,
                          own.canvas == &hand.canvas ? &hand : NULL,
                          first_solid_of(motif)};
    drawing mirrored = work;
    mirrored.transform = mm_motif_transform(motif, box, !is_mirrored);
    for (const mm_motif_part *part = motif->parts; part->path; part++) {
        if (part->is_detail && size < LEAST_DETAILED * brush->line)
            continue;
        draw_part(&work, color, part);
        if (part->is_paired)
            draw_part(&mirrored, color, part);
    }
}

void mm_trace_motif(const mm_motif *motif, bool only_eyes, mm_canvas *canvas)
{
    const mm_transform own = {{1, 1}, {0, 0}};
    if (motif->plate && !only_eyes)
        mm_draw_path(motif->plate->floor, own, canvas);
    for (const mm_motif_part *part = motif->parts; part->path && !motif->plate; part++)
        if (part->kind == MM_SOLID && !part->is_detail && (!only_eyes || part->tone == MM_EYE))
            mm_draw_path(part->path, own, canvas);
}

double mm_least_motif_size(const mm_motif *motif)
{
    if (motif->pastime)
        return LEAST_PLAYER * (double)mm_times_in_pastime(motif, NULL);
    unsigned outlines = 0;
    for (const mm_motif_part *part = motif->parts; part->path; part++)
        outlines += !part->is_detail && (part->kind == MM_SOLID || part->kind == MM_STROKE);
    return outlines ? fmin(2 + 6 * outlines, 46) : INFINITY;
}
