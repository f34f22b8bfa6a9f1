/* The places where a column of a picture differs from the one before show its scale, and likewise
 * its rows. They are tried as walls and corridors of two widths, then as tiles of one. */
#include "blocks.h"
#include "text.h"

#include <stdlib.h>

enum { X, Y, LEAST_RULED_TILE = 5 };

typedef struct {
    uint32_t low, length;
    bool *changes; /* from `low` */
} profile;

/* Bands of `even` and `odd` width by turns; or with `even` 0, that many tiles sharing the length.
 */
typedef struct {
    uint32_t low, length, bands, even, odd;
} division;

static bool is_wall_at(const mm_blocks *blocks, uint32_t x, uint32_t y)
{
    return blocks->tiles.is_wall[*mm_symbol_at(&blocks->tiles.squares, x, y)];
}

mm_area mm_area_of(const mm_symbols *symbols, const bool chosen[MM_MOST_SYMBOLS],
                   const size_t least[2], mm_task *task)
{
    const uint32_t lengths[] = {symbols->width, symbols->height};
    uint32_t *counts = mm_alloc(task, (size_t)lengths[X] + lengths[Y], sizeof *counts);
    mm_area area = {{0, 0}, {0, 0}};
    for (size_t y = 0; counts && y < lengths[Y]; y++) {
        for (size_t x = 0; x < lengths[X]; x++) {
            counts[x] += chosen[*mm_symbol_at(symbols, x, y)];
            counts[lengths[X] + y] += chosen[*mm_symbol_at(symbols, x, y)];
        }
    }
    for (int axis = X; counts && axis <= Y; axis++) {
        for (uint32_t at = 0; at < lengths[axis]; at++) {
            if (counts[(axis == Y ? lengths[X] : 0) + at] >= least[axis]) {
                area.low[axis] = area.high[axis] ? area.low[axis] : at;
                area.high[axis] = at + 1;
            }
        }
    }
    free(counts);
    return area.high[X] && area.high[Y] ? area : (mm_area){{0, 0}, {0, 0}};
}

/* Counts the breaks that are at least `least` long, and gives the longest. */
static size_t walk_rim(mm_rim *rim, const mm_symbols *symbols, mm_area area, const bool *chosen,
                       size_t least)
{
    *rim = (mm_rim){.length = 0};
    uint32_t at[] = {area.low[X], area.low[Y]};
    size_t longest = 0;
    size_t open = 0;
    for (int leg = 0; leg < 4 && area.high[X] > 0; leg++) {
        const int axis = leg % 2;
        while (at[axis] != (leg < 2 ? area.high[axis] - 1 : area.low[axis])) {
            const uint8_t symbol = *mm_symbol_at(symbols, at[X], at[Y]);
            at[axis] = leg < 2 ? at[axis] + 1 : at[axis] - 1;
            open = chosen[symbol] ? 0 : open + 1;
            longest = MM_MAX(longest, open);
            rim->counts[symbol]++;
            rim->length++;
            rim->chosen += chosen[symbol];
            rim->breaks += open == least;
        }
    }
    return longest;
}

/* Lines ruled between tiles are no breaks. */
mm_rim mm_rim_of(const mm_symbols *symbols, mm_area area, const bool chosen[MM_MOST_SYMBOLS])
{
    mm_rim rim;
    walk_rim(&rim, symbols, area, chosen,
             walk_rim(&rim, symbols, area, chosen, 1) / LEAST_RULED_TILE + 1);
    return rim;
}

static bool find_changes(const mm_blocks *blocks, profile axes[2], mm_task *task)
{
    const mm_area area = blocks->area;
    for (int axis = X; axis <= Y; axis++) {
        const uint32_t length = area.high[axis] - area.low[axis];
        axes[axis] = (profile){area.low[axis], length, mm_alloc(task, length, sizeof(bool))};
    }
    for (uint32_t y = area.low[Y];
         y < area.high[Y] && mm_progress(task, "reading", y, area.high[Y]); y++) {
        for (uint32_t x = area.low[X]; x < area.high[X]; x++) {
            const bool wall = is_wall_at(blocks, x, y);
            axes[X].changes[x - area.low[X]] |=
                x > area.low[X] && wall != is_wall_at(blocks, x - 1, y);
            axes[Y].changes[y - area.low[Y]] |=
                y > area.low[Y] && wall != is_wall_at(blocks, x, y - 1);
        }
    }
    return mm_ok(task);
}

static uint32_t next_change(const profile *axis, uint32_t after)
{
    uint32_t at = after + 1;
    while (at < axis->length && !axis->changes[at])
        at++;
    return at;
}

