/* Roads, read back from pixels. */
#include "levels.h"
#include "mesh.h"
#include "roadsides.h"
#include "solve.h"
#include "support/pixels.h"

/* Colours that nothing else has, and no marks. */
#define PLAIN "--road-color '#ff00ff' --color '#0000ff' --marks none"

typedef struct {
    int width, height;
    uint8_t *marked;
} mask;

static bool is_surface(const uint8_t *color)
{
    return color[0] > 200 && color[1] < 60 && color[2] > 200;
}

static bool is_surface_or_edge(const uint8_t *color)
{
    return color[1] < 200;
}

static mask mask_of(const char *file, int dpi, bool (*has)(const uint8_t *color))
{
    const picture image = load_picture(file, 1, dpi);
    const mask made = {image.width, image.height, calloc((size_t)image.width * image.height, 1)};
    for (int at = 0; at < image.width * image.height; at++)
        made.marked[at] = has(image.rgba + 4 * (size_t)at);
    free(image.rgba);
    return made;
}

static int flood(const mask *shape, int first, uint8_t *seen, int *stack)
{
    int area = 0;
    seen[first] = 1;
    stack[0] = first;
    for (int count = 1; count > 0; area++) {
        const int at = stack[--count];
        for (int way = 0; way < 9; way++) {
            const int x = at % shape->width + way % 3 - 1;
            const int y = at / shape->width + way / 3 - 1;
            const int next = y * shape->width + x;
            if (x < 0 || y < 0 || x >= shape->width || y >= shape->height || seen[next] ||
                shape->marked[next] != shape->marked[first])
                continue;
            seen[next] = 1;
            stack[count++] = next;
        }
    }
    return area;
}

/* Of those that are marked, or of those that are not; but for specks where two edges meet. */
static int count_pieces(const mask *shape, bool are_marked)
{
    const size_t size = (size_t)shape->width * shape->height;
    uint8_t *seen = calloc(size, 1);
    int *stack = calloc(size, sizeof *stack);
    int pieces = 0;
    for (int at = 0; at < (int)size; at++)
        if (!seen[at] && shape->marked[at] == are_marked)
            pieces += flood(shape, at, seen, stack) > 3;
    free(seen);
    free(stack);
    return pieces;
}

static void expect_tree_of_roads(const char *options)
{
    succeed("mazemake --grid roads " PLAIN " %s -o roads.png", options);
    const mask surface = mask_of("roads.png", 96, is_surface);
    const mask whole = mask_of("roads.png", 96, is_surface_or_edge);
    CHECK(count_pieces(&surface, true) == 1, "%s: not one piece", options);
    CHECK(count_pieces(&surface, false) == 1, "%s: a loop", options);
    CHECK(strstr(options, "--shape") || strstr(options, "--mask") ||
              count_pieces(&whole, false) == 1,
          "%s: two roads touch", options);
    free(surface.marked);
    free(whole.marked);
}

TEST(roads_are_one_piece_without_a_loop_and_never_touch)
{
    static const char *const cases[] = {"--age 3",
                                        "--age 4",
                                        "--age 5",
                                        "--age 6",
                                        "--age 7",
                                        "--age 9",
                                        "--age 12",
                                        "-s 4",
                                        "-s 20x5 -a kruskal",
                                        "-s 12 -a prim",
                                        "-s 10 -a wilson --finish center",
                                        "--difficulty hard --start bottom --finish top-left",
                                        "--shape cat",
                                        "--shape star --age 5",
                                        "--shape dinosaur --age 8",
                                        "--shape whale",
                                        "--mask-text Oh"};
    for (int seed = 0; seed < rounds_of(6); seed++)
        for (size_t i = 0; i < MM_COUNT(cases); i++)
            expect_tree_of_roads(text("--seed %d --cell 36 %s", seed, cases[i]));
}

