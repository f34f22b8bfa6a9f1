/* A road is a string of points: its cells' centres, and the bends between those. Each point pushes
 * all others away, keeps its distance from the next, and resists a sharp turn. So roads move apart
 * until they fill the land evenly, hairpins open into loops, and side roads leave squarely. */
#include "roads.h"

#include <stdlib.h>

/* In positions: two points that are farther apart keep so; and how tightly a road may turn. */
enum { LONG_STRIDE = 600, LEAST_RADIUS = 560, LEAST_RADIUS_AT_FORK = 2500 };

enum {
    ROUNDS = 72,
    OPENING_ROUNDS = 6, /* after which each fork keeps its through road */
    EASINGS = 3,
    ROUNDS_A_SEARCH = 6,
    MOST_MOVE = 45,
    FORCE_UNIT = 1024
};

/* In positions: how far apart roads are held; how far a point pushes; and how far off it is listed
 * as near. */
enum { APART = 960, FORK_APART = 600, REACH = 1060, SEARCH = 1250 };

/* In positions: from the middle of a road to the edge of the land, of a clearing, of an open place
 * and of a valley; and between the posts along an outline, and from those. */
enum {
    TO_EDGE = 440,
    TO_CLEARING = 690,
    TO_OPEN_PLACE = 420,
    TO_VALLEY = 440,
    POST_PITCH = 200,
    TO_POST = 520
};

/* In positions: of a road round an item; and of the room at a dead end, for what may block it. In
 * an outline nothing does, and the room would push it into another road. */
enum { BULGE = 190, DEAD_END_ROOM = 600 };

/* A clearing or a span is fixed, and so are the bends by which its roads leave straight out. */
typedef enum { FREE, FIXED, POST } freedom;

typedef struct {
    mm_position at, force, sway;
    mm_position valley; /* the nearest place on its middle line, at the last search */
    mm_position *home;  /* in the mesh */
    mm_cell cell;       /* that it is nearest along its road */
    uint32_t beside[MM_MAX_SIDES], degree; /* at a fork, a road runs through the first two */
    uint32_t next;                         /* in its square */
    freedom freedom;
    int64_t bulge; /* by which its road is wider, each side */
    int64_t room;  /* that it would like besides, but gives up when roads are crowded */
} point;

typedef struct {
    uint32_t a, b;
    int64_t length; /* at rest, for two that follow each other; for two that are near, the least */
} pair;

typedef struct {
    pair *items;
    size_t count, capacity;
} pair_list;

typedef struct {
    mm_mesh *mesh;
    const mm_bits *open;
    point *points;
    size_t count, capacity;
    pair_list joined, near;
    uint32_t *squares; /* by square of the search: its first point */
    int64_t cols, rows;
    int64_t stride, phase, wavelength, sway; /* which the seed varies */
    mm_task *task;
} bender;

