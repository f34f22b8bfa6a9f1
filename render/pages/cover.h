/* A paperback's cover: back, spine and front. It is drawn from the top left of its trim. */
#ifndef MM_COVER_H
#define MM_COVER_H

#include "scene.h"
#include "setup.h"
#include "typeset.h"

enum { MM_COVER_SAMPLES = 3 };

typedef enum {
    MM_SCENE_COVER,
    MM_HERO_COVER,
    MM_BAND_COVER,
    MM_WINDOW_COVER,
    MM_PLATE_COVER,
    MM_SHAPE_COVER,
    MM_PAGES_COVER,
    MM_RINGS_COVER,
    MM_FIELD_COVER,
    MM_PICTURE_COVER,
    MM_COVER_STYLES
} mm_cover_style;

/* NULL past the last. */
const char *mm_cover_style_name(size_t style);

typedef struct {
    const mm_maze *maze; /* NULL while the cover is only tried out */
    const mm_look *look;
} mm_cover_maze;

typedef struct {
    const mm_page_setup *setup; /* the book's */
    const mm_cover_rules *rules;
    double spine; /* in points */
    uint32_t pages, puzzles;
    const char *title, *blurb, *ages; /* all but the first may be NULL */
    bool is_to_color; /* its scenes are line art, which its colours would not lead one to expect */
    mm_cover_style style;
    uint64_t seed;
    mm_color color; /* of the ground */
    mm_art art;
    const mm_picture *hero;    /* or NULL */
    mm_color hero_color;       /* inside its shape */
    mm_picture figure;         /* whose shape that is, if it is a motif */
    const mm_maze *front_maze; /* NULL while the cover is only tried out */
    mm_look front_look;        /* which has a scenery */
    mm_cover_maze samples[MM_COVER_SAMPLES];
    size_t sample_count;
} mm_cover;

static inline mm_point mm_cover_size(const mm_cover *cover)
{
    return (mm_point){2 * cover->setup->paper.x + cover->spine, cover->setup->paper.y};
}

static inline bool mm_has_large_hero(const mm_cover *cover)
{
    return cover->style == MM_HERO_COVER || cover->style == MM_BAND_COVER;
}

/* Or else restrained. */
static inline bool mm_is_playful(const mm_cover *cover)
{
    return cover->style < MM_PAGES_COVER ||
           (cover->setup->ornament_count > 0 &&
            (cover->style == MM_PAGES_COVER || cover->style == MM_PICTURE_COVER));
}

/* The width over the height of the room for the front's maze. */
double mm_front_maze_aspect(const mm_cover *cover);

void mm_draw_cover(const mm_cover *cover, const mm_typesetter *setter);

/* The front alone, from the top left of its trim. */
void mm_draw_cover_front(const mm_cover *cover, const mm_typesetter *setter);

#endif
