/* A grid that is stored: cells of any shape, within a true outline. It is one row of cells.
 *
 * Only some walls are doors, which a passage may open; the rest are too short for that, and always
 * stand. A cell's sides are its doors, and at most one place in the outer wall that could be a gap.
 *
 * A mesh of roads has only doors, without points, and its cells have no polygons or gaps. It has a
 * border only if it has an outline. */
#ifndef MM_MESH_H
#define MM_MESH_H

#include "contours.h"
#include "grid.h"

enum { MM_MOST_MESH_CELLS = 250000, MM_MOST_MESH_SIDE = 5000 };

/* In positions: no door, and no way between two walls that are not joined, is narrower than this.
 */
enum { MM_NARROWEST_WAY = 520 };

/* Of roads: the bends of each passage, and the room of each cell that is no clearing. */
enum { MM_ROAD_BENDS = 2, MM_ROAD_ROOM = 380, MM_MOST_CLEARINGS = 4, MM_MOST_OPEN_PLACES = 3 };

typedef struct {
    mm_position center;
    int64_t radius;
} mm_disc;

/* All that is within `radius` of a box, which reaches `spine` each way across from the centre, and
 * `rise` up and down. That is at most the radius. */
typedef struct {
    mm_position center;
    int64_t radius, spine, rise;
} mm_open_place;

enum { MM_VALLEY_POINTS = 25 };

/* A strip across the land, which roads cross squarely at a few cells and otherwise keep out of. */
typedef struct {
    mm_position points[MM_VALLEY_POINTS]; /* along its middle, from one edge to another */
    int64_t radius;                       /* 0 where there is none */
} mm_valley;

enum { MM_MOST_OVERPASSES = 24 };

/* Two cells with one centre, through which two roads cross squarely and do not join. */
typedef struct {
    mm_cell upper, lower;
} mm_overpass;

typedef struct {
    uint32_t ends[2]; /* points */
    mm_cell cells[2]; /* both MM_NONE unless it is a door */
    /* A passage runs from the centre of the first cell by some of the mesh's bends to that of the
     * second. */
    uint32_t first_bend, bend_count;
    mm_edge edge;
} mm_mesh_wall;

typedef struct {
    mm_position mouth;   /* its middle, on the border */
    mm_position outward; /* one cell long */
    int64_t half_width;  /* 0 where the cell has no gap */
    int64_t space;       /* the radius of a free disc outside it */
} mm_mesh_gap;

typedef struct {
    mm_position center;
    int64_t room;
    uint32_t first_point, point_count; /* its polygon, in `polygons` */
    mm_mesh_gap gap;

    uint32_t doors[MM_MAX_SIDES]; /* by side: a wall, or MM_NONE */
    mm_cell beyond[MM_MAX_SIDES]; /* by side: the cell through that door, or MM_NONE */
    unsigned gap_side;            /* or MM_MAX_SIDES */
    mm_cell_shape shape;
} mm_mesh_cell;

/* Points are numbered through the border's, and then on through `corners`. */
typedef struct {
    mm_contours border;   /* with the maze on its right; the first is the outer wall */
    size_t island_count;  /* so many of its last contours go round details, not round holes */
    mm_contours ornament; /* filled with ink */
    mm_position *corners, *bends;
    mm_mesh_wall *walls;
    mm_mesh_cell *cells;
    uint32_t *polygons;
    size_t corner_count, wall_count, cell_count, polygon_points, bend_count, bend_capacity;
    mm_bounds bounds;

    /* Of roads. */
    mm_valley valley;
    mm_overpass overpasses[MM_MOST_OVERPASSES];
    size_t overpass_count;

    /* While roads are made: where they may run, and what they go round. Clearings come first, in
     * the order of a maze's ends. */
    mm_bounds land;
    mm_disc discs[MM_MOST_CLEARINGS];
    mm_open_place open_places[MM_MOST_OPEN_PLACES];
    size_t clearing_count, open_place_count;
} mm_mesh;

static inline bool mm_is_clearing(const mm_mesh_cell *cell)
{
    return cell->room > MM_ROAD_ROOM;
}

/* Whether roads leave land open behind the finish, for a building that they lead to. Its clearing
 * is then that building's forecourt, and is smaller than the start's. */
static inline bool mm_has_forecourt(const mm_mesh *mesh)
{
    return mesh->cells[mesh->cell_count - 1].room < mesh->cells[0].room;
}

/* Whether a road crosses the valley in that cell, or could. */
static inline bool mm_is_ford(const mm_mesh *mesh, mm_cell cell)
{
    bool is = false;
    for (size_t i = 0; mesh->valley.radius > 0 && i < MM_VALLEY_POINTS; i++)
        is |= mm_same_position(mesh->valley.points[i], mesh->cells[cell].center);
    return is;
}

/* Whether the cell is a ford or a part of an overpass, and so is fit only to be passed through. */
static inline bool mm_is_span(const mm_mesh *mesh, mm_cell cell)
{
    bool is = mm_is_ford(mesh, cell);
    for (const mm_overpass *own = mesh->overpasses; own < mesh->overpasses + mesh->overpass_count;
         own++)
        is |= own->upper == cell || own->lower == cell;
    return is;
}

/* Numbers the sides, finds the bounds unless it has roads, and makes a grid of that kind, with the
 * mesh as its state. Fails if a cell has more than 8 sides. The mesh is freed on failure. */
bool mm_mesh_grid(mm_mesh *mesh, const mm_grid_kind *kind, mm_grid *grid, mm_task *task);
void mm_mesh_free(mm_mesh *mesh);

bool mm_mesh_add_bend(mm_mesh *mesh, mm_position bend, mm_task *task);

/* NULL for any other grid. */
static inline const mm_mesh *mm_mesh_of(const mm_grid *grid)
{
    return grid->kind->is_mesh ? grid->state : NULL;
}

static inline bool mm_has_overpasses(const mm_grid *grid)
{
    return grid->kind->has_roads && mm_mesh_of(grid)->overpass_count > 0;
}

/* Whether it is roads without an outline. */
static inline bool mm_is_open_land(const mm_grid *grid)
{
    return grid->kind->has_roads && mm_mesh_of(grid)->border.count == 0;
}

static inline size_t mm_mesh_point_count(const mm_mesh *mesh)
{
    return mesh->border.point_count + mesh->corner_count;
}

static inline mm_position mm_mesh_point(const mm_mesh *mesh, size_t point)
{
    const size_t on_border = mesh->border.point_count;
    return point < on_border ? mesh->border.points[point] : mesh->corners[point - on_border];
}

/* The places of a door's passage count from 0, at the centre of its first cell, to that of its
 * second. */
static inline mm_position mm_passage_place(const mm_mesh *mesh, const mm_mesh_wall *door,
                                           size_t index)
{
    if (index == 0 || index > door->bend_count)
        return mesh->cells[door->cells[index > 0]].center;
    return mesh->bends[door->first_bend + index - 1];
}

#endif
