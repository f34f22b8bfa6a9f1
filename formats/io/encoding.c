#include "encoding.h"

#include "libraries.h"
#include "sink.h"

#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wctype.h>

enum { SAMPLE_BYTES = 1 << 16, NAME_SIZE = 40, QUOTED_BYTES = 60 };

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

bool mm_is_utf8(const char *bytes, size_t size)
{
    for (const char *next = bytes; next < bytes + size;)
        if ((unsigned char)*next < 0x80)
            next++;
        else if (mm_utf8_next(&next) == MM_BAD_UTF8)
            return false;
    return true;
}

/* Converts as far as the bytes are in that encoding, and returns how many that is. */
static size_t convert_whole(const char *bytes, size_t size, const char *encoding, mm_sink *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (!is_open(converter) && errno == ENOMEM)
        (void)mm_out_of_memory(text->task);
    if (!is_open(converter))
        return 0;
    char *in = (char *)bytes; /* iconv only reads it */
    size_t left = size;
    for (bool goes_on = true; goes_on && mm_progress(text->task, "reading", size - left, size) &&
                              mm_sink_make_room(text, SAMPLE_BYTES);) {
        char *out = text->bytes + text->used;
        size_t room = SAMPLE_BYTES;
        /* The last call gives up a letter that was held back for an accent that might follow. */
        const bool last = left == 0;
        goes_on = (iconv(converter, last ? NULL : &in, &left, &out, &room) != (size_t)-1 ||
                   errno == E2BIG) &&
                  !last;
        mm_sink_advance(text, out);
    }
    iconv_close(converter);
    return size - left;
}

/* What comes of adding lines to a file with another program. */
#define MIXED "UTF-8 mixed with windows-1252"

static size_t convert(const char *bytes, size_t size, const char *encoding, mm_sink *text)
{
    if (strcmp(encoding, MIXED) != 0)
        return convert_whole(bytes, size, encoding, text);
    size_t done = 0;
    while (done < size && mm_progress(text->task, "reading", done, size)) {
        const char *line = bytes + done;
        const size_t length = MM_MIN(strcspn(line, "\r\n") + 1, size - done);
        if (mm_is_utf8(line, length))
            mm_sink_write(text, line, length);
        else if (convert_whole(line, length, "windows-1252", text) < length)
            break;
        done += length;
    }
    return done;
}

static const char *first_high_line(const char *text)
{
    const char *line = text;
    for (; *text && (unsigned char)*text < 0x80; text++)
        line = *text == '\n' || *text == '\r' ? text + 1 : line;
    return line;
}

/* uchardet's opinion, or "". It is loaded only now, since it brings the whole C++ library. */
static void detect(const char *sample, size_t size, char name[NAME_SIZE])
{
    static const char *const names[] = {"uchardet_new",      "uchardet_handle_data",
                                        "uchardet_data_end", "uchardet_get_charset",
                                        "uchardet_delete",   NULL};
    struct {
        void *(*create)(void);
        int (*feed)(void *detector, const char *bytes, size_t size);
        void (*end)(void *detector);
        const char *(*result)(void *detector);
        void (*destroy)(void *detector);
    } calls;
    void *detector = mm_load_library(MM_UCHARDET_LIBRARY, names, &calls) ? calls.create() : NULL;
    name[0] = '\0';
    if (!detector)
        return;
    if (calls.feed(detector, sample, size) == 0) {
        calls.end(detector);
        (void)snprintf(name, NAME_SIZE, "%s", calls.result(detector));
    }
    calls.destroy(detector);
}

typedef struct {
    uint32_t code;
    bool is_letter, is_lower, is_upper;
    unsigned accented; /* Latin letters in a row, ending with this one */
    unsigned repeats;
} character;

static bool is_latin(uint32_t code)
{
    return code < 0x370 || (code >= 0x1e00 && code < 0x1f00);
}

/* What the wrong encoding makes, and writers seldom do: a sign within a word, a capital after a
 * small letter, two alphabets in one word, or nothing but accents. */
static bool is_odd(character before, character after)
{
    if (before.code < 0x80 && after.code < 0x80)
        return false;
    if (before.is_letter && after.is_letter)
        return (before.is_lower && after.is_upper) || after.accented > 3 || after.repeats > 1 ||
               (is_latin(before.code) != is_latin(after.code) &&
                MM_MAX(before.code, after.code) < 0x2000);
    const uint32_t sign = before.is_letter ? after.code : before.code;
    return mm_is_control(MM_MAX(before.code, after.code)) ||
           ((before.is_letter || after.is_letter) && sign >= 0x80 && sign < 0x3000 &&
            !mm_is_among(sign, "’‘‚„“”«»‹›–—…´·•°®©™€\u00a0") &&
            !(after.is_letter && mm_is_among(sign, "¿¡")));
}

