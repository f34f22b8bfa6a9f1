/* A picture outside slides away from its mark, in several directions, until it is clear. The place
 * wins that is nearest, most in line with the gap, and least widens the whole. */
#include "end_pictures.h"

#include "obstacles.h"
#include "plate_fit.h"
#include "plates.h"

#include <stdlib.h>

#define LEAST_SIZE 1.2
#define WALL_MARGIN 0.2 /* inside a room */

typedef struct {
    const mm_maze *maze;
    const mm_mesh_view *view;
    mm_obstacles obstacles;
    mm_box bounds;
    double size;
    mm_point space; /* that the whole will be scaled to fit; or zeros */
    bool has_approaches;
} placing;

/* The height of a square picture beside a maze with those bounds. */
static double usual_size(mm_box bounds, const mm_look *look)
{
    const double width = mm_box_width(bounds);
    const double height = mm_box_height(bounds);
    return fmax(0.22 * mm_end_size(look) * sqrt(width * height), LEAST_SIZE);
}

static mm_box box_about(mm_point center, mm_point half)
{
    return (mm_box){mm_minus(center, half), mm_offset(center, half, 1)};
}

/* Half its width and height, for about the area of a square of that size. */
static mm_point half_extent(double aspect, double size)
{
    const double stretch = sqrt(aspect);
    const double half = size / 2 * fmin(1, 1.35 / fmax(stretch, 1 / stretch));
    return (mm_point){half * stretch, half / stretch};
}

static double distance_to_box(mm_point point, mm_box box)
{
    return mm_distance(point, (mm_point){MM_CLAMP(point.x, box.low.x, box.high.x),
                                         MM_CLAMP(point.y, box.low.y, box.high.y)});
}

typedef struct {
    mm_box box;
    double cost;
} candidate;

typedef struct {
    mm_point from, outward; /* beyond the mark */
    mm_point half;
} anchor;

static double shrinking(const placing *work, mm_box whole)
{
    return fmax(mm_box_width(whole) / work->space.x, mm_box_height(whole) / work->space.y) *
           sqrt(work->space.x * work->space.y);
}

/* In a given space, growth matters most in the direction that would make the maze smaller. */
static double cost_of_growth(const placing *work, mm_box whole)
{
    const double wider = mm_box_width(whole) - mm_box_width(work->bounds);
    const double taller = mm_box_height(whole) - mm_box_height(work->bounds);
    return work->space.x > 0 ? 3 * (shrinking(work, whole) - shrinking(work, work->bounds)) +
                                   0.5 * (wider + taller)
                             : 1.3 * wider + 0.9 * taller;
}

/* Gives up where its centre meets anything, so that it never passes over a wall into the maze. */
static candidate slide(const placing *work, anchor at, double angle)
{
    enum { STEPS = 40 };
    const mm_point heading = mm_turn_about((mm_point){0, 0}, at.outward, angle);
    const double margin = fmax(0.3, 0.07 * work->size);
    const double step = 1.5 * (at.half.x + at.half.y + margin) / STEPS;
    for (int i = 1; i <= STEPS; i++) {
        const mm_point center = mm_offset(at.from, heading, i * step);
        const mm_box box = box_about(center, at.half);
        if (!mm_is_clear(&work->obstacles,
                         box_about(center, (mm_point){0.13 + step / 2, 0.13 + step / 2})))
            break;
        if (distance_to_box(at.from, box) == 0 ||
            !mm_is_clear(&work->obstacles, mm_box_grow(box, margin, margin)))
            continue;
        return (candidate){box, 1.5 * distance_to_box(at.from, box) +
                                    0.25 * angle * angle * work->size +
                                    cost_of_growth(work, mm_box_join(work->bounds, box))};
    }
    return (candidate){.cost = INFINITY};
}

/* Past all that is there, for a gap in a bay that has no room. */
static mm_box place_beyond(const placing *work, anchor at)
{
    mm_point center = at.from;
    while (distance_to_box(center, mm_box_grow(work->bounds, at.half.x + 0.5, at.half.y + 0.5)) ==
           0)
        center = mm_offset(center, at.outward, work->size / 8);
    return box_about(center, at.half);
}

