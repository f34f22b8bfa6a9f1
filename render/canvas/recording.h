/* A canvas that keeps what is drawn on it, to be drawn again on any other: band by band, and on any
 * thread. */
#ifndef MM_RECORDING_H
#define MM_RECORDING_H

#include "inks.h"

typedef struct mm_recorded_step mm_recorded_step;

typedef struct {
    mm_canvas canvas;
    mm_task *task; /* while it is drawn on */
    mm_recorded_step *steps;
    size_t count, capacity;
} mm_recording;

/* Free its `steps` afterwards. It borrows the names of groups. */
mm_recording mm_recording_begin(mm_task *task);

static inline mm_point mm_transformed(mm_point point, mm_transform transform)
{
    return (mm_point){point.x * transform.scale.x + transform.shift.x,
                      point.y * transform.scale.y + transform.shift.y};
}

static inline mm_box mm_transformed_box(mm_box box, mm_transform transform)
{
    return (mm_box){mm_transformed(box.low, transform), mm_transformed(box.high, transform)};
}

/* Only paths may be scaled, not pens, nor images mirrored. */
void mm_recording_draw(const mm_recording *recording, mm_transform transform, mm_canvas *canvas);
/* As it was drawn, but only the paths that begin between those two heights. */
void mm_recording_draw_between(const mm_recording *recording, double top, double bottom,
                               mm_canvas *canvas);
void mm_recording_list_inks(const mm_recording *recording, mm_inks *inks);

/* Of a recording of paths and pens: a box round all its points, and a hash of all its steps. */
mm_box mm_recording_bounds(const mm_recording *recording);
uint64_t mm_recording_hash(const mm_recording *recording);
void mm_recording_turn_gray(mm_recording *recording);

#endif
