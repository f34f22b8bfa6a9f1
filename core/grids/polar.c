/* Rings of cells around a centre cell of radius 1. Row r is the ring from radius r to r + 1, with
 * columns running clockwise. Rings 1 and 2 have 6 and 12 cells; from ring 3 on, the count doubles
 * whenever the radius has, which keeps every cell between 0.78 and 1.57 wide at its inner edge.
 *
 * A cell owns its clockwise and inward edges. All six sides of the centre lead outward. The whole
 * is turned so that the first cell of the outer ring is at the very top. */
#include "grid.h"

enum { CLOCKWISE, INWARD, ANTICLOCKWISE, OUTWARD, OUTWARD_2 }; /* a ring cell's sides */
enum { CLOCKWISE_WAY, INWARD_WAY, ANTICLOCKWISE_WAY = MM_FORWARD_WAYS, OUTWARD_WAY };

enum { FIRST_RING_CELLS = 6, TIER_RING = 3, TIER_RING_CELLS = 24, CELLS_BEFORE_TIERS = 19 };

/* A tier is a run of equal rings: tier t has 3 * 2^t of them, and starts at ring 3 * 2^t. */
static unsigned tier_of(uint32_t ring)
{
    return 31 - (unsigned)__builtin_clz(ring / TIER_RING);
}

static uint64_t tier_start(unsigned tier)
{
    return CELLS_BEFORE_TIERS + TIER_RING_CELLS * ((UINT64_C(1) << 2 * tier) - 1);
}

static uint32_t ring_length(uint32_t ring)
{
    if (ring < TIER_RING)
        return ring == 0 ? 1 : FIRST_RING_CELLS * ring;
    return (uint32_t)TIER_RING_CELLS << tier_of(ring);
}

static uint64_t ring_start(uint32_t ring)
{
    if (ring < TIER_RING)
        return ring == 2 ? 1 + FIRST_RING_CELLS : ring;
    const unsigned tier = tier_of(ring);
    return tier_start(tier) + (uint64_t)(ring - ((uint32_t)TIER_RING << tier)) * ring_length(ring);
}

static mm_spot ring_locate(mm_cell cell)
{
    if (cell < CELLS_BEFORE_TIERS) {
        const uint32_t ring = cell > FIRST_RING_CELLS ? 2 : cell > 0;
        return (mm_spot){(int32_t)ring, (int32_t)(cell - ring_start(ring))};
    }
    const uint32_t power_of_four = (cell - CELLS_BEFORE_TIERS) / TIER_RING_CELLS + 1;
    const unsigned tier = (31 - (unsigned)__builtin_clz(power_of_four)) / 2;
    const int32_t within = (int32_t)(cell - tier_start(tier));
    const int32_t length = TIER_RING_CELLS << tier;
    return (mm_spot){(TIER_RING << tier) + within / length, within % length};
}

static mm_cell cell_at(mm_spot spot)
{
    return (mm_cell)ring_start((uint32_t)spot.row) + (uint32_t)spot.col;
}

static mm_link link_to(mm_spot to, mm_spot owner, unsigned slot)
{
    return (mm_link){to, cell_at(to), cell_at(owner) * 2 + slot};
}

static mm_link link_outward(const mm_grid *grid, mm_spot from, unsigned child)
{
    const uint32_t ring = (uint32_t)from.row;
    const bool outermost = ring + 1 == grid->rows;
    const uint32_t children = outermost ? 1 : ring_length(ring + 1) / ring_length(ring);
    if (child >= children)
        return (mm_link){from, MM_NONE, MM_NONE};
    const mm_spot to = {from.row + 1, from.col * (int32_t)children + (int32_t)child};
    return outermost ? (mm_link){to, MM_NONE, MM_NONE} : link_to(to, to, INWARD);
}

