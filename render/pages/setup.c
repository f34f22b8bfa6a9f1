#include "setup.h"

#include "text.h"

#define INCH 72.0

const char *mm_extra_name(size_t extra)
{
    static const char *const names[] = {"belongs-to", "how-to", "certificate", "friends",
                                        "progress"};
    return extra < MM_COUNT(names) ? names[extra] : NULL;
}

static bool check_least(const mm_press *press, const char *option, double length, double least,
                        mm_task *task)
{
    return length >= least - 0.01 ||
           mm_refuse_option(task, option, "--press %s needs a --%s of %sin or more for this book",
                            press->name, option, mm_decimal(least / INCH, 3).text);
}

bool mm_settle_margins(const mm_page_setup *setup, uint32_t pages, mm_margins *margins,
                       mm_task *task)
{
    const mm_press *press = setup->press;
    const uint32_t last_page = pages + (setup->first_page ? setup->first_page - 1 : 0);
    const double binding = mm_binding_gutter(last_page);
    const double least_gutter = press ? mm_press_gutter(press, last_page) : 0;
    const double allowance = setup->is_bound ? binding - 0.25 * INCH : 0;
    margins->outer = setup->margin.unit ? mm_length_in_points(setup->margin) : 0.5 * INCH;
    margins->inner = setup->gutter.unit ? mm_length_in_points(setup->gutter)
                                        : fmax(margins->outer + allowance,
                                               press ? fmax(least_gutter, binding) : 0);
    if (press &&
        !(mm_press_check_pages(press, setup->paper, setup->stock, last_page, !setup->first_page,
                               setup->per_page, task) &&
          check_least(press, "margin", margins->outer,
                      (setup->has_bleed ? press->margin_with_bleed : press->margin) * INCH, task) &&
          check_least(press, "gutter", margins->inner, least_gutter, task)))
        return false;
    if (margins->outer + margins->inner >= setup->paper.x || 2 * margins->outer >= setup->paper.y)
        return mm_refuse_option(task, "margin", "--%s leaves no room on a page of %s x %s mm",
                                setup->gutter.unit && margins->inner > margins->outer ? "gutter"
                                                                                      : "margin",
                                mm_decimal(setup->paper.x / INCH * 25.4, 0).text,
                                mm_decimal(setup->paper.y / INCH * 25.4, 0).text);
    /* Smoothing, and a press's own rounding, must not carry ink over its limit. */
    if (press) {
        margins->outer += 0.5;
        margins->inner += 0.5;
    }
    return true;
}
