/* Sets text in a box, wrapping and shrinking it so that it never leaves the box. */
#ifndef MM_TYPESET_H
#define MM_TYPESET_H

#include "font.h"

#define MM_SMALLEST_TYPE 7.0 /* pt: what printers accept */
#define MM_CAP_HEIGHT 0.72   /* by the type size */
#define MM_LEADING 1.25      /* a line's height, by the type size */

typedef enum { MM_FLUSH_LEFT, MM_CENTERED, MM_FLUSH_RIGHT } mm_alignment;

typedef struct {
    mm_face face;
    double size;
    mm_alignment alignment;
    mm_color color;
} mm_type;

/* Its owner embeds it. The box is square. */
typedef struct mm_icon_set {
    void (*draw)(const struct mm_icon_set *icons, uint32_t code, mm_box box, mm_canvas *canvas);
} mm_icon_set;

/* Letters take these in turn. */
typedef struct {
    mm_color colors[5];
    size_t count;
} mm_letter_colors;

typedef struct {
    mm_fonts *fonts;
    mm_canvas *canvas;
    mm_task *task;
    mm_box margins; /* which no ink may cross, not even an italic's tail or a tall accent */
    const mm_icon_set *icons; /* or NULL, when they are left blank */
    bool stacks_fractions;
    bool keeps_sentences; /* whole, in slightly smaller type if need be, but in no more lines */
    double least_size;    /* if that is more than MM_SMALLEST_TYPE */
    const mm_letter_colors *letter_colors; /* or NULL; only for scripts whose letters stand apart */
} mm_typesetter;

static inline double mm_least_type(const mm_typesetter *setter)
{
    return fmax(setter->least_size, MM_SMALLEST_TYPE);
}

/* Sets text from the top of `box` and returns the height used: 0 for no text, or on failure. */
double mm_set_text(const mm_typesetter *setter, const char *text, mm_type type, mm_box box);

/* Whether it would be set at that size, with its words whole. */
bool mm_text_fits(const mm_typesetter *setter, const char *text, mm_type type, mm_box box);

/* The height that mm_set_text would use. */
double mm_text_height(const mm_typesetter *setter, const char *text, mm_type type, mm_box box);

/* As mm_set_text, but in the middle of the box from top to bottom. */
void mm_set_in_middle(const mm_typesetter *setter, const char *text, mm_type type, mm_box box);

/* As mm_set_text, but with the last line at the foot of `box`. */
double mm_set_text_at_foot(const mm_typesetter *setter, const char *text, mm_type type, mm_box box);

/* One line of any size, with the middle of its capitals at that point. */
void mm_set_text_about(const mm_typesetter *setter, const char *text, mm_type type,
                       mm_point middle);

/* The width on one line. */
double mm_text_width(const mm_typesetter *setter, const char *text, mm_type type);

/* By the type size: the room that it takes above its first line, and below its last, for icons or
 * fractions. */
double mm_text_padding(const mm_typesetter *setter, const char *text);

/* From the top of a line to its baseline. */
static inline double mm_ascent(mm_type type)
{
    return 0.97 * type.size;
}

#endif
