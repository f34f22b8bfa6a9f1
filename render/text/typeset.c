#include "typeset.h"

#include "tall_parts.h"
#include "text.h"

#define FULLEST_LINE 0.95 /* of its room, where it is set smaller to keep a sentence whole */

typedef struct {
    mm_glyph *glyphs;
    size_t count;
    bool prefers_sentences; /* a line ends with the last that it can hold whole */
} glyph_run;

typedef struct {
    size_t length; /* glyphs to show */
    size_t next;   /* where the next line begins */
    bool splits_a_word;
} line_break;

/* It has no glyphs on failure, or for no text. */
static glyph_run shape(const mm_typesetter *setter, const char *text, mm_face face)
{
    glyph_run run = {0};
    if (text && mm_ok(setter->task))
        run.glyphs = mm_fonts_shape(setter->fonts, text, face, &run.count, setter->task);
    if (!run.glyphs)
        return (glyph_run){0};
    mm_place_tall_parts(setter, run.glyphs, run.count);
    return run;
}

static double padding_of(glyph_run text)
{
    for (size_t i = 0; i < text.count; i++)
        if (text.glyphs[i].is_drawn)
            return MM_TALL_PADDING;
    return 0;
}

static double run_width(const mm_glyph *glyphs, size_t count)
{
    double width = 0;
    for (size_t i = 0; i < count; i++)
        width += glyphs[i].advance + (i ? glyphs[i].kern : 0);
    return width;
}

/* In thousandths of the type size, as glyphs are measured. */
static double room_in(double width, double size)
{
    return width * 1000 / size + 0.01;
}

/* As "Mrs" or the "T" of "T. rex" is: a capital and at most two more letters, before that glyph. */
static bool follows_abbreviation(const mm_glyph *glyphs, size_t index)
{
    size_t first = index;
    while (first > 0 && glyphs[first - 1].code != ' ')
        first--;
    return index - first <= 3 && glyphs[first].code >= 'A' && glyphs[first].code <= 'Z';
}

static bool follows_sentence(const mm_glyph *glyphs, size_t index)
{
    return index > 0 && mm_is_among(glyphs[index - 1].code, ".!?。！？؟।") &&
           (glyphs[index - 1].code != '.' || !follows_abbreviation(glyphs, index - 1));
}

/* Takes as much as fits in `room` thousandths, and at least one cluster. */
static line_break break_line(glyph_run text, double room)
{
    line_break best = {0};
    line_break sentence = {0};
    size_t cluster = 0; /* where the last one began */
    double width = 0;
    for (size_t i = 0; i < text.count; i++) {
        const mm_glyph *glyph = &text.glyphs[i];
        if (glyph->code == '\n')
            return (line_break){i, i + 1, false};
        if (i > 0 && glyph->may_break && glyph->code == ' ')
            best = (line_break){glyph[-1].code == ' ' ? best.length : i, i + 1, false};
        else if (i > 0 && glyph->may_break && glyph[-1].code != ' ')
            best = (line_break){i, i, false};
        if (text.prefers_sentences && best.length == i && follows_sentence(text.glyphs, i))
            sentence = best;
        cluster = i > 0 && glyph->codes != glyph[-1].codes ? i : cluster;
        width += glyph->advance + (i ? glyph->kern : 0);
        if (width > room && cluster > 0 && glyph->code != ' ')
            return sentence.next ? sentence
                   : best.next   ? best
                                 : (line_break){cluster, cluster, true};
    }
    return (line_break){text.count, text.count, false};
}

static glyph_run after(glyph_run text, size_t count)
{
    return (glyph_run){text.glyphs + count, text.count - count, text.prefers_sentences};
}

static size_t count_lines(glyph_run text, double room, bool *splits_a_word)
{
    size_t lines = 0;
    for (*splits_a_word = false; text.count > 0; lines++) {
        const line_break line = break_line(text, room);
        *splits_a_word |= line.splits_a_word;
        text = after(text, line.next);
    }
    return lines;
}

/* Marks above and below, as in Thai or Hindi, need lines farther apart. By the type size. */
static double line_pitch(glyph_run text, double size)
{
    enum { DISPLAY_SIZE = 60 }; /* pt, from which lines look loose unless they are set closer */
    int top = 0;
    int bottom = 0;
    for (size_t place = 0; place < text.count; place++) {
        const mm_glyph *glyph = &text.glyphs[place];
        top = glyph->is_plain ? top : MM_MAX(top, glyph->ink.top + glyph->rise);
        bottom = glyph->is_plain ? bottom : MM_MIN(bottom, glyph->ink.bottom + glyph->rise);
    }
    if (padding_of(text) > 0)
        return MM_LEADING + 2 * MM_TALL_PADDING + 0.15;
    return MM_CLAMP((top - bottom) / 1000.0 + 0.15, size < DISPLAY_SIZE ? MM_LEADING : 1.04, 1.7);
}

