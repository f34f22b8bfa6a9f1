/* Clues are spread evenly along the route, and decoys as thickly along the wrong ways. */
#include "lesson.h"

#include <stdlib.h>

enum { STEP = 16 }; /* to a cell */

/* What one who walks from the start has met, on coming to a cell. */
typedef struct {
    uint32_t right, all; /* clues */
    uint32_t since;      /* steps since the last was due */
    bool has_clue;
} progress;

typedef struct {
    mm_lesson_work *work;
    progress *met; /* by cell */
    mm_cell *cells;
    mm_character *letters;
    uint32_t count, pitch; /* of the route's clues; the second in steps */
} trail;

/* Lists the route's cells that suit a clue, and returns how many they are. */
static uint32_t list_places(const trail *laid)
{
    const mm_tree *tree = &laid->work->tree;
    uint32_t count = 0;
    for (const mm_cell *cell = tree->route; cell < tree->route + tree->length; cell++)
        if (mm_can_hold_clue(laid->work, *cell))
            laid->cells[count++] = *cell;
    return count;
}

static void add_number(const trail *laid, mm_cell cell, uint32_t number)
{
    mm_add_clue(laid->work->exercise, cell, mm_decimal(number, 0).text, laid->work->task);
}

static void lay_right_clues(const trail *laid, uint32_t places)
{
    const mm_lesson *lesson = laid->work->lesson;
    for (uint32_t i = 0; i < laid->count; i++) {
        const mm_cell cell = laid->cells[(2 * i + 1) * places / (2 * laid->count)];
        laid->met[cell].has_clue = true;
        if (lesson->spelled)
            mm_add_clue(laid->work->exercise, cell, laid->letters[i].text, laid->work->task);
        else
            add_number(laid, cell, (i + 1) * lesson->multiple);
    }
}

static void add_decoy(const trail *laid, mm_cell cell, progress met)
{
    mm_lesson_work *work = laid->work;
    const mm_lesson *lesson = work->lesson;
    mm_character decoy;
    if (!lesson->spelled)
        add_number(
            laid, cell,
            mm_decoy_number(lesson->multiple, MM_MIN(met.all + 1, laid->count), &work->random));
    else if (mm_decoy_letter(lesson->spelled,
                             met.right < laid->count ? laid->letters[met.right].text : NULL,
                             &work->random, &decoy))
        mm_add_clue(work->exercise, cell, decoy.text, work->task);
}

/* A wrong way that ends before a decoy is due gets one at its end. */
static void step_into(const trail *laid, mm_cell cell, bool is_on_route)
{
    const mm_tree *tree = &laid->work->tree;
    progress met = laid->met[tree->parents[cell]];
    met.has_clue = laid->met[cell].has_clue;
    met.since += STEP;
    const bool is_last_chance = tree->degrees[cell] == 1 && met.all == met.right;
    if (!is_on_route && (met.since + STEP / 2 >= laid->pitch || is_last_chance) &&
        mm_can_hold_clue(laid->work, cell)) {
        add_decoy(laid, cell, met);
        met.has_clue = true;
    }
    if (met.has_clue) {
        met.right += is_on_route;
        met.all++;
        met.since =
            is_on_route ? 0 : MM_MIN(MM_MAX(met.since, laid->pitch) - laid->pitch, STEP / 2U);
    }
    laid->met[cell] = met;
}

static void lay_decoys(const trail *laid)
{
    const mm_tree *tree = &laid->work->tree;
    uint32_t count = tree->length;
    memcpy(laid->cells, tree->route, count * sizeof *laid->cells);
    for (uint32_t i = 0; i < count; i++) {
        const mm_cell cell = laid->cells[i];
        const mm_cell *links = mm_tree_links(tree, cell);
        if (i > 0)
            step_into(laid, cell, i < tree->length);
        for (const mm_cell *link = links; link < links + tree->degrees[cell]; link++)
            if (*link != tree->parents[cell] &&
                (i + 1 >= tree->length || *link != tree->route[i + 1]))
                laid->cells[count++] = *link;
    }
}

static void lay_trail(trail *laid)
{
    enum { FEWEST_MULTIPLES = 3 };
    const mm_lesson *lesson = laid->work->lesson;
    const uint32_t length = laid->work->tree.length;
    laid->count = lesson->spelled ? lesson->count
                                  : MM_CLAMP(length * 2 / 5, (uint32_t)FEWEST_MULTIPLES,
                                             (uint32_t)MM_MOST_MULTIPLES);
    const uint32_t places = list_places(laid);
    if (places < laid->count || laid->count == 0)
        return;
    laid->pitch = length * STEP / laid->count;
    laid->work->exercise->multiple = lesson->multiple;
    if (lesson->spelled)
        laid->work->exercise->spelled = mm_copy_text(laid->work->task, lesson->spelled);
    lay_right_clues(laid, places);
    lay_decoys(laid);
}

static int compare_cells(const void *first, const void *second)
{
    const mm_clue *a = first;
    const mm_clue *b = second;
    return (a->cell > b->cell) - (a->cell < b->cell);
}

void mm_write_trail(mm_lesson_work *work)
{
    const mm_maze *maze = work->tree.maze;
    trail laid = {.work = work,
                  .met = mm_alloc(work->task, maze->grid.cells, sizeof *laid.met),
                  .cells = mm_alloc(work->task, maze->cells, sizeof *laid.cells),
                  .letters = mm_alloc(work->task, work->lesson->count + 1, sizeof *laid.letters)};
    if (laid.met && laid.cells && laid.letters) {
        mm_character *letter = laid.letters;
        for (const char *next = work->lesson->spelled; next && mm_next_character(&next, letter);)
            letter += letter->kind == MM_LETTER;
        lay_trail(&laid);
    }
    if (work->exercise->clue_count > 0) /* so that a file's text does not begin with the answer */
        qsort(work->exercise->clues, work->exercise->clue_count, sizeof(mm_clue), compare_cells);
    free(laid.met);
    free(laid.cells);
    free(laid.letters);
}
