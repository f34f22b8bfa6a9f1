#include "stored_values.h"

#include "names.h"
#include "saved_maze.h"
#include "shell_words.h"
#include "sink.h"

#include <stdlib.h>
#include <unistd.h>

/* A picture may name only a file beside it, or else in the current folder. */
static char *locate(const mm_source *picture, const char *name)
{
    const size_t folder = mm_folder_length(picture->name);
    const char *base = mm_base_name(name);
    const bool is_dash = strcmp(base, "-") == 0;
    mm_sink beside = {.task = picture->task};
    mm_sink_write(&beside, picture->name, folder);
    mm_sink_text(&beside, folder == 0 && is_dash ? "./" : "");
    mm_sink_text(&beside, base);
    char *path = mm_sink_take(&beside);
    if (path && !is_dash && access(path, F_OK) != 0 && access(base, F_OK) == 0)
        memcpy(path, base, strlen(base) + 1);
    return path;
}

static const char **checksum_named(mm_stored_values *stored, const char *name)
{
    return strcmp(name, MM_WALLS_CHECKSUM) == 0    ? &stored->walls_checksum
           : strcmp(name, MM_FILE_CHECKSUMS) == 0  ? &stored->file_checksums
           : strcmp(name, MM_PIXELS_CHECKSUM) == 0 ? &stored->pixels_checksum
                                                   : NULL;
}

/* `kind` is MM_IN_RECIPE or MM_IN_LOOK. */
static bool read_words(mm_stored_values *stored, char *text, unsigned kind, const mm_source *source)
{
    while (text && *text) {
        const char *word = mm_take_shell_word(&text);
        const char *name = word && strncmp(word, "--", 2) == 0 ? word + 2 : "";
        const char **checksum = checksum_named(stored, name);
        const mm_option_id id = mm_option_named(name);
        if (!checksum && (id == MM_OPTIONS || !mm_option_is(id, kind)))
            return mm_refuse(source->task,
                             "it stores '%.40s', which this version of mazemake cannot use",
                             word ? word : "");
        const char *value =
            checksum || mm_option_table[id].about.value ? mm_take_shell_word(&text) : "yes";
        if (!value)
            return mm_refuse(source->task, "what it stores is cut off");
        if (checksum)
            *checksum = value;
        else if (mm_check_value(id, value, source->task))
            mm_put_value(kind == MM_IN_LOOK ? &stored->look : &stored->recipe,
                         (mm_value){id, value, MM_FROM_PICTURE, .file = source->name});
        else
            return mm_locate_error(source->task, "its --%s", name), false;
    }
    return true;
}

static void locate_files(mm_value_list *list, const mm_source *source)
{
    for (mm_value *value = list->items; value < list->items + list->count; value++)
        if (mm_names_file(value->id, value->text))
            value->path = locate(source, value->text);
}

/* A picture with glyphs or sums names a picture font in its recipe or its look, unless it is from
 * before Noto, when sums were drawn in one manner too. */
static void migrate(mm_stored_values *stored, const mm_source *source)
{
    mm_value_list *list =
        mm_name_a_glyph(mm_values_of(&stored->recipe)) ? &stored->recipe : &stored->look;
    if (mm_find_value(mm_values_of(&stored->recipe), MM_OPT_PICTURE_FONT) ||
        mm_find_value(mm_values_of(&stored->look), MM_OPT_PICTURE_FONT))
        return;
    for (size_t i = 0; i < stored->recipe.count; i++)
        mm_name_former_sums(&stored->recipe.items[i]);
    if (mm_name_a_glyph(mm_values_of(list)))
        mm_put_value(list, (mm_value){MM_OPT_PICTURE_FONT, MM_SYMBOLA_NAME, MM_FROM_PICTURE,
                                      .file = source->name});
}

mm_stored_values *mm_read_stored_values(mm_source *source, mm_finder finder)
{
    const mm_picture_notes notes = mm_read_picture_notes(source);
    mm_stored_values *stored =
        notes.recipe || notes.look ? mm_alloc(source->task, 1, sizeof *stored) : NULL;
    if (!stored) {
        free(notes.recipe);
        free(notes.look);
        return NULL;
    }
    stored->notes = notes;
    if (read_words(stored, notes.recipe, MM_IN_RECIPE, source) &&
        read_words(stored, notes.look, MM_IN_LOOK, source) && !finder.find) {
        locate_files(&stored->recipe, source);
        locate_files(&stored->look, source);
    }
    migrate(stored, source);
    if (mm_ok(source->task))
        return stored;
    mm_source_blame(source, 0);
    mm_stored_values_free(stored);
    return NULL;
}

void mm_stored_values_free(mm_stored_values *stored)
{
    if (!stored)
        return;
    for (size_t i = 0; i < stored->recipe.count; i++)
        free(stored->recipe.items[i].path);
    for (size_t i = 0; i < stored->look.count; i++)
        free(stored->look.items[i].path);
    free(stored->notes.recipe);
    free(stored->notes.look);
    free(stored);
}
