#include "clue_lines.h"

#include "puzzle_kinds.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

#define LEAST_BOX_CELL 4.4
#define LEAST_ITEM 1.8 /* across, by the type size that clues would have */

enum { LONGEST_UNBROKEN = 6, FIRST_WIDE_CODE = 0x2e80, FIRST_WIDE_BYTE = 0xe3 };

mm_clue_lines mm_break_clue(const char *text)
{
    mm_clue_lines made = {{"", ""}};
    const size_t length = mm_utf8_prefix(text, MM_MOST_CLUE_BYTES);
    size_t end = length;
    for (size_t i = 0; i < length && length > LONGEST_UNBROKEN; i++)
        if (text[i] == ' ' &&
            MM_MAX(i, length - i - 1) < (end == length ? length : MM_MAX(end, length - end - 1)))
            end = i;
    memcpy(made.lines[0], text, end);
    if (end < length)
        memcpy(made.lines[1], text + end + 1, length - end - 1);
    return made;
}

static double likely_width(const char *line)
{
    double ems = 0;
    for (uint32_t code; (code = mm_utf8_next(&line)) != 0;)
        ems += mm_is_among(code, MM_TALLY)                              ? 2.1
               : code >= FIRST_WIDE_CODE                                ? 1
               : mm_is_digit((int)code) || (code >= 'A' && code <= 'Z') ? 0.6
                                                                        : 0.5;
    return ems;
}

/* In the type size, for a short sum or a number: signs are narrow, and a fraction is stacked. */
static mm_point extent_of_sum(const char *text)
{
    mm_point extent = {0, 0.8};
    while (*text) {
        const size_t above = strspn(text, "0123456789?");
        const size_t below =
            above > 0 && text[above] == '/' ? strspn(text + above + 1, "0123456789") : 0;
        text += below ? above + 1 + below : above;
        extent.x += above == 0 ? (mm_is_among(mm_utf8_next(&text), " .,") ? 0.24 : 0.6)
                               : 0.58 * (double)MM_MAX(above, below) + (below ? 0.3 : 0);
        extent.y = below ? 1.9 : extent.y;
    }
    return extent;
}

bool mm_keeps_to_one_line(const char *text)
{
    enum { LONGEST_SUM = 20 };
    bool does = strlen(text) <= LONGEST_SUM;
    while (*text)
        does &= mm_is_among(mm_utf8_next(&text), "0123456789 .,+-−×x*÷/:()=?");
    return does;
}

/* In the type size: the width that it needs, if it may be so many times as tall. */
static double wrapped_width(const char *text, double tallness)
{
    const double whole = likely_width(text);
    double longest = 0;
    for (const char *word = text; *word; word += strcspn(word, " "), word += strspn(word, " "))
        longest = fmax(longest, (unsigned char)*word >= FIRST_WIDE_BYTE || mm_is_tally(text)
                                    ? 1
                                    : likely_width(word) - likely_width(word + strcspn(word, " ")));
    return mm_keeps_to_one_line(text) ? extent_of_sum(text).x
                                      : fmax(longest, sqrt(1.6 * whole / tallness));
}

/* In the type size: the width of a box, and the gap between two in a row. */
static mm_point box_needs(const mm_exercise *exercise)
{
    mm_point needs = {3, 2.4};
    for (size_t i = 0; i < exercise->question_count; i++)
        needs.x = fmax(needs.x, 1.2 * wrapped_width(exercise->questions[i].text, 0.8));
    for (size_t i = 0; i < exercise->link_count; i++)
        needs.y = fmax(needs.y, 1.25 * wrapped_width(exercise->links[i].text, 1));
    return needs;
}

double mm_box_share(const mm_exercise *exercise)
{
    const mm_point needs = box_needs(exercise);
    return MM_CLAMP(needs.x / (needs.x + needs.y), 0.46, 0.66);
}

/* Of a cell that gets a clue. */
static double usual_room(const mm_grid_kind *kind)
{
    return kind->has_roads ? 0.31
           : kind->is_mesh ? 0.36
                           : kind->shape(&(mm_grid){kind, 3, 3, 9, NULL}, (mm_spot){1, 1})->room;
}

double mm_clue_ems(const mm_exercise *exercise, const mm_grid_kind *kind)
{
    if (kind->has_boxes)
        return fmax(LEAST_BOX_CELL, fmax(box_needs(exercise).x / mm_box_share(exercise),
                                         box_needs(exercise).y / (1 - mm_box_share(exercise))) *
                                        MM_UNIT / MM_BOX_PITCH);
    if (mm_kind_of(exercise)->has_items)
        return kind->has_roads ? LEAST_ITEM : LEAST_ITEM / 2 / fmin(usual_room(kind) + 0.04, 0.5);
    double most = exercise->question_count ? 2.6 : exercise->clue_count ? 1.9 : 0;
    for (size_t i = 0; i < exercise->clue_count; i++) {
        const mm_clue_lines clue = mm_break_clue(exercise->clues[i].text);
        const char *text = exercise->clues[i].text;
        const bool is_part =
            strpbrk(text, "./,") && !clue.lines[1][0] && mm_keeps_to_one_line(text);
        const double width = is_part
                                 ? extent_of_sum(text).x
                                 : fmax(likely_width(clue.lines[0]), likely_width(clue.lines[1]));
        const double height = is_part ? extent_of_sum(text).y : clue.lines[1][0] ? 1.9 : 0.8;
        most = fmax(most, kind->is_rectilinear ? 1.3 * fmax(width, height)
                                               : 0.65 * hypot(width, height) / usual_room(kind));
    }
    return most;
}
