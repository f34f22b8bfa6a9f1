/* A material is a few coats, each one stroke with round ends on every piece. That is short in a
 * PDF, and a band of a PNG needs only the pieces that are near it. */
#include "materials.h"

#include "random.h"

#include <string.h>

/* A solid has an outline. Line art leaves out shading, and draws a mark with its pen. */
typedef enum { NO_COAT, SOLID, SHADING, MARK } coat_kind;

/* Lengths are by the wall's width. */
typedef struct {
    coat_kind kind;
    double tone;    /* from -1, a deep shade of the wall's colour, to 1, white */
    double width;   /* with any outline */
    double length;  /* by the piece's; 0 for a dot */
    double scatter; /* how far chance may move it */
    mm_point shift;
    uint8_t lots; /* each piece draws one of eight, and has the coat if that bit is set */
} coat;

enum { MOST_COATS = 8, ALL = 0xff };

struct mm_material {
    const char *name;
    double piece; /* its length, by the wall's width */
    coat coats[MOST_COATS];
};

static const mm_material materials[] = {

    {"hedge",
     0.62,
     {{SOLID, -0.42, 0.98, 0, 0.1, {0, 0.16}, ALL},
      {SHADING, -0.04, 0.82, 0, 0.1, {-0.02, -0.08}, ALL},
      {SHADING, 0.24, 0.4, 0, 0.16, {-0.07, -0.18}, 0x5d},
      {MARK, -0.4, 0.07, 0.22, 0.2, {0.02, 0.08}, 0x22},
      {SHADING, 0.9, 0.17, 0, 0.2, {0, 0}, 0x80}}},
    {"stones",
     1.0,
     {{SOLID, -0.45, 0.86, 0.6, 0.03, {0, 0.2}, ALL},
      {SOLID, -0.14, 1, 0.34, 0.05, {0, 0}, 0x07},
      {SOLID, 0.2, 0.9, 0.4, 0.07, {0, 0}, 0x18},
      {SOLID, 0, 1.08, 0.2, 0.02, {0, 0}, 0xe0},
      {SHADING, 0.45, 0.2, 0.22, 0.04, {-0.1, -0.16}, ALL},
      {MARK, -0.4, 0.09, 0, 0.14, {0.08, 0.12}, 0x49}}},
    {"logs",
     1.3,
     {{SOLID, -0.4, 0.8, 1, 0, {0, 0.22}, ALL},
      {SOLID, 0, 0.8, 1, 0, {0, -0.06}, ALL},
      {SHADING, 0.28, 0.2, 1, 0, {-0.15, -0.15}, ALL},
      {MARK, -0.45, 0.06, 0.7, 0.1, {0.08, 0.08}, 0x3b},
      {SOLID, 0.55, 0.46, 0, 0.06, {0, 0}, 0x80},
      {MARK, -0.45, 0.12, 0, 0.06, {0, 0}, 0x80}}},
    {"beads",
     1.15,
     {{SOLID, 0, 0.9, 1, 0, {0, 0}, ALL},
      {SHADING, 0.4, 0.58, 0, 0, {0, 0}, ALL},
      {SOLID, 0.95, 0.42, 0, 0, {0, 0}, ALL}}},
    {"piping",
     0.7,
     {{SOLID, 0, 0.94, 1, 0, {0, 0}, ALL}, {SHADING, 0.3, 0.2, 1, 0, {-0.1, -0.13}, ALL}}},
};

const mm_material *mm_material_at(size_t index)
{
    return index < MM_COUNT(materials) ? &materials[index] : NULL;
}

const char *mm_material_name(size_t index)
{
    return index < MM_COUNT(materials) ? materials[index].name : NULL;
}

const mm_material *mm_material_named(const char *name)
{
    for (size_t i = 0; i < MM_COUNT(materials); i++)
        if (strcmp(name, materials[i].name) == 0)
            return &materials[i];
    return NULL;
}

