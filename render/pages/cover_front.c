/* The layouts of a cover's front: each is its art, and a row in the table at the end. */
#include "cover_text.h"

#define BESIDE_HERO 0.5 /* the share of the width that a large hero leaves to the maze */

static void draw_hero(const mm_cover_side *side, const mm_picture *hero, mm_box box, double angle)
{
    if (!hero)
        return;
    const mm_box own = mm_picture_within(hero, mm_box_middle(box),
                                         mm_offset((mm_point){-2.4 * side->unit, -2.4 * side->unit},
                                                   mm_minus(box.high, box.low), 1 - fabs(angle)));
    mm_draw_sticker(side, hero, mm_box_middle(box), fmax(mm_box_width(own), mm_box_height(own)),
                    angle);
}

/* Two of the book's characters, between the badges. A large hero is one of its first two. */
static void draw_friends(const mm_cover_side *side, mm_front_zones zones)
{
    const mm_page_setup *setup = side->cover->setup;
    const mm_box row = mm_between_badges(zones);
    const size_t count = MM_MIN(setup->ornament_count, 2);
    const size_t first = mm_has_large_hero(side->cover) ? 2 : 0;
    for (size_t i = 0; mm_is_playful(side->cover) && mm_box_width(row) > 0 && i < count; i++) {
        const double width = mm_box_width(row) / (double)count;
        draw_hero(
            side,
            setup->ornaments[(first + i * (1 + side->cover->seed % 2)) % setup->ornament_count],
            mm_box_about((mm_point){row.low.x + width * ((double)i + 0.5), mm_box_middle(row).y},
                         (mm_point){width, mm_box_height(row)}),
            0);
    }
}

static void draw_front_maze(const mm_cover_side *side, mm_look look, mm_box space, mm_box frame)
{
    if (side->cover->front_maze)
        mm_draw_cover_maze(side, side->setter.canvas, side->cover->front_maze, look, space, frame);
}

static void draw_scene(const mm_cover_side *side, mm_front_zones zones)
{
    draw_front_maze(side, side->cover->front_look, zones.art, side->sheet);
    draw_friends(side, zones);
}

/* Its lower corners are free, so it reaches down between the badges. */
static void draw_plate(const mm_cover_side *side, mm_front_zones zones)
{
    mm_box art = zones.art;
    if (mm_box_width(mm_between_badges(zones)) > 0)
        art.high.y = fmax(art.high.y, zones.foot.high.y - 0.25 * mm_box_height(zones.foot));
    draw_front_maze(side, side->cover->front_look, art, side->sheet);
}

static void draw_beside_hero(const mm_cover_side *side, mm_box art, mm_box frame)
{
    const double split = art.low.x + (1 - BESIDE_HERO) * mm_box_width(art);
    draw_front_maze(side, side->cover->front_look, (mm_box){{split, art.low.y}, art.high}, frame);
    draw_hero(side, side->cover->hero,
              (mm_box){{art.low.x, art.low.y + 0.12 * mm_box_height(art)},
                       {split - 2 * side->unit, art.high.y}},
              0);
}

static void draw_large_hero(const mm_cover_side *side, mm_front_zones zones)
{
    draw_beside_hero(side, zones.art, side->sheet);
    draw_friends(side, zones);
}

static void trace_wave(mm_canvas *canvas, mm_box box, double rise)
{
    const double third = mm_box_width(box) / 3;
    canvas->move(canvas, box.low);
    canvas->curve(canvas, mm_offset(box.low, (mm_point){third, -3 * rise}, 1),
                  mm_offset(box.low, (mm_point){2 * third, 3 * rise}, 1),
                  (mm_point){box.high.x, box.low.y});
    canvas->line(canvas, box.high);
    canvas->line(canvas, (mm_point){box.low.x, box.high.y});
}

