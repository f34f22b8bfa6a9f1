#include "pastimes.h"

#include "expressions.h"
#include "motif_lists.h"
#include "motif_parts.h"
#include "recording.h"
#include "turning.h"

#include <string.h>

#define CHIN 0.2 /* below a mouth, by the height */

enum { LEAST_LINES = 44 }; /* across a part, which has a finer pen if it is small */

typedef enum { WALKS, SWIMS } gait;

typedef struct {
    const char *name;
    double stature; /* by a child's; nearer to that than in life, so that all can be seen */
    gait gait;
} player;

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
static const player all_players[] = {
    {"pigtail-girl", 1}, {"cap-boy", 1}, {"curly-girl", 1}, {"stripy-boy", 1}, {"raincoat-girl", 1}, {"dungaree-boy", 1},
    {"fox-cub", 0.95}, {"bear-cub", 1.05}, {"baby-rabbit", 0.9}, {"lamb", 1}, {"piglet", 0.95}, {"calf", 1.08},
    {"duckling", 0.76}, {"lion-cub", 1.04}, {"jumbo", 1.12}, {"froglet", 0.7}, {"owlet", 0.76}, {"little-penguin", 0.88},
    {"polar-cub", 1.02}, {"giraffe-calf", 1.12}, {"fawn", 1.04}, {"red-squirrel", 0.82}, {"hoglet", 0.74},
    {"cheeky-monkey", 0.98}, {"tiger-cub", 1.04}, {"tabby", 0.86}, {"spaniel", 0.9}, {"speckled-hen", 0.8},
    {"brown-pony", 1.1}, {"dromedary", 1.12},
    {"long-neck", 1.12}, {"triceratops", 1.04}, {"stegosaurus", 1.04}, {"rex", 1.08}, {"ankylosaurus", 0.96},
    {"duckbill", 1.06}, {"baby-dino", 0.8}, {"sailback", 1.06}, {"little-flier", 0.98}, {"raptor", 1.02},
    {"dome-head", 1.04}, {"frill-neck", 1.06}, {"long-tail", 1.1}, {"horn-nose", 1.04},
    {"unicorn-foal", 1.08}, {"sky-unicorn", 1.08}, {"sun-unicorn", 1.08}, {"mint-unicorn", 1.08},
    {"leaping-unicorn", 1.08}, {"tiny-unicorn", 0.9}, {"dancing-unicorn", 1.04}, {"little-dragon", 1.06}, {"pixie", 0.92},
    {"little-queen", 1}, {"little-knight", 1}, {"little-wizard", 1.04}, {"little-witch", 1}, {"spook", 0.9},
    {"spacewalker", 1}, {"martian", 0.96}, {"tin-robot", 0.96}, {"star-blob", 0.88},
    {"father-frost", 1.06}, {"little-elf", 0.9}, {"ginger-biscuit", 0.86}, {"red-nose", 1.06}, {"snow-friend", 1},
    {"sea-princess", 1.04, SWIMS}, {"little-octopus", 0.95, SWIMS}, {"sand-crab", 0.8, SWIMS}, {"seahorse", 0.8, SWIMS},
    {"sea-turtle", 0.95, SWIMS}, {"porpoise", 1.02, SWIMS}, {"little-whale", 1.08, SWIMS}};
// clang-format on

static const player *player_of(const mm_motif *motif)
{
    for (const player *each = all_players; motif && each < all_players + MM_COUNT(all_players);
         each++)
        if (strcmp(each->name, motif->name) == 0)
            return each;
    return NULL;
}

bool mm_can_play(const mm_motif *motif, bool is_under_water)
{
    const player *found = player_of(motif);
    return found && (found->gait == SWIMS) == is_under_water;
}

/* A tall player and a long one of the same stature cover the same area. */
double mm_player_width(const mm_motif *motif)
{
    const player *found = player_of(motif);
    return found ? found->stature * fmin(sqrt(MM_MOTIF_WIDTH / motif->height), 1.04) : 0;
}

bool mm_is_character(const mm_motif *motif)
{
    return motif && (player_of(motif) || (motif->view == MM_SIDE_VIEW && !motif->pastime));
}

size_t mm_times_in_pastime(const mm_motif *pastime, const mm_motif *motif)
{
    return mm_times_listed(pastime->pastime->behind, motif) +
           mm_times_listed(pastime->pastime->before, motif);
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

static void draw_listed(drawing *work, const char *list)
{
    const double scale = work->transform.scale.y;
    const bool is_mirrored = work->transform.scale.x < 0;
    for (mm_listed_motif listed; mm_next_listed(&list, &listed);) {
        if (!listed.motif) {
            listed.motif = work->players.motifs[work->drawn++];
            listed.width *= mm_player_width(listed.motif);
            if (listed.depth > 0)
                listed.depth = fmin(listed.depth, deepest(listed.motif));
        }
        if (!listed.motif)
            continue;
        mm_turning tilted =
            mm_turning_begin(work->brush->canvas, mm_transformed(listed.foot, work->transform),
                             is_mirrored ? -listed.tilt : listed.tilt, 1);
        mm_brush brush = *work->brush;
        brush.canvas = &tilted.canvas;
        listed.foot = (mm_point){0, 0};
        listed.width *= scale;
        brush.line = fmax(fmin(brush.line, listed.width / LEAST_LINES), brush.least_line);
        mm_laughing_motif room;
        mm_draw_motif(listed.is_laughing ? mm_laughing(listed.motif, &room) : listed.motif,
                      listed.motif->color, mm_listed_box(listed), listed.is_mirrored != is_mirrored,
                      &brush);
    }
}

void mm_draw_players(const char *list, mm_players players, mm_transform transform,
                     const mm_brush *brush)
{
    draw_listed(&(drawing){players, 0, transform, brush}, list);
}

mm_players mm_children(void)
{
    mm_players children;
    for (size_t i = 0; i < MM_MOST_PLAYERS; i++)
        children.motifs[i] = mm_motif_named(all_players[i].name);
    return children;
}

void mm_draw_pastime(const mm_motif *pastime, mm_color color, mm_players players, mm_box box,
                     bool is_mirrored, const mm_brush *brush)
{
    drawing work = {players, 0, mm_motif_transform(pastime, box, is_mirrored), brush};
    mm_motif backdrop = *pastime;
    backdrop.parts = pastime->pastime->backdrop;
    if (backdrop.parts)
        mm_draw_motif(&backdrop, color, box, is_mirrored, brush);
    draw_listed(&work, pastime->pastime->behind);
    mm_draw_motif(pastime, color, box, is_mirrored, brush);
    draw_listed(&work, pastime->pastime->before);
}
