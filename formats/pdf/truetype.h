/* The font that a PDF embeds. It is built afresh from outlines that FreeType has read and we have
 * checked, so no byte of a user's font reaches libharu, a viewer or a printer. */
#ifndef MM_TRUETYPE_H
#define MM_TRUETYPE_H

#include "font.h"
#include "sink.h"

/* Writes a TrueType font that has those glyphs of one face under their own ids, without hints, and
 * gives the box around them all. There is at least one, and they are in order of id. */
bool mm_write_truetype(mm_fonts *fonts, const mm_glyph *glyphs, size_t count, mm_glyph_box *bounds,
                       mm_sink *sink);

#endif