#define ONLY_ROADS                                                                                 \
    " -f svg | sed '2i<style>.maze-things, .maze-caption {display: none}</style>' >roads.svg"

static int count_overpasses(const char *options)
{
    return (int)strtol(succeed("mazemake -q %s -f json | jq '.roads.overpasses | length'", options),
                       NULL, 10);
}

/* Seen from above, an overpass either joins two pieces or closes a loop, and nothing else may. */
static void expect_only_joins(const mask *roads, int pieces, const char *options)
{
    const int loops =
        (int)strtol(succeed("mazemake stats --json %s | jq .loops", options), NULL, 10);
    const int seen = count_pieces(roads, true);
    const int holes = count_pieces(roads, false) - 1;
    CHECK(seen <= pieces && pieces - seen + holes == loops + count_overpasses(options), "%s",
          options);
}

/* Things lie on discs of their own, so it goes by the edges. The rule's line is cut off. */
TEST(under_a_rule_roads_meet_only_where_they_join)
{
    static const char *const rules[] = {"collect", "avoid", "keys", "choose"};
    for (int seed = 0; seed < rounds_of(8); seed++) {
        for (size_t i = 0; i < MM_COUNT(rules); i++) {
            const char *options =
                text("--seed %d --puzzle %s --grid roads --age %d", seed, rules[i], 4 + seed % 6);
            succeed("mazemake %s --cell 50 " PLAIN ONLY_ROADS, options);
            const mask whole = mask_of("roads.svg", 96, is_surface_or_edge);
            expect_only_joins(&whole, i == 3 ? 3 : 1, options);
            free(whole.marked);
        }
    }
}

TEST(a_road_to_trace_touches_itself_only_in_a_loop)
{
    static const char *const sizes[] = {"",       "-s 4",    "-s 5x6",  "-s 7x9",
                                        "-s 8x5", "-s 12x4", "-s 4x12", "-s 20"};
    for (int level = 1; level <= 10; level++) {
        for (size_t i = 0; i < MM_COUNT(sizes); i++) {
            const char *options =
                text("--seed %zu --puzzle trace --difficulty %d %s", i, level, sizes[i]);
            succeed("mazemake %s --cell 40 " PLAIN ONLY_ROADS, options);
            const mask whole = mask_of("roads.svg", 96, is_surface_or_edge);
            const int holes = count_pieces(&whole, false) - 1;
            CHECK(count_pieces(&whole, true) == 1 && holes <= (level == 8   ? 1
                                                               : level == 9 ? 3
                                                                            : 0),
                  "%s: %d", options, holes);
            free(whole.marked);
        }
    }
}

TEST(a_braid_has_the_loops_that_it_counts)
{
    for (int seed = 0; seed < rounds_of(4); seed++) {
        mm_maze *maze = make(text("seed=%d grid=roads braid=0.5", seed));
        succeed("mazemake --seed %d --grid roads --braid 0.5 --cell 40 " PLAIN " -o roads.png",
                seed);
        const mask surface = mask_of("roads.png", 96, is_surface);
        assert_true(figure(maze, MAZEMAKE_LOOPS) > 2);
        assert_int_equal(count_pieces(&surface, false) - 1, figure(maze, MAZEMAKE_LOOPS));
        free(surface.marked);
        mazemake_maze_free(maze);
    }
}

static bool holds_disc(const mask *shape, int x, int y, double radius)
{
    for (int step = 0; step < 96; step++) {
        const int across = x + (int)lround(radius * cos(step * MM_PI / 48));
        const int down = y + (int)lround(radius * sin(step * MM_PI / 48));
        if (across < 0 || down < 0 || across >= shape->width || down >= shape->height ||
            !shape->marked[down * shape->width + across])
            return false;
    }
    return shape->marked[y * shape->width + x];
}

