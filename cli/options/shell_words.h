/* Words as a shell quotes them. */
#ifndef MM_SHELL_WORDS_H
#define MM_SHELL_WORDS_H

#include "sink.h"

void mm_put_shell_word(mm_sink *sink, const char *word);

/* As $'\x63\x61\x74', which a shell reads and a glance does not. */
void mm_put_shell_bytes(mm_sink *sink, const char *word);

/* Takes the quotes and backslashes off the word at `*text`, in place, and steps past it and the
 * blanks after it. NULL if a quote is not closed. Nothing is expanded but a word that is
 * wholly such bytes. */
char *mm_take_shell_word(char **text);

#endif
