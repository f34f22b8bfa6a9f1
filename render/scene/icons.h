/* The small pictures in a puzzle's line of rules, and in its questions. */
#ifndef MM_ICONS_H
#define MM_ICONS_H

#include "look.h"
#include "typeset.h"

/* Those of items count on through the look's pictures. */
enum {
    MM_ITEM_ICON = MM_FIRST_ICON,
    MM_HAZARD_ICON = MM_ITEM_ICON + MM_MOST_ITEM_PICTURES,
    MM_KEY_ICON = MM_HAZARD_ICON + MM_MOST_ITEM_PICTURES,
    MM_DOOR_ICON,
    MM_START_ICON,
    MM_FINISH_ICON
};

/* It borrows only from a look, and so may outlast its scene. */
typedef struct {
    mm_icon_set set;
    const mm_item_art *items;
    const mm_picture *ends[2]; /* or NULL, for the marks */
    bool has_dot[2];           /* or a ring, in place of an arrow or a star */
    mm_brush brush;            /* without its canvas */
} mm_icons;

mm_icons mm_icons_of(const mm_item_art *items, const mm_picture *const ends[2], mm_brush brush);

/* As large as fits the circle. In line art it is darker inside than anything in a scenery. */
void mm_draw_thing_picture(const mm_picture *picture, mm_point center, double radius,
                           const mm_brush *brush);

/* Copies a sentence, with icons in place of {things}, {key}, {door}, {start} and {finish}. Whatever
 * has no room is left out. */
void mm_put_icons(char *room, size_t size, const char *sentence, mm_rule rule,
                  const mm_item_art *items);

/* On a bright disc, as nothing in a scenery is; or a hazard in a ring that bars the way. */
void mm_draw_token(const mm_picture *picture, mm_item_role role, mm_point center, double radius,
                   const mm_brush *brush);

#endif
