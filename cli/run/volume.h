/* Some of a series' mazes as one document, in a format that has pages. */
#ifndef MM_VOLUME_H
#define MM_VOLUME_H

#include "series.h"

typedef struct {
    const mm_series *series;
    uint32_t first;
    const mm_binding *binding;
    void *state;
    mm_document document;
    mm_look *looks; /* by section */
    char **samples; /* by section: the longest small print that it may have */
    char **recipes; /* by puzzle: the real one */
    size_t sections;
} mm_volume;

/* Plans the pages. Close the volume whether or not this succeeds, and do not move it. */
bool mm_volume_open(mm_volume *volume, const mm_series *series, uint32_t first, uint32_t count,
                    const mm_binding *binding, bool with_routes, mm_task *task);
void mm_volume_close(mm_volume *volume);

/* These take an index into the series. Several threads may add at once. */
mm_box mm_volume_space(const mm_volume *volume, uint32_t index);
bool mm_volume_add(mm_volume *volume, uint32_t index, const mm_maze *maze, mm_task *task);

#endif
