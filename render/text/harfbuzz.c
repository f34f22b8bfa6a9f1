/* Text of any script. FriBidi gives each character its direction; a run of one direction, script
 * and face is then shaped by HarfBuzz.  */
#include "faces.h"

#include <errno.h>
#include <freetype/tttables.h>
#include <fribidi/fribidi.h>
#include <harfbuzz/hb.h>
#include <stdlib.h>

typedef struct {
    mm_fonts *fonts;
    FT_Face face;
} table_source;

typedef struct {
    hb_buffer_t *buffer;
    hb_font_t *fonts[MM_FACES];
    table_source sources[MM_FACES];
} shaper;

typedef struct {
    mm_face face;
    hb_script_t script;
    bool is_in_rtl;
} character;

typedef struct {
    mm_fonts *fonts;
    shaper *hb;
    const uint32_t *codes;
    size_t count;
    const char *language;
    character *characters;
    FriBidiLevel *levels;
    bool *breaks; /* after each character */
    mm_task *task;
} paragraph;

static void free_shaper(void *state)
{
    shaper *hb = state;
    for (mm_face face = 0; face < MM_FACES; face++)
        hb_font_destroy(hb->fonts[face]);
    hb_buffer_destroy(hb->buffer);
    free(hb);
}

static shaper *shaper_of(mm_fonts *fonts, mm_task *task)
{
    shaper *hb = fonts->shaper ? fonts->shaper : mm_alloc(task, 1, sizeof *hb);
    if (!hb || fonts->shaper)
        return hb;
    hb->buffer = hb_buffer_create();
    fonts->free_shaper = free_shaper;
    return fonts->shaper = hb;
}

static hb_blob_t *copy_table(hb_face_t *tables, hb_tag_t tag, void *context)
{
    const table_source *from = context;
    FT_ULong size = 0;
    (void)tables;
    if (FT_Load_Sfnt_Table(from->face, tag, 0, NULL, &size) != 0 || size == 0)
        return NULL;
    FT_Byte *bytes = malloc(size);
    from->fonts->starved |= !bytes;
    if (bytes && FT_Load_Sfnt_Table(from->face, tag, 0, bytes, &size) == 0)
        return hb_blob_create((const char *)bytes, (unsigned)size, HB_MEMORY_MODE_WRITABLE, bytes,
                              free);
    free(bytes);
    return NULL;
}

/* The tables come by way of FreeType, which unpacks WOFF and WOFF2. */
static hb_font_t *font_of(const paragraph *text, mm_face face)
{
    shaper *hb = text->hb;
    if (!hb->fonts[face]) {
        hb->sources[face] = (table_source){text->fonts, text->fonts->faces[face]};
        hb_face_t *tables = hb_face_create_for_tables(copy_table, &hb->sources[face], NULL);
        hb->fonts[face] = hb_font_create(tables);
        hb_face_destroy(tables);
        hb_font_set_variations(hb->fonts[face],
                               &(hb_variation_t){HB_TAG('w', 'g', 'h', 't'), MM_USUAL_WEIGHT}, 1);
    }
    if (hb->fonts[face] == hb_font_get_empty())
        (void)mm_out_of_memory(text->task);
    return hb->fonts[face];
}

static bool is_mark(uint32_t code)
{
    const hb_unicode_general_category_t kind =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
    return kind >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
           kind <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK;
}

/* Chinese and Japanese share characters but not their forms, and kana tell the two apart. */
static const char *likely_language(const paragraph *text, hb_script_t script)
{
    static const struct {
        hb_script_t script;
        const char *language;
    } usual[] = {{HB_SCRIPT_ARABIC, "ar"},     {HB_SCRIPT_HEBREW, "he"}, {HB_SCRIPT_THAI, "th"},
                 {HB_SCRIPT_DEVANAGARI, "hi"}, {HB_SCRIPT_HANGUL, "ko"}, {HB_SCRIPT_HAN, "zh-cn"}};
    const bool is_ideographic =
        script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA;
    for (size_t i = 0; is_ideographic && i < text->count; i++)
        if (text->codes[i] >= 0x3041 && text->codes[i] <= 0x30ff)
            return "ja";
    if (is_ideographic && text->language && strcmp(text->language, "ja") == 0)
        return "ja";
    for (size_t i = 0; i < MM_COUNT(usual); i++)
        if (usual[i].script == script)
            return usual[i].language;
    return text->language ? text->language : "en";
}

