#include "class_list.h"

#include "class_columns.h"
#include "pupil_names.h"
#include "values.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES = 4 << 20 };

typedef struct {
    mm_plan *plan;
    mm_table table;
    mm_class_columns columns;
    char *next_text;         /* in the plan's */
    char surname[256];       /* of the pupil in hand, if it is in several columns */
    bool has_pupil_role;     /* in some row, so that the column of roles tells who is one */
    bool has_only_labels;    /* so that they are the names, as in Table 1, Table 2 */
    bool has_surnames_first; /* in every row of an export, as in "King, Ada" */
} class_reader;

/* The first that is filled in, of the columns of that kind; or NULL. */
static const mm_field *field_of(const class_reader *in, const mm_row *row, mm_class_column kind)
{
    for (size_t column = 0; column < row->count; column++)
        if (in->columns.kinds[column] == kind && *row->fields[column].text)
            return &row->fields[column];
    return NULL;
}

static const char *text_of(const class_reader *in, const mm_row *row, mm_class_column kind)
{
    const mm_field *field = field_of(in, row, kind);
    return field ? field->text : "";
}

static bool has_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || strchr(" ,", at[-1])) && strchr(" ,", at[length]))
            return true;
    return false;
}

typedef struct {
    const char *first, *last;
} name_parts;

/* Beside one half of a name, a column that is called only "name" holds the other, or both. */
static name_parts name_in(const class_reader *in, const mm_row *row)
{
    const char *whole = mm_skip_list_mark(text_of(in, row, MM_WHOLE_NAME));
    name_parts name = {mm_skip_list_mark(text_of(in, row, MM_FIRST_NAME)),
                       mm_skip_list_mark(text_of(in, row, MM_LAST_NAME))};
    if (!*name.first && !*whole)
        name.first = text_of(in, row, MM_PREFERRED_NAME);
    if (!*whole || (*name.first && *name.last))
        return name;
    const char *half = *name.first ? name.first : name.last;
    return !*half || has_word(whole, half) ? (name_parts){whole, ""}
           : *name.first                   ? (name_parts){half, whole}
                                           : (name_parts){whole, half};
}

/* Puts it together, on one line, where the plan's next text will go. */
static char *join(const class_reader *in, name_parts name)
{
    const char *between = !*name.first || !*name.last ? "" : in->columns.keeps_comma ? ", " : " ";
    stpcpy(stpcpy(stpcpy(in->next_text, name.first), between), name.last);
    for (char *at = in->next_text; (at = strpbrk(at, "\n\t"));)
        *at = ' ';
    return in->next_text;
}

static bool add_value(class_reader *in, const mm_row *cells, mm_option_id id, name_parts value)
{
    const char *text = join(in, value);
    in->next_text += strlen(text) + 1;
    return mm_plan_add_value(in->plan, id, text, cells->line, in->table.task);
}

/* Under one of those headings, if the list has no plainer column and the cell makes sense. */
static bool add_vague_value(class_reader *in, const mm_row *cells, mm_option_id id,
                            mm_class_column plain, const char *const *headings)
{
    const mm_row *header = in->table.header;
    const char *text = "";
    mm_task unheard = {.jobs = 0};
    for (size_t column = 0; header && column < header->count; column++) {
        if (in->columns.kinds[column] == plain)
            return false;
        if (in->columns.kinds[column] == MM_NOT_USED &&
            mm_is_any(mm_heading_of(mm_row_text(header, column)).text, headings))
            text = mm_row_text(cells, column);
    }
    return *text && mm_check_value(id, text, &unheard) &&
           add_value(in, cells, id, (name_parts){text, ""});
}

