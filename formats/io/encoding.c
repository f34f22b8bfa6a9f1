#include "encoding.h"

#include "text.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

bool mm_is_encoding(const char *name)
{
    iconv_t converter = iconv_open("UTF-8", name);
    /* An empty name would be the locale's, and a slash asks for losses to be ignored. */
    return is_open(converter) && iconv_close(converter) == 0 && *name && !strchr(name, '/');
}

static bool begins_with(mm_bytes file, const char *mark, size_t size)
{
    return file.size >= size && memcmp(file.data, mark, size) == 0;
}

const char *mm_wide_encoding(mm_bytes file)
{
    return begins_with(file, "\xff\xfe\0\0", 4)   ? "UTF-32LE"
           : begins_with(file, "\0\0\xfe\xff", 4) ? "UTF-32BE"
           : begins_with(file, "\xff\xfe", 2)     ? "UTF-16LE"
           : begins_with(file, "\xfe\xff", 2)     ? "UTF-16BE"
                                                  : NULL;
}

/* One --encoding serves all the files of a run, so it is only for those that are not Unicode. */
static bool has_utf8_letters(mm_bytes file)
{
    const char *next = (const char *)file.data;
    uint32_t highest = 0;
    while (*next) {
        const uint32_t code = mm_utf8_next(&next);
        highest = MM_MAX(highest, code);
    }
    return highest >= 0x80 && highest != MM_BAD_UTF8 && next == (const char *)file.data + file.size;
}

static void refuse_bytes(const char *name, const char *before, const char *encoding,
                         bool is_declared, mm_task *task)
{
    size_t line = 1;
    for (; *before; before++)
        line += *before == '\n' || (*before == '\r' && before[1] != '\n');
    (void)mm_fail(task, "%s:%zu: this is not %s text: save it as CSV UTF-8, or give %s", name, line,
                  encoding,
                  is_declared ? "the right --encoding"
                              : "--encoding (for Excel in Western Europe and the Americas "
                                "windows-1252; in Central Europe windows-1250)");
    mm_set_error_file(task, name, line);
}

char *mm_to_utf8(mm_bytes file, const char *declared, const char *name, size_t *size, mm_task *task)
{
    enum { MOST_GROWTH = 4 };
    const char *wide = mm_wide_encoding(file);
    const bool is_declared =
        declared && !wide && !begins_with(file, "\xef\xbb\xbf", 3) && !has_utf8_letters(file);
    const char *encoding = wide ? wide : is_declared ? declared : "UTF-8";
    const size_t growth = wide ? 2 : is_declared ? MOST_GROWTH : 1;
    char *text = mm_alloc(task, file.size + 1, growth);
    if (!text)
        return NULL;
    iconv_t converter = iconv_open("UTF-8", encoding);
    char *in = (char *)file.data; /* iconv only reads it */
    char *out = text;
    size_t room = file.size * growth;
    /* The second call gives up a letter that was held back for an accent that might follow. */
    if (!is_open(converter))
        mm_fail_system(task, "decode", name, errno);
    else if (iconv(converter, &in, &file.size, &out, &room) == (size_t)-1 ||
             iconv(converter, NULL, NULL, &out, &room) == (size_t)-1)
        refuse_bytes(name, text, encoding, is_declared, task);
    if (is_open(converter))
        iconv_close(converter);
    *size = (size_t)(out - text);
    if (mm_ok(task))
        return text;
    free(text);
    return NULL;
}
