/* A maze is as hard as its luckiest solver finds it. docs/algorithms.md describes the ten that
 * are modelled here. It is all in integers, because it decides which maze a seed names. */
#ifndef MM_CHALLENGE_H
#define MM_CHALLENGE_H

#include "tree.h"

/* A dead end of up to this many cells is seen to be one, and is not walked. */
enum { MM_GLANCE = 3 };

enum { MM_CHALLENGE_UNIT = 100 }; /* to a cell */

/* Those who choose their way come in pairs: from the start, and then from the finish. */
typedef enum {
    MM_BY_NEXT_STEP = 0,
    MM_BY_LOOKING_AHEAD = 2,
    MM_BY_NEAREST_CELL = 4,
    MM_BY_STRAIGHT_ON = 6,
    MM_BY_LEFT_HAND = 8,
    MM_BY_RIGHT_HAND,
    MM_SOLVERS
} mm_solver;

/* All that lies beyond one wrong turn. */
typedef struct {
    uint32_t fork; /* its place on the route */
    mm_cell first;
    uint32_t cells, walked, tips;
    uint64_t too_deep; /* the steps by which its cells are beyond `deepest`, summed */
} mm_branch;

typedef struct mm_branch_cell mm_branch_cell;

/* Scratch memory for measuring one tree many times, and the last result. */
typedef struct {
    const mm_tree *tree;
    uint32_t deepest;    /* the caller's to set; no limit at first */
    int32_t (*away)[2];  /* by cell: how far the finish is in a straight line, and the start */
    int32_t (*ahead)[2]; /* by place: the most of that on the rest of the route, each way */
    mm_branch_cell *scratch;

    mm_branch *branches; /* in the order of their forks */
    uint32_t branch_count;
    int64_t wasted[MM_SOLVERS]; /* off the route */
} mm_challenge;

/* Free it whether or not this succeeds. */
bool mm_challenge_init(mm_challenge *challenge, const mm_tree *tree, mm_task *task);
void mm_challenge_free(mm_challenge *challenge);

void mm_challenge_measure(mm_challenge *challenge);

/* What the luckiest solver wastes, and a quarter of the route; 0 without a route. */
int64_t mm_challenge_figure(const mm_challenge *challenge);

#endif
