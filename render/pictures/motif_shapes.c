#include "motif_shapes.h"

#include "flattening.h"
#include "motif_parts.h"
#include "tracing.h"

#include <stdlib.h>

/* A motif's unit in pixels; and in those, the margin, and the gap that sets an eye apart. */
enum { UNIT = 5, MARGIN = 60, GAP = 6, FINENESS = UNIT * MM_SUBPIXELS };

typedef struct {
    mm_contours contours;
    mm_task *task;
} polygons;

static void add_side(const mm_flattening *flattening, mm_point from, mm_point to)
{
    polygons *made = flattening->context;
    mm_contours_add(&made->contours,
                    (mm_position){mm_nearest(FINENESS * from.x), mm_nearest(FINENESS * from.y)},
                    made->task);
    if (mm_distance(to, flattening->first) == 0)
        mm_contours_close(&made->contours, made->task);
}

static mm_bitmap bitmap_of(const mm_motif *motif, bool only_eyes, mm_task *task)
{
    polygons made = {.task = task};
    mm_flattening lines = mm_flattening_begin(add_side, &made, 1.5);
    mm_trace_motif(motif, only_eyes, &lines.canvas);
    mm_flattening_end(&lines);
    mm_bitmap bitmap = mm_bitmap_new((int64_t)(UNIT * mm_motif_width(motif)) + 2L * MARGIN,
                                     (int64_t)(UNIT * motif->height) + 2L * MARGIN, task);
    const int64_t margin = (int64_t)MARGIN * MM_SUBPIXELS;
    mm_bitmap_fill(&bitmap, &made.contours, (mm_scaling){1, 1, {margin, margin}});
    mm_contours_free(&made.contours);
    return bitmap;
}

/* An oval round it takes the place of the eyes as the one detail, so that no wall crosses it. Its
 * points are rounded, since they decide a maze. */
static void spare_face(mm_silhouette *silhouette, mm_box face, mm_task *task)
{
    enum { CORNERS = 48, STEPS = 1000, LEAST_CELLS = 30 };
    const mm_point size = {(double)silhouette->size.x, (double)silhouette->size.y};
    const double margin = 0.035 * fmax(size.x, size.y);
    const mm_point center = mm_box_middle(face);
    const mm_point radii = {0.62 * mm_box_width(face) + margin / size.x,
                            0.62 * mm_box_height(face) + margin / size.y};
    mm_contours_free(&silhouette->details);
    silhouette->details = (mm_contours){.count = 0};
    silhouette->least_cells = LEAST_CELLS;
    for (int i = 0; i < CORNERS; i++) {
        const double angle = 2 * MM_PI * (i + 0.5) / CORNERS;
        mm_contours_add(
            &silhouette->details,
            (mm_position){
                mm_nearest(STEPS * (center.x + radii.x * cos(angle))) * silhouette->size.x / STEPS,
                mm_nearest(STEPS * (center.y + radii.y * sin(angle))) * silhouette->size.y / STEPS},
            task);
    }
    mm_contours_close(&silhouette->details, task);
}

bool mm_silhouette_of_motif(mm_silhouette *silhouette, const mm_motif *motif, bool spares_face,
                            mm_task *task)
{
    mm_bitmap body = bitmap_of(motif, false, task);
    mm_bitmap eyes = spares_face ? mm_bitmap_blank(&body) : bitmap_of(motif, true, task);
    mm_bitmap sockets = mm_bitmap_copy(&eyes);
    mm_bitmap_grow(&sockets, GAP);
    mm_bitmap_subtract(&body, &sockets);
    mm_bitmap_add(&body, &eyes);
    mm_contours drawing = {.count = 0};
    if (mm_trace_bitmap(&body, (mm_tracing){5, MM_SUBPIXELS / 3, 10, {1, 1, {0, 0}}}, &drawing) &&
        ((drawing.count > 0 && !motif->pastime) ||
         mm_refuse(task, "%s has no outline: mazemake pictures shapes lists the good ones",
                   motif->name)))
        mm_silhouette_of_contours(silhouette, &drawing, MM_WITH_DETAILS, task);
    mm_box face;
    if (spares_face && !motif->plate && mm_ok(task) && mm_find_face(motif, &face))
        spare_face(silhouette, face, task);
    mm_contours_free(&drawing);
    free(body.bits);
    free(eyes.bits);
    free(sockets.bits);
    return mm_ok(task);
}
