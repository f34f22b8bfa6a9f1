#include "grid.h"

const mm_grid_kind *mm_grid_kind_at(size_t index)
{
    static const mm_grid_kind *const kinds[] = {&mm_square,  &mm_hex,     &mm_triangle, &mm_polar,
                                                &mm_octagon, &mm_organic, &mm_roads,    &mm_boxes};
    return index < MM_COUNT(kinds) ? kinds[index] : NULL;
}
