/* Which of a scenery's things a landscape is to have, and in what order they choose their places.
 */
#ifndef MM_WISHES_H
#define MM_WISHES_H

#include "landscape.h"

enum { MM_LARGE_THING = 100 /* as a scenery gives sizes */ };

/* One group that is to be placed. */
typedef struct {
    uint32_t thing, turn;
    double priority;
} mm_wish;

/* For the caller to free. */
mm_wish *mm_list_wishes(const mm_landscape *landscape, mm_random *random, size_t *count,
                        mm_task *task);

/* Given what it has already. */
bool mm_is_still_wanted(const mm_landscape *landscape, const mm_thing *thing);

/* Anywhere; or behind the finish, in the foreground or on the skyline. */
typedef enum { MM_ANY_SITE, MM_NEAR_HOME, MM_FAR_HOME } mm_landmark_site;

/* One of the scenery's large buildings or characters; or NULL. */
const mm_thing *mm_choose_landmark(const mm_landscape *landscape, mm_landmark_site site);

#endif
