#include "catalogue.h"

#include "formats.h"
#include "implied.h"
#include "job.h"
#include "outfile.h"
#include "svg_canvas.h"
#include "values.h"

#include <stdio.h>
#include <stdlib.h>

#define SHORTEST_SINGULAR 3 /* letters: fewer are in too many names */

typedef struct {
    const mm_options *options;
    mm_settings asked;
    const char *word;
    mm_picture_fonts *fonts;
    mm_catalogue_entry *entries;
    uint32_t count;
    size_t capacity;
} catalogue;

static bool is_group(const char *name)
{
    for (size_t i = 0; mm_named_picture_at(i); i++)
        if (mm_named_picture_at(i)->group && strcmp(mm_named_picture_at(i)->group, name) == 0)
            return true;
    const char *group = NULL;
    for (size_t i = 0; mm_motif_at(i, &group); i++)
        if (strcmp(group, name) == 0)
            return true;
    return false;
}

/* Whether the name has the word whole, between hyphens. */
static bool has_word(mm_other_name name, const char *word)
{
    const size_t length = strlen(word);
    for (size_t at = 0; at + length <= name.length; at += strcspn(name.text + at, "- ") + 1)
        if (strncmp(name.text + at, word, length) == 0 && strchr("- ", name.text[at + length]))
            return true;
    return false;
}

static bool is_also_called(uint32_t code, const char *word)
{
    for (mm_other_name name = {0}; mm_next_other_name(&name);)
        if (name.code == code && has_word(name, word))
            return true;
    return false;
}

static bool matches(const catalogue *list, const mm_catalogue_entry *picture)
{
    const char *group = picture->group;
    const mm_keyword key = mm_keyword_of(list->word);
    if (is_group(key.text))
        return strcmp(group, key.text) == 0;
    if (strncmp(key.text, "shape", 5) == 0)
        return picture->is_shape;
    if (strncmp(key.text, "dino", 4) == 0 && strcmp(group, "prehistory") == 0)
        return true;
    return mm_picture_code(list->word) == picture->code ||
           (*key.text &&
            (strstr(picture->name, key.text) || strncmp(group, key.text, strlen(key.text)) == 0 ||
             is_also_called(picture->code, key.text)));
}

/* Leaves out one that the font lacks, or that is there. */
static void add_entry(catalogue *list, mm_catalogue_entry entry, mm_task *task)
{
    for (uint32_t i = 0; i < list->count; i++)
        if (list->entries[i].code == entry.code)
            return;
    mm_catalogue_entry *entries =
        mm_can_draw_picture(list->fonts, entry.code, task)
            ? mm_grow(task, list->entries, &list->capacity, list->count + 1, sizeof *entries)
            : NULL;
    if (!entries)
        return;
    list->entries = entries;
    entries[list->count] = entry;
    mm_built_in_picture(&entries[list->count++].picture, list->fonts, entry.code, task);
}

static void gather_named(catalogue *list, mm_task *task)
{
    const char *group = "";
    for (size_t i = 0; mm_named_picture_at(i) && mm_ok(task); i++) {
        const mm_named_picture *named = mm_named_picture_at(i);
        group = named->group ? named->group : group;
        mm_catalogue_entry entry = {.code = named->code,
                                    .group = group,
                                    .is_shape = mm_makes_good_shape(named, list->fonts->set)};
        (void)snprintf(entry.name, sizeof entry.name, "%s", named->name);
        if (!list->word || matches(list, &entry))
            add_entry(list, entry, task);
    }
}

/* They go with Noto's pictures, and those of animals make good shapes. */
static void gather_motifs(catalogue *list, mm_task *task)
{
    mm_catalogue_entry entry = {.code = MM_FIRST_MOTIF_CODE};
    for (const mm_motif *motif;
         list->fonts->set == MM_NOTO &&
         (motif = mm_motif_at(entry.code - MM_FIRST_MOTIF_CODE, &entry.group));
         entry.code++) {
        entry.is_shape = strcmp(entry.group, "friends") == 0 || motif->plate;
        (void)snprintf(entry.name, sizeof entry.name, "%s", motif->name);
        if (!list->word || matches(list, &entry))
            add_entry(list, entry, task);
    }
}

/* A search also finds the emoji that are in no group. */
static void gather_others(catalogue *list, mm_task *task)
{
    const mm_keyword key = mm_keyword_of(list->word);
    const uint32_t code = mm_picture_code(list->word);
    if (is_group(key.text) || strncmp(key.text, "shape", 5) == 0)
        return;
    for (mm_other_name name = {0}; mm_next_other_name(&name) && mm_ok(task);) {
        mm_catalogue_entry entry = {.code = name.code, .group = "others"};
        if (name.code != code && !has_word(name, key.text))
            continue;
        (void)snprintf(entry.name, sizeof entry.name, "%.*s", (int)name.length, name.text);
        if (mm_picture_named(entry.name) == name.code)
            add_entry(list, entry, task);
    }
}

static void gather_all(catalogue *list, mm_task *task)
{
    gather_named(list, task);
    gather_motifs(list, task);
    if (list->word)
        gather_others(list, task);
}

/* Searches for the word with `singular` in place of its ending `plural`, if it has that. */
static void gather_singular(catalogue *list, const char *plural, const char *singular,
                            mm_task *task)
{
    const char *word = list->word;
    mm_keyword key = mm_keyword_of(word);
    const size_t length = strlen(key.text);
    const size_t ending = strlen(plural);
    if (length + strlen(singular) < ending + SHORTEST_SINGULAR ||
        strcmp(key.text + length - ending, plural) != 0)
        return;
    (void)snprintf(key.text + length - ending, ending + 1, "%s", singular);
    list->word = key.text;
    gather_all(list, task);
    list->word = word;
}

