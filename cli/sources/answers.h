/* Which answers of a quiz are the same, and so must never share a fork. */
#ifndef MM_ANSWERS_H
#define MM_ANSWERS_H

#include "lesson.h"
#include "quantities.h"

/* Adds it, unless it is empty, equals the right answer in value, or is there already. */
void mm_add_wrong_answer(mm_quiz_item *item, const char *text);

/* Gives an item without wrong answers the answers of the others, unless numbers can be made up for
 * it. False if it is left with none. */
bool mm_lend_wrong_answers(mm_quiz_item *items, uint32_t count, uint32_t index);

#endif
