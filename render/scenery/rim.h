/* The edge of a network of roads, as rings of points, and lines that wander beside it. */
#ifndef MM_RIM_H
#define MM_RIM_H

#include "plot.h"

/* To a road's width, on a plot that a rim is traced from. */
enum { MM_RIM_PIXELS = 22 };

#define MM_RIM_ROOM 0.2 /* by a road's width: how far things keep from its plain edge */

typedef struct {
    mm_point at, outward;
    double wave;   /* from 0 to 1, and much like its neighbours' */
    uint32_t next; /* in its ring, with the road on the right */
} mm_rim_point;

/* It begins as zeros; free its points. Those of a ring lie together. */
typedef struct {
    mm_rim_point *points;
    size_t count, capacity;
    double width; /* of the roads */
} mm_rim;

/* Round what the plot has taken. It sways outwards a little, as if it were drawn by hand. */
bool mm_trace_rim(mm_rim *rim, const mm_plot *plot, double width);

/* Puffs bulge away from the road, and bites into it. */
typedef enum { MM_SMOOTH, MM_CRAGGY, MM_PUFFY, MM_BITTEN } mm_rim_form;

/* Lengths are by the road's width. */
typedef struct {
    mm_rim_form form;
    double reach; /* beyond the rim */
    double sway;  /* by how much that varies */
    double drop;  /* down the page */
} mm_rim_line;

mm_point mm_beside_rim(const mm_rim *rim, size_t index, mm_rim_line line);

/* As one shape, which is cut short above and below the window. */
void mm_draw_rim_line(const mm_rim *rim, mm_rim_line line, mm_canvas *canvas, mm_box window);

/* From 0 up to 1, and the same whenever it is asked for. */
double mm_rim_chance(size_t index, unsigned use);

#endif
