#include "html_script.h"

#include <string.h>

extern const unsigned char mm_player_cells[], mm_player_trail[], mm_player_rules[],
    mm_player_hero[], mm_player_pointer[], mm_player_player[], mm_player_style[];

static bool begins(const char *line, const char *word)
{
    return strncmp(line, word, strlen(word)) == 0;
}

/* A comment's line; but one that closes early is a cast, with code after it. */
static bool is_comment(const char *line, size_t length)
{
    const char *close = strstr(line, "*/");
    return begins(line, "//") || begins(line, "* ") || begins(line, "*/") ||
           (begins(line, "/*") && (!close || close + 2 >= line + length));
}

/* An import takes one line, and no string takes several. */
static void put_module(const char *text, mm_sink *sink)
{
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        text += strspn(text, " \n");
        text += begins(text, "export ") ? strlen("export ") : 0;
        length = strcspn(text, "\n");
        if (!begins(text, "import ") && !is_comment(text, length)) {
            mm_sink_write(sink, text, length);
            mm_sink_text(sink, "\n");
        }
    }
}

void mm_put_html_script(mm_sink *sink)
{
    const unsigned char *const modules[] = {mm_player_cells, mm_player_trail,   mm_player_rules,
                                            mm_player_hero,  mm_player_pointer, mm_player_player};
    mm_sink_text(sink, "<script>(() => {\n");
    for (size_t i = 0; i < MM_COUNT(modules); i++)
        put_module((const char *)modules[i], sink);
    mm_sink_text(sink, "})();</script>");
}

void mm_put_html_style(mm_sink *sink)
{
    mm_sink_text(sink, "<style>");
    put_module((const char *)mm_player_style, sink);
    mm_sink_text(sink, "</style>\n");
}
