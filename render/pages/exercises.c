/* The text that goes with a route that draws, spells or counts. */
#include "page.h"
#include "prompt.h"
#include "puzzle_kinds.h"
#include "text.h"

#include <stdio.h>

/* In points on A4. */
#define FULL_SIDE 480.0 /* of a slot, below which a prompt's type shrinks */
#define NARROWEST_COLUMN 130.0
#define GAP 18.0

const char *mm_instruction_for(const mm_page_context *context, uint32_t puzzle,
                               char room[MM_PHRASE_SIZE])
{
    const mm_puzzle *own = &context->document->puzzles[puzzle];
    const mm_exercise *exercise = own->exercise;
    const char *kind = mm_kind_of(exercise)->how_to;
    const char *bridges = own->tells_of_bridges ? "how-to-bridges" : NULL;
    const char *name = kind ? kind : bridges;
    const bool is_told =
        context->setup->instructions && !context->setup->has_front_matter && !exercise->rule;
    const bool is_enough =
        own->instructions && !exercise->rule && !(own->has_story && (name || is_told));
    if (is_enough && !own->has_story)
        return own->instructions;
    if (!is_enough && (!name || is_told))
        return NULL;
    const bool has_field = name && exercise->multiple && strstr(mm_word(context, name), "{n}");
    char sentences[2 * MM_PHRASE_SIZE];
    (void)snprintf(sentences, sizeof sentences, "%.2100s%s%.2100s%s%.2100s",
                   own->instructions ? own->instructions : "",
                   own->instructions && name ? "\n" : "",
                   has_field ? mm_numbered(context, name, exercise->multiple).text
                   : name    ? mm_word(context, name)
                             : "",
                   kind && bridges ? " " : "", kind && bridges ? mm_word(context, bridges) : "");
    mm_put_icons(room, MM_PHRASE_SIZE, sentences, exercise->rule, own->look->items);
    return room;
}

static mm_prompt_form form_of(const mm_puzzle *puzzle, mm_role role)
{
    return role == MM_ANSWER ? MM_AS_KEY : puzzle->shows_route ? MM_FILLED_IN : MM_TO_FILL_IN;
}

static mm_prompt_look look_of(const mm_page_context *context, const mm_puzzle *puzzle, mm_role role)
{
    const mm_placement *placed = &puzzle->placed[role];
    const mm_type type =
        context->setup->style->types[role == MM_ANSWER ? MM_KEY_TYPE : MM_PROMPT_TYPE];
    const double side = fmin(mm_box_width(placed->slot), mm_box_height(placed->slot));
    const double share = MM_CLAMP(sqrt(side / (FULL_SIDE * placed->scale)), 0.7, 1);
    return (mm_prompt_look){
        .size = fmax(type.size * placed->scale * share, mm_least_type(&context->setter)),
        .ink = type.color,
        .paper = MM_WHITE};
}

/* Most mazes have few forks in their wrong branches, so the maze gives up no room for those
 * questions: the list closes up to take them in. */
static double measure(const mm_page_context *context, const mm_puzzle *puzzle, mm_role role,
                      mm_box box)
{
    mm_exercise listed = *puzzle->exercise;
    while (role == MM_PUZZLE && listed.question_count > 0 &&
           listed.questions[listed.question_count - 1].cell == MM_NONE)
        listed.question_count--;
    return mm_draw_prompt(&context->setter, &listed, form_of(puzzle, role),
                          look_of(context, puzzle, role), box);
}

/* Many questions get smaller type. They go beside the maze, if that leaves it larger; in the column
 * that leaves it largest, and of those the narrowest that has lines to spare. */
void mm_place_prompt(const mm_page_context *context, mm_puzzle *puzzle, mm_role role)
{
    static const double shares[] = {0.5, 0.42, 0.35, 0.28};
    mm_placement *placed = &puzzle->placed[role];
    mm_box *space = &placed->space;
    const mm_point whole = {mm_box_width(*space), mm_box_height(*space)};
    const double aspect = puzzle->aspect > 0 ? puzzle->aspect : 1;
    const double gap = GAP * placed->scale;
    placed->prompt = (mm_point){whole.x, measure(context, puzzle, role, *space)};
    for (int step = 0; step < 4 && role == MM_PUZZLE && placed->prompt.y > whole.y / 3; step++) {
        placed->scale *= 0.9;
        placed->prompt.y = measure(context, puzzle, role, *space);
    }
    double tallest = fmin(whole.x / aspect, whole.y - placed->prompt.y);
    for (size_t i = 0;
         role == MM_PUZZLE && puzzle->exercise->question_count && i < MM_COUNT(shares); i++) {
        const double width = shares[i] * whole.x;
        const double maze = fmin((whole.x - width - gap) / aspect, whole.y);
        if (maze < tallest + (placed->is_prompt_beside ? 0 : 1e-9) ||
            width < NARROWEST_COLUMN * placed->scale)
            continue;
        const double height = measure(context, puzzle, role,
                                      (mm_box){space->low, {space->low.x + width, space->high.y}});
        if (height <= (maze > tallest ? 1 : 0.6) * whole.y) {
            placed->prompt = (mm_point){width, height};
            placed->is_prompt_beside = true;
            tallest = maze;
        }
    }
    if (placed->is_prompt_beside)
        space->high.x -= placed->prompt.x + gap;
    else
        space->high.y -= placed->prompt.y;
}

void mm_draw_page_prompt(const mm_page_context *context, const mm_puzzle *puzzle, mm_role role,
                         const mm_exercise *exercise)
{
    const mm_placement *placed = &puzzle->placed[role];
    const double level = (placed->drawn.low.y + placed->drawn.high.y - placed->prompt.y) / 2;
    const mm_point corner =
        placed->is_prompt_beside
            ? (mm_point){placed->slot.high.x - placed->prompt.x, fmax(level, placed->space.low.y)}
            : (mm_point){placed->slot.low.x, placed->drawn.high.y};
    const mm_box box = {corner, mm_offset(corner, placed->prompt, 1)};
    const mm_prompt_form form = form_of(puzzle, role);
    if (placed->prompt.y > 0)
        mm_draw_prompt(
            &context->setter, exercise, form,
            mm_fit_prompt(&context->setter, exercise, form, look_of(context, puzzle, role), box),
            box);
}
