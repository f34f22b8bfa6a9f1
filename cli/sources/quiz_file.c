#include "quiz_file.h"

#include "answers.h"
#include "quiz_key.h"
#include "values.h"

#include <stdlib.h>

enum { MOST_BYTES = 1 << 20 };

typedef struct {
    mm_quiz_file *quiz;
    mm_table table;
    mm_quiz_columns columns;
    mm_keyed_row *rows;
    size_t usual_width; /* of a row that has no stray separator */
} quiz_reader;

static bool has_markup(const char *text)
{
    for (const char *tag = text; (tag = strchr(tag, '<')); tag++)
        if (mm_begins_with_any(tag + 1,
                               MM_WORDS("/b>", "/i>", "/u>", "/p>", "/div>", "/span>", "/em>",
                                        "/strong>", "br>", "br/>", "br />", "img ")))
            return true;
    return strstr(text, "&nbsp;") != NULL;
}

/* The cell is the quiz's own text, so its line breaks can become spaces. Markup may be a lesson's
 * subject, which a header is taken to vouch for. */
static bool check_cell(const quiz_reader *in, char *cell, bool is_question)
{
    mm_task *task = in->table.task;
    for (char *at = cell; (at = strpbrk(at, "\n\t"));)
        *at = ' ';
    if (has_markup(cell) && !in->table.header)
        return mm_refuse(
            task, "'%.40s' has HTML markup in it: export plain text, in rows like " MM_QUIZ_EXAMPLE,
            cell);
    if (has_markup(cell))
        mm_warn(task, "%s has HTML markup in it, which is printed as it stands", in->table.name);
    if (is_question && strlen(cell) > MM_MOST_QUESTION_BYTES)
        return mm_refuse(task, "'%.30s...' is too long for a question: the limit is %d bytes", cell,
                         MM_MOST_QUESTION_BYTES);
    if (!is_question && strlen(cell) > MM_MOST_CLUE_BYTES)
        return mm_refuse(
            task,
            "'%.30s...' is too long for an answer, which must fit in a cell of the maze (%d "
            "bytes): shorten it; or to ask it as the question, head its column question and "
            "the short one answer, as for the row " MM_QUIZ_EXAMPLE,
            cell, MM_MOST_CLUE_BYTES);
    return mm_parse_text(NULL, cell, NULL, task);
}

/* Cuts the first item from a list, which is parted by semicolons or bars, or else by commas with a
 * space after them. `*list` is NULL after the last. */
static char *take_item(char **list, bool by_commas)
{
    char *item = *list + (mm_skip_blanks(*list) - *list);
    *list = by_commas ? strstr(item, ", ") : strpbrk(item, ";|");
    if (*list)
        *(*list)++ = '\0';
    item[mm_trimmed_end(item) - item] = '\0';
    return item;
}

/* The cells of one kind of column, and the items of its lists. Returns how many, up to the last
 * that is not empty. */
static size_t collect(const quiz_reader *in, const mm_row *row, mm_quiz_column single,
                      mm_quiz_column listed, const char *texts[MM_MOST_CHOICES])
{
    size_t count = 0;
    size_t filled = 0;
    for (size_t i = 0; i < MM_MOST_CHOICES; i++)
        texts[i] = "";
    for (size_t column = 0; column < row->count; column++) {
        const mm_quiz_column kind = in->columns.kinds[column];
        char *rest = kind == single || kind == listed ? row->fields[column].text : NULL;
        const bool by_commas = rest && !strpbrk(rest, ";|");
        while (rest && count < MM_MOST_CHOICES) {
            char *text = kind == listed ? take_item(&rest, by_commas) : rest;
            rest = kind == listed ? rest : NULL;
            const size_t place = kind == MM_QUIZ_CHOICE ? in->columns.places[column] : count;
            texts[place] = text;
            count++;
            filled = *text && check_cell(in, text, false) ? MM_MAX(filled, place + 1) : filled;
        }
    }
    return filled;
}

/* A comma that was meant as part of the text shows in the space after it, where the row's other
 * commas have none; in a row that is too wide, and goes on with the question; or in the 000 of a
 * thousand. */
static bool has_stray_comma(const quiz_reader *in, const mm_row *row)
{
    const size_t next = in->columns.question + 1;
    if (in->table.separator != ',' || next >= row->count || row->fields[next - 1].is_quoted)
        return false;
    const char *question = row->fields[next - 1].text;
    bool has_tight_comma = false;
    bool has_cut_number = false;
    const bool goes_on = !strchr(question, '?') && strchr(row->fields[next].text, '?');
    for (size_t column = next; column < row->count; column++) {
        const char *cell = row->fields[column].text;
        has_tight_comma |= *cell && !row->fields[column].is_spaced;
        has_cut_number |= strcmp(cell, "000") == 0 && !row->fields[column].is_quoted &&
                          mm_is_digit(*row->fields[column - 1].text);
    }
    return (row->fields[next].is_spaced && has_tight_comma && !strchr(question, '?')) ||
           (goes_on && row->width > in->usual_width) || has_cut_number;
}

