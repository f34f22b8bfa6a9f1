/* Motifs that fill a page, and hold a maze. Lengths are in their own units. */
#ifndef MM_PLATES_H
#define MM_PLATES_H

#include "pastimes.h"

#define MM_PLATE_GROUND 221.0 /* the line on which one stands, in its units */

static inline mm_box mm_plate_box(const mm_motif *plate)
{
    return (mm_box){{0, 0}, {MM_PLATE_WIDTH, plate->height}};
}

/* The place of the picture at the start or the finish. */
mm_box mm_plate_stand(const mm_motif *plate, size_t end);

/* The maze's gap is the nearest to this. From the ground a ladder leans inwards, clear of the
 * picture. */
static inline mm_point mm_plate_gate(const mm_motif *plate, size_t end)
{
    const mm_point feet = plate->plate->stands[end];
    const double lean = feet.y > 0.9 * plate->height ? 0.28 : 0;
    return (mm_point){feet.x + lean * (MM_PLATE_WIDTH / 2.0 - feet.x), feet.y - 10};
}

/* The motif's own colour in the first mood. */
mm_color mm_plate_color(const mm_motif *plate, unsigned mood);
mm_color mm_floor_color(const mm_motif *plate, unsigned mood);

typedef struct {
    const mm_motif *motif;
    unsigned mood;
    mm_transform transform;
    const mm_motif *absent[2]; /* from the small ones behind it and before it; or NULL */
    mm_players guests;
} mm_placed_plate;

/* All but its floor. */
void mm_draw_plate(const mm_placed_plate *plate, const mm_brush *brush);

#endif