bool mm_build_wall(mm_built_walls *walls, const mm_point *points, size_t count, mm_task *task)
{
    double length = 0;
    for (size_t i = 1; i < count; i++)
        length += mm_distance(points[i - 1], points[i]);
    if (length == 0)
        return true;
    const size_t added = (size_t)fmax(round(length / walls->material->piece / walls->width), 1);
    mm_wall_piece *pieces =
        mm_grow(task, walls->pieces, &walls->capacity, walls->count + added, sizeof *pieces);
    if (!pieces)
        return false;
    walls->pieces = pieces;
    mm_point at = points[0];
    for (size_t piece = 0, next = 1; piece < added; piece++) {
        const mm_point from = at;
        double left = length / (double)added;
        for (; next < count && mm_distance(at, points[next]) <= left; at = points[next++])
            left -= mm_distance(at, points[next]);
        at = next < count ? mm_offset(at, mm_heading(at, points[next]), left) : at;
        pieces[walls->count++] = (mm_wall_piece){from, at};
    }
    return true;
}

static void paint(const mm_built_walls *walls, const coat *layer, mm_pen pen, mm_canvas *canvas,
                  mm_box window)
{
    canvas->pen(canvas, pen);
    for (size_t i = 0; i < walls->count; i++) {
        const mm_wall_piece piece = walls->pieces[i];
        const uint64_t chance = mm_mix(i + 1);
        if (!(layer->lots >> (chance & 7) & 1) || !mm_box_holds(window, piece.from))
            continue;
        const mm_point aside = {(double)(chance >> 8 & 255) / 127.5 - 1,
                                (double)(chance >> 16 & 255) / 127.5 - 1};
        const mm_point middle =
            mm_offset(mm_between(piece.from, piece.to, 0.5),
                      mm_offset(layer->shift, aside, layer->scatter), walls->width);
        /* Some readers of PDF draw nothing for a stroke of no length. */
        const double half = fmax(layer->length, 0.04) / 2;
        const mm_point along = mm_minus(piece.to, piece.from);
        mm_draw_line(canvas, mm_offset(middle, along, -half), mm_offset(middle, along, half));
    }
}

static void paint_coat(const mm_built_walls *walls, const coat *layer, mm_color color,
                       const mm_brush *brush, mm_box window)
{
    const bool is_line = brush->art == MM_LINE_ART;
    const double outline = fmin(brush->line * (is_line ? 1.5 : 0.9), walls->width / 7);
    mm_pen pen = {mm_brush_color(brush, mm_toned(color, layer->tone)), MM_ROUND_TIP,
                  fmax(layer->width * walls->width, brush->least_line)};
    if (layer->kind == SOLID) {
        const mm_color edge = mm_blend(mm_darker(color, 0.8), MM_BLACK, 0.25);
        paint(walls, layer,
              (mm_pen){is_line ? brush->ink : mm_brush_color(brush, edge), pen.tip, pen.width},
              brush->canvas, window);
        pen.width = fmax(pen.width - 2 * fmax(outline, brush->least_line), brush->least_line);
        pen.color = !is_line ? pen.color : layer->tone > 0.5 ? brush->paper : color;
    } else if (is_line) {
        pen = (mm_pen){brush->ink, pen.tip, fmin(pen.width, brush->line)};
    }
    if (!is_line || layer->kind != SHADING)
        paint(walls, layer, pen, brush->canvas, window);
}

void mm_draw_built_walls(const mm_built_walls *walls, mm_color color, mm_color shadow,
                         const mm_brush *brush, mm_box window)
{
    static const coat cast = {SHADING, 0, 0.9, 1, 0, {0.1, 0.2}, ALL};
    const double reach = (1.5 * walls->material->piece + 1) * walls->width;
    window = mm_box_grow(window, reach, reach);
    if (shadow.alpha)
        paint_coat(walls, &cast, shadow, brush, window);
    for (const coat *layer = walls->material->coats; layer->kind != NO_COAT; layer++)
        paint_coat(walls, layer, color, brush, window);
}
