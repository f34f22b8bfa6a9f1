/* A plan: a table whose header names options. */
#ifndef MM_PLAN_H
#define MM_PLAN_H

#include "settings.h"
#include "source.h"

/* In the column `font`, so that a row's lettering does not take the command line's. */
#define MM_BUILT_IN_FONT "built-in"

typedef struct {
    /* The command line's, then the row's; but only the row's count and title. */
    mm_settings settings;
    bool own_seed, own_sizes, own_levels, own_ages, own_instructions;
    bool has_story;          /* its instructions are a theme's */
    const char *fingerprint; /* NULL unless the plan was saved, so that the row says all */
    const char *checksums;   /* of the files that it names, as they were then; or NULL */
    uint32_t place, places;  /* if it stands for one of a row's puzzles; otherwise 0 */
    uint64_t line;
} mm_plan_row;

typedef struct {
    const char *name;
    char *text; /* what the rows borrow */
    size_t size;
    mm_plan_row *rows;
    size_t count, capacity;
    bool has_notes; /* rows or columns that were passed over */
} mm_plan;

/* A row that has nothing of its own yet; NULL on failure. */
mm_plan_row *mm_plan_add_row(mm_plan *plan, const mm_settings *base, uint64_t line, mm_task *task);

/* So that a row's value replaces the command line's, however either of them was spelled. */
void mm_forget_rivals(mm_settings *settings, mm_option_id id);

/* Free `text` and `rows` whether or not this succeeds. */
bool mm_read_plan(mm_plan *plan, mm_source *source, const mm_settings *base);

/* As a plan whose rows have only their own cells. Above its header a row may be an option and a
 * value, which goes into `whole_run`. Instructions are those in `language`, a code. */
bool mm_read_scenes(mm_plan *scenes, mm_source *source, mm_settings *whole_run,
                    const char *language);

#endif
