#include "plan.h"
#include "csv_table.h"
#include "fingerprint.h"
#include "text.h"
#include "values.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    mm_table table;
    mm_option_id columns[MM_MOST_COLUMNS]; /* MM_OPTIONS where the heading names none */
    double sums[MM_MOST_COLUMNS];          /* of the rows so far */
    size_t fingerprints, checksums;        /* those columns of a saved plan, or the most columns */
    const char *language;                  /* NULL unless it is a theme */
    mm_plan *plan;
} plan_reader;

/* "Width (mm)" is left alone, as its cells would be read without their unit. */
static mm_option_id option_in(const char *heading)
{
    const mm_option_id id = mm_option_named(mm_heading_of(heading).text);
    return id < MM_OPTIONS && mm_option_table[id].parse == mm_parse_length && strpbrk(heading, "([")
               ? MM_OPTIONS
               : id;
}

static size_t count_headings(const mm_row *row)
{
    size_t count = 0;
    for (size_t column = 0; column < row->count; column++)
        count += option_in(row->fields[column].text) != MM_OPTIONS;
    return count;
}

static bool is_saved_heading(const char *heading)
{
    return mm_is_any(mm_keyword_of(heading).text,
                     MM_WORDS("file", "page", "route", "challenge", "fingerprint"));
}

static size_t count_theme_headings(const mm_row *row)
{
    return MM_MAX(count_headings(row), mm_count_cast_headings(row));
}

/* What a saved plan tells of each puzzle, and a theme's lines in other languages. */
static bool is_for_information(const plan_reader *in, size_t column)
{
    const char *heading = in->table.header->fields[column].text;
    if (in->language)
        return mm_begins_with_any(mm_heading_of(heading).text, MM_WORDS("instructions"));
    for (size_t before = 0; before < column; before++)
        if (mm_same_word(in->table.header->fields[before].text, heading))
            return false;
    return column == in->checksums ||
           (in->fingerprints < MM_MOST_COLUMNS && is_saved_heading(heading));
}

/* Without a name, the column goes by its number. */
static bool blame(const plan_reader *in, const mm_row *row, size_t column, const char *name)
{
    mm_locate_error(in->table.task, "%s: row %" PRIu64 ", column %s", in->table.name, row->line,
                    name ? name : mm_decimal((double)column + 1, 0).text);
    mm_set_error_file(in->table.task, in->table.name, row->line);
    if (name)
        mm_set_error_option(in->table.task, name);
    return false;
}

/* A column of notes is the user's own affair; but a mistyped option would be lost with it. */
static bool check_unknown_heading(const char *heading, mm_task *task)
{
    for (const mm_option *option = mm_option_table; option < mm_option_table + MM_OPTIONS; option++)
        if (option->flags & MM_IN_PLAN && !is_saved_heading(heading) &&
            mm_is_slip_for(heading + strspn(heading, "-"), option->about.name))
            return mm_refuse(task, "unknown column '%.60s'; did you mean %s?", heading,
                             option->about.name);
    return true;
}

static bool check_heading(const plan_reader *in, size_t column)
{
    mm_task *task = in->table.task;
    const char *heading = in->table.header->fields[column].text;
    const mm_option_id id = in->columns[column];
    if (id == MM_OPTIONS)
        return is_for_information(in, column) || check_unknown_heading(heading, task);
    if (id == MM_OPT_OUTPUT || id == MM_OPT_SOLUTION_TO || id == MM_OPT_ARCHIVE)
        return mm_refuse(task, "a plan cannot name output files: give --%s on the command line",
                         mm_option_table[id].about.name);
    if (id == MM_OPT_NAMES)
        return mm_refuse(task, "unknown column '%.60s'; did you mean name?", heading);
    if (!(mm_option_table[id].flags & MM_IN_PLAN))
        return mm_refuse(task,
                         "'%s' is the same for every row: give --%s on the command line, or for "
                         "notes, another heading",
                         heading, mm_option_table[id].about.name);
    for (size_t before = 0; before < column; before++)
        if (in->columns[before] == id)
            return mm_refuse(task, "there are two columns '%s'", heading);
    return true;
}

static bool refuse_without_header(const plan_reader *in)
{
    const mm_table *table = &in->table;
    if (table->rows == table->end)
        return mm_refuse(table->task,
                         "%s is empty: a plan begins with a header such as name,difficulty",
                         table->name);
    for (size_t column = 0; column < table->rows->count; column++)
        if (!check_unknown_heading(table->rows->fields[column].text, table->task))
            return blame(in, table->rows, column, NULL);
    return mm_table_refuse(table, table->rows,
                           "unknown column among %s: a plan's header names options of the maze "
                           "and its look, title, name, count or chapter",
                           mm_quote_row(table->rows).text);
}

static void read_labels(const plan_reader *in, const mm_row *row)
{
    mm_task *task = in->table.task;
    for (size_t i = 1; i < row->count && mm_ok(task); i++) {
        const char *pair = row->fields[i].text;
        const char *text = strchr(pair, '=');
        mm_keyword name;
        (void)snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(pair, "="), pair);
        if (!text)
            (void)mm_refuse(task, "'%.60s' is not NAME=TEXT, such as maze=Labyrinth", pair);
        else if (mm_check_value(MM_OPT_LABEL, pair, task))
            mm_pairs_set(&in->plan->labels, mm_keyword_of(name.text).text, text + 1, task);
    }
}