/* Into how many pieces the places fall where a disc of that width can be. */
static int count_pieces_for_disc(const mask *shape, double width)
{
    const mask centers = {shape->width, shape->height,
                          calloc((size_t)shape->width * shape->height, 1)};
    for (int at = 0; at < shape->width * shape->height; at++)
        centers.marked[at] =
            shape->marked[at] && holds_disc(shape, at % shape->width, at / shape->width, width / 2);
    const int pieces = count_pieces(&centers, true);
    free(centers.marked);
    return pieces;
}

TEST(a_road_is_as_wide_as_the_age_needs)
{
    enum { DPI = 144, BLUR = 3 };
    static const char *const papers[] = {"a4", "letter --name-date --title Roads",
                                         "a4 --landscape"};
    for (uint32_t age = 3; age <= 10; age++) {
        expect_warning(NULL, text("mazemake --grid roads --age %u --seed %u --paper %s " PLAIN
                                  " -o roads.pdf",
                                  age, age, papers[age % 3]));
        const mask surface = mask_of("roads.pdf", DPI, is_surface);
        const double needed = mm_corridor_for(age, true) * DPI / 72;
        CHECK(count_pieces_for_disc(&surface, needed - BLUR) == 1, "age %u", age);
        CHECK(count_pieces_for_disc(&surface, 2.2 * needed) >= 2,
              "age %u: only the clearings are much wider", age);
        free(surface.marked);
    }
}

/* Only the first shape that is filled in their layer, which is all that their edge encloses. */
static mask laid_roads(const char *roadside, const char *options)
{
    write_text("s.csv", text("roadside,%s\npicture,place,size,count\nrockfall,dead-end,120,"
                             "20\nlamb,start\nbarn,finish\n",
                             roadside));
    succeed("mazemake --scenery s.csv %s -f svg >all.svg; { sed -n 1p all.svg; "
            "sed -n '/class=.maze-roads/,$p' all.svg | grep 'stroke=.none' | "
            "sed -n '1s/fill=\"[^\"]*\"/fill=\"#f0f\"/p'; echo '</svg>'; } >roads.svg",
            options);
    return mask_of("roads.svg", 96, is_surface);
}

TEST(roads_in_a_scenery_have_no_more_loops_than_their_maze_and_keep_their_width)
{
    static const char *const cases[] = {"--age 4", "--age 8", "--age 6 --puzzle collect",
                                        "--age 6 --puzzle choose"};
    const size_t count = MM_COUNT(cases);
    for (size_t i = 0; mm_roadside_name(i); i++) {
        for (size_t round = 0; round < (size_t)rounds_of(4); round++) {
            const char *options =
                text("--seed %zu --cell 50 --margin 30 %s", 10 * round + i, cases[round % count]);
            const mask surface = laid_roads(mm_roadside_name(i), options);
            expect_only_joins(&surface, round % count == 3 ? 3 : 1,
                              text("--scenery s.csv %s", options));
            CHECK(count_pieces_for_disc(&surface, 22) == count_pieces(&surface, true),
                  "%s %s: it narrows", mm_roadside_name(i), options);
            free(surface.marked);
        }
    }
}

TEST(the_route_keeps_to_the_road)
{
    for (int seed = 0; seed < rounds_of(4); seed++) {
        succeed("mazemake --grid roads --seed %d " PLAIN
                " --solution-color lime -o roads.png --solution-to solved.png",
                seed);
        const mask surface = mask_of("roads.png", 96, is_surface);
        const picture solved = load_picture("solved.png", 1, 96);
        mask route = {surface.width, surface.height,
                      calloc((size_t)surface.width * surface.height, 1)};
        for (int at = 0; at < surface.width * surface.height; at++) {
            const uint8_t *color = solved.rgba + 4 * (size_t)at;
            route.marked[at] = color[1] > 200 && color[2] < 60;
            CHECK(!route.marked[at] ||
                      holds_disc(&surface, at % surface.width, at / surface.width, 4),
                  "seed %d", seed);
        }
        assert_int_equal(count_pieces(&route, true), 1);
        free(route.marked);
        free(surface.marked);
        free(solved.rgba);
    }
}

