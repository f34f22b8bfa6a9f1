/* Above a diagram: its number, for an answer whose it is, and at the right its level. Below a
 * puzzle: how to make it again, and where its answer is. */
#include "legends.h"

#include <stdio.h>

/* In points. */
#define NARROW_SLOT 160.0
#define WIDE_SLOT 420.0

void mm_document_puzzle_name(const mm_document *document, uint32_t puzzle,
                             char name[MM_PHRASE_SIZE])
{
    const char *title = document->setup.has_front_matter ? document->puzzles[puzzle].title : NULL;
    (void)snprintf(name, MM_PHRASE_SIZE, "%s %u%s%s", mm_label(document->setup.labels, "maze"),
                   document->puzzles[puzzle].number, title ? " · " : "", title ? title : "");
}

static void compose_level(const mm_page_context *context, mm_level level, mm_legends *text)
{
    const char *name = mm_level_at(level)->name;
    if (mm_is_numbered(level)) {
        text->pips = (mm_pip_row){level - MM_LEVEL_1 + 1, MM_LEVEL_10 - MM_LEVEL_1 + 1, 0.52, 0.2};
        (void)snprintf(text->aside, MM_PHRASE_SIZE, "%s %s", mm_word(context, "level"), name);
    } else {
        text->pips = (mm_pip_row){level, MM_EXPERT, 0.72, 0.26};
        (void)snprintf(text->aside, MM_PHRASE_SIZE, "%s", mm_word(context, name));
    }
}

static void list_pupils(const mm_document *document, uint32_t original, char list[MM_PHRASE_SIZE])
{
    size_t used = 0;
    list[0] = '\0';
    for (uint32_t i = original; i < document->puzzle_count; i++) {
        const char *name = document->puzzles[i].name;
        if (document->puzzles[i].original == original && name &&
            used + strlen(name) + 3 < MM_PHRASE_SIZE)
            used += (size_t)snprintf(list + used, MM_PHRASE_SIZE - used, "%s%s", used ? "; " : "",
                                     name);
    }
}

/* Where any pupils share a maze, every answer lists its own, so that the key reads one way. */
static void compose_answer(const mm_page_context *context, uint32_t index, mm_legends *text)
{
    const bool is_shared = context->document->original_count < context->document->puzzle_count;
    if (is_shared)
        list_pupils(context->document, index, text->room);
    const mm_puzzle *puzzle = &context->document->puzzles[index];
    const mm_phrase page = mm_numbered(
        context, "page", mm_page_number(context->document, puzzle->placed[MM_PUZZLE].page));
    const bool is_joined = context->setup->has_folios && context->setup->style->is_themed;
    const char *joined = is_joined                                 ? page.text
                         : context->setup->has_folios || is_shared ? NULL
                                                                   : puzzle->name;
    (void)snprintf(text->heading, MM_PHRASE_SIZE, "%.2100s %u%s%.2100s", mm_word(context, "maze"),
                   puzzle->number, joined ? " · " : "", joined ? joined : "");
    if (context->setup->has_folios)
        (void)snprintf(text->aside, MM_PHRASE_SIZE, "%s", is_joined ? "" : page.text);
    else if (puzzle->level && is_shared)
        compose_level(context, puzzle->level, text);
    if (puzzle->surprise && !is_shared)
        for (size_t i = (size_t)snprintf(text->room, MM_PHRASE_SIZE, "The picture: %.100s",
                                         puzzle->surprise);
             i-- > 0;)
            text->room[i] = (char)(text->room[i] == '-' ? ' ' : text->room[i]);
    text->instruction = is_shared || puzzle->surprise ? text->room : NULL;
    text->recipe =
        puzzle->has_recipe_on_key && !context->setup->no_seed_line ? puzzle->recipe : NULL;
}

static void compose_puzzle(const mm_page_context *context, uint32_t index, mm_legends *text)
{
    const mm_document *document = context->document;
    const mm_puzzle *puzzle = &document->puzzles[index];
    if (context->setup->numbers_puzzles) {
        mm_document_puzzle_name(document, index, text->heading);
        if (puzzle->stars.count > 0 && !context->setup->hide_level)
            text->pips = (mm_pip_row){puzzle->stars.filled, puzzle->stars.count, 0.72, 0.26};
        else if (puzzle->level && !context->setup->hide_level)
            compose_level(context, puzzle->level, text);
    }
    if (context->setup->has_folios && context->setup->answers)
        (void)snprintf(
            text->reference, MM_PHRASE_SIZE, "%.2100s: %.2100s", mm_word(context, "answer"),
            mm_numbered(context, "page", mm_page_number(document, puzzle->placed[MM_ANSWER].page))
                .text);
    text->instruction = mm_instruction_for(context, index, text->room);
    text->recipe =
        context->setup->no_seed_line || context->setup->hide_level ? NULL : puzzle->recipe;
}

