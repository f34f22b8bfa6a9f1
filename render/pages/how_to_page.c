/* The page that shows how a maze is played, and gives the rules of a book's puzzles. */
#include "page.h"
#include "puzzle_kinds.h"

#include <stdio.h>

typedef struct example {
    const char *word;
    const char *line; /* steps from the gap: right, down, left and up */
    bool is_wrong;
    /* In a book that has scenery. */
    void (*draw)(const mm_page_context *, const struct example *, mm_point corner, double cell);
} example;

static void follow_steps(mm_canvas *canvas, mm_point at, const char *steps, double unit,
                         mm_point *end)
{
    canvas->move(canvas, at);
    for (; *steps; steps++) {
        at = mm_offset(
            at, (mm_point){(*steps == 'r') - (*steps == 'l'), (*steps == 'd') - (*steps == 'u')},
            unit);
        canvas->line(canvas, at);
    }
    *end = at;
}

static mm_pen pencil(const mm_page_context *context, double cell)
{
    const bool has_color = context->setup->art == MM_COLOR_ART && mm_has_page_scenery(context);
    return (mm_pen){has_color ? (mm_color){232, 64, 56, 255} : context->setup->style->faint_line,
                    MM_ROUND_TIP, cell / 5};
}

/* The pencil is red, and so is the ink of some books. */
static mm_color wall_color(const mm_page_context *context)
{
    return mm_has_page_scenery(context) ? MM_BLACK : context->setup->style->ink;
}

static void draw_cross(const mm_page_context *context, const example *shown, mm_point at,
                       double cell)
{
    mm_canvas *canvas = context->setter.canvas;
    canvas->pen(canvas, (mm_pen){MM_BLACK, MM_ROUND_TIP, fmax(cell / 8, MM_THINNEST_LINE)});
    for (int side = -1; shown->is_wrong && side <= 1; side += 2)
        mm_draw_line(canvas, mm_offset(at, (mm_point){-1, side}, cell / 5),
                     mm_offset(at, (mm_point){1, -side}, cell / 5));
}

/* A maze of four cells by three, with a pencil's line in it. */
static void draw_example(const mm_page_context *context, const example *shown, mm_point corner,
                         double cell)
{
    static const struct {
        mm_point from;
        const char *steps;
    } walls[] = {{{0, 0}, "dddrrr"}, {{1, 0}, "rrrddd"}, {{1, 0}, "d"},
                 {{1, 3}, "u"},      {{2, 3}, "uu"},     {{3, 0}, "dd"}};
    mm_canvas *canvas = context->setter.canvas;
    mm_point end;
    canvas->pen(canvas, pencil(context, cell));
    follow_steps(canvas, mm_offset(corner, (mm_point){0.5, -0.5}, cell), shown->line, cell, &end);
    canvas->pen(canvas,
                (mm_pen){wall_color(context), MM_ROUND_TIP, fmax(cell / 7, MM_THINNEST_LINE)});
    for (size_t i = 0; i < MM_COUNT(walls); i++)
        follow_steps(canvas, mm_offset(corner, walls[i].from, cell), walls[i].steps, cell,
                     &(mm_point){0, 0});
    draw_cross(context, shown, end, cell);
}

static mm_pen road_pen(const mm_page_context *context, bool is_inside, double cell)
{
    const mm_color surface =
        context->setup->art == MM_COLOR_ART ? (mm_color){255, 241, 201, 255} : MM_WHITE;
    return (mm_pen){is_inside ? surface : wall_color(context), MM_ROUND_TIP,
                    cell * (is_inside ? 0.6 : 0.76)};
}

