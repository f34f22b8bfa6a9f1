#include "prompt.h"

#include "icons.h"
#include "puzzle_kinds.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

/* By the type size. */
#define NUMBER_RADIUS 0.78
#define LARGEST_BOX 3.0
#define SMALLEST_BOX 1.7
#define QUESTION_GAP 0.95
#define TIGHT_GAP 0.4
#define NUMBER_PITCH 1.4

/* By a box's side. */
#define BOX_PITCH 1.1
#define MARK_PITCH 0.55 /* of a space, or of punctuation */

static double line_width(mm_prompt_look look)
{
    return fmax(look.size / 14, 0.75);
}

void mm_draw_fork_number(const mm_typesetter *setter, size_t number, mm_point center,
                         mm_prompt_look look)
{
    setter->canvas->pen(setter->canvas, (mm_pen){look.ink, MM_FILL, 0});
    mm_draw_circle(setter->canvas, center, NUMBER_RADIUS * look.size);
    mm_set_text_about(setter, mm_decimal((double)number, 0).text,
                      (mm_type){MM_BOLD, look.size, MM_CENTERED, look.paper}, center);
}

typedef struct {
    const char *first, *end;
    double width; /* in boxes' sides */
} box_row;

/* As many words as fit, or else as many letters. */
static box_row next_row(const char *text, double room)
{
    mm_character character;
    for (const char *next = text;
         mm_next_character(&next, &character) && character.kind == MM_SPACE;)
        text = next;
    box_row row = {text, text, 0};
    box_row words = row;
    double width = 0;
    while (mm_next_character(&text, &character)) {
        width += character.kind == MM_LETTER ? BOX_PITCH : MARK_PITCH;
        if (character.kind == MM_SPACE)
            words = row;
        else if (width > room && row.width > 0)
            return words.width > 0 ? words : row;
        else
            row = (box_row){row.first, text, width};
    }
    return row;
}

static void draw_box_row(const mm_typesetter *setter, box_row row, bool is_filled,
                         mm_prompt_look look, mm_point corner, double side)
{
    mm_canvas *canvas = setter->canvas;
    const mm_type type = {MM_BOLD, fmax(0.62 * side, mm_least_type(setter)), MM_CENTERED, look.ink};
    size_t count = 0;
    const mm_glyph *glyphs =
        mm_fonts_shape(setter->fonts, row.first, MM_BOLD, &count, setter->task);
    const double onward = glyphs && count > 0 && glyphs->is_in_rtl ? -1 : 1;
    corner.x += onward < 0 ? row.width * side : 0;
    mm_character character;
    while (row.first < row.end && mm_next_character(&row.first, &character)) {
        const double pitch = onward * side * (character.kind == MM_LETTER ? BOX_PITCH : MARK_PITCH);
        const mm_point center = {corner.x + pitch / 2, corner.y + side / 2};
        if (character.kind == MM_LETTER) {
            const mm_box square = mm_box_grow((mm_box){center, center}, side / 2, side / 2);
            canvas->pen(canvas, (mm_pen){look.ink, MM_SQUARE_TIP, line_width(look)});
            mm_draw_box(canvas, square);
            canvas->line(canvas, square.low);
        }
        if (character.kind == MM_PUNCTUATION || (character.kind == MM_LETTER && is_filled))
            mm_set_text_about(setter, character.text, type, center);
        corner.x += pitch;
    }
}

static double draw_boxes(const mm_typesetter *setter, const char *text, bool is_filled,
                         mm_prompt_look look, mm_box box)
{
    const double width = mm_box_width(box);
    const double on_one_line = width / (next_row(text, INFINITY).width + 0.01);
    const double side = MM_CLAMP(on_one_line, SMALLEST_BOX * look.size, LARGEST_BOX * look.size);
    double y = box.low.y;
    for (box_row row = next_row(text, width / side); row.width > 0;
         row = next_row(row.end, width / side)) {
        y += 0.25 * side;
        draw_box_row(setter, row, is_filled, look,
                     (mm_point){box.low.x + (width - row.width * side) / 2, y}, side);
        y += side;
    }
    return y - box.low.y + 0.25 * side;
}

mm_wording mm_wording_of(const mm_question *question, size_t index, bool is_listed)
{
    bool is_sum = is_listed && strpbrk(question->text, "0123456789");
    for (const char *next = question->text; *next;)
        is_sum &= mm_is_among(mm_utf8_next(&next), "0123456789 .,+-−×x*÷/:()");
    mm_wording made;
    (void)snprintf(made.text, sizeof made.text, "%s%s", question->text, is_sum ? " =" : "");
    if (!mm_is_tally(question->text))
        return made;
    char *out = made.text; /* an icon takes as many bytes as the mark that it replaces */
    for (const char *next = question->text; *next;)
        if (mm_utf8_next(&next) != ' ')
            out += mm_utf8_put(out, MM_ITEM_ICON + (uint32_t)(index % MM_MOST_ITEM_PICTURES));
        else if (is_listed)
            *out++ = ' ';
    *out = '\0';
    return made;
}

