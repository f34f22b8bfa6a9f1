/* A canvas that passes on what it is given, but with each pen's lines joined end to end into as few
 * strokes as can be, each beginning near where the last one ended. So a plotter's pen is seldom
 * lifted, and a route is one stroke. */
#ifndef MM_JOINING_H
#define MM_JOINING_H

#include "canvas.h"

/* It holds no more steps than this: then it passes them on, and begins afresh. */
enum { MM_MOST_JOINED_STEPS = 1 << 17 };

typedef struct mm_joined_step mm_joined_step;

typedef struct {
    mm_canvas canvas;
    mm_canvas *to;
    mm_task *task;
    mm_point home;  /* each pen's first stroke begins at the loose end nearest to this */
    size_t longest; /* a stroke of more steps is cut; 0 for no limit */
    bool is_stroking;
    mm_point pen;
    mm_joined_step *steps;
    size_t count, capacity;
} mm_joining;

/* All is passed on by the time that a group ends. Free `steps` afterwards. */
mm_joining mm_joining_begin(mm_canvas *to, mm_task *task);

#endif
