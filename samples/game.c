/* What a game asks of the library: a level in a shape from memory, its walls and gaps to collide
 * with, its picture as a texture, and a level of its own design. */
#include <mazemake.h>

#include <stdio.h>
#include <string.h>

static bool find_asset(void *context, const char *name, const void **bytes, size_t *size)
{
    static const char ring[] = "########\n########\n###..###\n###..###\n########\n########\n";
    (void)context;
    *bytes = ring;
    *size = strlen(ring);
    return strcmp(name, "ring") == 0;
}

static mazemake_status describe(const mazemake_options *options, const mazemake_maze *maze,
                                mazemake_error *error)
{
    uint32_t cols;
    uint32_t rows;
    mazemake_maze_size(maze, &cols, &rows);
    printf("%u x %u %s cells\n", cols, rows, mazemake_maze_grid(maze));

    mazemake_point corners[8];
    mazemake_segment gap;
    const size_t count = mazemake_maze_corners(maze, mazemake_maze_start(maze), corners, 8);
    if (count > 0 && mazemake_maze_gap(maze, MAZEMAKE_START, &gap))
        printf("  the start has %zu corners, and a gap from %g,%g to %g,%g\n", count, gap.from.x,
               gap.from.y, gap.to.x, gap.to.y);

    mazemake_segment *walls = NULL;
    size_t wall_count = 0;
    uint8_t *rgba = NULL;
    uint32_t width = 0;
    uint32_t height = 0;
    if (mazemake_maze_walls(maze, &walls, &wall_count, error) == MAZEMAKE_OK &&
        mazemake_write_pixels(options, maze, &rgba, &width, &height, error) == MAZEMAKE_OK)
        printf("  %zu walls, and a texture of %u x %u px\n", wall_count, width, height);
    mazemake_free(walls);
    mazemake_free(rgba);
    return error->status;
}

int main(void)
{
    /* In pairs. The cells of a 3 x 2 grid are 0 1 2, and below them 3 4 5. */
    static const uint32_t passages[] = {0, 3, 3, 4, 4, 1, 1, 2, 2, 5};
    mazemake_error error = {MAZEMAKE_NO_MEMORY, "out of memory", "", "", 0, 0};
    mazemake_options *shaped = mazemake_options_new();
    mazemake_options *small = mazemake_options_new();
    mazemake_maze *levels[2] = {NULL, NULL};
    mazemake_options_on_read(shaped, find_asset, NULL);
    const bool worked = shaped && small && !mazemake_options_set(shaped, "mask", "ring", &error) &&
                        !mazemake_make(shaped, &levels[0], &error) &&
                        !describe(shaped, levels[0], &error) &&
                        !mazemake_options_set(small, "size", "3x2", &error) &&
                        !mazemake_make_from_passages(small, passages, 5, &levels[1], &error) &&
                        !describe(small, levels[1], &error);
    if (!worked)
        (void)fprintf(stderr, "%s\n", error.message);
    mazemake_maze_free(levels[0]);
    mazemake_maze_free(levels[1]);
    mazemake_options_free(shaped);
    mazemake_options_free(small);
    return !worked;
}
