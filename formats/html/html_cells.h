/* What the player is told of a maze, beside its picture. */
#ifndef MM_HTML_CELLS_H
#define MM_HTML_CELLS_H

#include "scene.h"
#include "sink.h"

enum { MM_PLAYER_UNITS = 20 /* to a cell */ };

/* As "x,y", by which the player knows a cell. */
void mm_put_html_place(const mm_maze *maze, mm_cell cell, mm_sink *sink);

/* The attributes `data-ends`, `data-cells` and `data-checks`, which cells.js and rules.js describe.
 */
void mm_put_html_cells(const mm_scene *scene, mm_sink *sink);

/* A lesson's texts for a screen reader, as hidden elements that say where each lies. */
void mm_put_html_clues(const mm_maze *maze, mm_sink *sink);

#endif
