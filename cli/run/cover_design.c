#include "cover_design.h"

#include "landscape.h"
#include "likenesses.h"
#include "making.h"
#include "values.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *name; /* NULL for none */
    mm_color color;
} shape;

/* The hero's, or else that of the next of the ornaments that makes a good one. */
static shape shape_of(const mm_cover *cover, const mm_job *job)
{
    const char *stated = job->cover.shape;
    const size_t count = stated ? 1 : job->page.ornament_count;
    if (stated && mm_shape_named(stated))
        return (shape){stated, MM_SUNNY};
    for (size_t i = 0; i < count; i++) {
        const uint32_t code =
            stated ? mm_picture_code(stated) : job->cover.ornament_codes[(cover->seed + i) % count];
        const mm_named_picture *named = mm_picture_of_code(code);
        const mm_motif *motif = mm_motif_of_code(code);
        if (motif && !motif->plate && !motif->pastime)
            return (shape){motif->name, abs(motif->color.red - motif->color.blue) < 60 &&
                                                abs(motif->color.green - motif->color.blue) < 60
                                            ? MM_SUNNY
                                            : motif->color};
        if (named && mm_makes_good_shape(named, mm_picture_set_named(job->cover.picture_font)))
            return (shape){named->name, mm_picture_color(named)};
    }
    return (shape){NULL, MM_SUNNY};
}

/* The look of a puzzle in the place that the book is most often in, and if it can be, with a sky,
 * and from the hero's own story. NULL if none has a scenery. */
static const mm_look *borrowed_look(const mm_cover *cover, const mm_job *job)
{
    enum { LOOKED_AT = 100 };
    const uint32_t count = MM_MIN(job->count, (uint32_t)LOOKED_AT);
    const mm_look *found = NULL;
    unsigned most = 0;
    for (uint32_t i = 0; i < count; i++) {
        const mm_look *look = job->specs[(cover->seed / 8 + i) % count].look;
        unsigned merit = look->scenery ? 2 * count * mm_has_sky(look->scenery) +
                                             (look->pictures[0] == cover->hero)
                                       : 0;
        for (uint32_t k = 0; k < count; k++)
            merit += 2U * mm_is_same_place(look->scenery, job->specs[k].look->scenery);
        found = merit > most ? look : found;
        most = MM_MAX(most, merit);
    }
    return found;
}

/* What the front maze's hero seeks in the book, in that look's place if it can be; or NULL. */
static const mm_picture *goal_for(const mm_cover *cover, const mm_job *job, const mm_look *borrowed)
{
    const mm_picture *start = cover->front_look.pictures[0];
    const mm_picture *found = NULL;
    unsigned most = 0;
    for (uint32_t i = 0; borrowed && i < job->count; i++) {
        const mm_look *look = job->specs[i].look;
        const mm_picture *goal = look->pictures[1];
        if (!goal || goal == start || goal == cover->hero)
            continue;
        const unsigned merit = 1 + 4U * (look->pictures[0] == start) +
                               2U * mm_is_same_place(look->scenery, borrowed->scenery) +
                               mm_is_place(goal);
        found = merit > most ? goal : found;
        most = MM_MAX(most, merit);
    }
    return found;
}

/* The one that is named as the cover's picture, or else that of the next of the ornaments that has
 * one; or NULL. */
static const mm_motif *plate_of(const mm_cover *cover, const mm_job *job)
{
    const size_t count = job->page.ornament_count;
    const mm_motif *plate = NULL;
    if (job->cover.shape)
        return mm_plate_of_code(mm_picture_code(job->cover.shape));
    for (size_t i = 0; i < count && !plate; i++)
        plate = mm_plate_of_character(job->ornaments[(cover->seed % 2 + i) % count]->motif);
    return plate;
}

/* A picture from a file is shown whole, unless it is asked to fill the front. */
static mm_cover_style usual_style(const mm_cover *cover, const mm_job *job, bool has_scenery)
{
    static const mm_cover_style scenic[] = {MM_HERO_COVER, MM_PLATE_COVER,  MM_BAND_COVER,
                                            MM_HERO_COVER, MM_WINDOW_COVER, MM_PLATE_COVER,
                                            MM_SCENE_COVER};
    const uint64_t choice = mm_mix(cover->seed);
    const bool is_playful = job->page.ornament_count > 0;
    if (job->cover.cover.hero && !job->cover.shape)
        return is_playful && has_scenery ? MM_HERO_COVER : MM_RINGS_COVER;
    if (has_scenery)
        return scenic[choice % MM_COUNT(scenic)];
    if (shape_of(cover, job).name)
        return MM_SHAPE_COVER;
    return is_playful         ? MM_PAGES_COVER
           : job->cover.shape ? MM_RINGS_COVER
                              : MM_RINGS_COVER + choice % 2;
}

