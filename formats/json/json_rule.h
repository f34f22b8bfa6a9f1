/* The keys of a puzzle with rules. */
#ifndef MM_JSON_RULE_H
#define MM_JSON_RULE_H

#include "json_cell.h"

/* For a maze that has its start. */
bool mm_read_json_rule(const mm_json *json, mm_maze *maze, const mm_cell *cells);

#endif
