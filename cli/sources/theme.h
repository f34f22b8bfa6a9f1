/* A theme: scenes in the form of a plan, and options for the whole run. */
#ifndef MM_THEME_H
#define MM_THEME_H

#include "plan.h"

typedef struct {
    mm_plan scenes; /* none without a theme */
    mm_settings whole_run;
} mm_theme;

/* Reads the theme that the settings name, and gives them its options where they have none. Free the
 * scenes' `text` and `rows` whether or not this succeeds. */
bool mm_open_theme(mm_theme *theme, mm_settings *settings, mm_finder finder, bool is_book,
                   mm_task *task);

/* Gives a row what it lacks of a scene, as far as that goes with what it has. */
void mm_apply_scene(mm_plan_row *row, const mm_settings *scene);

#endif
