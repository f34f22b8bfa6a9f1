#include "format.h"

bool mm_require_plain(const mm_forecast *forecast, const char *format, mm_task *task)
{
    const char *extra = forecast->grid.kind != &mm_square ? "this grid"
                        : forecast->outlined              ? "an outline"
                        : forecast->footprint.woven       ? "a weave"
                        : forecast->exercise->rule        ? "a --puzzle with rules"
                                                          : NULL;
    return !extra ||
           mm_refuse(
               task,
               "%s holds plain square mazes only, not %s: write JSON, or a picture such as a PNG",
               format, extra);
}

bool mm_check_picture(const mm_forecast *forecast, const mm_medium *medium, mm_task *task)
{
    mm_layout layout;
    mm_caption caption = {0};
    if (mm_layout_init(&layout, forecast->look, &forecast->footprint, medium, task))
        mm_caption_init(&caption, forecast->caption, forecast->exercise, &layout, forecast->look,
                        &forecast->footprint, task);
    mm_caption_free(&caption);
    return mm_ok(task);
}
