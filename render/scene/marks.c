#include "marks.h"

#include "clearings.h"
#include "network.h"
#include "road_curves.h"
#include "turning.h"

typedef enum { ARROW, DOT, RING, STAR, FINISH_LINE } mark_shape;

typedef struct {
    mark_shape shape;
    mm_point center, heading;
    double size; /* an arrow's length; otherwise the diameter */
    bool on_ink;
} mark;

/* The size of a mark beside the gap, or 0 where the margin has no room for one that shows. */
static double size_outside(const mm_scene *scene, mm_end end, const mm_end_picture *picture)
{
    const mm_layout *layout = &scene->layout;
    const double least = layout->medium.kind == MM_PAPER ? 3.9 : MM_CLAMP(layout->cell / 2, 4, 10);
    if (picture->picture)
        return picture->mark * layout->cell;
    if (layout->room < least)
        return 0;
    if (scene->mesh) {
        const double space =
            (double)mm_mesh_of(&scene->maze->grid)->cells[end.cell].gap.space / MM_UNIT;
        return fmin(0.8 * layout->room,
                    fmin(fmax(0.8 * layout->cell, 16), fmax(1.8 * space, 0.5) * layout->cell));
    }
    if (!scene->maze->inside)
        return fmin(0.8 * layout->room, fmax(0.8 * layout->cell, 16));
    /* An outline may have more of the maze just one cell beyond the gap. */
    const mm_grid *grid = &scene->maze->grid;
    const mm_spot beyond = mm_grid_link(grid, mm_grid_locate(grid, end.cell), end.gap).to;
    const double cells =
        fmin(2 * grid->kind->shape(grid, beyond)->room, layout->style->inks_floor ? 0.8 : 1);
    return 0.75 * fmin(layout->room, layout->cell * cells);
}

/* The largest mark beyond a gap's mouth that stays within the sides of its space on a page. */
static double size_within_page(const mm_layout *layout, mm_point mouth, mm_point outward)
{
    if (layout->medium.kind != MM_PAPER)
        return INFINITY;
    const mm_box space = layout->medium.space;
    const double half = fmax(0.5 * fabs(outward.x) + 0.11 * fabs(outward.y),
                             0.06 * fabs(outward.x) + 0.44 * fabs(outward.y));
    const double right = fmax(fmax(half, 0.35) + MM_MARK_DISTANCE * outward.x, 1e-9);
    const double left = fmax(fmax(half, 0.35) - MM_MARK_DISTANCE * outward.x, 1e-9);
    return fmin((space.high.x - mouth.x) / right, (mouth.x - space.low.x) / left);
}

/* On the road that leaves a clearing, and beyond a long picture; of no size if no road does. */
static mark arrow_out_of(const mm_scene *scene, mm_cell cell, mm_box picture)
{
    mm_exit exits[MM_MAX_SIDES];
    if (mm_maze_exits(scene->maze, cell, exits) == 0)
        return (mark){ARROW, mm_cell_middle(scene, cell), {1, 0}, 0, false};
    const double step = 0.04;
    const double size = MM_CLAMP(0.046 * mm_box_width(scene->layout.box),
                                 0.85 * scene->layout.corridor, 1.05 * scene->layout.corridor);
    double share = -0.5 * size / scene->layout.cell;
    while (share < 0.2 && mm_box_holds(picture, mm_beyond_clearing(scene, cell, share - step)))
        share += step;
    const mm_point tail = mm_beyond_clearing(scene, cell, share);
    while (share < 1 && mm_distance(tail, mm_beyond_clearing(scene, cell, share)) < 0.85 * size)
        share += step;
    const mm_point heading = mm_heading(tail, mm_beyond_clearing(scene, cell, share));
    return (mark){ARROW, mm_offset(tail, heading, size / 2), heading, size, false};
}

/* In the clearing, or if that has a picture, at its rim. */
static mark place_on_roads(const mm_scene *scene, size_t index)
{
    const bool is_start = index != MM_FINISH;
    const mm_layout *layout = &scene->layout;
    const mm_clearing clearing = mm_clearing_at(scene->maze, mm_end_at(scene->maze, index));
    const bool has_picture = scene->ends[index].is_inside;
    const bool arrows = scene->look.marks == MM_ARROWS;
    const double radius = clearing.radius * layout->cell;
    const mm_point center = mm_in_picture(layout, clearing.center);
    if (!arrows)
        return (mark){is_start ? DOT : RING, center, .size = 0.6 * radius};
    if (!has_picture)
        return (mark){is_start ? ARROW : STAR, center, clearing.heading, 1.15 * radius, false};
    if (!is_start)
        return (mark){FINISH_LINE,
                      mm_offset(center, clearing.heading, 0.94 * radius + 0.3 * layout->corridor),
                      clearing.heading, layout->corridor, false};
    return arrow_out_of(scene, mm_end_at(scene->maze, index).cell,
                        mm_box_in_picture(layout, scene->ends[index].box));
}

