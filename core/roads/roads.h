/* Roads: a mesh without walls. Discs are set aside for the ends and for landmarks, cells are spread
 * over the land that is left, and near ones are linked. Once a maze has been carved on those links,
 * its roads are bent until they are smooth and evenly apart. All of it is in integers. */
#ifndef MM_ROADS_H
#define MM_ROADS_H

#include "maze.h"
#include "sites.h"

/* In cells of the frame. */
enum { MM_LEAST_ROADS_SIDE = 4, MM_MOST_ROADS_CELLS = 10000 };

/* Where a clearing is asked to be, in thousandths of the land's width and height. */
typedef struct {
    bool is_given;
    mm_position at;
} mm_clearing_request;

/* Replaces a frame by roads in the silhouette, or with NULL, in the frame under a strip of sky. The
 * first cell is the start's clearing, and the last the finish's. If `ends` is NULL, they are placed
 * for a choice of starts, and the two cells before the last are clearings too. */
bool mm_make_roads(mm_grid *grid, const mm_silhouette *silhouette, const mm_clearing_request *ends,
                   mm_random random, mm_task *task);

/* In thousandths of a frame's height. */
enum { MM_SKY_SHARE = 115 };

/* A frame of that width over height in which roads have about so many cells. A road to trace has no
 * open places, and the smallest mazes have few. */
mm_size mm_roads_frame(uint32_t cells, double aspect, bool is_traced);

/* open_places.c: once the mesh has its land and clearings. `side` is that of the frame, as if it
 * were square. */
void mm_add_open_places(mm_mesh *mesh, int64_t side, mm_random *random);

static inline mm_position mm_nearest_of_spine(mm_open_place place, mm_position at)
{
    return (mm_position){MM_CLAMP(at.x, place.center.x - place.spine, place.center.x + place.spine),
                         place.center.y};
}

/* bending.c: moves the cells of a carved maze, and the bends of its passages. */
bool mm_bend_roads(mm_maze *maze, mm_random random, mm_task *task);

/* links.c: gives the mesh a cell for each clearing and for each site that can be reached, and a
 * door wherever a road could run. */
bool mm_link_sites(mm_mesh *mesh, const mm_sites *sites, const mm_region *land, mm_task *task);

#endif
