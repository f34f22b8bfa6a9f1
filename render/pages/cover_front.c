#include "cover_parts.h"

#include "text.h"

#define SKY ((mm_color){132, 214, 255, 255})
#define CREAM ((mm_color){255, 250, 235, 255})

static mm_point middle_of(mm_box box)
{
    return mm_offset(box.low, mm_minus(box.high, box.low), 0.5);
}

/* Takes that height off the top of `*box`; or if it is below 0, off the foot. */
static mm_box take_strip(mm_box *box, double height)
{
    mm_box strip = *box;
    if (height > 0)
        strip.high.y = box->low.y += height;
    else
        strip.low.y = box->high.y += height;
    return strip;
}

static void draw_pill(const mm_cover_side *side, const char *text, mm_color color, mm_box box)
{
    const mm_type type = {side->face, 0.5 * mm_box_height(box), MM_CENTERED, side->dark};
    const double width =
        fmin(mm_text_width(&side->setter, text, type) + mm_box_height(box), mm_box_width(box));
    box = mm_box_grow(box, (width - mm_box_width(box)) / 2, 0);
    mm_draw_panel(side, side->setter.canvas, box, color);
    mm_set_in_middle(&side->setter, text, type, mm_box_grow(box, -0.3 * mm_box_height(box), 0));
}

static void draw_badge(const mm_cover_side *side, const char *text, mm_color color, mm_point center,
                       double radius)
{
    mm_canvas *canvas = side->setter.canvas;
    const mm_color rings[] = {side->dark, MM_WHITE, color};
    for (size_t i = 0; i < MM_COUNT(rings); i++) {
        canvas->pen(canvas, (mm_pen){rings[i], MM_FILL, 0});
        mm_draw_circle(canvas, center, radius * (1 - 0.055 * (double)i));
    }
    mm_set_in_middle(&side->setter, text,
                     (mm_type){side->face, 0.47 * radius, MM_CENTERED, side->dark},
                     mm_box_grow((mm_box){center, center}, 0.74 * radius, 0.6 * radius));
}

static void draw_art(const mm_cover_side *side, mm_box box, mm_look look)
{
    const mm_cover *cover = side->cover;
    if (cover->picture) {
        const mm_point size = {mm_box_width(box), mm_box_height(box)};
        mm_draw_picture(cover->picture,
                        (mm_picture_place){mm_picture_within(cover->picture, middle_of(box), size),
                                           false, look.ink, look.fill, true, .art = cover->art},
                        side->setter.canvas);
    } else if (cover->front.maze) {
        mm_draw_cover_maze(side, side->setter.canvas, cover->front.maze, look, box);
    }
}

static mm_phrase count_phrase(const mm_cover *cover)
{
    return mm_label_with(cover->setup->labels, "count", mm_decimal(cover->puzzles, 0).text);
}

/* Stickers and badges lie over the panel's corners. */
typedef struct {
    mm_box centers;
    double size;
} corners;

static corners corners_of(const mm_cover_side *side, mm_box panel)
{
    const double size = fmin(23 * side->unit, 0.36 * mm_box_height(panel));
    const double reach = 0.57 * size + 1.3 * side->unit; /* when turned, with its edge */
    const mm_box safe = mm_box_grow(side->setter.margins, -reach, -reach);
    return (corners){{{fmax(safe.low.x, panel.low.x), panel.low.y + 0.36 * size},
                      {fmin(safe.high.x, panel.high.x),
                       fmin(panel.high.y - 0.4 * size, safe.high.y - side->unit)}},
                     size};
}

static void draw_corners(const mm_cover_side *side, corners at)
{
    const mm_cover *cover = side->cover;
    const mm_page_setup *setup = cover->setup;
    const mm_point upper_right = {at.centers.high.x, at.centers.low.y};
    const mm_point lower_left = {at.centers.low.x, at.centers.high.y};
    mm_draw_sticker(side, setup->ornaments[0], at.centers.low, at.size, -0.14);
    mm_draw_sticker(side, setup->ornaments[1 % setup->ornament_count], at.centers.high, at.size,
                    0.14);
    if (cover->puzzles > 1)
        draw_badge(side, count_phrase(cover).text, MM_SUNNY, upper_right, 0.46 * at.size);
    if (cover->ages)
        draw_badge(side, mm_label_with(setup->labels, "ages", cover->ages).text, SKY, lower_left,
                   0.46 * at.size);
    else
        mm_draw_sticker(side, setup->ornaments[2 % setup->ornament_count], lower_left,
                        0.85 * at.size, 0.1);
}

/* Whether the maze, were it to fill `box`, would reach what lies on a corner. */
static bool reaches_a_corner(const mm_maze *maze, mm_box box, corners at)
{
    const mm_box bounds = mm_maze_footprint(maze).bounds;
    const double scale = fmin(mm_box_width(box) / mm_box_width(bounds),
                              mm_box_height(box) / (mm_box_height(bounds) + 2));
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        const mm_point center = mm_offset(
            middle_of(box),
            mm_minus(mm_point_at(mm_grid_center(&maze->grid, cell)), middle_of(bounds)), scale);
        const mm_point nearest = {
            center.x < middle_of(box).x ? at.centers.low.x : at.centers.high.x,
            center.y < middle_of(box).y ? at.centers.low.y : at.centers.high.y};
        if (mm_distance(center, nearest) < 0.5 * at.size + 0.7 * scale)
            return true;
    }
    return false;
}

