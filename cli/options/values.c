#include "values.h"

#include "encoding.h"
#include "random.h"
#include "source.h"
#include "text.h"

#include <stdio.h>

/* Steps past `word`, in any case, and the blanks around it, if that is what comes next. */
static bool take(const char **text, const char *word)
{
    const char *next = mm_skip_blanks(*text);
    for (; *word; word++, next++)
        if (mm_lower(*next) != *word)
            return false;
    *text = mm_skip_blanks(next);
    return true;
}

static bool at_end(const char *text)
{
    return !*mm_skip_blanks(text);
}

/* Stops growing at 10^18, far past every limit. */
static bool take_digits(const char **text, uint64_t *value)
{
    *text = mm_skip_blanks(*text);
    const char *first = *text;
    for (*value = 0; mm_is_digit(**text); ++*text)
        *value = MM_MIN(*value * 10 + (uint64_t)(**text - '0'), UINT64_C(1000000000000000000));
    return *text > first;
}

/* A spreadsheet's scientific form, which always has the sign: 6E-01. */
static bool take_exponent(const char **text, double *value)
{
    const char *next = *text;
    uint64_t power;
    if (mm_lower(next[0]) != 'e' || (next[1] != '+' && next[1] != '-') || !mm_is_digit(next[2]))
        return false;
    *text += 2;
    take_digits(text, &power);
    for (uint64_t i = 0; i < MM_MIN(power, 30); i++)
        *value = next[1] == '+' ? *value * 10 : *value / 10;
    return true;
}

/* Refuses 1,250, which may be either of two numbers. */
static bool take_decimal(const char **text, double *value)
{
    uint64_t whole = 0;
    const bool has_whole = take_digits(text, &whole);
    const char mark = **text;
    *value = (double)whole;
    if (mark != '.' && mark != ',') {
        take_exponent(text, value);
        return has_whole;
    }
    double fraction = 0;
    double unit = 1;
    size_t places = 0;
    for (++*text; mm_is_digit(**text); ++*text) {
        if (++places <= 15) {
            fraction = fraction * 10 + (**text - '0');
            unit *= 10;
        }
    }
    *value += fraction / unit;
    return (has_whole || places > 0) &&
           (take_exponent(text, value) || !(mark == ',' && places == 3 && whole > 0));
}

/* A spreadsheet may write 20 as 20.0, 20,00 or 2E+01; three zeros could be thousands. */
static bool take_whole(const char **text, uint64_t *value)
{
    const char *next = *text;
    double number;
    if (take_decimal(&next, &number) && strcspn(*text, "eE") < (size_t)(next - *text)) {
        *text = next;
        *value = (uint64_t)llround(fmin(number, 1e18));
        return fabs(number - round(number)) < 1e-6;
    }
    if (!take_digits(text, value))
        return false;
    next = *text;
    if ((next[0] == '.' || next[0] == ',') && next[1] == '0') {
        next += next[2] == '0' ? 3 : 2;
        *text = mm_is_digit(*next) ? *text : next;
    }
    return true;
}

static bool take_times(const char **text)
{
    return take(text, "x") || take(text, "×") || take(text, "*");
}

static bool take_dots(const char **text)
{
    return take(text, "..") || take(text, "…");
}

static mm_unit take_unit(const char **text, mm_unit otherwise)
{
    for (mm_unit unit = MM_PX; mm_unit_name(unit); unit++)
        if (take(text, mm_unit_name(unit)))
            return unit;
    return otherwise;
}

static bool expected(const char *text, const char *what, mm_task *task)
{
    if (at_end(text))
        return mm_refuse(task, "the value is empty: give %s", what);
    return mm_refuse(task, "'%.60s' is not %s", text, what);
}

