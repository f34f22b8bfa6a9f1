#include "habitats.h"

/* Of a plant, by the size that its scenery gives: at the foot, and on the horizon. */
#define NEAREST 1.3
#define FARTHEST 0.85

/* By the side: nothing beside a larger goal could be taken for it. */
#define LARGEST_CHARACTER 0.25

#define FAR_OFF 0.25 /* of the way down the ground */

#define LEAST_AT_PLAY 0.7 /* of its usual size: smaller players would seem to be dolls */

double mm_core_of(mm_habitat habitat)
{
    return habitat == MM_ON_FLOOR                          ? 0
           : habitat == MM_IN_THICKET                      ? 0.72
           : habitat == MM_AT_FOOT                         ? 0.66
           : habitat == MM_AT_TOP || habitat == MM_AT_SIDE ? 0.9
                                                           : 1;
}

mm_placed_thing mm_placed_core(const mm_landscape *landscape, mm_placed_thing placed)
{
    const double core = mm_core_of(placed.thing->habitat);
    const double spare = core == 0 ? 0.5
                         : !landscape->can_tuck || mm_is_subject(placed.thing->picture)
                             ? 0
                             : (1 - core) / (landscape->brush.art == MM_LINE_ART ? 4 : 2);
    placed.box = mm_box_grow(placed.box, -spare * mm_box_width(placed.box),
                             -spare * mm_box_height(placed.box));
    return placed;
}

bool mm_is_massed(const mm_thing *thing)
{
    if (thing->habitat == MM_IN_THICKET) /* a house is seen whole */
        return !mm_is_subject(thing->picture);
    return thing->habitat == MM_IN_GROVE || mm_core_of(thing->habitat) < 1 ||
           (!mm_is_subject(thing->picture) && thing->habitat >= MM_AT_FOOT &&
            thing->habitat <= MM_IN_SKY && thing->size >= 50 && thing->count > 1);
}

/* Off the stage, but for a page's margins, lie a cover's characters, which would seem to be stuck
 * on any trunk there. */
static bool is_covered(const mm_landscape *landscape, mm_point foot)
{
    const double reach = 0.12 * landscape->side;
    const bool is_in_margin = mm_box_holds(mm_box_grow(landscape->stage, reach, reach), foot) &&
                              !mm_box_holds(mm_box_grow(landscape->frame, -reach, -reach), foot);
    return foot.y > landscape->horizon + reach && !is_in_margin &&
           !mm_box_holds(landscape->stage, foot);
}

/* Trees there would make the plate seem to hover. */
static bool is_before_plate(const mm_landscape *landscape, mm_box box)
{
    return landscape->is_background &&
           box.high.y > landscape->horizon + 0.55 * (landscape->stage.high.y - landscape->horizon);
}

static bool is_at_home(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const mm_box box = placed->box;
    const double x = (box.low.x + box.high.x) / 2;
    const double height = mm_box_height(box);
    const double near = landscape->horizon + 0.012 * landscape->side;
    const bool is_landmark = placed->thing->size >= 170 && mm_box_width(box) < 1.35 * height;
    switch (placed->thing->habitat) {
    case MM_IN_SKY: /* clouds may pass behind peaks and roofs, but a sun would be lost there */
        if (box.high.y - 0.2 * height >
            (mm_is_subject(placed->thing->picture) || placed->thing->count == 1
                 ? mm_skyline_at
                 : mm_open_sky_at)(landscape, x))
            return false;
        return box.high.y < landscape->horizon - (placed->thing->count == 1 ? 0.42 : 0.25) *
                                                     (landscape->horizon - landscape->stage.low.y);
    case MM_ON_HORIZON:
        return box.high.y > landscape->horizon - 0.004 * landscape->side &&
               box.high.y < near + (placed->thing->picture->motif ? 0.45 : 0.1) * height;
    case MM_FAR_OFF:
        return box.high.y < mm_horizon_at(landscape, x) - 0.006 * landscape->side &&
               box.high.y >
                   landscape->horizon - 0.36 * (landscape->horizon - landscape->stage.low.y);
    case MM_IN_LAKE:
    case MM_IN_POND:
    case MM_AT_FOOT:
    case MM_AT_TOP:
        return true;
    case MM_AT_SIDE:
        return box.high.y > near + 0.4 * height &&
               box.high.y < landscape->frame.high.y + 0.1 * height;
    case MM_IN_THICKET: /* a house so small must be far off */
        if (mm_is_subject(placed->thing->picture) &&
            mm_share_of_ground(landscape, box.high.y) > FAR_OFF)
            return false;
        return !(height > mm_box_width(box) && is_before_plate(landscape, box)) &&
               box.high.y > near + 0.1 * height;
    case MM_ON_FLOOR:
        return box.low.y > near;
    case MM_IN_AIR:
        return box.low.y > landscape->horizon || mm_is_under_water(landscape->scenery);
    case MM_IN_GROVE:
        if (is_covered(landscape, (mm_point){x, box.high.y}) || is_before_plate(landscape, box))
            return false;
        /* fall through */
    default: /* a small or low thing on the horizon would seem a giant */
        return box.high.y > near + (mm_is_massed(placed->thing) || is_landmark ? 0.1
                                    : placed->thing->size >= 110               ? 0.5
                                                                               : 0.9) *
                                       height;
    }
}