typedef struct {
    mm_type type;
    double indent, text, blank; /* widths within a column */
    size_t count;
    double pitch;
    double padding; /* above and below each, if any has pictures or fractions */
} columns;

/* A question that is asked at two forks is listed once, with both numbers. A sample's sums are all
 * alike, and all in one cell. */
static size_t numbers_of(const mm_exercise *exercise, size_t index)
{
    const mm_question *question = &exercise->questions[index];
    return index + 1 < exercise->question_count && question[0].cell != question[1].cell &&
                   mm_same_question(question, question + 1)
               ? 2
               : 1;
}

static columns plan_columns(const mm_typesetter *setter, const mm_exercise *exercise,
                            mm_prompt_look look, double width)
{
    const double gap = (look.is_tight ? 0.7 : 1.5) * look.size;
    columns made = {{MM_REGULAR, look.size, MM_FLUSH_LEFT, look.ink},
                    1.9 * look.size,
                    .blank = 2.6 * look.size};
    size_t listed = 0;
    for (size_t place = 0; place < exercise->question_count; place += numbers_of(exercise, place)) {
        const mm_question *at = &exercise->questions[place];
        listed++;
        if (numbers_of(exercise, place) > 1)
            made.indent = (1.9 + NUMBER_PITCH) * look.size;
        made.text =
            fmax(made.text, mm_text_width(setter, mm_wording_of(at, place, true).text, made.type) +
                                0.4 * look.size);
        made.padding =
            fmax(made.padding,
                 look.size * fmax(mm_text_padding(setter, mm_wording_of(at, place, true).text),
                                  mm_text_padding(setter, at->answer)));
        made.blank =
            fmax(made.blank, 1.1 * mm_text_width(setter, at->answer, made.type) + look.size);
    }
    made.blank = look.has_no_blanks ? 0 : fmin(made.blank, width / 3);
    made.text = fmin(made.text, width - made.indent - made.blank);
    const double needed = made.indent + made.text + made.blank + gap;
    const size_t most = (size_t)fmax((width + gap) / needed, 1);
    const size_t rows = (listed + most - 1) / most;
    made.count = (listed + rows - 1) / rows;
    made.pitch = fmin((width + gap) / (double)made.count, needed + 3 * gap);
    return made;
}

/* Returns its height. */
static double draw_question(const mm_typesetter *setter, const mm_exercise *exercise, size_t index,
                            bool is_filled, mm_prompt_look look, const columns *plan,
                            mm_point corner)
{
    const mm_question *question = &exercise->questions[index];
    const double left = corner.x + plan->indent;
    const double number = fmax(0.8 * look.size, mm_least_type(setter));
    const mm_wording wording = mm_wording_of(question, index, true);
    const double padding = mm_text_padding(setter, wording.text) * look.size;
    corner.y += plan->padding - padding;
    const double level = corner.y + padding + mm_ascent(plan->type) - MM_CAP_HEIGHT / 2 * look.size;
    for (size_t i = 0; i < numbers_of(exercise, index); i++)
        mm_draw_fork_number(
            setter, index + i + 1,
            (mm_point){corner.x + NUMBER_RADIUS * number +
                           (double)i * fmax(NUMBER_PITCH * look.size, 2 * NUMBER_RADIUS * number),
                       level},
            (mm_prompt_look){.size = number, .ink = look.ink, .paper = look.paper});
    const double height = mm_set_text(setter, wording.text, plan->type,
                                      (mm_box){{left, corner.y}, {left + plan->text, INFINITY}});
    if (look.has_no_blanks)
        return height + 2 * (plan->padding - padding);
    const mm_box blank = {{left + plan->text, corner.y + height - padding - MM_LEADING * look.size},
                          {left + plan->text + plan->blank - line_width(look),
                           corner.y + height + plan->padding - padding}};
    if (is_filled) {
        mm_type type = {MM_BOLD, look.size, MM_CENTERED, look.ink};
        type.size *=
            fmin(mm_box_width(blank) / (mm_text_width(setter, question->answer, type) + 1), 1);
        mm_set_text_about(
            setter, question->answer, type,
            (mm_point){(blank.low.x + blank.high.x) / 2,
                       blank.low.y + mm_ascent(plan->type) - MM_CAP_HEIGHT / 2 * type.size});
    }
    setter->canvas->pen(setter->canvas,
                        (mm_pen){look.ink, MM_SQUARE_TIP, fmax(line_width(look) * 0.75, 0.75)});
    mm_draw_line(setter->canvas, (mm_point){blank.low.x, blank.high.y}, blank.high);
    return height + 2 * (plan->padding - padding);
}

