#include "pupil_names.h"

#include "spelling.h"
#include "text.h"

#include <string.h>

#define DIGITS "0123456789"

const char *mm_skip_list_mark(const char *cell)
{
    const char *number = cell + (*cell == '#' || *cell == '(');
    const char *mark = number + strspn(number, DIGITS);
    const char *next = mark;
    const uint32_t code = *next ? mm_utf8_next(&next) : 0;
    const bool is_marked = mark > number ? mm_is_among(code, ".): \t")
                                         : number == cell && mm_is_among(code, "-*•–·☐") &&
                                               mm_skip_blanks(next) > next;
    next = mm_skip_blanks(next);
    next += is_marked && strncmp(next, "- ", 2) == 0 ? 2 : 0;
    return is_marked && mm_has_letters(next) ? next : cell;
}

bool mm_has_letters(const char *cell)
{
    while (*cell) {
        const uint32_t code = mm_utf8_next(&cell);
        if (code < 0x80 ? mm_is_letter((char)code)
                        : code >= 0xc0 && (code < 0x2000 || code >= 0x3040))
            return true;
    }
    return false;
}

bool mm_is_like_name(const char *cell)
{
    return mm_has_letters(cell) && cell[1] && !strpbrk(cell, DIGITS "@") &&
           mm_person_in_role(cell) != MM_PUPIL &&
           !mm_is_any(mm_keyword_of(cell).text,
                      MM_WORDS("easy", "medium", "hard", "expert", "boy", "girl", "male", "female",
                               "yes", "no", "true", "false"));
}

static bool is_label_word(const char *word)
{
    return mm_is_any(
        word, MM_WORDS("class", "room", "year", "grade", "period", "section", "group", "table",
                       "team", "list", "roster", "register", "student", "students", "pupils",
                       "children", "boys", "girls", "name", "names", "teacher", "school", "term",
                       "total", "totals", "average", "mean", "median", "maximum", "minimum",
                       "highest", "lowest", "whole", "points", "possible", "score", "date", "due",
                       "printed", "test", "my", "our", "of", "out", "klasse", "classe", "clase"));
}

static bool is_stand_in(const char *words)
{
    return mm_begins_with_any(words, MM_WORDS("student-")) && mm_is_digit(strchr(words, '-')[1]);
}

/* Any one of those words may be a surname, so it takes more: all the words, or a number. */
bool mm_is_label(const char *cell)
{
    const char *name = mm_skip_list_mark(cell);
    if (name[0] == '#' || strchr(name, ':'))
        return true;
    const mm_keyword words = mm_heading_of(name);
    size_t count = 0;
    size_t labels = 0;
    mm_keyword word;
    for (const char *next = words.text; mm_next_word(&next, &word); count++)
        labels += is_label_word(word.text);
    return labels > 0 && !is_stand_in(words.text) &&
           (labels == count || mm_begins_with_any(words.text, MM_WORDS("total-", "average-")) ||
            labels > 1 + (count > 3) || strpbrk(name, DIGITS) || strstr(name, "'s ") ||
            strstr(name, "’s "));
}

bool mm_may_be_label(const char *name)
{
    const mm_keyword words = mm_heading_of(name);
    mm_keyword first;
    const char *rest = words.text;
    return !is_stand_in(words.text) && mm_next_word(&rest, &first) &&
           (mm_is_any(first.text, MM_WORDS("hi", "hello", "dear", "thanks", "thank", "regards",
                                           "sent", "team", "group", "table")) ||
            mm_has_any_word(rest,
                            MM_WORDS("class", "group", "table", "team", "set", "roster", "register",
                                     "school", "total", "average", "activities")));
}

bool mm_has_remark(const char *name)
{
    return strpbrk(name, "([@") || strstr(name, " - ") || strstr(name, " – ") ||
           strstr(name, "  ") || strstr(name, " & ") || strstr(name, " and ");
}

mm_person mm_person_in_role(const char *cell)
{
    const mm_keyword role = mm_heading_of(cell);
    if (mm_has_any_word(role.text,
                        MM_WORDS("teacher", "aide", "assistant", "ta", "staff", "admin",
                                 "administrator", "instructor", "tutor", "proctor", "observer",
                                 "designer", "owner", "organizer", "organiser", "parent",
                                 "guardian", "relative", "lehrer")))
        return MM_ADULT;
    return !*cell ? MM_NO_ROLE
           : mm_is_any(role.text, MM_WORDS("student", "student-enrollment", "pupil", "learner",
                                           "member", "schüler"))
               ? MM_PUPIL
               : MM_OTHER_ROLE;
}
