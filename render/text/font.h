/* Fonts, through FreeType. A set of them belongs to one thread at a time. */
#ifndef MM_FONT_H
#define MM_FONT_H

#include "canvas.h"
#include "contours.h"
#include "font_files.h"
#include "stencil.h"

/* Lengths are in thousandths of the type size. */
typedef struct {
    int16_t left, bottom, right, top; /* from the pen on the baseline, upward */
} mm_glyph_box;

/* A cluster is the glyphs that together show one or more characters. */
struct mm_glyph {
    uint32_t code; /* its cluster's first */
    uint16_t id;
    mm_face face;
    int width;   /* the font's own advance */
    int advance; /* in this text */
    int kern;    /* added before this glyph */
    int shift, rise;
    mm_glyph_box ink;

    const uint32_t *codes; /* of its cluster */
    uint16_t code_count;
    bool is_plain;  /* it is the font's own for its one character */
    uint8_t level;  /* odd in right-to-left text */
    bool is_in_rtl; /* its paragraph runs from the right */
    bool may_break; /* a line may: at it, if it is a space, and otherwise before it */
    bool is_drawn;  /* in place of the glyph, as an icon or a fraction's bar is */
};

/* Unicode sets these aside for a program's own use. Here each stands for a small picture in a line.
 */
enum { MM_FIRST_ICON = 0xfdd0, MM_ICONS = 32 };

static inline bool mm_is_icon(uint32_t code)
{
    return code >= MM_FIRST_ICON && code < MM_FIRST_ICON + MM_ICONS;
}

typedef struct mm_fonts mm_fonts;

/* `files` must outlast the fonts. */
mm_fonts *mm_fonts_share(mm_font_files *files, mm_task *task);
/* With none of the system's, for what must be the same everywhere. `user` may be empty, and must
 * outlast the fonts. */
mm_fonts *mm_fonts_open(mm_bytes user, mm_task *task);
/* A font of pictures, as MM_USER_FACE. */
mm_fonts *mm_picture_font_open(mm_bytes font, mm_task *task);
void mm_fonts_close(mm_fonts *fonts);

/* shaping.c: turns UTF-8 into glyphs, in the order in which they are read, which last until the
 * next call. A line break becomes a glyph too. Refuses a character that no font has, naming it. */
mm_glyph *mm_fonts_shape(mm_fonts *fonts, const char *text, mm_face face, size_t *count,
                         mm_task *task);

/* The same, but with each character's own glyph, where the script allows that. */
mm_glyph *mm_fonts_spell_out(mm_fonts *fonts, const char *text, mm_face face, size_t *count,
                             mm_task *task);

/* Puts one line's glyphs in the order in which they are seen, from the left. */
void mm_reorder_line(mm_glyph *glyphs, size_t count);

/* Refuses a user's font that cannot go into a PDF, or whose licence forbids it. */
bool mm_fonts_check_embeddable(const mm_fonts *fonts, mm_task *task);

/* These two are in the font's own units. The second is for a face that the first, or shaping, has
 * used. */

typedef struct {
    const char *name; /* as the font gives it, so any bytes */
    uint16_t units_per_em;
    int16_t ascent, descent;
} mm_face_info;

mm_face_info mm_fonts_info(mm_fonts *fonts, mm_face face, mm_task *task);

typedef struct {
    int16_t x, y;
    bool on_curve; /* or else the control point of a quadratic curve */
    bool ends_contour;
} mm_glyph_point;

/* A glyph as TrueType has it, with all its parts put together. It lasts until the next call. */
typedef struct {
    const mm_glyph_point *points;
    size_t count;
    mm_glyph_box box;
    uint16_t advance;
} mm_glyph_outline;

bool mm_fonts_outline(mm_fonts *fonts, mm_glyph glyph, mm_glyph_outline *outline, mm_task *task);

/* Draws a glyph as one shape of contours, with the canvas's pen. */
bool mm_fonts_draw(mm_fonts *fonts, mm_glyph glyph, mm_point pen, double size, mm_canvas *canvas,
                   mm_task *task);

/* The same in the font's units, with every stroke thinner by that share of an em. */
bool mm_fonts_draw_thinned(mm_fonts *fonts, mm_glyph glyph, double thinning, mm_canvas *canvas,
                           mm_task *task);

/* From a font of pictures; its id is 0 if there is none. */
mm_glyph mm_picture_glyph(const mm_fonts *fonts, uint32_t code);

/* Draws the layers of a glyph, each with a pen of its colour, in the font's units. The font must be
 * our own COLRv0 one, whose every layer has a colour of its palette. */
bool mm_fonts_draw_layers(mm_fonts *fonts, mm_glyph glyph, mm_canvas *canvas, mm_task *task);

/* Adds a glyph's contours as polygons, with y down and this many positions to a unit of the font.
 */
enum { MM_GLYPH_FINENESS = 16 };

static inline mm_point mm_in_font_units(mm_position position)
{
    return (mm_point){(double)position.x / MM_GLYPH_FINENESS,
                      (double)position.y / MM_GLYPH_FINENESS};
}
bool mm_fonts_flatten(mm_fonts *fonts, mm_glyph glyph, mm_contours *contours, mm_task *task);

/* A glyph as black and white dots, `size` to the em, made bolder by `bolder` dots. It lasts until
 * the next call. */
typedef struct {
    const uint8_t *dots; /* a bit each, the leftmost highest */
    int width, height, pitch;
    int left, top; /* from the pen on the baseline, with `top` upward */
} mm_glyph_image;

bool mm_fonts_render(mm_fonts *fonts, mm_glyph glyph, unsigned size, unsigned bolder,
                     mm_glyph_image *image, mm_task *task);

typedef enum {
    MM_AS_OUTLINE,
    MM_AS_CUT_OUT, /* with a border as wide as a stroke */
    MM_AS_HIDDEN   /* farther apart, since it will be coarse */
} mm_lettering_use;

/* Words as a stencil, in strokes wide enough to hold a maze. */
bool mm_lettering(mm_stencil *stencil, const char *text, mm_bytes user_font, mm_lettering_use use,
                  mm_task *task);

#endif
