/* Of several ways, just one passes no hazard. */
#include "items.h"
#include "ways.h"

/* Every hazard is needed, so there are no more than that. */
static bool furnish(mm_item_work *items)
{
    return mm_leave_one_way(items, MM_HAZARD, 0);
}

static bool carve(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    return mm_carve_with_items(maze, recipe, mm_share_of_wrong_way(recipe->level), furnish, task);
}

const mm_puzzle_kind mm_avoid_kind = {carve,
                                      mm_solve_by_items,
                                      "how-to-avoid",
                                      .extra_steps = mm_steps_of_wrong_way,
                                      .may_lack_room = true,
                                      .has_items = true};
