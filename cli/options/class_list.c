#include "class_list.h"

#include "csv.h"
#include "values.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_BYTES = 4 << 20 };

/* The parts of a name come first, in the order in which they are printed. */
typedef enum { WHOLE_NAME, FIRST_NAME, LAST_NAME, LEVEL, AGE, OTHER, KINDS } column_kind;

typedef struct {
    mm_plan *plan;
    const mm_settings *base;
    mm_csv csv;
    uint64_t header_line;
    column_kind columns[MM_MOST_COLUMNS];
    char *next_name; /* names are put together after the file's text */
    mm_task *task;
} class_reader;

static column_kind kind_of(const char *heading)
{
    static const char *const words[OTHER][14] = {
        [WHOLE_NAME] = {"name", "names", "full-name", "pupil", "pupils", "student", "students",
                        "child", "children", "learner", "display-name", "nombre", "naam"},
        [FIRST_NAME] = {"first", "first-name", "firstname", "forename", "given-name",
                        "preferred-name", "vorname", "prénom", "prenom", "voornaam"},
        [LAST_NAME] = {"last", "last-name", "lastname", "surname", "family-name", "nachname", "nom",
                       "apellido", "apellidos", "achternaam"},
        [LEVEL] = {"level", "difficulty", "niveau", "nivel", "stufe"},
        [AGE] = {"age", "alter", "edad"}};
    const mm_keyword keyword = mm_keyword_of(heading);
    const char *const whose[] = {"student-", "pupil-", "legal-", NULL};
    const char *word =
        mm_begins_with_any(keyword.text, whose) ? strchr(keyword.text, '-') + 1 : keyword.text;
    column_kind kind = WHOLE_NAME;
    while (kind < OTHER && !mm_is_any(word, words[kind]))
        kind++;
    return kind;
}

static bool is_header(const mm_csv *csv)
{
    for (size_t i = 0; i < csv->count; i++)
        if (kind_of(csv->cells[i]) <= LAST_NAME)
            return true;
    return false;
}

/* Beside a first name, a column that is called only "name" holds the last. */
static void read_header(class_reader *in)
{
    bool has[KINDS] = {false};
    for (size_t i = 0; i < MM_MOST_COLUMNS; i++) {
        const column_kind kind = i < in->csv.count ? kind_of(in->csv.cells[i]) : OTHER;
        in->columns[i] = has[kind] ? OTHER : kind;
        has[kind] = true;
    }
    for (size_t i = 0; i < in->csv.count; i++)
        if (in->columns[i] == WHOLE_NAME && has[FIRST_NAME] + has[LAST_NAME] > 0)
            in->columns[i] = !has[LAST_NAME] ? LAST_NAME : !has[FIRST_NAME] ? FIRST_NAME : OTHER;
}

static bool is_level(const char *cell)
{
    mm_settings tried = mm_default_settings();
    return mm_settings_set(&tried, MM_OPT_DIFFICULTY, cell, &(mm_task){0});
}

/* Without a header, a number before the name counts the rows, and one after it is a level. */
static void guess_columns(class_reader *in)
{
    column_kind next = FIRST_NAME;
    for (size_t i = 0; i < in->csv.count; i++) {
        const char *cell = in->csv.cells[i];
        in->columns[i] = next > FIRST_NAME && is_level(cell) ? LEVEL : OTHER;
        if (in->columns[i] == OTHER && next <= LAST_NAME && cell[strspn(cell, "0123456789./-# ")] &&
            !strchr(cell, '@'))
            in->columns[i] = next++;
    }
}

/* As in "12. Ada", "3) Ben" or "- Cy". */
static const char *skip_list_mark(const char *cell)
{
    const char *next = cell + strspn(cell, "0123456789");
    const char *mark = next;
    const uint32_t code = *next ? mm_utf8_next(&next) : 0;
    const bool is_marked = mark > cell ? mm_is_among(code, ".):") || code == ' '
                                       : mm_is_among(code, "-*•–") && *next == ' ';
    return is_marked && *mm_skip_blanks(next) ? mm_skip_blanks(next) : cell;
}

static const char *join_name(class_reader *in, const char *const parts[KINDS], const char *between)
{
    char *name = in->next_name;
    for (column_kind kind = WHOLE_NAME; kind <= LAST_NAME; kind++) {
        if (parts[kind] && in->next_name > name)
            in->next_name = stpcpy(in->next_name, between);
        if (parts[kind])
            in->next_name = stpcpy(in->next_name, skip_list_mark(parts[kind]));
    }
    *in->next_name++ = '\0';
    return name;
}

