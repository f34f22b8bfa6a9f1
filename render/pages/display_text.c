#include "display_text.h"

#include "turning.h"

/* By the type size. */
#define EDGE 0.21
#define SHADOW 0.05

static void stroke_text(const mm_typesetter *setter, const char *text, mm_type type, mm_box box,
                        mm_pen pen, double drop)
{
    mm_turning shifted = mm_turning_begin(setter->canvas, (mm_point){0, drop}, 0, 1);
    shifted.outline = pen;
    mm_typesetter stroking = *setter;
    stroking.canvas = &shifted.canvas;
    mm_set_in_middle(&stroking, text, type, box);
}

void mm_set_display_text(const mm_typesetter *setter, const char *text, mm_type type, mm_color edge,
                         mm_box box)
{
    const mm_box whole = box;
    type.size = fmax(fmin(type.size, mm_box_height(box) / MM_LEADING), mm_least_type(setter));
    for (;;) {
        box = mm_box_grow(whole, edge.alpha ? -EDGE / 2 * type.size : 0, 0);
        if (type.size == mm_least_type(setter) || !mm_ok(setter->task) ||
            mm_text_fits(setter, text, type, box))
            break;
        type.size = fmax(0.97 * type.size, mm_least_type(setter));
    }
    if (edge.alpha) {
        const mm_pen outline = {edge, MM_ROUND_TIP,
                                (mm_is_gray(edge) ? 0.6 : 1) * EDGE * type.size};
        stroke_text(setter, text, type, box, outline, SHADOW * type.size);
        stroke_text(setter, text, type, box, outline, 0);
        if (type.face == MM_FRIENDLY)
            stroke_text(setter, text, type, box, (mm_pen){.tip = MM_ROUND_TIP, 0.05 * type.size},
                        0);
    }
    mm_set_in_middle(setter, text, type, box);
}
