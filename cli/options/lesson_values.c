#include "values.h"

bool mm_parse_spelling(const mm_option *option, const char *text, void *field, mm_task *task)
{
    if (!mm_parse_text(option, text, field, task))
        return false;
    const uint32_t letters = mm_count_letters(text);
    if (letters == 0)
        return mm_refuse(task, "the text has no letters in it");
    return letters <= MM_MOST_LETTERS ||
           mm_refuse(task, "the text is too long: the limit is %d letters", MM_MOST_LETTERS);
}

bool mm_parse_multiple(const mm_option *option, const char *text, void *field, mm_task *task)
{
    return mm_parse_whole(option, text, field, task) &&
           (*(const uint32_t *)field > 1 ||
            mm_refuse(task,
                      "every number is a multiple of 1, so no way would be wrong: give 2 or more"));
}

/* A file has a dot or a slash in its name. */
bool mm_parse_quiz(const mm_option *option, const char *text, void *field, mm_task *task)
{
    *(unsigned *)field = MM_OPERATIONS;
    if (mm_find_choice(option, text, field) || strpbrk(text, "./"))
        return true;
    const char *near = mm_nearest_name(text, option->about.choice);
    return mm_refuse(task, "'%.60s' is not one of plus, minus, times, divide, or a CSV file%s%s%s",
                     text, near ? "; did you mean " : "", near ? near : "", near ? "?" : "");
}
