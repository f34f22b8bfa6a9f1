/* A mesh is checked for all that drawing relies on: that indexes are in range, and that every line
 * has a length, and no great one. Whether its walls cross is the file's own affair. */
#include "json_mesh.h"

#include <stdlib.h>

/* In positions. */
enum { FARTHEST = (MM_MOST_MESH_SIDE + 10) * MM_UNIT, LONGEST_LINE = 4 * MM_UNIT };

enum {
    BORDER,
    ISLANDS,
    ORNAMENT,
    CORNERS,
    WALLS,
    POLYGONS,
    RADII,
    GAPS,
    BOUNDS,
    LINKS,
    VALLEY,
    OVERPASSES,
    KEYS
};

static const char *const key_names[KEYS] = {"border", "islands",  "ornament", "corners",
                                            "walls",  "polygons", "radii",    "gaps",
                                            "bounds", "links",    "valley",   "overpasses"};

typedef struct {
    const mm_json *json;
    mm_task *task;
    mm_mesh *mesh;
    size_t polygon_capacity;
    uint64_t items;
    bool has_roads;
} reader;

#define WRONG(in, value, ...) MM_WRONG_JSON((in)->json, value, __VA_ARGS__)

#define FOR_EACH_ITEM(item, list, in)                                                              \
    for (const char *(item) = mm_json_first(list, '[');                                            \
         (item) && mm_ok((in)->task) && mm_tick((in)->task, "reading", (in)->items++, UINT64_MAX); \
         (item) = mm_json_next(item))

static int64_t read_length(const reader *in, const char *value, int64_t least, int64_t most)
{
    const double length = round(mm_json_number(value) * MM_UNIT);
    if (length >= (double)least && length <= (double)most)
        return (int64_t)length;
    (void)WRONG(in, value, "the mesh needs a number from %s to %s here",
                mm_decimal((double)least / MM_UNIT, 3).text,
                mm_decimal((double)most / MM_UNIT, 3).text);
    return least;
}

static mm_position read_position(const reader *in, const char *pair)
{
    const char *x = mm_json_first(pair, '[');
    if (mm_json_count(pair) != 2)
        (void)WRONG(in, pair, "the mesh needs an [x, y] here");
    const int64_t across = read_length(in, x, -10L * MM_UNIT, FARTHEST);
    return (mm_position){across, read_length(in, mm_json_next(x), -10L * MM_UNIT, FARTHEST)};
}

static uint32_t read_index(const reader *in, const char *value, size_t count, const char *what)
{
    const uint32_t index = mm_json_whole(value);
    if (index >= count)
        (void)WRONG(in, value, "the mesh has no such %s: it has %zu, from 0", what, count);
    return index < count ? index : 0;
}

static void check_line(const reader *in, const char *value, mm_position from, mm_position to,
                       int64_t longest)
{
    if (mm_same_position(from, to) || mm_whole_distance(from, to) > longest)
        (void)WRONG(in, value, "a line of the mesh has no length, or is over %d cells long",
                    (int)(longest / MM_UNIT));
}

static void read_contours(reader *in, const char *list, mm_contours *contours)
{
    FOR_EACH_ITEM(contour, list, in)
    {
        const size_t index = contours->count;
        FOR_EACH_ITEM(point, contour, in)
        mm_contours_add(contours, read_position(in, point), in->task);
        if (mm_contours_close(contours, in->task) &&
            (contours->count == index ||
             contours->point_count - mm_contour_first(contours, index) != mm_json_count(contour)))
            (void)WRONG(in, contour,
                        "a contour needs three points or more, each apart from the last");
        for (uint32_t i = mm_contour_first(contours, index);
             mm_ok(in->task) && i < contours->point_count; i++)
            check_line(in, contour, contours->points[i],
                       contours->points[mm_contour_next(contours, index, i)], LONGEST_LINE);
    }
}

