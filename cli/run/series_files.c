/* The files that a series' rows name: where they are, and whether they are as they were saved. A
 * list of checksums has a word for each file, of a hash of its option and name, and one of its
 * content. */
#include "fingerprint.h"
#include "names.h"
#include "series.h"
#include "stored_look.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { NAME_PART = 9 }; /* characters of such a word */

char *mm_series_locate(const mm_series *series, const mm_settings *settings, mm_option_id id,
                       mm_task *task)
{
    const mm_settings *base = &series->base.settings;
    const char *name = settings->given[id];
    const mm_plan *scenes = &series->theme.scenes;
    const bool is_themes = (uintptr_t)name - (uintptr_t)scenes->text < scenes->size;
    const char *plan = is_themes                 ? base->given[MM_OPT_THEME]
                       : name != base->given[id] ? base->given[MM_OPT_PLAN]
                                                 : NULL;
    if (plan && !series->finder.find && name[0] != '/') {
        mm_sink path = {.task = task};
        mm_sink_write(&path, plan, mm_folder_length(plan));
        mm_sink_text(&path, name);
        char *beside = mm_sink_take(&path);
        if (!beside || access(beside, F_OK) == 0)
            return beside;
        free(beside);
    }
    return mm_copy_text(task, name);
}

static bool is_recipe_file(const mm_settings *settings, mm_option_id id)
{
    return mm_option_table[id].flags & MM_IN_RECIPE && settings->given[id] &&
           mm_names_file(id, settings->given[id]);
}

static uint32_t hash_of(const char *text)
{
    return mm_checksum_of_file((mm_bytes){(const uint8_t *)text, strlen(text)});
}

/* Empty for a file that the run has not read. The letter keeps it text in a spreadsheet. */
static mm_keyword checksum_of(const mm_series *series, mm_option_id id, const char *path)
{
    const mm_input *input = path ? mm_inputs_find(series->finder.log, path) : NULL;
    const char *name = input ? mm_base_name(path) : "";
    mm_keyword word = {""};
    if (input)
        (void)snprintf(word.text, sizeof word.text, "f%08x%08x",
                       hash_of(mm_option_table[id].about.name) ^ hash_of(name), input->checksum);
    return word;
}

static const mm_stored_row *stored_row_of(const mm_series *series, const mm_section *section)
{
    return series->file_count ? series->files[section - series->sections].stored : NULL;
}

static void put_checksum(mm_sink *list, const mm_series *series, mm_option_id id, const char *path)
{
    const mm_keyword word = checksum_of(series, id, path);
    if (*word.text)
        mm_sink_format(list, "%s%s", list->used ? " " : "", word.text);
}

static void put_checksum_of(mm_sink *list, const mm_series *series, const mm_settings *settings,
                            mm_option_id id)
{
    char *path =
        is_recipe_file(settings, id) ? mm_series_locate(series, settings, id, list->task) : NULL;
    put_checksum(list, series, id, path);
    free(path);
}

char *mm_series_plan_checksums(const mm_series *series, const mm_settings *settings, mm_task *task)
{
    mm_sink list = {.task = task};
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (id != MM_OPT_FONT || mm_settings_have_lettering(settings))
            put_checksum_of(&list, series, settings, id);
    return mm_sink_take(&list);
}

char *mm_series_picture_checksums(const mm_series *series, const mm_section *section, bool has_text,
                                  mm_task *task)
{
    static const mm_option_id ids[] = {MM_OPT_START_PICTURE, MM_OPT_FINISH_PICTURE,
                                       MM_OPT_PICTURE_FONT, MM_OPT_QUIZ};
    const mm_stored_row *stored = stored_row_of(series, section);
    mm_sink list = {.task = task};
    for (size_t i = 0; i < MM_COUNT(ids); i++)
        if (stored && stored->recipe_files[ids[i]])
            put_checksum(&list, series, ids[i], stored->recipe_files[ids[i]]);
        else
            put_checksum_of(&list, series, &section->row->settings, ids[i]);
    put_checksum(&list, series, MM_OPT_FONT,
                 has_text ? series->base.settings.given[MM_OPT_FONT] : NULL);
    return mm_sink_take(&list);
}

