#include "fitting.h"

#include "draft.h"

#include <stdlib.h>

static bool cut_walls(mm_draft *draft, const mm_grid *frame, mm_random random)
{
    mm_task *task = draft->task;
    mm_sites sites;
    mm_voronoi voronoi = {0};
    if ((draft->lattice
             ? mm_lattice_sites(&sites, frame, task)
             : mm_even_sites(&sites, draft->region, mm_grid_extent(frame), random, task)) &&
        mm_voronoi_init(&voronoi, &sites, task) &&
        (draft->lattice || mm_voronoi_even_out(&voronoi, task)))
        mm_draft_cut(draft, &voronoi);
    draft->mesh->corners = voronoi.corners;
    draft->mesh->corner_count = voronoi.corner_count;
    free(voronoi.lines);
    mm_sites_free(&sites);
    return mm_ok(task);
}

static bool settle_walls(mm_draft *draft)
{
    while (mm_draft_merge(draft) && mm_draft_choose_doors(draft) && mm_draft_merge_cut_off(draft))
        continue;
    return mm_ok(draft->task);
}

/* Drops the corners that no wall has, and lists by point the number that it now has. */
static void keep_corners(const mm_draft *draft, uint32_t *numbers)
{
    mm_mesh *mesh = draft->mesh;
    const uint32_t first = (uint32_t)mesh->border.point_count;
    for (size_t end = 0; end < 2 * draft->wall_count; end++)
        numbers[draft->walls[end / 2].ends[end % 2]] |= !draft->walls[end / 2].is_gone;
    uint32_t kept = 0;
    for (uint32_t point = 0; point < mm_mesh_point_count(draft->mesh); point++) {
        const bool is_kept = point < first || numbers[point];
        if (is_kept && point >= first)
            mesh->corners[kept - first] = mesh->corners[point - first];
        numbers[point] = kept;
        kept += is_kept;
    }
    mesh->corner_count = kept - first;
}

/* Drops the faces that are no cells, and lists by face the cell that it is. */
static void keep_cells(const mm_draft *draft, const uint32_t *points, mm_cell *cells)
{
    mm_mesh *mesh = draft->mesh;
    for (size_t i = 0; i < draft->face_count; i++) {
        const mm_face_draft *face = &draft->faces[i];
        if (face->area <= 0)
            continue;
        cells[i] = (mm_cell)mesh->cell_count++;
        mesh->cells[cells[i]] = (mm_mesh_cell){.center = face->center,
                                               .room = face->room,
                                               .first_point = (uint32_t)mesh->polygon_points,
                                               .point_count = face->count,
                                               .gap = mesh->cells[i].gap};
        for (uint32_t arc = face->first; arc < face->first + face->count; arc++)
            mesh->polygons[mesh->polygon_points++] =
                points[mm_arc_point(draft, draft->cycles[arc], 0)];
    }
}

static void keep_walls(const mm_draft *draft, const uint32_t *points, const mm_cell *cells)
{
    mm_mesh *mesh = draft->mesh;
    for (size_t i = 0; i < draft->wall_count; i++) {
        const mm_draft_wall *from = &draft->walls[i];
        if (from->is_gone)
            continue;
        mm_mesh_wall wall = from->is_door ? mesh->walls[i] : (mm_mesh_wall){.bend_count = 0};
        for (size_t end = 0; end < 2; end++) {
            wall.ends[end] = points[from->ends[end]];
            wall.cells[end] = from->is_door ? cells[draft->face_of[2 * i + end]] : MM_NONE;
        }
        mesh->walls[mesh->wall_count++] = wall;
    }
}

static bool finish_mesh(const mm_draft *draft)
{
    mm_mesh *mesh = draft->mesh;
    mm_task *task = draft->task;
    mesh->cells = mm_alloc(task, draft->face_count, sizeof *mesh->cells);
    mesh->polygons =
        mm_alloc(task, 2 * draft->wall_count + mesh->border.point_count, sizeof *mesh->polygons);
    uint32_t *points = mm_alloc(task, mm_mesh_point_count(draft->mesh), sizeof *points);
    mm_cell *cells = mm_alloc(task, draft->face_count, sizeof *cells);
    if (mesh->cells && mesh->polygons && points && cells) {
        mm_draft_find_gaps(draft);
        keep_corners(draft, points);
        keep_cells(draft, points, cells);
        keep_walls(draft, points, cells);
    }
    free(points);
    free(cells);
    return mm_ok(task) &&
           (mesh->cell_count > 0 ||
            mm_refuse_option(task, "size",
                             "the outline leaves no cell at this size: give a larger --size"));
}

bool mm_fit_mesh(mm_grid *grid, const mm_silhouette *silhouette, mm_random random, mm_task *task)
{
    const mm_grid frame = *grid;
    mm_region region = {0};
    mm_draft draft = {.mesh = mm_alloc(task, 1, sizeof(mm_mesh)),
                      .region = &region,
                      .lattice = frame.kind->is_mesh ? NULL : &frame,
                      .task = task};
    const bool made =
        draft.mesh &&
        mm_region_init(&region, silhouette, mm_grid_extent(&frame), draft.mesh, task) &&
        cut_walls(&draft, &frame, random) && settle_walls(&draft) && finish_mesh(&draft);
    mm_region_free(&region);
    mm_border_index_free(&draft.index);
    free(draft.walls);
    free(draft.faces);
    free(draft.cycles);
    free(draft.face_of);
    if (made)
        return mm_mesh_grid(draft.mesh, mm_fitted_kind(frame.kind), grid, task);
    mm_mesh_free(draft.mesh);
    return false;
}
