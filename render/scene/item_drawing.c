#include "item_drawing.h"

#include "flowing_walls.h"
#include "frame.h"
#include "locks.h"
#include "prompt.h"
#include "road_curves.h"

#define BEAD 0.46 /* by the cell: the radius of what it lies on, in a path or tube */

/* Where roads are narrow, a thing's radius grows towards this share of the scene's side, as far as
 * this share of the cell, which still keeps it off the next road. */
#define EASILY_SEEN 0.042
#define LARGEST_ON_ROAD 0.54

static double item_radius(const mm_scene *scene, mm_cell cell)
{
    const mm_grid *grid = &scene->maze->grid;
    const mm_layout *layout = &scene->layout;
    if (grid->kind->has_roads)
        return fmax(MM_LAY_BY * layout->cell - 1.5 * layout->thickness,
                    mm_has_laid_roads(scene)
                        ? fmin(LARGEST_ON_ROAD * layout->cell, EASILY_SEEN * scene->landscape.side)
                        : 0);
    const double room = fmin(grid->kind->shape(grid, mm_grid_locate(grid, cell))->room,
                             grid->kind->is_flowing ? MM_FLOWING_ROOM : 0.55);
    if (layout->style->draws_passages)
        return 0.88 * fmin(room + 0.05, BEAD) * layout->cell;
    return (grid->kind->is_rectilinear && !scene->look.rounded ? 1.08 : 0.98) *
           (room * layout->cell - mm_wall_width(layout) / 2);
}

/* So that it shows on a path of ink, and a prize over the route. */
static void draw_bead(const mm_scene *scene, mm_item_role role, mm_point center, double radius,
                      mm_canvas *canvas)
{
    const bool has_rim = scene->layout.style->draws_passages && !scene->maze->grid.kind->has_roads;
    if (has_rim) {
        canvas->pen(canvas, (mm_pen){scene->look.ink, MM_FILL, 0});
        mm_draw_circle(canvas, center,
                       radius + fmax(scene->layout.cell / 20, scene->layout.medium.least_line));
    }
    if (has_rim || (role == MM_PRIZE && scene->route.length)) {
        canvas->pen(canvas, (mm_pen){mm_scene_paper(scene), MM_FILL, 0});
        mm_draw_circle(canvas, center, has_rim ? radius : 0.9 * radius);
    }
    if (role == MM_KEY && mm_has_laid_roads(scene)) /* or leaves would hide it */
        mm_draw_panel(canvas, mm_box_about(center, (mm_point){2.1 * radius, 2.1 * radius}),
                      1.05 * radius,
                      (mm_pen){scene->look.ink, MM_ROUND_TIP, scene->landscape.brush.line});
}

void mm_draw_item(const mm_scene *scene, const mm_item *item, mm_canvas *canvas)
{
    const mm_item_art *art = scene->look.items;
    const mm_point center = mm_cell_middle(scene, item->cell);
    const double radius = item_radius(scene, item->cell);
    mm_brush brush = mm_scene_brush(scene, canvas);
    brush.paper = mm_scene_paper(scene);
    draw_bead(scene, item->role, center, radius, canvas);
    if (item->role >= MM_KEY)
        (item->role == MM_KEY ? mm_draw_key : mm_draw_door)(item->variety, center, radius, &brush);
    else if (art && scene->maze->grid.kind->has_roads)
        mm_draw_token(art->pictures[item->variety % art->count], item->role, center, 1.1 * radius,
                      &brush);
    else if (art)
        mm_draw_thing_picture(art->pictures[item->variety % art->count], center, radius, &brush);
}

void mm_draw_items(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_exercise *exercise = &scene->maze->exercise;
    for (const mm_item *item = exercise->items; item < exercise->items + exercise->item_count;
         item++) {
        const double reach = 2 * item_radius(scene, item->cell);
        if (mm_box_holds(mm_box_grow(window, reach, reach), mm_cell_middle(scene, item->cell)))
            mm_draw_item(scene, item, canvas);
    }
}

/* On a shoulder of the key, on the side towards the maze's middle. */
static void draw_number(const mm_scene *scene, const mm_typesetter *setter, mm_cell cell,
                        size_t number)
{
    const mm_point center = mm_cell_middle(scene, cell);
    const double radius = item_radius(scene, cell);
    const double size = fmax(0.6 * radius, mm_least_type(setter) + 1);
    const double reach = 0.55 * (radius + size);
    const mm_box box = mm_box_grow(scene->layout.box, -0.6 * size, -0.6 * size);
    const mm_point above = {center.x + reach, center.y - reach};
    const mm_point below = {center.x - reach, center.y + reach};
    const mm_point at = mm_box_holds(box, above) || !mm_box_holds(box, below) ? above : below;
    mm_draw_fork_number(
        setter, number,
        (mm_point){MM_CLAMP(at.x, box.low.x, box.high.x), MM_CLAMP(at.y, box.low.y, box.high.y)},
        (mm_prompt_look){.size = size, .ink = MM_BLACK, .paper = MM_WHITE});
}

void mm_number_keys(const mm_scene *scene, const mm_typesetter *setter)
{
    const mm_exercise *exercise = &scene->maze->exercise;
    uint32_t held = 0;
    size_t count = 0;
    for (mm_route_walk at = mm_route_begin(scene->maze, &scene->route);
         exercise->rule == MM_KEYS && at.cell != MM_NONE; mm_route_step(&at))
        for (const mm_item *item = exercise->items; item < exercise->items + exercise->item_count;
             item++)
            if (item->cell == at.cell && item->role == MM_KEY && !(held >> item->variety & 1)) {
                held |= 1U << item->variety;
                draw_number(scene, setter, at.cell, ++count);
            }
}
