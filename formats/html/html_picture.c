/* Each layer is enlarged so that whole numbers are fine enough, simplified, and written briefly. */
#include "html_picture.h"

#include "simplifying.h"
#include "svg_symbols.h"
#include "turning.h"

/* A maze of fewer cells across than this is shown larger, and so needs more units to a cell. */
enum { USUAL_CELLS = 20 };

typedef struct {
    double units;     /* to a cell; a whole number, so that equal steps stay equal */
    double tolerance; /* in units */
    bool is_text;
} precision;

static precision precision_of(const mm_scene *scene, mm_layer layer)
{
    const mm_layout *layout = &scene->layout;
    const double finer = ceil(USUAL_CELLS * layout->cell / fmax(layout->width, layout->height));
    if (layer == MM_CLUES_LAYER || layer == MM_CAPTION_LAYER)
        return (precision){400 * finer, 1, true};
    if (layer == MM_MARKS_LAYER || layer == MM_PICTURES_LAYER)
        return (precision){160 * finer, 0.8, false};
    return (precision){64 * finer, 1, false};
}

static void put_layer(const mm_scene *scene, mm_layer layer, mm_sink *sink)
{
    const precision fine = precision_of(scene, layer);
    const double scale = fine.units / scene->layout.cell;
    mm_svg_canvas svg = mm_svg_canvas_begin(sink, 0);
    svg.path.is_brief = true;
    svg.enlargement = scale;
    mm_svg_symbols symbols = mm_svg_symbols_begin(&svg);
    mm_simplifying simplifying =
        mm_simplifying_begin(fine.is_text ? &symbols.canvas : &svg.canvas, fine.tolerance);
    mm_turning enlarging = mm_turning_begin(&simplifying.canvas, (mm_point){0, 0}, 0, scale);
    mm_draw_svg_layer(scene, layer, &svg, &enlarging.canvas);
    mm_svg_canvas_end(&svg);
}

void mm_put_html_layers(const mm_scene *scene, mm_layer first, mm_layer end, mm_sink *sink)
{
    for (mm_layer layer = first; layer < end && mm_ok(sink->task); layer++)
        put_layer(scene, layer, sink);
}
