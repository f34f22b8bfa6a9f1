/* The lines that part each site's neighbourhood from the next. Of a lattice's centres, they are its
 * sides. */
#ifndef MM_VORONOI_H
#define MM_VORONOI_H

#include "sites.h"

typedef struct {
    uint32_t ends[2];
} mm_line;

typedef struct {
    mm_position *corners;
    mm_line *lines;
    size_t corner_count, line_count;
} mm_voronoi;

/* Lines stop a cell and a half from their sites. Free both arrays whether or not this succeeds.
 */
bool mm_voronoi_init(mm_voronoi *voronoi, const mm_sites *sites, mm_task *task);

/* Moves corners so that the lines are more alike in length, and fewer are too short for a door. */
bool mm_voronoi_even_out(mm_voronoi *voronoi, mm_task *task);

#endif
