#include "values.h"

#include <stdio.h>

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

static bool parse_one_multiple(const mm_option *option, const char *text, uint32_t *number,
                               mm_task *task)
{
    return mm_parse_whole(option, text, number, task) &&
           (*number > 1 ||
            mm_refuse(task,
                      "every number is a multiple of 1, so no way would be wrong: give 2 or more"));
}

/* A spreadsheet's 7,00 is one number. */
bool mm_lists_multiples(const char *text)
{
    mm_task unheard = {.jobs = 0};
    mm_keyword item;
    const char *rest = text;
    return text &&
           !mm_parse_whole(&(mm_option){.most = UINT32_MAX}, text, &(uint32_t){0}, &unheard) &&
           mm_next_item(&rest, &item) && mm_next_item(&rest, &item);
}

bool mm_parse_multiple(const mm_option *option, const char *text, void *field, mm_task *task)
{
    if (!mm_lists_multiples(text))
        return parse_one_multiple(option, text, field, task);
    for (mm_keyword item;
         mm_next_item(&text, &item) && parse_one_multiple(option, item.text, field, task);)
        ;
    return mm_ok(task);
}

static const char *const manners[MM_SUM_MANNERS] = {"", "any", "comma", "point"};

static bool parse_sum_detail(const char *text, mm_sums *sums, mm_task *task)
{
    const mm_operation_info *info = mm_operation_at(sums->operation);
    for (mm_sum_manner manner = MM_ANY_SUMS; manner < MM_SUM_MANNERS; manner++)
        if (mm_same_word(text, manners[manner]) &&
            (manner == MM_ANY_SUMS ? info->any != NULL : sums->operation == MM_DECIMALS))
            return sums->manner = manner, true;
    mm_task unheard = {.jobs = 0};
    uint32_t number = 0;
    if (!mm_parse_whole(&(mm_option){.most = info->most}, text, &number, &unheard) ||
        number < info->least)
        return mm_refuse(task, "%s takes numbers from %u to %u, parted by commas, not '%.40s'",
                         info->name, info->least, info->most, text);
    if (sums->count == MM_MOST_SUM_NUMBERS)
        return mm_refuse(task, "there are too many numbers: the limit is %d", MM_MOST_SUM_NUMBERS);
    sums->numbers[sums->count++] = number;
    return true;
}

/* A file has a dot or a slash in its name. */
bool mm_parse_quiz(const mm_option *option, const char *text, void *field, mm_task *task)
{
    mm_sums *sums = field;
    char kind[sizeof(mm_keyword)];
    unsigned operation = MM_OPERATIONS;
    const char *details = text + strcspn(text, ":");
    (void)snprintf(kind, sizeof kind, "%.*s", (int)(details - text), text);
    *sums = (mm_sums){.operation = MM_OPERATIONS};
    if (mm_is_file_name(text))
        return !*details || !mm_find_choice(option, kind, &operation) ||
               mm_refuse(task, "give whole numbers parted by commas, as %s:2,5,10", kind);
    if (!mm_find_choice(option, kind, &operation))
        return mm_refuse_choice(option, kind, ", or a CSV file", task);
    sums->operation = operation;
    details += *details == ':';
    for (mm_keyword item; mm_next_item(&details, &item) && parse_sum_detail(item.text, sums, task);)
        ;
    return mm_ok(task);
}

const char *mm_spell_sums(const mm_sums *sums, mm_keyword *room)
{
    _Static_assert(sizeof room->text >
                       sizeof "decimals:comma" + MM_MOST_SUM_NUMBERS * sizeof "10000",
                   "it has room");
    int used =
        snprintf(room->text, sizeof room->text, "%s", mm_operation_at(sums->operation)->name);
    for (uint32_t i = 0; i < sums->count; i++)
        used += snprintf(room->text + used, sizeof room->text - (size_t)used, "%c%u", i ? ',' : ':',
                         sums->numbers[i]);
    if (sums->manner)
        (void)snprintf(room->text + used, sizeof room->text - (size_t)used, "%c%s",
                       sums->count ? ',' : ':', manners[sums->manner]);
    return room->text;
}

bool mm_parse_questions(const mm_option *option, const char *text, void *field, mm_task *task)
{
    static const mm_option any = {.most = 1000000};
    mm_question_range *range = field;
    const char *dots = strstr(text, "..");
    char first[sizeof(mm_keyword)];
    uint32_t last = 0;
    *range = (mm_question_range){0, 0};
    if (!dots)
        return mm_parse_whole(option, text, &range->count, task);
    (void)snprintf(first, sizeof first, "%.*s", (int)(dots - text), text);
    if (!mm_parse_whole(&any, first, &range->first, task) ||
        !mm_parse_whole(&any, dots + 2, &last, task))
        return false;
    range->count = last - range->first + 1;
    return (last >= range->first && range->count <= option->most) ||
           mm_refuse(task, "'%.60s' must rise, and take at most %u questions", text, option->most);
}
