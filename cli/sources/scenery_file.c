#include "scenery_file.h"

#include "csv_table.h"
#include "landscape.h"
#include "likenesses.h"
#include "materials.h"
#include "names.h"
#include "surfaces.h"
#include "values.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES = 1 << 20 };

typedef enum { PICTURE, PLACE, SIZE, COUNT, GROUP, COLOR, NOTE, COLUMNS } column;

static const char *column_name(size_t index)
{
    static const char *const names[COLUMNS] = {"picture", "place", "size", "count",
                                               "group",   "color", "note"};
    return index < COLUMNS ? names[index] : NULL;
}

/* The colours come first. */
enum { SKYLINE = MM_SCENERY_COLORS, RELIEF, SURFACE, ROADSIDE, MATERIAL, BRIDGE };
static const char *setting_name(size_t index)
{
    static const char *const forms[] = {"skyline",  "relief",   "surface",
                                        "roadside", "material", "bridge"};
    return index < MM_SCENERY_COLORS                     ? mm_scenery_color_name(index)
           : index < MM_SCENERY_COLORS + MM_COUNT(forms) ? forms[index - MM_SCENERY_COLORS]
                                                         : NULL;
}

static column column_named(const char *heading)
{
    const mm_keyword word = mm_heading_of(heading);
    unsigned index = COLUMNS;
    mm_find_choice(&(mm_option){.about.choice = column_name}, word.text, &index);
    return strcmp(word.text, "colour") == 0 ? COLOR : index;
}

static size_t count_headings(const mm_row *row)
{
    size_t count = 0;
    bool has_picture = false;
    for (size_t i = 0; i < row->count; i++) {
        count += column_named(row->fields[i].text) < COLUMNS;
        has_picture |= column_named(row->fields[i].text) == PICTURE;
    }
    return has_picture ? count : 0;
}

typedef struct {
    mm_scenery_file *file;
    mm_table table;
    size_t places[COLUMNS]; /* in a row; past its end for a column that is not there */
    bool is_on_disk;
} reader;

static bool read_color(const char *text, mm_color *color, mm_task *task)
{
    return mm_parse_color(&mm_option_table[MM_OPT_COVER_COLOR], text, color, task);
}

/* One for each mood, or fewer, which then take turns. */
static void read_colors(mm_scenery *scenery, unsigned which, const char *const *values,
                        size_t count, mm_task *task)
{
    for (size_t mood = 0; mood < MM_MOODS && mm_ok(task); mood++)
        read_color(values[mood % count], &scenery->colors[mood][which], task);
}

/* Likewise. */
static void read_forms(mm_scenery *scenery, unsigned setting, const char *const *values,
                       size_t count, mm_task *task)
{
    const struct {
        const char *(*name)(size_t index);
        unsigned *moods;
    } forms[] = {{mm_surface_name, scenery->surfaces},
                 {mm_roadside_name, scenery->roadsides},
                 {mm_material_name, scenery->materials},
                 {mm_bridge_name, scenery->bridges}};
    for (size_t mood = 0; mood < MM_MOODS && mm_ok(task); mood++)
        mm_parse_name(values[mood % count], forms[setting - SURFACE].name,
                      &forms[setting - SURFACE].moods[mood], task);
}

/* Above a header of one column, nothing has shown what parts the cells. Returns how many there
 * are, up to one more than a setting can have. */
static size_t cells_of(const mm_row *row, char *room, size_t size, const char *cells[MM_MOODS + 2])
{
    size_t count = 0;
    for (; row->count > 1 && count < MM_MIN(row->count, MM_MOODS + 2U); count++)
        cells[count] = mm_row_text(row, count);
    (void)snprintf(room, size, "%s", mm_row_text(row, 0));
    for (char *next = room; row->count == 1 && next && count < MM_MOODS + 2; count++) {
        cells[count] = mm_skip_blanks(next);
        next += strcspn(next, ",;(");
        next = strpbrk(*next == '(' ? next + strcspn(next, ")") : next, ",;");
        if (next)
            *next++ = '\0';
    }
    return MM_MAX(count, 1);
}

