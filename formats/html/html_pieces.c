#include "html_pieces.h"

#include "clearings.h"
#include "html_cells.h"
#include "item_drawing.h"
#include "picture_drawing.h"
#include "svg_scene.h"

void mm_put_html_things(const mm_scene *scene, mm_sink *sink)
{
    const mm_exercise *exercise = &scene->maze->exercise;
    mm_svg_canvas svg = mm_svg_canvas_for(scene, sink);
    mm_sink_text(sink, exercise->item_count > 0 ? "<g class=\"maze-things\">" : "");
    for (const mm_item *item = exercise->items; item < exercise->items + exercise->item_count;
         item++) {
        mm_sink_format(sink, "<g data-role=\"%s\" data-pair=\"%u\" data-cell=\"",
                       mm_item_role_name(item->role), item->variety + 1);
        mm_put_html_place(scene->maze, item->cell, sink);
        mm_sink_text(sink, "\">");
        mm_draw_item(scene, item, &svg.canvas);
        mm_svg_canvas_end(&svg);
        mm_sink_text(sink, "</g>\n");
    }
    mm_sink_text(sink, exercise->item_count > 0 ? "</g>\n" : "");
}

/* Its box is its middle and its longer side; and it faces 1 to the right, -1 to the left, or 0. */
static void open_hero(const mm_scene *scene, const mm_placed_picture *end, mm_cell cell,
                      mm_sink *sink)
{
    const mm_box box = mm_box_in_picture(&scene->layout, end->box);
    const mm_facing facing = end->picture->facing;
    mm_sink_format(
        sink, "<g class=\"maze-hero\" data-box=\"%s %s %s\" data-faces=\"%d\" data-cell=\"",
        mm_decimal(mm_box_middle(box).x, 2).text, mm_decimal(mm_box_middle(box).y, 2).text,
        mm_decimal(fmax(mm_box_width(box), mm_box_height(box)), 2).text,
        ((facing == MM_FACES_RIGHT) - (facing == MM_FACES_LEFT)) * (end->is_mirrored ? -1 : 1));
    mm_put_html_place(scene->maze, cell, sink);
    mm_sink_text(sink, "\">");
}

void mm_put_html_pictures(const mm_scene *scene, bool are_heroes, mm_sink *sink)
{
    if (!scene->ends[are_heroes ? MM_START : MM_FINISH].picture)
        return;
    mm_svg_canvas svg = mm_svg_canvas_for(scene, sink);
    size_t order[MM_MOST_ENDS];
    mm_sink_text(sink, "<g class=\"maze-pictures\">");
    for (size_t i = 0, count = mm_list_ends(scene->maze, order); i < count; i++) {
        if (!scene->ends[order[i]].picture || are_heroes == (order[i] == MM_FINISH))
            continue;
        const mm_placed_picture end = mm_placed_end(scene, order[i]);
        if (are_heroes)
            open_hero(scene, &end, mm_end_at(scene->maze, order[i]).cell, sink);
        mm_draw_placed_picture(scene, &end, &svg.canvas);
        mm_svg_canvas_end(&svg);
        mm_sink_text(sink, are_heroes ? "</g>\n" : "");
    }
    mm_sink_text(sink, "</g>\n");
}