/* The largest size that fits, or 0. A word is split only where shrinking would not save it. */
static double fit_size(glyph_run text, double wanted, double least, mm_box box)
{
    for (double size = fmax(wanted, least);;) {
        const double pitch = line_pitch(text, size);
        const bool smallest = size <= least;
        const double room = room_in(mm_box_width(box), size);
        bool splits;
        const double height = size * (MM_LEADING + 2 * padding_of(text) +
                                      pitch * ((double)count_lines(text, room, &splits) - 1));
        if (room >= 500 && height <= mm_box_height(box) + 0.01 &&
            (!splits || smallest || size < wanted / 2))
            return size;
        if (smallest)
            return 0;
        size = fmax(size * 0.95, least);
    }
}

/* Centred lines look best about equally long: the narrowest room that needs no more lines. */
static double balanced_room(glyph_run text, double room)
{
    bool splits;
    const size_t lines = count_lines(text, room, &splits);
    while (lines > 1 && !splits && room > 1000 &&
           count_lines(text, room * 0.96, &splits) == lines && !splits)
        room *= 0.96;
    return room;
}

static bool holds_sentences(glyph_run text, double room, size_t most_lines)
{
    text.prefers_sentences = true;
    for (size_t lines = 0; lines < most_lines; lines++) {
        const line_break line = break_line(text, room);
        if (line.next == text.count)
            return true;
        if (text.glyphs[line.length].code != '\n' && !follows_sentence(text.glyphs, line.length))
            return false;
        text = after(text, line.next);
    }
    return false;
}

/* That size or a little less, at which no sentence is broken and no line is added; or 0. */
static double size_for_sentences(glyph_run text, double size, double least, double width)
{
    enum { STEPS = 6 };
    bool splits;
    const size_t lines = count_lines(text, room_in(width, size), &splits);
    for (int step = 0; step < STEPS; step++) {
        const double tried = fmax(size * (1 - 0.03 * step), least);
        if (holds_sentences(text, room_in(FULLEST_LINE * width, tried), lines))
            return tried;
    }
    return 0;
}

/* Around the ink of a line, for type of size 1 with its pen at 0,0. */
static mm_box ink_box(const mm_glyph *glyphs, size_t count)
{
    mm_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    double pen = 0;
    for (size_t i = 0; i < count; i++) {
        const mm_glyph_box ink = glyphs[i].ink;
        pen += i ? glyphs[i - 1].advance + glyphs[i].kern : 0;
        const mm_point at = {pen + glyphs[i].shift, -glyphs[i].rise};
        box = mm_box_join(box, (mm_box){{(at.x + ink.left) / 1000, (at.y - ink.top) / 1000},
                                        {(at.x + ink.right) / 1000, (at.y - ink.bottom) / 1000}});
    }
    return box;
}

static void draw_letters(const mm_typesetter *setter, glyph_run line, mm_point pen, double size,
                         mm_color color)
{
    mm_canvas *canvas = setter->canvas;
    if (canvas->text) {
        canvas->text(canvas, line.glyphs, line.count, pen, size, color);
        return;
    }
    canvas->pen(canvas, (mm_pen){color, MM_FILL, 0});
    for (size_t i = 0; i < line.count && mm_progress(setter->task, "typesetting", i, line.count);
         i++) {
        pen.x += i ? (line.glyphs[i - 1].advance + line.glyphs[i].kern) * size / 1000 : 0;
        mm_fonts_draw(
            setter->fonts, line.glyphs[i],
            mm_offset(pen, (mm_point){line.glyphs[i].shift, -line.glyphs[i].rise}, size / 1000),
            size, canvas, setter->task);
    }
}

static bool are_separate_letters(glyph_run line)
{
    enum { PAST_CYRILLIC = 0x530 };
    bool are = true;
    for (size_t i = 0; i < line.count; i++)
        are &= line.glyphs[i].code < PAST_CYRILLIC && line.glyphs[i].advance > 0;
    return are;
}

static void draw_colored_letters(const mm_typesetter *setter, glyph_run line, mm_point pen,
                                 double size)
{
    const mm_letter_colors *letters = setter->letter_colors;
    for (size_t i = 0; i < line.count; i++) {
        pen.x += i ? (line.glyphs[i - 1].advance + line.glyphs[i].kern) * size / 1000 : 0;
        draw_letters(setter, (glyph_run){line.glyphs + i, 1, false}, pen, size,
                     letters->colors[(i + line.count) % letters->count]);
    }
}

static void draw_glyphs(const mm_typesetter *setter, glyph_run line, mm_point pen, double size,
                        mm_color color)
{
    while (line.count > 0) {
        size_t count = 1;
        while (count < line.count && !line.glyphs->is_drawn && !line.glyphs[count].is_drawn)
            count++;
        const glyph_run letters = {line.glyphs, count, false};
        if (line.glyphs->is_drawn)
            mm_draw_tall_part(setter, line.glyphs, pen, size, color);
        else if (setter->letter_colors && are_separate_letters(letters))
            draw_colored_letters(setter, letters, pen, size);
        else
            draw_letters(setter, letters, pen, size, color);
        pen.x += run_width(line.glyphs, count) * size / 1000;
        line = after(line, count);
    }
}

