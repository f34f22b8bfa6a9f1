/* Makes a maze, looks at it, and writes it to a file and to memory. Build it with:
 *     cc library.c $(pkg-config --cflags --libs mazemake) */
#include <mazemake.h>
#include <stdio.h>

static bool show(mazemake_options *options, const mazemake_maze *maze, mazemake_error *error)
{
    uint32_t *route;
    size_t length;
    if (mazemake_maze_route(maze, &route, &length, error) != MAZEMAKE_OK)
        return false;
    printf("Seed %s: the route has %zu cells.\n", mazemake_maze_recipe(maze, "seed"), length);
    mazemake_free(route);

    void *text;
    size_t size;
    if (mazemake_write_file(options, maze, "maze.svg", error) != MAZEMAKE_OK ||
        mazemake_options_set(options, "format", "text", error) != MAZEMAKE_OK ||
        mazemake_write_memory(options, maze, &text, &size, error) != MAZEMAKE_OK)
        return false;
    printf("%sWrote maze.svg.\n", (const char *)text);
    mazemake_free(text);
    return true;
}

int main(void)
{
    mazemake_error error = {MAZEMAKE_NO_MEMORY, "out of memory", "", "", 0, 0};
    mazemake_options *options = mazemake_options_new();
    mazemake_maze *maze = NULL;
    const bool done =
        options && mazemake_options_set(options, "size", "12x6", &error) == MAZEMAKE_OK &&
        mazemake_options_set(options, "difficulty", "hard", &error) == MAZEMAKE_OK &&
        mazemake_options_set(options, "solution", NULL, &error) == MAZEMAKE_OK &&
        mazemake_make(options, &maze, &error) == MAZEMAKE_OK && show(options, maze, &error);
    if (!done)
        (void)fprintf(stderr, "%s\n", error.message);
    mazemake_maze_free(maze);
    mazemake_options_free(options);
    return !done;
}
