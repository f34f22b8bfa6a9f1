/* Puzzles with rules, checked through the public API by searches that know nothing of how they are
 * made. */
#include "support/support.h"

#include <math.h>

enum { MOST_THINGS = 24, MOST_CELLS = 10000 };

typedef struct {
    const mm_maze *maze;
    mazemake_thing things[MOST_THINGS];
    size_t thing_count;
    uint32_t *route;
    size_t length;
} puzzle;

static puzzle puzzle_of(const mm_maze *maze)
{
    puzzle made = {.maze = maze};
    while (mazemake_maze_thing(maze, made.thing_count, &made.things[made.thing_count]))
        made.thing_count++;
    assert_int_equal(mazemake_maze_route(maze, &made.route, &made.length, NULL), MAZEMAKE_OK);
    return made;
}

/* A bit for each thing in that cell. */
static uint32_t things_in(const puzzle *given, uint32_t cell)
{
    uint32_t found = 0;
    for (size_t i = 0; i < given->thing_count; i++)
        found |= (uint32_t)(given->things[i].cell == cell) << i;
    return found;
}

typedef struct {
    size_t all, right, shortest;
    uint32_t only_blockers; /* things that are alone on some way */
    bool right_is_route;
} tally;

static void count_way(const puzzle *given, const uint32_t *way, size_t length, bool collects,
                      tally *ways)
{
    uint32_t passed = 0;
    for (size_t i = 0; i < length; i++)
        passed |= things_in(given, way[i]);
    ways->all++;
    ways->shortest = MM_MIN(ways->shortest, length);
    ways->only_blockers |= passed & (passed - 1) ? 0 : passed;
    if (passed == (collects ? (1U << given->thing_count) - 1 : 0)) {
        ways->right++;
        ways->right_is_route =
            length == given->length && memcmp(way, given->route, length * sizeof *way) == 0;
    }
}

/* Every walk from the start that passes no cell twice. */
static tally try_all_ways(const puzzle *given, bool collects)
{
    static uint32_t way[MOST_CELLS];
    static uint8_t tried[MOST_CELLS];
    static bool is_used[MOST_CELLS];
    tally ways = {.shortest = SIZE_MAX};
    way[0] = mazemake_maze_start(given->maze);
    tried[0] = 0;
    for (size_t length = 1; length > 0;) {
        const uint32_t cell = way[length - 1];
        uint32_t joined[MAZEMAKE_MAX_PASSAGES];
        const bool is_done = cell == mazemake_maze_finish(given->maze);
        if (is_done)
            count_way(given, way, length, collects, &ways);
        is_used[cell] =
            !is_done && tried[length - 1] < mazemake_maze_passages(given->maze, cell, joined);
        if (!is_used[cell]) {
            length--;
        } else if (!is_used[way[length] = joined[tried[length - 1]++]]) {
            tried[length++] = 0;
        }
    }
    return ways;
}

static void check_one_way(const puzzle *given, bool collects, const char *what)
{
    const tally ways = try_all_ways(given, collects);
    CHECK(ways.all > 1 && ways.right == 1 && ways.right_is_route, "%s: %zu right of %zu", what,
          ways.right, ways.all);
    CHECK(given->length > ways.shortest, "%s: the shortest way is right", what);
    CHECK(collects || ways.only_blockers == (1U << given->thing_count) - 1,
          "%s: a hazard is needless", what);
    for (size_t i = 0; i < given->thing_count; i++)
        assert_int_equal(given->things[i].role, collects ? MAZEMAKE_COLLECT : MAZEMAKE_AVOID);
}

/* The pairs whose keys are held after entering, or -1 at a shut door. */
static int enter(const puzzle *given, uint32_t cell, int held)
{
    for (const mazemake_thing *thing = given->things; thing < given->things + given->thing_count;
         thing++) {
        if (thing->cell == cell && thing->role == MAZEMAKE_DOOR && !(held >> thing->pair & 1))
            return -1;
        held |= thing->cell == cell && thing->role == MAZEMAKE_KEY ? 1 << thing->pair : 0;
    }
    return held;
}

