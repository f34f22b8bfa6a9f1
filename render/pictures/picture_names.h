/* The built-in pictures that have plain names. */
#ifndef MM_PICTURE_NAMES_H
#define MM_PICTURE_NAMES_H

#include "motifs.h"
#include "picture_fonts.h"
#include "silhouette.h"

typedef enum { MM_FACES_FRONT, MM_FACES_LEFT, MM_FACES_RIGHT } mm_facing;

/* What one font's drawing of a picture is like. */
typedef struct {
    mm_facing facing;
    mm_filling filling; /* as a shape; MM_WITH_HOLES for one that does not make a good shape */
} mm_picture_traits;

typedef struct {
    const char *name;
    uint32_t code;                               /* of its emoji */
    mm_picture_traits traits[MM_USERS_PICTURES]; /* by built-in set */
    const char *group;                           /* a heading, on the first picture under it */
} mm_named_picture;

/* NULL past the last. The names of motifs follow those of the emoji. */
const mm_named_picture *mm_named_picture_at(size_t index);
const char *mm_picture_name(size_t index);

/* NULL for one that has no name. */
const mm_named_picture *mm_picture_of_code(uint32_t code);

/* A colour that goes with it, and fills it where a font has none: white for one that is white, or
 * has no name. */
mm_color mm_picture_color(const mm_named_picture *picture);

/* A user's font is taken to draw as Symbola does. */
static inline mm_picture_traits mm_traits_in(const mm_named_picture *picture, mm_picture_set set)
{
    return picture->traits[set == MM_NOTO ? MM_NOTO : MM_SYMBOLA];
}

/* Where Noto's drawing makes no good shape and Symbola's does, that gives the outline. */
static inline mm_picture_set mm_set_for_shape(const mm_named_picture *picture, mm_picture_set set)
{
    return set == MM_NOTO && picture->traits[MM_NOTO].filling == MM_WITH_HOLES &&
                   picture->traits[MM_SYMBOLA].filling != MM_WITH_HOLES
               ? MM_SYMBOLA
               : set;
}

static inline bool mm_makes_good_shape(const mm_named_picture *picture, mm_picture_set set)
{
    return mm_traits_in(picture, mm_set_for_shape(picture, set)).filling != MM_WITH_HOLES;
}

/* other_names.c: everyday words and Unicode's names, of which a picture may have several, and one
 * word several pictures. */
typedef struct {
    const char *text; /* which is not ended by a zero */
    size_t length;
    uint32_t code;
} mm_other_name;

/* Steps through them from zeros; false past the last. */
bool mm_next_other_name(mm_other_name *name);

/* The code that any name stands for, or 0. */
uint32_t mm_picture_named(const char *name);

/* A picture's code is its character, or for a motif a number past those, which is never saved. */
enum { MM_FIRST_MOTIF_CODE = 0x110000 };

static inline const mm_motif *mm_motif_of_code(uint32_t code)
{
    return code >= MM_FIRST_MOTIF_CODE ? mm_motif_at(code - MM_FIRST_MOTIF_CODE, NULL) : NULL;
}

/* As it is saved: its name, or else U+ and its code. */
typedef struct {
    char text[32];
} mm_picture_label;

mm_picture_label mm_label_of_picture(uint32_t code);

#endif
