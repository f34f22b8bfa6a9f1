/* A character laughing with its eyes shut, so that it has more than one face. */
#ifndef MM_EXPRESSIONS_H
#define MM_EXPRESSIONS_H

#include "motifs.h"

enum { MM_MOST_LAUGHING_PARTS = 48, MM_MOST_LAUGHING_BYTES = 1024 };

/* Room for a changed copy of a motif. */
typedef struct {
    mm_motif motif;
    mm_motif_part parts[MM_MOST_LAUGHING_PARTS];
    char paths[MM_MOST_LAUGHING_BYTES];
} mm_laughing_motif;

/* The copy; or the motif itself, if it has no eyes that could shut. */
const mm_motif *mm_laughing(const mm_motif *motif, mm_laughing_motif *room);

#endif
