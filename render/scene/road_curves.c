#include "road_curves.h"

#include "clearings.h"
#include "roads.h"

mm_road_arm mm_arm_through(const mm_scene *scene, const mm_mesh_wall *door, mm_cell cell)
{
    const mm_position *bends = mm_mesh_of(&scene->maze->grid)->bends + door->first_bend;
    const mm_point near = mm_position_in_picture(scene, bends[door->cells[0] != cell]);
    return (mm_road_arm){mm_between(mm_position_in_picture(scene, bends[0]),
                                    mm_position_in_picture(scene, bends[1]), 0.5),
                         near};
}

/* Puts first the two whose ends are farthest apart. */
static void put_straightest_first(mm_road_arm *arms, unsigned count)
{
    for (unsigned i = 2; i < count; i++) {
        const unsigned nearer = mm_distance(arms[1].middle, arms[i].middle) <
                                mm_distance(arms[0].middle, arms[i].middle);
        const mm_road_arm spare = arms[nearer];
        if (mm_distance(arms[!nearer].middle, arms[i].middle) >
            mm_distance(arms[0].middle, arms[1].middle)) {
            arms[nearer] = arms[i];
            arms[i] = spare;
        }
    }
}

static unsigned list_arms(const mm_scene *scene, mm_cell cell, mm_road_arm arms[MM_MAX_SIDES])
{
    unsigned count = 0;
    for (unsigned side = 0; side < MM_MAX_SIDES; side++) {
        const mm_mesh_wall *door = mm_open_door(scene->maze, cell, side);
        if (door)
            arms[count++] = mm_arm_through(scene, door, cell);
    }
    put_straightest_first(arms, count);
    return count;
}

mm_road_arm mm_only_arm(const mm_scene *scene, mm_cell cell)
{
    mm_road_arm arms[MM_MAX_SIDES] = {0};
    list_arms(scene, cell, arms);
    return arms[0];
}

typedef struct {
    mm_point points[4];
} curve;

/* As near to a circle's arc as the two arms allow. */
static curve curve_between(mm_road_arm from, mm_road_arm to)
{
    const mm_point out = mm_heading(from.middle, from.bend);
    const mm_point in = mm_heading(to.middle, to.bend);
    const double half_turn = sqrt(fmax((1 - out.x * in.x - out.y * in.y) / 2, 0)); /* its cosine */
    const double handle = 2 * mm_distance(from.middle, to.middle) / 3 / (1 + half_turn);
    return (curve){{from.middle, mm_offset(from.middle, out, handle),
                    mm_offset(to.middle, in, handle), to.middle}};
}

/* At a fork the way keeps close to where the roads meet, so that they keep their width. */
static curve way_between(const mm_road_arm *arms, unsigned from, unsigned to)
{
    if (from < 2 && to < 2)
        return curve_between(arms[from], arms[to]);
    const mm_point fork = mm_curve_point(curve_between(arms[0], arms[1]).points, 0.5);
    return (curve){{arms[from].middle, mm_between(arms[from].bend, fork, 0.7),
                    mm_between(arms[to].bend, fork, 0.7), arms[to].middle}};
}

static void follow(mm_canvas *canvas, curve along)
{
    canvas->curve(canvas, along.points[1], along.points[2], along.points[3]);
}

/* Unless it is wholly outside the window. */
static void trace_curve(mm_canvas *canvas, curve along, mm_box window)
{
    mm_box box = {along.points[0], along.points[0]};
    for (size_t i = 1; i < MM_COUNT(along.points); i++)
        box = mm_box_join(box, (mm_box){along.points[i], along.points[i]});
    if (box.high.y < window.low.y || box.low.y > window.high.y || box.high.x < window.low.x ||
        box.low.x > window.high.x)
        return;
    canvas->move(canvas, along.points[0]);
    follow(canvas, along);
}

void mm_trace_road(const mm_scene *scene, mm_cell cell, mm_canvas *canvas, mm_box window)
{
    const mm_point center = mm_position_in_picture(scene, mm_grid_center(&scene->maze->grid, cell));
    mm_road_arm arms[MM_MAX_SIDES];
    const unsigned count = list_arms(scene, cell, arms);
    if (count == 1)
        trace_curve(
            canvas,
            (curve){{arms[0].middle, arms[0].bend, mm_between(arms[0].bend, center, 0.5), center}},
            window);
    for (unsigned i = 1; i < count; i++)
        for (unsigned other = 0; other < MM_MIN(i, 2); other++)
            trace_curve(canvas, way_between(arms, other, i), window);
}

mm_point mm_cell_middle(const mm_scene *scene, mm_cell cell)
{
    mm_road_arm arms[MM_MAX_SIDES];
    if (!scene->maze->grid.kind->has_roads || list_arms(scene, cell, arms) != 2 ||
        mm_is_clearing(&mm_mesh_of(&scene->maze->grid)->cells[cell]))
        return mm_position_in_picture(scene, mm_grid_center(&scene->maze->grid, cell));
    const curve bend = curve_between(arms[0], arms[1]);
    return mm_curve_point(bend.points, 0.5);
}

