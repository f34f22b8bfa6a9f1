/* What the tests of themes and of their stories share. */
#ifndef MM_TEST_THEMES_H
#define MM_TEST_THEMES_H

#include "support/pixels.h"

/* Leaves out empty cells, and the plans of ground that any maze of walls has. */
#define ONLY_FIGURES " | grep ."

static inline long number_from(const char *command)
{
    return strtol(succeed("%s", command), NULL, 10);
}

#endif