/* Above a plan's header, a row that names no setting of the whole run may be a title. */
static bool read_setting(plan_reader *in, const mm_row *row)
{
    const char *name = row->fields->text;
    const mm_option_id id = option_in(name);
    mm_task *task = in->table.task;
    if (id == MM_OPTIONS || (!in->language && !mm_option_is(id, MM_IN_DOCUMENT)) ||
        (row->count == 1 && row->width == 1))
        mm_table_pass_over(&in->table, row, "it is above the header");
    else if (!in->language && id == MM_OPT_LABEL)
        read_labels(in, row);
    else if (row->count > 2)
        (void)mm_refuse(task, "put quotes around a value that has a comma in it");
    else if (in->language && id != MM_OPT_LANG && !mm_option_is(id, MM_IN_THEME))
        (void)mm_refuse(task, "a theme cannot set '%s' for the whole run", name);
    else if (row->count == 2)
        mm_plan_add_value(in->plan, id, mm_csv_unguard(row->fields[1].text), row->line, task);
    return mm_ok(task) || blame(in, row, 1, NULL);
}

static bool read_head(plan_reader *in)
{
    if (!in->table.header)
        return refuse_without_header(in);
    for (const mm_row *row = in->table.rows; row < in->table.header; row++)
        if (!read_setting(in, row))
            return false;
    return true;
}

bool mm_theme_speaks(const mm_plan *theme, const char *language)
{
    const mm_value *stated = mm_find_value(mm_plan_head(theme), MM_OPT_LANG);
    mm_settings parsed = {.language = 0};
    if (stated)
        mm_settings_take(&parsed, stated);
    return !stated || strcmp(mm_language_code(parsed.language), language) == 0;
}

/* A theme's instructions are its stories. Its column `instructions de` stands in for
 * `instructions`, which is otherwise left out if the theme says that it is in another language. */
static void choose_language(plan_reader *in)
{
    const mm_row *header = in->table.header;
    bool keeps_own = mm_theme_speaks(in->plan, in->language);
    size_t translated = header->count;
    for (size_t column = 0; column < header->count; column++) {
        const mm_keyword word = mm_heading_of(header->fields[column].text);
        if (is_for_information(in, column) && strchr(word.text, '-') &&
            strcmp(strchr(word.text, '-') + 1, in->language) == 0)
            translated = column;
    }
    keeps_own &= translated == header->count;
    for (size_t column = 0; column < header->count; column++)
        if (column == translated || in->columns[column] == MM_OPT_INSTRUCTIONS)
            in->columns[column] = column == translated || keeps_own ? MM_OPT_STORY : MM_OPTIONS;
}

