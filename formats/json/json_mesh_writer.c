#include "json_mesh.h"

enum { ITEMS_A_LINE = 8 };

static void put_separator(mm_sink *sink, size_t index)
{
    mm_sink_text(sink, index == 0 ? "" : index % ITEMS_A_LINE ? ", " : ",\n   ");
    mm_tick(sink->task, "writing", index, UINT64_MAX);
}

/* In cells. */
static void put_length(mm_sink *sink, const char *before, int64_t length)
{
    mm_sink_text(sink, before);
    char *out = mm_sink_reserve(sink);
    if (out)
        mm_sink_advance(sink, mm_put_fixed(out, length, 3));
}

static void put_position(mm_sink *sink, const char *before, mm_position at)
{
    mm_sink_text(sink, before);
    put_length(sink, "[", at.x);
    put_length(sink, ", ", at.y);
    mm_sink_text(sink, "]");
}

static void put_positions(mm_sink *sink, const mm_position *points, size_t count)
{
    mm_sink_text(sink, "[");
    for (size_t i = 0; i < count; i++) {
        put_separator(sink, i);
        put_position(sink, "", points[i]);
    }
    mm_sink_text(sink, "]");
}

static void put_contours(mm_sink *sink, const char *key, const mm_contours *contours, size_t first,
                         size_t last)
{
    mm_sink_format(sink, "\n  \"%s\": [", key);
    for (size_t i = first; i < last; i++) {
        mm_sink_text(sink, i > first ? ",\n   " : "");
        put_positions(sink, contours->points + mm_contour_first(contours, i),
                      contours->ends[i] - mm_contour_first(contours, i));
    }
    mm_sink_text(sink, "],");
}

static void put_wall(mm_sink *sink, const mm_mesh *mesh, const mm_mesh_wall *wall)
{
    mm_sink_format(sink, "[%u, %u", wall->ends[0], wall->ends[1]);
    if (wall->edge != MM_NONE)
        mm_sink_format(sink, ", %u, %u", wall->cells[0], wall->cells[1]);
    for (size_t i = 0; i < wall->bend_count; i++)
        put_position(sink, ", ", mm_passage_place(mesh, wall, i + 1));
    mm_sink_text(sink, "]");
}

static void put_radii(mm_sink *sink, const mm_mesh *mesh)
{
    mm_sink_text(sink, "\n  \"radii\": [");
    for (size_t i = 0; i < mesh->cell_count; i++) {
        put_separator(sink, i);
        put_length(sink, "", mesh->cells[i].room);
    }
    mm_sink_text(sink, "],");
}

static void put_cells(mm_sink *sink, const mm_mesh *mesh)
{
    mm_sink_text(sink, "\n  \"polygons\": [");
    for (size_t i = 0; i < mesh->cell_count; i++) {
        put_separator(sink, i);
        for (uint32_t point = 0; point < mesh->cells[i].point_count; point++)
            mm_sink_format(sink, "%s%u", point ? ", " : "[",
                           mesh->polygons[mesh->cells[i].first_point + point]);
        mm_sink_text(sink, "]");
    }
    mm_sink_text(sink, "],");
    put_radii(sink, mesh);
    mm_sink_text(sink, "\n  \"gaps\": [");
    for (size_t i = 0, count = 0; i < mesh->cell_count; i++) {
        const mm_mesh_gap *gap = &mesh->cells[i].gap;
        if (gap->half_width == 0)
            continue;
        mm_sink_format(sink, "%s[%zu", count++ ? ",\n   " : "", i);
        put_position(sink, ", ", gap->mouth);
        put_position(sink, ", ", gap->outward);
        put_length(sink, ", ", gap->half_width);
        put_length(sink, ", ", gap->space);
        mm_sink_text(sink, "]");
    }
    mm_sink_text(sink, "]");
}

static void put_walls(mm_sink *sink, const mm_mesh *mesh)
{
    mm_sink_text(sink, "\n  \"corners\": ");
    put_positions(sink, mesh->corners, mesh->corner_count);
    mm_sink_text(sink, ",\n  \"walls\": [");
    for (size_t i = 0; i < mesh->wall_count; i++) {
        put_separator(sink, i);
        put_wall(sink, mesh, &mesh->walls[i]);
    }
    mm_sink_text(sink, "],");
    put_cells(sink, mesh);
}

/* A link that has no road has no bends. */
static void put_roads(mm_sink *sink, const mm_mesh *mesh, const mm_bits *open)
{
    mm_sink_text(sink, "\n  \"bounds\": ");
    put_positions(sink, (const mm_position[]){mesh->bounds.low, mesh->bounds.high}, 2);
    mm_sink_text(sink, ",");
    if (mesh->valley.radius > 0) {
        put_length(sink, "\n  \"valley\": [", mesh->valley.radius);
        mm_sink_text(sink, ", ");
        put_positions(sink, mesh->valley.points, MM_VALLEY_POINTS);
        mm_sink_text(sink, "],");
    }
    for (size_t i = 0; i < mesh->overpass_count; i++)
        mm_sink_format(sink, "%s[%u, %u]%s", i ? "" : "\n  \"overpasses\": [",
                       mesh->overpasses[i].upper, mesh->overpasses[i].lower,
                       i + 1 < mesh->overpass_count ? ", " : "],");
    put_radii(sink, mesh);
    mm_sink_text(sink, "\n  \"links\": [");
    for (size_t i = 0; i < mesh->wall_count; i++) {
        const mm_mesh_wall *door = &mesh->walls[i];
        put_separator(sink, i);
        mm_sink_format(sink, "[%u, %u", door->cells[0], door->cells[1]);
        for (size_t bend = 1; mm_bit(open, door->edge) && bend <= door->bend_count; bend++)
            put_position(sink, ", ", mm_passage_place(mesh, door, bend));
        mm_sink_text(sink, "]");
    }
    mm_sink_text(sink, "]");
}

void mm_write_json_mesh(const mm_maze *maze, mm_sink *sink)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    const size_t first_island = mesh->border.count - mesh->island_count;
    mm_sink_format(sink, ",\n \"%s\": {", maze->grid.kind->has_roads ? "roads" : "mesh");
    put_contours(sink, "border", &mesh->border, 0, first_island);
    put_contours(sink, "islands", &mesh->border, first_island, mesh->border.count);
    put_contours(sink, "ornament", &mesh->ornament, 0, mesh->ornament.count);
    if (maze->grid.kind->has_roads)
        put_roads(sink, mesh, maze->open);
    else
        put_walls(sink, mesh);
    mm_sink_text(sink, "}");
}
