#include "quiz_file.h"

#include "csv.h"
#include "values.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_BYTES = 1 << 20 };

/* One of the choices may be the answer, which may then be given by its letter. */
typedef enum { WRONG, QUESTION, ANSWER, WRONG_LIST, CHOICE, NOTES } column_kind;

typedef struct {
    mm_quiz_file *quiz;
    mm_source *source;
    mm_csv csv;
    uint64_t header_line; /* 0 for none */
    column_kind columns[MM_MOST_COLUMNS];
    uint64_t lines[MM_MOST_QUESTIONS];
} table;

static column_kind kind_of(const char *heading)
{
    static const char *const questions[] = {"question", "questions", NULL};
    static const char *const answers[] = {"answer",       "answers", "correct", "correct-answer",
                                          "right-answer", "right",   NULL};
    static const char *const wrongs[] = {"wrong", "incorrect", "distractor",
                                         "decoy", "false",     NULL};
    static const char *const choices[] = {"option", "choice", NULL};
    const mm_keyword word = mm_keyword_of(heading);
    if (mm_begins_with_any(word.text, wrongs))
        return word.text[strlen(word.text) - 1] == 's' ? WRONG_LIST : WRONG;
    if (mm_begins_with_any(word.text, choices) ||
        (word.text[0] >= 'a' && word.text[0] <= 'f' && !word.text[1]))
        return CHOICE;
    return mm_is_any(word.text, questions) ? QUESTION
           : mm_is_any(word.text, answers) ? ANSWER
           : *heading                      ? NOTES
                                           : WRONG;
}

static bool is_header(const mm_csv *csv)
{
    unsigned found = 0;
    for (size_t i = 0; i < csv->count; i++)
        found |= 1U << kind_of(csv->cells[i]);
    return found >> QUESTION & found >> ANSWER & 1;
}

static void read_header(table *from)
{
    for (size_t i = 0; i < MM_MOST_COLUMNS; i++) {
        from->columns[i] = i < from->csv.count ? kind_of(from->csv.cells[i]) : WRONG;
        if (from->columns[i] == NOTES)
            mm_warn(from->source->task,
                    "%s: the column '%.60s' is passed over: it is not question, answer or wrong",
                    from->source->name, from->csv.cells[i]);
    }
}

/* The cell is the quiz's own text, so its line breaks can become spaces. */
static bool check_cell(char *cell, size_t most, const char *what, mm_task *task)
{
    for (char *at = cell; (at = strpbrk(at, "\n\t"));)
        *at = ' ';
    return mm_parse_text(NULL, cell, NULL, task) &&
           (strlen(cell) <= most ||
            mm_refuse(task, "'%.30s...' is too long for %s: the limit is %zu bytes", cell, what,
                      most));
}

static void add_wrong(mm_quiz_item *item, const char *text)
{
    for (unsigned i = 0; i < item->wrong_count; i++)
        if (mm_same_word(item->wrong[i], text))
            return;
    if (*text && item->wrong_count < MM_MOST_WRONG_ANSWERS)
        item->wrong[item->wrong_count++] = text;
}

/* A list is parted by semicolons or bars, or else by commas with a space after them. */
static void read_wrongs(mm_quiz_item *item, char *cell, bool is_list, mm_task *task)
{
    const bool by_commas = !strpbrk(cell, ";|");
    for (char *next = cell; next;) {
        char *text = next + (mm_skip_blanks(next) - next);
        next = !is_list ? NULL : by_commas ? strstr(text, ", ") : strpbrk(text, ";|");
        if (next)
            *next++ = '\0';
        text[mm_trimmed_end(text) - text] = '\0';
        if (check_cell(text, MM_MOST_CLUE_BYTES, "an answer", task))
            add_wrong(item, text);
    }
}

static void read_choices(const table *from, mm_quiz_item *item)
{
    const char *choices[MM_MOST_COLUMNS];
    size_t count = 0;
    bool has_answer = false;
    for (size_t i = 0; i < from->csv.count; i++) {
        char *cell = mm_csv_cell(&from->csv, from->quiz->text, i);
        if (from->columns[i] == CHOICE &&
            check_cell(cell, MM_MOST_CLUE_BYTES, "an answer", from->source->task)) {
            choices[count++] = cell;
            has_answer |= mm_same_word(cell, item->answer);
        }
    }
    const size_t letter = (size_t)(mm_lower(item->answer[0]) - 'a');
    if (!has_answer && !item->answer[1] && letter < count && *choices[letter])
        item->answer = choices[letter];
    for (size_t i = 0; i < count; i++)
        if (!mm_same_word(choices[i], item->answer))
            add_wrong(item, choices[i]);
}

