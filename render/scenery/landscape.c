#include "landscape.h"

#include <stdlib.h>

static mm_box box_about(mm_point center, double half_width, double half_height)
{
    return mm_box_grow((mm_box){center, center}, half_width, half_height);
}

/* A shadow, a pond or a piece of the bed, which makes it stand somewhere. */
static void draw_base(const mm_landscape *landscape, const mm_placed_thing *placed,
                      const mm_brush *brush)
{
    const mm_habitat habitat = placed->thing->habitat;
    const double width = mm_box_width(placed->box);
    const double size = fmax(width, mm_box_height(placed->box));
    const mm_point foot = {placed->box.low.x + width / 2, placed->box.high.y - 0.025 * size};
    if (habitat == MM_IN_WATER)
        mm_draw_motif(mm_motif_named("pond"), landscape->colors[MM_WATER_COLOR],
                      box_about((mm_point){foot.x, foot.y - 0.1 * size}, 0.85 * size, 0.37 * size),
                      placed->is_mirrored, brush);
    else if (habitat == MM_ON_LAND && landscape->colors[MM_BED_COLOR].alpha)
        mm_draw_motif(
            mm_motif_named("pebble"), landscape->colors[MM_BED_COLOR],
            box_about((mm_point){foot.x, foot.y + 0.04 * size}, 0.58 * width, 0.13 * size), false,
            brush);
    else if (habitat <= MM_IN_GROVE && brush->art != MM_LINE_ART && size > 0.045 * landscape->side)
        mm_draw_motif(mm_motif_named("dot"), mm_darker(mm_ground_at(landscape, foot), 0.16),
                      box_about(foot, (placed->thing->motif ? 0.54 : 0.46) * width, 0.07 * size),
                      false, brush);
}

static void draw_mat(const mm_mat *mat, const mm_placed_thing *placed, const mm_brush *brush)
{
    const double size = fmax(mm_box_width(placed->box), mm_box_height(placed->box));
    brush->canvas->pen(brush->canvas, (mm_pen){brush->paper, MM_FILL, 0});
    mm_draw_mat(
        mat, (mm_transform){{placed->is_mirrored ? -size : size, size}, mm_box_middle(placed->box)},
        brush->canvas);
}

void mm_draw_thing(const mm_landscape *landscape, const mm_placed_thing *placed,
                   const mm_brush *brush)
{
    const mm_thing *thing = placed->thing;
    draw_base(landscape, placed, brush);
    if (thing->motif) {
        mm_draw_motif(thing->motif, thing->color, placed->box, placed->is_mirrored, brush);
        return;
    }
    if (landscape->mats)
        draw_mat(&landscape->mats[thing - landscape->scenery->things], placed, brush);
    const mm_picture_place place = {placed->box,
                                    placed->is_mirrored,
                                    brush->art == MM_LINE_ART ? brush->ink : MM_BLACK,
                                    brush->paper,
                                    .is_printable = brush->is_for_press,
                                    .line = 0.9 * brush->line};
    mm_draw_picture(thing->picture, mm_in_art(thing->picture, brush->art, place), brush->canvas);
}

static void draw_things(const mm_landscape *landscape, bool are_in_sky, const mm_brush *brush,
                        mm_box window)
{
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++)
        if ((placed->thing->habitat == MM_IN_SKY) == are_in_sky &&
            placed->whole.low.y < window.high.y && placed->whole.high.y > window.low.y &&
            placed->whole.low.x < window.high.x && placed->whole.high.x > window.low.x)
            mm_draw_thing(landscape, placed, brush);
}

void mm_draw_backdrop(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    if (landscape->needs_clip) {
        brush->canvas->pen(brush->canvas, (mm_pen){.tip = MM_CLIP});
        mm_draw_rounded_box(brush->canvas, landscape->frame, landscape->corner);
    }
    if (window.low.y < landscape->horizon + 0.02 * landscape->side)
        mm_draw_sky(landscape, brush);
    draw_things(landscape, true, brush, window);
    mm_draw_land(landscape, brush, window);
}

void mm_draw_foreground(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    draw_things(landscape, false, brush, window);
    if (brush->art == MM_LINE_ART && landscape->corner > 0) {
        brush->canvas->pen(brush->canvas, (mm_pen){brush->ink, MM_ROUND_TIP, brush->line});
        mm_draw_rounded_box(brush->canvas,
                            mm_box_grow(landscape->frame, -brush->line / 2, -brush->line / 2),
                            landscape->corner);
    }
}

void mm_landscape_free(mm_landscape *landscape)
{
    for (size_t i = 0; landscape->mats && i < landscape->scenery->thing_count; i++)
        mm_contours_free(&landscape->mats[i].contours);
    free(landscape->mats);
    free(landscape->things);
}
