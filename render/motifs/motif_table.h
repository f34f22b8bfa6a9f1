/* The motifs, by kind. Each list ends with one that has no name. */
#ifndef MM_MOTIF_TABLE_H
#define MM_MOTIF_TABLE_H

#include "motifs.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define MM_MOTIF(name, height, rgb, view, ...)                                                     \
    {                                                                                              \
        name, height, {(rgb) >> 16, (rgb) >> 8 & 255, (rgb)&255, 255}, view,                       \
            (const mm_motif_part[])                                                                \
        {                                                                                          \
            __VA_ARGS__,                                                                           \
            {                                                                                      \
                .path = NULL                                                                       \
            }                                                                                      \
        }                                                                                          \
    }

extern const mm_motif mm_plant_motifs[], mm_land_motifs[], mm_sea_motifs[], mm_sky_motifs[],
    mm_building_motifs[], mm_animal_motifs[], mm_dinosaur_motifs[], mm_storybook_motifs[],
    mm_vehicle_motifs[], mm_food_motifs[], mm_prop_motifs[];

#endif
