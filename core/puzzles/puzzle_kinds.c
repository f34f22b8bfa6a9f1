#include "puzzle_kinds.h"

#include "hidden.h"

static bool carve_hidden(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    return mm_carve_hidden(maze, recipe->hidden, &recipe->ends,
                           mm_random_stream(recipe->seed, MM_STREAM_CARVE, 0), task);
}

enum { PLAIN, HIDDEN, SPELLING, COUNTING, SUMS, QUIZ };

static const mm_puzzle_kind kinds[] = {
    [PLAIN] = {mm_carve_plain, mm_solve, .how_to = NULL},
    [HIDDEN] = {carve_hidden, mm_solve, "how-to-shade", .may_lack_room = true,
                .shades_solution = true},
    [SPELLING] = {mm_carve_lesson, mm_solve, "how-to-spell", .may_lack_room = true},
    [COUNTING] = {mm_carve_lesson, mm_solve, "how-to-count", .may_lack_room = true},
    [SUMS] = {mm_carve_lesson, mm_solve, "how-to-answer", .may_lack_room = true,
              .sets_own_questions = true},
    [QUIZ] = {mm_carve_lesson, mm_solve, "how-to-answer", .may_lack_room = true},
};

static const mm_puzzle_kind *const with_rule[MM_RULES] = {[MM_COLLECT] = &mm_collect_kind,
                                                          [MM_AVOID] = &mm_avoid_kind,
                                                          [MM_KEYS] = &mm_keys_kind,
                                                          [MM_CHOOSE] = &mm_choose_kind,
                                                          [MM_TRACE] = &mm_trace_kind};

const mm_puzzle_kind *mm_kind_to_make(const mm_recipe *recipe)
{
    static const size_t by_lesson[] = {[MM_NO_LESSON] = PLAIN,
                                       [MM_SPELLING] = SPELLING,
                                       [MM_MULTIPLES] = COUNTING,
                                       [MM_SUMS] = SUMS,
                                       [MM_OWN_QUIZ] = QUIZ};
    if (recipe->rule)
        return with_rule[recipe->rule];
    if (recipe->is_seamless)
        return &mm_tile_kind;
    if (recipe->kind && recipe->kind->has_boxes)
        return &mm_boxes_kind;
    return &kinds[recipe->hidden ? HIDDEN
                  : recipe->lesson.kind == MM_SUMS && recipe->lesson.count
                      ? QUIZ
                      : by_lesson[recipe->lesson.kind]];
}

const mm_puzzle_kind *mm_kind_of(const mm_exercise *exercise)
{
    if (exercise->rule)
        return with_rule[exercise->rule];
    if (exercise->link_count)
        return &mm_boxes_kind;
    return &kinds[exercise->is_shaded        ? HIDDEN
                  : exercise->spelled        ? SPELLING
                  : exercise->multiple       ? COUNTING
                  : exercise->question_count ? QUIZ
                                             : PLAIN];
}
