/* The text that goes with one diagram. */
#ifndef MM_LEGENDS_H
#define MM_LEGENDS_H

#include "page.h"

/* A row of dots for a level. Lengths are by the type size. */
typedef struct {
    unsigned filled, count;
    double pitch, radius;
} mm_pip_row;

typedef struct {
    char heading[MM_PHRASE_SIZE], aside[MM_PHRASE_SIZE], reference[MM_PHRASE_SIZE];
    char room[MM_PHRASE_SIZE];
    const char *instruction, *recipe; /* the first is, for an answer, whose it is */
    double most_lines;                /* of the first */
    const mm_icon_set *icons;
    mm_pip_row pips;
    mm_type bold, plain, small, telling;
} mm_legends;

/* panels.c: draws them all in a panel at the top of the box, and returns its height. */
double mm_draw_legend_panel(const mm_page_context *context, const mm_puzzle *puzzle,
                            const mm_legends *text, mm_box box);

#endif
