/* A tile is a maze on a torus: one tree, whose passages leave by one edge and come in by the
 * opposite. */
#include "puzzle_kinds.h"

typedef struct {
    mm_grid_kind kind; /* first, so that a grid's leads here */
    const mm_grid_kind *flat;
} torus_kind;
static mm_link link_round(const mm_grid *torus, mm_spot from, unsigned side)
{
    const mm_grid wider = {((const torus_kind *)torus->kind)->flat, torus->rows + 4,
                           torus->cols + 4, .cells = (torus->rows + 4) * (torus->cols + 4)};
    const mm_link link = mm_grid_link(&wider, (mm_spot){from.row + 2, from.col + 2}, side);
    const mm_spot to = {(link.to.row - 2 + (int32_t)torus->rows) % (int32_t)torus->rows,
                        (link.to.col - 2 + (int32_t)torus->cols) % (int32_t)torus->cols};
    const unsigned slots = wider.kind->slots;
    return mm_lattice_link(torus, from, to, link.edge / slots != link.cell, link.edge % slots);
}

static void repeat(const mm_maze *torus, mm_maze *maze)
{
    const unsigned slots = maze->grid.kind->slots;
    const mm_size tile = maze->tile;
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        const mm_spot spot = mm_grid_locate(&maze->grid, cell);
        const mm_cell own =
            ((uint32_t)spot.row + (tile.rows - 1) * MM_TILE_MARGIN) % tile.rows * tile.cols +
            ((uint32_t)spot.col + (tile.cols - 1) * MM_TILE_MARGIN) % tile.cols;
        for (unsigned side = 0; side < maze->grid.kind->sides; side++) {
            const mm_link link = mm_grid_link(&maze->grid, spot, side);
            if (link.cell != MM_NONE && link.edge / slots == cell &&
                mm_bit(torus->open, own * slots + link.edge % slots))
                mm_bit_set(maze->open, link.edge);
        }
    }
}

static bool carve(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    torus_kind round = {*maze->grid.kind, maze->grid.kind};
    round.kind.link = link_round;
    const mm_size tile = maze->tile;
    mm_maze *torus = mm_maze_new(
        &(mm_grid){&round.kind, tile.rows, tile.cols, tile.rows * tile.cols, NULL}, task);
    if (torus && mm_carve_tree(torus, recipe, 0, task))
        repeat(torus, maze);
    mm_maze_free(torus);
    return mm_ok(task);
}

mm_bounds mm_tile_bounds(const mm_grid *grid)
{
    const mm_position pitch = {grid->kind->across.step, grid->kind->down.step};
    const int64_t scale = 1000000 / MM_UNIT;
    const mm_position low = {MM_TILE_MARGIN * pitch.x / scale + MM_UNIT / 2,
                             MM_TILE_MARGIN * pitch.y / scale + MM_UNIT / 2};
    return (mm_bounds){low,
                       {low.x + (grid->cols - 2 * MM_TILE_MARGIN) * pitch.x / scale,
                        low.y + (grid->rows - 2 * MM_TILE_MARGIN) * pitch.y / scale}};
}

const mm_puzzle_kind mm_tile_kind = {carve, mm_solve, .how_to = NULL};
