#include "floor.h"

#include <stdlib.h>

static const mm_image *image_of(const mm_scene *scene)
{
    const mm_picture *floor = scene->look.floor;
    return scene->layout.medium.is_for_press && floor->printable.pixels ? &floor->printable
                                                                        : &floor->image;
}

static void trace(const mm_scene *scene, const mm_contours *contours, bool has_begun,
                  mm_canvas *canvas)
{
    for (size_t contour = 0; contour < contours->count; contour++) {
        const uint32_t first = mm_contour_first(contours, contour);
        for (uint32_t i = first; i < contours->ends[contour]; i++)
            (i > first ? canvas->line
             : has_begun || contour > 0
                 ? canvas->contour
                 : canvas->move)(canvas, mm_position_in_picture(scene, contours->points[i]));
    }
}

/* As its tones do. */
static mm_box cover_with_photo(const mm_tones *photo, mm_box box, mm_canvas *canvas)
{
    const mm_point size = mm_minus(box.high, box.low);
    const double scale = fmax(size.x / photo->width, size.y / photo->height);
    canvas->pen(canvas, (mm_pen){.tip = MM_CLIP});
    canvas->move(canvas, box.low);
    canvas->line(canvas, (mm_point){box.high.x, box.low.y});
    canvas->line(canvas, box.high);
    canvas->line(canvas, (mm_point){box.low.x, box.high.y});
    return mm_box_grow(box, (scale * photo->width - size.x) / 2,
                       (scale * photo->height - size.y) / 2);
}

void mm_trace_outline(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    mm_contours outer = mesh->border;
    outer.count -= mesh->island_count;
    trace(scene, &outer, false, canvas);
    trace(scene, &mesh->ornament, true, canvas);
}

void mm_draw_floor(const mm_scene *scene, mm_canvas *canvas)
{
    if (scene->maze->grid.kind->is_mesh) {
        canvas->pen(canvas, (mm_pen){.tip = MM_CLIP});
        mm_trace_outline(scene, canvas);
    }
    const mm_box box = mm_bounds_in_picture(scene);
    canvas->image(canvas, image_of(scene),
                  scene->look.photo ? cover_with_photo(scene->look.photo, box, canvas) : box);
}

static int difference(mm_color a, mm_color b)
{
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

/* Of nine places in the cell, that which is most like the rest: a mean would be a colour that the
 * picture lacks. */
static mm_color color_of(const mm_scene *scene, mm_cell cell)
{
    const mm_image *image = image_of(scene);
    const mm_box bounds = mm_box_of_bounds(scene->maze->bounds);
    const mm_point center =
        mm_minus(mm_point_at(mm_grid_center(&scene->maze->grid, cell)), bounds.low);
    mm_color samples[9];
    for (size_t i = 0; i < MM_COUNT(samples); i++) {
        const size_t row = i / 3;
        const double x =
            (center.x + 0.33 * ((double)(i % 3) - 1)) / mm_box_width(bounds) * image->width;
        const double y =
            (center.y + 0.33 * ((double)row - 1)) / mm_box_height(bounds) * image->height;
        samples[i] = image->pixels[(size_t)MM_CLAMP(y, 0, image->height - 1) * image->width +
                                   (size_t)MM_CLAMP(x, 0, image->width - 1)];
    }
    size_t best = 0;
    for (size_t i = 0, least = SIZE_MAX; i < MM_COUNT(samples); i++) {
        size_t sum = 0;
        for (size_t k = 0; k < MM_COUNT(samples); k++)
            sum += (size_t)difference(samples[i], samples[k]);
        best = sum < least ? i : best;
        least = MM_MIN(least, sum);
    }
    return samples[best];
}

/* False if there are too many colours that differ by more than that. */
static bool tint_within(mm_scene *scene, uint8_t *cells, int tolerance)
{
    size_t count = 0;
    for (mm_cell cell = 0; cell < scene->maze->grid.cells; cell++) {
        if (!mm_maze_has(scene->maze, cell))
            continue;
        const mm_color color = color_of(scene, cell);
        size_t tint = 0;
        while (tint < count && difference(scene->tints[tint], color) > tolerance)
            tint++;
        if (tint == MM_HEAT_TINTS)
            return false;
        if (tint == count)
            scene->tints[count++] = color;
        cells[cell] = (uint8_t)(tint + 1);
    }
    for (; count < MM_HEAT_TINTS; count++)
        scene->tints[count] = scene->tints[0];
    return true;
}

void mm_tint_cells(mm_scene *scene, uint8_t *cells)
{
    for (int tolerance = 12; !tint_within(scene, cells, tolerance);)
        tolerance += tolerance / 2;
    scene->heat = cells;
}

enum { SAMPLES = 1999 };

static mm_color sample_of(const mm_image *image, size_t index)
{
    return image->pixels[index * image->width * image->height / SAMPLES];
}

bool mm_floor_hides_walls(const mm_scene *scene)
{
    enum { LEAST_CONTRAST = 72, FEW = 25 };
    const mm_image *image = scene->look.floor && !scene->look.photo ? image_of(scene) : NULL;
    size_t alike = 0;
    for (size_t i = 0; image && i < SAMPLES; i++)
        alike +=
            abs(mm_lightness(sample_of(image, i)) - mm_lightness(scene->look.ink)) < LEAST_CONTRAST;
    return alike * FEW > SAMPLES;
}

/* In percent. */
static size_t share_like(const mm_image *image, mm_color color)
{
    enum { LEAST_DIFFERENCE = 200 };
    size_t alike = 0;
    for (size_t i = 0; i < SAMPLES; i++)
        alike += difference(sample_of(image, i), color) < LEAST_DIFFERENCE;
    return 100 * alike / SAMPLES;
}

void mm_contrast_route_with_floor(mm_scene *scene)
{
    enum { MARGIN = 3 };
    const mm_color blue = {0, 64, 255, 255};
    mm_look *look = &scene->look;
    if (look->floor && !look->route_is_chosen &&
        share_like(image_of(scene), look->route) > share_like(image_of(scene), blue) + MARGIN) {
        look->route = blue;
        look->route_is_chosen = true;
    }
}
