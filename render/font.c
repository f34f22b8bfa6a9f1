#include "font.h"

#include "accents.h"
#include "text.h"

#include <ft2build.h>
#include <stdlib.h>

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftmodapi.h>
#include <freetype/ftoutln.h>

/* Compiled in by the build. */
extern const unsigned char mm_regular_font[], mm_bold_font[];
extern const size_t mm_regular_font_size, mm_bold_font_size;

struct mm_fonts {
    struct FT_MemoryRec_ memory;
    bool starved;
    FT_Library library;
    mm_bytes files[MM_FACES];
    FT_Face faces[MM_FACES]; /* each opened when first needed */
    mm_glyph *glyphs;
    size_t capacity;
};

/* FreeType carries on without whatever it could not allocate, such as kerning, so its allocations
 * are watched here. */
static void *reallocate(FT_Memory memory, long old_size, long size, void *block)
{
    (void)old_size;
    void *moved = realloc(block, (size_t)size);
    ((mm_fonts *)memory->user)->starved |= !moved;
    return moved;
}

static void *allocate(FT_Memory memory, long size)
{
    return reallocate(memory, 0, size, NULL);
}

static void release(FT_Memory memory, void *block)
{
    (void)memory;
    free(block);
}

static bool check(const mm_fonts *fonts, FT_Error error, mm_task *task)
{
    if (fonts->starved)
        return mm_out_of_memory(task);
    return !error ||
           mm_fail(task, "--font is not a usable TrueType font (FreeType error %d)", error);
}

static FT_Face face_of(mm_fonts *fonts, mm_face face, mm_task *task)
{
    const mm_bytes file = fonts->files[face];
    FT_Face *opened = &fonts->faces[face];
    FT_Error error =
        *opened ? 0 : FT_New_Memory_Face(fonts->library, file.data, (FT_Long)file.size, 0, opened);
    if (!error && !(FT_IS_SCALABLE(*opened) && (*opened)->charmap))
        error = FT_Err_Invalid_File_Format;
    return check(fonts, error, task) ? *opened : NULL;
}

mm_fonts *mm_fonts_open(mm_bytes user, mm_task *task)
{
    mm_fonts *fonts = mm_alloc(task, 1, sizeof *fonts);
    if (!fonts)
        return NULL;
    fonts->files[MM_REGULAR] = (mm_bytes){mm_regular_font, mm_regular_font_size};
    fonts->files[MM_BOLD] = (mm_bytes){mm_bold_font, mm_bold_font_size};
    fonts->files[MM_USER_FACE] = user;
    fonts->memory = (struct FT_MemoryRec_){fonts, allocate, release, reallocate};
    const FT_Error error = FT_New_Library(&fonts->memory, &fonts->library);
    if (!error)
        FT_Add_Default_Modules(fonts->library);
    if (check(fonts, error, task) && (!user.data || face_of(fonts, MM_USER_FACE, task)))
        return fonts;
    mm_fonts_close(fonts);
    return NULL;
}

void mm_fonts_close(mm_fonts *fonts)
{
    if (!fonts)
        return;
    FT_Done_Library(fonts->library);
    free(fonts->glyphs);
    free(fonts);
}

mm_bytes mm_fonts_file(const mm_fonts *fonts, mm_face face)
{
    return fonts->files[face];
}

static int thousandths(FT_Face face, FT_Pos units)
{
    return (int)lround((double)units * 1000 / face->units_per_EM);
}

static bool refuse_character(uint32_t code, const char *text, const char *problem, mm_task *task)
{
    char character[5] = {0};
    mm_utf8_put(character, code);
    return mm_refuse(task, "'%s' (U+%04X) in \"%.80s\" %s", character, code, text, problem);
}

static bool check_script(uint32_t code, const char *text, mm_task *task)
{
    if (code == MM_BAD_UTF8)
        return mm_refuse(task, "\"%.80s\" is not valid UTF-8", text);
    if ((code >= 0x590 && code < 0x900) || (code >= 0xfb1d && code < 0xfe00) ||
        (code >= 0xfe70 && code < 0xfeff) || (code >= 0x10800 && code < 0x11000) ||
        (code >= 0x1e800 && code < 0x1f000) || code == 0x200f || code == 0x202b || code == 0x202e)
        return refuse_character(code, text, "is right-to-left text, which mazemake cannot set",
                                task);
    /* The scripts of India and Sri Lanka, Tibetan, Burmese and Khmer. */
    if ((code >= 0x900 && code < 0xe00) || (code >= 0xf00 && code < 0x10a0) ||
        (code >= 0x1780 && code < 0x1800))
        return refuse_character(
            code, text, "is of a script whose letters join or reorder, which mazemake cannot set",
            task);
    return true;
}

