/* Filled shapes that may be drawn many times, at any size. */
#ifndef MM_FIGURE_H
#define MM_FIGURE_H

#include "recording.h"

/* It has pens of its own for all its shapes, or else is filled with the canvas's. Its units are
 * fine enough to be rounded. It must last until all that it was drawn on is finished. */
struct mm_figure {
    mm_recording paths;
    mm_box bounds;
    uint64_t hash; /* what a file that holds it only once knows it by */
};

/* Once its paths are recorded. */
static inline void mm_figure_finish(mm_figure *figure)
{
    figure->bounds = mm_recording_bounds(&figure->paths);
    figure->hash = mm_recording_hash(&figure->paths);
}

/* It ends the pen's use. */
static inline void mm_draw_figure(const mm_figure *figure, mm_transform transform,
                                  mm_canvas *canvas)
{
    if (canvas->figure)
        canvas->figure(canvas, figure, transform);
    else
        mm_recording_draw(&figure->paths, transform, canvas);
}

#endif
