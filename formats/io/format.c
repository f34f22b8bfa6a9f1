#include "format.h"

bool mm_require_plain(const mm_forecast *forecast, const char *format, mm_task *task)
{
    const char *extra = forecast->grid.kind != &mm_square ? "this grid"
                        : forecast->outlined              ? "an outline"
                        : forecast->footprint.woven       ? "a weave"
                                                          : NULL;
    return !extra || mm_refuse(task,
                               "%s holds plain square mazes only, not %s: write JSON (-o "
                               "maze.json) or a picture (-o maze.png)",
                               format, extra);
}