static void read_door(reader *in, const char *cells, mm_mesh_wall *door)
{
    mm_mesh *mesh = in->mesh;
    door->cells[0] = read_index(in, cells, mesh->cell_count, "cell");
    door->cells[1] = read_index(in, mm_json_next(cells), mesh->cell_count, "cell");
    door->first_bend = (uint32_t)mesh->bend_count;
    for (const char *bend = mm_json_next(mm_json_next(cells)); bend && mm_ok(in->task);
         bend = mm_json_next(bend))
        door->bend_count += mm_mesh_add_bend(mesh, read_position(in, bend), in->task);
    for (size_t i = 0; i <= door->bend_count; i++)
        check_line(in, cells, mm_passage_place(mesh, door, i), mm_passage_place(mesh, door, i + 1),
                   FARTHEST);
    if (door->cells[0] == door->cells[1])
        (void)WRONG(in, cells, "a door must lead to another cell");
}

static void read_wall(reader *in, const char *value)
{
    mm_mesh *mesh = in->mesh;
    const size_t count = mm_json_count(value);
    if (count < 2 || count == 3) {
        (void)WRONG(in, value, "a wall is two points, and for a door two cells and any bends");
        return;
    }
    mm_mesh_wall *wall = &mesh->walls[mesh->wall_count++];
    const char *item = mm_json_first(value, '[');
    for (size_t end = 0; end < 2; end++, item = mm_json_next(item)) {
        wall->ends[end] = read_index(in, item, mm_mesh_point_count(mesh), "point");
        wall->cells[end] = MM_NONE;
    }
    check_line(in, value, mm_mesh_point(mesh, wall->ends[0]), mm_mesh_point(mesh, wall->ends[1]),
               LONGEST_LINE);
    if (item)
        read_door(in, item, wall);
}

static void read_polygon(reader *in, const char *value, mm_mesh_cell *cell)
{
    mm_mesh *mesh = in->mesh;
    cell->first_point = (uint32_t)mesh->polygon_points;
    cell->point_count = (uint32_t)mm_json_count(value);
    uint32_t *polygons = mm_grow(in->task, mesh->polygons, &in->polygon_capacity,
                                 mesh->polygon_points + cell->point_count, sizeof *polygons);
    if (!polygons)
        return;
    mesh->polygons = polygons;
    if (cell->point_count < 3)
        (void)WRONG(in, value, "a cell's polygon needs three points or more");
    FOR_EACH_ITEM(point, value, in)
    polygons[mesh->polygon_points++] = read_index(in, point, mm_mesh_point_count(mesh), "point");
}

static void read_gap(const reader *in, const char *value)
{
    enum { ITEMS = 5 };
    const char *items[ITEMS] = {mm_json_first(value, '[')};
    for (size_t i = 1; i < ITEMS; i++)
        items[i] = mm_json_next(items[i - 1]);
    if (mm_json_count(value) != ITEMS)
        (void)WRONG(in, value, "a gap is a cell, a mouth, a direction, half a width and a radius");
    mm_mesh_cell *cell = &in->mesh->cells[read_index(in, items[0], in->mesh->cell_count, "cell")];
    cell->gap.mouth = read_position(in, items[1]);
    cell->gap.outward = read_position(in, items[2]);
    cell->gap.half_width = read_length(in, items[3], 1, MM_UNIT);
    cell->gap.space = read_length(in, items[4], 0, FARTHEST);
    check_line(in, value, cell->center, cell->gap.mouth, FARTHEST);
    check_line(in, value, (mm_position){0, 0}, cell->gap.outward, LONGEST_LINE);
}