static bool add_pupil(class_reader *in, const mm_row *cells, name_parts name)
{
    static const struct {
        mm_class_column column;
        mm_option_id id;
    } options[] = {{MM_PUPIL_AGE, MM_OPT_AGE},
                   {MM_PUPIL_LEVEL, MM_OPT_DIFFICULTY},
                   {MM_PUPIL_WORD, MM_OPT_SPELL},
                   {MM_PUPIL_TABLE, MM_OPT_MULTIPLES}};
    mm_task *task = in->table.task;
    if (mm_plan_add_row(in->plan, cells->line, task))
        add_value(in, cells, MM_OPT_NAME, name);
    for (size_t i = 0; i < MM_COUNT(options) && mm_ok(task); i++) {
        const char *text = text_of(in, cells, options[i].column);
        if (*text && !add_value(in, cells, options[i].id, (name_parts){text, ""}))
            mm_locate_error(task, "correct its %s, or give that column another heading",
                            i < 2 ? "level or age" : "lesson");
    }
    if (mm_ok(task)) {
        in->plan->has_vague_words |= add_vague_value(in, cells, MM_OPT_SPELL, MM_PUPIL_WORD,
                                                     MM_WORDS("word", "spelling", "spelling-word"));
        in->plan->has_vague_tables |=
            add_vague_value(in, cells, MM_OPT_MULTIPLES, MM_PUPIL_TABLE,
                            MM_WORDS("table", "times", "times-table", "times-tables"));
    }
    if (!mm_ok(task))
        mm_table_blame(&in->table, cells);
    return mm_ok(task);
}

/* The last two may be joined by "and". */
static void add_running_names(class_reader *in, const mm_row *cells)
{
    for (size_t column = 0; column < cells->count && mm_ok(in->table.task); column++) {
        char *name = cells->fields[column].text;
        const size_t length = strlen(name);
        if (column + 1 == cells->count && length > 3 && name[length - 1] == '.' &&
            name[length - 3] != ' ')
            name[length - 1] = '\0'; /* the end of the sentence, and no initial */
        char *joint = strstr(name, " and ") ? strstr(name, " and ") : strstr(name, " & ");
        if (mm_begins_with_any(name, MM_WORDS("and ", "& ")))
            name = strchr(name, ' ') + 1;
        else if (joint)
            *joint = '\0';
        if (*name && add_pupil(in, cells, (name_parts){mm_skip_list_mark(name), ""}) && joint &&
            !*joint)
            add_pupil(in, cells, (name_parts){strchr(joint + 1, ' ') + 1, ""});
    }
}

/* "King, Ada" is one name, but more than that is several cells that no heading tells apart. Only a
 * heading vouches for a remark. */
static bool is_more_than_name(const mm_field *field, bool is_headed)
{
    if (!field || field->is_quoted)
        return false;
    const char *name = mm_skip_list_mark(field->text);
    const char *comma = strchr(name, ',');
    return strpbrk(name, ";@") || (!is_headed && mm_has_remark(name)) ||
           (comma && (strchr(comma + 1, ',') || !mm_is_like_name(mm_skip_blanks(comma + 1))));
}

/* A gradebook has rows of topics between its header and its pupils, and a list in groups has the
 * groups' names. They show in lacking half a name, and all else that the next row has. */
static bool is_like_subheading(const class_reader *in, const mm_row *cells, name_parts name)
{
    if (!in->table.header || cells + 1 == in->table.end || (*name.first && *name.last))
        return false;
    const name_parts next = name_in(in, cells + 1);
    bool lacks_more = cells->count == 1;
    for (size_t column = 0; column < cells->count && in->plan->count == 0; column++)
        lacks_more |= in->columns.kinds[column] == MM_NOT_USED && !*cells->fields[column].text &&
                      *mm_row_text(cells + 1, column);
    return *next.first && *next.last && lacks_more;
}

static bool is_marked(const mm_row *cells)
{
    return mm_skip_list_mark(cells->fields->text) != cells->fields->text;
}

/* A line above numbered ones, or one word that opens a block of lines, as a group's name does. */
static bool may_head_group(const mm_table *table, const mm_row *cells)
{
    if (table->end - cells < 3 || is_marked(cells))
        return false;
    const bool opens_block = cells - table->body > 1 && cells[-1].line == cells[-2].line + 1 &&
                             cells->line > cells[-1].line + 1 && cells[2].line == cells->line + 2;
    return is_marked(cells + 1) || (opens_block && !strchr(cells->fields->text, ' '));
}

