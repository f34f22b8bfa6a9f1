#include "targets.h"

#include "bitmap.h"
#include "class_list.h"
#include "floor_pictures.h"
#include "handle.h"
#include "mask.h"
#include "metrics.h"
#include "notes.h"
#include "plan.h"
#include "quiz_file.h"
#include "resolved.h"
#include "saved_maze.h"
#include "saved_mazes.h"
#include "scenery_file.h"
#include "svg_pixels.h"
#include "text.h"

#include <mazemake.h>
#include <png.h>
#include <stdlib.h>

enum { MOST_CELLS = 2000, MOST_REPORTS = 240, COST_OF_WORK = 20 };

int conclude(const mm_error *error)
{
    require((error->status == MM_OK) == !error->message[0]);
    for (const char *next = error->message; *next;) {
        const uint32_t code = mm_utf8_next(&next);
        require(code != MM_BAD_UTF8 && !mm_is_control(code));
    }
    return error->status == MM_OK;
}

static int conclude_call(const mazemake_error *error)
{
    mm_error own = {.status = (mm_status)error->status};
    memcpy(own.message, error->message, sizeof own.message);
    return conclude(&own);
}

static mm_maze *generate(const mm_recipe *recipe, mm_task *task)
{
    mm_maze *blank = mm_recipe_blank(recipe, &(uint32_t){0}, task);
    return blank ? mm_carve_blank(blank, recipe, task) : NULL;
}

/* Whatever was read can be drawn, and comes back the same from JSON. */
static void exercise(const mm_maze *maze, size_t variety)
{
    static const char *const styles[] = {"walls", "paths", "tubes"};
    mazemake_options *options = mazemake_options_new();
    void *bytes;
    size_t size;
    mm_maze *again;
    mazemake_options_set(options, "format", "json", NULL);
    require(mazemake_write_memory(options, maze, &bytes, &size, NULL) == MAZEMAKE_OK);
    require(mazemake_read_memory(options, bytes, size, &again, NULL) == MAZEMAKE_OK);
    require(mm_maze_fingerprint(again) == mm_maze_fingerprint(maze) &&
            again->start.cell == maze->start.cell);
    mazemake_maze_free(again);
    free(bytes);

    double figures[MAZEMAKE_FIGURE_COUNT];
    require(mazemake_maze_figures(maze, figures, MAZEMAKE_FIGURE_COUNT, NULL) == MAZEMAKE_OK &&
            figures[MAZEMAKE_LOOPS] >= 0);
    mazemake_options_set(options, "format", "svg", NULL);
    mazemake_options_set(options, "style", styles[variety % 3], NULL);
    mazemake_options_set(options, "rounded", variety % 2 ? "yes" : "no", NULL);
    mazemake_options_set(options, "solution", figures[MAZEMAKE_SOLUTION_LENGTH] > 0 ? "yes" : "no",
                         NULL);
    require(mazemake_write_memory(options, maze, &bytes, &size, NULL) != MAZEMAKE_FAILED);
    free(bytes);
    mazemake_options_free(options);
}

/* A few bytes can ask for minutes of honest work, so the work is cut short. */
static bool be_brief(void *context, const char *stage, double share)
{
    (void)share;
    return (*(int *)context += strcmp(stage, "reading") == 0 ? 1 : COST_OF_WORK) < MOST_REPORTS;
}

int fuzz_wall_list(const uint8_t *data, size_t size)
{
    int reports = 0;
    mm_task task = {.listener = {be_brief, &reports}};
    mm_source source;
    mm_source_over(&source, "input", data, size, &task);
    const mm_settings settings = mm_default_settings();
    mm_maze *maze = mm_read_maze(&source, &settings);
    mm_source_close(&source);
    if (maze && maze->grid.cells <= MOST_CELLS)
        exercise(maze, size);
    mazemake_maze_free(maze);
    return conclude(&task.error);
}

int fuzz_json(const uint8_t *data, size_t size)
{
    return size > 0 && data[0] == '{' && fuzz_wall_list(data, size);
}

