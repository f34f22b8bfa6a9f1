/* A landscape that has no maze in it. */
#include "landscape.h"

#include <stdlib.h>

void mm_draw_landscape(mm_landscape *landscape, const mm_box *kept, size_t count, mm_canvas *canvas,
                       mm_task *task)
{
    mm_plot plot;
    if (mm_plot_init(&plot, landscape->frame, landscape->side, task)) {
        for (size_t i = 0; i < count; i++)
            mm_plot_take_box(&plot, kept[i]);
        mm_place_things(landscape, &plot, task);
    }
    if (mm_ok(task)) {
        mm_brush brush = landscape->brush;
        brush.canvas = canvas;
        canvas->group(canvas, MM_GROUND_GROUP);
        mm_draw_backdrop(landscape, &brush, landscape->frame);
        mm_draw_foreground(landscape, &brush, landscape->frame);
        mm_draw_frame_line(landscape, &brush);
        canvas->group(canvas, NULL);
    }
    free(plot.taken.bits);
    mm_landscape_free(landscape);
}
