/* How a maze is to look, as the user said it. Nothing here changes the maze. */
#ifndef MM_LOOK_H
#define MM_LOOK_H

#include "exercise.h"
#include "scenery.h"
#include "styles.h"
#include "tones.h"

typedef enum { MM_UNSET, MM_PX, MM_PT, MM_MM, MM_CM, MM_IN } mm_unit;

typedef struct {
    double value;
    mm_unit unit;
} mm_length;

typedef enum { MM_ARROWS, MM_DOTS, MM_NO_MARKS } mm_marks;

enum { MM_MOST_RAMP_COLORS = 12 };

typedef struct {
    mm_color colors[MM_MOST_RAMP_COLORS];
    unsigned count;
} mm_ramp;

/* Of what is collected, avoided or counted. There is at least one. */
typedef struct {
    const mm_picture *pictures[MM_MOST_ITEM_PICTURES];
    uint32_t codes[MM_MOST_ITEM_PICTURES];
    size_t count;
} mm_item_art;

typedef struct {
    unsigned style; /* an index, or MM_STYLE_UNSET */
    mm_marks marks;
    mm_length cell, thickness, margin, width, height;
    uint32_t dpi, scale;
    uint64_t most_pixels; /* the caller's own limit, or 0 */
    mm_color ink, background, route;
    mm_color fill; /* of the cells and behind pictures, unless it is transparent */
    mm_color road; /* of roads, and of the floor in a scenery, unless it is transparent */
    mm_ramp ramp;  /* of the heat map; empty for the usual */
    bool rounded, heatmap, solution, animate;
    bool keeps_cell;         /* within a width and height, which otherwise stretch it */
    mm_art art, printed_art; /* of pictures: on a screen, and on paper */
    bool has_one_hero; /* in its story, who must be able to arrive, and so is at every start */
    bool fades_walls; /* under a route in gray, however broad, so that a book's answers are alike */
    bool route_is_chosen;          /* its colour, which a press then keeps as dark as it is */
    const mm_picture *pictures[2]; /* at the start and finish, or NULL */
    double end_aspects[2];         /* of the places that are kept for those; 0 for their own */
    double end_size;               /* of those, by their usual size; 0 for that */
    const mm_item_art *items;      /* NULL for a puzzle that needs none */

    const mm_tones *photo;   /* which the walls' thickness shows; or NULL */
    const mm_picture *floor; /* an opaque image whose colours the cells take; or NULL */
    bool floor_matches;      /* the outline so closely that it can be drawn as it is */

    const mm_scenery *scenery; /* or NULL */
    const mm_picture
        *figure; /* that the maze is shaped like: any in a scenery, or else a motif; or NULL */
    const mm_motif *plate; /* on whose floor the maze lies; or NULL */
    bool wants_blue_sky;   /* in place of the mood that the maze would choose */
    /* What the user chose wins over that: */
    bool ink_is_chosen, background_is_chosen, road_is_chosen, picture_is_chosen[2];
} mm_look;

static inline mm_art mm_art_on(const mm_look *look, bool is_paper)
{
    return is_paper ? look->printed_art : look->art;
}

/* Whether its scenery may build the walls, or make a figure's bold. They stay thin lines where the
 * user has said how they look. */
static inline bool mm_may_build_walls(const mm_look *look)
{
    return look->scenery && (look->style == MM_STYLE_UNSET || look->style == MM_WALLS) &&
           !look->thickness.unit && !look->ink_is_chosen && !look->photo && !look->floor;
}

/* Beside the maze, and so taking room from it. */
static inline bool mm_has_pictures(const mm_look *look)
{
    return look->pictures[0] || look->pictures[1] || look->plate;
}

static inline bool mm_has_story_in_scenery(const mm_look *look)
{
    return look->scenery && look->end_size > 0;
}

static inline double mm_end_size(const mm_look *look)
{
    return look->end_size > 0 ? look->end_size : 1;
}

/* These return NULL past the last; the names of units begin at MM_PX. */
const char *mm_unit_name(size_t unit);
const char *mm_marks_name(size_t marks);

mm_look mm_default_look(void);

/* A colour that shows on its ink. */
mm_color mm_look_paper(const mm_look *look);

/* In units of which `per_inch` make an inch, where `px_per_inch` pixels do. */
double mm_length_in(mm_length length, double per_inch, double px_per_inch);

static inline double mm_length_in_points(mm_length length)
{
    return mm_length_in(length, 72, 96);
}

#endif