static void add_pair(pair_list *list, pair added, mm_task *task)
{
    pair *items = mm_grow(task, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (items) {
        items[list->count++] = added;
        list->items = items;
    }
}

static uint32_t add_point(bender *work, point added)
{
    point *points =
        mm_grow(work->task, work->points, &work->capacity, work->count + 1, sizeof *points);
    if (!points)
        return 0;
    work->points = points;
    points[work->count] = added;
    return (uint32_t)work->count++;
}

/* A link that is far longer than usual stays so, since it crosses where there is no land. */
static void join(bender *work, uint32_t a, uint32_t b)
{
    if (!mm_ok(work->task))
        return;
    point *points = work->points;
    const int64_t length = mm_whole_distance(points[a].at, points[b].at);
    add_pair(&work->joined,
             (pair){a, b, length > LONG_STRIDE ? length - LONG_STRIDE / 3 : work->stride},
             work->task);
    points[a].beside[points[a].degree++] = b;
    points[b].beside[points[b].degree++] = a;
}

static freedom freedom_of(const mm_mesh *mesh, mm_cell cell)
{
    return mm_is_clearing(&mesh->cells[cell]) || mm_is_span(mesh, cell) ? FIXED : FREE;
}

static void add_roads(bender *work)
{
    mm_mesh *mesh = work->mesh;
    for (mm_mesh_cell *cell = mesh->cells; cell < mesh->cells + mesh->cell_count; cell++)
        add_point(work, (point){cell->center, .home = &cell->center, (mm_cell)work->count,
                                .freedom = freedom_of(mesh, (mm_cell)work->count)});
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++) {
        if (!mm_bit(work->open, door->edge))
            continue;
        const freedom own = freedom_of(mesh, door->cells[0]);
        uint32_t last = door->cells[0];
        for (size_t i = 0; i < MM_ROAD_BENDS; i++) {
            mm_position *bend = &mesh->bends[door->first_bend + i];
            const uint32_t added =
                add_point(work, (point){*bend, .home = bend, door->cells[i], .freedom = own});
            join(work, last, added);
            last = added;
        }
        join(work, last, door->cells[1]);
    }
}

/* The two arms that are most nearly in line. */
static void choose_through_road(const bender *work, point *fork)
{
    uint32_t *arms = fork->beside;
    for (uint32_t i = 2; i < fork->degree; i++) {
        const mm_position ends[] = {work->points[arms[0]].at, work->points[arms[1]].at};
        const mm_position own = work->points[arms[i]].at;
        const bool nearer = mm_distance_squared(ends[1], own) < mm_distance_squared(ends[0], own);
        const uint32_t spare = arms[nearer];
        if (mm_distance_squared(ends[!nearer], own) > mm_distance_squared(ends[0], ends[1])) {
            arms[nearer] = arms[i];
            arms[i] = spare;
        }
    }
}

static void add_posts(bender *work)
{
    const mm_contours *border = &work->mesh->border;
    for (size_t contour = 0; contour < border->count; contour++) {
        int64_t along = 0;
        for (uint32_t i = mm_contour_first(border, contour); i < border->ends[contour]; i++) {
            const mm_position from = border->points[i];
            const mm_position to = border->points[mm_contour_next(border, contour, i)];
            const int64_t length = mm_whole_distance(from, to);
            for (; along < length; along += POST_PITCH)
                add_point(work, (point){mm_advance(from, mm_step(from, to), along, length),
                                        .freedom = POST});
            along -= length;
        }
    }
}

static mm_position square_of(const bender *work, mm_position at)
{
    const mm_position within = mm_step(work->mesh->bounds.low, at);
    return (mm_position){MM_CLAMP(within.x / SEARCH, 0, work->cols - 1),
                         MM_CLAMP(within.y / SEARCH, 0, work->rows - 1)};
}

/* A fork's arms are spread. Otherwise points may
 * come close only in cells that a road joins. */
static int64_t least_distance(const bender *work, uint32_t first, uint32_t second)
{
    const mm_cell a = work->points[first].cell;
    const mm_cell b = work->points[second].cell;
    const mm_mesh_cell *cell = &work->mesh->cells[a];
    if (a == b)
        return first != a && second != b && work->points[a].degree > 2 ? FORK_APART : 0;
    for (unsigned side = 0; side < MM_MAX_SIDES; side++)
        if (cell->beyond[side] == b &&
            mm_bit(work->open, work->mesh->walls[cell->doors[side]].edge))
            return 0;
    return APART + work->points[first].bulge + work->points[second].bulge;
}

/* Posts come last, and hold back all but the road that leaves the outline for a clearing. */
static void pair_with_square(bender *work, uint32_t index, uint32_t first)
{
    const point *points = work->points;
    const bool is_post = points[index].freedom == POST;
    const int64_t reach = is_post ? SEARCH - REACH + TO_POST : SEARCH;
    for (uint32_t other = first; other != MM_NONE; other = points[other].next)
        if ((!is_post || points[other].freedom == FREE) &&
            mm_distance_squared(points[index].at, points[other].at) < reach * reach)
            add_pair(&work->near,
                     (pair){other, index, is_post ? 0 : least_distance(work, other, index)},
                     work->task);
}

