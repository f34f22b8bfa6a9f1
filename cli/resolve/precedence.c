/* Which value wins. Sources are offered from the strongest down: a cell; the caller's values, from
 * the last; the rows above a plan's header, or a picture's stored look; the theme; and at last a
 * scene. A value is taken unless one that is there already overrules it. */
#include "implied.h"
#include "resolved.h"
#include "values.h"

static bool are_of_one_source(const mm_value *a, const mm_value *b)
{
    return a->origin == b->origin && a->file == b->file;
}

/* In a scene, ends go with the outline, and a story with the pictures. */
static bool replaces_in_scene(mm_option_id stronger, mm_option_id weaker)
{
    if (weaker == MM_OPT_START || weaker == MM_OPT_FINISH)
        return mm_option_is(stronger, MM_GIVES_OUTLINE) || stronger == MM_OPT_START ||
               stronger == MM_OPT_FINISH;
    return weaker == MM_OPT_STORY &&
           (stronger == MM_OPT_START_PICTURE || stronger == MM_OPT_FINISH_PICTURE);
}

/* Two options may be two ways to say one thing. Within one source they work together, or clash. */
static bool replaces(const mm_value *stronger, const mm_value *weaker)
{
    const unsigned shared = mm_option_table[stronger->id].flags & mm_option_table[weaker->id].flags;
    if (are_of_one_source(stronger, weaker))
        return false;
    if (weaker->origin == MM_FROM_PICTURE)
        return shared & MM_SIZES_PICTURE ||
               (weaker->id == MM_OPT_SIZE && mm_option_is(stronger->id, MM_SIZES_PICTURE));
    return shared & (MM_GIVES_OUTLINE | MM_LAYS_ROUTE) ||
           (stronger->id == MM_OPT_SIZE &&
            (weaker->id == MM_OPT_ROWS || weaker->id == MM_OPT_COLS)) ||
           (stronger->id == MM_OPT_AGE && weaker->id == MM_OPT_DIFFICULTY) ||
           (stronger->id == MM_OPT_DIFFICULTY && weaker->id == MM_OPT_AGE &&
            weaker->origin == MM_FROM_THEME) ||
           (weaker->origin == MM_FROM_SCENE && replaces_in_scene(stronger->id, weaker->id));
}

bool mm_is_overruled(const mm_settings *settings, const mm_value *value)
{
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (settings->values[id] && (id == value->id || replaces(settings->values[id], value)))
            return true;
    return false;
}

static void offer(mm_settings *settings, const mm_value *value)
{
    if (value && !mm_is_overruled(settings, value))
        mm_settings_take(settings, value);
}

static void offer_all(mm_settings *settings, mm_values values)
{
    for (size_t i = values.count; i-- > 0;)
        offer(settings, &values.items[i]);
}

mm_settings mm_resolve_caller(const mm_options *options)
{
    mm_settings settings = mm_default_settings();
    offer_all(&settings, mm_values_of(&options->values));
    return settings;
}

void mm_add_plan_settings(mm_settings *asked, const mm_plan *plan)
{
    offer_all(asked, mm_plan_head(plan));
}

const mm_format *mm_format_for(const mm_settings *asked, const char *file)
{
    return asked->values[MM_OPT_FORMAT] ? mm_format_at(asked->format) : mm_format_of(file);
}

bool mm_has_pages(const mm_job *job)
{
    const mm_file_list *outputs = &job->options->outputs;
    bool has = mm_is_book(job);
    for (size_t i = 0; i < MM_MAX(outputs->count, 1); i++)
        has |= mm_format_for(job->asked, outputs->count ? outputs->files[i].name : "-") ==
               &mm_pdf_format;
    return has;
}

/* A page has lengths of its own. Of the recipe, only what is drawn counts. */
static void offer_picture(const mm_job *job, mm_settings *settings, const mm_stored_values *stored)
{
    static const mm_option_id drawn[] = {MM_OPT_WEAVE, MM_OPT_START_PICTURE, MM_OPT_FINISH_PICTURE,
                                         MM_OPT_PICTURE_FONT, MM_OPT_PHOTO};
    const bool is_for_pages = mm_has_pages(job);
    for (const mm_value *value = stored->look.items;
         value < stored->look.items + stored->look.count; value++)
        if (!is_for_pages ||
            !(mm_option_is(value->id, MM_SIZES_PICTURE) || value->id == MM_OPT_SIZE ||
              value->id == MM_OPT_THICKNESS || value->id == MM_OPT_MARGIN))
            offer(settings, value);
    for (size_t i = 0; i < MM_COUNT(drawn); i++)
        offer(settings, mm_find_value(mm_values_of(&stored->recipe), drawn[i]));
    if (settings->tint)
        offer(settings, mm_find_value(mm_values_of(&stored->recipe), MM_OPT_SHAPE));
}

static bool theme_may_give(const mm_job *job, const mm_theme *theme, mm_option_id id)
{
    if (id == MM_OPT_TITLE || id == MM_OPT_SUBTITLE || id == MM_OPT_BLURB)
        return mm_is_book(job) &&
               mm_theme_speaks(&theme->scenes, mm_language_code(job->asked->language));
    return id == MM_OPT_EXTRA ? mm_is_book(job) && !job->asked->page.no_title_page
                              : id != MM_OPT_LANG;
}

