#include "motif_table.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    const mm_motif *motifs;
} groups[] = {{"friends", mm_animal_motifs},
              {"friends", mm_busy_animal_motifs},
              {"prehistory", mm_dinosaur_motifs},
              {"storybook", mm_storybook_motifs},
              {"machines", mm_vehicle_motifs},
              {"buildings", mm_house_motifs},
              {"buildings", mm_landmark_motifs},
              {"buildings", mm_building_motifs},
              {"buildings", mm_street_motifs},
              {"garden", mm_plant_motifs},
              {"garden", mm_thicket_motifs},
              {"land", mm_wild_place_motifs},
              {"land", mm_land_motifs},
              {"land", mm_rock_motifs},
              {"water", mm_sea_motifs},
              {"water", mm_floating_motifs},
              {"sky", mm_sky_motifs},
              {"children", mm_people_motifs},
              {"pastimes", mm_pastime_motifs},
              {"pastimes", mm_solo_pastime_motifs},
              {"pastimes", mm_sea_pastime_motifs},
              {"plates", mm_dinosaur_plates},
              {"plates", mm_storybook_plates},
              {"plates", mm_animal_plates},
              {"plates", mm_building_plates},
              {"plates", mm_vehicle_plates},
              {"plates", mm_thing_plates}};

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

size_t mm_motif_index(const char *name)
{
    size_t index = 0;
    for (size_t i = 0; i < MM_COUNT(groups); i++)
        for (const mm_motif *motif = groups[i].motifs; motif->name; motif++, index++)
            if (strcmp(name, motif->name) == 0)
                return index;
    return SIZE_MAX;
}

static const mm_motif *find(const mm_motif *motif, const char *name)
{
    while (motif->name && strcmp(name, motif->name) != 0)
        motif++;
    return motif->name ? motif : NULL;
}

const mm_motif *mm_motif_named(const char *name)
{
    const mm_motif *motif = NULL;
    for (size_t i = 0; i < MM_COUNT(groups) && !motif; i++)
        motif = find(groups[i].motifs, name);
    return motif;
}

#define PLATE_PREFIX "big-"

const mm_motif *mm_plate_showing(const char *name)
{
    char own[32];
    (void)snprintf(own, sizeof own, "%s%s",
                   strncmp(name, PLATE_PREFIX, strlen(PLATE_PREFIX)) == 0 ? "" : PLATE_PREFIX,
                   name);
    const mm_motif *motif = mm_motif_named(own);
    return motif && motif->plate ? motif : NULL;
}

const mm_motif *mm_plate_of_character(const mm_motif *character)
{
    for (size_t i = 0; character && i < MM_COUNT(groups); i++) {
        for (const mm_motif *each = groups[i].motifs; each->name; each++) {
            if (!each->plate)
                continue;
            const char *shown = each->name + strlen(PLATE_PREFIX);
            if (strcmp(shown, character->name) == 0 || mm_motif_for_emoji(shown) == character)
                return each;
        }
    }
    return NULL;
}

