/* The tables and saved mazes that a run's puzzles come from, as values. */
#ifndef MM_SOURCES_H
#define MM_SOURCES_H

#include "plan.h"
#include "stored_values.h"

typedef struct {
    const char *path; /* or the built-in one's name */
    mm_plan scenes;
} mm_theme;

typedef struct {
    const char *name; /* NULL for a maze of the caller's own */
    const mm_maze *maze;
    mm_stored_values *stored; /* if it is one of our pictures; or NULL */
} mm_saved_file;

typedef struct {
    uint64_t *items;
    size_t count, capacity;
} mm_hashes;

/* It begins as zeros. */
typedef struct {
    mm_plan plan;             /* or the class list or word list; it may have no rows */
    mm_plan words;            /* a word list beside a class list, of which each pupil gets all */
    mm_option_id plan_option; /* that named it */
    mm_theme *themes;         /* the caller's, and those of the plan's rows */
    size_t theme_count, theme_capacity;
    mm_saved_file *files;
    size_t file_count, file_capacity;
    mm_hashes used_walls, used_scenes; /* by the volumes that are excluded */
} mm_sources;

/* Unless the run makes only one maze, reads the table of its puzzles, which may name its theme. A
 * plan is logged as the finder's kind of input. */
bool mm_read_tables(mm_sources *sources, const mm_settings *asked, mm_finder finder,
                    bool is_one_maze, mm_task *task);
bool mm_read_themes(mm_sources *sources, const mm_settings *asked, mm_finder finder, mm_task *task);
void mm_sources_free(mm_sources *sources);

/* An empty one, for the caller to fill in; NULL on failure. A maze that has a name is then the
 * sources' to free. */
mm_saved_file *mm_add_saved_file(mm_sources *sources, mm_task *task);

/* That a value of --theme names; NULL for no value. */
const mm_theme *mm_theme_of(const mm_sources *sources, const mm_value *value);

#endif