static bool add_pupil(class_reader *in, const char *const parts[KINDS], const char *between)
{
    mm_plan *plan = in->plan;
    const char *name = join_name(in, parts, between);
    if (!*name)
        return !(parts[LEVEL] || parts[AGE]) ||
               mm_refuse(in->task, "it has a level or age, but no name");
    if (plan->count == MM_MOST_MAZES)
        return mm_refuse(in->task, "there are too many names: the limit is 100,000");
    mm_plan_row *rows =
        mm_grow(in->task, plan->rows, &plan->capacity, plan->count + 1, sizeof *rows);
    if (!rows)
        return false;
    plan->rows = rows;
    mm_plan_row *row = &rows[plan->count++];
    *row = (mm_plan_row){.settings = *in->base,
                         .own_levels = parts[LEVEL],
                         .own_ages = parts[AGE],
                         .line = in->csv.line};
    row->settings.count = MM_MAX(row->settings.count, 1);
    row->settings.given[MM_OPT_TITLE] = NULL;
    const bool takes_age =
        parts[AGE] && !(in->base->given[MM_OPT_DIFFICULTY] || in->base->given[MM_OPT_AGE]);
    return mm_settings_set(&row->settings, MM_OPT_NAME, name, in->task) &&
           (!takes_age || mm_settings_set(&row->settings, MM_OPT_AGE, parts[AGE], in->task)) &&
           (!parts[LEVEL] ||
            mm_settings_set(&row->settings, MM_OPT_DIFFICULTY, parts[LEVEL], in->task));
}

/* One line of several names is a list by itself. */
static bool is_list(const class_reader *in)
{
    bool is = !in->header_line && in->csv.count > 2;
    for (size_t i = 0; is && i < in->csv.count; i++)
        is = !is_level(in->csv.cells[i]) && !strpbrk(in->csv.cells[i], "0123456789@");
    return is && in->plan->count == 0 && !in->csv.next[strspn(in->csv.next, " \t\n")];
}

/* `is_spaced` says that the row's first comma has a space after it, as in "Lovelace, Ada". */
static bool read_row(class_reader *in, bool is_spaced)
{
    const char *parts[KINDS] = {NULL};
    if (is_list(in)) {
        for (size_t i = 0; i < in->csv.count && mm_ok(in->task); i++)
            add_pupil(in, (const char *const[KINDS]){in->csv.cells[i]}, "");
        return mm_ok(in->task);
    }
    if (!in->header_line)
        guess_columns(in);
    for (size_t i = 0; i < in->csv.count; i++)
        parts[in->columns[i]] = *in->csv.cells[i] ? in->csv.cells[i] : NULL;
    return add_pupil(in, parts, !in->header_line && is_spaced ? ", " : " ");
}

static bool take_row(class_reader *in, bool is_spaced)
{
    const mm_csv *csv = &in->csv;
    const char *first = csv->cells[0];
    if (csv->problem)
        return mm_refuse(in->task, "%s", csv->problem);
    if (csv->count == 0 || (csv->line == 1 && strncmp(first, "sep=", 4) == 0))
        return true;
    const bool is_remark = csv->count == 1 && (first[0] == '#' || first[strlen(first) - 1] == ':' ||
                                               strncmp(first, "```", 3) == 0);
    const bool is_total = mm_is_any(mm_keyword_of(first).text,
                                    (const char *const[]){"total", "totals", "average", NULL});
    if (csv->line == in->header_line)
        read_header(in);
    else if (csv->line < in->header_line || is_remark || is_total ||
             (in->header_line && is_header(csv)))
        mm_warn(in->task, "%s: row %" PRIu64 " ('%.40s') is passed over: it is no pupil's",
                in->plan->name, csv->line, first);
    else
        return read_row(in, is_spaced);
    return true;
}

bool mm_read_class_list(mm_plan *plan, mm_source *source, const mm_settings *base)
{
    mm_task *task = source->task;
    size_t size = 0;
    source->encoding = base->given[MM_OPT_ENCODING];
    char *text = mm_source_text(source, MOST_BYTES, &size);
    *plan = (mm_plan){
        .name = source->name, .text = text ? mm_alloc(task, 3, size + 2) : NULL, .size = size};
    if (text && plan->text)
        memcpy(plan->text, text, size);
    free(text);
    class_reader in = {.plan = plan, .base = base, .task = task};
    if (!plan->text || !mm_csv_begin(&in.csv, plan->text, is_header, &in.header_line, task))
        return false;
    in.next_name = plan->text + size + 1;
    while (*in.csv.next) {
        const bool is_spaced = strncmp(in.csv.next + strcspn(in.csv.next, ",\n"), ", ", 2) == 0;
        if (mm_csv_next(&in.csv) && !take_row(&in, is_spaced)) {
            mm_locate_error(task, "%s: row %" PRIu64, source->name, in.csv.line);
            return false;
        }
    }
    return plan->count > 0 || mm_refuse(task, "%s has no names in it", source->name);
}
