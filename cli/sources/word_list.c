#include "word_list.h"

#include "csv_table.h"
#include "pupil_names.h"
#include "spelling.h"

enum { MOST_BYTES = 1 << 20, SAMPLED_ROWS = 20 };

static bool is_heading(const char *cell)
{
    return mm_is_any(mm_heading_of(cell).text,
                     MM_WORDS("word", "words", "spell", "spelling", "spellings", "spelling-word",
                              "spelling-words"));
}

/* Those are words to spell as well, so one alone is the header only in the first line. */
static size_t count_headings(const mm_row *row)
{
    size_t count = 0;
    for (size_t column = 0; column < row->count && (row->line == 1 || row->count > 1); column++)
        count += is_heading(row->fields[column].text);
    return count;
}

/* As "Week 3", "Challenge words" or "To learn:". */
static bool is_title(const mm_table *table, const mm_row *row)
{
    const char *text = mm_skip_list_mark(row->fields->text);
    const char *last_word = strrchr(text, ' ');
    return row->count == 1 && !row->fields->is_quoted &&
           ((last_word && is_heading(last_word + 1)) || text[0] == '#' ||
            text[strlen(text) - 1] == ':' || strstr(text, "__") ||
            (row == table->rows && strchr(text, ' ') && strpbrk(text, "0123456789") &&
             row + 1 != table->end));
}

static size_t count_words(const char *text)
{
    size_t count = 1;
    for (; (text = strchr(text, ' ')); text += strspn(text, " "))
        count++;
    return count;
}

/* Without a header, a long line is likelier a note or several words than one phrase, unless the
 * list has several such. */
static bool check_is_phrase(const mm_table *table, const mm_row *cells, const mm_field *field)
{
    const char *text = mm_skip_list_mark(field->text);
    size_t phrases = 0;
    for (const mm_row *row = table->rows; row != table->end && row < table->rows + SAMPLED_ROWS;
         row++)
        phrases += !is_title(table, row) && count_words(mm_skip_list_mark(row->fields->text)) > 2;
    const bool is_among_phrases =
        phrases > 1 && 2 * phrases > (size_t)MM_MIN(table->end - table->rows, SAMPLED_ROWS);
    return table->header || field->is_quoted ||
           (!mm_has_remark(text) && (count_words(text) < 3 || is_among_phrases)) ||
           mm_table_refuse(
               table, cells,
               "'%.40s' may be more than is to be spelled: put one word, and nothing else, on each "
               "line; or to spell all of it, put quotes around it",
               text);
}

static void add_words(mm_plan *plan, mm_table *table, const mm_row *cells)
{
    const bool is_one_line = !table->header &&
                             (cells == table->rows || is_title(table, cells - 1)) &&
                             cells + 1 == table->end;
    const size_t before = plan->count;
    for (size_t column = 0; column < cells->count; column++) {
        const char *word = mm_skip_list_mark(cells->fields[column].text);
        if (table->header ? !*word || !is_heading(mm_row_text(table->header, column))
                          : cells->count > 1 && !mm_has_letters(word))
            continue;
        if (plan->count > before && !is_one_line && !table->header) {
            (void)mm_table_refuse(
                table, cells,
                "%s may be several words, or one and a note: put one on each line, or "
                "head each column of words 'word'",
                mm_quote_row(cells).text);
            return;
        }
        if (!check_is_phrase(table, cells, &cells->fields[column]))
            return;
        if (!mm_plan_add_row(plan, cells->line, table->task) ||
            !mm_plan_add_value(plan, MM_OPT_SPELL, word, cells->line, table->task)) {
            mm_table_blame(table, cells);
            return;
        }
    }
}

bool mm_read_word_list(mm_plan *plan, mm_source *source)
{
    mm_task *task = source->task;
    mm_table table;
    *plan = (mm_plan){source->name, .origin = MM_FROM_CELL};
    if (mm_table_read(&table, source, MOST_BYTES, count_headings) && table.body == table.end) {
        table.header = NULL;
        table.body = table.rows;
    }
    if (table.header && table.header->count == 1)
        mm_table_pass_over(&table, table.header,
                           "it is taken for a heading; to spell it, put it again below");
    for (const mm_row *row = table.rows; mm_ok(task) && row != table.end; row++)
        if (row != table.header && (row < table.body || is_title(&table, row)))
            mm_table_pass_over(&table, row, "it is a title");
        else if (row != table.header)
            add_words(plan, &table, row);
    plan->text = table.text;
    table.text = NULL;
    mm_table_free(&table);
    return mm_ok(task) &&
           (plan->count > 0 || mm_refuse(task, "%s has no words in it", source->name));
}
