/* The motifs, by kind. Each list ends with one that has no name. */
#ifndef MM_MOTIF_TABLE_H
#define MM_MOTIF_TABLE_H

#include "motifs.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
#define MM_RGB(rgb) {(rgb) >> 16, (rgb) >> 8 & 255, (rgb) & 255, 255}
#define MM_PARTS(...) (const mm_motif_part[]){__VA_ARGS__, {.path = NULL}}
#define MM_NO_PARTS (const mm_motif_part[]){{.path = NULL}}
#define MM_PAIR .is_paired = true
#define MM_HEAD .is_of_head = true
#define MM_DETAIL .is_detail = true
#define MM_MOTIF(name, height, rgb, view, ...) {name, height, MM_RGB(rgb), view, MM_PARTS(__VA_ARGS__)}
#define MM_PLACE(name, height, rgb, ...) {name, height, MM_RGB(rgb), MM_FRONT_VIEW, MM_PARTS(__VA_ARGS__), .is_place = true}

/* What follows the parts is the fields of its plate. */
#define MM_PLATE(name, rgb, parts, ...) {name, 232, MM_RGB(rgb), MM_FRONT_VIEW, parts, &(const mm_plate){__VA_ARGS__}}

/* Likewise, of its pastime. */
#define MM_PASTIME(name, height, rgb, parts, ...) {name, height, MM_RGB(rgb), MM_SIDE_VIEW, parts, NULL, &(const mm_pastime){__VA_ARGS__}}
// clang-format on

extern const mm_motif mm_plant_motifs[], mm_land_motifs[], mm_sea_motifs[], mm_sky_motifs[],
    mm_building_motifs[], mm_animal_motifs[], mm_busy_animal_motifs[], mm_dinosaur_motifs[],
    mm_storybook_motifs[], mm_vehicle_motifs[], mm_food_motifs[], mm_prop_motifs[],
    mm_pastime_motifs[], mm_solo_pastime_motifs[], mm_sea_pastime_motifs[], mm_people_motifs[],
    mm_house_motifs[], mm_landmark_motifs[], mm_wild_place_motifs[], mm_thicket_motifs[],
    mm_rock_motifs[], mm_floating_motifs[], mm_street_motifs[];
extern const mm_motif mm_dinosaur_plates[], mm_storybook_plates[], mm_animal_plates[],
    mm_building_plates[], mm_vehicle_plates[], mm_thing_plates[];

#endif
