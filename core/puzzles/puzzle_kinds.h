/* The kinds of puzzle. Each says how its maze is carved, what its solution is, and how a page tells
 * the solver what to do. */
#ifndef MM_PUZZLE_KINDS_H
#define MM_PUZZLE_KINDS_H

#include "generate.h"
#include "solve.h"

typedef struct {
    /* Finishes a blank, which has its outline and ends. */
    bool (*carve)(mm_maze *maze, const mm_recipe *recipe, mm_task *task);
    /* The right answer under its rules. An empty route is no failure. */
    bool (*solve)(const mm_maze *maze, mm_route *solution, mm_task *task);
    const char *how_to;      /* the name of a printed word; NULL where the way through is all */
    bool may_lack_room;      /* at a size, which only carving shows */
    bool shades_solution;    /* its cells, in place of a line through them */
    bool sets_own_questions; /* as many as its size allows, and as hard as its level */
} mm_puzzle_kind;

/* That a recipe asks for; and that a maze has, whether it was made or read. */
const mm_puzzle_kind *mm_kind_to_make(const mm_recipe *recipe);
const mm_puzzle_kind *mm_kind_of(const mm_exercise *exercise);

/* What every output shows as the answer. Free its `edges` in either case. */
static inline bool mm_find_solution(const mm_maze *maze, mm_route *solution, mm_task *task)
{
    return mm_kind_of(&maze->exercise)->solve(maze, solution, task);
}

/* carving_by_level.c */
bool mm_carve_plain(mm_maze *maze, const mm_recipe *recipe, mm_task *task);
bool mm_carve_lesson(mm_maze *maze, const mm_recipe *recipe, mm_task *task);

#endif
