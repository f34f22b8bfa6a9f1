/* A canvas that passes on what it is given, turned and scaled. Text comes to it as contours. */
#ifndef MM_TURNING_H
#define MM_TURNING_H

#include "canvas.h"

typedef struct {
    mm_canvas canvas;
    mm_canvas *to;
    mm_point origin; /* where its own 0,0 lies */
    mm_point unit;   /* and where its 1,0 does, from there */
    double stretch;  /* of its own heights; so slight that arcs stay arcs */
    mm_pen outline;  /* if it has a width, shapes are stroked with it; in their own colours if it is
                        transparent */
} mm_turning;

/* The angle is clockwise, in radians. Images are scaled, but cannot be turned. */
mm_turning mm_turning_begin(mm_canvas *to, mm_point origin, double angle, double scale);

#endif
