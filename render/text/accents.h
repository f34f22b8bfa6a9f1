/* Some systems type a letter and its accent as two characters. A font's own accented letter looks
 * better than the two overprinted, and is what a search looks for. */
#ifndef MM_ACCENTS_H
#define MM_ACCENTS_H

#include <stdint.h>

/* As mm_utf8_next, but joins a Latin, Greek or Cyrillic letter with the accents after it. */
uint32_t mm_next_composed(const char **text);

#endif
