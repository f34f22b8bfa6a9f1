/* One wide road with no fork, for a child to follow with a crayon. Its form is a few corners, which
 * are rounded off; its cells lie evenly along that curve. All of it is in integers. */
#include "puzzle_kinds.h"
#include "roads.h"

#include <stdlib.h>

/* In positions: between two points of the curve, of which every third is a cell's centre; from a
 * clearing to the edge, and from a road's middle; and between the middles of two roads. */
enum { PITCH = 200, EDGE = 130, TO_EDGE = 480, APART = 1050 };

enum { LOOP = 3 * APART }; /* the least run that one takes */

/* In positions: how far from a corner its rounding begins, at most. */
enum { SHARP = 260, ROUND = 100 * MM_UNIT };

enum { LEAST_CLEARING = 700, MOST_CLEARING = 3000, MOST_CORNERS = 80, WHOLE = 1000 };

/* A road runs down y, across a land that begins at 0,0. */
typedef struct {
    mm_position size;
    int64_t radius; /* of the clearings */
    mm_position corners[MOST_CORNERS];
    size_t count;
    int64_t rounding;
    mm_random random;
} course;

static void add(course *made, int64_t x, int64_t y)
{
    if (made->count < MOST_CORNERS)
        made->corners[made->count++] = (mm_position){x, y};
}

static int64_t inset(const course *made)
{
    return made->radius + EDGE;
}

/* From the middle of the first clearing to that of the last, down y. */
static int64_t run_of(const course *made)
{
    return made->size.y - 2 * inset(made);
}

/* From 85 to 100 hundredths of it. */
static int64_t about(course *made, int64_t length)
{
    return length * (850 + mm_random_below(&made->random, 151)) / WHOLE;
}

static void lay_straight(course *made, int64_t legs)
{
    (void)legs;
    const int64_t slant =
        mm_random_below(&made->random, (uint32_t)(made->size.x / 2 - inset(made)) + 1);
    add(made, made->size.x / 2 - slant, inset(made));
    add(made, made->size.x / 2 + slant, made->size.y - inset(made));
}

static void lay_arc(course *made, int64_t legs)
{
    (void)legs;
    const int64_t far = about(made, made->size.x - TO_EDGE);
    add(made, inset(made), inset(made));
    add(made, far, inset(made));
    add(made, far, made->size.y - inset(made));
    add(made, inset(made), made->size.y - inset(made));
}

/* As many as there is room for, with the second corner on a side clear of the clearing. */
static int64_t legs_within(const course *made, int64_t legs)
{
    return MM_CLAMP(2 * run_of(made) / (made->radius + APART), 1, legs);
}

/* Rounding takes away half of a corner's swing. */
static void swing(course *made, int64_t legs, int64_t reach, int64_t beyond)
{
    const int64_t ends = MM_MIN(reach, made->size.x / 2 - inset(made));
    for (int64_t i = 0; i <= legs; i++) {
        const int64_t aside = i == 0 || i == legs ? ends : about(made, reach * beyond);
        add(made, made->size.x / 2 + (i % 2 ? aside : -aside),
            inset(made) + run_of(made) * i / legs);
    }
}

static void lay_waves(course *made, int64_t legs)
{
    legs = legs_within(made, legs);
    swing(made, legs, MM_MIN((made->size.x / 2 - TO_EDGE) * 4 / 5, run_of(made) / legs * 9 / 10),
          2);
}

static void lay_zigzag(course *made, int64_t legs)
{
    legs = legs_within(made, legs);
    made->rounding = SHARP;
    swing(made, legs, MM_MIN(made->size.x / 2 - TO_EDGE, run_of(made) / legs * 4 / 3), 1);
}

