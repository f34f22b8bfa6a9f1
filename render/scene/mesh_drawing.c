#include "mesh_drawing.h"

#include "floor.h"
#include "mesh_tubes.h"
#include "motif_parts.h"
#include "turning.h"

/* A contour that turns more than this at a point has a corner there; otherwise it curves. */
enum { MOST_SMOOTH_TURN = 32 };

/* The outer wall's thickness, by that of the others; and at most, in cells, unless they are
 * thicker. */
#define BOLDNESS 1.75
#define BOLDEST 0.16

/* In positions: round paths and tubes, the outline stands off, so that they do not touch it. */
enum { STANDOFF = 100 };

/* A disc, in cells, within which a contour is not drawn. */
typedef struct {
    mm_point center;
    double radius;
    mm_position outward; /* unless it is 0, only what faces this way is left out */
} opening;

typedef struct {
    const mm_scene *scene;
    mm_canvas *canvas;
    const mm_contours *contours;
    size_t contour;
    int64_t outset; /* how far it is drawn outside itself */
    opening openings[MM_MOST_ENDS];
} outliner;

static mm_position point_at(const outliner *work, uint32_t point, int step)
{
    const uint32_t first = mm_contour_first(work->contours, work->contour);
    const int64_t count = work->contours->ends[work->contour] - first;
    return work->contours
        ->points[first + ((point - first + (int64_t)step) % count + count) % count];
}

/* In a notch the flanks' offsets would cross, so a place that is too near either moves out along
 * it.
 */
static mm_position clear_of_flanks(const outliner *work, uint32_t point, int step, mm_position at)
{
    enum { ROUNDS = 4, NEAR_LINES = 6 };
    for (int i = 0; i < ROUNDS * 2 * NEAR_LINES; i++) {
        const int line = step + i % (2 * NEAR_LINES) - NEAR_LINES;
        const mm_position from = point_at(work, point, line);
        const mm_position to = point_at(work, point, line + 1);
        const int64_t length = mm_whole_distance(from, to);
        if (length == 0 ||
            10 * mm_whole_distance(at, mm_nearest_on_line(from, to, at)) >= 9 * work->outset)
            continue;
        const mm_position outward = {to.y - from.y, from.x - to.x};
        at = mm_advance(at, outward, work->outset - mm_dot(outward, mm_step(from, at)) / length,
                        length);
    }
    return at;
}

static mm_position position_at(const outliner *work, uint32_t point, int step)
{
    const mm_position at = point_at(work, point, step);
    if (work->outset == 0)
        return at;
    const mm_point in = mm_heading(mm_point_at(point_at(work, point, step - 1)), mm_point_at(at));
    const mm_point out = mm_heading(mm_point_at(at), mm_point_at(point_at(work, point, step + 1)));
    const double miter = (double)work->outset / fmax(1 + in.x * out.x + in.y * out.y, 1);
    return clear_of_flanks(work, point, step,
                           (mm_position){at.x + mm_nearest(miter * (in.y + out.y)),
                                         at.y - mm_nearest(miter * (in.x + out.x))});
}

/* Points `handle` the way that a curve leads at the middle one of three points, unless that is a
 * corner. */
static void find_handle(const mm_position points[3], double length, mm_point *handle)
{
    const int turn =
        mm_degrees_between(mm_step(points[0], points[1]), mm_step(points[1], points[2]));
    if (turn <= MOST_SMOOTH_TURN && turn >= -MOST_SMOOTH_TURN &&
        !mm_same_position(points[0], points[2]))
        *handle = mm_offset((mm_point){0, 0},
                            mm_heading(mm_point_at(points[0]), mm_point_at(points[2])), length / 3);
}

/* On from a point to the next. */
static void draw_stretch(const outliner *work, uint32_t point)
{
    const mm_position around[] = {position_at(work, point, -1), position_at(work, point, 0),
                                  position_at(work, point, 1), position_at(work, point, 2)};
    const mm_point from = mm_position_in_picture(work->scene, around[1]);
    const mm_point to = mm_position_in_picture(work->scene, around[2]);
    const mm_point third = mm_offset((mm_point){0, 0}, mm_minus(to, from), 1.0 / 3);
    mm_point handles[] = {third, third};
    find_handle(around, mm_distance(from, to), &handles[0]);
    find_handle(around + 1, mm_distance(from, to), &handles[1]);
    if (mm_distance(handles[0], third) + mm_distance(handles[1], third) <
        0.002 * work->scene->layout.cell)
        work->canvas->line(work->canvas, to);
    else
        work->canvas->curve(work->canvas, mm_offset(from, handles[0], 1),
                            mm_offset(to, handles[1], -1), to);
}

/* Shares of a line's length. */
typedef struct {
    double first, last;
} portion;

