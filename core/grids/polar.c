/* Rings of cells around a centre cell of radius 1. Row r is the ring from radius r to r + 1, with
 * columns running clockwise. Rings 1 and 2 have 6 and 12 cells; from ring 3 on, the count doubles
 * whenever the radius has, which keeps every cell between 0.78 and 1.57 wide at its inner edge.
 *
 * A cell owns its clockwise and inward edges. All six sides of the centre lead outward. The whole
 * is turned so that the first cell of the outer ring is at the very top. */
#include "grid.h"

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

uint32_t mm_polar_ring_length(uint32_t ring)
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
    return tier_start(tier) +
           (uint64_t)(ring - ((uint32_t)TIER_RING << tier)) * mm_polar_ring_length(ring);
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
    const uint32_t children =
        outermost ? 1 : mm_polar_ring_length(ring + 1) / mm_polar_ring_length(ring);
    if (child >= children)
        return (mm_link){from, MM_NONE, MM_NONE};
    const mm_spot to = {from.row + 1, from.col * (int32_t)children + (int32_t)child};
    return outermost ? (mm_link){to, MM_NONE, MM_NONE} : link_to(to, to, MM_INWARD);
}

static mm_link link_across(const mm_grid *grid, mm_spot from, unsigned side)
{
    if (from.row == 0 || side >= MM_OUTWARD)
        return link_outward(grid, from, from.row == 0 ? side : side - MM_OUTWARD);
    const int32_t length = (int32_t)mm_polar_ring_length((uint32_t)from.row);
    if (side == MM_INWARD) {
        const int32_t siblings = length / (int32_t)mm_polar_ring_length((uint32_t)from.row - 1);
        return link_to((mm_spot){from.row - 1, from.col / siblings}, from, MM_INWARD);
    }
    if (side == MM_CLOCKWISE)
        return link_to((mm_spot){from.row, from.col + 1 == length ? 0 : from.col + 1}, from, side);
    const mm_spot to = {from.row, (from.col == 0 ? length : from.col) - 1};
    return link_to(to, to, MM_CLOCKWISE);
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
    const int64_t outer = mm_polar_ring_length(grid->rows - 1);
    const int64_t length = mm_polar_ring_length(MM_MIN((uint32_t)spot.row, grid->rows - 1));
    const int64_t turn = 4 * outer;
    const int64_t angle = (4 * (int64_t)spot.col + 2) * (outer / length) - 2;
    const int64_t radius = (int64_t)spot.row * MM_UNIT + 500;
    return (mm_position){(middle * ONE + radius * sine(angle, turn) + ONE / 2) / ONE,
                         (middle * ONE - radius * sine(angle + outer, turn) + ONE / 2) / ONE};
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
    .ring_start = ring_start,
    .ring_locate = ring_locate,
};
