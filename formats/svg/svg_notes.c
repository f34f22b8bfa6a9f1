/* Only two pieces of text are wanted, from a head that may be cut anywhere, so they are looked for
 * rather than parsed. Editors may add attributes, and change the quotes and entities. */
#include "svg_notes.h"

#include "sink.h"

#include <stdlib.h>

static uint32_t take_entity(const char **text)
{
    static const char *const names[] = {"amp;", "lt;", "gt;", "quot;", "apos;"};
    for (size_t i = 0; i < MM_COUNT(names); i++)
        if (strncmp(*text, names[i], strlen(names[i])) == 0)
            return *text += strlen(names[i]), (uint32_t) "&<>\"'"[i];
    if (**text != '#')
        return '&';
    const bool is_hex = (*text)[1] == 'x';
    char *end = NULL;
    const unsigned long code = strtoul(*text + 1 + is_hex, &end, is_hex ? 16 : 10);
    *text = end + (*end == ';');
    return code > 0 && code <= 0x10ffff ? (uint32_t)code : '?';
}

static char *unescape_until(const char *text, char end, mm_task *task)
{
    mm_sink plain = {.task = task};
    for (char bytes[4]; *text && *text != end;)
        if (*text++ == '&')
            mm_sink_write(&plain, bytes, mm_utf8_put(bytes, take_entity(&text)));
        else
            mm_sink_write(&plain, text - 1, 1);
    return mm_sink_take(&plain);
}

static char *text_of(mm_source *head)
{
    mm_sink text = {.task = head->task};
    char bytes[4];
    for (int32_t code; (code = mm_source_get(head)) != MM_END;)
        mm_sink_write(&text, bytes, mm_utf8_put(bytes, (uint32_t)code));
    return mm_sink_take(&text);
}

mm_picture_notes mm_read_svg_notes(mm_source head)
{
    mm_picture_notes notes = {NULL, NULL};
    char *text = text_of(&head);
    const char *root = text ? strstr(text, "<svg") : NULL;
    if (root) {
        const char *look = strstr(root, MM_SVG_LOOK_ATTRIBUTE "=");
        const char *recipe = strstr(root, "<metadata");
        look = look ? strchr(look, '=') + 1 : "";
        recipe = recipe ? strchr(recipe, '>') : NULL;
        recipe = recipe ? recipe + 1 + strspn(recipe + 1, " \t\n") : "";
        if (*look == '"' || *look == '\'')
            notes.look = unescape_until(look + 1, *look, head.task);
        if (strncmp(recipe, "--", 2) == 0)
            notes.recipe = unescape_until(recipe, '<', head.task);
    }
    free(text);
    return notes;
}
