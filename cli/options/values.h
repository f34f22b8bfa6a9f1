/* Parsers for each kind of value. All accept spaces around it, and a decimal comma. */
#ifndef MM_VALUES_H
#define MM_VALUES_H

#include "settings.h"
#include "spelling.h"

mm_parse_fn mm_parse_flag, mm_parse_whole, mm_parse_share, mm_parse_length, mm_parse_choice,
    mm_parse_levels, mm_parse_ages, mm_parse_sizes, mm_parse_poster, mm_parse_paper, mm_parse_place,
    mm_parse_seed, mm_parse_color, mm_parse_text, mm_parse_path, mm_parse_encoding, mm_parse_shape,
    mm_parse_picture, mm_parse_hidden, mm_parse_spelling, mm_parse_multiple, mm_parse_quiz,
    mm_parse_questions, mm_parse_language, mm_parse_text_size, mm_parse_spine, mm_parse_theme,
    mm_parse_things, mm_parse_ornament, mm_parse_extras, mm_parse_scenery, mm_parse_ramp,
    mm_parse_numbers;

bool mm_find_choice(const mm_option *option, const char *text, unsigned *index);

/* Lists the choices, and then `other`. */
bool mm_refuse_choice(const mm_option *option, const char *text, const char *other, mm_task *task);

/* The character that a picture's name, emoji or U+ number stands for; 0 for anything else. */
uint32_t mm_picture_code(const char *text);

/* One of the computed shapes other than the rectangle, or NULL. */
const mm_shape *mm_shape_named(const char *text);

/* Whether --heading-font, which may be NULL, names no file. */
static inline bool mm_is_built_in_face(const char *text)
{
    return !text || mm_same_word(text, "friendly") || mm_same_word(text, "plain");
}

/* Fills in the characters of --ornament, and returns how many they are. */
size_t mm_ornament_codes(const char *text, uint32_t codes[MM_MOST_ORNAMENTS], mm_task *task);

/* Steps through a list that mm_parse_numbers accepts; 0 at its end. */
#define MM_ALL_PUZZLES UINT32_MAX
uint32_t mm_next_number(const char **text);

/* Whether a value of --multiples has several. */
bool mm_lists_multiples(const char *text);

/* As --quiz names them. */
const char *mm_spell_sums(const mm_sums *sums, mm_keyword *room);

enum { MM_MOST_LISTED_THINGS = 30 }; /* in --scenery */

bool mm_is_no_picture(const char *text);

/* One of some names that are no option's. */
static inline bool mm_parse_name(const char *text, const char *(*names)(size_t index),
                                 unsigned *index, mm_task *task)
{
    return mm_parse_choice(&(mm_option){.about.choice = names}, text, index, task);
}

/* The index of the scenery that a list begins with, which it steps past; or else of the meadow. */
unsigned mm_take_scenery_name(const char **text);

/* As a recipe spells a picture: by its name, unless that is one of the option's own; by its U+
 * number; or by its file's name without the folder. */
const char *mm_spell_picture(const mm_option *option, const char *text, mm_keyword *room);

const char *mm_paper_name(size_t index);

#define MM_POINTS_A_MILLIMETRE (72 / 25.4)
#define MM_A4 210 * MM_POINTS_A_MILLIMETRE, 297 * MM_POINTS_A_MILLIMETRE

#endif
