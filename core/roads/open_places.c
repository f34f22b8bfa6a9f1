/* The places that roads leave open, for a landmark and for characters at play. */
#include "roads.h"

enum { WHOLE = 1000 };

/* In positions. A forecourt must be smaller than the least clearing. */
enum { ROAD_BETWEEN = 1000, TOO_NARROW = 300, LEAST_FORECOURT = 690 };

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
                             ? land.low.y + half.y / 2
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
                                     half.x - half.y, 0};
        best = room_round(mesh, place) > most ? place : best;
        most = MM_MAX(most, room_round(mesh, place));
    }
    if (best.radius > 0)
        mesh->open_places[mesh->open_place_count++] = best;
    return best.radius > 0;
}

static int64_t cells_of(const mm_mesh *mesh)
{
    return mesh->land.high.x * mesh->land.high.y / MM_UNIT / MM_UNIT;
}

/* In thousandths of the frame's side: the land of a home; and from that to the middle of its
 * forecourt, and to the top of the frame. */
enum { HOME_RADIUS = 85, HOME_SPINE = 100, HOME_RISE = 72, DOORSTEP = 40, HEADROOM = 15 };

static bool has_room_for_home(const mm_mesh *mesh, mm_disc forecourt, mm_open_place home)
{
    const mm_disc start = mesh->discs[0];
    return forecourt.center.y + forecourt.radius <= mesh->land.high.y &&
           mm_whole_distance(forecourt.center, start.center) >
               start.radius + forecourt.radius + 2L * ROAD_BETWEEN &&
           mm_whole_distance(mm_nearest_of_spine(home, start.center), start.center) >
               start.radius + home.radius + ROAD_BETWEEN;
}

void mm_add_forecourt(mm_mesh *mesh, int64_t side)
{
    enum { FEWEST_CELLS = 25 };
    const int64_t radius = mesh->discs[0].radius;
    mm_disc forecourt = {mesh->discs[1].center, MM_MAX(radius * 7 / 10, LEAST_FORECOURT)};
    mm_open_place home = {
        .radius = side * HOME_RADIUS / WHOLE, side * HOME_SPINE / WHOLE, side * HOME_RISE / WHOLE};
    const mm_position half = {home.radius + home.spine, home.radius + home.rise};
    const int64_t drop = half.y + side * DOORSTEP / WHOLE;
    forecourt.center =
        (mm_position){MM_CLAMP(forecourt.center.x, half.x, mesh->land.high.x - half.x),
                      MM_MAX(forecourt.center.y + (radius - forecourt.radius) / 2,
                             side * HEADROOM / WHOLE + half.y + drop)};
    home.center = (mm_position){forecourt.center.x, forecourt.center.y - drop};
    if (cells_of(mesh) < FEWEST_CELLS || mesh->land.high.y < side * 4 / 5 ||
        !has_room_for_home(mesh, forecourt, home))
        return;
    mesh->discs[1] = forecourt;
    mesh->open_places[mesh->open_place_count++] = home;
}

/* The seed chooses what the page is built round. A wish that cannot be met is tried at the side,
 * and then smaller. A valley takes the land of a third place, and so do the longer roads of an
 * older child. */
void mm_add_open_places(mm_mesh *mesh, int64_t side, mm_random *random)
{
    static const wish compositions[][MM_MOST_OPEN_PLACES] = {
        {{ON_SKYLINE, 380, 340, 25}, {AT_FOOT, 420, 310, 36}, {AT_SIDE, 370, 290, 50}},
        {{INLAND, 400, 310, 36}, {ON_SKYLINE, 340, 320, 25}, {AT_FOOT, 390, 290, 36}},
        {{AT_SIDE, 400, 310, 30}, {ON_SKYLINE, 370, 330, 25}, {AT_SIDE, 370, 290, 50}}};
    const int64_t cells = cells_of(mesh);
    const bool is_race = mesh->clearing_count > 2; /* whose ways need all the room to wind */
    const bool has_valley = mesh->valley.radius > 0;
    const size_t most = has_valley && cells < FEWEST_FOR_TWO      ? 1
                        : has_valley || cells >= FEWEST_FOR_OLDER ? 2
                                                                  : MM_MOST_OPEN_PLACES;
    const wish *chosen = compositions[mm_random_below(random, MM_COUNT(compositions))];
    const bool has_skyline =
        mesh->open_place_count > 0 &&
        mesh->open_places->center.y < mesh->land.low.y + 2 * mesh->open_places->radius;
    for (const wish *own = chosen; own < chosen + MM_MOST_OPEN_PLACES; own++) {
        bool is_done = cells < own->least_cells ||
                       (own->where == ON_SKYLINE ? has_skyline : is_race) ||
                       mesh->open_place_count >= most;
        for (int64_t tenths = 10; !is_done && tenths >= 7; tenths--) {
            const mm_position half = {side * own->width * tenths / 20 / WHOLE,
                                      side * own->height * tenths / 20 / WHOLE};
            is_done =
                add_place(mesh, own->where, half, random) || add_place(mesh, AT_SIDE, half, random);
        }
    }
}
