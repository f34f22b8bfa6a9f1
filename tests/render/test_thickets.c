/* What fills the land and the lakes between the roads. */
#include "players.h"
#include "support/scenes.h"

typedef struct {
    unsigned things[MM_MOST_THINGS];
    unsigned all;
} tally;

static void count_thickets(const mm_scene *scene, void *context)
{
    tally *counts = context;
    const mm_landscape *landscape = &scene->landscape;
    for (size_t i = 0; i < landscape->thing_count; i++) {
        const mm_thing *thing = landscape->things[i].thing;
        counts->things[thing - landscape->scenery->things] += thing->habitat == MM_IN_THICKET;
        assert_false(thing->habitat == MM_IN_THICKET &&
                     mm_is_playing(landscape, thing->picture->motif));
        counts->all += thing->habitat == MM_IN_THICKET;
    }
}

static tally tally_of(const char *rows, mm_art art)
{
    tally counts = {{0}, 0};
    write_text("s.csv", text("picture,place,size,count\n%s", rows));
    check_scenes("s.csv", art, count_thickets, &counts);
    return counts;
}

TEST(counts_say_how_thick_they_are_and_which_kind_is_commonest)
{
    const char *rows = "bush,thicket,80,18\nberries,thicket,80,6\n";
    const tally thick = tally_of(rows, MM_COLOR_ART);
    const tally thin = tally_of("bush,thicket,80,3\nberries,thicket,80,1\n", MM_COLOR_ART);
    CHECK(thin.all > 0 && thick.all > 2 * thin.all, "%u and %u", thick.all, thin.all);
    CHECK(thick.things[1] > 0 && thick.things[0] > 2 * thick.things[1], "%u and %u",
          thick.things[0], thick.things[1]);
    assert_true(2 * tally_of(rows, MM_LINE_ART).all < thick.all);
}

TEST(the_last_of_many_kinds_has_its_turn)
{
    enum { KINDS = 20 };
    const char *rows = "";
    for (int i = 0; i < KINDS; i++)
        rows = text("%sbush,thicket,80,3\n", rows);
    assert_true(tally_of(rows, MM_COLOR_ART).things[KINDS - 1] > 0);
}

static void count_afloat(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    assert_true(landscape->brush.art != MM_LINE_ART || scene->shore.count == 0);
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        if (placed->thing->habitat != MM_IN_LAKE)
            continue;
        assert_true(is_in_rim(&scene->shore, mm_box_middle(placed->box)));
        assert_false(is_in_rim(&scene->rim, mm_box_middle(placed->box)));
        ++*(unsigned *)context;
    }
}

TEST(what_lies_in_a_lake_is_in_open_water_and_line_art_has_no_lake)
{
    unsigned counts[2] = {0, 0};
    check_scenes("island", MM_COLOR_ART, count_afloat, &counts[0]);
    check_scenes("island", MM_LINE_ART, count_afloat, &counts[1]);
    CHECK(counts[0] > 20 && counts[1] == 0, "%u and %u", counts[0], counts[1]);
}

static void count_moored(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        if (!mm_ends_road(placed->thing->habitat))
            continue;
        const mm_point foot = {mm_box_middle(placed->box).x, placed->box.high.y};
        const bool is_moored = placed->thing->habitat == MM_AT_MOORING;
        CHECK(is_in_rim(&scene->shore, foot) == is_moored, "%s",
              placed->thing->picture->motif->name);
        *(unsigned *)context += is_moored;
    }
}

TEST(boats_lie_at_the_dead_ends_of_a_lake_and_never_on_land)
{
    unsigned count = 0;
    check_scenes("island", MM_COLOR_ART, count_moored, &count);
    CHECK(count >= (unsigned)rounds_of(24), "%u", count);
}

static void count_houses(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        if (placed->thing->habitat != MM_IN_THICKET || !mm_is_subject(placed->thing->picture))
            continue;
        assert_true(mm_share_of_ground(landscape, placed->box.high.y) < 1 / 3.0);
        ++*(unsigned *)context;
    }
}

TEST(small_houses_stand_only_far_off)
{
    unsigned count = 0;
    check_scenes("town", MM_COLOR_ART, count_houses, &count);
    assert_true(count > 0);
}

static void count_in_open_water(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++) {
        if (placed->box.high.y > landscape->horizon)
            continue;
        CHECK(placed->thing->habitat == MM_IN_AIR, "%s", placed->thing->picture->motif->name);
        ++*(unsigned *)context;
    }
}

TEST(only_what_swims_is_above_the_seabed)
{
    unsigned count = 0;
    check_scenes("reef", MM_COLOR_ART, count_in_open_water, &count);
    CHECK(count > 5U * (unsigned)rounds_of(24), "%u", count);
}

TEST(a_player_is_in_no_thicket_and_takes_no_other_kind_with_it)
{
    const tally counts =
        tally_of("lamb,thicket,80,4\nbush,thicket,80,20\nwatering,land,180\n", MM_COLOR_ART);
    CHECK(counts.things[1] > 10U * (unsigned)rounds_of(24), "%u", counts.things[1]);
}

RUN_TESTS(CASE(boats_lie_at_the_dead_ends_of_a_lake_and_never_on_land),
          CASE(small_houses_stand_only_far_off), CASE(only_what_swims_is_above_the_seabed),
          CASE(a_player_is_in_no_thicket_and_takes_no_other_kind_with_it),
          CASE(counts_say_how_thick_they_are_and_which_kind_is_commonest),
          CASE(the_last_of_many_kinds_has_its_turn),
          CASE(what_lies_in_a_lake_is_in_open_water_and_line_art_has_no_lake))
