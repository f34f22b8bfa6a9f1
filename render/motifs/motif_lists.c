#include "motif_lists.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* 0 if a name comes next. */
static double next_number(const char **list)
{
    char *end = NULL;
    const long number = strtol(*list, &end, 10);
    *list = end;
    return (double)number;
}

bool mm_next_listed(const char **list, mm_listed_motif *listed)
{
    if (!*list || !**list)
        return false;
    char name[24];
    const size_t length = strcspn(*list, " ");
    (void)snprintf(name, sizeof name, "%.*s", (int)length, *list);
    *list += length;
    const mm_motif *named = mm_motif_named(name);
    listed->motif = named ? named : mm_motif_for_emoji(name);
    listed->is_laughing = strcmp(name, "laughing-player") == 0;
    listed->foot.x = next_number(list);
    listed->foot.y = next_number(list);
    const double width = next_number(list);
    listed->width = fabs(width);
    listed->is_mirrored = width < 0;
    listed->tilt = next_number(list) * MM_PI / 180;
    listed->depth = next_number(list) / 100;
    *list += **list == ' ';
    return true;
}

size_t mm_times_listed(const char *list, const mm_motif *motif)
{
    size_t times = 0;
    for (mm_listed_motif listed; mm_next_listed(&list, &listed);)
        times += listed.motif == motif;
    return times;
}
