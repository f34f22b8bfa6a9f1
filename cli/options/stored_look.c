#include "stored_look.h"

#include "names.h"
#include "random.h"
#include "shell_words.h"
#include "values.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECKSUM "checksum"
#define FILE_CHECKSUMS "checksums"
#define PIXELS_CHECKSUM "files"

mm_checksum mm_checksum_of(const mm_maze *maze)
{
    uint64_t hash = mm_maze_fingerprint(maze);
    hash = mm_hash(mm_hash(hash, maze->start.cell), maze->finish.cell);
    mm_checksum sum;
    (void)snprintf(sum.text, sizeof sum.text, "%08x", (unsigned)(hash >> 32));
    return sum;
}

static bool may_be_in_look(mm_option_id id)
{
    return (id >= MM_OPT_START && id <= MM_OPT_INPUT) ||
           (id >= MM_OPT_STYLE && id <= MM_OPT_CAPTION) || id == MM_OPT_SEED || id == MM_OPT_SIZE ||
           id == MM_OPT_FONT || id == MM_OPT_LANG || id == MM_OPT_THEME || id == MM_OPT_STOCK;
}

/* NULL for an option that plays no part, or that the recipe has. */
static const char *value_of(mm_option_id id, const mm_settings *settings, const mm_look *look,
                            const mm_maze *maze, const char *input)
{
    const char *given = mm_settings_uses(settings, id) ? settings->given[id] : NULL;
    const char *recorded = mm_pairs_get(&maze->record, mm_option_table[id].about.name);
    const bool has_no_recipe = maze->record.count == 0;
    switch (id) {
    case MM_OPT_SEED:
        return has_no_recipe && mm_ends_are_random(&settings->ends) ? "" : NULL;
    case MM_OPT_SIZE:
        return look->keeps_cell ? "fit" : NULL;
    case MM_OPT_START:
    case MM_OPT_FINISH:
    case MM_OPT_CLOSED:
        return has_no_recipe ? given : NULL;
    case MM_OPT_START_PICTURE:
    case MM_OPT_FINISH_PICTURE:
    case MM_OPT_PICTURE_FONT:
        return input && given && !(recorded && strcmp(recorded, mm_base_name(given)) == 0) ? given
                                                                                           : NULL;
    case MM_OPT_INPUT:
        return has_no_recipe && input && strcmp(input, "-") != 0 ? input : NULL;
    case MM_OPT_SOLUTION:
        return look->solution ? "yes" : NULL;
    case MM_OPT_HEATMAP_COLORS:
        return look->heatmap ? given : NULL;
    case MM_OPT_ANIMATE:
        return look->animate ? "yes" : NULL;
    case MM_OPT_FONT:
    case MM_OPT_LANG:
        return settings->given[MM_OPT_CAPTION] || mm_has_clues(&maze->exercise) ? given : NULL;
    case MM_OPT_THEME:
    case MM_OPT_STOCK:
        return look->fill.alpha ? given : NULL;
    default:
        return may_be_in_look(id) ? given : NULL;
    }
}

static void put_color(mm_sink *sink, mm_color color)
{
    if (mm_is_current(color))
        mm_sink_text(sink, "currentColor");
    else
        mm_sink_format(sink, "%02x%02x%02x", color.red, color.green, color.blue);
    if (color.alpha < MM_CURRENT_COLOR.alpha)
        mm_sink_format(sink, "%02x", color.alpha);
}

/* One way, however it was typed. */
static void put_value(mm_sink *sink, mm_option_id id, const char *text, const mm_settings *settings)
{
    const mm_option *option = &mm_option_table[id];
    const void *field = (const char *)settings + option->offset;
    const mm_ramp *ramp = &settings->look.ramp;
    if (option->parse == mm_parse_length) {
        const mm_length *length = field;
        mm_sink_format(sink, "%s%s", mm_decimal(length->value, 6).text, mm_unit_name(length->unit));
    } else if (option->parse == mm_parse_color) {
        put_color(sink, *(const mm_color *)field);
    } else if (option->parse == mm_parse_ramp) {
        for (unsigned i = 0; i < ramp->count; i++) {
            mm_sink_text(sink, i ? "," : "");
            put_color(sink, ramp->colors[i]);
        }
    } else if (option->parse == mm_parse_whole || id == MM_OPT_SEED) {
        mm_sink_format(sink, "%" PRIu64,
                       id == MM_OPT_SEED ? settings->seed : *(const uint32_t *)field);
    } else if (option->parse == mm_parse_text) {
        mm_put_shell_word(sink, text);
    } else {
        char *name = mm_copy_text(sink->task, option->parse == mm_parse_choice
                                                  ? option->about.choice(*(const unsigned *)field)
                                              : mm_names_file(id, text) ? mm_base_name(text)
                                                                        : text);
        if (name) {
            mm_make_printable(name);
            mm_put_shell_word(sink, name);
        }
        free(name);
    }
}

