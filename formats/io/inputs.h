/* The files that a run has read, so that no output replaces one, and so that what the run saves can
 * later tell that one has changed. */
#ifndef MM_INPUTS_H
#define MM_INPUTS_H

#include "task.h"

/* A maze or a plan may be saved over itself, which is an edit. */
typedef enum { MM_OTHER_INPUT, MM_MAZE_INPUT, MM_PLAN_INPUT } mm_input_kind;

typedef struct {
    char *name;
    mm_input_kind kind;
    uint32_t checksum; /* of a text file as decoded; 0 for a file that was read as a stream */
} mm_input;

/* It begins as zeros. */
typedef struct {
    mm_input *files;
    size_t count, capacity;
} mm_inputs;

bool mm_inputs_add(mm_inputs *inputs, mm_input input, mm_task *task); /* copies the name */
void mm_inputs_free(mm_inputs *inputs);

/* The last that was read by that name, or NULL. */
const mm_input *mm_inputs_find(const mm_inputs *inputs, const char *name);

uint32_t mm_checksum_of_file(mm_bytes file);

#endif