static void draw_band(const mm_cover_side *side, mm_front_zones zones)
{
    mm_canvas *canvas = side->setter.canvas;
    const double edge = zones.foot.low.y + 0.35 * mm_box_height(zones.foot);
    const mm_color colors[] = {MM_WHITE, side->cover->color};
    draw_beside_hero(side, zones.art,
                     (mm_box){side->sheet.low, {side->sheet.high.x, zones.foot.high.y}});
    for (size_t i = 0; i < MM_COUNT(colors); i++) {
        canvas->pen(canvas, (mm_pen){colors[i], MM_FILL, 0});
        trace_wave(
            canvas,
            (mm_box){{side->sheet.low.x, edge + 1.6 * side->unit * (double)i}, side->sheet.high},
            3 * side->unit);
    }
    draw_friends(side, zones);
}

static void draw_rays(const mm_cover_side *side, mm_point center)
{
    enum { RAYS = 14 };
    mm_canvas *canvas = side->setter.canvas;
    const mm_point reach = {center.x + mm_box_width(side->sheet) + mm_box_height(side->sheet),
                            center.y};
    canvas->group(canvas, "rays");
    canvas->pen(canvas, (mm_pen){.tip = MM_CLIP});
    mm_draw_box(canvas, side->sheet);
    canvas->pen(canvas, (mm_pen){mm_blend(side->cover->color, MM_WHITE, 0.2), MM_FILL, 0});
    for (int i = 0; i < RAYS; i++) {
        mm_draw_line(canvas, center, mm_turn_about(center, reach, 2 * MM_PI * i / RAYS));
        canvas->line(canvas, mm_turn_about(center, reach, 2 * MM_PI * (i + 0.5) / RAYS));
    }
    canvas->group(canvas, NULL);
}

static void draw_window(const mm_cover_side *side, mm_front_zones zones)
{
    const mm_box frame = mm_box_grow(zones.art, -2 * side->unit, -2.5 * side->unit);
    mm_draw_pattern(side);
    mm_draw_card(side, side->setter.canvas, mm_box_grow(frame, 1.6 * side->unit, 1.6 * side->unit),
                 MM_WHITE, 2);
    draw_front_maze(side, side->cover->front_look, mm_box_grow(frame, -side->unit, -side->unit),
                    frame);
    draw_friends(side, zones);
}

static void draw_shape(const mm_cover_side *side, mm_front_zones zones)
{
    mm_look look = mm_default_look();
    look.ink = side->dark;
    look.fill = mm_blend(side->cover->hero_color, MM_WHITE, 0.55);
    look.figure = side->cover->figure.motif ? &side->cover->figure : NULL;
    look.thickness = (mm_length){0.7 * side->unit, MM_PT};
    draw_rays(side, mm_box_middle(zones.art));
    draw_front_maze(side, look, zones.art, (mm_box){.low = {0, 0}});
    draw_friends(side, zones);
}

/* They lie side by side, as on the back, but the middle one is large. */
static void draw_pages(const mm_cover_side *side, mm_front_zones zones)
{
    const mm_box art = zones.art;
    const mm_point middle = mm_box_middle(art);
    const double width = fmin(0.72 * mm_box_height(art), 0.52 * mm_box_width(art));
    const size_t count = side->cover->sample_count;
    if (mm_is_playful(side->cover))
        draw_rays(side, middle);
    for (size_t i = 0; i < count; i++) {
        const double place = i + 1 == count ? 0 : i == 0 ? -1 : 1;
        const double own = width * (place == 0 ? 1 : 0.8);
        mm_draw_sample(
            side, i, mm_offset(middle, (mm_point){place, 0}, (mm_box_width(art) - 1.16 * own) / 2),
            (mm_point){own, 1.3 * own}, 0.13 * place);
    }
    if (mm_is_playful(side->cover))
        draw_friends(side, zones);
}

static mm_look restrained_look(const mm_cover_side *side)
{
    mm_look look = mm_default_look();
    look.ink = side->light;
    look.background = side->cover->color;
    look.route = side->accent;
    look.solution = look.rounded = true;
    look.thickness = (mm_length){0.6 * side->unit, MM_PT};
    look.marks = MM_NO_MARKS;
    return look;
}

static void draw_rings(const mm_cover_side *side, mm_front_zones zones)
{
    const mm_box box = mm_box_grow(zones.art, -2 * side->unit, -2 * side->unit);
    if (!side->cover->hero) {
        draw_front_maze(side, restrained_look(side), box, (mm_box){.low = {0, 0}});
        return;
    }
    mm_draw_card(side, side->setter.canvas, box, MM_WHITE, 0);
    draw_hero(side, side->cover->hero, mm_box_grow(box, -3 * side->unit, -3 * side->unit), 0);
}

