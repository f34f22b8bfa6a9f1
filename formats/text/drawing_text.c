#include "drawings.h"
#include "text.h"

enum { LETTERS_IN_PROSE = 4, FEWEST_LINES = 3, MOST_CAPTIONS = 12, CHARACTER_SLOTS = 1021 };

typedef enum { BLANK, PROSE, DRAWN } line_kind;

/* Prose is mostly letters, and of several kinds: walls and floor may be letters too. */
static line_kind kind_of(const char *line, size_t *width)
{
    uint32_t seen = 0;
    size_t letters = 0;
    size_t others = 0;
    bool is_rule = true; /* under a title, or a code fence */
    const char *first = line;
    *width = 0;
    for (size_t column = 1; *line && *line != '\n'; column++) {
        const uint32_t code = mm_utf8_next(&line);
        if (mm_is_blank((int32_t)code) || code == ',' || code == ';' || code == '"')
            continue;
        *width = column;
        is_rule &= code == '=' || code == '~';
        if (code < 0x80 && mm_is_letter((char)code)) {
            seen |= 1U << code % 32 /* which is the same in either case */;
            letters++;
        } else {
            others += code < 0x80 ? !mm_is_digit((int)code) : code >= 0x2000;
        }
    }
    if (*width == 0)
        return BLANK;
    const bool is_wordy = __builtin_popcount(seen) >= LETTERS_IN_PROSE && letters > others;
    return (is_wordy && !mm_is_hex_row(first)) || is_rule || strncmp(first, "```", 3) == 0 ||
                   strncmp(first, "sep=", 4) == 0
               ? PROSE
               : DRAWN;
}

