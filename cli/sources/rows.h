/* What a plan, a theme, a class list or a word list gives: rows of values. */
#ifndef MM_ROWS_H
#define MM_ROWS_H

#include "cast.h"
#include "settings.h"

typedef struct {
    size_t first, count;     /* among the plan's values */
    const char *fingerprint; /* NULL unless the plan was saved, so that the row says all */
    const char *checksums;   /* of the files that it names, as they were then; or NULL */
    uint32_t line;
} mm_plan_row;

typedef struct {
    const char *name;
    mm_origin origin; /* of its rows' values */
    char *text;       /* what they borrow */
    mm_value *values;
    size_t value_count, value_capacity;
    size_t head_count; /* of the values, those above the header */
    mm_pairs labels;   /* from above the header too */
    mm_cast cast;      /* of a theme that has that in place of rows */
    mm_plan_row *rows;
    size_t count, capacity;
    bool has_notes; /* rows or columns that were passed over */
    /* Of a class list: its words, or its tables, are from a column that may mean something else,
     * such as where a pupil sits. */
    bool has_vague_words, has_vague_tables;
} mm_plan;

/* A row that has no value yet; NULL on failure. */
mm_plan_row *mm_plan_add_row(mm_plan *plan, uint64_t line, mm_task *task);

/* Checks a value, and adds it to the last row; or before there is one, to the head. */
bool mm_plan_add_value(mm_plan *plan, mm_option_id id, const char *text, uint64_t line,
                       mm_task *task);

void mm_plan_free(mm_plan *plan);

static inline mm_values mm_plan_head(const mm_plan *plan)
{
    return (mm_values){plan->values, plan->head_count};
}

static inline mm_values mm_row_values(const mm_plan *plan, const mm_plan_row *row)
{
    return (mm_values){row->count ? plan->values + row->first : NULL, row->count};
}

/* NULL for an empty one. */
const char *mm_cell_text(const mm_plan *plan, size_t row, mm_option_id id);

#endif
