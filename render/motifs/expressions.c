/* Noses and mouths are as dark as eyes, so an eye is known by its glint. */
#include "expressions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIDEST_WHITE 2.5 /* by its pupil; anything wider is part of the face */
#define LID 1.8          /* the width of its line */

enum { MOST_EYES = 3 };

typedef struct {
    mm_point center, radii;
} oval;

typedef struct {
    oval pupils[MOST_EYES];
    size_t count;
} eyes;

/* Moves past the next shape of a path that has only ovals before any other shape. */
static bool next_oval(const char **path, oval *found)
{
    *path += **path == ' ';
    if (**path != 'o')
        return false;
    char *next = NULL;
    found->center.x = (double)strtol(*path + 1, &next, 10);
    found->center.y = (double)strtol(next, &next, 10);
    found->radii.x = (double)strtol(next, &next, 10);
    found->radii.y = (double)strtol(next, &next, 10);
    *path = next;
    return true;
}

static bool is_within(oval inner, oval outer)
{
    return mm_distance(inner.center, outer.center) <= fmax(outer.radii.x, outer.radii.y) &&
           inner.radii.x <= outer.radii.x;
}

static bool has_glint(oval pupil, const mm_motif_part *later)
{
    oval glint;
    for (; later->path; later++)
        for (const char *path = later->path;
             later->kind == MM_SHADING && later->tone == MM_SNOW && next_oval(&path, &glint);)
            if (is_within(glint, pupil))
                return true;
    return false;
}

static eyes find_eyes(const mm_motif *motif)
{
    eyes found = {.count = 0};
    oval pupil;
    for (const mm_motif_part *part = motif->parts; part->path; part++)
        for (const char *path = part->path;
             part->kind == MM_SOLID && part->tone == MM_EYE && next_oval(&path, &pupil);)
            if (found.count < MOST_EYES && has_glint(pupil, part + 1))
                found.pupils[found.count++] = pupil;
    return found;
}

/* As its pupil, its glint or its white. */
static bool is_of_eye(oval shape, const eyes *all)
{
    bool is = false;
    for (const oval *pupil = all->pupils; pupil < all->pupils + all->count; pupil++)
        is |= is_within(shape, *pupil) ||
              (is_within(*pupil, shape) && shape.radii.x <= WIDEST_WHITE * pupil->radii.x);
    return is;
}

typedef struct {
    char *next;
    const char *end;
} text_room;

static void append(text_room *room, const char *text, size_t length)
{
    length = MM_MIN(length, (size_t)(room->end - room->next));
    memcpy(room->next, text, length);
    room->next += length;
}

static const char *without_eyes(const char *path, const eyes *all, text_room *room)
{
    const char *made = room->next;
    oval shape;
    for (const char *from = path; next_oval(&path, &shape); from = path)
        if (!is_of_eye(shape, all))
            append(room, from, (size_t)(path - from));
    append(room, " ", 1);
    append(room, path, strlen(path) + 1);
    return made + strspn(made, " ");
}

static const char *lids_of(const eyes *all, text_room *room)
{
    const char *made = room->next;
    for (const oval *pupil = all->pupils; pupil < all->pupils + all->count; pupil++) {
        const int x = (int)pupil->center.x;
        const int y = (int)pupil->center.y + 1;
        const int reach = (int)pupil->radii.x + 1;
        char lid[80];
        (void)snprintf(lid, sizeof lid, "m%d %dq%d %d %d %d", x - reach, y, x, y - 2 * reach + 1,
                       x + reach, y);
        append(room, lid, strlen(lid));
    }
    append(room, "", 1);
    return made;
}

const mm_motif *mm_laughing(const mm_motif *motif, mm_laughing_motif *room)
{
    const eyes all = find_eyes(motif);
    char *last = room->paths + sizeof room->paths - 1;
    *last = '\0'; /* so a path that is cut short still ends */
    text_room paths = {room->paths, last};
    mm_motif_part *out = room->parts;
    const mm_motif_part *part = motif->parts;
    for (; part->path && out + 2 < room->parts + MM_COUNT(room->parts); part++, out++) {
        *out = *part;
        if (part->path[0] == 'o' && (part->tone == MM_EYE || part->tone == MM_SNOW))
            out->path = without_eyes(part->path, &all, &paths);
    }
    out[0] = (mm_motif_part){MM_STROKE, MM_EYE, lids_of(&all, &paths), LID, .is_of_head = true};
    out[1] = (mm_motif_part){.path = NULL};
    room->motif = *motif;
    room->motif.parts = room->parts;
    const bool has_fitted = !part->path && paths.next < paths.end;
    return all.count > 0 && has_fitted ? &room->motif : motif;
}
