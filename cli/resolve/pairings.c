#include "pairings.h"

#include "motif_lists.h"
#include "values.h"

#include <stdlib.h>

#define GOALS (MM_ROLE(HERO) | MM_ROLE(FOOD) | MM_ROLE(PLACE) | MM_ROLE(THING) | MM_ROLE(FRIEND))

bool mm_is_used(const mm_sources *sources, uint64_t key)
{
    const mm_hashes *used = &sources->used_scenes;
    return key && used->count > 0 &&
           bsearch(&key, used->items, used->count, sizeof key, mm_compare_keys);
}

uint64_t mm_story_key(const char *story)
{
    uint64_t key = 1;
    for (; *story; story++)
        key = mm_hash(key, (unsigned char)*story);
    return key;
}

void mm_sort_used_scenes(mm_sources *sources)
{
    if (sources->used_scenes.count > 0)
        qsort(sources->used_scenes.items, sources->used_scenes.count, sizeof(uint64_t),
              mm_compare_keys);
}

uint32_t mm_casting_chance(const mm_casting *casting, unsigned use, uint64_t index)
{
    return (uint32_t)mm_hash(mm_hash(casting->random.state, use), index) >> 1;
}

/* A setting is in itself alone. */
static bool is_in(const mm_cast_member *member, unsigned roles, uint32_t sceneries)
{
    return roles >> member->role & 1 &&
           sceneries &
               (MM_SETTING_ROLES >> member->role & 1 ? 1U << member->index : member->sceneries);
}

uint32_t mm_count_cast(const mm_cast *cast, unsigned roles, uint32_t sceneries)
{
    uint32_t count = 0;
    for (size_t i = 0; i < cast->count; i++)
        count += is_in(&cast->members[i], roles, sceneries);
    return count;
}

const mm_cast_member *mm_nth_of_cast(const mm_cast *cast, unsigned roles, uint32_t sceneries,
                                     uint32_t number)
{
    number %= MM_MAX(mm_count_cast(cast, roles, sceneries), 1);
    for (size_t i = 0; i < cast->count; i++)
        if (is_in(&cast->members[i], roles, sceneries) && number-- == 0)
            return &cast->members[i];
    return NULL;
}

static bool can_meet(const mm_cast *cast, const mm_cast_member *hero, const mm_cast_member *goal)
{
    return hero->role == MM_CAST_HERO && GOALS >> goal->role & 1 &&
           strcmp(hero->what.text, goal->what.text) != 0 && mm_may_seek(hero, goal) &&
           (mm_count_cast(cast, MM_SETTING_ROLES, hero->sceneries & goal->sceneries) > 0 ||
            !mm_cast_has_scenery(cast));
}

typedef struct {
    uint64_t rank; /* first, so that they sort by it */
    mm_pairing pairing;
} ranked_pairing;

/* In an earlier volume. */
static bool was_paired(const mm_casting *casting, const mm_cast_member *hero,
                       const mm_cast_member *goal)
{
    return casting->sources->used_scenes.count > 0 &&
           mm_is_used(casting->sources, mm_pairing_key(mm_picture_code(hero->what.text),
                                                       mm_picture_code(goal->what.text)));
}

/* It is for only one hero or two. */
static bool is_favorite(const mm_cast_member *goal)
{
    const char *list = goal->seekers;
    size_t count = 0;
    for (mm_keyword item; mm_next_item(&list, &item);)
        count++;
    return count == 1 || count == 2;
}

/* Each hero takes its favourites and then the other goals, in an order of its own, and all take
 * turns. What an earlier volume had comes last. Returns how many it added. */
static size_t rank_goals(const mm_casting *casting, uint16_t hero, ranked_pairing *ranked)
{
    const mm_cast *cast = casting->cast;
    size_t count = 0;
    for (uint16_t goal = 0; goal < cast->count; goal++) {
        if (!can_meet(cast, &cast->members[hero], &cast->members[goal]))
            continue;
        const bool is_used = was_paired(casting, &cast->members[hero], &cast->members[goal]);
        ranked[count++] = (ranked_pairing){
            (uint64_t)is_used << 63 | (uint64_t)!is_favorite(&cast->members[goal]) << 62 |
                (uint64_t)mm_casting_chance(casting, MM_PICKS_GOAL, hero * cast->count + goal)
                    << 16 |
                goal,
            {.hero = hero, goal}};
    }
    qsort(ranked, count, sizeof *ranked, mm_compare_keys);
    for (uint64_t round = 0; round < count; round++)
        ranked[round].rank = (ranked[round].rank >> 63) << 63 | round << 48 |
                             (uint64_t)mm_casting_chance(casting, MM_PICKS_HEROES, hero) << 16 |
                             hero;
    return count;
}

bool mm_casting_init(mm_casting *casting, const mm_job *job, const mm_cast *cast, size_t turns,
                     mm_task *task)
{
    const size_t most = mm_count_cast(cast, MM_ROLE(HERO), UINT32_MAX) * cast->count + 1;
    *casting = (mm_casting){
        .cast = cast,
        .pairings = mm_alloc(task, most, sizeof(mm_pairing)),
        .rounds = mm_alloc(task, turns, sizeof(uint32_t)),
        .plates = mm_alloc(task, turns, sizeof(const mm_cast_member *)),
        .rota = mm_alloc(task, 1, sizeof(mm_rota)),
        .sources = job->sources,
        .language = job->asked->language,
        .random = mm_random_stream(mm_seed_for_cast(cast, job->asked->seed), MM_STREAM_SCENES, 0)};
    ranked_pairing *ranked = mm_ok(task) ? mm_alloc(task, most, sizeof *ranked) : NULL;
    if (!ranked)
        return false;
    for (uint16_t hero = 0; hero < cast->count; hero++)
        casting->pairing_count += rank_goals(casting, hero, ranked + casting->pairing_count);
    qsort(ranked, casting->pairing_count, sizeof *ranked, mm_compare_keys);
    for (size_t i = 0; i < casting->pairing_count; i++)
        casting->pairings[i] = ranked[i].pairing;
    free(ranked);
    return true;
}