/* Drawings are told apart by what they hold, so these differ only in the inputs that they start
 * from, and in staying near them. */

int fuzz_lines(const uint8_t *data, size_t size)
{
    return (memchr(data, '|', size) || memchr(data, 0xe2, size)) && fuzz_wall_list(data, size);
}

int fuzz_blocks(const uint8_t *data, size_t size)
{
    return !memchr(data, '|', size) && fuzz_wall_list(data, size);
}

int fuzz_hex(const uint8_t *data, size_t size)
{
    return size > 0 && data[0] >= '8' && data[0] <= 'f' && fuzz_wall_list(data, size);
}

int fuzz_micromouse(const uint8_t *data, size_t size)
{
    return size > 0 && data[0] <= '9' && fuzz_wall_list(data, size);
}

/* A PNG's checksums would stop the fuzzer at the door. So the input is lines of pixels, a byte of
 * colour each, which are made into one. */
static int as_png(fuzz_fn *read, const uint8_t *data, size_t size)
{
    const uint8_t *line_end = memchr(data, '\n', size);
    if (!line_end || line_end == data)
        return 0;
    const size_t stride = (size_t)(line_end - data) + 1;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)stride - 1,
                       .height = (png_uint_32)(size / stride),
                       .format = PNG_FORMAT_RGBA_COLORMAP,
                       .colormap_entries = 256};
    mm_color palette[256];
    for (unsigned i = 0; i < 256; i++) /* a space is white, and # black */
        palette[i] = (mm_color){255 - 85 * (i & 3), 255 - 85 * ((i ^ i >> 2) & 3),
                                255 - 85 * ((i ^ i >> 6) & 3), i == 0 ? 0 : 255};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *file = malloc(length);
    require(file &&
            png_image_write_to_memory(&image, file, &length, 0, data, (png_int_32)stride, palette));
    const int accepted = read(file, length);
    free(file);
    return accepted;
}

int fuzz_tiles(const uint8_t *data, size_t size)
{
    return as_png(fuzz_wall_list, data, size);
}

static int read_photo(const uint8_t *data, size_t size)
{
    mm_task task = {0};
    mm_tones tones = {0};
    mm_image floor = {0};
    mm_image logo = {0};
    if (mm_read_photo(&tones, &floor, (mm_bytes){data, size}, &task) &&
        mm_read_subject_colors(&logo, (mm_bytes){data, size}, &task)) {
        const mm_recipe recipe = {.kind = &mm_square,
                                  .cols = 1 + size % 9,
                                  .rows = 1 + size % 7,
                                  .outline = {mm_shape_at(0), .photo = &tones},
                                  .algorithm = mm_algorithm_at(0)};
        mm_maze *maze = generate(&recipe, &task);
        double figures[MAZEMAKE_FIGURE_COUNT];
        require(maze && mm_measure(maze, figures, &task) && figures[MAZEMAKE_REGIONS] == 1 &&
                figures[MAZEMAKE_LOOPS] == 0);
        mazemake_maze_free(maze);
    }
    free(tones.levels);
    free(floor.pixels);
    free(logo.pixels);
    return conclude(&task.error);
}

int fuzz_photo(const uint8_t *data, size_t size)
{
    return as_png(read_photo, data, size);
}

int fuzz_plan(const uint8_t *data, size_t size)
{
    mm_task task = {0};
    mm_source source;
    mm_source_over(&source, "input", data, size, &task);
    mm_plan plan;
    if (mm_read_plan(&plan, &source))
        for (size_t i = 0; i < plan.count; i++)
            require(!mm_cell_text(&plan, i, MM_OPT_OUTPUT));
    mm_plan_free(&plan);
    return conclude(&task.error);
}

