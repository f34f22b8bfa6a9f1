/* Who takes part in a landscape's pastimes. Nobody is on a page twice. */
#ifndef MM_PLAYERS_H
#define MM_PLAYERS_H

#include "landscape.h"

/* From the scenery's characters that are nowhere yet. False if there are too few, or if one of its
 * props would be taken for the puzzle's own. */
bool mm_choose_players(mm_landscape *landscape, const mm_thing *pastime);

/* As many of those as there are, for the plate's places. */
mm_players mm_choose_guests(const mm_landscape *landscape, const mm_motif *plate);

/* Whether that character, in any pose, is in a pastime that has been placed, as a player or as a
 * prop. It may be NULL. */
bool mm_is_playing(const mm_landscape *landscape, const mm_motif *character);

#endif
