/* The values of numbers in a quiz, however they are written. */
#ifndef MM_QUANTITIES_H
#define MM_QUANTITIES_H

#include <stdbool.h>

/* Whether both are numbers, and equal: 2/4, 1/2, ½, 0.5, 0,50 and 50% all are. */
bool mm_equal_in_value(const char *a, const char *b);

/* Whether the question is one plain sum, and the answer a number that is not its result. */
bool mm_is_wrong_sum(const char *question, const char *answer);

#endif