static void find_near_pairs(bender *work)
{
    memset(work->squares, 0xff, (size_t)(work->cols * work->rows) * sizeof *work->squares);
    work->near.count = 0;
    for (uint32_t index = 0; index < work->count; index++) {
        const mm_position own = square_of(work, work->points[index].at);
        for (int64_t y = MM_MAX(own.y - 1, 0); y < MM_MIN(own.y + 2, work->rows); y++)
            for (int64_t x = MM_MAX(own.x - 1, 0); x < MM_MIN(own.x + 2, work->cols); x++)
                pair_with_square(work, index, work->squares[y * work->cols + x]);
        work->points[index].valley =
            mm_nearest_of_valley(&work->mesh->valley, work->points[index].at);
        uint32_t *first = &work->squares[own.y * work->cols + own.x];
        work->points[index].next = *first;
        *first = work->points[index].freedom == POST ? *first : index;
    }
}

static void push(point *pushed, mm_position step, int64_t strength)
{
    pushed->force = mm_advance(pushed->force, step, strength, 1);
}

static void push_apart(const bender *work)
{
    for (const pair *two = work->near.items; two < work->near.items + work->near.count; two++) {
        point *a = &work->points[two->a];
        point *b = &work->points[two->b];
        const mm_position step = mm_step(a->at, b->at);
        const int64_t square = mm_dot(step, step);
        const bool is_post = b->freedom == POST;
        const int64_t reach =
            (is_post ? TO_POST : REACH) + a->bulge + b->bulge + MM_MAX(a->room, b->room);
        const int64_t nearness = FORCE_UNIT - square * FORCE_UNIT / reach / reach;
        if (nearness <= 0)
            continue;
        const int64_t crowding =
            MM_MAX(two->length * two->length - square, 0) * FORCE_UNIT / APART / APART;
        const int64_t strength = (is_post ? nearness * nearness / FORCE_UNIT / 2
                                          : nearness * nearness / FORCE_UNIT / 12) +
                                 crowding / (a->bulge + b->bulge ? 2 : 7);
        push(a, step, -strength);
        push(b, step, strength);
    }
}

/* A road is longer beside an item, or that would cover the next fork. */
static void keep_lengths(const bender *work)
{
    for (const pair *two = work->joined.items; two < work->joined.items + work->joined.count;
         two++) {
        point *a = &work->points[two->a];
        point *b = &work->points[two->b];
        const int64_t length = MM_MAX(mm_whole_distance(a->at, b->at), 1);
        const int64_t strength =
            (length - two->length - a->bulge - b->bulge) * FORCE_UNIT / 4 / length;
        push(a, mm_step(a->at, b->at), strength);
        push(b, mm_step(a->at, b->at), -strength);
    }
}

/* A turn that is too tight cuts its corner. So does nearly any beside a fork, whose own turn adds
 * to it. */
static void resist_turn(const bender *work, point *middle)
{
    point *before = &work->points[middle->beside[0]];
    point *after = &work->points[middle->beside[1]];
    if (middle->degree < 2)
        return;
    const mm_position bow = mm_step(middle->at, mm_midway(before->at, after->at));
    const mm_position swayed = mm_advance(bow, middle->sway, 1, 6);
    push(middle, swayed, FORCE_UNIT / 4);
    push(before, swayed, -FORCE_UNIT / 8);
    push(after, swayed, -FORCE_UNIT / 8);
    const int64_t radius =
        work->points[middle->cell].degree > 2 ? LEAST_RADIUS_AT_FORK : LEAST_RADIUS;
    const int64_t most = mm_distance_squared(before->at, after->at) / 8 / radius;
    if (mm_dot(bow, bow) > most * most)
        push(middle, bow,
             FORCE_UNIT / 3 - FORCE_UNIT / 3 * most / mm_whole_distance((mm_position){0, 0}, bow));
}

