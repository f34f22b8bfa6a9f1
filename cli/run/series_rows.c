/* Which row each puzzle has, and which puzzles are one. */
#include "series.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    BOOK_PUZZLES = 24,
    MOST_PUPILS = 2000 /* who are looked back over, for one of the same level */
};

uint32_t mm_series_row_count(const mm_series *series, const mm_plan_row *row)
{
    const uint32_t asked = series->derives_seeds && !row->places ? row->settings.count : 1;
    return asked ? asked : BOOK_PUZZLES;
}

const mm_plan_row *mm_series_row(const mm_series *series, size_t index)
{
    if (series->file_count && series->files[index].stored)
        return &series->files[index].stored->row;
    return series->themed_rows  ? &series->themed_rows[index]
           : series->plan.count ? &series->plan.rows[index]
                                : &series->base;
}

void mm_series_blame(const mm_series *series, const mm_section *section, mm_task *task)
{
    if (section->row->line)
        mm_locate_error(task, "%s: row %" PRIu64, series->plan.name, section->row->line);
    else if (series->file_count > 1 || (series->file_count && series->files->stored))
        mm_locate_error(task, "%s", series->options->inputs.files[section - series->sections].name);
}

/* The scenes of that many puzzles, for the caller to free. A book begins with the first half of
 * them, which has the roomier shapes, since its first mazes have few cells. Later rounds keep the
 * halves apart, so that no scene comes again soon. */
static uint32_t *order_scenes(const mm_series *series, size_t puzzles, mm_task *task)
{
    const uint32_t count = (uint32_t)series->theme.scenes.count;
    const uint32_t half = (count + 1) / 2;
    const uint32_t roomy = series->is_book ? half : count;
    uint32_t *order = mm_alloc(task, puzzles + count, sizeof *order);
    if (!order)
        return NULL;
    mm_random random = mm_random_stream(series->base.settings.seed, MM_STREAM_SCENES, 0);
    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    mm_shuffle(order, roomy, &random);
    mm_shuffle(order + roomy, count - roomy, &random);
    for (size_t first = count; first < puzzles; first += count) {
        memcpy(order + first, order + first - count, count * sizeof *order);
        mm_shuffle(order + first, half, &random);
        mm_shuffle(order + first + half, count - half, &random);
    }
    return order;
}

size_t mm_series_deal_scenes(mm_series *series, mm_task *task)
{
    const size_t rows = MM_MAX(series->plan.count, 1);
    size_t puzzles = 0;
    for (size_t i = 0; i < rows; i++)
        puzzles += mm_series_row_count(series, mm_series_row(series, i));
    if (series->theme.scenes.count == 0)
        return rows;
    uint32_t *order = order_scenes(series, puzzles, task);
    mm_plan_row *dealt = mm_alloc(task, puzzles, sizeof *dealt);
    for (size_t i = 0, index = 0; order && dealt && i < rows; i++) {
        const mm_plan_row *row = mm_series_row(series, i);
        const uint32_t count = mm_series_row_count(series, row);
        for (uint32_t place = 0; place < count; place++, index++) {
            const size_t turn = !row->settings.same_maze ? index : series->plan.count ? place : 0;
            dealt[index] = *row;
            dealt[index].place = place;
            dealt[index].places = count;
            if (!row->fingerprint)
                mm_apply_scene(&dealt[index], &series->theme.scenes.rows[order[turn]].settings);
        }
    }
    free(order);
    series->themed_rows = dealt;
    return mm_ok(task) ? puzzles : 0;
}

static bool differ_in_recipe(const mm_settings *a, const mm_settings *b)
{
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (mm_option_table[id].flags & MM_IN_RECIPE && id != MM_OPT_DIFFICULTY &&
            a->given[id] != b->given[id] &&
            (!a->given[id] || !b->given[id] || strcmp(a->given[id], b->given[id]) != 0))
            return true;
    return false;
}

static bool may_share(const mm_series *series, uint32_t first, uint32_t second)
{
    const mm_entry *a = &series->entries[first];
    const mm_entry *b = &series->entries[second];
    return a->level == b->level && a->size.cols == b->size.cols && a->size.rows == b->size.rows &&
           (!series->plan.count || mm_series_rank(series, first, true).index ==
                                       mm_series_rank(series, second, true).index) &&
           !differ_in_recipe(mm_series_settings(series, first), mm_series_settings(series, second));
}

/* Rows of a saved plan that have one fingerprint shared a maze when it was saved. */
void mm_series_find_original(mm_series *series, uint32_t index)
{
    mm_entry *entry = &series->entries[index];
    const char *own = entry->section->row->fingerprint;
    entry->original = index;
    if (entry->section->saved || !(own || series->base.settings.same_maze))
        return;
    for (uint32_t other = index - MM_MIN(index, (uint32_t)MOST_PUPILS); other < index; other++) {
        const char *its = series->entries[other].section->row->fingerprint;
        const bool is_meant =
            series->base.settings.same_maze || (own && its && strcmp(its, own) == 0);
        if (is_meant && may_share(series, other, index)) {
            entry->original = series->entries[other].original;
            series->entries[entry->original].is_shared = true;
            return;
        }
    }
}
