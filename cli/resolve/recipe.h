/* A maze's recipe as text: the options that make it again, stored with it and printed under it. */
#ifndef MM_RECIPE_H
#define MM_RECIPE_H

#include "settings.h"
#include "spec.h"

/* The one serialiser. `recipe` is the spec's, with the seed that the maze really got. */
bool mm_record_recipe(mm_pairs *record, const mm_spec *spec, const mm_recipe *recipe,
                      mm_task *task);

bool mm_is_recipe_option(const char *name);

/* Spells and orders a recipe that was read from a file as mazemake does. It is only a record, so a
 * value that makes no sense, or a flag that is off, is left out rather than refused. */
bool mm_restore_recipe(mm_maze *maze, mm_task *task);

/* Keeps a saved maze's recipe true after the settings have moved its ends, or else drops it. */
bool mm_amend_recipe(mm_maze *maze, const mm_settings *settings, mm_task *task);

/* These return text for the caller to free, which is empty for a maze without a recipe. */

/* As a shell would take it: --seed 7 --size 20x20 --algorithm kruskal */
char *mm_recipe_command(const mm_pairs *record, mm_task *task);

/* For the page, without what goes without saying: seed 7 · size 20x20 */
char *mm_recipe_line(const mm_pairs *record, const mm_labels *labels, mm_task *task);

/* For laying out: a line at least as long as that puzzle's will be. */
char *mm_longest_recipe_line(const mm_spec *spec, const mm_labels *labels, mm_task *task);

bool mm_record_names_a_glyph(const mm_pairs *record);

#endif
