#include "quiz_columns.h"

#include "spelling.h"

#include <stdlib.h>

#define RIGHT                                                                                      \
    "answer", "answers", "correct", "right", "key", "solution", "definition", "back", "antwort",   \
        "lösung", "respuesta", "réponse", "risposta", "antwoord", "resposta"
#define WANTED "a quiz has the headings question, answer and wrong; or question, A, B, C and answer"

unsigned mm_choice_named(const char *cell, mm_key_form form)
{
    const mm_keyword words = mm_keyword_of(cell);
    const char *mark = words.text;
    if (mm_begins_with_any(mark, MM_WORDS("option", "choice", "answer")))
        mark += strlen("option");
    mark += strspn(mark, "-(#");
    const char first = form == MM_KEY_LETTER ? 'a' : '1';
    return *mark >= first && *mark < first + 8 && !mark[1 + strspn(mark + 1, ".)")]
               ? (unsigned)(*mark - first) + 1
               : 0;
}

/* As "B", "Option 2" or "Réponse B". */
static unsigned label_of(const char *heading)
{
    const mm_keyword words = mm_heading_of(heading);
    const char *rest = words.text;
    mm_keyword first;
    if (!mm_next_word(&rest, &first) || !*rest || !mm_is_any(first.text, MM_WORDS(RIGHT)) ||
        mm_is_any(first.text, MM_WORDS("correct", "right")))
        rest = words.text;
    return mm_choice_named(rest, MM_KEY_LETTER) + mm_choice_named(rest, MM_KEY_NUMBER);
}

static bool is_key_heading(const char *words)
{
    bool is = mm_has_any_word(words, MM_WORDS(RIGHT));
    for (mm_keyword word; mm_next_word(&words, &word);)
        is &= mm_is_any(word.text, MM_WORDS(RIGHT, "the", "option", "choice", "text", "letter",
                                            "number", "#", "richtige", "correcta", "bonne"));
    return is;
}

static mm_quiz_column kind_of(const char *cell)
{
    const mm_keyword heading = mm_heading_of(cell);
    const char *words = heading.text;
    if (mm_begins_with_any(
            words, MM_WORDS("wrong", "incorrect", "distractor", "decoy", "false", "falsch")))
        return words[strlen(words) - 1] == 's' ? MM_QUIZ_WRONG_LIST : MM_QUIZ_WRONG;
    if (label_of(cell) || mm_is_any(words, MM_WORDS("option", "choice", "option-0", "choice-0")))
        return MM_QUIZ_CHOICE;
    if (mm_is_any(words, MM_WORDS("options", "choices", "answer-options", "answer-choices")))
        return MM_QUIZ_CHOICE_LIST;
    if (mm_is_any(words, MM_WORDS("question", "questions", "question-text", "q", "prompt",
                                  "problem", "clue", "sentence", "statement", "term", "word",
                                  "front", "frage", "pregunta", "domanda", "vraag", "pergunta")))
        return MM_QUIZ_QUESTION;
    return is_key_heading(words) || strcmp(words, "true-or-false") == 0 ? MM_QUIZ_KEY
                                                                        : MM_QUIZ_NOTES;
}

/* A digit may be an answer as well as a heading, so it makes no row a header. */
size_t mm_count_quiz_headings(const mm_row *row)
{
    size_t count = 0;
    unsigned found = 0;
    for (size_t column = 0; column < row->count; column++) {
        const char *cell = row->fields[column].text;
        const mm_quiz_column kind = mm_is_digit(*cell) ? MM_QUIZ_NOTES : kind_of(cell);
        count += kind != MM_QUIZ_NOTES;
        found |= 1U << kind;
    }
    return found >> MM_QUIZ_QUESTION & 1 && found & (1U << MM_QUIZ_KEY | 1U << MM_QUIZ_CHOICE)
               ? count
               : 0;
}

