#include "plan.h"
#include "csv.h"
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
} table;

/* "Mask Text", "mask_text" and "--mask-text" are all one heading. */
static mm_option_id option_in(const char *heading)
{
    return mm_option_named(mm_keyword_of(heading + strspn(heading, "-")).text);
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
            known += option_in(csv->cells[i]) != MM_OPTIONS;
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
        if (option->flags & MM_IN_PLAN &&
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
        return check_unknown_heading(plan, heading, has_options);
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

static bool read_header(table *plan, char *text)
{
    header_guess guess;
    if (!guess_header(plan, text, &guess))
        return false;
    mm_csv *csv = &plan->csv;
    *csv = (mm_csv){.next = text, .separator = guess.separator, .next_line = 1};
    while (mm_csv_next(csv) && (csv->line < guess.line || csv->count == 0))
        if (csv->count > 0 && strncmp(csv->cells[0], "sep=", 4) != 0)
            skip_row(plan, "it is above the header");
    if (csv->count == 0)
        return mm_refuse(plan->source->task,
                         "%s is empty: a plan begins with a header such as name,difficulty",
                         plan->source->name);
    plan->column_count = csv->count;
    for (size_t column = 0; column < csv->count; column++) {
        plan->headings[column] = csv->cells[column];
        plan->columns[column] = option_in(csv->cells[column]);
        if (*csv->cells[column] && !check_heading(plan, column, guess.known > 0))
            return blame(plan, column, NULL), false;
    }
    return true;
}

static bool repeats_header(const table *plan)
{
    bool repeats = plan->csv.count == plan->column_count;
    for (size_t i = 0; repeats && i < plan->csv.count; i++)
        repeats = option_in(plan->csv.cells[i]) == plan->columns[i];
    return repeats;
}

/* A row's value replaces the command line's, however either of them was spelled. */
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

static bool read_row(const table *plan, mm_plan_row *row)
{
    mm_task *task = plan->source->task;
    const mm_csv *csv = &plan->csv;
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
        if ((id == MM_OPT_SEED && !check_seed(csv->cells[column], task)) ||
            !mm_settings_set(&row->settings, id, csv->cells[column], task))
            return blame(plan, column, mm_option_table[id].about.name), false;
        row->own_seed |= id == MM_OPT_SEED;
        row->own_sizes |= id == MM_OPT_SIZE;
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
        if (plan->columns[column] == MM_OPTIONS && *plan->headings[column])
            mm_warn(source->task, "%s: the column '%.60s' is passed over: it names no option",
                    source->name, plan->headings[column]);
}

bool mm_read_plan(mm_plan *plan, mm_source *source, const mm_settings *base)
{
    size_t size;
    source->encoding = base->given[MM_OPT_ENCODING];
    *plan =
        (mm_plan){.name = source->name, .text = mm_source_text(source, MM_MOST_FILE_BYTES, &size)};
    table from = {.source = source};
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
