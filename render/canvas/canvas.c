#include "canvas.h"

static void ignore_group(mm_canvas *canvas, const char *name)
{
    (void)canvas, (void)name;
}

static void ignore_pen(mm_canvas *canvas, mm_pen pen)
{
    (void)canvas, (void)pen;
}

static void ignore_point(mm_canvas *canvas, mm_point to)
{
    (void)canvas, (void)to;
}

static void ignore_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    (void)canvas, (void)center, (void)to;
}

static void ignore_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    (void)canvas, (void)first, (void)second, (void)to;
}

static void ignore_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    (void)canvas, (void)image, (void)box;
}

static void ignore_text(mm_canvas *canvas, const mm_glyph *glyphs, size_t count, mm_point baseline,
                        double size, mm_color color)
{
    (void)canvas, (void)glyphs, (void)count, (void)baseline, (void)size, (void)color;
}

mm_canvas mm_null_canvas(void)
{
    return (mm_canvas){.group = ignore_group,
                       .pen = ignore_pen,
                       .move = ignore_point,
                       .contour = ignore_point,
                       .line = ignore_point,
                       .arc = ignore_arc,
                       .curve = ignore_curve,
                       .image = ignore_image,
                       .text = ignore_text};
}

void mm_draw_line(mm_canvas *canvas, mm_point from, mm_point to)
{
    canvas->move(canvas, from);
    canvas->line(canvas, to);
}

void mm_draw_box(mm_canvas *canvas, mm_box box)
{
    mm_draw_line(canvas, box.low, (mm_point){box.high.x, box.low.y});
    canvas->line(canvas, box.high);
    canvas->line(canvas, (mm_point){box.low.x, box.high.y});
}

void mm_draw_circle(mm_canvas *canvas, mm_point center, double radius)
{
    mm_point spoke = {radius, 0};
    canvas->move(canvas, mm_offset(center, spoke, 1));
    for (int quarter = 0; quarter < 4; quarter++) {
        spoke = mm_right_of(spoke);
        canvas->arc(canvas, center, mm_offset(center, spoke, 1));
    }
}

double mm_angle_between(mm_point center, mm_point from, mm_point to)
{
    const mm_point a = mm_minus(from, center);
    const mm_point b = mm_minus(to, center);
    return atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
}

mm_point mm_turn_about(mm_point center, mm_point point, double angle)
{
    const mm_point spoke = mm_minus(point, center);
    return mm_offset(mm_offset(center, spoke, cos(angle)), mm_right_of(spoke), sin(angle));
}

void mm_draw_rounded_box(mm_canvas *canvas, mm_box box, double radius)
{
    static const mm_point corners[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    canvas->move(canvas, (mm_point){box.low.x + radius, box.low.y});
    for (size_t i = 0; i < MM_COUNT(corners); i++) {
        const mm_point pivot = {corners[i].x > 0 ? box.high.x - radius : box.low.x + radius,
                                corners[i].y > 0 ? box.high.y - radius : box.low.y + radius};
        const mm_point level = {pivot.x + corners[i].x * radius, pivot.y};
        const mm_point upright = {pivot.x, pivot.y + corners[i].y * radius};
        canvas->line(canvas, i % 2 ? level : upright);
        canvas->arc(canvas, pivot, i % 2 ? upright : level);
    }
}

void mm_draw_panel(mm_canvas *canvas, mm_box box, double radius, mm_pen edge)
{
    radius = fmin(radius, fmin(mm_box_width(box), mm_box_height(box)) / 2);
    canvas->pen(canvas, (mm_pen){MM_WHITE, MM_FILL, 0});
    mm_draw_rounded_box(canvas, box, radius);
    canvas->pen(canvas, edge);
    mm_draw_rounded_box(canvas, box, radius);
}