static division into_tiles(const profile *axis)
{
    uint32_t size = axis->length;
    for (uint32_t at = next_change(axis, 0); at < axis->length; at = next_change(axis, at))
        size = mm_common_divisor(size, at);
    size = MM_MAX(size, 1);
    return (division){axis->low, axis->length, axis->length / size, size, size};
}

/* By the first wall and corridor, if all the others agree with them. */
static division into_walls_and_corridors(const profile *axis)
{
    const uint32_t wall = next_change(axis, 0);
    const uint32_t pitch = next_change(axis, wall);
    bool agree = (axis->length - wall) % pitch == 0 && axis->length > 2 * pitch;
    for (uint32_t at = wall; agree && at < axis->length; at = next_change(axis, at))
        agree = at % pitch == 0 || at % pitch == wall;
    return agree ? (division){axis->low, axis->length, axis->length / pitch * 2 + 1, wall,
                              pitch - wall}
                 : into_tiles(axis);
}

/* For tiles with lines between them, or at a scale that is not whole: by the average step from one
 * tile's edge to the next, where that is a single step. */
static division into_ruled_tiles(const profile *axis)
{
    uint32_t least = axis->length;
    uint64_t total = 0;
    uint32_t steps = 0;
    for (int round = 0; round < 2; round++) {
        for (uint32_t at = 0, edge = 0; at < axis->length; at = next_change(axis, at)) {
            if (next_change(axis, at) - at < LEAST_RULED_TILE)
                continue;
            if (edge > 0 && round == 0)
                least = MM_MIN(least, at - edge);
            if (edge > 0 && round == 1 && 2 * (at - edge) < 3 * least) {
                total += at - edge;
                steps++;
            }
            edge = at;
        }
    }
    return (division){
        axis->low, axis->length,
        .bands = steps ? (uint32_t)(((uint64_t)axis->length * steps + total / 2) / total) : 1};
}

/* The high end is exclusive. Of a ruled tile only the middle counts. */
static void band_of(division axis, uint32_t band, uint32_t *low, uint32_t *high)
{
    if (axis.even) {
        *low = axis.low + band / 2 * (axis.even + axis.odd) + band % 2 * axis.even;
        *high = *low + (band % 2 ? axis.odd : axis.even);
    } else {
        *low = axis.low + (uint32_t)((4 * (uint64_t)band + 1) * axis.length / 4 / axis.bands);
        *high = axis.low + (uint32_t)((4 * (uint64_t)band + 3) * axis.length / 4 / axis.bands) + 1;
    }
}

/* In text a mark anywhere in the square counts; in a picture, the colour in its middle. */
static bool sample_square(const mm_blocks *blocks, mm_area square, uint8_t *symbol)
{
    const mm_symbols *from = &blocks->tiles.squares;
    *symbol = *mm_symbol_at(from, (square.low[X] + square.high[X]) / 2,
                            (square.low[Y] + square.high[Y]) / 2);
    for (uint32_t y = square.low[Y]; y < square.high[Y]; y++) {
        for (uint32_t x = square.low[X]; x < square.high[X]; x++) {
            const uint8_t own = *mm_symbol_at(from, x, y);
            if (blocks->tiles.is_wall[own] != blocks->tiles.is_wall[*symbol])
                return false;
            if (!blocks->is_picture && own != MM_BLANK &&
                (*symbol == MM_BLANK || from->codes[*symbol] == '.'))
                *symbol = own;
        }
    }
    return true;
}

/* False, with no error, if a square is partly wall. */
static bool sample(mm_tilemap *map, const mm_blocks *blocks, const division axes[2], mm_task *task)
{
    free(map->squares.items);
    *map = blocks->tiles;
    map->squares.width = axes[X].bands;
    map->squares.height = axes[Y].bands;
    map->squares.items = mm_alloc(task, axes[X].bands, axes[Y].bands);
    for (uint32_t row = 0; row < axes[Y].bands && mm_progress(task, "reading", row, axes[Y].bands);
         row++) {
        mm_area square;
        band_of(axes[Y], row, &square.low[Y], &square.high[Y]);
        for (uint32_t col = 0; col < axes[X].bands; col++) {
            band_of(axes[X], col, &square.low[X], &square.high[X]);
            if (!sample_square(blocks, square, mm_symbol_at(&map->squares, col, row)))
                return false;
        }
    }
    return mm_ok(task);
}

