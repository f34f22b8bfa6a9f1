#include "pdf_font.h"

#include "random.h"
#include "truetype.h"

#include <stdlib.h>

enum { MOST_MAP_ENTRIES = 100, TAG_LETTERS = 6 };

static mm_deflated unicode_map(const mm_glyph_set *set, mm_task *task)
{
    mm_sink map = {.task = task};
    mm_sink_text(&map, "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                       "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                       "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                       "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    for (size_t first = 0; first < set->count; first += MOST_MAP_ENTRIES) {
        const size_t last = MM_MIN(first + MOST_MAP_ENTRIES, set->count);
        mm_sink_format(&map, "%zu beginbfchar\n", last - first);
        for (size_t i = first; i < last; i++) {
            mm_sink_format(&map, "<%04X> <", set->glyphs[i].id);
            mm_pdf_put_utf16(&map, set->glyphs[i].code);
            mm_sink_text(&map, ">\n");
        }
        mm_sink_text(&map, "endbfchar\n");
    }
    mm_sink_text(&map, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
    return mm_deflate(&map, 1);
}

static char *widths(const mm_glyph_set *set, mm_task *task)
{
    mm_sink entries = {.task = task};
    mm_sink_text(&entries,
                 "/Type /Font /Subtype /CIDFontType2 /CIDToGIDMap /Identity\n"
                 "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>\n/W [");
    for (size_t i = 0; i < set->count; i++)
        mm_sink_format(&entries, "%u [%d] ", set->glyphs[i].id, set->glyphs[i].width);
    mm_sink_text(&entries, "]\n");
    return mm_sink_take(&entries);
}

static char *descriptor(mm_face_info face, mm_glyph_box box, mm_task *task)
{
    const int em = face.units_per_em;
    mm_sink entries = {.task = task};
    mm_sink_format(&entries,
                   "/Type /FontDescriptor /Flags 4 /ItalicAngle 0 /StemV 80 /CapHeight 700\n"
                   "/Ascent %d /Descent %d /FontBBox [%d %d %d %d]\n",
                   face.ascent * 1000 / em, face.descent * 1000 / em, box.left * 1000 / em - 1,
                   box.bottom * 1000 / em - 1, box.right * 1000 / em + 1, box.top * 1000 / em + 1);
    return mm_sink_take(&entries);
}

/* Six capitals tell this subset from others; of the font's own name only plain characters stay. */
static void name_subset(mm_pdf_font *font, const char *name, const mm_glyph_set *set)
{
    uint64_t hash = set->glyphs->face;
    for (size_t i = 0; i < set->count; i++)
        hash = mm_hash(hash, set->glyphs[i].id);
    size_t length = 0;
    for (; length < TAG_LETTERS; hash /= 26)
        font->name[length++] = (char)('A' + hash % 26);
    font->name[length++] = '+';
    for (name = *name ? name : "Font"; *name && length + 1 < sizeof font->name; name++)
        if (mm_is_digit(*name) || *name == '-' || mm_is_letter(*name))
            font->name[length++] = *name;
}

bool mm_pdf_font_init(mm_pdf_font *font, mm_fonts *fonts, const mm_glyph_set *set, mm_task *task)
{
    const mm_face_info face = mm_fonts_info(fonts, set->glyphs->face, task);
    if (!mm_ok(task))
        return false;
    mm_sink file = {.task = task};
    mm_glyph_box bounds;
    mm_write_truetype(fonts, set->glyphs, set->count, &bounds, &file);
    *font = (mm_pdf_font){.descriptor = descriptor(face, bounds, task),
                          .widths = widths(set, task),
                          .unicode = unicode_map(set, task),
                          .plain_size = file.used};
    font->file = mm_deflate(&file, 4);
    name_subset(font, face.name, set);
    return mm_ok(task);
}

void mm_pdf_font_free(mm_pdf_font *font)
{
    free(font->descriptor);
    free(font->widths);
    free(font->unicode.data);
    free(font->file.data);
}
