/* Characters who do things together, and the places that roads leave for them. */
#include "clearings.h"
#include "expressions.h"
#include "habitats.h"
#include "motif_lists.h"
#include "support/scenes.h"

static size_t count_known(const char *list, const char *whole)
{
    size_t players = 0;
    for (mm_listed_motif listed; list && *list;) {
        const char *name =
            list + (strncmp(list, "laughing-", strlen("laughing-")) == 0 ? strlen("laughing-") : 0);
        const bool is_player = strncmp(name, "player ", strlen("player ")) == 0 ||
                               strncmp(name, "actor ", strlen("actor ")) == 0;
        assert_true(mm_next_listed(&list, &listed));
        CHECK(is_player == !listed.motif && listed.width > 0, "%s", whole);
        players += is_player;
    }
    return players;
}

/* The program does not check them. */
TEST(what_a_pastime_names_exists_and_its_players_have_room)
{
    size_t count = 0;
    const mm_motif *motif = NULL;
    for (size_t i = 0; (motif = mm_motif_at(i, NULL)); i++) {
        if (motif->plate)
            CHECK(count_known(motif->plate->guests, motif->name) <= MM_MOST_PLAYERS, "%s",
                  motif->name);
        if (!motif->pastime)
            continue;
        const size_t players = count_known(motif->pastime->behind, motif->name) +
                               count_known(motif->pastime->before, motif->name);
        CHECK(players >= 1 && players <= MM_MOST_PLAYERS, "%s", motif->name);
        count++;
    }
    assert_true(count > 30);
}

TEST(a_listed_motif_may_have_a_tilt_and_a_depth)
{
    const char *list = "oak 10 20 -30 player 1 2 3 90 25";
    mm_listed_motif listed;
    assert_true(mm_next_listed(&list, &listed));
    assert_true(listed.motif == mm_motif_named("oak") && listed.is_mirrored && listed.width == 30 &&
                listed.tilt == 0 && mm_listed_box(listed).high.y == 20);
    assert_true(mm_next_listed(&list, &listed));
    assert_true(!listed.motif && fabs(listed.tilt - MM_PI / 2) < 1e-9 && listed.depth == 0.25);
    assert_false(mm_next_listed(&list, &listed));
}

TEST(laughing_shuts_the_eyes_and_leaves_the_nose_and_the_mouth)
{
    static const mm_motif_part parts[] = {
        {MM_SOLID, MM_SNOW, "o30 40 20 20 o20 20 5 6", 0, false},
        {MM_SOLID, MM_EYE, "o20 20 3 4 o40 20 3 4 o30 30 4 3 m25 40q30 45 35 40z", 0, false},
        {MM_SHADING, MM_SNOW, "o19 19 1 1 o39 19 1 1", 0, false},
        {.path = NULL}};
    mm_laughing_motif room;
    const mm_motif_part *made = mm_laughing(&(mm_motif){.parts = parts}, &room)->parts;
    assert_string_equal(made[0].path, "o30 40 20 20 ");
    assert_string_equal(made[1].path, "o30 30 4 3 m25 40q30 45 35 40z");
    assert_string_equal(made[2].path, "");
    assert_string_equal(made[3].path, "m16 21q20 14 24 21m36 21q40 14 44 21");
    assert_null(made[4].path);
}

TEST(every_player_can_laugh_and_what_has_no_eyes_is_unchanged)
{
    mm_laughing_motif room;
    const mm_motif *motif = NULL;
    for (size_t i = 0; (motif = mm_motif_at(i, NULL)); i++)
        CHECK(mm_player_width(motif) == 0 || mm_laughing(motif, &room) != motif, "%s", motif->name);
    assert_ptr_equal(mm_laughing(mm_motif_named("oak"), &room), mm_motif_named("oak"));
}

typedef struct {
    const mm_motif *motifs[64];
    size_t count;
} roll;

static void call_once(roll *present, const mm_motif *character)
{
    for (size_t i = 0; i < present->count; i++)
        CHECK(!mm_is_pose_of(character, present->motifs[i]), "%s is there twice", character->name);
    present->motifs[present->count++] = character;
}

static void count_pages_at_play(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    roll present = {{scene->look.pictures[0]->motif, scene->look.pictures[1]->motif}, 2};
    for (size_t i = 0; i < landscape->thing_count; i++)
        if (mm_player_width(landscape->things[i].thing->picture->motif) > 0)
            present.motifs[present.count++] = landscape->things[i].thing->picture->motif;
    const size_t alone = present.count;
    for (size_t i = 0; i < landscape->thing_count; i++) {
        const mm_thing *thing = landscape->things[i].thing;
        const mm_players *players = &landscape->players[thing - landscape->scenery->things];
        assert_true(thing->habitat != MM_AT_PLAY);
        for (size_t k = 0;
             mm_is_pastime(thing->picture) && k < mm_times_in_pastime(thing->picture->motif, NULL);
             k++) {
            assert_true(mm_can_play(players->motifs[k], thing->picture->motif,
                                    mm_is_under_water(landscape->scenery)));
            call_once(&present, players->motifs[k]);
        }
    }
    *(int *)context += present.count > alone;
}

