#include "sites.h"

#include <stdlib.h>

enum { MARGIN = 2 * MM_UNIT, SAMPLES = 6 /* each way in a square */, ROUNDS = 10 };

static int64_t square_of(int64_t coordinate, int64_t count)
{
    return MM_CLAMP((coordinate + MARGIN) / MM_UNIT, 0, count - 1);
}

static size_t square_count(const mm_sites *sites)
{
    return (size_t)(sites->cols * sites->rows);
}

static uint32_t *start_for(const mm_sites *sites, mm_position at)
{
    return &sites
                ->starts[square_of(at.y, sites->rows) * sites->cols + square_of(at.x, sites->cols)];
}

static bool make_room(mm_sites *sites, mm_position extent, size_t most_a_square, mm_task *task)
{
    *sites = (mm_sites){.cols = (extent.x + 2L * MARGIN) / MM_UNIT + 1,
                        .rows = (extent.y + 2L * MARGIN) / MM_UNIT + 1};
    sites->positions =
        mm_alloc(task, most_a_square * square_count(sites), sizeof *sites->positions);
    sites->starts = mm_alloc(task, square_count(sites) + 1, sizeof *sites->starts);
    return sites->positions && sites->starts;
}

static bool sort_sites(mm_sites *sites, mm_task *task)
{
    mm_position *sorted = mm_alloc(task, sites->count, sizeof *sorted);
    if (!sorted)
        return false;
    memset(sites->starts, 0, (square_count(sites) + 1) * sizeof *sites->starts);
    for (size_t i = 0; i < sites->count; i++)
        ++*start_for(sites, sites->positions[i]);
    for (size_t square = 0; square < square_count(sites); square++)
        sites->starts[square + 1] += sites->starts[square];
    for (size_t i = sites->count; i-- > 0;)
        sorted[--*start_for(sites, sites->positions[i])] = sites->positions[i];
    free(sites->positions);
    sites->positions = sorted;
    return true;
}

size_t mm_sites_near(const mm_sites *sites, mm_position at, int64_t reach,
                     uint32_t near[MM_MOST_NEAR_SITES])
{
    size_t count = 0;
    for (int64_t row = square_of(at.y - reach, sites->rows);
         row <= square_of(at.y + reach, sites->rows); row++) {
        const uint32_t *starts = sites->starts + row * sites->cols;
        for (uint32_t site = starts[square_of(at.x - reach, sites->cols)];
             site < starts[square_of(at.x + reach, sites->cols) + 1]; site++)
            if (count < MM_MOST_NEAR_SITES &&
                mm_distance_squared(at, sites->positions[site]) <= reach * reach)
                near[count++] = site;
    }
    return count;
}

bool mm_lattice_sites(mm_sites *sites, const mm_grid *frame, mm_task *task)
{
    if (!make_room(sites, mm_grid_extent(frame), 2, task))
        return false;
    for (int32_t row = -1; row <= (int32_t)frame->rows; row++)
        for (int32_t col = -1; col <= (int32_t)frame->cols; col++)
            sites->positions[sites->count++] = frame->kind->center(frame, (mm_spot){row, col});
    return sort_sites(sites, task);
}

static mm_position sample_at(const mm_sites *sites, size_t square, int sample)
{
    return (mm_position){(int64_t)square % sites->cols * MM_UNIT - MARGIN +
                             (2 * (sample % SAMPLES) + 1) * MM_UNIT / (2 * SAMPLES),
                         (int64_t)square / sites->cols * MM_UNIT - MARGIN +
                             (2 * (sample / SAMPLES) + 1) * MM_UNIT / (2 * SAMPLES)};
}

/* By square, a bit for each of its samples that is in the region. */
static uint64_t *sample_region(const mm_sites *sites, const mm_region *region, mm_task *task)
{
    uint64_t *samples = mm_alloc(task, square_count(sites), sizeof *samples);
    for (size_t square = 0; samples && square < square_count(sites); square++)
        for (int sample = 0; sample < SAMPLES * SAMPLES; sample++)
            samples[square] |=
                (uint64_t)mm_region_has(region, &region->inside, sample_at(sites, square, sample))
                << sample;
    return samples;
}

/* A square gets a site once a cell's worth of samples is owed one. The debt passes half to the
 * right and half down, so that a narrow limb gets its share whichever way it runs; and on in
 * reading order where it can go neither way. */
