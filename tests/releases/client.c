/* Uses every call of the first release, and prints what must never change. */
#include <mazemake.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static mazemake_error error;

static void require(bool holds)
{
    if (!holds) {
        (void)fprintf(stderr, "client: %s\n", error.message);
        exit(1);
    }
}

static void set(mazemake_options *options, const char *name, const char *value)
{
    require(mazemake_options_set(options, name, value, &error) == MAZEMAKE_OK);
}

static bool print_bytes(void *context, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, context) == size;
}

static void print_cells(const mazemake_maze *maze)
{
    for (uint32_t cell = 0; cell < mazemake_maze_cell_limit(maze); cell++) {
        uint32_t place[2];
        double center[2];
        uint32_t joined[MAZEMAKE_MAX_PASSAGES];
        if (!mazemake_maze_has_cell(maze, cell))
            continue;
        require(mazemake_maze_locate(maze, cell, &place[0], &place[1]) &&
                mazemake_maze_center(maze, cell, &center[0], &center[1]));
        printf("%u at %u,%u (%.3f, %.3f):", cell, place[0], place[1], center[0], center[1]);
        for (size_t i = mazemake_maze_passages(maze, cell, joined); i-- > 0;)
            printf(" %u", joined[i]);
        printf("\n");
    }
}

static void print_route_and_figures(const mazemake_maze *maze)
{
    uint32_t *route;
    size_t length;
    double figures[MAZEMAKE_FIGURE_COUNT];
    require(mazemake_maze_route(maze, &route, &length, &error) == MAZEMAKE_OK &&
            mazemake_maze_figures(maze, figures, MAZEMAKE_FIGURE_COUNT, &error) == MAZEMAKE_OK);
    printf("size %s, from %u to %u:", mazemake_maze_recipe(maze, "size"), mazemake_maze_start(maze),
           mazemake_maze_finish(maze));
    for (size_t i = 0; i < length; i++)
        printf(" %u", route[i]);
    for (size_t i = 0; i < MAZEMAKE_FIGURE_COUNT; i++)
        printf("\n%.3f", figures[i]);
    printf("\n");
    mazemake_free(route);
}

static void use_mazes(const char *name, const char *value)
{
    mazemake_options *options = mazemake_options_new();
    mazemake_maze *made;
    mazemake_maze *read = NULL;
    void *json = NULL;
    size_t size = 0;
    require(options);
    set(options, "seed", "7");
    set(options, "size", "9");
    set(options, "format", "json");
    set(options, name, value);
    require(mazemake_make(options, &made, &error) == MAZEMAKE_OK &&
            mazemake_write_memory(options, made, &json, &size, &error) == MAZEMAKE_OK &&
            mazemake_read_memory(options, json, size, &read, &error) == MAZEMAKE_OK &&
            mazemake_write_file(options, read, "maze.json", &error) == MAZEMAKE_OK &&
            mazemake_write_callback(options, read, print_bytes, stdout, &error) == MAZEMAKE_OK);
    print_cells(read);
    print_route_and_figures(made);
    mazemake_free(json);
    mazemake_maze_free(made);
    mazemake_maze_free(read);
    mazemake_options_free(options);
}

static bool cancel(void *context, const char *stage, double share)
{
    (void)context, (void)stage, (void)share;
    return false;
}

static void count_notes(void *context, mazemake_note_kind kind, const char *text)
{
    (void)text;
    ((int *)context)[kind == MAZEMAKE_NOTE_WARNING]++;
}

static void use_runs(void)
{
    mazemake_options *options = mazemake_options_new();
    int notes[2] = {0, 0};
    require(options && mazemake_options_add_output(options, "-", "ascii", &error) == MAZEMAKE_OK);
    printf("refused: %d\n", mazemake_options_set(options, "size", "0", &error));
    set(options, "size", "1");
    set(options, "landscape", NULL);
    mazemake_options_on_note(options, count_notes, notes);
    printf("drawn: %d\n", mazemake_run(options, MAZEMAKE_DRAW, print_bytes, stdout, &error));
    printf("%d seed, %d warning, landscape %s\n", notes[0], notes[1],
           mazemake_options_get(options, "landscape"));
    mazemake_options_on_progress(options, cancel, NULL);
    printf("cancelled: %d\n", mazemake_run(options, MAZEMAKE_STATS, print_bytes, stdout, &error));
    mazemake_options_free(options);
}

int main(void)
{
    use_mazes("grid", "polar");
    use_mazes("grid", "hex");
    use_mazes("grid", "triangle");
    use_mazes("shape", "heart");
    use_mazes("weave", "1");
    use_runs();
    const mazemake_option *option;
    for (size_t i = 0; (option = mazemake_option_at(i)); i++)
        if (strcmp(option->name, "algorithm") == 0)
            printf("-%c %s, first %s\n", option->letter, option->value, option->choice(0));
    return !*mazemake_version();
}