static bool check_pupil(const class_reader *in, const mm_row *cells, name_parts name)
{
    const mm_table *table = &in->table;
    const char *role = text_of(in, cells, MM_PUPIL_ROLE);
    if (in->has_pupil_role && mm_person_in_role(role) == MM_OTHER_ROLE)
        return mm_table_refuse(table, cells,
                               "the role '%.40s' may or may not be a pupil's: make it student, or "
                               "remove the row",
                               role);
    for (mm_class_column kind = MM_WHOLE_NAME; kind <= MM_LAST_NAME; kind++)
        if (is_more_than_name(field_of(in, cells, kind), table->header))
            return mm_table_refuse(
                table, cells,
                "'%.60s' may be more than a name: put one pupil's name, and nothing else, "
                "on each line; or to print all of it, put quotes around it",
                text_of(in, cells, kind));
    const bool is_doubtful =
        is_like_subheading(in, cells, name) ||
        (cells->count == 1 && !in->has_only_labels &&
         (mm_may_be_label(name.first[0] ? name.first : name.last) || may_head_group(table, cells)));
    return !is_doubtful || cells->fields->is_quoted ||
           mm_table_refuse(table, cells,
                           "'%.40s' may be a pupil or a heading: remove each row that is no "
                           "pupil's, such as a group's name, and "
                           "put quotes around this if it is one",
                           join(in, name));
}

/* A first line that stands apart from those below it. */
static bool is_title(const mm_table *table, const mm_row *cells)
{
    const ptrdiff_t count = table->end - table->rows;
    return !table->header && cells == table->rows && cells->count == 1 &&
           !cells->fields->is_quoted && count > 2 && cells[1].line > cells->line + 1 &&
           cells[2].line == cells[1].line + 1;
}

static bool has_any_letters(const mm_row *cells)
{
    bool has = false;
    for (size_t column = 0; column < cells->count; column++)
        has |= mm_has_letters(cells->fields[column].text);
    return has;
}

/* NULL if it is a pupil's. */
static const char *why_passed_over(const class_reader *in, const mm_row *cells, const char *name)
{
    const char *first = cells->fields->text;
    const bool is_label = *name ? mm_is_label(name) : mm_is_label(first);
    return cells < in->table.body                       ? "it is above the header"
           : is_title(&in->table, cells)                ? "it stands apart, as a title does"
           : mm_table_repeats_header(&in->table, cells) ? "it repeats the header"
           : mm_person_in_role(text_of(in, cells, MM_PUPIL_ROLE)) == MM_ADULT
               ? "its role is not a pupil's"
           : !in->has_only_labels && (is_label || (*name && !mm_has_letters(name)))
               ? "it is no pupil's name"
               : NULL;
}

static bool is_surname_first(name_parts name)
{
    const char *comma = strstr(name.first, ", ");
    return !*name.last && comma && !strchr(comma + 1, ',');
}

/* The name is cut in two where it lies, in the table's text. */
static name_parts turn_round(class_reader *in, name_parts name)
{
    char *comma = in->table.text + (strstr(name.first, ", ") - in->table.text);
    *comma = '\0';
    return (name_parts){comma + 2, name.first};
}

/* With the parts that a school's system keeps in columns of their own. */
static name_parts name_to_print(class_reader *in, const mm_row *cells, name_parts name)
{
    const char *preferred = text_of(in, cells, MM_PREFERRED_NAME);
    const char *prefix = text_of(in, cells, MM_SURNAME_PREFIX);
    const char *second = text_of(in, cells, MM_SECOND_SURNAME);
    if (in->has_surnames_first)
        name = turn_round(in, name);
    if (field_of(in, cells, MM_PREFERRED_SURNAME) && *name.last)
        name.last = text_of(in, cells, MM_PREFERRED_SURNAME);
    if (*prefix || *second) {
        (void)snprintf(in->surname, sizeof in->surname, "%s%s%s%s%s", prefix,
                       *prefix && *name.last ? " " : "", name.last,
                       *second && *name.last ? " " : "", second);
        mm_make_printable(in->surname);
        name.last = in->surname;
    }
    if (*preferred)
        name =
            (name_parts){preferred, *name.last && !has_word(preferred, name.last) ? name.last : ""};
    return name;
}

