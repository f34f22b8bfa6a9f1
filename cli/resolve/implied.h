/* What follows from a puzzle's settings. */
#ifndef MM_IMPLIED_H
#define MM_IMPLIED_H

#include "settings.h"

/* The option of that kind, such as MM_LAYS_ROUTE, that has a value; or MM_OPTIONS. */
mm_option_id mm_option_of_kind(const mm_settings *settings, unsigned kind);

static inline mm_rule mm_settings_rule(const mm_settings *settings)
{
    return settings->values[MM_OPT_PUZZLE] ? MM_COLLECT + settings->puzzle : MM_NO_RULE;
}

bool mm_settings_have_outline(const mm_settings *settings);

/* Whether its cells are fitted to a true outline. A picture's are, on any grid that allows it. */
bool mm_settings_are_smooth(const mm_settings *settings);

static inline bool mm_settings_hide_picture(const mm_settings *settings)
{
    return settings->values[MM_OPT_HIDDEN] || settings->values[MM_OPT_HIDDEN_TEXT];
}

static inline bool mm_settings_have_lettering(const mm_settings *settings)
{
    return settings->values[MM_OPT_MASK_TEXT] || settings->values[MM_OPT_HIDDEN_TEXT];
}

/* The one that was given, or else the usual one for that level. */
const mm_algorithm *mm_settings_algorithm(const mm_settings *settings, mm_level level);

/* Whether the maze has no proportions of its own to keep. */
bool mm_settings_can_fill(const mm_settings *settings);

bool mm_settings_have_plate(const mm_settings *settings);
bool mm_settings_have_scenery(const mm_settings *settings);

/* Makes the grid roads for tracing; and in a scenery, unless some setting asks for walls. */
void mm_imply_roads(mm_settings *settings);

/* In a scenery, a shape of no given size is drawn as its plate, if it has one. The value is kept in
 * `room`. */
void mm_imply_plate(mm_settings *settings, mm_value *room);

/* A sheet with a scenery and a picture at each end says who seeks what, unless its size is given.
 * The value is kept in `room`. */
void mm_imply_story(mm_settings *settings, uint64_t seed, mm_value *room);

mm_art mm_printed_art(const mm_settings *settings);
mm_printing mm_printing_of(const mm_settings *settings);

#endif
