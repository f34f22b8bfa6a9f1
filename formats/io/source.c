#include "source.h"

#include "encoding.h"
#include "sink.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1 << 18, MOST_WIDE_BYTES = 1 << 30, DOS_END = 0x1a };

static void stop_reading(mm_source *source)
{
    if (source->descriptor >= 0)
        close(source->descriptor);
    source->descriptor = -1;
}

/* Returns how many bytes are at hand, reading until that is `wanted` or there are no more. */
static size_t have(mm_source *source, size_t wanted)
{
    size_t held = (size_t)(source->end - source->next);
    while (held < wanted && source->descriptor >= 0) {
        memmove(source->buffer, source->next, held);
        ssize_t got = 0;
        if (mm_progress(source->task, "reading", source->taken,
                        source->size ? source->size : UINT64_MAX))
            got = read(source->descriptor, source->buffer + held, BUFFER_BYTES - held);
        if (got < 0 && errno != EINTR)
            mm_fail_system(source->task, "read", source->name, errno);
        if (got == 0 || !mm_ok(source->task))
            stop_reading(source);
        held += (size_t)MM_MAX(got, 0);
        source->taken += (size_t)MM_MAX(got, 0);
        source->next = source->buffer;
        source->end = source->buffer + held;
    }
    return held;
}

void mm_source_over(mm_source *source, const char *name, const void *bytes, size_t size,
                    mm_task *task)
{
    const uint8_t *first = size ? bytes : (const uint8_t *)"";
    *source = (mm_source){.name = name,
                          .task = task,
                          .line = 1,
                          .size = size,
                          .descriptor = -1,
                          .next = first,
                          .end = first + size};
}

bool mm_source_open(mm_source *source, const char *path, mm_task *task)
{
    const bool piped = strcmp(path, "-") == 0;
    mm_source_over(source, piped ? "standard input" : path, NULL, 0, task);
    source->buffer = mm_alloc(task, BUFFER_BYTES, 1);
    if (!source->buffer)
        return false;
    do
        source->descriptor =
            piped ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, O_RDONLY | O_CLOEXEC);
    while (source->descriptor < 0 && errno == EINTR && mm_progress(task, "reading", 0, 1));
    struct stat status;
    if (source->descriptor < 0 || fstat(source->descriptor, &status) != 0)
        return mm_fail_system(task, "read", source->name, errno);
    source->size = S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    return true;
}

void mm_source_close(mm_source *source)
{
    stop_reading(source);
    free(source->buffer);
}

/* UTF-16 and UTF-32 are converted whole, before anything is read from them. */
static void begin_text(mm_source *source)
{
    const size_t held = have(source, 4);
    const mm_bytes first = {source->next, MM_MIN(held, 4)};
    source->has_begun = true;
    if (!mm_wide_encoding(first) && !(source->encoding && memchr(first.data, 0, first.size)))
        return;
    size_t size = 0;
    char *wide = mm_source_bytes(source, MOST_WIDE_BYTES, &size);
    char *text = wide ? mm_to_utf8((mm_bytes){(const uint8_t *)wide, size}, source->encoding,
                                   source->name, &size, source->task)
                      : NULL;
    free(wide);
    mm_source_close(source);
    mm_source_over(source, source->name, text, text ? size : 0, source->task);
    source->buffer = (uint8_t *)text;
    source->has_begun = true;
}

/* The byte that many ahead, or MM_END. */
static int32_t peek(mm_source *source, size_t ahead)
{
    return have(source, ahead + 1) > ahead ? source->next[ahead] : MM_END;
}

static int32_t decode_character(mm_source *source)
{
    const int32_t first = peek(source, 0);
    if (first < 0x80) {
        source->next += first != MM_END;
        return first;
    }
    char bytes[5] = {0};
    const size_t held = have(source, 4);
    memcpy(bytes, source->next, MM_MIN(held, 4));
    const char *after = bytes;
    const uint32_t code = mm_utf8_next(&after);
    source->next += after - bytes;
    return code == MM_BAD_UTF8 ? first : (int32_t)code;
}

int32_t mm_source_decode(mm_source *source)
{
    if (!source->has_begun)
        begin_text(source);
    int32_t code = decode_character(source);
    while (code == 0xfeff)
        code = decode_character(source);
    if (code == DOS_END && peek(source, 0) == MM_END)
        return MM_END;
    if (code == '\r') {
        /* CR CR LF is a Windows line end that was converted once more. */
        const size_t returns = peek(source, 0) == '\r';
        if (peek(source, returns) == '\n')
            source->next += returns + 1;
        code = '\n';
    }
    source->line += code == '\n';
    return code;
}

static bool within_limit(const mm_source *source, uint64_t size, size_t limit)
{
    return size <= limit || mm_fail(source->task, "%s is too large: the limit is %zu MiB",
                                    source->name, limit >> 20);
}