static void take_row(class_reader *in, const mm_row *cells)
{
    const name_parts name = name_in(in, cells);
    const char *why = why_passed_over(in, cells, join(in, name));
    const bool is_named = *name.first || *name.last;
    if (why)
        mm_table_pass_over(&in->table, cells, why);
    else if (in->columns.is_running_list)
        add_running_names(in, cells);
    else if (is_named && check_pupil(in, cells, name))
        add_pupil(in, cells, name_to_print(in, cells, name));
    else if (field_of(in, cells, MM_PUPIL_LEVEL) || field_of(in, cells, MM_PUPIL_AGE))
        (void)mm_table_refuse(&in->table, cells, "it has a level or age, but no name");
    else if (!is_named && has_any_letters(cells))
        mm_table_pass_over(&in->table, cells, "it has no name");
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Two children may well have one name, but so has a pupil who is listed twice. */
static void warn_of_repeats(const mm_plan *plan, mm_task *task)
{
    const char **names = (const char **)mm_alloc(task, plan->count, sizeof *names);
    if (!names)
        return;
    for (size_t i = 0; i < plan->count; i++)
        names[i] = mm_cell_text(plan, i, MM_OPT_NAME);
    qsort((void *)names, plan->count, sizeof *names, compare_names);
    for (size_t i = 1; i < plan->count; i++)
        if (strcmp(names[i - 1], names[i]) == 0)
            mm_warn(task, "%s: %.60s is listed more than once, and gets a sheet each time",
                    plan->name, names[i]);
    free((void *)names);
}

static void read_pupils(class_reader *in)
{
    mm_table *table = &in->table;
    in->has_surnames_first = table->header && table->header->count > 1;
    in->has_only_labels = table->end - table->body > 1;
    for (const mm_row *cells = table->body; cells != table->end; cells++) {
        const name_parts parts = name_in(in, cells);
        const char *name = join(in, parts);
        in->has_surnames_first &= !*name || mm_is_label(name) || is_surname_first(parts);
        in->has_pupil_role |= mm_person_in_role(text_of(in, cells, MM_PUPIL_ROLE)) == MM_PUPIL;
        in->has_only_labels &= mm_is_label(name) || mm_may_be_label(name) || !mm_has_letters(name);
    }
    in->has_surnames_first &= !in->has_only_labels;
    for (const mm_row *cells = table->rows; cells != table->end && mm_ok(table->task); cells++)
        if (cells != table->header)
            take_row(in, cells);
    if (mm_ok(table->task))
        warn_of_repeats(in->plan, table->task);
}

/* Of the columns that are passed over, no school's system would export these. */
static void warn_of_options(const mm_table *table)
{
    for (size_t i = 0; table->header && i < table->header->count; i++)
        if (mm_is_any(mm_keyword_of(table->header->fields[i].text).text,
                      MM_WORDS("puzzle", "quiz", "scenery", "shape", "grid", "theme")))
            mm_warn(table->task,
                    "%s: the column '%.60s' is passed over in a class list: to use it, give the "
                    "file as --plan",
                    table->name, table->header->fields[i].text);
}

bool mm_read_class_list(mm_plan *plan, mm_source *source)
{
    mm_task *task = source->task;
    class_reader in = {.plan = plan};
    *plan = (mm_plan){source->name, .origin = MM_FROM_CELL};
    if (mm_table_read(&in.table, source, MOST_BYTES, mm_count_class_headings) &&
        in.table.rows != in.table.end && mm_find_class_columns(&in.columns, &in.table))
        in.next_text = plan->text = mm_alloc(task, 3, in.table.size + 2);
    if (plan->text) {
        warn_of_options(&in.table);
        read_pupils(&in);
    }
    mm_table_free(&in.table);
    return mm_ok(task) &&
           (plan->count > 0 || mm_refuse(task, "%s has no names in it", source->name));
}