static bool check_layout(const quiz_reader *in, const mm_row *row)
{
    const mm_table *table = &in->table;
    const char *question = mm_row_text(row, in->columns.question);
    if (has_stray_comma(in, row) || in->columns.kinds[row->count - 1] == MM_QUIZ_UNHEADED)
        return mm_table_refuse(
            table, row,
            "the cells %s do not seem to be in their columns: put quotes around a "
            "question or answer that has a comma in it",
            mm_quote_row(row).text);
    if (row->width == 1 && !table->header)
        return mm_table_refuse(
            table, row,
            "it has no answer, since '%.40s' is all one cell: remove any title, "
            "and put each question on one line, with the right answer next and then any wrong "
            "ones, parted by commas or tabs, like " MM_QUIZ_EXAMPLE,
            question);
    return (*question && *mm_row_text(row, in->columns.key)) ||
           mm_table_refuse(table, row,
                           "it has no %s: give a question, its answer and any wrong ones; or "
                           "remove each row that is no question",
                           *question ? "answer" : "question");
}

/* As in "3. Legs on a spider?", whose fork will have another number. */
static const char *without_number(const char *question, unsigned long place)
{
    char *end = NULL;
    const bool is_numbered = mm_is_digit(*question) && strtoul(question, &end, 10) == place &&
                             mm_begins_with_any(end, MM_WORDS(". ", ") "));
    return is_numbered ? mm_skip_blanks(end + 1) : question;
}

/* Whether the text begins with that choice's letter, as "B) puppy" does. */
static bool is_lettered(const char *text, size_t place)
{
    return mm_lower(*text) == (char)('a' + place) &&
           mm_begins_with_any(text + 1, MM_WORDS(") ", ". "));
}

/* A fork shows the choices in another order, so their letters go. */
static void drop_letters(mm_keyed_row *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (row->count < 2 || !is_lettered(row->choices[i], i))
            return;
    for (size_t i = 0; i < row->count; i++) {
        const bool is_key = mm_same_word(row->key, row->choices[i]);
        row->choices[i] = mm_skip_blanks(row->choices[i] + 2);
        row->key = is_key ? row->choices[i] : row->key;
    }
}

static void add_question(quiz_reader *in, const mm_row *row)
{
    mm_quiz_file *quiz = in->quiz;
    if (quiz->count == MM_MOST_FILED_QUESTIONS) {
        (void)mm_table_refuse(
            &in->table, row, "there are too many questions: the limit is 1,000, so split the file");
    } else if (check_layout(in, row)) {
        char *question = row->fields[in->columns.question].text;
        char *key = row->fields[in->columns.key].text;
        mm_keyed_row *keyed = &in->rows[quiz->count];
        quiz->items[quiz->count].text = without_number(question, quiz->count + 1);
        quiz->count++;
        *keyed = (mm_keyed_row){.row = row, .key = key};
        if (check_cell(in, question, true) && check_cell(in, key, false))
            keyed->count = collect(in, row, MM_QUIZ_CHOICE, MM_QUIZ_CHOICE_LIST, keyed->choices);
        drop_letters(keyed);
        if (!mm_ok(in->table.task))
            mm_table_blame(&in->table, row);
    }
}

/* A template's spare rows hold only their numbers. */
static bool is_unused(const quiz_reader *in, const mm_row *row)
{
    bool is = true;
    for (size_t column = 0; column < row->count; column++)
        is &= in->columns.kinds[column] == MM_QUIZ_NOTES || !*row->fields[column].text;
    return is;
}

static void take_row(quiz_reader *in, const mm_row *row)
{
    mm_table *table = &in->table;
    if (mm_is_quiz_comment(row))
        mm_table_pass_over(table, row, "it is a comment");
    else if (row < table->body && mm_table_may_be_data(table, row))
        (void)mm_table_refuse(
            table, row,
            "it is above the header: if it is a question, move the header to the top; "
            "if it is a title, remove it");
    else if (row < table->body)
        mm_table_pass_over(table, row, "it is above the header");
    else if (mm_table_repeats_header(table, row))
        mm_table_pass_over(table, row, "it repeats the header");
    else if (!is_unused(in, row))
        add_question(in, row);
}

/* As 02-Jan, which a spreadsheet makes of 1/2. */
static bool is_like_date(const char *text)
{
    const size_t digits = strspn(text, "0123456789");
    return digits > 0 && digits < 3 && text[digits] == '-' && mm_is_letter(text[digits + 1]) &&
           strlen(text) == digits + 4;
}

/* A sum that does not come out shows that the cells are not what they seem; unless a header says
 * that they are, as in a quiz of estimates. */