static bool is_letter(const mm_tilemap *map, int64_t x, int64_t y)
{
    const uint32_t code = map->squares.codes[*mm_symbol_at(&map->squares, (size_t)x, (size_t)y)];
    return mm_is_among(code, "SEFGABsefgab") && !mm_tilemap_has_wall(map, x, y);
}

/* Every cell is open, a wall runs from post to post, and a letter is in a cell or a gap. */
static bool fits_lattice(const mm_tilemap *map)
{
    const int64_t width = map->squares.width;
    const int64_t height = map->squares.height;
    bool fits = width % 2 && height % 2 && width > 1 && height > 1;
    bool has_sides = false; /* or else the posts are ruled tiles */
    for (int64_t y = 0; fits && y < height; y++) {
        for (int64_t x = 0; fits && x < width; x++) {
            const bool on_rim = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            has_sides |= (x + y) % 2 && mm_tilemap_has_wall(map, x, y);
            if (mm_tilemap_has_wall(map, x, y))
                fits = !(x & y & 1) && mm_tilemap_has_wall(map, x - x % 2, y - y % 2) &&
                       mm_tilemap_has_wall(map, x + x % 2, y + y % 2);
            else if (!(x & y & 1) && !on_rim)
                fits = !is_letter(map, x, y);
        }
    }
    return fits && has_sides;
}

/* A photograph, or a maze with thin or slanted walls, would be tiles that are mostly wide open. */
static bool has_corridors(const mm_tilemap *map)
{
    size_t open = 0;
    size_t beside_walls = 0;
    for (int64_t y = 0; y < map->squares.height; y++) {
        for (int64_t x = 0; x < map->squares.width; x++) {
            if (mm_tilemap_has_wall(map, x, y))
                continue;
            open++;
            beside_walls +=
                (mm_tilemap_has_wall(map, x - 1, y) && mm_tilemap_has_wall(map, x + 1, y)) ||
                (mm_tilemap_has_wall(map, x, y - 1) && mm_tilemap_has_wall(map, x, y + 1));
        }
    }
    return 5 * beside_walls > open;
}

/* Where walls are as wide as corridors, a missing post makes a room of tiles rather than a loop. */
static mm_maze *try_lattice(mm_tilemap *map, bool is_uniform, mm_task *task)
{
    if (!fits_lattice(map))
        return NULL;
    map->is_lattice = true;
    bool has_rooms;
    mm_task trial = mm_trial_of(task);
    mm_maze *maze = mm_tilemap_maze(map, &has_rooms, &trial);
    mm_end_trial(task, &trial);
    if (maze && !(has_rooms && is_uniform))
        return maze;
    map->is_lattice = false;
    mm_maze_free(maze);
    return NULL;
}

/* A maze of one row, or with few walls, does not show its scale along both axes. */
static bool is_stretched(const division axes[2])
{
    return MM_MAX(axes[X].odd, axes[Y].odd) > 2 * MM_MIN(axes[X].odd, axes[Y].odd);
}

static mm_maze *try_divisions(mm_tilemap *map, const mm_blocks *blocks, const profile axes[2],
                              mm_task *task)
{
    static division (*const ways[])(const profile *) = {into_walls_and_corridors, into_tiles,
                                                        into_ruled_tiles};
    mm_maze *maze = NULL;
    for (size_t way = 0; !maze && way < MM_COUNT(ways) && mm_ok(task); way++) {
        const division divisions[] = {ways[way](&axes[X]), ways[way](&axes[Y])};
        const bool is_uniform =
            divisions[X].even == divisions[X].odd && divisions[Y].even == divisions[Y].odd;
        if ((blocks->is_picture && is_stretched(divisions)) ||
            !sample(map, blocks, divisions, task))
            continue;
        /* Single pixels fit any picture, and a wide corridor would be a room of them. */
        const bool plausible = !blocks->is_picture || has_corridors(map);
        if (plausible || way == 0)
            maze = try_lattice(map, is_uniform, task);
        if (!maze && plausible && way > 0 && mm_ok(task))
            maze = mm_tilemap_maze(map, &(bool){false}, task);
    }
    if (!maze)
        (void)mm_fail(
            task,
            "this picture is not a square maze of even tiles, or of even walls and corridors");
    return maze;
}

mm_maze *mm_read_blocks(mm_tilemap *map, const mm_blocks *blocks, mm_task *task)
{
    profile axes[2];
    mm_maze *maze =
        find_changes(blocks, axes, task) ? try_divisions(map, blocks, axes, task) : NULL;
    free(axes[X].changes);
    free(axes[Y].changes);
    return maze;
}
