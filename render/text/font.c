#include "faces.h"

#include "text.h"

#include <stdlib.h>

#include <freetype/ftmm.h>
#include <freetype/ftmodapi.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>

/* Compiled in by the build. */
extern const unsigned char mm_regular_font[], mm_bold_font[], mm_friendly_font[];
extern const size_t mm_regular_font_size, mm_bold_font_size, mm_friendly_font_size;

/* No real glyph comes near these, and past them a damaged one could take minutes. */
enum { MOST_GLYPH_PARTS = 256, MOST_EMS_ACROSS = 12, MOST_EMS_UP = 6 };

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

static const char *owner_of(const mm_fonts *fonts, mm_face face)
{
    return face == MM_HEADING_FACE        ? "--heading-font"
           : face >= MM_FIRST_SYSTEM_FACE ? "one of the system's fonts"
                                          : fonts->option;
}

static bool refuse_damage(const mm_fonts *fonts, mm_face face, const char *what, mm_task *task)
{
    return mm_fail(task, "%s is a damaged font: %s", owner_of(fonts, face), what);
}

bool mm_check_face(const mm_fonts *fonts, mm_face face, FT_Error error, mm_task *task)
{
    const char *owner = owner_of(fonts, face);
    if (fonts->starved)
        return mm_out_of_memory(task);
    if (error == FT_Err_Unknown_File_Format)
        return mm_fail(task, "%s is not a font with outlines, or is a damaged font", owner);
    return !error || mm_fail(task, "%s is a damaged font (FreeType error %d)", owner, error);
}

static FT_Error set_usual_weight(FT_Library library, FT_Face face)
{
    enum { MOST_AXES = 64 };
    FT_MM_Var *variations = NULL;
    if (!FT_HAS_MULTIPLE_MASTERS(face) || FT_Get_MM_Var(face, &variations))
        return 0;
    FT_Fixed place[MOST_AXES];
    const FT_UInt count = MM_MIN(variations->num_axis, MOST_AXES);
    bool differs = false;
    for (FT_UInt i = 0; i < count; i++) {
        const FT_Var_Axis *axis = &variations->axis[i];
        place[i] = axis->tag == FT_MAKE_TAG('w', 'g', 'h', 't')
                       ? MM_CLAMP((FT_Fixed)MM_USUAL_WEIGHT << 16, axis->minimum, axis->maximum)
                       : axis->def;
        differs |= place[i] != axis->def;
    }
    FT_Done_MM_Var(library, variations);
    return differs ? FT_Set_Var_Design_Coordinates(face, count, place) : 0;
}

FT_Face mm_face_of(mm_fonts *fonts, mm_face face, mm_task *task)
{
    FT_Face *opened = &fonts->faces[face];
    if (fonts->metrics[face])
        return *opened;
    if (face >= MM_FIRST_SYSTEM_FACE)
        fonts->files[face] = mm_font_file_of(fonts->shared, face);
    const mm_font_file file = fonts->files[face];
    FT_Error error = *opened ? 0
                             : FT_New_Memory_Face(fonts->library, file.bytes.data,
                                                  (FT_Long)file.bytes.size, file.index, opened);
    if (!error && !(FT_IS_SCALABLE(*opened) && (*opened)->charmap))
        error = FT_Err_Unknown_File_Format;
    if (!error && ((*opened)->units_per_EM < 16 || (*opened)->num_glyphs > UINT16_MAX))
        error = FT_Err_Invalid_Table;
    error = error ? error : set_usual_weight(fonts->library, *opened);
    if (mm_check_face(fonts, face, error, task))
        fonts->metrics[face] =
            mm_alloc(task, (size_t)(*opened)->num_glyphs, sizeof(mm_glyph_metrics));
    return mm_ok(task) ? *opened : NULL;
}

