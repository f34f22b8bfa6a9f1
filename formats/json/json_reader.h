/* A maze in mazemake's JSON. */
#ifndef MM_JSON_READER_H
#define MM_JSON_READER_H

#include "maze.h"
#include "source.h"

/* Of the recipe, it keeps the strings whose names `is_option` accepts, as they stand. */
mm_maze *mm_read_json(mm_source *source, bool (*is_option)(const char *name));

#endif
