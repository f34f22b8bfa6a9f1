/* The "mesh" and the "roads" of JSON. docs/formats.md describes them. */
#ifndef MM_JSON_MESH_H
#define MM_JSON_MESH_H

#include "json_text.h"
#include "maze.h"
#include "mesh.h"
#include "sink.h"

/* Writes a maze's as one more member of an object. */
void mm_write_json_mesh(const mm_maze *maze, mm_sink *sink);

/* From the values of that member and of "cells". NULL on failure. */
mm_mesh *mm_read_json_mesh(const mm_json *json, const char *value, const char *centers,
                           bool has_roads);

#endif
