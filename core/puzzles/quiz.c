#include "lesson.h"
#include "quantities.h"

#include <stdlib.h>

enum { MOST_SUMS = 12, MOST_TALL_SUMS = 7, CELLS_A_SUM = 9, FORKS_APART = 3, MOST_DRAWS = 60 };

uint32_t mm_question_count(const mm_lesson *lesson, mm_level level, uint32_t cells)
{
    if (lesson->kind != MM_SUMS || lesson->count)
        return lesson->kind >= MM_SUMS ? lesson->count : 0;
    if (lesson->is_boxed)
        return MM_MIN(cells * 11 / 20, (uint32_t)MM_MOST_QUESTIONS);
    const bool are_tall =
        lesson->sums.operation == MM_COUNTING || lesson->sums.operation == MM_FRACTIONS;
    const uint32_t wanted =
        MM_MIN(2 * (level - MM_LEVEL_1) + 4, (uint32_t)(are_tall ? MOST_TALL_SUMS : MOST_SUMS));
    return MM_CLAMP((MM_MAX(cells, 4) - 4) / CELLS_A_SUM, 1, wanted);
}

/* It has room for its number, and the first cell of each way on for an answer. */
static bool can_ask_at(const mm_lesson_work *work, uint32_t place)
{
    const mm_tree *tree = &work->tree;
    const mm_cell fork = tree->route[place];
    const mm_cell *links = mm_tree_links(tree, fork);
    bool can = tree->degrees[fork] > 2 && mm_is_vacant(work, fork);
    for (const mm_cell *way = links; can && way < links + tree->degrees[fork]; way++)
        can = *way == tree->parents[fork] || mm_can_hold_clue(work, *way);
    return can && tree->degrees[tree->route[place + 1]] == 2;
}

static uint32_t list_forks(const mm_lesson_work *work, uint32_t *places)
{
    uint32_t count = 0;
    for (uint32_t place = 1; place + 1 < work->tree.length; place++)
        if ((count == 0 || place >= places[count - 1] + FORKS_APART) && can_ask_at(work, place))
            places[count++] = place;
    return count;
}

mm_quiz_item mm_item_of(const mm_sum *sum)
{
    mm_quiz_item item = {sum->text, sum->answer.text, .wrong_count = sum->wrong_count,
                         .slip = sum->slip};
    for (unsigned i = 0; i < sum->wrong_count; i++)
        item.wrong[i] = sum->wrong[i].text;
    return item;
}

void mm_list_wrong_answers(mm_wrong_answers *wrong, const mm_quiz_item *item, mm_random *random)
{
    uint32_t misses[MM_MOST_WRONG_ANSWERS] = {0};
    if (item->wrong_count == 0)
        mm_near_misses((uint32_t)strtoul(item->answer, NULL, 10), MM_MAX(item->slip, 1), random,
                       misses);
    const uint32_t first = item->wrong_count ? mm_random_below(random, item->wrong_count) : 0;
    wrong->count = item->wrong_count ? item->wrong_count : MM_MOST_WRONG_ANSWERS;
    for (unsigned i = 0; i < wrong->count; i++) {
        wrong->made_up[i] = mm_decimal(misses[i], 0);
        wrong->texts[i] =
            item->wrong_count ? item->wrong[(first + i) % wrong->count] : wrong->made_up[i].text;
    }
}

/* The right answer goes on the way to `onward`. */
static void ask(mm_lesson_work *work, mm_cell fork, mm_cell onward, mm_quiz_item item)
{
    const mm_tree *tree = &work->tree;
    const mm_cell *links = mm_tree_links(tree, fork);
    mm_wrong_answers wrong;
    unsigned next = 0;
    mm_list_wrong_answers(&wrong, &item, &work->random);
    mm_add_question(work->exercise, fork, item.text, item.answer, work->task);
    for (const mm_cell *way = links; way < links + tree->degrees[fork]; way++)
        if (*way == onward || *way != tree->parents[fork])
            mm_add_clue(work->exercise, *way,
                        *way == onward ? item.answer : wrong.texts[next++ % wrong.count],
                        work->task);
}

static bool was_asked(const mm_exercise *exercise, const char *text)
{
    for (size_t i = 0; i < exercise->question_count; i++)
        if (strcmp(exercise->questions[i].text, text) == 0)
            return true;
    return false;
}

