#include "path_text.h"

#include "recording.h"
#include "text.h"

#define QUARTER_TURN 0.5523 /* a curve's handle, by the radius */

enum { MOST_RING_POINTS = 32 };

/* Points are as written. */
typedef struct {
    mm_canvas *canvas;
    mm_transform transform;
    const char *next;
    mm_point first, at;
} reader;

static bool has_number(reader *path)
{
    while (*path->next == ' ')
        path->next++;
    return *path->next == '-' || mm_is_digit(*path->next);
}

/* A page has some 50,000, for which strtol would take as long as all the rest of its drawing. */
static double read_number(reader *path)
{
    const bool is_negative = has_number(path) && *path->next == '-';
    int value = 0;
    for (path->next += is_negative; mm_is_digit(*path->next); path->next++)
        value = 10 * value + (*path->next - '0');
    return is_negative ? -value : value;
}

static mm_point read_point(reader *path)
{
    const double x = read_number(path);
    return (mm_point){x, read_number(path)};
}

static void move(reader *path, mm_point to)
{
    path->canvas->move(path->canvas, mm_transformed(path->first = path->at = to, path->transform));
}

static void line(reader *path, mm_point to)
{
    path->canvas->line(path->canvas, mm_transformed(path->at = to, path->transform));
}

static void curve(reader *path, mm_point first, mm_point second, mm_point to)
{
    path->canvas->curve(path->canvas, mm_transformed(first, path->transform),
                        mm_transformed(second, path->transform),
                        mm_transformed(path->at = to, path->transform));
}

static void bend(reader *path, mm_point corner, mm_point to)
{
    curve(path, mm_between(path->at, corner, 2.0 / 3), mm_between(to, corner, 2.0 / 3), to);
}

/* Its handles stand so far out from those shares of the way. */
static void bulge(reader *path, mm_point to, double first, double second, double out)
{
    const mm_point aside = mm_right_of(mm_heading(to, path->at));
    curve(path, mm_offset(mm_between(path->at, to, first), aside, out),
          mm_offset(mm_between(path->at, to, second), aside, out), to);
}

static void draw_ellipse(reader *path, mm_point center, mm_point radii)
{
    mm_point from = {radii.x, 0};
    mm_point to = {0, radii.y};
    move(path, mm_offset(center, from, 1));
    for (int quarter = 0; quarter < 4; quarter++) {
        const mm_point end = mm_offset(center, to, 1);
        curve(path, mm_offset(path->at, to, QUARTER_TURN), mm_offset(end, from, QUARTER_TURN), end);
        const mm_point next = {-from.x, -from.y};
        from = to;
        to = next;
    }
}

static void draw_box(reader *path, mm_point low, mm_point size)
{
    move(path, low);
    line(path, (mm_point){low.x + size.x, low.y});
    line(path, mm_offset(low, size, 1));
    line(path, (mm_point){low.x, low.y + size.y});
    line(path, low);
}

static void draw_leaf(reader *path, mm_point stalk, mm_point tip)
{
    const double out = read_number(path) * 4 / 3;
    move(path, stalk);
    bulge(path, tip, 0.25, 0.68, out);
    bulge(path, stalk, 0.32, 0.75, out);
}

static void draw_tube(reader *path, mm_point from, mm_point to)
{
    const double radius = read_number(path);
    const mm_point aside = mm_right_of(mm_heading(to, from));
    move(path, mm_offset(from, aside, radius));
    line(path, mm_offset(to, aside, radius));
    bulge(path, mm_offset(to, aside, -radius), 0, 1, radius * 4 / 3);
    line(path, mm_offset(from, aside, -radius));
    bulge(path, path->first, 0, 1, radius * 4 / 3);
}

/* After its first two points. Returns how many it has in all. */
static size_t read_ring(reader *path, mm_point ring[MOST_RING_POINTS])
{
    size_t count = 2;
    while (count < MOST_RING_POINTS && has_number(path))
        ring[count++] = read_point(path);
    return count;
}

