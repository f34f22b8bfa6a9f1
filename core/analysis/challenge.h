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

/* How a branch looks to those who head for one goal. */
typedef struct {
    int32_t ahead;                  /* how far from the goal the rest of the route strays */
    int32_t nearest;                /* of the walked cells that are in sight of the fork */
    uint32_t reached;               /* cells, before the route's farthest would be */
    int16_t right_turn, wrong_turn; /* degrees clockwise */
} mm_lure;

/* All that lies beyond one wrong turn. */
typedef struct {
    uint32_t fork; /* its place on the route */
    mm_cell first;
    uint32_t cells, walked, tips;
    uint32_t long_tips; /* roughly: that are three cells or more from a fork */
    uint64_t too_deep;  /* the steps by which its cells are beyond `deepest`, summed */
    mm_lure lures[2];   /* from the start, and from the finish */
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

    /* An earlier result. */
    mm_branch *kept;
    uint32_t kept_count;
    uint32_t *kept_places; /* by cell; stale unless the branch at that place begins there */
} mm_challenge;

/* Free it whether or not this succeeds. */
bool mm_challenge_init(mm_challenge *challenge, const mm_tree *tree, mm_task *task);
void mm_challenge_free(mm_challenge *challenge);

void mm_challenge_measure(mm_challenge *challenge);

/* Sets the last result's branches aside, for the next function to draw on. */
void mm_challenge_keep(mm_challenge *challenge);

/* As mm_challenge_measure, for a tree that is one swap from the kept one. `changed` has the places
 * on the kept route from which the branches of the swap's `from` and `to` leave. */
void mm_challenge_remeasure(mm_challenge *challenge, const uint32_t changed[2]);

/* What the luckiest solver wastes, and a quarter of the route; 0 without a route. */
int64_t mm_challenge_figure(const mm_challenge *challenge);

#endif