static mm_fonts *open_fonts(mm_bytes user, mm_bytes heading, const char *option, mm_task *task)
{
    mm_fonts *fonts = mm_alloc(task, 1, sizeof *fonts);
    if (!fonts)
        return NULL;
    fonts->files[MM_REGULAR].bytes = (mm_bytes){mm_regular_font, mm_regular_font_size};
    fonts->files[MM_BOLD].bytes = (mm_bytes){mm_bold_font, mm_bold_font_size};
    fonts->files[MM_FRIENDLY].bytes = (mm_bytes){mm_friendly_font, mm_friendly_font_size};
    fonts->files[MM_USER_FACE].bytes = user;
    fonts->files[MM_HEADING_FACE].bytes = heading;
    fonts->option = option;
    fonts->memory = (struct FT_MemoryRec_){fonts, allocate, release, reallocate};
    const FT_Error error = FT_New_Library(&fonts->memory, &fonts->library);
    if (!error)
        FT_Add_Default_Modules(fonts->library);
    if (mm_check_face(fonts, MM_REGULAR, error, task) &&
        (!user.data || mm_face_of(fonts, MM_USER_FACE, task)) &&
        (!heading.data || mm_face_of(fonts, MM_HEADING_FACE, task)))
        return fonts;
    mm_fonts_close(fonts);
    return NULL;
}

mm_fonts *mm_fonts_share(mm_font_files *files, mm_task *task)
{
    mm_fonts *fonts = open_fonts(mm_font_file_of(files, MM_USER_FACE).bytes,
                                 mm_font_file_of(files, MM_HEADING_FACE).bytes, "--font", task);
    if (fonts)
        fonts->shared = files;
    return fonts;
}

mm_fonts *mm_fonts_open(mm_bytes user, mm_task *task)
{
    return open_fonts(user, (mm_bytes){NULL, 0}, "--font", task);
}

mm_fonts *mm_picture_font_open(mm_bytes font, mm_task *task)
{
    return open_fonts(font, (mm_bytes){NULL, 0}, "--picture-font", task);
}

void mm_fonts_close(mm_fonts *fonts)
{
    if (!fonts)
        return;
    if (fonts->shaper)
        fonts->free_shaper(fonts->shaper);
    FT_Done_Library(fonts->library);
    for (mm_face face = 0; face < MM_FACES; face++)
        free(fonts->metrics[face]);
    free(fonts->codes);
    free(fonts->glyphs);
    free(fonts->points);
    free(fonts);
}

static bool check_embeddable(const mm_fonts *fonts, mm_face face, mm_task *task)
{
    FT_Face font = fonts->faces[face];
    const TT_HoriHeader *header = FT_Get_Sfnt_Table(font, FT_SFNT_HHEA);
    if (!header)
        return mm_fail(task,
                       "%s must be TrueType or OpenType (.ttf, .otf or .ttc) to go into a PDF",
                       owner_of(fonts, face));
    if (header->number_Of_HMetrics > font->num_glyphs)
        return refuse_damage(fonts, face, "it has more widths than glyphs", task);
    const FT_UShort rights = FT_Get_FSType_Flags(font);
    return !mm_forbids_embedding(rights) ||
           mm_fail(task, "%s cannot be embedded: its licence forbids %s", owner_of(fonts, face),
                   rights == FT_FSTYPE_NO_SUBSETTING ? "taking only the letters that are used"
                                                     : "that");
}

bool mm_fonts_check_embeddable(const mm_fonts *fonts, mm_task *task)
{
    return (!fonts->faces[MM_USER_FACE] || check_embeddable(fonts, MM_USER_FACE, task)) &&
           (!fonts->faces[MM_HEADING_FACE] || check_embeddable(fonts, MM_HEADING_FACE, task));
}

mm_face_info mm_fonts_info(mm_fonts *fonts, mm_face face, mm_task *task)
{
    FT_Face font = mm_face_of(fonts, face, task);
    if (!font)
        return (mm_face_info){.name = ""};
    const char *name = FT_Get_Postscript_Name(font);
    return (mm_face_info){name ? name : "", font->units_per_EM, font->ascender, font->descender};
}

