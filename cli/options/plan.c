#include "plan.h"
#include "csv.h"
#include "fingerprint.h"
#include "text.h"
#include "values.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_TITLE_ROWS = 50, SAMPLE_BYTES = 1 << 16, MOST_REPORTED_ROWS = 10 };

typedef struct {
    mm_source *source;
    mm_csv csv;
    mm_option_id columns[MM_MOST_COLUMNS]; /* MM_OPTIONS where the heading names none */
    const char *headings[MM_MOST_COLUMNS];
    size_t column_count;
    double sums[MM_MOST_COLUMNS]; /* of the rows so far */
    size_t skipped_rows;
    size_t fingerprints;    /* that column + 1, in a saved plan */
    mm_settings *whole_run; /* NULL unless it is a theme */
    const char *language;
} table;

/* "Mask Text", "mask_text" and "--mask-text" are all one heading. */
static mm_option_id option_in(const char *heading)
{
    return mm_option_named(mm_keyword_of(heading + strspn(heading, "-")).text);
}

static mm_option_id column_for(const char *heading)
{
    const mm_option_id id = option_in(heading);
    return id < MM_OPTIONS &&
                   (mm_option_table[id].flags & (MM_IS_LATER | MM_IN_PLAN)) == MM_IS_LATER
               ? MM_OPTIONS
               : id;
}

/* What a saved plan tells of each puzzle, and a theme's lines in other languages. */
static bool is_for_information(const table *plan, const char *heading)
{
    const mm_keyword word = mm_keyword_of(heading);
    if (plan->whole_run)
        return mm_begins_with_any(word.text, (const char *const[]){"instructions", NULL});
    return plan->fingerprints &&
           mm_is_any(word.text, (const char *const[]){"file", "page", "route", "challenge",
                                                      "fingerprint", NULL});
}

typedef struct {
    char separator;
    uint64_t line;
    size_t known; /* headings that name an option */
} header_guess;

static void try_separator(mm_csv *csv, header_guess *best)
{
    size_t last_row = MOST_TITLE_ROWS;
    for (size_t rows = 0; rows <= last_row && mm_csv_next(csv); rows += csv->count > 0) {
        size_t known = 0;
        for (size_t i = 0; i < csv->count; i++)
            known += column_for(csv->cells[i]) != MM_OPTIONS;
        if (known > best->known)
            *best = (header_guess){csv->separator, csv->line, known};
        /* A row of nothing but options is the header, unless it is a title just above one. */
        if (known > 0 && known == csv->count)
            last_row = MM_MIN(last_row, rows + 1);
    }
}

/* The header is the row that names the most options, under whichever separator that takes. With a
 * single column any would do, and a tab leaves commas in the values alone. */
static bool guess_header(table *plan, const char *text, header_guess *best)
{
    char *sample = mm_alloc(plan->source->task, SAMPLE_BYTES + 1, 1);
    *best = (header_guess){',', 0, 0};
    for (const char *separator = "\t;,|"; sample && *separator; separator++) {
        strncpy(sample, text, SAMPLE_BYTES);
        plan->csv = (mm_csv){.next = sample, .separator = *separator, .next_line = 1};
        try_separator(&plan->csv, best);
    }
    free(sample);
    return mm_ok(plan->source->task);
}

/* Without a name, the column goes by its number. */
static void blame(const table *plan, size_t column, const char *name)
{
    mm_locate_error(plan->source->task, "%s: row %" PRIu64 ", column %s", plan->source->name,
                    plan->csv.line, name ? name : mm_decimal((double)column + 1, 0).text);
}

/* A column of notes is the user's own affair; but a mistyped option would be lost with it. */
static bool check_unknown_heading(const table *plan, const char *heading, bool has_options)
{
    mm_task *task = plan->source->task;
    for (const mm_option *option = mm_option_table; option < mm_option_table + MM_OPTIONS; option++)
        if ((option->flags & (MM_IN_PLAN | MM_IS_LATER)) == MM_IN_PLAN &&
            mm_is_slip_for(heading + strspn(heading, "-"), option->about.name))
            return mm_refuse(task, "unknown column '%.60s'; did you mean %s?", heading,
                             option->about.name);
    return has_options ||
           mm_refuse(task,
                     "unknown column '%.60s': use options of the maze and its look, title, "
                     "name, count or chapter",
                     heading);
}

static void skip_row(table *plan, const char *why)
{
    if (plan->skipped_rows++ < MOST_REPORTED_ROWS)
        mm_warn(plan->source->task, "%s: row %" PRIu64 " ('%.40s') is passed over: %s",
                plan->source->name, plan->csv.line, plan->csv.cells[0], why);
}

