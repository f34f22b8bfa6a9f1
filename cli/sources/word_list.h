/* A list of words to spell, as a plan with a row for each. */
#ifndef MM_WORD_LIST_H
#define MM_WORD_LIST_H

#include "plan.h"

/* Free the plan whether or not this succeeds. */
bool mm_read_word_list(mm_plan *plan, mm_source *source);

#endif