/* `first` is not below `last` if no part of the line is. */
static portion part_within(opening disc, mm_position from, mm_position to)
{
    const mm_point line = mm_point_at(mm_step(from, to));
    const mm_point offset = mm_minus(disc.center, mm_point_at(from));
    const double length = line.x * line.x + line.y * line.y;
    const double aside = line.x * offset.y - line.y * offset.x;
    const double square = disc.radius * disc.radius * length - aside * aside;
    if (square <= 0 || mm_cross(mm_step(from, to), disc.outward) > 0)
        return (portion){1, 0};
    const double middle = line.x * offset.x + line.y * offset.y;
    return (portion){fmax((middle - sqrt(square)) / length, 0),
                     fmin((middle + sqrt(square)) / length, 1)};
}

static portion part_in_gaps(const outliner *work, mm_position from, mm_position to)
{
    portion all = {1, 0};
    for (size_t end = 0; end < mm_end_count(work->scene->maze); end++) {
        const portion part = part_within(work->openings[end], from, to);
        if (part.first < part.last)
            all = (portion){fmin(all.first, part.first), fmax(all.last, part.last)};
    }
    return all;
}

static bool misses(mm_box window, mm_point from, mm_point to)
{
    return fmax(from.y, to.y) < window.low.y || fmin(from.y, to.y) > window.high.y ||
           fmax(from.x, to.x) < window.low.x || fmin(from.x, to.x) > window.high.x;
}

static void stroke_contour(const outliner *work, mm_box window)
{
    enum { LONGEST_PATH = 200, LONGEST_LINE = 4 /* cells */ };
    mm_canvas *canvas = work->canvas;
    unsigned drawn = 0; /* stretches of the path that is open */
    for (uint32_t i = mm_contour_first(work->contours, work->contour);
         i < work->contours->ends[work->contour]; i++) {
        const double y = mm_position_in_picture(work->scene, work->contours->points[i]).y;
        if (y < window.low.y - LONGEST_LINE * work->scene->layout.cell ||
            y > window.high.y + LONGEST_LINE * work->scene->layout.cell) {
            drawn = 0;
            continue;
        }
        const mm_position ends[] = {position_at(work, i, 0), position_at(work, i, 1)};
        const mm_point from = mm_position_in_picture(work->scene, ends[0]);
        const mm_point to = mm_position_in_picture(work->scene, ends[1]);
        if (misses(window, from, to)) {
            drawn = 0;
            continue;
        }
        const portion gap = part_in_gaps(work, ends[0], ends[1]);
        if (gap.first >= gap.last) {
            if (drawn++ % LONGEST_PATH == 0)
                canvas->move(canvas, from);
            draw_stretch(work, i);
            continue;
        }
        if (gap.first > 0)
            mm_draw_line(canvas, from, mm_offset(from, mm_minus(to, from), gap.first));
        if (gap.last < 1)
            mm_draw_line(canvas, mm_offset(from, mm_minus(to, from), gap.last), to);
        drawn = gap.last < 1;
    }
}

/* All of it is one shape, since a hole does not say whose it is. */
static void fill_ornament(outliner work, mm_box window, mm_task *task)
{
    const mm_contours *ornament = work.contours;
    bool has_begun = false;
    for (work.contour = 0;
         work.contour < ornament->count && mm_tick(task, "drawing", work.contour, ornament->count);
         work.contour++) {
        const uint32_t first = mm_contour_first(ornament, work.contour);
        mm_bounds bounds = MM_EMPTY_BOUNDS;
        for (uint32_t i = first; i < ornament->ends[work.contour]; i++)
            bounds = mm_bounds_with(bounds, ornament->points[i]);
        if (misses(window, mm_position_in_picture(work.scene, bounds.low),
                   mm_position_in_picture(work.scene, bounds.high)))
            continue;
        (has_begun ? work.canvas->contour : work.canvas->move)(
            work.canvas, mm_position_in_picture(work.scene, ornament->points[first]));
        has_begun = true;
        for (uint32_t i = first; i < ornament->ends[work.contour]; i++)
            draw_stretch(&work, i);
    }
}

static opening gap_opening(const outliner *work, mm_end end)
{
    const mm_mesh_gap *gap = &mm_mesh_of(&work->scene->maze->grid)->cells[end.cell].gap;
    const double radius =
        end.gap == MM_NO_GAP ? 0 : (double)(gap->half_width + 2 * work->outset) / MM_UNIT;
    return (opening){mm_point_at(mm_advance(gap->mouth, gap->outward, work->outset, MM_UNIT)),
                     radius, gap->outward};
}