static const char *clue_in(const mm_exercise *exercise, mm_cell cell)
{
    for (size_t i = 0; i < exercise->clue_count; i++)
        if (exercise->clues[i].cell == cell)
            return exercise->clues[i].text;
    return NULL;
}

static bool is_numbered(const mm_exercise *exercise, mm_cell cell)
{
    bool is = false;
    for (size_t i = 0; i < exercise->question_count; i++)
        is |= exercise->questions[i].cell == cell;
    return is;
}

static bool repeats_a_fact(const mm_lesson_work *work, const mm_sum *sum)
{
    bool does = false;
    if (!mm_is_one_table(&work->lesson->sums))
        return false;
    for (size_t i = 0; i < work->exercise->question_count; i++)
        does |= strcmp(work->exercise->questions[i].answer, sum->answer.text) == 0;
    return does;
}

/* An earlier answer, on the way in to the fork, must not look like a second right one. */
static void ask_sum(mm_lesson_work *work, mm_cell fork, mm_cell onward)
{
    const char *behind = clue_in(work->exercise, work->tree.parents[fork]);
    mm_sum sum;
    int draws = 0;
    do
        sum = mm_random_sum(&work->lesson->sums, work->level, &work->random);
    while ((++draws < MOST_DRAWS && was_asked(work->exercise, sum.text)) ||
           (draws < MOST_DRAWS * 2 / 3 && repeats_a_fact(work, &sum)) ||
           (behind && mm_equal_in_value(behind, sum.answer.text)));
    ask(work, fork, onward, mm_item_of(&sum));
}

static void ask_nth(mm_lesson_work *work, mm_cell fork, mm_cell onward, uint32_t index)
{
    if (work->lesson->items)
        ask(work, fork, onward, work->lesson->items[index]);
    else
        ask_sum(work, fork, onward);
}

/* It has no text yet, and no fork beyond it would take its answer for one of its own. */
static bool is_free_for_answer(const mm_lesson_work *work, mm_cell cell)
{
    const mm_cell *links = mm_tree_links(&work->tree, cell);
    bool is = mm_can_hold_clue(work, cell) && !clue_in(work->exercise, cell) &&
              !is_numbered(work->exercise, cell);
    for (const mm_cell *way = links; is && way < links + work->tree.degrees[cell]; way++)
        is = !is_numbered(work->exercise, *way);
    return is;
}

/* A way on from a fork that has room for a question; otherwise MM_NONE. */
static mm_cell way_on_from(mm_lesson_work *work, mm_cell fork)
{
    const mm_tree *tree = &work->tree;
    const mm_cell *links = mm_tree_links(tree, fork);
    mm_cell ways[MM_MAX_SIDES];
    uint32_t count = 0;
    bool has_room = mm_is_vacant(work, fork) && !clue_in(work->exercise, fork) &&
                    !is_numbered(work->exercise, fork);
    for (const mm_cell *way = links; has_room && way < links + tree->degrees[fork]; way++)
        if (*way != tree->parents[fork]) {
            has_room = is_free_for_answer(work, *way);
            ways[count++] = *way;
        }
    return has_room && count > 1 ? ways[mm_random_below(&work->random, count)] : MM_NONE;
}

/* Returns how many there are. */
static uint32_t list_wrong_forks(const mm_lesson_work *work, mm_cell *forks)
{
    const mm_tree *tree = &work->tree;
    mm_bits *route = mm_bits_new(work->task, tree->maze->grid.cells);
    uint32_t count = 0;
    for (uint32_t place = 0; route && place < tree->length; place++)
        mm_bit_set(route, tree->route[place]);
    for (mm_cell cell = 0; route && cell < tree->maze->grid.cells; cell++)
        if (tree->degrees[cell] > 2 && tree->parents[cell] != MM_NONE && !mm_bit(route, cell))
            forks[count++] = cell;
    free(route);
    return count;
}

/* Two numbers may be written differently and be equal. */
static bool may_be_same(const char *a, const char *b)
{
    return mm_lower(*a) == mm_lower(*b) || (!mm_is_letter(*a) && !mm_is_letter(*b));
}

/* Up to one for each question of the route, a file's in that `order`. A fork straight
 * after another's answer is the last resort, as that answer may be taken for one of its own. */