TEST(bare_roads_are_gray_on_white_land)
{
    succeed("mazemake --grid roads --age 9 --seed 2 --margin 0 --marks none -o bare.png; "
            "mazemake --grid roads --age 9 --seed 2 --margin 0 " PLAIN " -o roads.png");
    const mask whole = mask_of("roads.png", 96, is_surface_or_edge);
    const picture bare = load_picture("bare.png", 1, 96);
    const mask surface = mask_of("roads.png", 96, is_surface);
    int marked_land = 0;
    int white_road = 0;
    for (int at = 0; at < bare.height * bare.width; at++) {
        const uint8_t level = bare.rgba[4 * (size_t)at];
        marked_land += !whole.marked[at] && level < 190;
        white_road += surface.marked[at] && level > 235;
    }
    assert_int_equal(white_road, 0);
    assert_int_equal(marked_land, 0);
    assert_int_equal(pixel(&bare, bare.width / 2, 1)[0], 255);
    free(surface.marked);
    free(whole.marked);
    free(bare.rgba);
}

TEST(woven_roads_cross_only_at_overpasses_and_do_not_join_there)
{
    int overpasses = 0;
    for (int seed = 0; seed < rounds_of(12); seed++) {
        const char *options = text("--grid roads --weave 1 --seed %d --age %d", seed, 5 + seed % 5);
        succeed("mazemake %s --cell 50 " PLAIN " -o roads.png -o a.json", options);
        const mask whole = mask_of("roads.png", 96, is_surface_or_edge);
        const mask surface = mask_of("roads.png", 96, is_surface);
        const int count = count_overpasses(options);
        expect_only_joins(&whole, 1, options);
        /* Each cuts the lower road, and so the surface, in two. */
        CHECK(count_pieces(&surface, true) == 1 + count && count_pieces(&surface, false) == 1, "%s",
              options);
        expect_same_output("mazemake -i a.json -f json", "cat a.json");
        overpasses += count;
        free(whole.marked);
        free(surface.marked);
    }
    assert_true(overpasses > 2 * rounds_of(12));
    expect_error(1, "an overpass is two cells",
                 "jq '.roads.overpasses = [[1]]' a.json >b.json; mazemake -i b.json -f svg");
    expect_error(1, "no such cell",
                 "jq '.roads.overpasses = [[1, 9999]]' a.json >b.json; mazemake -i b.json -f svg");
}

TEST(most_races_have_ways_that_cross)
{
    int crossed = 0;
    for (int seed = 0; seed < rounds_of(12); seed++) {
        const char *options =
            text("--grid roads --puzzle choose --seed %d --age %d", seed, 5 + seed % 2);
        succeed("mazemake %s --cell 50 " PLAIN ONLY_ROADS, options);
        const mask whole = mask_of("roads.svg", 96, is_surface_or_edge);
        crossed += count_pieces(&whole, true) < 3;
        free(whole.marked);
    }
    CHECK(4 * crossed > 3 * rounds_of(12), "%d", crossed);
}

TEST(the_right_way_of_a_race_has_a_bridge)
{
    int crossed = 0;
    for (int seed = 0; seed < rounds_of(20); seed++) {
        mm_maze *maze = make(text("grid=roads puzzle=choose seed=%d age=%d", seed, 5 + seed % 2));
        mm_task task = {0};
        mm_route route = {0};
        assert_true(mm_solve(maze, &route, &task));
        bool does = false;
        for (mm_route_walk at = mm_route_begin(maze, &route); at.cell != MM_NONE;
             mm_route_step(&at))
            does |= mm_is_span(mm_mesh_of(&maze->grid), at.cell);
        crossed += does;
        mm_route_free(&route);
        mazemake_maze_free(maze);
    }
    CHECK(10 * crossed >= 9 * rounds_of(20), "%d", crossed);
}

