/* For a game that draws a maze itself, or collides with it. Lengths are in cell widths, with y
 * down, as mazemake_maze_center gives them. */
#ifndef MAZEMAKE_GEOMETRY_H
#define MAZEMAKE_GEOMETRY_H

#include <mazemake/maze.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    double x, y;
} mazemake_point;

typedef struct {
    mazemake_point from, to;
} mazemake_segment;

/* As the "grid" option names it; or "fitted", for squares or hexagons in a smooth outline. */
MAZEMAKE_API const char *mazemake_maze_grid(const mazemake_maze *maze);

/* Of the grid that mazemake_maze_locate counts in. The polar grid's rows are its centre and its
 * rings, and its columns those of the outermost. A smooth outline is one row. */
MAZEMAKE_API void mazemake_maze_size(const mazemake_maze *maze, uint32_t *cols, uint32_t *rows);

/* From the top left corner of the box around it to the bottom right. */
MAZEMAKE_API mazemake_segment mazemake_maze_bounds(const mazemake_maze *maze);

/* Returns how many corners a cell has, or 0 if the maze lacks it or is roads, and fills in as many
 * as there is room for, clockwise. Only in a smooth outline are there ever more than 8. */
MAZEMAKE_API size_t mazemake_maze_corners(const mazemake_maze *maze, uint32_t cell,
                                          mazemake_point *corners, size_t room);

/* The middle lines of all the walls, each once; curves come as short lines. A weave's crossing has
 * none, so ask mazemake_maze_passages which way is on top. Roads have none at all. Release `*walls`
 * with mazemake_free. */
MAZEMAKE_API mazemake_status mazemake_maze_walls(const mazemake_maze *maze,
                                                 mazemake_segment **walls, size_t *count,
                                                 mazemake_error *error);

typedef enum { MAZEMAKE_START, MAZEMAKE_FINISH } mazemake_end;

/* An end's opening in the outer wall, with the maze on its right. False if that end has none. */
MAZEMAKE_API bool mazemake_maze_gap(const mazemake_maze *maze, mazemake_end end,
                                    mazemake_segment *gap);

#ifdef __cplusplus
}
#endif

#endif
