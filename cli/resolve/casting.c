#include "casting.h"

#include "built_in_files.h"
#include "stories.h"
#include "values.h"

#include <stdio.h>
#include <stdlib.h>

/* A land has only so many sets of inhabitants, since each is loaded and kept. */
enum { COMPANIES = 16, LANDMARKS = 3, BYSTANDERS = 4 };

#define ROLE(role) (1U << MM_CAST_##role)
#define GOALS (ROLE(HERO) | ROLE(FOOD) | ROLE(PLACE) | ROLE(THING) | ROLE(FRIEND))
#define SETTINGS (ROLE(SCENERY) | ROLE(LAND))

/* The uses of chance. */
enum { HEROES, GOAL, TASK, SETTING, COMPANY, STORY, PROP };

bool mm_is_used(const mm_sources *sources, uint64_t key)
{
    const mm_hashes *used = &sources->used_scenes;
    return key && used->count > 0 &&
           bsearch(&key, used->items, used->count, sizeof key, mm_compare_keys);
}

void mm_sort_used_scenes(mm_sources *sources)
{
    if (sources->used_scenes.count > 0)
        qsort(sources->used_scenes.items, sources->used_scenes.count, sizeof(uint64_t),
              mm_compare_keys);
}

static uint32_t chance(const mm_casting *casting, unsigned use, uint64_t index)
{
    return (uint32_t)mm_hash(mm_hash(casting->random.state, use), index) >> 1;
}

/* A setting is in itself alone. */
static bool is_in(const mm_cast_member *member, unsigned roles, uint32_t sceneries)
{
    return roles >> member->role & 1 &&
           sceneries & (SETTINGS >> member->role & 1 ? 1U << member->index : member->sceneries);
}

static uint32_t count_in(const mm_cast *cast, unsigned roles, uint32_t sceneries)
{
    uint32_t count = 0;
    for (size_t i = 0; i < cast->count; i++)
        count += is_in(&cast->members[i], roles, sceneries);
    return count;
}

/* Counting round; NULL if there is none. */
static const mm_cast_member *nth_in(const mm_cast *cast, unsigned roles, uint32_t sceneries,
                                    uint32_t number)
{
    number %= MM_MAX(count_in(cast, roles, sceneries), 1);
    for (size_t i = 0; i < cast->count; i++)
        if (is_in(&cast->members[i], roles, sceneries) && number-- == 0)
            return &cast->members[i];
    return NULL;
}

static bool can_meet(const mm_cast *cast, const mm_cast_member *hero, const mm_cast_member *goal)
{
    return hero->role == MM_CAST_HERO && GOALS >> goal->role & 1 &&
           strcmp(hero->what.text, goal->what.text) != 0 && mm_may_seek(hero, goal) &&
           (count_in(cast, SETTINGS, hero->sceneries & goal->sceneries) > 0 ||
            count_in(cast, SETTINGS, UINT32_MAX) == 0);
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
                (uint64_t)chance(casting, GOAL, hero * cast->count + goal) << 16 | goal,
            {hero, goal}};
    }
    qsort(ranked, count, sizeof *ranked, mm_compare_keys);
    for (uint64_t round = 0; round < count; round++)
        ranked[round].rank = (ranked[round].rank >> 63) << 63 | round << 48 |
                             (uint64_t)chance(casting, HEROES, hero) << 16 | hero;
    return count;
}

bool mm_casting_init(mm_casting *casting, const mm_job *job, const mm_cast *cast, size_t turns,
                     mm_task *task)
{
    const size_t most = count_in(cast, ROLE(HERO), UINT32_MAX) * cast->count + 1;
    *casting = (mm_casting){.cast = cast,
                            .pairings = mm_alloc(task, most, sizeof(mm_pairing)),
                            .rounds = mm_alloc(task, turns, sizeof(uint32_t)),
                            .sources = job->sources,
                            .language = job->asked->language,
                            .random = mm_random_stream(job->asked->seed, MM_STREAM_SCENES, 0)};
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
}

static void put(mm_scene_values *scene, mm_option_id id, const char *text)
{
    scene->items[scene->count++] = (mm_value){id, text, .origin = MM_FROM_SCENE};
}

static const mm_plate *plate_of(const mm_cast_member *shape)
{
    const mm_motif *motif = shape ? mm_motif_of_code(mm_picture_code(shape->what.text)) : NULL;
    return motif ? motif->plate : NULL;
}

