/* The public questions about a maze's shapes. */
#include "geometry.h"
#include "outcome.h"

#include <mazemake/geometry.h>
#include <stdlib.h>
#include <string.h>

MM_SAME_NUMBER(sizeof(mazemake_segment), sizeof(mm_segment));

/* Corners come by way of sines, and a caller may floor them or compare them. So their last bits are
 * rounded away; adding nought turns -0 into 0. */
static mazemake_point public_point(mm_point point)
{
    const double parts = 0x1p30;
    return (mazemake_point){round(point.x * parts) / parts + 0.0,
                            round(point.y * parts) / parts + 0.0};
}

static mazemake_segment public_segment(mm_point from, mm_point to)
{
    return (mazemake_segment){public_point(from), public_point(to)};
}

const char *mazemake_maze_grid(const mm_maze *maze)
{
    return maze->grid.kind->name;
}

void mazemake_maze_size(const mm_maze *maze, uint32_t *cols, uint32_t *rows)
{
    *rows = maze->grid.rows;
    *cols = mm_grid_row_length(&maze->grid, maze->grid.rows - 1);
}

mazemake_segment mazemake_maze_bounds(const mm_maze *maze)
{
    return public_segment(mm_point_at(maze->bounds.low), mm_point_at(maze->bounds.high));
}

size_t mazemake_maze_corners(const mm_maze *maze, uint32_t cell, mazemake_point *corners,
                             size_t room)
{
    const size_t count = mm_maze_has(maze, cell) ? mm_corner_count(maze, cell) : 0;
    for (size_t i = 0; i < MM_MIN(count, room); i++)
        corners[i] = public_point(mm_cell_corner(maze, cell, i));
    return count;
}

mazemake_status mazemake_maze_walls(const mm_maze *maze, mazemake_segment **walls, size_t *count,
                                    mazemake_error *error)
{
    mm_task task = {0};
    mm_segment *found = mm_wall_segments(maze, count, &task);
    for (size_t i = 0; found && i < *count; i++) {
        const mazemake_segment wall = public_segment(found[i].from, found[i].to);
        memcpy(found + i, &wall, sizeof wall);
    }
    *walls = (void *)found;
    return mm_conclude(&task, error);
}

bool mazemake_maze_gap(const mm_maze *maze, mazemake_end end, mazemake_segment *gap)
{
    const mm_end which = end == MAZEMAKE_START ? maze->start : maze->finish;
    if (which.gap == MM_NO_GAP)
        return false;
    const mm_segment found = mm_gap_segment(maze, which);
    *gap = public_segment(found.from, found.to);
    return true;
}
