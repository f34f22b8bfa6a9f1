/* A picture is a name, an emoji, or a file, which has a dot or a slash in its name. */
#include "built_in_files.h"
#include "names.h"
#include "text.h"
#include "values.h"

#include <stdio.h>
#include <stdlib.h>

/* Characters that only say how the one before is shown: as text or in colour, and in which skin
 * tone. */
static bool is_modifier(uint32_t code)
{
    return code == 0xfe0e || code == 0xfe0f || (code >= 0x1f3fb && code <= 0x1f3ff);
}

static uint32_t emoji_code(const char *text)
{
    const char *end = mm_trimmed_end(text);
    const char *next = mm_skip_blanks(text);
    const uint32_t code = next < end ? mm_utf8_next(&next) : 0;
    while (next < end)
        if (!is_modifier(mm_utf8_next(&next)))
            return 0;
    return code > 0xa0 && code != MM_BAD_UTF8 ? code : 0;
}

uint32_t mm_picture_code(const char *text)
{
    const mm_keyword word = mm_keyword_of(text);
    const uint32_t named = mm_picture_named(word.text);
    if (named)
        return named;
    if (strncmp(word.text, "u+", 2) != 0)
        return emoji_code(text);
    const size_t digits = strspn(word.text + 2, "0123456789abcdef");
    const unsigned long code =
        digits <= 6 && !word.text[2 + digits] ? strtoul(word.text + 2, NULL, 16) : 0;
    return code > 0xa0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? (uint32_t)code : 0;
}

bool mm_is_no_picture(const char *text)
{
    return strcmp(mm_keyword_of(text).text, "none") == 0;
}

const char *mm_spell_picture(const mm_option *option, const char *text, mm_keyword *room)
{
    const uint32_t code = mm_picture_code(text);
    const mm_named_picture *named = mm_picture_of_code(code);
    if (option->parse != mm_parse_picture && mm_shape_named(text))
        return mm_shape_named(text)->name;
    if (!code)
        return mm_base_name(text);
    if (named && option->parse != mm_parse_picture && mm_shape_named(named->name))
        (void)snprintf(room->text, sizeof room->text, "U+%04X", code);
    else
        (void)snprintf(room->text, sizeof room->text, "%s", mm_label_of_picture(code).text);
    return room->text;
}

const mm_shape *mm_shape_named(const char *text)
{
    const mm_keyword word = mm_keyword_of(text);
    for (size_t i = 1; mm_shape_at(i); i++)
        if (strcmp(word.text, mm_shape_at(i)->name) == 0)
            return mm_shape_at(i);
    return NULL;
}

static const char *shape_or_picture(size_t index)
{
    size_t shapes = 0;
    while (mm_shape_at(shapes))
        shapes++;
    return index < shapes ? mm_shape_at(index)->name : mm_picture_name(index - shapes);
}

static bool check_picture(const char *text, const char *what, const char *(*names)(size_t index),
                          mm_task *task)
{
    if (mm_picture_code(text) || mm_is_file_name(text))
        return true;
    if (!*mm_skip_blanks(text))
        return mm_refuse(task, "the value is empty: give %s", what);
    if ((unsigned char)*mm_skip_blanks(text) >= 0xe2)
        return mm_refuse(
            task, "'%.60s' is several characters: give one emoji that is not made of others", text);
    return mm_refuse(task, "'%.60s' is not %s%s", text, what, mm_suggestion_for(text, names).text);
}

#define ANY_PICTURE "a name from mazemake pictures, an emoji, or a PNG, JPEG or SVG file"

bool mm_parse_shape(const mm_option *option, const char *text, void *field, mm_task *task)
{
    *(unsigned *)field = MM_SHAPE_PICTURE;
    return mm_find_choice(option, text, field) ||
           check_picture(
               text,
               "one of rectangle, circle, diamond, triangle, hexagon, heart, star, " ANY_PICTURE,
               shape_or_picture, task);
}

bool mm_parse_picture(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option, (void)field;
    return !*text || mm_is_no_picture(text) ||
           check_picture(text, ANY_PICTURE, mm_picture_name, task);
}

unsigned mm_take_scenery_name(const char **text)
{
    const char *rest = *text;
    mm_keyword first = {""};
    unsigned index = 0;
    mm_next_item(&rest, &first);
    const mm_option sceneries = {.about.choice = mm_scenery_name};
    if (mm_find_choice(&sceneries, first.text, &index))
        *text = rest;
    else
        mm_find_choice(&sceneries, "meadow", &index);
    return index;
}

bool mm_parse_scenery(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)field;
    if (!*text || mm_is_file_name(text) || mm_is_no_picture(text))
        return true;
    size_t count = 0;
    const char *next = text;
    mm_take_scenery_name(&next);
    const bool is_named = next != text;
    for (mm_keyword item; mm_next_item(&next, &item); count++) {
        if (mm_picture_code(item.text))
            continue;
        if (mm_find_choice(option, item.text, &(unsigned){0}))
            return mm_refuse(task, "'%s' is a whole scenery, so give it first, and no other",
                             item.text);
        return count == 0 && !is_named && !*mm_skip_blanks(next)
                   ? mm_refuse_choice(option, text, ", none, pictures or a file", task)
                   : check_picture(item.text, "a name from mazemake pictures, or an emoji",
                                   mm_picture_name, task);
    }
    return ((count > 0 || is_named) && count <= MM_MOST_LISTED_THINGS) ||
           mm_refuse(task, "give from 1 to %d pictures", MM_MOST_LISTED_THINGS);
}

bool mm_parse_hidden(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option, (void)field;
    return mm_shape_named(text) || check_picture(text, ANY_PICTURE, shape_or_picture, task);
}
