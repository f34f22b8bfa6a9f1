/* Lettering for titles. */
#ifndef MM_DISPLAY_TEXT_H
#define MM_DISPLAY_TEXT_H

#include "typeset.h"

/* In the middle of the box, as large as fits with its words whole, up to the type's size. Unless
 * `edge` is transparent, it has an outline and a shadow of that. */
void mm_set_display_text(const mm_typesetter *setter, const char *text, mm_type type, mm_color edge,
                         mm_box box);

#endif
