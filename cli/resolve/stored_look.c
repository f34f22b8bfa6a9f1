/* What a PNG or SVG stores beside its recipe, so that it can be drawn again. */
#include "checksums.h"
#include "names.h"
#include "recipe.h"
#include "resolved.h"
#include "shell_words.h"
#include "values.h"

#include <inttypes.h>
#include <stdlib.h>

static bool has_glyphs(const mm_settings *settings, const mm_maze *maze)
{
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (settings->values[id] && mm_names_glyph(id, mm_text_of(settings, id)))
            return true;
    return mm_record_names_a_glyph(&maze->record);
}

/* NULL for an option that plays no part, or that the recipe has. */
static const char *value_of(mm_option_id id, const mm_settings *settings, const mm_look *look,
                            const mm_maze *maze, const char *input)
{
    const char *given = mm_settings_uses(settings, id) ? mm_text_of(settings, id) : NULL;
    const char *recorded = mm_pairs_get(&maze->record, mm_option_table[id].about.name);
    const bool has_no_recipe = maze->record.count == 0;
    switch (id) {
    case MM_OPT_SEED:
        return has_no_recipe && mm_ends_are_random(&settings->ends) ? "" : NULL;
    case MM_OPT_SIZE:
        return look->keeps_cell ? "fit" : NULL;
    case MM_OPT_CELL: /* which a scenery may have chosen */
        return look->cell.unit ? "" : NULL;
    case MM_OPT_MARGIN:
        return look->margin.unit ? "" : NULL;
    case MM_OPT_START:
    case MM_OPT_FINISH:
    case MM_OPT_CLOSED:
        return has_no_recipe ? given : NULL;
    case MM_OPT_PICTURE_FONT: /* so that it is not taken for a picture from before Noto */
        if (!given && !recorded)
            return has_glyphs(settings, maze) || mm_former_sums(mm_pairs_get(&maze->record, "quiz"))
                       ? "noto"
                       : NULL;
        /* fall through */
    case MM_OPT_START_PICTURE:
    case MM_OPT_FINISH_PICTURE:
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
    case MM_OPT_STORY:
        return settings->values[MM_OPT_INSTRUCTIONS] ? NULL : given;
    case MM_OPT_THEME:
    case MM_OPT_STOCK:
        return look->fill.alpha ? given : NULL;
    default:
        return given;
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

/* The file that a saved maze came from, "-" if that has no name, and NULL for a new maze. For a
 * picture that was made again, it is the file that the picture was drawn from. */
static const char *input_of(const mm_saved_file *file)
{
    if (!file)
        return NULL;
    const mm_value *first =
        file->stored ? mm_find_value(mm_values_of(&file->stored->look), MM_OPT_INPUT) : NULL;
    return first ? first->text : file->name && !file->stored ? file->name : "-";
}

char *mm_look_command(const mm_job *job, const mm_spec *spec, const mm_look *look,
                      const mm_maze *maze, mm_task *task)
{
    const bool has_text =
        spec->words->caption || spec->words->has_story || mm_has_wording(&maze->exercise);
    mm_settings settings = spec->resolved->settings;
    settings.look.cell = look->cell;
    settings.look.margin = look->margin;
    /* A row's font is only for lettering. */
    settings.values[MM_OPT_FONT] = has_text ? job->whole->settings.values[MM_OPT_FONT] : NULL;
    settings.values[MM_OPT_LANG] = has_text ? settings.values[MM_OPT_LANG] : NULL;
    char *checksums = mm_picture_checksums(job, spec->resolved, has_text, task);
    mm_sink command = {.task = task};
    mm_sink_format(&command, "--" MM_WALLS_CHECKSUM " %s", mm_checksum_of(maze).text);
    if (checksums && *checksums) {
        mm_sink_text(&command, " --" MM_FILE_CHECKSUMS " ");
        mm_put_shell_word(&command, checksums);
    }
    free(checksums);
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const mm_option_help *about = &mm_option_table[id].about;
        const char *value = mm_option_is(id, MM_IN_LOOK) ? value_of(id, &settings, look, maze,
                                                                    input_of(spec->resolved->file))
                                                         : NULL;
        if (value)
            mm_sink_format(&command, " --%s%s", about->name, about->value ? " " : "");
        if (value && about->value)
            put_value(&command, id, value, &settings);
    }
    return mm_sink_take(&command);
}
