#include "font.h"

#include "accents.h"
#include "glyph_paths.h"
#include "text.h"

#include <ft2build.h>
#include <stdlib.h>

#include <freetype/freetype.h>
#include <freetype/ftfntfmt.h>
#include <freetype/ftmodapi.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>

/* Compiled in by the build. */
extern const unsigned char mm_regular_font[], mm_bold_font[], mm_picture_font[];
extern const size_t mm_regular_font_size, mm_bold_font_size, mm_picture_font_size;

/* No real glyph comes near these, and past them a damaged one could take minutes. */
enum { MOST_GLYPH_PARTS = 256, MOST_EMS_ACROSS = 12, MOST_EMS_UP = 6 };

typedef struct {
    bool is_known;
    int16_t advance;
    mm_glyph_box ink;
} glyph_metrics;

struct mm_fonts {
    struct FT_MemoryRec_ memory;
    bool starved;
    const char *option; /* that gave the user's font */
    FT_Library library;
    mm_bytes files[MM_FACES];
    FT_Face faces[MM_FACES];          /* each opened when first needed */
    glyph_metrics *metrics[MM_FACES]; /* by glyph id */
    mm_glyph *glyphs;
    mm_glyph_point *points;
    size_t glyph_capacity, point_capacity;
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

static bool refuse_damage(const mm_fonts *fonts, const char *what, mm_task *task)
{
    return mm_fail(task, "%s is a damaged font: %s", fonts->option, what);
}

static bool check(const mm_fonts *fonts, FT_Error error, mm_task *task)
{
    if (fonts->starved)
        return mm_out_of_memory(task);
    if (error == FT_Err_Unknown_File_Format)
        return mm_fail(task, "%s is not a font with outlines, or is a damaged font", fonts->option);
    return !error ||
           mm_fail(task, "%s is a damaged font (FreeType error %d)", fonts->option, error);
}

static FT_Face face_of(mm_fonts *fonts, mm_face face, mm_task *task)
{
    const mm_bytes file = fonts->files[face];
    FT_Face *opened = &fonts->faces[face];
    FT_Error error =
        *opened ? 0 : FT_New_Memory_Face(fonts->library, file.data, (FT_Long)file.size, 0, opened);
    if (!error && !(FT_IS_SCALABLE(*opened) && (*opened)->charmap))
        error = FT_Err_Unknown_File_Format;
    if (!error && ((*opened)->units_per_EM < 16 || (*opened)->num_glyphs > UINT16_MAX))
        error = FT_Err_Invalid_Table;
    if (check(fonts, error, task) && !fonts->metrics[face])
        fonts->metrics[face] = mm_alloc(task, (size_t)(*opened)->num_glyphs, sizeof(glyph_metrics));
    return mm_ok(task) ? *opened : NULL;
}

static mm_fonts *open_fonts(mm_bytes user, const char *option, mm_task *task)
{
    mm_fonts *fonts = mm_alloc(task, 1, sizeof *fonts);
    if (!fonts)
        return NULL;
    fonts->files[MM_REGULAR] = (mm_bytes){mm_regular_font, mm_regular_font_size};
    fonts->files[MM_BOLD] = (mm_bytes){mm_bold_font, mm_bold_font_size};
    fonts->files[MM_USER_FACE] = user;
    fonts->option = option;
    fonts->memory = (struct FT_MemoryRec_){fonts, allocate, release, reallocate};
    const FT_Error error = FT_New_Library(&fonts->memory, &fonts->library);
    if (!error)
        FT_Add_Default_Modules(fonts->library);
    if (check(fonts, error, task) && (!user.data || face_of(fonts, MM_USER_FACE, task)))
        return fonts;
    mm_fonts_close(fonts);
    return NULL;
}

mm_fonts *mm_fonts_open(mm_bytes user, mm_task *task)
{
    return open_fonts(user, "--font", task);
}

mm_fonts *mm_picture_font_open(mm_bytes user, mm_task *task)
{
    return open_fonts(user.data ? user : (mm_bytes){mm_picture_font, mm_picture_font_size},
                      "--picture-font", task);
}

void mm_fonts_close(mm_fonts *fonts)
{
    if (!fonts)
        return;
    FT_Done_Library(fonts->library);
    for (mm_face face = 0; face < MM_FACES; face++)
        free(fonts->metrics[face]);
    free(fonts->glyphs);
    free(fonts->points);
    free(fonts);
}

bool mm_fonts_check_embeddable(const mm_fonts *fonts, mm_task *task)
{
    FT_Face face = fonts->faces[MM_USER_FACE];
    if (!face)
        return true;
    const TT_HoriHeader *header = FT_Get_Sfnt_Table(face, FT_SFNT_HHEA);
    if (!header || strcmp(FT_Get_Font_Format(face), "TrueType") != 0)
        return mm_fail(
            task, "--font must have TrueType outlines (.ttf) to go into a PDF, not CFF or Type 1");
    if (header->number_Of_HMetrics > face->num_glyphs)
        return refuse_damage(fonts, "it has more widths than glyphs", task);
    const FT_UShort rights = FT_Get_FSType_Flags(face);
    const bool restricted = (rights & 0xf) == FT_FSTYPE_RESTRICTED_LICENSE_EMBEDDING;
    if (restricted || rights & (FT_FSTYPE_BITMAP_EMBEDDING_ONLY | FT_FSTYPE_NO_SUBSETTING))
        return mm_fail(task, "--font cannot be embedded: its licence forbids %s",
                       rights == FT_FSTYPE_NO_SUBSETTING ? "taking only the letters that are used"
                                                         : "that");
    return true;
}

mm_face_info mm_fonts_info(mm_fonts *fonts, mm_face face, mm_task *task)
{
    FT_Face font = face_of(fonts, face, task);
    if (!font)
        return (mm_face_info){.name = ""};
    const char *name = FT_Get_Postscript_Name(font);
    return (mm_face_info){name ? name : "", font->units_per_EM, font->ascender, font->descender};
}

static int thousandths(FT_Face face, FT_Pos units)
{
    return (int)lround((double)units * 1000 / face->units_per_EM);
}

/* FreeType would follow parts that are built of parts, each many times over, to no end. */
static bool check_parts(const mm_fonts *fonts, FT_Face face, FT_UInt id, mm_task *task)
{
    FT_Int parts[MOST_GLYPH_PARTS] = {(FT_Int)id};
    for (size_t next = 0, count = 1; next < count; next++) {
        if (!check(fonts,
                   FT_Load_Glyph(face, (FT_UInt)parts[next], FT_LOAD_NO_SCALE | FT_LOAD_NO_RECURSE),
                   task))
            return false;
        FT_GlyphSlot slot = face->glyph;
        for (FT_UInt i = 0; slot->format == FT_GLYPH_FORMAT_COMPOSITE && i < slot->num_subglyphs;
             i++) {
            FT_UInt flags;
            FT_Int shift[2];
            FT_Matrix matrix;
            if (count == MOST_GLYPH_PARTS)
                return refuse_damage(fonts, "a glyph is built from too many others", task);
            if (!check(fonts,
                       FT_Get_SubGlyph_Info(slot, i, &parts[count++], &flags, &shift[0], &shift[1],
                                            &matrix),
                       task))
                return false;
        }
    }
    return true;
}

static bool is_within(FT_Pos low, FT_Pos high, FT_Pos most)
{
    return MM_MAX(high, 0) - MM_MIN(low, 0) <= MM_MIN(most, INT16_MAX);
}

/* Leaves the glyph in the face's slot, unscaled. Every glyph passes here before any other use. */
static bool load_glyph(const mm_fonts *fonts, FT_Face face, FT_UInt id, FT_BBox *box, mm_task *task)
{
    if (!check_parts(fonts, face, id, task) ||
        !check(fonts, FT_Load_Glyph(face, id, FT_LOAD_NO_SCALE), task))
        return false;
    FT_GlyphSlot slot = face->glyph;
    if (slot->format != FT_GLYPH_FORMAT_OUTLINE || FT_Outline_Check(&slot->outline))
        return refuse_damage(fonts, "a glyph has no sound outline", task);
    FT_Outline_Get_CBox(&slot->outline, box);
    const FT_Pos em = face->units_per_EM;
    return (is_within(box->xMin, box->xMax, MOST_EMS_ACROSS * em) &&
            is_within(box->yMin, box->yMax, MOST_EMS_UP * em) && slot->metrics.horiAdvance >= 0 &&
            is_within(0, slot->metrics.horiAdvance, MOST_EMS_ACROSS * em)) ||
           refuse_damage(fonts, "a glyph is vastly larger than its type", task);
}

static bool measure(const mm_fonts *fonts, mm_glyph *glyph, mm_task *task)
{
    FT_Face face = fonts->faces[glyph->face];
    glyph_metrics *metrics = &fonts->metrics[glyph->face][glyph->id];
    if (!metrics->is_known) {
        FT_BBox box;
        if (!mm_progress(task, "typesetting", 0, 1) ||
            !load_glyph(fonts, face, glyph->id, &box, task))
            return false;
        *metrics = (glyph_metrics){
            true,
            (int16_t)thousandths(face, face->glyph->metrics.horiAdvance),
            {(int16_t)thousandths(face, box.xMin), (int16_t)thousandths(face, box.yMin),
             (int16_t)thousandths(face, box.xMax), (int16_t)thousandths(face, box.yMax)}};
    }
    glyph->advance = metrics->advance;
    glyph->ink = metrics->ink;
    return true;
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
    return measure(fonts, glyph, task);
}

static int kerning(const mm_fonts *fonts, const mm_glyph *left, const mm_glyph *right)
{
    FT_Face face = fonts->faces[right->face];
    FT_Vector shift;
    if (left->face != right->face ||
        FT_Get_Kerning(face, left->id, right->id, FT_KERNING_UNSCALED, &shift))
        return 0;
    return MM_CLAMP(thousandths(face, shift.x), -1000, 1000);
}

const mm_glyph *mm_fonts_shape(mm_fonts *fonts, const char *text, mm_face face, size_t *count,
                               mm_task *task)
{
    mm_glyph *glyphs =
        mm_grow(task, fonts->glyphs, &fonts->glyph_capacity, strlen(text), sizeof *glyphs);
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

bool mm_fonts_outline(mm_fonts *fonts, mm_glyph glyph, mm_glyph_outline *outline, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_BBox box;
    if (!load_glyph(fonts, face, glyph.id, &box, task))
        return false;
    const FT_Outline *from = &face->glyph->outline;
    const size_t count = (size_t)from->n_points;
    mm_glyph_point *points =
        mm_grow(task, fonts->points, &fonts->point_capacity, count, sizeof *points);
    if (!points)
        return false;
    fonts->points = points;
    for (size_t i = 0; i < count; i++)
        points[i] = (mm_glyph_point){(int16_t)from->points[i].x, (int16_t)from->points[i].y,
                                     FT_CURVE_TAG(from->tags[i]) == FT_CURVE_TAG_ON, false};
    for (int contour = 0; contour < from->n_contours; contour++)
        points[from->contours[contour]].ends_contour = true;
    *outline = (mm_glyph_outline){
        points,
        count,
        {(int16_t)box.xMin, (int16_t)box.yMin, (int16_t)box.xMax, (int16_t)box.yMax},
        (uint16_t)face->glyph->metrics.horiAdvance};
    return true;
}

bool mm_fonts_draw(mm_fonts *fonts, mm_glyph glyph, mm_point pen, double size, mm_canvas *canvas,
                   mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_BBox box;
    return load_glyph(fonts, face, glyph.id, &box, task) &&
           check(fonts,
                 mm_draw_contours(&face->glyph->outline, pen, size / face->units_per_EM, canvas),
                 task);
}

mm_glyph mm_picture_glyph(const mm_fonts *fonts, uint32_t code)
{
    return (mm_glyph){.code = code,
                      .id = (uint16_t)FT_Get_Char_Index(fonts->faces[MM_USER_FACE], code),
                      .face = MM_USER_FACE};
}

bool mm_fonts_flatten(mm_fonts *fonts, mm_glyph glyph, mm_contours *contours, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_BBox box;
    return load_glyph(fonts, face, glyph.id, &box, task) &&
           check(fonts,
                 mm_flatten_outline(&face->glyph->outline, MM_GLYPH_FINENESS, contours, task),
                 task) &&
           mm_contours_close(contours, task);
}

bool mm_fonts_render(mm_fonts *fonts, mm_glyph glyph, unsigned size, unsigned bolder,
                     mm_glyph_image *image, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    if (!mm_progress(task, "outlining", 0, 1))
        return false;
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
