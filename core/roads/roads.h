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
 * for a choice of starts, and the two cells before the last are clearings too. `weave` is the
 * share, in millionths, of the overpasses that there is room for. */
bool mm_make_roads(mm_grid *grid, const mm_silhouette *silhouette, const mm_clearing_request *ends,
                   uint32_t weave, bool may_have_valley, mm_random random, mm_task *task);

/* In thousandths of a frame's height. */
enum { MM_SKY_SHARE = 115 };

/* A frame of that width over height in which roads have about so many cells. A road to trace has no
 * open places, and the smallest mazes have few. */
mm_size mm_roads_frame(uint32_t cells, double aspect, bool is_traced);

/* From `least` to `most`, which may be the lesser. */
static inline int64_t mm_random_between(mm_random *random, int64_t least, int64_t most)
{
    return least + mm_random_below(random, (uint32_t)MM_MAX(most - least, 0) + 1);
}

/* `share` is in thousandths of the box's width and height. */
static inline mm_position mm_place_within(mm_bounds box, mm_position share)
{
    const mm_position size = mm_step(box.low, box.high);
    return (mm_position){box.low.x + size.x * share.x / 1000, box.low.y + size.y * share.y / 1000};
}

/* The door on that side of a cell, if a road runs through it; or NULL. */
static inline const mm_mesh_wall *mm_open_door(const mm_maze *maze, mm_cell cell, unsigned side)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    const uint32_t wall = mesh->cells[cell].doors[side];
    return wall != MM_NONE && mm_bit(maze->open, mesh->walls[wall].edge) ? &mesh->walls[wall]
                                                                         : NULL;
}

enum { MM_WAVE_UNIT = 1024 };

/* Near enough a sine, from -MM_WAVE_UNIT to MM_WAVE_UNIT. */
static inline int64_t mm_wave_at(int64_t along, int64_t wavelength)
{
    const int64_t half = wavelength / 2;
    const int64_t part = (along < 0 ? -along : along) % (2 * half);
    return (part < half ? 4 : -4) * (part % half) * (half - part % half) / half * MM_WAVE_UNIT /
           half;
}

/* valley.c: once the mesh has its land and two clearings, it may get a valley between those. */
void mm_add_valley(mm_mesh *mesh, int64_t side, mm_random *random);

/* On its middle line. */
mm_position mm_nearest_of_valley(const mm_valley *valley, mm_position at);

/* From the valley's edge, and so negative within it; very far where there is none. */
int64_t mm_distance_from_valley(const mm_valley *valley, mm_position at);

/* So far to the right of one of its points, or if that is negative, to the left. */
mm_position mm_beside_valley(const mm_valley *valley, size_t point, int64_t distance);

/* open_places.c: once the mesh has its land and two clearings, the finish's may be moved, and get
 * an open place behind it. `side` is that of the frame, as if it were square. */
void mm_add_forecourt(mm_mesh *mesh, int64_t side);

/* Once it also has any valley. */
void mm_add_open_places(mm_mesh *mesh, int64_t side, mm_random *random);

static inline mm_position mm_nearest_of_spine(mm_open_place place, mm_position at)
{
    return (mm_position){MM_CLAMP(at.x, place.center.x - place.spine, place.center.x + place.spine),
                         MM_CLAMP(at.y, place.center.y - place.rise, place.center.y + place.rise)};
}

/* spans.c: turns up to so many of the mesh's cells into overpasses, before it has its clearings but
 * the first. It must have room for as many more cells. */
void mm_add_overpasses(mm_mesh *mesh, size_t most, mm_random *random, mm_task *task);

/* Once the maze is carved: a road that would end in a span is drawn back from it. */
void mm_drop_idle_spans(mm_maze *maze);

/* bending.c: moves the cells of a carved maze, and the bends of its passages. */
bool mm_bend_roads(mm_maze *maze, mm_random random, mm_task *task);

/* road_ends.c: once they are bent. Not in an outline, nor with a lesson. */
void mm_draw_back_dead_ends(mm_maze *maze);

/* links.c: gives the mesh a cell for each clearing and for each site that can be reached, and a
 * door wherever a road could run; and up to so many overpasses. */
bool mm_link_sites(mm_mesh *mesh, const mm_sites *sites, const mm_region *land, size_t overpasses,
                   mm_random *random, mm_task *task);

#endif