/* The largest that is clear of the corners: in the middle, or else high or low. */
static mm_box art_space(const mm_cover_side *side, mm_box panel, corners at)
{
    static const double shifts[] = {0, -0.5, 0.5, -1, 1};
    const mm_maze *maze = side->cover->front.maze;
    const mm_box whole = mm_box_grow(panel, -4 * side->unit, -side->unit);
    for (int percent = 0; maze && percent < 20; percent++) {
        const mm_point inset =
            mm_offset((mm_point){0, 0}, mm_minus(whole.high, whole.low), percent / 100.0);
        for (size_t i = 0; i < MM_COUNT(shifts); i++) {
            const mm_box box = mm_box_shift(mm_box_grow(whole, -inset.x, -inset.y),
                                            (mm_point){0, shifts[i] * inset.y});
            if (!reaches_a_corner(maze, box, at))
                return box;
        }
    }
    return mm_box_grow(panel, -14 * side->unit, -8 * side->unit);
}

static void draw_playful(const mm_cover_side *side)
{
    const mm_cover *cover = side->cover;
    const mm_page_setup *setup = cover->setup;
    const double unit = side->unit;
    mm_box box = side->setter.margins;
    mm_draw_display_text(side, cover->title, side->accent,
                         take_strip(&box, 0.34 * mm_box_height(box)));
    if (setup->subtitle)
        draw_pill(side, setup->subtitle, MM_WHITE,
                  mm_box_grow(take_strip(&box, 10 * unit), 0, -unit));
    if (setup->author)
        mm_set_in_middle(&side->setter, setup->author,
                         (mm_type){side->face, 5 * unit, MM_CENTERED, side->light},
                         take_strip(&box, -8 * unit));
    box = mm_box_grow(box, -fmax(3 * unit, (mm_box_width(box) - 1.5 * mm_box_height(box)) / 2),
                      -3 * unit);
    mm_draw_panel(side, side->setter.canvas, box,
                  cover->picture && cover->picture->image.pixels ? MM_WHITE : CREAM);
    mm_look look = cover->front.look ? *cover->front.look : mm_default_look();
    look.ink = side->dark;
    look.fill = mm_blend(cover->front_color, MM_WHITE, 0.3);
    look.thickness = (mm_length){0.75 * unit, MM_PT};
    const corners at = corners_of(side, box);
    draw_art(side, art_space(side, box, at), look);
    draw_corners(side, at);
}

static void draw_restrained(const mm_cover_side *side)
{
    const mm_cover *cover = side->cover;
    const mm_page_setup *setup = cover->setup;
    mm_canvas *canvas = side->setter.canvas;
    const double unit = side->unit;
    const mm_type plain = {MM_REGULAR, 4.4 * unit, MM_CENTERED, side->light};
    mm_box box = mm_box_grow(side->setter.margins, -2 * unit, -unit);
    mm_draw_display_text(side, cover->title, side->light,
                         take_strip(&box, 0.25 * mm_box_height(box)));
    const mm_point rule = middle_of(take_strip(&box, 3 * unit));
    canvas->pen(canvas, (mm_pen){side->accent, MM_SQUARE_TIP, 0.5 * unit});
    mm_draw_line(canvas, mm_offset(rule, (mm_point){-9, 0}, unit),
                 mm_offset(rule, (mm_point){9, 0}, unit));
    mm_set_in_middle(&side->setter, count_phrase(cover).text,
                     (mm_type){side->face, 7 * unit, MM_CENTERED, side->accent},
                     take_strip(&box, 11 * unit));
    if (setup->subtitle)
        mm_set_in_middle(&side->setter, setup->subtitle, plain, take_strip(&box, 8 * unit));
    if (setup->author)
        mm_set_in_middle(&side->setter, setup->author,
                         (mm_type){MM_BOLD, 4.4 * unit, MM_CENTERED, side->light},
                         take_strip(&box, -9 * unit));
    mm_look look = mm_default_look();
    look.ink = cover->picture ? side->dark : side->light;
    look.background = cover->color;
    look.route = side->accent;
    look.solution = look.rounded = true;
    look.marks = MM_NO_MARKS;
    look.thickness = (mm_length){0.5 * unit, MM_PT};
    box = mm_box_grow(box, 0, -2 * unit);
    if (cover->picture)
        mm_draw_panel(side, canvas, box, MM_WHITE);
    draw_art(side, cover->picture ? mm_box_grow(box, -4 * unit, -4 * unit) : box, look);
}

void mm_draw_front_side(const mm_cover_side *side)
{
    (mm_is_playful(side->cover) ? draw_playful : draw_restrained)(side);
}
