#include "ordering.h"

#include "making.h"
#include "metrics.h"
#include "page_layout.h"
#include "pool.h"

#include <stdlib.h>

/* Beside those with a rule. Each level of tracing is another form of road. */
enum {
    ROADS = MM_RULES,
    SHAPED,
    HIDDEN,
    WOVEN,
    RINGS,
    WALLS,
    TRACED,
    SORTS = TRACED + MM_LEVEL_10 + 1
};

/* How many of the easiest that are left are looked at for another hero and another scenery, and for
 * something more than plain walls; or in a long book, a few more. */
enum { LOOKAHEAD = 3 };

/* Costs, beside that of likeness: of plain walls, and of each turn that the easiest has waited. */
enum { PLAIN_WALLS = 6, WAIT = 4 };

/* Narrower ways and more cells look harder, and are harder for a small hand, than they measure. */
#define A_YEAR_OLDER 1.3

typedef struct {
    double challenge;
    uint32_t index;
    unsigned sort;
    bool has_roads;
    unsigned waits; /* how often it was the easiest, and was passed over */
    const mm_look *look;
} entry;

typedef struct {
    const mm_run *run;
    entry *entries;
} measuring;

static unsigned sort_of(const mm_spec *spec)
{
    const mm_recipe *recipe = &spec->recipe;
    const bool is_shaped = !mm_outline_is_whole(&recipe->outline) &&
                           (spec->look->figure || spec->look->plate || !spec->look->scenery);
    return recipe->rule == MM_TRACE              ? TRACED + recipe->level
           : recipe->rule                        ? recipe->rule
           : recipe->hidden                      ? HIDDEN
           : is_shaped                           ? SHAPED
           : recipe->weave || recipe->overpasses ? WOVEN
           : recipe->kind->has_roads             ? ROADS
           : mm_has_rings(recipe->kind)          ? RINGS
                                                 : WALLS;
}

static bool measure(mm_worker *worker, void *context)
{
    const measuring *work = context;
    const uint32_t index = (uint32_t)worker->piece;
    const mm_spec *spec = &work->run->job.specs[index];
    double figures[MM_STATS] = {0};
    const mm_maze *maze = mm_make_and_keep(work->run, index, &worker->task);
    if (!maze || !mm_measure(maze, figures, &worker->task))
        return mm_blame(&work->run->job, spec, &worker->task), false;
    const double challenge = figures[MM_STAT_CHALLENGE] * pow(A_YEAR_OLDER, spec->age);
    work->entries[index] = (entry){isnan(challenge) ? INFINITY : challenge, index, sort_of(spec),
                                   spec->recipe.kind->has_roads, .look = spec->look};
    mm_keep_or_free_maze(work->run, index);
    return true;
}

static int by_challenge(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;
    return a->challenge != b->challenge
               ? (a->challenge > b->challenge) - (a->challenge < b->challenge)
               : (a->index > b->index) - (a->index < b->index);
}

static unsigned likeness(const mm_look *a, const mm_look *b)
{
    return 2U * (a->pictures[0] && a->pictures[0] == b->pictures[0]) +
           2U * (a->pictures[1] && a->pictures[1] == b->pictures[1]) +
           2U * mm_is_same_place(a->scenery, b->scenery);
}

/* Against following the `done` that lie before `left`, of which the last counts most. */
static unsigned cost_of(const entry *next, const entry *left, size_t done, bool wants_walls)
{
    enum { REMEMBERED = 3 };
    if (!next->look->scenery)
        return 0;
    if (done == 0)
        return next->sort >= TRACED ? 0 : next->sort == ROADS ? 1 : 2;
    unsigned cost = !wants_walls && next->sort == WALLS ? PLAIN_WALLS : 0;
    for (size_t back = 1; back <= MM_MIN(done, (size_t)REMEMBERED); back++)
        cost += likeness((left - back)->look, next->look) * (back == 1 ? 2 : 1);
    return cost;
}

/* Whether a run of so many on roads is longer than it need be, given how many with walls are left.
 */
