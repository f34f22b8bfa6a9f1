/* A maze is a grid and bit planes over it. Nothing here assumes that its passages form a tree. */
#ifndef MM_MAZE_H
#define MM_MAZE_H

#include "bits.h"
#include "exercise.h"
#include "pairs.h"

enum { MM_TILE_MARGIN = 4 }; /* even, since hexagons repeat every second row */

enum { MM_NO_GAP = MM_MAX_SIDES, MM_MOST_STARTS = 3, MM_MOST_ENDS = MM_MOST_STARTS + 1 };

typedef struct {
    mm_cell cell;
    unsigned gap; /* the side that is open to the outside, or MM_NO_GAP */
} mm_end;

static inline bool mm_same_end(mm_end a, mm_end b)
{
    return a.cell == b.cell && a.gap == b.gap;
}

typedef struct mazemake_maze {
    mm_grid grid;
    mm_bits *open; /* by edge */

    /* By cell, and both NULL without an outline. A hole is neither inside nor exterior. */
    mm_bits *inside, *exterior;
    uint32_t cells; /* those inside */
    mm_bounds bounds;

    /* By edge, on squares, and NULL without a weave: set for the two edges of a crossing cell
     * through which a passage runs beneath it. All four of that cell's edges are open, and no two
     * crossings share a side. `crossing` is by cell. */
    mm_bits *tunnel, *crossing;
    bool is_weave; /* so it was asked to be, even if it is too small for any crossing */

    /* Of a tile that repeats, and otherwise zeros. Its passages go on so for MM_TILE_MARGIN cells
     * all round it, and its bounds leave those out. */
    mm_size tile;

    mm_end start, finish;
    mm_end wrong_starts[MM_MOST_STARTS - 1]; /* for a solver to choose from, with the right one */
    unsigned wrong_start_count;
    mm_exercise exercise;

    /* The recipe as options and their values, for files to keep. Only cli reads it. */
    mm_pairs record;
} mm_maze;

/* A passage out of a cell, by the first edge that it passes. */
typedef struct {
    mm_cell cell;
    mm_edge edge;
} mm_exit;

/* A maze with every wall standing, between the grid's first cell and its last. It takes over
 * the grid's state, even on failure. */
mm_maze *mm_maze_new(const mm_grid *grid, mm_task *task);

void mm_maze_free(mm_maze *maze);

/* Takes over a plane with at least one cell inside, even on failure. */
bool mm_maze_set_outline(mm_maze *maze, mm_bits *inside, mm_task *task);

/* Bridges `cell` over a passage that runs along `under_side` (MM_EAST or MM_SOUTH). */
bool mm_maze_add_crossing(mm_maze *maze, mm_cell cell, unsigned under_side, mm_task *task);

/* Stands every wall up again. */
void mm_maze_reset(mm_maze *maze);

static inline bool mm_maze_has(const mm_maze *maze, mm_cell cell)
{
    return cell < maze->grid.cells && (!maze->inside || mm_bit(maze->inside, cell));
}

static inline bool mm_maze_is_crossing(const mm_maze *maze, mm_cell cell)
{
    return maze->crossing && mm_bit(maze->crossing, cell);
}

/* As mm_grid_link, with no cell beyond the outline. */
static inline mm_link mm_maze_link(const mm_maze *maze, mm_spot from, unsigned side)
{
    mm_link link = mm_grid_link(&maze->grid, from, side);
    if (maze->inside && !mm_maze_has(maze, link.cell))
        link.cell = MM_NONE;
    return link;
}

/* The cells that touch `cell`, in the order of its sides, whether or not a wall parts them. */
unsigned mm_maze_neighbors(const mm_maze *maze, mm_cell cell, mm_exit neighbors[MM_MAX_SIDES]);

/* The edge between two cells, or MM_NONE if they do not touch. */
mm_edge mm_maze_edge_between(const mm_maze *maze, mm_cell a, mm_cell b);

/* The cells that a passage joins to `cell`, in the order of its sides. */
unsigned mm_maze_exits(const mm_maze *maze, mm_cell cell, mm_exit exits[MM_MAX_SIDES]);

/* Whether that side of a cell in the maze faces the world around it. */
bool mm_maze_faces_out(const mm_maze *maze, mm_spot spot, unsigned side);
bool mm_maze_on_border(const mm_maze *maze, mm_cell cell);

/* The ends are the start, the finish, and then any wrong starts. */
enum { MM_START, MM_FINISH, MM_FIRST_WRONG_START };

static inline unsigned mm_end_count(const mm_maze *maze)
{
    return MM_FIRST_WRONG_START + maze->wrong_start_count;
}

static inline mm_end mm_end_at(const mm_maze *maze, size_t index)
{
    return index == MM_START    ? maze->start
           : index == MM_FINISH ? maze->finish
                                : maze->wrong_starts[index - MM_FIRST_WRONG_START];
}

/* The indexes of its ends, in an order that does not tell which start is right: the starts by their
 * cells, and then the finish. Returns how many there are. */
unsigned mm_list_ends(const mm_maze *maze, size_t indexes[MM_MOST_ENDS]);

static inline bool mm_maze_is_end(const mm_maze *maze, mm_cell cell)
{
    bool is = false;
    for (size_t i = 0; i < mm_end_count(maze); i++)
        is |= mm_end_at(maze, i).cell == cell;
    return is;
}

static inline bool mm_maze_is_gap(const mm_maze *maze, mm_cell cell, unsigned side)
{
    bool is = false;
    for (size_t i = 0; i < mm_end_count(maze); i++)
        is |= mm_same_end(mm_end_at(maze, i), (mm_end){cell, side});
    return is;
}

/* As the next, for a side that does not lie between two of the maze's cells. */
bool mm_maze_has_outer_wall(const mm_maze *maze, mm_spot spot, unsigned side);

/* Whether a wall is drawn along a side of `spot`, which may itself lie outside the maze. */
static inline bool mm_maze_has_wall(const mm_maze *maze, mm_spot spot, unsigned side)
{
    const mm_link link = mm_maze_link(maze, spot, side);
    if (link.cell != MM_NONE && mm_maze_has(maze, mm_grid_cell(&maze->grid, spot)))
        return !mm_bit(maze->open, link.edge);
    return mm_maze_has_outer_wall(maze, spot, side);
}

/* Equal for mazes with the same cells and passages, wherever their ends are. Roads to trace differ
 * only in where they run, and boxes in their answers, so there those count. */
uint64_t mm_maze_fingerprint(const mm_maze *maze);

#endif