int fuzz_class_list(const uint8_t *data, size_t size)
{
    mm_task task = {0};
    mm_source source;
    mm_source_over(&source, "input", data, size, &task);
    mm_plan plan;
    if (mm_read_class_list(&plan, &source))
        for (size_t i = 0; i < plan.count; i++)
            require(*mm_cell_text(&plan, i, MM_OPT_NAME));
    mm_plan_free(&plan);
    return conclude(&task.error);
}

int fuzz_theme(const uint8_t *data, size_t size)
{
    mm_task task = {0};
    mm_source source;
    mm_source_over(&source, "input", data, size, &task);
    mm_plan theme;
    if (mm_read_theme(&theme, &source, "de"))
        for (size_t i = 0; i < theme.count; i++) {
            mm_settings settings = mm_default_settings();
            mm_take_scene(&settings, mm_row_values(&theme, &theme.rows[i]), MM_WHOLE_SCENE);
        }
    for (size_t i = 0; i < theme.value_count; i++)
        require(theme.values[i].id != MM_OPT_OUTPUT && theme.values[i].id != MM_OPT_COVER &&
                theme.values[i].id != MM_OPT_SAVE_PLAN);
    mm_plan_free(&theme);
    return conclude(&task.error);
}

int fuzz_quiz(const uint8_t *data, size_t size)
{
    mm_task task = {0};
    mm_source source;
    mm_source_over(&source, "input", data, size, &task);
    mm_quiz_file quiz;
    if (mm_read_quiz(&quiz, &source))
        for (const mm_quiz_item *item = quiz.items; item < quiz.items + quiz.count; item++) {
            require(*item->text && *item->answer && strlen(item->answer) <= MM_MOST_CLUE_BYTES);
            for (unsigned i = 0; i < item->wrong_count; i++)
                require(*item->wrong[i] && strcmp(item->wrong[i], item->answer) != 0);
        }
    free(quiz.text);
    return conclude(&task.error);
}

int fuzz_scenery(const uint8_t *data, size_t size)
{
    mm_task task = {0};
    mm_source source;
    mm_source_over(&source, "input", data, size, &task);
    mm_scenery_file *file = calloc(1, sizeof *file);
    require(file);
    if (mm_read_scenery(file, &source, false))
        for (size_t i = 0; i < file->scenery.thing_count; i++) {
            const mm_thing *thing = &file->scenery.things[i];
            require(!!thing->code + !!file->paths[i] == 1);
            require(thing->size > 0 && thing->count > 0 && thing->group > 0 &&
                    !mm_is_translucent(thing->color));
        }
    mm_scenery_file_free(file);
    return conclude(&task.error);
}

int fuzz_mask(const uint8_t *data, size_t size)
{
    int reports = 0;
    mm_task task = {.listener = {be_brief, &reports}};
    mm_stencil stencil = {0};
    if (mm_is_svg((mm_bytes){data, size})) /* which librsvg parses */
        return 0;
    if (mm_read_mask(&stencil, (mm_bytes){data, size}, &(mm_mask_request){"input"}, &task) &&
        (size_t)stencil.width * stencil.height <= MOST_CELLS &&
        mm_stencil_trim(&stencil, 0, &task)) {
        const bool scaled = size % 5 == 0;
        const mm_recipe recipe = {.kind = mm_grid_kind_at(size % 3),
                                  .cols = scaled ? 12 : stencil.width,
                                  .rows = scaled ? 12 : stencil.height,
                                  .outline = {mm_shape_at(0), &stencil, !scaled},
                                  .algorithm = mm_algorithm_at(size % 7)};
        mm_maze *maze = generate(&recipe, &task);
        double figures[MAZEMAKE_FIGURE_COUNT];
        if (maze && mm_measure(maze, figures, &task)) {
            require(figures[MAZEMAKE_REGIONS] == 1 && figures[MAZEMAKE_LOOPS] == 0);
            require(maze->start.gap != MM_NO_GAP && maze->finish.gap != MM_NO_GAP);
            exercise(maze, size / 3);
        }
        mazemake_maze_free(maze);
    }
    free(stencil.dots);
    return conclude(&task.error);
}