/* Of the fewest cells that reach the finish, by counting all walks of each length in turn. */
static uint32_t count_shortest_walks(const puzzle *given, size_t *length)
{
    enum { SETS = 64 };
    const size_t states = (size_t)mazemake_maze_cell_limit(given->maze) * SETS;
    uint32_t *walks = calloc(states, sizeof *walks);
    uint32_t *steps = calloc(states, sizeof *steps);
    uint32_t *queue = calloc(states, sizeof *queue);
    uint32_t found = 0;
    queue[0] = mazemake_maze_start(given->maze) * SETS;
    walks[queue[0]] = steps[queue[0]] = 1;
    *length = 0;
    for (size_t i = 0, count = 1; i < count && (!found || steps[queue[i]] == *length); i++) {
        const uint32_t state = queue[i];
        uint32_t joined[MAZEMAKE_MAX_PASSAGES];
        if (state / SETS == mazemake_maze_finish(given->maze)) {
            found += walks[state];
            *length = steps[state];
        }
        for (size_t way = mazemake_maze_passages(given->maze, state / SETS, joined); way-- > 0;) {
            const int held = enter(given, joined[way], (int)(state % SETS));
            const uint32_t next = joined[way] * SETS + (uint32_t)held;
            if (held >= 0 && !steps[next]) {
                steps[next] = steps[state] + 1;
                queue[count++] = next;
            }
            if (held >= 0 && steps[next] == steps[state] + 1)
                walks[next] += walks[state];
        }
    }
    free(walks);
    free(steps);
    free(queue);
    return found;
}

static bool are_joined(const mm_maze *maze, uint32_t a, uint32_t b)
{
    uint32_t joined[MAZEMAKE_MAX_PASSAGES];
    bool are = false;
    for (size_t way = mazemake_maze_passages(maze, a, joined); way-- > 0;)
        are |= joined[way] == b;
    return are;
}

static void check_keys(const puzzle *given, const char *what)
{
    size_t length = 0;
    CHECK(count_shortest_walks(given, &length) == 1 && length == given->length,
          "%s: not one shortest walk", what);
    CHECK(try_all_ways(given, false).shortest < length, "%s: no key is needed", what);
    int held = 0;
    for (size_t i = 1; i < given->length; i++) {
        held = enter(given, given->route[i], held);
        CHECK(held >= 0 && are_joined(given->maze, given->route[i - 1], given->route[i]),
              "%s: step %zu", what, i);
    }
    int pairs[2] = {0, 0};
    for (size_t i = 0; i < given->thing_count; i++)
        pairs[given->things[i].role == MAZEMAKE_DOOR] += 1 << 2 * given->things[i].pair;
    CHECK(pairs[0] == pairs[1], "%s: a key or door is alone", what);
}

/* Returns how many cells can be reached, and how near they come to the finish. */
static size_t explore(const mm_maze *maze, uint32_t start, double *nearest)
{
    static uint32_t queue[MOST_CELLS];
    bool *is_seen = calloc(MOST_CELLS, sizeof *is_seen);
    double goal[2];
    size_t count = 1;
    mazemake_maze_center(maze, mazemake_maze_finish(maze), &goal[0], &goal[1]);
    is_seen[queue[0] = start] = true;
    *nearest = INFINITY;
    for (size_t i = 0; i < count; i++) {
        uint32_t joined[MAZEMAKE_MAX_PASSAGES];
        double at[2];
        mazemake_maze_center(maze, queue[i], &at[0], &at[1]);
        *nearest = fmin(*nearest, hypot(at[0] - goal[0], at[1] - goal[1]));
        for (size_t way = mazemake_maze_passages(maze, queue[i], joined); way-- > 0;)
            if (!is_seen[joined[way]])
                is_seen[queue[count++] = joined[way]] = true;
    }
    free(is_seen);
    return count;
}

static void check_choice(const puzzle *given, const char *what)
{
    uint32_t starts[MAZEMAKE_MAX_STARTS];
    size_t all = 0;
    assert_int_equal(mazemake_maze_starts(given->maze, starts), 3);
    for (size_t i = 0; i < 3; i++) {
        double nearest = 0;
        const size_t size = explore(given->maze, starts[i], &nearest);
        CHECK((nearest == 0) == (starts[i] == mazemake_maze_start(given->maze)), "%s: start %zu",
              what, i);
        CHECK(6.0 * (double)size >= figure(given->maze, MAZEMAKE_CELLS), "%s: a part of %zu", what,
              size);
        all += size;
    }
    CHECK((double)all == figure(given->maze, MAZEMAKE_CELLS) && try_all_ways(given, false).all == 1,
          "%s: not three trees", what);
}

static void check_puzzle(const char *options)
{
    mm_maze *maze = make(options);
    const puzzle given = puzzle_of(maze);
    const char *rule = mazemake_maze_puzzle(maze);
    CHECK(given.route[0] == mazemake_maze_start(maze) &&
              given.route[given.length - 1] == mazemake_maze_finish(maze) &&
              figure(maze, MAZEMAKE_SOLUTION_LENGTH) == (double)given.length,
          "%s", options);
    if (strcmp(rule, "keys") == 0)
        check_keys(&given, options);
    else if (strcmp(rule, "choose") == 0)
        check_choice(&given, options);
    else
        check_one_way(&given, strcmp(rule, "collect") == 0, options);
    mazemake_free(given.route);
    mazemake_maze_free(maze);
}

