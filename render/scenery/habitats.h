/* Where in a landscape each kind of thing may be. */
#ifndef MM_HABITATS_H
#define MM_HABITATS_H

#include "landscape.h"

/* The share of its size that a thing keeps to itself. The rest may reach under a road, or overlap
 * its neighbours. */
double mm_core_of(mm_habitat habitat);
mm_placed_thing mm_placed_core(const mm_landscape *landscape, mm_placed_thing placed);

/* Whether it may overlap its own kind and run off the frame, as plants and clouds do. */
bool mm_is_massed(const mm_thing *thing);

/* Whether it would seem to stand in the water. */
bool mm_stands_in_water(const mm_landscape *landscape, const mm_placed_thing *placed);

/* On a lake, and clear of its shore. */
bool mm_is_afloat(const mm_landscape *landscape, const mm_placed_thing *placed);

bool mm_is_in_frame(const mm_landscape *landscape, const mm_placed_thing *placed);
bool mm_suits_habitat(const mm_landscape *landscape, const mm_placed_thing *placed);

/* Moves the middle of a thing of that size to any edge or corner that its habitat has. */
mm_point mm_settle(const mm_landscape *landscape, mm_habitat habitat, mm_point middle,
                   mm_point size);

/* From -1 up. Thickets grow where it is high: in patches, and along the frame. */
double mm_lushness_at(const mm_landscape *landscape, mm_point at);

/* Trees keep out of wide places that are not lush, or they would cover them like wallpaper. */
bool mm_is_left_open(const mm_landscape *landscape, const mm_thing *thing, mm_point at,
                     double room);

/* The share of its usual size that it has there. Plants are smaller far off. */
double mm_nearness_at(const mm_landscape *landscape, const mm_thing *thing, mm_point at);

/* Its longer side. On a colouring page small things are larger, for a crayon. */
double mm_usual_size(const mm_landscape *landscape, const mm_thing *thing);

/* To be believable. In line art also for a crayon, and so that its lines do not run together. */
bool mm_is_large_enough(const mm_landscape *landscape, const mm_thing *thing, double size);

/* Whether, there, it would look out of the scene unless it were mirrored. */
bool mm_faces_out(const mm_landscape *landscape, const mm_thing *thing, mm_point at);

/* A character there would seem to be at the start or finish. */
bool mm_is_beside_end(const mm_landscape *landscape, const mm_placed_thing *placed);

/* Whether it would be taken for one of the puzzle's own pictures. */
bool mm_is_reserved(const mm_landscape *landscape, const mm_thing *thing);

#endif
