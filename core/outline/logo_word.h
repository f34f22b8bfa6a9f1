/* The word beside a logo, whose letters are too small for a maze and would be spoiled by bridges.
 */
#ifndef MM_LOGO_WORD_H
#define MM_LOGO_WORD_H

#include "bitmap.h"

enum { MM_LARGEST_LETTER = 40 }; /* in hundredths of the logo's area */

/* The small pieces, for the caller to free, if three of about one height stand side by side;
 * otherwise a bitmap without bits. */
mm_bitmap mm_find_word(const mm_bitmap *body);

#endif
