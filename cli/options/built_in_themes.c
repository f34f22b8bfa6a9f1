#include "built_in_themes.h"

#define THEMES(X)                                                                                  \
    X(animals) X(ocean) X(space) X(vehicles) X(fantasy) X(halloween) X(christmas) X(classic)

/* Compiled in by the build. */
#define DECLARE(name)                                                                              \
    extern const unsigned char mm_##name##_theme[];                                                \
    extern const size_t mm_##name##_theme_size;
THEMES(DECLARE)

#define ROW(name) {#name, mm_##name##_theme, &mm_##name##_theme_size},
static const struct {
    const char *name;
    const unsigned char *text;
    const size_t *size;
} themes[] = {THEMES(ROW)};

const char *mm_theme_name(size_t index)
{
    return index < MM_COUNT(themes) ? themes[index].name : NULL;
}

void mm_open_built_in_theme(mm_source *source, size_t index, mm_task *task)
{
    mm_source_over(source, themes[index].name, themes[index].text, *themes[index].size, task);
}
