/* What one of our PNGs or SVGs stores, so that it can be made again. */
#ifndef MM_STORED_VALUES_H
#define MM_STORED_VALUES_H

#include "picture_notes.h"
#include "settings.h"
#include "source.h"

/* The words that stand among its options. The last is a5b9da0's, in place of the second. */
#define MM_WALLS_CHECKSUM "checksum"
#define MM_FILE_CHECKSUMS "checksums"
#define MM_PIXELS_CHECKSUM "files"

typedef struct {
    mm_picture_notes notes; /* what the rest borrows */
    mm_value_list recipe, look;
    const char *walls_checksum;                   /* NULL in a picture from the first release */
    const char *file_checksums, *pixels_checksum; /* or NULL */
    bool is_remade; /* from its recipe, rather than read from its pixels */
} mm_stored_values;

/* For a source that has not been read from, and stays so. NULL if it is no picture of ours, or on
 * failure. */
mm_stored_values *mm_read_stored_values(mm_source *source, mm_finder finder);
void mm_stored_values_free(mm_stored_values *stored);

#endif
