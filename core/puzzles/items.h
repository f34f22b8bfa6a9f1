/* What the makers of puzzles with things share. */
#ifndef MM_ITEMS_H
#define MM_ITEMS_H

#include "puzzle_kinds.h"

typedef struct {
    mm_maze *maze;
    mm_brief brief;
    uint32_t step; /* its level, from 0 */
    mm_random random;
    mm_task *task;
} mm_item_work;

/* Designs trees until `furnish` gives one its items, and refuses if none has room. The rule costs
 * a solver `rule_share` hundredths of the route, so the tree is that much easier than its level. */
bool mm_carve_with_items(mm_maze *maze, const mm_recipe *recipe, uint32_t rule_share,
                         bool (*furnish)(mm_item_work *work), mm_task *task);

/* Whether it is large enough, and neither an end nor beside another item. */
bool mm_can_hold_item(const mm_maze *maze, mm_cell cell);

void mm_add_item(mm_maze *maze, mm_cell cell, mm_item_role role, uint32_t variety);

/* loops.c: opens walls between wrong branches of a tree, so that there are several ways. */
bool mm_open_loops(mm_item_work *work);

/* one_way.c: opens such loops, and places things of that role which rule out all ways but one; at
 * least `fewest`, if there is room. The second gives the `rule_share` for that. */
bool mm_leave_one_way(mm_item_work *work, mm_item_role role, uint32_t fewest);
uint32_t mm_share_of_wrong_way(mm_level level);

#endif
