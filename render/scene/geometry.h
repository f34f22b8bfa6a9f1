/* A maze's shapes for those who draw it themselves, in cells. */
#ifndef MM_GEOMETRY_H
#define MM_GEOMETRY_H

#include "maze.h"
#include "task.h"

typedef struct {
    mm_point from, to;
} mm_segment;

/* Of a cell that the maze has, counting clockwise. */
size_t mm_corner_count(const mm_maze *maze, mm_cell cell);
mm_point mm_cell_corner(const mm_maze *maze, mm_cell cell, size_t index);

/* From post to post, clockwise round the maze, for an end that has a gap. */
mm_segment mm_gap_segment(const mm_maze *maze, mm_end end);

/* The walls as they are drawn, with curves as short lines, for the caller to free. */
mm_segment *mm_wall_segments(const mm_maze *maze, size_t *count, mm_task *task);

enum { MM_MOST_BENDS = 16 };

/* The points by which a passage leads from one centre to the next; returns how many. */
size_t mm_passage_bends(const mm_maze *maze, mm_cell from, mm_cell to,
                        mm_point bends[MM_MOST_BENDS]);

#endif
