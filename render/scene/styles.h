/* The ways to draw a maze. Other code asks a style about these traits, and not which style it is.
 */
#ifndef MM_STYLES_H
#define MM_STYLES_H

#include "grid.h"

typedef struct {
    const char *name;
    const char *group;   /* of its lines, in an SVG */
    bool draws_passages; /* or else the walls between them */
    bool is_outlined;    /* a passage is two lines, with a floor between */
    bool inks_floor;     /* a passage is one stroke, on which all else must show */
    double wall_weight;  /* on paper, by that of a plain wall */
    double least_cell;   /* in px, to which a large maze's cells may shrink; 0 for the grid's own */
    /* In cells: the least distance between the middles of two lines that must stay apart. */
    double (*narrowest)(const mm_grid_kind *kind);
} mm_style;

/* Indexes into the table. */
enum { MM_WALLS, MM_PATHS, MM_TUBES, MM_STYLE_UNSET };

/* These give NULL past the last. */
const mm_style *mm_style_at(size_t index);
const char *mm_style_name(size_t index);

/* From a tube's middle to the middle of its outline, in cells. */
double mm_tube_radius(const mm_grid_kind *kind);

#endif
