/* Reads the keys of version 2 that hold a maze's exercise. */
#ifndef MM_JSON_EXERCISE_H
#define MM_JSON_EXERCISE_H

#include "json_cell.h"

bool mm_read_json_exercise(const mm_json *json, mm_maze *maze, const mm_cell *cells);

#endif
