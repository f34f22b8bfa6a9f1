#include "casting.h"

#include "built_in_files.h"
#include "likenesses.h"
#include "pairings.h"
#include "plate_rota.h"
#include "values.h"

#include <stdio.h>

enum { BYSTANDERS = 8, RACERS = 4 };

static void put(mm_scene_values *scene, mm_option_id id, const char *text)
{
    scene->items[scene->count++] = (mm_value){id, text, .origin = MM_FROM_SCENE};
}

/* Their floors are broad enough for a younger child. */
static bool has_only_plates(const mm_cast *cast)
{
    for (const mm_cast_member *each = cast->members; each < cast->members + cast->count; each++)
        if (each->role == MM_CAST_SHAPE && !mm_plate_of_shape(each))
            return false;
    return true;
}

typedef struct {
    uint32_t youngest, oldest; /* 0 for any */
} age_range;

/* In a scenery, races and weaves are on roads. There three ways must have room to cross at bridges,
 * which the youngest cannot read; and they have few forks, which an older child sees through. */
static age_range ages_for(const mm_cast *cast, mm_cast_task task)
{
    static const age_range usual[MM_TASKS] = {[MM_TASK_SHAPE] = {5, 0},
                                              [MM_TASK_HIDDEN] = {8, 0},
                                              [MM_TASK_COLLECT] = {4, 0},
                                              [MM_TASK_AVOID] = {3, 0},
                                              [MM_TASK_KEYS] = {5, 0},
                                              [MM_TASK_CHOOSE] = {4, 0},
                                              [MM_TASK_TRIANGLE] = {8, 0},
                                              [MM_TASK_OCTAGON] = {8, 0},
                                              [MM_TASK_POLAR] = {6, 0},
                                              [MM_TASK_WEAVE] = {9, 0},
                                              [MM_TASK_TRACE] = {0, MM_OLDEST_TRACER}};
    static const age_range on_roads[MM_TASKS] = {
        [MM_TASK_CHOOSE] = {6, 7}, [MM_TASK_WEAVE] = {5, 0}};
    if (task == MM_TASK_SHAPE && has_only_plates(cast))
        return (age_range){4, 0};
    return on_roads[task].youngest && mm_cast_has_scenery(cast) ? on_roads[task] : usual[task];
}

static bool suits(const mm_cast *cast, mm_cast_task task, uint32_t age)
{
    const age_range ages = ages_for(cast, task);
    const unsigned needed = task == MM_TASK_SHAPE    ? MM_ROLE(SHAPE)
                            : task == MM_TASK_HIDDEN ? MM_ROLE(HIDDEN)
                                                     : UINT32_MAX;
    return age >= ages.youngest && (ages.oldest == 0 || age <= ages.oldest) &&
           mm_count_cast(cast, needed, UINT32_MAX) > 0;
}

