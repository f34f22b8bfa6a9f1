#include "caption.h"

#include "text.h"
#include "typeset.h"

#include <stdlib.h>

#define LEAST_SIZE 12.0 /* px */
#define EMS_ACROSS 22   /* to the picture's width, unless it is very low */

/* Returns the height of the strip, or 0 if the text does not fit. */
static double set_caption(const mm_typesetter *setter, const char *text, const mm_layout *layout,
                          const mm_look *look)
{
    const double size = fmax(fmin(layout->width, 1.5 * layout->height) / EMS_ACROSS, LEAST_SIZE);
    const double border = 0.5 * size;
    const double above = fmax(border - 0.25 * layout->room, 0.15 * size);
    const double most = look->height.unit ? layout->height / 3 : fmax(layout->height, 8 * size);
    const mm_box box = {{border, above}, {layout->width - border, most - border}};
    const double used =
        mm_set_text(setter, text, (mm_type){MM_REGULAR, size, MM_CENTERED, look->ink}, box);
    return used > 0 ? ceil(above + used + border) : 0;
}

static bool record(mm_caption *caption, mm_caption_request request, const mm_layout *layout,
                   const mm_look *look, mm_task *task)
{
    mm_fonts *fonts = mm_fonts_open(request.font, task);
    size_t count = 0;
    if (fonts && !mm_fonts_shape(fonts, request.text, MM_REGULAR, &count, task))
        mm_locate_error(task, "--caption");
    if (mm_ok(task) && count > 0) {
        caption->letters = mm_recording_begin(task);
        mm_task fitting = mm_trial_of(task);
        const mm_typesetter setter = {
            fonts, &caption->letters.canvas, &fitting, {{0, 0}, {layout->width, INFINITY}}};
        caption->height = set_caption(&setter, request.text, layout, look);
        if (!mm_end_trial(task, &fitting))
            (void)mm_refuse(task,
                            "--caption has no room in a picture of %s x %s px: shorten it, or make "
                            "the picture larger",
                            mm_decimal(layout->width, 0).text, mm_decimal(layout->height, 0).text);
    }
    mm_fonts_close(fonts);
    return mm_ok(task);
}

bool mm_caption_init(mm_caption *caption, mm_caption_request request, mm_layout *layout,
                     const mm_look *look, const mm_footprint *footprint, mm_task *task)
{
    *caption = (mm_caption){.height = 0};
    if (!request.text || !record(caption, request, layout, look, task) || caption->height == 0)
        return mm_ok(task);
    if (look->height.unit) {
        mm_look shorter = *look;
        shorter.width = (mm_length){layout->width, MM_PX};
        shorter.height = (mm_length){layout->height - caption->height, MM_PX};
        const mm_medium medium = layout->medium;
        if (!mm_layout_init(layout, &shorter, footprint, &medium, task))
            return false;
    }
    caption->top = layout->height;
    layout->height += caption->height;
    return mm_layout_check_size(layout, task);
}

void mm_caption_free(mm_caption *caption)
{
    free(caption->letters.steps);
}
