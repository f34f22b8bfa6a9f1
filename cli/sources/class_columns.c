#include "class_columns.h"

#include "pupil_names.h"
#include "spelling.h"

#define OWNERS                                                                                     \
    "student", "students", "pupil", "pupils", "child", "children", "learner", "learners",          \
        "schüler", "élève", "alumno", "leerling"
#define NAMES                                                                                      \
    "name", "names", "fullname", "studentname", "nombre", "nombres", "naam", "nome", "namn",       \
        "navn", "nafn", "nimi", "enw", "ainm", "név", "jméno", "meno", "nume", "vardas", "vārds",  \
        "izena", "isim", "nama", "jina", "tên", "pangalan", "Имя", "имя", "ФИО", "Ім'я", "Όνομα",  \
        "الاسم", "שם", "नाम", "姓名", "名字", "氏名", "名前", "이름", "성명"

/* Words of a heading that say nothing of which column it is. */
static bool is_filler(const char *word)
{
    return mm_is_any(word, MM_WORDS("full", "legal", "display", "your", "what", "is", "of", "the",
                                    "and", "in", "years", "maze", "user", "de", "famille", "y",
                                    "completo", "primer", "paterno", "llawn", "as", "a"));
}

static mm_class_column kind_of_word(const char *word)
{
    static const char *const words[MM_NOT_USED][56] = {
        [MM_WHOLE_NAME] = {NAMES, OWNERS},
        [MM_FIRST_NAME] = {"first", "firstname", "forename", "forenames", "given", "givenname",
                           "christian", "vorname", "prénom", "prenom", "voornaam", "imię",
                           "förnamn", "fornavn", "etunimi", "keresztnév", "prenume", "cyntaf",
                           "adı"},
        [MM_LAST_NAME] = {"last",       "lastname",     "surname",   "family",     "familyname",
                          "nachname",   "familienname", "nom",       "apellido",   "apellidos",
                          "achternaam", "cognome",      "sobrenome", "nazwisko",   "efternamn",
                          "etternavn",  "efternavn",    "sukunimi",  "vezetéknév", "příjmení",
                          "apelido",    "cyfenw",       "sloinne",   "soyad",      "soyadı",
                          "Фамилия"},
        [MM_PREFERRED_NAME] = {"preferred", "nickname", "chosen", "known", "roepnaam", "rufname"},
        [MM_SURNAME_PREFIX] = {"tussenvoegsel", "tussenvoegsels", "voorvoegsel", "voorvoegsels"},
        [MM_SECOND_SURNAME] = {"segundo", "materno", "second", "2"},
        [MM_PUPIL_LEVEL] = {"level", "difficulty", "niveau", "nivel", "stufe"},
        [MM_PUPIL_AGE] = {"age", "alter", "edad", "âge", "leeftijd"},
        [MM_PUPIL_WORD] = {"spell"},
        [MM_PUPIL_TABLE] = {"multiples"},
        [MM_PUPIL_ROLE] = {"role", "roles", "type", "rolle"}};
    mm_class_column kind = MM_WHOLE_NAME;
    while (kind < MM_NOT_USED && !mm_is_any(word, words[kind]))
        kind++;
    return kind;
}

/* Every word must belong, so that "Student ID" and "Parent name" are nobody's name. */
static mm_class_column kind_of(const char *cell)
{
    const mm_keyword heading = mm_heading_of(cell);
    unsigned found = 0;
    mm_keyword word;
    for (const char *next = heading.text; mm_next_word(&next, &word);)
        found |= is_filler(word.text) ? 0 : 1U << kind_of_word(word.text);
    if (strcmp(heading.text, "apellido-1") == 0)
        return MM_LAST_NAME;
    if (!found || strcmp(heading.text, "user-name") == 0 || strcmp(heading.text, "family") == 0)
        return MM_NOT_USED;
    if ((found & ~(1U << MM_WHOLE_NAME)) == (1U << MM_FIRST_NAME | 1U << MM_LAST_NAME) ||
        strcmp(heading.text, "name-and-surname") == 0)
        return MM_WHOLE_NAME;
    mm_class_column kind = MM_NOT_USED;
    while (!(found >> kind & 1))
        kind--;
    const bool is_surname = found >> MM_LAST_NAME & 1;
    return kind == MM_PREFERRED_NAME && is_surname    ? MM_PREFERRED_SURNAME
           : kind == MM_SECOND_SURNAME && !is_surname ? MM_NOT_USED
                                                      : kind;
}

/* A heading that no pupil's row would hold, though its column is not used. */
static bool is_usual_heading(const char *cell)
{
    return mm_has_any_word(mm_heading_of(cell).text,
                           MM_WORDS("id", "#", "no", "number", "email", "mail", "username", "class",
                                    "group", "grade", "year", "gender", "notes", "date", "score",
                                    "name"));
}

/* These are also people's names. */
static bool is_doubtful_heading(const char *cell)
{
    return mm_is_any(
        mm_heading_of(cell).text,
        MM_WORDS("child", "last", "nom", "given", "christian", "nimi", "jina", "nama", "chosen"));
}

