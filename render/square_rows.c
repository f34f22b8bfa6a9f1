#include "square_rows.h"

enum { WIDEST_CELL = 32 };

bool mm_square_rows_fit(const mm_scene *scene)
{
    const mm_layout *layout = &scene->layout;
    return layout->snapped && mm_scene_is_boxy(scene) && layout->style == MM_WALLS &&
           !scene->maze->inside && layout->cell <= WIDEST_CELL &&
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

typedef struct {
    const mm_maze *maze;
    size_t left;
    unsigned cell, thickness;
} ruler;

static uint64_t ones(unsigned count)
{
    return (UINT64_C(1) << count) - 1;
}

static bit_writer begin_line(const ruler *rule, uint8_t *line)
{
    return (bit_writer){line + rule->left / 8, 0, rule->left % 8};
}

static void end_line(bit_writer *writer)
{
    put_bits(writer, 0, 32);
}

static bool wall_at(const mm_maze *maze, uint32_t row, uint32_t col, unsigned side)
{
    return mm_maze_has_wall(maze, (mm_spot){(int32_t)row, (int32_t)col}, side, side ^ 2);
}

/* Through the middle of a row: the upright walls. */
static void draw_corridor_line(const ruler *rule, uint32_t row, uint8_t *line)
{
    const mm_maze *maze = rule->maze;
    const mm_bits *open = maze->open;
    const uint32_t cols = maze->grid.cols;
    const unsigned cell = rule->cell;
    const uint64_t wall = ones(rule->thickness);
    bit_writer writer = begin_line(rule, line);
    put_bits(&writer, wall * wall_at(maze, row, 0, MM_WEST), rule->thickness);
    const size_t first = 2 * (size_t)row * cols + MM_EAST;
    for (size_t edge = first; edge < first + 2 * ((size_t)cols - 1); edge += 2)
        put_bits(&writer, wall * !mm_bit(open, edge), cell);
    put_bits(&writer, wall * wall_at(maze, row, cols, MM_WEST), cell);
    end_line(&writer);
}

/* A post shows where any wall meets it. */
static bool has_post(const mm_maze *maze, uint32_t row, uint32_t col)
{
    return wall_at(maze, row, col, MM_NORTH) || wall_at(maze, row, col, MM_WEST) ||
           wall_at(maze, row, col - 1, MM_NORTH) || wall_at(maze, row - 1, col, MM_WEST);
}

/* Along the top of a row: the level walls, each followed by a post. */
static void draw_wall_line(const ruler *rule, uint32_t row, uint8_t *line)
{
    const mm_maze *maze = rule->maze;
    const mm_bits *open = maze->open;
    const uint32_t cols = maze->grid.cols;
    const unsigned cell = rule->cell;
    const uint64_t post = ones(rule->thickness);
    const uint64_t wall = ones(cell);
    bit_writer writer = begin_line(rule, line);
    put_bits(&writer, post * has_post(maze, row, 0), rule->thickness);
    uint32_t col = 0;
    if (row > 0 && row < maze->grid.rows) {
        for (size_t above = 2 * (size_t)(row - 1) * cols; col + 1 < cols; col++, above += 2) {
            const unsigned through = mm_bit(open, above + MM_SOUTH);
            const unsigned all_open = through & mm_bit(open, above + MM_EAST) &
                                      mm_bit(open, above + 2 + MM_SOUTH) &
                                      mm_bit(open, above + 2 * (size_t)cols + MM_EAST);
            put_bits(&writer, wall * !through | post * !all_open, cell);
        }
    }
    for (; col < cols; col++)
        put_bits(&writer,
                 wall * wall_at(maze, row, col, MM_NORTH) | post * has_post(maze, row, col + 1),
                 cell);
    end_line(&writer);
}

void mm_square_rows_draw(const mm_scene *scene, mm_coverage *coverage)
{
    const mm_layout *layout = &scene->layout;
    const ruler rule = {scene->maze, (size_t)layout->box.low.x, (unsigned)layout->cell,
                        (unsigned)layout->thickness};
    const int64_t maze_top = (int64_t)layout->box.low.y;
    const int64_t first = MM_MAX(coverage->top, maze_top);
    const int64_t last = MM_MIN(coverage->top + coverage->lines, (int64_t)layout->box.high.y);
    for (int64_t y = first; y < last; y++) {
        uint8_t *line = coverage->bits + (size_t)(y - coverage->top) * coverage->stride;
        const uint32_t row = (uint32_t)(y - maze_top) / rule.cell;
        const uint32_t within = (uint32_t)(y - maze_top) % rule.cell;
        if (y > first && within != 0 && within != rule.thickness)
            memcpy(line, line - coverage->stride, coverage->stride);
        else
            (within < rule.thickness ? draw_wall_line : draw_corridor_line)(&rule, row, line);
    }
    coverage->first_drawn = first - coverage->top;
    coverage->last_drawn = last - coverage->top;
}
