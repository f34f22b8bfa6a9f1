/* Each side of a wall follows the tone beside it, at every half cell. So the walls are a halftone
 * screen, and show detail that is finer than their cells. */
#include "photo_walls.h"

/* By the cell. */
#define NARROWEST_WAY 0.3
#define THINNEST_WALL 0.07

/* In px, and on paper in points. */
#define LEAST_WAY 3.0
#define LEAST_PRINTED_WAY 2.5

typedef struct {
    const mm_scene *scene;
    mm_canvas *canvas;
    double thinnest, thickest; /* in cells, on one side of a wall */
    bool is_negative;          /* the walls are lighter than the ground */
} painter;

/* The width that is left of every corridor, however dark. */
static double least_corridor(const mm_layout *layout)
{
    return fmin(fmax(NARROWEST_WAY * layout->cell,
                     layout->medium.kind == MM_PAPER ? LEAST_PRINTED_WAY : LEAST_WAY),
                0.75 * layout->cell);
}

/* The mean of half a cell each way, from 0 to 1. */
static double darkness_at(const painter *paint, mm_point at)
{
    const mm_tones *photo = paint->scene->look.photo;
    const mm_grid *grid = &paint->scene->maze->grid;
    double sum = 0;
    for (int corner = 0; corner < 4; corner++)
        sum += mm_tone_on_grid(photo, grid->cols, grid->rows,
                               (mm_position){(int64_t)(64 * at.x) + (corner % 2 ? 9 : -9),
                                             (int64_t)(64 * at.y) + (corner < 2 ? 9 : -9)});
    return paint->is_negative ? sum / (4 * 255) : 1 - sum / (4 * 255);
}

static double swell_at(const painter *paint, mm_point at)
{
    const double darkness = darkness_at(paint, at);
    return paint->thinnest +
           (paint->thickest - paint->thinnest) * darkness * darkness * (2.2 - 1.2 * darkness);
}

/* Clockwise round a straight wall of so many cells, with blunt ends. */
static void draw_wall(const painter *paint, mm_point from, mm_point heading, int length)
{
    mm_canvas *canvas = paint->canvas;
    const mm_layout *layout = &paint->scene->layout;
    for (int side = 0; side < 2; side++) {
        const mm_point left = {heading.y, -heading.x};
        for (int step = 0; step <= 2 * length; step++) {
            const mm_point at = mm_offset(from, heading, step / 2.0);
            const mm_point edge = mm_offset(at, left, swell_at(paint, mm_offset(at, left, 0.2)));
            (side + step == 0 ? canvas->move : canvas->line)(canvas, mm_in_picture(layout, edge));
        }
        from = mm_offset(from, heading, length);
        const double tip = swell_at(paint, mm_offset(from, heading, 0.2));
        for (int corner = 1; corner >= -1; corner -= 2)
            canvas->line(canvas, mm_in_picture(layout, mm_offset(mm_offset(from, heading, tip),
                                                                 left, 0.55 * tip * corner)));
        heading = (mm_point){-heading.x, -heading.y};
    }
}

/* Those along one line of the grid that reach between those two corners. */
static void draw_line_of_walls(const painter *paint, bool is_upright, int32_t line, int32_t first,
                               int32_t last)
{
    const mm_maze *maze = paint->scene->maze;
    const int32_t count = (int32_t)(is_upright ? maze->grid.rows : maze->grid.cols);
    for (int32_t at = MM_MAX(first, 0), begun = at; at <= MM_MIN(last, count); at++) {
        if (at < MM_MIN(last, count) &&
            mm_maze_has_wall(maze, is_upright ? (mm_spot){at, line} : (mm_spot){line, at},
                             is_upright ? MM_WEST : MM_NORTH))
            continue;
        if (at > begun)
            draw_wall(paint, is_upright ? (mm_point){line, begun} : (mm_point){begun, line},
                      (mm_point){!is_upright, is_upright}, at - begun);
        begun = at + 1;
    }
}

void mm_draw_photo_walls(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_layout *layout = &scene->layout;
    const mm_grid *grid = &scene->maze->grid;
    const double thickest = (1 - least_corridor(layout) / layout->cell) / 2;
    const double thinnest =
        scene->look.thickness.unit
            ? layout->thickness
            : fmax(THINNEST_WALL * layout->cell,
                   layout->medium.kind == MM_PAPER ? fmax(layout->medium.least_line, 0.3) : 0.6);
    const painter paint = {scene, canvas, fmin(thinnest / layout->cell / 2, thickest), thickest,
                           mm_lightness(scene->look.ink) > mm_lightness(mm_scene_paper(scene))};
    const mm_point low =
        mm_offset((mm_point){-2, -2}, mm_minus(window.low, layout->origin), 1 / layout->cell);
    const mm_point high =
        mm_offset((mm_point){2, 2}, mm_minus(window.high, layout->origin), 1 / layout->cell);
    const mm_spot first = {(int32_t)MM_CLAMP(low.y, 0, grid->rows),
                           (int32_t)MM_CLAMP(low.x, 0, grid->cols)};
    const mm_spot last = {(int32_t)MM_CLAMP(high.y, 0, grid->rows),
                          (int32_t)MM_CLAMP(high.x, 0, grid->cols)};
    canvas->pen(canvas, (mm_pen){scene->look.ink, MM_FILL, 0});
    for (int32_t row = first.row; row <= last.row; row++)
        draw_line_of_walls(&paint, false, row, first.col, last.col);
    for (int32_t col = first.col; col <= last.col; col++)
        draw_line_of_walls(&paint, true, col, first.row, last.row);
}
