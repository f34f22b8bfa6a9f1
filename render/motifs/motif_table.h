/* The motifs, by kind. Each list ends with one that has no name. */
#ifndef MM_MOTIF_TABLE_H
#define MM_MOTIF_TABLE_H

#include "motifs.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
#define MM_RGB(rgb) {(rgb) >> 16, (rgb) >> 8 & 255, (rgb) & 255, 255}
#define MM_PARTS(...) (const mm_motif_part[]){__VA_ARGS__, {.path = NULL}}
#define MM_PAIR .is_paired = true
#define MM_MOTIF(name, height, rgb, view, ...) {name, height, MM_RGB(rgb), view, MM_PARTS(__VA_ARGS__)}

/* What follows the parts is the fields of its plate. */
#define MM_PLATE(name, rgb, parts, ...) {name, 232, MM_RGB(rgb), MM_FRONT_VIEW, parts, &(const mm_plate){__VA_ARGS__}}

/* Likewise, of its pastime. */
#define MM_PASTIME(name, height, rgb, parts, ...) {name, height, MM_RGB(rgb), MM_SIDE_VIEW, parts, NULL, &(const mm_pastime){__VA_ARGS__}}

/* A plate's animal that sits up; its face, about 100,54; and the floor in its tummy. */
#define MM_SITTER(coat, paws) \
    {MM_SOLID, coat, "p70 80 130 80 160 104 174 150 160 196 100 212 40 196 26 150 40 104"}, \
    {MM_SOLID, coat, "o68 215 19 14", MM_PAIR}, \
    {MM_SOLID, paws, "o68 218 9 6", MM_PAIR}
#define MM_HAPPY_FACE \
    {MM_SHADING, MM_ROSE, "o70 66 7 5", MM_PAIR}, \
    {MM_SOLID, MM_EYE, "o81 52 5 7 o119 52 5 7 m89 69q100 72 111 69q109 82 100 82q91 82 89 69z"}, \
    {MM_SHADING, MM_SNOW, "o79 49 2 2 o117 49 2 2"}, \
    {MM_SOLID, MM_ROSE, "o100 79 5 3"}
#define MM_SITTER_FLOOR "p68 101 100 103 132 101 154 116 165 150 151 187 100 200 49 187 35 150 46 116"
// clang-format on

extern const mm_motif mm_plant_motifs[], mm_land_motifs[], mm_sea_motifs[], mm_sky_motifs[],
    mm_building_motifs[], mm_animal_motifs[], mm_dinosaur_motifs[], mm_storybook_motifs[],
    mm_vehicle_motifs[], mm_food_motifs[], mm_prop_motifs[], mm_pastime_motifs[],
    mm_people_motifs[];
extern const mm_motif mm_dinosaur_plates[], mm_storybook_plates[], mm_animal_plates[],
    mm_building_plates[], mm_vehicle_plates[], mm_thing_plates[];

#endif