static mm_link link_across(const mm_grid *grid, mm_spot from, unsigned side)
{
    if (from.row == 0 || side >= OUTWARD)
        return link_outward(grid, from, from.row == 0 ? side : side - OUTWARD);
    const int32_t length = (int32_t)ring_length((uint32_t)from.row);
    if (side == INWARD) {
        const int32_t siblings = length / (int32_t)ring_length((uint32_t)from.row - 1);
        return link_to((mm_spot){from.row - 1, from.col / siblings}, from, INWARD);
    }
    if (side == CLOCKWISE)
        return link_to((mm_spot){from.row, from.col + 1 == length ? 0 : from.col + 1}, from, side);
    const mm_spot to = {from.row, (from.col == 0 ? length : from.col) - 1};
    return link_to(to, to, CLOCKWISE);
}

#define ONE (INT64_C(1) << 30)

/* The sine of `part` / `whole` of a turn, times ONE: a Taylor series on the first quadrant. */
static int64_t sine(int64_t part, int64_t whole)
{
    const int64_t half_pi = 1686629713;
    const int64_t quadrant = 4 * part / whole;
    const int64_t within = 4 * part % whole;
    const int64_t angle = half_pi * (quadrant % 2 ? whole - within : within) / whole;
    const int64_t square = angle * angle / ONE;
    int64_t series = ONE;
    for (int64_t n = 14; n > 0; n -= 2)
        series = ONE - series * square / ONE / (n * (n + 1));
    return (quadrant % 4 < 2 ? angle : -angle) * series / ONE;
}

static mm_position center(const mm_grid *grid, mm_spot spot)
{
    const int64_t middle = (int64_t)grid->rows * MM_UNIT;
    if (spot.row == 0)
        return (mm_position){middle, middle};
    const int64_t outer = ring_length(grid->rows - 1);
    const int64_t length = ring_length(MM_MIN((uint32_t)spot.row, grid->rows - 1));
    const int64_t turn = 4 * outer;
    const int64_t angle = (4 * (int64_t)spot.col + 2) * (outer / length) - 2;
    const int64_t radius = (int64_t)spot.row * MM_UNIT + 500;
    return (mm_position){(middle * ONE + radius * sine(angle, turn) + ONE / 2) / ONE,
                         (middle * ONE - radius * sine(angle + outer, turn) + ONE / 2) / ONE};
}

/* So that every passage is a radius or an arc, a cell with two cells outside it has three
 * junctions: its centre, and one under each of those. */
static const mm_cell_shape *shape(const mm_grid *grid, mm_spot cell)
{
    static const mm_cell_shape middle = {1,
                                         1,
                                         6,
                                         {{0, OUTWARD_WAY, 0},
                                          {1, OUTWARD_WAY, 0},
                                          {2, OUTWARD_WAY, 0},
                                          {3, OUTWARD_WAY, 0},
                                          {4, OUTWARD_WAY, 0},
                                          {5, OUTWARD_WAY, 0}}};
    static const mm_cell_shape plain = {0.5,
                                        1,
                                        4,
                                        {{CLOCKWISE, CLOCKWISE_WAY, 0},
                                         {INWARD, INWARD_WAY, 0},
                                         {ANTICLOCKWISE, ANTICLOCKWISE_WAY, 0},
                                         {OUTWARD, OUTWARD_WAY, 0}}};
    static const mm_cell_shape forked = {0.5,
                                         3,
                                         5,
                                         {{CLOCKWISE, CLOCKWISE_WAY, 2},
                                          {INWARD, INWARD_WAY, 1},
                                          {ANTICLOCKWISE, ANTICLOCKWISE_WAY, 0},
                                          {OUTWARD, OUTWARD_WAY, 0},
                                          {OUTWARD_2, OUTWARD_WAY, 2}}};
    const uint32_t ring = (uint32_t)cell.row;
    if (ring == 0)
        return &middle;
    return ring + 1 < grid->rows && ring_length(ring + 1) > ring_length(ring) ? &forked : &plain;
}

/* The point at a radius and a clockwise share of a turn from the first cell's edge. */
static mm_point ring_point(const mm_grid *grid, double radius, double turn)
{
    const double angle = 2 * MM_PI * (turn - 0.5 / ring_length(grid->rows - 1));
    return mm_offset(mm_ring_center(grid), (mm_point){sin(angle), -cos(angle)}, radius);
}

