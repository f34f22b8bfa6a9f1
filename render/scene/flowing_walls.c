#include "flowing_walls.h"

#include "border_index.h"

#include <stdlib.h>

/* In cells. A corner stays this near its place, and no nearer than this to a cell's centre or to
 * the border, unless it began so. */
#define MOST_MOVE 0.3
#define LEAST_FROM_CENTER 0.46
#define LEAST_FROM_BORDER 0.6

typedef struct {
    mm_cell cells[3];
    uint32_t count;
} cells_round;

typedef struct {
    mm_mesh_view *view;
    const mm_mesh *mesh;
    mm_border_index border;
    cells_round *around; /* by point */
} easing;

static void list_cells_round(const easing *work)
{
    const mm_mesh *mesh = work->mesh;
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++) {
        for (uint32_t i = 0; i < mesh->cells[cell].point_count; i++) {
            cells_round *at = &work->around[mesh->polygons[mesh->cells[cell].first_point + i]];
            if (at->count < MM_COUNT(at->cells))
                at->cells[at->count++] = cell;
        }
    }
}

static double border_distance(const easing *work, mm_point at)
{
    return (double)mm_border_distance(&work->border, (mm_position){mm_nearest(at.x * MM_UNIT),
                                                                   mm_nearest(at.y * MM_UNIT)}) /
           MM_UNIT;
}

/* From a place to the nearest of a corner's walls, if the corner were `at`. */
static double wall_distance(const mm_mesh_view *view, uint32_t corner, mm_point at, mm_point place)
{
    const mm_point offset = mm_minus(place, at);
    double least = INFINITY;
    for (uint32_t i = view->starts[corner]; i < view->starts[corner + 1]; i++) {
        const mm_point wall = mm_minus(view->points[view->neighbors[i]], at);
        const double share =
            (wall.x * offset.x + wall.y * offset.y) / (wall.x * wall.x + wall.y * wall.y);
        const double distance = mm_distance(place, mm_offset(at, wall, MM_CLAMP(share, 0, 1)));
        least = MM_MIN(least, distance);
    }
    return least;
}

static bool may_move(const easing *work, uint32_t point, mm_point to)
{
    const mm_point from = work->view->points[point];
    if (mm_distance(mm_point_at(mm_mesh_point(work->mesh, point)), to) > MOST_MOVE)
        return false;
    for (uint32_t i = 0; i < work->around[point].count; i++) {
        const mm_point center = mm_point_at(work->mesh->cells[work->around[point].cells[i]].center);
        if (mm_distance(center, to) < fmin(mm_distance(center, from), LEAST_FROM_CENTER) ||
            wall_distance(work->view, point, to, center) <
                fmin(wall_distance(work->view, point, from, center), MM_FLOWING_ROOM))
            return false;
    }
    const double to_border = border_distance(work, to);
    return to_border >= LEAST_FROM_BORDER || to_border >= border_distance(work, from);
}

static uint32_t *neighbors_of(const mm_mesh_view *view, uint32_t point)
{
    return view->neighbors + view->starts[point];
}

/* Puts last the wall that should be the branch: one that soon ends, or else the one that leaves the
 * other two straightest. */
static void choose_branch(const mm_mesh_view *view, uint32_t point)
{
    uint32_t *ends = neighbors_of(view, point);
    const mm_point at = view->points[point];
    size_t best = 0;
    double most = -INFINITY;
    for (size_t i = 0; i < 3; i++) {
        const double spread = mm_distance(mm_heading(at, view->points[ends[(i + 1) % 3]]),
                                          mm_heading(at, view->points[ends[(i + 2) % 3]]));
        const double merit = spread + (mm_walls_at(view, ends[i]) == 1 ? 0.2 : 0);
        best = merit > most ? i : best;
        most = fmax(most, merit);
    }
    const uint32_t branch = ends[best];
    ends[best] = ends[2];
    ends[2] = branch;
}

static bool is_in_curve(const mm_mesh_view *view, uint32_t point)
{
    return point >= view->first_corner &&
           (mm_walls_at(view, point) == 2 || mm_has_branch(view, point));
}

/* From a corner in a curve to halfway between the corners before and after it. */
static mm_point bow_at(const mm_mesh_view *view, uint32_t point)
{
    const uint32_t *ends = neighbors_of(view, point);
    const mm_point middle = mm_offset(view->points[ends[0]],
                                      mm_minus(view->points[ends[1]], view->points[ends[0]]), 0.5);
    return mm_minus(middle, view->points[point]);
}

/* A corner moves so that its wall bows there a little less than it does at the corners beside it.
 * So zigzags straighten, while a wall that keeps turning one way, as round a dead end, stays full.
 */
static void ease_corner(const easing *work, uint32_t point)
{
    const mm_mesh_view *view = work->view;
    mm_point excess = bow_at(view, point);
    for (size_t i = 0; i < 2; i++) {
        const uint32_t next = neighbors_of(view, point)[i];
        const bool goes_on = is_in_curve(view, next) && mm_wall_arrival(view, point, next).row == 0;
        excess = mm_offset(excess, bow_at(view, goes_on ? next : point), goes_on ? -0.4 : -0.25);
    }
    for (int part = 3; part < 20; part *= 2) {
        const mm_point to = mm_offset(view->points[point], excess, 1.0 / part);
        if (may_move(work, point, to)) {
            view->points[point] = to;
            return;
        }
    }
}

/* The middle of the curve that the tracer will draw round a corner. */
static mm_point middle_of_bend(const mm_mesh_view *view, uint32_t point)
{
    const mm_point at = view->points[point];
    const mm_point first =
        mm_corner_place(view, mm_wall_arrival(view, point, neighbors_of(view, point)[0]));
    const mm_point second =
        mm_corner_place(view, mm_wall_arrival(view, point, neighbors_of(view, point)[1]));
    const double bend = fmin(fmin(mm_distance(at, first), mm_distance(at, second)), 1) / 2;
    return mm_offset(mm_offset(at, mm_heading(at, first), 0.27 * bend), mm_heading(at, second),
                     0.27 * bend);
}

static void ease_walls(const easing *work, uint32_t count, mm_task *task)
{
    enum { ROUNDS = 8 };
    mm_mesh_view *view = work->view;
    list_cells_round(work);
    for (uint32_t point = view->first_corner; point < count; point++)
        if (mm_has_branch(view, point))
            choose_branch(view, point);
    for (int round = 0; round < ROUNDS && mm_progress(task, "drawing", 0, 1); round++)
        for (uint32_t point = view->first_corner; point < count; point++)
            if (is_in_curve(view, point))
                ease_corner(work, point);
    memcpy(view->branch_ends, view->points, count * sizeof *view->points);
    for (uint32_t step = 0; step < 2 * count; step++) /* twice, since one may depend on the next */
        if (mm_has_branch(view, step % count))
            view->branch_ends[step % count] = middle_of_bend(view, step % count);
}

bool mm_make_walls_flow(mm_mesh_view *view, const mm_mesh *mesh, mm_task *task)
{
    const uint32_t count = (uint32_t)mm_mesh_point_count(mesh);
    easing work = {
        .view = view, .mesh = mesh, .around = mm_alloc(task, count, sizeof *work.around)};
    view->branch_ends = mm_alloc(task, count, sizeof *view->branch_ends);
    if (work.around && view->branch_ends && mm_border_index_init(&work.border, &mesh->border, task))
        ease_walls(&work, count, task);
    mm_border_index_free(&work.border);
    free(work.around);
    return mm_ok(task);
}
