/* Whether the files that a saved plan or picture names are as they were. A list of checksums has a
 * word for each file, of a hash of its option and name, and one of its content. */
#include "checksums.h"

#include "fingerprint.h"
#include "implied.h"
#include "names.h"
#include "resolved.h"

#include <stdio.h>
#include <stdlib.h>

enum { NAME_PART = 9 }; /* characters of such a word */

mm_checksum mm_checksum_of(const mm_maze *maze)
{
    uint64_t hash = mm_maze_fingerprint(maze);
    hash = mm_hash(mm_hash(hash, maze->start.cell), maze->finish.cell);
    mm_checksum sum;
    (void)snprintf(sum.text, sizeof sum.text, "%08x", (unsigned)(hash >> 32));
    return sum;
}

void mm_fail_as_changed(mm_option_id id, const char *path, mm_task *task)
{
    (void)mm_fail(task,
                  "%.200s is not as it was when this was drawn, or is read differently since then: "
                  "to accept it, add --%s %.200s",
                  path, mm_option_name(id), path);
}

/* NULL unless the value names a file that goes into a maze, or is its scenery. */
static const char *recipe_file(const mm_value *value)
{
    if (!value || !(mm_option_is(value->id, MM_IN_RECIPE) || value->id == MM_OPT_SCENERY) ||
        !mm_names_file(value->id, value->text))
        return NULL;
    return value->path ? value->path : value->text;
}

/* That a picture's maze was made again from; or NULL. Those at its ends count only as drawn now. */
static const char *remade_from(const mm_resolved *part, mm_option_id id)
{
    const mm_stored_values *stored = part->file ? part->file->stored : NULL;
    return stored && stored->is_remade && id != MM_OPT_START_PICTURE && id != MM_OPT_FINISH_PICTURE
               ? recipe_file(mm_find_value(mm_values_of(&stored->recipe), id))
               : NULL;
}

static uint32_t hash_of(const char *text)
{
    return mm_checksum_of_file((mm_bytes){(const uint8_t *)text, strlen(text)});
}

/* Empty for a file that the run has not read. The letter keeps it text in a spreadsheet. */
static mm_keyword checksum_of(const mm_job *job, mm_option_id id, const char *path)
{
    const mm_input *input = path ? mm_inputs_find(job->assets->finder.log, path) : NULL;
    mm_keyword word = {""};
    if (input)
        (void)snprintf(word.text, sizeof word.text, "f%08x%08x",
                       hash_of(mm_option_name(id)) ^ hash_of(mm_base_name(path)), input->checksum);
    return word;
}

static void put_checksum(mm_sink *list, const mm_job *job, mm_option_id id, const char *path)
{
    const mm_keyword word = checksum_of(job, id, path);
    if (*word.text)
        mm_sink_format(list, "%s%s", list->used ? " " : "", word.text);
}

char *mm_plan_checksums(const mm_job *job, const mm_settings *settings, mm_task *task)
{
    mm_sink list = {.task = task};
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (id != MM_OPT_FONT || mm_settings_have_lettering(settings))
            put_checksum(&list, job, id, recipe_file(settings->values[id]));
    return mm_sink_take(&list);
}

char *mm_picture_checksums(const mm_job *job, const mm_resolved *part, bool has_text, mm_task *task)
{
    static const mm_option_id ids[] = {MM_OPT_START_PICTURE, MM_OPT_FINISH_PICTURE,
                                       MM_OPT_PICTURE_FONT, MM_OPT_QUIZ, MM_OPT_SCENERY};
    mm_sink list = {.task = task};
    for (size_t i = 0; i < MM_COUNT(ids); i++) {
        const char *remade = remade_from(part, ids[i]);
        put_checksum(&list, job, ids[i],
                     remade ? remade : recipe_file(part->settings.values[ids[i]]));
    }
    if (has_text)
        put_checksum(&list, job, MM_OPT_FONT, mm_path_of(&job->whole->settings, MM_OPT_FONT));
    return mm_sink_take(&list);
}

