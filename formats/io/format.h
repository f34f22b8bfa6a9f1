/* What a format must offer. Each has a folder, and a row in the table in formats.c. */
#ifndef MM_FORMAT_H
#define MM_FORMAT_H

#include "caption.h"
#include "document.h"
#include "sink.h"

/* One maze to be written. */
typedef struct {
    const mm_maze *maze;
    mm_look look;
    const char *title; /* or NULL */
    mm_caption_request caption;
    const char *command;      /* for pictures: the options that make it again, or "" */
    const char *look_command; /* likewise, for its look */
    const mm_labels *labels;
    int64_t nanoseconds; /* that it took to generate, for an archive; otherwise negative */
} mm_subject;

/* As much as is known of a maze before it is made. */
typedef struct {
    mm_grid grid;
    bool outlined;
    bool moved_ends;
    mm_footprint footprint;
    const mm_look *look;
    mm_caption_request caption;
    const mm_exercise *exercise; /* with as much text as its own will have */
} mm_forecast;

/* How a format with pages takes a whole document. `add` is called once for each puzzle, from any
 * thread and in any order; `close` frees the rest. */
typedef struct {
    void *(*open)(mm_document *document, mm_task *task);
    bool (*add)(void *state, uint32_t puzzle, const mm_maze *maze, mm_task *task);
    bool (*finish)(void *state, mm_sink *sink);
    void (*close)(void *state);
} mm_page_writer;

enum {
    MM_BINARY = 1,
    MM_SHOWS_ROUTE = 2, /* and the gaps */
    MM_PICTURE = 4,     /* obeys the whole look */
    MM_HAS_PIXELS = 8,
    MM_KEEPS_ENDS = 16,
    MM_SHOWS_CAPTION = 32,
    MM_IS_VECTOR = 64, /* for a web page, whose currentColor it can take */
    MM_ANIMATES = 128,
    MM_IS_PLAYED = 256
};

typedef struct {
    const char *name, *extension;
    unsigned traits;
    /* Refuses what `write` would, before any work. May be NULL. */
    bool (*check)(const mm_forecast *forecast, mm_task *task);
    /* Errors go to the sink's task. A format has either this or a page writer. */
    bool (*write)(const mm_subject *subject, mm_sink *sink);
    const mm_page_writer *page_writer;
} mm_format;

/* Refuses all but a whole rectangle of squares without crossings, for that format. */
bool mm_require_plain(const mm_forecast *forecast, const char *format, mm_task *task);

/* A `check` for one picture on that medium. */
bool mm_check_picture(const mm_forecast *forecast, const mm_medium *medium, mm_task *task);

/* What mazemake can read back, it will write. */
enum { MM_JSON_VERSION = 3, MM_MOST_JSON_CELLS = 4000000, MM_MOST_JSON_BYTES = 256 << 20 };

#endif
