#include "landscape.h"

#include "areas.h"
#include "turning.h"

#include <stdlib.h>

#define SKYLINE_GAP 6 /* by the width of the pen */

/* A flat oval with its middle at that point. In line art it is the brush's shade, if it has any. */
static void draw_shadow(mm_point middle, mm_point size, mm_color color, const mm_brush *brush)
{
    mm_brush flat = *brush;
    flat.art = brush->art == MM_LINE_ART ? MM_COLOR_ART : brush->art;
    color = brush->art == MM_LINE_ART ? brush->shade : color;
    if (color.alpha)
        mm_draw_motif(mm_motif_named("dot"), color, mm_box_about(middle, size), false, &flat);
}

/* A shadow, which makes it stand somewhere. */
static void draw_base(const mm_landscape *landscape, const mm_placed_thing *placed,
                      const mm_brush *brush)
{
    const mm_habitat habitat = placed->thing->habitat;
    const mm_picture *picture = placed->thing->picture;
    const double width = mm_box_width(placed->box);
    const double size = fmax(width, mm_box_height(placed->box));
    const mm_point foot = {placed->box.low.x + width / 2, placed->box.high.y - 0.025 * size};
    if (habitat <= MM_IN_THICKET && (brush->art != MM_LINE_ART || mm_is_subject(picture)) &&
        size > 0.045 * landscape->side)
        draw_shadow(foot,
                    mm_is_pastime(picture)
                        ? (mm_point){0.86 * width, 0.1 * width}
                        : (mm_point){(picture->motif ? 1.04 : 0.92) * width, 0.14 * size},
                    mm_darker(mm_ground_at(landscape, foot), 0.16), brush);
}

static void draw_mat(const mm_mat *mat, const mm_placed_thing *placed, const mm_brush *brush)
{
    const double size = fmax(mm_box_width(placed->box), mm_box_height(placed->box));
    brush->canvas->pen(brush->canvas, (mm_pen){brush->paper, MM_FILL, 0});
    mm_draw_mat(
        mat, (mm_transform){{placed->is_mirrored ? -size : size, size}, mm_box_middle(placed->box)},
        brush->canvas);
}

/* No two plants have quite one colour. Far ones fade into the ground, and the nearest are deepest,
 * which leaves the strongest colours to the subjects. */
static mm_color color_of(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    enum { TONE = 80 }; /* a use of chance */
    const mm_thing *thing = placed->thing;
    const mm_point middle = mm_box_middle(placed->box);
    const mm_color ground = mm_ground_at(landscape, middle);
    if (thing->habitat == MM_ON_FLOOR && (!thing->color.alpha || landscape->has_given_ground))
        return mm_darker(ground, 0.14);
    if (thing->habitat == MM_AT_SOURCE && !thing->color.alpha)
        return landscape->colors[MM_WATER_COLOR];
    if (mm_is_subject(thing->picture) ||
        (thing->habitat > MM_IN_THICKET && thing->habitat != MM_IN_POND))
        return thing->color;
    const double near = mm_share_of_ground(landscape, placed->box.high.y);
    const double chance =
        mm_chance_at(landscape, TONE, (uint64_t)mm_nearest(middle.x + 7 * middle.y));
    const mm_color own = thing->color.alpha ? thing->color : thing->picture->tint;
    return mm_toned(mm_blend(own, ground, 0.16 * (1 - near) + 0.08 * chance),
                    0.14 * chance + 0.14 - 0.32 * near);
}

/* Near plants are drawn as the characters are. Far or small ones would be all outline. */
static bool is_outlined(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const mm_habitat habitat = placed->thing->habitat;
    return habitat != MM_ON_FLOOR && habitat != MM_IN_AIR &&
           (habitat < MM_ON_HORIZON || mm_ends_road(habitat)) &&
           (mm_is_packed(habitat) ||
            fmax(mm_box_width(placed->box), mm_box_height(placed->box)) > 0.045 * landscape->side);
}

static void paint_thing(const mm_landscape *landscape, const mm_placed_thing *placed,
                        const mm_brush *brush)
{
    enum { LAUGHTER = 81 }; /* a use of chance */
    const size_t index = (size_t)(placed->thing - landscape->scenery->things);
    mm_paint_picture(
        placed->thing->picture,
        (mm_picture_place){placed->box, placed->is_mirrored, .tint = color_of(landscape, placed),
                           .players = landscape->players[index],
                           .is_outlined = is_outlined(landscape, placed),
                           .is_laughing = mm_chance_at(landscape, LAUGHTER, index) < 0.4},
        brush);
}

