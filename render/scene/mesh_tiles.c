#include "mesh_tiles.h"

typedef struct {
    const mm_tracer *tracer;
    mm_point center;
    double overlap;
    bool has_begun;
} tile;

static void add_tile_point(tile *shape, mm_point at)
{
    mm_canvas *canvas = shape->tracer->canvas;
    const mm_point grown = mm_offset(at, mm_minus(at, shape->center),
                                     shape->overlap / fmax(mm_distance(shape->center, at), 0.1));
    (shape->has_begun ? canvas->line : canvas->move)(canvas, mm_to_picture(shape->tracer, grown));
    shape->has_begun = true;
}

/* A share of the way along the curve that rounds a corner, from one of its arms. */
static mm_point on_bend(mm_point from, mm_point corner, mm_point to, double share)
{
    return mm_offset(mm_offset(corner, mm_minus(from, corner), (1 - share) * (1 - share)),
                     mm_minus(to, corner), share * share);
}

/* Where a wall is rounded, its cell follows it to the middle of the curve, and a door ends there.
 */
static void add_tile_corner(tile *shape, const mm_tracer *walls, const uint32_t points[3])
{
    const mm_node node = {0, (int32_t)points[1], 0};
    const mm_point corner = mm_network_place(walls->network, node);
    mm_hub hub;
    mm_network_hub(walls->network, node, &hub);
    const double bend = mm_bend_size(walls, node, &hub);
    if (bend == 0) {
        add_tile_point(shape, corner);
        return;
    }
    const bool is_reversed =
        hub.arms[1].to.col == (int32_t)points[0] || hub.arms[0].to.col == (int32_t)points[2];
    const mm_arm arms[] = {hub.arms[is_reversed], hub.arms[!is_reversed]};
    const mm_point from = mm_along(walls->network, node, arms[0], bend, 0).point;
    const mm_point to = mm_along(walls->network, node, arms[1], bend, 0).point;
    const int last = arms[1].to.col == (int32_t)points[2] ? 4 : 2;
    for (int quarter = arms[0].to.col == (int32_t)points[0] ? 0 : 2; quarter <= last; quarter++)
        add_tile_point(shape, on_bend(from, corner, to, quarter / 4.0));
}

void mm_fill_mesh_cell(const mm_scene *scene, const mm_tracer *tracer, mm_cell cell, double overlap)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const uint32_t *polygon = mesh->polygons + mesh->cells[cell].first_point;
    const uint32_t count = mesh->cells[cell].point_count;
    const mm_network network = mm_scene_walls(scene);
    mm_tracer walls = *tracer;
    walls.network = &network;
    tile shape = {tracer, mm_point_at(mesh->cells[cell].center), overlap, false};
    for (uint32_t i = 0; i < count; i++)
        add_tile_corner(
            &shape, &walls,
            (uint32_t[]){polygon[(i + count - 1) % count], polygon[i], polygon[(i + 1) % count]});
}
