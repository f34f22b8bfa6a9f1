/* The last cell of a saved plan's row: a hash of the maze's walls, one of the cells that made it,
 * and its seed. Being text, it survives any spreadsheet. */
#ifndef MM_FINGERPRINT_H
#define MM_FINGERPRINT_H

#include "plan.h"
#include "spelling.h"

typedef struct {
    uint64_t walls;
    uint32_t cells;
    char seed[MM_NUMBER_SIZE];
    bool is_of_symbola; /* it begins with m, not n: Symbola was then the usual picture font */
} mm_fingerprint;

/* Of those that decide a maze, and of its files' checksums. Any may be NULL. */
uint32_t mm_hash_cells(const char *const cells[MM_OPTIONS], const char *checksums);

/* False for a row that was written or changed by hand, whose maze is known only by making it. */
bool mm_saved_walls(const mm_plan *plan, const mm_plan_row *row, uint64_t *walls);

mm_keyword mm_fingerprint_text(const mm_fingerprint *fingerprint);
bool mm_read_fingerprint(const char *text, mm_fingerprint *fingerprint);

/* The seed as it was saved, from within `fingerprint`, if the cell is that number as a spreadsheet
 * rounds it; otherwise the cell. */
const char *mm_restore_seed(const char *cell, const char *fingerprint);

#endif
