/* Parsers for each kind of value. All accept spaces around it, and a decimal comma. */
#ifndef MM_VALUES_H
#define MM_VALUES_H

#include "settings.h"

mm_parse_fn mm_parse_flag, mm_parse_whole, mm_parse_share, mm_parse_length, mm_parse_choice,
    mm_parse_levels, mm_parse_sizes, mm_parse_poster, mm_parse_paper, mm_parse_place, mm_parse_seed,
    mm_parse_color, mm_parse_text, mm_parse_path, mm_parse_encoding, mm_parse_shape;

const char *mm_paper_name(size_t index);

#define MM_POINTS_A_MILLIMETRE (72 / 25.4)
#define MM_A4 210 * MM_POINTS_A_MILLIMETRE, 297 * MM_POINTS_A_MILLIMETRE

/* The text without the spaces around it, in lower case, and with hyphens for inner spaces and
 * underscores; empty if it is longer than any word. */
typedef struct {
    char text[64];
} mm_keyword;

mm_keyword mm_keyword_of(const char *text);

/* The one of `names` that is close enough to `word` to be what was meant, or NULL. */
const char *mm_nearest_name(const char *word, const char *(*names)(size_t index));

/* Stricter: whether `word` can hardly be anything but `name` mistyped or cut short. */
bool mm_is_slip_for(const char *word, const char *name);

#endif
