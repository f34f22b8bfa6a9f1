/* Which heroes of a cast seek which goals, in what order, and with what story. */
#ifndef MM_PAIRINGS_H
#define MM_PAIRINGS_H

#include "casting.h"
#include "stories.h"

#define MM_ROLE(role) (1U << MM_CAST_##role)
#define MM_SETTING_ROLES (MM_ROLE(SCENERY) | MM_ROLE(LAND))

/* The uses of chance. */
enum {
    MM_PICKS_HEROES,
    MM_PICKS_GOAL,
    MM_PICKS_TASK,
    MM_PICKS_SETTING,
    MM_PICKS_COMPANY,
    MM_PICKS_STORY,
    MM_PICKS_PROP
};

uint32_t mm_casting_chance(const mm_casting *casting, unsigned use, uint64_t index);

/* Of the members that have one of those roles, and may be in one of those sceneries. The second
 * counts round, and gives NULL if there is none. */
uint32_t mm_count_cast(const mm_cast *cast, unsigned roles, uint32_t sceneries);
const mm_cast_member *mm_nth_of_cast(const mm_cast *cast, unsigned roles, uint32_t sceneries,
                                     uint32_t number);

static inline bool mm_cast_has_scenery(const mm_cast *cast)
{
    return mm_count_cast(cast, MM_SETTING_ROLES, UINT32_MAX) > 0;
}

/* They come round again after `between` times, for which it gives NULL. */
const char *mm_own_story(const char *stories, uint32_t times, uint32_t between);

mm_story mm_story_of_pairing(const mm_casting *casting, size_t place);

/* Gives that turn the best of the next few pairings, unless it has one already. `shape` may be
 * NULL. */
void mm_choose_pairing(mm_casting *casting, uint32_t turn, const mm_cast_member *shape);

/* NULL if that is NULL, or is no plate. */
const mm_motif *mm_plate_of_shape(const mm_cast_member *shape);

#endif