void mm_draw_thing(const mm_landscape *landscape, const mm_placed_thing *placed,
                   const mm_brush *brush)
{
    const mm_thing *thing = placed->thing;
    draw_base(landscape, placed, brush);
    if (landscape->mats)
        draw_mat(&landscape->mats[thing - landscape->scenery->things], placed, brush);
    mm_brush own = *brush; /* bolder for a subject, which must stand out from the leaves */
    own.line *= brush->art == MM_LINE_ART && mm_is_subject(thing->picture) ? 1.3 : 1;
    paint_thing(landscape, placed, &own);
}

/* In line art, the lines of the skyline stop short of a subject, or they would tangle with it. */
static void clear_skyline(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    const double gap = SKYLINE_GAP * brush->line;
    mm_turning rim = mm_turning_begin(brush->canvas, (mm_point){0, 0}, 0, 1);
    rim.outline = (mm_pen){brush->paper, MM_ROUND_TIP, 2 * gap};
    mm_brush own = *brush;
    own.canvas = &rim.canvas;
    own.shade.alpha = 0;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++)
        if (placed->thing->habitat == MM_ON_LAND && placed->box.low.y < landscape->horizon &&
            placed->thing->picture->motif && mm_is_subject(placed->thing->picture) &&
            mm_boxes_overlap(mm_box_grow(placed->whole, gap, gap), window))
            paint_thing(landscape, placed, &own);
}

typedef enum { SKY, FLOOR, UPRIGHT } depth;

static depth depth_of(mm_habitat habitat)
{
    return habitat == MM_IN_SKY ? SKY : habitat == MM_ON_FLOOR ? FLOOR : UPRIGHT;
}

static void draw_things(const mm_landscape *landscape, depth wanted, const mm_brush *brush,
                        mm_box window)
{
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++)
        if (depth_of(placed->thing->habitat) == wanted && mm_boxes_overlap(placed->whole, window))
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
    draw_things(landscape, SKY, brush, window);
    mm_draw_land(landscape, brush, window);
    if (brush->art == MM_LINE_ART)
        clear_skyline(landscape, brush, window);
    draw_things(landscape, FLOOR, brush, window);
    mm_draw_area(landscape, brush, window);
}

void mm_draw_foreground(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    draw_things(landscape, UPRIGHT, brush, window);
}

void mm_draw_bridges(const mm_landscape *landscape, const mm_brush *brush)
{
    for (size_t i = 0; i < landscape->course.bridge_count; i++)
        landscape->bridge->draw(&landscape->course.bridges[i], landscape->colors[MM_ROAD_COLOR],
                                landscape->colors[MM_WATER_COLOR], brush);
}

void mm_draw_frame_line(const mm_landscape *landscape, const mm_brush *brush)
{
    if (brush->art == MM_LINE_ART && landscape->corner > 0) {
        brush->canvas->pen(brush->canvas, (mm_pen){brush->ink, MM_ROUND_TIP, brush->line});
        mm_draw_rounded_box(brush->canvas,
                            mm_box_grow(landscape->frame, -brush->line / 2, -brush->line / 2),
                            landscape->corner);
    }
}

bool mm_add_thing(mm_landscape *landscape, mm_placed_thing placed, mm_task *task)
{
    mm_placed_thing *things = mm_grow(task, landscape->things, &landscape->thing_capacity,
                                      landscape->thing_count + 1, sizeof *things);
    if (things) {
        landscape->things = things;
        things[landscape->thing_count++] = placed;
    }
    return things != NULL;
}

void mm_landscape_free(mm_landscape *landscape)
{
    for (size_t i = 0; landscape->mats && i < landscape->scenery->thing_count; i++)
        mm_contours_free(&landscape->mats[i].contours);
    free(landscape->area.edge.points);
    free(landscape->river.edge.points);
    free(landscape->mats);
    free(landscape->footless.taken.bits);
    free(landscape->waters.taken.bits);
    free(landscape->things);
}
