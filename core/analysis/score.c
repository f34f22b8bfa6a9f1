/* A subtree's weight is its size while that is at most GLANCE, which a solver dismisses without
 * entering. Beyond that it is GLANCE plus its depth: the cells in it that must be walked. */
#include "score.h"

#include <stdlib.h>

enum {
    GLANCE = 3,
    ROUTE_CELL_COST = MM_SCORE_UNIT / 4,
    BRANCH_COST = 4,
    LEAST_LURE = 100, /* in thousandths: nobody always guesses right, or always wrong */
    MOST_LURE = 900
};

bool mm_survey_init(mm_survey *survey, const mm_maze *maze, mm_task *task)
{
    *survey = (mm_survey){.nodes = mm_alloc(task, (size_t)maze->cells + 1, sizeof *survey->nodes),
                          .weights = mm_alloc(task, maze->cells, sizeof *survey->weights),
                          .seen = mm_bits_new(task, maze->grid.cells)};
    return survey->nodes && survey->weights && survey->seen;
}

void mm_survey_free(mm_survey *survey)
{
    free(survey->nodes);
    free(survey->weights);
    free(survey->seen);
}

static mm_survey_node leaf(mm_cell cell)
{
    return (mm_survey_node){.cell = cell & 0x1fffffff};
}

/* Lists what the start can reach, and returns how many that is. */
static uint32_t spread(mm_survey *survey, const mm_maze *maze, mm_task *task)
{
    mm_bits_reset(survey->seen, maze->grid.cells);
    mm_bit_set(survey->seen, maze->start.cell);
    survey->nodes[0] = leaf(maze->start.cell);
    uint32_t count = 1;
    for (uint32_t i = 0; i < count && mm_tick(task, "grading", i, maze->cells); i++) {
        const mm_cell cell = survey->nodes[i].cell;
        const uint32_t first_child = count;
        mm_exit exits[MM_MAX_SIDES];
        const unsigned ways = mm_maze_exits(maze, cell, exits);
        for (unsigned way = 0; way < ways; way++) {
            survey->nodes[count] = leaf(exits[way].cell);
            count += !mm_bit(survey->seen, exits[way].cell);
            mm_bit_set(survey->seen, exits[way].cell);
        }
        survey->nodes[i].children = (count - first_child) & 7;
        for (uint32_t child = first_child; survey->parents && child < count; child++)
            survey->parents[survey->nodes[child].cell] = cell;
    }
    return count;
}

static uint16_t weigh(const uint16_t *children, unsigned count)
{
    uint32_t size = 1;
    uint32_t depth = 1;
    for (unsigned i = 0; i < count; i++) {
        size += children[i];
        depth += MM_MAX(children[i], (uint32_t)GLANCE) - GLANCE;
    }
    return (uint16_t)(size <= GLANCE ? size : MM_MIN(GLANCE + depth, UINT16_MAX));
}

static int64_t distance_to_finish(const mm_maze *maze, mm_cell cell)
{
    return (int64_t)mm_root((uint64_t)mm_distance_squared(
        mm_grid_center(&maze->grid, cell), mm_grid_center(&maze->grid, maze->finish.cell)));
}

static uint64_t branch_cost(const mm_maze *maze, mm_cell right, mm_cell wrong, uint64_t depth)
{
    const int64_t nearer = distance_to_finish(maze, right) - distance_to_finish(maze, wrong);
    const uint64_t lure = (uint64_t)MM_CLAMP(500 + nearer * 3 / 10, LEAST_LURE, MOST_LURE);
    /* depth^(3/4), with 8 bits of fraction. */
    const uint64_t power = mm_root(depth * mm_root(depth << 32));
    return BRANCH_COST * lure * power >> 8;
}

/* Adds the cost of a route cell whose children are first to last - 1, `right` among them. */
static void add_route_cell(mm_survey *survey, const mm_maze *maze, uint32_t first, uint32_t last,
                           uint32_t right)
{
    survey->route_length++;
    survey->score += ROUTE_CELL_COST;
    for (uint32_t i = first; i < last; i++)
        if (i != right && survey->weights[i] > GLANCE)
            survey->score += branch_cost(maze, survey->nodes[right].cell, survey->nodes[i].cell,
                                         survey->weights[i] - (uint64_t)GLANCE);
}

bool mm_survey_run(mm_survey *survey, const mm_maze *maze, mm_task *task)
{
    survey->score = 0;
    survey->route_length = 0;
    uint32_t last = spread(survey, maze, task);
    if (!mm_ok(task))
        return false;
    /* Backwards, so that children are weighed before their parent, and the route is met from its
     * finish. */
    uint32_t on_route = MM_NONE;
    for (uint32_t i = last, count = last; i-- > 0 && mm_tick(task, "grading", count - i, count);) {
        const uint32_t first = i > 0 ? last - survey->nodes[i].children : 1;
        survey->weights[i] = weigh(survey->weights + first, last - first);
        if (survey->nodes[i].cell == maze->finish.cell) {
            add_route_cell(survey, maze, 0, 0, 0);
            on_route = i;
        } else if (on_route >= first && on_route < last) {
            add_route_cell(survey, maze, first, last, on_route);
            on_route = i;
        }
        last = first;
    }
    return mm_ok(task);
}
