/* A grid answers which cells there are, which touch, and what shape they have: by arithmetic, or
 * from a state of its own.
 *
 * Cells are numbered row by row. Each edge belongs to one of its two cells, as that cell's side
 * number `slot` (below kind->slots), and has the id owner * slots + slot. */
#ifndef MM_GRID_H
#define MM_GRID_H

#include "point.h"
#include "position.h"

typedef uint32_t mm_cell;
typedef uint32_t mm_edge;

#define MM_NONE UINT32_MAX

enum {
    MM_MAX_SIDES = 8,
    MM_MAX_SLOTS = 4,
    MM_MAX_CELLS = 400000000,
    MM_MAX_SIDE_CELLS = 1000000,
    MM_UNIT = 1000 /* positions to a cell: the usual distance between two centres */
};

/* A row and column, on the grid or just off it. */
typedef struct {
    int32_t row, col;
} mm_spot;

typedef struct {
    uint32_t cols, rows;
} mm_size;

static inline bool mm_same_size(mm_size a, mm_size b)
{
    return a.cols == b.cols && a.rows == b.rows;
}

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

/* A line leaves a corner or a centre by one of eight ways, numbered clockwise. Ways 0 to 3 lead
 * forward, and w + 4 is the reverse of w. Lines with the same way, end to end, must be one straight
 * line; or with rings and way 0, one clockwise arc. */
enum { MM_WAYS = 8, MM_FORWARD_WAYS = 4 };

/* A mesh's lines all lead by this way or its reverse, which says nothing of their direction. */
enum { MM_FREE_WAY = MM_WAYS };

static inline bool mm_is_forward(unsigned way)
{
    return !(way & MM_FORWARD_WAYS);
}

static inline unsigned mm_reverse(unsigned way)
{
    return way ^ MM_FORWARD_WAYS;
}

typedef struct {
    uint8_t number;
    uint8_t way;      /* by which a passage leaves through it */
    uint8_t junction; /* from which it does */
} mm_side;

/* What cells of one shape share. Passages meet at a cell's junctions, which follow each other by
 * way 0; the middle one is its centre. Only with rings may there be several, and there all
 * the cells of a ring have one shape. */
typedef struct {
    double room; /* the radius of the largest circle about the centre, in cells */
    unsigned junctions;
    unsigned side_count;
    mm_side
        sides[MM_MAX_SIDES]; /* clockwise, from the lowest way; outward sides of rings share one */
} mm_cell_shape;

/* The corner at which a side begins, going clockwise round its cell. */
typedef struct {
    mm_point point;
    bool begins_arc; /* about the middle of the rings */
    bool clockwise;  /* which way that arc turns */
} mm_corner;

/* A side as it leads from one corner to another. Either of the cells along it will do, even one
 * that is off the grid. */
typedef struct {
    mm_spot to;
    unsigned way;
    mm_spot cell;
    unsigned side;
} mm_corner_side;

/* The grid's corners have rows and columns of their own, in which some places may be unused. */
typedef struct {
    mm_spot per_cell; /* rows and columns of corners to one of cells */
    mm_spot extra;    /* and those beyond the last cell's */
    mm_point pitch;   /* between columns and between rows, true to within one cell */
    double longest_side;
    bool always_turns; /* no two sides at a corner are in line */
    /* Lists them in the order of their ways, and returns how many there are. */
    unsigned (*sides)(const mm_grid *grid, mm_spot corner, mm_corner_side sides[MM_WAYS]);
    mm_point (*point)(const mm_grid *grid, mm_spot corner);
} mm_corner_lattice;

/* For a grid whose rows are rings about a centre cell. It is its own outline, and one number gives
 * its size. Row r of the corners lies at radius r, and has one for each cell of that ring. */
typedef struct {
    uint64_t (*start)(uint32_t row);
    mm_spot (*locate)(mm_cell cell);
    mm_point (*junction)(const mm_grid *grid, mm_spot cell, unsigned junction);
} mm_rings;

