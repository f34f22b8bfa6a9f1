#include "notes.h"
#include "values.h"

/* A region or an encoding after the code, as in pt-BR or de_DE.UTF-8, makes no difference. */
bool mm_parse_language(const mm_option *option, const char *text, void *field, mm_task *task)
{
    mm_keyword code = mm_keyword_of(text);
    code.text[strcspn(code.text, "-.")] = '\0';
    return mm_find_choice(option, code.text, field) || mm_parse_choice(option, text, field, task);
}

/* Type is measured in points, so here a bare number is too. */
bool mm_parse_text_size(const mm_option *option, const char *text, void *field, mm_task *task)
{
    mm_length *size = field;
    if (!mm_parse_length(option, text, field, task))
        return false;
    size->unit = size->unit == MM_PX && !strpbrk(text, "xX") ? MM_PT : size->unit;
    return (mm_length_in_points(*size) >= 7 && mm_length_in_points(*size) <= 36) ||
           mm_refuse(task, "'%.60s' is not from 7pt to 36pt", text);
}

/* Printers give it in inches or millimetres, so a bare number is never meant as px. */
bool mm_parse_spine(const mm_option *option, const char *text, void *field, mm_task *task)
{
    return mm_parse_length(option, text, field, task) &&
           (((mm_length *)field)->unit != MM_PX || strpbrk(text, "xX") ||
            mm_refuse(task, "'%.60s' needs a unit, as in 0.25in or 6.4mm", text));
}

/* A file has a dot or a slash in its name. */
bool mm_parse_theme(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)field;
    return mm_is_file_name(text) || mm_parse_choice(option, text, &(unsigned){0}, task);
}

size_t mm_ornament_codes(const char *text, uint32_t codes[MM_MOST_ORNAMENTS], mm_task *task)
{
    size_t count = 0;
    for (mm_keyword item; !mm_is_no_picture(text) && mm_next_item(&text, &item);) {
        if (count == MM_MOST_ORNAMENTS)
            return mm_refuse(task, "there are too many: the limit is %d", MM_MOST_ORNAMENTS);
        codes[count] = mm_picture_code(item.text);
        const char *near = codes[count] ? NULL : mm_nearest_name(item.text, mm_picture_name);
        if (!codes[count++])
            return mm_refuse(task, "'%s' is not a built-in picture%s%s%s", item.text,
                             near ? "; did you mean "
                                  : ": give a name from mazemake pictures, or an emoji",
                             near ? near : "", near ? "?" : "");
    }
    return count;
}

bool mm_parse_ornament(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option, (void)field;
    mm_ornament_codes(text, (uint32_t[MM_MOST_ORNAMENTS]){0}, task);
    return mm_ok(task);
}

bool mm_parse_things(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option, (void)field;
    _Static_assert((int)MM_MOST_ORNAMENTS == MM_MOST_ITEM_PICTURES, "they are read alike");
    return !*text || mm_ornament_codes(text, (uint32_t[MM_MOST_ORNAMENTS]){0}, task) > 0 ||
           mm_refuse(task, "give from 1 to %d pictures", MM_MOST_ITEM_PICTURES);
}

bool mm_parse_extras(const mm_option *option, const char *text, void *field, mm_task *task)
{
    unsigned *extras = field;
    *extras = 0;
    for (mm_keyword item; !mm_same_word(text, "none") && mm_next_item(&text, &item);) {
        unsigned extra = 0;
        if (!mm_parse_choice(option, item.text, &extra, task))
            return false;
        *extras |= 1U << extra;
    }
    return true;
}

uint32_t mm_next_number(const char **text)
{
    uint32_t number = 0;
    *text += strspn(*text, ", ");
    if (strncmp(*text, "all", strlen("all")) == 0) {
        *text += strlen("all");
        return MM_ALL_PUZZLES;
    }
    for (; mm_is_digit(**text); ++*text)
        number = MM_MIN(10 * number + (uint32_t)(**text - '0'), 10U * MM_MOST_MAZES);
    return number;
}

bool mm_parse_numbers(const mm_option *option, const char *text, void *field, mm_task *task)
{
    for (const char *next = text; next[strspn(next, ", ")];)
        if (mm_next_number(&next) == 0)
            return mm_refuse(
                task, "'%.60s' is not a list of puzzles' numbers, such as 3,12, or all", text);
    return mm_parse_text(option, text, field, task);
}
