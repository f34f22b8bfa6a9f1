#include "page.h"

/* A line that winds like a maze's corridor: a Greek key. */
static void draw_greek_key(const mm_page_context *context, int keys, mm_box *box)
{
    static const mm_point turns[] = {{0, 0}, {3, 0}, {3, 2}, {2, 2},
                                     {2, 1}, {1, 1}, {1, 3}, {4, 3}};
    mm_canvas *canvas = context->setter.canvas;
    const double unit = fmin(4.2 * context->scale, mm_box_width(*box) / (4 * keys + 2));
    const mm_point corner = {(box->low.x + box->high.x - (4 * keys - 1) * unit) / 2,
                             box->low.y + 3 * unit};
    canvas->pen(canvas, (mm_pen){context->setup->style->ink, MM_SQUARE_TIP,
                                 fmax(0.3 * unit, MM_THINNEST_LINE)});
    canvas->move(canvas, mm_offset(corner, (mm_point){-1, 3}, unit));
    canvas->line(canvas, mm_offset(corner, (mm_point){0, 3}, unit));
    for (int key = 0; key < keys; key++)
        for (size_t i = 0; i < MM_COUNT(turns); i++)
            canvas->line(canvas,
                         mm_offset(corner, (mm_point){4 * key + turns[i].x, turns[i].y}, unit));
    box->low.y += 11 * unit;
}

void mm_draw_ornament(const mm_page_context *context, size_t index, mm_point center, double side)
{
    const mm_page_setup *setup = context->setup;
    const mm_picture *picture = setup->ornaments[index % setup->ornament_count];
    mm_draw_picture(
        picture,
        (mm_picture_place){.box = mm_picture_within(picture, center, (mm_point){side, side}),
                           .ink = setup->style->ink,
                           .paper = setup->style->tint,
                           .art = setup->art},
        context->setter.canvas);
}

void mm_draw_heroes(const mm_page_context *context, size_t first, mm_box box)
{
    const mm_page_setup *setup = context->setup;
    const size_t count = mm_box_height(box) > 0 ? MM_MIN(setup->ornament_count, 2) : 0;
    for (size_t i = 0; i < count; i++) {
        const mm_picture *picture = setup->ornaments[(first + i) % setup->ornament_count];
        const mm_point room = {mm_box_width(box) / (double)count, mm_box_height(box)};
        mm_box own =
            mm_picture_within(picture, (mm_point){box.low.x + room.x * ((double)i + 0.5), 0},
                              (mm_point){0.96 * room.x, room.y});
        own = mm_box_shift(own, (mm_point){0, box.high.y - own.high.y});
        mm_draw_picture(
            picture,
            (mm_picture_place){own, picture->facing == (i ? MM_FACES_RIGHT : MM_FACES_LEFT),
                               MM_BLACK, MM_WHITE, .art = setup->art,
                               .line = fmax(2.8 * context->scale, MM_THINNEST_LINE),
                               .shade = mm_page_brush(context).shade, .is_laughing = i == 1},
            context->setter.canvas);
    }
}

bool mm_draw_heroes_at_play(const mm_page_context *context, size_t first, const char *pastime,
                            mm_box box)
{
    const mm_page_setup *setup = context->setup;
    const mm_picture picture = mm_picture_of_motif(mm_motif_named(pastime));
    mm_players players = {{NULL}};
    size_t count = 0;
    for (size_t i = 0; i < setup->ornament_count && count < 2; i++) {
        const mm_motif *motif = setup->ornaments[(first + i) % setup->ornament_count]->motif;
        if (mm_can_play(motif, picture.motif, false))
            players.motifs[count++] = motif;
    }
    if (count < 2 || mm_box_height(box) <= 0)
        return false;
    const mm_box own = mm_picture_within(&picture, mm_box_middle(box), mm_minus(box.high, box.low));
    mm_brush brush = mm_page_brush(context);
    brush.line = fmax(mm_box_width(own) / 200, brush.least_line);
    mm_paint_picture(&picture,
                     (mm_picture_place){mm_box_shift(own, (mm_point){0, box.high.y - own.high.y}),
                                        .players = players},
                     &brush);
    return true;
}

void mm_stack_ornaments(const mm_page_context *context, size_t count, mm_box *box)
{
    if (context->setup->ornament_count == 0) {
        draw_greek_key(context, 2 * (int)count + 1, box);
        return;
    }
    count = MM_MIN(count, context->setup->ornament_count);
    const double side =
        fmin(fmin(110 * context->scale, mm_box_width(*box) / 4), mm_box_height(*box) / 4);
    for (size_t i = 0; i < count; i++)
        mm_draw_ornament(context, i + context->page->number,
                         (mm_point){(box->low.x + box->high.x) / 2 +
                                        1.35 * side * ((double)i - (double)(count - 1) / 2),
                                    box->low.y + 0.8 * side},
                         side);
    box->low.y += 1.6 * side;
}
