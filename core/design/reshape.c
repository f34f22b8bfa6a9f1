/* Hill climbing on the score: open a wall, close another on the loop that this makes, and keep the
 * change if the maze got harder. Few changes are kept, so the algorithm's texture remains. */
#include "rework.h"
#include "score.h"

#include <stdlib.h>

/* Most walls are not worth scoring; this many are looked at for each trial, at most. */
enum { LOOKS_PER_TRIAL = 16 };

typedef struct {
    mm_maze *maze;
    mm_survey survey;  /* its parents are scratch */
    mm_cell *parents;  /* of the maze as it stands, towards the start */
    mm_bits *on_route; /* likewise */
    uint64_t score;
    mm_random random;
} climb;

static void adopt_survey(climb *state)
{
    mm_cell *scratch = state->parents;
    state->parents = state->survey.parents;
    state->survey.parents = scratch;
    state->score = state->survey.score;
    const mm_maze *maze = state->maze;
    mm_bits_reset(state->on_route, maze->grid.cells);
    mm_bit_set(state->on_route, maze->start.cell);
    for (mm_cell cell = maze->finish.cell; cell != maze->start.cell; cell = state->parents[cell])
        mm_bit_set(state->on_route, cell);
}

typedef struct {
    mm_cell junction; /* where the way towards the start meets the route */
    uint32_t depth;   /* steps from the start */
} ancestry;

static ancestry trace(const climb *state, mm_cell cell)
{
    ancestry found = {MM_NONE, 0};
    for (;; cell = state->parents[cell], found.depth++) {
        if (found.junction == MM_NONE && mm_bit(state->on_route, cell))
            found.junction = cell;
        if (cell == state->maze->start.cell)
            return found;
    }
}

/* A random passage on the way from `a` to `b`. MM_NONE if that way stays within one branch off the
 * route, where a change would hardly matter, or if the passage is part of a crossing. */
static mm_edge choose_passage(climb *state, mm_cell a, mm_cell b)
{
    mm_cell cells[] = {a, b};
    ancestry ends[] = {trace(state, a), trace(state, b)};
    if (ends[0].junction == ends[1].junction)
        return MM_NONE;
    mm_cell chosen = a;
    for (uint32_t seen = 1; cells[0] != cells[1]; seen++) {
        const size_t deeper = ends[1].depth > ends[0].depth;
        if (mm_random_below(&state->random, seen) == 0)
            chosen = cells[deeper];
        cells[deeper] = state->parents[cells[deeper]];
        ends[deeper].depth--;
    }
    const mm_cell parent = state->parents[chosen];
    if (mm_maze_is_crossing(state->maze, chosen) || mm_maze_is_crossing(state->maze, parent))
        return MM_NONE;
    return mm_maze_edge_between(state->maze, chosen, parent);
}

/* Looks at one random wall, and returns whether a change there was scored. */
static bool try_change(climb *state, mm_task *task)
{
    mm_maze *maze = state->maze;
    const mm_cell cell = mm_random_below(&state->random, maze->grid.cells);
    const unsigned side = mm_random_below(&state->random, maze->grid.kind->sides);
    const mm_link wall = mm_maze_link(maze, mm_grid_locate(&maze->grid, cell), side);
    if (!mm_maze_has(maze, cell) || wall.cell == MM_NONE || mm_bit(maze->open, wall.edge))
        return false;
    const mm_edge passage = choose_passage(state, cell, wall.cell);
    if (passage == MM_NONE)
        return false;
    mm_bit_set(maze->open, wall.edge);
    mm_bit_clear(maze->open, passage);
    if (mm_survey_run(&state->survey, maze, task) && state->survey.score > state->score) {
        adopt_survey(state);
    } else {
        mm_bit_clear(maze->open, wall.edge);
        mm_bit_set(maze->open, passage);
    }
    return true;
}

bool mm_reshape(mm_maze *maze, uint32_t trials, mm_random random, mm_task *task)
{
    climb state = {.maze = maze,
                   .parents = mm_alloc(task, maze->grid.cells, sizeof *state.parents),
                   .on_route = mm_bits_new(task, maze->grid.cells),
                   .random = random};
    mm_survey_init(&state.survey, maze, task);
    state.survey.parents = mm_alloc(task, maze->grid.cells, sizeof *state.parents);
    if (mm_ok(task) && mm_survey_run(&state.survey, maze, task)) {
        adopt_survey(&state);
        /* A small allowance still gets enough looks to find walls that matter. */
        const uint32_t most_looks = LOOKS_PER_TRIAL * MM_MAX(trials, 16);
        for (uint32_t looks = 0, done = 0; looks < most_looks && done < trials && mm_ok(task);
             looks++)
            done += try_change(&state, task);
    }
    free(state.survey.parents);
    mm_survey_free(&state.survey);
    free(state.parents);
    free(state.on_route);
    return mm_ok(task);
}
