/* Things that are drawn from paths of our own, in any colour: grass, stones, clouds, and a few that
 * the emoji lack. */
#ifndef MM_MOTIFS_H
#define MM_MOTIFS_H

#include "brush.h"

/* The first three follow the motif's colour. */
typedef enum {
    MM_OWN,
    MM_LIGHT,
    MM_DARK,
    MM_SNOW,
    MM_GOLD,
    MM_WOOD,
    MM_LEAF,
    MM_BLUE,
    MM_FIRE
} mm_tone;

/* Line art leaves out shading and marks, but keeps strokes. */
typedef enum { MM_SOLID, MM_SHADING, MM_STROKE, MM_MARK } mm_part_kind;

/* A path is letters, each followed by its numbers: m, l and c as in SVG, z to close, o for an
 * ellipse (centre and radii), and r for a box (corner and size). Shapes that overlap run clockwise.
 */
typedef struct {
    mm_part_kind kind;
    mm_tone tone;
    const char *path;
    double width; /* of a stroke or mark */
} mm_motif_part;

enum { MM_MOTIF_WIDTH = 100, MM_MOST_MOTIF_PARTS = 6 };

typedef struct {
    const char *name;
    double height;
    mm_motif_part parts[MM_MOST_MOTIF_PARTS];
} mm_motif;

/* motif_table.c; NULL past the last, or for any other name. */
const char *mm_motif_name(size_t index);
const mm_motif *mm_motif_named(const char *name);

/* Stretched to fill the box. */
void mm_draw_motif(const mm_motif *motif, mm_color color, mm_box box, bool is_mirrored,
                   const mm_brush *brush);

#endif
