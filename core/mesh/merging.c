/* Where the border cuts through cells it leaves slivers, and walls that all but touch it. Each such
 * fault is mended by taking a wall away, which cannot go on for ever. */
#include "draft.h"

#include "sets.h"

#include <stdlib.h>

/* In positions. */
enum {
    LEAST_ROOM = 275,
    LEAST_AREA = 400 * MM_UNIT,
    SHORTEST_WALL = 5,
    SAMPLE_STEP = 100,
    FAR = 10 * MM_UNIT
};

static bool is_on_border(const mm_draft *draft, uint32_t point)
{
    return point < draft->mesh->border.point_count;
}

/* How far a point is from the border along a wall that always stands, and where that wall meets it.
 */
typedef struct {
    int64_t length;
    uint32_t foot;
} tie;

/* Marks the doors. A wall from the border is one only if its other end is well clear of the border;
 * otherwise it always stands, and ties that end to the border. Lists by point its shortest tie. */
static void find_ties(const mm_draft *draft, tie *ties)
{
    for (uint32_t point = 0; point < mm_mesh_point_count(draft->mesh); point++)
        ties[point] = (tie){is_on_border(draft, point) ? 0 : FAR, point};
    for (uint32_t i = 0; i < draft->wall_count; i++) {
        mm_draft_wall *wall = &draft->walls[i];
        if (wall->is_gone)
            continue;
        const int64_t length = mm_wall_length(draft, i);
        const uint32_t inner = MM_MAX(wall->ends[0], wall->ends[1]);
        wall->is_gone = length < SHORTEST_WALL;
        wall->is_door = length >= MM_NARROWEST_WAY;
        if (!wall->is_gone && !is_on_border(draft, inner) &&
            is_on_border(draft, MM_MIN(wall->ends[0], wall->ends[1])) &&
            mm_border_distance(&draft->index, mm_mesh_point(draft->mesh, inner)) <
                MM_NARROWEST_WAY) {
            wall->is_door = false;
            if (length < ties[inner].length)
                ties[inner] = (tie){length, MM_MIN(wall->ends[0], wall->ends[1])};
        }
    }
}

/* Whether the border comes too near on the far side of a place from both `feet`. Only a point that
 * is nearer than the border on both sides of it counts. */
static bool is_pinched_beyond(const mm_border_index *index, mm_position at,
                              const mm_position feet[2])
{
    const mm_line_list near = mm_border_near(index, at);
    for (const uint32_t *line = near.first; line < near.end; line++) {
        const mm_position nearest = mm_border_nearest(index, *line, at);
        const mm_position end = index->border->points[index->next[*line]];
        if (mm_distance_squared(at, nearest) < (int64_t)MM_NARROWEST_WAY * MM_NARROWEST_WAY &&
            mm_dot(mm_step(at, feet[0]), mm_step(at, nearest)) < 0 &&
            mm_dot(mm_step(at, feet[1]), mm_step(at, nearest)) < 0 &&
            !mm_same_position(nearest, index->border->points[*line]) &&
            (!mm_same_position(nearest, end) ||
             mm_same_position(mm_border_nearest(index, index->next[*line], at), end)))
            return true;
    }
    return false;
}

/* A wall must keep the narrowest way from the border, but where it is tied to it: from there it
 * need only draw away at 3 in 5, which is 37 degrees. */
static bool crowds_border(const mm_draft *draft, uint32_t wall, const tie *ties)
{
    const uint32_t *ends = draft->walls[wall].ends;
    const mm_position from = mm_mesh_point(draft->mesh, ends[0]);
    const mm_position line = mm_step(from, mm_mesh_point(draft->mesh, ends[1]));
    const int64_t length = mm_wall_length(draft, wall);
    const size_t tied = ties[ends[1]].length < ties[ends[0]].length;
    const mm_position feet[] = {
        mm_mesh_point(draft->mesh, ties[ends[tied]].foot),
        mm_mesh_point(draft->mesh, ties[ends[ties[ends[!tied]].length < FAR ? !tied : tied]].foot)};
    const int64_t steps = length / SAMPLE_STEP + 1;
    for (int64_t step = 0; step <= steps; step++) {
        const mm_position at = mm_advance(from, line, step, steps);
        const int64_t distance = mm_border_distance(&draft->index, at);
        if (distance >= MM_NARROWEST_WAY)
            continue;
        const int64_t along = length * step / steps;
        const int64_t ways[] = {ties[ends[0]].length + along,
                                ties[ends[1]].length + length - along};
        if (distance + 10 < MM_MIN(ways[0], ways[1]) * 3 / 5 ||
            is_pinched_beyond(&draft->index, at, feet))
            return true;
    }
    return false;
}

static bool drop_crowding_walls(const mm_draft *draft)
{
    tie *ties = mm_alloc(draft->task, mm_mesh_point_count(draft->mesh), sizeof *ties);
    for (bool dropped = ties != NULL; dropped && mm_progress(draft->task, "fitting", 0, 1);) {
        dropped = false;
        find_ties(draft, ties);
        for (uint32_t i = 0; i < draft->wall_count; i++)
            if (!draft->walls[i].is_gone && crowds_border(draft, i, ties))
                dropped = draft->walls[i].is_gone = true;
    }
    free(ties);
    return mm_ok(draft->task);
}

static mm_face_draft *face_beside(const mm_draft *draft, uint32_t arc)
{
    return &draft->faces[draft->face_of[arc]];
}

