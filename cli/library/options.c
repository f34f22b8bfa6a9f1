/* The public handle, which owns the text that its settings borrow. */
#include "formats.h"
#include "handle.h"
#include "options_file.h"
#include "outcome.h"
#include "values.h"

#include <pthread.h>
#include <stdlib.h>

mazemake_options *mazemake_options_new(void)
{
    return calloc(1, sizeof(mazemake_options));
}

static void free_files(mm_file_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free((void *)list->files[i].name);
    free(list->files);
}

void mazemake_options_free(mazemake_options *options)
{
    if (!options)
        return;
    for (size_t i = 0; i < MM_OPTIONS; i++)
        free(options->texts[i]);
    for (size_t i = 0; i < options->parsed.labels.count; i++)
        free(options->parsed.labels.words[i].name);
    free_files(&options->parsed.outputs);
    free_files(&options->parsed.inputs);
    free_files(&options->parsed.covers);
    free_files(&options->parsed.exclusions);
    mm_inputs_free(&options->parsed.option_files);
    free(options);
}

static bool add_file(mm_file_list *list, const char *name, mm_task *task)
{
    mm_named_file *files =
        mm_grow(task, list->files, &list->capacity, list->count + 1, sizeof *files);
    if (!files)
        return false;
    list->files = files;
    files[list->count] = (mm_named_file){mm_copy_text(task, name), NULL};
    list->count += mm_ok(task);
    return mm_ok(task);
}

/* The pages have their own words, and the small print has the recipe's names and choices. */
static bool is_printed_word(const char *word)
{
    for (size_t i = 0; mm_label_name(i); i++)
        if (strcmp(word, mm_label_name(i)) == 0)
            return true;
    for (const mm_option *option = mm_option_table; option < mm_option_table + MM_OPTIONS;
         option++) {
        if (!(option->flags & MM_IN_RECIPE))
            continue;
        if (strcmp(word, option->about.name) == 0)
            return true;
        for (size_t i = 0; option->about.choice && option->about.choice(i); i++)
            if (strcmp(word, option->about.choice(i)) == 0)
                return true;
    }
    return false;
}

static bool check_label(const mm_labels *labels, const char *name, mm_task *task)
{
    if (is_printed_word(name))
        return labels->count < MM_MOST_LABELS ||
               mm_refuse(task, "too many: the limit is %d", MM_MOST_LABELS);
    const char *near = mm_nearest_name(name, mm_label_name);
    if (near)
        return mm_refuse(task, "no page prints '%s'; did you mean %s?", name, near);
    return mm_refuse(
        task,
        "no page prints '%s': the words are maze, mazes, answer, answers, page, contents, "
        "chapter, name, date, the levels, those of the seed line, and others that the manual lists",
        name);
}

/* A label's name and text share one allocation. */
static bool add_label(mm_labels *labels, const char *pair, mm_task *task)
{
    if (!strchr(pair, '='))
        return mm_refuse(task, "'%.60s' is not NAME=TEXT, such as maze=Labyrinth", pair);
    char *name = mm_copy_text(task, pair);
    if (!name)
        return false;
    char *text = strchr(name, '=');
    *text++ = '\0';
    const mm_keyword word = mm_keyword_of(name);
    memcpy(name, word.text, strlen(word.text) + 1);
    if (!check_label(labels, name, task)) {
        free(name);
        return false;
    }
    labels->words[labels->count++] = (mm_pair){name, text};
    return true;
}

static bool add_to_list(mazemake_options *options, mm_option_id id, const char *text, mm_task *task)
{
    mm_options *parsed = &options->parsed;
    mm_file_list *list = id == MM_OPT_OUTPUT    ? &parsed->outputs
                         : id == MM_OPT_INPUT   ? &parsed->inputs
                         : id == MM_OPT_COVER   ? &parsed->covers
                         : id == MM_OPT_EXCLUDE ? &parsed->exclusions
                                                : NULL;
    return list ? add_file(list, text, task)
                : id != MM_OPT_LABEL || add_label(&parsed->labels, text, task);
}

