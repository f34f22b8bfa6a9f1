#include "square_rows.h"

#include <string.h>

enum { WIDEST_CELL = 32 };

bool mm_square_rows_fit(const mm_scene *scene)
{
    const mm_layout *layout = &scene->layout;
    return layout->snapped && mm_scene_is_boxy(scene) && !layout->style->draws_passages &&
           !scene->maze->inside && !scene->maze->tile.cols && layout->cell <= WIDEST_CELL &&
           layout->cell == floor(layout->cell);
}

typedef struct {
    uint8_t *next;
    uint64_t pending;
    unsigned count; /* below 32 between calls */
} bit_writer;

static inline void put_bits(bit_writer *writer, uint64_t bits, unsigned count)
{
    writer->pending = writer->pending << count | bits;
    writer->count += count;
    if (writer->count < 32)
        return;
    writer->count -= 32;
    const uint32_t word = (uint32_t)(writer->pending >> writer->count);
    const uint8_t bytes[] = {(uint8_t)(word >> 24), (uint8_t)(word >> 16), (uint8_t)(word >> 8),
                             (uint8_t)word};
    memcpy(writer->next, bytes, sizeof bytes);
    writer->next += sizeof bytes;
}

/* A cell's part of a line is its level wall, if any, ending in a post, if any. Lines are described
 * as the maze is, in two bits a cell, and looked up as many cells at a time as fit 32 pixels. */
enum { POST = 1, WALL = 2, MOST_AT_A_TIME = 4 };

#define EACH_POST UINT64_C(0x5555555555555555)

typedef struct {
    const mm_maze *maze;
    size_t left;
    unsigned cell, thickness;
    unsigned at_a_time;
    uint32_t patterns[1 << 2 * MOST_AT_A_TIME];
} ruler;

static uint64_t ones(unsigned count)
{
    return (UINT64_C(1) << count) - 1;
}

static uint64_t pattern(const ruler *rule, unsigned parts)
{
    return parts & WALL ? ones(rule->cell) : parts & POST ? ones(rule->thickness) : 0;
}

static void list_patterns(ruler *rule)
{
    rule->at_a_time = rule->cell <= 8 ? 4 : rule->cell <= 16 ? 2 : 1;
    for (unsigned parts = 0; parts < 1U << 2 * rule->at_a_time; parts++) {
        uint64_t pixels = 0;
        for (unsigned i = 0; i < rule->at_a_time; i++)
            pixels = pixels << rule->cell | pattern(rule, parts >> 2 * i);
        rule->patterns[parts] = (uint32_t)pixels;
    }
}

static bool wall_at(const mm_maze *maze, uint32_t row, uint32_t col, unsigned side)
{
    return mm_maze_has_wall(maze, (mm_spot){(int32_t)row, (int32_t)col}, side);
}

/* `level` is the line along the top of the row; the other runs through it. */
static bool has_post(const mm_maze *maze, uint32_t row, uint32_t col, bool level)
{
    return wall_at(maze, row, col, MM_WEST) ||
           (level && (wall_at(maze, row, col, MM_NORTH) || wall_at(maze, row, col - 1, MM_NORTH) ||
                      wall_at(maze, row - 1, col, MM_WEST)));
}

/* The parts of up to 32 cells away from the border. A post shows where any wall meets it. */
static uint64_t inner_parts(const mm_maze *maze, uint32_t row, uint32_t col, bool level)
{
    const size_t edge = 2 * ((size_t)row * maze->grid.cols + col);
    const mm_bits own = mm_bits_from(maze->open, edge);
    if (!level)
        return ~own & EACH_POST;
    const size_t edge_above = edge - 2 * (size_t)maze->grid.cols;
    const mm_bits above = mm_bits_from(maze->open, edge_above);
    const mm_bits all_open = own & above & above >> 1 & mm_bits_from(maze->open, edge_above + 3);
    return (~all_open & EACH_POST) | (~above & ~EACH_POST);
}

static void draw_line(const ruler *rule, uint32_t row, bool level, uint8_t *line)
{
    const mm_maze *maze = rule->maze;
    const uint32_t cols = maze->grid.cols;
    const unsigned step = rule->at_a_time;
    const unsigned pixels = step * rule->cell;
    const uint32_t inner =
        level && (row == 0 || row == maze->grid.rows) ? 0 : (cols - 1) / step * step;
    bit_writer writer = {line + rule->left / 8, 0, rule->left % 8};
    put_bits(&writer, pattern(rule, has_post(maze, row, 0, level)), rule->thickness);
    for (uint32_t col = 0; col < inner; col += 32) {
        uint64_t parts = inner_parts(maze, row, col, level);
        for (uint32_t left = MM_MIN(inner - col, 32); left > 0; left -= step, parts >>= 2 * step)
            put_bits(&writer, rule->patterns[parts & ones(2 * step)], pixels);
    }
    for (uint32_t col = inner; col < cols; col++)
        put_bits(&writer,
                 pattern(rule, level && wall_at(maze, row, col, MM_NORTH)
                                   ? WALL
                                   : has_post(maze, row, col + 1, level)),
                 rule->cell);
    put_bits(&writer, 0, 32);
}

void mm_square_rows_draw(const mm_scene *scene, mm_samples *samples)
{
    const mm_layout *layout = &scene->layout;
    ruler rule = {scene->maze, (size_t)layout->box.low.x, (unsigned)layout->cell,
                  .thickness = (unsigned)layout->thickness};
    list_patterns(&rule);
    const int64_t maze_top = (int64_t)layout->box.low.y;
    const mm_lines lines = mm_claim_box(samples, layout->box);
    for (int64_t y = lines.first; y < lines.last; y++) {
        uint8_t *line = mm_sample_line(samples, y);
        const uint32_t row = (uint32_t)(y - maze_top) / rule.cell;
        const uint32_t within = (uint32_t)(y - maze_top) % rule.cell;
        if (y > lines.first && within != 0 && within != rule.thickness)
            memcpy(line, line - samples->stride, samples->stride);
        else
            draw_line(&rule, row, within < rule.thickness, line);
    }
}