static size_t count_of(const mm_quiz_columns *columns, mm_quiz_column kind, size_t *first)
{
    size_t count = 0;
    for (size_t column = MM_MOST_COLUMNS; column-- > 0;)
        if (columns->kinds[column] == kind) {
            *first = column;
            count++;
        }
    return count;
}

static mm_key_form form_stated_by(const char *heading)
{
    const mm_keyword words = mm_heading_of(heading);
    return mm_has_any_word(words.text, MM_WORDS("letter"))        ? MM_KEY_LETTER
           : mm_has_any_word(words.text, MM_WORDS("number", "#")) ? MM_KEY_NUMBER
           : mm_has_any_word(words.text, MM_WORDS("text"))        ? MM_KEY_TEXT
                                                                  : MM_KEY_UNSTATED;
}

/* A choice's place is the one that its heading names, or else the next. */
static bool place_choices(mm_quiz_columns *columns, const mm_table *table)
{
    uint32_t taken = 0;
    unsigned count = 0;
    for (size_t column = 0; column < table->header->count; column++) {
        const char *heading = table->header->fields[column].text;
        if (columns->kinds[column] != MM_QUIZ_CHOICE)
            continue;
        const unsigned place = label_of(heading) ? label_of(heading) - 1 : count;
        if (place >= MM_MOST_CHOICES || taken >> place & 1)
            return mm_table_refuse(
                table, table->header,
                "'%.40s' is one choice too many: head the choices A, B, C or 1, 2, 3", heading);
        columns->places[column] = (uint8_t)place;
        taken |= 1U << place;
        count++;
    }
    return true;
}

/* Letters in the key, beside columns of unknown use, most likely name those columns. */
static bool keys_name_notes(const mm_quiz_columns *columns, const mm_table *table)
{
    size_t first = 0;
    size_t notes = 0;
    for (size_t column = 0; column < table->header->count; column++)
        notes += columns->kinds[column] == MM_QUIZ_NOTES;
    bool do_so =
        notes > 1 && table->body != table->end && !count_of(columns, MM_QUIZ_CHOICE, &first) &&
        !count_of(columns, MM_QUIZ_CHOICE_LIST, &first) && columns->stated_form != MM_KEY_TEXT;
    for (const mm_row *row = table->body; do_so && row != table->end; row++) {
        const char *key = mm_row_text(row, columns->key);
        const unsigned place =
            mm_choice_named(key, MM_KEY_LETTER) + mm_choice_named(key, MM_KEY_NUMBER);
        do_so = !*key || (place > 0 && place <= notes);
    }
    return do_so;
}

static bool read_header(mm_quiz_columns *columns, const mm_table *table)
{
    const mm_row *header = table->header;
    for (size_t column = 0; column < header->count; column++)
        columns->kinds[column] = kind_of(header->fields[column].text);
    size_t choice = MM_MOST_COLUMNS;
    if (count_of(columns, MM_QUIZ_CHOICE, &choice) == 1 &&
        !count_of(columns, MM_QUIZ_KEY, &columns->key) &&
        mm_same_word(mm_heading_of(header->fields[choice].text).text, "a")) {
        columns->kinds[choice] = MM_QUIZ_KEY; /* of Q and A */
        choice = MM_MOST_COLUMNS;
    }
    const size_t keys = count_of(columns, MM_QUIZ_KEY, &columns->key);
    if (keys != 1 || count_of(columns, MM_QUIZ_QUESTION, &columns->question) != 1)
        return mm_table_refuse(table, header, "of the columns %s, %s: " WANTED,
                               mm_quote_row(header).text,
                               keys == 0  ? "none says which answer is right"
                               : keys > 1 ? "more than one may be the answer"
                                          : "more than one may be the question");
    const mm_quiz_column last = columns->kinds[header->count - 1];
    const bool may_run_on = !count_of(columns, MM_QUIZ_CHOICE, &choice) &&
                            (last == MM_QUIZ_KEY || last >= MM_QUIZ_WRONG);
    count_of(columns, MM_QUIZ_CHOICE_LIST, &choice);
    for (size_t column = header->count; column < MM_MOST_COLUMNS; column++)
        columns->kinds[column] = may_run_on ? MM_QUIZ_WRONG : MM_QUIZ_UNHEADED;
    for (size_t column = columns->key + 1; column < header->count; column++)
        if (!*header->fields[column].text && columns->kinds[column - 1] != MM_QUIZ_NOTES &&
            choice == MM_MOST_COLUMNS)
            columns->kinds[column] = MM_QUIZ_WRONG;
    columns->stated_form = form_stated_by(header->fields[columns->key].text);
    columns->key_comes_first = columns->key < choice;
    if (keys_name_notes(columns, table))
        return mm_table_refuse(
            table, header,
            "the answers may name choices, but of the columns %s none is one: head "
            "the choices A, B, C; or if there are none, the answers 'answer text'",
            mm_quote_row(header).text);
    return place_choices(columns, table);
}

