/* The ends of roads, and of the paths to a maze of walls. Lengths are in cells. */
#ifndef MM_CLEARINGS_H
#define MM_CLEARINGS_H

#include "scene.h"

/* Below the middle of a clearing, by its radius: where a picture stands. */
#define MM_CLEARING_FOOT 0.5

/* An end's cell, which is a clearing unless a file says otherwise; and the way in which the road
 * leaves it. */
typedef struct {
    mm_point center, heading;
    double radius;
} mm_clearing;

mm_clearing mm_clearing_at(const mm_maze *maze, mm_end end);

/* Whether that end has a picture which stands on a patch of ground, seen at a slant. That is so on
 * laid roads, and beside walls in a scenery. */
bool mm_stands_on_ground(const mm_scene *scene, size_t end);

/* That ground, or a plain road's round clearing; and the picture as it is drawn there. */
mm_box mm_clearing_box(const mm_scene *scene, size_t end);
mm_box mm_standing_box(const mm_scene *scene, size_t end);

/* Of an end that has a picture. */
mm_placed_picture mm_placed_end(const mm_scene *scene, size_t end);

/* From there into the maze. */
mm_point mm_way_out(const mm_scene *scene, size_t end);

/* In strokes, since a plot takes only the edge of a filled shape. The box is no taller than wide.
 */
void mm_paint_oval(mm_box box, mm_color color, mm_canvas *canvas);

/* Its uneven edge, which keeps to about the oval in that box. */
void mm_trace_clearing(mm_box box, size_t variety, mm_canvas *canvas);

/* Each end's picture is as large as fits its clearing, and looks along its road. */
void mm_place_in_clearings(mm_scene *scene, mm_art art);

/* Whether the end has land behind it; and whether its picture is a place, which stands there. */
bool mm_is_forecourt(const mm_scene *scene, size_t end);
bool mm_is_led_to_door(const mm_scene *scene, size_t end);

#endif
