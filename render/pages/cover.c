#include "cover_parts.h"

#include "turning.h"

#define INCH 72.0

/* It reads downwards. */
static void draw_spine(const mm_cover_side *front, double left)
{
    const mm_cover *cover = front->cover;
    const double room = cover->spine - 2 * cover->rules->spine_margin * INCH;
    const double size = fmin(room / 1.05, 5 * front->unit);
    if (cover->pages < cover->rules->fewest_for_spine_text || size < mm_least_type(&front->setter))
        return;
    /* A line's box is wider than a thin spine's room, so this is set apart and scaled. */
    const double scale = size / 20;
    const double length = mm_box_height(front->setter.margins) / scale;
    mm_turning turned = mm_turning_begin(
        front->setter.canvas, (mm_point){left + cover->spine / 2, front->setter.margins.low.y},
        MM_PI / 2, scale);
    const mm_box line = {{0, -10 * MM_LEADING}, {length, 10 * MM_LEADING}};
    const mm_box clear = {{0, -room / 2 / scale}, {length, room / 2 / scale}};
    const mm_typesetter setter = {front->setter.fonts, &turned.canvas, front->setter.task,
                                  .margins = clear};
    const char *author = cover->setup->author;
    const mm_type by = {MM_REGULAR, 20, MM_FLUSH_RIGHT, front->light};
    const double split =
        author ? length - fmin(mm_text_width(&setter, author, by) + 1, 0.35 * length) : length;
    mm_set_in_middle(&setter, cover->title,
                     (mm_type){front->face, 20, author ? MM_FLUSH_LEFT : MM_CENTERED, front->light},
                     (mm_box){line.low, {split - (author ? 20 : 0), line.high.y}});
    mm_set_in_middle(&setter, author, by, (mm_box){{split, line.low.y}, line.high});
}

/* One ground runs round the spine, since a fold may be off by a sixteenth of an inch. */
void mm_draw_cover(const mm_cover *cover, const mm_typesetter *setter)
{
    const double width = cover->setup->paper.x;
    const bool is_reversed = mm_is_bound_on_right(cover->setup);
    const mm_cover_side back =
        mm_cover_side_at(cover, setter, is_reversed ? width + cover->spine : 0);
    mm_cover_side front = mm_cover_side_at(cover, setter, is_reversed ? 0 : width + cover->spine);
    *(is_reversed ? &front.sheet.high.x : &front.sheet.low.x) += is_reversed ? -MM_BLEED : MM_BLEED;
    mm_fill_ground(&back, mm_box_grow((mm_box){{0, 0}, mm_cover_size(cover)}, MM_BLEED, MM_BLEED));
    mm_draw_pattern(&back);
    mm_draw_back_side(&back);
    draw_spine(&front, width);
    mm_draw_front_side(&front);
}

void mm_draw_cover_front(const mm_cover *cover, const mm_typesetter *setter)
{
    const mm_cover_side front = mm_cover_side_at(cover, setter, 0);
    mm_fill_ground(&front, front.sheet);
    mm_draw_front_side(&front);
}
