#include "design.h"

#include "text.h"

#define INCH 72.0

static uint32_t kdp_most_pages(mm_point paper)
{
    const double slack = 0.5;
    if (paper.x < 4 * INCH - slack || paper.x > 8.5 * INCH + slack || paper.y < 6 * INCH - slack ||
        paper.y > 11.69 * INCH + slack)
        return 0;
    if (paper.x > 8.5 * INCH - slack)
        return 590;
    return paper.x > 8.25 * INCH - slack ? 780 : 828;
}

const mm_press *mm_press_at(size_t index)
{
    static const mm_press presses[] = {
        {"kdp", 0.25 * INCH, 0, .fewest_pages = 24, .forbids_metadata = true,
         .most_pages = kdp_most_pages},
        {"ingram", 0.5 * INCH, 0.5 * INCH, .ends_blank = true},
        {"lulu", 0.5 * INCH, 0.7 * INCH, .fewest_pages = 0},
    };
    return index < MM_COUNT(presses) ? &presses[index] : NULL;
}

static const struct {
    const char *name, *usual;
} words[] = {
    {"maze", "Maze"},     {"mazes", "Mazes"},       {"answer", "Answer"},   {"answers", "Answers"},
    {"page", "page"},     {"contents", "Contents"}, {"chapter", "Chapter"}, {"name", "Name"},
    {"date", "Date"},     {"easy", "Easy"},         {"medium", "Medium"},   {"hard", "Hard"},
    {"expert", "Expert"}, {"row", "Row"},           {"column", "column"},
};

const char *mm_label_name(size_t index)
{
    return index < MM_COUNT(words) ? words[index].name : NULL;
}

const char *mm_label_or_name(const mm_labels *labels, const char *name)
{
    for (size_t i = labels->count; i-- > 0;)
        if (mm_same_word(labels->words[i].name, name))
            return labels->words[i].value;
    return name;
}

const char *mm_label(const mm_labels *labels, const char *name)
{
    const char *word = mm_label_or_name(labels, name);
    for (size_t i = 0; word == name && i < MM_COUNT(words); i++)
        if (strcmp(words[i].name, name) == 0)
            word = words[i].usual;
    return word;
}

/* What the binding swallows grows with the book: KDP's table, which suits any paperback. */
static double binding_gutter(uint32_t pages)
{
    const int steps = (pages > 150) + (pages > 300) + (pages > 500) + (pages > 700);
    return (0.375 + 0.125 * steps) * INCH;
}

static bool check_page_count(const mm_design *design, uint32_t pages, mm_task *task)
{
    const mm_press *press = design->press;
    const uint32_t most = press->most_pages ? press->most_pages(design->paper) : UINT32_MAX;
    if (most == 0)
        return mm_refuse(task,
                         "--press %s prints pages from 4 x 6 in to 8.5 x 11.69 in: change --paper",
                         press->name);
    if (pages > most)
        return mm_refuse(task,
                         "--press %s takes at most %u pages of this size, and this has %u: "
                         "lower --count, or raise --per-page or --answers",
                         press->name, most, pages);
    /* Pages that go into a larger book need not be a whole one. */
    if (pages < press->fewest_pages && !design->first_page)
        return mm_refuse(task,
                         "--press %s needs at least %u pages, and this has %u: raise --count, "
                         "or spread the mazes over more pages",
                         press->name, press->fewest_pages, pages);
    return true;
}

static bool check_least(const mm_press *press, const char *option, double length, double least,
                        mm_task *task)
{
    return length >= least - 0.01 ||
           mm_refuse(task, "--press %s needs a --%s of %sin or more for this book", press->name,
                     option, mm_decimal(least / INCH, 3).text);
}

bool mm_design_margins(const mm_design *design, uint32_t pages, mm_margins *margins, mm_task *task)
{
    const mm_press *press = design->press;
    const uint32_t thickness = pages + (design->first_page ? design->first_page - 1 : 0);
    const double least_gutter = press ? fmax(press->least_gutter, binding_gutter(thickness)) : 0;
    const double allowance = design->is_book ? binding_gutter(thickness) - 0.25 * INCH : 0;
    margins->outer = design->margin.unit ? mm_length_in_points(design->margin) : 0.5 * INCH;
    margins->inner = design->gutter.unit ? mm_length_in_points(design->gutter)
                                         : fmax(margins->outer + allowance, least_gutter);
    if (press && !(check_page_count(design, pages, task) &&
                   check_least(press, "margin", margins->outer, press->least_margin, task) &&
                   check_least(press, "gutter", margins->inner, least_gutter, task)))
        return false;
    if (margins->outer + margins->inner >= design->paper.x || 2 * margins->outer >= design->paper.y)
        return mm_refuse(task, "--%s leaves no room on a page of %s x %s mm",
                         design->gutter.unit && margins->inner > margins->outer ? "gutter"
                                                                                : "margin",
                         mm_decimal(design->paper.x / INCH * 25.4, 0).text,
                         mm_decimal(design->paper.y / INCH * 25.4, 0).text);
    /* Smoothing, and a press's own rounding, must not carry ink over its limit. */
    if (press) {
        margins->outer += 0.5;
        margins->inner += 0.5;
    }
    return true;
}
