/* The part of a silhouette that can hold a maze, at one size of cell. */
#ifndef MM_REGION_H
#define MM_REGION_H

#include "bitmap.h"
#include "mesh.h"
#include "silhouette.h"

typedef struct {
    int64_t scale, margin; /* pixels to a cell, and before the frame's corner */
    mm_bitmap inside;
    mm_bitmap covered; /* by the maze or its ornament, or enclosed by them, and a little more */
} mm_region;

/* Lays the silhouette, or with NULL a rectangle, in the middle of a frame of that extent, and gives
 * the mesh its border and ornament. Free the region whether or not this succeeds. */
bool mm_region_init(mm_region *region, const mm_silhouette *silhouette, mm_position extent,
                    mm_mesh *mesh, mm_task *task);
void mm_region_free(mm_region *region);

/* In cells, roughly: the area that is wide enough for a maze when the longer side is `side`. */
int64_t mm_usable_area(const mm_silhouette *silhouette, int64_t side, mm_task *task);

static inline int64_t mm_region_pixels(const mm_region *region, int64_t length)
{
    return (length * region->scale + MM_UNIT / 2) / MM_UNIT;
}

static inline mm_position mm_region_pixel(const mm_region *region, mm_position at)
{
    return (mm_position){mm_divide_down(at.x * region->scale, MM_UNIT) + region->margin,
                         mm_divide_down(at.y * region->scale, MM_UNIT) + region->margin};
}

static inline bool mm_region_has(const mm_region *region, const mm_bitmap *part, mm_position at)
{
    const mm_position pixel = mm_region_pixel(region, at);
    return mm_bitmap_has(part, pixel.x, pixel.y);
}

#endif
