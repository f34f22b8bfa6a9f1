/* The water of a pond, and the soil of a field. */
#include "areas.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define SOIL (MM_SCENERY_COLORS + MM_WOOD)

// clang-format off
static const mm_coat pond_coats[MM_MOST_COATS] = {
    {MM_WASH, MM_NEAR_COLOR, -0.22, {MM_PUFFY, 0.36, 0.2, -0.04}},
    {MM_WASH, MM_GROUND_COLOR, 0.45, {MM_SMOOTH, 0.14, 0.24}},
    {MM_FACE, MM_NEAR_COLOR, -0.4, {MM_SMOOTH, 0.04, 0.12, -0.14}},
    {MM_BODY, MM_WATER_COLOR, 0.4, {MM_SMOOTH, -0.06, 0.12, 0.04}},
    {MM_WASH, MM_WATER_COLOR, 0, {MM_SMOOTH, -0.42, 0.3, 0.04}}};

static const mm_coat field_coats[MM_MOST_COATS] = {
    {MM_WASH, MM_NEAR_COLOR, -0.3, {MM_PUFFY, 0.18, 0.14, 0.04}},
    {MM_BODY, SOIL, -0.1, {MM_SMOOTH, 0, 0.06}},
    {MM_WASH, SOIL, 0.26, {MM_SMOOTH, -0.1, 0.06, 0.04}}};
// clang-format on

void mm_draw_area(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    const mm_area *area = &landscape->area;
    if (!area->thing)
        return;
    mm_draw_coats(area->thing->habitat == MM_IN_POND ? pond_coats : field_coats, &area->edge,
                  landscape->colors, brush, window);
    for (size_t i = 0; i < area->ripple_count; i++)
        mm_draw_motif(mm_motif_named("ripple"), mm_lighter(landscape->colors[MM_WATER_COLOR], 0.7),
                      area->ripples[i], false, brush);
}
