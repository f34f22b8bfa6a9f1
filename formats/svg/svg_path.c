#include "svg_path.h"

static void put_command(mm_svg_path *path, char command, const int64_t *numbers, size_t count,
                        mm_sink *sink)
{
    char *const first = mm_sink_reserve(sink);
    if (!first)
        return;
    char *out = first;
    *out++ = command;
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

void mm_svg_path_curve(mm_svg_path *path, mm_point first, mm_point second, mm_point to,
                       mm_sink *sink)
{
    int64_t numbers[6];
    measure(path, first, numbers);
    measure(path, second, numbers + 2);
    advance(path, to, numbers + 4);
    put_command(path, 'c', numbers, MM_COUNT(numbers), sink);
}

void mm_svg_path_close(mm_svg_path *path, mm_sink *sink)
{
    mm_sink_text(sink, "z");
    path->x = path->first_x;
    path->y = path->first_y;
}

mm_svg_path mm_svg_path_begin(unsigned decimals)
{
    return (mm_svg_path){.decimals = decimals, .scale = pow(10, decimals)};
}