/* Those that do not lie between two cells. */
static bool drop_idle_walls(const mm_draft *draft)
{
    bool dropped = false;
    for (uint32_t i = 0; i < draft->wall_count; i++) {
        if (draft->walls[i].is_gone)
            continue;
        mm_face_draft *left = face_beside(draft, 2 * i);
        mm_face_draft *right = face_beside(draft, 2 * i + 1);
        if (left == right || left->area <= 0 || right->area <= 0)
            dropped = draft->walls[i].is_gone = left->is_merged = right->is_merged = true;
    }
    return dropped;
}

/* Whether there is still anything to do about it: a face is merged only once a round. */
static bool merge_across(const mm_draft *draft, uint32_t wall)
{
    if (wall == MM_NONE)
        return false;
    mm_face_draft *left = face_beside(draft, 2 * wall);
    mm_face_draft *right = face_beside(draft, 2 * wall + 1);
    if (!left->is_merged && !right->is_merged)
        draft->walls[wall].is_gone = left->is_merged = right->is_merged = true;
    return true;
}

/* Long walls go first, and of two such, the one to the smaller neighbour. */
static uint32_t best_wall_to_drop(const mm_draft *draft, const mm_face_draft *face)
{
    uint32_t best = MM_NONE;
    int64_t most = INT64_MIN;
    for (const uint32_t *arc = draft->cycles + face->first;
         arc < draft->cycles + face->first + face->count; arc++) {
        if (!mm_is_wall_arc(draft, *arc))
            continue;
        const int64_t merit =
            mm_wall_length(draft, *arc / 2) - face_beside(draft, *arc ^ 1)->area / (3L * MM_UNIT);
        best = merit > most ? *arc / 2 : best;
        most = MM_MAX(most, merit);
    }
    return best;
}

static bool merge_small_faces(const mm_draft *draft)
{
    bool found = false;
    for (const mm_face_draft *face = draft->faces; face < draft->faces + draft->face_count; face++)
        if (face->area > 0 && (face->room < LEAST_ROOM || face->area < LEAST_AREA))
            found |= merge_across(draft, best_wall_to_drop(draft, face));
    return found;
}

/* A wall of the face that comes too near one of its corners, if that corner juts into it. A wall
 * that the corner is joined to by only one other does not count. MM_NONE if there is none. */
static uint32_t wall_crowding_corner(const mm_draft *draft, const mm_face_draft *face,
                                     uint32_t corner)
{
    const uint32_t *arcs = draft->cycles + face->first;
    const mm_position at = mm_arc_position(draft, arcs[corner], 0);
    const mm_position before =
        mm_arc_position(draft, arcs[(corner + face->count - 1) % face->count], 0);
    const int64_t least = (int64_t)MM_NARROWEST_WAY * MM_NARROWEST_WAY;
    if (is_on_border(draft, mm_arc_point(draft, arcs[corner], 0)) ||
        mm_cross(mm_step(before, at), mm_step(at, mm_arc_position(draft, arcs[corner], 1))) >= 0)
        return MM_NONE;
    for (uint32_t i = 2; i + 2 < face->count; i++) {
        const uint32_t arc = arcs[(corner + i) % face->count];
        if (mm_is_wall_arc(draft, arc) &&
            mm_lesser_distance(least, mm_arc_position(draft, arc, 0),
                               mm_arc_position(draft, arc, 1), at) < least)
            return arc / 2;
    }
    return MM_NONE;
}

/* Where a short wall has gone, the walls at its two ends all but meet. */
static bool widen_pinched_faces(const mm_draft *draft)
{
    bool found = false;
    for (const mm_face_draft *face = draft->faces; face < draft->faces + draft->face_count; face++)
        for (uint32_t corner = 0; face->area > 0 && corner < face->count; corner++)
            found |= merge_across(draft, wall_crowding_corner(draft, face, corner));
    return found;
}

/* Lists by group the longest wall to another group, as its index + 1. */
static void find_ways_out(const mm_draft *draft, uint32_t *groups, uint32_t *ways_out)
{
    for (size_t i = 0; i < draft->wall_count; i++)
        if (!draft->walls[i].is_gone && draft->walls[i].is_door)
            mm_sets_merge(groups, draft->face_of[2 * i], draft->face_of[2 * i + 1]);
    for (uint32_t i = 0; i < draft->wall_count; i++) {
        if (draft->walls[i].is_gone)
            continue;
        const uint32_t left = mm_sets_find(groups, draft->face_of[2 * (size_t)i]);
        const uint32_t right = mm_sets_find(groups, draft->face_of[2 * (size_t)i + 1]);
        for (size_t side = 0; side < 2 && left != right; side++) {
            uint32_t *way = &ways_out[side ? left : right];
            if (!*way || mm_wall_length(draft, i) > mm_wall_length(draft, *way - 1))
                *way = i + 1;
        }
    }
}

bool mm_draft_merge_cut_off(mm_draft *draft)
{
    uint32_t *groups = mm_sets_new(draft->task, (uint32_t)draft->face_count);
    uint32_t *ways_out = mm_alloc(draft->task, draft->face_count, sizeof *ways_out);
    bool found = false;
    if (groups && ways_out) {
        find_ways_out(draft, groups, ways_out);
        for (size_t group = 0; group < draft->face_count; group++)
            found |= merge_across(draft, ways_out[group] - 1);
    }
    free(groups);
    free(ways_out);
    return found;
}

bool mm_draft_merge(mm_draft *draft)
{
    for (bool changed = true;
         changed && drop_crowding_walls(draft) && mm_draft_find_faces(draft);) {
        changed = drop_idle_walls(draft);
        changed |= merge_small_faces(draft);
        changed = changed || widen_pinched_faces(draft);
        changed = changed || mm_draft_merge_cut_off(draft);
    }
    return mm_ok(draft->task);
}
