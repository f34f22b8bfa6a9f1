#include "truetype.h"

#include <stdlib.h>

/* All that PDF asks of a font used by glyph id, in the order of their tags. */
enum { GLYF, HEAD, HHEA, HMTX, LOCA, MAXP, TABLES };
static const char tags[TABLES][5] = {"glyf", "head", "hhea", "hmtx", "loca", "maxp"};

enum { DIRECTORY_BYTES = 12 + 16 * TABLES, FILE_CHECKSUM_AT = 8 };

typedef struct {
    mm_sink tables[TABLES];
    mm_glyph_box bounds;
    int glyphs, most_points, most_contours, widest;
} subset;

static void put16(mm_sink *sink, int value)
{
    mm_sink_write(sink, (uint8_t[]){(uint8_t)((unsigned)value >> 8), (uint8_t)value}, 2);
}

static void put32(mm_sink *sink, uint32_t value)
{
    put16(sink, (int)(value >> 16));
    put16(sink, (int)(value & 0xffff));
}

static void put_words(mm_sink *sink, const int *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put16(sink, words[i]);
}

#define PUT_WORDS(sink, ...)                                                                       \
    put_words(sink, (const int[]){__VA_ARGS__}, MM_COUNT(((const int[]){__VA_ARGS__})))

static void pad(mm_sink *sink)
{
    mm_sink_write(sink, "\0\0\0", -sink->used % 4);
}

/* Every step takes two bytes, which compression makes as small as the shorter forms. */
static void put_outline(subset *font, const mm_glyph_outline *outline)
{
    mm_sink *glyf = &font->tables[GLYF];
    const mm_glyph_point *points = outline->points;
    const mm_glyph_box box = outline->box;
    int contours = 0;
    for (size_t i = 0; i < outline->count; i++)
        contours += points[i].ends_contour;
    PUT_WORDS(glyf, contours, box.left, box.bottom, box.right, box.top);
    for (size_t i = 0; i < outline->count; i++)
        if (points[i].ends_contour)
            put16(glyf, (int)i);
    put16(glyf, 0); /* the length of its hints */
    for (size_t i = 0; i < outline->count; i++)
        mm_sink_write(glyf, &(uint8_t){points[i].on_curve}, 1);
    for (size_t i = 0; i < outline->count; i++)
        put16(glyf, points[i].x - (i ? points[i - 1].x : 0));
    for (size_t i = 0; i < outline->count; i++)
        put16(glyf, points[i].y - (i ? points[i - 1].y : 0));
    pad(glyf);
    font->most_points = MM_MAX(font->most_points, (int)outline->count);
    font->most_contours = MM_MAX(font->most_contours, contours);
    font->bounds = (mm_glyph_box){(int16_t)MM_MIN(font->bounds.left, box.left),
                                  (int16_t)MM_MIN(font->bounds.bottom, box.bottom),
                                  (int16_t)MM_MAX(font->bounds.right, box.right),
                                  (int16_t)MM_MAX(font->bounds.top, box.top)};
}

static void put_glyph(subset *font, const mm_glyph_outline *outline)
{
    put32(&font->tables[LOCA], (uint32_t)font->tables[GLYF].used);
    PUT_WORDS(&font->tables[HMTX], outline->advance, outline->box.left);
    if (outline->count > 0)
        put_outline(font, outline);
    font->widest = MM_MAX(font->widest, outline->advance);
    font->glyphs++;
}

static void put_headers(subset *font, mm_face_info face)
{
    enum { MAGIC_HIGH = 0x5f0f, MAGIC_LOW = 0x3cf5, ORIGIN_AT_ZERO = 3, LONG_OFFSETS = 1 };
    const mm_glyph_box box = font->bounds;
    mm_sink *head = &font->tables[HEAD];
    PUT_WORDS(head, 1, 0, 1, 0, 0, 0, MAGIC_HIGH, MAGIC_LOW, ORIGIN_AT_ZERO, face.units_per_em);
    PUT_WORDS(head, 0, 0, 0, 0, 0, 0, 0, 0); /* no dates */
    PUT_WORDS(head, box.left, box.bottom, box.right, box.top, 0, 8, 2, LONG_OFFSETS, 0);
    PUT_WORDS(&font->tables[HHEA], 1, 0, face.ascent, face.descent, 0, font->widest, box.left, 0,
              box.right, 1, 0, 0, 0, 0, 0, 0, 0, font->glyphs);
    PUT_WORDS(&font->tables[MAXP], 1, 0, font->glyphs, font->most_points, font->most_contours, 0, 0,
              1, 0, 0, 0, 0, 0, 0, 0, 0);
}

static uint32_t checksum(const mm_sink *table)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < table->used; i++)
        sum += (uint32_t)(uint8_t)table->bytes[i] << (24 - 8 * (i % 4));
    return sum;
}

/* One word of the head is set so that the words of the whole file have a fixed sum. */
static void put_file(subset *font, mm_sink *sink)
{
    mm_sink directory = {.task = sink->task};
    PUT_WORDS(&directory, 1, 0, TABLES, 4 * 16, 2,
              (TABLES - 4) * 16); /* with steps for a binary search */
    uint32_t balance = 0xb1b0afba;
    for (size_t i = 0, offset = DIRECTORY_BYTES; i < TABLES; offset += font->tables[i++].used) {
        mm_sink *table = &font->tables[i];
        const uint32_t sum = checksum(table);
        mm_sink_text(&directory, tags[i]);
        put32(&directory, sum);
        put32(&directory, (uint32_t)offset);
        put32(&directory, (uint32_t)table->used);
        pad(table);
        balance -= sum;
    }
    balance -= checksum(&directory);
    for (size_t i = 0; i < 4; i++)
        font->tables[HEAD].bytes[FILE_CHECKSUM_AT + i] = (char)(balance >> (24 - 8 * i));
    mm_sink_write(sink, directory.bytes, directory.used);
    free(directory.bytes);
    for (size_t i = 0; i < TABLES; i++)
        mm_sink_write(sink, font->tables[i].bytes, font->tables[i].used);
}

bool mm_write_truetype(mm_fonts *fonts, const mm_glyph *glyphs, size_t count, mm_glyph_box *bounds,
                       mm_sink *sink)
{
    subset font = {0};
    for (size_t i = 0; i < TABLES; i++)
        font.tables[i].task = sink->task;
    mm_glyph_outline outline;
    for (size_t i = 0; i < count && mm_progress(sink->task, "typesetting", i, count) &&
                       mm_fonts_outline(fonts, glyphs[i], &outline, sink->task);
         i++) {
        while (font.glyphs < glyphs[i].id)
            put_glyph(&font, &(mm_glyph_outline){0});
        put_glyph(&font, &outline);
    }
    put32(&font.tables[LOCA], (uint32_t)font.tables[GLYF].used);
    put32(&font.tables[GLYF], 0); /* readers take an empty table for a missing one */
    put_headers(&font, mm_fonts_info(fonts, glyphs->face, sink->task));
    if (mm_ok(sink->task))
        put_file(&font, sink);
    for (size_t i = 0; i < TABLES; i++)
        free(font.tables[i].bytes);
    *bounds = font.bounds;
    return mm_ok(sink->task);
}