static void square_side_road(const bender *work, point *fork)
{
    if (fork->degree != 3)
        return;
    point *side = &work->points[fork->beside[2]];
    const mm_position along =
        mm_step(work->points[fork->beside[0]].at, work->points[fork->beside[1]].at);
    const int64_t lean =
        mm_dot(mm_step(fork->at, side->at), along) * FORCE_UNIT / MM_MAX(mm_dot(along, along), 1);
    push(side, along, -lean * 3 / 10);
    push(fork, along, lean * 3 / 10);
}

/* Roads and the land's edges lean this way, so that long roads wind, and neighbours wind together.
 */
static mm_position sway_at(const bender *work, mm_position at)
{
    const mm_position waves = {mm_wave_at(at.y + work->phase, work->wavelength),
                               mm_wave_at(at.x + work->phase, work->wavelength)};
    return mm_advance((mm_position){0, 0}, waves, work->sway, MM_WAVE_UNIT);
}

static void keep_from(point *kept, mm_position center, int64_t radius, int64_t firmness)
{
    const int64_t clear = radius + kept->bulge;
    if (mm_distance_squared(center, kept->at) >= clear * clear)
        return;
    const int64_t distance = MM_MAX(mm_whole_distance(center, kept->at), 1);
    push(kept, mm_step(center, kept->at), (clear - distance) * firmness / distance);
}

static void keep_on_land(const bender *work, point *kept)
{
    const mm_mesh *mesh = work->mesh;
    const mm_position at = kept->at;
    const mm_position sway = kept->sway = sway_at(work, at);
    const mm_position inset = {TO_EDGE + work->sway + kept->bulge,
                               TO_EDGE + work->sway + kept->bulge};
    const mm_position low = mm_advance(mm_advance(mesh->land.low, inset, 1, 1), sway, 1, 1);
    const mm_position high = mm_advance(mm_step(inset, mesh->land.high), sway, 1, 1);
    push(kept,
         mm_step(at, (mm_position){MM_CLAMP(at.x, low.x, high.x), MM_CLAMP(at.y, low.y, high.y)}),
         FORCE_UNIT / 2);
    for (const mm_disc *disc = mesh->discs; disc < mesh->discs + mesh->clearing_count; disc++)
        keep_from(kept, disc->center, disc->radius + TO_CLEARING, FORCE_UNIT * 2 / 3);
    for (const mm_open_place *place = mesh->open_places;
         place < mesh->open_places + mesh->open_place_count; place++)
        keep_from(kept, mm_nearest_of_spine(*place, at), place->radius + TO_OPEN_PLACE,
                  place == mesh->open_places && mm_has_forecourt(mesh) ? FORCE_UNIT * 2 / 3
                                                                       : FORCE_UNIT / 4);
    if (mesh->valley.radius > 0)
        keep_from(kept, kept->valley, mesh->valley.radius + TO_VALLEY, FORCE_UNIT * 2 / 3);
}

/* However hard an open place or a valley pushes. */
static mm_position within_frame(const mm_mesh *mesh, mm_position at)
{
    enum { NEAREST_EDGE = 500 };
    const mm_bounds land = mesh->land;
    return mesh->open_place_count == 0 && mesh->valley.radius == 0
               ? at
               : (mm_position){
                     MM_CLAMP(at.x, land.low.x + NEAREST_EDGE, land.high.x - NEAREST_EDGE),
                     MM_MIN(at.y, land.high.y - NEAREST_EDGE)};
}

