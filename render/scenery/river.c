#include "landscape.h"

#include <stdlib.h>

enum { STEPS = 72, COURSES = 3000, LONGEST_BRIDGE = 10 /* steps */, RIVER_CHANCE = 40 };

static double middle_at(const mm_landscape *landscape, mm_river river, double x)
{
    const double along = x - mm_box_middle(landscape->frame).x;
    return river.level + river.slope * along +
           river.swing * sin(2 * MM_PI * along / river.wavelength + river.phase);
}

/* It swells and narrows. */
static double half_width_at(mm_river river, double x)
{
    return river.width * (0.5 + 0.1 * sin(3.4 * MM_PI * x / river.wavelength + 2 * river.phase));
}

static mm_point point_at(const mm_landscape *landscape, mm_river river, int step)
{
    const double x = landscape->frame.low.x + mm_box_width(landscape->frame) * step / STEPS;
    return (mm_point){x, middle_at(landscape, river, x)};
}

/* A long stretch under a road costs more than several short ones, and so does the loss of a
 * landmark's room. */
static double cost_of(const mm_landscape *landscape, mm_river river, const mm_plot *plot,
                      const uint16_t *room)
{
    double cost = 0;
    for (int step = 0, run = 0, covered = 0; step <= STEPS; step++) {
        const mm_point at = point_at(landscape, river, step);
        if (at.y < landscape->horizon + 3 * river.width ||
            at.y > landscape->frame.high.y - 2.5 * river.width)
            return INFINITY;
        const mm_position pixel = mm_plot_pixel(plot, at);
        const uint16_t own = room[pixel.y * plot->taken.width + pixel.x];
        run = own ? 0 : run + 1;
        covered += !own;
        if (run > LONGEST_BRIDGE || 5 * covered > 2 * STEPS)
            return INFINITY;
        cost += run + 2 * fmax(own - 0.6 * river.width / plot->pixel, 0);
    }
    return cost;
}

static bool passes_any(const mm_landscape *landscape, mm_river river, const mm_circle *shunned,
                       size_t count)
{
    bool passes = false;
    for (const mm_circle *each = shunned; each < shunned + count && !passes; each++)
        passes = fabs(each->center.y - middle_at(landscape, river, each->center.x)) <
                 each->radius + 0.42 * river.width;
    return passes;
}

bool mm_place_river(mm_landscape *landscape, mm_plot *plot, const mm_circle *shunned, size_t count)
{
    uint16_t *room = landscape->colors[MM_RIVER_COLOR].alpha && landscape->brush.art != MM_LINE_ART
                         ? mm_plot_room(plot)
                         : NULL;
    const double side = landscape->side;
    double least = INFINITY;
    for (uint64_t i = 0; room && i < COURSES; i++) {
        double chances[5];
        for (size_t use = 0; use < MM_COUNT(chances); use++)
            chances[use] = mm_chance_at(landscape, RIVER_CHANCE + use, i);
        const mm_river river = {landscape->horizon +
                                    chances[0] * (landscape->frame.high.y - landscape->horizon),
                                0.7 * chances[1] - 0.35,
                                side * (0.025 + 0.025 * chances[2]),
                                side * (0.45 + 0.3 * chances[3]),
                                2 * MM_PI * chances[4],
                                0.062 * side};
        const double cost = passes_any(landscape, river, shunned, count)
                                ? INFINITY
                                : cost_of(landscape, river, plot, room);
        landscape->river = cost < least ? river : landscape->river;
        least = fmin(least, cost);
    }
    free(room);
    for (int step = 0; landscape->river.width > 0 && step <= STEPS; step++)
        mm_plot_take_disc(plot, point_at(landscape, landscape->river, step),
                          0.5 * landscape->river.width);
    return mm_ok(plot->taken.task);
}

/* The edges lie so far beyond the upper bank and the lower. */
static void trace_banks(const mm_landscape *landscape, double above, double below,
                        mm_canvas *canvas)
{
    for (int i = 0; i <= 2 * STEPS + 1; i++) {
        mm_point at = point_at(landscape, landscape->river, i <= STEPS ? i : 2 * STEPS + 1 - i);
        const double half = half_width_at(landscape->river, at.x);
        at.y += i <= STEPS ? -half - above : half + below;
        (i ? canvas->line : canvas->move)(canvas, at);
    }
}

void mm_draw_river(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    const mm_river river = landscape->river;
    const double reach =
        fabs(river.slope) * mm_box_width(landscape->frame) / 2 + river.swing + river.width;
    if (river.width == 0 || window.low.y > river.level + reach ||
        window.high.y < river.level - reach)
        return;
    const mm_color water = landscape->colors[MM_RIVER_COLOR];
    const struct {
        mm_color color;
        double above, below; /* by its width */
    } coats[] = {{mm_darker(landscape->colors[MM_NEAR_COLOR], 0.4), 0.12, 0.05},
                 {mm_darker(water, 0.2), 0, 0},
                 {water, -0.16, 0},
                 {mm_lighter(water, 0.22), -0.42, -0.24}};
    for (size_t i = 0; i < MM_COUNT(coats); i++) {
        brush->canvas->pen(brush->canvas,
                           (mm_pen){mm_brush_color(brush, coats[i].color), MM_FILL, 0});
        trace_banks(landscape, coats[i].above * river.width, coats[i].below * river.width,
                    brush->canvas);
    }
    for (int step = 1; step < STEPS; step += 3) {
        mm_point at = point_at(landscape, river, step);
        at.y += river.width * 0.44 * (mm_chance_at(landscape, RIVER_CHANCE, (uint64_t)step) - 0.5);
        mm_draw_motif(mm_motif_named("ripple"), mm_lighter(water, 0.75),
                      mm_box_about(at, (mm_point){0.5 * river.width, 0.1 * river.width}), false,
                      brush);
    }
}

double mm_below_river(const mm_landscape *landscape, mm_point at)
{
    return at.y - middle_at(landscape, landscape->river, at.x);
}
