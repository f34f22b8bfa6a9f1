#include "plates.h"

#include "motif_lists.h"
#include "recording.h"

#define STAND_SIDE 37.0
#define LEAST_GIANT 56.0 /* so wide, a character is part of the plate, and takes its colour */
#define FLOOR_PALENESS 0.74
#define BOLDNESS 1.9 /* of its lines, by those of small things */

mm_box mm_plate_stand(const mm_motif *plate, size_t end)
{
    return mm_box_about(mm_offset(plate->plate->stands[end], (mm_point){0, -0.5}, STAND_SIDE),
                        (mm_point){STAND_SIDE, STAND_SIDE});
}

mm_color mm_plate_color(const mm_motif *plate, unsigned mood)
{
    if (mood == 0)
        return plate->color;
    const uint32_t rgb = plate->plate->other_colors[mood - 1];
    return (mm_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

mm_color mm_floor_color(const mm_motif *plate, unsigned mood)
{
    return mm_lighter(mm_tone_color(plate->plate->floor_tone, mm_plate_color(plate, mood)),
                      FLOOR_PALENESS);
}

static void draw_listed(const mm_placed_plate *plate, const char *list, const mm_brush *brush)
{
    for (mm_listed_motif listed; mm_next_listed(&list, &listed);) {
        const mm_motif *motif = listed.motif;
        const bool is_giant = listed.width >= LEAST_GIANT && motif->view != MM_BACKGROUND;
        mm_brush own = *brush;
        own.line *= is_giant ? BOLDNESS : 1;
        if (is_giant || (motif != plate->absent[0] && motif != plate->absent[1]))
            mm_draw_motif(motif,
                          is_giant ? mm_plate_color(plate->motif, plate->mood) : motif->color,
                          mm_transformed_box(mm_listed_box(listed), plate->transform),
                          listed.is_mirrored, &own);
    }
}

void mm_draw_plate(const mm_placed_plate *plate, const mm_brush *brush)
{
    const mm_motif *motif = plate->motif;
    mm_brush bold = *brush;
    bold.line *= BOLDNESS;
    draw_listed(plate, motif->plate->behind, brush);
    mm_draw_motif(motif, mm_plate_color(motif, plate->mood),
                  mm_transformed_box(mm_plate_box(motif), plate->transform), false, &bold);
    draw_listed(plate, motif->plate->before, brush);
    mm_draw_players(motif->plate->guests, plate->guests, plate->transform, brush);
}
