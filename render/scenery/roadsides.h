/* How roads lie in a landscape: between verges, on cliffs, over a lake and so on. */
#ifndef MM_ROADSIDES_H
#define MM_ROADSIDES_H

#include "rim.h"
#include "scenery.h"

typedef enum {
    MM_NO_COAT,
    MM_WASH,   /* fills its line; line art has none */
    MM_BODY,   /* likewise, but with an outline, and in line art white, or gray if it is the road */
    MM_CRACKS, /* upright, from the rim to its line */
    MM_STREWING /* of a motif along its line */
} mm_coat_kind;

typedef struct {
    mm_coat_kind kind;
    unsigned color; /* one of a scenery's; or past those, one of the tones that motifs share */
    double tone;    /* from -1, a deep shade of that, to 1, white */
    mm_rim_line line;
    const char *motif;
    double size, share; /* of that, by the road's width; and of the rim's points that have one */
} mm_coat;

enum { MM_MOST_COATS = 10 };

/* Water may lie beside the roads, or be what they are made of. */
typedef enum { MM_DRY, MM_FLOODED, MM_AFLOAT } mm_wetness;

typedef struct {
    const char *name;
    mm_rim_line taken; /* where nothing else may stand */
    mm_wetness wetness;
    const mm_coat *lining; /* what line art has beside the roads; NULL if they are flooded */
    mm_coat beside[MM_MOST_COATS], surface[MM_MOST_COATS];
} mm_roadside;

/* These give NULL past the last. */
const mm_roadside *mm_roadside_at(size_t index);
const char *mm_roadside_name(size_t index);

/* In line art a lake could not be told from its shores, so its roads lie on plain land. */
const mm_roadside *mm_roadside_in(size_t index, mm_art art);

/* Whether roads of that width have room beside them for a lining with much detail. */
static inline bool mm_has_lining(const mm_brush *brush, double width)
{
    return width >= 22 * brush->line;
}

/* coats.c: `colors` is a scenery's palette. */
void mm_draw_coats(const mm_coat *coats, const mm_rim *rim, const mm_color *colors,
                   const mm_brush *brush, mm_box window);

#endif
