/* What lies above a seabed: water that deepens, with rays of light in it. */
#include "landscape.h"

enum { RAY_PLACE = 90, RAY_WIDTH }; /* uses of chance */

/* The part of each that is in the strip. They slant and widen on the way down. */
static void draw_rays(const mm_landscape *landscape, mm_box strip, mm_canvas *canvas)
{
    const mm_box frame = landscape->frame;
    const double pitch = 0.24 * landscape->side;
    const mm_point corners[] = {
        {-1, strip.low.y}, {1, strip.low.y}, {1, strip.high.y}, {-1, strip.high.y}};
    for (unsigned ray = 0; (ray - 1.0) * pitch < mm_box_width(frame); ray++) {
        const double top =
            frame.low.x + pitch * (ray - 0.6 * mm_chance_at(landscape, RAY_PLACE, ray));
        const double spread = 0.4 + mm_chance_at(landscape, RAY_WIDTH, ray);
        for (size_t i = 0; i < MM_COUNT(corners); i++) {
            const double depth = corners[i].y - frame.low.y;
            const double x =
                top + 0.3 * depth + corners[i].x * spread * (0.1 * pitch + 0.06 * depth);
            (i ? canvas->line : canvas->move)(
                canvas, (mm_point){MM_CLAMP(x, frame.low.x, frame.high.x), corners[i].y});
        }
    }
}

void mm_draw_open_water(const mm_landscape *landscape, mm_box strip, double depth,
                        const mm_brush *brush)
{
    const mm_color water = mm_toned(landscape->colors[MM_SKY_COLOR], 0.3 * (1 - depth));
    const mm_color light = mm_lighter(water, 0.48 - 0.42 * depth);
    brush->canvas->pen(brush->canvas, (mm_pen){mm_brush_color(brush, water), MM_FILL, 0});
    mm_draw_box(brush->canvas, strip);
    brush->canvas->pen(brush->canvas, (mm_pen){mm_brush_color(brush, light), MM_FILL, 0});
    draw_rays(landscape, strip, brush->canvas);
}