/* To name a picture's file again on the command line is to accept it as it is now. */
static void check_file(const mm_series *series, const mm_section *section, mm_option_id id,
                       const char *path, mm_task *task)
{
    const char *list = section->row->checksums;
    mm_keyword word = checksum_of(series, id, path);
    if (!*word.text || strstr(list, word.text))
        return;
    word.text[NAME_PART] = '\0';
    if (!strstr(list, word.text))
        return;
    if (!section->saved)
        (void)mm_fail(task,
                      "%.200s has changed since the plan was saved: put it back, or to accept it, "
                      "delete the plan's column 'checksums'",
                      path);
    else if (!mm_same_base_name(path, series->options->settings.given[id]))
        mm_fail_as_changed(id, path, task);
}

/* Release a5b9da0 stored one checksum of pixels, which another librsvg may draw a little otherwise;
 * so that gives only a warning. */
static void warn_of_changed_pixels(const mm_series *series, const mm_section *section,
                                   const mm_task *task)
{
    static const mm_option_id ids[] = {MM_OPT_START_PICTURE, MM_OPT_FINISH_PICTURE, MM_OPT_FONT};
    const mm_stored_row *stored = stored_row_of(series, section);
    const mm_settings *settings = &section->row->settings;
    if (!stored || !stored->pixels_checksum ||
        stored->pixels_checksum ==
            mm_checksum_of_pixels(settings, &section->look, section->saved, series->font))
        return;
    for (size_t i = 0; i < MM_COUNT(ids); i++)
        if (is_recipe_file(settings, ids[i]))
            mm_warn(task, "%.200s may not be as it was when %.200s was drawn",
                    settings->given[ids[i]],
                    series->options->inputs.files[section - series->sections].name);
}

bool mm_series_check_files(const mm_series *series, mm_task *task)
{
    for (size_t i = 0; i < series->section_count; i++) {
        const mm_section *section = &series->sections[i];
        const mm_settings *settings = &section->row->settings;
        const mm_stored_row *stored = stored_row_of(series, section);
        for (mm_option_id id = 0; id < MM_OPTIONS && section->row->checksums; id++) {
            char *path =
                is_recipe_file(settings, id) ? mm_series_locate(series, settings, id, task) : NULL;
            check_file(series, section, id, path, task);
            check_file(series, section, id, stored ? stored->recipe_files[id] : NULL, task);
            free(path);
        }
        if (!mm_ok(task))
            return mm_series_blame(series, section, task), false;
        warn_of_changed_pixels(series, section, task);
    }
    return true;
}

bool mm_series_check_walls(const mm_series *series, uint32_t index, const mm_maze *maze,
                           mm_task *task)
{
    const mm_entry *original = &series->entries[series->entries[index].original];
    const mm_plan_row *row = original->section->row;
    const mm_settings *settings = &row->settings;
    mm_option_id file = 0;
    while (row->fingerprint && file < MM_OPTIONS && !is_recipe_file(settings, file))
        file++;
    uint64_t walls = 0;
    if (!row->fingerprint || row->checksums || settings->fill ||
        original->attempt + original->redone > 0 ||
        (file == MM_OPTIONS && !mm_settings_have_lettering(settings)) ||
        !mm_saved_walls(row, &walls) || walls == mm_maze_fingerprint(maze))
        return true;
    return mm_fail(
        task,
        "this is not the maze that was saved, so %.200s %s: to accept that, empty the row's "
        "fingerprint",
        file < MM_OPTIONS ? settings->given[file] : "it",
        file < MM_OPTIONS ? "has changed, or is read differently since then (see the changelog)"
                          : "needs the --font that it was made with");
}
