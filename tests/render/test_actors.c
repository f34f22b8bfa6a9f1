/* Characters in the poses of a pastime. */
#include "actors.h"
#include "flattening.h"
#include "pastimes.h"
#include "support/scenes.h"

TEST(the_head_of_every_actor_has_its_eyes_and_sits_on_its_neck)
{
    size_t count = 0;
    const mm_motif *motif = NULL;
    for (size_t i = 0; (motif = mm_motif_at(i, NULL)); i++) {
        const mm_build *build = mm_build_of(motif);
        bool has_eyes = false;
        bool has_head = false;
        for (const mm_motif_part *part = motif->parts; part->path; part++) {
            has_head |= part->is_of_head;
            has_eyes |= part->is_of_head && part->kind == MM_SOLID && part->tone == MM_EYE;
        }
        CHECK(!build || (has_eyes && build->neck.y < motif->height), "%s", motif->name);
        CHECK(build || !has_head || strstr(motif->name, "unicorn"), "%s", motif->name);
        count += build != NULL;
    }
    assert_true(count > 50);
}

typedef struct {
    mm_point sought;
    double nearest;
} search;

static void approach(const mm_flattening *flattening, mm_point from, mm_point to)
{
    search *work = flattening->context;
    (void)from;
    work->nearest = fmin(work->nearest, mm_distance(to, work->sought));
}

/* From that point of the pastime to the nearest outline of the actor, by its width. */
static double miss_of(const mm_listed_motif *actor, mm_transform transform, mm_point at)
{
    search work = {mm_transformed(at, transform), INFINITY};
    mm_flattening lines = mm_flattening_begin(approach, &work, 1);
    const mm_brush brush = {&lines.canvas, MM_COLOR_ART, .line = 0.1};
    mm_draw_actor(actor, transform, &brush);
    mm_draw_near_arm(actor, transform, &brush);
    mm_flattening_end(&lines);
    return work.nearest / transform.scale.y / actor->width;
}

static size_t check_poses(const char *list, const char *name)
{
    static const mm_transform transforms[] = {{{2, 2}, {10, 20}}, {{-3, 3}, {700, 0}}};
    size_t count = 0;
    for (mm_listed_motif actor; mm_next_listed(&list, &actor); count += actor.is_posed) {
        actor.motif = mm_motif_named("bear-cub");
        const mm_point ends[] = {actor.pose.hands[0], actor.pose.hands[1], actor.pose.feet[0],
                                 actor.pose.feet[1]};
        for (size_t i = 0; actor.is_posed && i < (mm_has_legs(actor.pose) ? 4U : 2U); i++) {
            CHECK(mm_distance(ends[i], actor.foot) < (i < 2 ? 0.86 : 0.54) * actor.width,
                  "%s: limb %zu is stretched", name, i);
            CHECK(miss_of(&actor, transforms[i % 2], ends[i]) < 0.08, "%s: limb %zu", name, i);
        }
    }
    return count;
}

TEST(hands_and_feet_reach_their_places_either_way_round_without_stretching)
{
    size_t count = 0;
    const mm_motif *motif = NULL;
    for (size_t i = 0; (motif = mm_motif_at(i, NULL)); i++) {
        if (motif->plate)
            count += check_poses(motif->plate->guests, motif->name);
        if (motif->pastime)
            count += check_poses(motif->pastime->behind, motif->name) +
                     check_poses(motif->pastime->before, motif->name);
    }
    assert_true(count > 100);
}

TEST(only_those_who_have_limbs_are_posed)
{
    const mm_motif *posed = mm_motif_named("see-saw");
    const mm_motif *whole = mm_motif_named("sea-tea");
    assert_true(mm_can_play(mm_motif_named("lamb"), posed, false));
    assert_false(mm_can_play(mm_motif_named("lamb"), whole, true));
    assert_false(mm_can_play(mm_motif_named("owlet"), posed, false));
    assert_true(mm_can_play(mm_motif_named("owlet"), mm_motif_named("big-party"), false));
    assert_false(mm_can_play(mm_motif_named("seahorse"), posed, true));
    assert_true(mm_can_play(mm_motif_named("seahorse"), whole, true));
    assert_false(mm_can_play(mm_motif_named("oak"), whole, false));
}

static void count_solos(const mm_scene *scene, void *context)
{
    const mm_picture *rivals[2] = {NULL, NULL};
    mm_scenery_rivals(scene->look.scenery, scene->look.pictures, rivals);
    assert_true(rivals[1] && !mm_is_pastime(rivals[0]) && !mm_is_pastime(rivals[1]));
    for (size_t i = 0; i < scene->landscape.thing_count; i++)
        *(int *)context += mm_is_solo(scene->landscape.things[i].thing->picture->motif);
}

TEST(a_cast_takes_up_its_scenerys_pastimes_for_one_and_none_of_those_races)
{
    int count = 0;
    check_scenes("island rex raptor duckbill long-neck sailback frill-neck see-saw", MM_COLOR_ART,
                 count_solos, &count);
    CHECK(4 * count > rounds_of(24), "%d", count);
}

RUN_TESTS(CASE(the_head_of_every_actor_has_its_eyes_and_sits_on_its_neck),
          CASE(hands_and_feet_reach_their_places_either_way_round_without_stretching),
          CASE(only_those_who_have_limbs_are_posed),
          CASE(a_cast_takes_up_its_scenerys_pastimes_for_one_and_none_of_those_races))
