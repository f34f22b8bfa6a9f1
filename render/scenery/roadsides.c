/* Neighbouring roads are about a road's width apart, so what reaches over half of that fills the
 * gaps between them. A face below a road raises it, and one above sinks it. */
#include "roadsides.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define BANK MM_BANK_COLOR
#define LAND MM_NEAR_COLOR
#define TONE(name) (MM_SCENERY_COLORS + MM_##name)
#define ROAD MM_ROAD_COLOR
#define WATER MM_WATER_COLOR

// clang-format off
static const mm_coat grass[MM_MOST_COATS] = {
    {MM_STREWING, BANK, 0, {.reach = 0.3, 0.06}, "tuft", 0.3, 0.12}};
static const mm_coat cliff[MM_MOST_COATS] = {
    {MM_BODY, BANK, 0, {MM_CRAGGY, 0.03, 0.1, 0.4}},
    {MM_CRACKS, BANK, 0, {MM_CRAGGY, 0.03, 0.1, 0.4}}};
static const mm_coat kerb[MM_MOST_COATS] = {
    {MM_STREWING, BANK, 0, {.reach = 0.2, 0.04, 0.02}, "kerbstone", 0.42, 1}};
static const mm_coat pavement[MM_MOST_COATS] = {
    {MM_BODY, BANK, 0, {MM_SMOOTH, 0.24}}};
static const mm_coat stardust[MM_MOST_COATS] = {
    {MM_STREWING, BANK, 0, {.reach = 0.34, 0.1}, "twinkle", 0.42, 0.1}};
static const mm_coat bare[MM_MOST_COATS];

