#include "press.h"

#include "text.h"

#define INCH 72.0
#define SLACK 0.007 /* in: A4 is often given as 8.27 x 11.69 */
#define ANY UINT32_MAX

static const mm_point lulu_trims[] = {
    {4.25, 6.875},  {5, 8},  {5.5, 8.5},   {5.83, 8.27},  {6, 9},     {6.14, 9.21},
    {6.625, 10.25}, {7, 10}, {7.44, 9.68}, {7.5, 7.5},    {8.5, 8.5}, {8.27, 11.69},
    {8.5, 11},      {9, 7},  {11, 8.5},    {11.69, 8.27}, {0, 0}};

static const mm_press presses[] = {
    {.name = "kdp",
     .sizes = "from 4 x 6 in to 8.5 x 11.69 in",
     .smallest = {4, 6},
     .trims = {{8.24, 11.69, {828, 776, 828}, false},
               {8.25, 8.25, {800, 750, 800}, false},
               {8.25, 11.69, {780, 730, 800}, false},
               {8.49, 11.69, {780, 730, 590}, false},
               {8.5, 11.69, {590, 550, 590}, false}},
     .gutters = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {ANY, 0.875}},
     .margin = 0.25,
     .margin_with_bleed = 0.375,
     .least_tint = 0.1,
     .fewest_pages = 24,
     .refuses_fewer = true,
     .forbids_metadata = true,
     .cover = {{0.002252, 0.0025, 0.002347}, 0, 80, 0.0625, 0.125, {2, 1.2}, 0.25}},
    {.name = "ingram",
     .sizes = "from 4 x 6 in to 8.5 x 11 in, A4, and 11 x 8.5 in",
     .smallest = {4, 6},
     .trims = {{8.5, 11, {1200, 1050, 1200}, false},
               {8.27, 11.69, {1200, 1050, 1200}, false},
               {11, 8.5, {1200, 1050, 1200}, true}},
     .gutters = {{ANY, 0.5}},
     .margin = 0.5,
     .margin_with_bleed = 0.5,
     .least_tint = 0.1,
     .fewest_pages = 18,
     .ends_blank = true,
     .wants_pdf_x = true,
     .cover = {{0}, 0, 48, 0.0625, 0.25, {1.75, 1}, 0.25}},
    /* Its guide allows a thin book a gutter of 0.5 or 0.625, but its help page asks for 0.7. */
    {.name = "lulu",
     .sizes = "no larger than Letter or A4",
     .trims = {{8.5, 11, {800, 800, 800}, false},
               {8.27, 11.69, {800, 800, 800}, false},
               {11, 8.5, {800, 800, 800}, false},
               {11.69, 8.27, {800, 800, 800}, false}},
     .gutters = {{150, 0.7}, {400, 1}, {600, 1.125}, {ANY, 1.25}},
     .listed = lulu_trims,
     .margin = 0.5,
     .margin_with_bleed = 0.5,
     .least_tint = 0.2,
     .fewest_pages = 32,
     .bleeds_at_spine = true,
     .cover = {{1 / 444.0, 1 / 444.0, 1 / 444.0}, 0.06, 81, 0.125, 0.5, {3.625, 1.25}, 0.375}},
};

const char *mm_stock_name(size_t stock)
{
    static const char *const names[MM_STOCKS] = {"white", "cream", "color"};
    return stock < MM_STOCKS ? names[stock] : NULL;
}

const mm_press *mm_press_at(size_t index)
{
    return index < MM_COUNT(presses) ? &presses[index] : NULL;
}

double mm_press_gutter(const mm_press *press, uint32_t pages)
{
    const mm_gutter_step *step = press->gutters;
    while (pages > step->pages)
        step++;
    return step->gutter * INCH;
}

double mm_binding_gutter(uint32_t pages)
{
    return mm_press_gutter(&presses[0], pages);
}

static bool is_same_size(mm_point a, mm_point b)
{
    return fabs(a.x - b.x) <= 2 * SLACK && fabs(a.y - b.y) <= 2 * SLACK;
}

static void warn_if_unlisted(const mm_press *press, mm_point inches, const mm_task *task)
{
    const mm_point *nearest = press->listed;
    for (const mm_point *trim = press->listed; trim && trim->x > 0; trim++)
        nearest = mm_distance(*trim, inches) < mm_distance(*nearest, inches) ? trim : nearest;
    if (nearest && !is_same_size(*nearest, inches))
        mm_warn_of(task, "paper",
                   "--press %s lists no pages of this size: its nearest is --paper %sx%sin",
                   press->name, mm_decimal(nearest->x, 3).text, mm_decimal(nearest->y, 3).text);
}

/* 0 for a size that it does not print. */
static uint32_t most_pages(const mm_press *press, mm_point inches, mm_stock stock)
{
    if (inches.x < press->smallest.x - SLACK || inches.y < press->smallest.y - SLACK)
        return 0;
    for (const mm_trim *trim = press->trims; trim < press->trims + MM_MOST_TRIMS; trim++)
        if (trim->is_exact ? is_same_size(inches, (mm_point){trim->width, trim->height})
                           : inches.x <= trim->width + SLACK && inches.y <= trim->height + SLACK)
            return trim->most_pages[stock];
    return 0;
}

bool mm_press_check_pages(const mm_press *press, mm_point paper, mm_stock stock, uint32_t last_page,
                          bool is_whole, uint32_t per_page, mm_task *task)
{
    const mm_point inches = {paper.x / INCH, paper.y / INCH};
    const uint32_t most = most_pages(press, inches, stock);
    if (most == 0)
        return mm_refuse_option(task, "paper", "--press %s prints pages %s: change --paper",
                                press->name, press->sizes);
    if (last_page > most)
        return mm_refuse_option(
            task, "count",
            "--press %s takes at most %u pages of this size, and this ends on page %u: "
            "lower --count%s, or raise --per-page or --answers",
            press->name, most, last_page, is_whole ? "" : " or --first-page");
    warn_if_unlisted(press, inches, task);
    if (last_page >= press->fewest_pages || !is_whole)
        return true;
#define TOO_THIN                                                                                   \
    "--press %s needs at least %u pages, and this has %u: %u more puzzles will do, by --count or " \
    "in the plan"
    const uint32_t more = (press->fewest_pages - last_page + 1) / 2 * 2 * MM_MAX(per_page, 1);
    if (press->refuses_fewer)
        return mm_refuse_option(task, "count", TOO_THIN, press->name, press->fewest_pages,
                                last_page, more);
    mm_warn_of(task, "count", TOO_THIN, press->name, press->fewest_pages, last_page, more);
    return true;
}