bool mm_parse_flag(const mm_option *option, const char *text, void *field, mm_task *task)
{
    static const char *const answers[][2] = {{"no", "yes"}, {"false", "true"}, {"0", "1"},
                                             {"off", "on"}, {"n", "y"},        {"-", "x"}};
    (void)option;
    const mm_keyword word = mm_keyword_of(text);
    for (size_t i = 0; i < 2 * MM_COUNT(answers); i++) {
        if (strcmp(word.text, answers[i / 2][i % 2]) == 0) {
            *(bool *)field = i % 2;
            return true;
        }
    }
    return expected(text, "yes or no", task);
}

/* With thousands marked, as the limits are written everywhere else. */
static mm_number grouped(uint32_t value)
{
    mm_number number;
    if (value >= 1000000)
        (void)snprintf(number.text, sizeof number.text, "%u,%03u,%03u", value / 1000000,
                       value / 1000 % 1000, value % 1000);
    else if (value >= 1000)
        (void)snprintf(number.text, sizeof number.text, "%u,%03u", value / 1000, value % 1000);
    else
        number = mm_decimal(value, 0);
    return number;
}

bool mm_parse_whole(const mm_option *option, const char *text, void *field, mm_task *task)
{
    const bool from_zero = option->flags & MM_ZERO_ALLOWED;
    const char *next = text;
    uint64_t value;
    if (!take_whole(&next, &value) || !at_end(next) || (value == 0 && !from_zero))
        return expected(text, from_zero ? "a whole number" : "a whole number from 1 up", task);
    if (value > option->most)
        return mm_refuse(task, "%.60s is too many: the limit is %s", text,
                         grouped(option->most).text);
    *(uint32_t *)field = (uint32_t)value;
    return true;
}

bool mm_parse_share(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option;
    const char *next = text;
    double value;
    const bool is_number = take_decimal(&next, &value);
    value /= take(&next, "%") ? 100 : 1;
    if (!is_number || !at_end(next) || value > 1)
        return expected(text, "a share from 0 to 1", task);
    *(uint32_t *)field = (uint32_t)lround(value * MM_WHOLE);
    return true;
}

bool mm_parse_length(const mm_option *option, const char *text, void *field, mm_task *task)
{
    const char *next = text;
    mm_length length;
    if (!take_decimal(&next, &length.value))
        return expected(text, "a length such as 20, 2.5mm or 0.5in", task);
    length.unit = take_unit(&next, MM_PX);
    if (!at_end(next))
        return mm_refuse(task, "'%.60s' has an unknown unit: use px, pt, mm, cm or in", text);
    if (length.value < 1e-3 && !(option->flags & MM_ZERO_ALLOWED))
        return expected(text, "a length above 0", task);
    if (mm_length_in(length, 96, 96) > 1e9)
        return mm_refuse(task, "%.60s is too long: the limit is 1,000,000,000 px", text);
    *(mm_length *)field = length;
    return true;
}

bool mm_find_choice(const mm_option *option, const char *text, unsigned *index)
{
    const mm_keyword word = mm_keyword_of(text);
    for (unsigned i = 0; option->about.choice(i); i++) {
        if (strcmp(word.text, option->about.choice(i)) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}

bool mm_refuse_choice(const mm_option *option, const char *text, const char *other, mm_task *task)
{
    char list[400] = "one of ";
    for (size_t i = 0; option->about.choice(i); i++)
        (void)snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", i ? ", " : "",
                       option->about.choice(i));
    (void)snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", other,
                   mm_suggestion_for(text, option->about.choice).text);
    return expected(text, list, task);
}

bool mm_parse_choice(const mm_option *option, const char *text, void *field, mm_task *task)
{
    return mm_find_choice(option, text, field) || mm_refuse_choice(option, text, "", task);
}

static bool take_level(const char **text, unsigned *level)
{
    for (*level = MM_EASY; *level <= MM_EXPERT; ++*level)
        if (take(text, mm_level_at(*level)->name))
            return true;
    uint64_t number = 0;
    take(text, "level");
    const bool is_level = take_whole(text, &number) && number >= 1 && number <= 10;
    *level = is_level ? MM_LEVEL_1 + (unsigned)number - 1 : MM_UNGRADED;
    return is_level;
}

