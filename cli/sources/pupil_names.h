/* Telling a pupil's name from the other things that a class list holds. */
#ifndef MM_PUPIL_NAMES_H
#define MM_PUPIL_NAMES_H

#include <stdbool.h>

/* As in "12. Ada", "3) Ben" or "- Cy". */
const char *mm_skip_list_mark(const char *cell);

bool mm_has_letters(const char *cell);

/* False for such as 3B, F, girl, easy or an address. */
bool mm_is_like_name(const char *cell);

/* A title, a total or the like: "Class 3B", "Points Possible", "25 pupils". */
bool mm_is_label(const char *cell);

/* As "Red Table" or "Ella Class", either of which may be a pupil or a heading. */
bool mm_may_be_label(const char *name);

/* As "Ada King (new)", "Ada - by the door" or "Ada & Ben". */
bool mm_has_remark(const char *name);

typedef enum { MM_NO_ROLE, MM_PUPIL, MM_ADULT, MM_OTHER_ROLE } mm_person;

mm_person mm_person_in_role(const char *cell);

#endif
