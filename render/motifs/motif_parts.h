/* A motif taken apart, for a maze in its shape. A box is one that its solid parts are to fill. */
#ifndef MM_MOTIF_PARTS_H
#define MM_MOTIF_PARTS_H

#include "motifs.h"

/* From its own units, so that what mm_trace_motif gives fills the box. */
mm_transform mm_fit_motif(const mm_motif *motif, mm_box box);

/* Round its eyes, cheeks and mouth, by the width and height of its solid parts. False if it has no
 * eyes. */
bool mm_find_face(const mm_motif *motif, mm_box *face);

/* Those, with the brush's ink, paper and line. */
void mm_draw_face(const mm_motif *motif, mm_box box, const mm_brush *brush);

/* All its other fills, that share of the way to white. */
void mm_wash_motif(const mm_motif *motif, double paleness, mm_box box, const mm_brush *brush);

#endif