static bool has_changed(const mm_job *job, const char *list, mm_option_id id, const char *path)
{
    mm_keyword word = checksum_of(job, id, path);
    if (!*word.text || strstr(list, word.text))
        return false;
    word.text[NAME_PART] = '\0';
    return strstr(list, word.text);
}

/* Release a5b9da0 stored one checksum of the font and of its pictures' pixels, which another
 * librsvg may draw a little otherwise; so that gives only a warning. */
static void warn_of_changed_pixels(const mm_job *job, const mm_resolved *part, mm_task *task)
{
    enum { FONT_STEP = 61 };
    static const mm_option_id ids[] = {MM_OPT_START_PICTURE, MM_OPT_FINISH_PICTURE, MM_OPT_FONT,
                                       MM_OPT_CAPTION};
    for (size_t i = 0; i < MM_COUNT(ids); i++)
        if (job->asked->values[ids[i]])
            return;
    const bool has_text = part->words.caption || mm_has_wording(&part->file->maze->exercise);
    const mm_bytes font =
        mm_load_file(job->assets, has_text ? mm_path_of(&part->settings, MM_OPT_FONT) : NULL, task);
    uint64_t hash = 0;
    for (size_t i = 0; i < font.size; i += FONT_STEP)
        hash = mm_hash(hash + font.size, font.data[i]);
    for (size_t end = 0; end < 2; end++)
        if (part->look.pictures[end] && part->look.pictures[end]->image.pixels)
            hash = mm_hash(hash, part->look.pictures[end]->image.hash);
    for (size_t i = 0;
         i < MM_COUNT(ids) && hash >> 32 != strtoul(part->file->stored->pixels_checksum, NULL, 16);
         i++)
        if (recipe_file(part->settings.values[ids[i]]))
            mm_warn(task, "%.200s may not be as it was when %.200s was drawn",
                    mm_path_of(&part->settings, ids[i]), part->file->name);
}

/* To name a picture's file again on the command line is to accept it as it is now. */
bool mm_check_files(const mm_job *job, const mm_resolved *part, mm_task *task)
{
    const mm_stored_values *stored = part->file ? part->file->stored : NULL;
    const char *list = stored ? stored->file_checksums : part->row ? part->row->checksums : NULL;
    for (mm_option_id id = 0; list && id < MM_OPTIONS; id++) {
        const char *paths[] = {recipe_file(part->settings.values[id]), remade_from(part, id)};
        for (size_t i = 0; i < MM_COUNT(paths); i++) {
            if (!has_changed(job, list, id, paths[i]))
                continue;
            if (!stored)
                (void)mm_fail(task,
                              "%.200s has changed since the plan was saved: put it back, or to "
                              "accept it, delete the plan's column 'checksums'",
                              paths[i]);
            else if (!mm_same_base_name(paths[i], mm_text_of(job->asked, id)))
                mm_fail_as_changed(id, paths[i], task);
        }
    }
    if (stored && stored->pixels_checksum && mm_ok(task))
        warn_of_changed_pixels(job, part, task);
    return mm_ok(task);
}

/* Only a file or a font can differ unseen, and only if the row alone decides the maze. */
bool mm_check_saved_walls(const mm_job *job, const mm_spec *spec, const mm_maze *maze,
                          mm_task *task)
{
    const mm_plan_row *row = spec->resolved->row;
    const mm_settings *settings = &spec->resolved->settings;
    uint64_t walls = 0;
    if (!row || row->checksums || job->specs[spec->original].redone ||
        !mm_saved_walls(&job->sources->plan, row, &walls) || walls == mm_maze_fingerprint(maze))
        return true;
    const char *file = NULL;
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        if (mm_option_is(id, MM_IN_RECIPE) && id != MM_OPT_FONT &&
            mm_comes_from(settings, id, MM_FROM_CALLER))
            return true;
        file = file || id == MM_OPT_FONT ? file : recipe_file(settings->values[id]);
    }
    return (!file && !mm_settings_have_lettering(settings)) ||
           mm_fail(task,
                   "this is not the maze that was saved, so %.200s %s: to accept that, empty the "
                   "row's fingerprint",
                   file ? file : "it",
                   file ? "has changed, or is read differently since then (see the changelog)"
                        : "needs the --font that it was made with");
}