bool mm_parse_levels(const mm_option *option, const char *text, void *field, mm_task *task)
{
    unsigned *levels = field;
    const char *next = text;
    const bool has_first = take_level(&next, &levels[0]);
    levels[1] = levels[0];
    if (!has_first || (take_dots(&next) && !take_level(&next, &levels[1])) || !at_end(next))
        return mm_refuse_choice(option, text, ", or a range such as 2..6", task);
    if (mm_is_numbered(levels[0]) != mm_is_numbered(levels[1]))
        return mm_refuse(task, "'%.60s' has a name and a number: give two of one kind", text);
    return levels[0] <= levels[1] ||
           mm_refuse(task, "'%.60s' must rise: put the easier level first", text);
}

/* Books say "4-8" and "12+". */
bool mm_parse_ages(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option;
    const char *next = text;
    uint64_t first = 0;
    const bool has_first = take_whole(&next, &first);
    uint64_t last = first;
    const bool is_range = take_dots(&next) || take(&next, "-") || take(&next, "–");
    if (!is_range)
        take(&next, "+");
    if (!has_first || (is_range && !take_whole(&next, &last)) || !at_end(next) ||
        MM_MIN(first, last) < MM_YOUNGEST || MM_MAX(first, last) > MM_OLDEST)
        return expected(text, "an age from 2 to 120, or a range such as 4..8", task);
    ((unsigned *)field)[0] = (unsigned)first;
    ((unsigned *)field)[1] = (unsigned)last;
    return first <= last || mm_refuse(task, "'%.60s' must rise: put the younger age first", text);
}

static bool take_size(const char **text, mm_size *size)
{
    uint64_t cols;
    if (!take_whole(text, &cols))
        return false;
    uint64_t rows = cols;
    if (take_times(text) && !take_whole(text, &rows))
        return false;
    *size = (mm_size){(uint32_t)MM_MIN(cols, UINT32_MAX), (uint32_t)MM_MIN(rows, UINT32_MAX)};
    return cols > 0 && rows > 0;
}

bool mm_parse_sizes(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option;
    mm_size *sizes = field;
    const char *next = text;
    if (take(&next, "fit") && at_end(next))
        return sizes[0] = sizes[1] = (mm_size){0, 0}, true;
    next = text;
    const bool has_first = take_size(&next, &sizes[0]);
    sizes[1] = sizes[0];
    if (!has_first || (take_dots(&next) && !take_size(&next, &sizes[1])) || !at_end(next))
        return expected(text, "a size from 1 up, such as 20, 30x20, 10..40 or fit", task);
    if (MM_MAX(MM_MAX(sizes[0].cols, sizes[0].rows), MM_MAX(sizes[1].cols, sizes[1].rows)) >
        MM_MAX_SIDE_CELLS)
        return mm_refuse(task, "%.60s is too large: the limit is 1,000,000 cells a side", text);
    if ((uint64_t)sizes[0].cols * sizes[0].rows > (uint64_t)sizes[1].cols * sizes[1].rows)
        return mm_refuse(task, "'%.60s' must rise: put the smaller size first", text);
    return true;
}

bool mm_parse_poster(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option;
    mm_size *pages = field;
    const char *next = text;
    if (!take_size(&next, pages) || !at_end(next))
        return expected(text, "pages across by pages down, such as 2x3", task);
    return MM_MAX(pages->cols, pages->rows) <= 50 ||
           mm_refuse(task, "%.60s is too large: the limit is 50 pages a side", text);
}

#define MM MM_POINTS_A_MILLIMETRE

static const struct {
    const char *name;
    mm_point size;
} papers[] = {{"a3", {297 * MM, 420 * MM}},
              {"a4", {MM_A4}},
              {"a5", {148 * MM, 210 * MM}},
              {"letter", {612, 792}},
              {"legal", {612, 1008}}};

const char *mm_paper_name(size_t index)
{
    return index < MM_COUNT(papers) ? papers[index].name : NULL;
}

