/* The files in samples/themes and samples/scenery, which are compiled in. */
#ifndef MM_BUILT_IN_FILES_H
#define MM_BUILT_IN_FILES_H

#include "source.h"

/* NULL past the last. */
const char *mm_theme_name(size_t index);
const char *mm_scenery_name(size_t index);

void mm_open_built_in_theme(mm_source *source, size_t index, mm_task *task);
void mm_open_built_in_scenery(mm_source *source, size_t index, mm_task *task);

#endif
