/* A puzzle's lesson, and which of a long quiz's questions each sheet has. */
#include "accents.h"
#include "implied.h"
#include "resolved.h"
#include "values.h"

/* Of a file that is spread over sheets without being told how. */
enum { MOST_IN_BOXES = 16, USUAL_ON_A_SHEET = 12 };

/* On one line, and so that a letter is the same letter however its accent was typed. */
static char *composed(const char *text, mm_task *task)
{
    mm_sink made = {.task = task};
    while (*text) {
        char bytes[4];
        const uint32_t code = mm_next_composed(&text);
        mm_sink_write(&made, bytes, mm_utf8_put(bytes, code < ' ' ? ' ' : code));
    }
    return mm_sink_take(&made);
}

static bool has_quiz_file(const mm_settings *settings)
{
    return settings->values[MM_OPT_QUIZ] && settings->quiz.operation == MM_OPERATIONS;
}

static const mm_quiz_file *quiz_file_of(const mm_job *job, const mm_settings *settings,
                                        mm_task *task)
{
    task->option = mm_option_name(MM_OPT_QUIZ);
    const mm_quiz_file *file = mm_load_quiz(job->assets, mm_path_of(settings, MM_OPT_QUIZ), task);
    task->option = NULL;
    return file;
}

static uint32_t parts_of(uint32_t whole, uint32_t part)
{
    return (whole + part - 1) / part;
}

static bool has_long_word(const char *text)
{
    enum { LONG_WORD = 9 };
    uint32_t length = 0;
    while (*text && length < LONG_WORD)
        length = mm_utf8_next(&text) == ' ' ? 0 : length + 1;
    return length == LONG_WORD;
}

static bool has_long_answer(const mm_lesson *file)
{
    bool has = false;
    for (const mm_quiz_item *item = file->items; item < file->items + file->count; item++)
        for (unsigned i = 0; i <= item->wrong_count; i++)
            has |= has_long_word(i ? item->wrong[i - 1] : item->answer);
    return has;
}

/* Where a file is spread over sheets of walls, long answers need such large cells that each has
 * room for only half as many. */
static uint32_t questions_a_sheet(const mm_settings *settings, const mm_lesson *file)
{
    const uint32_t all = file->count;
    const bool has_boxes = mm_grid_kind_at(settings->grid)->has_boxes;
    if (settings->questions.count)
        return MM_MIN(settings->questions.count, all);
    if (all <= (has_boxes ? (uint32_t)MOST_IN_BOXES : MM_MOST_QUESTIONS))
        return all;
    const uint32_t usual =
        !has_boxes && has_long_answer(file) ? USUAL_ON_A_SHEET / 2 : USUAL_ON_A_SHEET;
    return parts_of(all, parts_of(all, usual));
}

static uint32_t sheets_for(const mm_settings *settings, const mm_lesson *file)
{
    return settings->questions.first ? 1 : parts_of(file->count, questions_a_sheet(settings, file));
}

/* The last sheet is as full as the others, so it may ask some again. */
static mm_lesson part_for_sheet(const mm_settings *settings, const mm_lesson *file, uint32_t sheet)
{
    mm_lesson part = *file;
    part.count = questions_a_sheet(settings, file);
    const uint32_t wanted = settings->questions.first
                                ? settings->questions.first - 1
                                : sheet % sheets_for(settings, file) * part.count;
    const uint32_t first = MM_MIN(wanted, file->count - part.count);
    part.items += first;
    part.first = part.count < file->count ? first + 1 : 0;
    return part;
}

uint32_t mm_count_quiz_sheets(const mm_job *job, mm_task *task)
{
    mm_settings settings = job->whole->settings;
    const mm_quiz_file *file =
        has_quiz_file(&settings) && !job->sources->file_count && !job->sources->plan.count
            ? quiz_file_of(job, &settings, task)
            : NULL;
    if (file)
        mm_imply_boxes(job, &settings, task);
    return file && !job->request.is_one_maze
               ? sheets_for(&settings, &(mm_lesson){.items = file->items, .count = file->count})
               : 1;
}

/* Neighbouring boxes cannot share an answer. */
static bool has_answers_for_boxes(const mm_lesson *file)
{
    enum { ENOUGH = 5 };
    const char *found[ENOUGH];
    size_t count = 0;
    for (size_t i = 0; i < file->count && count < ENOUGH; i++) {
        size_t same = 0;
        while (same < count && !mm_same_word(found[same], file->items[i].answer))
            same++;
        found[same] = file->items[i].answer;
        count += same == count;
    }
    return count == ENOUGH;
}

static bool is_better_in_boxes(const mm_job *job, const mm_settings *boxed, mm_task *task)
{
    if (!has_quiz_file(boxed))
        return boxed->quiz.operation == MM_FRACTIONS;
    const mm_quiz_file *file = quiz_file_of(job, boxed, task);
    if (!file)
        return false;
    const mm_lesson all = {.items = file->items, .count = file->count};
    bool is = has_long_answer(&all);
    for (uint32_t sheet = 0; is && sheet < sheets_for(boxed, &all); sheet++) {
        const mm_lesson part = part_for_sheet(boxed, &all, sheet);
        is = has_answers_for_boxes(&part);
    }
    return is;
}

