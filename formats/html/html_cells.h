/* What player.js is told of a maze, beside its picture. */
#ifndef MM_HTML_CELLS_H
#define MM_HTML_CELLS_H

#include "maze.h"
#include "sink.h"

enum { MM_PLAYER_UNITS = 20 /* to a cell */ };

/* The attributes `data-ends` and `data-cells`, which player.js describes. */
void mm_put_html_cells(const mm_maze *maze, mm_sink *sink);

/* A lesson's texts for a screen reader, as hidden elements that say where each lies. */
void mm_put_html_clues(const mm_maze *maze, mm_sink *sink);

#endif
