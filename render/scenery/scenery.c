#include "scenery.h"

const char *mm_scenery_color_name(size_t color)
{
    static const char *const names[MM_SCENERY_COLORS] = {"sky", "far",   "ground", "near",
                                                         "bed", "water", "road",   "edge"};
    return color < MM_COUNT(names) ? names[color] : NULL;
}

const char *mm_habitat_name(size_t habitat)
{
    static const char *const names[] = {"land", "grove", "air",   "water",  "bed",     "horizon",
                                        "far",  "sky",   "start", "finish", "collect", "avoid"};
    return habitat < MM_COUNT(names) ? names[habitat] : NULL;
}

mm_scenery mm_default_scenery(void)
{
    return (mm_scenery){.colors = {[MM_SKY_COLOR] = {191, 230, 250, 255},
                                   [MM_FAR_COLOR] = {150, 208, 160, 255},
                                   [MM_GROUND_COLOR] = {196, 228, 140, 255},
                                   [MM_NEAR_COLOR] = {160, 210, 110, 255},
                                   [MM_WATER_COLOR] = {130, 205, 238, 255},
                                   [MM_ROAD_COLOR] = {255, 246, 214, 255},
                                   [MM_EDGE_COLOR] = {140, 100, 52, 255}}};
}

const mm_thing *mm_scenery_end(const mm_scenery *scenery, mm_habitat end, uint64_t choice)
{
    const mm_thing *things[MM_MOST_THINGS];
    size_t count = 0;
    for (size_t i = 0; i < scenery->thing_count; i++)
        if (scenery->things[i].habitat == end)
            things[count++] = &scenery->things[i];
    return count ? things[choice % count] : NULL;
}