TEST(most_pages_have_a_pastime_and_nobody_is_there_twice)
{
    static const char *const sceneries[] = {"volcano", "farm", "town", "reef"};
    for (size_t i = 0; i < MM_COUNT(sceneries); i++) {
        int count = 0;
        check_scenes(sceneries[i], i % 2 ? MM_LINE_ART : MM_COLOR_ART, count_pages_at_play, &count);
        CHECK(3 * count >= 2 * rounds_of(24), "%s: %d", sceneries[i], count);
    }
}

static void note_landmark(const mm_scene *scene, void *context)
{
    const mm_landscape *landscape = &scene->landscape;
    unsigned landmarks = 0;
    for (size_t i = 0; i < landscape->thing_count; i++) {
        const mm_thing *thing = landscape->things[i].thing;
        if (thing->habitat == MM_ON_LAND && thing->size >= MM_LEAST_LANDMARK &&
            !mm_is_pastime(thing->picture)) {
            *(uint64_t *)context |= 1ULL << (thing - landscape->scenery->things);
            landmarks++;
        }
    }
    assert_int_equal(landmarks, !mm_is_led_to_door(scene, MM_FINISH));
}

TEST(a_page_has_one_landmark_unless_its_goal_is_one)
{
    uint64_t seen = 0;
    check_scenes("farm", MM_COLOR_ART, note_landmark, &seen);
    assert_int_equal(seen, 7);
}

static bool has_color(const char *options, const char *color)
{
    return strstr(succeed("mazemake --seed 1 --age 6 --scenery s.csv %s -f svg", options), color);
}

TEST(a_pastime_is_left_out_without_players_or_if_it_could_be_taken_for_the_goal)
{
    const char *table = "picture,place,size,color\n%s,land,300,#0102f3\nlamb,player\n%s";
    write_text("s.csv", text(table, "see-saw", ""));
    assert_false(has_color("", "#0102f3"));
    write_text("s.csv", text(table, "tea-party", "piglet,player\n"));
    assert_true(has_color("--finish-picture apple", "#0102f3"));
    assert_false(has_color("--finish-picture cake", "#0102f3"));
    assert_false(has_color("--finish-picture pig", "#0102f3"));
    write_text("s.csv", text(table, "carrot-car", "piglet,player\n"));
    assert_true(has_color("--finish-picture apple", "#0102f3"));
    assert_false(has_color("--finish-picture carrot", "#0102f3"));
}

TEST(a_list_of_only_pastimes_keeps_the_characters_who_play_them)
{
    int count = 0;
    check_scenes("forest tea-party", MM_COLOR_ART, count_pages_at_play, &count);
    assert_true(2 * count > rounds_of(24));
    expect_error(2, "has no outline", "mazemake --shape tea-party -f svg");
}

/* A guest has its usual colour, not the row's. */
TEST(a_guest_on_a_plate_is_nowhere_else)
{
    write_text("s.csv", "skyline,seabed\npicture,place,size,color\nseahorse,air,60,#0102f3\n");
    const char *ends = "--start-picture apple --finish-picture pear";
    assert_true(has_color(text("--shape big-egg %s", ends), "#0102f3"));
    assert_false(has_color(text("--shape big-party %s", ends), "#0102f3"));
}

static void expect_roads_in_frame(const mm_scene *scene, void *context)
{
    (void)context;
    for (size_t i = 0; i < scene->rim.count; i++)
        assert_true(mm_box_holds(scene->layout.box, scene->rim.points[i].at));
}

TEST(open_places_push_no_road_out_of_the_frame)
{
    check_scenes("volcano", MM_COLOR_ART, expect_roads_in_frame, NULL);
}

RUN_TESTS(CASE(what_a_pastime_names_exists_and_its_players_have_room),
          CASE(a_listed_motif_may_have_a_tilt_and_a_depth),
          CASE(laughing_shuts_the_eyes_and_leaves_the_nose_and_the_mouth),
          CASE(every_player_can_laugh_and_what_has_no_eyes_is_unchanged),
          CASE(most_pages_have_a_pastime_and_nobody_is_there_twice),
          CASE(a_page_has_one_landmark_unless_its_goal_is_one),
          CASE(a_pastime_is_left_out_without_players_or_if_it_could_be_taken_for_the_goal),
          CASE(a_list_of_only_pastimes_keeps_the_characters_who_play_them),
          CASE(a_guest_on_a_plate_is_nowhere_else), CASE(open_places_push_no_road_out_of_the_frame))
