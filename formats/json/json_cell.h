/* A file names a cell by its place in the file's "cells". */
#ifndef MM_JSON_CELL_H
#define MM_JSON_CELL_H

#include "json_text.h"
#include "maze.h"

/* `cells` lists the maze's by that place. Returns MM_NONE if the value names none of them. */
static inline mm_cell mm_json_cell(const mm_maze *maze, const mm_cell *cells, const char *value)
{
    const uint32_t index = mm_json_whole(value);
    return index < maze->cells ? cells[index] : MM_NONE;
}

#endif
