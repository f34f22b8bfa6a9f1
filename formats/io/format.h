/* The table of formats. A new one is a file in writers/ and a row in format.c. */
#ifndef MM_FORMAT_H
#define MM_FORMAT_H

#include "document.h"
#include "sink.h"

/* One maze to be written. */
typedef struct {
    const mm_maze *maze;
    mm_look look;
    const char *title;   /* or NULL */
    int64_t nanoseconds; /* that it took to generate, for an archive; otherwise negative */
} mm_subject;

/* As much as is known of a maze before it is made. */
typedef struct {
    mm_grid grid;
    bool outlined;
    bool moved_ends;
    mm_footprint footprint;
    const mm_look *look;
} mm_forecast;

/* How a format with pages takes a whole document. `add` is called once for each puzzle, from any
 * thread and in any order; `close` frees the rest. */
typedef struct {
    void *(*open)(mm_document *document, mm_task *task);
    bool (*add)(void *state, uint32_t puzzle, const mm_maze *maze, mm_task *task);
    bool (*finish)(void *state, mm_sink *sink);
    void (*close)(void *state);
} mm_binding;

enum {
    MM_BINARY = 1,
    MM_SHOWS_ROUTE = 2, /* and the gaps */
    MM_PICTURE = 4,     /* obeys the whole look */
    MM_HAS_PIXELS = 8,
    MM_KEEPS_ENDS = 16
};

typedef struct {
    const char *name, *extension;
    unsigned traits;
    /* Refuses what `write` would, before any work. May be NULL. */
    bool (*check)(const mm_forecast *forecast, mm_task *task);
    /* Errors go to the sink's task. A format has either this or a binding. */
    bool (*write)(const mm_subject *subject, mm_sink *sink);
    const mm_binding *binding;
} mm_format;

extern const mm_format mm_walls_format, mm_png_format, mm_svg_format, mm_pdf_format, mm_json_format,
    mm_text_format, mm_ascii_format;

/* What solve and stats write; --format does not name these. */
extern const mm_format mm_path_format, mm_stats_format, mm_stats_json_format;

/* These return NULL where there is none. The first in the table is the default. */
const mm_format *mm_format_at(size_t index);
const mm_format *mm_format_named(const char *name);
const mm_format *mm_format_of(const char *path);

/* Refuses all but a whole rectangle of squares without crossings, for that format. */
bool mm_require_plain(const mm_forecast *forecast, const char *format, mm_task *task);

/* What mazemake can read back, it will write. */
enum { MM_JSON_VERSION = 1, MM_MOST_JSON_CELLS = 4000000, MM_MOST_JSON_BYTES = 256 << 20 };

#endif
