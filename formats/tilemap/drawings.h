/* Mazes that other programs, and our text formats, draw. docs/formats.md lists the kinds. Each of
 * these fills in a map, whose squares are the caller's to free whatever came of it. Their errors
 * do not name the file. */
#ifndef MM_DRAWINGS_H
#define MM_DRAWINGS_H

#include "font.h"
#include "tilemap.h"

static inline uint32_t mm_common_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* line_drawing.c */
bool mm_is_line_drawing(const mm_symbols *drawing);
bool mm_read_line_drawing(mm_tilemap *map, const mm_symbols *drawing, mm_task *task);

/* blocks.c: walls as solid squares, in characters or pixels, at any scale. */
typedef struct {
    uint32_t low[2], high[2]; /* x and y; the high ones are exclusive */
} mm_area;

typedef struct {
    mm_tilemap tiles;
    mm_area area; /* without the padding */
    bool is_picture;
} mm_blocks;

/* Around the symbols that are `chosen`, counting only rows and columns with `least` of them. */
mm_area mm_area_of(const mm_symbols *symbols, const bool chosen[MM_MOST_SYMBOLS],
                   const size_t least[2], mm_task *task);

/* The symbols along an area's edge, and how often it passes from `chosen` ones to others. */
typedef struct {
    size_t counts[MM_MOST_SYMBOLS];
    size_t length, chosen, breaks;
} mm_rim;

mm_rim mm_rim_of(const mm_symbols *symbols, mm_area area, const bool chosen[MM_MOST_SYMBOLS]);

/* Gives the maze as well, since that is how a lattice is told from tiles. */
mm_maze *mm_read_blocks(mm_tilemap *map, const mm_blocks *blocks, mm_task *task);

/* block_text.c and tile_picture.c: find which symbols are walls. Free the tiles' squares after. The
 * first takes over a drawing, and gives false with no error for one that is no maze. */
bool mm_blocks_from_text(mm_blocks *blocks, mm_symbols drawing, mm_task *task);
bool mm_blocks_from_png(mm_blocks *blocks, mm_bytes file, mm_task *task);

/* wall_codes.c: a number for the walls of each cell. */
bool mm_is_hex_row(const char *line);
bool mm_is_hex_maze(const char *text);
bool mm_read_hex_digits(mm_tilemap *map, const char *text, mm_task *task);
bool mm_is_micromouse_list(const char *text);
bool mm_read_micromouse_list(mm_tilemap *map, const char *text, mm_task *task);
bool mm_is_micromouse_binary(mm_bytes file);
bool mm_read_micromouse_binary(mm_tilemap *map, mm_bytes file, mm_task *task);

/* drawing_text.c: finds the drawing among titles and comments, and cuts the text off after it. */
typedef struct {
    const char *text; /* empty if there is none */
    uint64_t line;
    uint32_t header[3][2]; /* pairs of numbers above it */
    size_t header_count;
} mm_drawing_text;

bool mm_find_drawing(mm_drawing_text *found, char *text, mm_source *source);

/* drawn_maze.c: all the above. `given` are the ends that the user has chosen. A file may be
 * a drawing and still be refused. */
mm_maze *mm_read_drawn_maze(mm_source *source, const mm_ends_request *given, bool *is_drawing);

#endif