static void scatter(mm_sites *sites, const uint64_t *samples, mm_random *random, mm_task *task)
{
    const size_t cols = (size_t)sites->cols;
    int *owed = mm_alloc(task, square_count(sites) + cols, sizeof *owed);
    for (size_t square = 0; owed && square + cols < square_count(sites); square++) {
        uint64_t inside = samples[square];
        int debt = owed[square] + __builtin_popcountll(inside);
        if (inside && 2 * debt >= SAMPLES * SAMPLES) {
            for (uint32_t skipped = mm_random_below(random, (uint32_t)__builtin_popcountll(inside));
                 skipped > 0; skipped--)
                inside &= inside - 1;
            sites->positions[sites->count++] = sample_at(sites, square, __builtin_ctzll(inside));
            debt -= SAMPLES * SAMPLES;
        }
        const int rightward = !samples[square + cols] || !samples[square] ? debt
                              : samples[square + 1]                       ? debt / 2
                                                                          : 0;
        owed[square + 1] += rightward;
        owed[square + cols] += debt - rightward;
    }
    free(owed);
}

typedef struct {
    mm_position sum;
    int64_t count;
} claim;

/* Lowers each sample's key, which is its squared distance to a site and then that site's place in a
 * list. */
static void offer_site(uint32_t keys[SAMPLES][SAMPLES], mm_position from_first_sample,
                       uint32_t place)
{
    uint32_t across[SAMPLES];
    uint32_t down[SAMPLES];
    for (int64_t i = 0; i < SAMPLES; i++) {
        const mm_position offset =
            mm_advance(from_first_sample, (mm_position){MM_UNIT, MM_UNIT}, -i, SAMPLES);
        across[i] = (uint32_t)(offset.x * offset.x) * MM_MOST_NEAR_SITES + place;
        down[i] = (uint32_t)(offset.y * offset.y) * MM_MOST_NEAR_SITES;
    }
    for (size_t row = 0; row < SAMPLES; row++)
        for (size_t col = 0; col < SAMPLES; col++)
            keys[row][col] = MM_MIN(keys[row][col], across[col] + down[row]);
}

static void share_square(const mm_sites *sites, size_t square, uint64_t inside, claim *claims)
{
    const mm_position first = sample_at(sites, square, 0);
    uint32_t near[MM_MOST_NEAR_SITES];
    const size_t count =
        mm_sites_near(sites, mm_midway(first, sample_at(sites, square, SAMPLES * SAMPLES - 1)),
                      3 * MM_UNIT / 2, near);
    uint32_t keys[SAMPLES][SAMPLES];
    memset(keys, 0xff, sizeof keys);
    for (uint32_t i = 0; i < count; i++)
        offer_site(keys, mm_step(first, sites->positions[near[i]]), i);
    for (; inside && count > 0; inside &= inside - 1) {
        const int sample = __builtin_ctzll(inside);
        claim *won = &claims[near[keys[sample / SAMPLES][sample % SAMPLES] % MM_MOST_NEAR_SITES]];
        *won = (claim){{won->sum.x + first.x + sample % SAMPLES * MM_UNIT / SAMPLES,
                        won->sum.y + first.y + sample / SAMPLES * MM_UNIT / SAMPLES},
                       won->count + 1};
    }
}

/* Lloyd's method: each site moves to the middle of what is nearest to it. Overshooting by half gets
 * there in fewer rounds. */
static bool relax(mm_sites *sites, const uint64_t *samples, mm_task *task)
{
    claim *claims = sort_sites(sites, task) ? mm_alloc(task, sites->count, sizeof *claims) : NULL;
    if (!claims)
        return false;
    for (size_t square = 0; square < square_count(sites); square++)
        if (samples[square])
            share_square(sites, square, samples[square], claims);
    size_t kept = 0;
    for (size_t i = 0; i < sites->count; i++) {
        const mm_position site = sites->positions[i];
        if (claims[i].count > 0)
            sites->positions[kept++] = mm_advance(
                site,
                mm_step(site, mm_advance((mm_position){0, 0}, claims[i].sum, 1, claims[i].count)),
                3, 2);
    }
    sites->count = kept;
    free(claims);
    return true;
}

bool mm_even_sites(mm_sites *sites, const mm_region *region, mm_position extent, mm_random random,
                   mm_task *task)
{
    uint64_t *samples =
        make_room(sites, extent, 1, task) ? sample_region(sites, region, task) : NULL;
    if (samples)
        scatter(sites, samples, &random, task);
    for (uint64_t round = 0;
         samples && round < ROUNDS && mm_progress(task, "fitting", round, ROUNDS); round++)
        relax(sites, samples, task);
    free(samples);
    return mm_ok(task) && sort_sites(sites, task);
}

void mm_sites_free(mm_sites *sites)
{
    free(sites->positions);
    free(sites->starts);
}
