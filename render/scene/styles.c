#include "styles.h"

#include <math.h>

double mm_tube_radius(const mm_grid_kind *kind)
{
    return fmin(0.35 * kind->clearance, 0.485 * kind->opening);
}

static double between_walls(const mm_grid_kind *kind)
{
    return kind->opening;
}

static double between_paths(const mm_grid_kind *kind)
{
    return fmax(kind->clearance, kind->opening);
}

static double between_tubes(const mm_grid_kind *kind)
{
    return kind->clearance - 2 * mm_tube_radius(kind);
}

static const mm_style styles[MM_STYLE_UNSET] = {
    [MM_WALLS] = {"walls", "walls", .wall_weight = 1, .narrowest = between_walls},
    [MM_PATHS] = {"paths", "paths", .draws_passages = true, .inks_floor = true,
                  .narrowest = between_paths},
    [MM_TUBES] = {"tubes", "walls", .draws_passages = true, .is_outlined = true,
                  .wall_weight = 0.75, .least_cell = 13, .narrowest = between_tubes},
};

const mm_style *mm_style_at(size_t index)
{
    return index < MM_COUNT(styles) ? &styles[index] : NULL;
}

const char *mm_style_name(size_t index)
{
    return index < MM_COUNT(styles) ? styles[index].name : NULL;
}
