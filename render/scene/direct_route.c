#include "direct_route.h"

#include "geometry.h"
#include "mesh.h"

/* In cells. */
#define STEP 0.15
#define NEAR 0.48        /* two passages this close have no room for a wall between them */
#define LEAST_DETOUR 1.5 /* a shorter one is only a sharp corner */

/* From a cell's centre to the next one's, or to the mouth of a gap. */
typedef struct {
    mm_point points[MM_MOST_BENDS + 2];
    size_t count;
    double length;
} leg;

/* Towards MM_NONE, it leads to that end. */
static leg leg_of(const mm_maze *maze, mm_cell cell, mm_cell other, mm_end end)
{
    leg made = {{mm_point_at(mm_grid_center(&maze->grid, cell))}, 1, 0};
    if (other != MM_NONE) {
        made.count += mm_passage_bends(maze, cell, other, made.points + 1);
        made.points[made.count++] = mm_point_at(mm_grid_center(&maze->grid, other));
    } else if (end.gap != MM_NO_GAP) {
        made.points[made.count++] = mm_gap_mouth(maze, end);
    }
    for (size_t i = 1; i < made.count; i++)
        made.length += mm_distance(made.points[i - 1], made.points[i]);
    return made;
}

typedef struct {
    mm_point at;
    size_t next; /* the leg's first point beyond it */
} leg_place;

static leg_place place_on(const leg *way, double distance)
{
    size_t next = 1;
    for (;
         next + 1 < way->count && distance > mm_distance(way->points[next - 1], way->points[next]);
         next++)
        distance -= mm_distance(way->points[next - 1], way->points[next]);
    const mm_point from = way->points[next - 1];
    return (leg_place){mm_offset(from, mm_heading(from, way->points[next]), distance), next};
}

static bool is_left_of(mm_point from, mm_point to, mm_point point)
{
    return (to.x - from.x) * (point.y - from.y) < (to.y - from.y) * (point.x - from.x);
}

/* Whether the line lies wholly within the cell. */
static bool is_within(const mm_maze *maze, mm_cell cell, mm_point from, mm_point to)
{
    const size_t corners = mm_corner_count(maze, cell);
    bool is_inside = false;
    for (size_t i = 0; i < corners; i++) {
        const mm_point a = mm_cell_corner(maze, cell, i);
        const mm_point b = mm_cell_corner(maze, cell, (i + 1) % corners);
        if (is_left_of(a, b, from) != is_left_of(a, b, to) &&
            is_left_of(from, to, a) != is_left_of(from, to, b))
            return false;
        is_inside ^= (a.y > from.y) != (b.y > from.y) && is_left_of(a, b, from) == (a.y > b.y);
    }
    return is_inside;
}

/* The places where the legs are last side by side. False if that saves little. */
static bool find_shortcut(const mm_maze *maze, mm_cell cell, const leg legs[2], leg_place found[2])
{
    double saved = LEAST_DETOUR;
    for (int i = (int)(legs[0].length / STEP); i > 0; i--) {
        const leg_place in = place_on(&legs[0], i * STEP);
        double nearest = NEAR;
        leg_place out = in;
        int best = 0;
        for (int k = 1; k * STEP <= legs[1].length; k++) {
            const leg_place other = place_on(&legs[1], k * STEP);
            if (mm_distance(in.at, other.at) < nearest) {
                nearest = mm_distance(in.at, other.at);
                out = other;
                best = k;
            }
        }
        if (best > 0 && (i + best) * STEP - nearest > saved &&
            is_within(maze, cell, in.at, out.at)) {
            saved = (i + best) * STEP - nearest;
            found[0] = in;
            found[1] = out;
        }
    }
    return saved > LEAST_DETOUR;
}

