#include "picture_drawing.h"

#include "frame.h"
#include "turning.h"

#define HALO 3.8 /* by the width of its lines */

void mm_draw_placed_picture(const mm_scene *scene, const mm_placed_picture *placed,
                            mm_canvas *canvas)
{
    const mm_layout *layout = &scene->layout;
    const mm_art art = mm_scene_art(scene);
    const bool has_roads = scene->maze->grid.kind->has_roads;
    const mm_color paper =
        placed->is_in_cells || scene->look.scenery ? mm_scene_paper(scene) : scene->look.fill;
    mm_box box = mm_box_in_picture(layout, placed->box);
    if (scene->look.scenery)
        box = mm_picture_within(placed->picture, mm_box_middle(box), mm_minus(box.high, box.low));
    if (placed->is_in_cells && layout->style->draws_passages && !has_roads) {
        canvas->pen(canvas, (mm_pen){paper, MM_FILL, 0});
        mm_draw_box(canvas, mm_box_grow(box, layout->cell / 10, layout->cell / 10));
    }
    /* In one ink, only the weight of its lines and a halo set it apart from the scenery. */
    const double weight =
        art == MM_LINE_ART && scene->look.scenery && !mm_is_place(placed->picture) ? 1.7 : 1.4;
    const mm_brush brush = mm_scene_brush(scene, NULL);
    const mm_picture_place place = {box,
                                    placed->is_mirrored,
                                    art == MM_LINE_ART ? scene->look.ink : MM_BLACK,
                                    paper,
                                    .shade = brush.shade,
                                    .is_laughing = placed->is_laughing,
                                    .is_printable = layout->medium.is_for_press,
                                    .line =
                                        has_roads || scene->look.scenery ? weight * brush.line : 0};
    if (art == MM_LINE_ART && scene->landscape.scenery && placed->picture->motif) {
        mm_turning halo = mm_turning_begin(canvas, (mm_point){0, 0}, 0, 1);
        halo.outline = (mm_pen){paper, MM_ROUND_TIP, HALO * place.line};
        mm_draw_picture(placed->picture, mm_in_art(placed->picture, art, place), &halo.canvas);
    }
    mm_draw_picture(placed->picture, mm_in_art(placed->picture, art, place), canvas);
}