typedef struct {
    const char *name;

    /* Which cells touch, and where they are. These decide mazes, so they are in integers. */
    unsigned sides, slots;    /* the most that a cell has, and owns */
    unsigned cells_at_corner; /* so also the length of the shortest loop */
    bool is_saw_edged; /* a straight cut leaves teeth, and a tall single column falls apart */
    mm_growth across, down;
    int64_t stagger; /* how far every other row is shifted, in millionths of a cell */
    mm_link (*link)(const mm_grid *grid, mm_spot from, unsigned side);
    mm_position (*center)(const mm_grid *grid, mm_spot spot);
    bool is_mesh;   /* its state is an mm_mesh, which also stands in for `corners` and `lattice` */
    bool has_roads; /* a mesh that has no walls, whose passages are roads */
    bool has_boxes; /* cells in rows without walls, each drawn as a box with links to the next */
    const mm_rings *rings; /* NULL where every row has `cols` cells */

    /* How they look, in cells. */
    bool is_rectilinear;    /* every side is level or upright, and one cell long */
    bool is_flowing;        /* its walls are always drawn in curves */
    double opening;         /* the narrowest way between two walls */
    double clearance;       /* what two tubes that do not meet have to share, axis to axis */
    double path_width;      /* of passages drawn as solid lines */
    double longest_passage; /* from one centre to the next, or a little more */
    const mm_cell_shape *(*shape)(const mm_grid *grid, mm_spot cell);
    /* One for each side of the shape, in that order, with the sides moved out by `grow`. */
    void (*corners)(const mm_grid *grid, mm_spot cell, double grow,
                    mm_corner corners[MM_MAX_SIDES]);
    mm_corner_lattice lattice;

    void (*free_state)(void *state); /* NULL for a kind that has none */
} mm_grid_kind;

struct mm_grid {
    const mm_grid_kind *kind;
    uint32_t rows, cols; /* with rings, both count the rings and the centre */
    uint32_t cells;
    void *state; /* the kind's; added last, for mm_maze_new to take over */
};

extern const mm_grid_kind mm_square, mm_hex, mm_triangle, mm_polar, mm_octagon, mm_organic,
    mm_roads, mm_boxes;

/* In positions, along a row: wider than tall, since text is; and what each side of the grid leaves
 * out, where no link needs the room. */
enum { MM_BOX_PITCH = 1400, MM_BOX_TRIM = 220 };

/* What squares and hexagons become when they are fitted to an outline. It is not in the table. */
extern const mm_grid_kind mm_fitted;

enum { MM_EAST, MM_SOUTH, MM_WEST, MM_NORTH }; /* the square's sides */

/* The table of grids; NULL past its end. */
const mm_grid_kind *mm_grid_kind_at(size_t index);

/* Refuses a size past the limits. With rings, `rows` counts those around the centre cell. */
bool mm_grid_init(mm_grid *grid, const mm_grid_kind *kind, uint64_t cols, uint64_t rows,
                  mm_task *task);

static inline bool mm_has_rings(const mm_grid_kind *kind)
{
    return kind->rings != NULL;
}

static inline size_t mm_grid_edges(const mm_grid *grid)
{
    return (size_t)grid->cells * grid->kind->slots;
}

static inline mm_cell mm_grid_row_start(const mm_grid *grid, uint32_t row)
{
    return mm_has_rings(grid->kind) ? (mm_cell)grid->kind->rings->start(row) : row * grid->cols;
}

static inline uint32_t mm_grid_row_length(const mm_grid *grid, uint32_t row)
{
    return mm_grid_row_start(grid, row + 1) - mm_grid_row_start(grid, row);
}

static inline mm_spot mm_grid_locate(const mm_grid *grid, mm_cell cell)
{
    if (mm_has_rings(grid->kind))
        return grid->kind->rings->locate(cell);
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

/* Whether a cell has about the usual room for text, as a square between octagons has not. */
static inline bool mm_is_roomy(const mm_grid *grid, mm_cell cell)
{
    return grid->kind->shape(grid, mm_grid_locate(grid, cell))->room > 0.3605;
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

static inline mm_point mm_point_at(mm_position position)
{
    return (mm_point){(double)position.x / MM_UNIT, (double)position.y / MM_UNIT};
}

static inline mm_point mm_center_point(const mm_grid *grid, mm_spot cell)
{
    return mm_point_at(grid->kind->center(grid, cell));
}

static inline mm_point mm_ring_center(const mm_grid *grid)
{
    return (mm_point){grid->rows, grid->rows};
}

/* A kind's `corners`, where every cell is a regular polygon of 3, 4, 6 or 8 sides. */
void mm_regular_corners(const mm_grid *grid, mm_spot cell, double grow,
                        mm_corner corners[MM_MAX_SIDES]);

/* A lattice's `point`, where the pitch alone places the corners. */
mm_point mm_pitched_corner(const mm_grid *grid, mm_spot corner);

#endif
