/* How a thing would stand with those that are placed already. */
#ifndef MM_NEIGHBOURS_H
#define MM_NEIGHBOURS_H

#include "landscape.h"

/* How far it is from its own kind, and counting for more, from any other subject. */
double mm_distance_from_like(const mm_landscape *landscape, const mm_thing *thing, mm_point middle);

/* Subjects that stood close, or in a row, would look like a sheet of stickers. */
bool mm_crowds_another(const mm_landscape *landscape, const mm_placed_thing *placed);

/* Of those from `first` on. */
bool mm_hides_another(const mm_landscape *landscape, size_t first, const mm_placed_thing *placed);

/* Whether it is a plant in front of a subject, or a subject behind a plant. */
bool mm_hides_or_is_hidden(const mm_landscape *landscape, const mm_placed_thing *placed);

#endif