/* Whether a row's last cell names or repeats one of those between it and the question. */
static bool ends_in_key(const mm_row *row, size_t question)
{
    const char *last = row->fields[row->count - 1].text;
    const size_t others = row->count - MM_MIN(row->count, question + 2);
    const unsigned number = mm_choice_named(last, MM_KEY_NUMBER);
    const unsigned letter = mm_choice_named(last, MM_KEY_LETTER);
    bool repeats = false;
    bool is_like_others = true; /* as a sum's wrong answers are */
    for (size_t column = question + 1; column + 1 < row->count; column++) {
        const char *cell = row->fields[column].text;
        repeats |= column > question + 1 && mm_same_word(cell, last);
        is_like_others &=
            letter ? strlen(cell) == 1 && mm_is_letter(*cell) : others < 3 && mm_is_digit(*cell);
    }
    return others > 1 &&
           (repeats || (letter + number > 0 && letter + number <= others && !is_like_others));
}

/* A line such as "#tags column:3", by which another program knows what the columns are. */
static bool is_directive(const mm_row *row)
{
    const char *text = row->fields->text;
    const char *colon = strchr(text, ':');
    return mm_is_quiz_comment(row) && mm_is_letter(text[1]) && colon && colon[1] &&
           !strchr(colon, ' ');
}

static bool is_half_header(const mm_row *row)
{
    size_t subjects = 0;
    for (size_t column = 0; column < row->count && row->count > 1; column++) {
        const mm_keyword words = mm_heading_of(row->fields[column].text);
        if (mm_is_any(words.text, MM_WORDS("question", "questions", "question-text", "answer",
                                           "answers", "correct-answer")))
            return true;
        subjects += mm_is_any(words.text, MM_WORDS("country", "capital", "singular", "plural",
                                                   "present", "past", "english", "french", "german",
                                                   "spanish", "meaning", "word", "sum", "total"));
    }
    return subjects > 1;
}

/* As "*puppy", "puppy (correct)" or "Answer: b". */
static bool has_marked_answer(const mm_row *row)
{
    size_t marked = 0;
    for (size_t column = 1; column < row->count; column++) {
        const char *cell = row->fields[column].text;
        const size_t length = strlen(cell);
        marked += (length > 1 && (cell[0] == '*' || cell[length - 1] == '*')) ||
                  strstr(cell, "✓") || strstr(cell, "✔") || strstr(cell, "(correct)") ||
                  mm_begins_with_any(mm_keyword_of(cell).text, MM_WORDS("answer:", "correct:"));
    }
    return marked == 1 && row->count > 2;
}

typedef struct {
    const mm_row *first;
    size_t rows, numbered_rows, keyed_rows[2], marked_rows;
    size_t asking_rows; /* whose first cell has a question mark */
    size_t like_first;  /* in their second cell */
} survey;

