#include "algorithm.h"

#include "text.h"

static const mm_algorithm algorithms[] = {
    {"kruskal", mm_carve_kruskal, false},
    {"aldous-broder", mm_carve_aldous_broder, false},
    {"wilson", mm_carve_wilson, false},
    {"backtracker", mm_carve_backtracker, false},
    {"hunt-and-kill", mm_carve_hunt_and_kill, false},
    {"prim", mm_carve_prim, false},
    {"growing-tree", mm_carve_growing_tree, false},
    {"eller", mm_carve_eller, true},
    {"sidewinder", mm_carve_sidewinder, true},
    {"binary-tree", mm_carve_binary_tree, true},
    {"division", mm_carve_division, true},
    {"winding", mm_carve_winding, false},
};

const mm_algorithm *mm_algorithm_at(size_t index)
{
    return index < MM_COUNT(algorithms) ? &algorithms[index] : NULL;
}

const mm_algorithm *mm_algorithm_named(const char *name)
{
    for (size_t i = 0; i < MM_COUNT(algorithms); i++)
        if (mm_same_word(algorithms[i].name, name))
            return &algorithms[i];
    return NULL;
}
