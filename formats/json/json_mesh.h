/* The "mesh" of JSON version 2. docs/formats.md describes it. */
#ifndef MM_JSON_MESH_H
#define MM_JSON_MESH_H

#include "json_text.h"
#include "mesh.h"
#include "sink.h"

/* Writes it as one more member of an object. */
void mm_write_json_mesh(const mm_mesh *mesh, mm_sink *sink);

/* From the values of "mesh" and "cells". NULL on failure. */
mm_mesh *mm_read_json_mesh(const mm_json *json, const char *value, const char *centers);

#endif
