/* The places that roads leave open, for a landmark and for characters at play. */
#include "roads.h"

enum { WHOLE = 1000, ROAD_BETWEEN = 1000, TOO_NARROW = 300 /* in positions */ };

/* In cells of the frame: for two places beside a valley; and of a maze for an older child. */
enum { FEWEST_FOR_TWO = 70, FEWEST_FOR_OLDER = 220 };

typedef enum { ON_SKYLINE, INLAND, AT_SIDE, AT_FOOT } whereabouts;

/* Its width and height are in thousandths of the frame's side. */
typedef struct {
    whereabouts where;
    int64_t width, height;
    int64_t least_cells; /* of the frame */
} wish;

/* A place at the side may reach the valley, since no road need pass it there. */
static int64_t distance_from_valley(const mm_mesh *mesh, mm_open_place place)
{
    int64_t least = INT64_MAX;
    for (int64_t side = -1; side <= 1; side++)
        least = MM_MIN(least, mm_distance_from_valley(
                                  &mesh->valley, (mm_position){place.center.x + side * place.spine,
                                                               place.center.y}));
    const bool is_at_side = MM_MIN(place.center.x - mesh->land.low.x,
                                   mesh->land.high.x - place.center.x) < place.spine + place.radius;
    return is_at_side && least - place.radius < TOO_NARROW ? least + ROAD_BETWEEN : least - 100;
}

/* Two open places keep farther apart, or all ways would pass between them as one road. */
static int64_t room_round(const mm_mesh *mesh, mm_open_place place)
{
    int64_t least = distance_from_valley(mesh, place);
    for (const mm_disc *disc = mesh->discs; disc < mesh->discs + mesh->clearing_count; disc++)
        least = MM_MIN(least,
                       mm_whole_distance(mm_nearest_of_spine(place, disc->center), disc->center) -
                           disc->radius);
    for (const mm_open_place *other = mesh->open_places;
         other < mesh->open_places + mesh->open_place_count; other++) {
        const mm_position near = mm_nearest_of_spine(*other, place.center);
        least = MM_MIN(least, mm_whole_distance(mm_nearest_of_spine(place, near), near) -
                                  other->radius - mesh->land.high.x / 10);
    }
    return least - place.radius;
}

/* Against an edge, or else far enough from it for a road to pass. */
static int64_t against_or_clear(int64_t at, int64_t low, int64_t high, int64_t half)
{
    const int64_t clear = half + ROAD_BETWEEN;
    const int64_t against = half * 9 / 10;
    if (at >= low + clear && at <= high - clear)
        return at;
    return at - low < high - at ? low + against : high - against;
}

static mm_position any_center(mm_bounds land, whereabouts where, mm_position half,
                              mm_random *random)
{
    const mm_position inset = where == INLAND
                                  ? (mm_position){half.x + ROAD_BETWEEN, half.y + ROAD_BETWEEN}
                                  : (mm_position){0, 0};
    const int64_t x = where == AT_SIDE
                          ? (mm_random_between(random, 0, 1) ? land.low.x : land.high.x)
                          : mm_random_between(random, land.low.x + inset.x, land.high.x - inset.x);
    const int64_t y = where == AT_FOOT
                          ? land.high.y
                          : mm_random_between(random, land.low.y + inset.y, land.high.y - inset.y);
    return (mm_position){against_or_clear(x, land.low.x, land.high.x, half.x),
                         where == ON_SKYLINE
                             ? land.low.y + half.y / 3
                             : against_or_clear(y, land.low.y, land.high.y, half.y)};
}

/* Of some places at random, the one that has most room round it, if that is enough. */
static bool add_place(mm_mesh *mesh, whereabouts where, mm_position half, mm_random *random)
{
    enum { TRIES = 24 };
    mm_open_place best = {.radius = 0};
    int64_t most = ROAD_BETWEEN;
    for (int i = 0; i < TRIES; i++) {
        const mm_open_place place = {any_center(mesh->land, where, half, random), half.y,
                                     half.x - half.y};
        best = room_round(mesh, place) > most ? place : best;
        most = MM_MAX(most, room_round(mesh, place));
    }
    if (best.radius > 0)
        mesh->open_places[mesh->open_place_count++] = best;
    return best.radius > 0;
}

/* The seed chooses what the page is built round. A wish that cannot be met is tried at the side,
 * and then smaller. A valley takes the land of a third place, and so do the longer roads of an
 * older child. */
void mm_add_open_places(mm_mesh *mesh, int64_t side, mm_random *random)
{
    static const wish compositions[][MM_MOST_OPEN_PLACES] = {
        {{ON_SKYLINE, 380, 360, 25}, {AT_FOOT, 420, 310, 36}, {AT_SIDE, 370, 290, 50}},
        {{ON_SKYLINE, 340, 320, 25}, {INLAND, 400, 310, 60}, {AT_FOOT, 390, 290, 36}},
        {{AT_SIDE, 400, 360, 30}, {ON_SKYLINE, 370, 330, 25}, {AT_SIDE, 370, 290, 50}}};
    const int64_t cells = mesh->land.high.x * mesh->land.high.y / MM_UNIT / MM_UNIT;
    const bool is_race = mesh->clearing_count > 2; /* whose ways need all the room to wind */
    const bool has_valley = mesh->valley.radius > 0;
    const size_t most = has_valley && cells < FEWEST_FOR_TWO      ? 1
                        : has_valley || cells >= FEWEST_FOR_OLDER ? 2
                                                                  : MM_MOST_OPEN_PLACES;
    const wish *chosen = compositions[mm_random_below(random, MM_COUNT(compositions))];
    for (const wish *own = chosen; own < chosen + MM_MOST_OPEN_PLACES; own++) {
        bool is_done = cells < own->least_cells || (is_race && own->where != ON_SKYLINE) ||
                       mesh->open_place_count == most;
        for (int64_t tenths = 10; !is_done && tenths >= 7; tenths--) {
            const mm_position half = {side * own->width * tenths / 20 / WHOLE,
                                      side * own->height * tenths / 20 / WHOLE};
            is_done =
                add_place(mesh, own->where, half, random) || add_place(mesh, AT_SIDE, half, random);
        }
    }
}
