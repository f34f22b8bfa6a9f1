/* The fonts of one run. Any number of threads may share them, and each face has the same number in
 * all. */
#ifndef MM_FONT_FILES_H
#define MM_FONT_FILES_H

#include "task.h"

/* The first three are built in. The user's font stands in for them wherever it has the character,
 * and the headings' font comes before that. The rest are found on the system, as characters need
 * them. */
typedef enum {
    MM_REGULAR,
    MM_BOLD,
    MM_FRIENDLY,
    MM_USER_FACE,
    MM_HEADING_FACE,
    MM_FIRST_SYSTEM_FACE,
    MM_FACES = MM_FIRST_SYSTEM_FACE + 16
} mm_face;

typedef struct {
    mm_bytes bytes;
    unsigned index; /* in a collection */
} mm_font_file;

typedef struct mm_font_files mm_font_files;

/* Either font may be empty, and the language NULL. All three must outlast the result. */
mm_font_files *mm_font_files_new(mm_bytes user, mm_bytes heading, const char *language,
                                 mm_task *task);
void mm_font_files_free(mm_font_files *files);

/* Empty for a face that is not given, or not yet found. */
mm_font_file mm_font_file_of(mm_font_files *files, mm_face face);
const char *mm_font_files_language(const mm_font_files *files);

/* By the rights that a font states. */
static inline bool mm_forbids_embedding(unsigned rights)
{
    enum { LEVEL = 0xf, RESTRICTED = 2, NO_SUBSETS = 0x100, ONLY_BITMAPS = 0x200 };
    return (rights & LEVEL) == RESTRICTED || rights & (NO_SUBSETS | ONLY_BITMAPS);
}

/* A system face that has all of `codes`, or MM_FACES if there is none. It says which font that is,
 * when it first takes one. */
mm_face mm_find_system_face(mm_font_files *files, const uint32_t *codes, size_t count, bool is_bold,
                            const char *language, mm_task *task);

#endif
