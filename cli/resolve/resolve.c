/* The list of a job's puzzles: which row and scene each has, and its level, seed and asked size. */
#include "implied.h"
#include "notes.h"
#include "resolved.h"
#include "values.h"

#include <stdlib.h>

enum {
    BOOK_PUZZLES = 24,
    MOST_PUPILS = 2000 /* who are looked back over, for one of the same level */
};

typedef struct {
    mm_job *job;
    const mm_scene_share *shares; /* by puzzle; or NULL */
    const uint32_t *order;        /* of a mixed book; or NULL */
    mm_scene_order *scene_orders; /* by theme */
    uint32_t total;               /* of the puzzles */
    mm_task *task;
} listing;

static bool derives_seeds(const mm_job *job)
{
    return job->sources->plan.count || mm_is_book(job) || job->quiz_sheets > 1 ||
           (!job->request.is_one_maze && job->asked->count);
}

/* Whether the pupil gets a sheet for each word of a list, and has none of their own. */
static bool takes_all_words(const mm_job *job, const mm_plan_row *row)
{
    return row && job->sources->words.count > 0 &&
           !mm_find_value(mm_row_values(&job->sources->plan, row), MM_OPT_SPELL);
}

/* A plan's row has its own count, and each pupil or word of a list has the caller's. */
static uint32_t count_of(const mm_job *job, const mm_plan_row *row)
{
    if (job->sources->file_count || !derives_seeds(job))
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

static uint32_t between(uint32_t first, uint32_t last, mm_rank at)
{
    const uint64_t steps = MM_MAX(at.count - 1, 1);
    return (uint32_t)((first * (steps - at.index) + (uint64_t)last * at.index + steps / 2) / steps);
}

/* Each level or age gets an equal share; with too few puzzles for that, the two ends come first. */
static unsigned step_at(const unsigned range[2], mm_rank at)
{
    const uint32_t span = range[1] - range[0] + 1;
    return at.count < span ? between(range[0], range[1], at)
                           : range[0] + at.index * span / at.count;
}

static uint32_t side_of(mm_level level)
{
    return (uint32_t)mm_root(mm_level_at(level)->cells);
}

/* A range in a cell rises through that row, and any other through the whole run. */
static mm_rank rank_for(const listing *list, const mm_spec *spec, mm_option_id id)
{
    return mm_comes_from(&spec->resolved->settings, id, MM_FROM_CELL)
               ? spec->in_row
               : (mm_rank){(uint32_t)(spec - list->job->specs), list->total};
}

static bool is_saved_row(const mm_resolved *part)
{
    return part->row && part->row->fingerprint;
}

static bool is_left_to_book(const mm_job *job, const mm_resolved *part)
{
    return mm_is_book(job) && !mm_settings_give_size(&part->settings) && !is_saved_row(part);
}

/* Left to chance, roads have few forks, and crowded ones. A lesson designs its own. */
static bool is_designed_anyway(const mm_spec *spec)
{
    const mm_settings *settings = &spec->resolved->settings;
    return spec->recipe.rule ||
           (spec->recipe.kind->has_roads && !spec->saved && !spec->recipe.lesson.kind &&
            !settings->values[MM_OPT_ALGORITHM] && !settings->no_shuffle);
}

/* Each age has several forms of road to trace, which a set goes through. */
static mm_level tracing_level(const unsigned ages[2], mm_rank at)
{
    static const unsigned firsts[] = {1, 4, 7, 11};
    const unsigned range[] = {firsts[MM_MIN(ages[0] - MM_YOUNGEST, 2)],
                              firsts[MM_MIN(ages[1] - MM_YOUNGEST, 2) + 1] - 1};
    return MM_LEVEL_1 - 1 + (at.count == 1 ? range[0] + 1 : step_at(range, at));
}

/* Roads and shapes are easier than a rectangle of their level, so a theme's are
 * designed to be harder. */
static void allow_for_scene(mm_spec *spec)
{
    const mm_recipe *recipe = &spec->recipe;
    if ((recipe->kind->has_roads || recipe->outline.silhouette) && recipe->rule != MM_TRACE &&
        !recipe->lesson.kind && spec->age > 3)
        spec->recipe.level = MM_MIN(recipe->level + 1U, (unsigned)MM_LEVEL_10);
}

/* Named levels rise smoothly through a set, by the side of a square of as many cells. */
static void choose_level(const listing *list, mm_spec *spec)
{
    static const unsigned book_levels[] = {MM_LEVEL_1 + 1, MM_LEVEL_1 + 7};
    const mm_settings *settings = &spec->resolved->settings;
    const bool is_stated = settings->values[MM_OPT_DIFFICULTY];
    const unsigned *levels =
        !is_stated && is_left_to_book(list->job, spec->resolved) ? book_levels : settings->levels;
    const mm_rank at = rank_for(list, spec, MM_OPT_DIFFICULTY);
    spec->age = step_at(settings->ages, rank_for(list, spec, MM_OPT_AGE));
    spec->recipe.level = !spec->age || is_stated ? step_at(levels, at)
                         : spec->recipe.rule == MM_TRACE
                             ? tracing_level(settings->ages, rank_for(list, spec, MM_OPT_AGE))
                             : mm_needs_at(spec->age).level;
    if (spec->age && !is_stated && spec->resolved->scene.count > 0 && mm_has_pages(list->job))
        allow_for_scene(spec);
    if (!spec->recipe.level && is_designed_anyway(spec))
        spec->recipe.level = mm_lesson_level(MM_UNGRADED);
    spec->recipe.algorithm = mm_settings_algorithm(settings, spec->recipe.level);
    if (spec->recipe.level && !mm_is_numbered(spec->recipe.level))
        spec->asked.squares = between(side_of(levels[0]), side_of(levels[1]), at);
}

static void ask_for_size(const listing *list, mm_spec *spec)
{
    const mm_settings *settings = &spec->resolved->settings;
    const mm_size *sizes = settings->sizes;
    const mm_rank at = rank_for(list, spec, MM_OPT_SIZE);
    mm_size_request *asked = &spec->asked;
    asked->size = (mm_size){between(sizes[0].cols, sizes[1].cols, at),
                            between(sizes[0].rows, sizes[1].rows, at)};
    if (mm_has_rings(spec->recipe.kind) && asked->size.cols != asked->size.rows)
        (void)mm_refuse_option(list->task, "size",
                               "--size is one number on the polar grid: the rings");
    asked->size.rows = settings->rows ? settings->rows : asked->size.rows;
    asked->size.cols = mm_has_rings(spec->recipe.kind) ? asked->size.rows
                       : settings->cols                ? settings->cols
                                                       : asked->size.cols;
    asked->fits_on =
        spec->look->cell.unit > MM_PX && !settings->values[MM_OPT_DPI] ? MM_SCREEN : MM_PIXELS;
    asked->is_picture = settings->shape == MM_SHAPE_PICTURE;
    asked->can_fill = mm_settings_can_fill(settings) && !is_saved_row(spec->resolved);
    asked->fills = asked->can_fill && !mm_takes_page_shape(&spec->recipe) &&
                   (settings->values[MM_OPT_FILL] ? settings->fill
                                                  : is_left_to_book(list->job, spec->resolved));
    asked->is_filling =
        asked->fills || (is_saved_row(spec->resolved) &&
                         mm_comes_from(settings, MM_OPT_FILL, MM_FROM_CELL) && settings->fill);
}

/* A row with a seed of its own and one puzzle is that very maze, so a seed can be reused. */
static void choose_seed(const listing *list, mm_spec *spec)
{
    const mm_settings *settings = &spec->resolved->settings;
    const mm_rank at = rank_for(list, spec, MM_OPT_SEED);
    spec->seeds = mm_random_stream(settings->seed, MM_STREAM_SERIES, at.index).state;
    spec->has_own_seed = mm_comes_from(settings, MM_OPT_SEED, MM_FROM_CELL) && at.count == 1;
    spec->recipe.seed = (spec->has_own_seed || !derives_seeds(list->job)) && !spec->redone
                            ? settings->seed
                            : mm_later_seed(spec, 0);
    spec->recipe.seed = list->job->specs[spec->original].recipe.seed;
}

static bool may_share(const mm_job *job, const mm_spec *a, const mm_spec *b)
{
    bool may = a->recipe.level == b->recipe.level && a->asked.squares == b->asked.squares &&
               mm_same_size(a->asked.size, b->asked.size) &&
               a->recipe.lesson.first == b->recipe.lesson.first &&
               memcmp(&a->recipe.lesson.sums, &b->recipe.lesson.sums, sizeof(mm_sums)) == 0 &&
               (!job->sources->plan.count || a->in_row.index == b->in_row.index);
    for (mm_option_id id = 0; may && id < MM_OPTIONS; id++)
        may = !mm_option_is(id, MM_IN_RECIPE) || id == MM_OPT_DIFFICULTY ||
              mm_same_text(mm_text_of(&a->resolved->settings, id),
                           mm_text_of(&b->resolved->settings, id));
    return may;
}

/* Rows of a saved plan that have one fingerprint shared a maze when it was saved. */
static void find_original(mm_job *job, mm_spec *spec)
{
    const char *own = is_saved_row(spec->resolved) ? spec->resolved->row->fingerprint : NULL;
    if (!own && !job->asked->same_maze)
        return;
    for (const mm_spec *other = spec - MM_MIN(spec - job->specs, MOST_PUPILS); other < spec;
         other++)
        if ((job->asked->same_maze || mm_same_text(other->resolved->row->fingerprint, own)) &&
            may_share(job, other, spec)) {
            mm_spec *original = &job->specs[other->original];
            original->is_shared = true;
            original->redone = MM_MAX(original->redone, spec->redone);
            spec->original = other->original;
            return;
        }
}

static void add_spec(const listing *list, const mm_resolved *part, mm_rank in_row,
                     mm_scene_share scene)
{
    mm_job *job = list->job;
    mm_spec *spec = &job->specs[job->count];
    *spec = (mm_spec){part,
                      part->recipe,
                      part->file ? part->file->maze : NULL,
                      &part->look,
                      &part->words,
                      .scene = scene,
                      .in_row = in_row,
                      .original = job->count++,
                      .animation_solves = !part->settings.values[MM_OPT_SOLUTION_TO] &&
                                          !part->settings.values[MM_OPT_SOLUTION],
                      .redone = spec->redone};
    if (spec->saved) {
        spec->is_bare = !part->file->stored;
        spec->recipe.level = mm_level_named(mm_pairs_get(&spec->saved->record, "difficulty"));
        return;
    }
    const bool has_own_turns =
        mm_comes_from(&part->settings, MM_OPT_QUIZ, MM_FROM_CELL) || job->asked->same_maze;
    mm_take_questions(spec, has_own_turns ? in_row.index : spec->original);
    choose_level(list, spec);
    ask_for_size(list, spec);
    find_original(job, spec);
}

/* Or the age that its level is for. */
static uint32_t age_at(const mm_settings *settings, mm_rank at)
{
    enum { USUAL_AGE = 7 };
    const mm_level level = step_at(settings->levels, at);
    uint32_t age = settings->ages[0] ? step_at(settings->ages, at) : level ? 4 : USUAL_AGE;
    while (!settings->ages[0] && level && mm_needs_at(age).level < mm_lesson_level(level))
        age++;
    return age;
}

static bool lays_route(const mm_resolved *part)
{
    return mm_option_of_kind(&part->settings, MM_LAYS_ROUTE) < MM_OPTIONS &&
           mm_settings_rule(&part->settings) != MM_TRACE;
}

/* Pupils who are to share mazes have the same scenes. So that none has an easier sheet by chance,
 * all pupils have the same task on their first, and on their second. */
static void take_scene(const listing *list, mm_resolved *part, const mm_theme *theme,
                       uint32_t place, mm_scene_share share)
{
    const mm_job *job = list->job;
    const uint32_t turn = !job->asked->same_maze ? job->count : part->row ? place : 0;
    const mm_value *const *values = part->settings.values;
    const bool has_lesson = values[MM_OPT_SPELL] || values[MM_OPT_MULTIPLES] || values[MM_OPT_QUIZ];
    const bool is_class = job->sources->plan_option == MM_OPT_NAMES && part->row;
    const uint32_t age = age_at(&part->settings, (mm_rank){job->count, list->total});
    mm_take_scene(&part->settings,
                  mm_scene_at(job, theme, &list->scene_orders[theme - job->sources->themes],
                              (mm_rank){turn, list->total},
                              (mm_task_turn){is_class ? place : turn, age, has_lesson},
                              &part->scene, list->task),
                  share);
}

/* The roads that a scenery implies can be given up too, for a lesson that needs the room. */
static mm_scene_share first_share(const mm_resolved *part, const mm_theme *theme)
{
    return theme ? MM_WHOLE_SCENE
           : !part->file && lays_route(part) && mm_settings_have_scenery(&part->settings)
               ? MM_SCENE_WITHOUT_SHAPE
               : MM_NO_SCENE;
}

/* With what nobody asked for by name: its scene, or the roads and story of its scenery. */
static void complete_part(const listing *list, mm_resolved *part, const mm_theme *theme,
                          uint32_t place, mm_scene_share share)
{
    if (theme)
        take_scene(list, part, theme, place, share);
    if (share != MM_NO_SCENE || !(lays_route(part) || theme))
        mm_imply_roads(&part->settings);
    if (!theme && mm_has_pages(list->job) && !lays_route(part))
        mm_imply_story(&part->settings, &part->scene.items[0]);
}

/* Its puzzles have one part, unless they have scenes. */
static void add_row(const listing *list, const mm_plan_row *row, const mm_saved_file *file)
{
    mm_job *job = list->job;
    mm_resolved own = {mm_part_settings(job, row, file), row, .file = file};
    const bool is_new = !file && !is_saved_row(&own);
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
            add_spec(list, part, at, share);
        if (!mm_ok(list->task))
            mm_blame_part(job, part, list->task);
    }
}

static bool count_puzzles(listing *list, size_t rows)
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
static void count_redone(const listing *list)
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
    listing list = {job, shares, order, .task = task};
    if (!count_puzzles(&list, rows))
        return false;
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
        choose_seed(&list, &job->specs[index]);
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
