#include "mesh.h"

#include <stdlib.h>

enum { SLOTS = 4, BEYOND_GAP = -1 /* the row of the spot outside a cell's gap */ };

/* The outer wall is bolder than layout allows for, or round paths lies further out, by no more than
 * this. */
enum { BOLD_MARGIN = 100 };

static mm_cell other_cell(const mm_mesh_wall *door, mm_cell cell)
{
    return door->cells[door->cells[0] == cell];
}

static mm_link link_across(const mm_grid *grid, mm_spot from, unsigned side)
{
    const mm_mesh *mesh = grid->state;
    const mm_mesh_cell *cell = &mesh->cells[from.col];
    if (cell->doors[side] == MM_NONE)
        return (mm_link){{side == cell->gap_side ? BEYOND_GAP : 0, from.col}, MM_NONE, MM_NONE};
    const mm_mesh_wall *door = &mesh->walls[cell->doors[side]];
    const mm_cell other = other_cell(door, (mm_cell)from.col);
    return (mm_link){{0, (int32_t)other}, other, door->edge};
}

static mm_position center(const mm_grid *grid, mm_spot spot)
{
    const mm_mesh_cell *cell = &mm_mesh_of(grid)->cells[spot.col];
    return mm_advance(cell->center, cell->gap.outward, spot.row == BEYOND_GAP, 1);
}

static const mm_cell_shape *shape(const mm_grid *grid, mm_spot spot)
{
    static const mm_cell_shape bend = {.room = 0.3, .junctions = 1};
    return spot.row == 0 ? &mm_mesh_of(grid)->cells[spot.col].shape : &bend;
}

static void free_state(void *state)
{
    mm_mesh_free(state);
}

#define MESH_KIND                                                                                  \
    .is_mesh = true, .sides = MM_MAX_SIDES, .slots = SLOTS, .across = {1000000, 0},                \
    .down = {1000000, 0}, .link = link_across, .center = center, .shape = shape,                   \
    .free_state = free_state

#define WALLED .opening = 0.46, .clearance = 0.6, .path_width = 0.42

const mm_grid_kind mm_organic = {
    .name = "organic", .cells_at_corner = 3, .is_flowing = true, WALLED, MESH_KIND};
const mm_grid_kind mm_fitted = {.name = "fitted", .cells_at_corner = 4, WALLED, MESH_KIND};
const mm_grid_kind mm_roads = {.name = "roads",
                               .cells_at_corner = 3,
                               .has_roads = true,
                               .is_flowing = true,
                               .opening = 0.57,
                               .clearance = 0.86,
                               MESH_KIND};

void mm_mesh_free(mm_mesh *mesh)
{
    if (!mesh)
        return;
    mm_contours_free(&mesh->border);
    mm_contours_free(&mesh->ornament);
    free(mesh->corners);
    free(mesh->bends);
    free(mesh->walls);
    free(mesh->cells);
    free(mesh->polygons);
    free(mesh);
}

bool mm_mesh_add_bend(mm_mesh *mesh, mm_position bend, mm_task *task)
{
    mm_position *bends =
        mm_grow(task, mesh->bends, &mesh->bend_capacity, mesh->bend_count + 1, sizeof *bends);
    if (!bends)
        return false;
    mesh->bends = bends;
    bends[mesh->bend_count++] = bend;
    return true;
}

/* Where a passage first heads for, as it leaves `cell` through a door. */
static mm_position first_bend(const mm_mesh *mesh, const mm_mesh_wall *door, mm_cell cell)
{
    return mm_passage_place(mesh, door, door->cells[0] == cell ? 1 : door->bend_count);
}

/* MM_MAX_SIDES if all are taken. */
static unsigned free_side(const mm_mesh_cell *cell)
{
    unsigned side = 0;
    while (side < MM_MAX_SIDES && cell->doors[side] != MM_NONE)
        side++;
    return side;
}

static bool list_doors(mm_mesh *mesh, mm_task *task)
{
    for (size_t i = 0; i < mesh->cell_count; i++)
        for (unsigned side = 0; side < MM_MAX_SIDES; side++)
            mesh->cells[i].doors[side] = MM_NONE;
    for (uint32_t i = 0; i < mesh->wall_count; i++) {
        mm_mesh_wall *wall = &mesh->walls[i];
        wall->edge = MM_NONE;
        for (size_t end = 0; end < 2 && wall->cells[0] != MM_NONE; end++) {
            mm_mesh_cell *cell = &mesh->cells[wall->cells[end]];
            if (free_side(cell) + (cell->gap.half_width > 0) >= MM_MAX_SIDES)
                return mm_fail(task, "cell %u has more than 8 doors and gaps", wall->cells[end]);
            cell->doors[free_side(cell)] = i;
        }
    }
    return true;
}