static void read_setting(reader *in, const mm_row *row)
{
    mm_scenery *scenery = &in->file->scenery;
    mm_task *task = in->table.task;
    char room[4 * sizeof(mm_keyword)];
    const char *cells[MM_MOODS + 2] = {""};
    const size_t count = cells_of(row, room, sizeof room, cells) - 1;
    const char *name = cells[0];
    const char *const *values = cells + 1;
    unsigned setting = 0;
    if (!mm_parse_name(name, setting_name, &setting, task))
        return;
    const bool has_moods = setting < MM_SCENERY_COLORS || setting >= SURFACE;
    if (count == 0 || count > (has_moods ? MM_MOODS : 1))
        (void)mm_refuse(task, "'%s' needs %s", setting_name(setting),
                        setting >= SURFACE ? "one to three values, in the next cells"
                        : has_moods        ? "one to three colours, in the next cells"
                                           : "one value, in the next cell");
    else if (setting < MM_SCENERY_COLORS)
        read_colors(scenery, setting, values, count, task);
    else if (setting == SKYLINE)
        mm_parse_name(values[0], mm_skyline_name, &scenery->skyline, task);
    else if (setting == RELIEF)
        mm_parse_name(values[0], mm_relief_name, &scenery->relief, task);
    else
        read_forms(scenery, setting, values, count, task);
}

static void read_header(reader *in, const mm_row *row)
{
    for (size_t i = 0; i < COLUMNS; i++)
        in->places[i] = MM_MOST_COLUMNS;
    for (size_t i = 0; i < row->count && mm_ok(in->table.task); i++) {
        const column found = column_named(row->fields[i].text);
        if (found == COLUMNS)
            mm_parse_name(row->fields[i].text, column_name, &(unsigned){0}, in->table.task);
        else if (in->places[found] < MM_MOST_COLUMNS)
            (void)mm_refuse(in->table.task, "there are two columns '%s'", column_name(found));
        else
            in->places[found] = i;
    }
}

static void read_picture(reader *in, const char *text, size_t index)
{
    mm_scenery_file *file = in->file;
    mm_thing *thing = &file->scenery.things[index];
    mm_task *task = in->table.task;
    thing->code = mm_picture_code(text);
    if (!thing->code && (thing->habitat == MM_TO_COLLECT || thing->habitat == MM_TO_AVOID))
        (void)mm_refuse(
            task,
            "a thing to %s must be a name from mazemake pictures, or an emoji, and '%.60s' is not",
            mm_habitat_name(thing->habitat), text);
    if (thing->code || !mm_ok(task))
        return;
    if (!mm_is_file_name(text)) {
        (void)mm_refuse(task, "'%.60s' is not a name from mazemake pictures, an emoji or a file%s",
                        text, mm_suggestion_for(text, mm_picture_name).text);
        return;
    }
    mm_sink path = {.task = task};
    mm_sink_write(&path, in->table.name,
                  in->is_on_disk && text[0] != '/' ? mm_folder_length(in->table.name) : 0);
    mm_sink_text(&path, text);
    file->paths[index] = mm_sink_take(&path);
}

static void read_number(const reader *in, const mm_row *row, column which, uint32_t most,
                        uint32_t *number)
{
    const char *text = mm_row_text(row, in->places[which]);
    if (*text && mm_ok(in->table.task) &&
        !mm_parse_whole(&(mm_option){.most = most}, text, number, in->table.task))
        mm_locate_error(in->table.task, "column %s", column_name(which));
}

static bool is_pastime(uint32_t code)
{
    const mm_motif *motif = mm_motif_of_code(code);
    return motif && motif->pastime;
}

/* Its players are chosen as it is placed, and none may be on a page twice. */
static void check_pastime(const mm_thing *thing, mm_task *task)
{
    if (thing->habitat != MM_ON_LAND && thing->habitat != MM_IN_AIR &&
        thing->habitat != MM_AT_DEAD_END)
        (void)mm_refuse(task, "a pastime's place must be 'land', 'air' or 'dead-end'");
    else if (thing->count > 1 || thing->group > 1)
        (void)mm_refuse(task, "a pastime comes only once, so leave its count and group empty");
}

static void read_thing(reader *in, const mm_row *row)
{
    mm_scenery *scenery = &in->file->scenery;
    mm_task *task = in->table.task;
    if (row->count > in->table.header->count) {
        (void)mm_refuse(task, "the row has more cells than the header");
        return;
    }
    if (scenery->thing_count == MM_MOST_THINGS) {
        (void)mm_refuse(task, "there are too many things: the limit is %d", MM_MOST_THINGS);
        return;
    }
    const size_t index = scenery->thing_count++;
    mm_thing *thing = &scenery->things[index];
    const char *place = mm_row_text(row, in->places[PLACE]);
    const char *color = mm_row_text(row, in->places[COLOR]);
    unsigned habitat = MM_ON_LAND;
    if (*place && !mm_parse_name(place, mm_habitat_name, &habitat, task))
        return;
    if (((habitat >= MM_ON_HORIZON && habitat <= MM_IN_SKY) || habitat == MM_AT_SOURCE) &&
        !mm_has_sky(scenery))
        (void)mm_refuse(task, "the place '%s' needs a skyline", mm_habitat_name(habitat));
    *thing = (mm_thing){.habitat = habitat, .size = 100, .count = 1, .group = 1};
    in->file->lines[index] = (uint32_t)row->line;
    read_picture(in, mm_row_text(row, in->places[PICTURE]), index);
    read_number(in, row, SIZE, 500, &thing->size);
    read_number(in, row, COUNT, 100, &thing->count);
    read_number(in, row, GROUP, 9, &thing->group);
    if (*color && mm_ok(task))
        read_color(color, &thing->color, task);
    if (mm_ok(task) && is_pastime(thing->code))
        check_pastime(thing, task);
}

