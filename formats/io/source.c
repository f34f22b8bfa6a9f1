#include "source.h"

#include "encoding.h"
#include "sink.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1 << 18, REPLACEMENT = 0xfffd, DOS_END = 0x1a };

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

/* Without a mark, the zero bytes of the first characters show the width and order. */
static void detect_encoding(mm_source *source)
{
    uint8_t b[4] = {1, 1, 1, 1};
    const size_t held = have(source, sizeof b);
    memcpy(b, source->next, MM_MIN(held, sizeof b));
    if ((!b[0] && !b[1]) || (!b[2] && !b[3])) {
        source->unit = 4;
        source->big_endian = !b[0] && !b[1];
    } else {
        source->big_endian = (b[0] == 0xfe && b[1] == 0xff) || !b[0];
        source->unit = source->big_endian || (b[0] == 0xff && b[1] == 0xfe) || !b[1] ? 2 : 1;
    }
}

/* The code unit that many ahead, or UINT32_MAX. */
static uint32_t peek(mm_source *source, size_t ahead)
{
    const size_t unit = source->unit;
    if (have(source, (ahead + 1) * unit) < (ahead + 1) * unit)
        return UINT32_MAX;
    uint32_t value = 0;
    for (size_t i = 0; i < unit; i++)
        value = value << 8 | source->next[ahead * unit + (source->big_endian ? i : unit - 1 - i)];
    return value;
}

static uint32_t decode_high_byte(mm_source *source)
{
    char bytes[5] = {0};
    const size_t held = have(source, 4);
    memcpy(bytes, source->next, MM_MIN(held, 4));
    const char *after = bytes;
    const uint32_t code = mm_utf8_next(&after);
    source->next += after - bytes;
    return code == MM_BAD_UTF8 ? (uint8_t)bytes[0] : code;
}

static int32_t decode_character(mm_source *source)
{
    const uint32_t code = peek(source, 0);
    if (code == UINT32_MAX)
        return MM_END;
    if (source->unit == 1 && code >= 0x80)
        return (int32_t)decode_high_byte(source);
    source->next += source->unit;
    if (code >= 0xd800 && code < 0xdc00 && peek(source, 0) - 0xdc00 < 0x400) {
        const uint32_t low = peek(source, 0);
        source->next += source->unit;
        return (int32_t)(0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00));
    }
    return (code >= 0xd800 && code < 0xe000) || code > 0x10ffff ? REPLACEMENT : (int32_t)code;
}

int32_t mm_source_decode(mm_source *source)
{
    if (source->unit == 0)
        detect_encoding(source);
    int32_t code = decode_character(source);
    while (code == 0xfeff)
        code = decode_character(source);
    if (code == DOS_END && peek(source, 0) == UINT32_MAX)
        return MM_END;
    if (code == '\r') {
        /* CR CR LF is a Windows line end that was converted once more. */
        const size_t returns = peek(source, 0) == '\r';
        if (peek(source, returns) == '\n')
            source->next += (returns + 1) * source->unit;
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

char *mm_source_bytes(mm_source *source, size_t limit, size_t *size)
{
    mm_sink all = {.task = source->task};
    while (within_limit(source, MM_MAX(source->size, all.used), limit) && mm_ok(source->task) &&
           have(source, 1)) {
        mm_sink_write(&all, source->next, (size_t)(source->end - source->next));
        source->next = source->end;
    }
    *size = all.used;
    return mm_sink_take(&all);
}

mm_source mm_source_head(mm_source *source)
{
    const size_t held = have(source, BUFFER_BYTES);
    mm_source head;
    mm_source_over(&head, source->name, source->next, MM_MIN(held, (size_t)BUFFER_BYTES),
                   source->task);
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

/* A byte-order mark, or the zero bytes of wide characters, settle the matter. So does valid UTF-8,
 * since one --encoding serves for all the files of a run. */
static bool needs_converting(mm_source *whole, const char *bytes, size_t size,
                             const char **encoding)
{
    detect_encoding(whole);
    const bool marked = strncmp(bytes, "\xef\xbb\xbf", 3) == 0;
    *encoding = marked ? "UTF-8" : *encoding;
    return whole->unit == 1 && !memchr(bytes, 0, size) &&
           (!mm_is_utf8(bytes, size) ||
            (!marked && !whole->expects_utf8 && mm_is_utf8_by_accident(bytes, whole->task)));
}

char *mm_source_text(mm_source *source, size_t limit, size_t *size)
{
    char *bytes = mm_source_bytes(source, limit, size);
    if (!bytes)
        return NULL;
    mm_source whole;
    mm_source_over(&whole, source->name, bytes, *size, source->task);
    whole.expects_utf8 = source->expects_utf8;
    const char *encoding = source->encoding;
    if (needs_converting(&whole, bytes, *size, &encoding)) {
        char *converted = mm_convert_text(bytes, size, encoding, source->name, source->task);
        free(bytes);
        bytes = converted;
        mm_source_over(&whole, source->name, bytes, bytes ? *size : 0, source->task);
    }
    char *text = decode_all(&whole, size);
    free(bytes);
    return text;
}

uint64_t mm_line_at(const char *text, const char *at)
{
    uint64_t line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

bool mm_source_resolve(mm_source *source, mm_resolver resolver, const char *name, mm_task *task)
{
    if (!resolver.find)
        return mm_source_open(source, name, task);
    const void *bytes = NULL;
    size_t size = 0;
    const bool found = resolver.find(resolver.context, name, &bytes, &size);
    mm_source_over(source, name, bytes, found && bytes ? size : 0, task);
    return found || mm_fail_system(task, "read", name, ENOENT);
}

char *mm_read_input(mm_resolver resolver, const char *name, size_t limit, size_t *size,
                    mm_task *task)
{
    mm_source source;
    char *bytes = mm_source_resolve(&source, resolver, name, task)
                      ? mm_source_bytes(&source, limit, size)
                      : NULL;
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
}
