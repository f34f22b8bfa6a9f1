/* Faint marks that say what a road is made of. */
#ifndef MM_SURFACES_H
#define MM_SURFACES_H

#include "canvas.h"

typedef struct {
    mm_point middle, heading;
    double width;
    uint64_t chance;
} mm_road_spot;

typedef struct {
    const char *name;
    void (*draw)(mm_canvas *canvas,
                 mm_road_spot spot); /* within a width of it, and clear of the edges */
    double line;                     /* by the road's width; 0 for filled shapes */
    double strength;                 /* from the surface's colour to the edge's */
    bool is_unbroken; /* so it is drawn many times in each cell, and not once between two */
    bool is_in_line_art;
} mm_surface;

/* NULL past the last; and the first for one that is plain. */
const mm_surface *mm_surface_at(size_t index);
const char *mm_surface_name(size_t index);

#endif