/* Their floors are broad enough for any age. */
static bool has_only_plates(const mm_cast *cast)
{
    for (const mm_cast_member *each = cast->members; each < cast->members + cast->count; each++)
        if (each->role == MM_CAST_SHAPE && !plate_of(each))
            return false;
    return true;
}

static bool suits(const mm_cast *cast, mm_cast_task task, uint32_t age)
{
    static const uint32_t youngest[MM_TASKS] = {
        [MM_TASK_SHAPE] = 5, [MM_TASK_HIDDEN] = 8, [MM_TASK_COLLECT] = 5,  [MM_TASK_AVOID] = 4,
        [MM_TASK_KEYS] = 5,  [MM_TASK_CHOOSE] = 4, [MM_TASK_TRIANGLE] = 8, [MM_TASK_OCTAGON] = 8,
        [MM_TASK_POLAR] = 6, [MM_TASK_WEAVE] = 9};
    const unsigned needed = task == MM_TASK_SHAPE    ? ROLE(SHAPE)
                            : task == MM_TASK_HIDDEN ? ROLE(HIDDEN)
                                                     : UINT32_MAX;
    return (age >= youngest[task] || (task == MM_TASK_SHAPE && has_only_plates(cast))) &&
           (task != MM_TASK_TRACE || age <= 4) && count_in(cast, needed, UINT32_MAX) > 0;
}

/* The theme's tasks come round in their order, but for those that do not suit. */
static mm_cast_task task_at(const mm_casting *casting, uint32_t turn, uint32_t age)
{
    const mm_cast *cast = casting->cast;
    uint32_t count = 0;
    for (const mm_cast_member *each = cast->members; each < cast->members + cast->count; each++)
        count += each->role == MM_CAST_TASK && suits(cast, each->index, age);
    uint32_t place = (turn + chance(casting, TASK, 0)) % MM_MAX(count, 1);
    for (const mm_cast_member *each = cast->members; each < cast->members + cast->count; each++)
        if (each->role == MM_CAST_TASK && suits(cast, each->index, age) && place-- == 0)
            return each->index;
    return MM_TASK_ROADS;
}

/* How often the task has come before. A turn that is cast again keeps its answer. */
static uint32_t round_of(mm_casting *casting, mm_cast_task task, uint32_t turn)
{
    if (casting->rounds[turn] == 0)
        casting->rounds[turn] = ++casting->times[task];
    return casting->rounds[turn] - 1;
}

/* One of that role which is at neither end, and if it can be, was in no earlier volume. */
static const mm_cast_member *prop_for(const mm_casting *casting, mm_cast_role role, uint32_t number,
                                      uint32_t sceneries, const mm_scene_values *scene)
{
    const uint32_t count = count_in(casting->cast, 1U << role, sceneries);
    const mm_cast_member *best = NULL;
    for (uint32_t i = 0; i <= count; i++) {
        /* A second choice is from half way round, since the next will soon have its turn. */
        const uint32_t place = chance(casting, PROP, role) + number + (i ? count / 2 + i - 1 : 0);
        const mm_cast_member *member = nth_in(casting->cast, 1U << role, sceneries, place);
        if (!member)
            break;
        const char *what = member->what.text;
        bool is_free = true;
        for (size_t k = 0; k < scene->count; k++)
            is_free &= strcmp(scene->items[k].text, what) != 0;
        if (is_free && !mm_is_used(casting->sources, mm_picture_code(what)))
            return member;
        best = best || !is_free ? best : member;
    }
    return best;
}

static void put_prop(const mm_casting *casting, mm_option_id id, mm_cast_role role, uint32_t number,
                     uint32_t sceneries, mm_scene_values *scene)
{
    const mm_cast_member *prop = prop_for(casting, role, number, sceneries, scene);
    if (prop)
        put(scene, id, prop->what.text);
}

/* Straight walls would spoil a painted figure. */
static void put_shape(const mm_cast_member *shape, uint32_t round, bool has_scenery,
                      mm_scene_values *scene)
{
    static const char *const fitted[] = {"organic", "square", "organic", "hex"};
    put(scene, MM_OPT_GRID,
        plate_of(shape) ? plate_of(shape)->grid
                        : fitted[has_scenery ? 0 : round % MM_COUNT(fitted)]);
    if (has_scenery)
        put(scene, MM_OPT_ROUNDED, "yes");
    put(scene, MM_OPT_SHAPE, shape->what.text);
    put(scene, MM_OPT_SMOOTH, "yes");
}

