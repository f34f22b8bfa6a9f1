/* The built-in pictures are line drawings, so each is filled with one colour, light enough to show
 * its lines. */
#include "picture_names.h"

#include <string.h>

typedef struct {
    mm_color color;
    const char *names; /* each between spaces */
} color_group;

static const color_group groups[] = {
    {{255, 104, 96, 255},
     " apple balloon bow car cherries crab drum fire-engine flag fuel gift heart "
     "ladybug mailbox meat mittens mushroom racing-car rocket rooster rose sled socks "
     "strawberry target tomato train tulip umbrella watermelon "},
    {{255, 160, 64, 255},
     " basketball butterfly carrot fire fish fox helicopter kitten cat maple-leaf peach pizza "
     "pumpkin scooter shrimp tent tiger truck "},
    {{255, 220, 72, 255},
     " alarm-clock baby-chick banana bee bell bus candle cheese chick comet crown duck fries "
     "giraffe hatchling honey key lemon light-bulb lightning lion lock medal moon pencil "
     "pineapple pufferfish ring shooting-star smiley sparkles star sun sunflower taxi treasure "
     "trophy "},
    {{132, 212, 104, 255},
     " alien broccoli cactus christmas-tree clover crocodile dinosaur dragon frog island jeep "
     "leaf lizard palm pear pine shamrock snake t-rex tractor tree turtle "},
    {{128, 204, 255, 255},
     " airplane anchor bicycle bird dolphin earth gem police-car rain sailboat shark shield ship "
     "skate snowflake speedboat tuna ufo van wave whale "},
    {{200, 168, 255, 255}, " bat book castle crystal-ball grapes octopus spider squid top-hat "},
    {{255, 176, 204, 255},
     " blossom bouquet cake candy doughnut flower ice-cream lollipop party pig princess shell "},
    {{222, 176, 124, 255},
     " ant bear boar bread bull burger camel chocolate cookie cottage croissant dog eagle guitar "
     "hamster hedgehog hen horse hot-dog house husky monkey owl pancakes paws peanut pie pretzel "
     "rabbit "
     "school snail squirrel taco turkey "},
    {{255, 222, 190, 255}, " angel baby boy girl egg "},
    {{204, 212, 224, 255}, " elephant koala mouse robot satellite telescope wolf "},
};

mm_color mm_picture_color(const mm_named_picture *picture)
{
    const size_t length = picture ? strlen(picture->name) : 0;
    for (size_t i = 0; picture && i < MM_COUNT(groups); i++)
        for (const char *at = groups[i].names; (at = strstr(at, picture->name)); at++)
            if (at[-1] == ' ' && at[length] == ' ')
                return groups[i].color;
    return MM_WHITE;
}
