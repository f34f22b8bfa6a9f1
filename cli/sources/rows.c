#include "rows.h"

#include "notes.h"

#include <stdlib.h>

mm_plan_row *mm_plan_add_row(mm_plan *plan, uint64_t line, mm_task *task)
{
    if (plan->count == MM_MOST_MAZES)
        return (void)mm_refuse(task, "%s has too many rows: the limit is 100,000 mazes a run",
                               plan->name),
               NULL;
    mm_plan_row *rows = mm_grow(task, plan->rows, &plan->capacity, plan->count + 1, sizeof *rows);
    if (!rows)
        return NULL;
    plan->rows = rows;
    rows[plan->count] = (mm_plan_row){plan->value_count, .line = (uint32_t)line};
    return &rows[plan->count++];
}

bool mm_plan_add_value(mm_plan *plan, mm_option_id id, const char *text, uint64_t line,
                       mm_task *task)
{
    mm_value *values = mm_check_value(id, text, task)
                           ? mm_grow(task, plan->values, &plan->value_capacity,
                                     plan->value_count + 1, sizeof *values)
                           : NULL;
    if (!values)
        return false;
    plan->values = values;
    values[plan->value_count++] = (mm_value){id,
                                             text,
                                             plan->count                     ? plan->origin
                                             : plan->origin == MM_FROM_SCENE ? MM_FROM_THEME
                                                                             : MM_FROM_PLAN,
                                             (uint32_t)line,
                                             plan->name,
                                             NULL};
    ++*(plan->count ? &plan->rows[plan->count - 1].count : &plan->head_count);
    return true;
}

void mm_plan_free(mm_plan *plan)
{
    for (size_t i = 0; i < plan->value_count; i++)
        free(plan->values[i].path);
    free(plan->values);
    mm_pairs_free(&plan->labels);
    free(plan->cast.members);
    free(plan->rows);
    free(plan->text);
}

const char *mm_cell_text(const mm_plan *plan, size_t row, mm_option_id id)
{
    const mm_value *value = mm_find_value(mm_row_values(plan, &plan->rows[row]), id);
    return value ? value->text : NULL;
}
