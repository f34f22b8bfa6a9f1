/* The places that cells form round, sorted into squares of one cell. */
#ifndef MM_SITES_H
#define MM_SITES_H

#include "random.h"
#include "region.h"

typedef struct {
    mm_position *positions; /* in the squares' reading order */
    size_t count;
    int64_t cols, rows; /* of squares, which begin two cells before the frame */
    uint32_t *starts;   /* by square */
} mm_sites;

/* Free the sites whether or not these succeed. The first gives the centres of a frame's cells, and
 * of those just beyond it; the second, one site to a cell's area, at random but evenly spread. */
bool mm_lattice_sites(mm_sites *sites, const mm_grid *frame, mm_task *task);
bool mm_even_sites(mm_sites *sites, const mm_region *region, mm_position extent, mm_random random,
                   mm_task *task);
void mm_sites_free(mm_sites *sites);

enum { MM_MOST_NEAR_SITES = 64 };

/* Lists the sites within `reach` of a place, by their indexes, and returns how many. */
size_t mm_sites_near(const mm_sites *sites, mm_position at, int64_t reach,
                     uint32_t near[MM_MOST_NEAR_SITES]);

#endif
