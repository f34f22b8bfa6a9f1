#include "plates.h"

#include "recording.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* The list is our own, so it is not checked. */
static void draw_listed(const mm_placed_plate *plate, const char *list, const mm_brush *brush)
{
    while (list && *list) {
        char name[24];
        char *next = strchr(list, ' ');
        (void)snprintf(name, sizeof name, "%.*s", (int)(next - list), list);
        const mm_motif *named = mm_motif_named(name);
        const mm_motif *motif = named ? named : mm_motif_for_emoji(name);
        const double x = (double)strtol(next, &next, 10);
        const double y = (double)strtol(next, &next, 10);
        const double width = (double)strtol(next, &next, 10);
        const mm_point size = {fabs(width), fabs(width) * motif->height / MM_MOTIF_WIDTH};
        const bool is_giant = size.x >= LEAST_GIANT && motif->view != MM_BACKGROUND;
        mm_brush own = *brush;
        own.line *= is_giant ? BOLDNESS : 1;
        if (is_giant || (motif != plate->absent[0] && motif != plate->absent[1]))
            mm_draw_motif(motif,
                          is_giant ? mm_plate_color(plate->motif, plate->mood) : motif->color,
                          mm_transformed_box(mm_box_about((mm_point){x, y - size.y / 2}, size),
                                             plate->transform),
                          width < 0, &own);
        list = next + (*next == ' ');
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
}
