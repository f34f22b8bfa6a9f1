#include "cover_parts.h"

#include "clues.h"
#include "display_text.h"
#include "layers.h"
#include "surroundings.h"
#include "turning.h"

#define INCH 72.0

mm_cover_side mm_cover_side_at(const mm_cover *cover, const mm_typesetter *setter, double left)
{
    const mm_point paper = cover->setup->paper;
    const bool is_pale = mm_lightness(cover->color) > 175;
    mm_cover_side side = {
        .cover = cover,
        .setter = *setter,
        .trim = {{left, 0}, {left + paper.x, paper.y}},
        .sheet = {{left - MM_BLEED, -MM_BLEED}, {left + paper.x + MM_BLEED, paper.y + MM_BLEED}},
        .unit = fmin(paper.x, paper.y / 1.25) / 100,
        .face = cover->setup->style->types[MM_BOOK_TITLE_TYPE].face,
        .dark = mm_blend(cover->color, MM_BLACK, is_pale ? 0.8 : 0.68)};
    side.light = is_pale ? side.dark : MM_WHITE;
    side.accent = mm_is_playful(cover) ? MM_SUNNY
                  : is_pale            ? (mm_color){176, 58, 34, 255}
                                       : (mm_color){232, 190, 96, 255};
    const double margin = fmax(cover->rules->margin * INCH + 1, fmin(6 * side.unit, 0.5 * INCH));
    side.setter.margins = mm_box_grow(side.trim, -margin, -margin);
    return side;
}

static void draw_turned(mm_canvas *canvas, const mm_picture *picture, mm_point center, double angle,
                        mm_picture_place place, mm_pen outline)
{
    mm_turning turned = mm_turning_begin(canvas, center, angle, 1);
    turned.outline = outline;
    mm_draw_picture(picture, place, &turned.canvas);
}

void mm_draw_pattern(const mm_cover_side *side)
{
    const mm_box box = side->trim;
    enum { ACROSS = 5 };
    const mm_page_setup *setup = side->cover->setup;
    const mm_color ground = side->cover->color;
    const double pitch = mm_box_width(box) / ACROSS;
    const int rows = (int)fmax(mm_box_height(box) / (0.85 * pitch), 1);
    const double size = 0.58 * fmin(pitch, mm_box_height(box) / rows);
    for (int i = 0; setup->ornament_count > 0 && mm_is_playful(side->cover) && i < rows * ACROSS;
         i++) {
        const int row = i / ACROSS;
        if (row % 2 && i % ACROSS == ACROSS - 1)
            continue;
        const mm_picture *picture =
            setup->ornaments[(size_t)(i % ACROSS + 2 * row + row / 3) % setup->ornament_count];
        const mm_point center = {box.low.x + pitch * (i % ACROSS + 0.5 + row % 2 / 2.0),
                                 box.low.y + mm_box_height(box) * (row + 0.5) / rows};
        const mm_color tone = mm_blend(ground, side->light, 0.17);
        draw_turned(
            side->setter.canvas, picture, center, 0.14 * (i * 7 % 5 - 2),
            (mm_picture_place){mm_picture_within(picture, (mm_point){0, 0}, (mm_point){size, size}),
                               i % 3 == 1, tone, ground, .art = MM_LINE_ART},
            (mm_pen){.width = 0});
    }
}

void mm_fill_ground(const mm_cover_side *side, mm_box box)
{
    mm_canvas *canvas = side->setter.canvas;
    canvas->pen(canvas, (mm_pen){side->cover->color, MM_FILL, 0});
    mm_draw_box(canvas, box);
}

void mm_draw_card(const mm_cover_side *side, mm_canvas *canvas, mm_box box, mm_color color,
                  double rounding)
{
    const double radius = fmin((mm_is_playful(side->cover) ? rounding : 0.6) * side->unit,
                               fmin(mm_box_width(box), mm_box_height(box)) / 2);
    if (mm_is_playful(side->cover)) {
        canvas->pen(canvas, (mm_pen){mm_blend(side->cover->color, MM_BLACK, 0.35), MM_FILL, 0});
        mm_draw_rounded_box(canvas, mm_box_shift(box, (mm_point){0, side->unit}), radius);
    }
    canvas->pen(canvas, (mm_pen){color, MM_FILL, 0});
    mm_draw_rounded_box(canvas, box, radius);
}

