#include "task.h"

#include "random.h"
#include "text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Messages quote users' text, which may hold anything; what comes out is one line of UTF-8. */
MM_PRINTF(3, 0) static void compose(char *line, size_t size, const char *format, va_list arguments)
{
    (void)vsnprintf(line, size, format, arguments);
    mm_make_printable(line);
}

void mm_record_error(mm_task *task, mm_status status, const char *format, ...)
{
    if (!mm_ok(task))
        return;
    task->error.status = status;
    va_list arguments;
    va_start(arguments, format);
    compose(task->error.message, sizeof task->error.message, format, arguments);
    va_end(arguments);
}

bool mm_fail_system(mm_task *task, const char *verb, const char *name, int code)
{
    if (code == ENOMEM)
        return mm_out_of_memory(task);
    char reason[128];
    if (strerror_r(code, reason, sizeof reason) != 0)
        (void)snprintf(reason, sizeof reason, "error %d", code);
    return mm_fail(task, "cannot %s %.700s: %s", verb, name, reason);
}

void mm_locate_error(mm_task *task, const char *format, ...)
{
    const mm_error cause = task->error;
    if (cause.status != MM_FAILED && cause.status != MM_INVALID)
        return;
    char where[sizeof cause.message / 2];
    va_list arguments;
    va_start(arguments, format);
    compose(where, sizeof where, format, arguments);
    va_end(arguments);
    task->error.status = MM_OK;
    mm_record_error(task, cause.status, "%s: %s", where, cause.message);
}

void mm_note(const mm_task *task, mm_note_kind kind, const char *format, ...)
{
    if (!task->listener.on_note)
        return;
    char line[sizeof task->error.message];
    va_list arguments;
    va_start(arguments, format);
    compose(line, sizeof line, format, arguments);
    va_end(arguments);
    task->listener.on_note(task->listener.note_context, kind, line);
}

static void pass_on_once(void *context, mm_note_kind kind, const char *text)
{
    mm_note_filter *filter = context;
    uint64_t hash = kind;
    for (const char *next = text; *next; next++)
        hash = mm_hash(hash, (unsigned char)*next);
    for (size_t i = 0; i < MM_MIN(filter->count, (size_t)MM_REMEMBERED_NOTES); i++)
        if (filter->hashes[i] == hash)
            return;
    filter->hashes[filter->count++ % MM_REMEMBERED_NOTES] = hash;
    filter->next.on_note(filter->next.note_context, kind, text);
}

mm_listener mm_without_repeats(mm_note_filter *filter, mm_listener next)
{
    *filter = (mm_note_filter){.next = next};
    return (mm_listener){next.on_progress, next.progress_context,
                         next.on_note ? pass_on_once : NULL, filter};
}

bool mm_progress(mm_task *task, const char *stage, uint64_t done, uint64_t total)
{
    const mm_listener *listener = &task->listener;
    const double share = done < total ? (double)done / (double)total : 1;
    if (mm_ok(task) && listener->on_progress &&
        !listener->on_progress(listener->progress_context, stage, share))
        mm_record_error(task, MM_CANCELLED, "interrupted");
    return mm_ok(task);
}

mm_task mm_trial_of(const mm_task *task)
{
    return (mm_task){.listener = {task->listener.on_progress,
                                  .progress_context = task->listener.progress_context},
                     .jobs = task->jobs};
}

bool mm_end_trial(mm_task *task, const mm_task *trial)
{
    const mm_status status = trial->error.status;
    if (mm_ok(task) && (status == MM_NO_MEMORY || status == MM_CANCELLED))
        task->error = trial->error;
    return mm_ok(trial);
}

void *mm_alloc(mm_task *task, size_t count, size_t size)
{
    void *memory = calloc(MM_MAX(count, 1), size);
    if (!memory)
        (void)mm_out_of_memory(task);
    return memory;
}

void *mm_grow(mm_task *task, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    const size_t wanted = MM_MAX(needed, *capacity + *capacity / 2 + 16);
    void *grown = wanted <= SIZE_MAX / 2 / size ? realloc(items, wanted * size) : NULL;
    if (grown)
        *capacity = wanted;
    else
        (void)mm_out_of_memory(task);
    return grown;
}

char *mm_copy_text(mm_task *task, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = mm_alloc(task, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}
