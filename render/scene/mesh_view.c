#include "mesh_view.h"

#include "flowing_walls.h"

#include <stdlib.h>

/* A wall that is too short for a door, and leads nowhere, would only be a burr; so would one that
 * is left standing alone, as in a room. */
static bool is_burr(const mm_mesh *mesh, const mm_mesh_wall *wall, const uint32_t *counts)
{
    const mm_position ends[] = {mm_mesh_point(mesh, wall->ends[0]),
                                mm_mesh_point(mesh, wall->ends[1])};
    for (size_t end = 0; end < 2; end++)
        if (wall->ends[end] >= mesh->border.point_count && counts[wall->ends[end]] == 1)
            return wall->edge == MM_NONE &&
                   (mm_whole_distance(ends[0], ends[1]) < MM_NARROWEST_WAY ||
                    (wall->ends[!end] >= mesh->border.point_count &&
                     counts[wall->ends[!end]] == 1));
    return false;
}

/* Marks the walls that show, and counts them by point. */
static void find_shown_walls(const mm_maze *maze, mm_bits *shown, uint32_t *counts)
{
    enum { ROUNDS = 3 };
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    for (size_t i = 0; i < mesh->wall_count; i++) {
        const mm_mesh_wall *wall = &mesh->walls[i];
        if (wall->edge != MM_NONE && mm_bit(maze->open, wall->edge))
            continue;
        mm_bit_set(shown, i);
        counts[wall->ends[0]]++;
        counts[wall->ends[1]]++;
    }
    for (size_t step = 0; step < ROUNDS * mesh->wall_count; step++) {
        const size_t i = step % mesh->wall_count;
        if (!mm_bit(shown, i) || !is_burr(mesh, &mesh->walls[i], counts))
            continue;
        mm_bit_clear(shown, i);
        counts[mesh->walls[i].ends[0]]--;
        counts[mesh->walls[i].ends[1]]--;
    }
}

static bool link_corners(mm_mesh_view *view, const mm_maze *maze, mm_task *task)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    mm_bits *shown = mm_bits_new(task, mesh->wall_count);
    view->starts = mm_alloc(task, mm_mesh_point_count(mesh) + 1, sizeof *view->starts);
    view->neighbors = mm_alloc(task, 2 * mesh->wall_count, sizeof *view->neighbors);
    if (shown && view->starts && view->neighbors) {
        find_shown_walls(maze, shown, view->starts);
        for (size_t point = 0; point < mm_mesh_point_count(mesh); point++)
            view->starts[point + 1] += view->starts[point];
        for (size_t end = 0; end < 2 * mesh->wall_count; end++)
            if (mm_bit(shown, end / 2))
                view->neighbors[--view->starts[mesh->walls[end / 2].ends[end % 2]]] =
                    mesh->walls[end / 2].ends[~end % 2];
    }
    free(shown);
    return mm_ok(task);
}

static int compare_heights(const void *first, const void *second)
{
    const mm_listed_node *a = first;
    const mm_listed_node *b = second;
    if (a->y != b->y)
        return a->y < b->y ? -1 : 1;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

static void list_node(mm_node_list *list, mm_position at, size_t row, size_t col)
{
    list->nodes[list->count++] = (mm_listed_node){(int32_t)at.y, (int32_t)row, (int32_t)col};
}

static void note_arm(mm_node_list *list, mm_position from, mm_position to)
{
    list->longest_arm = fmax(list->longest_arm, mm_distance(mm_point_at(from), mm_point_at(to)));
}

static bool list_nodes(mm_mesh_view *view, const mm_mesh *mesh, mm_task *task)
{
    view->corners.nodes = mm_alloc(task, 2 * mm_mesh_point_count(mesh), sizeof(mm_listed_node));
    view->junctions.nodes =
        mm_alloc(task, mesh->cell_count + mesh->bend_count, sizeof(mm_listed_node));
    if (!view->corners.nodes || !view->junctions.nodes)
        return false;
    for (uint32_t point = 0; point < mm_mesh_point_count(mesh); point++)
        for (size_t row = 0; mm_walls_at(view, point) > 0 && row <= mm_has_branch(view, point);
             row++)
            list_node(&view->corners, mm_mesh_point(mesh, point), row, point);
    for (size_t i = 0; i < mesh->wall_count; i++) {
        const mm_mesh_wall *wall = &mesh->walls[i];
        note_arm(&view->corners, mm_mesh_point(mesh, wall->ends[0]),
                 mm_mesh_point(mesh, wall->ends[1]));
        for (uint32_t bend = 0; bend < wall->bend_count; bend++)
            list_node(&view->junctions, mm_passage_place(mesh, wall, bend + 1), bend + 1, i);
        for (uint32_t place = 0; wall->edge != MM_NONE && place <= wall->bend_count; place++)
            note_arm(&view->junctions, mm_passage_place(mesh, wall, place),
                     mm_passage_place(mesh, wall, place + 1));
    }
    for (size_t i = 0; i < mesh->cell_count; i++) {
        const mm_mesh_cell *cell = &mesh->cells[i];
        list_node(&view->junctions, cell->center, 0, i);
        for (uint32_t point = cell->first_point; point < cell->first_point + cell->point_count;
             point++)
            note_arm(&view->junctions, cell->center, mm_mesh_point(mesh, mesh->polygons[point]));
    }
    qsort(view->corners.nodes, view->corners.count, sizeof(mm_listed_node), compare_heights);
    qsort(view->junctions.nodes, view->junctions.count, sizeof(mm_listed_node), compare_heights);
    return true;
}

bool mm_mesh_view_init(mm_mesh_view *view, const mm_maze *maze, mm_task *task)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    view->points = mm_alloc(task, mm_mesh_point_count(mesh), sizeof *view->points);
    view->first_corner = (uint32_t)mesh->border.point_count;
    if (!view->points)
        return false;
    for (size_t point = 0; point < mm_mesh_point_count(mesh); point++)
        view->points[point] = mm_point_at(mm_mesh_point(mesh, point));
    return link_corners(view, maze, task) &&
           (!maze->grid.kind->is_flowing || mm_make_walls_flow(view, mesh, task)) &&
           list_nodes(view, mesh, task);
}

void mm_mesh_view_free(mm_mesh_view *view)
{
    free(view->points);
    free(view->branch_ends);
    free(view->starts);
    free(view->neighbors);
    free(view->corners.nodes);
    free(view->junctions.nodes);
}
