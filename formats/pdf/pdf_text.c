#include "pdf_text.h"

void mm_pdf_put_utf16(mm_sink *sink, uint32_t code)
{
    if (code < 0x10000)
        mm_sink_format(sink, "%04X", code);
    else
        mm_sink_format(sink, "%04X%04X", 0xd800 + ((code - 0x10000) >> 10),
                       0xdc00 + (code & 0x3ff));
}

static uint32_t key_of(const mm_glyph *glyph)
{
    return (uint32_t)glyph->face << 16 | glyph->id;
}

bool mm_glyph_list_add(mm_glyph_list *list, mm_glyph glyph, mm_task *task)
{
    size_t place = 0;
    for (size_t end = list->count; place < end;) {
        const size_t middle = (place + end) / 2;
        if (key_of(&list->items[middle]) < key_of(&glyph))
            place = middle + 1;
        else
            end = middle;
    }
    glyph.code = glyph.code == 0xa0 ? ' ' : glyph.code;
    if (place < list->count && key_of(&list->items[place]) == key_of(&glyph)) {
        list->items[place] = list->items[place].is_plain ? list->items[place] : glyph;
        return true;
    }
    mm_glyph *items = mm_grow(task, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    memmove(items + place + 1, items + place, (list->count++ - place) * sizeof *items);
    items[place] = glyph;
    list->items = items;
    return true;
}

typedef struct {
    mm_sink *sink;
    double size;
    mm_face face; /* MM_FACES at first */
    int rise;
    int behind; /* how far the reader's pen is behind ours, in thousandths */
    bool is_in_array;
} line_writer;

static void end_array(line_writer *out)
{
    mm_sink_text(out->sink, out->is_in_array ? ">] TJ " : "");
    out->is_in_array = false;
}

static void put_glyph(line_writer *out, const mm_glyph *glyph)
{
    mm_sink *sink = out->sink;
    if (glyph->face != out->face || glyph->rise != out->rise)
        end_array(out);
    if (glyph->face != out->face)
        mm_sink_format(sink, "/F%u %s Tf ", glyph->face, mm_decimal(out->size, 2).text);
    if (glyph->rise != out->rise)
        mm_sink_format(sink, "%s Ts ", mm_decimal(glyph->rise * out->size / 1000, 2).text);
    mm_sink_text(sink, out->is_in_array ? "" : "[<");
    if (out->behind + glyph->shift)
        mm_sink_format(sink, ">%d<", -out->behind - glyph->shift);
    char hex[4];
    for (size_t digit = 0; digit < sizeof hex; digit++)
        hex[digit] = "0123456789ABCDEF"[glyph->id >> (12 - 4 * digit) & 15];
    mm_sink_write(sink, hex, sizeof hex);
    *out = (line_writer){
        sink, out->size, glyph->face, glyph->rise, glyph->advance - glyph->width - glyph->shift,
        true};
}

/* Readers take a span's characters from the left, and then turn right-to-left text round, so those
 * of such a cluster are given in reverse. */
static void put_cluster(line_writer *out, const mm_glyph *glyphs, size_t count)
{
    const size_t codes = glyphs->code_count;
    end_array(out);
    mm_sink_text(out->sink, "/Span <</ActualText <FEFF");
    for (size_t i = 0; i < codes; i++)
        mm_pdf_put_utf16(out->sink, glyphs->codes[glyphs->level % 2 ? codes - 1 - i : i]);
    mm_sink_text(out->sink, ">>> BDC ");
    for (size_t i = 0; i < count; i++)
        put_glyph(out, &glyphs[i]);
    end_array(out);
    mm_sink_text(out->sink, "EMC ");
}

void mm_pdf_put_line(mm_sink *sink, const mm_glyph *glyphs, size_t count, mm_point pen, double size)
{
    line_writer out = {sink, size, MM_FACES, 0, 0, false};
    mm_sink_format(sink, "BT %s %s Td ", mm_decimal(pen.x, 2).text, mm_decimal(pen.y, 2).text);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && glyphs[end].codes == glyphs[first].codes)
            end++;
        out.behind += first > 0 ? glyphs[first].kern : 0;
        if (glyphs[first].is_plain)
            put_glyph(&out, &glyphs[first]);
        else
            put_cluster(&out, glyphs + first, end - first);
    }
    end_array(&out);
    mm_sink_text(sink, out.rise ? "0 Ts ET\n" : "ET\n");
}