static bool check_heading(const table *plan, size_t column, bool has_options)
{
    mm_task *task = plan->source->task;
    const char *heading = plan->csv.cells[column];
    const mm_option_id id = plan->columns[column];
    if (id == MM_OPTIONS)
        return is_for_information(plan, heading) ||
               check_unknown_heading(plan, heading, has_options);
    if (id == MM_OPT_OUTPUT || id == MM_OPT_SOLUTION_TO || id == MM_OPT_ARCHIVE)
        return mm_refuse(task, "a plan cannot name output files: give --%s on the command line",
                         mm_option_table[id].about.name);
    if (!(mm_option_table[id].flags & MM_IN_PLAN))
        return mm_refuse(task, "'%s' is the same for every row: give --%s on the command line",
                         heading, mm_option_table[id].about.name);
    for (size_t before = 0; before < column; before++)
        if (plan->columns[before] == id)
            return mm_refuse(task, "there are two columns '%s'", heading);
    return true;
}

static bool read_above_header(table *plan)
{
    const mm_csv *csv = &plan->csv;
    const mm_option_id id =
        plan->whole_run && csv->count > 1 ? option_in(csv->cells[0]) : MM_OPTIONS;
    mm_task *task = plan->source->task;
    if (id == MM_OPTIONS)
        skip_row(plan, "it is above the header");
    else if (csv->count > 2)
        (void)mm_refuse(task, "put quotes around a value that has a comma in it");
    else if (id != MM_OPT_LANG && !(mm_option_table[id].flags & MM_IN_THEME))
        (void)mm_refuse(task, "a theme cannot set '%s' for the whole run", csv->cells[0]);
    else
        mm_settings_set(plan->whole_run, id, csv->cells[1], task);
    return mm_ok(task) || (blame(plan, 1, NULL), false);
}

/* A theme's column `instructions de` stands in for `instructions`, which is otherwise left out if
 * the theme says that it is in another language. */
static void choose_language(table *plan)
{
    const mm_settings *stated = plan->whole_run;
    bool keeps_own = !stated->given[MM_OPT_LANG] ||
                     strcmp(mm_language_code(stated->language), plan->language) == 0;
    size_t translated = plan->column_count;
    for (size_t column = 0; column < plan->column_count; column++) {
        const mm_keyword word = mm_keyword_of(plan->headings[column]);
        if (is_for_information(plan, word.text) && strchr(word.text, '-') &&
            strcmp(strchr(word.text, '-') + 1, plan->language) == 0)
            translated = column;
    }
    keeps_own &= translated == plan->column_count;
    for (size_t column = 0; column < plan->column_count; column++)
        if (column == translated || (plan->columns[column] == MM_OPT_INSTRUCTIONS && !keeps_own))
            plan->columns[column] = column == translated ? MM_OPT_INSTRUCTIONS : MM_OPTIONS;
}

static bool read_header(table *plan, char *text)
{
    header_guess guess;
    if (!guess_header(plan, text, &guess))
        return false;
    mm_csv *csv = &plan->csv;
    *csv = (mm_csv){.next = text, .separator = guess.separator, .next_line = 1};
    while (mm_csv_next(csv) && (csv->line < guess.line || csv->count == 0))
        if (csv->count > 0 && strncmp(csv->cells[0], "sep=", 4) != 0 && !read_above_header(plan))
            return false;
    if (csv->count == 0)
        return mm_refuse(plan->source->task,
                         "%s is empty: a plan begins with a header such as name,difficulty",
                         plan->source->name);
    plan->column_count = csv->count;
    for (size_t column = 0; column < csv->count; column++) {
        plan->headings[column] = csv->cells[column];
        plan->columns[column] = column_for(csv->cells[column]);
        plan->fingerprints =
            mm_same_word(csv->cells[column], "fingerprint") ? column + 1 : plan->fingerprints;
    }
    if (plan->whole_run)
        choose_language(plan);
    for (size_t column = 0; column < csv->count; column++)
        if (*csv->cells[column] && !check_heading(plan, column, guess.known > 0))
            return blame(plan, column, NULL), false;
    return true;
}

static bool repeats_header(const table *plan)
{
    bool repeats = plan->csv.count == plan->column_count;
    for (size_t i = 0; repeats && i < plan->csv.count; i++)
        repeats = column_for(plan->csv.cells[i]) == plan->columns[i];
    return repeats;
}

