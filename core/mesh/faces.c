#include "draft.h"

#include <stdlib.h>

/* In positions: a centre with this much room is not worth bettering; a lattice's own, with less. */
enum { AMPLE_ROOM = 400, LATTICE_ROOM = 330 };

static size_t arc_count(const mm_draft *draft)
{
    return 2 * draft->wall_count + draft->mesh->border.point_count;
}

static bool is_present(const mm_draft *draft, uint32_t arc)
{
    return !mm_is_wall_arc(draft, arc) || !draft->walls[arc / 2].is_gone;
}

static mm_position arc_step(const mm_draft *draft, uint32_t arc)
{
    return mm_step(mm_arc_position(draft, arc, 0), mm_arc_position(draft, arc, 1));
}

/* 0 for a turn to the right, then straight on, left, and back. */
static int turn_rank(mm_position heading, mm_position next)
{
    const int64_t side = mm_cross(heading, next);
    return side > 0 ? 0 : side < 0 ? 2 : mm_dot(heading, next) > 0 ? 1 : 3;
}

/* The arcs that leave each point, as linked lists that end in MM_NONE. */
typedef struct {
    uint32_t *first, *next;
} arc_lists;

static uint32_t sharpest_right(const mm_draft *draft, arc_lists leaving, uint32_t arc)
{
    const mm_position heading = arc_step(draft, arc);
    uint32_t best = leaving.first[mm_arc_point(draft, arc, 1)];
    for (uint32_t other = leaving.next[best]; other != MM_NONE; other = leaving.next[other]) {
        const int order =
            turn_rank(heading, arc_step(draft, other)) - turn_rank(heading, arc_step(draft, best));
        if (order < 0 ||
            (order == 0 && mm_cross(arc_step(draft, best), arc_step(draft, other)) > 0))
            best = other;
    }
    return best;
}

int64_t mm_face_wall_distance(const mm_draft *draft, const mm_face_draft *face, mm_position at,
                              uint32_t open)
{
    int64_t least = (int64_t)MM_BORDER_REACH * MM_BORDER_REACH;
    for (const uint32_t *arc = draft->cycles + face->first;
         arc < draft->cycles + face->first + face->count; arc++) {
        if (!mm_is_wall_arc(draft, *arc) || *arc / 2 == open)
            continue;
        const uint32_t *ends = draft->walls[*arc / 2].ends;
        least = mm_lesser_distance(least, mm_mesh_point(draft->mesh, ends[0]),
                                   mm_mesh_point(draft->mesh, ends[1]), at);
    }
    return (int64_t)mm_root((uint64_t)least);
}

int64_t mm_face_clearance(const mm_draft *draft, const mm_face_draft *face, mm_position at,
                          uint32_t open)
{
    const int64_t to_walls = mm_face_wall_distance(draft, face, at, open);
    const int64_t to_border = mm_border_distance(&draft->index, at);
    return MM_MIN(to_walls, to_border);
}

static bool encloses(const mm_draft *draft, const mm_face_draft *face, mm_position at)
{
    bool inside = false;
    for (uint32_t i = face->first; i < face->first + face->count; i++) {
        const mm_position from = mm_step(at, mm_arc_position(draft, draft->cycles[i], 0));
        const mm_position to = mm_step(at, mm_arc_position(draft, draft->cycles[i], 1));
        inside ^= (from.y > 0) != (to.y > 0) && (mm_cross(from, to) > 0) == (to.y > 0);
    }
    return inside && mm_region_has(draft->region, &draft->region->inside, at);
}

/* Of a few hundred places, the one with most room, and after that, nearest to the face's centre so
 * far. */
static mm_position roomiest_place(const mm_draft *draft, const mm_face_draft *face)
{
    enum { LEAST_STEP = 110, MOST_STEPS = 40 };
    mm_bounds box = MM_EMPTY_BOUNDS;
    for (uint32_t i = face->first; i < face->first + face->count; i++)
        box = mm_bounds_with(box, mm_arc_position(draft, draft->cycles[i], 0));
    const int64_t step =
        MM_MAX(MM_MAX(box.high.x - box.low.x, box.high.y - box.low.y) / MOST_STEPS, LEAST_STEP);
    mm_position best = face->center;
    int64_t most = face->room;
    for (int64_t y = box.low.y + step; y < box.high.y; y += step) {
        for (int64_t x = box.low.x + step; x < box.high.x; x += step) {
            const mm_position at = {x, y};
            const int64_t off_center = MM_MIN(mm_whole_distance(at, face->center) / 12, LEAST_STEP);
            if (!mm_region_has(draft->region, &draft->region->inside, at) ||
                mm_face_wall_distance(draft, face, at, MM_NONE) - off_center <= most ||
                !encloses(draft, face, at))
                continue;
            const int64_t merit = mm_face_clearance(draft, face, at, MM_NONE) - off_center;
            best = merit > most ? at : best;
            most = MM_MAX(most, merit);
        }
    }
    return best;
}

