/* Pictures with their names, in rows under the headings of their groups. */
#include "page.h"

/* Heights are in parts of the page. */
enum { COLUMNS = 8, PARTS = 39, ROW_PARTS = 4, HEADING_PARTS = 1 };

static bool opens_group(const mm_document *document, uint32_t entry, uint32_t first_on_page)
{
    return entry == first_on_page ||
           document->catalogue[entry].group != document->catalogue[entry - 1].group;
}

static uint32_t row_length(const mm_document *document, uint32_t first)
{
    uint32_t count = 1;
    while (count < COLUMNS && first + count < document->catalogue_count &&
           !opens_group(document, first + count, first))
        count++;
    return count;
}

uint32_t mm_catalogue_page_count(const mm_document *document, uint32_t first)
{
    uint32_t entry = first;
    for (unsigned used = 0; entry < document->catalogue_count;
         entry += row_length(document, entry)) {
        used += ROW_PARTS + HEADING_PARTS * (unsigned)opens_group(document, entry, first);
        if (used > PARTS)
            break;
    }
    return entry - first;
}

static void draw_entry(const mm_page_context *context, const mm_catalogue_entry *entry, mm_box box)
{
    const mm_type type =
        mm_type_for(context, entry->is_shape ? MM_SHAPE_NAME_TYPE : MM_PICTURE_NAME_TYPE);
    const double side = 0.78 * fmin(mm_box_width(box), mm_box_height(box) - 1.5 * type.size);
    const double aspect = mm_picture_aspect(&entry->picture);
    const mm_point center = {(box.low.x + box.high.x) / 2, box.low.y + 0.6 * side};
    const mm_box art = mm_box_grow((mm_box){center, center}, side * fmin(aspect, 1) / 2,
                                   side * fmin(1 / aspect, 1) / 2);
    mm_draw_picture(&entry->picture,
                    (mm_picture_place){
                        .box = art, .ink = context->setup->style->ink, .art = context->setup->art},
                    context->setter.canvas);
    box.low.y += 1.16 * side;
    box.high.y += 2 * type.size;
    mm_type fitted = type; /* so that a name is not broken at its hyphen, if that can be helped */
    fitted.size *= MM_CLAMP(
        mm_box_width(box) / (mm_text_width(&context->setter, entry->name, type) + 0.5), 0.8, 1);
    fitted.size = fmax(fitted.size, mm_least_type(&context->setter));
    mm_set_text(&context->setter, entry->name, fitted, box);
}

void mm_draw_catalogue_page(const mm_page_context *context)
{
    const mm_document *document = context->document;
    const uint32_t first = context->page->first;
    mm_box box = context->frame;
    box.high.y -= mm_set_text_at_foot(&context->setter, context->setup->instructions,
                                      mm_type_for(context, MM_FOOTER_TYPE), box);
    const mm_point step = {mm_box_width(box) / COLUMNS, mm_box_height(box) / PARTS};
    for (uint32_t entry = first; entry < first + context->page->count;) {
        if (opens_group(document, entry, first)) {
            mm_set_text(&context->setter, document->catalogue[entry].group,
                        mm_type_for(context, MM_CATALOGUE_GROUP_TYPE), box);
            box.low.y += HEADING_PARTS * step.y;
            mm_draw_rule(context, context->setup->style->faint_line, box.low.x, box.high.x,
                         box.low.y - 0.15 * step.y);
        }
        const uint32_t count = row_length(document, entry);
        for (uint32_t col = 0; col < count; col++, entry++)
            draw_entry(context, &document->catalogue[entry],
                       (mm_box){{box.low.x + col * step.x, box.low.y},
                                {box.low.x + (col + 1) * step.x, box.low.y + ROW_PARTS * step.y}});
        box.low.y += ROW_PARTS * step.y;
    }
}
