#include "spelling.h"

#include "task.h"
#include "text.h"

#include <stdio.h>

const char *mm_trimmed_end(const char *text)
{
    const char *end = text;
    while (*(text = mm_skip_blanks(text)))
        end = ++text;
    return end;
}

mm_keyword mm_keyword_of(const char *text)
{
    mm_keyword word = {{0}};
    text = mm_skip_blanks(text);
    const size_t length = (size_t)(mm_trimmed_end(text) - text);
    for (size_t i = 0; length < sizeof word.text && i < length; i++)
        word.text[i] = (char)(text[i] == ' ' || text[i] == '_' ? '-' : mm_lower(text[i]));
    return word;
}

static bool begins_remark(const char *text)
{
    return mm_begins_with_any(text, MM_WORDS(" - ", "\n-", "–", "—"));
}

/* The end of what stands between two words: blanks, punctuation, a possessive or an aside. */
static const char *skip_between_words(const char *text)
{
    const char *blanks = mm_skip_blanks(text);
    const char *closing = *text == '('   ? strchr(text, ')')
                          : *text == '[' ? strchr(text, ']')
                                         : NULL;
    if (closing)
        return closing + 1;
    if (mm_begins_with_any(text, MM_WORDS("'s", "'S", "’s", "’S")))
        return strpbrk(text, "sS") + 1;
    if (blanks > text)
        return *text == ' ' ? text + 1 : blanks;
    return text +
           (strchr("_-./*&?\n", *text) || strncmp(text, ", ", 2) == 0 || strcmp(text, ":") == 0);
}

static bool begins_word(char before, char next)
{
    return (before >= 'a' && before <= 'z' && next >= 'A' && next <= 'Z') ||
           (mm_is_letter(before) && (mm_is_digit(next) || next == '#'));
}

mm_keyword mm_heading_of(const char *text)
{
    mm_keyword words = {{0}};
    size_t length = 0;
    char before = '\0'; /* within a word */
    while (*text && !(length > 0 && begins_remark(text)) && length + 2 < sizeof words.text) {
        const char *after = skip_between_words(text);
        if (after > text) {
            text = after;
            before = '\0';
            continue;
        }
        if (length > 0 && (!before || begins_word(before, *text)))
            words.text[length++] = '-';
        const bool is_accented_capital = before == '\xc3' && (unsigned char)*text < 0x9f;
        words.text[length++] = (char)(is_accented_capital ? *text + 0x20 : mm_lower(*text));
        before = *text++;
    }
    return words;
}

bool mm_next_word(const char **keyword, mm_keyword *word)
{
    const size_t length = MM_MIN(strcspn(*keyword, "-"), sizeof word->text - 1);
    memcpy(word->text, *keyword, length);
    word->text[length] = '\0';
    *keyword += length + ((*keyword)[length] == '-');
    return length > 0;
}

bool mm_has_any_word(const char *keyword, const char *const *words)
{
    for (mm_keyword word; mm_next_word(&keyword, &word);)
        if (mm_is_any(word.text, words))
            return true;
    return false;
}

/* Insertions, deletions, changes and swaps. Both are shorter than a keyword. */
static size_t edit_distance(const char *a, const char *b)
{
    enum { SIZE = sizeof(mm_keyword) };
    uint8_t cost[SIZE][SIZE] = {{0}};
    const size_t rows = strnlen(a, SIZE - 1);
    const size_t cols = strnlen(b, SIZE - 1);
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= cols; j++) {
            int least = (int)(i + j);
            if (i > 0 && j > 0)
                least = MM_MIN(MM_MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = MM_MIN(least, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)least;
        }
    }
    return cost[rows][cols];
}

const char *mm_nearest_name(const char *word, const char *(*names)(size_t index))
{
    const mm_keyword typed = mm_keyword_of(word);
    const size_t length = strlen(typed.text);
    const char *nearest = NULL;
    size_t least = MM_CLAMP(length / 3, 1, 3) + 1;
    for (size_t i = 0; length > 0 && names(i); i++) {
        const bool shares_a_stem =
            length >= 3 && strlen(names(i)) >= 3 &&
            strncmp(typed.text, names(i), MM_MIN(length, strlen(names(i)))) == 0;
        const size_t distance = edit_distance(typed.text, names(i));
        const size_t cost = shares_a_stem ? MM_MIN(distance, 1) : distance;
        if (cost < least) {
            least = cost;
            nearest = names(i);
        }
    }
    return nearest;
}

bool mm_is_slip_for(const char *word, const char *name)
{
    const mm_keyword typed = mm_keyword_of(word);
    const size_t length = strlen(typed.text);
    return (length >= 4 && strncmp(typed.text, name, length) == 0) ||
           (length > 0 && edit_distance(typed.text, name) <= (strlen(name) < 8 ? 1 : 2));
}

bool mm_begins_with_any(const char *word, const char *const *beginnings)
{
    while (*beginnings && strncmp(word, *beginnings, strlen(*beginnings)) != 0)
        beginnings++;
    return *beginnings != NULL;
}

bool mm_is_any(const char *word, const char *const *words)
{
    while (*words && strcmp(word, *words) != 0)
        words++;
    return *words != NULL;
}

bool mm_next_item(const char **text, mm_keyword *item)
{
    *text += strspn(*text, ", ");
    const size_t length = strcspn(*text, ", ");
    *item = (mm_keyword){""};
    memcpy(item->text, *text, mm_utf8_prefix(*text, MM_MIN(length, sizeof item->text - 1)));
    *text += length;
    return length > 0;
}

mm_suggestion mm_suggestion_for(const char *word, const char *(*names)(size_t index))
{
    mm_suggestion made = {""};
    const char *near = mm_nearest_name(word, names);
    if (near)
        (void)snprintf(made.text, sizeof made.text, "; did you mean %.100s?", near);
    return made;
}