static int64_t room_at(const mm_draft *draft, const mm_face_draft *face, mm_position at)
{
    return encloses(draft, face, at) ? mm_face_clearance(draft, face, at, MM_NONE) : 0;
}

static mm_position nearest_lattice_center(const mm_grid *lattice, mm_position at)
{
    const mm_spot near = {(int32_t)(at.y * MM_UNIT / lattice->kind->down.step),
                          (int32_t)(at.x / MM_UNIT)};
    mm_position best = lattice->kind->center(lattice, near);
    for (int32_t i = 0; i < 4; i++) {
        const mm_position other =
            lattice->kind->center(lattice, (mm_spot){near.row - i / 2, near.col - i % 2});
        best = mm_distance_squared(other, at) < mm_distance_squared(best, at) ? other : best;
    }
    return best;
}

/* Begins from the centroid. */
static void place_center(const mm_draft *draft, mm_face_draft *face)
{
    const mm_position usual =
        draft->lattice ? nearest_lattice_center(draft->lattice, face->center) : face->center;
    face->room = room_at(draft, face, usual);
    if (face->room >= (draft->lattice ? LATTICE_ROOM : AMPLE_ROOM)) {
        face->center = usual;
        return;
    }
    face->room = room_at(draft, face, face->center);
    if (face->room < AMPLE_ROOM) {
        face->center = roomiest_place(draft, face);
        face->room = room_at(draft, face, face->center);
    }
}

static void measure(const mm_draft *draft, mm_face_draft *face)
{
    const mm_position origin = mm_arc_position(draft, draft->cycles[face->first], 0);
    mm_position moment = {0, 0};
    int64_t twice_area = 0;
    for (uint32_t i = face->first; i < face->first + face->count; i++) {
        const mm_position from = mm_step(origin, mm_arc_position(draft, draft->cycles[i], 0));
        const mm_position to = mm_step(origin, mm_arc_position(draft, draft->cycles[i], 1));
        twice_area += mm_cross(from, to);
        moment = mm_advance(moment, mm_advance(from, to, 1, 1), mm_cross(from, to), 1);
    }
    face->area = twice_area / 2;
    if (face->area <= 0)
        return;
    face->center = mm_advance(origin, moment, 1, 3 * twice_area);
    place_center(draft, face);
}

static bool add_face(mm_draft *draft, arc_lists leaving, uint32_t arc, uint32_t *used)
{
    mm_face_draft *faces = mm_grow(draft->task, draft->faces, &draft->face_capacity,
                                   draft->face_count + 1, sizeof *faces);
    if (!faces)
        return false;
    draft->faces = faces;
    mm_face_draft *face = &faces[draft->face_count];
    *face = (mm_face_draft){.first = *used};
    for (; draft->face_of[arc] == MM_NONE;
         arc = sharpest_right(draft, leaving, arc), face->count++) {
        draft->face_of[arc] = (uint32_t)draft->face_count;
        draft->cycles[(*used)++] = arc;
    }
    measure(draft, face);
    return mm_tick(draft->task, "fitting", draft->face_count++, draft->wall_count);
}

bool mm_draft_find_faces(mm_draft *draft)
{
    const size_t arcs = arc_count(draft);
    if (!draft->cycles) {
        draft->cycles = mm_alloc(draft->task, arcs, sizeof *draft->cycles);
        draft->face_of = mm_alloc(draft->task, arcs, sizeof *draft->face_of);
    }
    const arc_lists leaving = {
        mm_alloc(draft->task, mm_mesh_point_count(draft->mesh), sizeof(uint32_t)),
        mm_alloc(draft->task, arcs, sizeof(uint32_t))};
    draft->face_count = 0;
    if (draft->cycles && draft->face_of && leaving.first && leaving.next) {
        memset(leaving.first, 0xff, mm_mesh_point_count(draft->mesh) * sizeof *leaving.first);
        memset(draft->face_of, 0xff, arcs * sizeof *draft->face_of);
        for (uint32_t arc = 0; arc < arcs; arc++) {
            if (!is_present(draft, arc))
                continue;
            leaving.next[arc] = leaving.first[mm_arc_point(draft, arc, 0)];
            leaving.first[mm_arc_point(draft, arc, 0)] = arc;
        }
        for (uint32_t arc = 0, used = 0; arc < arcs && mm_ok(draft->task); arc++)
            if (is_present(draft, arc) && draft->face_of[arc] == MM_NONE)
                add_face(draft, leaving, arc, &used);
    }
    free(leaving.first);
    free(leaving.next);
    return mm_progress(draft->task, "fitting", 0, 1);
}
