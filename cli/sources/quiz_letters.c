#include "quiz_letters.h"

#include <stdio.h>

static const char *const letters[] = {"A", "B", "C", "D"};

static bool has_long_word(const char *text)
{
    enum { LONG_WORD = 9 };
    uint32_t length = 0;
    while (*text && length < LONG_WORD)
        length = mm_utf8_next(&text) == ' ' ? 0 : length + 1;
    return length == LONG_WORD;
}

static bool has_long_answer(const mm_quiz_file *file)
{
    bool has = false;
    for (const mm_quiz_item *item = file->items; item < file->items + file->count; item++)
        for (unsigned i = 0; i <= item->wrong_count; i++)
            has |= has_long_word(i ? item->wrong[i - 1] : item->answer);
    return has;
}

/* It stays as it is if its wrong answers are numbers yet to be made up, or the list is too long. */
static mm_quiz_item letter_item(const mm_quiz_item *item, uint64_t chance,
                                char text[MM_MOST_QUESTION_BYTES + 1])
{
    const size_t room = MM_MOST_QUESTION_BYTES + 1;
    const size_t count = MM_MIN(item->wrong_count + 1U, MM_COUNT(letters));
    const size_t right = chance % count;
    mm_quiz_item lettered = {.text = text, .answer = letters[right]};
    size_t length = (size_t)snprintf(text, room, "%s", item->text);
    for (size_t i = 0; i < count && length < room; i++) {
        const char *choice = i == right ? item->answer : item->wrong[lettered.wrong_count];
        length += (size_t)snprintf(text + length, room - length, "\u00a0\u00a0 (%s)\u00a0%s",
                                   letters[i], choice);
        if (i != right)
            lettered.wrong[lettered.wrong_count++] = letters[i];
    }
    return count > 1 && length < room ? lettered : *item;
}

mm_lettered_quiz *mm_letter_choices(const mm_quiz_file *file, mm_task *task)
{
    mm_lettered_quiz *quiz =
        has_long_answer(file) ? mm_alloc(task, 1, sizeof *quiz + file->count * sizeof *quiz->texts)
                              : NULL;
    for (uint32_t i = 0; quiz && i < file->count; i++)
        quiz->items[i] = letter_item(&file->items[i], mm_hash(file->count, i), quiz->texts[i]);
    return quiz;
}