/* `value` has the text as it was given, which may be NULL for a flag. */
static void set(mazemake_options *options, mm_value value, mm_task *task)
{
    const mm_option_help *about = &mm_option_table[value.id].about;
    if (!options) {
        (void)mm_refuse(task, "--%s cannot be set: the options are NULL", about->name);
        return;
    }
    if (!value.text && about->value) {
        (void)mm_refuse(task, "--%s needs a value: --%s %s", about->name, about->name,
                        about->value);
        return;
    }
    char *text = mm_copy_text(task, value.text ? value.text : "yes");
    if (!text || !mm_check_value(value.id, text, task) ||
        !add_to_list(options, value.id, text, task)) {
        mm_blame_option(task, about->name);
        free(text);
        return;
    }
    free(options->texts[value.id]);
    value.text = options->texts[value.id] = text;
    value.origin = MM_FROM_CALLER;
    mm_put_value(&options->parsed.values, value);
}

/* `line` is of the file of options that was read last, or 0. */
static bool set_named(void *context, const char *name, const char *value, uint32_t line,
                      mm_task *task)
{
    mazemake_options *options = context;
    const mm_option_id id = mm_option_named(name);
    const char *near = id == MM_OPTIONS ? mm_option_near(name) : NULL;
    if (near)
        return mm_refuse(task, "unknown option --%.60s; did you mean --%s?", name, near);
    if (id == MM_OPTIONS)
        return mm_refuse(task, "unknown option --%.60s; see --help", name);
    if (id == MM_OPT_OPTIONS_FILE)
        return mm_refuse(task, "a file of options cannot name another: give --options twice");
    if (mm_option_is(id, MM_ONLY_IN_PLAN))
        return mm_refuse(task, "--%s is not an option but a column of a --plan", name);
    const mm_inputs *files = line ? &options->parsed.option_files : NULL;
    set(options,
        (mm_value){id, value, .line = line,
                   files && files->count ? files->files[files->count - 1].name : NULL},
        task);
    return mm_ok(task);
}

/* It is tried out first, so that a refused file changes nothing. */
static void set_from_file(mazemake_options *options, const char *name, mm_task *task)
{
    enum { MOST_BYTES = 1 << 20 };
    mm_source source;
    char *text = NULL;
    mm_finder finder = options->parsed.finder;
    finder.log = &options->parsed.option_files;
    if (mm_source_find(&source, finder, name, task)) {
        source.encoding = mazemake_options_get(options, "encoding");
        text = mm_source_text(&source, MOST_BYTES, &(size_t){0});
    }
    char *copy = text ? mm_copy_text(task, text) : NULL;
    mazemake_options *trial = copy ? mazemake_options_new() : NULL;
    if (copy && !trial)
        (void)mm_out_of_memory(task);
    if (trial && mm_read_options(copy, source.name, set_named, trial, task) &&
        mm_read_options(text, source.name, set_named, options, task))
        set(options, (mm_value){MM_OPT_OPTIONS_FILE, .text = name}, task);
    mazemake_options_free(trial);
    free(copy);
    free(text);
    mm_source_close(&source);
}

MM_SAME_NUMBER(MAZEMAKE_NOTE_SEED, MM_NOTE_SEED);
MM_SAME_NUMBER(MAZEMAKE_NOTE_WARNING, MM_NOTE_WARNING);
MM_SAME_NUMBER(MAZEMAKE_NOTE_PUPILS, MM_NOTE_PUPILS);

static void relay_note(void *context, mm_note_kind kind, const mm_error *note)
{
    const mazemake_options *options = context;
    mazemake_error warning;
    memcpy(&warning, note, sizeof warning);
    if (kind == MM_NOTE_WARNING && options->on_warning)
        options->on_warning(options->warning_context, &warning);
    else if (options->on_note)
        options->on_note(options->note_context, (mazemake_note_kind)kind, note->message);
}

mm_listener mm_listener_of(const mazemake_options *options)
{
    return (mm_listener){options->on_progress, options->progress_context,
                         options->on_note || options->on_warning ? relay_note : NULL,
                         (void *)options};
}