size_t mm_count_class_headings(const mm_row *row)
{
    size_t count = 0;
    bool has_name = false;
    for (size_t column = 0; column < row->count; column++) {
        const char *cell = row->fields[column].text;
        has_name |= kind_of(cell) <= MM_PREFERRED_NAME &&
                    (row->count > 1 ||
                     !mm_is_any(mm_keyword_of(cell).text, MM_WORDS("christian", "chosen")));
        count += kind_of(cell) != MM_NOT_USED;
    }
    return has_name ? count : 0;
}

/* Whether the header holds anything that a pupil's row could not. */
static bool is_surely_header(const mm_table *table)
{
    const mm_row *header = table->header;
    for (size_t column = 0; column < header->count; column++) {
        const char *cell = header->fields[column].text;
        if (table->body != table->end && mm_same_word(cell, mm_row_text(table->body, column)))
            continue;
        if (!is_doubtful_heading(cell) && (kind_of(cell) != MM_NOT_USED || is_usual_heading(cell)))
            return true;
    }
    return header == table->rows && header->count == 1 &&
           mm_same_word(header->fields->text, "child");
}

static bool settle_header(mm_table *table)
{
    const mm_row *above = NULL; /* and perhaps a pupil's */
    for (const mm_row *row = table->rows; row < table->header && !above; row++)
        above = mm_table_may_be_data(table, row) && !mm_is_label(row->fields->text) ? row : NULL;
    if (is_surely_header(table))
        return !above || mm_table_refuse(table, above,
                                         "'%.40s' is above the header: if it is a pupil, move the "
                                         "header to the top; if it is a title, remove it",
                                         above->fields->text);
    if (!above && kind_of(table->header->fields->text) == MM_WHOLE_NAME)
        return mm_table_refuse(table, table->header,
                               "%s may be a header or a pupil: head the list with name, or with "
                               "first name and last name",
                               mm_quote_row(table->header).text);
    table->header = NULL;
    table->body = table->rows;
    return true;
}

/* "Child's name" is the pupil's more surely than "Your name" is, and that more surely than
 * "Student", which may head a number. */
static int rank_of(const char *heading)
{
    const mm_keyword words = mm_heading_of(heading);
    return mm_has_any_word(words.text, MM_WORDS(NAMES))
               ? 1 + mm_has_any_word(words.text, MM_WORDS(OWNERS))
               : 0;
}

/* A surname is not enough, unless it is all there is; but "Nom" may head a whole name. */
static bool check_has_first_names(const mm_class_columns *columns, const mm_table *table)
{
    bool has = table->header->count == 1;
    for (size_t column = 0; column < table->header->count; column++)
        has |= columns->kinds[column] <= MM_PREFERRED_NAME &&
               (columns->kinds[column] != MM_LAST_NAME ||
                mm_same_word(table->header->fields[column].text, "nom"));
    return has || mm_table_refuse(
                      table, table->header,
                      "of the columns %s, none has the first names: head that one 'first name'; or "
                      "head the surnames 'name'",
                      mm_quote_row(table->header).text);
}

static bool read_header(mm_class_columns *columns, const mm_table *table)
{
    const mm_row *header = table->header;
    for (size_t column = 0; column < header->count; column++) {
        const char *heading = header->fields[column].text;
        const mm_class_column kind = columns->kinds[column] = kind_of(heading);
        for (size_t before = 0; before < column && kind != MM_NOT_USED; before++) {
            const char *other = header->fields[before].text;
            if (mm_same_word(other, heading))
                return mm_table_refuse(table, header,
                                       "there are two columns '%.40s': put all the pupils in one",
                                       heading);
            if (kind == MM_WHOLE_NAME && columns->kinds[before] == kind &&
                rank_of(heading) != rank_of(other))
                columns->kinds[rank_of(heading) > rank_of(other) ? before : column] = MM_NOT_USED;
        }
    }
    return check_has_first_names(columns, table);
}

/* What the rows of a list without a header hold, but for its titles. */
typedef struct {
    size_t rows, run_on_rows, most_cells;
    size_t names[MM_MOST_COLUMNS], long_names[MM_MOST_COLUMNS], repeats[MM_MOST_COLUMNS];
    size_t filled[MM_MOST_COLUMNS], lettered[MM_MOST_COLUMNS];
    const mm_row *widest;
} survey;

static void survey_row(survey *found, const mm_row *row, const mm_row *first)
{
    enum { LOOKED_BACK = 8 };
    found->rows++;
    found->run_on_rows +=
        row->width == row->count + 1 && row->count > 1 && row->fields[1].is_spaced;
    if (!found->widest || row->count > found->most_cells)
        found->widest = row;
    found->most_cells = found->widest->count;
    for (size_t column = 0; column < row->count; column++) {
        const char *name = mm_skip_list_mark(row->fields[column].text);
        bool is_repeat = false;
        for (const mm_row *other = row - MM_MIN(row - first, LOOKED_BACK); other < row; other++)
            is_repeat |= *name && strcmp(name, mm_row_text(other, column)) == 0;
        found->filled[column] += *name != '\0';
        found->lettered[column] += mm_has_letters(name) && !strchr(name, '@');
        found->names[column] += mm_is_like_name(name);
        found->long_names[column] += strchr(name, ' ') != NULL;
        found->repeats[column] += is_repeat;
    }
}

