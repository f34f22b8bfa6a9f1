/* A value is an option's text, with where it came from. Settings are the values that won, parsed.
 */
#ifndef MM_SETTINGS_H
#define MM_SETTINGS_H

#include "generate.h"
#include "setup.h"
#include "table.h"

/* From the weakest source to the strongest. The caller is the command line and its --options. */
typedef enum {
    MM_FROM_SCENE,
    MM_FROM_THEME,
    MM_FROM_PICTURE,
    MM_FROM_PLAN, /* above its header */
    MM_FROM_CALLER,
    MM_FROM_CELL
} mm_origin;

/* In a table, its column is its option's. */
typedef struct {
    mm_option_id id;
    const char *text;
    mm_origin origin;
    uint32_t line;
    const char *file; /* that gave it; or NULL */
    char *path;       /* of a file that it names, if that is not where the text says; or NULL */
} mm_value;

typedef struct {
    const mm_value *items;
    size_t count;
} mm_values;

/* Each option at most once, in the order in which they were last put. */
typedef struct {
    mm_value items[MM_OPTIONS];
    size_t count;
} mm_value_list;

/* Refuses text that is no value of the option, without naming that. */
bool mm_check_value(mm_option_id id, const char *text, mm_task *task);

/* For a value that has been checked. Empty text, as from an unset shell variable, is no value. */
void mm_put_value(mm_value_list *list, mm_value value);

/* NULL if there is none. */
const mm_value *mm_find_value(mm_values values, mm_option_id id);

/* Whether any of them names a picture from the picture font. */
bool mm_name_a_glyph(mm_values values);

/* For a value that was saved before JSON version 3. */
void mm_name_former_sums(mm_value *value);

static inline mm_values mm_values_of(const mm_value_list *list)
{
    return (mm_values){list->items, list->count};
}

enum { MM_SHAPE_PICTURE = 1000, MM_MOST_TEXT_BYTES = 2000 };

typedef struct {
    uint32_t first; /* from 1; or 0 for each sheet to take the next */
    uint32_t count;
} mm_question_range;

/* They borrow their values. Choices are kept as indexes into their tables. */
typedef struct {
    const mm_value *values[MM_OPTIONS]; /* NULL for a default */

    uint64_t seed;
    mm_size sizes[2];            /* of the first puzzle and the last; 0 for --size fit */
    unsigned levels[2], ages[2]; /* likewise */
    uint32_t rows, cols, braid, weave;
    unsigned algorithm, grid;
    unsigned shape; /* or MM_SHAPE_PICTURE */
    bool no_shuffle, mask_invert, smooth, keep_holes, seamless, tint;
    mm_ends_request ends;
    unsigned puzzle; /* from MM_COLLECT */
    uint32_t multiples;
    mm_sums quiz; /* with MM_OPERATIONS for a file */
    mm_question_range questions;

    mm_look look;

    unsigned format;
    uint32_t count, jobs;
    bool json, quiet;

    mm_page_setup page;
    mm_size poster;
    mm_length text_size, spine;
    unsigned language, press, stock, art, cover_style;
    mm_color cover_color;
    bool same_maze, landscape, fill;
} mm_settings;

mm_settings mm_default_settings(void);

/* For a value that has been checked. */
void mm_settings_take(mm_settings *settings, const mm_value *value);

/* These two give NULL for an option that has no value. */
const char *mm_text_of(const mm_settings *settings, mm_option_id id);
const char *mm_path_of(const mm_settings *settings, mm_option_id id);

bool mm_comes_from(const mm_settings *settings, mm_option_id id, mm_origin origin);

/* Whether the option has a value and, if it is a flag, is on. */
bool mm_settings_uses(const mm_settings *settings, mm_option_id id);

/* Whether any of --size, --rows and --cols has a value. */
bool mm_settings_give_size(const mm_settings *settings);

#endif