/* The same maze as roads, from one of the book's characters to another. */
static void draw_road_example(const mm_page_context *context, const example *shown, mm_point corner,
                              double cell)
{
    static const char *const roads[] = {"ddd", "ddrurddrd", "ddrd", "ddrurddruu"};
    mm_canvas *canvas = context->setter.canvas;
    const mm_point start = mm_offset(corner, (mm_point){0.5, -0.5}, cell);
    mm_point end;
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        canvas->pen(canvas, road_pen(context, is_inside, cell));
        for (size_t i = 0; i < MM_COUNT(roads); i++)
            follow_steps(canvas, start, roads[i], cell, &end);
    }
    canvas->pen(canvas, pencil(context, cell));
    follow_steps(canvas, start, shown->line, cell, &end);
    draw_cross(context, shown, end, cell);
    for (uint32_t i = 0; i < 2 && context->setup->ornament_count > 1; i++)
        mm_draw_ornament(context, i, mm_offset(start, (mm_point){3, 4}, i * cell), 1.25 * cell);
}

/* The pencil goes under the bridge, and comes round to go over it. */
static void draw_bridge_example(const mm_page_context *context, const example *shown,
                                mm_point corner, double cell)
{
    mm_canvas *canvas = context->setter.canvas;
    const mm_point start = mm_offset(corner, (mm_point){0, 1.7}, cell);
    const mm_point deck = mm_offset(start, (mm_point){1.5, -0.7}, cell);
    mm_point end;
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        canvas->pen(canvas, road_pen(context, is_inside, cell));
        follow_steps(canvas, start, shown->line, cell / 2, &end);
    }
    canvas->pen(canvas, pencil(context, cell));
    follow_steps(canvas, start, shown->line, cell / 2, &end);
    canvas->pen(canvas, (mm_pen){wall_color(context), MM_FILL, 0});
    mm_draw_box(canvas, (mm_box){mm_offset(deck, (mm_point){-0.5, 0}, cell),
                                 mm_offset(deck, (mm_point){0.5, 1.4}, cell)});
    canvas->pen(canvas, (mm_pen){road_pen(context, true, cell).color, MM_FILL, 0});
    mm_draw_box(canvas, (mm_box){mm_offset(deck, (mm_point){-0.3, -0.02}, cell),
                                 mm_offset(deck, (mm_point){0.3, 1.42}, cell)});
    canvas->pen(canvas, pencil(context, cell));
    mm_draw_line(canvas, mm_offset(deck, (mm_point){0, -0.1}, cell), end);
}

/* The first few puzzles that have one rule. */
typedef struct {
    const mm_puzzle *first; /* NULL if there are none */
    char numbers[64];
    mm_item_art things; /* that they have between them */
} rule_listing;

static void add_things(mm_item_art *all, const mm_item_art *own)
{
    for (size_t i = 0; own && i < own->count && all->count < MM_MOST_ITEM_PICTURES; i++) {
        bool is_new = true;
        for (size_t k = 0; k < all->count; k++)
            is_new &= all->pictures[k] != own->pictures[i];
        if (is_new)
            all->pictures[all->count++] = own->pictures[i];
    }
}

static rule_listing list_with(const mm_document *document, mm_rule rule)
{
    enum { LISTED = 3 };
    rule_listing made = {.first = NULL};
    for (uint32_t i = 0, count = 0; i < document->puzzle_count && count <= LISTED; i++) {
        const mm_puzzle *puzzle = &document->puzzles[i];
        if (puzzle->exercise->rule != rule)
            continue;
        const size_t used = strlen(made.numbers);
        if (count++ == LISTED) {
            (void)snprintf(made.numbers + used, sizeof made.numbers - used, " …");
            continue;
        }
        (void)snprintf(made.numbers + used, sizeof made.numbers - used, "%s %u",
                       made.first ? "," : "", puzzle->number);
        add_things(&made.things, puzzle->look->items);
        made.first = made.first ? made.first : puzzle;
    }
    return made;
}

/* At the foot of `*box`, which it takes off that. It names its puzzles and has a line above it, or
 * it would be taken for a rule of all. */
