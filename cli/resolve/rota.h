/* Shares a cast's pastimes out among the pages, so that none is seen much more than another. */
#ifndef MM_ROTA_H
#define MM_ROTA_H

#include "cast.h"

/* A scenery has only so many sets of inhabitants, since each is loaded and kept. */
enum { MM_COMPANIES = 96, MM_PASTIMES_A_PAGE = 2 };

enum { MM_SCENERY_BITS = 8 * sizeof((mm_cast_member *)NULL)->sceneries };

typedef struct {
    uint32_t times[MM_MOST_CAST]; /* by member: how often it has been given */
    /* By company and by scenery's bit: 1 more than each member's index, or 0. */
    uint16_t given[MM_COMPANIES][MM_SCENERY_BITS][MM_PASTIMES_A_PAGE];
} mm_rota;

/* The nth of that company's in that scenery, which is the same whenever it is asked for; or NULL.
 * Ask for them in order. */
const mm_cast_member *mm_pastime_on_rota(mm_rota *rota, const mm_cast *cast, uint32_t company,
                                         unsigned scenery, size_t nth);

#endif
