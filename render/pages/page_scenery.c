/* A themed book's pages that have no maze borrow the scenery of those that do. */
#include "page.h"

#include "banner.h"
#include "landscape.h"

/* Without a maze there is room for larger things. */
#define ENLARGEMENT 1.35

enum { LOOKED_AT = 40 }; /* of the puzzles */

/* A sky leaves room for a title. A title page shows the place that the book is most often in. */
static unsigned merit_of(const mm_page_context *context, const mm_scenery *scenery)
{
    const mm_document *document = context->document;
    unsigned merit = 1 + (unsigned)LOOKED_AT * mm_has_sky(scenery);
    for (uint32_t i = 0; context->page->kind == MM_TITLE_PAGE &&
                         i < MM_MIN(document->puzzle_count, (uint32_t)LOOKED_AT);
         i++)
        merit += mm_is_same_place(scenery, document->puzzles[i].look->scenery);
    return merit;
}

/* Each page begins to look at another puzzle. */
static const mm_look *borrowed_look(const mm_page_context *context)
{
    const mm_document *document = context->document;
    const mm_look *found = NULL;
    unsigned most = 0;
    const uint32_t first =
        context->page->kind == MM_CHAPTER_PAGE ? context->page->first : 3 * context->index;
    for (uint32_t i = 0; context->setup->style->is_themed &&
                         i < MM_MIN(document->puzzle_count, (uint32_t)LOOKED_AT);
         i++) {
        const mm_look *look = document->puzzles[(first + i) % document->puzzle_count].look;
        const unsigned merit = look->scenery ? merit_of(context, look->scenery) : 0;
        found = merit > most ? look : found;
        most = MM_MAX(most, merit);
    }
    return found;
}

bool mm_has_page_scenery(const mm_page_context *context)
{
    return borrowed_look(context) != NULL;
}

mm_brush mm_page_brush(const mm_page_context *context)
{
    const mm_page_setup *setup = context->setup;
    const double least = setup->press ? MM_THINNEST_LINE : 0;
    return (mm_brush){
        context->setter.canvas,
        setup->art,
        MM_BLACK,
        MM_WHITE,
        fmax(1.2 * context->scale, least),
        least,
        setup->press && setup->stock != MM_COLOR_STOCK ? mm_lightest_tint(setup->press) : 255,
        .is_for_press = setup->press != NULL,
        .shade = mm_faintest_tint(MM_WHITE, setup->press ? mm_lightest_tint(setup->press) : 255)};
}

void mm_draw_page_scenery(const mm_page_context *context, double horizon, const mm_box *kept,
                          size_t count)
{
    const mm_look *look = borrowed_look(context);
    if (!look || context->is_trial)
        return;
    const bool has_heroes =
        context->page->kind == MM_TITLE_PAGE || context->page->kind == MM_BELONGS_TO_PAGE;
    const bool bleeds = context->setup->has_bleed;
    const mm_box frame = bleeds ? context->page->box.sheet : context->frame;
    const double side = sqrt(mm_box_width(context->frame) * mm_box_height(context->frame));
    mm_landscape landscape = {look->scenery,
                              .brush = mm_page_brush(context),
                              .frame = frame,
                              .stage = context->frame,
                              .side = ENLARGEMENT * side,
                              .horizon = mm_has_sky(look->scenery) ? horizon : frame.low.y,
                              .corner = bleeds ? 0 : MM_FRAME_CORNER * side,
                              .needs_clip = true,
                              .least_picture =
                                  (has_heroes ? 0.3 : 0.07) * side, /* beside its heroes */
                              .is_background = has_heroes,
                              .random = mm_random_stream(context->index, MM_STREAM_SCENERY, 0)};
    memcpy(landscape.colors, look->scenery->colors[context->index / 2 % MM_MOODS],
           sizeof landscape.colors);
    if (landscape.brush.art != MM_LINE_ART)
        landscape.brush.ink = landscape.colors[MM_EDGE_COLOR];
    mm_draw_landscape(&landscape, kept, count, context->setter.canvas, context->setter.task);
}

mm_box mm_draw_page_panel(const mm_page_context *context, double horizon, mm_box box)
{
    const double unit = fmin(3 * context->scale, mm_box_width(box) / 60);
    mm_draw_page_scenery(context, horizon, &box, 1);
    mm_draw_banner(context, box, false);
    return mm_box_grow(box, -6 * unit, -6 * unit);
}

mm_box mm_part_of_frame(const mm_page_context *context, double top, double bottom)
{
    const mm_box frame = mm_box_grow(context->frame, -0.06 * mm_box_width(context->frame), 0);
    return (mm_box){{frame.low.x, frame.low.y + top * mm_box_height(frame)},
                    {frame.high.x, frame.low.y + bottom * mm_box_height(frame)}};
}
