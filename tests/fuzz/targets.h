/* One function for each parser that we wrote. Each aborts if a promise is broken. libFuzzer drives
 * them through entry.c, and test_saved_inputs.c replays inputs/. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include "task.h"

#include <mazemake.h>
#include <stdlib.h>

/* Returns 1 if the input was accepted and 0 if it was refused. */
typedef int fuzz_fn(const uint8_t *data, size_t size);

fuzz_fn fuzz_wall_list, fuzz_json, fuzz_plan, fuzz_mask, fuzz_option, fuzz_font, fuzz_lines,
    fuzz_blocks, fuzz_hex, fuzz_micromouse, fuzz_tiles, fuzz_silhouette, fuzz_quiz, fuzz_class_list,
    fuzz_theme, fuzz_options_file, fuzz_picture_notes, fuzz_request, fuzz_scenery, fuzz_photo;

static inline void require(bool holds)
{
    if (!holds)
        abort();
}

/* Requires that an error is one line of text, and returns what a target does. */
int conclude(const mm_error *error);

#endif
