#include "faces.h"
#include "libraries.h"

#include <linebreak.h>
#include <pthread.h>
#include <stdlib.h>
#include <wchar.h>

/* Thai has no spaces between its words, so it takes a dictionary to find them. */
static struct {
    void *(*open)(const char *dictionary);
    int (*find)(void *dictionary, const wchar_t *text, int *places, size_t most);
    void (*close)(void *dictionary);
} thai;

static bool is_thai(uint32_t code)
{
    return code >= 0xe01 && code <= 0xe5b;
}

static void add_thai_breaks(const uint32_t *codes, size_t count, bool *breaks, mm_task *task)
{
    static const char *const names[] = {"th_brk_new", "th_brk_wc_find_breaks", "th_brk_delete",
                                        NULL};
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    wchar_t *text = mm_alloc(task, count + 1, sizeof *text);
    int *places = mm_alloc(task, count, sizeof *places);
    pthread_mutex_lock(&lock);
    void *dictionary =
        text && places && mm_load_library(MM_THAI_LIBRARY, names, &thai) ? thai.open(NULL) : NULL;
    if (dictionary) {
        for (size_t i = 0; i < count; i++)
            text[i] = is_thai(codes[i]) ? (wchar_t)codes[i] : L' ';
        for (int i = thai.find(dictionary, text, places, count); i-- > 0;)
            if (places[i] > 0 && is_thai(codes[places[i] - 1]) &&
                is_thai((uint32_t)text[places[i]]))
                breaks[places[i] - 1] = true;
        thai.close(dictionary);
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