/* Names that run on as in a sentence: on one line, or with a comma at the end of each but the last.
 */
static bool is_running_list(const survey *found)
{
    bool is = found->rows == 1 ? found->most_cells > 2 : found->run_on_rows + 1 >= found->rows;
    for (size_t column = 0; column < found->most_cells; column++)
        is &= found->names[column] == found->filled[column];
    return is;
}

/* The two halves of a name are both in every row, and mostly are single words that differ. */
static bool are_halves_of_names(const survey *found, size_t first, size_t second)
{
    return found->names[first] == found->rows && found->names[second] == found->rows &&
           2 * found->long_names[first] <= found->rows &&
           3 * MM_MAX(found->repeats[first], found->repeats[second]) < found->rows &&
           !(found->rows == 1 && found->widest->fields[second].is_spaced);
}

static bool find_name_columns(mm_class_columns *columns, const mm_table *table, const survey *found)
{
    size_t places[MM_MOST_COLUMNS];
    size_t count = 0;
    for (size_t column = 0; column < found->most_cells; column++)
        if (found->names[column] > 0)
            places[count++] = column;
    for (size_t column = 0; column < found->most_cells && count == 0; column++)
        if (found->lettered[column] > 0 || found->most_cells == 1)
            places[count++] = column;
    if (count == 0 || count > 2 ||
        (count == 2 && !are_halves_of_names(found, places[0], places[1])))
        return mm_table_refuse(
            table, found->widest,
            "without a header, %s may be one pupil or several: put one pupil on "
            "each line, below headings such as name, or first name,last name,notes",
            mm_quote_row(found->widest).text);
    columns->kinds[places[0]] = MM_FIRST_NAME;
    columns->kinds[places[count - 1]] = MM_LAST_NAME;
    columns->keeps_comma =
        table->separator == ',' && count == 2 && found->widest->fields[places[1]].is_spaced;
    return true;
}

/* In whatever language: a word, with only figures or addresses below it. */
static bool heads_figures(const mm_table *table, const mm_row *row, size_t column)
{
    const char *figures = "0123456789@";
    const char *cell = row->fields[column].text;
    bool does = row + 1 != table->end && mm_is_like_name(cell) && *mm_row_text(row + 1, column);
    for (const mm_row *below = row + 1; does && below != table->end; below++)
        does = !*mm_row_text(below, column) || strpbrk(mm_row_text(below, column), figures);
    return does;
}

static bool is_half_header(const mm_table *table, const mm_row *row)
{
    bool is = row->count > 1 && mm_is_label(row->fields[0].text) &&
              mm_is_label(row->fields[1].text) && !strpbrk(row->fields[1].text, "0123456789");
    for (size_t column = 0; column < row->count && row->count > 1; column++)
        is |= heads_figures(table, row, column) ||
              (mm_has_any_word(
                   mm_heading_of(row->fields[column].text).text,
                   MM_WORDS("name", "names", "username", "email", "id", "level", "age")) &&
               !strchr(row->fields[column].text, '@'));
    return is;
}

static bool infer_columns(mm_class_columns *columns, const mm_table *table)
{
    survey found = {.rows = 0};
    for (const mm_row *row = table->rows; row != table->end; row++) {
        if (found.rows == 0 && is_half_header(table, row))
            return mm_table_refuse(
                table, row,
                "none of the columns %s is headed as the pupils' names: put them all in one column "
                "headed name, or in two headed first name and last name",
                mm_quote_row(row).text);
        const char *colon = strchr(row->fields->text, ':');
        if (row->count > 1 && colon && mm_has_letters(colon))
            return mm_table_refuse(table, row,
                                   "'%.40s' may hold a pupil's name: put one pupil's name, and "
                                   "nothing else, on each line",
                                   row->fields->text);
        if (row->count > 1 || !mm_is_label(row->fields->text))
            survey_row(&found, row, table->rows);
    }
    columns->is_running_list = found.most_cells > 1 && is_running_list(&found);
    if (found.rows == 0 || columns->is_running_list) {
        columns->kinds[0] = MM_WHOLE_NAME;
        return true;
    }
    if (!find_name_columns(columns, table, &found))
        return false;
    for (size_t column = 0; column < found.most_cells; column++)
        if (columns->kinds[column] == MM_NOT_USED && found.filled[column] > 0)
            mm_warn(table->task,
                    "%s: column %zu ('%.20s') is not used, as it has no heading: for levels or "
                    "ages, begin with a row such as name,level",
                    table->name, column + 1, mm_row_text(found.widest, column));
    return true;
}

bool mm_find_class_columns(mm_class_columns *columns, mm_table *table)
{
    *columns = (mm_class_columns){.is_running_list = false};
    for (size_t column = 0; column < MM_MOST_COLUMNS; column++)
        columns->kinds[column] = MM_NOT_USED;
    return (!table->header || settle_header(table)) &&
           (table->header ? read_header : infer_columns)(columns, table);
}
