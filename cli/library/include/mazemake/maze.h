/* Errors, and what a maze can be asked. A maze never changes once it is made, so any number of
 * threads may use one at the same time. */
#ifndef MAZEMAKE_MAZE_H
#define MAZEMAKE_MAZE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define MAZEMAKE_API __attribute__((visibility("default")))
#else
#define MAZEMAKE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    MAZEMAKE_OK,
    MAZEMAKE_FAILED,  /* a file, the disk, no route */
    MAZEMAKE_INVALID, /* the options are wrong */
    MAZEMAKE_NO_MEMORY,
    MAZEMAKE_CANCELLED /* the progress callback asked to stop */
} mazemake_status;

/* Every call that can fail takes one of these last, or NULL. A field that does not apply is empty
 * or 0. Its size never changes. */
typedef struct {
    mazemake_status status;
    char message[760]; /* one line of UTF-8, which makes sense alone */
    char option[24];   /* the one that is at fault, or the likeliest to mend it */
    char file[232];    /* that the fault is in, or that gave that option's value */
    uint32_t line;     /* of that file, from 1 */
    uint32_t puzzle;   /* of a run of several, from 1 */
} mazemake_error;

/* Told how far `stage` has come, from 0 to 1; returns false to cancel. Within one call into the
 * library it may run on any thread, but never on two at once. */
typedef bool (*mazemake_progress_fn)(void *context, const char *stage, double share);

typedef enum {
    MAZEMAKE_NOTE_SEED,    /* the text is the seed that was drawn because none was set */
    MAZEMAKE_NOTE_WARNING, /* the text is a sentence for the user */
    MAZEMAKE_NOTE_PUPILS   /* the text says how many pupils a class list has, and the first and last
                            */
} mazemake_note_kind;

typedef void (*mazemake_note_fn)(void *context, mazemake_note_kind kind, const char *text);

typedef struct mazemake_maze mazemake_maze;

/* No cell has more passages than this. */
#define MAZEMAKE_MAX_PASSAGES 8

typedef enum {
    MAZEMAKE_CELLS,
    MAZEMAKE_PASSAGES,
    MAZEMAKE_REGIONS,
    MAZEMAKE_LOOPS,
    MAZEMAKE_DEAD_ENDS,
    MAZEMAKE_JUNCTIONS,
    MAZEMAKE_CROSSINGS,
    MAZEMAKE_SOLUTION_LENGTH, /* in cells; 0 where there is no route */
    MAZEMAKE_DIFFICULTY,
    MAZEMAKE_CHALLENGE,   /* NAN on a grid of over a million cells */
    MAZEMAKE_FIGURE_COUNT /* may grow in later versions */
} mazemake_figure;

MAZEMAKE_API const char *mazemake_version(void);

/* Releases memory that the library handed over. */
MAZEMAKE_API void mazemake_free(void *memory);

MAZEMAKE_API void mazemake_maze_free(mazemake_maze *maze);

/* Cells are numbered from 0, row by row (ring by ring on the polar grid), up to but not including
 * this limit. An outline leaves some numbers unused: see mazemake_maze_has_cell. */
MAZEMAKE_API uint32_t mazemake_maze_cell_limit(const mazemake_maze *maze);
MAZEMAKE_API bool mazemake_maze_has_cell(const mazemake_maze *maze, uint32_t cell);
MAZEMAKE_API uint32_t mazemake_maze_start(const mazemake_maze *maze);
MAZEMAKE_API uint32_t mazemake_maze_finish(const mazemake_maze *maze);

/* These two return false for a cell that the maze lacks. The centre is in cell widths, y down. */
MAZEMAKE_API bool mazemake_maze_locate(const mazemake_maze *maze, uint32_t cell, uint32_t *row,
                                       uint32_t *col);
MAZEMAKE_API bool mazemake_maze_center(const mazemake_maze *maze, uint32_t cell, double *x,
                                       double *y);

/* Lists the cells that a passage joins to `cell`, and returns how many there are. */
MAZEMAKE_API size_t mazemake_maze_passages(const mazemake_maze *maze, uint32_t cell,
                                           uint32_t joined[MAZEMAKE_MAX_PASSAGES]);

/* The value of an option that made the maze ("seed", "size", ...), or NULL. */
MAZEMAKE_API const char *mazemake_maze_recipe(const mazemake_maze *maze, const char *option);

/* The name of its rule, as --puzzle has it; or NULL. */
MAZEMAKE_API const char *mazemake_maze_puzzle(const mazemake_maze *maze);

typedef enum { MAZEMAKE_COLLECT, MAZEMAKE_AVOID, MAZEMAKE_KEY, MAZEMAKE_DOOR } mazemake_role;

typedef struct {
    uint32_t cell;
    mazemake_role role;
    uint32_t pair; /* from 1, the same for a key and its door; otherwise 0 */
} mazemake_thing;

/* False past its last thing. */
MAZEMAKE_API bool mazemake_maze_thing(const mazemake_maze *maze, size_t index,
                                      mazemake_thing *thing);

#define MAZEMAKE_MAX_STARTS 3

/* Lists the cells that a solver may start from, of which mazemake_maze_start is the right one, and
 * returns how many there are. */
MAZEMAKE_API size_t mazemake_maze_starts(const mazemake_maze *maze,
                                         uint32_t cells[MAZEMAKE_MAX_STARTS]);

/* The shortest route from start to finish that keeps its rule; with keys it may pass a cell twice.
 * Release `*cells` with mazemake_free. */
MAZEMAKE_API mazemake_status mazemake_maze_route(const mazemake_maze *maze, uint32_t **cells,
                                                 size_t *length, mazemake_error *error);

/* Fills the first `count` figures, indexed by mazemake_figure. */
MAZEMAKE_API mazemake_status mazemake_maze_figures(const mazemake_maze *maze, double *figures,
                                                   size_t count, mazemake_error *error);

#ifdef __cplusplus
}
#endif

#endif
