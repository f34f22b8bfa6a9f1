/* Scenes from a theme's cast: who seeks what, where, and through what sort of maze. */
#ifndef MM_CASTING_H
#define MM_CASTING_H

#include "job.h"
#include "rota.h"

enum { MM_OLDEST_TRACER = 3 }; /* the age up to which a cast has roads to trace */

/* Indexes into the cast. */
typedef struct {
    uint16_t hero, goal;
    bool is_chosen;
    bool told_own, told_usual; /* which of the goal's stories its page had, if either */
} mm_pairing;

typedef struct {
    const mm_cast *cast;
    mm_pairing *pairings; /* every one that there is, in the order of their use */
    size_t pairing_count;
    uint32_t *rounds;              /* by turn, from 1; 0 until it is cast */
    const mm_cast_member **plates; /* likewise; NULL until it has one */
    uint32_t times[MM_TASKS];
    mm_rota *rota;
    const mm_sources *sources;
    unsigned language;
    mm_random random;
} mm_casting;

enum { MM_MOST_TOLD_BYTES = MM_MOST_CAST_STORY_BYTES + 3 * MM_MOST_CAST_NAME_BYTES };

/* The values borrow its text, so do not move it. */
typedef struct {
    mm_value items[12];
    size_t count;
    char scenery[15 * sizeof(mm_keyword)], story[MM_MOST_TOLD_BYTES];
    char goal_story[MM_MOST_TOLD_BYTES]; /* for use without `told_of`; or empty */
    mm_option_id told_of;                /* the shape or task that `story` speaks of */
} mm_scene_values;

/* What chooses a scene's task. */
typedef struct {
    uint32_t turn, age;
    bool has_lesson; /* which is its task, and is set on roads */
    bool is_finale;
} mm_task_turn;

bool mm_casting_init(mm_casting *casting, const mm_job *job, const mm_cast *cast, size_t turns,
                     mm_task *task);
void mm_casting_free(mm_casting *casting);
void mm_cast_scene(mm_casting *casting, uint32_t turn, mm_task_turn asked, mm_scene_values *scene);

/* Of the codes of two pictures; 0 for none. */
static inline uint64_t mm_pairing_key(uint64_t start, uint64_t finish)
{
    return start << 32 | finish;
}

/* Whether an excluded volume has the scene of that key. */
bool mm_is_used(const mm_sources *sources, uint64_t key);

#endif
