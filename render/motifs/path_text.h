/* Shapes written as text: letters, each followed by its numbers. Shapes that overlap run clockwise.
 *
 *     m l q c z   as in SVG
 *     b           a bump to that point, which bulges outwards
 *     o           an ellipse: its centre and radii
 *     r           a box: its corner and size
 *     f           a leaf: its stalk, its tip and half its width
 *     t           a tube with round ends: their centres, and its radius
 *     s           a smooth shape within a ring of points
 *     p           a smooth shape through a ring of points, of which any given twice is a corner
 *     w           a limb that winds and tapers: points along its middle, each with its radius
 *     x           only at the head: all the rest so many times, each time moved by that step
 */
#ifndef MM_PATH_TEXT_H
#define MM_PATH_TEXT_H

#include "canvas.h"

/* The text is our own, so it is not checked. The two scales may differ. */
void mm_draw_path(const char *text, mm_transform transform, mm_canvas *canvas);

#endif