static void place_outside(const placing *work, mm_end end, mm_end_picture *placed)
{
    static const double shares[] = {1, 0.8, 0.6, 0.4};
    /* To each side. On a page it may also go round a corner, to stand beside the maze. One of three
     * starts stays by its own gap, and one that a path leads to stays near it. */
    const int directions = work->maze->wrong_start_count && end.cell != work->maze->finish.cell ? 1
                           : work->space.x > 0 && !work->has_approaches                         ? 11
                                                                                                : 6;
    const mm_point outward = mm_gap_heading(work->maze, end);
    anchor at = {mm_offset(mm_gap_mouth(work->maze, end), outward,
                           1.25 * placed->mark + 0.3 + work->size / 30),
                 outward,
                 {0, 0}};
    candidate best = {.cost = INFINITY};
    for (size_t i = 0; i < MM_COUNT(shares); i++) {
        at.half = half_extent(placed->aspect, shares[i] * work->size);
        for (int turn = -directions; turn <= directions; turn++) {
            candidate found = slide(work, at, turn * 0.2);
            found.cost += (work->space.x > 0 ? 7 : 4) * (1 - shares[i]) * work->size;
            best = found.cost < best.cost ? found : best;
        }
        if (best.cost < 1.6 * work->size)
            break;
    }
    at.half = half_extent(placed->aspect, work->size);
    placed->box = isfinite(best.cost) ? best.box : place_beyond(work, at);
}

/* The largest that fits with the end's centre well within it. */
static void place_inside(const placing *work, mm_point center, mm_end_picture *placed)
{
    enum { SHIFTS = 7, HALVINGS = 8 };
    mm_obstacles walls = {.task = work->obstacles.task};
    mm_add_walls(&walls, work->maze, work->view,
                 box_about(center, (mm_point){2 * work->size + 2, 2 * work->size + 2}));
    double largest = 0.25;
    placed->box = box_about(center, half_extent(placed->aspect, largest));
    for (int i = 0; i < SHIFTS * SHIFTS; i++) {
        const int row = i / SHIFTS;
        const mm_point shift = {(2.0 * (i % SHIFTS) + 1) / SHIFTS - 1,
                                (2.0 * row + 1) / SHIFTS - 1};
        double high = work->size;
        for (int halving = 0; halving < HALVINGS; halving++) {
            const double size = (largest + high) / 2;
            const mm_point half = half_extent(placed->aspect, size);
            const mm_box box = box_about(
                (mm_point){center.x + shift.x * half.x, center.y + shift.y * half.y}, half);
            const bool fits = mm_is_clear(&walls, mm_box_grow(box, WALL_MARGIN, WALL_MARGIN));
            placed->box = fits ? box : placed->box;
            *(fits ? &largest : &high) = size;
        }
    }
    free(walls.groups);
}