/* Whether the road that goes over comes round and under in so many steps. */
static bool is_within(const mm_maze *maze, mm_overpass crossing, int steps)
{
    int *reached = calloc(maze->grid.cells, sizeof *reached); /* one more than the steps to it */
    assert_non_null(reached);
    reached[crossing.upper] = 1;
    for (int step = 1; step <= steps; step++) {
        for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
            mm_exit exits[MM_MAX_SIDES];
            for (unsigned i = reached[cell] == step ? mm_maze_exits(maze, cell, exits) : 0;
                 i-- > 0;)
                if (!reached[exits[i].cell])
                    reached[exits[i].cell] = step + 1;
        }
    }
    const bool is = reached[crossing.lower] > 0;
    free(reached);
    return is;
}

TEST(a_road_seldom_crosses_itself_in_a_tight_loop)
{
    unsigned tight = 0;
    size_t all = 0;
    for (int seed = 0; seed < rounds_of(12); seed++) {
        mm_maze *maze = make(text("grid=roads weave=1 age=8 seed=%d", seed));
        const mm_mesh *mesh = mm_mesh_of(&maze->grid);
        for (size_t i = 0; i < mesh->overpass_count; i++)
            tight += is_within(maze, mesh->overpasses[i], 6);
        all += mesh->overpass_count;
        mazemake_maze_free(maze);
    }
    CHECK(all > 0 && 12 * (size_t)tight < all, "%u of %zu", tight, all);
}

TEST(few_dead_ends_are_stubs)
{
    unsigned stubs = 0, all = 0;
    for (int seed = 0; seed < rounds_of(12); seed++) {
        mm_maze *maze = make(text("grid=roads age=%d seed=%d", 6 + seed % 3, seed));
        for (mm_cell cell = 1; cell + 1 < maze->grid.cells; cell++) {
            mm_exit exits[MM_MAX_SIDES];
            if (mm_maze_exits(maze, cell, exits) != 1)
                continue;
            const unsigned ways = mm_maze_exits(maze, exits[0].cell, exits);
            stubs += ways > 2 || mm_maze_exits(maze, exits[exits[0].cell == cell].cell, exits) > 2;
            all++;
        }
        mazemake_maze_free(maze);
    }
    CHECK(all > 0 && 6 * stubs < all, "%u of %u", stubs, all);
}

TEST(roads_with_loops_have_no_valley)
{
    static const char *const rules[] = {"collect", "avoid", "keys"};
    unsigned valleys[MM_COUNT(rules)] = {0};
    for (int seed = 0; seed < 24; seed++) {
        mm_maze *maze = make(text("grid=roads age=6 puzzle=%s seed=%d", rules[seed % 3], seed));
        valleys[seed % 3] += mm_mesh_of(&maze->grid)->valley.radius > 0;
        mazemake_maze_free(maze);
    }
    assert_true(valleys[0] == 0 && valleys[1] == 0 && valleys[2] > 0);
}

RUN_TESTS(CASE(roads_with_loops_have_no_valley), CASE(few_dead_ends_are_stubs),
          CASE(a_road_seldom_crosses_itself_in_a_tight_loop),
          CASE(the_right_way_of_a_race_has_a_bridge), CASE(most_races_have_ways_that_cross),
          CASE(woven_roads_cross_only_at_overpasses_and_do_not_join_there),
          CASE(bare_roads_are_gray_on_white_land),
          CASE(roads_are_one_piece_without_a_loop_and_never_touch),
          CASE(under_a_rule_roads_meet_only_where_they_join),
          CASE(a_road_to_trace_touches_itself_only_in_a_loop),
          CASE(a_braid_has_the_loops_that_it_counts), CASE(a_road_is_as_wide_as_the_age_needs),
          CASE(roads_in_a_scenery_have_no_more_loops_than_their_maze_and_keep_their_width),
          CASE(the_route_keeps_to_the_road))
