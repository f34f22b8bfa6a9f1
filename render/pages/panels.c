/* A puzzle whose scenery fills its place: its number, story and stars are on a panel in the sky. */
#include "banner.h"
#include "legends.h"
#include "marks.h"

#include <stdio.h>

/* In points on A4. */
#define INSET 6.0 /* of the panel and the maze, from a frame that does not bleed */
#define PADDING 6.5
#define LARGEST_STORY 15.5

#define MOST_ASIDE 0.2   /* of the panel's width */
#define MOST_STAR 0.027  /* of the page's, which binds only where the type is large for it */
#define MOST_STORY 0.036 /* likewise */

/* In points. Half of such a page has no room for a rule between the number and the stars. */
#define NARROW_PAGE 500.0

bool mm_has_panel(const mm_page_context *context, const mm_puzzle *puzzle, mm_role role)
{
    const mm_exercise *exercise = puzzle->exercise;
    const bool is_crowded = context->setup->per_page > 2 && context->setup->paper.x < NARROW_PAGE;
    return role == MM_PUZZLE && !is_crowded && puzzle->look->scenery && !exercise->question_count &&
           !exercise->spelled && (context->setup->style->is_themed || context->setup->has_bleed);
}

/* With bleed too, so that a book has the same mazes either way. */
static double inset_of(const mm_page_context *context)
{
    return INSET * context->scale;
}

static double edge_at(double own, double margin, double sheet)
{
    return fabs(own - margin) < 0.01 ? sheet : own;
}

void mm_place_frame(const mm_page_context *context, mm_placement *placed)
{
    const mm_box slot = placed->slot;
    const mm_box page = context->frame;
    const mm_box sheet = context->page->box.sheet;
    const double inset = inset_of(context);
    placed->space = (mm_box){{slot.low.x + inset, placed->space.low.y},
                             {slot.high.x - inset, slot.high.y - inset}};
    placed->bleeds = context->setup->has_bleed;
    placed->frame =
        !placed->bleeds
            ? slot
            : (mm_box){{edge_at(slot.low.x, page.low.x, sheet.low.x),
                        edge_at(slot.low.y, page.low.y, sheet.low.y)},
                       {edge_at(slot.high.x, page.high.x, sheet.high.x),
                        edge_at(slot.high.y, page.high.y - mm_folio_room(context), sheet.high.y)}};
}

static void draw_number(const mm_page_context *context, uint32_t number, mm_type type,
                        mm_point center, double radius)
{
    mm_canvas *canvas = context->setter.canvas;
    const mm_color ink = context->setup->style->ink;
    const bool is_solid = !mm_is_gray(ink);
    canvas->pen(canvas,
                (mm_pen){ink, is_solid ? MM_FILL : MM_ROUND_TIP, is_solid ? 0 : radius / 10});
    mm_draw_circle(canvas, center, radius);
    type.color = is_solid ? MM_WHITE : ink;
    type.size = fmax(radius * (number < 100    ? 1.15
                               : number < 1000 ? 0.85
                                               : 0.6),
                     mm_least_type(&context->setter));
    mm_set_text_about(&context->setter, mm_decimal(number, 0).text, type, center);
}

static void draw_stars(const mm_page_context *context, mm_pip_row stars, mm_box box)
{
    mm_canvas *canvas = context->setter.canvas;
    const mm_page_style *style = context->setup->style;
    const mm_color gold = {255, 196, 36, 255};
    const mm_color bronze = {176, 112, 20, 255};
    const double pitch = mm_box_width(box) / stars.count;
    for (unsigned i = 0; i < stars.count; i++) {
        const mm_point center = {box.low.x + (i + 0.5) * pitch, mm_box_middle(box).y};
        if (i < stars.filled) {
            canvas->pen(canvas, (mm_pen){mm_is_gray(style->ink) ? style->ink : gold, MM_FILL, 0});
            mm_trace_usual_mark(false, center, 0.72 * pitch, canvas);
        }
        canvas->pen(canvas, (mm_pen){mm_is_gray(style->ink) ? style->ink : bronze, MM_ROUND_TIP,
                                     MM_THINNEST_LINE});
        mm_trace_usual_mark(false, center, 0.72 * pitch, canvas);
    }
}

static mm_point stars_size(const mm_page_context *context, mm_pip_row stars)
{
    const double pitch =
        fmin((stars.count > 5 ? 9 : 14) * context->scale, MOST_STAR * mm_box_width(context->frame));
    return (mm_point){stars.count * pitch, stars.count ? pitch : 0};
}

/* The stars, above where the answer is. */
static void draw_aside(const mm_page_context *context, const mm_legends *text, const char *where,
                       mm_box box)
{
    const mm_point stars = stars_size(context, text->pips);
    mm_type type = text->plain;
    type.alignment = MM_CENTERED;
    const double reference = mm_text_height(&context->setter, where, type, box);
    box.low.y += (mm_box_height(box) - stars.y - reference) / 2;
    draw_stars(context, text->pips,
               mm_box_about((mm_point){mm_box_middle(box).x, box.low.y + stars.y / 2}, stars));
    box.low.y += stars.y;
    box.high.y += 1;
    mm_set_text(&context->setter, where, type, box);
}

