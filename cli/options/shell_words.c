#include "shell_words.h"

void mm_put_shell_word(mm_sink *sink, const char *word)
{
    if (*word &&
        !word[strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,_-")]) {
        mm_sink_text(sink, word);
        return;
    }
    mm_sink_text(sink, "'");
    for (; *word; word++)
        if (*word == '\'')
            mm_sink_text(sink, "'\\''");
        else
            mm_sink_write(sink, word, 1);
    mm_sink_text(sink, "'");
}

static bool is_escape(const char *at, char quote)
{
    return at[0] == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1])));
}

char *mm_take_shell_word(char **text)
{
    static const char blanks[] = " \t\n";
    char *const word = *text;
    char *from = word;
    char *to = word;
    char quote = '\0';
    for (; *from && (quote || !strchr(blanks, *from)); from++) {
        if (is_escape(from, quote))
            *to++ = *++from;
        else if (quote ? *from == quote : *from == '"' || *from == '\'')
            quote = (char)(quote ? '\0' : *from);
        else
            *to++ = *from;
    }
    *text = from + strspn(from, blanks);
    *to = '\0';
    return quote ? NULL : word;
}
