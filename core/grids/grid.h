/* A grid answers by arithmetic which cells there are and which touch; it stores nothing.
 *
 * Cells are numbered row by row. Each edge belongs to one of its two cells, as that cell's side
 * number `slot` (below kind->slots), and has the id owner * slots + slot. */
#ifndef MM_GRID_H
#define MM_GRID_H

#include "task.h"

typedef uint32_t mm_cell;
typedef uint32_t mm_edge;

#define MM_NONE UINT32_MAX

enum {
    MM_MAX_SIDES = 6,
    MM_MAX_CELLS = 400000000,
    MM_MAX_SIDE_CELLS = 1000000,
    MM_UNIT = 1000 /* positions to the distance between two neighbours' centres */
};

/* A row and column, on the grid or just off it. */
typedef struct {
    int32_t row, col;
} mm_spot;

typedef struct {
    uint32_t cols, rows;
} mm_size;

/* In integers, so that choices made by distance are the same on every platform. y is down. */
typedef struct {
    int64_t x, y;
} mm_position;

/* What lies across one side of a cell. `cell` is MM_NONE, and `edge` meaningless, where nothing
 * does; `to` is then where a neighbour would be, or the cell itself if it has no such side. */
typedef struct {
    mm_spot to;
    mm_cell cell;
    mm_edge edge;
} mm_link;

typedef struct mm_grid mm_grid;

/* How a grid's width or height grows with its columns or rows, in millionths of a cell. */
typedef struct {
    int64_t step, extra;
} mm_growth;

typedef struct {
    const char *name;
    unsigned sides, slots;
    unsigned cells_at_corner; /* so also the length of the shortest loop */
    bool is_saw_edged;        /* a straight cut leaves teeth, and one column falls apart */
    mm_growth across, down;
    mm_link (*link)(const mm_grid *grid, mm_spot from, unsigned side);
    mm_position (*center)(const mm_grid *grid, mm_spot spot);
    /* For rings, whose rows differ in length; NULL where every row has `cols` cells. */
    uint64_t (*ring_start)(uint32_t row);
    mm_spot (*ring_locate)(mm_cell cell);
} mm_grid_kind;

struct mm_grid {
    const mm_grid_kind *kind;
    uint32_t rows, cols; /* with rings, both count the rings and the centre */
    uint32_t cells;
};

extern const mm_grid_kind mm_square, mm_hex, mm_triangle, mm_polar;

enum { MM_EAST, MM_SOUTH, MM_WEST, MM_NORTH }; /* the square's sides */
enum { MM_CLOCKWISE, MM_INWARD, MM_ANTICLOCKWISE, MM_OUTWARD, MM_OUTWARD_2 }; /* a ring cell's */

/* The table of grids; NULL past its end. */
const mm_grid_kind *mm_grid_kind_at(size_t index);

/* Refuses a size past the limits. With rings, `rows` counts those around the centre cell. */
bool mm_grid_init(mm_grid *grid, const mm_grid_kind *kind, uint64_t cols, uint64_t rows,
                  mm_task *task);

static inline bool mm_has_rings(const mm_grid_kind *kind)
{
    return kind->ring_start != NULL;
}

static inline size_t mm_grid_edges(const mm_grid *grid)
{
    return (size_t)grid->cells * grid->kind->slots;
}

static inline mm_cell mm_grid_row_start(const mm_grid *grid, uint32_t row)
{
    return mm_has_rings(grid->kind) ? (mm_cell)grid->kind->ring_start(row) : row * grid->cols;
}

static inline uint32_t mm_grid_row_length(const mm_grid *grid, uint32_t row)
{
    return mm_grid_row_start(grid, row + 1) - mm_grid_row_start(grid, row);
}

static inline mm_spot mm_grid_locate(const mm_grid *grid, mm_cell cell)
{
    if (mm_has_rings(grid->kind))
        return grid->kind->ring_locate(cell);
    return (mm_spot){(int32_t)(cell / grid->cols), (int32_t)(cell % grid->cols)};
}

/* MM_NONE off the grid. */
static inline mm_cell mm_grid_cell(const mm_grid *grid, mm_spot spot)
{
    const uint32_t row = (uint32_t)spot.row;
    const uint32_t col = (uint32_t)spot.col;
    if (row >= grid->rows || col >= mm_grid_row_length(grid, row))
        return MM_NONE;
    return mm_grid_row_start(grid, row) + col;
}

static inline mm_position mm_grid_center(const mm_grid *grid, mm_cell cell)
{
    return grid->kind->center(grid, mm_grid_locate(grid, cell));
}

static inline bool mm_same_spot(mm_spot a, mm_spot b)
{
    return a.row == b.row && a.col == b.col;
}

/* The length of `count` columns or rows, and the nearest count (at least 1) for a length. */
int64_t mm_growth_length(mm_growth growth, int64_t count);
int64_t mm_growth_count(mm_growth growth, int64_t length);

mm_position mm_grid_extent(const mm_grid *grid);

/* For grids with equal rows: the link to `to` by an edge that one of the two cells owns. */
static inline mm_link mm_lattice_link(const mm_grid *grid, mm_spot from, mm_spot to, bool owned,
                                      unsigned slot)
{
    if ((uint32_t)to.row >= grid->rows || (uint32_t)to.col >= grid->cols)
        return (mm_link){to, MM_NONE, MM_NONE};
    const mm_cell cell = (uint32_t)to.row * grid->cols + (uint32_t)to.col;
    const mm_cell owner = owned ? (uint32_t)from.row * grid->cols + (uint32_t)from.col : cell;
    return (mm_link){to, cell, owner * grid->kind->slots + slot};
}

static inline mm_link mm_square_link(const mm_grid *grid, mm_spot from, unsigned side)
{
    const mm_spot to = {from.row + (side == MM_SOUTH) - (side == MM_NORTH),
                        from.col + (side == MM_EAST) - (side == MM_WEST)};
    return mm_lattice_link(grid, from, to, side < 2, side % 2);
}

static inline mm_link mm_grid_link(const mm_grid *grid, mm_spot from, unsigned side)
{
    return grid->kind == &mm_square ? mm_square_link(grid, from, side)
                                    : grid->kind->link(grid, from, side);
}

static inline bool mm_triangle_points_up(mm_spot spot)
{
    return ((spot.row + spot.col) & 1) == 0;
}

uint32_t mm_polar_ring_length(uint32_t ring);

static inline int64_t mm_distance_squared(mm_position a, mm_position b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The square root, rounded down. */
uint64_t mm_root(uint64_t square);

#endif
