#ifndef MM_MOTIF_SHAPES_H
#define MM_MOTIF_SHAPES_H

#include "motifs.h"
#include "silhouette.h"

/* Free the silhouette whether or not this succeeds. */
bool mm_silhouette_of_motif(mm_silhouette *silhouette, const mm_motif *motif, mm_task *task);

#endif
