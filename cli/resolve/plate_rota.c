#include "plate_rota.h"

#include "flattening.h"
#include "pairings.h"
#include "values.h"

#define BROAD_FLOOR 14700 /* in a plate's units, squared: about two in five have as much */

enum { YOUNGEST_ON_BROAD = 7 };

static void add_area(const mm_flattening *flattening, mm_point from, mm_point to)
{
    *(double *)flattening->context += (from.x * to.y - to.x * from.y) / 2;
}

static bool is_broad(const mm_motif *plate)
{
    double area = 0;
    mm_flattening lines = mm_flattening_begin(add_area, &area, 20);
    mm_trace_motif(plate, false, &lines.canvas);
    mm_flattening_end(&lines);
    return fabs(area) >= BROAD_FLOOR;
}

/* One that has had fewer turns comes first, and next, one that no earlier volume had. */
static uint32_t wait_of(const mm_casting *casting, const mm_cast_member *shape, uint32_t age)
{
    return 4 * casting->rota->times[shape - casting->cast->members] +
           2U * mm_is_used(casting->sources, mm_picture_code(shape->what.text)) +
           (is_broad(mm_plate_of_shape(shape)) != (age >= YOUNGEST_ON_BROAD));
}

const mm_cast_member *mm_plate_on_rota(mm_casting *casting, uint32_t turn, uint32_t age)
{
    const mm_cast *cast = casting->cast;
    const uint32_t first = mm_casting_chance(casting, MM_PICKS_PROP, MM_CAST_SHAPE);
    const mm_cast_member **given = &casting->plates[turn];
    if (*given)
        return *given;
    uint32_t least = UINT32_MAX;
    for (uint32_t i = 0; i < mm_count_cast(cast, MM_ROLE(SHAPE), UINT32_MAX) && least > 0; i++) {
        const mm_cast_member *each = mm_nth_of_cast(cast, MM_ROLE(SHAPE), UINT32_MAX, first + i);
        const uint32_t wait = wait_of(casting, each, age);
        *given = wait < least ? each : *given;
        least = MM_MIN(least, wait);
    }
    if (*given)
        casting->rota->times[*given - cast->members]++;
    return *given;
}
