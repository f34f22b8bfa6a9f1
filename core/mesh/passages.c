/* A passage runs straight from centre to centre where that keeps clear of the walls. Otherwise it
 * bends in the doorway, and in a crooked cell wherever it must. */
#include "draft.h"

#include "queue.h"

#include <stdlib.h>

/* In positions. */
enum { GOOD_CLEARANCE = 260, FAIR_CLEARANCE = 245, SAMPLE_STEP = 100, SEARCH_STEP = 50 };

enum { MOST_SEARCHED = 1000000 };

int64_t mm_way_clearance(const mm_draft *draft, const mm_face_draft *face, mm_position from,
                         mm_position to, uint32_t open, int64_t needed)
{
    const int64_t steps = mm_whole_distance(from, to) / SAMPLE_STEP + 1;
    int64_t least = INT64_MAX;
    for (int64_t step = steps; step >= 0 && least >= needed; step--) {
        const int64_t clearance =
            mm_face_clearance(draft, face, mm_advance(from, mm_step(from, to), step, steps), open);
        least = MM_MIN(least, clearance);
    }
    return least;
}

static void add_bend(const mm_draft *draft, mm_mesh_wall *door, mm_position bend)
{
    if (mm_mesh_add_bend(draft->mesh, bend, draft->task))
        door->bend_count++;
}

/* A search of a face, over a fine lattice about the place that it is to reach. */
typedef struct {
    const mm_draft *draft;
    const mm_face_draft *face;
    uint32_t wall;
    mm_position from, to;
    int64_t step;
    mm_position origin, size;
    uint32_t *onward; /* by lattice point: the next on the way, + 1; 0 until it is reached */
} search;

static mm_position place_of(const search *work, uint32_t point)
{
    return mm_advance(work->origin, (mm_position){point % work->size.x, point / work->size.x},
                      work->step, 1);
}

static void lay_lattice(search *work)
{
    mm_bounds box = mm_bounds_with((mm_bounds){work->to, work->to}, work->from);
    for (uint32_t i = work->face->first; i < work->face->first + work->face->count; i++)
        box = mm_bounds_with(box, mm_arc_position(work->draft, work->draft->cycles[i], 0));
    const mm_position extent = mm_step(box.low, box.high);
    work->step =
        MM_MAX((int64_t)mm_root((uint64_t)(extent.x * extent.y / MOST_SEARCHED)), SEARCH_STEP);
    work->origin = (mm_position){box.low.x + (work->to.x - box.low.x) % work->step,
                                 box.low.y + (work->to.y - box.low.y) % work->step};
    work->size = mm_advance((mm_position){1, 1}, extent, 1, work->step);
}

/* Returns a point next to `from` that has a way of that clearance to `to`, or MM_NONE. */
static uint32_t spread(const search *work, int64_t clearance)
{
    const mm_position goal =
        mm_advance((mm_position){0, 0}, mm_step(work->origin, work->to), 1, work->step);
    mm_queue queue = {0};
    uint32_t found = MM_NONE;
    memset(work->onward, 0, (size_t)(work->size.x * work->size.y) * sizeof *work->onward);
    work->onward[goal.y * work->size.x + goal.x] = MM_NONE;
    mm_queue_push(&queue, (uint32_t)(goal.y * work->size.x + goal.x), work->draft->task);
    while (mm_queue_length(&queue) && found == MM_NONE) {
        const uint32_t point = mm_queue_pop(&queue);
        if (mm_distance_squared(place_of(work, point), work->from) <= work->step * work->step)
            found = point;
        for (int64_t i = 1; i < 18; i += 2) { /* the sides first, then the corners */
            const mm_position next = {point % work->size.x + i % 3 - 1,
                                      point / work->size.x + i % 9 / 3 - 1};
            const uint32_t other = (uint32_t)(next.y * work->size.x + next.x);
            if (next.x < 0 || next.y < 0 || next.x >= work->size.x || next.y >= work->size.y ||
                work->onward[other])
                continue;
            work->onward[other] = point + 1;
            if (mm_face_clearance(work->draft, work->face, place_of(work, other), work->wall) >=
                clearance)
                mm_queue_push(&queue, other, work->draft->task);
        }
    }
    free(queue.items);
    return found;
}

/* Follows the way that was found, with a bend wherever a straight line would lose the clearance. */
static void pull_straight(const search *work, uint32_t point, int64_t clearance, mm_mesh_wall *door)
{
    for (mm_position at = work->from; work->onward[point] != MM_NONE;
         point = work->onward[point] - 1) {
        const mm_position here = place_of(work, point);
        if (mm_same_position(at, here) ||
            mm_way_clearance(work->draft, work->face, at, place_of(work, work->onward[point] - 1),
                             work->wall, clearance) >= clearance)
            continue;
        add_bend(work->draft, door, here);
        at = here;
    }
}

/* Adds the bends between two places in a face, and returns their clearance. */
static int64_t route_within(search work, mm_mesh_wall *door)
{
    static const int64_t clearances[] = {GOOD_CLEARANCE, FAIR_CLEARANCE};
    int64_t best = mm_way_clearance(work.draft, work.face, work.from, work.to, work.wall, 0);
    if (best >= FAIR_CLEARANCE)
        return best;
    lay_lattice(&work);
    work.onward =
        mm_alloc(work.draft->task, (size_t)(work.size.x * work.size.y), sizeof *work.onward);
    for (size_t i = 0; work.onward && i < MM_COUNT(clearances) && clearances[i] > best; i++) {
        const uint32_t first = spread(&work, clearances[i]);
        if (first != MM_NONE) {
            pull_straight(&work, first, clearances[i] - 10, door);
            best = clearances[i];
        }
    }
    free(work.onward);
    return best;
}

int64_t mm_route_passage(const mm_draft *draft, uint32_t wall, mm_mesh_wall *door)
{
    const mm_face_draft *faces[] = {&draft->faces[draft->face_of[2 * (size_t)wall]],
                                    &draft->faces[draft->face_of[2 * (size_t)wall + 1]]};
    const mm_position from = mm_arc_position(draft, 2 * wall, 0);
    const mm_position line = mm_step(from, mm_arc_position(draft, 2 * wall, 1));
    const mm_position across = mm_step(faces[0]->center, faces[1]->center);
    const int64_t part = mm_cross(across, mm_step(from, faces[0]->center));
    const int64_t whole = mm_cross(across, line);
    if (part > 0 && part < whole) {
        const mm_position doorway = mm_advance(from, line, part, whole);
        if (mm_way_clearance(draft, faces[0], faces[0]->center, doorway, wall, GOOD_CLEARANCE) >=
                GOOD_CLEARANCE &&
            mm_way_clearance(draft, faces[1], faces[1]->center, doorway, wall, GOOD_CLEARANCE) >=
                GOOD_CLEARANCE)
            return GOOD_CLEARANCE;
    }
    const mm_position doorway = mm_advance(from, line, 1, 2);
    door->first_bend = (uint32_t)draft->mesh->bend_count;
    const int64_t first = route_within((search){.draft = draft,
                                                .face = faces[0],
                                                .wall = wall,
                                                .from = faces[0]->center,
                                                .to = doorway},
                                       door);
    add_bend(draft, door, doorway);
    const int64_t second = route_within((search){.draft = draft,
                                                 .face = faces[1],
                                                 .wall = wall,
                                                 .from = doorway,
                                                 .to = faces[1]->center},
                                        door);
    return MM_MIN(MM_MIN(first, second), GOOD_CLEARANCE);
}