/* So that a row's value replaces the command line's, however either of them was spelled. */
static void forget_rivals(mm_settings *settings, mm_option_id id)
{
    if (id == MM_OPT_SIZE)
        settings->given[MM_OPT_ROWS] = settings->given[MM_OPT_COLS] = NULL;
    if (id >= MM_OPT_HIDDEN && id <= MM_OPT_QUIZ)
        for (mm_option_id rival = MM_OPT_HIDDEN; rival <= MM_OPT_QUIZ; rival++)
            settings->given[rival] = NULL;
    if (id == MM_OPT_AGE) {
        settings->given[MM_OPT_DIFFICULTY] = NULL;
        settings->levels[0] = settings->levels[1] = MM_UNGRADED;
    }
    if (id == MM_OPT_SHAPE || id == MM_OPT_MASK || id == MM_OPT_MASK_TEXT) {
        settings->given[MM_OPT_SHAPE] = settings->given[MM_OPT_MASK] =
            settings->given[MM_OPT_MASK_TEXT] = NULL;
        settings->shape = 0;
    }
}

/* Any text is a seed, so a number that a spreadsheet has reformatted would silently be another. */
static bool check_seed(const char *seed, mm_task *task)
{
    const bool numeric = mm_is_digit(seed[0]) && !seed[strspn(seed, "0123456789.,eE+")];
    return !numeric || !strpbrk(seed, ".,+") ||
           mm_refuse(task,
                     "'%.60s' looks like a number that a spreadsheet has changed: format the "
                     "column as text",
                     seed);
}

static const char *value_in(const mm_plan_row *row, mm_option_id id, const char *cell)
{
    return !row->fingerprint   ? cell
           : id == MM_OPT_SEED ? mm_restore_seed(cell, row->fingerprint)
                               : mm_csv_unguard(cell);
}

static bool read_row(const table *plan, mm_plan_row *row)
{
    mm_task *task = plan->source->task;
    const mm_csv *csv = &plan->csv;
    if (plan->fingerprints && plan->fingerprints <= csv->count &&
        *csv->cells[plan->fingerprints - 1])
        row->fingerprint = csv->cells[plan->fingerprints - 1];
    for (size_t column = 0; column < MM_MIN(csv->count, plan->column_count); column++)
        if (*csv->cells[column])
            forget_rivals(&row->settings, plan->columns[column]);
    for (size_t column = 0; column < csv->count; column++) {
        const mm_option_id id = column < plan->column_count ? plan->columns[column] : MM_OPTIONS;
        if (!*csv->cells[column] ||
            (id == MM_OPTIONS && column < plan->column_count && *plan->headings[column]))
            continue;
        if (id == MM_OPTIONS) {
            (void)mm_refuse(
                task,
                "'%.60s' is under no heading: put quotes around a value that has a comma in it",
                csv->cells[column]);
            return blame(plan, column, NULL), false;
        }
        const char *cell = value_in(row, id, csv->cells[column]);
        if ((id == MM_OPT_SEED && !check_seed(cell, task)) ||
            !mm_settings_set(&row->settings, id, cell, task))
            return blame(plan, column, mm_option_table[id].about.name), false;
        row->own_seed |= id == MM_OPT_SEED;
        row->own_sizes |= id == MM_OPT_SIZE;
        row->own_instructions |= id == MM_OPT_INSTRUCTIONS;
        row->own_ages |= id == MM_OPT_AGE;
        row->own_levels |= id == MM_OPT_DIFFICULTY;
    }
    return true;
}

static bool fits_header(const table *plan, const mm_settings *base)
{
    mm_task unheard = {0};
    mm_source silent = {.name = plan->source->name, .task = &unheard};
    table trial = *plan;
    trial.source = &silent;
    return read_row(&trial, &(mm_plan_row){.settings = *base});
}

/* A row that begins with "# " is a comment unless it fits the header. Any words would fit a name or
 * a title, so there a lone cell must go on with a number, as in "# 1 Forest". */
static bool is_comment(const table *plan, const mm_settings *base)
{
    const mm_csv *csv = &plan->csv;
    if (strncmp(csv->cells[0], "# ", 2) != 0)
        return false;
    const bool is_numbered_title =
        plan->columns[0] == MM_OPT_TITLE && mm_is_digit(csv->cells[0][2]);
    const bool is_only_column = plan->column_count == 1 && plan->columns[0] != MM_OPT_NAME;
    const bool fits =
        (csv->count > 1 || is_numbered_title || is_only_column) && fits_header(plan, base);
    if (fits && csv->count == 1)
        mm_warn(plan->source->task,
                "%s: a row that begins with # and fits the header is a puzzle, not a comment",
                plan->source->name);
    return !fits;
}