static void stack_rule(const mm_page_context *context, const rule_listing *listed, mm_box *box)
{
    const mm_puzzle *puzzle = listed->first;
    const mm_item_art *things = listed->things.count ? &listed->things : NULL;
    const mm_icons icons = mm_icons_of(things, puzzle->look->pictures, mm_page_brush(context));
    mm_typesetter setter = context->setter;
    mm_type type = mm_type_for(context, MM_HOW_TO_TYPE);
    char words[MM_PHRASE_SIZE];
    setter.icons = &icons.set;
    setter.keeps_sentences = true;
    type.size = fmax(0.72 * type.size, mm_least_type(&setter));
    type.alignment = MM_CENTERED;
    mm_put_icons(words, sizeof words, mm_word(context, mm_kind_of(puzzle->exercise)->how_to),
                 puzzle->exercise->rule, things);
    box->high.y -= mm_set_text_at_foot(&setter, words, type, *box);
    (void)snprintf(words, sizeof words, "%.2100s%s",
                   mm_word(context, strchr(listed->numbers, ',') ? "mazes" : "maze"),
                   listed->numbers);
    type.color = context->setup->style->ink;
    box->high.y -= mm_set_text_at_foot(&context->setter, words, type, *box) + 0.45 * type.size;
    mm_draw_rule(context, context->setup->style->line, box->low.x, box->high.x, box->high.y);
    box->high.y -= 0.45 * type.size;
}

static void stack_rules(const mm_page_context *context, mm_box *box)
{
    static const mm_rule rules[] = {MM_KEYS, MM_COLLECT, MM_AVOID, MM_TRACE};
    for (size_t i = 0; i < MM_COUNT(rules); i++) {
        const rule_listing listed = list_with(context->document, rules[i]);
        if (listed.first)
            stack_rule(context, &listed, box);
    }
    box->high.y -= 6 * context->scale;
}

static bool has_bridges(const mm_document *document)
{
    bool has = false;
    for (uint32_t i = 0; i < document->puzzle_count; i++)
        has |= document->puzzles[i].tells_of_bridges;
    return has;
}

void mm_draw_how_to_page(const mm_page_context *context)
{
    static const example examples[] = {
        {"how-to-start", "ddrurddrd", false, draw_road_example},
        {"how-to-walls", "ddrr", true, draw_example},
        {"how-to-turn-back", "ddd", true, draw_road_example},
        {"how-to-bridges", "rrrrrrruuulllldddddd", false, draw_bridge_example}};
    const bool has_scenery = mm_has_page_scenery(context);
    mm_box box = has_scenery ? mm_draw_page_panel(context, mm_part_of_frame(context, 0, 0.2).high.y,
                                                  mm_part_of_frame(context, 0.02, 0.93))
                             : mm_box_grow(context->frame, -0.04 * mm_box_width(context->frame),
                                           -0.03 * mm_box_height(context->frame));
    mm_stack_text(context, mm_word(context, "how-to"), mm_type_for(context, MM_CHAPTER_TITLE_TYPE),
                  0.15 * mm_box_height(box), 16, &box);
    const bool has_rules = has_scenery && !context->setup->is_large_print;
    if (has_rules)
        stack_rules(context, &box);
    const size_t rows = MM_COUNT(examples) - !(has_rules && has_bridges(context->document));
    const double row = mm_box_height(box) / (double)rows;
    const double cell =
        fmin(row / 4.6, mm_box_width(box) / (context->setup->is_large_print ? 15 : 10));
    mm_type type = mm_mirrored_type(context, mm_type_for(context, MM_HOW_TO_TYPE));
    mm_typesetter setter = context->setter;
    setter.keeps_sentences = true;
    for (size_t i = 0; i < rows; i++) {
        const double middle = box.low.y + row * ((double)i + 0.5);
        const mm_box maze = {{box.low.x, middle - 1.5 * cell},
                             {box.low.x + 4 * cell, middle + 1.5 * cell}};
        const mm_box text = {{maze.high.x + 0.8 * cell, middle - 0.48 * row},
                             {box.high.x, middle + 0.48 * row}};
        (has_scenery ? examples[i].draw : draw_example)(context, &examples[i],
                                                        mm_mirrored(context, maze, box).low, cell);
        mm_set_in_middle(&setter, mm_word(context, examples[i].word), type,
                         mm_mirrored(context, text, box));
    }
}
