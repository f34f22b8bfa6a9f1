/* A long dead end gives up about a cell of its length, which leaves land for whatever bars it. */
#include "roads.h"

/* The cells that make up for it; and the places along them, from the tip to the middle of the cell
 * beyond them. */
enum { LAST_CELLS = 3, STEPS_A_CELL = MM_ROAD_BENDS + 1, PLACES = LAST_CELLS * STEPS_A_CELL + 1 };

enum { DRAWN_BACK = 32 }; /* in tenths of a step */

static bool is_plain(const mm_maze *maze, mm_cell cell, unsigned ways)
{
    const mm_mesh *mesh = maze->grid.state;
    mm_exit exits[MM_MAX_SIDES];
    return mm_maze_exits(maze, cell, exits) == ways && !mm_is_clearing(&mesh->cells[cell]) &&
           !mm_is_span(mesh, cell) && !mm_has_item(&maze->exercise, cell);
}

static unsigned side_onward(const mm_maze *maze, mm_cell cell, mm_cell last)
{
    const mm_mesh *mesh = maze->grid.state;
    unsigned side = 0;
    while (!mm_open_door(maze, cell, side) || mesh->cells[cell].beyond[side] == last)
        side++;
    return side;
}

/* False unless those cells are the plain end of a road. */
static bool list_places(const mm_maze *maze, mm_cell cell, mm_position *places[PLACES])
{
    mm_mesh *mesh = maze->grid.state;
    mm_cell last = MM_NONE;
    for (int i = 0; i < LAST_CELLS; i++) {
        if (!is_plain(maze, cell, i == 0 ? 1 : 2))
            return false;
        const unsigned side = side_onward(maze, cell, last);
        const mm_mesh_wall *door = mm_open_door(maze, cell, side);
        *places++ = &mesh->cells[cell].center;
        for (size_t bend = 0; bend < MM_ROAD_BENDS; bend++)
            *places++ = &mesh->bends[door->first_bend +
                                     (door->cells[0] == cell ? bend : MM_ROAD_BENDS - 1 - bend)];
        last = cell;
        cell = mesh->cells[cell].beyond[side];
    }
    *places = &mesh->cells[cell].center;
    return !mm_is_span(mesh, cell);
}

/* Each slides towards the last, and so takes its place from two that have not yet moved. */
static void slide_back(mm_position *const places[PLACES])
{
    for (int64_t i = 0; i + 1 < PLACES; i++) {
        const int64_t tenths = DRAWN_BACK + i * (10 * (PLACES - 1) - DRAWN_BACK) / (PLACES - 1);
        const mm_position from = *places[tenths / 10];
        *places[i] = mm_advance(from, mm_step(from, *places[tenths / 10 + 1]), tenths % 10, 10);
    }
}

void mm_draw_back_dead_ends(mm_maze *maze)
{
    const mm_mesh *mesh = maze->grid.state;
    if (!mm_is_open_land(&maze->grid) || mm_has_clues(&maze->exercise))
        return;
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++) {
        mm_position *places[PLACES];
        if (list_places(maze, cell, places))
            slide_back(places);
    }
}
