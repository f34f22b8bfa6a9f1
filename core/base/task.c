#include "task.h"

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

static void copy_field(char *field, size_t size, const char *text)
{
    (void)snprintf(field, size, "%s", text ? text : "");
    mm_make_printable(field);
}

static mm_error error_about(const mm_task *task, mm_status status, const char *option)
{
    mm_error error = {status, .puzzle = task->puzzle};
    copy_field(error.option, sizeof error.option, option ? option : task->option);
    return error;
}

void mm_record_error(mm_task *task, mm_status status, const char *option, const char *format, ...)
{
    if (!mm_ok(task))
        return;
    task->error = error_about(task, status, option);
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
    if (mm_ok(task) && !mm_fail(task, "cannot %s %.500s: %s", verb, name, reason))
        mm_set_error_file(task, name, 0);
    return false;
}

void mm_locate_error(mm_task *task, const char *format, ...)
{
    mm_error *error = &task->error;
    if (error->status != MM_FAILED && error->status != MM_INVALID)
        return;
    char line[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    compose(line, sizeof error->message / 2, format, arguments);
    va_end(arguments);
    stpcpy(stpcpy(line + strlen(line), ": "), error->message);
    copy_field(error->message, sizeof error->message, line);
}

void mm_set_error_option(mm_task *task, const char *option)
{
    if (!mm_ok(task))
        copy_field(task->error.option, sizeof task->error.option, option);
}

void mm_blame_option(mm_task *task, const char *option)
{
    mm_locate_error(task, "--%s", option);
    mm_set_error_option(task, option);
}

void mm_set_error_file(mm_task *task, const char *file, uint64_t line)
{
    if (mm_ok(task) || *task->error.file)
        return;
    copy_field(task->error.file, sizeof task->error.file, file);
    task->error.line = (uint32_t)MM_MIN(line, UINT32_MAX);
}

void mm_blame_file(mm_task *task, const char *file)
{
    mm_locate_error(task, "%s", file);
    mm_set_error_file(task, file, 0);
}

void mm_note(const mm_task *task, mm_note_kind kind, const char *option, const char *format, ...)
{
    if (!task->listener.on_note)
        return;
    mm_error note = error_about(task, MM_OK, option);
    va_list arguments;
    va_start(arguments, format);
    compose(note.message, sizeof note.message, format, arguments);
    va_end(arguments);
    task->listener.on_note(task->listener.note_context, kind, &note);
}

bool mm_progress(mm_task *task, const char *stage, uint64_t done, uint64_t total)
{
    const mm_listener *listener = &task->listener;
    const double share = done < total ? (double)done / (double)total : 1;
    if (mm_ok(task) && listener->on_progress &&
        !listener->on_progress(listener->progress_context, stage, share))
        mm_record_error(task, MM_CANCELLED, NULL, "interrupted");
    return mm_ok(task);
}

mm_task mm_trial_of(const mm_task *task)
{
    return (mm_task){.listener = {task->listener.on_progress,
                                  .progress_context = task->listener.progress_context},
                     .jobs = task->jobs,
                     .option = task->option,
                     .puzzle = task->puzzle};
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