void mm_draw_sticker(const mm_cover_side *side, const mm_picture *picture, mm_point center,
                     double size, double angle)
{
    const bool is_on_left = 2 * center.x < side->trim.low.x + side->trim.high.x;
    const mm_picture_place place =
        mm_in_art(picture, side->cover->art,
                  (mm_picture_place){
                      mm_picture_within(picture, (mm_point){0, 0}, (mm_point){size, size}),
                      picture->facing == (is_on_left ? MM_FACES_LEFT : MM_FACES_RIGHT), side->dark,
                      MM_WHITE, .is_printable = true, .line = fmax(size / 95, MM_THINNEST_LINE)});
    const double edge = fmin(2.4 * side->unit, 0.11 * size);
    if (!picture->image.pixels) {
        draw_turned(side->setter.canvas, picture, mm_offset(center, (mm_point){0, 0.3}, edge),
                    angle, place, (mm_pen){side->dark, MM_ROUND_TIP, edge});
        draw_turned(side->setter.canvas, picture, center, angle, place,
                    (mm_pen){MM_WHITE, MM_ROUND_TIP, edge});
        if (mm_is_solid(picture) && !mm_has_colors(picture))
            draw_turned(side->setter.canvas, picture, center, angle, place,
                        (mm_pen){side->dark, MM_ROUND_TIP, edge / 4});
    }
    draw_turned(side->setter.canvas, picture, center, angle, place, (mm_pen){.width = 0});
}

/* NULL for the plain colour. */
static const mm_letter_colors *letter_colors_of(const mm_cover *cover)
{
    static const mm_letter_colors rainbow = {{{255, 214, 64, 255},
                                              {255, 140, 184, 255},
                                              {120, 214, 255, 255},
                                              {160, 228, 88, 255},
                                              {255, 164, 72, 255}},
                                             5};
    static const mm_letter_colors white = {{{255, 255, 255, 255}}, 1};
    static const mm_letter_colors pair = {{{255, 255, 255, 255}, {255, 214, 64, 255}}, 2};
    static const mm_letter_colors *const choices[] = {&rainbow, &white, &pair, &rainbow, NULL};
    return mm_is_playful(cover) ? choices[(cover->seed >> 8) % MM_COUNT(choices)] : NULL;
}

void mm_draw_display_text(const mm_cover_side *side, const char *text, mm_color color, mm_box box)
{
    const bool has_edge = mm_is_playful(side->cover) || side->cover->style == MM_PICTURE_COVER;
    mm_typesetter setter = side->setter;
    setter.letter_colors = letter_colors_of(side->cover);
    mm_set_display_text(&setter, text, (mm_type){side->face, 24 * side->unit, MM_CENTERED, color},
                        has_edge ? side->dark : (mm_color){.alpha = 0}, box);
}

void mm_draw_cover_maze(const mm_cover_side *side, mm_canvas *canvas, const mm_maze *maze,
                        mm_look look, mm_box box, mm_box frame)
{
    const mm_medium medium = {.kind = MM_PAPER,
                              .space = box,
                              .least_line = MM_THINNEST_LINE,
                              .lightest_tint = 255,
                              .is_for_press = true,
                              .may_drop_clues = true,
                              .frame = frame,
                              .bleeds = true};
    const bool has_scenery = mm_box_width(frame) > 0;
    mm_task trial = mm_trial_of(side->setter.task); /* a sample that is too fine is left out */
    mm_scene scene;

    if (mm_scene_init(&scene, maze, &look, &medium, NULL, &trial) &&
        (!has_scenery || mm_scene_add_scenery(&scene, (const char *[2]){NULL}, &trial)) &&
        mm_scene_draw(&scene, canvas, has_scenery ? frame : box, &trial) &&
        mm_has_clues(&maze->exercise))
        mm_draw_clues(
            &scene,
            &(mm_typesetter){side->setter.fonts, canvas, &trial, box, .stacks_fractions = true},
            box, fmax(side->setter.least_size, 3));
    mm_scene_free(&scene);
    mm_end_trial(side->setter.task, &trial);
}

void mm_draw_sample(const mm_cover_side *side, size_t index, mm_point center, mm_point size,
                    double angle)
{
    const mm_cover_maze *sample = &side->cover->samples[index];
    mm_turning page = mm_turning_begin(side->setter.canvas, center, angle, 1);
    const mm_box sheet = mm_box_about((mm_point){0, 0}, size);
    mm_draw_card(side, &page.canvas, sheet, MM_WHITE, 1);
    if (!sample->maze)
        return;
    mm_look look = *sample->look;
    look.solution = false;
    look.cell = look.width = look.height = look.thickness = (mm_length){0, MM_UNSET};
    const mm_box frame = mm_box_grow(sheet, -0.035 * size.x, -0.035 * size.x);
    mm_draw_cover_maze(side, &page.canvas, sample->maze, look,
                       mm_box_grow(frame, -0.02 * size.x, -0.02 * size.x),
                       look.scenery ? frame : (mm_box){.low = {0, 0}});
}
