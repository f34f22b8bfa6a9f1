/* Keys and their doors. A pair has one emblem and one colour, so that either tells it. */
#ifndef MM_LOCKS_H
#define MM_LOCKS_H

#include "brush.h"

/* Each lies within that circle. */
void mm_draw_key(uint32_t pair, mm_point center, double radius, const mm_brush *brush);
void mm_draw_door(uint32_t pair, mm_point center, double radius, const mm_brush *brush);

#endif