static void log_checksum(const mm_source *source, const char *bytes, size_t size)
{
    if (source->log)
        source->log->files[source->place_in_log].checksum =
            mm_checksum_of_file((mm_bytes){(const uint8_t *)bytes, size});
}

char *mm_source_bytes(mm_source *source, size_t limit, size_t *size)
{
    mm_sink all = {.task = source->task};
    while (within_limit(source, MM_MAX(source->size, all.used), limit) && mm_ok(source->task) &&
           have(source, 1)) {
        mm_sink_write(&all, source->next, (size_t)(source->end - source->next));
        source->next = source->end;
    }
    *size = all.used;
    if (mm_ok(source->task))
        log_checksum(source, all.bytes, all.used);
    return mm_sink_take(&all);
}

mm_source mm_source_head(mm_source *source)
{
    begin_text(source);
    const size_t held = have(source, BUFFER_BYTES);
    mm_source head;
    mm_source_over(&head, source->name, source->next, MM_MIN(held, (size_t)BUFFER_BYTES),
                   source->task);
    head.has_begun = true;
    return head;
}

static char *decode_all(mm_source *source, size_t *size)
{
    mm_sink all = {.task = source->task};
    uint64_t count = 0;
    for (int32_t code; mm_tick(source->task, "reading", count++, source->size) &&
                       (code = mm_source_get(source)) != MM_END;) {
        if (code < ' ' && code != '\n' && !mm_is_blank(code))
            (void)mm_fail_at(source, source->line, "this is not a text file");
        char *out = mm_ok(source->task) ? mm_sink_reserve(&all) : NULL;
        if (!out)
            break;
        mm_sink_advance(&all, out + mm_utf8_put(out, (uint32_t)code));
    }
    *size = all.used;
    return mm_sink_take(&all);
}

/* What an office program saves, unless it is asked for text. */
static bool is_document(const char *bytes)
{
    static const char *const marks[] = {"PK\3\4", "\xd0\xcf\x11\xe0", "{\\rtf", "%PDF-"};
    for (size_t i = 0; i < MM_COUNT(marks); i++)
        if (strncmp(bytes, marks[i], strlen(marks[i])) == 0)
            return true;
    return false;
}

char *mm_source_text(mm_source *source, size_t limit, size_t *size)
{
    mm_task *task = source->task;
    char *bytes = mm_source_bytes(source, limit, size);
    const mm_bytes file = {(const uint8_t *)bytes, *size};
    if (bytes && is_document(bytes))
        (void)mm_fail(task,
                      "%s is a spreadsheet or a document, not a text file: save it as CSV UTF-8, "
                      "or as plain text",
                      source->name);
    else if (bytes && strlen(bytes) < *size && !source->encoding && !mm_wide_encoding(file))
        (void)mm_fail(task,
                      "%s is not a text file, or is UTF-16 that does not say so: save it as CSV "
                      "UTF-8, or give --encoding utf-16le",
                      source->name);
    char *utf8 = mm_ok(task) ? mm_to_utf8(file, source->encoding, source->name, size, task) : NULL;
    free(bytes);
    mm_source whole;
    mm_source_over(&whole, source->name, utf8, utf8 ? *size : 0, task);
    whole.has_begun = true;
    char *text = utf8 ? decode_all(&whole, size) : NULL;
    free(utf8);
    if (text)
        log_checksum(source, text, *size); /* so that saving it in another encoding is no change */
    return text;
}

uint64_t mm_line_at(const char *text, const char *at)
{
    uint64_t line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

static bool open_found(mm_source *source, mm_finder finder, const char *name, mm_task *task)
{
    const void *bytes = NULL;
    size_t size = 0;
    const bool found = finder.find(finder.context, name, &bytes, &size);
    mm_source_over(source, name, bytes, found && bytes ? size : 0, task);
    return found || mm_fail_system(task, "read", name, ENOENT);
}

bool mm_source_find(mm_source *source, mm_finder finder, const char *name, mm_task *task)
{
    if (!(finder.find ? open_found(source, finder, name, task)
                      : mm_source_open(source, name, task)))
        return false;
    if (finder.log && mm_inputs_add(finder.log, (mm_input){(char *)name, finder.kind, 0}, task)) {
        source->log = finder.log;
        source->place_in_log = finder.log->count - 1;
    }
    return mm_ok(task);
}

char *mm_read_input(mm_finder finder, const char *name, size_t limit, size_t *size, mm_task *task)
{
    mm_source source;
    char *bytes =
        mm_source_find(&source, finder, name, task) ? mm_source_bytes(&source, limit, size) : NULL;
    mm_source_close(&source);
    return bytes;
}

void mm_source_blame(const mm_source *source, uint64_t line)
{
    if (source->task->error.status == MM_INVALID)
        source->task->error.status = MM_FAILED;
    if (line)
        mm_locate_error(source->task, "%s:%" PRIu64, source->name, line);
    else
        mm_locate_error(source->task, "%s", source->name);
    mm_set_error_file(source->task, source->name, line);
}
