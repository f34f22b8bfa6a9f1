#include "neighbours.h"

double mm_distance_from_like(const mm_landscape *landscape, const mm_thing *thing, mm_point middle)
{
    const bool is_subject = mm_is_subject(thing->picture);
    double least = 0.5 * landscape->side;
    for (const mm_placed_thing *other = landscape->things;
         other < landscape->things + landscape->thing_count; other++) {
        const bool is_like = other->thing == thing || (thing->habitat == MM_ON_FLOOR &&
                                                       other->thing->habitat == MM_ON_FLOOR);
        if (is_like || (is_subject && mm_is_subject(other->thing->picture)))
            least = fmin(least, (is_like ? 1 : 3) * mm_distance(middle, mm_box_middle(other->box)));
    }
    return least;
}

bool mm_crowds_another(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const mm_box near =
        mm_box_grow(placed->box, 0.3 * mm_box_width(placed->box), 0.1 * mm_box_height(placed->box));
    unsigned abreast = 0;
    for (const mm_placed_thing *other = landscape->things;
         mm_is_subject(placed->thing->picture) &&
         other < landscape->things + landscape->thing_count;
         other++) {
        if (!mm_is_subject(other->thing->picture))
            continue;
        if (mm_boxes_overlap(near, other->box))
            return true;
        abreast += other->thing->habitat < MM_ON_HORIZON &&
                   fabs(other->box.high.y - placed->box.high.y) < 0.07 * landscape->side;
    }
    return abreast >= fmax(mm_box_width(landscape->stage) / landscape->side, 1);
}

bool mm_hides_another(const mm_landscape *landscape, size_t first, const mm_placed_thing *placed)
{
    for (const mm_placed_thing *other = landscape->things + first;
         other < landscape->things + landscape->thing_count; other++)
        if (mm_distance(mm_box_middle(other->box), mm_box_middle(placed->box)) <
            0.3 * (mm_box_width(other->box) + mm_box_width(placed->box)))
            return true;
    return false;
}

/* A plant may tuck under its neighbours, but in front of a subject it would hide that, or seem to
 * carry it. */
static bool hides_subject(const mm_placed_thing *plant, const mm_placed_thing *subject)
{
    const mm_box box = subject->box;
    const mm_box middle = mm_box_shift(mm_box_grow(box, -0.12 * mm_box_width(box), 0),
                                       (mm_point){0, 0.04 * mm_box_height(box)});
    return mm_is_subject(subject->thing->picture) && !mm_is_subject(plant->thing->picture) &&
           plant->thing->habitat != MM_ON_FLOOR && plant->thing->habitat != MM_IN_SKY &&
           plant->box.high.y > box.high.y && mm_boxes_overlap(middle, plant->box);
}

bool mm_hides_or_is_hidden(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    for (const mm_placed_thing *other = landscape->things;
         other < landscape->things + landscape->thing_count; other++)
        if (hides_subject(placed, other) || hides_subject(other, placed))
            return true;
    return false;
}
