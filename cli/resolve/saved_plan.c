/* A job's specs as text: a plan with a row for each puzzle. */
#include "csv.h"
#include "fingerprint.h"
#include "implied.h"
#include "names.h"
#include "outfile.h"
#include "recipe.h"
#include "resolved.h"
#include "values.h"

#include <stdlib.h>

typedef struct {
    const mm_job *job;
    const char *path; /* that files are named from; NULL if the plan goes to no folder */
    bool columns[MM_OPTIONS];
    bool has_checksums, is_ascii;
    mm_sink *sink;
} plan_writer;

/* Those that stand for all that went into choosing them. */
static bool is_outcome(mm_option_id id)
{
    return id == MM_OPT_SEED || id == MM_OPT_SIZE || id == MM_OPT_DIFFICULTY;
}

static bool is_column(const mm_spec *spec, mm_option_id id)
{
    const mm_settings *settings = &spec->resolved->settings;
    switch (id) {
    case MM_OPT_ROWS:
    case MM_OPT_COLS:
    case MM_OPT_HOW_MANY:
        return false;
    case MM_OPT_FILL: /* which decides how it shares a page */
        return spec->asked.is_filling;
    case MM_OPT_QUESTIONS:
        return spec->recipe.lesson.first || mm_settings_uses(settings, id);
    case MM_OPT_TITLE:
        return spec->words->heading;
    case MM_OPT_FONT:
        return mm_settings_have_lettering(settings);
    case MM_OPT_THEME:
        return mm_comes_from(settings, id, MM_FROM_CELL);
    default:
        return is_outcome(id) || (mm_option_is(id, MM_IN_PLAN) && mm_settings_uses(settings, id));
    }
}

/* For the caller to free. */
static char *path_in_plan(const plan_writer *out, const char *path)
{
    return out->path && !mm_is_stream(path) ? mm_relative_path(path, out->path, out->sink->task)
                                            : mm_copy_text(out->sink->task, path);
}

/* For the caller to free; NULL for an empty cell. */
static char *cell_for(const plan_writer *out, const mm_spec *spec, const mm_pairs *record,
                      mm_option_id id)
{
    mm_task *task = out->sink->task;
    const char *text = mm_path_of(&spec->resolved->settings, id);
    const char *recorded = mm_pairs_get(record, mm_option_name(id));
    const mm_number age = mm_decimal(spec->age, 0);
    if (!is_column(spec, id) || (!text && !recorded && id != MM_OPT_FILL))
        return NULL;
    if (text && mm_names_file(id, text))
        return path_in_plan(out, text);
    const char *cell = recorded || is_outcome(id)        ? recorded
                       : id == MM_OPT_AGE                ? age.text
                       : mm_option_table[id].about.value ? text
                                                         : "yes";
    return cell ? mm_copy_text(task, cell) : NULL;
}

static bool is_number(mm_option_id id)
{
    mm_parse_fn *const parse = mm_option_table[id].parse;
    return is_outcome(id) || id == MM_OPT_AGE || parse == mm_parse_share ||
           parse == mm_parse_whole || parse == mm_parse_multiple || parse == mm_parse_length;
}

static void put_facts(const plan_writer *out, uint32_t index, const mm_maze_facts *facts,
                      const mm_fingerprint *fingerprint)
{
    const mm_target *target = out->job->targets;
    char *name = strcmp(target->pattern, "-")
                     ? mm_target_name(out->job, target, index, fingerprint->seed, out->sink->task)
                     : NULL;
    mm_csv_put_cell(out->sink, name ? name : "", name && strchr("=+-@", *name));
    free(name);
    mm_sink_format(out->sink, ",%s,%s,%s,%s\n", facts->page ? mm_decimal(facts->page, 0).text : "",
                   mm_decimal(facts->route, 0).text,
                   isnan(facts->challenge) ? "" : mm_decimal(round(facts->challenge), 0).text,
                   mm_fingerprint_text(fingerprint).text);
}

static void put_row(const plan_writer *out, uint32_t index, const mm_maze_facts *facts)
{
    const mm_spec *spec = &out->job->specs[index];
    mm_sink *sink = out->sink;
    mm_recipe recipe = spec->recipe;
    recipe.seed = facts->seed;
    char *cells[MM_OPTIONS] = {NULL};
    mm_pairs record = {0};
    mm_record_recipe(&record, spec, &recipe, sink->task);
    for (mm_option_id id = 0; id < MM_OPTIONS && mm_ok(sink->task); id++) {
        if (!out->columns[id])
            continue;
        const char *empty = id == MM_OPT_FONT && is_column(spec, id) ? MM_BUILT_IN_FONT : "";
        cells[id] = cell_for(out, spec, &record, id);
        mm_csv_put_cell(sink, cells[id] ? cells[id] : empty, !is_number(id));
        mm_sink_text(sink, ",");
    }
    char *checksums = mm_plan_checksums(out->job, &spec->resolved->settings, sink->task);
    mm_fingerprint fingerprint = {facts->walls,
                                  .cells = mm_hash_cells((const char *const *)cells, checksums)};
    *mm_put_unsigned(fingerprint.seed, facts->seed) = '\0';
    mm_sink_text(sink, checksums ? checksums : "");
    mm_sink_text(sink, out->has_checksums ? "," : "");
    put_facts(out, index, facts, &fingerprint);
    free(checksums);
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        free(cells[id]);
    mm_pairs_free(&record);
}

