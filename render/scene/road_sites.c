#include "road_sites.h"

#include "road_curves.h"

/* By the scene's side: a cell in which a thing can be made out; and from one dead end that is
 * listed to the next. */
#define LEAST_CELL 0.04
#define LEAST_APART 0.05

#define ON_BANK 0.2 /* by a road's width: of each end of a bridge */

static bool is_plain_road(const mm_maze *maze, mm_cell cell)
{
    return !mm_is_clearing(&mm_mesh_of(&maze->grid)->cells[cell]) &&
           !mm_is_span(mm_mesh_of(&maze->grid), cell) && !mm_has_item(&maze->exercise, cell) &&
           cell != maze->start.cell && cell != maze->finish.cell;
}

/* A thing that stood beside an item or a clearing would seem to belong to that. */
static bool is_among_plain_road(const mm_maze *maze, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    bool is = is_plain_road(maze, cell);
    for (unsigned i = mm_maze_exits(maze, cell, exits); i-- > 0;)
        is &= is_plain_road(maze, exits[i].cell);
    return is;
}

/* The cell before it must be no fork, or the thing would seem to bar that. */
static bool can_block(const mm_maze *maze, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    return mm_maze_exits(maze, cell, exits) == 1 &&
           mm_maze_exits(maze, exits[0].cell, exits) == 2 && is_among_plain_road(maze, cell);
}

/* From the nearest dead end that is listed, or the edge of a clearing. */
static double distance_from_others(const mm_scene *scene, mm_point at)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    double least = INFINITY;
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const mm_mesh_cell *clearing = &mesh->cells[mm_end_at(scene->maze, end).cell];
        least = fmin(least, mm_distance(at, mm_position_in_picture(scene, clearing->center)) -
                                (double)clearing->room / MM_UNIT * scene->layout.cell);
    }
    for (size_t i = 0; i < scene->landscape.dead_end_count; i++)
        least = fmin(least, mm_distance(at, scene->landscape.dead_ends[i].at));
    return least;
}

static void list_dead_end(mm_scene *scene, mm_cell cell)
{
    mm_landscape *landscape = &scene->landscape;
    const mm_point at = mm_cell_middle(scene, cell);
    const mm_point before = mm_only_arm(scene, cell).bend;
    if (landscape->dead_end_count < MM_MOST_DEAD_ENDS &&
        distance_from_others(scene, at) > LEAST_APART * landscape->side)
        landscape->dead_ends[landscape->dead_end_count++] =
            (mm_dead_end){at, mm_heading(before, at), scene->layout.corridor, false};
}

static void list_valley(mm_scene *scene)
{
    _Static_assert((int)MM_COURSE_POINTS == (int)MM_VALLEY_POINTS, "a river runs along it");
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    mm_course *course = &scene->landscape.course;
    course->radius = (double)mesh->valley.radius / MM_UNIT * scene->layout.cell;
    course->road_width = scene->layout.corridor;
    for (size_t i = 0; i < MM_VALLEY_POINTS; i++)
        course->points[i] = mm_position_in_picture(scene, mesh->valley.points[i]);
}

static void list_bridges(mm_scene *scene)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    mm_course *course = &scene->landscape.course;
    mm_exit exits[MM_MAX_SIDES];
    for (mm_cell cell = 0; cell < mesh->cell_count && course->bridge_count < MM_MOST_BRIDGES;
         cell++)
        if (mm_is_ford(mesh, cell) && mm_maze_exits(scene->maze, cell, exits) == 2)
            course->bridges[course->bridge_count++] =
                mm_stretch_at(scene, cell, course->radius + ON_BANK * course->road_width);
}

void mm_list_road_sites(mm_scene *scene)
{
    const mm_maze *maze = scene->maze;
    list_valley(scene);
    if (scene->heat || mm_has_clues(&maze->exercise) || maze->exercise.rule == MM_TRACE)
        return;
    if (scene->landscape.bridge)
        list_bridges(scene);
    const bool has_room = scene->layout.cell >= LEAST_CELL * scene->landscape.side;
    for (mm_cell cell = 0; has_room && cell < maze->grid.cells; cell++)
        if (can_block(maze, cell))
            list_dead_end(scene, cell);
}