/* One line with pictures in it is set large where there is room. A story and a rule take a line
 * each, if slightly smaller type allows that. */
static void fit_sentences(const mm_page_context *context, double width, mm_legends *text)
{
    mm_typesetter setter = context->setter;
    setter.icons = text->icons;
    mm_type *type = &text->telling;
    const char *rule = strchr(text->instruction, '\n');
    const bool is_pictured = width > WIDE_SLOT && mm_text_padding(&setter, text->instruction) > 0;
    if (is_pictured)
        type->face = MM_FRIENDLY;
    if (rule) {
        const double second = mm_text_width(&setter, rule + 1, *type);
        const double first = mm_text_width(&setter, text->instruction, *type) - second;
        const double share = width / (fmax(first, second) + 2);
        type->size = fmax(type->size * MM_CLAMP(share, 0.75, 1),
                          fmin(type->size, fmax(11, mm_least_type(&setter))));
    } else if (is_pictured) {
        type->size *=
            MM_CLAMP(0.9 * width / mm_text_width(&setter, text->instruction, *type), 1, 1.4);
    }
}

static void compose(const mm_page_context *context, uint32_t index, mm_role role, mm_point slot,
                    mm_legends *text)
{
    const double width = slot.x;
    text->heading[0] = text->aside[0] = text->reference[0] = '\0';
    text->instruction = text->recipe = NULL;
    text->pips = (mm_pip_row){.count = 0};
    const mm_icon_set *icons = &context->document->puzzles[index].icons.set;
    text->icons = icons->draw ? icons : NULL;
    (role == MM_ANSWER ? compose_answer : compose_puzzle)(context, index, text);
    const mm_type *types = context->setup->style->types;
    const double most = role == MM_ANSWER ? 11 : types[MM_DIAGRAM_TITLE_TYPE].size;
    const double size = MM_CLAMP(width / context->scale / 24, 9, most);
    text->bold = mm_type_at(context, MM_DIAGRAM_TITLE_TYPE, size);
    text->plain = mm_type_at(context, MM_DIAGRAM_NOTE_TYPE,
                             fmax(0.68 * size, types[MM_DIAGRAM_NOTE_TYPE].size));
    text->telling = mm_type_at(context, MM_DIAGRAM_INSTRUCTION_TYPE,
                               MM_CLAMP(fmin(width, 0.8 * slot.y) / context->scale / 392 *
                                            types[MM_DIAGRAM_INSTRUCTION_TYPE].size,
                                        9, types[MM_DIAGRAM_INSTRUCTION_TYPE].size));
    if (role == MM_ANSWER)
        text->telling = mm_type_for(context, MM_PUPILS_TYPE);
    else if (text->instruction && !mm_has_panel(context, &context->document->puzzles[index], role))
        fit_sentences(context, width, text);
    text->most_lines = role == MM_ANSWER                                       ? INFINITY
                       : width < NARROW_SLOT || context->setup->is_large_print ? 6
                                                                               : 3;
    text->small = mm_type_for(context, MM_SMALL_PRINT_TYPE);
}

static double pips_width(const mm_legends *text)
{
    return text->pips.count ? (text->pips.count * text->pips.pitch + 0.4) * text->plain.size : 0;
}

static void draw_pips(const mm_page_context *context, const mm_legends *text, double right,
                      double baseline)
{
    mm_canvas *canvas = context->setter.canvas;
    const double size = text->plain.size;
    const mm_pip_row pips = text->pips;
    for (unsigned pip = 1; pip <= pips.count; pip++) {
        const mm_page_style *style = context->setup->style;
        canvas->pen(canvas,
                    (mm_pen){pip <= pips.filled ? style->ink : style->unfilled_pip, MM_FILL, 0});
        mm_draw_circle(canvas,
                       (mm_point){right - size * (pips.radius + (pips.count - pip) * pips.pitch),
                                  baseline - 0.34 * size},
                       pips.radius * size);
    }
}

static double aside_width(const mm_page_context *context, const mm_legends *text)
{
    return mm_text_width(&context->setter, text->aside, text->plain) + pips_width(text);
}

/* These draw from the top of `box`, and return the height that they took. */

static double draw_heading(const mm_page_context *context, const mm_legends *text, mm_box box)
{
    if (!text->heading[0])
        return 0;
    const double split = box.high.x - fmin(aside_width(context, text), 0.55 * mm_box_width(box));
    const double most = 3 * text->bold.size * MM_LEADING;
    const double drop = mm_ascent(text->bold) - mm_ascent(text->plain);
    const double heading =
        mm_set_text(&context->setter, text->heading, text->bold,
                    (mm_box){box.low, {split - (text->aside[0] ? 4 : 0), box.low.y + most}});
    const double aside = mm_set_text(
        &context->setter, text->aside, text->plain,
        (mm_box){{split, box.low.y + drop}, {box.high.x - pips_width(text), box.low.y + most}});
    draw_pips(context, text, box.high.x, box.low.y + mm_ascent(text->bold));
    return fmax(heading, aside + drop) + 0.2 * text->bold.size;
}

