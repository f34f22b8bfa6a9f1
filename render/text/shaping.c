/* Most text is Latin, Greek or Cyrillic in the two usual faces, where a glyph for each character
 * and the font's kerning pairs are all that shaping would give. That is done here, since
 * HarfBuzz would make a long book two fifths slower, and lettering needs each character's own glyph
 * in any case. */
#include "accents.h"
#include "faces.h"
#include "text.h"

/* Scripts from here up are written without spaces, and break between any two characters. */
enum { FIRST_UNSPACED = 0x2e80 };

static bool decode(mm_fonts *fonts, const char *text, size_t *count, mm_task *task)
{
    uint32_t *codes =
        mm_grow(task, fonts->codes, &fonts->code_capacity, strlen(text) + 1, sizeof *codes);
    mm_glyph *glyphs = mm_grow(task, fonts->glyphs, &fonts->glyph_capacity, 1, sizeof *glyphs);
    fonts->codes = codes ? codes : fonts->codes;
    fonts->glyphs = glyphs ? glyphs : fonts->glyphs;
    fonts->glyph_count = *count = 0;
    for (const char *next = text; codes && glyphs && *next;) {
        const uint32_t code = mm_next_composed(&next);
        if (code == MM_BAD_UTF8)
            return mm_refuse(task, "\"%.80s\" is not valid UTF-8", text);
        codes[(*count)++] = code == '\t' ? ' ' : code;
    }
    return codes && glyphs;
}

/* Right-to-left scripts, and those of India, Sri Lanka, Tibet, Burma and Cambodia. */
static bool joins_or_reorders(uint32_t code)
{
    return (code >= 0x590 && code < 0xe00) || (code >= 0xf00 && code < 0x10a0) ||
           (code >= 0x1780 && code < 0x1800) || (code >= 0xfb1d && code < 0xfe00) ||
           (code >= 0xfe70 && code < 0xfeff) || (code >= 0x10800 && code < 0x11000) ||
           (code >= 0x1e800 && code < 0x1f000) || code == 0x200f ||
           (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

static bool is_usual(mm_fonts *fonts, size_t count, mm_face face, mm_task *task)
{
    for (const uint32_t *code = fonts->codes; code < fonts->codes + count; code++)
        if (joins_or_reorders(*code) || (*code >= 0x300 && *code < 0x370) ||
            (!mm_is_invisible(*code) && mm_face_for(fonts, face, code, 1, task) > MM_BOLD))
            return false;
    return true;
}

static int kerning(const mm_fonts *fonts, const mm_glyph *left, const mm_glyph *right)
{
    FT_Face face = fonts->faces[right->face];
    FT_Vector shift;
    if (left->face != right->face ||
        FT_Get_Kerning(face, left->id, right->id, FT_KERNING_UNSCALED, &shift))
        return 0;
    return MM_CLAMP(mm_thousandths(face, shift.x), -1000, 1000);
}

static bool add_own_glyph(mm_fonts *fonts, const uint32_t *code, mm_face wanted, const char *text,
                          mm_task *task)
{
    const mm_face face = mm_face_for(fonts, wanted, code, 1, task);
    if (face == MM_FACES)
        return mm_refuse_character(*code, text, task);
    const uint16_t id = (uint16_t)FT_Get_Char_Index(fonts->faces[face], mm_shown_code(*code));
    mm_glyph *glyph = mm_add_glyph(
        fonts, (mm_glyph){*code, id, face, .codes = code, .code_count = 1, .is_plain = true}, task);
    if (!glyph)
        return false;
    glyph->advance = glyph->width;
    if (glyph > fonts->glyphs) {
        glyph->kern = kerning(fonts, glyph - 1, glyph);
        glyph->may_break = *code == ' ' || *code >= FIRST_UNSPACED || glyph[-1].code == '-';
    }
    return true;
}

static mm_glyph *shape(mm_fonts *fonts, const char *text, mm_face face, bool spells_out,
                       size_t *count, mm_task *task)
{
    size_t codes = 0;
    if (!decode(fonts, text, &codes, task))
        return NULL;
    for (size_t i = 0; i < codes; i++)
        spells_out &= !joins_or_reorders(fonts->codes[i]);
    if (spells_out || is_usual(fonts, codes, face, task)) {
        for (const uint32_t *code = fonts->codes; code < fonts->codes + codes && mm_ok(task);
             code++)
            if (!mm_is_invisible(*code))
                add_own_glyph(fonts, code, face, text, task);
    } else if (mm_ok(task)) {
        mm_shape_fully(fonts, codes, face, text, task);
    }
    *count = fonts->glyph_count;
    return mm_ok(task) ? fonts->glyphs : NULL;
}

mm_glyph *mm_fonts_shape(mm_fonts *fonts, const char *text, mm_face face, size_t *count,
                         mm_task *task)
{
    return shape(fonts, text, face, false, count, task);
}

mm_glyph *mm_fonts_spell_out(mm_fonts *fonts, const char *text, mm_face face, size_t *count,
                             mm_task *task)
{
    return shape(fonts, text, face, true, count, task);
}

/* Unicode's rule: from the highest level down to 1, each run at that level or above is reversed. */
void mm_reorder_line(mm_glyph *glyphs, size_t count)
{
    uint8_t highest = 0;
    for (size_t i = 0; i < count; i++)
        highest = MM_MAX(highest, glyphs[i].level);
    for (uint8_t level = highest; level > 0; level--) {
        for (size_t first = 0, end = 0; first < count; first = end + 1) {
            for (end = first; end < count && glyphs[end].level >= level;)
                end++;
            for (size_t i = 0; i < (end - first) / 2; i++) {
                const mm_glyph swapped = glyphs[first + i];
                glyphs[first + i] = glyphs[end - 1 - i];
                glyphs[end - 1 - i] = swapped;
            }
        }
    }
}
