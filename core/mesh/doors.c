#include "draft.h"

#include "sets.h"

#include <stdlib.h>

/* In positions, from a passage to the nearest wall. */
enum { LEAST_CLEARANCE = 245 };

enum { MOST_DOORS = MM_MAX_SIDES - 1 };

typedef struct {
    mm_draft *draft;
    uint32_t *groups;
    uint8_t *door_counts; /* by face */
} chooser;

static bool have_door(const mm_draft *draft, uint32_t face, uint32_t other)
{
    const uint32_t *arcs = draft->cycles + draft->faces[face].first;
    for (const uint32_t *arc = arcs; arc < arcs + draft->faces[face].count; arc++)
        if (mm_is_wall_arc(draft, *arc) && draft->walls[*arc / 2].is_door &&
            draft->face_of[*arc ^ 1] == other)
            return true;
    return false;
}

static void offer_door(const chooser *work, size_t wall, bool is_spare)
{
    mm_draft *draft = work->draft;
    const uint32_t *faces = &draft->face_of[2 * wall];
    if (draft->walls[wall].is_door || work->door_counts[faces[0]] == MOST_DOORS ||
        work->door_counts[faces[1]] == MOST_DOORS ||
        (is_spare ? have_door(draft, faces[0], faces[1])
                  : !mm_sets_merge(work->groups, faces[0], faces[1])))
        return;
    draft->walls[wall].is_door = true;
    work->door_counts[faces[0]]++;
    work->door_counts[faces[1]]++;
}

static int compare_descending(const void *a, const void *b)
{
    return (*(const uint64_t *)a < *(const uint64_t *)b) -
           (*(const uint64_t *)a > *(const uint64_t *)b);
}

/* The clearest doors that join all the cells come first, so that none is crowded out by the limit
 * on sides. A key is the clearance, the wall's length and the wall. */
static void choose(const chooser *work, uint64_t *keys)
{
    mm_draft *draft = work->draft;
    size_t count = 0;
    for (uint32_t i = 0;
         i < draft->wall_count && mm_tick(draft->task, "fitting", i, draft->wall_count); i++) {
        if (!draft->walls[i].is_gone && draft->walls[i].is_door)
            keys[count++] = (uint64_t)mm_route_passage(draft, i, &draft->mesh->walls[i]) << 48 |
                            (uint64_t)mm_wall_length(draft, i) << 32 | i;
        draft->walls[i].is_door = false;
    }
    qsort(keys, count, sizeof *keys, compare_descending);
    while (count > 0 && keys[count - 1] >> 48 < LEAST_CLEARANCE)
        count--;
    for (size_t i = 0; i < count; i++)
        offer_door(work, (uint32_t)keys[i], false);
    for (size_t i = 0; i < count; i++)
        offer_door(work, (uint32_t)keys[i], true);
}

bool mm_draft_choose_doors(mm_draft *draft)
{
    mm_task *task = draft->task;
    draft->mesh->bend_count = 0;
    free(draft->mesh->walls);
    draft->mesh->walls = mm_alloc(task, draft->wall_count, sizeof *draft->mesh->walls);
    const chooser work = {draft, mm_sets_new(task, (uint32_t)draft->face_count),
                          mm_alloc(task, draft->face_count, 1)};
    uint64_t *keys = mm_alloc(task, draft->wall_count, sizeof *keys);
    if (draft->mesh->walls && work.groups && work.door_counts && keys)
        choose(&work, keys);
    free(work.groups);
    free(work.door_counts);
    free(keys);
    return mm_ok(task);
}
