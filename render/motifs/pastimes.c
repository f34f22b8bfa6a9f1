#include "pastimes.h"

#include "actors.h"
#include "expressions.h"
#include "motif_lists.h"
#include "motif_parts.h"
#include "recording.h"
#include "turning.h"

#define CHIN 0.2 /* below a mouth, by the height */

enum { LEAST_LINES = 38 }; /* across a part, which has a finer pen if it is small */

static bool has_actors(const char *list)
{
    bool has = false;
    for (mm_listed_motif listed; mm_next_listed(&list, &listed);)
        has |= listed.is_posed;
    return has;
}

bool mm_can_play(const mm_motif *motif, const mm_motif *whole, bool is_under_water)
{
    if (mm_player_width(motif) == 0 || mm_swims(motif) != is_under_water)
        return false;
    return mm_build_of(motif) || !(whole->plate ? has_actors(whole->plate->guests)
                                                : has_actors(whole->pastime->behind) ||
                                                      has_actors(whole->pastime->before));
}

/* The share of it that may be sunk in a boat or a cart, and leave its face clear. */
static double deepest(const mm_motif *motif)
{
    mm_box face;
    return motif && mm_find_face(motif, &face) ? fmax(1 - face.high.y - CHIN, 0) : 0;
}

typedef struct {
    mm_players players;
    size_t drawn; /* of those */
    mm_transform transform;
    const mm_brush *brush;
} drawing;

static mm_listed_motif with_player(mm_listed_motif listed, const mm_motif *player)
{
    listed.motif = player;
    listed.width *= mm_player_width(player);
    listed.depth = listed.depth > 0 ? fmin(listed.depth, deepest(player)) : 0;
    return listed;
}

static mm_brush brush_for(const drawing *work, mm_listed_motif listed)
{
    mm_brush brush = *work->brush;
    brush.line = fmax(fmin(brush.line, listed.width * work->transform.scale.y / LEAST_LINES),
                      brush.least_line);
    return brush;
}

static void draw_whole(const drawing *work, mm_listed_motif listed)
{
    const bool is_mirrored = work->transform.scale.x < 0;
    mm_turning tilted =
        mm_turning_begin(work->brush->canvas, mm_transformed(listed.foot, work->transform),
                         is_mirrored ? -listed.tilt : listed.tilt, 1);
    mm_brush brush = brush_for(work, listed);
    brush.canvas = &tilted.canvas;
    listed.foot = (mm_point){0, 0};
    listed.width *= work->transform.scale.y;
    mm_laughing_motif room;
    mm_draw_motif(listed.is_laughing ? mm_laughing(listed.motif, &room) : listed.motif,
                  listed.motif->color, mm_listed_box(listed), listed.is_mirrored != is_mirrored,
                  &brush);
}

/* An actor's near arm comes after the pastime's own parts, so that it can hold them. */
typedef enum { BODIES = 1, NEAR_ARMS = 2, ALL = BODIES | NEAR_ARMS } layers;

static void draw_listed(drawing *work, const char *list, layers wanted)
{
    for (mm_listed_motif listed; mm_next_listed(&list, &listed);) {
        const mm_motif *player = listed.motif ? NULL : work->players.motifs[work->drawn++];
        if (listed.is_posed && mm_build_of(player)) {
            const mm_brush brush = brush_for(work, listed);
            listed.motif = player;
            if (wanted & BODIES)
                mm_draw_actor(&listed, work->transform, &brush);
            if (wanted & NEAR_ARMS)
                mm_draw_near_arm(&listed, work->transform, &brush);
        } else if ((wanted & BODIES) && (player || listed.motif)) {
            draw_whole(work, player ? with_player(listed, player) : listed);
        }
    }
}

void mm_draw_players(const char *list, mm_players players, mm_transform transform,
                     const mm_brush *brush)
{
    draw_listed(&(drawing){players, 0, transform, brush}, list, ALL);
}

void mm_draw_pastime(const mm_motif *pastime, mm_color color, mm_players players, mm_box box,
                     bool is_mirrored, const mm_brush *brush)
{
    drawing work = {players, 0, mm_motif_transform(pastime, box, is_mirrored), brush};
    mm_motif backdrop = *pastime;
    backdrop.parts = pastime->pastime->backdrop;
    if (backdrop.parts)
        mm_draw_motif(&backdrop, color, box, is_mirrored, brush);
    draw_listed(&work, pastime->pastime->behind, BODIES);
    mm_draw_motif(pastime, color, box, is_mirrored, brush);
    work.drawn = 0;
    draw_listed(&work, pastime->pastime->behind, NEAR_ARMS);
    draw_listed(&work, pastime->pastime->before, ALL);
}