bool mm_read_scenery(mm_scenery_file *file, mm_source *source, bool is_on_disk)
{
    reader in = {file, .is_on_disk = is_on_disk};
    mm_table *table = &in.table;
    file->scenery = mm_default_scenery();
    if (mm_table_read(table, source, MOST_BYTES, count_headings) && !table->header)
        (void)mm_refuse(source->task,
                        "%.200s is no scenery: it needs a header with a column 'picture'",
                        source->name);
    for (const mm_row *row = table->rows; table->header && row < table->end && mm_ok(source->task);
         row++) {
        if (row > table->header && mm_table_repeats_header(table, row))
            continue;
        (row < table->header    ? read_setting
         : row == table->header ? read_header
                                : read_thing)(&in, row);
        if (!mm_ok(source->task))
            mm_table_blame(table, row);
    }
    mm_table_free(table);
    return mm_ok(source->task);
}

void mm_scenery_file_free(mm_scenery_file *file)
{
    for (size_t i = 0; file && i < file->scenery.thing_count; i++)
        free(file->paths[i]);
    free(file);
}

static bool is_inhabitant(const mm_thing *thing)
{
    const mm_motif *motif = mm_motif_of_code(thing->code);
    if (mm_ends_road(thing->habitat)) /* a log may stay, but not an animal */
        return motif && motif->view == MM_SIDE_VIEW;
    return thing->habitat < MM_TO_COLLECT && thing->habitat != MM_IN_THICKET &&
           (thing->habitat >= MM_AT_START || !motif || motif->view != MM_BACKGROUND);
}

/* A picture keeps any place and size that it had there, unless that is a pond or a lake, which a
 * page may lack. */
static mm_thing newcomer(const mm_scenery *scenery, uint32_t code, bool is_first)
{
    for (const mm_thing *own = scenery->things; own < scenery->things + scenery->thing_count; own++)
        if (own->code == code && own->habitat < MM_AT_DEAD_END && own->habitat != MM_IN_POND &&
            own->habitat != MM_IN_LAKE && is_inhabitant(own))
            return *own;
    const bool floats =
        !mm_has_sky(scenery) || (mm_is_under_water(scenery) && !mm_is_code_of_place(code));
    const uint32_t size = mm_is_solo(mm_motif_of_code(code))              ? 180
                          : is_pastime(code) || mm_is_code_of_place(code) ? 340
                          : is_first                                      ? 270
                                                                          : 150;
    return (mm_thing){.habitat = floats ? MM_IN_AIR : MM_ON_LAND, size, 1, 1, code};
}

typedef enum { NO_PASTIME, FOR_ONE, FOR_TWO, SORTS } sort;

static sort sort_of(uint32_t code)
{
    return mm_is_solo(mm_motif_of_code(code)) ? FOR_ONE : is_pastime(code) ? FOR_TWO : NO_PASTIME;
}

/* A short list is there again in small groups. It takes up the scenery's pastimes for one if it has
 * none of those, likewise its pastimes for two, and its inhabitants if it has nothing else. */
void mm_settle_pictures(mm_scenery *scenery, const char *pictures)
{
    enum { SHORT_LIST = 4 };
    const mm_scenery old = *scenery;
    size_t count = 0;
    bool has[SORTS] = {false};
    for (mm_keyword item; mm_next_item(&pictures, &item); count++) {
        scenery->things[count] = newcomer(&old, mm_picture_code(item.text), count == 0);
        has[sort_of(scenery->things[count].code)] = true;
    }
    const size_t listed = count;
    for (size_t i = 0; listed <= SHORT_LIST && i < listed; i++)
        if (!is_pastime(scenery->things[i].code) && !mm_is_code_of_place(scenery->things[i].code))
            scenery->things[count++] = (mm_thing){
                .habitat = scenery->things[i].habitat, 95, 2, 2, scenery->things[i].code};
    for (size_t i = 0; i < old.thing_count && count < MM_MOST_THINGS; i++) {
        const sort own = sort_of(old.things[i].code);
        if (!has[own] || (own == NO_PASTIME && !is_inhabitant(&old.things[i])))
            scenery->things[count++] = old.things[i];
    }
    scenery->thing_count = count;
    scenery->is_listed = true;
}