const mm_motif *mm_motif_for_emoji(const char *name)
{
    static const char *const likenesses[][2] = {{"dinosaur", "long-neck"},
                                                {"t-rex", "rex"},
                                                {"unicorn", "unicorn-foal"},
                                                {"dragon", "little-dragon"},
                                                {"fox", "fox-cub"},
                                                {"bear", "bear-cub"},
                                                {"rabbit", "baby-rabbit"},
                                                {"bunny", "baby-rabbit"},
                                                {"sheep", "lamb"},
                                                {"pig", "piglet"},
                                                {"cow", "calf"},
                                                {"duck", "duckling"},
                                                {"lion", "lion-cub"},
                                                {"elephant", "jumbo"},
                                                {"frog", "froglet"},
                                                {"owl", "owlet"},
                                                {"penguin", "little-penguin"},
                                                {"turtle", "sea-turtle"},
                                                {"alien", "martian"},
                                                {"ghost", "spook"},
                                                {"giraffe", "giraffe-calf"},
                                                {"squirrel", "red-squirrel"},
                                                {"hedgehog", "hoglet"},
                                                {"monkey", "cheeky-monkey"},
                                                {"tiger", "tiger-cub"},
                                                {"whale", "little-whale"},
                                                {"dolphin", "porpoise"},
                                                {"octopus", "little-octopus"},
                                                {"crab", "sand-crab"},
                                                {"camel", "dromedary"},
                                                {"cat", "tabby"},
                                                {"kitten", "tabby"},
                                                {"dog", "spaniel"},
                                                {"hen", "speckled-hen"},
                                                {"snowman", "snow-friend"},
                                                {"butterfly", "flutterby"},
                                                {"shark", "reef-shark"},
                                                {"crocodile", "croc"},
                                                {"santa", "father-frost"},
                                                {"princess", "little-queen"},
                                                {"robot", "tin-robot"},
                                                {"horse", "brown-pony"},
                                                {"car", "little-car"},
                                                {"bus", "school-coach"},
                                                {"tractor", "farm-tractor"},
                                                {"fire-engine", "ladder-truck"},
                                                {"train", "steam-engine"},
                                                {"airplane", "little-plane"},
                                                {"rocket", "spaceship"},
                                                {"ufo", "saucer"},
                                                {"castle", "palace"},
                                                {"house", "farmhouse"},
                                                {"cottage", "farmhouse"},
                                                {"school", "schoolhouse"},
                                                {"tent", "camp-tent"},
                                                {"treasure", "chest"},
                                                {"christmas-tree", "festive-fir"},
                                                {"rainbow", "arch"},
                                                {"sun", "sunshine"}};
    for (size_t i = 0; i < MM_COUNT(likenesses); i++)
        if (strcmp(name, likenesses[i][0]) == 0)
            return mm_motif_named(likenesses[i][1]);
    const mm_motif *food = find(mm_food_motifs, name);
    return food ? food : find(mm_prop_motifs, name);
}

bool mm_could_be_taken_for(const mm_motif *motif, const mm_motif *sought)
{
    /* What is sought, and then its look-alikes. */
    static const char *const kinds[][5] = {
        {"rocky-cave", "den", "spring-cave", "ice-cave", "stone-hut"},
        {"ice-cave", "rocky-cave", "spring-cave", "den"},
        {"stone-hut", "rocky-cave", "den"},
        {"warm-pools", "geyser"},
        {"old-skeleton", "dino-bones", "bone-dig"},
        {"big-bone", "old-skeleton"},
        {"crystal-rock", "crystals"},
        {"waterfall", "cascade"},
        {"carrot", "carrot-car"},
        {"crops", "carrot-car", "cabbage"},
        {"duck-pond", "duck-family", "white-swan", "puddle"},
        {"oasis", "puddle", "ball-pit"},
        {"crystals", "treasure-hunt", "crystal-rock"},
        {"fruit-tree", "apple-picking", "orchard-tree"},
        {"apple", "apple-picking", "fruit-tree", "orchard-tree"},
        {"speckled-hen", "hen-and-chicks"},
        {"tabby", "wall-cat"},
        {"owlet", "owl-tree"},
        {"nest", "hatchlings", "nesting-dino", "egg"},
        {"egg", "hatchlings", "nesting-dino", "baby-dino", "nest"},
        {"baby-dino", "hatchlings"},
        {"pumpkin", "squash"},
        {"little-dragon", "reading-dragon"},
        {"long-neck", "grazing-dino", "dino-family"},
        {"balloon", "air-balloon", "balloon-ride", "wagon-ride"},
        {"air-balloon", "balloon-ride"},
        {"paper-kite", "windy-day"},
        {"rain", "storm-cloud"},
        {"lightning", "storm-cloud"},
        {"saucer", "saucer-ride"},
        {"palace", "cloud-palace"},
        {"farmhouse", "log-hut", "terrace", "treehouse", "toadstool-house"},
        {"toadstool-house", "farmhouse"},
        {"town-house", "terrace"}};
    for (size_t i = 0; motif && sought && i < MM_COUNT(kinds); i++) {
        if (strcmp(kinds[i][0], sought->name) != 0)
            continue;
        for (size_t k = 1; k < MM_COUNT(kinds[i]) && kinds[i][k]; k++)
            if (strcmp(kinds[i][k], motif->name) == 0)
                return true;
    }
    return false;
}
