/* What a cover's sides are made of. */
#ifndef MM_COVER_PARTS_H
#define MM_COVER_PARTS_H

#include "cover.h"

/* One side, with its colours. */
typedef struct {
    const mm_cover *cover;
    mm_typesetter setter; /* whose margins are the safe zone */
    mm_box trim, sheet;   /* the second has its bleed */
    double unit;          /* a hundredth of its shorter side, or less on a squat one */
    mm_face face;
    mm_color dark, light, accent; /* the second shows on the ground */
} mm_cover_side;

mm_cover_side mm_cover_side_at(const mm_cover *cover, const mm_typesetter *setter, double left);

void mm_fill_ground(const mm_cover_side *side, mm_box box);

/* Any ornaments, in staggered rows, a shade off the ground. */
void mm_draw_pattern(const mm_cover_side *side);

/* For children, with a shadow, and corners rounded by so many units. */
void mm_draw_card(const mm_cover_side *side, mm_canvas *canvas, mm_box box, mm_color color,
                  double rounding);

/* A picture in colour with a white edge, turned by that angle. */
void mm_draw_sticker(const mm_cover_side *side, const mm_picture *picture, mm_point center,
                     double size, double angle);

/* As large as fits, and for children with an outline and a shadow. */
void mm_draw_display_text(const mm_cover_side *side, const char *text, mm_color color, mm_box box);

/* `frame` is that of its scenery, or zeros for
 * none. */
void mm_draw_cover_maze(const mm_cover_side *side, mm_canvas *canvas, const mm_maze *maze,
                        mm_look look, mm_box box, mm_box frame);

/* One of the book's puzzles as a loose page of that size, turned about its middle. It is in the
 * book's own art, so that no buyer expects colour where there is none. */
void mm_draw_sample(const mm_cover_side *side, size_t index, mm_point center, mm_point size,
                    double angle);

/* cover_front.c and cover_back.c, on the ground. */
void mm_draw_front_side(const mm_cover_side *side);
void mm_draw_back_side(const mm_cover_side *side);

#endif
