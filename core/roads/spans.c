/* Where a road passes over something: another road, or the valley. */
#include "roads.h"
#include "sets.h"

#include <stdlib.h>

enum { ARMS = 4, MOST_ASKEW = 36 /* degrees, from an arm to the cell that it leads to */ };

/* In positions: from one overpass to the next, to a clearing's rim and to the land's edge; and from
 * its centre to the bends of its arms. */
enum {
    LEAST_APART = 2700,
    FROM_CLEARING = 1150,
    FROM_EDGE = 1800,
    NEAR_BEND = 340,
    FAR_BEND = 620
};

/* Its arms go round clockwise, so every other one belongs to the same road. */
typedef struct {
    mm_cell cell;
    mm_position heading; /* of the first arm, one cell long */
    const mm_mesh_wall *doors[ARMS];
    mm_cell ends[ARMS]; /* to which those lead */
    int askew;          /* the most that any is */
} crossroads;

static bool leads_from(const mm_mesh_wall *door, mm_cell cell)
{
    return door->cells[0] == cell || door->cells[1] == cell;
}

static mm_cell cell_beyond(const mm_mesh_wall *door, mm_cell cell)
{
    return door->cells[door->cells[0] == cell];
}

static mm_position turned_clockwise(mm_position heading)
{
    return (mm_position){-heading.y, heading.x};
}

/* One cell long. */
static mm_position heading_of(const mm_mesh *mesh, const mm_mesh_wall *door, mm_cell cell)
{
    const mm_position from = mesh->cells[cell].center;
    const mm_position to = mesh->cells[cell_beyond(door, cell)].center;
    return mm_advance((mm_position){0, 0}, mm_step(from, to), MM_UNIT, mm_whole_distance(from, to));
}

/* Gives each arm the door that is most nearly its way. */
static crossroads fit_arms(const mm_mesh *mesh, mm_cell cell, const mm_mesh_wall *const *doors,
                           size_t count, mm_position heading)
{
    crossroads made = {cell, heading, .askew = 0};
    for (size_t arm = 0; arm < ARMS; arm++, heading = turned_clockwise(heading)) {
        int least = 180;
        for (size_t i = 0; i < count; i++) {
            const int askew = abs(mm_degrees_between(heading, heading_of(mesh, doors[i], cell)));
            if (askew < least) {
                made.doors[arm] = doors[i];
                made.ends[arm] = cell_beyond(doors[i], cell);
                least = askew;
            }
        }
        made.askew = MM_MAX(made.askew, least);
    }
    return made;
}

/* It tries each door's own way, and that turned a little to either side. */
static crossroads squarest_at(const mm_mesh *mesh, mm_cell cell)
{
    const mm_mesh_wall *doors[MM_MAX_SIDES];
    size_t count = 0;
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++)
        if (leads_from(door, cell))
            doors[count++] = door;
    crossroads best = {.askew = 180};
    for (size_t i = 0; i < 3 * count; i++) {
        const mm_position own = heading_of(mesh, doors[i / 3], cell);
        const crossroads made =
            fit_arms(mesh, cell, doors, count,
                     mm_advance(own, turned_clockwise(own), (int64_t)(i % 3) - 1, 4));
        best = made.askew < best.askew ? made : best;
    }
    return best;
}

static bool has_room_at(const mm_mesh *mesh, mm_cell cell)
{
    const mm_position at = mesh->cells[cell].center;
    const mm_bounds land = mesh->land;
    bool has = MM_MIN(at.x - land.low.x, land.high.x - at.x) > FROM_EDGE &&
               MM_MIN(at.y - land.low.y, land.high.y - at.y) > FROM_EDGE;
    for (const mm_disc *disc = mesh->discs; disc < mesh->discs + mesh->clearing_count; disc++)
        has &= mm_whole_distance(at, disc->center) > disc->radius + FROM_CLEARING;
    for (size_t i = 0; i < mesh->overpass_count; i++)
        has &= mm_whole_distance(at, mesh->cells[mesh->overpasses[i].lower].center) > LEAST_APART;
    return has;
}

static bool is_arm_end(const crossroads *at, mm_cell cell)
{
    bool is = false;
    for (size_t arm = 0; arm < ARMS; arm++)
        is |= at->ends[arm] == cell;
    return is;
}

/* A road from one arm straight to the next would curl too tightly. */
static bool is_in_the_way(const crossroads *at, const mm_mesh_wall *door)
{
    return leads_from(door, at->cell) ||
           (is_arm_end(at, door->cells[0]) && is_arm_end(at, door->cells[1]));
}

