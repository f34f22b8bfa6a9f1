/* A paperback's cover: back, spine and front. It is drawn from the top left of the back's trim. */
#ifndef MM_COVER_H
#define MM_COVER_H

#include "scene.h"
#include "setup.h"
#include "typeset.h"

enum { MM_COVER_SAMPLES = 3 };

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
    mm_color color, front_color;      /* of the ground, and inside the front's maze or picture */
    mm_cover_maze front, samples[MM_COVER_SAMPLES];
    size_t sample_count;
    const mm_picture *picture; /* in place of the front's maze; or NULL */
    mm_art art;
} mm_cover;

static inline mm_point mm_cover_size(const mm_cover *cover)
{
    return (mm_point){2 * cover->setup->paper.x + cover->spine, cover->setup->paper.y};
}

/* With ornaments it is for children; without, restrained. */
static inline bool mm_is_playful(const mm_cover *cover)
{
    return cover->setup->ornament_count > 0;
}

void mm_draw_cover(const mm_cover *cover, const mm_typesetter *setter);

/* The front alone, from the top left of its trim. */
void mm_draw_cover_front(const mm_cover *cover, const mm_typesetter *setter);

#endif
