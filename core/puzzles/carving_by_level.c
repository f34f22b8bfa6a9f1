/* Carving a blank by its recipe: by chance, graded or designed, and with room for a lesson. */
#include "contouring.h"
#include "puzzle_kinds.h"
#include "rework.h"
#include "score.h"

#include <stdlib.h>

/* Grading is bounded by counts of cells visited, never by the clock. */
enum {
    CANDIDATE_CELLS = 64000,
    FEWEST_CANDIDATES = 3,
    MOST_CANDIDATES = 31,
    TRIAL_CELLS = 1200000,
    FEWEST_TRIALS = 3,
    MOST_TRIALS = 1200
};

bool mm_carve_tree(mm_maze *maze, const mm_recipe *recipe, uint32_t number, mm_task *task)
{
    mm_carve_fn *algorithm =
        recipe->unshuffled ? mm_carve_kruskal_unshuffled : recipe->algorithm->carve;
    if (recipe->level != MM_UNGRADED || number > 0)
        mm_maze_reset(maze);
    const mm_random random = mm_random_stream(recipe->seed, MM_STREAM_CARVE, number);
    return (recipe->outline.photo && algorithm == mm_carve_kruskal
                ? mm_carve_along_contours(maze, recipe->outline.photo, random, task)
                : algorithm(maze, random, task)) &&
           mm_weave(maze, recipe->weave, mm_random_stream(recipe->seed, MM_STREAM_WEAVE, number),
                    task);
}

/* The number of the candidate that has `rank` others below it; earlier ones win ties. */
static uint32_t candidate_of_rank(const uint64_t *scores, uint32_t count, uint32_t rank)
{
    for (uint32_t candidate = 0;; candidate++) {
        uint32_t below = 0;
        for (uint32_t other = 0; other < count; other++)
            below += scores[other] < scores[candidate] + (other < candidate);
        if (below == rank)
            return candidate;
    }
}

/* Scores several candidates and carves the chosen one again, so that only one is ever held. */
static bool pick_candidate(mm_maze *maze, const mm_recipe *recipe, uint32_t percentile,
                           mm_task *task)
{
    const uint32_t count = MM_CLAMP(CANDIDATE_CELLS / maze->cells, (uint32_t)FEWEST_CANDIDATES,
                                    (uint32_t)MOST_CANDIDATES);
    const mm_end ends[] = {maze->start, maze->finish};
    uint64_t scores[MOST_CANDIDATES] = {0};
    mm_survey survey;
    mm_survey_init(&survey, maze, task);
    for (uint32_t i = 0; i < count && mm_ok(task); i++) {
        if (mm_carve_tree(maze, recipe, i, task) && mm_ends_stretch(maze, &recipe->ends, task) &&
            mm_survey_run(&survey, maze, task))
            scores[i] = survey.score;
        maze->start = ends[0];
        maze->finish = ends[1];
    }
    mm_survey_free(&survey);
    const uint32_t chosen = candidate_of_rank(scores, count, (count - 1) * percentile / 100);
    return mm_ok(task) && (chosen == count - 1 || mm_carve_tree(maze, recipe, chosen, task));
}

/* Returns their cells, for the caller to free; NULL if no room is wanted. Under a rule a room would
 * have several right ways across it. */
static mm_bits *clear_rooms(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const mm_end ends[] = {maze->start, maze->finish};
    mm_bits *rooms =
        recipe->wants_room[0] || recipe->wants_room[1] ? mm_bits_new(task, maze->grid.cells) : NULL;
    for (size_t i = 0; rooms && i < 2 && mm_ok(task); i++)
        if (recipe->wants_room[i] && (!recipe->rule || maze->grid.kind->has_roads))
            mm_clear_room(maze, ends[i], ends[!i], recipe->braid > 0, rooms, task);
    return rooms;
}

