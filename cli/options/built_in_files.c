#include "built_in_files.h"

#define THEMES(X)                                                                                  \
    X(animals, theme)                                                                              \
    X(dinosaurs, theme)                                                                            \
    X(unicorns, theme)                                                                             \
    X(ocean, theme)                                                                                \
    X(farm, theme)                                                                                 \
    X(space, theme)                                                                                \
    X(vehicles, theme)                                                                             \
    X(fantasy, theme)                                                                              \
    X(halloween, theme)                                                                            \
    X(christmas, theme) X(easter, theme) X(first, theme) X(classic, theme) X(variety, theme)

#define SCENERIES(X)                                                                               \
    X(farm, scenery)                                                                               \
    X(forest, scenery)                                                                             \
    X(jungle, scenery)                                                                             \
    X(volcano, scenery)                                                                            \
    X(reef, scenery)                                                                               \
    X(island, scenery)                                                                             \
    X(space, scenery)                                                                              \
    X(town, scenery)                                                                               \
    X(snow, scenery)                                                                               \
    X(desert, scenery)                                                                             \
    X(fairyland, scenery)                                                                          \
    X(night, scenery)                                                                              \
    X(meadow, scenery)                                                                             \
    X(spooky, scenery)                                                                             \
    X(skyland, scenery)                                                                            \
    X(deep, scenery) X(moon, scenery) X(north, scenery) X(cavern, scenery) X(sweets, scenery)

/* Compiled in by the build. */
#define DECLARE(name, kind)                                                                        \
    extern const unsigned char mm_##name##_##kind[];                                               \
    extern const size_t mm_##name##_##kind##_size;
THEMES(DECLARE)
SCENERIES(DECLARE)

typedef struct {
    const char *name;
    const unsigned char *text;
    const size_t *size;
} built_in_file;

#define ROW(name, kind) {#name, mm_##name##_##kind, &mm_##name##_##kind##_size},
static const built_in_file themes[] = {THEMES(ROW)};
static const built_in_file sceneries[] = {SCENERIES(ROW)};

const char *mm_theme_name(size_t index)
{
    return index < MM_COUNT(themes) ? themes[index].name : NULL;
}

const char *mm_scenery_name(size_t index)
{
    return index < MM_COUNT(sceneries) ? sceneries[index].name : NULL;
}

void mm_open_built_in_theme(mm_source *source, size_t index, mm_task *task)
{
    mm_source_over(source, themes[index].name, themes[index].text, *themes[index].size, task);
}

void mm_open_built_in_scenery(mm_source *source, size_t index, mm_task *task)
{
    mm_source_over(source, sceneries[index].name, sceneries[index].text, *sceneries[index].size,
                   task);
}