bool mm_is_in_frame(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const double inset = 0.008 * landscape->side + 0.2 * landscape->corner;
    const double out = mm_is_massed(placed->thing) ? 0.3 * mm_box_width(placed->box) : -inset;
    const bool is_framed_sky = placed->thing->habitat == MM_IN_SKY && landscape->corner > 0;
    const mm_box whole =
        mm_is_subject(placed->thing->picture) || placed->thing->count == 1 || is_framed_sky
            ? landscape->stage
            : landscape->frame;
    const mm_box limit = mm_box_grow(whole, out, out);
    return mm_box_holds(limit, placed->whole.low) && mm_box_holds(limit, placed->whole.high) &&
           placed->whole.low.y > whole.low.y + inset;
}

/* By a thing's height. One that has water behind it below the waist seems to stand in it. */
#define FOOT 0.08
#define WAIST 0.6

/* Whether that plot is taken behind the thing, between those shares of its height. */
static bool stands_on(const mm_plot *plot, const mm_placed_thing *placed, double sunk, double rise)
{
    const mm_box box = placed->whole;
    const double inset = (mm_is_massed(placed->thing) ? 0.35 : 0.2) * mm_box_width(box);
    const mm_box base = {{box.low.x + inset, box.high.y - rise * mm_box_height(box)},
                         {box.high.x - inset, box.high.y - sunk * mm_box_height(box)}};
    return plot->taken.bits && !mm_plot_is_free(plot, base);
}

bool mm_stands_in_water(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    return stands_on(&landscape->waters, placed, 0, WAIST);
}

bool mm_is_afloat(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const double offshore = 0.008 * landscape->side + 0.25 * landscape->course.road_width;
    const mm_box hull = mm_box_grow(
        (mm_box){{placed->box.low.x, placed->box.high.y - 0.2 * mm_box_height(placed->box)},
                 placed->box.high},
        offshore, offshore);
    bool is = true;
    for (int row = 0; row <= 2; row++)
        for (int col = 0; col <= 4; col++)
            is &= mm_plot_has(
                &landscape->footless,
                mm_offset(hull.low,
                          (mm_point){mm_box_width(hull) * col / 4, mm_box_height(hull) * row / 2},
                          1));
    return is;
}

static bool has_footing(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const mm_habitat habitat = placed->thing->habitat;
    if (habitat == MM_ON_FLOOR || habitat == MM_IN_AIR || habitat == MM_AT_TOP ||
        habitat == MM_IN_SKY || habitat == MM_IN_LAKE)
        return true;
    if (habitat == MM_IN_POND)
        return mm_has_lake(landscape) || !stands_on(&landscape->footless, placed, FOOT, FOOT);
    return !stands_on(&landscape->footless, placed, FOOT, FOOT) &&
           !mm_stands_in_water(landscape, placed);
}

bool mm_suits_habitat(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    return (placed->thing->habitat == MM_AT_TOP || placed->thing->habitat == MM_AT_SIDE ||
            mm_is_in_frame(landscape, placed)) &&
           is_at_home(landscape, placed) && has_footing(landscape, placed) &&
           !mm_is_beside_end(landscape, placed);
}

mm_point mm_settle(const mm_landscape *landscape, mm_habitat habitat, mm_point middle,
                   mm_point size)
{
    const mm_box frame = landscape->frame;
    if (habitat == MM_AT_FOOT)
        return (mm_point){middle.x, frame.high.y - 0.4 * size.y};
    if (habitat == MM_AT_SIDE)
        return (mm_point){middle.x < mm_box_middle(frame).x ? frame.low.x + 0.42 * size.x
                                                            : frame.high.x - 0.42 * size.x,
                          middle.y};
    if (habitat == MM_AT_TOP)
        return (mm_point){middle.x < mm_box_middle(frame).x ? frame.low.x + 0.48 * size.x
                                                            : frame.high.x - 0.48 * size.x,
                          (landscape->corner > 0 ? landscape->stage : frame).low.y + 0.48 * size.y};
    return middle;
}