/* How many doors a cell has that nobody owns, and one of them. */
static unsigned count_unowned(const mm_mesh *mesh, mm_cell cell, mm_mesh_wall **door)
{
    unsigned count = 0;
    for (unsigned side = free_side(&mesh->cells[cell]); side-- > 0;) {
        mm_mesh_wall *wall = &mesh->walls[mesh->cells[cell].doors[side]];
        if (wall->edge == MM_NONE) {
            *door = wall;
            count++;
        }
    }
    return count;
}

/* A cell owns the doors by which a walk leaves it. Walks begin first at cells with an odd number
 * left, so none is left more often than it is entered but by one, and none owns more than four. */
static void choose_owners(mm_mesh *mesh)
{
    for (unsigned round = 0; round < 2; round++) {
        for (mm_cell start = 0; start < mesh->cell_count; start++) {
            mm_mesh_wall *door = NULL;
            if (round == 0 && count_unowned(mesh, start, &door) % 2 == 0)
                continue;
            for (mm_cell cell = start; count_unowned(mesh, cell, &door) > 0;
                 cell = other_cell(door, cell))
                door->edge = cell * SLOTS;
        }
    }
}

/* Its own doors come first, as their slots. */
static void number_sides(mm_mesh *mesh, mm_cell index)
{
    mm_mesh_cell *cell = &mesh->cells[index];
    const unsigned count = free_side(cell);
    for (unsigned side = 0, owned = 0; side < count; side++) {
        const uint32_t door = cell->doors[side];
        if (mesh->walls[door].edge / SLOTS != index)
            continue;
        cell->doors[side] = cell->doors[owned];
        cell->doors[owned] = door;
        mesh->walls[door].edge += owned++;
    }
    for (unsigned side = 0; side < MM_MAX_SIDES; side++)
        cell->beyond[side] =
            side < count ? other_cell(&mesh->walls[cell->doors[side]], index) : MM_NONE;
    cell->gap_side = cell->gap.half_width > 0 ? count : MM_MAX_SIDES;
    cell->shape = (mm_cell_shape){.room = (double)cell->room / MM_UNIT, .junctions = 1};
    int degrees[MM_MAX_SIDES];
    for (unsigned side = 0; side < count + (cell->gap.half_width > 0); side++) {
        const mm_position towards = side < count
                                        ? first_bend(mesh, &mesh->walls[cell->doors[side]], index)
                                        : cell->gap.mouth;
        const int angle = mm_degrees_between((mm_position){1, 0}, mm_step(cell->center, towards));
        unsigned place = cell->shape.side_count++;
        for (; place > 0 && degrees[place - 1] > angle; place--) {
            degrees[place] = degrees[place - 1];
            cell->shape.sides[place] = cell->shape.sides[place - 1];
        }
        degrees[place] = angle;
        cell->shape.sides[place] = (mm_side){(uint8_t)side, MM_FREE_WAY, 0};
    }
}

static mm_bounds bounds_of(const mm_mesh *mesh)
{
    const mm_bounds border = mm_contours_bounds(&mesh->border, MM_EMPTY_BOUNDS);
    const mm_position margin = {BOLD_MARGIN, BOLD_MARGIN};
    return mm_contours_bounds(&mesh->ornament, (mm_bounds){mm_step(margin, border.low),
                                                           mm_advance(border.high, margin, 1, 1)});
}

bool mm_mesh_grid(mm_mesh *mesh, const mm_grid_kind *kind, mm_grid *grid, mm_task *task)
{
    if (!list_doors(mesh, task)) {
        mm_mesh_free(mesh);
        return false;
    }
    choose_owners(mesh);
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++)
        number_sides(mesh, cell);
    if (!kind->has_roads)
        mesh->bounds = bounds_of(mesh);
    *grid = (mm_grid){kind, 1, (uint32_t)mesh->cell_count, (uint32_t)mesh->cell_count, mesh};
    return true;
}
