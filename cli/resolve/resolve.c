/* The list of a job's puzzles: how many there are, and which row and scene each has. */
#include "implied.h"
#include "listing.h"
#include "notes.h"
#include "pairings.h"
#include "values.h"

#include <stdlib.h>

enum { FEWEST_WITH_FINALE = 12, BOOK_PUZZLES = 24 };

/* Whether the pupil gets a sheet for each word of a list, and has none of their own. */
static bool takes_all_words(const mm_job *job, const mm_plan_row *row)
{
    return row && job->sources->words.count > 0 &&
           !mm_find_value(mm_row_values(&job->sources->plan, row), MM_OPT_SPELL);
}

/* A plan's row has its own count, and each pupil or word of a list has the caller's. */
static uint32_t count_of(const mm_job *job, const mm_plan_row *row)
{
    if (job->sources->file_count || !mm_derives_seeds(job))
        return 1;
    if (takes_all_words(job, row))
        return (uint32_t)job->sources->words.count * MM_MAX(job->asked->count, 1);
    if (!row || job->sources->plan_option != MM_OPT_PLAN)
        return job->asked->count      ? job->asked->count
               : row                  ? 1
               : job->quiz_sheets > 1 ? job->quiz_sheets
                                      : BOOK_PUZZLES;
    const mm_value *cell = mm_find_value(mm_row_values(&job->sources->plan, row), MM_OPT_HOW_MANY);
    mm_settings parsed = {.count = 1};
    if (cell)
        mm_settings_take(&parsed, cell);
    return parsed.count;
}

static bool lays_route(const mm_resolved *part)
{
    return mm_option_of_kind(&part->settings, MM_LAYS_ROUTE) < MM_OPTIONS &&
           mm_settings_rule(&part->settings) != MM_TRACE;
}

/* Pupils who are to share mazes have the same scenes. So that none has an easier sheet by chance,
 * all pupils have the same task on their first, and on their second. */
static void take_scene(const mm_listing *list, mm_resolved *part, const mm_theme *theme,
                       uint32_t place, mm_scene_share share)
{
    const mm_job *job = list->job;
    const uint32_t turn = !job->asked->same_maze ? job->count : part->row ? place : 0;
    const mm_value *const *values = part->settings.values;
    const bool has_lesson = values[MM_OPT_SPELL] || values[MM_OPT_MULTIPLES] || values[MM_OPT_QUIZ];
    const bool is_class = job->sources->plan_option == MM_OPT_NAMES && part->row;
    const uint32_t age = mm_age_at(&part->settings, (mm_rank){job->count, list->total});
    mm_take_scene(&part->settings,
                  mm_scene_at(job, theme, &list->scene_orders[theme - job->sources->themes],
                              (mm_rank){turn, list->total},
                              (mm_task_turn){is_class ? place : turn, age, has_lesson,
                                             job->has_finale && job->count + 1 == list->total},
                              &part->scene, list->task),
                  share);
    if (*part->scene.goal_story &&
        !mm_comes_from(&part->settings, part->scene.told_of, MM_FROM_SCENE))
        memcpy(part->scene.story, part->scene.goal_story, sizeof part->scene.story);
}

/* The roads that a scenery implies can be given up too, for a lesson that needs the room. */
static mm_scene_share first_share(const mm_resolved *part, const mm_theme *theme)
{
    return theme ? MM_WHOLE_SCENE
           : !part->file && lays_route(part) && mm_settings_have_scenery(&part->settings)
               ? MM_SCENE_WITHOUT_SHAPE
               : MM_NO_SCENE;
}

/* With what nobody asked for by name: its scene, or the roads, plate and story of its scenery. */
static void complete_part(const mm_listing *list, mm_resolved *part, const mm_theme *theme,
                          uint32_t place, mm_scene_share share)
{
    if (theme)
        take_scene(list, part, theme, place, share);
    if (share != MM_NO_SCENE || !(lays_route(part) || theme))
        mm_imply_roads(&part->settings);
    if (!theme && !part->file && !lays_route(part))
        mm_imply_plate(&part->settings, &part->scene.items[1]);
    if (!theme && mm_has_pages(list->job) && !lays_route(part))
        mm_imply_story(&part->settings, list->job->asked->seed, &part->scene.items[0]);
}