bool mm_parse_paper(const mm_option *option, const char *text, void *field, mm_task *task)
{
    mm_point *size = field;
    unsigned named;
    if (mm_find_choice(option, text, &named)) {
        *size = papers[named].size;
        return true;
    }
    const char *next = text;
    mm_length width;
    mm_length height = {0};
    const bool has_width = take_decimal(&next, &width.value);
    width.unit = take_unit(&next, MM_UNSET);
    const bool has_both = has_width && take_times(&next) && take_decimal(&next, &height.value);
    height.unit = take_unit(&next, MM_PX);
    if (!has_both || !at_end(next))
        return mm_refuse_choice(option, text, ", or a size such as 6x9in", task);
    width.unit = width.unit ? width.unit : height.unit;
    *size = (mm_point){mm_length_in_points(width), mm_length_in_points(height)};
    if (fmin(size->x, size->y) < 72 || fmax(size->x, size->y) > 14400)
        return mm_refuse(task, "'%.60s' is not from 1 to 200 in a side%s", text,
                         height.unit == MM_PX ? ": add a unit, as in 6x9in" : "");
    return true;
}

bool mm_parse_place(const mm_option *option, const char *text, void *field, mm_task *task)
{
    mm_place *place = field;
    unsigned named = MM_CENTER;
    if (mm_find_choice(option, text, &named) || strcmp(mm_keyword_of(text).text, "centre") == 0) {
        *place = (mm_place){.given = true, .kind = named};
        return true;
    }
    const char *next = text;
    uint64_t row;
    uint64_t col;
    if (!take_digits(&next, &row) || !take(&next, ",") || !take_digits(&next, &col) ||
        !at_end(next))
        return mm_refuse_choice(option, text, ", or ROW,COL from 0", task);
    if (MM_MAX(row, col) >= MM_MAX_SIDE_CELLS)
        return mm_refuse(task, "%.60s is outside any grid: the limit is 1,000,000 cells a side",
                         text);
    *place = (mm_place){true, MM_AT_SPOT, {(int32_t)row, (int32_t)col}};
    return true;
}

bool mm_parse_seed(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option;
    const char *first = mm_skip_blanks(text);
    const char *end = mm_trimmed_end(first);
    if (first == end)
        return expected(text, "a number or some text", task);
    const char *digits = first + (*first == '-');
    const bool is_number = digits < end && digits + strspn(digits, "0123456789") == end;
    if (is_number && digits > first)
        return mm_refuse(task, "%.60s is negative: use a number from 0 up", text);
    uint64_t seed = 0;
    for (const char *next = first; next < end; next++) {
        if (!is_number)
            seed = mm_hash(seed, (unsigned char)*next);
        else if (__builtin_mul_overflow(seed, 10, &seed) ||
                 __builtin_add_overflow(seed, *next - '0', &seed))
            return mm_refuse(task, "%.60s is too large: the limit is 18446744073709551615", text);
    }
    *(uint64_t *)field = seed;
    return true;
}

bool mm_parse_text(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option, (void)field;
    if (strlen(text) > MM_MOST_TEXT_BYTES)
        return mm_refuse(task, "the text is too long: the limit is 2,000 bytes");
    for (const char *next = text; *next;) {
        const char *at = next;
        const uint32_t code = mm_utf8_next(&next);
        if (code == MM_BAD_UTF8)
            return mm_refuse(task, "the text is not valid UTF-8: byte %td is 0x%02X", at - text + 1,
                             (unsigned char)*at);
        if (mm_is_control(code) && code != '\n' && code != '\r' && code != '\t')
            return mm_refuse(task, "the text has the control character U+%04X in it", code);
    }
    return true;
}

bool mm_parse_path(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option, (void)field;
    return *text || expected(text, "a file name", task);
}

bool mm_parse_encoding(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option, (void)field;
    return mm_is_encoding(text) ||
           expected(text, "an encoding that iconv -l lists, such as windows-1250", task);
}
