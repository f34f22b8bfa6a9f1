/* Simulated solvers. They know a maze only through the public API, and share no code with the
 * designer or its measure. */
#ifndef MM_SOLVERS_H
#define MM_SOLVERS_H

#include "support.h"

typedef enum {
    /* The panel. */
    DEPTH_FIRST, /* at each fork, first the way that is nearest the goal */
    BEST_FIRST,  /* always on from the cell so far that is nearest the goal */
    LEFT_HAND,
    RIGHT_HAND,
    /* Others. */
    BY_BLOCKS,   /* depth first, by the distance across plus the distance down */
    STRAIGHT_ON, /* depth first, turning as little as it can */
    INWARDS,     /* depth first, by the distance from the middle of the two ends */
    A_STAR,
    AT_RANDOM,
    CARELESS, /* depth first towards the goal, misjudging by up to three cells */
    STRATEGIES
} strategy;

typedef struct {
    int visited, off_route;
} effort;

/* It sees that a dead end of up to three cells is one. The maze must be a tree. */
effort solve_by(const mm_maze *maze, strategy how, bool from_finish);

/* Of the panel's six: towards the goal from either end, and each hand from the start. The two
 * counts are of the one who visits fewest. */
effort luckiest_of_panel(const mm_maze *maze);

typedef struct {
    int cells, length;
    int forks;                        /* with a wrong way of more than three cells */
    int deepest;                      /* dead end */
    int on_border, longest_on_border; /* of the route's cells; the second, in a row */
    int nooks, crossroads;            /* dead ends of one cell; cells with four ways or more */
    double farthest;                  /* of any cell from the route, in a straight line */
    double turns[2], junctions[2];    /* shares of the cells off the route, and on it */
} portrait;

portrait portray(const mm_maze *maze);

#endif
