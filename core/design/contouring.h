/* Mazes whose corridors run along the edges in a photograph. */
#ifndef MM_CONTOURING_H
#define MM_CONTOURING_H

#include "maze.h"
#include "random.h"
#include "tones.h"

/* Kruskal's algorithm on whole squares, with the walls that part unlike tones taken last. */
bool mm_carve_along_contours(mm_maze *maze, const mm_tones *photo, mm_random random, mm_task *task);

#endif
