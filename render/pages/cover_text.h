/* The text on a cover's front, and the room that it leaves for art. No two of these overlap. */
#ifndef MM_COVER_TEXT_H
#define MM_COVER_TEXT_H

#include "cover_parts.h"

typedef struct {
    mm_box title, subtitle, author; /* the last two have no height where there is no such text */
    mm_box foot;                    /* a badge at each end, or without those a line of type */
    mm_box art;
    double badge; /* the width of each */
} mm_front_zones;

typedef enum { MM_TITLE_ABOVE, MM_TITLE_BELOW } mm_title_place;

/* The title takes that share of the height. */
mm_front_zones mm_front_zones_of(const mm_cover_side *side, double share, mm_title_place place);

/* What the foot has free between its badges, which in large print is nothing. */
mm_box mm_between_badges(mm_front_zones zones);

void mm_draw_front_text(const mm_cover_side *side, mm_front_zones zones);

/* Such as "80 mazes". */
mm_phrase mm_count_phrase(const mm_cover *cover);

#endif