void mm_casting_free(mm_casting *casting)
{
    free(casting->pairings);
    free(casting->rounds);
    free(casting->plates);
    free(casting->rota);
}

static mm_story_kind story_kind_of(const mm_cast_member *goal)
{
    return goal->role == MM_CAST_FRIEND ? MM_SEEKS_FRIEND : (mm_story_kind)goal->role;
}

const char *mm_own_story(const char *stories, uint32_t times, uint32_t between)
{
    uint32_t count = 1;
    for (const char *next = stories; *next; next++)
        count += *next == MM_NEXT_STORY;
    for (times %= count + between; stories && times > 0; times--) {
        stories = strchr(stories, MM_NEXT_STORY);
        stories = stories ? mm_skip_blanks(stories + 1) : NULL;
    }
    return stories;
}

/* A goal's own stories are told the first times that a series needs one, and again after so many
 * times more. The usual sentences of each kind take turns. */
mm_story mm_story_of_pairing(const mm_casting *casting, size_t place)
{
    enum { USUAL_BETWEEN = 6 };
    const mm_cast_member *members = casting->cast->members;
    const mm_cast_member *goal = &members[casting->pairings[place].goal];
    uint32_t times = 0;
    uint32_t of_kind = 0;
    for (const mm_cast_member *hero = members; hero < members + casting->cast->count; hero++)
        times += hero->role == MM_CAST_HERO && was_paired(casting, hero, goal);
    for (size_t i = 0; i < place; i++) {
        const mm_pairing other = casting->pairings[i];
        times += (other.told_own || other.told_usual) && &members[other.goal] == goal;
        of_kind += other.told_usual && story_kind_of(&members[other.goal]) == story_kind_of(goal);
    }
    return (mm_story){casting->language,
                      story_kind_of(goal),
                      mm_casting_chance(casting, MM_PICKS_STORY, 0) + of_kind,
                      {members[casting->pairings[place].hero].name, goal->name},
                      .own = mm_own_story(goal->story, times, USUAL_BETWEEN)};
}

const mm_motif *mm_plate_of_shape(const mm_cast_member *shape)
{
    const mm_motif *motif = shape ? mm_motif_of_code(mm_picture_code(shape->what.text)) : NULL;
    return motif && motif->plate ? motif : NULL;
}

/* Whether it is drawn there already, as a passenger or as the plate itself. */
static bool is_on_plate(const mm_cast_member *member, const mm_motif *plate)
{
    const mm_motif *own = mm_motif_of_code(mm_picture_code(member->what.text));
    return strstr(member->what.text, strchr(plate->name, '-') + 1) ||
           (own && (mm_plate_of_character(own) == plate ||
                    mm_times_listed(plate->plate->behind, own) > 0 ||
                    mm_times_listed(plate->plate->before, own) > 0));
}

/* The lower the better. A friend may wait in any scenery that it lives in, but a fish beyond a nest
 * is odd, and a house or a waterfall could not stand on a plate. */
static unsigned unfitness_for_plate(const mm_cast_member *hero, const mm_cast_member *goal,
                                    const mm_cast_member *shape)
{
    const mm_motif *plate = mm_plate_of_shape(shape);
    return goal->role == MM_CAST_PLACE ? 5
           : is_on_plate(goal, plate) || is_on_plate(hero, plate)
               ? 4
               : 2U * !(hero->sceneries & goal->sceneries & shape->sceneries) +
                     (story_kind_of(goal) != MM_SEEKS_FRIEND);
}

/* Of giving that turn the pairing at that place. Last of all, it counts how often the goal has had
 * a page of that kind, and the hero any page. */
static uint64_t cost_of(const mm_casting *casting, uint32_t turn, size_t place,
                        const mm_cast_member *plate)
{
    const mm_pairing own = casting->pairings[place];
    const mm_cast_member *hero = &casting->cast->members[own.hero];
    const mm_cast_member *goal = &casting->cast->members[own.goal];
    uint64_t times = 0;
    for (const mm_pairing *other = casting->pairings; other < casting->pairings + turn; other++)
        times += 2U * (other->goal == own.goal && (plate || other->told_own || other->told_usual)) +
                 (other->hero == own.hero);
    return (uint64_t)was_paired(casting, hero, goal) << 40 |
           (uint64_t)(plate ? unfitness_for_plate(hero, goal, plate) : 0) << 32 | times;
}

void mm_choose_pairing(mm_casting *casting, uint32_t turn, const mm_cast_member *shape)
{
    enum { MOST_AHEAD = 32 };
    mm_pairing *pairings = casting->pairings;
    if (turn >= casting->pairing_count || pairings[turn].is_chosen)
        return;
    size_t best = turn;
    const mm_cast_member *plate = mm_plate_of_shape(shape) ? shape : NULL;
    uint64_t least = UINT64_MAX;
    for (size_t next = turn; next < MM_MIN(casting->pairing_count, turn + MOST_AHEAD); next++) {
        const uint64_t cost = cost_of(casting, turn, next, plate);
        best = cost < least ? next : best;
        least = MM_MIN(least, cost);
    }
    const mm_pairing chosen = pairings[best];
    memmove(pairings + turn + 1, pairings + turn, (best - turn) * sizeof *pairings);
    pairings[turn] = chosen;
    pairings[turn].is_chosen = true;
}