mm_point mm_beyond_clearing(const mm_scene *scene, mm_cell clearing, double share)
{
    const mm_road_arm own = mm_only_arm(scene, clearing);
    mm_exit exits[MM_MAX_SIDES];
    mm_road_arm arms[MM_MAX_SIDES];
    const unsigned count =
        mm_maze_exits(scene->maze, clearing, exits) > 0 ? list_arms(scene, exits[0].cell, arms) : 0;
    if (share < 0 || count < 2)
        return mm_offset(own.middle, mm_heading(own.bend, own.middle), share * scene->layout.cell);
    unsigned from = 0;
    while (from + 1 < count && mm_distance(arms[from].middle, own.middle) > 0)
        from++;
    const curve along = way_between(arms, from, from == 0);
    return mm_curve_point(along.points, fmin(share, 1));
}

mm_stretch mm_stretch_at(const mm_scene *scene, mm_cell cell, double reach)
{
    const mm_point middle = mm_position_in_picture(scene, mm_grid_center(&scene->maze->grid, cell));
    const mm_point out = mm_heading(middle, mm_only_arm(scene, cell).middle);
    return (mm_stretch){mm_offset(middle, out, reach), mm_offset(middle, out, -reach),
                        scene->layout.corridor};
}

size_t mm_list_road_spots(const mm_scene *scene, mm_cell cell, unsigned count, mm_road_spot *spots)
{
    mm_road_arm arms[MM_MAX_SIDES];
    const unsigned arm_count = list_arms(scene, cell, arms);
    const double width = scene->layout.corridor;
    size_t listed = 0;
    for (; arm_count > 1 && listed < count; listed++) {
        const curve along = curve_between(arms[0], arms[1]);
        const double share = ((double)listed + 0.5) / count;
        const mm_point at = mm_curve_point(along.points, share);
        spots[listed] =
            (mm_road_spot){at, mm_heading(at, mm_curve_point(along.points, share + 0.01)), width,
                           mm_hash(cell, listed)};
    }
    for (unsigned i = arm_count > 1 ? 2 : 0; i < arm_count; i++, listed++)
        spots[listed] =
            (mm_road_spot){mm_between(arms[i].middle, arms[i].bend, 0.4),
                           mm_heading(arms[i].bend, arms[i].middle), width, mm_hash(cell, listed)};
    return listed;
}

static mm_road_arm arm_towards(const mm_scene *scene, mm_cell cell, mm_cell other)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    unsigned side = 0;
    while (mesh->cells[cell].beyond[side] != other || !mm_open_door(scene->maze, cell, side))
        side++;
    return mm_arm_through(scene, mm_open_door(scene->maze, cell, side), cell);
}

static curve way_across(const mm_scene *scene, mm_cell cell, mm_road_arm from, mm_road_arm to)
{
    mm_road_arm arms[MM_MAX_SIDES];
    unsigned ends[] = {0, 1};
    for (unsigned i = list_arms(scene, cell, arms); i-- > 0;) {
        ends[0] = mm_distance(arms[i].middle, from.middle) == 0 ? i : ends[0];
        ends[1] = mm_distance(arms[i].middle, to.middle) == 0 ? i : ends[1];
    }
    return way_between(arms, ends[0], ends[1]);
}

static void turn_back(const mm_scene *scene, mm_canvas *canvas, mm_cell cell, mm_road_arm way)
{
    const mm_point end = mm_cell_middle(scene, cell);
    follow(canvas, (curve){{way.middle, way.bend, mm_between(way.bend, end, 0.5), end}});
    follow(canvas, (curve){{end, mm_between(way.bend, end, 0.5), way.bend, way.middle}});
}

/* From the rim of one clearing to that of the other, so that their pictures stay clear. It goes on
 * into a forecourt, whose picture stands back. */
void mm_trace_road_route(const mm_scene *scene, mm_canvas *canvas)
{
    mm_cell before = MM_NONE;
    for (mm_route_walk at = mm_route_begin(scene->maze, &scene->route); at.cell != MM_NONE;
         mm_route_step(&at)) {
        if (at.previous == MM_NONE)
            continue;
        const mm_road_arm out = arm_towards(scene, at.previous, at.cell);
        if (before == MM_NONE)
            mm_draw_line(canvas, out.bend, out.middle);
        else if (before == at.cell)
            turn_back(scene, canvas, at.previous, out);
        else
            follow(canvas,
                   way_across(scene, at.previous, arm_towards(scene, at.previous, before), out));
        if (at.cell == scene->maze->finish.cell)
            canvas->line(canvas, mm_between(arm_towards(scene, at.cell, at.previous).bend,
                                            mm_cell_middle(scene, at.cell),
                                            mm_is_forecourt(scene, MM_FINISH) ? 0.6 : 0));
        before = at.previous;
    }
}