uint32_t mm_checksum_of_pixels(const mm_settings *settings, const mm_look *look,
                               const mm_maze *maze, mm_bytes font)
{
    enum { FONT_STEP = 61 };
    uint64_t hash = 0;
    const size_t size = value_of(MM_OPT_FONT, settings, look, maze, NULL) ? font.size : 0;
    for (size_t i = 0; i < size; i += FONT_STEP)
        hash = mm_hash(hash + size, font.data[i]);
    for (size_t end = 0; end < 2; end++)
        if (look->pictures[end] && look->pictures[end]->image.pixels)
            hash = mm_hash(hash, look->pictures[end]->image.hash);
    return (uint32_t)(hash >> 32);
}

void mm_fail_as_changed(mm_option_id id, const char *path, mm_task *task)
{
    (void)mm_fail(task,
                  "%.200s is not as it was when this was drawn, or is read differently since then: "
                  "to accept it, add --%s %.200s",
                  path, mm_option_table[id].about.name, path);
}

char *mm_look_command(const mm_settings *settings, const mm_look *look, const mm_maze *maze,
                      const char *checksums, const char *input, mm_task *task)
{
    mm_sink command = {.task = task};
    mm_sink_format(&command, "--" CHECKSUM " %s", mm_checksum_of(maze).text);
    if (*checksums) {
        mm_sink_text(&command, " --" FILE_CHECKSUMS " ");
        mm_put_shell_word(&command, checksums);
    }
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const mm_option_help *about = &mm_option_table[id].about;
        const char *value = value_of(id, settings, look, maze, input);
        if (value)
            mm_sink_format(&command, " --%s%s", about->name, about->value ? " " : "");
        if (value && about->value)
            put_value(&command, id, value, settings);
    }
    return mm_sink_take(&command);
}

/* Where the value of that name is kept; NULL if no picture stores it. */
static const char **place_for(mm_stored_options *stored, const char *name, bool is_look)
{
    const mm_option_id id = mm_option_named(name);
    if (id < MM_OPTIONS)
        return is_look ? (may_be_in_look(id) ? &stored->look[id] : NULL)
               : mm_option_table[id].flags & MM_IN_RECIPE ? &stored->recipe[id]
                                                          : NULL;
    return strcmp(name, CHECKSUM) == 0          ? &stored->checksum
           : strcmp(name, FILE_CHECKSUMS) == 0  ? &stored->checksums
           : strcmp(name, PIXELS_CHECKSUM) == 0 ? &stored->pixels_checksum
                                                : NULL;
}

static bool read_words(mm_stored_options *stored, char *text, bool is_look, mm_task *task)
{
    while (text && *text) {
        const char *word = mm_take_shell_word(&text);
        const char *name = word && strncmp(word, "--", 2) == 0 ? word + 2 : "";
        const char **place = place_for(stored, name, is_look);
        if (!place)
            return mm_refuse(task, "it stores '%.40s', which this version of mazemake cannot use",
                             word ? word : "");
        const mm_option_id id = mm_option_named(name);
        *place =
            id == MM_OPTIONS || mm_option_table[id].about.value ? mm_take_shell_word(&text) : "yes";
        if (!*place)
            return mm_refuse(task, "what it stores is cut off");
    }
    return true;
}

bool mm_read_stored_options(mm_stored_options *stored, mm_picture_notes notes, mm_task *task)
{
    *stored = (mm_stored_options){.checksum = NULL};
    return read_words(stored, notes.recipe, false, task) &&
           read_words(stored, notes.look, true, task);
}