static opening tube_opening(const mm_maze *maze, mm_end end)
{
    if (end.gap == MM_NO_GAP)
        return (opening){.radius = 0};
    const mm_point mouth = mm_gap_mouth(maze, end);
    const mm_point heading = mm_heading(mm_point_at(mm_grid_center(&maze->grid, end.cell)), mouth);
    return (opening){.center = mm_offset(mouth, heading, MM_TUBE_OVERRUN),
                     .radius = hypot(MM_TUBE_OVERRUN, mm_tube_radius(maze->grid.kind))};
}

bool mm_draw_mesh_tubes(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_maze *maze = scene->maze;
    const double reach = scene->layout.thickness + scene->layout.cell / 2;
    outliner work = {.scene = scene, .canvas = canvas, .contours = scene->tubes};
    for (size_t end = 0; end < mm_end_count(maze); end++)
        work.openings[end] = tube_opening(maze, mm_end_at(maze, end));
    canvas->pen(canvas, (mm_pen){scene->look.ink, MM_ROUND_TIP, scene->layout.thickness});
    for (; work.contour < scene->tubes->count &&
           mm_progress(task, "drawing", work.contour, scene->tubes->count);
         work.contour++)
        stroke_contour(&work, mm_box_grow(window, reach, reach));
    return mm_ok(task);
}

/* What is no part of the maze is filled with ink; but a motif's is outlined. */
static void draw_details(const mm_scene *scene, double line, mm_canvas *canvas, mm_box window,
                         mm_task *task)
{
    const mm_motif *motif = scene->look.figure ? scene->look.figure->motif : NULL;
    if (mm_draws_floor_whole(scene) && !motif)
        return;
    mm_turning edges = mm_turning_begin(canvas, (mm_point){0, 0}, 0, 1);
    edges.outline = (mm_pen){scene->look.ink, MM_ROUND_TIP, line};
    outliner work = {
        .scene = scene, .canvas = canvas, .contours = &mm_mesh_of(&scene->maze->grid)->ornament};
    if (!motif || scene->look.fill.alpha) {
        canvas->pen(canvas, (mm_pen){motif ? scene->look.fill : scene->look.ink, MM_FILL, 0});
        fill_ornament(work, window, task);
    }
    if (!motif || work.contours->count == 0)
        return;
    work.canvas = &edges.canvas;
    work.canvas->pen(work.canvas, edges.outline);
    fill_ornament(work, window, task);
}

static double thin_line(const mm_layout *layout)
{
    return !layout->style->draws_passages
               ? mm_wall_width(layout)
               : fmax(fmin(layout->thickness, layout->cell / 14), layout->medium.least_line);
}

/* A small maze may have taken some of the face, where its lines would be walls. */
bool mm_draw_figure_face(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_motif *motif = scene->look.figure ? scene->look.figure->motif : NULL;
    const mm_grid *grid = &scene->maze->grid;
    if (!motif || !grid->kind->is_mesh || mm_mesh_of(grid)->ornament.count == 0)
        return true;
    canvas->pen(canvas, (mm_pen){.tip = MM_CLIP});
    fill_ornament(
        (outliner){.scene = scene, .canvas = canvas, .contours = &mm_mesh_of(grid)->ornament},
        mm_box_grow(window, INFINITY, INFINITY), task);
    mm_draw_face(motif, mm_bounds_in_picture(scene),
                 &(mm_brush){canvas, .ink = scene->look.ink, mm_look_paper(&scene->look),
                             thin_line(&scene->layout)});
    return mm_ok(task);
}

bool mm_draw_border(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const mm_layout *layout = &scene->layout;
    const double thin = thin_line(layout);
    const double bold = !layout->style->draws_passages
                            ? fmax(fmin(BOLDNESS * thin, BOLDEST * layout->cell), thin)
                            : thin;
    const size_t first_island = mesh->border.count - mesh->island_count;
    outliner work = {.scene = scene,
                     .canvas = canvas,
                     .contours = &mesh->border,
                     .outset = !layout->style->draws_passages ? 0 : STANDOFF};
    for (size_t end = 0; end < mm_end_count(scene->maze); end++)
        work.openings[end] = gap_opening(&work, mm_end_at(scene->maze, end));
    const size_t count = !layout->style->draws_passages ? mesh->border.count : first_island;
    window = mm_box_grow(window, bold + layout->cell / 2, bold + layout->cell / 2);
    for (; work.contour < count && mm_progress(task, "drawing", work.contour, count);
         work.contour++) {
        if (work.contour == 0 || work.contour == first_island)
            canvas->pen(canvas,
                        (mm_pen){scene->look.ink, MM_ROUND_TIP, work.contour == 0 ? bold : thin});
        stroke_contour(&work, window);
        memset(work.openings, 0, sizeof work.openings);
    }
    draw_details(scene, thin, canvas, window, task);
    return mm_ok(task);
}