static char *next_line(char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Drawn lines with nothing between them. */
typedef struct {
    char *first, *end;
    size_t lines, width;
} group;

static group next_group(char *text, bool past_blanks)
{
    group found = {text, text, 0, 0};
    for (size_t width; *text; text = next_line(text)) {
        const line_kind kind = kind_of(text, &width);
        if (kind == DRAWN)
            found = (group){found.lines ? found.first : text, next_line(text), found.lines + 1,
                            MM_MAX(found.width, width)};
        else if (found.lines && !(past_blanks && kind == BLANK))
            break;
    }
    return found;
}

static group largest_group(char *text, bool past_blanks, mm_task *task)
{
    group largest = {text, text, 0, 0};
    uint64_t count = 0;
    for (group at = next_group(text, past_blanks);
         at.lines && mm_tick(task, "reading", count++, UINT64_MAX);
         at = next_group(at.end, past_blanks))
        if (at.lines * at.width > largest.lines * largest.width)
            largest = at;
    return largest;
}

static void drop_blank_lines(group *drawing)
{
    char *kept = drawing->first;
    for (char *line = drawing->first, *next; line < drawing->end; line = next) {
        next = next_line(line);
        if (kind_of(line, &(size_t){0}) == DRAWN)
            kept = (char *)memmove(kept, line, (size_t)(next - line)) + (next - line);
    }
    drawing->end = kept;
}

/* One or two numbers on a line that is narrower than the drawing: a size, or an end. */
static bool take_header_line(mm_drawing_text *found, group *drawing)
{
    const char *line = drawing->first;
    size_t width;
    kind_of(line, &width);
    if (line[strspn(line, "0123456789 \t,;x")] != '\n' || width >= drawing->width ||
        mm_is_hex_maze(line) || found->header_count == MM_COUNT(found->header))
        return false;
    uint32_t *pair = found->header[found->header_count];
    for (size_t i = 0; i < 2; i++) {
        line += strspn(line, " \t,;x");
        for (pair[i] = 0; mm_is_digit(*line); line++)
            pair[i] = MM_MIN(pair[i], (uint32_t)MM_MAX_SIDE_CELLS) * 10 + (uint32_t)(*line - '0');
    }
    if (line[strspn(line, " \t,;")] != '\n')
        return false;
    found->header_count++;
    drawing->first = next_line(drawing->first);
    return true;
}

/* A comment's mark alone, left over from the lines of prose above. */
static bool take_empty_comment(group *drawing)
{
    const char *line = drawing->first;
    const bool is_empty =
        drawing->width > 3 && line[0] == '#' && line[1 + strspn(line + 1, " ")] == '\n';
    drawing->first = is_empty ? next_line(drawing->first) : drawing->first;
    return is_empty;
}

static void count_characters(const char *text, const char *end, size_t counts[CHARACTER_SLOTS],
                             bool adds)
{
    while (text < end)
        counts[mm_utf8_next(&text) % CHARACTER_SLOTS] += adds ? 1 : SIZE_MAX;
}

/* A caption is half made of characters that the rest of the drawing lacks. Dashes above a line
 * without bars underline a title. `counts` lose a line that is one. */
static bool is_caption(const char *line, const char *end, size_t counts[CHARACTER_SLOTS])
{
    const bool underlines = line[strspn(line, "- ")] == '\n' && end[strcspn(end, "|\n")] == '\n';
    size_t marks = 0;
    size_t strange = 0;
    count_characters(line, end, counts, false);
    for (const char *next = line; next < end;) {
        const uint32_t code = mm_utf8_next(&next);
        const bool is_mark =
            code != '\n' && code != ',' && code != ';' && !mm_is_blank((int32_t)code);
        marks += is_mark;
        strange += is_mark && counts[code % CHARACTER_SLOTS] == 0;
    }
    if (2 * strange >= marks || underlines)
        return true;
    count_characters(line, end, counts, true);
    return false;
}

static char *last_line(const group *drawing)
{
    char *line = drawing->end - 1;
    while (line > drawing->first && line[-1] != '\n')
        line--;
    return line;
}

static void drop_captions(mm_drawing_text *found, group *drawing, const char *text)
{
    size_t counts[CHARACTER_SLOTS] = {0};
    count_characters(drawing->first, drawing->end, counts, true);
    for (size_t dropped = 0; drawing->lines > dropped + FEWEST_LINES && dropped < MOST_CAPTIONS;
         dropped++) {
        char *first = drawing->first;
        if (take_header_line(found, drawing) || (first > text && take_empty_comment(drawing)))
            count_characters(first, drawing->first, counts, false);
        else if (is_caption(first, next_line(first), counts))
            drawing->first = next_line(first);
        else if (is_caption(last_line(drawing), drawing->end, counts))
            drawing->end = last_line(drawing);
        else
            break;
    }
}

/* Rows as a program has them: strings in quotes, or lists within a list on one line. */
static void unwrap_rows(char *text)
{
    const bool is_nested = strncmp(text + strspn(text, " \n"), "[[", 2) == 0;
    for (char *end = text; is_nested && (end = strstr(end, "],")); end += 2)
        end[1] = end[2 + strspn(end + 2, " ")] == '[' ? '\n' : ',';
    for (char *line = text; *line; line = next_line(line)) {
        char *open = line + strspn(line, " \t");
        char *close = *open == '"' || *open == '\''
                          ? open + 1 + strcspn(open + 1, (char[]){*open, '\n', 0})
                          : NULL;
        if (close && *close == *open && close - open > FEWEST_LINES &&
            strchr("\n", close[1 + strspn(close + 1, ", ")])) {
            *open = ' ';
            memset(close, ' ', strcspn(close, "\n"));
        }
    }
}

static bool check_alone(const group *drawing, char *text, mm_source *source)
{
    for (group at = next_group(text, false); at.lines; at = next_group(at.end, false))
        if (at.first != drawing->first && 5 * at.width >= 4 * drawing->width &&
            (at.lines >= FEWEST_LINES || at.width == drawing->width))
            return mm_fail_at(source, mm_line_at(text, MM_MAX(at.first, drawing->first)),
                              "a second drawing begins here, or a line above cuts one in two: keep "
                              "one maze in a file");
    return true;
}

bool mm_find_drawing(mm_drawing_text *found, char *text, mm_source *source)
{
    *found = (mm_drawing_text){0};
    unwrap_rows(text);
    group drawing = next_group(text, false);
    while (take_header_line(found, &drawing)) {
    }
    found->text = drawing.first;
    if (mm_is_hex_maze(drawing.first)) /* its ends and route follow it, and may be the longer */
        return true;
    found->header_count = 0;
    drawing = largest_group(text, false, source->task);
    const bool is_spaced = drawing.lines < 2;
    if (is_spaced)
        drawing = largest_group(text, true, source->task);
    if (!mm_ok(source->task))
        return false;
    const group whole = drawing;
    drop_captions(found, &drawing, text);
    found->text = drawing.first;
    found->line = mm_line_at(text, drawing.first);
    if (is_spaced)
        drop_blank_lines(&drawing);
    else if (!check_alone(&whole, text, source))
        return false;
    *drawing.end = '\0';
    return true;
}
