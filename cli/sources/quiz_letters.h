/* A long word would be tiny between walls. So a quiz that has one lists its choices with each
 * question, and the maze has only their letters. */
#ifndef MM_QUIZ_LETTERS_H
#define MM_QUIZ_LETTERS_H

#include "quiz_file.h"

typedef struct {
    mm_quiz_item items[MM_MOST_FILED_QUESTIONS];
    char texts[][MM_MOST_QUESTION_BYTES + 1]; /* what they borrow, besides the file's text */
} mm_lettered_quiz;

/* NULL if its answers are all short, or on failure. The caller frees it. */
mm_lettered_quiz *mm_letter_choices(const mm_quiz_file *file, mm_task *task);

#endif
