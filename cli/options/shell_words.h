/* Words as a shell quotes them. */
#ifndef MM_SHELL_WORDS_H
#define MM_SHELL_WORDS_H

#include "sink.h"

void mm_put_shell_word(mm_sink *sink, const char *word);

/* Takes the quotes and backslashes off the word at `*text`, in place, and steps past it and the
 * blanks after it. NULL if a quote is not closed. Nothing is expanded. */
char *mm_take_shell_word(char **text);

#endif
