/* What plotters, cutters and animations need of an SVG's paths. */
#include "support/pixels.h"

#include <math.h>

typedef struct {
    int paths, strokes, closed;
    double drawn, travel; /* with the pen down and up; a curve counts as its chord */
    mm_point first, last;
} pen_work;

static const char *follow_command(const char *next, mm_point *pen, mm_point *opening,
                                  pen_work *work)
{
    static const char commands[] = "Mmlhvacz";
    static const int counts[] = {2, 2, 2, 1, 1, 7, 6, 0};
    const char command = *next++;
    const int count = counts[strchr(commands, command) - commands];
    double numbers[9] = {0};
    for (int i = 0; i < count; i++)
        numbers[2 + i] = strtod(next, (char **)&next);
    const mm_point step =
        command == 'h' ? (mm_point){numbers[2], 0} : (mm_point){numbers[count], numbers[count + 1]};
    const mm_point to = command == 'z'   ? *opening
                        : command == 'M' ? step
                                         : mm_offset(*pen, step, 1);
    work->closed += command == 'z';
    if (command == 'M' || command == 'm') {
        work->first = work->strokes ? work->first : to;
        work->travel += work->strokes++ ? mm_distance(*pen, to) : 0;
        *opening = to;
    } else {
        work->drawn += mm_distance(*pen, to);
    }
    work->last = *pen = to;
    return next;
}

/* Of the group's stroked paths, or its filled ones. */
static pen_work work_in(const char *svg, const char *group, bool is_stroked)
{
    pen_work work = {0};
    mm_point pen = {0, 0};
    const char *next = strstr(svg, text("class=\"maze-%s\"", group));
    CHECK(next, "%s", group);
    for (const char *end = strstr(next, "</g>"); (next = strstr(next, "<path ")) && next < end;
         next++) {
        if ((strncmp(next, "<path fill=\"none\"", 17) == 0) != is_stroked)
            continue;
        work.paths++;
        mm_point opening = pen;
        for (next = strstr(next, " d=\"") + 4; *next != '"';)
            next = follow_command(next, &pen, &opening, &work);
    }
    return work;
}

static const char *const looks[] = {
    "", "rounded", "style=tubes", "style=tubes rounded", "braid=0.6 finish=center", "style=paths"};

TEST(the_route_is_one_stroke_from_start_to_finish)
{
    const size_t kinds = walled_grid_count() + 2;
    for (size_t i = 0; i < 3 * kinds * MM_COUNT(looks); i++) {
        const size_t kind = i % kinds;
        const char *words =
            text("seed=%zu size=11 %s %s", i, looks[i / kinds % MM_COUNT(looks)],
                 kind < walled_grid_count()    ? text("grid=%s", mm_grid_kind_at(kind)->name)
                 : kind == walled_grid_count() ? "weave=1 algorithm=backtracker"
                                               : "shape=heart smooth");
        mm_maze *maze = make(words);
        const blob svg = written(maze, text("%s format=svg solution margin=0 marks=none", words));
        const pen_work route = work_in(svg.bytes, "route", true);
        CHECK(route.strokes == route.paths && route.paths == (strstr(words, "paths") ? 2 : 1),
              "%s: %d", words, route.strokes);
        const mm_point low = mm_point_at(maze->bounds.low);
        const mm_point ends[] = {route.first, route.last};
        for (size_t end = 0; end < 2; end++) {
            const mm_point cell =
                mm_point_at(mm_grid_center(&maze->grid, (end ? maze->finish : maze->start).cell));
            CHECK(mm_distance(mm_offset(low, ends[end], 1 / 20.0), cell) < 1.5, "%s, end %zu",
                  words, end);
        }
        free(svg.bytes);
        mazemake_maze_free(maze);
    }
}

TEST(a_route_of_one_stroke_still_passes_under_bridges)
{
    succeed(
        "mazemake --seed 2 -s 9 --weave 1 -a backtracker --cell 40 --solution -o m.svg -o m.png");
    picture vector = load_picture("m.svg", 1, 96);
    picture pixels = load_picture("m.png", 1, 96);
    int unlike = 0;
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            unlike += is_route(&vector, x, y) != is_route(&pixels, x, y);
    succeed("grep -c clipPath m.svg");
    assert_in_range(unlike, 0, 150); /* one bridge is over 300 */
    free(vector.rgba);
    free(pixels.rgba);
}