/* The theme's tasks come round in their order, but for those that do not suit. */
static mm_cast_task task_at(const mm_casting *casting, uint32_t turn, uint32_t age)
{
    const mm_cast *cast = casting->cast;
    uint32_t count = 0;
    for (const mm_cast_member *each = cast->members; each < cast->members + cast->count; each++)
        count += each->role == MM_CAST_TASK && suits(cast, each->index, age);
    if (count == 0)
        return MM_TASK_ROADS;
    uint32_t place = (turn + mm_casting_chance(casting, MM_PICKS_TASK, 0)) % count;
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

/* Those of a role take turns from a place that the seed chooses, but what an earlier volume had
 * waits until the rest have had theirs. There must be one. */
static const mm_cast_member *prop_in_turn(const mm_casting *casting, mm_cast_role role,
                                          uint32_t sceneries, uint32_t number)
{
    const uint32_t count = mm_count_cast(casting->cast, 1U << role, sceneries);
    const uint32_t first = mm_casting_chance(casting, MM_PICKS_PROP, role);
    number %= count;
    for (uint32_t i = 0;; i++) {
        const mm_cast_member *member =
            mm_nth_of_cast(casting->cast, 1U << role, sceneries, first + i);
        if (mm_is_used(casting->sources, mm_picture_code(member->what.text)) == (i >= count) &&
            number-- == 0)
            return member;
    }
}

static bool is_at_an_end(const mm_cast_member *member, const mm_scene_values *scene)
{
    bool is = false;
    for (size_t i = 0; i < scene->count; i++)
        is |= strcmp(scene->items[i].text, member->what.text) == 0;
    return is;
}

/* One of that role which is at neither end; or NULL. */
static const mm_cast_member *prop_for(const mm_casting *casting, mm_cast_role role, uint32_t number,
                                      uint32_t sceneries, const mm_scene_values *scene)
{
    const uint32_t count = mm_count_cast(casting->cast, 1U << role, sceneries);
    for (uint32_t i = 0; count > 0 && i <= count; i++) {
        /* A second choice is from half way round, since the next will soon have its turn. */
        const mm_cast_member *member =
            prop_in_turn(casting, role, sceneries, number + (i ? count / 2 + i - 1 : 0));
        if (!is_at_an_end(member, scene))
            return member;
    }
    return NULL;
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
    const mm_motif *plate = mm_plate_of_shape(shape);
    put(scene, MM_OPT_GRID,
        plate ? plate->plate->grid : fitted[has_scenery ? 0 : round % MM_COUNT(fitted)]);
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
    const char *grid = task == MM_TASK_WEAVE && has_scenery ? "roads"
                       : task == MM_TASK_SHAPE || task == MM_TASK_HIDDEN || task == MM_TASK_WEAVE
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
        put(scene, MM_OPT_WEAVE, has_scenery ? "1" : "0.4");
    if (task == MM_TASK_HIDDEN)
        put_prop(casting, MM_OPT_HIDDEN, MM_CAST_HIDDEN, round, UINT32_MAX, scene);
    /* With its ends above and below it, a rectangle can have the width of the page. */
    if (has_scenery &&
        (task == MM_TASK_HIDDEN ||
         (task >= MM_TASK_SQUARE && task != MM_TASK_POLAR && task != MM_TASK_WEAVE))) {
        put(scene, MM_OPT_START, "top");
        put(scene, MM_OPT_FINISH, "bottom");
    }
}

static void add_to_scenery(const mm_cast_member *member, mm_scene_values *scene)
{
    const size_t used = strlen(scene->scenery);
    if (member)
        (void)snprintf(scene->scenery + used, sizeof scene->scenery - used, " %s",
                       member->what.text);
}

static void list_inhabitants(const mm_cast *cast, unsigned roles, uint32_t most, uint32_t where,
                             uint32_t company, mm_scene_values *scene)
{
    for (uint32_t i = 0; i < MM_MIN(most, mm_count_cast(cast, roles, where)); i++)
        add_to_scenery(mm_nth_of_cast(cast, roles, where, company * (most - 1) + i), scene);
}

/* Of its large places, or else of its other sights, the one that `choice` falls on; or NULL. */
static const mm_cast_member *landmark_for(const mm_cast *cast, bool is_large, uint32_t where,
                                          uint32_t choice, const mm_scene_values *scene)
{
    const unsigned roles = (is_large ? MM_ROLE(PLACE) : 0) | MM_ROLE(SIGHT);
    const mm_cast_member *chosen = NULL;
    for (uint32_t i = 0, seen = 0; i < mm_count_cast(cast, roles, where); i++) {
        const mm_cast_member *member = mm_nth_of_cast(cast, roles, where, i);
        if (mm_is_code_of_place(mm_picture_code(member->what.text)) == is_large &&
            !is_at_an_end(member, scene) && mm_hash(choice, i) % ++seen == 0)
            chosen = member;
    }
    return chosen;
}

static bool ends_at_friend(const mm_scene_values *scene)
{
    bool does = false;
    for (const mm_value *own = scene->items; own < scene->items + scene->count; own++)
        does |= own->id == MM_OPT_FINISH_PICTURE &&
                mm_is_character(mm_motif_in_scenery(mm_picture_code(own->text)));
    return does;
}

/* A friend at the finish has a place behind it. A cast has too few sights for every page, so where
 * it has pastimes, those mostly stand in. */
static void list_landmarks(const mm_cast *cast, uint32_t where, uint32_t company,
                           mm_scene_values *scene)
{
    if (ends_at_friend(scene))
        add_to_scenery(landmark_for(cast, true, where, company, scene), scene);
    if (company % 3 == 0 || mm_count_cast(cast, MM_ROLE(PASTIME), where) == 0)
        add_to_scenery(landmark_for(cast, false, where, company, scene), scene);
}

/* A friend may be asleep, or have no face, and so could not race. */
static void list_bystanders(const mm_cast *cast, bool is_race, uint32_t where, uint32_t company,
                            mm_scene_values *scene)
{
    const bool has_racers = is_race && mm_count_cast(cast, MM_ROLE(HERO), where) >= RACERS;
    list_inhabitants(cast, MM_ROLE(HERO) | (has_racers ? 0 : MM_ROLE(FRIEND)), BYSTANDERS, where,
                     company, scene);
}

/* Each task goes round the sceneries by itself. Returns its bit, or all bits if the theme has none.
 */
static uint32_t put_scenery(const mm_casting *casting, mm_cast_task task, uint32_t turn,
                            uint32_t round, uint32_t sceneries, mm_scene_values *scene)
{
    /* Three starts take their characters from the scenery, so those had better be of the cast. */
    const bool needs_land =
        task == MM_TASK_CHOOSE && mm_count_cast(casting->cast, MM_ROLE(LAND), sceneries) > 0;
    const mm_cast_member *setting =
        mm_nth_of_cast(casting->cast, needs_land ? MM_ROLE(LAND) : MM_SETTING_ROLES, sceneries,
                       mm_casting_chance(casting, MM_PICKS_SETTING, task) + round);
    if (!setting)
        return UINT32_MAX;
    const uint32_t where = 1U << setting->index;
    const uint32_t company =
        (mm_casting_chance(casting, MM_PICKS_COMPANY, 0) + turn) % MM_COMPANIES;
    (void)snprintf(scene->scenery, sizeof scene->scenery, "%s", mm_scenery_name(setting->index));
    if (setting->role == MM_CAST_LAND) /* the first in a list is the largest */
        list_landmarks(casting->cast, where, company, scene);
    for (size_t i = 0; task != MM_TASK_SHAPE && i < MM_PASTIMES_A_PAGE; i++)
        add_to_scenery(mm_pastime_on_rota(casting->rota, casting->cast, company, setting->index, i),
                       scene);
    if (setting->role == MM_CAST_LAND)
        list_bystanders(casting->cast, needs_land, where, company, scene);
    put(scene, MM_OPT_SCENERY, scene->scenery);
    return where;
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

/* The lines take turns, but for those that an earlier volume had, unless it had them all. */
static const char *fresh_line(const mm_casting *casting, const char *(*line)(uint32_t choice),
                              uint32_t round)
{
    enum { MOST_PASSED = 64 };
    uint32_t choice = mm_casting_chance(casting, MM_PICKS_STORY, 1);
    for (uint32_t passed = 0; passed < MOST_PASSED; choice++) {
        if (mm_is_used(casting->sources, mm_story_key(line(choice))))
            passed++;
        else if (round-- == 0)
            return line(choice);
    }
    return line(choice + round);
}

/* What is told in place of the goal's story; or NULL. */
static const char *story_of_task(const mm_casting *casting, mm_cast_task task,
                                 const mm_cast_member *shape, uint32_t round)
{
    if (casting->language != 0)
        return NULL;
    if (shape && *shape->story)
        return mm_own_story(shape->story,
                            round / mm_count_cast(casting->cast, 1U << shape->role, UINT32_MAX), 0);
    return task == MM_TASK_CHOOSE   ? fresh_line(casting, mm_story_of_race, round)
           : task == MM_TASK_HIDDEN ? fresh_line(casting, mm_story_of_secret, round)
                                    : NULL;
}

/* A goal's story would give away which of three starts is the hero's. */
static void put_story(const mm_casting *casting, uint32_t turn, mm_cast_task task,
                      const char *instead, mm_scene_values *scene)
{
    if (casting->pairing_count == 0 || (task == MM_TASK_CHOOSE && !instead))
        return;
    mm_pairing *pairing = &casting->pairings[turn % casting->pairing_count];
    mm_story story = mm_story_of_pairing(casting, turn % casting->pairing_count);
    pairing->told_own = !instead && mm_has_own_story(story);
    pairing->told_usual = !instead && !pairing->told_own;
    if (instead) {
        mm_tell_story(scene->goal_story, sizeof scene->goal_story, story);
        scene->told_of = task == MM_TASK_SHAPE    ? MM_OPT_SHAPE
                         : task == MM_TASK_HIDDEN ? MM_OPT_HIDDEN
                                                  : MM_OPT_PUZZLE;
        /* A friend is seldom met, so it keeps its whole name. */
        story.is_brief = casting->cast->members[pairing->goal].role != MM_CAST_FRIEND;
        story.own = instead;
    }
    mm_tell_story(scene->story, sizeof scene->story, story);
    put(scene, MM_OPT_STORY, scene->story);
}

static const mm_cast_member *shape_for(mm_casting *casting, mm_task_turn asked, uint32_t round,
                                       const mm_scene_values *scene)
{
    if (!asked.is_finale && has_only_plates(casting->cast))
        return mm_plate_on_rota(casting, asked.turn, asked.age);
    return prop_for(casting, asked.is_finale ? MM_CAST_FINALE : MM_CAST_SHAPE, round, UINT32_MAX,
                    scene);
}

void mm_cast_scene(mm_casting *casting, uint32_t turn, mm_task_turn asked, mm_scene_values *scene)
{
    const mm_cast *cast = casting->cast;
    const mm_cast_task task = asked.is_finale ? MM_TASK_SHAPE
                              : asked.has_lesson && mm_cast_has_scenery(cast)
                                  ? MM_TASK_ROADS
                                  : task_at(casting, asked.turn, asked.age);
    const uint32_t round = asked.is_finale ? 0 : round_of(casting, task, asked.turn);
    scene->count = 0;
    *scene->goal_story = '\0';
    const mm_cast_member *wanted =
        task == MM_TASK_SHAPE ? shape_for(casting, asked, round, scene) : NULL;
    mm_choose_pairing(casting, turn, wanted);
    uint32_t sceneries = put_pairing(casting, turn, scene);
    const mm_cast_member *shape =
        task == MM_TASK_SHAPE ? shape_for(casting, asked, round, scene) : NULL;
    /* Where they cannot all be in one scenery, the shape is the largest. */
    if (shape && mm_count_cast(cast, MM_SETTING_ROLES, shape->sceneries) > 0)
        sceneries =
            shape->sceneries &
            (mm_count_cast(cast, MM_SETTING_ROLES, sceneries & shape->sceneries) > 0 ? sceneries
                                                                                     : UINT32_MAX);
    put_story(casting, turn, task, story_of_task(casting, task, shape, round), scene);
    const uint32_t where = put_scenery(casting, task, turn, round, sceneries, scene);
    if (shape)
        put_shape(shape, round, where != UINT32_MAX, scene);
    else
        put_task(casting, task, round, where, scene);
}
