/* How hard a maze is: a model of someone who heads for the goal. docs/algorithms.md gives the
 * formula. It is all in integers, because it decides which maze a seed names. */
#ifndef MM_SCORE_H
#define MM_SCORE_H

#include "maze.h"

enum { MM_SCORE_UNIT = 1000 };

/* A cell in breadth-first order, in which the children of each cell stand together. */
typedef struct {
    unsigned cell : 29;
    unsigned children : 3; /* too few for the first, whose children begin right after it */
} mm_survey_node;

/* Scratch memory for scoring one maze many times, and the last result. */
typedef struct {
    mm_survey_node *nodes;
    uint16_t *weights;
    mm_bits *seen;
    mm_cell *parents; /* by cell, towards the start; filled only if the caller supplies it */

    uint64_t score;        /* in 1 / MM_SCORE_UNIT; 0 without a route */
    uint32_t route_length; /* in cells; 0 without a route */
} mm_survey;

/* Free it whether or not this succeeds. */
bool mm_survey_init(mm_survey *survey, const mm_maze *maze, mm_task *task);
void mm_survey_free(mm_survey *survey);

bool mm_survey_run(mm_survey *survey, const mm_maze *maze, mm_task *task);

#endif