static const char *const rules[] = {"collect", "avoid", "keys", "choose"};

TEST(each_has_one_answer_and_its_rule_matters)
{
    static const char *const grids[] = {"grid=square",
                                        "grid=hex",
                                        "grid=triangle",
                                        "grid=polar",
                                        "grid=octagon",
                                        "grid=organic",
                                        "grid=roads",
                                        "shape=heart",
                                        "shape=cat",
                                        "grid=roads shape=star",
                                        "finish=center finish-picture=egg closed"};
    for (int seed = 0; seed < rounds_of(1); seed++)
        for (size_t rule = 0; rule < MM_COUNT(rules); rule++)
            for (size_t grid = 0; grid < MM_COUNT(grids); grid++)
                for (int level = 1; level <= (grid == 0 || seed % 4 == 3 ? 10 : 7); level++)
                    check_puzzle(text("seed=%d puzzle=%s %s difficulty=%d", 10 * seed + level,
                                      rules[rule], grids[grid], level));
}

TEST(small_ones_are_right_over_many_seeds)
{
    for (int seed = 0; seed < rounds_of(60); seed++)
        for (size_t rule = 0; rule < MM_COUNT(rules); rule++)
            check_puzzle(text("seed=%d puzzle=%s grid=%s age=%d", seed, rules[rule],
                              seed % 2 ? "roads" : "square", 3 + seed % 5));
}

TEST(any_start_may_be_right_and_the_wrong_ones_come_near)
{
    enum { SEEDS = 45 };
    int right[3] = {0};
    int near = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        mm_maze *maze = make(text("seed=%d puzzle=choose difficulty=4", seed));
        uint32_t starts[MAZEMAKE_MAX_STARTS];
        for (size_t i = mazemake_maze_starts(maze, starts); i-- > 0;) {
            double nearest = 0;
            explore(maze, starts[i], &nearest);
            right[i] += nearest == 0;
            near += nearest > 0 && nearest < 3;
        }
        mazemake_maze_free(maze);
    }
    CHECK(MM_MIN(right[0], MM_MIN(right[1], right[2])) >= SEEDS / 6, "%d %d %d", right[0], right[1],
          right[2]);
    CHECK(near >= 2 * SEEDS * 9 / 10, "%d", near);
}

static double mean_challenge(const char *rule, int level)
{
    enum { SEEDS = 6 };
    double sum = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        mm_maze *maze = make(text("seed=%d difficulty=%d%s%s", seed, level, rule ? " puzzle=" : "",
                                  rule ? rule : ""));
        sum += figure(maze, MAZEMAKE_CHALLENGE);
        mazemake_maze_free(maze);
    }
    return sum / SEEDS;
}

TEST(a_level_is_harder_than_the_one_before_whatever_their_kinds)
{
    double hardest_before = 0;
    for (int level = 1; level <= 8; level++) {
        double hardest = mean_challenge(NULL, level);
        CHECK(hardest > hardest_before, "plain at level %d: %f", level, hardest);
        for (size_t rule = 0; rule < MM_COUNT(rules); rule++) {
            const double challenge = mean_challenge(rules[rule], level);
            CHECK(challenge > hardest_before, "%s at level %d: %f, after %f", rules[rule], level,
                  challenge, hardest_before);
            hardest = fmax(hardest, challenge);
        }
        hardest_before = hardest;
    }
}

TEST(a_road_to_trace_has_no_fork)
{
    for (int level = 1; level <= 10; level++) {
        mm_maze *maze = make(text("seed=%d puzzle=trace difficulty=%d", level, level));
        assert_true(is_spanning_tree(maze) && figure(maze, MAZEMAKE_JUNCTIONS) == 0);
        assert_true(figure(maze, MAZEMAKE_SOLUTION_LENGTH) == figure(maze, MAZEMAKE_CELLS));
        mazemake_maze_free(maze);
    }
}

TEST(every_form_of_road_to_trace_has_enough_kinds_for_a_class)
{
    for (int level = 1; level <= 10; level++)
        succeed("mazemake -q --seed 1 -n 30 --puzzle trace --difficulty %d -o a.pdf", level);
}

RUN_TESTS(CASE(every_form_of_road_to_trace_has_enough_kinds_for_a_class),
          CASE(each_has_one_answer_and_its_rule_matters),
          CASE(small_ones_are_right_over_many_seeds),
          CASE(any_start_may_be_right_and_the_wrong_ones_come_near),
          CASE(a_level_is_harder_than_the_one_before_whatever_their_kinds),
          CASE(a_road_to_trace_has_no_fork))
