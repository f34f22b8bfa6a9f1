/* A value is the rest of its line, so it needs no quotes; but a command that was pasted whole, with
 * quotes, backslashes and several options to a line, is read as a shell would read it. */
#include "options_file.h"

#include "shell_words.h"
#include "spelling.h"

typedef struct {
    mm_option_fn *take;
    void *context;
    uint32_t line;
    mm_task *task;
} reader;

static char *past_blanks(char *text)
{
    return text + (mm_skip_blanks(text) - text);
}

/* A word processor turns two hyphens into a dash. */
static size_t dashes_at(const char *text)
{
    const char *next = text;
    return *text && mm_is_among(mm_utf8_next(&next), "–—") ? (size_t)(next - text)
                                                           : MM_MIN(strspn(text, "-"), 2);
}

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (mm_is_letter(text[length]) || text[length] == '-' || text[length] == '_')
        length++;
    return length;
}

/* Steps past the name, and leaves it in `room`. MM_OPTIONS if it is no option's. */
static mm_option_id take_name(char **text, mm_keyword *room)
{
    const size_t dashes = dashes_at(*text);
    *text += dashes;
    const size_t length = name_length(*text);
    *room = (mm_keyword){""};
    memcpy(room->text, *text, MM_MIN(length, sizeof room->text - 1));
    *room = mm_keyword_of(room->text);
    *text += length;
    for (mm_option_id id = 0; dashes == 1 && length == 1 && id < MM_OPTIONS; id++)
        if (mm_option_table[id].about.letter == room->text[0])
            return id;
    return mm_option_named(room->text);
}

static bool is_comment(const char *text)
{
    return text[0] == '#' && (!text[1] || text[1] == ' ');
}

static bool begins_option(char *text)
{
    return *text == '-' && take_name(&text, &(mm_keyword){""}) < MM_OPTIONS &&
           strchr(" \t=", *text);
}

static char *take_bare_value(char **text)
{
    char *value = *text;
    char *next = value;
    do
        next += strcspn(next, " \t");
    while (*next && !is_comment(++next) && !begins_option(next));
    *text = next;
    if (*next)
        next[-1] = '\0';
    value[mm_trimmed_end(value) - value] = '\0';
    for (char *mark = value; (mark = strchr(mark, '\\')); mark++)
        if (mark[1] && strchr(" #'\"()&;$!", mark[1]))
            memmove(mark, mark + 1, strlen(mark));
    return value;
}

static char *take_value(char **text, mm_task *task)
{
    char *closing = strncmp(*text, "“", strlen("“")) == 0 ? strstr(*text, "”") : NULL;
    if (closing) {
        char *value = *text + strlen("“");
        *closing = '\0';
        *text = closing + strlen("”");
        return value;
    }
    if (**text != '"' && **text != '\'')
        return take_bare_value(text);
    char *value = mm_take_shell_word(text);
    if (!value)
        (void)mm_refuse(task, "a quote is not closed");
    return value;
}

static bool read_option(const reader *in, char **text)
{
    if (name_length(*text + dashes_at(*text)) == 0)
        return mm_refuse(in->task, "'%.40s' is not an option, such as --size 20", *text);
    mm_keyword name;
    const mm_option_id id = take_name(text, &name);
    if (id == MM_OPTIONS)
        return in->take(in->context, name.text, NULL, in->line, in->task);
    *text = past_blanks(*text);
    const bool is_assigned = **text == '=' || **text == ':';
    *text = past_blanks(*text + is_assigned);
    const bool has_value = **text && !begins_option(*text) && !is_comment(*text);
    const char *value = has_value ? take_value(text, in->task) : is_assigned ? "" : NULL;
    return mm_ok(in->task) &&
           in->take(in->context, mm_option_table[id].about.name, value, in->line, in->task);
}

static bool read_line(const reader *in, char *line)
{
    size_t length = (size_t)(mm_trimmed_end(line) - line);
    length -= length > 1 && line[length - 1] == '\\' && line[length - 2] == ' ';
    line[length] = '\0';
    line = past_blanks(line);
    if (strncmp(line, "```", 3) == 0)
        return true;
    line += strncmp(line, "mazemake ", strlen("mazemake ")) == 0 ? strlen("mazemake ") : 0;
    while (*(line = past_blanks(line)) && *line != '#')
        if (!read_option(in, &line))
            return false;
    return true;
}

bool mm_read_options(char *text, const char *file, mm_option_fn *take, void *context, mm_task *task)
{
    for (unsigned number = 1; *text; number++) {
        char *line = text;
        text += strcspn(text, "\n");
        if (*text)
            *text++ = '\0';
        if (!read_line(&(reader){take, context, number, task}, line)) {
            mm_locate_error(task, "%s:%u", file, number);
            mm_set_error_file(task, file, number);
            return false;
        }
    }
    return true;
}