void mm_imply_boxes(const mm_job *job, mm_settings *settings, mm_task *task)
{
    static const mm_value boxes = {MM_OPT_GRID, "boxes", .origin = MM_FROM_SCENE};
    static const mm_option_id of_walls[] = {MM_OPT_GRID,   MM_OPT_ALGORITHM, MM_OPT_STYLE,
                                            MM_OPT_SMOOTH, MM_OPT_ROUNDED,   MM_OPT_CELL,
                                            MM_OPT_FILL,   MM_OPT_WEAVE};
    bool is_open = settings->values[MM_OPT_QUIZ] && mm_has_pages(job) &&
                   !mm_settings_give_size(settings) && !mm_settings_have_outline(settings) &&
                   mm_option_of_kind(settings, MM_PLACES_ENDS) == MM_OPTIONS;
    for (size_t i = 0; i < MM_COUNT(of_walls); i++)
        is_open &= !settings->values[of_walls[i]];
    if (!is_open)
        return;
    mm_settings boxed = *settings;
    mm_settings_take(&boxed, &boxes);
    if (is_better_in_boxes(job, &boxed, task))
        *settings = boxed;
}

static mm_sums sums_of(const mm_job *job, const mm_settings *settings)
{
    mm_sums sums = settings->quiz;
    if (sums.operation == MM_DECIMALS && sums.manner == MM_USUAL_SUMS &&
        mm_has_decimal_comma(&job->labels))
        sums.manner = MM_DECIMAL_COMMA;
    return sums;
}

static bool find_quiz(const mm_job *job, const mm_settings *settings, mm_lesson *lesson,
                      mm_task *task)
{
    const mm_question_range asked = settings->questions;
    if (!has_quiz_file(settings)) {
        *lesson = (mm_lesson){MM_SUMS, .sums = sums_of(job, settings), .count = asked.count};
        return !asked.first ||
               mm_refuse_option(
                   task, "questions",
                   "--questions takes a range only from a file: for sums, give a number");
    }
    const mm_quiz_file *file = quiz_file_of(job, settings, task);
    if (file)
        *lesson = (mm_lesson){MM_OWN_QUIZ, .items = file->items, .count = file->count};
    return file &&
           (asked.first + asked.count <= file->count + 1 || !asked.first ||
            mm_refuse_option(task, "questions", "--questions goes up to %u, but %.200s has only %u",
                             asked.first + asked.count - 1, mm_text_of(settings, MM_OPT_QUIZ),
                             file->count));
}

bool mm_resolve_lesson(const mm_job *job, mm_resolved *part, mm_task *task)
{
    const mm_settings *settings = &part->settings;
    mm_lesson *lesson = &part->recipe.lesson;
    if (settings->values[MM_OPT_SPELL]) {
        part->spelled = composed(mm_text_of(settings, MM_OPT_SPELL), task);
        *lesson = (mm_lesson){MM_SPELLING, part->spelled,
                              .count = part->spelled ? mm_count_letters(part->spelled) : 0};
    } else if (settings->values[MM_OPT_MULTIPLES]) {
        *lesson = (mm_lesson){MM_MULTIPLES, .multiple = settings->multiples};
        if (mm_lists_multiples(mm_text_of(settings, MM_OPT_MULTIPLES)))
            (void)mm_refuse_option(task, "multiples",
                                   "--multiples %.60s is a list of sheets, which cannot go in a "
                                   "row, with --names or --plan, or in one maze: give one number",
                                   mm_text_of(settings, MM_OPT_MULTIPLES));
    } else if (settings->values[MM_OPT_QUIZ]) {
        find_quiz(job, settings, lesson, task);
    }
    lesson->is_boxed = part->recipe.kind->has_boxes;
    return mm_ok(task);
}

void mm_take_questions(mm_spec *spec, uint32_t sheet)
{
    if (spec->recipe.lesson.kind == MM_OWN_QUIZ)
        spec->recipe.lesson =
            part_for_sheet(&spec->resolved->settings, &spec->resolved->recipe.lesson, sheet);
}

/* Without --questions, a teacher will expect all of a file to be asked. */
void mm_warn_of_unasked_questions(const mm_job *job, const mm_task *task)
{
    for (const mm_spec *spec = job->specs; spec < job->specs + job->count; spec++) {
        const mm_settings *settings = &spec->resolved->settings;
        const mm_lesson *file = &spec->resolved->recipe.lesson;
        if (spec->in_row.index == 0 && spec->recipe.lesson.first &&
            !settings->values[MM_OPT_QUESTIONS] && spec->in_row.count < sheets_for(settings, file))
            mm_warn_of(
                task, "count",
                "the %u questions of %.200s take %u sheets, so %s: for all, give --count %u%s",
                file->count, mm_text_of(settings, MM_OPT_QUIZ), sheets_for(settings, file),
                spec->words->name ? "each pupil gets only some" : "some are not asked",
                sheets_for(settings, file), spec->words->name ? " with --same-maze" : "");
    }
}