static size_t count_oddities(const char *text, locale_t letters)
{
    size_t count = 0;
    character before = {.code = ' '};
    for (const char *next = first_high_line(text), *first = next;
         *next && next < first + SAMPLE_BYTES;) {
        const uint32_t code = mm_utf8_next(&next);
        character after = {code, iswalpha_l((wint_t)code, letters),
                           iswlower_l((wint_t)code, letters), iswupper_l((wint_t)code, letters),
                           .repeats = code == before.code ? before.repeats + 1 : 0};
        after.accented =
            after.is_letter && code >= 0x80 && is_latin(code) ? before.accented + 1 : 0;
        count += is_odd(before, after);
        before = after;
    }
    return count;
}

/* SIZE_MAX if the bytes cannot be in that encoding. With no `letters`, nothing is odd. */
static size_t oddities_as(const char *bytes, size_t size, const char *encoding, locale_t letters,
                          mm_task *task)
{
    mm_sink trial = {.task = task};
    const bool fits = *encoding && convert(bytes, size, encoding, &trial) == size;
    char *text = mm_sink_take(&trial);
    const size_t oddities = !fits || !text ? SIZE_MAX : letters ? count_oddities(text, letters) : 0;
    free(text);
    return oddities;
}

/* An accented capital and a quotation mark in Windows-1252, as in CAFÉ’S, are also the UTF-8 of a
 * phonetic letter. */
bool mm_is_utf8_by_accident(const char *text, mm_task *task)
{
    for (const char *next = text; *next;) {
        const uint32_t code = mm_utf8_next(&next);
        const bool is_rare = (code >= 0x180 && code < 0x300) || (code >= 0x700 && code < 0x800);
        if (code >= 0x80 && !is_rare)
            return false;
    }
    locale_t letters =
        *first_high_line(text) ? newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0) : (locale_t)0;
    const bool is_accident = letters && count_oddities(text, letters) > 0 &&
                             oddities_as(text, strlen(text), "windows-1252", letters, task) == 0;
    if (letters)
        freelocale(letters);
    return is_accident;
}

/* uchardet is often wrong on a few short lines, and knows neither the Mac's encoding nor DOS's. So
 * it offers one candidate among the usual ones, and the first with the fewest oddities wins. */
static void guess(const char *bytes, size_t size, char best[NAME_SIZE], mm_task *task)
{
    char detected[NAME_SIZE];
    const char *const candidates[] = {"windows-1252", MIXED,       detected, "windows-1250",
                                      "windows-1251", "macintosh", "CP437"};
    locale_t letters = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < MM_COUNT(candidates) && least > 0 && mm_ok(task); i++) {
        const char *sample = first_high_line(bytes);
        if (candidates[i] == detected)
            detect(sample, strnlen(sample, SAMPLE_BYTES), detected);
        const size_t oddities = oddities_as(bytes, size, candidates[i], letters, task);
        if (oddities < least || i == 0) {
            least = oddities;
            (void)snprintf(best, NAME_SIZE, "%s", candidates[i]);
        }
    }
    if (letters)
        freelocale(letters);
}

char *mm_convert_text(const char *bytes, size_t *size, const char *encoding, const char *file,
                      mm_task *task)
{
    char guessed[NAME_SIZE] = "";
    if (!encoding)
        guess(bytes, *size, guessed, task);
    mm_sink sink = {.task = task};
    const size_t good = convert(bytes, *size, encoding ? encoding : guessed, &sink);
    size_t line = 1;
    for (size_t i = 0; good < *size && i < good; i++)
        line += bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n');
    if (good < *size)
        (void)mm_fail(task, "%s:%zu: the byte 0x%02X is not %s text: give the right --encoding",
                      file, line, (unsigned char)bytes[good], encoding ? encoding : guessed);
    char *text = mm_sink_take(&sink);
    *size = sink.used;
    if (text && !encoding) {
        const char *example = first_high_line(text);
        mm_warn(
            task,
            "%s is not Unicode, and is taken for %s, which gives \"%.*s\": if that is wrong, give "
            "--encoding",
            file, guessed,
            (int)mm_utf8_prefix(example, MM_MIN(strcspn(example, "\r\n"), (size_t)QUOTED_BYTES)),
            example);
    }
    return text;
}