/* Along and down by turns, from one corner of the land to the other. */
static void lay_steps(course *made, int64_t legs)
{
    const int64_t width = made->size.x - 2 * inset(made);
    const int64_t room = MM_MIN(width, run_of(made)) / (made->radius + APART * 2 / 3);
    const int64_t steps = MM_CLAMP(room, 1, legs);
    const int64_t reach = about(made, width);
    const int64_t first = inset(made) + (width - reach) / 2;
    made->rounding = SHARP;
    add(made, first, inset(made));
    for (int64_t i = 1; i <= steps; i++) {
        add(made, first + reach * i / steps, inset(made) + run_of(made) * (i - 1) / steps);
        add(made, first + reach * i / steps, inset(made) + run_of(made) * i / steps);
    }
}

/* To and fro across the whole land, with a half circle at each side. */
static void lay_hairpins(course *made, int64_t legs)
{
    const int64_t turns = MM_CLAMP(run_of(made) / (made->radius + APART * 2 / 3), 1, legs);
    made->rounding = run_of(made) / turns / 2;
    add(made, inset(made), inset(made));
    for (int64_t turn = 0; turn < turns; turn++) {
        const int64_t aside = about(made, made->size.x / 2 - TO_EDGE);
        for (int64_t i = turn; i <= turn + 1; i++)
            add(made, made->size.x / 2 + (turn % 2 ? -aside : aside),
                inset(made) + run_of(made) * i / turns);
    }
    add(made, turns % 2 ? inset(made) : made->size.x - inset(made), made->size.y - inset(made));
}

static void lay_corners(course *made, int64_t legs)
{
    lay_hairpins(made, legs);
    made->rounding = SHARP;
}

/* As in handwriting: each swings out, turns back, and crosses its own way in. */
static void lay_loops(course *made, int64_t legs)
{
    const int64_t count = MM_CLAMP(run_of(made) / LOOP, 1, legs);
    const int64_t each = run_of(made) / count;
    const int64_t far = about(made, made->size.x - TO_EDGE);
    const int64_t half = MM_MIN(each * (count > 1 ? 33 : 28) / 100, (far - inset(made)) * 2 / 5);
    const int64_t near = MM_MAX(far - 5 * half, TO_EDGE);
    add(made, MM_MAX(near, inset(made)), inset(made));
    for (int64_t i = 0; i < count; i++) {
        const int64_t middle = inset(made) + each * i + each / 2;
        add(made, near + (far - near) / 6, middle - half / 2);
        add(made, far - half * 3 / 2, middle + half);
        add(made, far, middle + half);
        add(made, far, middle - half);
        add(made, far - half * 3 / 2, middle - half);
        add(made, near + (far - near) / 6, middle + half / 2);
    }
    add(made, MM_MAX(near, inset(made)), made->size.y - inset(made));
}

/* Round and round to a clearing in the middle. Its sides are the top, right, bottom and left by
 * turns, and each is nearer the middle than the one a turn before. */
static void lay_spiral(course *made, int64_t legs)
{
    (void)legs;
    made->radius = MM_MAX(made->radius * 3 / 4, LEAST_CLEARING);
    const int64_t pitch = APART + mm_random_below(&made->random, APART / 6);
    const int64_t least = made->radius + APART * 2 / 3;
    const mm_position middle = {made->size.x / 2, (made->size.y + inset(made) - TO_EDGE) / 2};
    const int64_t tall = middle.y - inset(made);
    const int64_t wide = middle.x - TO_EDGE;
    int64_t reach[] = {tall, wide, tall, MM_MAX(wide - pitch / 3, least)};
    mm_position at = {inset(made), inset(made)};
    size_t side = 1;
    add(made, at.x, at.y);
    for (; side < MOST_CORNERS - 2 && (side < 2 || reach[side % 4] >= least); side++) {
        const int64_t sign = side % 4 == 1 || side % 4 == 2 ? 1 : -1;
        at = side % 2 ? (mm_position){middle.x + sign * reach[side % 4], at.y}
                      : (mm_position){at.x, middle.y + sign * reach[side % 4]};
        add(made, at.x, at.y);
        reach[(side - 1) % 4] -= side % 2 ? pitch * 9 / 8 : pitch;
    }
    add(made, side % 2 ? middle.x : at.x, side % 2 ? at.y : middle.y);
    add(made, middle.x, middle.y);
}

