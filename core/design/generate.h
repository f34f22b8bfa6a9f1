/* From a recipe to a maze. */
#ifndef MM_GENERATE_H
#define MM_GENERATE_H

#include "algorithm.h"
#include "ends.h"
#include "outline.h"

typedef enum { MM_UNGRADED, MM_EASY, MM_MEDIUM, MM_HARD, MM_EXPERT } mm_level;

typedef struct {
    const char *name;
    const char *algorithm; /* where none is given */
    uint32_t size;         /* on squares, where none is given */
    uint32_t percentile;   /* of the candidates' scores, at which one is picked */
    bool reshaped;
} mm_level_info;

/* NULL for MM_UNGRADED and past MM_EXPERT. */
const mm_level_info *mm_level_at(size_t level);

/* MM_UNGRADED for any other name, or NULL. */
mm_level mm_level_named(const char *name);

/* Where none is given. */
const mm_algorithm *mm_usual_algorithm(const mm_grid_kind *kind, bool is_smooth, mm_level level);

/* All that decides a maze. */
typedef struct {
    const mm_grid_kind *kind;
    uint32_t cols, rows; /* the most that the outline may take */
    mm_outline outline;
    const mm_algorithm *algorithm;
    bool unshuffled;
    mm_level level;
    mm_ends_request ends;
    bool wants_room[2];    /* at the start and finish, unless on the outer wall */
    uint32_t braid, weave; /* in millionths */
    uint64_t seed;
} mm_recipe;

/* Finds the recipe's grid, and refuses what cannot be made, without any work. */
bool mm_recipe_grid(const mm_recipe *recipe, mm_grid *grid, mm_task *task);

/* The first gives the maze with its outline and ends, and every wall standing. Both also count the
 * specks that were dropped from the outline. */
mm_maze *mm_recipe_blank(const mm_recipe *recipe, uint32_t *specks, mm_task *task);
mm_maze *mm_generate(const mm_recipe *recipe, uint32_t *specks, mm_task *task);

#endif
