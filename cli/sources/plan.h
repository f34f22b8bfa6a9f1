/* A plan: a table whose header names options. Above that, a row may be an option and its value.
 * Free it whether or not reading succeeds. */
#ifndef MM_PLAN_H
#define MM_PLAN_H

#include "rows.h"
#include "source.h"

/* In the column `font`, so that a row's lettering does not take the command line's. */
#define MM_BUILT_IN_FONT "built-in"

bool mm_read_plan(mm_plan *plan, mm_source *source);

/* A plan whose rows are scenes, or else a cast. Instructions
 * are those in `language`, a code. */
bool mm_read_theme(mm_plan *theme, mm_source *source, const char *language);

/* Whether a theme's own words are in that language, as they are taken to be unless it says. */
bool mm_theme_speaks(const mm_plan *theme, const char *language);

#endif
