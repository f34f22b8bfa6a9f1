#include "plate_drawing.h"

#include "clearings.h"
#include "floor.h"
#include "frame.h"
#include "motif_parts.h"
#include "path_text.h"
#include "plate_fit.h"
#include "plate_ways.h"
#include "plates.h"
#include "recording.h"

#define SHADOW_HEIGHT 20.0 /* in the plate's units */

static mm_placed_plate placed_in(const mm_scene *scene)
{
    const mm_look *look = &scene->look;
    const mm_box floor = mm_box_in_picture(&scene->layout, mm_floor_in_cells(scene->maze));
    return (mm_placed_plate){look->plate,
                             scene->mood,
                             mm_fit_motif(look->plate, floor),
                             {look->pictures[0] ? look->pictures[0]->motif : NULL,
                              look->pictures[1] ? look->pictures[1]->motif : NULL},
                             scene->landscape.guests};
}

void mm_draw_plate_shadow(const mm_scene *scene, const mm_brush *brush)
{
    const mm_placed_plate plate = placed_in(scene);
    const mm_point middle =
        mm_transformed((mm_point){MM_PLATE_WIDTH / 2.0, MM_PLATE_GROUND}, plate.transform);
    const mm_point size = {plate.motif->plate->shadow, SHADOW_HEIGHT};
    if (size.x > 0)
        mm_paint_oval(
            mm_box_about(middle, mm_offset((mm_point){0, 0}, size, plate.transform.scale.x)),
            brush->art == MM_LINE_ART
                ? brush->tint
                : mm_brush_color(brush, mm_darker(mm_ground_at(&scene->landscape, middle), 0.22)),
            brush->canvas);
}

static void trace_floor(const mm_scene *scene, const mm_placed_plate *plate, mm_canvas *canvas)
{
    if (scene->mesh)
        mm_trace_outline(scene, canvas);
    else
        mm_draw_path(plate->motif->plate->floor, plate->transform, canvas);
}

void mm_outline_plate(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_placed_plate plate = placed_in(scene);
    const mm_brush brush = mm_scene_brush(scene, canvas);
    mm_draw_plate_shadow(scene, &brush);
    mm_draw_plate(&plate, &brush);
    mm_draw_plate_ways(scene, plate.transform, &brush);
}

/* The floor comes last, so that nothing of the plate can lie on the maze. */
void mm_draw_scene_plate(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_placed_plate plate = placed_in(scene);
    const mm_brush brush = mm_scene_brush(scene, canvas);
    const bool is_painted = brush.art != MM_LINE_ART;
    mm_draw_plate(&plate, &brush);
    mm_draw_plate_ways(scene, plate.transform, &brush);
    const bool has_roads = scene->maze->grid.kind->has_roads;
    canvas->pen(canvas,
                (mm_pen){has_roads && is_painted
                             ? mm_brush_color(&brush, mm_plate_color(plate.motif, plate.mood))
                             : mm_scene_paper(scene),
                         MM_FILL, 0});
    trace_floor(scene, &plate, canvas);
}
