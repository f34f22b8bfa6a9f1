/* One puzzle of a run: its level, asked size and seed, and whose maze it shares. */
#include "casting.h"
#include "implied.h"
#include "listing.h"

enum { MOST_PUPILS = 2000 /* who are looked back over, for one of the same level */ };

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
static mm_rank rank_for(const mm_listing *list, const mm_spec *spec, mm_option_id id)
{
    return mm_comes_from(&spec->resolved->settings, id, MM_FROM_CELL)
               ? spec->in_row
               : (mm_rank){(uint32_t)(spec - list->job->specs), list->total};
}

static bool is_left_to_book(const mm_job *job, const mm_resolved *part)
{
    return mm_is_book(job) && !mm_settings_give_size(&part->settings) && !mm_is_saved_row(part);
}

/* Left to chance, roads have few forks, and crowded ones; and on a plate, whose gaps may be
 * near each other, the route is short. A lesson designs its own. */
static bool is_designed_anyway(const mm_spec *spec)
{
    const mm_settings *settings = &spec->resolved->settings;
    return spec->recipe.rule || ((spec->recipe.kind->has_roads || spec->recipe.ends.has_gates) &&
                                 !spec->saved && !spec->recipe.lesson.kind &&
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

/* A cast has roads to trace only for its youngest, so they get the older children's forms too. */
static mm_level cast_tracing_level(const unsigned ages[2], mm_rank at)
{
    const unsigned oldest = MM_CLAMP((unsigned)MM_OLDEST_TRACER, ages[0], ages[1]);
    const unsigned forms[] = {ages[0], oldest + (oldest == MM_OLDEST_TRACER)};
    const uint32_t count = at.count * (oldest - ages[0] + 1) / (ages[1] - ages[0] + 1);
    return tracing_level(forms, (mm_rank){at.index, MM_MAX(count, at.index + 1)});
}

/* From 0 to 2, through the puzzles for one age. In the middle for a book that is not put in order.
 */
static unsigned third_of_year(const mm_listing *list, const mm_spec *spec)
{
    const unsigned *ages = spec->resolved->settings.ages;
    const mm_rank at = rank_for(list, spec, MM_OPT_AGE);
    return list->job->is_mixed
               ? (unsigned)(3ULL * at.index * (ages[1] - ages[0] + 1) / at.count % 3)
               : 1;
}

/* Roads and shapes are easier than a rectangle of their level, so a theme's are designed to be
 * harder, and a finale hardest. A plate's floor is small for an older child. */
static void allow_for_scene(const mm_listing *list, mm_spec *spec)
{
    const mm_recipe *recipe = &spec->recipe;
    const bool is_finale = list->job->has_finale && list->job->count == list->total;
    const unsigned more = third_of_year(list, spec) + (is_finale ? 2 : 0) +
                          (recipe->ends.has_gates && spec->age >= 7 ? 2 : 0);
    if ((recipe->kind->has_roads || recipe->outline.silhouette) && recipe->rule != MM_TRACE &&
        !recipe->lesson.kind && spec->age > 3)
        spec->recipe.level = MM_MIN(recipe->level + more, (unsigned)MM_LEVEL_10);
}

/* Named levels rise smoothly through a set, by the side of a square of as many cells. */
static void choose_level(const mm_listing *list, mm_spec *spec)
{
    static const unsigned book_levels[] = {MM_LEVEL_1 + 1, MM_LEVEL_1 + 7};
    const mm_settings *settings = &spec->resolved->settings;
    const bool is_stated = settings->values[MM_OPT_DIFFICULTY];
    const unsigned *levels =
        !is_stated && is_left_to_book(list->job, spec->resolved) ? book_levels : settings->levels;
    const mm_rank at = rank_for(list, spec, MM_OPT_DIFFICULTY);
    spec->age = step_at(settings->ages, rank_for(list, spec, MM_OPT_AGE));
    spec->recipe.level =
        !spec->age || is_stated ? step_at(levels, at)
        : spec->recipe.rule == MM_TRACE
            ? (mm_comes_from(settings, MM_OPT_PUZZLE, MM_FROM_SCENE)
                   ? cast_tracing_level
                   : tracing_level)(settings->ages, rank_for(list, spec, MM_OPT_AGE))
            : mm_needs_at(spec->age).level;
    if (spec->age && !is_stated && spec->resolved->scene.count > 0 && mm_has_pages(list->job))
        allow_for_scene(list, spec);
    if (!spec->recipe.level && is_designed_anyway(spec))
        spec->recipe.level = mm_lesson_level(MM_UNGRADED);
    spec->recipe.algorithm = mm_settings_algorithm(settings, spec->recipe.level);
    if (spec->recipe.level && !mm_is_numbered(spec->recipe.level))
        spec->asked.squares = between(side_of(levels[0]), side_of(levels[1]), at);
}

static void ask_for_size(const mm_listing *list, mm_spec *spec)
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
    asked->can_fill = mm_settings_can_fill(settings) && !mm_is_saved_row(spec->resolved);
    asked->fills = asked->can_fill && !mm_takes_page_shape(&spec->recipe) &&
                   (settings->values[MM_OPT_FILL] ? settings->fill
                                                  : is_left_to_book(list->job, spec->resolved));
    asked->is_filling =
        asked->fills || (mm_is_saved_row(spec->resolved) &&
                         mm_comes_from(settings, MM_OPT_FILL, MM_FROM_CELL) && settings->fill);
}

/* A row with a seed of its own and one puzzle is that very maze, so a seed can be reused. */
void mm_choose_seed(const mm_listing *list, mm_spec *spec)
{
    const mm_settings *settings = &spec->resolved->settings;
    const mm_rank at = rank_for(list, spec, MM_OPT_SEED);
    const mm_theme *theme = mm_theme_of(list->job->sources, settings->values[MM_OPT_THEME]);
    const uint64_t seed =
        theme ? mm_seed_for_cast(&theme->scenes.cast, settings->seed) : settings->seed;
    spec->seeds = mm_random_stream(seed, MM_STREAM_SERIES, at.index).state;
    spec->has_own_seed = mm_comes_from(settings, MM_OPT_SEED, MM_FROM_CELL) && at.count == 1;
    spec->recipe.seed = (spec->has_own_seed || !mm_derives_seeds(list->job)) && !spec->redone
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
    const char *own = mm_is_saved_row(spec->resolved) ? spec->resolved->row->fingerprint : NULL;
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

void mm_add_spec(const mm_listing *list, const mm_resolved *part, mm_rank in_row,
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

uint32_t mm_age_at(const mm_settings *settings, mm_rank at)
{
    enum { USUAL_AGE = 7 };
    const mm_level level = step_at(settings->levels, at);
    uint32_t age = settings->ages[0] ? step_at(settings->ages, at) : level ? 4 : USUAL_AGE;
    while (!settings->ages[0] && level && mm_needs_at(age).level < mm_lesson_level(level))
        age++;
    return age;
}