/* A plural that names no group or picture also finds what its singular would. */
static bool gather(catalogue *list, mm_task *task)
{
    gather_all(list, task);
    if (list->word && !is_group(mm_keyword_of(list->word).text) && !mm_picture_code(list->word)) {
        gather_singular(list, "s", "", task);
        if (list->count == 0)
            gather_singular(list, "ies", "y", task);
        if (list->count == 0)
            gather_singular(list, "es", "", task);
    }
    if (list->count > 0 || !mm_ok(task))
        return mm_ok(task);
    if (!list->word)
        return mm_fail(task, "--picture-font has none of the pictures that have names");
    return mm_fail(task, "no picture's name or group has '%.60s' in it%s", list->word,
                   mm_suggestion_for(list->word, mm_picture_name).text);
}

static void write_lines(const catalogue *list, mm_sink *sink)
{
    for (const mm_catalogue_entry *entry = list->entries; entry < list->entries + list->count;
         entry++) {
        char emoji[5] = {0};
        if (!entry->picture.motif)
            mm_utf8_put(emoji, entry->code);
        mm_sink_format(sink, "%-15s %-9s %-6s %s\n", entry->name, entry->group,
                       entry->is_shape ? "shape" : "", emoji);
    }
}

static void write_pages(const catalogue *list, const mm_page_writer *writer, mm_sink *sink)
{
    mm_document document = {
        .setup = {.paper = list->asked.page.paper,
                  .art = mm_printed_art(&list->asked),
                  .style = &mm_plain_style,
                  .title = "mazemake's pictures",
                  .instructions = "Any of these can be a --start-picture or a --finish-picture. "
                                  "Those in bold also make a good --shape.",
                  .labels = &list->options->labels},
        .fonts = mm_fonts_open((mm_bytes){NULL, 0}, sink->task),
        .catalogue = list->entries,
        .catalogue_count = list->count};
    void *state = document.fonts && mm_document_lay_out(&document, sink->task)
                      ? writer->open(&document, sink->task)
                      : NULL;
    if (state) {
        writer->finish(state, sink);
        writer->close(state);
    }
    mm_fonts_close(document.fonts);
    mm_document_free(&document);
}

static void write_svg(const catalogue *list, mm_sink *sink)
{
    const mm_catalogue_entry *entry = list->entries;
    for (uint32_t i = 0; list->word && i < list->count; i++)
        if (list->entries[i].code == mm_picture_code(list->word))
            entry = &list->entries[i];
    const mm_picture_place place = {
        mm_picture_within(&entry->picture, (mm_point){100, 100}, (mm_point){190, 190}),
        .ink = MM_BLACK};
    mm_svg_canvas svg = mm_svg_canvas_begin(sink, 1);
    mm_sink_text(sink, "<svg " MM_SVG_NAMESPACES
                       " width=\"200\" height=\"200\" viewBox=\"0 0 200 200\">\n");
    mm_draw_picture(&entry->picture,
                    mm_in_art(&entry->picture,
                              list->asked.values[MM_OPT_ART] ? list->asked.art : MM_COLOR_ART,
                              place),
                    &svg.canvas);
    mm_svg_canvas_end(&svg);
    mm_sink_text(sink, "</svg>\n");
}

static bool write_output(const catalogue *list, const char *name, mm_sink sink)
{
    const mm_format *format = mm_format_for(&list->asked, name);
    if (format && !format->page_writer && format != &mm_svg_format &&
        (format->traits & MM_PICTURE || format == &mm_json_format))
        return mm_refuse(sink.task,
                         "pictures writes a list, a catalogue as a PDF, or one as an SVG, not %s",
                         format->name);
    const bool to_caller = sink.write && strcmp(name, "-") == 0;
    mm_outfile file = {0};
    if (!to_caller && mm_outfile_open(&file, name, true, sink.task))
        sink = (mm_sink){.write = mm_outfile_write, .context = &file, .task = sink.task};
    if (mm_ok(sink.task) && format && format->page_writer)
        write_pages(list, format->page_writer, &sink);
    else if (mm_ok(sink.task) && format == &mm_svg_format)
        write_svg(list, &sink);
    else if (mm_ok(sink.task))
        write_lines(list, &sink);
    if (mm_sink_close(&sink) && !to_caller && mm_outfile_close(&file))
        mm_outfile_commit(&file);
    mm_outfile_discard(&file);
    return mm_ok(sink.task);
}

bool mm_list_pictures(const mm_options *options, const char *word, mm_write_fn write, void *context,
                      mm_task *task)
{
    catalogue list = {options, mm_resolve_caller(options), .word = word};
    mm_assets assets = {.finder = options->finder};
    list.fonts = mm_load_picture_fonts(&assets, mm_text_of(&list.asked, MM_OPT_PICTURE_FONT), task);
    if (list.fonts && gather(&list, task))
        for (size_t i = 0; i < MM_MAX(options->outputs.count, 1) && mm_ok(task); i++)
            write_output(&list, options->outputs.count ? options->outputs.files[i].name : "-",
                         (mm_sink){.write = write, .context = context, .task = task});
    for (uint32_t i = 0; i < list.count; i++)
        mm_picture_free(&list.entries[i].picture);
    free(list.entries);
    mm_assets_free(&assets);
    return mm_ok(task);
}
