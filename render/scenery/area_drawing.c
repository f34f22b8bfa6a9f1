/* The water of a pond, a river or a lake. */
#include "areas.h"
#include "rivers.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
static const mm_coat pond_coats[MM_MOST_COATS] = {
    {MM_WASH, MM_NEAR_COLOR, -0.22, {MM_PUFFY, 0.36, 0.2, -0.04}},
    {MM_WASH, MM_GROUND_COLOR, 0.45, {MM_SMOOTH, 0.14, 0.24}},
    {MM_BODY, MM_NEAR_COLOR, -0.4, {MM_SMOOTH, 0.04, 0.12, -0.14}},
    {MM_BODY, MM_WATER_COLOR, 0.4, {MM_SMOOTH, -0.06, 0.12, 0.04}},
    {MM_WASH, MM_WATER_COLOR, 0, {MM_SMOOTH, -0.42, 0.3, 0.04}}};

static const mm_coat river_coats[MM_MOST_COATS] = {
    {MM_WASH, MM_NEAR_COLOR, -0.2, {MM_PUFFY, 0.24, 0.1, -0.02}},
    {MM_WASH, MM_NEAR_COLOR, -0.5, {MM_SMOOTH, 0.17, 0.05, -0.07}},
    {MM_BODY, MM_WATER_COLOR, 0.45, {MM_SMOOTH, 0.12, 0.05}},
    {MM_WASH, MM_WATER_COLOR, 0, {MM_SMOOTH, -0.02, 0.08, 0.02}},
    {MM_STREWING, MM_SCENERY_COLORS + MM_STONE, 0, {.reach = 0.1, 0.06}, "pebble", 0.3, 0.1}};

static const mm_coat lake_coats[MM_MOST_COATS] = {
    {MM_WASH, MM_NEAR_COLOR, -0.3, {MM_SMOOTH, 0.06, 0.1, -0.1}},
    {MM_BODY, MM_WATER_COLOR, 0.3, {MM_SMOOTH, 0, 0.1}},
    {MM_WASH, MM_WATER_COLOR, 0, {MM_SMOOTH, -0.16, 0.14}}};
// clang-format on

static void draw(const mm_landscape *landscape, const mm_area *area, const mm_coat *coats,
                 const mm_brush *brush, mm_box window)
{
    mm_draw_coats(coats, &area->edge, landscape->colors, brush, window);
    for (size_t i = 0; i < area->ripple_count; i++)
        mm_draw_motif(mm_motif_named("ripple"), mm_lighter(landscape->colors[MM_WATER_COLOR], 0.7),
                      area->ripples[i], false, brush);
}

void mm_draw_area(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    if (landscape->area.thing)
        draw(landscape, &landscape->area, pond_coats, brush, window);
}

/* In line art, only its edge tells water from land. */
static mm_brush for_water(const mm_brush *brush)
{
    mm_brush bold = *brush;
    bold.line *= brush->art == MM_LINE_ART ? 1.6 : 1;
    return bold;
}

void mm_draw_river(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    const mm_brush bold = for_water(brush);
    if (landscape->river.edge.count > 0 && !mm_has_lake(landscape))
        draw(landscape, &landscape->river, river_coats, &bold, window);
}

void mm_draw_shore(const mm_landscape *landscape, const mm_rim *shore, const mm_brush *brush,
                   mm_box window)
{
    mm_draw_coats(lake_coats, shore, landscape->colors, brush, window);
}
