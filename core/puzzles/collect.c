/* Of several ways, just one passes every prize, and it is not the shortest. */
#include "items.h"
#include "ways.h"

/* One prize alone would be a poor harvest. */
static bool furnish(mm_item_work *items)
{
    return mm_leave_one_way(items, MM_PRIZE, 3 + items->step / 3);
}

static bool carve(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    return mm_carve_with_items(maze, recipe, mm_share_of_wrong_way(recipe->level), furnish, task);
}

const mm_puzzle_kind mm_collect_kind = {carve,
                                        mm_solve_by_items,
                                        "how-to-collect",
                                        .extra_steps = mm_steps_of_wrong_way,
                                        .may_lack_room = true,
                                        .has_items = true};
