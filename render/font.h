/* TrueType fonts, through FreeType. A set of fonts belongs to one thread at a time. */
#ifndef MM_FONT_H
#define MM_FONT_H

#include "canvas.h"
#include "outline.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} mm_bytes;

/* The user's font, if there is one, stands in for both others wherever it has the character. */
typedef enum { MM_REGULAR, MM_BOLD, MM_USER_FACE, MM_FACES } mm_face;

/* Lengths are in thousandths of the type size. */
struct mm_glyph {
    uint32_t code;
    uint16_t id;
    mm_face face;
    int advance;
    int kern; /* added before this glyph */
};

typedef struct mm_fonts mm_fonts;

/* `user` may be empty, and must outlast the fonts. */
mm_fonts *mm_fonts_open(mm_bytes user, mm_task *task);
void mm_fonts_close(mm_fonts *fonts);

mm_bytes mm_fonts_file(const mm_fonts *fonts, mm_face face);

/* Turns UTF-8 into glyphs, which last until the next call. A line break becomes a glyph with no
 * width. Refuses what cannot be shown rightly, naming the character. */
const mm_glyph *mm_fonts_shape(mm_fonts *fonts, const char *text, mm_face face, size_t *count,
                               mm_task *task);

/* Sets `used[id]`, and the same for each glyph that this one is built from, at any depth. */
bool mm_fonts_mark_used(mm_fonts *fonts, mm_face face, uint16_t id, uint8_t *used, size_t glyphs,
                        mm_task *task);

/* A glyph as black and white dots, `size` to the em, made bolder by `bolder` dots. It lasts until
 * the next call. */
typedef struct {
    const uint8_t *dots; /* a bit each, the leftmost highest */
    int width, height, pitch;
    int left, top; /* from the pen on the baseline, with `top` upward */
} mm_glyph_image;

bool mm_fonts_render(mm_fonts *fonts, mm_glyph glyph, unsigned size, unsigned bolder,
                     mm_glyph_image *image, mm_task *task);

/* Words as a stencil, in strokes wide enough to hold a maze; `framed` leaves as wide a
 * border around them. */
bool mm_lettering(mm_stencil *stencil, const char *text, mm_bytes user_font, bool framed,
                  mm_task *task);

#endif
