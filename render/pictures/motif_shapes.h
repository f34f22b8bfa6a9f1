#ifndef MM_MOTIF_SHAPES_H
#define MM_MOTIF_SHAPES_H

#include "motifs.h"
#include "silhouette.h"

/* Its details are its eyes; or its whole face, which whoever draws the maze must then draw. Free it
 * whether or not this succeeds. */
bool mm_silhouette_of_motif(mm_silhouette *silhouette, const mm_motif *motif, bool spares_face,
                            mm_task *task);

#endif
