#include "levels.h"

#define LEVEL(number) ((mm_level)(MM_LEVEL_1 + (number)-1))

const mm_level_info *mm_level_at(size_t level)
{
    static const mm_level_info levels[] = {
        {"easy", "kruskal", 7 * 7, 10, false, .numbered = LEVEL(2)},
        {"medium", "kruskal", 14 * 14, 50, false, .numbered = LEVEL(4)},
        {"hard", "wilson", 24 * 24, 100, false, .numbered = LEVEL(6)},
        {"expert", "wilson", 36 * 36, 100, true, .numbered = LEVEL(8)},
        {"1", .cells = 30, .route = 380, .wasted = 0, .side_forks = 0, .deepest = 5},
        {"2", .cells = 49, .route = 370, .wasted = 20, .side_forks = 0, .deepest = 7},
        {"3", .cells = 81, .route = 360, .wasted = 42, .side_forks = 15, .deepest = 10},
        {"4", .cells = 132, .route = 345, .wasted = 66, .side_forks = 30, .deepest = 15},
        {"5", .cells = 210, .route = 330, .wasted = 92, .side_forks = 45, .deepest = 24},
        {"6", .cells = 342, .route = 315, .wasted = 120, .side_forks = 55},
        {"7", .cells = 576, .route = 300, .wasted = 150, .side_forks = 60},
        {"8", .cells = 930, .route = 290, .wasted = 180, .side_forks = 60},
        {"9", .cells = 1521, .route = 280, .wasted = 215, .side_forks = 60},
        {"10", .cells = 2500, .route = 270, .wasted = 290, .side_forks = 60},
    };
    return level >= MM_EASY && level <= MM_LEVEL_10 ? &levels[level - MM_EASY] : NULL;
}

mm_level mm_level_named(const char *name)
{
    for (mm_level level = MM_EASY; name && mm_level_at(level); level++)
        if (strcmp(name, mm_level_at(level)->name) == 0)
            return level;
    return MM_UNGRADED;
}

mm_level mm_level_within(mm_level level, uint32_t cells)
{
    while (level > MM_LEVEL_1 && (uint64_t)cells * cells < (uint64_t)mm_level_at(level)->cells *
                                                               mm_level_at(level - 1)->cells)
        level--;
    return level;
}

/* Short spurs would hide a smooth outline's shape, and are wasted on a solver, so both get long
 * walls. */
const mm_algorithm *mm_usual_algorithm(const mm_grid_kind *kind, bool is_smooth, mm_level level)
{
    if (is_smooth || mm_is_numbered(level))
        return mm_algorithm_named(kind->is_flowing ? "winding" : "growing-tree");
    return level ? mm_algorithm_named(mm_level_at(level)->algorithm) : mm_algorithm_at(0);
}

mm_age_needs mm_needs_at(uint32_t age)
{
    static const mm_age_needs by_age[] = {
        {LEVEL(1), 190, 190}, {LEVEL(1), 160, 150}, {LEVEL(1), 140, 115}, {LEVEL(2), 127, 97},
        {LEVEL(3), 127, 76},  {LEVEL(4), 127, 61},  {LEVEL(5), 90, 53},   {LEVEL(6), 70, 49},
        {LEVEL(7), 60, 46},   {LEVEL(7), 50, 42},   {LEVEL(8), 45, 40},   {LEVEL(8), 40, 35},
        {LEVEL(9), 35, 35},   {LEVEL(9), 35, 30},   {LEVEL(10), 30, 30}};
    return by_age[MM_MIN(age - MM_YOUNGEST, MM_COUNT(by_age) - 1)];
}
