#include "stamps.h"

#include "strokes.h"

#include <string.h>

#define PARTS 65536.0

/* A stamp's place in the band, and its size. It begins on a byte. */
typedef struct {
    int64_t left, top;
    int64_t words, lines;
} frame;

static int32_t in_parts(double samples)
{
    return (int32_t)(samples * PARTS + 0.5);
}

static size_t place_of(mm_stamp_key key)
{
    uint32_t hash = 0;
    const int32_t fields[] = {key.from_x, key.from_y, key.to_x, key.to_y};
    for (size_t i = 0; i < MM_COUNT(fields); i++)
        hash = (hash ^ hash >> 15 ^ (uint32_t)fields[i]) * 0x9e3779b1U;
    return hash / (UINT32_MAX / MM_STAMPS + 1);
}

static void make_stamp(uint64_t *words, mm_stamp_key key, frame place)
{
    uint8_t drawn[MM_STAMP_WORDS + 1];
    mm_samples own = {(uint8_t *)words, (size_t)place.words * sizeof *words,
                      64 * place.words, 0,
                      place.lines,      .drawn = drawn};
    memset(words, 0, (size_t)(place.words * place.lines) * sizeof *words);
    mm_stroke_capsule(&own, (mm_point){key.from_x / PARTS, key.from_y / PARTS},
                      (mm_point){key.to_x / PARTS, key.to_y / PARTS}, key.half_width / PARTS);
}

static void copy_stamp(mm_samples *samples, const uint64_t *words, frame place, mm_lines lines)
{
    const size_t stride = samples->stride;
    for (int64_t word = 0; word < place.words; word++) {
        uint8_t *bytes = mm_sample_line(samples, lines.first) + place.left / 8 + 8 * word;
        for (int64_t line = lines.first; line < lines.last; line++, bytes += stride)
            mm_add_samples(bytes, words[(line - place.top) * place.words + word]);
    }
}

/* False for a stroke that is too large, or that a clip or the picture's edge may cut. */
static bool find_frame(const mm_samples *samples, mm_box box, frame *place)
{
    if (samples->clip || box.low.x < 0 || box.low.y < 0 || box.high.x > (double)samples->width ||
        mm_box_height(box) >= MM_STAMP_WORDS)
        return false;
    *place = (frame){(int64_t)box.low.x / 8 * 8, .top = (int64_t)box.low.y};
    place->words = ((int64_t)box.high.x - place->left) / 64 + 1;
    place->lines = (int64_t)box.high.y - place->top + 1;
    return place->words * place->lines <= MM_STAMP_WORDS;
}

void mm_stamp_capsule(mm_stamps *stamps, mm_samples *samples, mm_point from, mm_point to,
                      double half_width, mm_task *task)
{
    const mm_box box = mm_stroke_bounds(from, to, half_width);
    frame place;
    if (box.high.y <= (double)samples->top || box.low.y >= (double)(samples->top + samples->lines))
        return;
    if (!find_frame(samples, box, &place)) {
        mm_stroke_capsule(samples, from, to, half_width);
        return;
    }
    stamps->words =
        stamps->words ? stamps->words : mm_alloc(task, MM_STAMPS, sizeof *stamps->words);
    if (!stamps->words)
        return;
    const mm_point corner = {(double)place.left, (double)place.top};
    const mm_stamp_key key = {in_parts(from.x - corner.x), in_parts(from.y - corner.y),
                              in_parts(to.x - corner.x),   in_parts(to.y - corner.y),
                              in_parts(half_width),        (uint16_t)place.words,
                              (uint16_t)place.lines};
    const size_t number = place_of(key);
    if (memcmp(&stamps->keys[number], &key, sizeof key) != 0)
        make_stamp(stamps->words[number], key, place);
    stamps->keys[number] = key;
    copy_stamp(samples, stamps->words[number], place, mm_claim_box(samples, box));
}
