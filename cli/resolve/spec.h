/* One puzzle, complete. The resolver gives all but its size, sizing gives that, and after that
 * nothing changes it. */
#ifndef MM_SPEC_H
#define MM_SPEC_H

#include "generate.h"
#include "layout.h"

/* The options behind some puzzles. Only the resolver looks inside, and writes them as text. */
typedef struct mm_resolved mm_resolved;

/* Any may be NULL. */
typedef struct {
    const char *title;   /* of a picture, and in a file's name */
    const char *heading; /* that title, unless it is the whole run's */
    const char *name, *chapter, *caption;
    const char *surprise;     /* the name of a hidden picture, for its answer */
    const char *instructions; /* the puzzle's own */
    bool has_story;           /* which those are, so they do not say what to do */
    bool tells_of_bridges;    /* under which its roads may pass */
} mm_words;

typedef struct {
    mm_size size;           /* 0 for a side that is left to sizing */
    uint32_t squares;       /* with a named level, the side of a square maze that is as hard */
    mm_medium_kind fits_on; /* for a look that keeps its cell */
    bool is_picture;        /* its outline is */
    bool can_fill, fills;   /* its place on a page, by more rows or columns */
    bool is_filling;        /* it does, or it did when its plan was saved */
} mm_size_request;

/* How much a puzzle takes of its theme's scene. It gives up more where it would not fit. */
typedef enum { MM_WHOLE_SCENE, MM_SCENE_WITHOUT_SHAPE, MM_NO_SCENE } mm_scene_share;

/* A place among so many, from 0. */
typedef struct {
    uint32_t index, count;
} mm_rank;

typedef struct {
    const mm_resolved *resolved;
    mm_recipe recipe;     /* of a saved maze, only its level */
    const mm_maze *saved; /* or NULL */
    const mm_look *look;
    const mm_words *words;
    mm_size_request asked;
    mm_scene_share scene;
    uint32_t age; /* or 0 */
    mm_rank in_row;
    uint32_t original;     /* the puzzle whose maze it shares, or its own index */
    bool is_shared;        /* with a later one */
    bool has_own_seed;     /* from its row, so that another deserves a warning */
    bool is_bare;          /* it was saved without a look */
    bool animation_solves; /* an animated file shows the route */
    uint64_t seeds;        /* the stream of its later seeds */
    uint32_t redone;       /* how often --another names it */
} mm_spec;

/* The seed to take when so many have given a maze that the run has already. */
static inline uint64_t mm_later_seed(const mm_spec *spec, uint32_t attempt)
{
    return mm_hash(spec->seeds, attempt + ((uint64_t)spec->redone << 32)) >> 16;
}

static inline bool mm_has_free_size(const mm_spec *spec)
{
    return !spec->saved && !spec->look->keeps_cell && !spec->asked.size.cols &&
           !spec->asked.size.rows;
}

/* Below which its age is warned of. A hidden picture is shaded and not traced. */
static inline double mm_least_corridor(const mm_spec *spec)
{
    const mm_recipe *recipe = &spec->recipe;
    return mm_corridor_for(
        spec->age, recipe->kind->has_roads || recipe->hidden ||
                       (mm_may_build_walls(spec->look) && !recipe->rule && !recipe->lesson.kind));
}

#endif
