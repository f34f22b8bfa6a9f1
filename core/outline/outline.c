#include "outline.h"

#include "islands.h"

#include <stdlib.h>

/* A cell is judged on this many points each way, so that fine detail averages out. */
enum { SAMPLES = 3 };

void mm_outline_fit(const mm_outline *outline, const mm_grid_kind *kind, uint32_t *cols,
                    uint32_t *rows)
{
    if (mm_outline_is_whole(outline) || outline->dot_a_cell)
        return;
    const mm_position size = outline->silhouette ? outline->silhouette->size
                             : outline->stencil
                                 ? (mm_position){outline->stencil->width, outline->stencil->height}
                                 : (mm_position){outline->shape->width, outline->shape->height};
    const int64_t wide = MM_MAX(size.x, 1);
    const int64_t high = MM_MAX(size.y, 1);
    const int64_t width = mm_growth_length(kind->across, *cols);
    const int64_t height = mm_growth_length(kind->down, *rows);
    if (width * high <= height * wide) {
        *rows = (uint32_t)mm_growth_count(kind->down, width * high / wide);
    } else {
        const int64_t fitting = mm_growth_count(kind->across, height * wide / high);
        *cols = (uint32_t)MM_MAX(fitting, MM_MIN(*cols, 2));
    }
}

static bool stencil_covers(const mm_stencil *stencil, mm_position center, mm_position extent)
{
    unsigned covered = 0;
    for (int64_t i = 0; i < (int64_t)SAMPLES * SAMPLES; i++) {
        const int64_t x = center.x + (i % SAMPLES - SAMPLES / 2) * MM_UNIT / SAMPLES;
        const int64_t y = center.y + (i / SAMPLES - SAMPLES / 2) * MM_UNIT / SAMPLES;
        covered += mm_bit(stencil->dots, (size_t)(y * stencil->height / extent.y * stencil->width +
                                                  x * stencil->width / extent.x));
    }
    return 2 * covered > SAMPLES * SAMPLES;
}

static bool covers(const mm_outline *outline, const mm_grid *grid, mm_position extent, mm_cell cell)
{
    if (outline->dot_a_cell)
        return mm_bit(outline->stencil->dots, cell);
    const mm_position center = mm_grid_center(grid, cell);
    if (outline->stencil)
        return stencil_covers(outline->stencil, center, extent);
    /* Staggered rows are mirror images only about whole and half cells, which their extent's middle
     * is not. */
    const int64_t width = extent.x - grid->kind->stagger / MM_UNIT;
    const int64_t from_middle = (2 * center.x - width) * (MM_SHAPE_BOX / 2) / width;
    return center.x < width &&
           outline->shape->covers(
               (mm_position){MM_SHAPE_BOX / 2 + from_middle, center.y * MM_SHAPE_BOX / extent.y});
}

/* A sampled edge on triangles is a saw: fill each notch between two teeth. */
static bool smooth_teeth(const mm_grid *grid, mm_bits *inside, mm_task *task)
{
    mm_bits *notches = mm_bits_new(task, grid->cells);
    if (!notches)
        return false;
    const mm_maze sampled = {.grid = *grid, .inside = inside};
    for (mm_cell cell = 0; cell < grid->cells && mm_tick(task, "outlining", cell, grid->cells);
         cell++) {
        mm_exit around[MM_MAX_SIDES];
        if (!mm_bit(inside, cell) && mm_maze_neighbors(&sampled, cell, around) >= 2)
            mm_bit_set(notches, cell);
    }
    for (size_t word = 0; word < mm_bits_words(grid->cells); word++)
        inside[word] |= notches[word];
    free(notches);
    return mm_ok(task);
}

static bool sample(const mm_outline *outline, const mm_grid *grid, mm_bits *inside, mm_task *task)
{
    const mm_position extent = mm_grid_extent(grid);
    for (mm_cell cell = 0; cell < grid->cells; cell++) {
        if (!mm_tick(task, "outlining", cell, grid->cells))
            return false;
        if (covers(outline, grid, extent, cell))
            mm_bit_set(inside, cell);
    }
    if (mm_bits_count(inside, grid->cells) == 0) {
        if (outline->stencil)
            return mm_refuse_option(task, "size",
                                    "the mask is too fine to leave any cell at this size: "
                                    "give a larger --size");
        mm_bit_set(inside, grid->cells / 2);
    }
    return !grid->kind->is_saw_edged || outline->dot_a_cell || smooth_teeth(grid, inside, task);
}

bool mm_outline_apply(const mm_outline *outline, mm_maze *maze, uint32_t *specks, mm_task *task)
{
    if (mm_outline_is_whole(outline))
        return true;
    mm_bits *inside = mm_bits_new(task, maze->grid.cells);
    if (inside && sample(outline, &maze->grid, inside, task) &&
        mm_join_islands(&maze->grid, inside, specks, task))
        return mm_maze_set_outline(maze, inside, task);
    free(inside);
    return false;
}