void mm_design_cover(mm_cover *cover, const mm_run *run)
{
    mm_look *look = &cover->front_look;
    const mm_job *job = &run->job;
    const mm_cover *asked = &job->cover.cover;
    cover->seed = mm_hash(mm_seed_of(run, 0), MM_STREAM_SCENES) >> 32;
    cover->hero = asked->hero || !job->page.ornament_count
                      ? asked->hero
                      : job->ornaments[cover->seed % MM_MIN(job->page.ornament_count, 2)];

    const mm_look *borrowed = borrowed_look(cover, job);
    const shape outline = shape_of(cover, job);
    const mm_motif *motif =
        outline.name
            ? mm_motif_of_code(mm_code_for_shape(mm_picture_code(outline.name),
                                                 mm_picture_set_named(job->cover.picture_font)))
            : NULL;
    cover->hero_color = outline.color;
    if (motif)
        cover->figure = mm_picture_of_motif(motif);
    cover->style =
        asked->style < MM_COVER_STYLES ? asked->style : usual_style(cover, job, borrowed);
    if (cover->hero && cover->hero->motif && cover->hero->motif->plate)
        cover->style = MM_PLATE_COVER; /* no other would put a maze in it */
    if (cover->style == MM_PLATE_COVER && !plate_of(cover, job))
        cover->style = MM_SCENE_COVER;
    if (cover->style == MM_RINGS_COVER)
        cover->hero = asked->hero;
    *look = mm_default_look();
    look->scenery = borrowed ? borrowed->scenery : job->cover.scenery;
    look->printed_art = cover->art;
    look->wants_blue_sky = true;
    if (cover->style == MM_PLATE_COVER) {
        look->rounded = true;
        look->plate = plate_of(cover, job);
        look->picture_is_chosen[0] = look->picture_is_chosen[1] = true; /* the badges are there */
        return;
    }
    /* A large hero is not in the maze as well. */
    look->pictures[0] = mm_has_large_hero(cover) && job->page.ornament_count > 1
                            ? job->ornaments[job->ornaments[0] == cover->hero]
                            : cover->hero;
    look->pictures[1] = goal_for(cover, job, borrowed);
    if (!mm_has_large_hero(cover) || cover->hero)
        return;
    const mm_thing *start = mm_scenery_thing(look->scenery, MM_AT_START, cover->seed);
    cover->hero = start ? start->picture : NULL;
}

mm_maze *mm_make_front_maze(const mm_cover *cover, const mm_run *run, mm_task *task)
{
    enum { OLDEST_BEGINNER = 4 }; /* whose book has no large maze, and so must show none */
    static const struct {
        const char *grid, *level;
        double cells; /* of a rectangle */
    } fronts[MM_COVER_STYLES] = {
        [MM_SCENE_COVER] = {"roads", "4", 96},   [MM_HERO_COVER] = {"roads", "4", 78},
        [MM_BAND_COVER] = {"roads", "4", 78},    [MM_WINDOW_COVER] = {"roads", "4", 96},
        [MM_SHAPE_COVER] = {"organic", "4", 0},  [MM_RINGS_COVER] = {"polar", "6", 0},
        [MM_FIELD_COVER] = {"square", "5", 250}, [MM_PLATE_COVER] = {"square", "3", 0}};
    if (!fronts[cover->style].grid)
        return NULL;
    const char *outline = shape_of(cover, &run->job).name;
    const uint32_t age = run->job.specs[run->job.count - 1].age;
    const double cells =
        fronts[cover->style].cells * (age > 0 && age <= OLDEST_BEGINNER ? 0.55 : 1);
    const double cols = round(sqrt(cells * mm_front_maze_aspect(cover)));
    char size[2 * MM_NUMBER_SIZE];
    const mm_number seed = mm_decimal((double)cover->seed, 0);
    mm_options options = {.finder = run->assets.finder};
    mm_options_put(&options, MM_OPT_SEED, seed.text);
    mm_options_put(&options, MM_OPT_GRID, fronts[cover->style].grid);
    mm_options_put(&options, MM_OPT_DIFFICULTY, fronts[cover->style].level);
    if (cols > 0) {
        (void)snprintf(size, sizeof size, "%.0fx%.0f", fmax(cols, 4),
                       fmax(round(cols / mm_front_maze_aspect(cover)), 4));
        mm_options_put(&options, MM_OPT_SIZE, size);
    }
    if (mm_has_large_hero(cover)) /* which leaves no room for land behind the finish */
        mm_options_put(&options, MM_OPT_FINISH, cover->seed % 2 ? "bottom-right" : "bottom-left");
    if (cover->style == MM_SHAPE_COVER) {
        mm_options_put(&options, MM_OPT_SHAPE, outline ? outline : "heart");
        mm_options_put(&options, MM_OPT_PICTURE_FONT, run->job.cover.picture_font);
    }
    if (cover->style == MM_PLATE_COVER) {
        mm_options_put(&options, MM_OPT_SHAPE, cover->front_look.plate->name);
        mm_options_put(&options, MM_OPT_SIZE, "8");
        mm_options_put(&options, MM_OPT_SMOOTH, "yes");
    }
    return mm_make_alone(&options, task);
}
