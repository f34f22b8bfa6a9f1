#include "footprint.h"

#include "clue_lines.h"
#include "network.h"
#include "puzzle_kinds.h"

static mm_footprint footprint_of(const mm_grid_kind *kind, mm_bounds bounds, bool woven)
{
    return (mm_footprint){kind, mm_box_of_bounds(bounds), woven, .holds_marks = kind->has_roads};
}

mm_footprint mm_grid_footprint(const mm_grid *grid, bool woven)
{
    return footprint_of(grid->kind, (mm_bounds){.high = mm_grid_extent(grid)}, woven);
}

void mm_make_room_for(mm_footprint *footprint, const mm_exercise *exercise)
{
    footprint->clue_ems = mm_clue_ems(exercise, footprint->kind);
    footprint->has_rule = exercise->rule;
    footprint->has_items = mm_kind_of(exercise)->has_items;
    footprint->needs_cells =
        (footprint->clue_ems > 0 && !footprint->has_items) || exercise->is_shaded;
}

mm_footprint mm_maze_footprint(const mm_maze *maze)
{
    mm_footprint footprint =
        footprint_of(maze->grid.kind, maze->bounds, maze->crossing || maze->is_weave);
    footprint.is_tile = maze->tile.cols > 0;
    mm_make_room_for(&footprint, &maze->exercise);
    for (size_t i = 0; i < mm_end_count(maze); i++) {
        const mm_end end = mm_end_at(maze, i);
        footprint.side_gaps |= end.gap != MM_NO_GAP && fabs(mm_gap_heading(maze, end).x) > 0.1;
    }
    return footprint;
}
