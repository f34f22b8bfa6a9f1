/* Text from a file, a pipe or memory, with any kind of line end. Readers see only characters. */
#ifndef MM_SOURCE_H
#define MM_SOURCE_H

#include "inputs.h"
#include "text.h"

enum { MM_MOST_FILE_BYTES = 64 << 20 };

enum { MM_END = -1 };

typedef struct {
    const char *name;
    mm_task *task;
    const char *encoding; /* as the user gave it, or NULL */
    uint64_t line;        /* of the character that comes next, from 1 */
    uint64_t size;        /* in bytes, or 0 if unknown */

    mm_inputs *log; /* or NULL */
    size_t place_in_log;
    int descriptor; /* -1 once nothing more can come */
    uint8_t *buffer;
    const uint8_t *next, *end;
    uint64_t taken;
    bool has_begun; /* as text, so that a byte-order mark has been heeded */
} mm_source;

/* Close either, whether or not this succeeds. "-" is standard input. */
bool mm_source_open(mm_source *source, const char *path, mm_task *task);
void mm_source_over(mm_source *source, const char *name, const void *bytes, size_t size,
                    mm_task *task);
void mm_source_close(mm_source *source);

int32_t mm_source_decode(mm_source *source);

/* The next character, with every line end as '\n'; MM_END at the end or on failure. This is for
 * formats that mean nothing by letters beyond ASCII: a byte that is not UTF-8 stands for itself. */
static inline int32_t mm_source_get(mm_source *source)
{
    if (source->next < source->end && *source->next >= ' ' && *source->next < 0x80)
        return *source->next++;
    return mm_source_decode(source);
}

/* A source over the first bytes of one that has not been read from, which stay to be read. */
mm_source mm_source_head(mm_source *source);

/* These return the whole of a source that has not been read from, with a zero after it, for the
 * caller to free; or fail past `limit` bytes. The first gives the bytes as they are. The second
 * gives UTF-8, and fails on a file that is not text. */
char *mm_source_bytes(mm_source *source, size_t limit, size_t *size);
char *mm_source_text(mm_source *source, size_t limit, size_t *size);

/* The line, from 1, that `at` is on. */
uint64_t mm_line_at(const char *text, const char *at);

/* Where inputs come from. With no `find`, they are files. */
typedef struct {
    /* False if there is none of that name. The bytes stay the finder's. */
    bool (*find)(void *context, const char *name, const void **bytes, size_t *size);
    void *context;
    mm_inputs *log;     /* which is told of every input; or NULL */
    mm_input_kind kind; /* that they are logged as */
} mm_finder;

static inline mm_finder mm_finder_for(mm_finder finder, mm_input_kind kind)
{
    finder.kind = kind;
    return finder;
}

/* As mm_source_open. Every file that a run reads is opened here. */
bool mm_source_find(mm_source *source, mm_finder finder, const char *name, mm_task *task);

/* The whole input, for the caller to free. */
char *mm_read_input(mm_finder finder, const char *name, size_t limit, size_t *size, mm_task *task);

/* Fails with "NAME:LINE: " before the message. Blaming does that to an error already recorded, and
 * makes it the file's fault rather than the caller's. Line 0 is the file as a whole. */
#define mm_fail_at(source, line, ...)                                                              \
    (mm_ok((source)->task)         ? (void)mm_fail((source)->task, __VA_ARGS__),                   \
     mm_source_blame(source, line) : (void)0, false)
void mm_source_blame(const mm_source *source, uint64_t line);

#endif