/* Where only one would fit, that would be the level before over again. */
static void lay_loops_or_square_spiral(course *made, int64_t legs)
{
    if (run_of(made) >= 2L * LOOP) {
        lay_loops(made, legs);
        return;
    }
    lay_spiral(made, legs);
    made->rounding = SHARP;
}

static const struct {
    void (*lay)(course *made, int64_t legs);
    int64_t legs;
} forms[] = {{lay_straight, 1}, {lay_arc, 1},    {lay_waves, 3},
             {lay_steps, 3},    {lay_zigzag, 4}, {lay_corners, 2},
             {lay_hairpins, 4}, {lay_loops, 1},  {lay_loops_or_square_spiral, 3},
             {lay_spiral, 1}};

typedef struct {
    mm_position *points;
    size_t count, capacity;
    mm_position pen;
    int64_t travelled; /* since the last point */
    mm_task *task;
} sampler;

static void add_point(sampler *curve, mm_position at)
{
    mm_position *points =
        mm_grow(curve->task, curve->points, &curve->capacity, curve->count + 1, sizeof *points);
    if (points) {
        points[curve->count++] = at;
        curve->points = points;
    }
}

static void run_to(sampler *curve, mm_position to)
{
    const int64_t length = mm_whole_distance(curve->pen, to);
    int64_t along = PITCH - curve->travelled;
    for (; along <= length; along += PITCH)
        add_point(curve, mm_advance(curve->pen, mm_step(curve->pen, to), along, length));
    curve->travelled = length - (along - PITCH);
    curve->pen = to;
}

static mm_position towards(mm_position from, mm_position to, int64_t share)
{
    return mm_advance(from, mm_step(from, to), share, WHOLE);
}

static mm_position cut_off(const course *made, mm_position corner, mm_position other)
{
    const int64_t length = MM_MAX(mm_whole_distance(corner, other), 1);
    return mm_advance(corner, mm_step(corner, other), MM_MIN(made->rounding, length / 2), length);
}

/* Each corner is a cubic curve that is close to a circle's quarter, where it turns by one. */
static void sample(const course *made, sampler *curve)
{
    enum { HANDLE = 590, STEP = 50 };
    curve->pen = made->corners[0];
    add_point(curve, curve->pen);
    for (const mm_position *corner = made->corners + 1; corner + 1 < made->corners + made->count;
         corner++) {
        const mm_position in = cut_off(made, *corner, corner[-1]);
        const mm_position out = cut_off(made, *corner, corner[1]);
        const mm_position first = towards(in, *corner, HANDLE);
        const mm_position second = towards(out, *corner, HANDLE);
        for (int64_t share = 0; share <= WHOLE; share += STEP) {
            const mm_position between = towards(first, second, share);
            run_to(curve, towards(towards(towards(in, first, share), between, share),
                                  towards(between, towards(second, out, share), share), share));
        }
    }
    run_to(curve, made->corners[made->count - 1]);
}

/* From a cell to the next, by two points of the curve. */
static void add_door(mm_mesh *mesh, mm_cell from, mm_cell to, mm_position first, mm_position second,
                     mm_task *task)
{
    mesh->walls[mesh->wall_count++] = (mm_mesh_wall){
        .cells = {from, to}, .first_bend = (uint32_t)mesh->bend_count, .bend_count = MM_ROAD_BENDS};
    mm_mesh_add_bend(mesh, first, task);
    mm_mesh_add_bend(mesh, second, task);
}

