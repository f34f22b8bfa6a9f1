#include "cast.h"

#include "built_in_files.h"
#include "random.h"
#include "values.h"

typedef enum { ROLE, WHAT, NAME, SCENERY, FOR, STORY, NOTE, COLUMNS } column;

static const char *column_name(size_t index)
{
    static const char *const names[COLUMNS] = {"role", "what",  "name", "scenery",
                                               "for",  "story", "note"};
    return index < COLUMNS ? names[index] : NULL;
}

static const char *role_name(size_t index)
{
    static const char *const names[] = {"hero",   "food",    "place",   "thing", "friend",
                                        "sight",  "pastime", "collect", "avoid", "shape",
                                        "finale", "hidden",  "scenery", "land",  "task"};
    return index < MM_COUNT(names) ? names[index] : NULL;
}

const char *mm_cast_task_name(size_t task)
{
    static const char *const names[MM_TASKS] = {
        "roads",  "shape", "hidden",  "collect",  "avoid",   "keys",  "choose", "trace",
        "square", "hex",   "organic", "triangle", "octagon", "polar", "weave"};
    return task < MM_TASKS ? names[task] : NULL;
}

static size_t place_of(const mm_row *header, column wanted)
{
    size_t place = 0;
    while (place < header->count &&
           strcmp(mm_heading_of(header->fields[place].text).text, column_name(wanted)) != 0)
        place++;
    return place < header->count ? place : MM_MOST_COLUMNS;
}

size_t mm_count_cast_headings(const mm_row *row)
{
    return place_of(row, ROLE) < row->count && place_of(row, WHAT) < row->count ? row->count + 1
                                                                                : 0;
}

static bool read_what(mm_cast_member *member, mm_task *task)
{
    const char *text = member->what.text;
    if (member->role >= MM_CAST_SCENERY)
        return mm_parse_name(text,
                             member->role == MM_CAST_TASK ? mm_cast_task_name : mm_scenery_name,
                             &member->index, task);
    const mm_motif *motif = mm_motif_of_code(mm_picture_code(text));
    if (member->role == MM_CAST_PASTIME && !(motif && motif->pastime))
        return mm_refuse(task, "'%.60s' is no pastime: mazemake pictures pastimes lists them",
                         text);
    return mm_picture_code(text) || (member->role >= MM_CAST_SHAPE && mm_shape_named(text)) ||
           mm_refuse(task, "'%.60s' is not a name from mazemake pictures, or an emoji%s", text,
                     mm_suggestion_for(text, mm_picture_name).text);
}

static uint32_t read_sceneries(const char *list, mm_task *task)
{
    uint32_t bits = 0;
    unsigned index = 0;
    for (mm_keyword item;
         mm_next_item(&list, &item) && mm_parse_name(item.text, mm_scenery_name, &index, task);)
        bits |= 1U << index;
    return bits ? bits : UINT32_MAX;
}

static void add_member(mm_cast *cast, mm_cast_member member, mm_task *task)
{
    if (cast->count == MM_MOST_CAST)
        (void)mm_refuse(task, "the cast is too large: the limit is %d", MM_MOST_CAST);
    mm_cast_member *members =
        mm_ok(task) && read_what(&member, task)
            ? mm_grow(task, cast->members, &cast->capacity, cast->count + 1, sizeof *members)
            : NULL;
    if (!members)
        return;
    members[cast->count++] = member;
    cast->members = members;
}

static void read_row(mm_cast *cast, const mm_row *header, const mm_row *row, mm_task *task)
{
    const char *list = mm_row_text(row, place_of(header, WHAT));
    unsigned role = 0;
    if (row->count > header->count || !*list)
        (void)mm_refuse(task, *list ? "the row has more cells than the header: put quotes around a "
                                      "value that has a comma in it"
                                    : "the column 'what' is empty");
    if (!mm_ok(task) ||
        !mm_parse_name(mm_row_text(row, place_of(header, ROLE)), role_name, &role, task))
        return;
    mm_cast_member member = {role, .name = mm_row_text(row, place_of(header, NAME)),
                             .sceneries =
                                 read_sceneries(mm_row_text(row, place_of(header, SCENERY)), task),
                             .seekers = mm_row_text(row, place_of(header, FOR)),
                             .story = mm_row_text(row, place_of(header, STORY))};
    if (strlen(member.story) > MM_MOST_CAST_STORY_BYTES)
        (void)mm_refuse(task, "the story is too long: the limit is %d bytes",
                        MM_MOST_CAST_STORY_BYTES);
    else if (mm_ok(task))
        mm_parse_text(NULL, member.story, NULL, task);
    if (strlen(member.name) > MM_MOST_CAST_NAME_BYTES)
        (void)mm_refuse(task, "the name is too long: the limit is %d bytes",
                        MM_MOST_CAST_NAME_BYTES);
    while (mm_ok(task) && mm_parse_text(NULL, member.name, NULL, task) &&
           mm_next_item(&list, &member.what))
        add_member(cast, member, task);
}

static void check_seekers(const mm_cast *cast, const char *list, mm_task *task)
{
    for (mm_keyword item; mm_ok(task) && mm_next_item(&list, &item);) {
        bool is_hero = false;
        for (const mm_cast_member *each = cast->members; each < cast->members + cast->count; each++)
            is_hero |= each->role == MM_CAST_HERO && strcmp(each->what.text, item.text) == 0;
        if (!is_hero)
            (void)mm_refuse(task, "'%.60s' in the column 'for' is none of the heroes", item.text);
    }
}

bool mm_may_seek(const mm_cast_member *hero, const mm_cast_member *goal)
{
    const char *list = goal->seekers;
    bool may = !*list;
    for (mm_keyword item; !may && mm_next_item(&list, &item);)
        may = strcmp(hero->what.text, item.text) == 0;
    return may;
}

bool mm_read_cast(mm_cast *cast, mm_table *table)
{
    mm_task *task = table->task;
    for (size_t i = 0; i < table->header->count && mm_ok(task); i++)
        if (!mm_parse_name(mm_heading_of(table->header->fields[i].text).text, column_name,
                           &(unsigned){0}, task))
            mm_table_blame(table, table->header);
    for (const mm_row *row = table->body; row != table->end && mm_ok(task); row++) {
        if (!mm_table_repeats_header(table, row))
            read_row(cast, table->header, row, task);
        if (!mm_ok(task))
            mm_table_blame(table, row);
    }
    for (const mm_row *row = table->body; row != table->end && mm_ok(task); row++) {
        if (!mm_table_repeats_header(table, row))
            check_seekers(cast, mm_row_text(row, place_of(table->header, FOR)), task);
        if (!mm_ok(task))
            mm_table_blame(table, row);
    }
    return mm_ok(task) &&
           (cast->count > 0 || mm_refuse(task, "%s has a header but no rows", table->name));
}

uint64_t mm_seed_for_cast(const mm_cast *cast, uint64_t seed)
{
    for (size_t i = 0; i < cast->count; i++)
        for (const char *next = cast->members[i].what.text;
             cast->members[i].role == MM_CAST_HERO && *next; next++)
            seed = mm_hash(seed, (unsigned char)*next);
    return seed;
}
