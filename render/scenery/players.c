#include "players.h"

#include "habitats.h"
#include "motif_lists.h"

enum { PLAYERS = 71 }; /* a use of chance */

static bool is_among(const mm_players *players, const mm_motif *character)
{
    bool is = false;
    for (size_t i = 0; i < MM_MOST_PLAYERS; i++)
        is |= mm_is_pose_of(character, players->motifs[i]);
    return is;
}

static bool is_in_pastime(const mm_landscape *landscape, const mm_thing *thing,
                          const mm_motif *character)
{
    return mm_is_pastime(thing->picture) &&
           (is_among(&landscape->players[thing - landscape->scenery->things], character) ||
            (mm_player_width(character) > 0 &&
             mm_times_in_pastime(thing->picture->motif, character) > 0));
}

bool mm_is_playing(const mm_landscape *landscape, const mm_motif *character)
{
    bool is = is_among(&landscape->guests, character);
    for (size_t i = 0; character && i < landscape->thing_count; i++)
        is |= is_in_pastime(landscape, landscape->things[i].thing, character);
    return is;
}

static bool is_free(const mm_landscape *landscape, const mm_thing *thing, const mm_motif *whole)
{
    const mm_motif *motif = thing->picture->motif;
    if (thing->habitat >= MM_TO_COLLECT ||
        !mm_can_play(motif, whole, mm_is_under_water(landscape->scenery)))
        return false;
    for (size_t i = 0; i < landscape->thing_count; i++)
        if (mm_is_pose_of(motif, landscape->things[i].thing->picture->motif))
            return false;
    return !mm_is_reserved(landscape, thing) && !mm_is_playing(landscape, motif);
}

static bool has_reserved_prop(const mm_landscape *landscape, const mm_motif *pastime)
{
    bool has = false;
    for (size_t i = 0; i < MM_MOST_KEPT_THINGS; i++)
        has |= landscape->reserved[i] && landscape->reserved[i]->motif &&
               mm_times_in_pastime(pastime, landscape->reserved[i]->motif) > 0;
    return has;
}

/* Of those that are free, and not in the pastime or plate already; or NULL. */
static const mm_motif *draw_lots(const mm_landscape *landscape, const mm_motif *whole,
                                 const mm_players *chosen)
{
    const mm_scenery *scenery = landscape->scenery;
    const mm_motif *best = NULL;
    double most = -1;
    for (size_t i = 0; i < scenery->thing_count; i++) {
        const mm_thing *thing = &scenery->things[i];
        const double lot = mm_chance_at(landscape, PLAYERS, i);
        if (lot > most && is_free(landscape, thing, whole) &&
            !is_among(chosen, thing->picture->motif) &&
            (whole->plate || mm_times_in_pastime(whole, thing->picture->motif) == 0)) {
            best = thing->picture->motif;
            most = lot;
        }
    }
    return best;
}

bool mm_choose_players(mm_landscape *landscape, const mm_thing *pastime)
{
    const mm_motif *motif = pastime->picture->motif;
    mm_players *players = &landscape->players[pastime - landscape->scenery->things];
    if (players->motifs[0] || has_reserved_prop(landscape, motif))
        return false;
    for (size_t i = 0; i < mm_times_in_pastime(motif, NULL); i++) {
        players->motifs[i] = draw_lots(landscape, motif, players);
        if (!players->motifs[i])
            return false;
    }
    return true;
}

mm_players mm_choose_guests(const mm_landscape *landscape, const mm_motif *plate)
{
    mm_players guests = {{NULL}};
    for (size_t i = 0; i < mm_times_listed(plate->plate->guests, NULL); i++)
        guests.motifs[i] = draw_lots(landscape, plate, &guests);
    return guests;
}