static void ask_in_wrong_branches(mm_lesson_work *work, const uint32_t *order, uint32_t most)
{
    mm_cell *forks = mm_alloc(work->task, work->tree.maze->grid.cells, sizeof *forks);
    const uint32_t count = forks ? list_wrong_forks(work, forks) : 0;
    mm_shuffle(forks, count, &work->random);
    for (uint32_t i = 0, asked = 0; i / 2 < count && asked < most && mm_ok(work->task); i++) {
        const mm_cell fork = forks[i % count];
        const char *behind = clue_in(work->exercise, work->tree.parents[fork]);
        const mm_quiz_item *items = work->lesson->items;
        const bool must_wait =
            behind && (i < count || (items && may_be_same(behind, items[order[asked]].answer)));
        const mm_cell onward = must_wait ? MM_NONE : way_on_from(work, fork);
        if (onward != MM_NONE)
            ask_nth(work, fork, onward, order[asked++]);
    }
    free(forks);
}

static int by_cell(const void *first, const void *second)
{
    const mm_cell a = ((const mm_clue *)first)->cell;
    const mm_cell b = ((const mm_clue *)second)->cell;
    return (a > b) - (a < b);
}

/* A question that is asked twice gets two numbers in a row, so that it can be listed once. */
static void gather_twins(uint32_t *order, const mm_exercise *exercise)
{
    for (size_t first = 0; first + 2 < exercise->question_count; first++)
        for (size_t other = first + 2; other < exercise->question_count; other++) {
            const uint32_t twin = order[other];
            if (mm_same_question(&exercise->questions[order[first]], &exercise->questions[twin])) {
                order[other] = order[first + 1];
                order[first + 1] = twin;
            }
        }
}

/* The route's questions are the first `on_route`. */
static bool follows_route(const uint32_t *order, uint32_t count, uint32_t on_route)
{
    uint32_t next = 0;
    for (uint32_t i = 0; i < count; i++)
        next += order[i] == next;
    return next >= on_route;
}

/* Neither the numbers nor the order of the answers in a file may tell the way. */
static void renumber(mm_lesson_work *work, uint32_t on_route)
{
    mm_exercise *exercise = work->exercise;
    const uint32_t count = (uint32_t)exercise->question_count;
    mm_question asked[MM_MOST_NUMBERED_FORKS];
    uint32_t order[MM_MOST_NUMBERED_FORKS];
    for (uint32_t i = 0; i < count; i++) {
        asked[i] = exercise->questions[i];
        order[i] = i;
    }
    int draws = 0;
    do {
        mm_shuffle(order, count, &work->random);
        gather_twins(order, exercise);
    } while (++draws < MOST_DRAWS && on_route > 2 && follows_route(order, count, on_route));
    for (uint32_t i = 0; i < count; i++)
        exercise->questions[i] = asked[order[i]];
    qsort(exercise->clues, exercise->clue_count, sizeof *exercise->clues, by_cell);
}

/* Of sums whose number was left to the maze, three in four will do. */
void mm_write_quiz(mm_lesson_work *work)
{
    const mm_lesson *lesson = work->lesson;
    const mm_cell *route = work->tree.route;
    const uint32_t wanted = mm_question_count(lesson, work->level, work->tree.maze->cells);
    uint32_t *places = mm_alloc(work->task, work->tree.length, sizeof *places);
    const uint32_t forks = places ? list_forks(work, places) : 0;
    const uint32_t least = lesson->count ? wanted : wanted - wanted / 4;
    const uint32_t count = forks >= least ? MM_MIN(forks, wanted) : 0;
    uint32_t order[MM_MOST_QUESTIONS];
    for (uint32_t i = 0; i < count && mm_ok(work->task); i++) {
        const uint32_t place = places[i * forks / count];
        ask_nth(work, route[place], route[place + 1], i);
        order[i] = i;
    }
    free(places);
    if (count == 0 || !mm_ok(work->task))
        return;
    mm_shuffle(order, count, &work->random);
    /* One table has too few sums for twice as many forks. */
    ask_in_wrong_branches(work, order, mm_is_one_table(&lesson->sums) ? (count + 1) / 2 : count);
    if (mm_ok(work->task))
        renumber(work, count);
}