static const mm_roadside roadsides[] = {
    {"verges", {.reach = 0.1}, MM_DRY, grass,
     {{MM_WASH, BANK, 0.25, {MM_PUFFY, 0.4, 0.3}},
      {MM_WASH, BANK, 0, {MM_PUFFY, 0.2, 0.12, 0.04}},
      {MM_STREWING, BANK, -0.3, {.reach = 0.26, 0.1, 0.1}, "grass", 0.56, 0.2}},
     {{MM_BODY, ROAD, -0.13, {MM_SMOOTH, 0.04, 0.07}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.17, 0.1, 0.03}}}},
    {"cliffs", {.reach = 0.06, .drop = 0.36}, MM_DRY, cliff,
     {{MM_WASH, LAND, -0.22, {MM_SMOOTH, 0.16, 0.14, 0.44}},
      {MM_BODY, BANK, -0.2, {MM_CRAGGY, 0.03, 0.1, 0.42}},
      {MM_WASH, BANK, 0.05, {MM_CRAGGY, 0, 0.08, 0.22}},
      {MM_CRACKS, BANK, -0.7, {MM_CRAGGY, 0.03, 0.1, 0.42}},
      {MM_STREWING, BANK, 0, {.reach = 0.2, 0.1, 0.5}, "pebble", 0.3, 0.1}},
     {{MM_BODY, ROAD, -0.1, {MM_SMOOTH, 0.03, 0.1}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.13, 0.08, -0.02}}}},
    {"gorge", {.reach = 0.12, .drop = -0.3}, MM_DRY, cliff,
     {{MM_WASH, LAND, -0.16, {MM_PUFFY, 0.24, 0.1, -0.2}},
      {MM_BODY, BANK, 0, {MM_CRAGGY, 0.05, 0.09, -0.36}},
      {MM_WASH, BANK, -0.22, {MM_CRAGGY, 0, 0.08, -0.16}},
      {MM_CRACKS, BANK, -0.7, {MM_SMOOTH, 0.04, 0, -0.3}}},
     {{MM_BODY, ROAD, -0.16, {MM_SMOOTH, 0.04}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.11, 0.05, 0.08}}}},
    {"lake", {.reach = 0.6, .drop = 0.14}, MM_FLOODED, NULL,
     {{MM_WASH, WATER, 0.22, {MM_SMOOTH, 0.22, 0.16, 0.3}},
      {MM_STREWING, WATER, 0.7, {.reach = 0.36, 0.1, 0.24}, "ripple", 0.5, 0.09},
      {MM_WASH, WATER, 0.55, {MM_PUFFY, 0.06, 0.06, 0.32}},
      {MM_BODY, BANK, -0.1, {MM_CRAGGY, 0.02, 0.07, 0.27}},
      {MM_CRACKS, BANK, -0.7, {MM_CRAGGY, 0.02, 0.07, 0.27}}},
     {{MM_BODY, ROAD, -0.1, {MM_SMOOTH, 0.03, 0.07}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.13, 0.08, -0.02}}}},
    {"lava", {.reach = 0.6, .drop = 0.14}, MM_FLOODED, NULL,
     {{MM_WASH, TONE(AMBER), 0, {MM_PUFFY, 0.2, 0.2, 0.28}},
      {MM_STREWING, WATER, -0.5, {.reach = 0.5, 0.1, 0.26}, "pebble", 0.26, 0.07},
      {MM_WASH, TONE(GOLD), 0.1, {MM_SMOOTH, 0.08, 0.12, 0.32}},
      {MM_BODY, BANK, -0.3, {MM_CRAGGY, 0.02, 0.07, 0.27}},
      {MM_CRACKS, TONE(AMBER), 0, {MM_CRAGGY, 0.02, 0.07, 0.27}}},
     {{MM_BODY, ROAD, -0.1, {MM_CRAGGY, 0.03, 0.07}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.13, 0.08, -0.02}}}},
    {"jetty", {.reach = 0.6, .drop = 0.14}, MM_FLOODED, NULL,
     {{MM_WASH, WATER, -0.2, {MM_SMOOTH, 0.02, 0.08, 0.36}},
      {MM_STREWING, WATER, 0.7, {.reach = 0.36, 0.1, 0.24}, "ripple", 0.5, 0.08},
      {MM_STREWING, TONE(LEAF), 0, {.reach = 0.36, 0.1, 0.2}, "lily-pad", 0.56, 0.05},
      {MM_STREWING, BANK, -0.1, {.reach = 0.02, 0, 0.26}, "pile", 0.42, 0.3},
      {MM_BODY, BANK, 0, {MM_SMOOTH, 0.04, 0, 0.15}}},
     {{MM_BODY, ROAD, 0, {MM_SMOOTH, 0.04}}}},
    {"shores", {.reach = 0.2}, MM_AFLOAT, grass,
     {{MM_WASH, LAND, -0.2, {MM_BITTEN, 0.3, 0.16, -0.02}},
      {MM_BODY, BANK, 0, {MM_SMOOTH, 0.17, 0.16, 0.02}},
      {MM_STREWING, TONE(LEAF), 0, {.reach = 0.36, 0.1}, "grass", 0.56, 0.12},
      {MM_STREWING, BANK, -0.35, {.reach = 0.18, 0.1}, "pebble", 0.26, 0.1}},
     {{MM_BODY, ROAD, 0.7, {MM_SMOOTH, 0.05, 0.05}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.06, 0.07, 0.01}},
      {MM_WASH, ROAD, -0.07, {MM_SMOOTH, -0.3, 0.1}}}},
    {"hedges", {.reach = 0.3}, MM_DRY, grass,
     {{MM_WASH, LAND, -0.25, {MM_SMOOTH, 0.42, 0.2, 0.16}},
      {MM_BODY, BANK, -0.28, {MM_PUFFY, 0.34, 0.2}},
      {MM_STREWING, BANK, 0, {.reach = 0.22, 0.14, -0.04}, "clump", 0.62, 0.62},
      {MM_STREWING, ROAD, 0.5, {.reach = 0.26, 0.16, -0.06}, "daisy", 0.2, 0.09},
      {MM_STREWING, BANK, -0.5, {.reach = 0.3, 0.08}, "tuft", 0.3, 0.12}},
     {{MM_BODY, ROAD, -0.14, {MM_BITTEN, 0.12}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.12, 0.05, 0.06}}}},
    {"stones", {.reach = 0.22}, MM_DRY, kerb,
     {{MM_WASH, LAND, -0.18, {MM_SMOOTH, 0.3, 0.2, 0.1}},
      {MM_BODY, BANK, -0.4, {MM_PUFFY, 0.18, 0.08, 0.02}},
      {MM_STREWING, BANK, 0, {.reach = 0.18, 0.06, 0.02}, "kerbstone", 0.44, 1}},
     {{MM_BODY, ROAD, -0.12, {MM_BITTEN, 0.12}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.13, 0.05, 0.04}}}},
    {"coral", {.reach = 0.24}, MM_DRY, bare,
     {{MM_BODY, TONE(PLUM), 0, {MM_PUFFY, 0.22, 0.18, 0.06}},
      {MM_STREWING, TONE(PLUM), 0.3, {.reach = 0.2, 0.12, 0.02}, "clump", 0.56, 0.55},
      {MM_STREWING, BANK, 0, {.reach = 0.3, 0.1, -0.1}, "staghorn", 0.72, 0.08},
      {MM_STREWING, TONE(PLUM), 0.2, {.reach = 0.22, 0.1, -0.04}, "anemone", 0.56, 0.06},
      {MM_STREWING, TONE(AMBER), 0.2, {.reach = 0.22, 0.1}, "brain-coral", 0.56, 0.07},
      {MM_STREWING, TONE(LEAF), 0, {.reach = 0.22, 0.1, -0.1}, "grass", 0.56, 0.1}},
     {{MM_BODY, ROAD, -0.12, {MM_SMOOTH, 0.03, 0.06}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.13, 0.05, 0.04}}}},
    {"drifts", {.reach = 0.24}, MM_DRY, bare,
     {{MM_WASH, LAND, -0.16, {MM_PUFFY, 0.26, 0.14, 0.14}},
      {MM_BODY, BANK, -0.2, {MM_PUFFY, 0.22, 0.14, 0.04}},
      {MM_WASH, BANK, 0.3, {MM_PUFFY, 0.14, 0.14, -0.03}},
      {MM_STREWING, BANK, 0.05, {.reach = 0.18, 0.1, -0.02}, "clump", 0.58, 0.55}},
     {{MM_BODY, ROAD, -0.14, {MM_BITTEN, 0.12}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.12, 0.04, 0.07}}}},
    {"clouds", {.reach = 0.16, .drop = 0.16}, MM_DRY, bare,
     {{MM_WASH, BANK, 0.45, {MM_PUFFY, 0.2, 0.2, 0.2}},
      {MM_BODY, BANK, 0, {MM_PUFFY, 0.04, 0.08, 0.2}}},
     {{MM_BODY, ROAD, -0.07, {MM_PUFFY, 0, 0.04}},
      {MM_WASH, ROAD, 0, {MM_PUFFY, -0.14, 0.08, -0.05}}}},
    {"rainbow", {.reach = 0.22}, MM_DRY, bare,
     {{MM_WASH, LAND, -0.1, {MM_PUFFY, 0.2, 0.2, 0.16}},
      {MM_BODY, BANK, 0, {MM_PUFFY, 0.14, 0.2, 0.06}}},
     {{MM_BODY, ROAD, 0, {MM_SMOOTH, 0.04}},
      {MM_WASH, TONE(ROSE), 0.25, {MM_SMOOTH, 0.04}},
      {MM_WASH, TONE(AMBER), 0.5, {MM_SMOOTH, -0.07}},
      {MM_WASH, TONE(GOLD), 0.6, {MM_SMOOTH, -0.16}},
      {MM_WASH, TONE(LIME), 0.62, {MM_SMOOTH, -0.27}},
      {MM_WASH, TONE(GLASS), 0.2, {MM_SMOOTH, -0.37}}}},
    {"pavements", {.reach = 0.26}, MM_DRY, pavement,
     {{MM_WASH, LAND, -0.25, {MM_SMOOTH, 0.26, 0, 0.08}},
      {MM_BODY, BANK, 0, {MM_SMOOTH, 0.24}},
      {MM_STREWING, BANK, -0.14, {.reach = 0.13}, "dot", 0.09, 1}},
     {{MM_BODY, ROAD, -0.1, {MM_SMOOTH, 0.02}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.04, 0, 0.04}}}},
    {"glow", {.reach = 0.1}, MM_DRY, stardust,
     {{MM_WASH, BANK, -0.6, {MM_SMOOTH, 0.34, 0.3}},
      {MM_WASH, BANK, -0.2, {MM_SMOOTH, 0.18, 0.16}},
      {MM_BODY, BANK, 0.3, {MM_SMOOTH, 0.1, 0.08}},
      {MM_STREWING, ROAD, 0.5, {.reach = 0.26, 0.2}, "twinkle", 0.3, 0.12}},
     {{MM_BODY, ROAD, -0.08, {MM_SMOOTH, 0.02}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.18, 0.08}}}},
    {"tunnels", {.reach = 0.16}, MM_DRY, bare,
     {{MM_WASH, LAND, -0.2, {MM_CRAGGY, 0.26, 0.2}},
      {MM_BODY, LAND, -0.4, {MM_CRAGGY, 0.13, 0.12}},
      {MM_STREWING, BANK, 0, {.reach = 0.24, 0.12}, "kerbstone", 0.3, 0.14}},
     {{MM_BODY, ROAD, -0.24, {MM_SMOOTH, 0.03, 0.09}},
      {MM_WASH, ROAD, 0, {MM_SMOOTH, -0.14, 0.06, 0.09}}}},
};
// clang-format on

const mm_roadside *mm_roadside_at(size_t index)
{
    return index < MM_COUNT(roadsides) ? &roadsides[index] : NULL;
}

const mm_roadside *mm_roadside_in(size_t index, mm_art art)
{
    static const mm_roadside plain = {"",
                                      {.reach = 0.16},
                                      MM_DRY,
                                      bare,
                                      .surface = {{MM_BODY, ROAD, 0, {MM_SMOOTH, 0.03, 0.09}}}};
    return art == MM_LINE_ART && roadsides[index].wetness == MM_FLOODED ? &plain
                                                                        : &roadsides[index];
}

const char *mm_roadside_name(size_t index)
{
    return index < MM_COUNT(roadsides) ? roadsides[index].name : NULL;
}