/* A letter and its marks are in one face if any has them all, and else in one that has the letter.
 */
static mm_face choose_face(const paragraph *text, size_t first, size_t end, mm_face wanted)
{
    enum { MOST_CODES = 16 };
    mm_fonts *fonts = text->fonts;
    uint32_t codes[MOST_CODES];
    size_t count = 0;
    for (size_t i = first; i < end && count < MOST_CODES; i++)
        if (!mm_is_invisible(text->codes[i]))
            codes[count++] = text->codes[i];
    mm_face face = mm_face_for(fonts, wanted, codes, count, text->task);
    if (face == MM_FACES && fonts->shared && mm_ok(text->task))
        face =
            mm_find_system_face(fonts->shared, codes, count, wanted != MM_REGULAR,
                                likely_language(text, text->characters[first].script), text->task);
    return face == MM_FACES && count > 1 ? mm_face_for(fonts, wanted, codes, 1, text->task) : face;
}

/* Spaces, digits and marks belong to the script before them. */
static bool itemize(const paragraph *text, mm_face wanted, const char *source)
{
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    hb_script_t script = HB_SCRIPT_LATIN;
    for (size_t i = 0; i < text->count; i++) {
        const hb_script_t own = hb_unicode_script(unicode, text->codes[i]);
        script = own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED ? script : own;
        text->characters[i].script = script;
    }
    for (size_t first = 0, end = 0; first < text->count; first = end) {
        do
            end++;
        while (end < text->count && text->codes[first] != '\n' &&
               (is_mark(text->codes[end]) || mm_is_invisible(text->codes[end])));
        const mm_face face = choose_face(text, first, end, wanted);
        if (face == MM_FACES || !mm_face_of(text->fonts, face, text->task))
            return mm_refuse_character(text->codes[first], source, text->task);
        for (size_t i = first; i < end; i++)
            text->characters[i].face = face;
    }
    return true;
}

/* Each line of the text is a paragraph, with the direction of its first letter. */
static bool find_levels(const paragraph *text)
{
    FriBidiCharType *types = mm_alloc(text->task, text->count, sizeof *types);
    FriBidiBracketType *brackets = mm_alloc(text->task, text->count, sizeof *brackets);
    for (size_t first = 0, end = 0; types && brackets && first < text->count; first = end) {
        while (end < text->count && text->codes[end++] != '\n')
            continue;
        const FriBidiStrIndex length = (FriBidiStrIndex)(end - first);
        FriBidiParType direction = FRIBIDI_PAR_ON;
        fribidi_get_bidi_types(text->codes + first, length, types);
        fribidi_get_bracket_types(text->codes + first, length, types, brackets);
        if (!fribidi_get_par_embedding_levels_ex(types, brackets, length, &direction,
                                                 text->levels + first))
            (void)mm_out_of_memory(text->task);
        for (size_t i = first; i < end; i++)
            text->characters[i].is_in_rtl = FRIBIDI_IS_RTL(direction);
    }
    free(types);
    free(brackets);
    return mm_ok(text->task);
}

static bool may_break_at(const paragraph *text, size_t place)
{
    size_t next = place;
    while (next < text->count && text->codes[next] == ' ')
        next++;
    return place > 0 && text->breaks[next - 1];
}

/* `end` is the place after its cluster. */
static void add_shaped(const paragraph *text, hb_glyph_info_t info, hb_glyph_position_t at,
                       size_t end, bool begins_cluster, bool is_alone)
{
    const size_t place = info.cluster;
    const character its = text->characters[place];
    FT_Face face = text->fonts->faces[its.face];
    const FT_Pos most = 12L * face->units_per_EM;
    const uint32_t code = text->codes[place];
    mm_add_glyph(
        text->fonts,
        (mm_glyph){code, (uint16_t)info.codepoint, its.face,
                   .advance = mm_thousandths(face, MM_CLAMP(at.x_advance, -most, most)),
                   .shift = mm_thousandths(face, MM_CLAMP(at.x_offset, -most, most)),
                   .rise = mm_thousandths(face, MM_CLAMP(at.y_offset, -most, most)),
                   .codes = text->codes + place, .code_count = (uint16_t)(end - place),
                   .is_plain = is_alone && end == place + 1 &&
                               info.codepoint == FT_Get_Char_Index(face, mm_shown_code(code)),
                   .level = (uint8_t)text->levels[place], .is_in_rtl = its.is_in_rtl,
                   .may_break = begins_cluster && may_break_at(text, place)},
        text->task);
}

