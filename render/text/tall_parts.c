#include "tall_parts.h"

#include "text.h"

/* In thousandths of the type size. Both kinds are centred on the middle of the capitals. */
enum {
    AXIS = 360,
    ICON = 1900,
    BESIDE_ICON = 90,
    FROM_BAR = 170,
    BESIDE_DIGITS = 110,
    BESIDE_BAR = 50
};

static bool is_digit(const mm_glyph *glyph)
{
    return glyph->code < 0x80 && mm_is_digit((int)glyph->code);
}

typedef struct {
    mm_glyph *first, *end;
    uint32_t value;
    int width;
} number;

static number number_at(mm_glyph *first, const mm_glyph *end)
{
    number found = {first, first, 0, 0};
    for (; found.end < end && is_digit(found.end); found.end++) {
        found.value = MM_MIN(10 * found.value + found.end->code - '0', 1000000U);
        found.width += found.end->advance;
    }
    if (found.end == first && first < end && first->code == '?') /* one that is to be found */
        found = (number){first, first + 1, 1, first->advance};
    return found;
}

/* All of a fraction is placed from the pen at its left, which its last digit then moves on. */
static void place_digits(number digits, int width, int rise)
{
    int shift = (width - digits.width) / 2;
    for (mm_glyph *digit = digits.first; digit < digits.end; digit++) {
        digit->shift = shift;
        digit->rise = rise;
        shift += digit->advance;
        digit->advance = digit->kern = 0;
    }
}

static void stack(number above, number below)
{
    const int width = MM_MAX(above.width, below.width) + 2 * (BESIDE_DIGITS + BESIDE_BAR);
    mm_glyph *bar = above.end;
    place_digits(above, width, AXIS + FROM_BAR);
    place_digits(below, width, AXIS - FROM_BAR - 2 * AXIS);
    bar->ink = (mm_glyph_box){BESIDE_BAR, AXIS, (int16_t)(width - BESIDE_BAR), AXIS};
    bar->advance = bar->kern = 0;
    bar->is_drawn = true;
    below.end[-1].advance = width;
}

static bool goes_on(const mm_glyph *glyph)
{
    return glyph->code == '/' || glyph->code == '.' || glyph->code == ':';
}

/* A date or a decimal has more to it, and 24/7 is no fraction that a child would write. */
static void stack_fractions(mm_glyph *glyphs, const mm_glyph *end)
{
    enum { LARGEST = 1000 };
    for (mm_glyph *at = glyphs; at < end;) {
        const number above = number_at(at, end);
        const bool has_bar = above.end > at && above.end < end && above.end->code == '/';
        const number below = number_at(has_bar ? above.end + 1 : above.end, end);
        if (has_bar && above.value <= below.value && below.value > 0 && below.value <= LARGEST &&
            below.width < 4000 && above.width < 4000 && !(at > glyphs && goes_on(at - 1)) &&
            !(below.end + 1 < end && goes_on(below.end) && is_digit(below.end + 1)))
            stack(above, below);
        at = MM_MAX(below.end, at + 1);
    }
}

void mm_place_tall_parts(const mm_typesetter *setter, mm_glyph *glyphs, size_t count)
{
    for (mm_glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        if (!mm_is_icon(glyph->code))
            continue;
        glyph->ink =
            (mm_glyph_box){BESIDE_ICON, AXIS - ICON / 2, BESIDE_ICON + ICON, AXIS + ICON / 2};
        glyph->advance = ICON + 2 * BESIDE_ICON;
        glyph->kern = glyph->shift = glyph->rise = 0;
        glyph->may_break = glyph > glyphs && mm_is_icon(glyph[-1].code);
        if (glyph - glyphs > 1 && glyph[-1].code == ' ' && mm_is_icon(glyph[-2].code))
            glyph[-1].advance = ICON / 2;
        glyph->is_drawn = true;
    }
    if (setter->stacks_fractions)
        stack_fractions(glyphs, glyphs + count);
}

void mm_draw_tall_part(const mm_typesetter *setter, const mm_glyph *glyph, mm_point pen,
                       double size, mm_color color)
{
    const mm_glyph_box ink = glyph->ink;
    const mm_box box = {mm_offset(pen, (mm_point){ink.left, -ink.top}, size / 1000),
                        mm_offset(pen, (mm_point){ink.right, -ink.bottom}, size / 1000)};
    if (!mm_is_icon(glyph->code)) {
        setter->canvas->pen(setter->canvas, (mm_pen){color, MM_FILL, 0});
        mm_draw_box(setter->canvas, mm_box_grow(box, 0, fmax(size / 28, 0.375)));
    } else if (setter->icons) {
        setter->icons->draw(setter->icons, glyph->code, box, setter->canvas);
    }
}
