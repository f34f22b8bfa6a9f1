/* What the parts of font handling share. */
#ifndef MM_FACES_H
#define MM_FACES_H

#include "font.h"

#include <ft2build.h>

#include <freetype/freetype.h>

enum { MM_USUAL_WEIGHT = 400 }; /* at which a variable font is set, whatever its own default */

typedef struct {
    bool is_known;
    int16_t advance;
    mm_glyph_box ink;
} mm_glyph_metrics;

struct mm_fonts {
    struct FT_MemoryRec_ memory;
    bool starved;
    const char *option; /* that gave the user's font */
    FT_Library library;
    mm_font_files *shared; /* or NULL */
    mm_font_file files[MM_FACES];
    FT_Face faces[MM_FACES];             /* each opened when first needed */
    mm_glyph_metrics *metrics[MM_FACES]; /* by glyph id */

    void *shaper; /* HarfBuzz's state, once that is needed */
    void (*free_shaper)(void *shaper);

    /* The text that was last shaped, and the last outline. */
    uint32_t *codes;
    mm_glyph *glyphs;
    mm_glyph_point *points;
    size_t code_capacity, glyph_capacity, point_capacity, glyph_count;
};

/* Turns FreeType's error, about that face, into the task's. */
bool mm_check_face(const mm_fonts *fonts, mm_face face, FT_Error error, mm_task *task);

FT_Face mm_face_of(mm_fonts *fonts, mm_face face, mm_task *task);

/* Leaves the glyph in its face's slot, unscaled. Every glyph passes here before any other use. */
bool mm_load_glyph(const mm_fonts *fonts, mm_glyph glyph, FT_BBox *box, mm_task *task);

/* Appends a glyph that has its face and id, with its width and ink filled in. */
mm_glyph *mm_add_glyph(mm_fonts *fonts, mm_glyph glyph, mm_task *task);

/* The first of the given and built-in faces that stand for `wanted` and have all those characters;
 * MM_FACES if none has. */
mm_face mm_face_for(mm_fonts *fonts, mm_face wanted, const uint32_t *codes, size_t count,
                    mm_task *task);

/* Characters that ask for no ink: soft hyphens, joiners, marks of direction, variation selectors.
 */
static inline bool mm_is_invisible(uint32_t code)
{
    return code == '\r' || code == 0xad || code == 0x61c || (code >= 0x200b && code <= 0x200f) ||
           (code >= 0x202a && code <= 0x202e) || (code >= 0x2060 && code <= 0x2069) ||
           (code >= 0xfe00 && code <= 0xfe0f) || code == 0xfeff;
}

/* What is drawn for a character. */
static inline uint32_t mm_shown_code(uint32_t code)
{
    return code == 0xa0 || code == '\n' ? ' ' : mm_is_icon(code) ? '*' : code;
}

static inline int mm_thousandths(FT_Face face, FT_Pos units)
{
    return (int)lround((double)units * 1000 / face->units_per_EM);
}

bool mm_refuse_character(uint32_t code, const char *text, mm_task *task);

/* harfbuzz.c: shapes the first `count` of the fonts' codes. `text` is for messages. */
bool mm_shape_fully(mm_fonts *fonts, size_t count, mm_face wanted, const char *text, mm_task *task);

/* line_breaks.c: by Unicode's rules, sets for each character whether a line may break after it. */
bool mm_find_line_breaks(const uint32_t *codes, size_t count, const char *language, bool *breaks,
                         mm_task *task);

#endif
