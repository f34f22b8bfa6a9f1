#include "lesson.h"

enum { USUAL_LEVEL = MM_LEVEL_1 + 3 };

/* With the finish. Fewer would leave one route for the whole class. */
enum { SPARE_BOXES = 5 };

mm_level mm_lesson_level(mm_level asked)
{
    return mm_is_numbered(asked) ? asked
           : asked               ? mm_level_at(asked)->numbered
                                 : (mm_level)USUAL_LEVEL;
}

uint32_t mm_lesson_least_cells(const mm_lesson *lesson)
{
    if (lesson->is_boxed)
        return lesson->count > 3 ? lesson->count + SPARE_BOXES : 6;
    return lesson->kind == MM_SPELLING ? 2 * lesson->count + 7
           : lesson->count             ? 6 * lesson->count + 6
                                       : 16;
}

uint32_t mm_lesson_usual_cells(const mm_lesson *lesson, mm_level asked)
{
    static const uint32_t boxes[] = {12, 12, 15, 15, 24, 24, 24, 24, 35, 35};
    const uint32_t ample = mm_lesson_least_cells(lesson) * 5 / 4;
    if (lesson->is_boxed)
        return lesson->count
                   ? MM_MAX(MM_MAX(lesson->count * 3 / 2, 9), mm_lesson_least_cells(lesson))
                   : boxes[mm_lesson_level(asked) - MM_LEVEL_1];
    if (asked)
        return MM_MAX(mm_level_at(mm_lesson_level(asked))->cells, ample);
    return lesson->kind == MM_SPELLING    ? MM_MAX(MM_MIN(5 * lesson->count + 40, 320), ample)
           : lesson->count                ? 9 * lesson->count + 18
           : lesson->kind == MM_MULTIPLES ? 72
                                          : 110;
}

bool mm_lesson_check(const mm_lesson *lesson, uint32_t cells, mm_task *task)
{
    const uint32_t least = mm_lesson_least_cells(lesson);
    if (cells >= least)
        return true;
    if (lesson->count)
        return mm_refuse_option(
            task, "size",
            "--%s is too long for a maze of %u cells: its %u %s need %u; give a larger "
            "--size, or none",
            lesson->spelled ? "spell" : "quiz", cells, lesson->count,
            lesson->spelled ? "letters" : "questions", least);
    return mm_refuse_option(task, "size",
                            "--%s needs a maze of %u cells or more, not %u: give a larger --size",
                            lesson->multiple ? "multiples" : "quiz", least, cells);
}

/* Where there are far more forks than questions, the others stay. */
mm_brief mm_lesson_brief(const mm_lesson *lesson, mm_level level, uint32_t cells)
{
    mm_brief brief = mm_brief_for(level, cells);
    const uint32_t questions = mm_question_count(lesson, level, cells);
    brief.route =
        MM_MAX(brief.route, lesson->spelled ? lesson->count * 9 / 8 + 4 : 7 * questions / 2 + 4);
    if (questions > 0 && 3 * questions >= 2 * brief.forks) {
        brief.is_quiz = true;
        brief.forks = questions;
        brief.deepest = UINT32_MAX;
    }
    return brief;
}

bool mm_write_lesson(mm_maze *maze, const mm_lesson *lesson, mm_level level, mm_clue_places places,
                     mm_random random, mm_task *task)
{
    mm_lesson_work work = {&maze->exercise, lesson, level, .places = places, random, task};
    if (mm_tree_init(&work.tree, maze, task))
        (lesson->kind >= MM_SUMS ? mm_write_quiz : mm_write_trail)(&work);
    mm_tree_free(&work.tree);
    return mm_ok(task);
}

/* The answers of boxes are on their links. */
static void add_answer(mm_exercise *sample, const mm_lesson *lesson, const char *text,
                       mm_task *task)
{
    if (lesson->is_boxed)
        mm_add_link_label(sample, 0, 0, text, task);
    else
        mm_add_clue(sample, 0, text, task);
}

static void sample_quiz(mm_exercise *sample, const mm_lesson *lesson, mm_task *task)
{
    for (size_t place = 0; place < lesson->count; place++) {
        const mm_quiz_item *item = &lesson->items[place];
        mm_add_question(sample, 0, item->text, item->answer, task);
        add_answer(sample, lesson, item->answer, task);
        for (unsigned i = 0; i < item->wrong_count; i++)
            add_answer(sample, lesson, item->wrong[i], task);
    }
}

bool mm_sample_lesson(mm_exercise *sample, const mm_lesson *lesson, mm_level level, uint32_t cells,
                      mm_task *task)
{
    *sample = (mm_exercise){.multiple = lesson->multiple};
    if (lesson->kind == MM_SPELLING) {
        sample->spelled = mm_copy_text(task, lesson->spelled);
        mm_add_clue(sample, 0, "W", task);
    } else if (lesson->kind == MM_MULTIPLES) {
        const uint32_t most = MM_MIN(cells / 4 + 3, MM_MOST_MULTIPLES + 3U) * lesson->multiple;
        mm_add_clue(sample, 0, mm_decimal(most, 0).text, task);
    } else if (lesson->kind == MM_SUMS) {
        const mm_sum sum = mm_widest_sum(&lesson->sums, level);
        add_answer(sample, lesson, sum.answer.text, task);
        for (uint32_t i = mm_question_count(lesson, level, cells); i > 0; i--)
            mm_add_question(sample, 0, sum.text, sum.answer.text, task);
    } else {
        sample_quiz(sample, lesson, task);
    }
    for (size_t i = 0, count = sample->question_count; i < count && mm_ok(task); i++)
        mm_add_question(sample, MM_NONE, sample->questions[i].text, sample->questions[i].answer,
                        task);
    return mm_ok(task);
}
