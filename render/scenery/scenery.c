#include "scenery.h"

#include "motif_parts.h"

#include <string.h>

const char *mm_scenery_color_name(size_t color)
{
    static const char *const names[MM_SCENERY_COLORS] = {"sky",  "far",  "ground", "near", "water",
                                                         "bank", "road", "edge",   "wall"};
    return color < MM_COUNT(names) ? names[color] : NULL;
}

const char *mm_habitat_name(size_t habitat)
{
    static const char *const names[] = {
        "land",    "grove", "thicket", "lake",    "floor",   "air",   "pond",
        "foot",    "top",   "side",    "horizon", "far",     "sky",   "dead-end",
        "mooring", "start", "finish",  "player",  "collect", "avoid", "source"};
    return habitat < MM_COUNT(names) ? names[habitat] : NULL;
}

mm_scenery mm_default_scenery(void)
{
    static const mm_color meadow[MM_SCENERY_COLORS] = {
        [MM_SKY_COLOR] = {191, 230, 250, 255},    [MM_FAR_COLOR] = {150, 208, 160, 255},
        [MM_GROUND_COLOR] = {196, 228, 140, 255}, [MM_NEAR_COLOR] = {160, 210, 110, 255},
        [MM_WATER_COLOR] = {130, 205, 238, 255},  [MM_ROAD_COLOR] = {255, 246, 214, 255},
        [MM_EDGE_COLOR] = {140, 100, 52, 255},    [MM_BANK_COLOR] = {126, 194, 92, 255},
        [MM_WALL_COLOR] = {88, 176, 84, 255}};
    mm_scenery made = {.thing_count = 0};
    for (size_t mood = 0; mood < MM_MOODS; mood++)
        memcpy(made.colors[mood], meadow, sizeof meadow);
    return made;
}

const mm_thing *mm_scenery_thing(const mm_scenery *scenery, mm_habitat habitat, uint64_t choice)
{
    const mm_thing *things[MM_MOST_THINGS];
    size_t count = 0;
    for (size_t i = 0; i < scenery->thing_count; i++)
        if (scenery->things[i].habitat == habitat)
            things[count++] = &scenery->things[i];
    return count ? things[choice % count] : NULL;
}

static bool is_among(const mm_picture *picture, const mm_picture *const *taken, size_t count)
{
    while (count > 0 && taken[count - 1] != picture)
        count--;
    return count > 0;
}

const mm_thing *mm_scenery_first_subject(const mm_scenery *scenery, const mm_picture *const *taken,
                                         size_t taken_count)
{
    for (const mm_thing *thing = scenery->things; thing < scenery->things + scenery->thing_count;
         thing++)
        if ((thing->habitat == MM_ON_LAND || thing->habitat == MM_IN_AIR) &&
            mm_is_subject(thing->picture) && !mm_is_pastime(thing->picture) &&
            !is_among(thing->picture, taken, taken_count))
            return thing;
    return NULL;
}

const mm_thing *mm_scenery_climber(const mm_scenery *scenery, const mm_picture *const *taken,
                                   size_t taken_count, uint64_t choice)
{
    const mm_thing *things[MM_MOST_THINGS];
    size_t count = 0;
    for (const mm_thing *thing = scenery->things; thing < scenery->things + scenery->thing_count;
         thing++) {
        if (thing->habitat < MM_TO_COLLECT && mm_player_width(thing->picture->motif) > 0 &&
            !is_among(thing->picture, taken, taken_count))
            things[count++] = thing;
    }
    return count ? things[choice % count] : NULL;
}

/* From the last, since a list of pictures begins with its landmarks. */
void mm_scenery_rivals(const mm_scenery *scenery, const mm_picture *const ends[2],
                       const mm_picture *rivals[2])
{
    const mm_picture *found[2] = {NULL, NULL};
    for (size_t i = scenery->thing_count; i-- > 0 && !found[1];) {
        const mm_thing *thing = &scenery->things[i];
        const mm_picture *picture = thing->picture;
        mm_box face;
        const bool is_character = thing->habitat == MM_AT_START ||
                                  ((thing->habitat == MM_ON_LAND || thing->habitat == MM_IN_AIR) &&
                                   thing->size < MM_LEAST_LANDMARK && picture->motif &&
                                   !mm_is_pastime(picture) && mm_find_face(picture->motif, &face));
        if (is_character && picture != ends[0] && picture != ends[1] && picture != found[0])
            found[found[0] != NULL] = picture;
    }
    if (found[1])
        memcpy(rivals, found, sizeof found);
}
