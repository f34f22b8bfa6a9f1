/* The kinds of bridge that carry a road over a river or another road. */
#ifndef MM_BRIDGE_DRAWING_H
#define MM_BRIDGE_DRAWING_H

#include "scenery.h"
#include "stretches.h"

/* By a road's width: how far from its middle any of a bridge may reach. */
#define MM_BRIDGE_REACH 1.15

/* Nothing of it but its floor lies on the road. `below` is the colour of what it crosses. */
typedef struct {
    const char *name;
    void (*draw)(const mm_stretch *stretch, mm_color road, mm_color below, const mm_brush *brush);
} mm_bridge;

/* NULL for the first, which is none, and past the last. */
const mm_bridge *mm_bridge_at(size_t index);
const char *mm_bridge_name(size_t index);

#endif
