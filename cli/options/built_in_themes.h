/* The files of samples/themes. */
#ifndef MM_BUILT_IN_THEMES_H
#define MM_BUILT_IN_THEMES_H

#include "source.h"

/* NULL past the last. */
const char *mm_theme_name(size_t index);

void mm_open_built_in_theme(mm_source *source, size_t index, mm_task *task);

#endif
