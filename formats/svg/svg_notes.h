#ifndef MM_SVG_NOTES_H
#define MM_SVG_NOTES_H

#include "picture_notes.h"
#include "source.h"

#define MM_SVG_LOOK_ATTRIBUTE "data-mazemake"

/* From the beginning of a file. */
mm_picture_notes mm_read_svg_notes(mm_source head);

#endif
