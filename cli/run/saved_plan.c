/* A run as a plan, with a row for each puzzle. */
#include "csv.h"
#include "fingerprint.h"
#include "job.h"
#include "metrics.h"
#include "names.h"
#include "outfile.h"
#include "recipe.h"
#include "values.h"

#include <stdlib.h>

bool mm_note_facts(mm_maze_facts *facts, const mm_maze *maze, mm_task *task)
{
    double figures[MM_STATS];
    if (!mm_measure(maze, figures, task))
        return false;
    *facts = (mm_maze_facts){mm_maze_fingerprint(maze), figures[MM_STAT_SOLUTION_LENGTH],
                             figures[MM_STAT_CHALLENGE]};
    return true;
}

/* The size and level stand for all that went into choosing them. */
static bool is_column(const mm_series *series, uint32_t index, mm_option_id id)
{
    const mm_plan_row *row = series->entries[index].section->row;
    switch (id) {
    case MM_OPT_SEED:
    case MM_OPT_SIZE:
    case MM_OPT_DIFFICULTY:
        return true;
    case MM_OPT_ROWS:
    case MM_OPT_COLS:
    case MM_OPT_AGE:
    case MM_OPT_FILL:
    case MM_OPT_HOW_MANY:
        return false;
    case MM_OPT_TITLE:
        return row->settings.given[id] &&
               row->settings.given[id] != series->base.settings.given[id];
    case MM_OPT_FONT:
        return mm_settings_have_lettering(&row->settings);
    case MM_OPT_INSTRUCTIONS:
        return row->own_instructions || row->has_story;
    default:
        return mm_option_table[id].flags & MM_IN_PLAN && mm_settings_uses(&row->settings, id);
    }
}

typedef struct {
    const mm_job *job;
    const char *path; /* that files are named from; NULL if the plan goes to no folder */
    bool columns[MM_OPTIONS];
    bool has_checksums, is_ascii;
} plan_writer;

static char *path_for(const plan_writer *out, const mm_settings *settings, mm_option_id id,
                      mm_task *task)
{
    char *path = mm_series_locate(&out->job->series, settings, id, task);
    if (!path || !out->path || mm_is_stream(path))
        return path;
    char *relative = mm_relative_path(path, out->path, task);
    free(path);
    return relative;
}

/* For the caller to free; NULL for an empty cell. */
static char *cell_for(const plan_writer *out, uint32_t index, const mm_pairs *record,
                      mm_option_id id, mm_task *task)
{
    const mm_series *series = &out->job->series;
    const mm_settings *settings = mm_series_settings(series, index);
    const mm_option *option = &mm_option_table[id];
    if (!is_column(series, index, id))
        return NULL;
    const char *recorded = mm_pairs_get(record, option->about.name);
    if (id == MM_OPT_FONT && !settings->given[id])
        return NULL;
    if (id > MM_OPT_DIFFICULTY && mm_names_file(id, settings->given[id]))
        return path_for(out, settings, id, task);
    const char *cell = recorded || id <= MM_OPT_DIFFICULTY ? recorded
                       : option->about.value               ? settings->given[id]
                                                           : "yes";
    return cell ? mm_copy_text(task, cell) : NULL;
}

static void put_whereabouts(const mm_job *job, uint32_t index, const char *seed, mm_sink *sink)
{
    const mm_target *target = job->targets;
    char *name =
        strcmp(target->pattern, "-") ? mm_target_name(job, target, index, seed, sink->task) : NULL;
    mm_csv_put_cell(sink, name ? name : "", name && strchr("=+-@", *name));
    free(name);
    mm_sink_text(sink, ",");
    if (target->is_shared) {
        const mm_document *document = &target->paged->document;
        mm_sink_format(sink, "%u",
                       document->puzzles[index].placed[MM_PUZZLE].page +
                           MM_MAX(document->setup.first_page, 1));
    }
}

static void put_row(const plan_writer *out, uint32_t index, mm_sink *sink)
{
    const mm_job *job = out->job;
    const mm_series *series = &job->series;
    const mm_recipe recipe = mm_series_recipe(series, index);
    const mm_maze_facts *facts = &job->facts[index];
    char *cells[MM_OPTIONS] = {NULL};
    mm_pairs record = {0};
    mm_record_recipe(&record, mm_series_settings(series, index), &recipe, sink->task);
    for (mm_option_id id = 0; id < MM_OPTIONS && mm_ok(sink->task); id++) {
        mm_parse_fn *const parse = mm_option_table[id].parse;
        const bool is_number = id <= MM_OPT_DIFFICULTY || parse == mm_parse_share ||
                               parse == mm_parse_whole || parse == mm_parse_multiple ||
                               parse == mm_parse_length;
        const bool is_built_in = id == MM_OPT_FONT && is_column(series, index, id);
        cells[id] = cell_for(out, index, &record, id, sink->task);
        mm_csv_put_cell(sink,
                        cells[id]     ? cells[id]
                        : is_built_in ? MM_BUILT_IN_FONT
                                      : "",
                        !is_number);
        mm_sink_text(sink, out->columns[id] ? "," : "");
    }
    char *checksums =
        mm_series_plan_checksums(series, mm_series_settings(series, index), sink->task);
    mm_fingerprint fingerprint = {facts->walls,
                                  mm_hash_cells((const char *const *)cells, checksums), ""};
    mm_sink_text(sink, checksums ? checksums : "");
    mm_sink_text(sink, out->has_checksums ? "," : "");
    free(checksums);
    put_whereabouts(job, index, mm_series_seed_text(series, index, fingerprint.seed), sink);
    mm_sink_format(sink, ",%s,%s,%s\n", mm_decimal(facts->route, 0).text,
                   isnan(facts->challenge) ? "" : mm_decimal(round(facts->challenge), 0).text,
                   mm_fingerprint_text(&fingerprint).text);
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        free(cells[id]);
    mm_pairs_free(&record);
}

static void find_columns(plan_writer *out)
{
    const mm_series *series = &out->job->series;
    for (uint32_t index = 0; index < series->count; index++) {
        for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
            const char *given =
                is_column(series, index, id) ? mm_series_settings(series, index)->given[id] : NULL;
            out->columns[id] |= is_column(series, index, id);
            out->has_checksums |= given && mm_names_file(id, given);
            for (; given && *given; given++)
                out->is_ascii &= (unsigned char)*given < 0x80;
        }
    }
}

/* Excel takes a file for UTF-8 only if it begins with a byte-order mark. */
void mm_job_write_plan(const mm_job *job, const mm_target *target, mm_sink *sink)
{
    const mm_series *series = &job->series;
    const bool has_folder =
        !mm_is_stream(target->pattern) && !series->finder.find && !series->options->receiver.take;
    char *path = has_folder ? mm_target_name(job, target, 0, NULL, sink->task) : NULL;
    plan_writer out = {job, path, .is_ascii = true};
    find_columns(&out);
    mm_sink_text(sink, out.is_ascii ? "" : "\xef\xbb\xbf");
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (out.columns[id])
            mm_sink_format(sink, "%s,", mm_option_table[id].about.name);
    mm_sink_text(sink, out.has_checksums ? "checksums," : "");
    mm_sink_text(sink, "file,page,route,challenge,fingerprint\n");
    for (uint32_t index = 0;
         index < series->count && mm_progress(sink->task, "writing", index, series->count); index++)
        put_row(&out, index, sink);
    free(path);
}
