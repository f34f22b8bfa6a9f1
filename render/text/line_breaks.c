#include "faces.h"

#include <linebreak.h>
#include <pthread.h>
#include <stdlib.h>
#include <thai/thwbrk.h>

static bool is_thai(uint32_t code)
{
    return code >= 0xe01 && code <= 0xe5b;
}

/* Thai has no spaces between its words, so it takes a dictionary to find them. */
static void add_thai_breaks(const uint32_t *codes, size_t count, bool *breaks, mm_task *task)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    wchar_t *text = mm_alloc(task, count + 1, sizeof *text);
    int *places = mm_alloc(task, count, sizeof *places);
    pthread_mutex_lock(&lock);
    ThBrk *dictionary = text && places ? th_brk_new(NULL) : NULL;
    if (dictionary) {
        for (size_t i = 0; i < count; i++)
            text[i] = is_thai(codes[i]) ? (wchar_t)codes[i] : L' ';
        for (int i = th_brk_wc_find_breaks(dictionary, text, places, count); i-- > 0;)
            if (places[i] > 0 && is_thai(codes[places[i] - 1]) &&
                is_thai((uint32_t)text[places[i]]))
                breaks[places[i] - 1] = true;
        th_brk_delete(dictionary);
    }
    pthread_mutex_unlock(&lock);
    free(text);
    free(places);
}

bool mm_find_line_breaks(const uint32_t *codes, size_t count, const char *language, bool *breaks,
                         mm_task *task)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    char *kinds = mm_alloc(task, count, 1);
    if (!kinds)
        return false;
    pthread_once(&once, init_linebreak);
    set_linebreaks_utf32(codes, count, language, kinds);
    bool has_thai = false;
    for (size_t i = 0; i < count; i++) {
        breaks[i] = kinds[i] == LINEBREAK_MUSTBREAK || kinds[i] == LINEBREAK_ALLOWBREAK;
        has_thai |= is_thai(codes[i]);
    }
    free(kinds);
    if (has_thai)
        add_thai_breaks(codes, count, breaks, task);
    return mm_ok(task);
}
