#include "answers.h"

#include "spelling.h"

#include <string.h>

/* So that T is true, and no is n. */
static int truth_of(const char *text)
{
    const mm_keyword word = mm_keyword_of(text);
    return mm_is_any(word.text, MM_WORDS("true", "t", "yes", "y")) -
           mm_is_any(word.text, MM_WORDS("false", "f", "no", "n"));
}

static bool is_short_for(const char *a, const char *b)
{
    return truth_of(a) != 0 && truth_of(a) == truth_of(b) && mm_lower(*a) == mm_lower(*b) &&
           !mm_same_word(a, b);
}

void mm_add_wrong_answer(mm_quiz_item *item, const char *text)
{
    bool is_new = *text && strcmp(text, item->answer) != 0 &&
                  !mm_equal_in_value(text, item->answer) && !is_short_for(text, item->answer);
    for (unsigned i = 0; i < item->wrong_count; i++)
        is_new &= !mm_same_word(item->wrong[i], text) && !mm_equal_in_value(item->wrong[i], text) &&
                  !is_short_for(item->wrong[i], text);
    if (is_new && item->wrong_count < MM_MOST_WRONG_ANSWERS)
        item->wrong[item->wrong_count++] = text;
}

static bool is_whole_number(const char *text)
{
    return strlen(text) < 9 && !text[strspn(text, "0123456789")] && (text[0] != '0' || !text[1]);
}

/* A question that is asked twice has two right answers. */
static bool is_right_for(const mm_quiz_item *items, uint32_t count, const char *question,
                         const char *answer)
{
    for (const mm_quiz_item *item = items; item < items + count; item++)
        if (mm_same_word(item->text, question) && mm_same_word(item->answer, answer))
            return true;
    return false;
}

bool mm_lend_wrong_answers(mm_quiz_item *items, uint32_t count, uint32_t index)
{
    mm_quiz_item *item = &items[index];
    if (item->wrong_count > 0 || is_whole_number(item->answer))
        return true;
    for (uint32_t step = 1; step < count && item->wrong_count < MM_MOST_WRONG_ANSWERS; step++)
        if (!is_right_for(items, count, item->text, items[(index + step) % count].answer))
            mm_add_wrong_answer(item, items[(index + step) % count].answer);
    return item->wrong_count > 0;
}
