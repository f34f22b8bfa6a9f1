#include "accents.h"
#include "series.h"

#include <stdlib.h>

enum { NUMBERED_LEVELS = MM_LEVEL_10 - MM_LEVEL_1 + 1 };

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

static const mm_quiz_file *load_quiz(mm_series *series, const mm_settings *settings, mm_task *task)
{
    char *path = mm_series_locate(series, settings, MM_OPT_QUIZ, task);
    for (size_t i = 0; path && i < series->quiz_count; i++) {
        if (strcmp(series->quizzes[i].path, path) == 0) {
            free(path);
            return series->quizzes[i].file;
        }
    }
    if (!path)
        return NULL;
    mm_quiz_file *file = mm_alloc(task, 1, sizeof *file);
    series->quizzes[series->quiz_count++] = (mm_loaded_quiz){path, file};
    mm_source source;
    if (mm_source_find(&source, series->finder, path, task) && file) {
        source.encoding = settings->given[MM_OPT_ENCODING];
        mm_read_quiz(file, &source);
    }
    mm_source_close(&source);
    return mm_ok(task) ? file : NULL;
}

bool mm_series_load_lesson(mm_series *series, mm_section *section, mm_task *task)
{
    const mm_settings *settings = &section->row->settings;
    mm_lesson *lesson = &section->lesson;
    int routes = 0;
    for (mm_option_id id = MM_OPT_HIDDEN; id <= MM_OPT_QUIZ; id++)
        routes += settings->given[id] != NULL;
    if (routes > 1)
        return mm_refuse(task,
                         "--hidden, --hidden-text, --spell, --multiples and --quiz each lay the "
                         "route: use only one");
    if (settings->given[MM_OPT_SPELL]) {
        section->spelled = composed(settings->given[MM_OPT_SPELL], task);
        *lesson = (mm_lesson){MM_SPELLING, section->spelled,
                              .count = section->spelled ? mm_count_letters(section->spelled) : 0};
    } else if (settings->given[MM_OPT_MULTIPLES]) {
        *lesson = (mm_lesson){MM_MULTIPLES, .multiple = settings->multiples};
    } else if (settings->given[MM_OPT_QUIZ] && settings->quiz < MM_OPERATIONS) {
        *lesson = (mm_lesson){MM_SUMS, .operation = settings->quiz};
    } else if (settings->given[MM_OPT_QUIZ]) {
        const mm_quiz_file *file = load_quiz(series, settings, task);
        if (file)
            *lesson = (mm_lesson){MM_OWN_QUIZ, .items = file->items, .count = file->count};
    }
    if (lesson->kind)
        section->samples = mm_alloc(task, NUMBERED_LEVELS, sizeof *section->samples);
    return mm_ok(task);
}

void mm_series_free_lessons(mm_series *series)
{
    for (size_t i = 0; i < series->section_count; i++) {
        const mm_section *section = &series->sections[i];
        for (size_t level = 0; section->samples && level < NUMBERED_LEVELS; level++)
            mm_exercise_free(&section->samples[level]);
        free(section->samples);
        free(section->spelled);
    }
    for (size_t i = 0; i < series->quiz_count; i++) {
        free(series->quizzes[i].file ? series->quizzes[i].file->text : NULL);
        free(series->quizzes[i].file);
        free(series->quizzes[i].path);
    }
    free(series->quizzes);
}

static mm_exercise *sample_of(const mm_entry *entry)
{
    return &entry->section->samples[mm_lesson_level(entry->level) - MM_LEVEL_1];
}

/* Sizes only rise within a section, so the last entry of a level leaves the largest sample. One
 * that is to fill its place may yet double. */
bool mm_series_sample_lesson(const mm_series *series, uint32_t index, mm_task *task)
{
    const mm_entry *entry = &series->entries[index];
    if (!entry->section->samples)
        return true;
    const mm_grid_kind *kind = mm_grid_kind_at(mm_series_settings(series, index)->grid);
    const uint64_t cells = (uint64_t)entry->size.cols * entry->size.rows *
                           (mm_has_rings(kind) ? 6
                            : entry->fills     ? 2
                                               : 1);
    mm_exercise_free(sample_of(entry));
    return mm_sample_lesson(sample_of(entry), &entry->section->lesson,
                            mm_lesson_level(entry->level),
                            (uint32_t)MM_MIN(cells, MM_MOST_LESSON_CELLS), task);
}

const mm_exercise *mm_series_exercise(const mm_series *series, uint32_t index)
{
    static const mm_exercise none = {.is_shaded = false};
    static const mm_exercise shading = {.is_shaded = true};
    const mm_section *section = series->entries[index].section;
    if (series->entries[index].is_sketch)
        return &none;
    return section->saved     ? &section->saved->exercise
           : section->samples ? sample_of(&series->entries[index])
           : section->hidden  ? &shading
                              : &none;
}
