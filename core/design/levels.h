/* Levels of difficulty. The four with names pick among chance mazes; the ten with numbers are
 * designed. */
#ifndef MM_LEVELS_H
#define MM_LEVELS_H

#include "algorithm.h"

typedef enum {
    MM_UNGRADED,
    MM_EASY,
    MM_MEDIUM,
    MM_HARD,
    MM_EXPERT,
    MM_LEVEL_1,
    MM_LEVEL_10 = MM_LEVEL_1 + 9
} mm_level;

static inline bool mm_is_numbered(mm_level level)
{
    return level >= MM_LEVEL_1;
}

typedef struct {
    const char *name;
    const char *algorithm; /* with a name, where none is given */
    uint32_t cells;        /* where no size is given */

    /* With a name: */
    uint32_t percentile; /* of the candidates' scores, at which one is picked */
    bool reshaped;
    mm_level numbered; /* what stands for it where only a designed maze will do */

    /* With a number, in thousandths of the cells: */
    uint32_t route, wasted, side_forks;
    uint32_t deepest; /* dead end, in cells; or 0 for any */
} mm_level_info;

/* NULL for MM_UNGRADED and past MM_LEVEL_10. */
const mm_level_info *mm_level_at(size_t level);

/* MM_UNGRADED for any other name, or NULL. */
mm_level mm_level_named(const char *name);

/* The highest level, up to that one, that a maze of so many cells can be said to have. */
mm_level mm_level_within(mm_level level, uint32_t cells);

/* Where none is given. */
const mm_algorithm *mm_usual_algorithm(const mm_grid_kind *kind, bool is_smooth, mm_level level);

enum { MM_YOUNGEST = 2, MM_OLDEST = 120 };

typedef struct {
    mm_level level;
    uint32_t corridor; /* the least, on paper, in tenths of a millimetre */
    uint32_t road; /* likewise: less, since a line that strays from one does not enter the next */
} mm_age_needs;

mm_age_needs mm_needs_at(uint32_t age);

/* In points; 0 for an age of 0. */
static inline double mm_corridor_for(uint32_t age, bool is_road)
{
    return age ? (is_road ? mm_needs_at(age).road : mm_needs_at(age).corridor) / 10.0 * (72 / 25.4)
               : 0;
}

#endif