static void add(mm_direct_route *line, mm_point at, bool is_fork, mm_task *task)
{
    if (line->count > 0 && mm_distance(line->points[line->count - 1].at, at) < STEP / 2)
        return;
    mm_route_point *points =
        mm_grow(task, line->points, &line->capacity, line->count + 1, sizeof *points);
    if (!points)
        return;
    line->points = points;
    points[line->count++] = (mm_route_point){at, is_fork};
}

bool mm_find_direct_route(mm_direct_route *line, const mm_maze *maze, const mm_route *route,
                          mm_task *task)
{
    bool has_shortcut = false;
    size_t passed = 1; /* of the last cell's outward points, which are this one's inward ones */
    for (mm_route_walk at = mm_route_begin(maze, route); at.cell != MM_NONE && mm_ok(task);) {
        const mm_route_walk here = at;
        mm_route_step(&at);
        const leg legs[] = {leg_of(maze, here.cell, here.previous, maze->start),
                            leg_of(maze, here.cell, at.cell, maze->finish)};
        leg_place cut[2] = {{legs[0].points[0], 1}, {legs[0].points[0], 1}};
        const bool is_cut = fmin(legs[0].length, legs[1].length) > LEAST_DETOUR / 2 &&
                            find_shortcut(maze, here.cell, legs, cut);
        for (size_t i = legs[0].count - (here.previous == MM_NONE ? 0 : passed); i-- > cut[0].next;)
            add(line, legs[0].points[i], false, task);
        mm_exit exits[MM_MAX_SIDES];
        const size_t ways = mm_maze_exits(maze, here.cell, exits) + (here.previous == MM_NONE) +
                            (at.cell == MM_NONE);
        add(line, cut[0].at, !is_cut && ways > 2, task);
        add(line, cut[1].at, false, task);
        for (size_t i = cut[1].next; at.cell == MM_NONE && i < legs[1].count; i++)
            add(line, legs[1].points[i], false, task);
        passed = cut[1].next;
        has_shortcut |= is_cut;
    }
    line->count = has_shortcut ? line->count : 0;
    return mm_ok(task);
}

/* At a gap it stops where the network's stub does. */
static mm_point point_of(const mm_tracer *tracer, const mm_direct_route *line, size_t index)
{
    const mm_maze *maze = tracer->network->maze;
    const mm_end end = index == 0 ? maze->start : maze->finish;
    const mm_point at = line->points[index].at;
    if ((index > 0 && index + 1 < line->count) || end.gap == MM_NO_GAP)
        return at;
    const mm_point inner = line->points[index ? index - 1 : 1].at;
    return mm_offset(at, mm_heading(at, inner),
                     fmin(tracer->network->mouth, mm_distance(at, inner) / 2));
}

void mm_trace_direct_route(const mm_tracer *tracer, const mm_direct_route *line)
{
    mm_point pen = point_of(tracer, line, 0);
    bool is_down = false;
    for (size_t i = 1; i < line->count; i++) {
        const mm_point before = point_of(tracer, line, i - 1);
        const mm_point at = point_of(tracer, line, i);
        const mm_point after = i + 1 < line->count ? point_of(tracer, line, i + 1) : at;
        const double bend = tracer->rounded && !(tracer->track && line->points[i].is_fork)
                                ? fmin(fmin(mm_distance(before, at), mm_distance(at, after)) / 2,
                                       tracer->track ? MM_LARGEST_BEND : NEAR / 2)
                                : 0;
        const mm_ray in = {mm_offset(at, mm_heading(at, before), bend), mm_heading(at, before)};
        const mm_ray out = {bend > 0 ? mm_offset(at, mm_heading(at, after), bend) : at,
                            bend > 0 ? mm_heading(at, after) : in.heading};
        const bool shows = tracer->sees_all || mm_box_holds(tracer->window, at);
        if (shows && !is_down)
            mm_trace_move(tracer, pen);
        if (shows)
            mm_trace_way(tracer, MM_FREE_WAY, pen, in.point);
        if (shows && bend > 0)
            mm_trace_turn(tracer, in, out);
        is_down = shows;
        pen = out.point;
    }
}