static bool check_answer(const quiz_reader *in, const mm_quiz_item *item)
{
    mm_task *task = in->table.task;
    if (is_like_date(item->answer) && strchr(item->text, '/'))
        return mm_refuse(
            task,
            "'%s' seems to be a fraction that a spreadsheet took for a date: format the "
            "column as text, and type it again",
            item->answer);
    if (is_like_date(item->answer))
        mm_warn(task, "%s: '%s' may be a fraction that a spreadsheet took for a date",
                in->table.name, item->answer);
    const size_t last = strlen(item->answer) - 1;
    if (last > 1 && (item->answer[0] == '*') != (item->answer[last] == '*'))
        return mm_refuse(task, "the star on '%.40s' would give it away: take the stars out",
                         item->answer);
    if (!mm_is_wrong_sum(item->text, item->answer))
        return true;
    if (!in->table.header)
        return mm_refuse(
            task,
            "%.40s is not %s: put the right answer second, with quotes around it if it has "
            "a comma; or if that is meant, add the header question,answer,wrong",
            item->text, item->answer);
    mm_warn(task, "%s: %.40s is not %s, which the key will say", in->table.name, item->text,
            item->answer);
    return true;
}

static bool add_answers(const quiz_reader *in, const mm_keyed_row *keyed, mm_quiz_item *item)
{
    mm_task *task = in->table.task;
    const char *wrong[MM_MOST_CHOICES];
    const size_t count = collect(in, keyed->row, MM_QUIZ_WRONG, MM_QUIZ_WRONG_LIST, wrong);
    item->answer = keyed->answer;
    if (!check_answer(in, item))
        return false;
    for (size_t i = 0; i < count + keyed->count && mm_ok(task); i++) {
        const char *text = i < count ? wrong[i] : keyed->choices[i - count];
        if (i < count &&
            (in->table.header ? strcmp(text, item->answer) == 0 : mm_same_word(text, item->answer)))
            return mm_refuse(task,
                             "'%s' is both the answer and a wrong one: give the right answer once, "
                             "below a header such as question,answer,wrong",
                             item->answer);
        if (strcmp(text, item->answer) != 0 && mm_equal_in_value(text, item->answer))
            mm_warn(task, "%s: '%s' is not offered as wrong, since it equals '%s'", in->table.name,
                    text, item->answer);
        mm_add_wrong_answer(item, text);
    }
    return mm_ok(task);
}

static bool complete_items(quiz_reader *in)
{
    mm_quiz_file *quiz = in->quiz;
    if (!mm_settle_answers(in->rows, quiz->count, &in->columns, &in->table))
        return false;
    for (uint32_t i = 0; i < quiz->count; i++)
        if (!add_answers(in, &in->rows[i], &quiz->items[i]))
            return mm_table_blame(&in->table, in->rows[i].row), false;
    for (uint32_t i = 0; i < quiz->count; i++)
        if (!mm_lend_wrong_answers(quiz->items, quiz->count, i))
            return mm_table_refuse(&in->table, in->rows[i].row,
                                   "it has no wrong answer: add some, as in " MM_QUIZ_EXAMPLE);
    return true;
}

static void warn_of_what_is_unsure(const quiz_reader *in)
{
    const mm_table *table = &in->table;
    const char *first = in->quiz->items[0].text;
    for (size_t column = 0; table->header && column < table->header->count; column++)
        if (in->columns.kinds[column] == MM_QUIZ_NOTES && *table->header->fields[column].text)
            mm_warn(table->task,
                    "%s: the column '%.60s' is passed over: it is not question, answer or wrong",
                    table->name, table->header->fields[column].text);
    if (!table->header && !strpbrk(first, "0123456789? "))
        mm_warn(
            table->task,
            "%s: '%.40s' is taken for a question: if it is a heading, call it question, and the "
            "next answer",
            table->name, first);
}

static void read_questions(quiz_reader *in)
{
    mm_table *table = &in->table;
    in->usual_width = table->header ? table->header->width : MM_MOST_COLUMNS;
    for (const mm_row *row = table->rows; row != table->end && !table->header; row++)
        in->usual_width = row->count > 1 ? MM_MIN(in->usual_width, row->width) : in->usual_width;
    for (const mm_row *row = table->rows; row != table->end && mm_ok(table->task); row++)
        if (row != table->header)
            take_row(in, row);
    if (in->quiz->count == 0)
        (void)mm_refuse(table->task, "%s has no questions: give rows like " MM_QUIZ_EXAMPLE,
                        table->name);
    if (mm_ok(table->task) && complete_items(in))
        warn_of_what_is_unsure(in);
}

bool mm_read_quiz(mm_quiz_file *quiz, mm_source *source)
{
    quiz_reader in = {.quiz = quiz,
                      .rows = mm_alloc(source->task, MM_MOST_FILED_QUESTIONS, sizeof *in.rows)};
    memset(quiz, 0, sizeof *quiz);
    if (in.rows && mm_table_read(&in.table, source, MOST_BYTES, mm_count_quiz_headings) &&
        mm_find_quiz_columns(&in.columns, &in.table))
        read_questions(&in);
    quiz->text = in.table.text;
    in.table.text = NULL;
    mm_table_free(&in.table);
    free(in.rows);
    return mm_ok(source->task);
}
