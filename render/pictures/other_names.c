#include "picture_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Compiled in by the build: lines of a name, a space and a character in hexadecimal. Ours come
 * first: everyday words, names for pictures whose Unicode name is taken or too long, and names that
 * are newer than Python's. */
extern const unsigned char mm_other_names[], mm_unicode_names[];
extern const size_t mm_other_names_size;

bool mm_next_other_name(mm_other_name *name)
{
    const char *ours = (const char *)mm_other_names;
    const char *line = name->text ? strchr(name->text, '\n') + 1 : ours;
    line = line == ours + mm_other_names_size ? (const char *)mm_unicode_names : line;
    const size_t length = strcspn(line, " ");
    *name = (mm_other_name){line, length, (uint32_t)strtoul(line + length, NULL, 16)};
    return length > 0;
}

uint32_t mm_picture_named(const char *name)
{
    for (size_t i = 0; mm_named_picture_at(i); i++)
        if (strcmp(name, mm_named_picture_at(i)->name) == 0)
            return mm_named_picture_at(i)->code;
    const size_t motif = mm_motif_index(name);
    if (motif != SIZE_MAX)
        return MM_FIRST_MOTIF_CODE + (uint32_t)motif;
    const size_t length = strlen(name);
    for (mm_other_name other = {0}; mm_next_other_name(&other);)
        if (other.length == length && memcmp(other.text, name, length) == 0)
            return other.code;
    return 0;
}

mm_picture_label mm_label_of_picture(uint32_t code)
{
    mm_picture_label label;
    const mm_named_picture *named = mm_picture_of_code(code);
    if (named || mm_motif_of_code(code))
        (void)snprintf(label.text, sizeof label.text, "%s",
                       named ? named->name : mm_motif_of_code(code)->name);
    else
        (void)snprintf(label.text, sizeof label.text, "U+%04X", code);
    return label;
}