mazemake_status mazemake_options_set(mazemake_options *options, const char *name, const char *value,
                                     mazemake_error *error)
{
    mm_task task = {.listener = options ? mm_listener_of(options) : (mm_listener){0},
                    .option = name};
    task.listener.on_progress = NULL;
    if (mm_option_named(name) != MM_OPT_OPTIONS_FILE)
        set_named(options, name, value, 0, &task);
    else if (options && value && *value)
        set_from_file(options, value, &task);
    else
        set(options, (mm_value){MM_OPT_OPTIONS_FILE, .text = value}, &task);
    return mm_conclude(&task, error);
}

const char *mazemake_options_get(const mazemake_options *options, const char *name)
{
    const mm_value *value =
        options ? mm_find_value(mm_values_of(&options->parsed.values), mm_option_named(name))
                : NULL;
    if (!value || mm_option_table[value->id].about.value)
        return value ? value->text : NULL;
    bool is_on = false;
    mm_parse_flag(NULL, value->text, &is_on, &(mm_task){0});
    return is_on ? "yes" : "no";
}

mazemake_status mazemake_options_add_output(mazemake_options *options, const char *name,
                                            const char *usual_format, mazemake_error *error)
{
    mm_task task = {0};
    unsigned format = 0;
    if (mm_parse_choice(&mm_option_table[MM_OPT_FORMAT], usual_format, &format, &task))
        set(options, (mm_value){MM_OPT_OUTPUT, .text = name}, &task);
    if (options && mm_ok(&task))
        options->parsed.outputs.files[options->parsed.outputs.count - 1].usual_format =
            mm_format_at(format)->name;
    return mm_conclude(&task, error);
}

void mazemake_options_on_progress(mazemake_options *options, mazemake_progress_fn callback,
                                  void *context)
{
    if (!options)
        return;
    options->on_progress = callback;
    options->progress_context = context;
}

void mazemake_options_on_note(mazemake_options *options, mazemake_note_fn callback, void *context)
{
    if (!options)
        return;
    options->on_note = callback;
    options->note_context = context;
}

void mazemake_options_on_warning(mazemake_options *options, mazemake_warning_fn callback,
                                 void *context)
{
    if (!options)
        return;
    options->on_warning = callback;
    options->warning_context = context;
}

void mazemake_options_on_read(mazemake_options *options, mazemake_read_fn callback, void *context)
{
    if (options)
        options->parsed.finder = (mm_finder){.find = callback, .context = context};
}

void mazemake_options_on_file(mazemake_options *options, mazemake_file_fn callback, void *context)
{
    if (options)
        options->parsed.receiver = (mm_receiver){callback, context};
}

void mazemake_options_limit(mazemake_options *options, mazemake_limit limit, uint32_t most)
{
    if (!options)
        return;
    mm_limits *limits = &options->parsed.limits;
    uint32_t *const fields[] = {&limits->cells, &limits->pixels, &limits->mazes, &limits->pages};
    if ((size_t)limit < MM_COUNT(fields))
        *fields[limit] = most;
}

static mazemake_option descriptions[MM_OPTIONS];
static size_t description_count;

static void describe_options(void)
{
    for (const mm_option *option = mm_option_table; option < mm_option_table + MM_OPTIONS;
         option++) {
        const mm_option_help *about = &option->about;
        if (option->flags & MM_ONLY_IN_PLAN)
            continue;
        descriptions[description_count++] = (mazemake_option){
            about->name,
            about->letter,
            about->value,
            about->help,
            about->group,
            about->choice,
            option->type,
            .least = option->parse == mm_parse_multiple ? 2
                                                        : (option->parse == mm_parse_whole ||
                                                           option->parse == mm_parse_questions) &&
                                                              !(option->flags & MM_ZERO_ALLOWED),
            .most = option->parse == mm_parse_share ? 1 : option->most,
            .usual = option->usual,
            .repeats = option->flags & MM_REPEATS};
    }
}

const mazemake_option *mazemake_option_at(size_t index)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    return pthread_once(&once, describe_options) == 0 && index < description_count
               ? &descriptions[index]
               : NULL;
}