/* `where` has the bit of its scenery, or all bits without one. In a scenery, rules are on roads. */
static void put_task(const mm_casting *casting, mm_cast_task task, uint32_t round, uint32_t where,
                     mm_scene_values *scene)
{
    const bool has_scenery = where != UINT32_MAX;
    const char *grid = task == MM_TASK_SHAPE || task == MM_TASK_HIDDEN || task == MM_TASK_WEAVE
                           ? "square"
                       : task == MM_TASK_ROADS || task >= MM_TASK_SQUARE ? mm_cast_task_name(task)
                       : has_scenery || task == MM_TASK_TRACE            ? "roads"
                       : round % 2                                       ? "hex"
                                                                         : "square";
    put(scene, MM_OPT_GRID, grid);
    if (task != MM_TASK_HIDDEN && strcmp(grid, "roads") != 0 &&
        (has_scenery || task == MM_TASK_WEAVE))
        put(scene, MM_OPT_ROUNDED, "yes");
    if (task >= MM_TASK_COLLECT && task <= MM_TASK_TRACE)
        put(scene, MM_OPT_PUZZLE, mm_cast_task_name(task));
    if (task == MM_TASK_COLLECT || task == MM_TASK_AVOID)
        put_prop(casting, MM_OPT_THINGS, task == MM_TASK_COLLECT ? MM_CAST_COLLECT : MM_CAST_AVOID,
                 round, where, scene);
    if (task == MM_TASK_WEAVE)
        put(scene, MM_OPT_WEAVE, "0.4");
    if (task == MM_TASK_HIDDEN)
        put_prop(casting, MM_OPT_HIDDEN, MM_CAST_HIDDEN, round, UINT32_MAX, scene);
    /* With its ends above and below it, a rectangle can have the width of the page. */
    if (has_scenery &&
        (task == MM_TASK_HIDDEN || (task >= MM_TASK_SQUARE && task != MM_TASK_POLAR))) {
        put(scene, MM_OPT_START, "top");
        put(scene, MM_OPT_FINISH, "bottom");
    }
}

static void list_inhabitants(const mm_cast *cast, unsigned roles, uint32_t most, uint32_t where,
                             uint32_t company, char *list, size_t size)
{
    for (uint32_t i = 0; i < MM_MIN(most, count_in(cast, roles, where)); i++)
        (void)snprintf(list + strlen(list), size - strlen(list), " %s",
                       nth_in(cast, roles, where, company * (most - 1) + i)->what.text);
}

/* Returns its bit, or all bits if the theme has none. */
static uint32_t put_scenery(const mm_casting *casting, mm_cast_task task, uint32_t turn,
                            uint32_t sceneries, mm_scene_values *scene)
{
    /* Three starts take their characters from the scenery, so those had better be of the cast. */
    const bool needs_land =
        task == MM_TASK_CHOOSE && count_in(casting->cast, ROLE(LAND), sceneries) > 0;
    const mm_cast_member *setting =
        nth_in(casting->cast, needs_land ? ROLE(LAND) : SETTINGS, sceneries,
               chance(casting, SETTING, 0) + turn + turn / 7);
    if (!setting)
        return UINT32_MAX;
    const uint32_t where = 1U << setting->index;
    const uint32_t company = chance(casting, COMPANY, turn) % COMPANIES;
    (void)snprintf(scene->scenery, sizeof scene->scenery, "%s", mm_scenery_name(setting->index));
    if (setting->role == MM_CAST_LAND) {
        list_inhabitants(casting->cast, ROLE(PLACE) | ROLE(SIGHT), LANDMARKS, where, company,
                         scene->scenery, sizeof scene->scenery);
        list_inhabitants(casting->cast, ROLE(HERO) | ROLE(FRIEND), BYSTANDERS, where, company,
                         scene->scenery, sizeof scene->scenery);
    }
    put(scene, MM_OPT_SCENERY, scene->scenery);
    return where;
}

static mm_story_kind story_kind_of(const mm_cast_member *goal)
{
    return goal->role == MM_CAST_FRIEND ? MM_SEEKS_FRIEND : (mm_story_kind)goal->role;
}

/* They come round again after `between` times, for which it gives NULL. */
static const char *own_story(const char *stories, uint32_t times, uint32_t between)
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

/* A goal's own stories are told the first times that it is sought in a series, and again after four
 * times more. The usual sentences of each kind take turns. */
