/* The cheapest way over a lattice of the plot's free pixels, to which each stretch of road adds a
 * link from one of its sides to the other. */
#include "river_course.h"

#include "queue.h"

#include <stdlib.h>

#define NO_NODE UINT32_MAX

enum { SOURCE = 100, MOUTH }; /* uses of chance */

enum { TRIES = 10, MOST_BRIDGES = 3 };

/* By a road's width: from one node to the next; from a bridge's middle to the nodes that it links;
 * and the room in which a river runs best. With more, it would cut an open place in two. */
#define PITCH 0.25
#define BANK 0.92
#define BEST_ROOM 0.7

#define BRIDGE_COST 22.0  /* in steps through that room */
#define LEAST_APART 3.5   /* by a road's width, from bridge to bridge */
#define MOST_STRAYING 0.2 /* by the scene's side */

typedef struct {
    float toll, cost;        /* of a step here, 0 where there is no way; and from the source */
    uint32_t before, across; /* nodes, or NO_NODE */
    mm_stretch *bridge;      /* that leads across */
    bool is_waiting;
} node;

typedef struct {
    const mm_landscape *landscape;
    mm_box land;
    double pitch;
    uint32_t cols, rows;
    node *nodes;
    mm_point source, mouth; /* roughly */
    bool reaches_foot;
    mm_queue waiting;
    mm_task *task;
} search;

static mm_point place_of(const search *work, uint32_t index)
{
    const uint32_t row = index / work->cols;
    return mm_offset(work->land.low, (mm_point){index % work->cols, row}, work->pitch);
}

/* NO_NODE where there is no way. */
static uint32_t node_at(const search *work, mm_point at)
{
    const int64_t col = mm_nearest((at.x - work->land.low.x) / work->pitch);
    const int64_t row = mm_nearest((at.y - work->land.low.y) / work->pitch);
    if (col < 0 || row < 0 || col >= work->cols || row >= work->rows)
        return NO_NODE;
    const uint32_t index = (uint32_t)(row * work->cols + col);
    return work->nodes[index].toll > 0 ? index : NO_NODE;
}

/* From the line between its ends, by the scene's side. It would otherwise skirt the roads. */
static double straying_at(const search *work, mm_point at)
{
    const mm_point aside = mm_right_of(mm_heading(work->source, work->mouth));
    const mm_point step = mm_minus(at, work->source);
    return fabs(step.x * aside.x + step.y * aside.y) / work->landscape->side;
}

static void set_tolls(const search *work, const mm_plot *plot, const uint16_t *room, double width)
{
    for (uint32_t i = 0; i < work->cols * work->rows; i++) {
        const mm_point at = place_of(work, i);
        const mm_position pixel = mm_plot_pixel(plot, at);
        const double own = room[pixel.y * plot->taken.width + pixel.x] * plot->pixel / width;
        const double straying = straying_at(work, at);
        const bool is_at_edge = fmin(at.x - work->land.low.x, work->land.high.x - at.x) < width ||
                                work->land.high.y - at.y < width;
        const double toll = own == 0 || straying > MOST_STRAYING
                                ? 0
                                : fmax(BEST_ROOM / own, 1) + 1.5 * fmax(own - BEST_ROOM, 0) +
                                      30 * straying * straying + 6 * is_at_edge;
        work->nodes[i] = (node){(float)toll, INFINITY, NO_NODE, NO_NODE, NULL, false};
    }
}

/* Of the frame, and of all but roads that was there before the river. */
static bool is_clear(const search *work, const mm_stretch *stretch)
{
    const mm_landscape *landscape = work->landscape;
    const double reach = 2.8 * MM_BRIDGE_REACH * stretch->width;
    const mm_box box = mm_box_about(mm_stretch_middle(stretch), (mm_point){reach, reach});
    bool is = mm_box_holds(work->land, box.low) && mm_box_holds(work->land, box.high);
    for (size_t i = 0; i < landscape->thing_count; i++)
        is &= !mm_boxes_overlap(box, landscape->things[i].whole);
    for (const mm_box *end = landscape->ends; end < landscape->ends + MM_MOST_KEPT_ENDS; end++)
        is &= mm_box_width(*end) == 0 ||
              !mm_boxes_overlap(box, mm_box_grow(*end, 0, 0.04 * landscape->side));
    return is;
}

static void link_banks(const search *work, mm_stretch *stretch)
{
    if (!is_clear(work, stretch))
        return;
    const uint32_t left = node_at(work, mm_on_stretch(stretch, 0.5, -BANK));
    const uint32_t right = node_at(work, mm_on_stretch(stretch, 0.5, BANK));
    if (left == NO_NODE || right == NO_NODE || work->nodes[left].bridge ||
        work->nodes[right].bridge)
        return;
    work->nodes[left].across = right;
    work->nodes[right].across = left;
    work->nodes[left].bridge = work->nodes[right].bridge = stretch;
}

static void reach(search *work, uint32_t to, uint32_t from, float cost)
{
    node *own = &work->nodes[to];
    if (own->toll == 0 || cost >= own->cost)
        return;
    own->cost = cost;
    own->before = from;
    own->is_waiting = own->is_waiting || mm_queue_push(&work->waiting, to, work->task);
}

