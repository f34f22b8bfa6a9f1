#include "quiz_key.h"

#include "quantities.h"

/* The choice that the key gives in that form, or NULL. */
static const char *choice_by(const mm_keyed_row *row, mm_key_form form)
{
    if (form != MM_KEY_TEXT) {
        const unsigned place = mm_choice_named(row->key, form);
        return place > 0 && place <= row->count && *row->choices[place - 1]
                   ? row->choices[place - 1]
                   : NULL;
    }
    const char *alike = NULL;
    for (size_t i = row->count; i-- > 0;) {
        if (strcmp(row->choices[i], row->key) == 0)
            return row->choices[i];
        if (mm_same_word(row->choices[i], row->key) || mm_equal_in_value(row->choices[i], row->key))
            alike = row->choices[i];
    }
    return alike;
}

/* As "B", "0", "1,3" or "B. lamb" do, whether or not there is such a choice. */
static bool seems_to_name_choice(const mm_keyed_row *row)
{
    const char *key = row->key;
    const size_t most = MM_MAX(row->count + 1, 4);
    const size_t place = mm_is_digit(*key) ? (size_t)(*key - '0') : (size_t)(mm_lower(*key) - 'a');
    return place <= most &&
           (!key[1] || (strchr(".),;", key[1]) && (key[1] != '.' || !mm_is_digit(key[2]))));
}

/* A row without choices has its answer in the key, whatever the others have. */
static bool fits(const mm_keyed_row *row, mm_key_form form)
{
    return row->count ? choice_by(row, form) != NULL
                      : form == MM_KEY_TEXT || !mm_choice_named(row->key, form);
}

static size_t count_fitting(const mm_keyed_row *rows, size_t count, mm_key_form form)
{
    size_t fitting = 0;
    for (size_t i = 0; i < count; i++)
        fitting += fits(&rows[i], form);
    return fitting;
}

/* As in question,answer,option 1,option 2, where no option is the answer. */
static bool choices_are_all_wrong(const mm_keyed_row *rows, size_t count,
                                  const mm_quiz_columns *columns)
{
    size_t with_choices = 0;
    size_t doubtful = 0;
    for (const mm_keyed_row *row = rows; row < rows + count; row++) {
        if (choice_by(row, MM_KEY_TEXT))
            return false;
        with_choices += row->count > 0;
        doubtful += row->count > 0 && seems_to_name_choice(row);
    }
    return columns->stated_form == MM_KEY_TEXT ||
           (columns->stated_form == MM_KEY_UNSTATED &&
            (with_choices == 0 || (columns->key_comes_first && 2 * doubtful < with_choices)));
}

static const char *name_of(mm_key_form form)
{
    return form == MM_KEY_TEXT ? "text" : form == MM_KEY_LETTER ? "letter" : "number";
}

static bool check_agreement(const mm_keyed_row *rows, size_t count, mm_key_form other,
                            const mm_table *table)
{
    for (const mm_keyed_row *row = rows; row < rows + count; row++)
        if (row->count && strcmp(choice_by(row, MM_KEY_TEXT), choice_by(row, other)) != 0)
            return mm_table_refuse(
                table, row->row,
                "'%.30s' may be the answer itself, or the %s of '%.30s': head its "
                "column 'answer text' or 'answer %s'",
                row->key, name_of(other), choice_by(row, other), name_of(other));
    return true;
}

/* The form that fits the most rows. */
static mm_key_form likeliest_form(const mm_keyed_row *rows, size_t count)
{
    mm_key_form best = MM_KEY_TEXT;
    for (mm_key_form form = MM_KEY_LETTER; form <= MM_KEY_NUMBER; form++)
        best = count_fitting(rows, count, form) > count_fitting(rows, count, best) ? form : best;
    return best;
}

bool mm_settle_answers(mm_keyed_row *rows, size_t count, const mm_quiz_columns *columns,
                       const mm_table *table)
{
    for (size_t i = 0; i < count; i++)
        rows[i].answer = rows[i].key;
    if (choices_are_all_wrong(rows, count, columns))
        return true;
    const mm_key_form form =
        columns->stated_form ? columns->stated_form : likeliest_form(rows, count);
    for (mm_keyed_row *row = rows; row < rows + count; row++) {
        if (!fits(row, form))
            return mm_table_refuse(table, row->row,
                                   "'%.40s' is not the %s of one of its choices: every row must "
                                   "name one right choice in "
                                   "the same way. Remove the row if it is no question; or if no "
                                   "choice is ever right, head them 'wrong'",
                                   row->key, name_of(form));
        row->answer = row->count ? choice_by(row, form) : row->key;
    }
    for (mm_key_form other = MM_KEY_LETTER; other <= MM_KEY_NUMBER; other++)
        if (!columns->stated_form && form == MM_KEY_TEXT &&
            count_fitting(rows, count, other) == count &&
            !check_agreement(rows, count, other, table))
            return false;
    return true;
}