/* Characters that ask for no ink: soft hyphens, joiners, variation selectors, byte-order marks. */
static bool is_invisible(uint32_t code)
{
    return code == '\r' || code == 0xad || (code >= 0x200b && code <= 0x200e) || code == 0x2060 ||
           (code >= 0xfe00 && code <= 0xfe0f) || code == 0xfeff;
}

static bool find_glyph(mm_fonts *fonts, mm_glyph *glyph, const char *text, mm_task *task)
{
    const uint32_t shown = glyph->code == 0xa0 || glyph->code == '\n' ? ' ' : glyph->code;
    FT_Face user = fonts->faces[MM_USER_FACE];
    if (user && FT_Get_Char_Index(user, shown))
        glyph->face = MM_USER_FACE;
    FT_Face face = face_of(fonts, glyph->face, task);
    if (!face)
        return false;
    glyph->id = (uint16_t)FT_Get_Char_Index(face, shown);
    if (glyph->id == 0)
        return refuse_character(glyph->code, text, "is not in the font: give a --font that has it",
                                task);
    FT_Fixed advance = 0;
    if (!check(fonts, FT_Get_Advance(face, glyph->id, FT_LOAD_NO_SCALE, &advance), task))
        return false;
    glyph->advance = thousandths(face, advance);
    return true;
}

static int kerning(const mm_fonts *fonts, const mm_glyph *left, const mm_glyph *right)
{
    FT_Face face = fonts->faces[right->face];
    FT_Vector shift;
    if (left->face != right->face ||
        FT_Get_Kerning(face, left->id, right->id, FT_KERNING_UNSCALED, &shift))
        return 0;
    return thousandths(face, shift.x);
}

const mm_glyph *mm_fonts_shape(mm_fonts *fonts, const char *text, mm_face face, size_t *count,
                               mm_task *task)
{
    mm_glyph *glyphs = mm_grow(task, fonts->glyphs, &fonts->capacity, strlen(text), sizeof *glyphs);
    if (!glyphs)
        return NULL;
    fonts->glyphs = glyphs;
    *count = 0;
    for (const char *next = text; *next;) {
        const uint32_t code = mm_next_composed(&next);
        if (is_invisible(code))
            continue;
        mm_glyph *glyph = &glyphs[*count];
        *glyph = (mm_glyph){.code = code == '\t' ? ' ' : code, .face = face};
        if (!check_script(code, text, task) || !find_glyph(fonts, glyph, text, task))
            return NULL;
        if ((*count)++ > 0)
            glyph->kern = kerning(fonts, glyph - 1, glyph);
    }
    return glyphs;
}

bool mm_fonts_mark_used(mm_fonts *fonts, mm_face face, uint16_t id, uint8_t *used, size_t glyphs,
                        mm_task *task)
{
    enum { MOST_WAITING = 256 };
    FT_Face font = fonts->faces[face];
    FT_Int waiting[MOST_WAITING] = {id};
    for (size_t count = 1; count > 0;) {
        const FT_UInt next = (FT_UInt)waiting[--count];
        if (next >= glyphs || used[next])
            continue;
        used[next] = 1;
        if (!check(fonts, FT_Load_Glyph(font, next, FT_LOAD_NO_SCALE | FT_LOAD_NO_RECURSE), task))
            return false;
        const FT_UInt parts =
            font->glyph->format == FT_GLYPH_FORMAT_COMPOSITE ? font->glyph->num_subglyphs : 0;
        for (FT_UInt part = 0; part < parts && count < MOST_WAITING; part++) {
            FT_UInt flags;
            FT_Int shift[2];
            FT_Matrix matrix;
            if (!check(fonts,
                       FT_Get_SubGlyph_Info(font->glyph, part, &waiting[count++], &flags, &shift[0],
                                            &shift[1], &matrix),
                       task))
                return false;
        }
    }
    return true;
}

bool mm_fonts_render(mm_fonts *fonts, mm_glyph glyph, unsigned size, unsigned bolder,
                     mm_glyph_image *image, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_Error error = FT_Set_Pixel_Sizes(face, 0, size);
    if (!error)
        error = FT_Load_Glyph(face, glyph.id, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    if (!error && face->glyph->outline.n_points > 0)
        error = FT_Outline_Embolden(&face->glyph->outline, (FT_Pos)bolder * 64);
    if (!error)
        error = FT_Render_Glyph(face->glyph, FT_RENDER_MODE_MONO);
    if (!check(fonts, error, task))
        return false;
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    *image = (mm_glyph_image){bitmap->buffer, (int)bitmap->width,       (int)bitmap->rows,
                              bitmap->pitch,  face->glyph->bitmap_left, face->glyph->bitmap_top};
    return true;
}
