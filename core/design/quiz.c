#include "lesson.h"

#include <stdlib.h>

enum { MOST_SUMS = 12, CELLS_A_SUM = 9, FORKS_APART = 3, MOST_DRAWS = 60 };

uint32_t mm_question_count(const mm_lesson *lesson, mm_level level, uint32_t cells)
{
    if (lesson->kind != MM_SUMS)
        return lesson->kind == MM_OWN_QUIZ ? lesson->count : 0;
    const uint32_t wanted = MM_MIN(2 * (level - MM_LEVEL_1) + 4, (uint32_t)MOST_SUMS);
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

static void ask(mm_lesson_work *work, uint32_t place, mm_quiz_item item, uint32_t slip)
{
    const mm_tree *tree = &work->tree;
    const mm_cell fork = tree->route[place];
    const mm_cell *links = mm_tree_links(tree, fork);
    uint32_t misses[MM_MOST_WRONG_ANSWERS] = {0};
    if (item.wrong_count == 0)
        mm_near_misses((uint32_t)strtoul(item.answer, NULL, 10), slip, &work->random, misses);
    uint32_t next = item.wrong_count ? mm_random_below(&work->random, item.wrong_count) : 0;
    mm_add_question(work->exercise, fork, item.text, item.answer, work->task);
    for (const mm_cell *way = links; way < links + tree->degrees[fork]; way++) {
        if (*way == tree->route[place + 1])
            mm_add_clue(work->exercise, *way, item.answer, work->task);
        else if (*way != tree->parents[fork])
            mm_add_clue(work->exercise, *way,
                        item.wrong_count ? item.wrong[next++ % item.wrong_count]
                                         : mm_decimal(misses[next++], 0).text,
                        work->task);
    }
}

static bool was_asked(const mm_exercise *exercise, const char *text)
{
    for (size_t i = 0; i < exercise->question_count; i++)
        if (strcmp(exercise->questions[i].text, text) == 0)
            return true;
    return false;
}

static void ask_sum(mm_lesson_work *work, uint32_t place)
{
    mm_sum sum;
    int draws = 0;
    do
        sum = mm_random_sum(work->lesson->operation, work->level, &work->random);
    while (++draws < MOST_DRAWS && was_asked(work->exercise, sum.text));
    const mm_number answer = mm_decimal(sum.answer, 0);
    ask(work, place, (mm_quiz_item){.text = sum.text, .answer = answer.text}, sum.slip);
}

/* A teacher's questions must all be asked; of sums, three in four will do. */
void mm_write_quiz(mm_lesson_work *work)
{
    const mm_lesson *lesson = work->lesson;
    const uint32_t wanted = mm_question_count(lesson, work->level, work->tree.maze->cells);
    uint32_t *places = mm_alloc(work->task, work->tree.length, sizeof *places);
    const uint32_t forks = places ? list_forks(work, places) : 0;
    const uint32_t least = lesson->items ? wanted : wanted - wanted / 4;
    const uint32_t count = forks >= least ? MM_MIN(forks, wanted) : 0;
    for (uint32_t i = 0; i < count && mm_ok(work->task); i++) {
        const uint32_t place = places[i * forks / count];
        if (lesson->items)
            ask(work, place, lesson->items[i], 1);
        else
            ask_sum(work, place);
    }
    free(places);
}
