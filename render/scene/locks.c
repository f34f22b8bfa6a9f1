#include "locks.h"

#include "exercise.h"

/* Its corners lie on two circles by turns, from the top. Those that come first differ most. */
typedef struct {
    double outer, inner, turn;
    int corners; /* 0 for a disc */
    mm_color color;
} emblem;

static const emblem emblems[MM_MOST_KEYS] = {{0.82, 0, 0, 0, {226, 58, 52, 255}},
                                             {1.1, 1.1, 0, 3, {38, 118, 214, 255}},
                                             {1.2, 0.52, 0, 10, {46, 158, 74, 255}},
                                             {1.02, 1.02, MM_PI / 4, 4, {240, 146, 22, 255}},
                                             {1.15, 0.36, 0, 8, {142, 76, 196, 255}}};

/* Lengths are by the radius. */
typedef struct {
    mm_point center;
    double radius, turn;
    mm_canvas *canvas;
    const emblem *shape;
} frame;

static mm_point at(frame in, double x, double y)
{
    return mm_turn_about(in.center, mm_offset(in.center, (mm_point){x, y}, in.radius), in.turn);
}

static void trace_emblem(const emblem *shape, mm_point center, double radius, mm_canvas *canvas)
{
    if (shape->corners == 0)
        mm_draw_circle(canvas, center, shape->outer * radius);
    for (int i = 0; shape->corners > 0 && i <= shape->corners; i++)
        (i ? canvas->line : canvas->move)(
            canvas,
            at((frame){center, radius, shape->turn + 2 * MM_PI * i / shape->corners, NULL, NULL}, 0,
               i % 2 ? -shape->inner : -shape->outer));
}

/* Its bow is the emblem itself, which is then as large as it can be. */
static void trace_key(frame in)
{
    static const mm_point shaft[] = {{-0.3, -0.09}, {1, -0.09},   {1, 0.38},    {0.86, 0.38},
                                     {0.86, 0.09},  {0.68, 0.09}, {0.68, 0.32}, {0.54, 0.32},
                                     {0.54, 0.09},  {-0.3, 0.09}, {-0.3, -0.09}};
    trace_emblem(in.shape, at(in, -0.34, 0), 0.62 * in.radius, in.canvas);
    for (size_t i = 0; i < MM_COUNT(shaft); i++)
        (i ? in.canvas->line : in.canvas->move)(in.canvas, at(in, shaft[i].x, shaft[i].y));
}

/* A padlock, whose shackle is open to the ground behind it. */
static void trace_door(frame in)
{
    static const mm_point body[] = {{0.5, -0.26},  {0.7, -0.26},  {0.7, 0.74}, {-0.7, 0.74},
                                    {-0.7, -0.26}, {-0.5, -0.26}, {-0.5, -0.5}};
    const mm_point middle = at(in, 0, -0.5);
    in.canvas->move(in.canvas, at(in, -0.5, -0.5));
    in.canvas->arc(in.canvas, middle, at(in, 0, -1));
    in.canvas->arc(in.canvas, middle, at(in, 0.5, -0.5));
    for (size_t i = 0; i < MM_COUNT(body); i++)
        in.canvas->line(in.canvas, at(in, body[i].x, body[i].y));
    in.canvas->contour(in.canvas, at(in, 0.34, -0.5));
    in.canvas->arc(in.canvas, middle, at(in, 0, -0.84));
    in.canvas->arc(in.canvas, middle, at(in, -0.34, -0.5));
    in.canvas->line(in.canvas, at(in, -0.34, -0.26));
    in.canvas->line(in.canvas, at(in, 0.34, -0.26));
    in.canvas->line(in.canvas, at(in, 0.34, -0.5));
}

/* It leaves the pen for what is cut out of it. Without colour it is solid, so that it is easily
 * found. */
static void paint(void (*trace)(frame), frame in, const mm_brush *brush)
{
    const bool has_color = brush->art == MM_COLOR_ART;
    const mm_color color = has_color ? in.shape->color : brush->ink;
    in.canvas->pen(in.canvas, (mm_pen){has_color ? mm_darker(color, 0.7) : color, MM_ROUND_TIP,
                                       fmax(in.radius / 11, brush->least_line)});
    trace(in);
    in.canvas->pen(in.canvas, (mm_pen){color, MM_FILL, 0});
    trace(in);
    in.canvas->pen(in.canvas, (mm_pen){has_color ? MM_WHITE : brush->paper, MM_FILL, 0});
}

void mm_draw_key(uint32_t pair, mm_point center, double radius, const mm_brush *brush)
{
    const frame in = {center, 0.96 * radius, 0.7, brush->canvas, &emblems[pair]};
    paint(trace_key, in, brush);
    mm_draw_circle(in.canvas, at(in, -0.34, 0), 0.14 * in.radius);
}

void mm_draw_door(uint32_t pair, mm_point center, double radius, const mm_brush *brush)
{
    const frame in = {center, 0.96 * radius, 0, brush->canvas, &emblems[pair]};
    paint(trace_door, in, brush);
    trace_emblem(in.shape, at(in, 0, 0.27), 0.44 * in.radius, in.canvas);
}
