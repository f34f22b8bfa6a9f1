/* A gap wants a straight stretch of the outer wall, clear of the cell's other walls, square to its
 * centre, with open space outside. */
#include "draft.h"

#include <stdlib.h>

/* In positions. */
enum {
    STEP = 100,
    LEAST_HALF_WIDTH = 300,
    MOST_HALF_WIDTH = 430,
    STANDOFF = 300,
    LEAST_CLEARANCE = 200,
    LEAST_SPACE = 400
};

/* The place so far along the outer wall, and the line that it is on. */
static mm_position border_at(const mm_border_index *index, int64_t along, uint32_t *line)
{
    const int64_t length = MM_MAX(mm_contour_length(index, 0), 1);
    along = (along % length + length) % length;
    uint32_t low = 0;
    for (uint32_t high = index->border->ends[0]; high - low > 1;) {
        const uint32_t middle = (low + high) / 2;
        *(index->along[middle] <= along ? &low : &high) = middle;
    }
    const mm_position from = index->border->points[low];
    const mm_position to = index->border->points[index->next[low]];
    *line = low;
    return mm_advance(from, mm_step(from, to), along - index->along[low],
                      MM_MAX(mm_whole_distance(from, to), 1));
}

static bool is_open_disc(const mm_region *region, mm_position center, int64_t radius)
{
    static const mm_position spokes[] = {{1000, 0}, {924, 383}, {707, 707}, {383, 924},
                                         {500, 0},  {354, 354}, {0, 0}};
    for (size_t i = 0; i < MM_COUNT(spokes); i++) {
        mm_position spoke = spokes[i];
        for (int quarter = 0; quarter < 4; quarter++, spoke = (mm_position){-spoke.y, spoke.x})
            if (mm_region_has(region, &region->covered, mm_advance(center, spoke, radius, MM_UNIT)))
                return false;
    }
    return true;
}

static int64_t space_outside(const mm_region *region, const mm_mesh_gap *gap)
{
    const int64_t most =
        MM_MAX(region->covered.width, region->covered.height) * MM_UNIT / region->scale / 7;
    int64_t space = 0;
    for (int64_t radius = LEAST_SPACE;
         space < most &&
         is_open_disc(region, mm_advance(gap->mouth, gap->outward, radius + STANDOFF, MM_UNIT),
                      radius);
         radius += radius / 2)
        space = radius;
    return space;
}

/* 0 for a place that will not do, unless any must. */
static int64_t rate_gap(const mm_draft *draft, const mm_face_draft *face, int64_t chord,
                        mm_mesh_gap *gap, bool any)
{
    const int64_t width = mm_face_wall_distance(draft, face, gap->mouth, MM_NONE);
    const int64_t reach = MM_MAX(mm_whole_distance(face->center, gap->mouth), 1);
    const int64_t facing = mm_dot(mm_step(face->center, gap->mouth), gap->outward) / reach;
    gap->half_width = MM_CLAMP(width, LEAST_HALF_WIDTH * 2 / 3, MOST_HALF_WIDTH);
    if (!any &&
        (width < LEAST_HALF_WIDTH || facing < 800 || chord < 2 * LEAST_HALF_WIDTH * 95 / 100))
        return 0;
    gap->space = space_outside(draft->region, gap);
    const mm_position inside = mm_advance(gap->mouth, mm_step(gap->mouth, face->center),
                                          MM_MIN(LEAST_HALF_WIDTH, reach), reach);
    if (!any && (gap->space == 0 || mm_way_clearance(draft, face, face->center, inside, MM_NONE,
                                                     LEAST_CLEARANCE) < LEAST_CLEARANCE))
        return 0;
    return 2L * MM_UNIT + 3 * gap->half_width + facing + 4 * chord +
           MM_MIN(gap->space, 2L * MM_UNIT) / 2;
}

/* A gap at the tip of a beak or a tail would spoil the picture. */
static bool is_at_tip(const mm_border_index *index, int64_t along)
{
    enum { REACH = 900, LEAST_CHORD = 1540 };
    uint32_t line;
    return mm_whole_distance(border_at(index, along - REACH, &line),
                             border_at(index, along + REACH, &line)) < LEAST_CHORD;
}

/* Returns how many cells have a gap. */
static size_t walk_outer_wall(const mm_draft *draft, int64_t *merits, bool any)
{
    size_t count = 0;
    for (int64_t along = 0; along < mm_contour_length(&draft->index, 0) &&
                            mm_tick(draft->task, "fitting", (uint64_t)along / STEP, UINT32_MAX);
         along += STEP) {
        uint32_t line;
        const mm_position before = border_at(&draft->index, along - LEAST_HALF_WIDTH, &line);
        const mm_position after = border_at(&draft->index, along + LEAST_HALF_WIDTH, &line);
        const int64_t chord = mm_whole_distance(before, after);
        mm_mesh_gap gap = {.mouth = border_at(&draft->index, along, &line),
                           .outward =
                               mm_advance((mm_position){0, 0},
                                          (mm_position){after.y - before.y, before.x - after.x},
                                          MM_UNIT, MM_MAX(chord, 1))};
        const uint32_t face = draft->face_of[2 * draft->wall_count + line];
        const int64_t merit =
            chord > 0 && draft->faces[face].area > 0 && (any || !is_at_tip(&draft->index, along))
                ? rate_gap(draft, &draft->faces[face], chord, &gap, any)
                : 0;
        if (merit <= merits[face])
            continue;
        count += merits[face] == 0;
        merits[face] = merit;
        draft->mesh->cells[face].gap = gap;
    }
    return count;
}

void mm_draft_find_gaps(const mm_draft *draft)
{
    int64_t *merits = mm_alloc(draft->task, draft->face_count, sizeof *merits);
    if (merits && walk_outer_wall(draft, merits, false) < 2)
        walk_outer_wall(draft, merits, true);
    free(merits);
}