/* Lines are laid out by their advances, and moved only if their ink would then cross a margin. */
static void set_line(const mm_typesetter *setter, glyph_run line, mm_type type, mm_point baseline)
{
    mm_reorder_line(line.glyphs, line.count);
    const mm_box ink = ink_box(line.glyphs, line.count);
    const mm_box limit = setter->margins;
    const double size = fmin(type.size, fmin(mm_box_width(limit) / mm_box_width(ink),
                                             mm_box_height(limit) / mm_box_height(ink)));
    const mm_point pen = {
        MM_CLAMP(baseline.x, limit.low.x - ink.low.x * size, limit.high.x - ink.high.x * size),
        MM_CLAMP(baseline.y, limit.low.y - ink.low.y * size, limit.high.y - ink.high.y * size)};
    draw_glyphs(setter, line, pen, size, type.color);
}

double mm_set_text(const mm_typesetter *setter, const char *text, mm_type type, mm_box box)
{
    glyph_run rest = shape(setter, text, type.face);
    if (rest.count == 0)
        return 0;
    type.size = fit_size(rest, type.size, mm_least_type(setter), box);
    if (type.size == 0) {
        (void)mm_refuse_option(
            setter->task, "per-page",
            "there is no room on the page for \"%.40s%s\", even in %.0f pt type: "
            "shorten it, or use larger --paper, a smaller --margin or fewer to a page",
            text, strlen(text) > 40 ? "..." : "", mm_least_type(setter));
        return 0;
    }
    const double whole =
        setter->keeps_sentences
            ? size_for_sentences(rest, type.size, mm_least_type(setter), mm_box_width(box))
            : 0;
    rest.prefers_sentences = whole > 0;
    type.size = whole > 0 ? whole : type.size;
    double room = room_in(mm_box_width(box), type.size);
    if (type.alignment == MM_CENTERED && !rest.prefers_sentences)
        room = balanced_room(rest, room);
    const double pitch = line_pitch(rest, type.size);
    if (type.alignment == MM_FLUSH_LEFT && rest.glyphs->is_in_rtl &&
        break_line(rest, room).next < rest.count)
        type.alignment = MM_FLUSH_RIGHT;
    const double padding = padding_of(rest) * type.size;
    double y = box.low.y + padding;
    while (rest.count > 0) {
        const line_break line = break_line(rest, room);
        const double spare =
            mm_box_width(box) - run_width(rest.glyphs, line.length) * type.size / 1000;
        const mm_point baseline = {box.low.x + spare * (int)type.alignment / 2,
                                   y + mm_ascent(type)};
        if (line.length > 0)
            set_line(setter, (glyph_run){rest.glyphs, line.length, false}, type, baseline);
        rest = after(rest, line.next);
        y += type.size * (rest.count > 0 ? pitch : MM_LEADING);
    }
    return y + padding - box.low.y;
}

bool mm_text_fits(const mm_typesetter *setter, const char *text, mm_type type, mm_box box)
{
    const glyph_run run = shape(setter, text, type.face);
    bool splits = false;
    count_lines(run, room_in(mm_box_width(box), type.size), &splits);
    return run.glyphs && !splits &&
           fit_size(run, type.size, mm_least_type(setter), box) == type.size;
}

double mm_text_height(const mm_typesetter *setter, const char *text, mm_type type, mm_box box)
{
    mm_canvas nowhere = mm_null_canvas();
    mm_typesetter measurer = *setter;
    measurer.canvas = &nowhere;
    return mm_set_text(&measurer, text, type, box);
}

void mm_set_in_middle(const mm_typesetter *setter, const char *text, mm_type type, mm_box box)
{
    const double spare = mm_box_height(box) - mm_text_height(setter, text, type, box);
    mm_set_text(setter, text, type, mm_box_shift(box, (mm_point){0, spare / 2}));
}

double mm_set_text_at_foot(const mm_typesetter *setter, const char *text, mm_type type, mm_box box)
{
    const double height = mm_text_height(setter, text, type, box);
    box.low.y = box.high.y - height;
    mm_set_text(setter, text, type, box);
    return height;
}

void mm_set_text_about(const mm_typesetter *setter, const char *text, mm_type type, mm_point middle)
{
    const glyph_run line = shape(setter, text, type.face);
    if (line.count == 0)
        return;
    mm_reorder_line(line.glyphs, line.count);
    draw_glyphs(setter, line,
                (mm_point){middle.x - run_width(line.glyphs, line.count) * type.size / 2000,
                           middle.y + MM_CAP_HEIGHT / 2 * type.size},
                type.size, type.color);
}

double mm_text_width(const mm_typesetter *setter, const char *text, mm_type type)
{
    const glyph_run line = shape(setter, text, type.face);
    return run_width(line.glyphs, line.count) * fmax(type.size, mm_least_type(setter)) / 1000;
}

double mm_text_padding(const mm_typesetter *setter, const char *text)
{
    return padding_of(shape(setter, text, MM_REGULAR));
}
