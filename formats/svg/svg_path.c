#include "svg_path.h"

/* A command that comes again need not be named, nor a line that follows a move. */
static bool is_implied(const mm_svg_path *path, char command)
{
    return path->is_brief && command != 'M' &&
           command == (path->command == 'm' ? 'l' : path->command);
}

static void put_command(mm_svg_path *path, char command, const int64_t *numbers, size_t count,
                        mm_sink *sink)
{
    char *const first = mm_sink_reserve(sink);
    if (!first)
        return;
    char *out = first;
    if (!is_implied(path, command))
        *out++ = command;
    else if (numbers[0] >= 0)
        *out++ = ' ';
    path->command = command;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && numbers[i] >= 0)
            *out++ = ' ';
        /* A constant lets the usual case divide by multiplying. */
        out = path->decimals == 2 ? mm_put_fixed(out, numbers[i], 2)
                                  : mm_put_fixed(out, numbers[i], path->decimals);
    }
    path->bytes += (size_t)(out - first);
    mm_sink_advance(sink, out);
}

static mm_point place_of(const mm_svg_path *path)
{
    return (mm_point){(double)path->x / path->scale, (double)path->y / path->scale};
}

static void measure(const mm_svg_path *path, mm_point to, int64_t step[2])
{
    step[0] = mm_nearest(to.x * path->scale) - path->x;
    step[1] = mm_nearest(to.y * path->scale) - path->y;
}

static void advance(mm_svg_path *path, mm_point to, int64_t step[2])
{
    measure(path, to, step);
    path->x += step[0];
    path->y += step[1];
}

void mm_svg_path_move(mm_svg_path *path, mm_point to, mm_sink *sink)
{
    if (path->bytes == 0)
        path->x = path->y = 0;
    int64_t step[2];
    advance(path, to, step);
    put_command(path, path->bytes ? 'm' : 'M', step, 2, sink);
    path->first_x = path->x;
    path->first_y = path->y;
}

void mm_svg_path_line(mm_svg_path *path, mm_point to, mm_sink *sink)
{
    int64_t step[2];
    advance(path, to, step);
    if (step[0] && step[1])
        put_command(path, 'l', step, 2, sink);
    else
        put_command(path, step[1] ? 'v' : 'h', step[1] ? step + 1 : step, 1, sink);
}

void mm_svg_path_arc(mm_svg_path *path, mm_point center, mm_point to, mm_sink *sink)
{
    const int64_t radius = mm_nearest(mm_distance(center, to) * path->scale);
    int64_t numbers[7] = {radius, radius, 0, 0,
                          mm_angle_between(center, place_of(path), to) > 0 ? (int64_t)path->scale
                                                                           : 0};
    advance(path, to, numbers + 5);
    put_command(path, 'a', numbers, MM_COUNT(numbers), sink);
}

/* Whether a control point is within a unit of the one that either of two commands left implied. */
static bool is_mirrored(const mm_svg_path *path, const char *commands, mm_point control)
{
    return strchr(commands, path->command) &&
           fabs(control.x * path->scale - (double)(path->x + path->mirrored[0])) < 1 &&
           fabs(control.y * path->scale - (double)(path->y + path->mirrored[1])) < 1;
}

static void put_quadratic(mm_svg_path *path, mm_point control, mm_point to, mm_sink *sink)
{
    const bool goes_on = is_mirrored(path, "qt", control);
    int64_t numbers[4] = {path->mirrored[0], path->mirrored[1]};
    if (!goes_on)
        measure(path, control, numbers);
    advance(path, to, numbers + 2);
    put_command(path, goes_on ? 't' : 'q', goes_on ? numbers + 2 : numbers, goes_on ? 2 : 4, sink);
    path->mirrored[0] = numbers[2] - numbers[0];
    path->mirrored[1] = numbers[3] - numbers[1];
}

static void put_cubic(mm_svg_path *path, mm_point first, mm_point second, mm_point to,
                      mm_sink *sink)
{
    const bool goes_on = path->is_brief && is_mirrored(path, "cs", first);
    int64_t numbers[6];
    measure(path, first, numbers);
    measure(path, second, numbers + 2);
    advance(path, to, numbers + 4);
    put_command(path, goes_on ? 's' : 'c', goes_on ? numbers + 2 : numbers, goes_on ? 4 : 6, sink);
    path->mirrored[0] = numbers[4] - numbers[2];
    path->mirrored[1] = numbers[5] - numbers[3];
}

/* A cubic is a quadratic if its handles are two thirds of the way to one point. */
void mm_svg_path_curve(mm_svg_path *path, mm_point first, mm_point second, mm_point to,
                       mm_sink *sink)
{
    const mm_point control = mm_between(to, second, 1.5);
    if (path->is_brief &&
        mm_distance(mm_between(place_of(path), first, 1.5), control) * path->scale < 1)
        put_quadratic(path, control, to, sink);
    else
        put_cubic(path, first, second, to, sink);
}

void mm_svg_path_close(mm_svg_path *path, mm_sink *sink)
{
    mm_sink_text(sink, "z");
    path->command = 'z';
    path->x = path->first_x;
    path->y = path->first_y;
}

mm_svg_path mm_svg_path_begin(unsigned decimals)
{
    return (mm_svg_path){.decimals = decimals, .scale = pow(10, decimals)};
}