/* Where rooms will be does not depend on the passages. */
bool mm_design_tree(mm_maze *maze, const mm_recipe *recipe, mm_brief brief, uint32_t number,
                    mm_task *task)
{
    mm_bits *rooms = clear_rooms(maze, recipe, task);
    brief.rooms = rooms;
    if (maze->grid.kind->has_roads && !brief.is_quiz)
        brief = mm_brief_on_roads(brief, mm_lesson_level(recipe->level), maze->cells);
    mm_maze_reset(maze);
    if (mm_ok(task) && mm_carve_tree(maze, recipe, number, task) &&
        mm_ends_stretch(maze, &recipe->ends, task))
        mm_design(maze, brief, mm_random_stream(recipe->seed, MM_STREAM_DESIGN, number), task);
    free(rooms);
    return mm_ok(task);
}

static bool carve_graded(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const mm_level_info *level = mm_level_at(recipe->level);
    if (!level)
        return mm_carve_tree(maze, recipe, 0, task);
    if (mm_is_numbered(recipe->level))
        return mm_design_tree(maze, recipe, mm_brief_for(recipe->level, maze->cells), 0, task);
    if (!pick_candidate(maze, recipe, level->percentile, task))
        return false;
    const uint32_t most = MM_MIN(4 * maze->cells, (uint32_t)MOST_TRIALS);
    const uint32_t trials = MM_CLAMP(TRIAL_CELLS / maze->cells, (uint32_t)FEWEST_TRIALS, most);
    return !level->reshaped ||
           (mm_ends_stretch(maze, &recipe->ends, task) &&
            mm_reshape(maze, trials, mm_random_stream(recipe->seed, MM_STREAM_RESHAPE, 0), task));
}

static bool carve_between_ends(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    return carve_graded(maze, recipe, task) &&
           mm_braid(maze, recipe->braid, mm_random_stream(recipe->seed, MM_STREAM_BRAID, 0),
                    task) &&
           mm_ends_stretch(maze, &recipe->ends, task) &&
           mm_ends_separate(maze, &recipe->ends, recipe->seed, false, task);
}

/* A level was picked for the ends as they stood, so it is picked again if one had to move away. */
static bool carve_with_ends_apart(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const mm_cell start = maze->start.cell;
    const mm_cell finish = maze->finish.cell;
    if (!carve_between_ends(maze, recipe, task))
        return false;
    const bool moved = (recipe->ends.start.kind != MM_FARTHEST && maze->start.cell != start) ||
                       (recipe->ends.finish.kind != MM_FARTHEST && maze->finish.cell != finish);
    return !moved || recipe->level == MM_UNGRADED || carve_between_ends(maze, recipe, task);
}

bool mm_carve_plain(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    if (carve_with_ends_apart(maze, recipe, task))
        free(clear_rooms(maze, recipe, task));
    return mm_ok(task);
}

/* A design does not always meet its brief, so a few may be needed. The last of them may put text in
 * small cells, which makes it all smaller. */
bool mm_carve_lesson(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    enum { MOST_DESIGNS = 20 };
    const mm_lesson *lesson = &recipe->lesson;
    const mm_level level = mm_lesson_level(recipe->level);
    mm_brief brief = mm_lesson_brief(lesson, level, maze->cells);
    mm_lesson_check(lesson, maze->cells, task);
    for (uint32_t number = 0; number < MOST_DESIGNS && mm_ok(task); number++) {
        brief.only_roomy = number < MOST_DESIGNS / 2;
        mm_bits *rooms = mm_design_tree(maze, recipe, brief, number, task) &&
                                 mm_ends_stretch(maze, &recipe->ends, task)
                             ? clear_rooms(maze, recipe, task)
                             : NULL;
        if (mm_ok(task))
            mm_write_lesson(maze, lesson, level, (mm_clue_places){rooms, brief.only_roomy},
                            mm_random_stream(recipe->seed, MM_STREAM_LESSON, 0), task);
        free(rooms);
        if (mm_has_clues(&maze->exercise))
            return mm_ok(task);
    }
    return mm_refuse_option(task, "size",
                            "the route has too little room for the %s: give a larger --size%s",
                            lesson->kind >= MM_SUMS ? "questions"
                            : lesson->spelled       ? "letters"
                                                    : "numbers",
                            mm_outline_is_whole(&recipe->outline) ? "" : ", or a broader outline");
}