/* FreeType would follow parts that are built of parts, each many times over, to no end. */
static bool check_parts(const mm_fonts *fonts, mm_glyph glyph, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_Int parts[MOST_GLYPH_PARTS] = {glyph.id};
    for (size_t next = 0, count = 1; next < count; next++) {
        if (!mm_check_face(
                fonts, glyph.face,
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
                return refuse_damage(fonts, glyph.face, "a glyph is built from too many others",
                                     task);
            if (!mm_check_face(fonts, glyph.face,
                               FT_Get_SubGlyph_Info(slot, i, &parts[count++], &flags, &shift[0],
                                                    &shift[1], &matrix),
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

bool mm_load_glyph(const mm_fonts *fonts, mm_glyph glyph, FT_BBox *box, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    if (!check_parts(fonts, glyph, task) ||
        !mm_check_face(fonts, glyph.face, FT_Load_Glyph(face, glyph.id, FT_LOAD_NO_SCALE), task))
        return false;
    FT_GlyphSlot slot = face->glyph;
    if (slot->format != FT_GLYPH_FORMAT_OUTLINE || FT_Outline_Check(&slot->outline))
        return refuse_damage(fonts, glyph.face, "a glyph has no sound outline", task);
    FT_Outline_Get_CBox(&slot->outline, box);
    const FT_Pos em = face->units_per_EM;
    return (is_within(box->xMin, box->xMax, MOST_EMS_ACROSS * em) &&
            is_within(box->yMin, box->yMax, MOST_EMS_UP * em) && slot->metrics.horiAdvance >= 0 &&
            is_within(0, slot->metrics.horiAdvance, MOST_EMS_ACROSS * em)) ||
           refuse_damage(fonts, glyph.face, "a glyph is vastly larger than its type", task);
}

static const mm_glyph_metrics *measure(const mm_fonts *fonts, mm_glyph glyph, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    if (glyph.id >= face->num_glyphs)
        return refuse_damage(fonts, glyph.face, "it names a glyph that it lacks", task), NULL;
    mm_glyph_metrics *metrics = &fonts->metrics[glyph.face][glyph.id];
    FT_BBox box;
    if (metrics->is_known)
        return metrics;
    if (!mm_progress(task, "typesetting", 0, 1) || !mm_load_glyph(fonts, glyph, &box, task))
        return NULL;
    *metrics = (mm_glyph_metrics){
        true,
        (int16_t)mm_thousandths(face, face->glyph->metrics.horiAdvance),
        {(int16_t)mm_thousandths(face, box.xMin), (int16_t)mm_thousandths(face, box.yMin),
         (int16_t)mm_thousandths(face, box.xMax), (int16_t)mm_thousandths(face, box.yMax)}};
    return metrics;
}

mm_glyph *mm_add_glyph(mm_fonts *fonts, mm_glyph glyph, mm_task *task)
{
    const mm_glyph_metrics *metrics = measure(fonts, glyph, task);
    mm_glyph *glyphs = metrics ? mm_grow(task, fonts->glyphs, &fonts->glyph_capacity,
                                         fonts->glyph_count + 1, sizeof *glyphs)
                               : NULL;
    if (!glyphs)
        return NULL;
    glyph.width = metrics->advance;
    glyph.ink = metrics->ink;
    fonts->glyphs = glyphs;
    glyphs[fonts->glyph_count] = glyph;
    return &glyphs[fonts->glyph_count++];
}

mm_face mm_face_for(mm_fonts *fonts, mm_face wanted, const uint32_t *codes, size_t count,
                    mm_task *task)
{
    const mm_face faces[] = {wanted == MM_HEADING_FACE ? wanted : MM_USER_FACE, MM_USER_FACE,
                             wanted, wanted == MM_REGULAR ? wanted : MM_BOLD};
    for (const mm_face *face = faces; face < faces + MM_COUNT(faces); face++) {
        FT_Face font = fonts->files[*face].bytes.data ? mm_face_of(fonts, *face, task) : NULL;
        size_t had = 0;
        while (font && had < count && FT_Get_Char_Index(font, mm_shown_code(codes[had])))
            had++;
        if (font && had == count)
            return *face;
    }
    return MM_FACES;
}

bool mm_refuse_character(uint32_t code, const char *text, mm_task *task)
{
    char character[5] = {0};
    mm_utf8_put(character, code);
    return mm_refuse(task,
                     "'%s' (U+%04X) in \"%.80s\" is not in the font: give a --font that has it",
                     character, code, text);
}