/* Its puzzles have one part, unless they have scenes. */
static void add_row(const mm_listing *list, const mm_plan_row *row, const mm_saved_file *file)
{
    mm_job *job = list->job;
    mm_resolved own = {mm_part_settings(job, row, file), row, .file = file};
    const bool is_new = !file && !mm_is_saved_row(&own);
    if (is_new)
        mm_imply_boxes(job, &own.settings, list->task);
    if (!mm_ok(list->task)) {
        mm_blame_part(job, &own, list->task);
        return;
    }
    const mm_theme *theme =
        is_new ? mm_theme_of(job->sources, own.settings.values[MM_OPT_THEME]) : NULL;
    mm_resolved *part = NULL;
    for (mm_rank at = {0, count_of(job, row)};
         at.index < at.count && mm_progress(list->task, "reading", job->count, list->total);
         at.index++) {
        const mm_scene_share share = MM_MAX(
            list->shares ? list->shares[job->count] : MM_WHOLE_SCENE, first_share(&own, theme));
        const mm_plan *words = takes_all_words(job, row) ? &job->sources->words : NULL;
        if (!part || theme || words || share != job->specs[job->count - 1].scene) {
            part = &job->parts[job->part_count++];
            *part = own;
            if (words)
                mm_settings_take(
                    &part->settings,
                    &words->values[words->rows[at.index / (at.count / words->count)].first]);
            if (is_new)
                complete_part(list, part, theme, at.index, share);
            if (mm_ok(list->task) && mm_describe_part(job, part, list->task))
                mm_check_files(job, part, list->task);
        }
        if (mm_ok(list->task))
            mm_add_spec(list, part, at, share);
        if (!mm_ok(list->task))
            mm_blame_part(job, part, list->task);
    }
}

static bool count_puzzles(mm_listing *list, size_t rows)
{
    const mm_job *job = list->job;
    const mm_plan *plan = &job->sources->plan;
    const uint32_t most = job->options->limits.mazes;
    const char *option = mm_option_name(plan->count ? job->sources->plan_option : MM_OPT_HOW_MANY);
    uint64_t total = 0;
    for (size_t i = 0; i < rows; i++)
        total += count_of(job, plan->count ? &plan->rows[i] : NULL);
    list->total = (uint32_t)total;
    if (most && total > most)
        return mm_refuse_option(list->task, option,
                                "--%s asks for too many mazes: the limit here is %u", option, most);
    return total <= MM_MOST_MAZES ||
           mm_refuse_option(list->task, option,
                            "--%s asks for too many mazes: the limit is 100,000 a run", option);
}

/* A mixed book keeps the order that it had without them. */
static void count_redone(const mm_listing *list)
{
    const char *numbers = mm_text_of(list->job->asked, MM_OPT_ANOTHER);
    for (uint32_t number; numbers && (number = mm_next_number(&numbers)) > 0;)
        if (number == MM_ALL_PUZZLES)
            for (uint32_t index = 0; index < list->total; index++)
                list->job->specs[index].redone++;
        else if (number <= list->total)
            list->job->specs[list->order ? list->order[number - 1] : number - 1].redone +=
                list->order || !list->job->is_mixed;
        else
            mm_warn_of(list->task, "another", "--another names puzzle %u, but there are only %u",
                       number, list->total);
}

static bool list_puzzles(mm_job *job, const mm_scene_share *shares, const uint32_t *order,
                         mm_task *task)
{
    const mm_sources *sources = job->sources;
    const size_t rows = MM_MAX(sources->plan.count + sources->file_count, 1);
    mm_listing list = {job, shares, order, .task = task};
    if (!count_puzzles(&list, rows))
        return false;
    job->has_finale &= list.total >= FEWEST_WITH_FINALE;
    job->specs = mm_alloc(task, list.total, sizeof *job->specs);
    job->parts =
        mm_alloc(task, sources->theme_count || sources->words.count || shares ? list.total : rows,
                 sizeof *job->parts);
    list.scene_orders = mm_alloc(task, sources->theme_count, sizeof *list.scene_orders);
    if (mm_ok(task))
        count_redone(&list);
    for (size_t i = 0; i < rows && mm_ok(task); i++)
        add_row(&list, sources->plan.count ? &sources->plan.rows[i] : NULL,
                sources->file_count ? &sources->files[i] : NULL);
    for (uint32_t index = 0; index < job->count && mm_ok(task); index++)
        mm_choose_seed(&list, &job->specs[index]);
    for (size_t i = 0; list.scene_orders && i < sources->theme_count; i++)
        mm_scene_order_free(&list.scene_orders[i]);
    free(list.scene_orders);
    return mm_ok(task);
}

