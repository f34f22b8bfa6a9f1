#include "metrics.h"

#include "challenge.h"
#include "flood.h"
#include "puzzle_kinds.h"
#include "score.h"

static bool count_regions(const mm_maze *maze, double *regions, mm_task *task)
{
    mm_flood flood;
    if (!mm_flood_init(&flood, maze, task))
        return false;
    for (mm_cell cell = 0; cell < maze->grid.cells && mm_ok(task); cell++) {
        if (!mm_maze_has(maze, cell) || mm_flood_label(&flood, cell))
            continue;
        ++*regions;
        mm_flood_from(&flood, cell);
        while (mm_flood_next(&flood) != MM_NONE) {
        }
    }
    mm_flood_free(&flood);
    return mm_ok(task);
}

static bool count_cells(const mm_maze *maze, double *figures, mm_task *task)
{
    const uint32_t limit = maze->grid.cells;
    for (mm_cell cell = 0; cell < limit && mm_tick(task, "counting", cell, limit); cell++) {
        mm_exit exits[MM_MAX_SIDES];
        const unsigned count = mm_maze_exits(maze, cell, exits);
        figures[MM_STAT_PASSAGES] += count / 2.0;
        figures[MM_STAT_DEAD_ENDS] += count == 1;
        figures[MM_STAT_JUNCTIONS] += count > 2;
        figures[MM_STAT_CROSSINGS] += mm_maze_is_crossing(maze, cell);
    }
    figures[MM_STAT_CELLS] = maze->cells;
    return mm_ok(task);
}

/* A step that a rule adds counts as one of the route does. */
static bool measure_challenge(const mm_maze *maze, const mm_route *solution, double *figure,
                              mm_task *task)
{
    const mm_puzzle_kind *kind = mm_kind_of(&maze->exercise);
    const mm_route shortest = {.length = 0};
    mm_tree tree;
    mm_challenge challenge = {0};
    if (mm_tree_init_along(&tree, maze, solution->cells ? &shortest : solution, task) &&
        mm_challenge_init(&challenge, &tree, task)) {
        mm_challenge_measure(&challenge);
        *figure = (double)mm_challenge_figure(&challenge) / MM_CHALLENGE_UNIT;
        *figure /= maze->exercise.rule == MM_TRACE ? 2 : 1; /* which has nothing to decide */
        *figure += kind->extra_steps ? kind->extra_steps(maze, solution, task) / 4.0 : 0;
    }
    mm_challenge_free(&challenge);
    mm_tree_free(&tree);
    return mm_ok(task);
}

static bool measure_solution(const mm_maze *maze, double *figures, mm_task *task)
{
    const bool is_shortest = mm_kind_of(&maze->exercise)->solve == mm_solve;
    mm_route solution = {.length = 0};
    if (!is_shortest && mm_find_solution(maze, &solution, task))
        figures[MM_STAT_SOLUTION_LENGTH] = solution.length;
    if (maze->grid.cells > MM_MOST_TREE_CELLS)
        figures[MM_STAT_CHALLENGE] = NAN;
    else if (mm_ok(task) && figures[MM_STAT_SOLUTION_LENGTH] > 0)
        measure_challenge(maze, &solution, &figures[MM_STAT_CHALLENGE], task);
    mm_route_free(&solution);
    return mm_ok(task);
}

bool mm_measure(const mm_maze *maze, double figures[MM_STATS], mm_task *task)
{
    memset(figures, 0, MM_STATS * sizeof *figures);
    if (!count_cells(maze, figures, task) || !count_regions(maze, &figures[MM_STAT_REGIONS], task))
        return false;
    figures[MM_STAT_LOOPS] =
        figures[MM_STAT_PASSAGES] - figures[MM_STAT_CELLS] + figures[MM_STAT_REGIONS];
    mm_survey survey;
    if (mm_survey_init(&survey, maze, task) && mm_survey_run(&survey, maze, task)) {
        figures[MM_STAT_SOLUTION_LENGTH] = survey.route_length;
        figures[MM_STAT_DIFFICULTY] = (double)survey.score / MM_SCORE_UNIT;
    }
    mm_survey_free(&survey);
    return mm_ok(task) && measure_solution(maze, figures, task);
}
