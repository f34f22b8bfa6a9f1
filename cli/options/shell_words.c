#include "shell_words.h"

#include <stdlib.h>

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

void mm_put_shell_bytes(mm_sink *sink, const char *word)
{
    mm_sink_text(sink, "$'");
    for (; *word; word++)
        mm_sink_format(sink, "\\x%02x", (unsigned char)*word);
    mm_sink_text(sink, "'");
}

/* Decodes them to the word's start, and steps to their closing quote. Returns how many there are.
 */
static size_t take_bytes(char **from)
{
    char *const word = *from;
    char *next = word + strlen("$'");
    size_t count = 0;
    if (strncmp(word, "$'\\x", 4) != 0)
        return 0;
    for (; strncmp(next, "\\x", 2) == 0 && strspn(next + 2, "0123456789abcdef") >= 2; next += 4)
        word[count++] = (char)strtoul((char[]){next[2], next[3], '\0'}, NULL, 16);
    *from = count ? next : word;
    return count;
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
    char *to = word + take_bytes(&from);
    char quote = to > word ? '\'' : '\0';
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
