/* A teacher's quiz: a table of question, answer and wrong answers, with or without a header. */
#ifndef MM_QUIZ_FILE_H
#define MM_QUIZ_FILE_H

#include "lesson.h"
#include "source.h"

enum { MM_MOST_FILED_QUESTIONS = 1000 };

typedef struct {
    char *text; /* what the items borrow */
    mm_quiz_item items[MM_MOST_FILED_QUESTIONS];
    uint32_t count;
} mm_quiz_file;

/* Free `text` whether or not this succeeds. */
bool mm_read_quiz(mm_quiz_file *quiz, mm_source *source);

#endif
