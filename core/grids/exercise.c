#include "exercise.h"

#include "text.h"

#include <stdlib.h>
#include <string.h>

const char *mm_rule_name(size_t index)
{
    static const char *const names[MM_RULES - 1] = {"collect", "avoid", "keys", "choose", "trace"};
    return index < MM_COUNT(names) ? names[index] : NULL;
}

const char *mm_item_role_name(size_t role)
{
    static const char *const names[MM_ITEM_ROLES] = {"collect", "avoid", "key", "door"};
    return role < MM_COUNT(names) ? names[role] : NULL;
}

bool mm_add_clue(mm_exercise *exercise, mm_cell cell, const char *text, mm_task *task)
{
    mm_clue *clues = mm_grow(task, exercise->clues, &exercise->clue_capacity,
                             exercise->clue_count + 1, sizeof *clues);
    if (!clues)
        return false;
    exercise->clues = clues;
    clues[exercise->clue_count++] = (mm_clue){cell, mm_copy_text(task, text)};
    return mm_ok(task);
}

bool mm_add_question(mm_exercise *exercise, mm_cell cell, const char *text, const char *answer,
                     mm_task *task)
{
    mm_question *questions = mm_grow(task, exercise->questions, &exercise->question_capacity,
                                     exercise->question_count + 1, sizeof *questions);
    if (!questions)
        return false;
    exercise->questions = questions;
    questions[exercise->question_count++] =
        (mm_question){cell, mm_copy_text(task, text), mm_copy_text(task, answer)};
    return mm_ok(task);
}

bool mm_add_link_label(mm_exercise *exercise, mm_cell a, mm_cell b, const char *text, mm_task *task)
{
    mm_link_label *links = mm_grow(task, exercise->links, &exercise->link_capacity,
                                   exercise->link_count + 1, sizeof *links);
    if (!links)
        return false;
    exercise->links = links;
    links[exercise->link_count++] = (mm_link_label){{a, b}, mm_copy_text(task, text)};
    return mm_ok(task);
}

const char *mm_link_label_at(const mm_exercise *exercise, mm_cell a, mm_cell b)
{
    for (size_t i = 0; i < exercise->link_count; i++) {
        const mm_cell *cells = exercise->links[i].cells;
        if ((cells[0] == a && cells[1] == b) || (cells[0] == b && cells[1] == a))
            return exercise->links[i].text;
    }
    return NULL;
}

bool mm_is_tally(const char *question)
{
    bool is = *question;
    while (*question)
        is &= mm_is_among(mm_utf8_next(&question), MM_TALLY " ");
    return is;
}

bool mm_same_question(const mm_question *a, const mm_question *b)
{
    return strcmp(a->text, b->text) == 0 && strcmp(a->answer, b->answer) == 0;
}

void mm_exercise_free(mm_exercise *exercise)
{
    for (size_t i = 0; i < exercise->clue_count; i++)
        free(exercise->clues[i].text);
    for (size_t i = 0; i < exercise->question_count; i++) {
        free(exercise->questions[i].text);
        free(exercise->questions[i].answer);
    }
    for (size_t i = 0; i < exercise->link_count; i++)
        free(exercise->links[i].text);
    free(exercise->links);
    free(exercise->clues);
    free(exercise->questions);
    free(exercise->spelled);
    free(exercise->item_pictures);
    *exercise = (mm_exercise){0};
}

/* Combining accents; the vowel marks of Hebrew, Arabic, Devanagari and Thai; and characters that
 * have no ink of their own. */
static bool clings(uint32_t code)
{
    return (code >= 0x300 && code < 0x370) || (code >= 0x591 && code <= 0x5c7 && code != 0x5be) ||
           (code >= 0x64b && code <= 0x65f) || (code >= 0x900 && code <= 0x903) ||
           (code >= 0x93a && code <= 0x94f && code != 0x93d) || code == 0xe31 ||
           (code >= 0xe33 && code <= 0xe3a) || (code >= 0xe47 && code <= 0xe4e) || code == 0x3099 ||
           code == 0x309a || code == 0xad || (code >= 0x200c && code <= 0x200e) || code == 0x2060 ||
           (code >= 0xfe00 && code <= 0xfe0f);
}

static bool is_punctuation(uint32_t code)
{
    return (code < 0x80 && !mm_is_letter((char)code) && !mm_is_digit((int)code)) ||
           (code >= 0x2010 && code <= 0x205e) || mm_is_among(code, "¡¿«»·、。！？");
}

bool mm_next_character(const char **text, mm_character *character)
{
    const char *first = *text;
    if (!*first)
        return false;
    const uint32_t code = mm_utf8_next(text);
    for (const char *next = *text; *next && clings(mm_utf8_next(&next));)
        *text = next;
    *character =
        (mm_character){.kind = code <= ' ' || mm_is_blank((int32_t)code) || clings(code) ? MM_SPACE
                               : is_punctuation(code) ? MM_PUNCTUATION
                                                      : MM_LETTER};
    memcpy(character->text, first,
           mm_utf8_prefix(first, MM_MIN((size_t)(*text - first), sizeof character->text - 1)));
    return true;
}

uint32_t mm_count_letters(const char *text)
{
    uint32_t count = 0;
    for (mm_character character; mm_next_character(&text, &character);)
        count += character.kind == MM_LETTER;
    return count;
}