static void spread_from(search *work, uint32_t index)
{
    node *own = &work->nodes[index];
    own->is_waiting = false;
    for (int way = 0; way < 9; way++) {
        const int64_t col = (int64_t)(index % work->cols) + way % 3 - 1;
        const int64_t row = (int64_t)(index / work->cols) + way / 3 - 1;
        if (col >= 0 && row >= 0 && col < work->cols && row < work->rows)
            reach(work, (uint32_t)(row * work->cols + col), index,
                  own->cost + own->toll * (way % 2 ? 1.0F : 1.41F));
    }
    if (own->bridge)
        reach(work, own->across, index, own->cost + (float)BRIDGE_COST * own->toll);
}

/* Returns the cheapest node of the far edge, or NO_NODE. */
static uint32_t find_mouth(search *work)
{
    const uint32_t near = work->source.x > work->land.low.x ? work->cols - 1 : 0;
    for (uint32_t row = 0; row < work->rows; row++)
        reach(work, row * work->cols + near, NO_NODE, 0);
    while (mm_queue_length(&work->waiting) > 0)
        spread_from(work, mm_queue_pop(&work->waiting));
    const uint32_t first =
        work->reaches_foot ? (work->rows - 1) * work->cols : work->cols - 1 - near;
    uint32_t best = first;
    for (uint32_t i = first; i < work->rows * work->cols; i += work->reaches_foot ? 1 : work->cols)
        best = work->nodes[i].cost < work->nodes[best].cost ? i : best;
    return isinf(work->nodes[best].cost) ? NO_NODE : best;
}

static void list_points(const search *work, uint32_t mouth, mm_course *course)
{
    for (uint32_t i = mouth; i != NO_NODE; i = work->nodes[i].before) {
        const node *own = &work->nodes[i];
        mm_course_point *points = mm_grow(work->task, course->points, &course->capacity,
                                          course->count + 1, sizeof *points);
        if (!points)
            return;
        course->points = points;
        points[course->count++] =
            (mm_course_point){place_of(work, i), own->before == own->across ? own->bridge : NULL};
    }
}

/* It keeps its places beside bridges, and keeps off the roads. */
static void smooth(const mm_course *course, const mm_plot *plot)
{
    enum { PASSES = 12 };
    for (int pass = 0; pass < PASSES; pass++) {
        for (mm_course_point *own = course->points + 1; own + 1 < course->points + course->count;
             own++) {
            const mm_point moved = mm_between(own->at, mm_between(own[-1].at, own[1].at, 0.5), 0.6);
            if (!own->bridge && !own[-1].bridge && !mm_plot_has(plot, moved))
                own->at = moved;
        }
    }
}

/* Bridges that are close would hide which roads join. */
static bool has_few_bridges_apart(const mm_course *course)
{
    const mm_stretch *bridges[MOST_BRIDGES];
    size_t count = 0;
    for (const mm_course_point *own = course->points; own < course->points + course->count; own++) {
        if (!own->bridge)
            continue;
        for (size_t i = 0; i < count; i++)
            if (mm_distance(mm_stretch_middle(bridges[i]), mm_stretch_middle(own->bridge)) <
                LEAST_APART * own->bridge->width)
                return false;
        if (count == MOST_BRIDGES)
            return false;
        bridges[count++] = own->bridge;
    }
    return count > 0;
}

static void choose_ends(search *work, unsigned turn)
{
    const mm_box land = work->land;
    const double source = mm_chance_at(work->landscape, SOURCE, turn);
    const double mouth = mm_chance_at(work->landscape, MOUTH, turn);
    const bool is_from_left = (turn + (mm_chance_at(work->landscape, SOURCE, TRIES) < 0.5)) % 2;
    const double far = is_from_left ? land.high.x : land.low.x;
    work->source = (mm_point){is_from_left ? land.low.x : land.high.x,
                              land.low.y + (0.1 + 0.5 * source) * mm_box_height(land)};
    work->reaches_foot = mouth > 0.55;
    work->mouth = work->reaches_foot
                      ? (mm_point){far + (work->source.x - far) * (mouth - 0.4), land.high.y}
                      : (mm_point){far, land.low.y + (0.3 + mouth) * mm_box_height(land)};
}

static void try_course(search *work, mm_course *course, const mm_plot *plot, const uint16_t *room)
{
    const mm_landscape *landscape = work->landscape;
    set_tolls(work, plot, room, landscape->stretches[0].width);
    for (size_t i = 0; i < landscape->stretch_count; i++)
        link_banks(work, &landscape->stretches[i]);
    list_points(work, find_mouth(work), course);
    if (course->count > 0 && has_few_bridges_apart(course))
        smooth(course, plot);
    else
        course->count = 0;
}

bool mm_find_course(mm_course *course, const mm_landscape *landscape, const mm_plot *plot,
                    mm_task *task)
{
    const double width = landscape->stretches[0].width;
    search work = {landscape, landscape->frame, fmax(PITCH * width, plot->pixel), .task = task};
    work.land.low.y = fmax(work.land.low.y, landscape->horizon + 0.07 * landscape->side);
    work.cols = (uint32_t)ceil(mm_box_width(work.land) / work.pitch) + 1;
    work.rows = (uint32_t)ceil(fmax(mm_box_height(work.land), 0) / work.pitch) + 1;
    work.nodes = mm_alloc(task, (size_t)work.cols * work.rows, sizeof *work.nodes);
    uint16_t *room = mm_plot_room(plot);
    for (unsigned turn = 0; work.nodes && room && turn < TRIES && course->count == 0; turn++) {
        choose_ends(&work, turn);
        try_course(&work, course, plot, room);
    }
    free(room);
    free(work.nodes);
    free(work.waiting.items);
    return mm_ok(task);
}
