#include "surfaces.h"

/* In the road's widths. */
static mm_point on_road(mm_road_spot spot, double along, double aside)
{
    return mm_offset(mm_offset(spot.middle, spot.heading, along * spot.width),
                     mm_right_of(spot.heading), aside * spot.width);
}

/* From -1 to 1. */
static double chance(mm_road_spot spot, unsigned index)
{
    return (double)(spot.chance >> 4 * index & 15) / 7.5 - 1;
}

static void draw_dash(mm_canvas *canvas, mm_road_spot spot)
{
    mm_draw_line(canvas, on_road(spot, -0.3, 0), on_road(spot, 0.3, 0));
}

static void draw_ruts(mm_canvas *canvas, mm_road_spot spot)
{
    for (unsigned i = 0; i < 2; i++) {
        const double aside = i ? 0.2 : -0.2;
        const double middle = 0.12 * chance(spot, i);
        mm_draw_line(canvas, on_road(spot, middle - 0.22, aside),
                     on_road(spot, middle + 0.22, aside));
    }
}

static void draw_gravel(mm_canvas *canvas, mm_road_spot spot)
{
    for (unsigned i = 0; i < 3; i++)
        mm_draw_circle(
            canvas,
            on_road(spot, 0.36 * i - 0.36 + 0.1 * chance(spot, i), 0.24 * chance(spot, i + 3)),
            (0.052 + 0.022 * chance(spot, i + 6)) * spot.width);
}

static void draw_paws(mm_canvas *canvas, mm_road_spot spot)
{
    const double way = chance(spot, 0) > 0 ? 1 : -1; /* which must not tell the route */
    for (int foot = -1; foot <= 1; foot += 2) {
        mm_draw_circle(canvas, on_road(spot, 0.22 * foot, 0.14 * foot), 0.068 * spot.width);
        for (int toe = -1; toe <= 1; toe++)
            mm_draw_circle(
                canvas,
                on_road(spot, 0.22 * foot + way * (toe ? 0.09 : 0.125), 0.14 * foot + 0.078 * toe),
                0.031 * spot.width);
    }
}

static void draw_cobbles(mm_canvas *canvas, mm_road_spot spot)
{
    static const mm_point places[] = {{-0.24, -0.15}, {0.2, -0.15}, {-0.02, 0.15}};
    const double side = chance(spot, 0) > 0 ? 1 : -1;
    for (size_t i = 0; i < MM_COUNT(places); i++)
        mm_draw_line(canvas, on_road(spot, places[i].x - 0.07, side * places[i].y),
                     on_road(spot, places[i].x + 0.07, side * places[i].y));
}

static void draw_sparks(mm_canvas *canvas, mm_road_spot spot)
{
    const mm_point center = on_road(spot, 0.2 * chance(spot, 0), 0.15 * chance(spot, 1));
    const double radius = (0.15 + 0.04 * chance(spot, 2)) * spot.width;
    for (int i = 0; i < 8; i++)
        (i ? canvas->line : canvas->move)(
            canvas,
            mm_turn_about(center, mm_offset(center, (mm_point){0, -radius}, i % 2 ? 0.35 : 1),
                          i * MM_PI / 4));
}

/* From side to side, since a row down the middle would look like dots to follow. */
static void draw_flagstones(mm_canvas *canvas, mm_road_spot spot)
{
    enum { STONES = 3, CORNERS = 5 };
    const double side = chance(spot, 0) > 0 ? 1 : -1;
    for (unsigned stone = 0; stone < STONES; stone++) {
        const mm_point middle = {0.3 * stone - 0.3, (stone == 1 ? 0.14 : -0.17) * side};
        const double radius = stone == 1 ? 0.21 : 0.15;
        for (unsigned i = 0; i < CORNERS; i++) {
            const double angle = (i + 0.25 * chance(spot, stone + i)) * 2 * MM_PI / CORNERS;
            (i ? canvas->line : canvas->move)(canvas,
                                              on_road(spot, middle.x + 1.2 * radius * cos(angle),
                                                      middle.y + radius * sin(angle)));
        }
    }
}

/* It stops short of the edges, or it would be taken for a barrier. */
static void draw_plank(mm_canvas *canvas, mm_road_spot spot)
{
    mm_draw_line(canvas, on_road(spot, 0, -0.4 + 0.04 * chance(spot, 0)),
                 on_road(spot, 0.02 * chance(spot, 1), 0.4));
}

/* They lie level, however the stream runs. */
static void draw_ripples(mm_canvas *canvas, mm_road_spot spot)
{
    spot.middle = on_road(spot, 0.2 * chance(spot, 0), 0.1 * chance(spot, 1));
    spot.heading = (mm_point){1, 0};
    canvas->move(canvas, on_road(spot, -0.2, 0));
    for (int i = -1; i < 1; i++)
        canvas->curve(canvas, on_road(spot, 0.2 * i + 0.05, 0.08),
                      on_road(spot, 0.2 * i + 0.15, 0.08), on_road(spot, 0.2 * i + 0.2, 0));
}

static const mm_surface surfaces[] = {{"plain", NULL, 0, 0, false, false},
                                      {"dashes", draw_dash, 0.075, 0.36, false, true},
                                      {"ruts", draw_ruts, 0.05, 0.17, false, false},
                                      {"gravel", draw_gravel, 0, 0.2, false, false},
                                      {"paws", draw_paws, 0, 0.19, false, false},
                                      {"cobbles", draw_cobbles, 0.22, 0.12, false, false},
                                      {"sparks", draw_sparks, 0, 0.26, false, false},
                                      {"flagstones", draw_flagstones, 0, 0.13, false, false},
                                      {"planks", draw_plank, 0.035, 0.26, true, true},
                                      {"ripples", draw_ripples, 0.045, 0.3, false, false}};

const mm_surface *mm_surface_at(size_t index)
{
    return index < MM_COUNT(surfaces) && surfaces[index].draw ? &surfaces[index] : NULL;
}

const char *mm_surface_name(size_t index)
{
    return index < MM_COUNT(surfaces) ? surfaces[index].name : NULL;
}