static double draw_above(const mm_page_context *context, const mm_legends *text, mm_box box)
{
    const double heading = draw_heading(context, text, box);
    box.low.y += heading + (heading > 0 ? 0.2 * text->telling.size : 0);
    mm_typesetter setter = context->setter;
    setter.icons = text->icons;
    setter.keeps_sentences = true;
    box.high.y = box.low.y + text->most_lines * text->telling.size *
                                 (MM_LEADING + 2 * mm_text_padding(&setter, text->instruction));
    const double instruction = mm_set_text(&setter, text->instruction, text->telling, box);
    return instruction > 0 ? heading + instruction + 0.5 * text->telling.size : heading;
}

static double below_width(const mm_page_context *context, const mm_legends *text)
{
    const double reference = mm_text_width(&context->setter, text->reference, text->plain);
    return mm_text_width(&context->setter, text->recipe, text->small) +
           (reference > 0 ? reference + 12 : 0);
}

static double draw_below(const mm_page_context *context, const mm_legends *text, mm_box box)
{
    const double top = box.low.y;
    box.low.y += 3;
    box.high.y = INFINITY;
    mm_type type = text->plain;
    const bool side_by_side = below_width(context, text) <= mm_box_width(box) + 0.01;
    type.alignment = side_by_side ? MM_FLUSH_RIGHT : MM_FLUSH_LEFT;
    const double reference = mm_set_text(&context->setter, text->reference, type, box);
    const double bottom = box.low.y + reference;
    if (reference > 0)
        box.low.y += side_by_side ? mm_ascent(type) - mm_ascent(text->small) : reference;
    const double recipe = mm_set_text(&context->setter, text->recipe, text->small, box);
    return reference + recipe > 0 ? fmax(bottom, box.low.y + recipe) - top : 0;
}

static mm_page_context for_measuring(const mm_page_context *context, mm_canvas *nowhere)
{
    mm_page_context trial = *context;
    *nowhere = mm_null_canvas();
    trial.setter.canvas = nowhere;
    return trial;
}

mm_legend_room mm_measure_legends(const mm_page_context *context, uint32_t puzzle, mm_role role,
                                  mm_point slot)
{
    mm_canvas nowhere;
    const mm_page_context trial = for_measuring(context, &nowhere);
    mm_legends text;
    compose(context, puzzle, role, slot, &text);
    const mm_box box = {{0, 0}, {slot.x, 0}};
    const mm_puzzle *own = &context->document->puzzles[puzzle];
    if (mm_has_panel(context, own, role))
        return (mm_legend_room){mm_draw_legend_panel(&trial, own, &text, box), 0};
    return (mm_legend_room){draw_above(&trial, &text, box), draw_below(&trial, &text, box)};
}

/* Legends line up with the maze's own edges, unless they need more of the slot than that. But a
 * book's pages of one diagram all have them in the same places, whatever its shape. */
void mm_draw_legends(const mm_page_context *context, uint32_t puzzle, mm_role role)
{
    const mm_placement *placed = &context->document->puzzles[puzzle].placed[role];
    const double slot = mm_box_width(placed->slot);
    mm_legends text;
    compose(context, puzzle, role, mm_minus(placed->slot.high, placed->slot.low), &text);
    if (role == MM_PUZZLE && context->document->puzzles[puzzle].has_recipe_on_key)
        text.recipe = NULL;
    if (mm_has_panel(context, &context->document->puzzles[puzzle], role)) {
        mm_draw_legend_panel(context, &context->document->puzzles[puzzle], &text, placed->slot);
        return;
    }
    const double above = fmax(mm_text_width(&context->setter, text.heading, text.bold) +
                                  2 * aside_width(context, &text) + 5,
                              mm_text_width(&context->setter, text.instruction, text.telling) + 1);
    const mm_box diagram =
        context->setup->is_bound && !placed->shares_page ? placed->space : placed->drawn;
    const double needed =
        fmax(placed->prompt.y > 0 && role == MM_PUZZLE ? slot : mm_box_width(diagram),
             fmax(above, below_width(context, &text)));
    mm_box box = mm_box_grow(placed->slot, fmin(needed - slot, 0) / 2, 0);

    mm_canvas nowhere;
    const mm_page_context trial = for_measuring(context, &nowhere);
    box.low.y = diagram.low.y - draw_above(&trial, &text, box);
    draw_above(context, &text, box);
    box.low.y = placed->is_prompt_beside
                    ? fmax(diagram.high.y, placed->space.low.y + placed->prompt.y)
                    : diagram.high.y + placed->prompt.y;
    draw_below(context, &text, box);
}
