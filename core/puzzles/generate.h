/* From a recipe to a maze. */
#ifndef MM_GENERATE_H
#define MM_GENERATE_H

#include "ends.h"
#include "lesson.h"
#include "outline.h"

/* All that decides a maze. */
typedef struct {
    const mm_grid_kind *kind;
    uint32_t cols, rows; /* the most that the outline may take */
    mm_outline outline;
    const mm_algorithm *algorithm;
    bool unshuffled, is_seamless;
    mm_level level;
    mm_ends_request ends;
    bool wants_room[2];       /* at the start and finish, unless on the outer wall */
    uint32_t braid, weave;    /* in millionths */
    uint32_t overpasses;      /* likewise: the weave of roads, which have no other */
    bool hides_bold_shape;    /* which shows in few cells */
    const mm_stencil *hidden; /* what the route is to fill; or NULL */
    mm_lesson lesson;
    mm_rule rule;
    uint64_t seed;
} mm_recipe;

/* Roads without an outline, which fill their frame. */
static inline bool mm_is_all_roads(const mm_recipe *recipe)
{
    return recipe->kind->has_roads && mm_outline_is_whole(&recipe->outline);
}

/* Whether a size that is left to us has the proportions of its page or picture. */
static inline bool mm_takes_page_shape(const mm_recipe *recipe)
{
    return mm_is_all_roads(recipe) || recipe->kind->has_boxes;
}

/* Finds the recipe's grid, and refuses what cannot be made, without any work. */
bool mm_recipe_grid(const mm_recipe *recipe, mm_grid *grid, mm_task *task);

/* The maze with its outline and ends, and every wall standing. It also counts the specks that were
 * dropped from the outline. A blank may be made in a trial, so making it must not warn. */
mm_maze *mm_recipe_blank(const mm_recipe *recipe, uint32_t *specks, mm_task *task);

/* Finishes the recipe's blank. On failure it frees it, and gives NULL. */
mm_maze *mm_carve_blank(mm_maze *maze, const mm_recipe *recipe, mm_task *task);

#endif
