/* A picture to be drawn: a glyph or a motif, in lines or in colour, or an image. */
#ifndef MM_PICTURE_H
#define MM_PICTURE_H

#include "brush.h"
#include "figure.h"
#include "image.h"
#include "pastimes.h"
#include "picture_names.h"

enum { MM_FINE_WEIGHTS = 3 };

/* It begins as zeros. */
typedef struct {
    mm_box box; /* its extent, in its own units */
    double em;  /* likewise; 0 without fine lines */
    mm_facing facing;
    double ink;               /* the share of a glyph that its lines cover */
    mm_color tint;            /* inside a glyph that has no colours, in colour art */
    mm_contours polygons;     /* a glyph's lines, flattened */
    mm_figure lines, backing; /* without pens; the second is all that the first encloses */
    mm_figure
        fine_lines[MM_FINE_WEIGHTS]; /* ever thinner, for drawing it large; empty but in Noto */
    mm_figure colors, grays;         /* empty unless its font has colour */
    mm_figure hollows, rim;          /* as retouching.h has them; empty but in Noto */
    const mm_motif *motif;
    mm_image image;
    mm_image printable; /* the image on white, if a press needs that */
} mm_picture;

typedef enum { MM_NOT_PRINTED, MM_PRINTED_GRAY, MM_PRINTED_IN_COLOR } mm_printing;

/* Free the picture whether or not these succeed. The first refuses a code that the font lacks; the
 * second takes over the pixels. */
bool mm_built_in_picture(mm_picture *picture, mm_picture_fonts *fonts, uint32_t code,
                         mm_task *task);
bool mm_picture_of_image(mm_picture *picture, mm_image image, mm_printing printing, mm_task *task);
mm_picture mm_picture_of_motif(const mm_motif *motif);
void mm_picture_free(mm_picture *picture);

static inline bool mm_has_colors(const mm_picture *picture)
{
    return picture->colors.paths.count > 0;
}

/* Whether it is to be looked at, and not only part of the ground. */
static inline bool mm_is_subject(const mm_picture *picture)
{
    return !picture->motif || picture->motif->view != MM_BACKGROUND;
}

static inline bool mm_is_place(const mm_picture *picture)
{
    return picture->motif && picture->motif->is_place;
}

static inline bool mm_is_pastime(const mm_picture *picture)
{
    return picture->motif && picture->motif->pastime;
}

static inline bool mm_is_solid(const mm_picture *picture)
{
    return picture->ink > 5.0 / 8;
}

static inline double mm_picture_aspect(const mm_picture *picture)
{
    return mm_box_width(picture->box) / mm_box_height(picture->box);
}

/* The largest box of its proportions about `center`, of at most that size. */
static inline mm_box mm_picture_within(const mm_picture *picture, mm_point center, mm_point size)
{
    const double aspect = mm_picture_aspect(picture);
    const double height = fmin(size.y, size.x / aspect);
    return mm_box_grow((mm_box){center, center}, height * aspect / 2, height / 2);
}

/* NULL past those that --art has. */
const char *mm_art_name(size_t art);

typedef struct {
    mm_box box; /* with the picture's proportions */
    bool is_mirrored;
    mm_color ink;
    mm_color paper; /* hides what is behind a glyph, unless it is transparent */
    bool is_printable;
    mm_art art;        /* where the glyph has colours; they take the place of the ink and paper */
    double line;       /* the width of the lines round it, which it is retouched to go with; or 0 */
    mm_color tint;     /* of a motif; transparent for its own */
    double least_line; /* to which a pastime may thin the lines of its small parts */
    mm_color shade;    /* of a motif in line art; transparent for none */
    mm_players players; /* of a pastime; zeros for children */
    bool is_laughing;   /* if it is a character */
    bool is_outlined;   /* in colour, even if it is a plant */
} mm_picture_place;

/* In that art. A glyph that has no colours is tinted: inside lines of `ink`, or if it is solid, as
 * its ink. */
mm_picture_place mm_in_art(const mm_picture *picture, mm_art art, mm_picture_place place);

void mm_draw_picture(const mm_picture *picture, mm_picture_place place, mm_canvas *canvas);

/* With the brush's art and line. */
void mm_paint_picture(const mm_picture *picture, mm_picture_place place, const mm_brush *brush);

#endif