/* A spreadsheet's last row, as opposed to a puzzle that is called Sum: a number in it adds up, or
 * it holds nothing but a count. */
static bool is_total(table *plan, size_t rows_before)
{
    static const char *const words[] = {"total", "totals", "grand-total", "sum"};
    const mm_csv *csv = &plan->csv;
    bool adds_up = false;
    bool has_count = false;
    bool has_more = false;
    for (size_t column = 0; column < MM_MIN(csv->count, plan->column_count); column++) {
        const double value = (double)strtoull(csv->cells[column], NULL, 10);
        const bool is_count = plan->columns[column] == MM_OPT_HOW_MANY;
        adds_up |= value > 0 && value == plan->sums[column] && rows_before > 1;
        has_count |= is_count && value > 0;
        has_more |= column > 0 && !is_count && *csv->cells[column];
        plan->sums[column] += value;
    }
    bool is_named_so = false;
    for (size_t i = 0; i < MM_COUNT(words); i++)
        is_named_so |= strcmp(mm_keyword_of(csv->cells[0]).text, words[i]) == 0;
    return is_named_so && (adds_up || (has_count && !has_more && rows_before > 0));
}

static bool add_row(mm_plan *plan, table *from, const mm_settings *base)
{
    mm_task *task = from->source->task;
    if (is_total(from, plan->count) && !from->csv.next[strspn(from->csv.next, " \t\n,;")])
        return mm_refuse(
            task, "%s: row %" PRIu64 " looks like a row of totals, not of puzzles: remove it",
            from->source->name, from->csv.line);
    if (plan->count == MM_MOST_MAZES)
        return mm_refuse(task, "%s has too many rows: the limit is 100,000 mazes a run",
                         from->source->name);
    mm_plan_row *rows = mm_grow(task, plan->rows, &plan->capacity, plan->count + 1, sizeof *rows);
    if (!rows)
        return false;
    plan->rows = rows;
    mm_plan_row *row = &rows[plan->count++];
    *row = (mm_plan_row){.settings = *base, .line = from->csv.line};
    row->settings.count = 1;
    row->settings.given[MM_OPT_TITLE] = NULL;
    return read_row(from, row);
}

static bool take_row(mm_plan *plan, table *from, const mm_settings *base)
{
    if (repeats_header(from))
        skip_row(from, "it repeats the header");
    else if (strncmp(from->csv.cells[0], "```", 3) == 0 || is_comment(from, base))
        skip_row(from, "it is a comment");
    else
        return add_row(plan, from, base);
    return true;
}

static void report_what_was_left(const table *plan)
{
    const mm_source *source = plan->source;
    if (plan->skipped_rows > MOST_REPORTED_ROWS)
        mm_warn(source->task, "%s: %zu more rows are passed over", source->name,
                plan->skipped_rows - MOST_REPORTED_ROWS);
    for (size_t column = 0; column < plan->column_count; column++)
        if (plan->columns[column] == MM_OPTIONS && *plan->headings[column] &&
            !is_for_information(plan, plan->headings[column]))
            mm_warn(source->task,
                    "%s: the column '%.60s' is passed over: it names no option of a row",
                    source->name, plan->headings[column]);
}

static bool read_table(mm_plan *plan, table from, const mm_settings *base)
{
    mm_source *source = from.source;
    *plan = (mm_plan){.name = source->name};
    plan->text = mm_source_text(source, MM_MOST_FILE_BYTES, &plan->size);
    if (!plan->text || !read_header(&from, plan->text))
        return false;
    while (!from.csv.problem && mm_csv_next(&from.csv))
        if (!from.csv.problem && from.csv.count > 0 && !take_row(plan, &from, base))
            return false;
    if (from.csv.problem)
        return mm_refuse(source->task, "%s: row %" PRIu64 ": %s", source->name, from.csv.line,
                         from.csv.problem);
    report_what_was_left(&from);
    return plan->count > 0 || mm_refuse(source->task, "%s has a header but no rows", source->name);
}

bool mm_read_plan(mm_plan *plan, mm_source *source, const mm_settings *base)
{
    source->encoding = base->given[MM_OPT_ENCODING];
    return read_table(plan, (table){.source = source}, base);
}

bool mm_read_scenes(mm_plan *scenes, mm_source *source, mm_settings *whole_run,
                    const char *language)
{
    const mm_settings blank = mm_default_settings();
    *whole_run = blank;
    return read_table(
        scenes, (table){.source = source, .whole_run = whole_run, .language = language}, &blank);
}
