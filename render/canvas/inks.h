/* The colours that a drawing uses, from which a picture of pixels chooses its palette. */
#ifndef MM_INKS_H
#define MM_INKS_H

#include "canvas.h"

enum { MM_MOST_INKS = 64 };

typedef struct {
    mm_color colors[MM_MOST_INKS];
    size_t count;
    bool are_too_many; /* to list, as where there is an image or inks blend */
} mm_inks;

/* `count` for a colour that is not listed. */
static inline size_t mm_inks_find(const mm_inks *inks, mm_color color)
{
    size_t ink = 0;
    while (ink < inks->count && !mm_same_color(inks->colors[ink], color))
        ink++;
    return ink;
}

static inline void mm_inks_add(mm_inks *inks, mm_color color)
{
    inks->are_too_many |= mm_is_translucent(color);
    if (mm_inks_find(inks, color) < inks->count)
        return;
    if (inks->count == MM_MOST_INKS)
        inks->are_too_many = true;
    else
        inks->colors[inks->count++] = color;
}

#endif
