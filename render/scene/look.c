#include "look.h"

const char *mm_unit_name(size_t unit)
{
    static const char *const names[] = {"", "px", "pt", "mm", "cm", "in"};
    return unit < MM_COUNT(names) ? names[unit] : NULL;
}

const char *mm_marks_name(size_t marks)
{
    static const char *const names[] = {"arrows", "dots", "none"};
    return marks < MM_COUNT(names) ? names[marks] : NULL;
}

mm_look mm_default_look(void)
{
    return (mm_look){.style = MM_STYLE_UNSET,
                     .dpi = 96,
                     .scale = 1,
                     .ink = MM_BLACK,
                     .background = MM_WHITE,
                     .route = {255, 0, 0, 255}};
}

double mm_length_in(mm_length length, double per_inch, double px_per_inch)
{
    const double to_the_inch[] = {[MM_UNSET] = 1, [MM_PX] = px_per_inch, [MM_PT] = 72,
                                  [MM_MM] = 25.4, [MM_CM] = 2.54,        [MM_IN] = 1};
    return length.value * (per_inch / to_the_inch[length.unit]);
}

mm_color mm_look_paper(const mm_look *look)
{
    if (mm_is_current(look->ink) && look->background.alpha == 0)
        return MM_CURRENT_PAPER;
    const mm_color behind = mm_lightness(look->ink) < 160 ? MM_WHITE : MM_BLACK;
    return look->background.alpha < MM_CURRENT_COLOR.alpha
               ? mm_blend(behind, look->background, look->background.alpha / 255.0)
               : look->background;
}
