#include "motifs.h"

#include "recording.h"

#include <stdlib.h>

typedef struct {
    mm_canvas *canvas;
    mm_transform transform;
    const char *next;
} path_reader;

static mm_point read_pair(path_reader *path)
{
    char *end = NULL;
    const long x = strtol(path->next, &end, 10);
    const long y = strtol(end, &end, 10);
    path->next = end;
    return (mm_point){(double)x, (double)y};
}

static mm_point read_point(path_reader *path)
{
    return mm_transformed(read_pair(path), path->transform);
}

static void draw_ellipse(path_reader *path)
{
    const double handle = 0.5523;
    const mm_point center = read_point(path);
    const mm_point radii = read_pair(path);
    mm_point from = {radii.x * path->transform.scale.x, 0};
    mm_point to = {0, radii.y * path->transform.scale.y};
    path->canvas->move(path->canvas, mm_offset(center, from, 1));
    for (int quarter = 0; quarter < 4; quarter++) {
        path->canvas->curve(path->canvas, mm_offset(mm_offset(center, from, 1), to, handle),
                            mm_offset(mm_offset(center, to, 1), from, handle),
                            mm_offset(center, to, 1));
        const mm_point next = {-from.x, -from.y};
        from = to;
        to = next;
    }
}

static void draw_box(path_reader *path)
{
    const mm_point low = read_pair(path);
    const mm_point high = mm_offset(low, read_pair(path), 1);
    const mm_point corners[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    for (size_t i = 0; i < MM_COUNT(corners); i++)
        (i ? path->canvas->line : path->canvas->move)(path->canvas,
                                                      mm_transformed(corners[i], path->transform));
}

static void draw_curve(path_reader *path)
{
    const mm_point first = read_point(path);
    const mm_point second = read_point(path);
    path->canvas->curve(path->canvas, first, second, read_point(path));
}

static void draw_path(path_reader path)
{
    mm_point first = {0, 0};
    while (*path.next) {
        const char letter = *path.next++;
        if (letter == 'm')
            path.canvas->move(path.canvas, first = read_point(&path));
        else if (letter == 'l' || letter == 'z')
            path.canvas->line(path.canvas, letter == 'z' ? first : read_point(&path));
        else if (letter != ' ')
            (letter == 'c' ? draw_curve : letter == 'o' ? draw_ellipse : draw_box)(&path);
    }
}

static mm_color color_of(mm_tone tone, mm_color own)
{
    const mm_color tones[] = {[MM_OWN] = own,
                              [MM_LIGHT] = mm_lighter(own, 0.3),
                              [MM_DARK] = mm_darker(own, 0.26),
                              [MM_SNOW] = {255, 253, 247, 255},
                              [MM_GOLD] = {255, 200, 50, 255},
                              [MM_WOOD] = {133, 88, 58, 255},
                              [MM_LEAF] = {76, 164, 80, 255},
                              [MM_BLUE] = {96, 176, 240, 255},
                              [MM_FIRE] = {242, 92, 50, 255}};
    return tones[tone];
}

static void draw_part(const mm_motif_part *part, mm_color color, path_reader path,
                      const mm_brush *brush)
{
    const bool is_line = brush->art == MM_LINE_ART;
    if (is_line && (part->kind == MM_SHADING || part->kind == MM_MARK))
        return;
    if (part->kind < MM_STROKE) {
        for (unsigned coat = 0; mm_next_coat(brush, color, coat); coat++)
            draw_path(path);
        return;
    }
    const double width = fmax(part->width * fabs(path.transform.scale.x), brush->least_line);
    brush->canvas->pen(brush->canvas,
                       is_line ? (mm_pen){brush->ink, MM_ROUND_TIP, brush->line}
                               : (mm_pen){mm_brush_color(brush, color), MM_ROUND_TIP, width});
    draw_path(path);
}

void mm_draw_motif(const mm_motif *motif, mm_color color, mm_box box, bool is_mirrored,
                   const mm_brush *brush)
{
    const mm_transform transform = {{(is_mirrored ? -1 : 1) * mm_box_width(box) / MM_MOTIF_WIDTH,
                                     mm_box_height(box) / motif->height},
                                    {is_mirrored ? box.high.x : box.low.x, box.low.y}};
    for (const mm_motif_part *part = motif->parts;
         part < motif->parts + MM_MOST_MOTIF_PARTS && part->path; part++)
        draw_part(part, color_of(part->tone, color),
                  (path_reader){brush->canvas, transform, part->path}, brush);
}