static bool needs_walls(const entry *left, size_t count, size_t run)
{
    size_t walled = 0;
    for (size_t i = 0; i < count; i++)
        walled += !left[i].has_roads;
    return walled > 0 && run * walled >= count;
}

/* Of those that are left, from the easiest up, the one to follow those that are done. A sort that
 * has more than half of them must take every other place. A road to trace makes the best first
 * page, and then plain roads. */
static size_t choose_next(const entry *left, size_t count, const size_t tally[SORTS], size_t done,
                          size_t run)
{
    const entry *last = done ? left - 1 : NULL;
    const bool wants_walls = needs_walls(left, count, run);
    unsigned pressing = SORTS;
    for (unsigned sort = 0; sort < SORTS; sort++)
        pressing = 2 * tally[sort] > count && (!last || sort != last->sort) ? sort : pressing;
    size_t best = 0;
    unsigned least = UINT32_MAX;
    for (size_t i = 0; i < count && least > 0 &&
                       (i < LOOKAHEAD + count / (last ? 25 : 10) || least == UINT32_MAX);
         i++) {
        if ((last && left[i].sort == last->sort) ||
            (pressing < SORTS ? left[i].sort != pressing : wants_walls && left[i].has_roads))
            continue;
        const unsigned own =
            cost_of(&left[i], left, done, wants_walls) + (i ? WAIT * left->waits : 0);
        best = own < least ? i : best;
        least = MM_MIN(least, own);
    }
    return best;
}

static void move_entry(entry *entries, size_t from, size_t to)
{
    const entry moved = entries[from];
    memmove(entries + to + 1, entries + to, (from - to) * sizeof *entries);
    entries[to] = moved;
}

static void arrange(entry *entries, size_t count)
{
    size_t tally[SORTS] = {0};
    for (size_t i = 0; i < count; i++)
        tally[entries[i].sort]++;
    qsort(entries, count, sizeof *entries, by_challenge);
    for (size_t place = 0, on_roads = 0; place < count; place++) {
        const size_t next = choose_next(entries + place, count - place, tally, place, on_roads);
        entries[place].waits++;
        move_entry(entries, place + next, place);
        tally[entries[place].sort]--;
        on_roads = entries[place].has_roads && entries[place].sort < TRACED ? on_roads + 1 : 0;
    }
}

/* One of its own sort just before it goes back to the nearest place between two others. */
static void lead_up_to_finale(entry *entries, size_t finale)
{
    const unsigned sort = entries[finale].sort;
    size_t place = finale - 2;
    while (place > 0 && (entries[place - 1].sort == sort || entries[place].sort == sort))
        place--;
    if (entries[finale - 1].sort == sort && place > 0)
        move_entry(entries, finale - 1, place);
}

uint32_t *mm_rising_order(const mm_run *run, mm_task *task)
{
    const uint32_t count = run->job.count;
    measuring work = {run, mm_alloc(task, count, sizeof *work.entries)};
    uint32_t *order = work.entries && mm_pool_run(task, "measuring", count, measure, &work)
                          ? mm_alloc(task, count, sizeof *order)
                          : NULL;
    if (order)
        arrange(work.entries, count - run->job.has_finale);
    if (order && run->job.has_finale)
        lead_up_to_finale(work.entries, count - 1);
    for (uint32_t place = 0; order && place < count; place++)
        order[place] = work.entries[place].index;
    free(work.entries);
    return order;
}

bool mm_put_in_order(mm_run *run, const uint32_t *order, mm_task *task)
{
    mm_job *job = &run->job;
    mm_spec *specs = mm_alloc(task, job->count, sizeof *specs);
    mm_puzzle_state *states = specs ? mm_alloc(task, job->count, sizeof *states) : NULL;
    if (!states)
        return free(specs), false;
    for (uint32_t place = 0; place < job->count; place++) {
        specs[place] = job->specs[order[place]];
        specs[place].original = place;
        states[place] = run->states[order[place]];
    }
    free(job->specs);
    free(run->states);
    job->specs = specs;
    run->states = states;
    mm_close_pages(run);
    return mm_lay_out_pages(run, task);
}
