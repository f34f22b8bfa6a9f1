#include "obstacles.h"

#define SPACING 0.25

enum { GROUP_SIZE = 32 };

/* Points that are added in turn lie together, so most groups are passed over by their bounds. */
struct mm_obstacle_group {
    mm_box bounds;
    size_t count;
    mm_point points[GROUP_SIZE];
};

static bool holds(mm_box box, mm_point point)
{
    return point.x > box.low.x && point.x < box.high.x && point.y > box.low.y &&
           point.y < box.high.y;
}

static void add_point(mm_obstacles *obstacles, mm_point point)
{
    const mm_box box = {point, point};
    if (obstacles->count == 0 || obstacles->groups[obstacles->count - 1].count == GROUP_SIZE) {
        mm_obstacle_group *groups =
            mm_grow(obstacles->task, obstacles->groups, &obstacles->capacity, obstacles->count + 1,
                    sizeof *groups);
        if (!groups)
            return;
        obstacles->groups = groups;
        groups[obstacles->count++] = (mm_obstacle_group){.bounds = box};
    }
    mm_obstacle_group *last = &obstacles->groups[obstacles->count - 1];
    last->bounds = mm_box_join(last->bounds, box);
    last->points[last->count++] = point;
}

void mm_add_obstacle_line(mm_obstacles *obstacles, mm_point from, mm_point to)
{
    const size_t count = (size_t)(mm_distance(from, to) / SPACING) + 2;
    for (size_t i = 0; i < count; i++)
        add_point(obstacles, mm_offset(from, mm_minus(to, from), (double)i / (double)(count - 1)));
}

static void add_seen(mm_obstacles *obstacles, mm_position from, mm_position to, mm_box window)
{
    if (holds(window, mm_point_at(from)) || holds(window, mm_point_at(to)))
        mm_add_obstacle_line(obstacles, mm_point_at(from), mm_point_at(to));
}

static void add_contours(mm_obstacles *obstacles, const mm_contours *contours, mm_box window)
{
    for (size_t contour = 0; contour < contours->count; contour++)
        for (uint32_t i = mm_contour_first(contours, contour); i < contours->ends[contour]; i++)
            add_seen(obstacles, contours->points[i],
                     contours->points[mm_contour_next(contours, contour, i)], window);
}

/* The sides that face out, or those that have a wall. */
static void add_sides(mm_obstacles *obstacles, const mm_maze *maze, mm_box window,
                      bool (*counts)(const mm_maze *maze, mm_spot spot, unsigned side))
{
    const mm_grid *grid = &maze->grid;
    for (mm_cell cell = 0;
         cell < grid->cells && mm_tick(obstacles->task, "drawing", cell, grid->cells); cell++) {
        const mm_spot spot = mm_grid_locate(grid, cell);
        if (!mm_maze_has(maze, cell) || !holds(window, mm_center_point(grid, spot)))
            continue;
        const mm_cell_shape *shape = grid->kind->shape(grid, spot);
        for (unsigned i = 0; i < shape->side_count; i++) {
            if (!counts(maze, spot, shape->sides[i].number))
                continue;
            mm_corner corners[MM_MAX_SIDES];
            grid->kind->corners(grid, spot, 0, corners);
            mm_add_obstacle_line(obstacles, corners[i].point,
                                 corners[(i + 1) % shape->side_count].point);
        }
    }
}

void mm_add_outline(mm_obstacles *obstacles, const mm_maze *maze, mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    if (!mesh) {
        add_sides(obstacles, maze, window, mm_maze_faces_out);
        return;
    }
    add_contours(obstacles, &mesh->border, window);
    add_contours(obstacles, &mesh->ornament, window);
}

void mm_add_walls(mm_obstacles *obstacles, const mm_maze *maze, const mm_mesh_view *view,
                  mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    if (!mesh) {
        add_sides(obstacles, maze, window, mm_maze_has_wall);
        return;
    }
    add_contours(obstacles, &mesh->border, window);
    for (uint32_t point = 0; point < mesh->border.point_count + mesh->corner_count; point++)
        for (uint32_t i = view->starts[point];
             i < view->starts[point + 1] && holds(window, view->points[point]); i++)
            mm_add_obstacle_line(obstacles, view->points[point], view->points[view->neighbors[i]]);
}

static bool meets(const mm_obstacle_group *group, mm_box box)
{
    if (!mm_boxes_overlap(group->bounds, box))
        return false;
    for (size_t i = 0; i < group->count; i++)
        if (holds(box, group->points[i]))
            return true;
    return false;
}

bool mm_is_clear(const mm_obstacles *obstacles, mm_box box)
{
    for (size_t i = 0; i < obstacles->count; i++)
        if (meets(&obstacles->groups[i], box))
            return false;
    return true;
}
