#include "motif_table.h"

#include <string.h>

static const struct {
    const char *name;
    const mm_motif *motifs;
} groups[] = {{"friends", mm_animal_motifs},
              {"machines", mm_vehicle_motifs},
              {"buildings", mm_building_motifs},
              {"garden", mm_plant_motifs},
              {"land", mm_land_motifs},
              {"water", mm_sea_motifs},
              {"sky", mm_sky_motifs}};

const mm_motif *mm_motif_at(size_t index, const char **group)
{
    for (size_t i = 0; i < MM_COUNT(groups); i++) {
        if (group)
            *group = groups[i].name;
        for (const mm_motif *motif = groups[i].motifs; motif->name; motif++)
            if (index-- == 0)
                return motif;
    }
    return NULL;
}

const mm_motif *mm_motif_named(const char *name)
{
    for (size_t i = 0; i < MM_COUNT(groups); i++)
        for (const mm_motif *motif = groups[i].motifs; motif->name; motif++)
            if (strcmp(name, motif->name) == 0)
                return motif;
    return NULL;
}
