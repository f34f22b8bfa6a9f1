#include "motif_lists.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LAUGHING "laughing-"

/* 0 if a name comes next. */
static double next_number(const char **list)
{
    char *end = NULL;
    const long number = strtol(*list, &end, 10);
    *list = end;
    return (double)number;
}

static mm_point next_point(const char **list)
{
    const double x = next_number(list);
    return (mm_point){x, next_number(list)};
}

static mm_pose next_pose(const char **list)
{
    mm_pose pose = {.nod = next_number(list) * MM_PI / 180};
    for (size_t i = 0; i < 2; i++)
        pose.hands[i] = next_point(list);
    for (size_t i = 0; i < 2; i++)
        pose.feet[i] = next_point(list);
    return pose;
}

bool mm_next_listed(const char **list, mm_listed_motif *listed)
{
    if (!*list || !**list)
        return false;
    char name[24];
    const size_t length = strcspn(*list, " ");
    (void)snprintf(name, sizeof name, "%.*s", (int)length, *list);
    *list += length;
    const bool is_laughing = strncmp(name, LAUGHING, strlen(LAUGHING)) == 0;
    const char *role = name + (is_laughing ? strlen(LAUGHING) : 0);
    *listed = (mm_listed_motif){.is_laughing = is_laughing, .is_posed = strcmp(role, "actor") == 0};
    if (!listed->is_posed && strcmp(role, "player") != 0) {
        const mm_motif *named = mm_motif_named(name);
        listed->motif = named ? named : mm_motif_for_emoji(name);
    }
    listed->foot = next_point(list);
    const double width = next_number(list);
    listed->width = fabs(width);
    listed->is_mirrored = width < 0;
    listed->tilt = next_number(list) * MM_PI / 180;
    if (listed->is_posed)
        listed->pose = next_pose(list);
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

size_t mm_times_in_pastime(const mm_motif *pastime, const mm_motif *motif)
{
    return mm_times_listed(pastime->pastime->behind, motif) +
           mm_times_listed(pastime->pastime->before, motif);
}