/* A theme's levels rise through a set; a lone maze, or a pupil's, is of the middle one. */
static void offer_theme(const mm_job *job, mm_settings *settings, bool may_give_level)
{
    const mm_theme *theme = mm_theme_of(job->sources, settings->values[MM_OPT_THEME]);
    for (size_t i = theme ? theme->scenes.head_count : 0; i-- > 0;) {
        const mm_value *value = &theme->scenes.values[i];
        if (theme_may_give(job, theme, value->id) &&
            (may_give_level || (value->id != MM_OPT_DIFFICULTY && value->id != MM_OPT_AGE)))
            offer(settings, value);
    }
    if (mm_is_book(job) || (job->asked->count > 1 && !job->asked->values[MM_OPT_NAMES]))
        return;
    if (mm_comes_from(settings, MM_OPT_DIFFICULTY, MM_FROM_THEME))
        settings->levels[0] = settings->levels[1] = (settings->levels[0] + settings->levels[1]) / 2;
    if (mm_comes_from(settings, MM_OPT_AGE, MM_FROM_THEME))
        settings->ages[0] = settings->ages[1] = (settings->ages[0] + settings->ages[1]) / 2;
}

/* A run has one font and one language: the caller's, or else the first picture's. Its ornaments go
 * with a saved plan's first row. */
mm_settings mm_run_settings(const mm_job *job)
{
    mm_settings settings = *job->asked;
    for (size_t i = 0; i < job->sources->file_count; i++) {
        const mm_stored_values *stored = job->sources->files[i].stored;
        if (stored) {
            offer(&settings, mm_find_value(mm_values_of(&stored->look), MM_OPT_FONT));
            offer(&settings, mm_find_value(mm_values_of(&stored->look), MM_OPT_LANG));
        }
    }
    if (job->sources->plan.count > 0 && job->sources->plan.rows->fingerprint)
        offer(&settings, mm_find_value(mm_row_values(&job->sources->plan, job->sources->plan.rows),
                                       MM_OPT_PICTURE_FONT));
    offer_theme(job, &settings, true);
    return settings;
}

/* One class list may serve a week of lessons, so a pupil's word or table counts only in a lesson of
 * its kind; or if no lesson was asked for, and its column can mean nothing else. */
static void offer_pupil(const mm_job *job, mm_settings *settings, mm_values cells)
{
    const mm_plan *list = &job->sources->plan;
    const mm_option_id lesson = mm_option_of_kind(job->asked, MM_LAYS_ROUTE);
    for (const mm_value *cell = cells.items; cell < cells.items + cells.count; cell++) {
        const bool is_vague =
            cell->id == MM_OPT_SPELL ? list->has_vague_words : list->has_vague_tables;
        if (!mm_option_is(cell->id, MM_LAYS_ROUTE) || cell->id == lesson ||
            (lesson == MM_OPTIONS && !is_vague))
            offer(settings, cell);
    }
}

static uint32_t table_named(const char *text)
{
    mm_settings settings = {.multiples = 0};
    mm_settings_take(&settings, &(mm_value){MM_OPT_MULTIPLES, .text = text});
    return settings.multiples;
}

/* Into a quiz of tables. */
static void take_pupils_table(mm_settings *settings, const mm_value *table)
{
    mm_sums *quiz = &settings->quiz;
    if (!table || !settings->values[MM_OPT_QUIZ] ||
        (quiz->operation != MM_TIMES && quiz->operation != MM_DIVIDE))
        return;
    quiz->count = 0;
    if (!mm_lists_multiples(table->text)) {
        quiz->numbers[quiz->count++] = table_named(table->text);
        return;
    }
    const char *rest = table->text;
    for (mm_keyword item; quiz->count < MM_MOST_SUM_NUMBERS && mm_next_item(&rest, &item);)
        quiz->numbers[quiz->count++] = table_named(item.text);
}

/* The caller's instructions are the document's, and a saved plan's row has its whole recipe. */
mm_settings mm_part_settings(const mm_job *job, const mm_plan_row *row, const mm_saved_file *file)
{
    mm_settings settings = mm_default_settings();
    settings.seed = job->asked->seed;
    const mm_values cells = row ? mm_row_values(&job->sources->plan, row) : (mm_values){NULL, 0};
    const bool is_pupil = cells.count > 0 && job->sources->plan_option == MM_OPT_NAMES;
    if (is_pupil)
        offer_pupil(job, &settings, cells);
    else
        offer_all(&settings, cells);
    offer_all(&settings, mm_values_of(&job->options->values));
    mm_add_plan_settings(&settings, &job->sources->plan);
    if (is_pupil)
        take_pupils_table(&settings, mm_find_value(cells, MM_OPT_MULTIPLES));
    if (file && file->stored)
        offer_picture(job, &settings, file->stored);
    offer_theme(job, &settings, !row || !row->fingerprint);
    if (!mm_comes_from(&settings, MM_OPT_INSTRUCTIONS, MM_FROM_CELL))
        settings.values[MM_OPT_INSTRUCTIONS] = NULL;
    if (mm_comes_from(&settings, MM_OPT_FONT, MM_FROM_CELL) &&
        mm_same_word(mm_text_of(&settings, MM_OPT_FONT), MM_BUILT_IN_FONT))
        settings.values[MM_OPT_FONT] = NULL;
    return settings;
}