static void draw_smooth(reader *path, mm_point first, mm_point second)
{
    mm_point ring[MOST_RING_POINTS] = {first, second};
    const size_t count = read_ring(path, ring);
    move(path, mm_between(ring[count - 1], first, 0.5));
    for (size_t i = 0; i < count; i++)
        bend(path, ring[i], mm_between(ring[i], ring[(i + 1) % count], 0.5));
}

/* From the first point through the rest. A point that is given twice is a corner. */
static void pass_through(reader *path, const mm_point *points, size_t count, bool is_closed)
{
    for (size_t i = 0; i + !is_closed < count; i++) {
        const mm_point before = points[i > 0 ? i - 1 : is_closed ? count - 1 : 0];
        const mm_point to = points[(i + 1) % count];
        const mm_point after = is_closed || i + 2 < count ? points[(i + 2) % count] : to;
        const double handle = 0.36 * mm_distance(points[i], to);
        if (handle > 0)
            curve(path, mm_offset(points[i], mm_heading(before, to), handle),
                  mm_offset(to, mm_heading(after, points[i]), handle), to);
    }
}

static void draw_through(reader *path, mm_point first, mm_point second)
{
    mm_point ring[MOST_RING_POINTS] = {first, second};
    move(path, first);
    pass_through(path, ring, read_ring(path, ring), true);
}

static void draw_limb(reader *path, mm_point first)
{
    mm_point spine[MOST_RING_POINTS] = {first};
    double radii[MOST_RING_POINTS] = {read_number(path)};
    size_t count = 1;
    for (; count < MOST_RING_POINTS && has_number(path); count++) {
        spine[count] = read_point(path);
        radii[count] = read_number(path);
    }
    mm_point out[MOST_RING_POINTS];
    mm_point back[MOST_RING_POINTS];
    for (size_t i = 0; i < count; i++) {
        const mm_point aside =
            mm_right_of(mm_heading(spine[MM_MIN(i + 1, count - 1)], spine[i - (i > 0)]));
        out[i] = mm_offset(spine[i], aside, radii[i]);
        back[count - 1 - i] = mm_offset(spine[i], aside, -radii[i]);
    }
    move(path, out[0]);
    pass_through(path, out, count, false);
    if (radii[count - 1] > 0)
        bulge(path, back[0], 0, 1, radii[count - 1] * 4 / 3);
    pass_through(path, back, count, false);
    if (radii[0] > 0)
        bulge(path, out[0], 0, 1, radii[0] * 4 / 3);
}

static void follow(reader *path, char letter)
{
    const mm_point first = letter == 'z' ? path->first : read_point(path);
    if (letter == 'm' || letter == 'l' || letter == 'z') {
        (letter == 'm' ? move : line)(path, first);
    } else if (letter == 'b') {
        bulge(path, first, 0.04, 0.96, 0.42 * mm_distance(path->at, first));
    } else if (letter == 'w') {
        draw_limb(path, first);
    } else if (letter == 'c') {
        const mm_point second = read_point(path);
        curve(path, first, second, read_point(path));
    } else {
        (letter == 'q'   ? bend
         : letter == 'o' ? draw_ellipse
         : letter == 'r' ? draw_box
         : letter == 'f' ? draw_leaf
         : letter == 't' ? draw_tube
         : letter == 'p' ? draw_through
                         : draw_smooth)(path, first, read_point(path));
    }
}

static void follow_all(reader path)
{
    while (*path.next) {
        const char letter = *path.next++;
        if (letter != ' ')
            follow(&path, letter);
    }
}

void mm_draw_path(const char *text, mm_transform transform, mm_canvas *canvas)
{
    const bool repeats = *text == 'x';
    reader path = {canvas, transform, .next = text + repeats};
    const int times = repeats ? (int)read_number(&path) : 1;
    const mm_point step = repeats ? read_point(&path) : (mm_point){0, 0};
    for (int i = 0; i < times; i++) {
        follow_all(path);
        path.transform.shift = mm_transformed(step, path.transform);
    }
}
