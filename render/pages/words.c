#include "words.h"

#include "text.h"
#include "translations.h"

#include <stdio.h>
#include <string.h>

const char *mm_label_name(size_t index)
{
    return index < MM_WORDS ? mm_word_names[index] : NULL;
}

const char *mm_language_code(size_t language)
{
    return language < MM_LANGUAGES ? mm_translations[language].code : NULL;
}

bool mm_is_right_to_left(const mm_labels *labels)
{
    return mm_translations[labels->language].is_right_to_left;
}

bool mm_has_decimal_comma(const mm_labels *labels)
{
    return mm_translations[labels->language].has_decimal_comma;
}

const char *mm_label_or_name(const mm_labels *labels, const char *name)
{
    for (size_t i = labels->count; i-- > 0;)
        if (mm_same_word(labels->words[i].name, name))
            return labels->words[i].value;
    return name;
}

bool mm_has_own_label(const mm_labels *labels, const char *name)
{
    return mm_label_or_name(labels, name) != name;
}

const char *mm_label(const mm_labels *labels, const char *name)
{
    const char *word = mm_label_or_name(labels, name);
    for (size_t i = 0; word == name && i < MM_WORDS; i++)
        if (strcmp(mm_word_names[i], name) == 0)
            word = mm_translations[labels->language].words[i];
    return word;
}

mm_phrase mm_label_with(const mm_labels *labels, const char *name, const char *number)
{
    const char *word = mm_label(labels, name);
    const char *field = strstr(word, "{n}");
    mm_phrase made;
    if (field)
        (void)snprintf(made.text, sizeof made.text, "%.*s%s%s", (int)(field - word), word, number,
                       field + strlen("{n}"));
    else
        (void)snprintf(made.text, sizeof made.text, "%s %s", word, number);
    return made;
}
