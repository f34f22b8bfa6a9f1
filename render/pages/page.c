#include "page.h"

#define BODY_SIZE 12.0 /* pt, on A4 */

double mm_scale_for(const mm_page_setup *setup, mm_point paper)
{
    if (setup->text_size > 0)
        return setup->text_size / BODY_SIZE;
    return MM_CLAMP(sqrt(fmin(paper.x, paper.y) / 595), 0.6, 1.6);
}

mm_box mm_page_frame(const mm_document *document, size_t page)
{
    const mm_margins margins = document->margins;
    const mm_point paper = document->pages[page].box.trim;
    const bool bound_on_left = mm_is_right_hand(document, page);
    return (mm_box){
        {bound_on_left ? margins.inner : margins.outer, margins.outer},
        {paper.x - (bound_on_left ? margins.outer : margins.inner), paper.y - margins.outer}};
}

const char *mm_document_title(const mm_document *document)
{
    const mm_page_setup *setup = &document->setup;
    return setup->title ? setup->title
                        : mm_label(setup->labels, setup->numbers_puzzles ? "mazes" : "maze");
}

const char *mm_document_section_name(const mm_document *document, uint32_t page)
{
    const mm_page *found = &document->pages[page];
    if (found->kind == MM_ANSWER_PAGE && found->first == 0)
        return mm_label(document->setup.labels, "answers");
    return found->kind == MM_CHAPTER_PAGE ? found->chapter : NULL;
}

mm_page_context mm_page_open(const mm_document *document, uint32_t page, mm_canvas *canvas,
                             mm_task *task)
{
    const mm_box frame = mm_page_frame(document, page);
    return (mm_page_context){
        .document = document,
        .setup = &document->setup,
        .setter = {document->fonts, canvas, task, .margins = frame,
                   .least_size = document->setup.is_large_print ? MM_LARGE_TYPE : 0},
        .index = page,
        .page = &document->pages[page],
        .frame = frame,
        .scale = mm_scale_for(&document->setup, document->pages[page].box.trim)};
}

mm_type mm_type_at(const mm_page_context *context, mm_text_role role, double size_on_a4)
{
    mm_type type = context->setup->style->types[role];
    const double least = context->setup->text_size > BODY_SIZE ? context->scale : 1;
    type.size = fmax(size_on_a4 * context->scale,
                     fmax(least * MM_SMALLEST_TYPE, context->setter.least_size));
    return type;
}

mm_type mm_type_for(const mm_page_context *context, mm_text_role role)
{
    return mm_type_at(context, role, context->setup->style->types[role].size);
}

mm_type mm_mirrored_type(const mm_page_context *context, mm_type type)
{
    if (mm_is_right_to_left(context->setup->labels))
        type.alignment = MM_FLUSH_RIGHT - type.alignment;
    return type;
}

mm_box mm_mirrored(const mm_page_context *context, mm_box box, mm_box whole)
{
    const double sum = whole.low.x + whole.high.x;
    return mm_is_right_to_left(context->setup->labels)
               ? (mm_box){{sum - box.high.x, box.low.y}, {sum - box.low.x, box.high.y}}
               : box;
}

void mm_stack_text(const mm_page_context *context, const char *text, mm_type type,
                   double most_height, double gap, mm_box *box)
{
    mm_box room = *box;
    room.high.y = fmin(room.high.y, room.low.y + fmax(most_height, type.size * MM_LEADING));
    const double used = mm_set_text(&context->setter, text, type, room);
    box->low.y += used > 0 ? used + gap * context->scale : 0;
}

void mm_draw_rule(const mm_page_context *context, mm_color color, double left, double right,
                  double y)
{
    mm_canvas *canvas = context->setter.canvas;
    canvas->pen(canvas, (mm_pen){color, MM_SQUARE_TIP, MM_THINNEST_LINE});
    const double half = MM_THINNEST_LINE / 2;
    mm_draw_line(canvas, (mm_point){left + half, y}, (mm_point){right - half, y});
}