/* NULL for one that is left out. What a theme gives is left to it, but for the title, so that it
 * can be changed; and the levels, which say that the book rises. */
static const char *setting_of(const mm_job *job, mm_option_id id)
{
    const mm_settings *settings = &job->whole->settings;
    if (!mm_has_pages(job) || !mm_option_is(id, MM_IN_DOCUMENT) || id == MM_OPT_LABEL)
        return NULL;
    if (id == MM_OPT_TITLE && mm_is_book(job))
        return job->page.title ? job->page.title : "";
    if (mm_comes_from(settings, id, MM_FROM_THEME) &&
        !((id == MM_OPT_DIFFICULTY && job->rises) || id == MM_OPT_AGE))
        return NULL;
    return !settings->values[id] || mm_option_table[id].about.value ? mm_path_of(settings, id)
           : mm_settings_uses(settings, id)                         ? "yes"
                                                                    : "no";
}

static void put_labels(const plan_writer *out)
{
    const mm_labels *labels = &out->job->labels;
    enum { MOST_IN_A_ROW = 32 };
    for (size_t i = 0; i < labels->count && mm_has_pages(out->job); i++) {
        mm_sink pair = {.task = out->sink->task};
        mm_sink_format(&pair, "%s=", labels->words[i].name);
        mm_sink_text(&pair, labels->words[i].value);
        char *cell = mm_sink_take(&pair);
        mm_sink_text(out->sink, i % MOST_IN_A_ROW ? "," : "label,");
        mm_csv_put_cell(out->sink, cell ? cell : "", false);
        mm_sink_text(out->sink, i + 1 == labels->count || (i + 1) % MOST_IN_A_ROW == 0 ? "\n" : "");
        free(cell);
    }
}

static void put_settings(const plan_writer *out)
{
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const char *text = setting_of(out->job, id);
        char *path = text && mm_names_file(id, text) &&
                             !(id == MM_OPT_HEADING_FONT && mm_is_built_in_face(text))
                         ? path_in_plan(out, text)
                         : NULL;
        if (text) {
            mm_sink_format(out->sink, "%s,", mm_option_name(id));
            mm_csv_put_cell(out->sink, path ? path : text, !is_number(id));
            mm_sink_text(out->sink, "\n");
        }
        free(path);
    }
    put_labels(out);
}

static bool is_ascii(const char *text)
{
    while (text && *text && (unsigned char)*text < 0x80)
        text++;
    return !text || !*text;
}

static void find_columns(plan_writer *out)
{
    for (const mm_spec *spec = out->job->specs; spec < out->job->specs + out->job->count; spec++) {
        for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
            const char *text =
                is_column(spec, id) ? mm_path_of(&spec->resolved->settings, id) : NULL;
            out->columns[id] |= is_column(spec, id);
            out->has_checksums |= text && mm_names_file(id, text);
            out->is_ascii &= is_ascii(text);
        }
    }
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        out->is_ascii &= is_ascii(setting_of(out->job, id));
    for (size_t i = 0; i < out->job->labels.count; i++)
        out->is_ascii &= is_ascii(out->job->labels.words[i].value);
}

/* Excel takes a file for UTF-8 only if it begins with a byte-order mark. */
void mm_write_plan(const mm_job *job, const mm_target *target, const mm_maze_facts *facts,
                   mm_sink *sink)
{
    const bool has_folder = !mm_is_stream(target->pattern) && !job->options->finder.find &&
                            !job->options->receiver.take;
    char *path = has_folder ? mm_target_name(job, target, 0, NULL, sink->task) : NULL;
    plan_writer out = {job, path, .is_ascii = true, .sink = sink};
    find_columns(&out);
    mm_sink_text(sink, out.is_ascii ? "" : "\xef\xbb\xbf");
    put_settings(&out);
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (out.columns[id])
            mm_sink_format(sink, "%s,", mm_option_name(id));
    mm_sink_text(sink, out.has_checksums ? "checksums," : "");
    mm_sink_text(sink, "file,page,route,challenge,fingerprint\n");
    for (uint32_t index = 0;
         index < job->count && mm_progress(sink->task, "writing", index, job->count); index++)
        put_row(&out, index, &facts[index]);
    free(path);
}
