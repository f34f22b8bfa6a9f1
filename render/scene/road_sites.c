#include "road_sites.h"

#include "habitats.h"
#include "road_curves.h"

/* By the scene's side: a cell that holds a thing which can be made out; and from one blocked cell
 * to the next. */
#define LEAST_CELL 0.04
#define LEAST_APART 0.17

static bool is_plain_road(const mm_maze *maze, mm_cell cell)
{
    return !mm_is_clearing(&mm_mesh_of(&maze->grid)->cells[cell]) &&
           !mm_has_item(&maze->exercise, cell) && cell != maze->start.cell &&
           cell != maze->finish.cell;
}

/* The cell before it must be no fork, or no wrong way would be left. */
static bool can_block(const mm_maze *maze, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    if (mm_maze_exits(maze, cell, exits) != 1)
        return false;
    const mm_cell before = exits[0].cell;
    return mm_maze_exits(maze, before, exits) == 2 && is_plain_road(maze, cell) &&
           is_plain_road(maze, before);
}

/* From the nearest blocked cell, or the edge of a clearing. */
static double distance_from_others(const mm_scene *scene, mm_cell cell)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const mm_position at = mesh->cells[cell].center;
    int64_t least = INT64_MAX;
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const mm_mesh_cell *clearing = &mesh->cells[mm_end_at(scene->maze, end).cell];
        least = MM_MIN(least, mm_whole_distance(at, clearing->center) - clearing->room);
    }
    for (size_t i = 0; i < scene->landscape.dead_end_count; i++)
        least = MM_MIN(least, mm_whole_distance(at, mesh->cells[scene->blocked[i]].center));
    return (double)least / MM_UNIT * scene->layout.cell;
}

/* MM_NONE if none is far enough. */
static mm_cell farthest_dead_end(const mm_scene *scene)
{
    mm_cell farthest = MM_NONE;
    double most = LEAST_APART * scene->landscape.side;
    for (mm_cell cell = 0; cell < scene->maze->grid.cells; cell++) {
        const double distance =
            can_block(scene->maze, cell) ? distance_from_others(scene, cell) : 0;
        farthest = distance > most ? cell : farthest;
        most = fmax(most, distance);
    }
    return farthest;
}

/* Of those that would still be believable in a cell of that size. */
static size_t count_blockers(const mm_landscape *landscape, double cell)
{
    const mm_scenery *scenery = landscape->scenery;
    size_t count = 0;
    for (const mm_thing *thing = scenery->things; thing < scenery->things + scenery->thing_count;
         thing++)
        if (thing->habitat == MM_AT_DEAD_END && !mm_is_reserved(landscape, thing) &&
            mm_is_large_enough(landscape, thing, fmin(mm_usual_size(landscape, thing), 1.2 * cell)))
            count += thing->count;
    return count;
}

static void block(mm_scene *scene, mm_cell cell)
{
    mm_landscape *landscape = &scene->landscape;
    const size_t index = landscape->dead_end_count++;
    scene->blocked[index] = cell;
    mm_exit exits[MM_MAX_SIDES];
    mm_maze_exits(scene->maze, cell, exits);
    const mm_point last = mm_cell_middle(scene, exits[0].cell);
    const mm_point heading = mm_heading(last, mm_cell_middle(scene, cell));
    landscape->dead_ends[index] = (mm_dead_end){
        mm_offset(last, heading, scene->layout.corridor / 2), heading, scene->layout.cell};
}

void mm_block_dead_ends(mm_scene *scene)
{
    if (scene->heat || mm_has_clues(&scene->maze->exercise) ||
        scene->layout.cell < LEAST_CELL * scene->landscape.side)
        return;
    const size_t most =
        MM_MIN(count_blockers(&scene->landscape, scene->layout.cell), MM_COUNT(scene->blocked));
    while (scene->landscape.dead_end_count < most) {
        const mm_cell cell = farthest_dead_end(scene);
        if (cell == MM_NONE)
            return;
        block(scene, cell);
    }
}
