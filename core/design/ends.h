/* Where a maze starts and finishes. */
#ifndef MM_ENDS_H
#define MM_ENDS_H

#include "maze.h"

/* The nine fixed places are in reading order, so the opposite of p is MM_BOTTOM_RIGHT - p. */
typedef enum {
    MM_TOP_LEFT,
    MM_TOP,
    MM_TOP_RIGHT,
    MM_LEFT,
    MM_CENTER,
    MM_RIGHT,
    MM_BOTTOM_LEFT,
    MM_BOTTOM,
    MM_BOTTOM_RIGHT,
    MM_AT_RANDOM,
    MM_FARTHEST,
    MM_AT_SPOT
} mm_place_kind;

typedef struct {
    bool given;
    mm_place_kind kind;
    mm_spot spot;
} mm_place;

typedef struct {
    mm_place start, finish;
    bool closed;
    /* Unless either is given, a mesh has its gaps nearest to these, in thousandths of its bounds.
     */
    bool has_gates;
    mm_position gates[2];
} mm_ends_request;

static inline bool mm_ends_are_random(const mm_ends_request *request)
{
    return request->start.kind == MM_AT_RANDOM || request->finish.kind == MM_AT_RANDOM;
}

/* NULL past the places that have names. */
const char *mm_place_name(size_t kind);

/* Refuses a row and column that the grid lacks. */
bool mm_ends_check(const mm_ends_request *request, const mm_grid *grid, mm_task *task);

/* Puts one of the maze's two ends in a cell, with a gap that faces `kind` where it can have one. */
void mm_end_put(mm_maze *maze, mm_end *end, mm_cell cell, mm_place_kind kind, bool closed);

/* Places the ends that need no passages. With `keep`, one that is not given stays where it is. */
bool mm_ends_place(mm_maze *maze, const mm_ends_request *request, uint64_t seed, bool keep,
                   mm_task *task);

/* Places the ends that were asked to be farthest, now that there are passages. */
bool mm_ends_stretch(mm_maze *maze, const mm_ends_request *request, mm_task *task);

/* Where the route is too short to be a puzzle, moves an end that is random or a default; or if both
 * were chosen, warns. The walls stay. */
bool mm_ends_separate(mm_maze *maze, const mm_ends_request *request, uint64_t seed, bool keep,
                      mm_task *task);

/* All three steps, for a maze that has its passages already. */
bool mm_ends_move(mm_maze *maze, const mm_ends_request *request, uint64_t seed, bool keep,
                  mm_task *task);

#endif