static bool read_cells(reader *in, const char *centers, const char *const *members)
{
    mm_mesh *mesh = in->mesh;
    const size_t count = mm_json_count(centers);
    if (count == 0 || count > 2L * MM_MOST_MESH_CELLS)
        return WRONG(in, centers, "a mesh needs from 1 to 500,000 \"cells\"");
    if ((!in->has_roads && mm_json_count(members[POLYGONS]) != count) ||
        mm_json_count(members[RADII]) != count)
        return WRONG(in, members[in->has_roads ? RADII : POLYGONS],
                     "the mesh needs %s\"radii\" for its %zu cells",
                     in->has_roads ? "" : "\"polygons\" and ", count);
    mesh->cells = mm_alloc(in->task, count, sizeof *mesh->cells);
    const char *polygon = mm_json_first(members[POLYGONS], '[');
    const char *radius = mm_json_first(members[RADII], '[');
    FOR_EACH_ITEM(center, centers, in)
    {
        mm_mesh_cell *cell = &mesh->cells[mesh->cell_count++];
        cell->center = read_position(in, center);
        cell->room = read_length(in, radius, 0, LONGEST_LINE);
        if (!in->has_roads)
            read_polygon(in, polygon, cell);
        polygon = mm_json_next(polygon);
        radius = mm_json_next(radius);
    }
    return mm_ok(in->task);
}

static bool read_points(reader *in, const char *const *members)
{
    mm_mesh *mesh = in->mesh;
    if (mm_json_count(members[BORDER]) == 0 && !in->has_roads)
        return WRONG(in, members[BORDER], "the mesh has no \"border\"");
    read_contours(in, members[BORDER], &mesh->border);
    read_contours(in, members[ISLANDS], &mesh->border);
    mesh->island_count = mm_json_count(members[ISLANDS]);
    read_contours(in, members[ORNAMENT], &mesh->ornament);
    const mm_position far = mm_contours_bounds(&mesh->border, (mm_bounds){{0, 0}, {0, 0}}).high;
    if (far.x / MM_UNIT * (far.y / MM_UNIT) > 2L * MM_MOST_MESH_CELLS)
        return WRONG(in, members[BORDER], "the border spans more than the limit of 500,000 cells");
    mesh->corners = mm_alloc(in->task, mm_json_count(members[CORNERS]), sizeof *mesh->corners);
    FOR_EACH_ITEM(corner, members[CORNERS], in)
    mesh->corners[mesh->corner_count++] = read_position(in, corner);
    return mm_ok(in->task);
}

static bool read_walls(reader *in, const char *const *members)
{
    const size_t count = mm_json_count(members[WALLS]);
    if (count > MM_MAX_SIDES * in->mesh->cell_count + 100)
        return WRONG(in, members[WALLS], "the mesh has far more \"walls\" than its cells could");
    in->mesh->walls = mm_alloc(in->task, count, sizeof *in->mesh->walls);
    FOR_EACH_ITEM(wall, members[WALLS], in)
    read_wall(in, wall);
    FOR_EACH_ITEM(gap, members[GAPS], in)
    read_gap(in, gap);
    return mm_ok(in->task);
}

/* One without bends runs straight. */
static void read_link(reader *in, const char *value)
{
    mm_mesh *mesh = in->mesh;
    if (mm_json_count(value) != 2 && mm_json_count(value) != 2 + MM_ROAD_BENDS) {
        (void)WRONG(in, value, "a link is two cells, and perhaps two bends");
        return;
    }
    mm_mesh_wall *door = &mesh->walls[mesh->wall_count++];
    read_door(in, mm_json_first(value, '['), door);
    const mm_position from = mesh->cells[door->cells[0]].center;
    const mm_position step = mm_step(from, mesh->cells[door->cells[1]].center);
    while (door->bend_count < MM_ROAD_BENDS && mm_ok(in->task))
        mm_mesh_add_bend(mesh, mm_advance(from, step, ++door->bend_count, MM_ROAD_BENDS + 1),
                         in->task);
    if (mm_ok(in->task))
        check_line(in, value, mm_passage_place(mesh, door, 1), mm_passage_place(mesh, door, 2),
                   FARTHEST);
}