/* The colours change places. */
static void draw_field(const mm_cover_side *side, mm_front_zones zones)
{
    mm_canvas *canvas = side->setter.canvas;
    const mm_box field = {side->sheet.low,
                          {side->sheet.high.x, zones.title.low.y - 2 * side->unit}};
    mm_look look = restrained_look(side);
    look.ink = side->cover->color;
    look.background = side->accent;
    look.route = side->light;
    canvas->pen(canvas, (mm_pen){side->accent, MM_FILL, 0});
    mm_draw_box(canvas, field);
    draw_front_maze(side, look,
                    (mm_box){side->setter.margins.low,
                             {side->setter.margins.high.x, field.high.y - 5 * side->unit}},
                    (mm_box){.low = {0, 0}});
}

/* It is cropped to fill the front. */
static void draw_picture(const mm_cover_side *side, mm_front_zones zones)
{
    (void)zones;
    mm_canvas *canvas = side->setter.canvas;
    const mm_picture *picture = side->cover->hero;
    const double aspect = mm_picture_aspect(picture);
    const double height = fmax(mm_box_height(side->sheet), mm_box_width(side->sheet) / aspect);
    canvas->group(canvas, "picture");
    canvas->pen(canvas, (mm_pen){.tip = MM_CLIP});
    mm_draw_box(canvas, side->sheet);
    mm_draw_picture(picture,
                    (mm_picture_place){mm_box_about(mm_box_middle(side->sheet),
                                                    (mm_point){aspect * height, height}),
                                       false, side->dark, MM_WHITE, true, .art = side->cover->art},
                    canvas);
    canvas->group(canvas, NULL);
}

static const struct {
    const char *name;
    double title_share;
    mm_title_place title_place;
    void (*draw)(const mm_cover_side *side, mm_front_zones zones);
} styles[MM_COVER_STYLES] = {
    [MM_SCENE_COVER] = {"scene", 0.3, MM_TITLE_ABOVE, draw_scene},
    [MM_HERO_COVER] = {"hero", 0.28, MM_TITLE_ABOVE, draw_large_hero},
    [MM_BAND_COVER] = {"band", 0.28, MM_TITLE_BELOW, draw_band},
    [MM_WINDOW_COVER] = {"window", 0.28, MM_TITLE_ABOVE, draw_window},
    [MM_PLATE_COVER] = {"plate", 0.25, MM_TITLE_ABOVE, draw_plate},
    [MM_SHAPE_COVER] = {"shape", 0.16, MM_TITLE_BELOW, draw_shape},
    [MM_PAGES_COVER] = {"pages", 0.3, MM_TITLE_ABOVE, draw_pages},
    [MM_RINGS_COVER] = {"rings", 0.18, MM_TITLE_ABOVE, draw_rings},
    [MM_FIELD_COVER] = {"field", 0.15, MM_TITLE_BELOW, draw_field},
    [MM_PICTURE_COVER] = {"picture", 0.26, MM_TITLE_ABOVE, draw_picture},
};

const char *mm_cover_style_name(size_t style)
{
    return style < MM_COVER_STYLES ? styles[style].name : NULL;
}

static mm_front_zones zones_of(const mm_cover_side *side)
{
    return mm_front_zones_of(side, styles[side->cover->style].title_share,
                             styles[side->cover->style].title_place);
}

double mm_front_maze_aspect(const mm_cover *cover)
{
    const mm_cover_side side = mm_cover_side_at(
        cover, &(mm_typesetter){.least_size = cover->setup->is_large_print ? MM_LARGE_TYPE : 0}, 0);
    const mm_box art = zones_of(&side).art;
    return (mm_has_large_hero(cover) ? BESIDE_HERO : 1) * mm_box_width(art) /
           fmax(mm_box_height(art), 0.2 * mm_box_width(art));
}

void mm_draw_front_side(const mm_cover_side *side)
{
    const mm_front_zones zones = zones_of(side);
    styles[side->cover->style].draw(side, zones);
    mm_draw_front_text(side, zones);
}
