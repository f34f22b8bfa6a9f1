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
    const char *how_to; /* the name of a printed word; NULL where the way through is all */

    /* Any of these may be NULL. Makes the roads of a blank from its frame, bent already: */
    bool (*lay_roads)(mm_grid *grid, const mm_recipe *recipe, mm_task *task);
    /* Gives a blank more ends than its two: */
    bool (*add_ends)(mm_maze *maze, const mm_recipe *recipe, mm_task *task);
    /* The steps that its rule costs a solver, beyond a route that passes no cell twice: */
    uint32_t (*extra_steps)(const mm_maze *maze, const mm_route *solution, mm_task *task);

    bool may_lack_room;      /* at a size, which only carving shows */
    bool shades_solution;    /* its cells, in place of a line through them */
    bool sets_own_questions; /* as many as its size allows, and as hard as its level */
    bool has_items;
} mm_puzzle_kind;

extern const mm_puzzle_kind mm_collect_kind, mm_avoid_kind, mm_keys_kind, mm_choose_kind,
    mm_trace_kind, mm_boxes_kind, mm_tile_kind;

/* tile.c: of one repeat, in a grid that has its margin. Its edges run through cells, and not along
 * walls. */
mm_bounds mm_tile_bounds(const mm_grid *grid);

/* That a recipe asks for; and that a maze has, whether it was made or read. */
const mm_puzzle_kind *mm_kind_to_make(const mm_recipe *recipe);
const mm_puzzle_kind *mm_kind_of(const mm_exercise *exercise);

/* What every output shows as the answer. Free it in either case. */
static inline bool mm_find_solution(const mm_maze *maze, mm_route *solution, mm_task *task)
{
    return mm_kind_of(&maze->exercise)->solve(maze, solution, task);
}

/* boxes.c: NULL at the finish; and MM_NONE unless just one of its links has its answer. The start
 * is the first box. */
const mm_question *mm_question_in(const mm_exercise *exercise, mm_cell cell);
mm_cell mm_box_after(const mm_exercise *exercise, mm_cell cell);

/* carving_by_level.c */
bool mm_carve_plain(mm_maze *maze, const mm_recipe *recipe, mm_task *task);
bool mm_carve_lesson(mm_maze *maze, const mm_recipe *recipe, mm_task *task);

/* The recipe's tree of that number: as its algorithm makes it, or designed. */
bool mm_carve_tree(mm_maze *maze, const mm_recipe *recipe, uint32_t number, mm_task *task);
bool mm_design_tree(mm_maze *maze, const mm_recipe *recipe, mm_brief brief, uint32_t number,
                    mm_task *task);

#endif
