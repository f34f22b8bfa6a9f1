/* Shares a cast's plates out among the pages. Of those whose turn it is, the older children get
 * the broadest floors, since their mazes need the room. */
#ifndef MM_PLATE_ROTA_H
#define MM_PLATE_ROTA_H

#include "casting.h"

/* All the cast's shapes must be plates. A turn that is cast again keeps its answer. */
const mm_cast_member *mm_plate_on_rota(mm_casting *casting, uint32_t turn, uint32_t age);

#endif
