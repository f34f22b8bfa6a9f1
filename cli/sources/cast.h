/* A theme's cast, places and tasks, from which its scenes are put together. */
#ifndef MM_CAST_H
#define MM_CAST_H

#include "csv_table.h"
#include "spelling.h"

/* A hero may seek any of the first five. The first four are in the order of the stories' kinds. */
typedef enum {
    MM_CAST_HERO,
    MM_CAST_FOOD,
    MM_CAST_PLACE,
    MM_CAST_THING,
    MM_CAST_FRIEND, /* whom a hero may seek as another hero, but who seeks nothing */
    MM_CAST_SIGHT,
    MM_CAST_PASTIME,
    MM_CAST_COLLECT,
    MM_CAST_AVOID,
    MM_CAST_SHAPE,
    MM_CAST_FINALE, /* the shape of a book's last maze */
    MM_CAST_HIDDEN,
    MM_CAST_SCENERY, /* with its own characters */
    MM_CAST_LAND,    /* a scenery that has the cast's */
    MM_CAST_TASK
} mm_cast_role;

typedef enum {
    MM_TASK_ROADS,
    MM_TASK_SHAPE,
    MM_TASK_HIDDEN,
    MM_TASK_COLLECT,
    MM_TASK_AVOID,
    MM_TASK_KEYS,
    MM_TASK_CHOOSE,
    MM_TASK_TRACE,
    MM_TASK_SQUARE,
    MM_TASK_HEX,
    MM_TASK_ORGANIC,
    MM_TASK_TRIANGLE,
    MM_TASK_OCTAGON,
    MM_TASK_POLAR,
    MM_TASK_WEAVE,
    MM_TASKS
} mm_cast_task;

/* NULL past the last. */
const char *mm_cast_task_name(size_t task);

enum { MM_MOST_CAST = 500, MM_MOST_CAST_NAME_BYTES = 100, MM_MOST_CAST_STORY_BYTES = 600 };

typedef struct {
    mm_cast_role role;
    mm_keyword what;
    unsigned index;      /* of a scenery or a task */
    const char *name;    /* in English, or empty; it borrows the table's text */
    uint32_t sceneries;  /* a bit for each built-in one in which it may be */
    const char *seekers; /* the only heroes who seek it; or empty for all */
    const char *story;   /* of seeking it, in English; or empty */
} mm_cast_member;

/* It begins as zeros. Free its members. */
typedef struct {
    mm_cast_member *members;
    size_t count, capacity;
} mm_cast;

/* How many of a row's cells are a cast's headings; 0 unless it has 'role' and 'what'. */
size_t mm_count_cast_headings(const mm_row *row);

bool mm_read_cast(mm_cast *cast, mm_table *table);
bool mm_may_seek(const mm_cast_member *hero, const mm_cast_member *goal);

/* The seed as that cast has it, so that two themes with one seed share no mazes and no cover. A
 * cast without heroes leaves it as it is. */
uint64_t mm_seed_for_cast(const mm_cast *cast, uint64_t seed);

#endif