static bool read_item(const table *from, mm_quiz_item *item)
{
    mm_task *task = from->source->task;
    for (size_t i = 0; i < from->csv.count; i++) {
        char *cell = mm_csv_cell(&from->csv, from->quiz->text, i);
        const column_kind kind = from->columns[i];
        if (kind == QUESTION && *cell &&
            check_cell(cell, MM_MOST_QUESTION_BYTES, "a question", task))
            item->text = cell;
        else if (kind == ANSWER && *cell && item->answer)
            return mm_refuse(task, "it has two answers: head the columns of wrong ones 'wrong'");
        else if (kind == ANSWER && *cell && check_cell(cell, MM_MOST_CLUE_BYTES, "an answer", task))
            item->answer = cell;
        else if (kind == WRONG || kind == WRONG_LIST)
            read_wrongs(item, cell, kind == WRONG_LIST, task);
    }
    if (!item->text || !item->answer)
        return mm_refuse(task, "it has no %s: give question, answer and wrong answers",
                         item->text ? "answer" : "question");
    read_choices(from, item);
    for (unsigned i = 0; i < item->wrong_count; i++)
        if (mm_same_word(item->wrong[i], item->answer))
            return mm_refuse(task, "'%s' is both the answer and a wrong one", item->answer);
    return mm_ok(task);
}

static const char *why_passed_over(const table *from)
{
    const mm_csv *csv = &from->csv;
    return csv->line < from->header_line ? "it is above the header"
           : is_header(csv)              ? "it repeats the header"
           : csv->count == 1 && (csv->cells[0][0] == '#' || strncmp(csv->cells[0], "```", 3) == 0)
               ? "it is a comment"
               : NULL;
}

/* Whether the first row begins with its number, and then something like a question. */
static bool is_numbered(const mm_csv *csv)
{
    return csv->count > 2 &&
           mm_is_any(csv->cells[0], (const char *const[]){"1", "1.", "1)", NULL}) &&
           strpbrk(csv->cells[1], " ?+=");
}

static bool take_row(table *from)
{
    mm_quiz_file *quiz = from->quiz;
    const mm_csv *csv = &from->csv;
    mm_task *task = from->source->task;
    if (csv->problem)
        return mm_refuse(task, "%s", csv->problem);
    if (csv->count == 0 || (csv->line == 1 && strncmp(csv->cells[0], "sep=", 4) == 0))
        return true;
    if (csv->line == from->header_line) {
        read_header(from);
    } else if (why_passed_over(from)) {
        mm_warn(task, "%s: row %" PRIu64 " ('%.40s') is passed over: %s", from->source->name,
                csv->line, csv->cells[0], why_passed_over(from));
    } else if (quiz->count == MM_MOST_QUESTIONS) {
        return mm_refuse(task, "there are too many questions: the limit is %d a maze",
                         MM_MOST_QUESTIONS);
    } else {
        if (quiz->count == 0 && !from->header_line && is_numbered(csv))
            memcpy(from->columns, (column_kind[]){NOTES, QUESTION, ANSWER},
                   3 * sizeof(column_kind));
        from->lines[quiz->count] = csv->line;
        return read_item(from, &quiz->items[quiz->count++]);
    }
    return true;
}

static bool is_whole_number(const char *text)
{
    return strlen(text) < 9 && !text[strspn(text, "0123456789")] && (text[0] != '0' || !text[1]);
}

/* A question without wrong answers takes the answers of those after it, unless numbers will do. */
static bool borrow_wrongs(const table *from)
{
    mm_quiz_file *quiz = from->quiz;
    for (uint32_t i = 0; i < quiz->count; i++) {
        mm_quiz_item *item = &quiz->items[i];
        if (item->wrong_count > 0 || is_whole_number(item->answer))
            continue;
        for (uint32_t step = 1; step < quiz->count; step++)
            if (!mm_same_word(quiz->items[(i + step) % quiz->count].answer, item->answer))
                add_wrong(item, quiz->items[(i + step) % quiz->count].answer);
        if (item->wrong_count == 0)
            return mm_refuse(from->source->task, "%s: row %" PRIu64 ": it has no wrong answer",
                             from->source->name, from->lines[i]);
    }
    return true;
}

bool mm_read_quiz(mm_quiz_file *quiz, mm_source *source)
{
    size_t size = 0;
    *quiz = (mm_quiz_file){.text = mm_source_text(source, MOST_BYTES, &size)};
    table from = {.quiz = quiz, .source = source, .columns = {QUESTION, ANSWER}};
    if (!quiz->text ||
        !mm_csv_begin(&from.csv, quiz->text, is_header, &from.header_line, source->task))
        return false;
    while (mm_csv_next(&from.csv)) {
        if (!take_row(&from)) {
            mm_locate_error(source->task, "%s: row %" PRIu64, source->name, from.csv.line);
            return false;
        }
    }
    if (quiz->count == 0)
        return mm_refuse(source->task,
                         "%s has no questions: give rows of question, answer and wrong answers",
                         source->name);
    if (!from.header_line && !strpbrk(quiz->items[0].text, "0123456789? "))
        mm_warn(
            source->task,
            "%s: '%.40s' is taken for a question: if it is a heading, call it question, and the "
            "next answer",
            source->name, quiz->items[0].text);
    return borrow_wrongs(&from);
}
