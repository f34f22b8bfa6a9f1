/* A class list, as a plan with a row for each pupil. */
#ifndef MM_CLASS_LIST_H
#define MM_CLASS_LIST_H

#include "plan.h"

/* Free the plan whether or not this succeeds. */
bool mm_read_class_list(mm_plan *plan, mm_source *source);

#endif
