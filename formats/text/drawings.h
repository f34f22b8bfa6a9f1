/* Mazes drawn as text, by other programs and by ours. docs/formats.md lists the kinds. The readers
 * fill in a map, whose squares are the caller's to free whatever came of it. Their errors do not
 * name the file. */
#ifndef MM_DRAWINGS_H
#define MM_DRAWINGS_H

#include "blocks.h"
#include "font.h"

/* line_drawing.c */
bool mm_is_line_drawing(const mm_symbols *drawing);
bool mm_read_line_drawing(mm_tilemap *map, const mm_symbols *drawing, mm_task *task);

/* block_text.c: finds which symbols are walls. It takes over the drawing, and gives false with no
 * error for one that is no maze. Free the tiles' squares after. */
bool mm_blocks_from_text(mm_blocks *blocks, mm_symbols drawing, mm_task *task);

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

#endif