static bool read_bounds(reader *in, const char *value)
{
    enum { MOST_CELLS = 40000 };
    mm_mesh *mesh = in->mesh;
    if (mm_json_count(value) != 2)
        return WRONG(in, value, "roads need \"bounds\", as two corners");
    mesh->bounds.low = read_position(in, mm_json_first(value, '['));
    mesh->bounds.high = read_position(in, mm_json_next(mm_json_first(value, '[')));
    mm_bounds used =
        mm_contours_bounds(&mesh->border, mm_contours_bounds(&mesh->ornament, mesh->bounds));
    for (size_t i = 0; i < mesh->cell_count; i++)
        used = mm_bounds_with(used, mesh->cells[i].center);
    for (size_t i = 0; i < mesh->bend_count; i++)
        used = mm_bounds_with(used, mesh->bends[i]);
    const mm_position size = mm_step(mesh->bounds.low, mesh->bounds.high);
    const mm_position beyond = mm_step(size, mm_step(used.low, used.high));
    return (MM_MIN(size.x, size.y) >= MM_UNIT &&
            size.x / MM_UNIT * (size.y / MM_UNIT) <= MOST_CELLS &&
            MM_MAX(beyond.x, beyond.y) < MM_UNIT) ||
           WRONG(in, value, "the \"bounds\" must hold all the roads, in at most 40,000 cells");
}

static bool read_valley(reader *in, const char *value)
{
    mm_valley *valley = &in->mesh->valley;
    const char *radius = mm_json_first(value, '[');
    if (mm_json_count(value) != 2 || mm_json_count(mm_json_next(radius)) != MM_VALLEY_POINTS)
        return WRONG(in, value, "a \"valley\" is half its width and a list of %d points",
                     MM_VALLEY_POINTS);
    valley->radius = read_length(in, radius, MM_UNIT / 4, MM_UNIT);
    const mm_bounds bounds = in->mesh->bounds;
    mm_position *next = valley->points;
    FOR_EACH_ITEM(point, mm_json_next(radius), in)
    {
        *next = read_position(in, point);
        if (next->x < bounds.low.x || next->x > bounds.high.x || next->y < bounds.low.y ||
            next->y > bounds.high.y)
            return WRONG(in, point, "the \"valley\" must keep within the \"bounds\"");
        if (next > valley->points)
            check_line(in, point, next[-1], *next, FARTHEST);
        next++;
    }
    return mm_ok(in->task);
}

static bool read_overpasses(reader *in, const char *list)
{
    mm_mesh *mesh = in->mesh;
    if (mm_json_count(list) > MM_MOST_OVERPASSES)
        return WRONG(in, list, "roads may have at most %d \"overpasses\"", MM_MOST_OVERPASSES);
    FOR_EACH_ITEM(pair, list, in)
    {
        const char *upper = mm_json_first(pair, '[');
        if (mm_json_count(pair) != 2)
            return WRONG(in, pair, "an overpass is two cells");
        const mm_cell first = read_index(in, upper, mesh->cell_count, "cell");
        mesh->overpasses[mesh->overpass_count++] =
            (mm_overpass){first, read_index(in, mm_json_next(upper), mesh->cell_count, "cell")};
    }
    return mm_ok(in->task);
}

static bool read_roads(reader *in, const char *const *members)
{
    const size_t count = mm_json_count(members[LINKS]);
    if (count > MM_MAX_SIDES * in->mesh->cell_count)
        return WRONG(in, members[LINKS],
                     "the roads have far more \"links\" than their cells could");
    in->mesh->walls = mm_alloc(in->task, count, sizeof *in->mesh->walls);
    FOR_EACH_ITEM(link, members[LINKS], in)
    read_link(in, link);
    return mm_ok(in->task) && read_bounds(in, members[BOUNDS]) &&
           (!members[VALLEY] || read_valley(in, members[VALLEY])) &&
           read_overpasses(in, members[OVERPASSES]);
}

mm_mesh *mm_read_json_mesh(const mm_json *json, const char *value, const char *centers,
                           bool has_roads)
{
    mm_task *task = json->source->task;
    reader in = {.json = json,
                 .task = task,
                 .mesh = mm_alloc(task, 1, sizeof(mm_mesh)),
                 .has_roads = has_roads};
    const char *members[KEYS] = {NULL};
    if (in.mesh && mm_json_members(json, value, key_names, members, KEYS) &&
        read_points(&in, members) && read_cells(&in, centers, members) &&
        (has_roads ? read_roads : read_walls)(&in, members))
        return in.mesh;
    mm_mesh_free(in.mesh);
    return NULL;
}
