/* A scenery as its file gives it: colours, the forms of its land, and the things on that.
 * docs/scenery.md describes each. */
#ifndef MM_SCENERY_H
#define MM_SCENERY_H

#include "picture.h"

typedef enum {
    MM_SKY_COLOR,
    MM_FAR_COLOR,
    MM_GROUND_COLOR,
    MM_NEAR_COLOR,
    MM_WATER_COLOR,
    MM_BANK_COLOR,
    MM_ROAD_COLOR,
    MM_EDGE_COLOR,
    MM_WALL_COLOR,
    MM_SCENERY_COLORS
} mm_scenery_color;

typedef enum {
    MM_ON_LAND,
    MM_IN_GROVE,
    MM_IN_THICKET,
    MM_IN_LAKE,
    MM_ON_FLOOR,
    MM_IN_AIR,
    MM_IN_POND,
    MM_AT_FOOT,
    MM_AT_TOP,
    MM_AT_SIDE,
    MM_ON_HORIZON,
    MM_FAR_OFF,
    MM_IN_SKY,
    MM_AT_DEAD_END,
    MM_AT_MOORING,
    MM_AT_START,
    MM_AT_FINISH,
    MM_AT_PLAY,
    MM_TO_COLLECT,
    MM_TO_AVOID,
    MM_AT_SOURCE
} mm_habitat;

/* All the things of such a habitat are placed together. */
static inline bool mm_is_packed(mm_habitat habitat)
{
    return habitat == MM_IN_THICKET || habitat == MM_IN_LAKE;
}

/* On land, or on a lake. */
static inline bool mm_ends_road(mm_habitat habitat)
{
    return habitat == MM_AT_DEAD_END || habitat == MM_AT_MOORING;
}

typedef struct {
    const mm_picture *picture;
    mm_color color; /* of a motif; transparent for its own */
    mm_habitat habitat;
    uint32_t size;  /* its longer side, in thousandths of the scene's */
    uint32_t count; /* of its groups, at most */
    uint32_t group; /* how many are in one, at most */
    uint32_t code;  /* of a built-in picture; or 0 */
} mm_thing;

enum { MM_LEAST_LANDMARK = 240 }; /* in size; a pastime for two is larger too */

/* A mood is one of its palettes, such as noon or evening. */
enum { MM_MOST_THINGS = 150, MM_MOODS = 3 };

typedef struct {
    mm_color colors[MM_MOODS][MM_SCENERY_COLORS];
    /* Indexes of their names: */
    unsigned skyline, relief, surfaces[MM_MOODS], roadsides[MM_MOODS], materials[MM_MOODS],
        bridges[MM_MOODS];
    mm_thing things[MM_MOST_THINGS];
    size_t thing_count;
    bool is_listed; /* its inhabitants are a list that was given, with none marked for the ends */
} mm_scenery;

/* These give NULL past the last. */
const char *mm_scenery_color_name(size_t color);
const char *mm_habitat_name(size_t habitat);
const char *mm_skyline_name(size_t skyline);
const char *mm_relief_name(size_t relief);

/* A meadow with nothing on it. */
mm_scenery mm_default_scenery(void);

/* Whether they are one place, whoever lives in each. */
static inline bool mm_is_same_place(const mm_scenery *a, const mm_scenery *b)
{
    return a && b && a->skyline == b->skyline &&
           mm_same_color(a->colors[0][MM_GROUND_COLOR], b->colors[0][MM_GROUND_COLOR]);
}

/* Of those in that habitat, the one that `choice` falls on; or NULL. */
const mm_thing *mm_scenery_thing(const mm_scenery *scenery, mm_habitat habitat, uint64_t choice);

/* The first that stands or flies, is no pastime, and is none of those pictures; or NULL. */
const mm_thing *mm_scenery_first_subject(const mm_scenery *scenery, const mm_picture *const *taken,
                                         size_t taken_count);

/* For a plate, on which a house or a tractor could not stand: one of its characters that is none of
 * those pictures; or NULL. */
const mm_thing *mm_scenery_climber(const mm_scenery *scenery, const mm_picture *const *taken,
                                   size_t taken_count, uint64_t choice);

/* Two of its characters that are unlike each other and both of `ends`. With fewer, it gives none.
 */
void mm_scenery_rivals(const mm_scenery *scenery, const mm_picture *const ends[2],
                       const mm_picture *rivals[2]);

#endif
