/* Which colours of a maze's picture are its walls. The two commonest that differ are wall and
 * floor; any far from both is a mark or a route. */
#include "tile_picture.h"
#include "png_pixels.h"

#include <stdlib.h>

enum {
    LEVELS = 6,
    CLEAR = LEVELS * LEVELS * LEVELS,
    LEAST_CONTRAST = 2,
    LEAST_MAZE_SIDE = 12,
    FIRST_CODE = 0xe000
};

typedef struct {
    mm_symbols *symbols;
    mm_task *task;
} picture;

static bool begin(void *context, uint32_t width, uint32_t height)
{
    const picture *in = context;
    return mm_symbols_init(in->symbols, width, height, in->task);
}

static int level_of(uint8_t channel)
{
    return (channel * (LEVELS - 1) + 127) / 255;
}

static void take(void *context, mm_pixel_run run)
{
    uint8_t *item = mm_symbol_at(((const picture *)context)->symbols, run.x, run.y);
    for (size_t i = 0; i < run.count; i++) {
        const mm_color color = run.pixels[i];
        item[i * run.step] =
            (uint8_t)(color.alpha < 128
                          ? CLEAR
                          : (level_of(color.red) * LEVELS + level_of(color.green)) * LEVELS +
                                level_of(color.blue));
    }
}

/* The most that any channel differs, in levels. Nothing is near to what is clear. */
static int contrast(int a, int b)
{
    int most = (a == CLEAR) != (b == CLEAR) ? LEVELS : 0;
    for (int channel = 0; channel < 3; channel++, a /= LEVELS, b /= LEVELS)
        most = MM_MAX(most, abs(a % LEVELS - b % LEVELS));
    return most;
}

static int lightness(int color)
{
    return color == CLEAR ? CLEAR
                          : color / LEVELS / LEVELS + color / LEVELS % LEVELS + color % LEVELS;
}

/* Greens and reds stand for the squares that text has in those colours. */
static uint32_t code_of(int color)
{
    const int red = color / LEVELS / LEVELS;
    const int green = color / LEVELS % LEVELS;
    const int blue = color % LEVELS;
    if (color != CLEAR && green >= MM_MAX(red, blue) + LEAST_CONTRAST)
        return U'🟩';
    if (color != CLEAR && red >= MM_MAX(green, blue) + LEAST_CONTRAST)
        return U'🟥';
    return FIRST_CODE + (uint32_t)color;
}

/* Of those that differ by `least` from `other`; -1 if there is none. */
static int commonest(const size_t counts[MM_MOST_SYMBOLS], int other, int least)
{
    int best = -1;
    for (int color = 0; color <= CLEAR; color++)
        if (counts[color] > (best < 0 ? 0 : counts[best]) && contrast(color, other) >= least)
            best = color;
    return best;
}

typedef struct {
    bool is_wall[MM_MOST_SYMBOLS];
    mm_area area;
    mm_rim rim;
} reading;

static size_t percent_walled(const mm_rim *rim)
{
    return 100 * rim->chosen / MM_MAX(rim->length, 1);
}

static bool is_outer_wall(const mm_rim *rim)
{
    return percent_walled(rim) >= 75 && rim->breaks <= 2;
}

/* What is left must be more than a corridor, which is also of one colour all round. */
static bool could_lose_arrows(mm_area whole, mm_area inner)
{
    for (int axis = 0; axis < 2; axis++)
        if (inner.high[axis] - inner.low[axis] <
            MM_MAX((whole.high[axis] - whole.low[axis]) / 3, LEAST_MAZE_SIDE))
            return false;
    return true;
}

/* Arrows or a caption beside the outer wall are left out, if that leaves a wall all round. They are
 * in the rows and columns with the least ink, but in a narrow maze the wall has little more. */
static reading with_walls_of(int wall, int floor, const mm_symbols *pixels, mm_task *task)
{
    static const size_t sixths[][2] = {{2, 2}, {0, 2}, {2, 0}, {0, 3}, {3, 0}};
    reading made;
    for (int color = 0; color < MM_MOST_SYMBOLS; color++)
        made.is_wall[color] = color <= CLEAR && 2 * contrast(color, wall) < contrast(floor, wall);
    const mm_area whole = mm_area_of(pixels, made.is_wall, (size_t[]){1, 1}, task);
    made.area = whole;
    made.rim = mm_rim_of(pixels, whole, made.is_wall);
    for (size_t i = 0; i < MM_COUNT(sixths) && !is_outer_wall(&made.rim); i++) {
        const size_t least[] = {(whole.high[1] - whole.low[1]) * sixths[i][0] / 6 + 1,
                                (whole.high[0] - whole.low[0]) * sixths[i][1] / 6 + 1};
        const mm_area inner = mm_area_of(pixels, made.is_wall, least, task);
        const mm_rim rim = mm_rim_of(pixels, inner, made.is_wall);
        if (is_outer_wall(&rim) && could_lose_arrows(whole, inner)) {
            made.area = inner;
            made.rim = rim;
        }
    }
    return made;
}

/* Walls are the darker colour, unless the lighter plainly makes the outer wall. */
static bool has_light_walls(const mm_rim *dark, const mm_rim *light)
{
    const bool is_padding = light->breaks == 0 && percent_walled(dark) < 75;
    if (light->breaks > 2 || is_padding)
        return false;
    if (!is_outer_wall(dark))
        return is_outer_wall(light);
    const bool dark_is_padding = percent_walled(light) == 100 && light->length < dark->length;
    return dark->breaks == 0 &&
           (dark_is_padding || (light->breaks > 0 && percent_walled(light) >= 93));
}

bool mm_blocks_from_png(mm_blocks *blocks, mm_bytes file, mm_task *task)
{
    *blocks = (mm_blocks){.is_picture = true};
    mm_symbols *pixels = &blocks->tiles.squares;
    if (!mm_read_png_pixels(
            file, (mm_pixel_reader){begin, take, &(picture){pixels, task}, MM_BLACK}, task))
        return false;
    for (pixels->kinds = 0; pixels->kinds <= CLEAR; pixels->kinds++)
        pixels->codes[pixels->kinds] = code_of((int)pixels->kinds);
    size_t counts[MM_MOST_SYMBOLS];
    mm_count_symbols(pixels, counts);
    const int first = commonest(counts, 0, 0);
    const int distinct = commonest(counts, first, LEAST_CONTRAST);
    const int second = distinct >= 0 ? distinct : commonest(counts, first, 1);
    if (second < 0)
        return mm_fail(task, "this picture is all of one colour");
    const int darker = lightness(first) <= lightness(second) ? first : second;
    const int lighter = first + second - darker;
    const reading dark = with_walls_of(darker, lighter, pixels, task);
    const reading light = with_walls_of(lighter, darker, pixels, task);
    const reading *chosen =
        lighter != CLEAR && has_light_walls(&dark.rim, &light.rim) ? &light : &dark;
    if (percent_walled(&chosen->rim) < 75 && chosen->rim.breaks > 2)
        return mm_fail(task, "this picture is not a square maze with a wall round it");
    memcpy(blocks->tiles.is_wall, chosen->is_wall, sizeof chosen->is_wall);
    blocks->area = chosen->area;
    return mm_ok(task);
}