static void move_points(const bender *work)
{
    for (point *each = work->points; each < work->points + work->count; each++) {
        if (each->freedom == FREE) {
            each->at.x += MM_CLAMP(each->force.x / FORCE_UNIT, -MOST_MOVE, MOST_MOVE);
            each->at.y += MM_CLAMP(each->force.y / FORCE_UNIT, -MOST_MOVE, MOST_MOVE);
            *each->home = each->at = within_frame(work->mesh, each->at);
        }
        each->force = (mm_position){0, 0};
    }
}

/* Turns are eased in several small steps, since one large one would overshoot. */
static void take_round(const bender *work)
{
    push_apart(work);
    keep_lengths(work);
    for (point *each = work->points; each < work->points + work->count; each++)
        if (each->freedom == FREE)
            keep_on_land(work, each);
    move_points(work);
    for (int step = 0; step < EASINGS; step++) {
        for (point *each = work->points; each < work->points + work->count; each++) {
            resist_turn(work, each);
            square_side_road(work, each);
        }
        move_points(work);
    }
}

/* The tip of a dead end that has curled into a corner cannot get out by being pushed. */
static void draw_back_if_free(const bender *work, point *tip)
{
    if (tip->degree != 1 || tip->freedom != FREE || tip->bulge > 0)
        return;
    point *last = &work->points[tip->beside[0]];
    const point *first = &work->points[last->beside[&work->points[last->beside[0]] == tip]];
    *tip->home = tip->at = mm_midway(tip->at, last->at);
    *last->home = last->at = mm_midway(last->at, first->at);
}

static void draw_back_crowded_tips(const bender *work)
{
    enum { TOO_NEAR = 800 };
    for (const pair *two = work->near.items; two < work->near.items + work->near.count; two++) {
        point *a = &work->points[two->a];
        point *b = &work->points[two->b];
        if (two->length >= APART && mm_whole_distance(a->at, b->at) < TOO_NEAR) {
            draw_back_if_free(work, a);
            draw_back_if_free(work, b);
        }
    }
}

bool mm_bend_roads(mm_maze *maze, mm_random random, mm_task *task)
{
    const mm_position size = mm_step(maze->bounds.low, maze->bounds.high);
    bender work = {maze->grid.state, maze->open, .cols = size.x / SEARCH + 1,
                   .rows = size.y / SEARCH + 1, .task = task};
    work.stride = 135 + mm_random_below(&random, 40);
    work.phase = mm_random_below(&random, 10 * MM_UNIT);
    work.wavelength = 3000 + mm_random_below(&random, 1400);
    work.sway = work.mesh->border.count
                    ? 60
                    : MM_MIN(60 + maze->cells / 2, 100) + mm_random_below(&random, 45);
    work.squares = mm_alloc(task, (size_t)(work.cols * work.rows), sizeof *work.squares);
    mm_drop_idle_spans(maze);
    add_roads(&work);
    for (mm_cell cell = 0; work.points && cell < work.mesh->cell_count && mm_ok(task); cell++)
        if (work.points[cell].degree == 1 && work.points[cell].freedom == FREE &&
            work.mesh->border.count == 0)
            work.points[cell].room = DEAD_END_ROOM;
    for (size_t i = 0; work.points && i < maze->exercise.item_count && mm_ok(task); i++) {
        work.points[maze->exercise.items[i].cell].bulge = BULGE;
        work.points[maze->exercise.items[i].cell].room = 0;
    }
    add_posts(&work);
    for (uint64_t round = 0; round < ROUNDS && mm_progress(task, "bending", round, ROUNDS);
         round++) {
        if (round % ROUNDS_A_SEARCH == 0)
            find_near_pairs(&work);
        for (size_t i = 0; round < OPENING_ROUNDS && i < work.count; i++)
            choose_through_road(&work, &work.points[i]);
        take_round(&work);
    }
    if (mm_ok(task)) {
        draw_back_crowded_tips(&work);
        mm_draw_back_dead_ends(maze);
    }
    free(work.points);
    free(work.joined.items);
    free(work.near.items);
    free(work.squares);
    return mm_ok(task);
}