double mm_lushness_at(const mm_landscape *landscape, mm_point at)
{
    enum { LUSH_CHANCE = 50 };
    const mm_box frame = landscape->frame;
    const double turns = 2 * MM_PI / landscape->side;
    const double inland = fmin(fmin(at.x - frame.low.x, frame.high.x - at.x), frame.high.y - at.y);
    return sin(turns * (2.3 * at.x + 0.8 * at.y) + 7 * mm_chance_at(landscape, LUSH_CHANCE, 0)) *
               sin(turns * (2.1 * at.y - 0.7 * at.x) +
                   7 * mm_chance_at(landscape, LUSH_CHANCE, 1)) +
           fmax(0.8 - 8 * inland / landscape->side, 0);
}

static bool is_plant(const mm_thing *thing)
{
    return thing->habitat == MM_IN_GROVE || thing->habitat == MM_IN_THICKET;
}

bool mm_is_left_open(const mm_landscape *landscape, const mm_thing *thing, mm_point at, double room)
{
    return thing->habitat == MM_IN_GROVE && room > 0.04 * landscape->side &&
           mm_lushness_at(landscape, at) < 0.2;
}

double mm_usual_size(const mm_landscape *landscape, const mm_thing *thing)
{
    const bool is_enlarged =
        landscape->brush.art == MM_LINE_ART && thing->size < 100 && thing->habitat != MM_IN_THICKET;
    return landscape->side / 1000 * (is_enlarged ? fmin(1.45 * thing->size, 100) : thing->size) *
           (is_plant(thing) ? NEAREST : 1);
}

double mm_nearness_at(const mm_landscape *landscape, const mm_thing *thing, mm_point at)
{
    const double share = mm_share_of_ground(landscape, at.y);
    return is_plant(thing) ? (FARTHEST + (NEAREST - FARTHEST) * share) / NEAREST : 1;
}

bool mm_is_large_enough(const mm_landscape *landscape, const mm_thing *thing, double size)
{
    const mm_motif *motif = thing->picture->motif;
    if (size < (mm_is_pastime(thing->picture) ? LEAST_AT_PLAY : 0.33) *
                   mm_usual_size(landscape, thing) ||
        (mm_is_subject(thing->picture) && size < landscape->least_picture))
        return false;
    if (motif && landscape->brush.art == MM_LINE_ART)
        return thing->habitat != MM_ON_FLOOR &&
               size >= landscape->brush.line * mm_least_motif_size(motif) *
                           (mm_is_subject(thing->picture) ? 1 : 1.25);
    return true;
}

bool mm_is_reserved(const mm_landscape *landscape, const mm_thing *thing)
{
    const mm_motif *motif = thing->picture->motif;
    const mm_motif *seen = thing->habitat == MM_IN_POND ? mm_motif_named("puddle") : motif;
    for (size_t i = 0; i < MM_MOST_KEPT_THINGS; i++) {
        const mm_picture *kept = landscape->reserved[i];
        if (kept && (thing->picture == kept || mm_could_be_taken_for(seen, kept->motif) ||
                     (thing != landscape->landmark && mm_is_pose_of(motif, kept->motif))))
            return true;
    }
    return false;
}

bool mm_faces_out(const mm_landscape *landscape, const mm_thing *thing, mm_point at)
{
    const mm_box frame = landscape->frame;
    return thing->picture->facing ==
           (2 * at.x < frame.low.x + frame.high.x ? MM_FACES_LEFT : MM_FACES_RIGHT);
}

bool mm_is_beside_end(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const mm_box near = mm_box_grow(placed->box, 0.09 * landscape->side, 0.05 * landscape->side);
    bool is = false;
    for (const mm_box *end = landscape->ends; end < landscape->ends + MM_MOST_KEPT_ENDS; end++)
        is |= mm_box_width(*end) > 0 && mm_boxes_overlap(near, *end) &&
              fmax(mm_box_width(*end), mm_box_height(*end)) < LARGEST_CHARACTER * landscape->side;
    return is && mm_is_subject(placed->thing->picture) && placed->thing != landscape->landmark;
}
