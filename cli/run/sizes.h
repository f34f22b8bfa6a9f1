/* The step that sizes, and the only one that writes a size. A puzzle gets a first size from what
 * was asked; the pages are laid out; and then, unless its size was the user's, it takes one that
 * fits. */
#ifndef MM_SIZES_H
#define MM_SIZES_H

#include "pool.h"
#include "puzzle_kinds.h"
#include "puzzles.h"

/* By puzzle, what it has given up so as to fit. Both are NULL at first, and the owner's to free. */
typedef struct {
    mm_scene_share *scenes;
    uint32_t *most_cells; /* for a first size, and so for the text that it sets room aside for;
                             or 0 */
} mm_concessions;

/* False without an error if a puzzle has made a new concession, so that the job must be resolved
 * again. */
bool mm_size_puzzles(mm_run *run, mm_concessions *concessions, mm_task *task);

/* The rest is shared by its parts. */

/* Whether it gives up cells on paper, so that they are wide enough. */
static inline bool mm_wants_wide_cells(const mm_job *job, const mm_spec *spec)
{
    return mm_has_free_size(spec) && (spec->age || job->page.is_large_print ||
                                      mm_kind_to_make(&spec->recipe)->may_lack_room ||
                                      ((mm_is_book(job) || spec->recipe.kind->has_roads) &&
                                       mm_is_numbered(spec->recipe.level)));
}

enum { MM_KNOWN_SIZES = 256 };

/* A size that was slow to find. */
typedef struct {
    const mm_recipe *recipe; /* or any with the same outline and grid */
    uint32_t cells;
    mm_size size;
} mm_known_size;

typedef struct {
    mm_run *run;
    mm_concessions *concessions;
    /* The workers' lock guards these: */
    mm_known_size known[MM_KNOWN_SIZES];
    size_t known_count;
    bool has_conceded;
} mm_sizer;

/* One puzzle, on one thread. */
typedef struct {
    mm_sizer *sizer;
    mm_worker *worker;
    uint32_t index;
    mm_spec *spec;
    mm_puzzle_state *state;
} mm_sizing;

/* first_sizes.c */

/* Also gives the puzzle its exercise. */
bool mm_take_first_size(const mm_sizing *work, mm_task *task);

/* The size at which its outline has about that many cells. */
bool mm_take_size_for(const mm_sizing *work, uint32_t cells, mm_task *task);

uint32_t mm_fewest_cells(const mm_recipe *recipe);

/* fitting_sizes.c. `is_cramped` tells that even so, its corridors are too narrow for its age. */
bool mm_take_fitting_size(const mm_sizing *work, bool *is_cramped, mm_task *task);

/* Whether that depends on the seed, and not only on the options and the page. */
bool mm_size_needs_seed(const mm_spec *spec);

#endif