static bool read_header(plan_reader *in)
{
    const mm_row *header = in->table.header;
    in->fingerprints = in->checksums = MM_MOST_COLUMNS;
    for (size_t column = 0; column < MM_MOST_COLUMNS; column++) {
        const char *heading = mm_row_text(header, column);
        in->columns[column] = option_in(heading);
        in->fingerprints = mm_same_word(heading, "fingerprint") ? column : in->fingerprints;
        in->checksums = mm_same_word(heading, "checksums") ? column : in->checksums;
    }
    if (in->language)
        choose_language(in);
    for (size_t column = 0; column < header->count; column++)
        if (*header->fields[column].text && !check_heading(in, column))
            return blame(in, header, column, NULL);
    return true;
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

static const char *text_or_null(const mm_row *cells, size_t column)
{
    return *mm_row_text(cells, column) ? mm_row_text(cells, column) : NULL;
}

/* The first release to save plans had Symbola's pictures, and drew its sums in one manner. */
static bool migrate_row(mm_plan *plan, const mm_plan_row *row, mm_task *task)
{
    mm_fingerprint saved;
    const mm_values values = mm_row_values(plan, row);
    if (!row->fingerprint || !mm_read_fingerprint(row->fingerprint, &saved) || !saved.is_of_symbola)
        return true;
    for (size_t i = row->first; i < row->first + row->count; i++)
        mm_name_former_sums(&plan->values[i]);
    return mm_find_value(values, MM_OPT_PICTURE_FONT) || !mm_name_a_glyph(values) ||
           mm_plan_add_value(plan, MM_OPT_PICTURE_FONT, MM_SYMBOLA_NAME, row->line, task);
}

static bool read_row(const plan_reader *in, const mm_row *cells)
{
    mm_task *task = in->table.task;
    mm_plan_row *row = mm_plan_add_row(in->plan, cells->line, task);
    if (!row)
        return false;
    row->fingerprint = text_or_null(cells, in->fingerprints);
    row->checksums = text_or_null(cells, in->checksums);
    for (size_t column = 0; column < cells->count; column++) {
        const mm_option_id id = in->columns[column];
        const char *cell = text_or_null(cells, column);
        if (!cell || (id == MM_OPTIONS && text_or_null(in->table.header, column)))
            continue;
        if (id == MM_OPTIONS) {
            (void)mm_refuse(
                task,
                "'%.60s' is under no heading: put quotes around a value that has a comma in it",
                cell);
            return blame(in, cells, column, NULL);
        }
        cell = value_in(row, id, cell);
        if ((id == MM_OPT_SEED && !check_seed(cell, task)) ||
            !mm_plan_add_value(in->plan, id, cell, cells->line, task))
            return blame(in, cells, column, mm_option_name(id));
    }
    return migrate_row(in->plan, row, task);
}

static bool fits_header(const plan_reader *in, const mm_row *cells)
{
    mm_task quiet = mm_trial_of(in->table.task);
    plan_reader trial = *in;
    trial.table.task = &quiet;
    trial.plan = &(mm_plan){.name = NULL};
    read_row(&trial, cells);
    mm_plan_free(trial.plan);
    return mm_end_trial(in->table.task, &quiet);
}

/* A row that begins with "# " is a comment unless it fits the header. Any words would fit a name or
 * a title, so there a lone cell must go on with a number, as in "# 1 Forest". */
static bool is_comment(const plan_reader *in, const mm_row *cells)
{
    const char *first = cells->fields->text;
    if (strncmp(first, "# ", 2) != 0)
        return false;
    const bool is_numbered_title = in->columns[0] == MM_OPT_TITLE && mm_is_digit(first[2]);
    const bool is_only_column = in->table.header->count == 1 && in->columns[0] != MM_OPT_NAME;
    const bool fits =
        (cells->count > 1 || is_numbered_title || is_only_column) && fits_header(in, cells);
    if (fits && cells->count == 1)
        mm_warn(in->table.task,
                "%s: a row that begins with # and fits the header is a puzzle, not a comment",
                in->table.name);
    return !fits;
}

/* A spreadsheet's last row, as opposed to a puzzle that is called Sum: a number in it adds up, or
 * it holds nothing but a count. */
static bool is_total(plan_reader *in, const mm_row *cells, size_t rows_before)
{
    bool adds_up = false;
    bool has_count = false;
    bool has_more = false;
    for (size_t column = 0; column < cells->count; column++) {
        const double value = (double)strtoull(cells->fields[column].text, NULL, 10);
        const bool is_count = in->columns[column] == MM_OPT_HOW_MANY;
        adds_up |= value > 0 && value == in->sums[column] && rows_before > 1;
        has_count |= is_count && value > 0;
        has_more |= column > 0 && !is_count && text_or_null(cells, column);
        in->sums[column] += value;
    }
    return cells + 1 == in->table.end &&
           mm_is_any(mm_heading_of(cells->fields->text).text,
                     MM_WORDS("total", "totals", "grand-total", "sum")) &&
           (adds_up || (has_count && !has_more && rows_before > 0));
}

/* Returns how many there are. */
static size_t warn_of_notes(const plan_reader *in)
{
    size_t count = 0;
    for (size_t column = 0; column < in->table.header->count; column++) {
        const char *heading = text_or_null(in->table.header, column);
        if (in->columns[column] != MM_OPTIONS || !heading || is_for_information(in, column))
            continue;
        mm_warn(in->table.task,
                "%s: the column '%.60s' is passed over: it names no option of a row",
                in->table.name, heading);
        count++;
    }
    return count;
}

static void read_rows(plan_reader *in)
{
    mm_table *table = &in->table;
    for (const mm_row *cells = table->body; cells != table->end && mm_ok(table->task); cells++)
        if (mm_table_repeats_header(table, cells))
            mm_table_pass_over(table, cells, "it repeats the header");
        else if (is_comment(in, cells))
            mm_table_pass_over(table, cells, "it is a comment");
        else if (is_total(in, cells, in->plan->count))
            (void)mm_table_refuse(table, cells,
                                  "this looks like a row of totals, not of puzzles: remove it");
        else
            read_row(in, cells);
    if (mm_ok(table->task))
        in->plan->has_notes = warn_of_notes(in) + table->passed_over > 0;
    if (in->plan->count == 0)
        (void)mm_refuse(table->task, "%s has a header but no rows", table->name);
}

static bool read_table(mm_plan *plan, mm_source *source, const char *language)
{
    plan_reader in = {.language = language, .plan = plan};
    *plan = (mm_plan){source->name, .origin = language ? MM_FROM_SCENE : MM_FROM_CELL};
    if (mm_table_read(&in.table, source, MM_MOST_FILE_BYTES,
                      language ? count_theme_headings : count_headings) &&
        read_head(&in)) {
        if (language && mm_count_cast_headings(in.table.header))
            mm_read_cast(&plan->cast, &in.table);
        else if (read_header(&in))
            read_rows(&in);
    }
    plan->text = in.table.text;
    in.table.text = NULL;
    mm_table_free(&in.table);
    return mm_ok(source->task);
}

bool mm_read_plan(mm_plan *plan, mm_source *source)
{
    return read_table(plan, source, NULL);
}

bool mm_read_theme(mm_plan *theme, mm_source *source, const char *language)
{
    return read_table(theme, source, language);
}
