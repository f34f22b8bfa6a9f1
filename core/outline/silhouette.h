/* A true outline, in curves, with what is drawn inside it: the same at any size of maze. */
#ifndef MM_SILHOUETTE_H
#define MM_SILHOUETTE_H

#include "contours.h"
#include "shapes.h"
#include "stencil.h"

/* In positions of its own, from 0,0 to `size`. It begins as zeros. */
typedef struct {
    mm_position size;
    mm_contours body;
    mm_contours details; /* solid things within the body and clear of its edge, such as eyes */
    int64_t least_cells; /* that those must leave for the maze, or else they are given up */
    mm_contours ink;    /* what the picture shows where there is no room for maze; empty if solid */
    int64_t least_part; /* in hundredths of the largest: a smaller part is ornament, and is not
                           joined on */
} mm_silhouette;

typedef enum {
    MM_WITH_HOLES,   /* what is marked, and no more */
    MM_FILLED,       /* also all that it encloses */
    MM_WITH_DETAILS, /* filled, but for solid ink that stands free */
    MM_WITH_LINES,   /* the same, and for free lines too, as in a face */
    MM_ON_GROUND,    /* filled, once a line along its foot has closed it */
    MM_WITH_WINDOWS  /* filled, but for the larger holes, which become ink */
} mm_filling;

/* Free the silhouette whether or not these succeed. `dark` may be NULL; it tells the ink of a
 * coloured picture, and has the size of `marked`. */
bool mm_silhouette_of_stencil(mm_silhouette *silhouette, const mm_stencil *marked,
                              const mm_stencil *dark, mm_filling filling, mm_task *task);
bool mm_silhouette_of_contours(mm_silhouette *silhouette, const mm_contours *drawing,
                               mm_filling filling, mm_task *task);
bool mm_silhouette_of_shape(mm_silhouette *silhouette, const mm_shape *shape, mm_task *task);
void mm_silhouette_free(mm_silhouette *silhouette);

/* Its body as dots, perhaps less its details. Free the dots whether or not this succeeds. */
bool mm_silhouette_stencil(const mm_silhouette *silhouette, bool shows_details, mm_stencil *stencil,
                           mm_task *task);

#endif