/* The input is a grid and a size, and then the corners of a polygon, a byte for each coordinate. */
int fuzz_silhouette(const uint8_t *data, size_t size)
{
    static const mm_grid_kind *const kinds[] = {&mm_organic, &mm_square, &mm_hex};
    enum { MOST_BYTES = 60 };
    mm_task task = {0};
    mm_contours polygon = {0};
    for (size_t i = 2; i + 1 < MM_MIN(size, MOST_BYTES); i += 2)
        mm_contours_add(&polygon, (mm_position){data[i] % 48, data[i + 1] % 48}, &task);
    mm_contours_close(&polygon, &task);
    mm_bitmap dots = mm_bitmap_new(64, 48, &task);
    mm_bitmap_fill(&dots, &polygon, (mm_scaling){MM_SUBPIXELS, 1, {0, 0}});
    mm_silhouette silhouette = {{0, 0}};
    if (mm_silhouette_of_stencil(&silhouette, &(mm_stencil){64, 48, dots.bits}, NULL,
                                 size % 2 ? MM_WITH_HOLES : MM_WITH_DETAILS, &task)) {
        const mm_recipe recipe = {.kind = kinds[data[0] % 3],
                                  .cols = 1 + data[1] % 7,
                                  .rows = 1 + data[1] % 7,
                                  .outline = {mm_shape_at(0), .is_smooth = true, &silhouette},
                                  .algorithm = mm_algorithm_at(size % 7)};
        mm_maze *maze = generate(&recipe, &task);
        double figures[MAZEMAKE_FIGURE_COUNT];
        if (maze && mm_measure(maze, figures, &task)) {
            require(figures[MAZEMAKE_REGIONS] == 1 && figures[MAZEMAKE_LOOPS] == 0);
            exercise(maze, size / 2 * 3);
        }
        mazemake_maze_free(maze);
    }
    mm_silhouette_free(&silhouette);
    mm_contours_free(&polygon);
    free(dots.bits);
    return conclude(&task.error);
}

/* The input is lines of NAME=VALUE. */
int fuzz_option(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    mazemake_options *options = mazemake_options_new();
    require(text && options);
    memcpy(text, data, size);
    int accepted = 1;
    char *rest;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *value = strchr(line, '=');
        if (value)
            *value++ = '\0';
        mazemake_error error;
        mazemake_options_set(options, line, value, &error);
        accepted &= conclude_call(&error);
    }
    const mm_settings settings = mm_resolve_caller(&options->parsed);
    require(settings.braid <= MM_WHOLE && settings.count <= MM_MOST_MAZES &&
            isfinite(settings.look.cell.value) && settings.page.paper.x >= 72);
    mazemake_options_free(options);
    free(text);
    return accepted;
}

static bool find_input(void *context, const char *name, const void **bytes, size_t *size)
{
    const mm_bytes *input = context;
    (void)name;
    *bytes = input->data;
    *size = input->size;
    return true;
}

int fuzz_options_file(const uint8_t *data, size_t size)
{
    mazemake_options *options = mazemake_options_new();
    mazemake_error error;
    mazemake_options_on_read(options, find_input, &(mm_bytes){data, size});
    require(mazemake_options_set(options, "options", "input", &error) == MAZEMAKE_OK ||
            !mazemake_options_get(options, "size"));
    mazemake_options_free(options);
    return conclude_call(&error);
}

int fuzz_picture_notes(const uint8_t *data, size_t size)
{
    mm_task task = {0};
    mm_source source;
    mm_source_over(&source, "input", data, size, &task);
    mm_stored_values *stored = mm_read_stored_values(&source, (mm_finder){.find = find_input});
    mm_source_close(&source);
    for (mm_option_id id = MM_OPT_OUTPUT; stored && id <= MM_OPT_QUIET; id++)
        require(!mm_find_value(mm_values_of(&stored->recipe), id) &&
                !mm_find_value(mm_values_of(&stored->look), id));
    mm_stored_values_free(stored);
    return conclude(&task.error);
}
