/* Making, reading and writing mazes. A file appears whole or not at all. The name "-" means
 * standard input or output. */
#ifndef MAZEMAKE_FILES_H
#define MAZEMAKE_FILES_H

#include <mazemake/options.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns false to make the call fail. */
typedef bool (*mazemake_write_fn)(void *context, const void *bytes, size_t size);

/* One maze: the saved one that "input" names, or else a new one. */
MAZEMAKE_API mazemake_status mazemake_make(const mazemake_options *options, mazemake_maze **maze,
                                           mazemake_error *error);

/* A saved maze, of any kind that "input" takes, held in memory. The options may move its ends. */
MAZEMAKE_API mazemake_status mazemake_read_memory(const mazemake_options *options,
                                                  const void *bytes, size_t size,
                                                  mazemake_maze **maze, mazemake_error *error);

/* A maze of the caller's own making, on the grid, size, outline and ends that the options give.
 * `cells` has two neighbours for each of the `count` passages. They need not form a tree. */
MAZEMAKE_API mazemake_status mazemake_make_from_passages(const mazemake_options *options,
                                                         const uint32_t *cells, size_t count,
                                                         mazemake_maze **maze,
                                                         mazemake_error *error);

/* What a PNG would show: rows from the top, of red, green, blue and straight alpha, a byte each.
 * Release `*rgba` with mazemake_free. */
MAZEMAKE_API mazemake_status mazemake_write_pixels(const mazemake_options *options,
                                                   const mazemake_maze *maze, uint8_t **rgba,
                                                   uint32_t *width, uint32_t *height,
                                                   mazemake_error *error);

/* The format is the "format" option's, or else the extension's. */
MAZEMAKE_API mazemake_status mazemake_write_file(const mazemake_options *options,
                                                 const mazemake_maze *maze, const char *path,
                                                 mazemake_error *error);

/* These two write the "format" option's format. Release `*bytes` with mazemake_free; a zero byte
 * follows them, uncounted. */
MAZEMAKE_API mazemake_status mazemake_write_memory(const mazemake_options *options,
                                                   const mazemake_maze *maze, void **bytes,
                                                   size_t *size, mazemake_error *error);
MAZEMAKE_API mazemake_status mazemake_write_callback(const mazemake_options *options,
                                                     const mazemake_maze *maze,
                                                     mazemake_write_fn write, void *context,
                                                     mazemake_error *error);

typedef enum { MAZEMAKE_DRAW, MAZEMAKE_BOOK, MAZEMAKE_SOLVE, MAZEMAKE_STATS } mazemake_command;

/* All that one call of the program does: batches, plans, books, several outputs. If `write` is not
 * NULL, it receives what would go to standard output. */
MAZEMAKE_API mazemake_status mazemake_run(const mazemake_options *options, mazemake_command command,
                                          mazemake_write_fn write, void *context,
                                          mazemake_error *error);

/* Pages and puzzles count from 1, and 0 is none. */
typedef struct {
    uint32_t page, page_count;
    uint32_t first_puzzle, puzzle_count; /* on this page, other than answers */
    uint32_t first_puzzle_page, first_answer_page;
} mazemake_page;

/* One page of what mazemake_run would write, without making the rest: of a PDF, as SVG, with page 0
 * for a book's cover; otherwise that maze of the batch, as PNG if that is the format and else as
 * SVG. A page past the last is the last. Faults in puzzles that are not shown may go unseen. */
MAZEMAKE_API mazemake_status mazemake_preview(const mazemake_options *options,
                                              mazemake_command command, uint32_t page,
                                              mazemake_write_fn write, void *context,
                                              mazemake_page *shown, mazemake_error *error);

/* The same for many pages of one run, which is sized and put in order only once. The options must
 * outlast it, and only their callbacks may change. One thread may use it at a time. */
typedef struct mazemake_pages mazemake_pages;

MAZEMAKE_API mazemake_status mazemake_pages_open(const mazemake_options *options,
                                                 mazemake_command command, mazemake_pages **pages,
                                                 mazemake_error *error);
MAZEMAKE_API mazemake_status mazemake_pages_show(mazemake_pages *pages, uint32_t page,
                                                 mazemake_write_fn write, void *context,
                                                 mazemake_page *shown, mazemake_error *error);

/* The pupil whose puzzle that is, counting from 0; empty for none, and NULL past the last puzzle.
 */
MAZEMAKE_API const char *mazemake_pages_pupil(const mazemake_pages *pages, uint32_t puzzle);

/* Of a book, in points; 0 if it is not known. */
MAZEMAKE_API double mazemake_pages_spine(const mazemake_pages *pages);

MAZEMAKE_API void mazemake_pages_free(mazemake_pages *pages);

/* As `mazemake pictures`: a line for each built-in picture whose name or group has `word` in it, or
 * with NULL for all; or if the output is a PDF, a catalogue; or if an SVG, the best match. `write`
 * is as above. */
MAZEMAKE_API mazemake_status mazemake_list_pictures(const mazemake_options *options,
                                                    const char *word, mazemake_write_fn write,
                                                    void *context, mazemake_error *error);

#ifdef __cplusplus
}
#endif

#endif