static void take_glyphs(const paragraph *text, size_t run_end, const char *source)
{
    const shaper *hb = text->hb;
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(hb->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(hb->buffer, NULL);
    for (unsigned first = 0, end = 0; first < count; first = end) {
        while (end < count && infos[end].cluster == infos[first].cluster)
            end++;
        const size_t next =
            end < count ? MM_MAX(infos[end].cluster, infos[first].cluster + 1) : run_end;
        for (unsigned i = first; i < end && mm_ok(text->task); i++) {
            if (infos[i].codepoint == 0)
                mm_refuse_character(text->codes[next - 1], source, text->task);
            else
                add_shaped(text, infos[i], places[i], next, i == first, end == first + 1);
        }
    }
}

/* The built-in faces' ligatures would only puzzle a child who is learning to read. */
static void shape_run(const paragraph *text, size_t first, size_t end, const uint32_t *shown,
                      const char *source)
{
    static const hb_feature_t plain[] = {{HB_TAG('l', 'i', 'g', 'a'), 0, 0, UINT32_MAX}};
    const shaper *hb = text->hb;
    const character its = text->characters[first];
    const bool is_rtl = text->levels[first] % 2;
    errno = 0; /* it goes on without the tables that it finds no memory for */
    hb_buffer_reset(hb->buffer);
    hb_buffer_add_utf32(hb->buffer, shown, (int)text->count, (unsigned)first, (int)(end - first));
    hb_buffer_set_direction(hb->buffer, is_rtl ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(hb->buffer, its.script);
    hb_buffer_set_language(hb->buffer,
                           hb_language_from_string(likely_language(text, its.script), -1));
    hb_buffer_set_flags(hb->buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_shape(font_of(text, its.face), hb->buffer, plain, its.face < MM_USER_FACE);
    if (!hb_buffer_allocation_successful(hb->buffer) || errno == ENOMEM)
        (void)mm_out_of_memory(text->task);
    if (is_rtl)
        hb_buffer_reverse(hb->buffer);
    if (mm_ok(text->task))
        take_glyphs(text, end, source);
}

static bool goes_on(const paragraph *text, size_t first, size_t place)
{
    return place < text->count && text->levels[place] == text->levels[first] &&
           text->characters[place].face == text->characters[first].face &&
           text->characters[place].script == text->characters[first].script &&
           text->codes[place] != '\n' && text->codes[first] != '\n';
}

static void shape_runs(const paragraph *text, const char *source)
{
    uint32_t *shown = mm_alloc(text->task, text->count, sizeof *shown);
    for (size_t i = 0; shown && i < text->count; i++)
        shown[i] = text->codes[i] == '\r' ? 0x200b : mm_shown_code(text->codes[i]);
    for (size_t first = 0, end = 0; shown && first < text->count && mm_ok(text->task);
         first = end) {
        do
            end++;
        while (goes_on(text, first, end));
        shape_run(text, first, end, shown, source);
    }
    free(shown);
}

bool mm_shape_fully(mm_fonts *fonts, size_t count, mm_face wanted, const char *text, mm_task *task)
{
    const paragraph work = {fonts,
                            shaper_of(fonts, task),
                            fonts->codes,
                            count,
                            fonts->shared ? mm_font_files_language(fonts->shared) : NULL,
                            mm_alloc(task, count, sizeof(character)),
                            mm_alloc(task, count, sizeof(FriBidiLevel)),
                            mm_alloc(task, count, sizeof(bool)),
                            task};
    if (work.hb && work.characters && work.levels && work.breaks && itemize(&work, wanted, text) &&
        find_levels(&work) &&
        mm_find_line_breaks(work.codes, count, work.language, work.breaks, task))
        shape_runs(&work, text);
    free(work.characters);
    free(work.levels);
    free(work.breaks);
    return mm_ok(task);
}