/* A stroke must end wherever an odd number of walls meet, and it has two ends. */
static int odd_corners(const mm_maze *maze)
{
    bool is_odd[100][100] = {{false}};
    mazemake_segment *walls;
    size_t count;
    int odd = 0;
    assert_int_equal(mazemake_maze_walls(maze, &walls, &count, NULL), MAZEMAKE_OK);
    for (size_t i = 0; i < 2 * count; i++) {
        const mazemake_point end = i % 2 ? walls[i / 2].to : walls[i / 2].from;
        bool *corner = &is_odd[lround(4 * end.x)][lround(3.464 * end.y)];
        *corner = !*corner;
        odd += *corner ? 1 : -1;
    }
    mazemake_free(walls);
    return odd;
}

TEST(walls_are_the_fewest_strokes_and_the_pen_travels_under_half_of_what_it_draws)
{
    for (size_t i = 0; i < 4 * walled_grid_count(); i++) {
        const char *words =
            text("seed=%zu grid=%s %s", i, mm_grid_kind_at(i / 4)->name, i % 2 ? "rounded" : "");
        mm_maze *maze = make(words);
        const blob svg = written(maze, text("%s format=svg", words));
        const pen_work walls = work_in(svg.bytes, "walls", true);
        CHECK(walls.travel < walls.drawn / 2, "%s: %g of %g", words, walls.travel, walls.drawn);
        CHECK(i >= 8 || walls.strokes == odd_corners(maze) / 2, "%s: %d", words, walls.strokes);
        CHECK(i % 2 || i >= 4 || fabs(walls.drawn - 20 * (2 * 20 * 21 - 399 - 2)) < 0.1,
              "%s: each wall once", words);
        free(svg.bytes);
        mazemake_maze_free(maze);
    }
}

TEST(a_maze_too_large_to_join_at_once_loses_no_wall)
{
    mm_maze *maze = make("seed=1 size=420");
    const blob svg = written(maze, "format=svg cell=4");
    const pen_work walls = work_in(svg.bytes, "walls", true);
    assert_float_equal(walls.drawn, 4 * (2 * 420 * 421 - (420 * 420 - 1) - 2), 0.1);
    assert_true(walls.travel < walls.drawn / 2);
    free(svg.bytes);
    mazemake_maze_free(maze);
}

TEST(filled_shapes_are_closed)
{
    static const char *const groups[] = {"heatmap", "walls", "marks", "pictures", "caption"};
    const char *svg = succeed(
        "mazemake --seed 1 --shape pumpkin --heatmap --start-picture ghost --caption Boo -f svg");
    for (size_t i = 0; i < MM_COUNT(groups); i++) {
        const pen_work fills = work_in(svg, groups[i], false);
        CHECK(fills.strokes > 0 && fills.closed == fills.strokes, "%s", groups[i]);
    }
}

TEST(a_viewer_that_cannot_animate_shows_the_whole_route)
{
    succeed("mazemake --seed 1 --animate -o a.svg; grep -c '<animate ' a.svg");
    expect_same_output("rsvg-convert a.svg | cksum",
                       "mazemake --seed 1 --solution -f svg | rsvg-convert | cksum");
    succeed("mazemake --seed 1 --animate -o a.svg --solution-to b.svg; grep -c '<animate ' b.svg");
    expect_absent("route", "cat a.svg");
    expect_warning("--animate has no effect", "mazemake --animate -o a.png");
}

TEST(librsvg_can_draw_a_route_that_passes_under_a_bridge)
{
    succeed(
        "mazemake --seed 56 -s 5 --no-shuffle --weave .7 --finish farthest --solution -o a.svg\n"
        "grep -q clipPath a.svg; rsvg-convert a.svg -o a.png");
}

RUN_TESTS(CASE(librsvg_can_draw_a_route_that_passes_under_a_bridge),
          CASE(the_route_is_one_stroke_from_start_to_finish),
          CASE(a_route_of_one_stroke_still_passes_under_bridges),
          CASE(walls_are_the_fewest_strokes_and_the_pen_travels_under_half_of_what_it_draws),
          CASE(a_maze_too_large_to_join_at_once_loses_no_wall), CASE(filled_shapes_are_closed),
          CASE(a_viewer_that_cannot_animate_shows_the_whole_route))