/* Whether all that the doors in the way join would still be joined without them, even if neither
 * road crossed. */
static bool leaves_all_joined(const mm_mesh *mesh, const crossroads *at, mm_task *task)
{
    uint32_t *pieces = mm_sets_new(task, (uint32_t)mesh->cell_count);
    if (!pieces)
        return false;
    const mm_mesh_wall *end = mesh->walls + mesh->wall_count;
    for (const mm_mesh_wall *door = mesh->walls; door < end; door++)
        if (!is_in_the_way(at, door))
            mm_sets_merge(pieces, door->cells[0], door->cells[1]);
    const uint32_t piece = mm_sets_find(pieces, at->ends[0]);
    bool are = true;
    for (const mm_mesh_wall *door = mesh->walls; door < end; door++)
        are &= !leads_from(door, at->cell) ||
               mm_sets_find(pieces, cell_beyond(door, at->cell)) == piece;
    free(pieces);
    return are;
}

/* The lower road keeps the cell. Doors that are in the way go, but for the four arms. */
static void build(mm_mesh *mesh, const crossroads *at)
{
    const mm_overpass made = {(mm_cell)mesh->cell_count++, at->cell};
    const mm_position center = mesh->cells[at->cell].center;
    mesh->cells[made.upper] = mesh->cells[made.lower];
    mesh->overpasses[mesh->overpass_count++] = made;
    const int64_t length = mm_whole_distance((mm_position){0, 0}, at->heading);
    mm_mesh_wall arms[ARMS];
    mm_position heading = at->heading;
    for (size_t arm = 0; arm < ARMS; arm++, heading = turned_clockwise(heading)) {
        arms[arm] = *at->doors[arm];
        arms[arm].cells[0] = arm % 2 ? made.lower : made.upper;
        arms[arm].cells[1] = at->ends[arm];
        mesh->bends[arms[arm].first_bend] = mm_advance(center, heading, NEAR_BEND, length);
        mesh->bends[arms[arm].first_bend + 1] = mm_advance(center, heading, FAR_BEND, length);
    }
    size_t kept = 0;
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++)
        if (!is_in_the_way(at, door))
            mesh->walls[kept++] = *door;
    memcpy(mesh->walls + kept, arms, sizeof arms);
    mesh->wall_count = kept + ARMS;
}

void mm_add_overpasses(mm_mesh *mesh, size_t most, mm_random *random, mm_task *task)
{
    enum { TRIES_EACH = 30 };
    const uint32_t ordinary = (uint32_t)mesh->cell_count - 1; /* after the start's clearing */
    for (size_t i = 0; i < TRIES_EACH * most && mesh->overpass_count < most && mm_ok(task); i++) {
        const mm_cell cell = 1 + mm_random_below(random, ordinary);
        if (!has_room_at(mesh, cell))
            continue;
        const crossroads found = squarest_at(mesh, cell);
        if (found.askew <= MOST_ASKEW && leaves_all_joined(mesh, &found, task))
            build(mesh, &found);
    }
}

static void draw_back(mm_mesh *mesh, const mm_mesh_wall *door)
{
    mm_position *bends = mesh->bends + door->first_bend;
    const mm_position end = mm_midway(bends[0], bends[1]);
    const mm_position step = mm_step(end, mesh->cells[door->cells[1]].center);
    mesh->cells[door->cells[0]].center = end;
    for (int64_t i = 0; i < MM_ROAD_BENDS; i++)
        bends[i] = mm_advance(end, step, i + 1, MM_ROAD_BENDS + 1);
}

/* A span is the first cell of each of its doors. */
void mm_drop_idle_spans(mm_maze *maze)
{
    mm_mesh *mesh = maze->grid.state;
    mm_exit exits[MM_MAX_SIDES];
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++)
        if (mm_bit(maze->open, door->edge) && mm_is_span(mesh, door->cells[0]) &&
            mm_maze_exits(maze, door->cells[0], exits) == 1)
            draw_back(mesh, door);
    size_t kept = 0;
    for (const mm_overpass *own = mesh->overpasses; own < mesh->overpasses + mesh->overpass_count;
         own++)
        if (mm_maze_exits(maze, own->upper, exits) == 2 &&
            mm_maze_exits(maze, own->lower, exits) == 2)
            mesh->overpasses[kept++] = *own;
    mesh->overpass_count = kept;
}