/* The first door and the last lie on the rims of the clearings, or just within. */
static bool fill_mesh(mm_mesh *mesh, const sampler *curve, const mm_disc clearings[2],
                      mm_task *task)
{
    const mm_position *first = curve->points;
    const mm_position *last = curve->points + curve->count - 1;
    while (first + 2 < last &&
           mm_whole_distance(first[1], clearings[0].center) < clearings[0].radius)
        first++;
    while (first + 4 < last &&
           mm_whole_distance(last[-3], clearings[1].center) < clearings[1].radius)
        last--;
    const size_t between = (size_t)(last - first - 1) / 3;
    mesh->cells = mm_alloc(task, between + 2, sizeof *mesh->cells);
    mesh->walls = mm_alloc(task, between + 1, sizeof *mesh->walls);
    if (!mesh->cells || !mesh->walls)
        return false;
    mesh->cells[mesh->cell_count++] =
        (mm_mesh_cell){.center = clearings[0].center, .room = clearings[0].radius};
    for (mm_cell cell = 0; cell < between; cell++, first += 3) {
        add_door(mesh, cell, cell + 1, first[0], first[1], task);
        mesh->cells[mesh->cell_count++] = (mm_mesh_cell){.center = first[2], .room = MM_ROAD_ROOM};
    }
    add_door(mesh, (mm_cell)between + 1, (mm_cell)between, first[1], first[0], task);
    mesh->cells[mesh->cell_count++] =
        (mm_mesh_cell){.center = clearings[1].center, .room = clearings[1].radius};
    return mm_ok(task);
}

/* In a wide frame the road runs from the left, and in a tall one from the top or the foot. Where
 * either would fit, chance decides, so that two roads of one form differ. */
static bool runs_across(mm_position land, mm_random *random)
{
    const bool is_square = 4 * MM_MAX(land.x, land.y) < 5 * MM_MIN(land.x, land.y);
    return is_square ? mm_random_below(random, 2) : land.x > land.y;
}

static course lay_course(const mm_recipe *recipe, mm_position extent)
{
    const int64_t sky = extent.y * MM_SKY_SHARE / WHOLE;
    const mm_position land = {extent.x, extent.y - sky};
    mm_random random = mm_random_stream(recipe->seed, MM_STREAM_RULE, 0);
    const bool is_wide = runs_across(land, &random);
    course made = {is_wide ? (mm_position){land.y, land.x} : land,
                   MM_CLAMP(MM_MIN(land.x, land.y) * 14 / 100, LEAST_CLEARING, MOST_CLEARING),
                   .rounding = ROUND, .random = random};
    const size_t step = mm_lesson_level(recipe->level) - MM_LEVEL_1;
    const bool is_mirrored = mm_random_below(&made.random, 2);
    const bool is_flipped = !is_wide && mm_random_below(&made.random, 2);
    forms[step].lay(&made, forms[step].legs);
    for (mm_position *at = made.corners; at < made.corners + made.count; at++) {
        const int64_t across = is_mirrored ? made.size.x - at->x : at->x;
        const int64_t along = is_flipped ? made.size.y - at->y : at->y;
        *at = is_wide ? (mm_position){along, sky + across} : (mm_position){across, sky + along};
    }
    return made;
}

static bool lay_roads(mm_grid *grid, const mm_recipe *recipe, mm_task *task)
{
    const mm_position extent = mm_grid_extent(grid);
    const course made = lay_course(recipe, extent);
    const mm_disc clearings[] = {{made.corners[0], made.radius},
                                 {made.corners[made.count - 1], made.radius}};
    sampler curve = {.task = task};
    sample(&made, &curve);
    mm_mesh *mesh = mm_alloc(task, 1, sizeof *mesh);
    if (mesh && curve.points && fill_mesh(mesh, &curve, clearings, task))
        mesh->bounds = (mm_bounds){.high = extent};
    free(curve.points);
    if (mm_ok(task))
        return mm_mesh_grid(mesh, &mm_roads, grid, task);
    mm_mesh_free(mesh);
    return false;
}

static bool carve(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    (void)recipe;
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++)
        mm_bit_set(maze->open, door->edge);
    return mm_ok(task);
}

const mm_puzzle_kind mm_trace_kind = {carve, mm_solve, "how-to-trace", .lay_roads = lay_roads};