static mark place_mark(const mm_scene *scene, size_t index)
{
    const bool is_start = index != MM_FINISH;
    const mm_maze *maze = scene->maze;
    if (maze->grid.kind->has_roads)
        return place_on_roads(scene, index);
    const mm_layout *layout = &scene->layout;
    const mm_end end = mm_end_at(maze, index);
    const double room =
        maze->grid.kind->shape(&maze->grid, mm_grid_locate(&maze->grid, end.cell))->room;
    const bool arrows = scene->look.marks == MM_ARROWS;
    mark placed = {.shape = is_start ? DOT
                            : arrows ? STAR
                                     : RING,
                   .center =
                       mm_in_picture(layout, mm_point_at(mm_grid_center(&maze->grid, end.cell)))};
    if (end.gap != MM_NO_GAP) {
        const mm_point outward = mm_gap_heading(maze, end);
        /* Beside three starts, a fourth arrow would be taken for one more. */
        placed.shape = arrows && (is_start || !maze->wrong_start_count) ? ARROW : placed.shape;
        placed.heading = mm_offset((mm_point){0, 0}, outward, is_start ? -1 : 1);
        const mm_point mouth = mm_offset(mm_in_picture(layout, mm_gap_mouth(maze, end)), outward,
                                         layout->thickness / 2);
        const double size = fmin(size_outside(scene, end, &scene->ends[index]),
                                 size_within_page(layout, mouth, outward));
        if (size > 0.6) {
            placed.size = placed.shape == ARROW ? size : arrows ? 1.1 * size : 0.7 * size;
            placed.center = mm_offset(mouth, outward, MM_MARK_DISTANCE * size);
            return placed;
        }
    }
    const double share = layout->style->is_outlined ? 1.25 : fmin(2 * room, scene->mesh ? 1 : 1.8);
    placed.on_ink = layout->style->inks_floor;
    placed.size = placed.on_ink ? 0.6 * layout->cell
                                : layout->corridor * share * (placed.shape == STAR ? 0.86 : 0.66);
    return placed;
}

/* With a head at 45 degrees and whole lengths, the pixels of an arrow are crisp and even. */
static void snap_arrow(const mm_layout *layout, mark *arrow, double *head, double *shaft)
{
    const double odd = fmod(round(layout->corridor), 2);
    const bool upright = arrow->heading.x == 0;
    double *along = upright ? &arrow->center.y : &arrow->center.x;
    double *across = upright ? &arrow->center.x : &arrow->center.y;
    arrow->size = floor(arrow->size);
    *along = round(*along - arrow->size / 2) + arrow->size / 2;
    *across = round(*across - odd / 2) + odd / 2;
    *head = round(*head);
    *shaft = fmax(round(*shaft - odd / 2), 1 - odd) + odd / 2;
}

static void draw_arrow(const mm_layout *layout, mm_canvas *canvas, mark arrow)
{
    double head = 0.44 * arrow.size;
    double shaft = 0.11 * arrow.size;
    if (layout->snapped)
        snap_arrow(layout, &arrow, &head, &shaft);
    const double half = arrow.size / 2;
    const double nudge = layout->snapped ? 0.1 : 0; /* keeps the slopes off the pixels' centres */
    const mm_point corners[] = {
        {-half, shaft},    {half - head, shaft},         {half - head, head + nudge},
        {half + nudge, 0}, {half - head, -head - nudge}, {half - head, -shaft},
        {-half, -shaft}};
    for (size_t i = 0; i < MM_COUNT(corners); i++)
        (i ? canvas->line
           : canvas->move)(canvas, mm_offset(mm_offset(arrow.center, arrow.heading, corners[i].x),
                                             mm_right_of(arrow.heading), corners[i].y));
}

static void draw_star(mm_canvas *canvas, mark star)
{
    for (int i = 0; i < 10; i++) {
        const mm_point top =
            mm_offset(star.center, (mm_point){0, -star.size / 2}, i % 2 ? 0.45 : 1);
        (i ? canvas->line : canvas->move)(canvas, mm_turn_about(star.center, top, i * MM_PI / 5));
    }
}

/* Chequered, across the road. */
static void draw_finish_line(mm_canvas *canvas, mark line)
{
    enum { COLS = 5, ROWS = 3 };
    mm_turning turned = mm_turning_begin(canvas, line.center, atan2(line.heading.y, line.heading.x),
                                         line.size / COLS);
    for (int row = 0; row < ROWS; row++)
        for (int col = row % 2; col < COLS; col += 2)
            mm_draw_box(&turned.canvas,
                        mm_box_about((mm_point){row - (ROWS - 1) / 2.0, col - (COLS - 1) / 2.0},
                                     (mm_point){1, 1}));
}

