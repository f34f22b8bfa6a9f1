/* The table behind words.h. All but the English was translated by a language model. */
#ifndef MM_TRANSLATIONS_H
#define MM_TRANSLATIONS_H

#include "task.h"

enum { MM_WORDS = 62, MM_LANGUAGES = 13 };

typedef struct {
    const char *code;
    bool is_right_to_left, has_decimal_comma;
    const char *words[MM_WORDS];
} mm_translation;

extern const char *const mm_word_names[MM_WORDS];
extern const mm_translation mm_translations[MM_LANGUAGES];

#endif
