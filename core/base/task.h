/* What travels with every piece of work: its first error, whom to tell of progress and warnings,
 * and how many threads it may use. A function that takes a task and returns false (or NULL) has
 * recorded why. One task belongs to one thread. */
#ifndef MM_TASK_H
#define MM_TASK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MM_PRINTF(string, first) __attribute__((format(printf, string, first)))
#define MM_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* These may evaluate an argument twice. */
#define MM_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MM_MAX(a, b) ((a) > (b) ? (a) : (b))
#define MM_CLAMP(value, low, high) MM_MIN(MM_MAX(value, low), high)

typedef enum {
    MM_OK,
    MM_FAILED,  /* a file, the disk, no route */
    MM_INVALID, /* what was asked for is wrong */
    MM_NO_MEMORY,
    MM_CANCELLED
} mm_status;

/* Also a warning, with the status MM_OK. A field that does not apply is empty or 0. */
typedef struct {
    mm_status status;
    char message[760]; /* one line of UTF-8 */
    char option[24];   /* the likeliest to mend it */
    char file[232];
    uint32_t line, puzzle; /* from 1 */
} mm_error;

typedef struct {
    const uint8_t *data;
    size_t size;
} mm_bytes;

typedef enum { MM_NOTE_SEED, MM_NOTE_WARNING, MM_NOTE_PUPILS } mm_note_kind;

/* The first returns false to cancel. */
typedef bool (*mm_progress_fn)(void *context, const char *stage, double share);
typedef void (*mm_note_fn)(void *context, mm_note_kind kind, const mm_error *note);

typedef struct {
    mm_progress_fn on_progress;
    void *progress_context;
    mm_note_fn on_note;
    void *note_context;
} mm_listener;

typedef struct {
    mm_error error;
    mm_listener listener;
    unsigned jobs;
    /* What the work in hand is about, for errors and warnings that do not say: */
    const char *option;
    uint32_t puzzle;
} mm_task;

void mm_record_error(mm_task *task, mm_status status, const char *option, const char *format, ...)
    MM_PRINTF(4, 5);

/* Macros, so that readers and analysers alike see that the result is always false. */
#define mm_fail(task, ...) (mm_record_error(task, MM_FAILED, NULL, __VA_ARGS__), false)
#define mm_refuse_option(task, option, ...)                                                        \
    (mm_record_error(task, MM_INVALID, option, __VA_ARGS__), false)
#define mm_refuse(task, ...) mm_refuse_option(task, NULL, __VA_ARGS__)
#define mm_out_of_memory(task) (mm_record_error(task, MM_NO_MEMORY, NULL, "out of memory"), false)

/* Fails with "cannot VERB NAME: " and the system's words for `code`. */
bool mm_fail_system(mm_task *task, const char *verb, const char *name, int code);

/* Puts "WHERE: " before the recorded error, unless that is about memory or cancelling. */
void mm_locate_error(mm_task *task, const char *format, ...) MM_PRINTF(2, 3);

/* The same, with "--OPTION" or a file's name. */
void mm_blame_option(mm_task *task, const char *option);
void mm_blame_file(mm_task *task, const char *file);

/* These fill in the error's fields, and leave its message. A file that it has already stays. */
void mm_set_error_option(mm_task *task, const char *option);
void mm_set_error_file(mm_task *task, const char *file, uint64_t line);

void mm_note(const mm_task *task, mm_note_kind kind, const char *option, const char *format, ...)
    MM_PRINTF(4, 5);
#define mm_warn_of(task, option, ...) mm_note(task, MM_NOTE_WARNING, option, __VA_ARGS__)
#define mm_warn(task, ...) mm_warn_of(task, NULL, __VA_ARGS__)

/* Reports progress. False once the task has failed or is cancelled. */
bool mm_progress(mm_task *task, const char *stage, uint64_t done, uint64_t total);

static inline bool mm_ok(const mm_task *task)
{
    return task->error.status == MM_OK;
}

/* mm_progress for tight loops in which `done` counts up by one. */
static inline bool mm_tick(mm_task *task, const char *stage, uint64_t done, uint64_t total)
{
    return (done & 0xffff) != 0xffff || mm_progress(task, stage, done, total);
}

/* For work that may fail without its caller failing. It gives no warnings; ending it passes on only
 * a lack of memory or a cancelling, and tells whether it succeeded. */
mm_task mm_trial_of(const mm_task *task);
bool mm_end_trial(mm_task *task, const mm_task *trial);

/* Zeroed memory for `count` items. */
void *mm_alloc(mm_task *task, size_t count, size_t size);

/* Returns `items`, moved if need be to have room for `needed`. On failure `items` is untouched. */
void *mm_grow(mm_task *task, void *items, size_t *capacity, size_t needed, size_t size);

char *mm_copy_text(mm_task *task, const char *text);

/* For qsort and bsearch, of anything that begins with a uint64_t. */
static inline int mm_compare_keys(const void *first, const void *second)
{
    const uint64_t a = *(const uint64_t *)first;
    const uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

#endif