/* Otherwise that one child would get the largest maze of the class. */
static bool check_all_have_levels(const mm_job *job, mm_task *task)
{
    const mm_resolved *with = NULL;
    const mm_resolved *without = NULL;
    for (size_t i = job->sources->plan_option == MM_OPT_NAMES ? job->part_count : 0; i-- > 0;) {
        const mm_settings *settings = &job->parts[i].settings;
        const mm_value *level =
            settings->values[settings->ages[0] ? MM_OPT_AGE : MM_OPT_DIFFICULTY];
        with = level && level->origin == MM_FROM_CELL ? &job->parts[i] : with;
        without = !level || level->origin < MM_FROM_CALLER ? &job->parts[i] : without;
    }
    if (!with || !without || mm_settings_give_size(job->asked))
        return true;
    const bool has_age = with->settings.ages[0];
    (void)mm_refuse(
        task, "%.60s has no %s, as others have: fill it in, or give --%s for those who have none",
        without->words.name, has_age ? "age" : "level", has_age ? "age" : "difficulty");
    mm_blame_part(job, without, task);
    return false;
}

/* A plan has its own order, and its own levels unless it was saved from a run that rose. */
static void describe_order(mm_job *job)
{
    const mm_settings *settings = &job->whole->settings;
    const mm_sources *sources = job->sources;
    const mm_theme *theme =
        mm_is_book(job) ? mm_theme_of(sources, settings->values[MM_OPT_THEME]) : NULL;
    const bool has_list = sources->plan.count > 0 || sources->file_count > 0;
    job->is_mixed = theme && theme->scenes.cast.count > 0 && !has_list && job->page.per_page == 1 &&
                    !settings->same_maze &&
                    mm_option_of_kind(settings, MM_LAYS_ROUTE) == MM_OPTIONS;
    job->has_finale =
        job->is_mixed && mm_count_cast(&theme->scenes.cast, MM_ROLE(FINALE), UINT32_MAX) > 0;
    job->rises =
        theme && (settings->ages[1] > settings->ages[0] ||
                  (settings->levels[1] > settings->levels[0] &&
                   !(has_list && mm_comes_from(settings, MM_OPT_DIFFICULTY, MM_FROM_THEME))));
}

bool mm_resolve(mm_job *job, const mm_scene_share *scenes, const uint32_t *order, mm_task *task)
{
    job->whole = mm_alloc(task, 1, sizeof *job->whole);
    if (!job->whole)
        return false;
    job->whole->settings = mm_run_settings(job);
    if (mm_describe_document(job, task))
        job->quiz_sheets = mm_count_quiz_sheets(job, task);
    describe_order(job);
    if (!mm_ok(task) || !list_puzzles(job, scenes, order, task) ||
        !check_all_have_levels(job, task))
        return false;
    if (job->asked->values[MM_OPT_ANOTHER] && mm_draws_seed(job))
        return mm_refuse_option(task, "another",
                                "--another needs the run that it changes, or every maze would be "
                                "new: give that run's --seed, or its saved --plan");
    return job->request.has_no_output || mm_find_targets(job, task);
}

void mm_job_clear(mm_job *job)
{
    for (size_t i = 0; i < job->target_count; i++)
        free(job->targets[i].repeats);
    for (size_t i = 0; i < job->part_count; i++)
        free(job->parts[i].spelled);
    free(job->targets);
    free(job->parts);
    free(job->whole);
    free(job->specs);
    *job = (mm_job){job->request, job->options, job->asked, job->sources, .assets = job->assets};
}