static double draw_questions(const mm_typesetter *setter, const mm_exercise *exercise,
                             bool is_filled, mm_prompt_look look, mm_box box)
{
    const columns plan = plan_columns(setter, exercise, look, mm_box_width(box));
    const double used =
        plan.pitch * (double)(plan.count - 1) + plan.indent + plan.text + plan.blank;
    const double left = box.low.x + (mm_box_width(box) - used) / 2;
    const double gap = (look.is_tight ? TIGHT_GAP : QUESTION_GAP) * look.size + plan.padding;
    double top = box.low.y + gap / 2;
    double next_top = top;
    for (size_t i = 0, listed = 0; i < exercise->question_count; i += numbers_of(exercise, i)) {
        const size_t column = listed++ % plan.count;
        top = column ? top : next_top;
        const mm_point corner = {left + (double)column * plan.pitch, top};
        next_top =
            fmax(next_top,
                 top + gap + draw_question(setter, exercise, i, is_filled, look, &plan, corner));
    }
    return next_top - box.low.y - gap / 2;
}

#define GLUE "\xc2\xa0" /* a space at which no line breaks */

typedef struct {
    char text[MM_MOST_NUMBERED_FORKS * (MM_MOST_CLUE_BYTES + 16)];
} key_line;

static void list_by_number(key_line *key, const mm_exercise *exercise)
{
    for (size_t i = 0; i < exercise->question_count; i += numbers_of(exercise, i)) {
        const bool is_twice = numbers_of(exercise, i) > 1;
        const size_t used = strlen(key->text);
        (void)snprintf(key->text + used, sizeof key->text - used, "%s(%zu%s%s)" GLUE "%s",
                       i ? GLUE " " : "", i + 1, is_twice ? "," GLUE : "",
                       is_twice ? mm_decimal((double)i + 2, 0).text : "",
                       exercise->questions[i].answer);
    }
}

/* A sample has no route, and lists the questions that would lie on one first. */
static void list_along_boxes(key_line *key, const mm_exercise *exercise)
{
    const bool is_sample = exercise->links->cells[0] == exercise->links->cells[1];
    mm_cell cell = 0;
    for (size_t i = 0; i < exercise->question_count; i++, cell = mm_box_after(exercise, cell)) {
        const mm_question *question =
            is_sample ? &exercise->questions[i] : mm_question_in(exercise, cell);
        const size_t used = strlen(key->text);
        if (!question || question->cell == MM_NONE)
            return;
        (void)snprintf(key->text + used, sizeof key->text - used, "%s%s", i ? GLUE "→ " : "",
                       question->answer);
    }
}

static double draw_key(const mm_typesetter *setter, const mm_exercise *exercise,
                       mm_prompt_look look, mm_box box)
{
    key_line key = {""};
    const uint32_t step = exercise->multiple;
    if (step)
        (void)snprintf(key.text, sizeof key.text, "%u, %u, %u …", step, 2 * step, 3 * step);
    (exercise->link_count ? list_along_boxes : list_by_number)(&key, exercise);
    box.high.y = INFINITY;
    return mm_set_text(setter, exercise->spelled ? exercise->spelled : key.text,
                       (mm_type){MM_BOLD, look.size, MM_CENTERED, look.ink}, box);
}

double mm_draw_prompt(const mm_typesetter *given, const mm_exercise *exercise, mm_prompt_form form,
                      mm_prompt_look look, mm_box box)
{
    mm_typesetter own = *given;
    own.stacks_fractions = !exercise->spelled && given->least_size == 0;
    const mm_typesetter *setter = &own;
    if (form == MM_AS_KEY)
        return draw_key(setter, exercise, look, box);
    if (exercise->link_count > 0)
        return 0;
    if (exercise->question_count > 0)
        return draw_questions(setter, exercise, form == MM_FILLED_IN, look, box);
    return exercise->spelled
               ? draw_boxes(setter, exercise->spelled, form == MM_FILLED_IN, look, box)
               : 0;
}

mm_prompt_look mm_fit_prompt(const mm_typesetter *setter, const mm_exercise *exercise,
                             mm_prompt_form form, mm_prompt_look look, mm_box box)
{
    mm_canvas nowhere = mm_null_canvas();
    mm_typesetter measurer = *setter;
    measurer.canvas = &nowhere;
    while (form != MM_AS_KEY && exercise->question_count > 0 && mm_ok(setter->task) &&
           mm_draw_prompt(&measurer, exercise, form, look, box) > mm_box_height(box) + 0.01) {
        if (!look.is_tight)
            look.is_tight = true;
        else if (look.size > mm_least_type(setter))
            look.size = fmax(0.95 * look.size, mm_least_type(setter));
        else if (!look.has_no_blanks)
            look.has_no_blanks = true;
        else
            (void)mm_refuse_option(setter->task, "per-page",
                                   "the questions have no room beside their maze: use larger "
                                   "--paper or fewer to a page");
    }
    return look;
}