static void draw_mark(const mm_scene *scene, mm_canvas *canvas, mark placed)
{
    const mm_roadside *roadside = scene->landscape.roadside;
    const bool is_on_water =
        roadside && roadside->wetness == MM_AFLOAT && mm_scene_art(scene) == MM_COLOR_ART;
    mm_pen pen = {is_on_water ? mm_blend(scene->look.ink, MM_BLACK, 0.6) : scene->look.ink, MM_FILL,
                  0};
    if (placed.on_ink) {
        canvas->pen(canvas, pen);
        mm_draw_circle(canvas, placed.center, 0.72 * placed.size);
        pen.color = mm_scene_paper(scene);
    }
    if (placed.shape == RING)
        pen = (mm_pen){pen.color, MM_ROUND_TIP,
                       fmax(placed.size / 5, scene->layout.medium.least_line)};
    canvas->pen(canvas, pen);
    if (placed.shape == ARROW)
        draw_arrow(&scene->layout, canvas, placed);
    else if (placed.shape == FINISH_LINE)
        draw_finish_line(canvas, placed);
    else if (placed.shape == STAR)
        draw_star(canvas, placed);
    else
        mm_draw_circle(canvas, placed.center, fabs(placed.size - pen.width) / 2);
}

/* In a scenery, the round ornaments of a shape are its eyes. */
static void draw_glints(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_contours *ornament = &mm_mesh_of(&scene->maze->grid)->ornament;
    canvas->pen(canvas, (mm_pen){mm_scene_paper(scene), MM_FILL, 0});
    for (size_t contour = 0; contour < ornament->count; contour++) {
        mm_bounds bounds = MM_EMPTY_BOUNDS;
        double area = 0;
        for (uint32_t i = mm_contour_first(ornament, contour), last = ornament->ends[contour] - 1;
             i < ornament->ends[contour]; last = i++) {
            bounds = mm_bounds_with(bounds, ornament->points[i]);
            area += (double)(ornament->points[i].x - ornament->points[last].x) *
                    (double)(ornament->points[i].y + ornament->points[last].y) / 2;
        }
        const double share =
            fabs(area) /
            (double)MM_MAX((bounds.high.x - bounds.low.x) * (bounds.high.y - bounds.low.y), 1);
        const mm_box eye = mm_box_in_picture(&scene->layout, mm_box_of_bounds(bounds));
        const double width = mm_box_width(eye);
        if (width > 0.6 * mm_box_height(eye) && width < 1.3 * mm_box_height(eye) &&
            width > 3 * scene->layout.thickness && fabs(share - MM_PI / 4) < 0.06)
            mm_draw_circle(canvas, mm_between(eye.low, eye.high, 0.38), 0.17 * width);
    }
}

/* A line across the road would add nothing to a sign, and would smudge the end of a route. */
static bool is_finish_plain(const mm_scene *scene)
{
    return scene->signs[MM_FINISH].word || scene->look.solution;
}

void mm_draw_marks(const mm_scene *scene, mm_canvas *canvas)
{
    if (scene->mesh && scene->landscape.scenery &&
        !(scene->look.figure && scene->look.figure->motif))
        draw_glints(scene, canvas);
    size_t order[MM_MOST_ENDS];
    for (size_t i = 0, count = mm_list_ends(scene->maze, order); i < count; i++)
        if (!scene->ends[order[i]].is_inside ||
            (scene->maze->grid.kind->has_roads && scene->look.marks == MM_ARROWS &&
             !(order[i] == MM_FINISH && is_finish_plain(scene))))
            draw_mark(scene, canvas, place_mark(scene, order[i]));
}

void mm_trace_usual_mark(bool is_start, mm_point center, double size, mm_canvas *canvas)
{
    if (is_start)
        draw_arrow(&(mm_layout){.snapped = false}, canvas,
                   (mark){ARROW, center, {0, 1}, 0.85 * size, false});
    else
        draw_star(canvas, (mark){STAR, center, .size = size});
}

bool mm_marks_use_paper(const mm_scene *scene)
{
    return scene->look.marks != MM_NO_MARKS &&
           (place_mark(scene, MM_START).on_ink || place_mark(scene, MM_FINISH).on_ink);
}

bool mm_marks_are_curved(const mm_scene *scene)
{
    return scene->look.marks != MM_NO_MARKS &&
           (place_mark(scene, MM_START).shape != ARROW ||
            place_mark(scene, MM_FINISH).shape != ARROW || mm_marks_use_paper(scene));
}

mm_box mm_mark_box(const mm_scene *scene, size_t end)
{
    const mark placed = place_mark(scene, end);
    return mm_box_about(placed.center, (mm_point){placed.size, placed.size});
}