static mm_point junction_point(const mm_grid *grid, mm_spot cell, unsigned junction)
{
    if (cell.row == 0)
        return mm_ring_center(grid);
    const double along = cell.col + (junction + 1.0) / (shape(grid, cell)->junctions + 1);
    return ring_point(grid, cell.row + 0.5, along / ring_length((uint32_t)cell.row));
}

static void cell_corners(const mm_grid *grid, mm_spot cell, double grow,
                         mm_corner corners[MM_MAX_SIDES])
{
    const double outer = cell.row + 1 + grow;
    if (cell.row == 0) {
        for (unsigned i = 0; i < FIRST_RING_CELLS; i++)
            corners[i] =
                (mm_corner){ring_point(grid, outer, (double)i / FIRST_RING_CELLS), true, true};
        return;
    }
    const double inner = cell.row - grow;
    const double length = ring_length((uint32_t)cell.row);
    const double from = (cell.col - grow) / length;
    const double to = (cell.col + 1 + grow) / length;
    corners[CLOCKWISE] = (mm_corner){.point = ring_point(grid, outer, to)};
    corners[INWARD] = (mm_corner){ring_point(grid, inner, to), true, false};
    corners[ANTICLOCKWISE] = (mm_corner){.point = ring_point(grid, inner, from)};
    corners[OUTWARD] = (mm_corner){ring_point(grid, outer, from), true, true};
    corners[OUTWARD_2] = (mm_corner){ring_point(grid, outer, (from + to) / 2), true, true};
}

/* A row of corners is the circle inside that ring; the last is the rim. */
static int32_t circle_corners(const mm_grid *grid, int32_t row)
{
    return (int32_t)ring_length(MM_MIN((uint32_t)row, grid->rows - 1));
}

static mm_corner_side arc_to(const mm_grid *grid, mm_spot to, unsigned way, int32_t col)
{
    return to.row == (int32_t)grid->rows ? (mm_corner_side){to, way, {to.row - 1, col}, OUTWARD}
                                         : (mm_corner_side){to, way, {to.row, col}, INWARD};
}

static unsigned corner_sides(const mm_grid *grid, mm_spot corner, mm_corner_side sides[MM_WAYS])
{
    if (corner.row == 0)
        return 0;
    const int32_t around = circle_corners(grid, corner.row);
    const int32_t siblings = around > circle_corners(grid, corner.row - 1) ? 2 : 1;
    const mm_spot next = {corner.row, corner.col + 1 == around ? 0 : corner.col + 1};
    const mm_spot previous = {corner.row, (corner.col ? corner.col : around) - 1};
    unsigned count = 0;
    sides[count++] = arc_to(grid, next, CLOCKWISE_WAY, corner.col);
    if (corner.row > 1 && corner.col % siblings == 0) {
        const mm_spot inner = {corner.row - 1, corner.col / siblings};
        sides[count++] = (mm_corner_side){inner, INWARD_WAY, inner, ANTICLOCKWISE};
    }
    sides[count++] = arc_to(grid, previous, ANTICLOCKWISE_WAY, previous.col);
    if (corner.row < (int32_t)grid->rows) {
        const int32_t children = circle_corners(grid, corner.row + 1) / around;
        sides[count++] = (mm_corner_side){
            {corner.row + 1, corner.col * children}, OUTWARD_WAY, corner, ANTICLOCKWISE};
    }
    return count;
}

static mm_point corner_point(const mm_grid *grid, mm_spot corner)
{
    return ring_point(grid, corner.row, (double)corner.col / circle_corners(grid, corner.row));
}

const mm_grid_kind mm_polar = {
    .name = "polar",
    .sides = 6,
    .slots = 2,
    .cells_at_corner = 4,
    .across = {2000000, 0},
    .down = {2000000, 0},
    .link = link_across,
    .center = center,
    .rings = &(const mm_rings){ring_start, ring_locate, junction_point},
    .opening = MM_PI / 4,
    .clearance = 0.6, /* at the inner corners of the second ring */
    .path_width = 0.45,
    .longest_passage = 1.7,
    .shape = shape,
    .corners = cell_corners,
    .lattice = {.per_cell = {1, 1},
                .extra = {1, 0},
                .pitch = {1, 1},
                .longest_side = 1.7,
                .sides = corner_sides,
                .point = corner_point},
};
