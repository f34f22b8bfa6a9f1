/* Text in a picture: a story above the maze, and under it its rule, or any boxes or questions, and
 * then the caption. It is set once, since fonts cannot be shared among threads. */
#ifndef MM_CAPTION_H
#define MM_CAPTION_H

#include "icons.h"
#include "layout.h"
#include "recording.h"

typedef struct {
    const char *text; /* NULL or empty for none */
    mm_font_files *fonts;
    const char *story;   /* with fields for icons, to go above the maze with any rule; or NULL */
    const char *rule;    /* as a label has it, with fields for icons; or NULL */
    const char *bridges; /* to follow any story or rule, if the maze has overpasses; or NULL */
    const mm_icon_set *icons; /* or NULL, while it is only measured */
    const char *signs[2];     /* for the start and finish in a scenery; or NULL */
} mm_caption_request;

typedef struct {
    mm_recording letters; /* from the top of the caption's strip */
    double top, height;   /* of that strip; 0 for none */
    mm_recording story;   /* from the top of the picture */
    double story_height;  /* of its strip; 0 for none */
} mm_caption;

static inline bool mm_has_caption(const mm_caption *caption)
{
    return caption->height + caption->story_height > 0;
}

/* Makes room for the caption in a layout: the picture grows, or if its height was given, the maze
 * shrinks. Free the caption whether or not this succeeds. */
bool mm_caption_init(mm_caption *caption, mm_caption_request request, const mm_exercise *exercise,
                     mm_layout *layout, const mm_look *look, const mm_footprint *footprint,
                     mm_task *task);
void mm_caption_free(mm_caption *caption);

#endif
