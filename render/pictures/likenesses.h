/* Motifs that take the place of emoji. */
#ifndef MM_LIKENESSES_H
#define MM_LIKENESSES_H

#include "picture_names.h"

/* The motif that stands for that picture in a scenery; or NULL. */
const mm_motif *mm_motif_in_scenery(uint32_t code);

/* Whether, in a scenery, it is a building or the like. */
bool mm_is_code_of_place(uint32_t code);

/* The picture that gives its outline, which is another only for the whale: neither font's has a
 * face. */
uint32_t mm_code_for_shape(uint32_t code, mm_picture_set set);

/* The plate that shows that picture, or NULL. */
const mm_motif *mm_plate_of_code(uint32_t code);

#endif