static mm_story story_at(const mm_casting *casting, size_t place)
{
    enum { USUAL_BETWEEN = 4 };
    const mm_cast_member *members = casting->cast->members;
    const mm_cast_member *goal = &members[casting->pairings[place].goal];
    uint32_t times = 0;
    uint32_t of_kind = 0;
    for (const mm_cast_member *hero = members; hero < members + casting->cast->count; hero++)
        times += hero->role == MM_CAST_HERO && was_paired(casting, hero, goal);
    for (size_t i = 0; i < place; i++) {
        times += &members[casting->pairings[i].goal] == goal;
        of_kind += story_kind_of(&members[casting->pairings[i].goal]) == story_kind_of(goal);
    }
    return (mm_story){casting->language,
                      story_kind_of(goal),
                      chance(casting, STORY, 0) + of_kind,
                      {members[casting->pairings[place].hero].name, goal->name},
                      .own = own_story(goal->story, times, USUAL_BETWEEN)};
}

/* A house or a waterfall cannot stand on a plate, so that pairing changes places with a later one.
 */
static void put_off_place(mm_casting *casting, uint32_t turn)
{
    mm_pairing *pairings = casting->pairings;
    size_t next = turn;
    while (next < casting->pairing_count &&
           casting->cast->members[pairings[next].goal].role == MM_CAST_PLACE)
        next++;
    if (next >= casting->pairing_count)
        return;
    const mm_pairing later = pairings[next];
    pairings[next] = pairings[turn];
    pairings[turn] = later;
}

/* Returns the sceneries in which both may be. */
static uint32_t put_pairing(const mm_casting *casting, uint32_t turn, mm_scene_values *scene)
{
    if (casting->pairing_count == 0)
        return UINT32_MAX;
    const mm_pairing pairing = casting->pairings[turn % casting->pairing_count];
    const mm_cast_member *hero = &casting->cast->members[pairing.hero];
    const mm_cast_member *goal = &casting->cast->members[pairing.goal];
    put(scene, MM_OPT_START_PICTURE, hero->what.text);
    put(scene, MM_OPT_FINISH_PICTURE, goal->what.text);
    return hero->sceneries & goal->sceneries;
}

/* A shape's own story takes the place of the goal's, and has a third party to name. */
static void put_story(const mm_casting *casting, uint32_t turn, const mm_cast_member *shape,
                      uint32_t round, mm_scene_values *scene)
{
    if (casting->pairing_count == 0)
        return;
    mm_story story = story_at(casting, turn % casting->pairing_count);
    story.is_brief = shape && *shape->story;
    if (story.is_brief)
        story.own =
            own_story(shape->story, round / count_in(casting->cast, ROLE(SHAPE), UINT32_MAX), 0);
    mm_tell_story(scene->story, sizeof scene->story, story);
    put(scene, MM_OPT_STORY, scene->story);
}

void mm_cast_scene(mm_casting *casting, uint32_t turn, mm_task_turn asked, mm_scene_values *scene)
{
    const mm_cast *cast = casting->cast;
    const mm_cast_task task = asked.has_lesson && count_in(cast, SETTINGS, UINT32_MAX) > 0
                                  ? MM_TASK_ROADS
                                  : task_at(casting, asked.turn, asked.age);
    const uint32_t round = round_of(casting, task, asked.turn);
    scene->count = 0;
    if (task == MM_TASK_SHAPE &&
        plate_of(prop_for(casting, MM_CAST_SHAPE, round, UINT32_MAX, scene)))
        put_off_place(casting, turn);
    uint32_t sceneries = put_pairing(casting, turn, scene);
    const mm_cast_member *shape =
        task == MM_TASK_SHAPE ? prop_for(casting, MM_CAST_SHAPE, round, UINT32_MAX, scene) : NULL;
    /* Where they cannot all be in one scenery, the shape is the largest. */
    if (shape && count_in(cast, SETTINGS, shape->sceneries) > 0)
        sceneries =
            shape->sceneries &
            (count_in(cast, SETTINGS, sceneries & shape->sceneries) > 0 ? sceneries : UINT32_MAX);
    put_story(casting, turn, shape, round, scene);
    const uint32_t where = put_scenery(casting, task, turn, sceneries, scene);
    if (shape)
        put_shape(shape, round, where != UINT32_MAX, scene);
    else
        put_task(casting, task, round, where, scene);
}