static bool survey_rows(survey *found, const mm_table *table)
{
    for (const mm_row *row = table->rows; row != table->end; row++) {
        if (is_directive(row))
            return mm_table_refuse(
                table, row,
                "'%.40s' is for another program: export plain text without such lines, "
                "markup or tags, in rows like " MM_QUIZ_EXAMPLE,
                row->fields->text);
        if (mm_is_quiz_comment(row))
            continue;
        if (found->rows < 2 && is_half_header(row))
            return mm_table_refuse(table, row, "the columns are %s, but " WANTED,
                                   mm_quote_row(row).text);
        char *end = NULL;
        found->first = found->first ? found->first : row;
        found->numbered_rows += strtoul(row->fields->text, &end, 10) == ++found->rows &&
                                !end[strspn(end, ".)")] && row->count > 2;
        found->marked_rows += has_marked_answer(row);
        found->asking_rows += strchr(row->fields->text, '?') != NULL;
        found->like_first +=
            row->count > 2 && strcmp(row->fields[1].text, mm_row_text(found->first, 1)) == 0;
        for (size_t question = 0; question < 2; question++)
            found->keyed_rows[question] += ends_in_key(row, question);
    }
    return true;
}

/* Why the rows may not be question, answer and wrong answers; or NULL. */
static const char *doubt_about(const survey *found, bool is_numbered)
{
    const mm_row *first = found->first;
    const char *text = first->fields->text;
    if (is_numbered && !strpbrk(first->fields[1].text, " ?+="))
        return "the first column may be the questions or their numbers: add a header, such as "
               "number,question,answer or question,answer,wrong";
    if (2 * found->keyed_rows[is_numbered] > found->rows)
        return "the right answer may be the second cell or the last: add a header, such as "
               "question,A,B,C,answer or question,answer,wrong,wrong";
    if (2 * found->marked_rows > found->rows)
        return "a mark seems to show the right answer: take the marks out, and put the right "
               "answer first, "
               "as in " MM_QUIZ_EXAMPLE;
    if (found->rows > 2 && found->like_first == found->rows)
        return "every row would have the same answer: put each whole question in one cell, below a "
               "header "
               "such as question,answer,wrong";
    if (found->rows == 1 && first->count > 1 && !first->fields->is_quoted && strchr(text, ',') &&
        strchr(first->fields[1].text, ','))
        return "the whole quiz seems to be on one line: put each question on its own, "
               "like " MM_QUIZ_EXAMPLE;
    if (first->count > 1 && !strchr(text, '?') && found->rows > 2 &&
        (mm_has_any_word(mm_heading_of(text).text,
                         MM_WORDS("quiz", "test", "homework", "worksheet")) ||
         (found->asking_rows + 1 == found->rows && !strpbrk(text, "0123456789_.:"))))
        return "this may be a title or a question: put a header such as question,answer,wrong in "
               "its "
               "place, or if it is a question, above it";
    return NULL;
}

/* Without a header the order is question, answer, wrong answers; unless the rows suggest another.
 */
static bool infer_columns(mm_quiz_columns *columns, const mm_table *table)
{
    survey found = {.rows = 0};
    if (!survey_rows(&found, table) || !found.first)
        return mm_ok(table->task);
    const bool is_numbered = found.numbered_rows == found.rows;
    const char *doubt = doubt_about(&found, is_numbered);
    if (doubt)
        return mm_table_refuse(table, found.first, "%s", doubt);
    columns->question = is_numbered;
    columns->key = columns->question + 1;
    columns->kinds[columns->question] = MM_QUIZ_QUESTION;
    columns->kinds[columns->key] = MM_QUIZ_KEY;
    for (size_t column = columns->key + 1; column < MM_MOST_COLUMNS; column++)
        columns->kinds[column] = MM_QUIZ_WRONG;
    return true;
}

bool mm_find_quiz_columns(mm_quiz_columns *columns, const mm_table *table)
{
    *columns = (mm_quiz_columns){.key_comes_first = true};
    return (table->header ? read_header : infer_columns)(columns, table);
}