static void add_box(mm_obstacles *obstacles, mm_box box)
{
    const mm_point corners[] = {
        box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    for (size_t i = 0; i < MM_COUNT(corners); i++)
        mm_add_obstacle_line(obstacles, corners[i], corners[(i + 1) % MM_COUNT(corners)]);
}

/* It looks towards the maze. */
static bool needs_mirroring(const mm_end_picture *placed, mm_box bounds)
{
    const bool is_on_left = placed->box.low.x + placed->box.high.x < bounds.low.x + bounds.high.x;
    return !placed->is_inside &&
           placed->picture->facing == (is_on_left ? MM_FACES_LEFT : MM_FACES_RIGHT);
}

static void add_mark(placing *work, mm_end end, double size)
{
    const mm_point outward = mm_gap_heading(work->maze, end);
    const mm_point mouth = mm_gap_mouth(work->maze, end);
    for (int side = -1; side <= 1; side++)
        mm_add_obstacle_line(&work->obstacles,
                             mm_offset(mouth, mm_right_of(outward), side * 0.4 * size),
                             mm_offset(mm_offset(mouth, outward, 1.125 * size),
                                       mm_right_of(outward), side * 0.4 * size));
}

/* A picture at a closed end on the outer wall stands where it would if there were a gap. */
static mm_end with_gap(const mm_maze *maze, mm_end end)
{
    const mm_spot spot = mm_grid_locate(&maze->grid, end.cell);
    for (unsigned side = maze->grid.kind->sides; end.gap == MM_NO_GAP && side-- > 0;)
        if (mm_maze_faces_out(maze, spot, side))
            end.gap = side;
    return end;
}

/* What a picture must keep clear of: the outline, and the other ends' pictures and ways out. */
static void gather_obstacles(placing *work, const mm_end_picture *placed, size_t index)
{
    const mm_maze *maze = work->maze;
    const double reach = 4 * work->size + 2;
    work->obstacles.count = 0;
    mm_add_outline(&work->obstacles, maze,
                   box_about(mm_gap_mouth(maze, with_gap(maze, mm_end_at(maze, index))),
                             (mm_point){reach, reach}));
    for (size_t i = 0; i < mm_end_count(maze); i++) {
        const mm_end end = with_gap(maze, mm_end_at(maze, i));
        if (i != index && placed[i].picture && !placed[i].is_inside &&
            mm_box_width(placed[i].box) > 0)
            add_box(&work->obstacles, placed[i].box);
        if (end.gap != MM_NO_GAP)
            add_mark(work, end, i == index ? placed[i].mark : fmax(placed[i].mark, 0.9));
    }
}

static void place_in_room(const placing *work, size_t index, mm_end_picture *placed,
                          const mm_task *task)
{
    const char *option = index == MM_FINISH ? "finish-picture" : "start-picture";
    place_inside(work,
                 mm_point_at(mm_grid_center(&work->maze->grid, mm_end_at(work->maze, index).cell)),
                 placed);
    if (fmax(mm_box_width(placed->box), mm_box_height(placed->box)) < fmin(0.9, work->size / 3))
        mm_warn_of(task, option,
                   "--%s has little room, so it is small: move that end, or if the "
                   "maze was saved, make it anew with the picture",
                   option);
}

static void place_by_gap(placing *work, mm_end_picture *all, size_t index, mm_box bounds)
{
    const mm_end end = with_gap(work->maze, mm_end_at(work->maze, index));
    mm_end_picture *placed = &all[index];
    gather_obstacles(work, all, index);
    place_outside(work, end, placed);
    placed->is_mirrored = needs_mirroring(placed, bounds);
    const mm_point middle =
        mm_offset(mm_gap_mouth(work->maze, end), mm_gap_heading(work->maze, end),
                  MM_MARK_DISTANCE * placed->mark + 0.25);
    work->bounds =
        mm_box_join(mm_box_join(work->bounds, placed->box),
                    box_about(middle, (mm_point){0.55 * placed->mark, 0.55 * placed->mark}));
}

/* The gap's place varies with the grid, so a picture may have to give way to its mark. It shrinks
 * towards its far corner, since a step back could take it out of the frame. */
static mm_box clear_of_mark(mm_box box, const mm_maze *maze, mm_end end, double size)
{
    enum { MOST_STEPS = 20 };
    const mm_point middle = mm_offset(mm_gap_mouth(maze, end), mm_gap_heading(maze, end),
                                      MM_MARK_DISTANCE * size + 0.1);
    const mm_box mark = mm_box_about(middle, (mm_point){size + 0.1, size + 0.1});
    const mm_point corner = {middle.x < mm_box_middle(box).x ? box.high.x : box.low.x,
                             middle.y < box.high.y - 0.2 * mm_box_height(box) ? box.high.y
                                                                              : box.low.y};
    for (int step = 0; step < MOST_STEPS && size > 0 && mm_boxes_overlap(box, mark); step++)
        box = (mm_box){mm_between(box.low, corner, 0.03), mm_between(box.high, corner, 0.03)};
    return box;
}

static bool place_on_plate(const mm_maze *maze, const mm_motif *plate, size_t index,
                           mm_end_picture *placed)
{
    if (!plate || !mm_has_stand(maze, plate, index))
        return false;
    placed->box = clear_of_mark(mm_plate_in_cells(maze, plate, mm_plate_stand(plate, index)), maze,
                                mm_end_at(maze, index), placed->mark);
    placed->is_on_plate = true;
    placed->is_mirrored = needs_mirroring(placed, mm_box_of_bounds(maze->bounds));
    return true;
}

bool mm_place_end_pictures(mm_end_picture placed[MM_MOST_ENDS], const mm_maze *maze,
                           const mm_mesh_view *view, const mm_look *look, mm_box space,
                           mm_box *bounds, mm_task *task)
{
    placing work = {maze,
                    view,
                    {.task = task},
                    *bounds,
                    usual_size(*bounds, look),
                    mm_minus(space.high, space.low),
                    mm_has_story_in_scenery(look)};
    if (look->plate)
        work.bounds =
            mm_box_join(*bounds, mm_plate_in_cells(maze, look->plate, mm_plate_box(look->plate)));
    /* Cells with clues are few and large, and three pictures abreast need room. */
    work.size *= mm_has_clues(&maze->exercise) || maze->wrong_start_count ? 0.7 : 1;
    const double mark = look->marks == MM_NO_MARKS ? 0 : fmax(0.45, 0.2 * work.size);
    for (size_t i = 0; i < mm_end_count(maze); i++) {
        const mm_picture *picture = look->pictures[i == MM_FINISH];
        placed[i] = (mm_end_picture){
            .picture = picture,
            .aspect = look->end_aspects[i == MM_FINISH] > 0 || !picture
                          ? look->end_aspects[i == MM_FINISH]
                          : mm_picture_aspect(picture),
            .mark = mm_end_at(maze, i).gap == MM_NO_GAP ? 0 : mark,
            .is_inside = picture && with_gap(maze, mm_end_at(maze, i)).gap == MM_NO_GAP};
    }
    size_t order[MM_MOST_ENDS];
    for (size_t i = 0, count = mm_list_ends(maze, order); i < count && mm_ok(task); i++)
        if (placed[order[i]].is_inside)
            place_in_room(&work, order[i], &placed[order[i]], task);
        else if (placed[order[i]].picture &&
                 !place_on_plate(maze, look->plate, order[i], &placed[order[i]]))
            place_by_gap(&work, placed, order[i], *bounds);
    *bounds = work.bounds;
    free(work.obstacles.groups);
    return mm_ok(task);
}