/* Returns the height that it took. */
static double draw_story(const mm_page_context *context, const mm_puzzle *puzzle,
                         const mm_legends *text, const char *where, mm_box box)
{
    mm_page_context own = *context;
    mm_type telling = text->telling;
    mm_type bold = text->bold;
    mm_type plain = text->plain;
    mm_type small = text->small;
    const double top = box.low.y;
    own.setter.icons = text->icons;
    own.setter.keeps_sentences = true;
    telling.size = fmax(fmin(telling.size, fmin(LARGEST_STORY * context->scale,
                                                MOST_STORY * mm_box_width(context->frame))),
                        mm_least_type(&own.setter));
    bold.alignment = plain.alignment = small.alignment = MM_CENTERED;
    box.high.y = INFINITY;
    mm_stack_text(&own, context->setup->has_front_matter ? puzzle->title : NULL, bold,
                  3 * bold.size * MM_LEADING, 0, &box);
    /* Only a line that has pictures needs room for them, so that is kept to one if it nearly fits.
     */
    for (const char *next = text->instruction; next && *next; next += *next == '\n') {
        char sentence[MM_PHRASE_SIZE];
        const int length = (int)strcspn(next, "\n");
        (void)snprintf(sentence, sizeof sentence, "%.*s", length, next);
        const double padding = mm_text_padding(&own.setter, sentence);
        const double share =
            mm_box_width(box) / (mm_text_width(&own.setter, sentence, telling) + 1);
        mm_type type = telling;
        type.size = fmax(type.size * (padding > 0 && share > 0.75 ? fmin(share, 1) : 1),
                         mm_least_type(&own.setter));
        box.low.y += box.low.y > top && padding > 0 ? 0.2 * type.size : 0;
        mm_stack_text(&own, sentence, type,
                      text->most_lines * type.size * (MM_LEADING + 2 * padding), 0, &box);
        next += length;
    }
    mm_stack_text(&own, where, plain, INFINITY, 0, &box);
    mm_stack_text(&own, text->recipe, small, INFINITY, 0, &box);
    return box.low.y - top;
}

double mm_draw_legend_panel(const mm_page_context *context, const mm_puzzle *puzzle,
                            const mm_legends *text, mm_box box)
{
    const double padding = PADDING * context->scale;
    const double inset = inset_of(context);
    const double radius =
        text->heading[0] ? fmax(1.05 * text->bold.size, 0.95 * mm_least_type(&context->setter)) : 0;
    const mm_point stars = stars_size(context, text->pips);
    const double reference = mm_text_width(&context->setter, text->reference, text->plain) + 0.1;
    /* Where it would crowd the story, the answer's page goes below that. */
    const bool is_aside = text->reference[0] && reference < MOST_ASIDE * mm_box_width(box);
    const char *below = is_aside ? NULL : text->reference;
    const double aside = fmax(stars.x, is_aside ? reference + padding : 0);
    const double aside_height = stars.y + (is_aside ? text->plain.size * MM_LEADING : 0);
    mm_box inner = mm_box_grow(box, -inset - padding, -inset - padding);
    mm_box story = {{inner.low.x + 2 * radius + padding, inner.low.y},
                    {inner.high.x - aside - padding, inner.low.y}};
    mm_canvas nowhere = mm_null_canvas();
    mm_page_context trial = *context;
    trial.setter.canvas = &nowhere;
    const double told = draw_story(&trial, puzzle, text, below, story);
    const double height = fmax(fmax(2 * radius, aside_height), told);
    if (height == 0)
        return inset;
    inner.high.y = inner.low.y + height;
    /* It is the top of a frame that does not bleed, since a strip of scenery round it would look
     * like scraps. Its corners are no rounder than the frame's, which would show behind them. */
    const double outward = padding + inset - 0.65 * context->scale;
    if (context->setup->has_bleed)
        mm_draw_banner(context, mm_box_grow(inner, padding, padding), true);
    else
        mm_draw_panel(context->setter.canvas, mm_box_grow(inner, outward, outward),
                      fmin(2.2 * padding,
                           0.9 * MM_FRAME_CORNER * fmin(mm_box_width(box), mm_box_height(box))),
                      (mm_pen){context->setup->style->ink, MM_ROUND_TIP,
                               fmax(1.3 * context->scale, MM_THINNEST_LINE)});
    if (radius > 0)
        draw_number(
            context, puzzle->number, text->bold,
            mm_box_middle(mm_mirrored(
                context, (mm_box){inner.low, {inner.low.x + 2 * radius, inner.high.y}}, inner)),
            radius);
    story.low.y += (height - told) / 2;
    draw_story(context, puzzle, text, below, mm_mirrored(context, story, inner));
    draw_aside(
        context, text, is_aside ? text->reference : NULL,
        mm_mirrored(context, (mm_box){{inner.high.x - aside, inner.low.y}, inner.high}, inner));
    return 2 * inset + height + 2.2 * padding;
}
