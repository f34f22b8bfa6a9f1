/* From the run's settings to its fonts, its pages and its cover. */
#include "implied.h"
#include "pairings.h"
#include "resolved.h"
#include "values.h"

#include <stdio.h>

#define NAVY ((mm_color){20, 40, 75, 255})

#define TEAL ((mm_color){18, 140, 150, 255})

enum { BOOK_ANSWERS = 4, PAGE_DPI = 200 };

static mm_bytes load_font(const mm_job *job, mm_option_id id, mm_task *task)
{
    task->option = mm_option_name(id);
    return mm_load_file(job->assets, mm_path_of(&job->whole->settings, id), task);
}

static bool load_fonts(const mm_job *job, mm_task *task)
{
    const mm_settings *settings = &job->whole->settings;
    const mm_bytes font = load_font(job, MM_OPT_FONT, task);
    const mm_bytes heading = mm_is_built_in_face(mm_text_of(settings, MM_OPT_HEADING_FONT))
                                 ? (mm_bytes){NULL, 0}
                                 : load_font(job, MM_OPT_HEADING_FONT, task);
    task->option = mm_option_name(MM_OPT_PICTURE_FONT);
    mm_load_picture_fonts(job->assets, mm_path_of(settings, MM_OPT_PICTURE_FONT), task);
    if (!job->assets->fonts && mm_ok(task))
        job->assets->fonts = mm_font_files_new(
            font, heading,
            settings->values[MM_OPT_LANG] ? mm_language_code(settings->language) : NULL, task);
    return mm_ok(task);
}

static bool is_friendly(const mm_value *face)
{
    return face && mm_same_word(face->text, "friendly");
}

/* A user's font for headings still goes with a friendly theme's other type. */
static mm_page_style style_of(const mm_settings *settings, const mm_theme *theme)
{
    const mm_value *face = settings->values[MM_OPT_HEADING_FONT];
    const mm_value *themes =
        theme ? mm_find_value(mm_plan_head(&theme->scenes), MM_OPT_HEADING_FONT) : NULL;
    const bool is_own = face && !mm_is_built_in_face(face->text);
    mm_page_style style = mm_style_with_headings(is_own              ? MM_HEADING_FACE
                                                 : is_friendly(face) ? MM_FRIENDLY
                                                                     : MM_BOLD,
                                                 is_friendly(is_own ? themes : face));
    if (settings->stock == MM_COLOR_STOCK && theme && settings->values[MM_OPT_COVER_COLOR])
        mm_color_style(&style, mm_blend(settings->cover_color, MM_BLACK,
                                        mm_lightness(settings->cover_color) / 600.0));
    style.is_themed = theme != NULL;
    return style;
}

static mm_page_setup setup_of(const mm_job *job, const mm_settings *settings)
{
    mm_page_setup page = settings->page;
    page.is_bound = page.has_front_matter = mm_is_book(job);
    page.has_folios = mm_is_book(job) || page.first_page;
    if (settings->landscape && page.paper.y > page.paper.x)
        page.paper = (mm_point){page.paper.y, page.paper.x};
    page.margin = settings->look.margin;
    page.text_size =
        fmax(mm_length_in_points(settings->text_size), page.is_large_print ? MM_LARGE_TYPE : 0);
    page.answers = !mm_is_book(job) || settings->values[MM_OPT_ANSWERS] ? page.answers
                   : page.is_large_print                                ? 1
                                                                        : BOOK_ANSWERS;
    page.no_seed_line |= (settings->values[MM_OPT_THEME] || page.is_large_print) &&
                         !settings->values[MM_OPT_NO_SEED_LINE];
    page.poster_cols = settings->poster.cols;
    page.poster_rows = settings->poster.rows;
    page.dpi = settings->values[MM_OPT_DPI] ? settings->look.dpi : PAGE_DPI;
    page.stock = settings->stock;
    page.art = mm_printed_art(settings);
    page.press = settings->values[MM_OPT_PRESS] ? mm_press_at(settings->press) : NULL;
    page.title = mm_text_of(settings, MM_OPT_TITLE);
    page.subtitle = mm_text_of(settings, MM_OPT_SUBTITLE);
    page.author = mm_text_of(settings, MM_OPT_AUTHOR);
    page.instructions = mm_text_of(settings, MM_OPT_INSTRUCTIONS);
    page.copyright = mm_text_of(settings, MM_OPT_COPYRIGHT);
    page.most_pages = job->options->limits.pages;
    page.ornaments = job->ornaments;
    page.friends = job->friends;
    page.style = &job->style;
    page.labels = &job->labels;
    return page;
}

/* A theme's cast gives each puzzle its own, unless one is chosen for all. */
static bool has_scenery(const mm_job *job)
{
    const mm_settings *settings = &job->whole->settings;
    const mm_theme *theme = mm_theme_of(job->sources, settings->values[MM_OPT_THEME]);
    return settings->values[MM_OPT_SCENERY] || !theme ? mm_settings_have_scenery(settings)
                                                      : mm_cast_has_scenery(&theme->scenes.cast);
}

static const mm_picture *load_glyph(const mm_job *job, uint32_t code, mm_task *task)
{
    const mm_settings *settings = &job->whole->settings;
    const char *font = mm_path_of(settings, MM_OPT_PICTURE_FONT);
    return has_scenery(job) && mm_picture_set_named(font) == MM_NOTO
               ? mm_load_scenery_picture(job->assets, code, task)
               : mm_load_built_in_picture(job->assets, code, font, task);
}

static void load_ornaments(mm_job *job, mm_task *task)
{
    const char *names = mm_text_of(&job->whole->settings, MM_OPT_ORNAMENT);
    uint32_t *codes = job->cover.ornament_codes;
    task->option = mm_option_name(MM_OPT_ORNAMENT);
    job->page.ornament_count = names ? mm_ornament_codes(names, codes, task) : 0;
    for (size_t i = 0; i < job->page.ornament_count && mm_ok(task); i++)
        job->ornaments[i] = load_glyph(job, codes[i], task);
}

/* A hero may have several rows. A cast's names are English. */
static void load_friends(mm_job *job, const mm_cast *cast, mm_cast_role role, mm_task *task)
{
    size_t *count = &job->page.friend_count;
    for (size_t i = 0; i < cast->count && *count < MM_MOST_FRIENDS && mm_ok(task); i++) {
        const mm_cast_member *member = &cast->members[i];
        if (member->role != role)
            continue;
        const mm_picture *picture = load_glyph(job, mm_picture_code(member->what.text), task);
        bool is_new = true;
        for (size_t k = 0; k < *count; k++)
            is_new &= job->friends[k].picture != picture;
        if (is_new)
            job->friends[(*count)++] = (mm_friend){
                picture, job->labels.language == 0 && *member->name ? member->name : NULL};
    }
}

static void choose_hero(mm_job *job, const char *art, mm_task *task)
{
    const uint32_t code = mm_picture_code(art);
    mm_cover *cover = &job->cover.cover;
    task->option = mm_option_name(MM_OPT_COVER_PICTURE);
    if (code || mm_shape_named(art))
        job->cover.shape = art;
    if (code || !job->cover.shape)
        cover->hero = code ? load_glyph(job, code, task)
                           : mm_load_image(job->assets, art, MM_PRINTED_IN_COLOR, MM_BLACK, task);
}

static void describe_cover(mm_job *job, const mm_settings *settings, mm_task *task)
{
    const unsigned *ages = settings->ages;
    const char *art = mm_path_of(settings, MM_OPT_COVER_PICTURE);
    job->cover.cover = (mm_cover){
        .rules = &mm_press_at(settings->press)->cover,
        .spine = mm_length_in_points(settings->spine),
        .blurb = mm_text_of(settings, MM_OPT_BLURB),
        .ages = ages[0] ? job->cover.ages : NULL,
        .style = settings->values[MM_OPT_COVER_STYLE] ? settings->cover_style : MM_COVER_STYLES,
        .color = settings->values[MM_OPT_COVER_COLOR] ? settings->cover_color
                 : job->page.ornament_count           ? TEAL
                                                      : NAVY,
        .art = settings->values[MM_OPT_ART] ? settings->art : MM_COLOR_ART};
    job->cover.picture_font = mm_path_of(settings, MM_OPT_PICTURE_FONT);
    (void)snprintf(job->cover.ages, sizeof job->cover.ages, ages[1] > ages[0] ? "%u–%u" : "%u+",
                   ages[0], ages[1]);
    if (art && !mm_is_no_picture(art))
        choose_hero(job, art, task);
    if (job->cover.cover.style == MM_PICTURE_COVER && !job->cover.cover.hero && mm_ok(task))
        (void)mm_refuse_option(task, "cover-style",
                               "--cover-style picture needs a file as --cover-picture");
    if (job->cover.cover.style < MM_SHAPE_COVER && mm_ok(task))
        job->cover.scenery =
            mm_load_scenery(job->assets, "meadow", false, MM_PRINTED_IN_COLOR, task);
}

/* The later win, so the plan's come first. */
static void gather_labels(mm_job *job)
{
    const mm_pairs *saved = &job->sources->plan.labels;
    const mm_labels *given = &job->options->labels;
    mm_labels *labels = &job->labels;
    labels->count = 0;
    for (size_t i = 0; i < saved->count && labels->count + given->count < MM_MOST_LABELS; i++)
        labels->words[labels->count++] = saved->items[i];
    for (size_t i = 0; i < given->count; i++)
        labels->words[labels->count++] = given->words[i];
}

bool mm_describe_document(mm_job *job, mm_task *task)
{
    const mm_settings *settings = &job->whole->settings;
    gather_labels(job);
    job->labels.language = settings->language;
    const mm_theme *theme = mm_theme_of(job->sources, settings->values[MM_OPT_THEME]);
    job->style = style_of(settings, theme);
    job->page = setup_of(job, settings);
    if (load_fonts(job, task))
        load_ornaments(job, task);
    if (theme && mm_is_book(job) && job->page.extras >> MM_FRIENDS & 1) {
        load_friends(job, &theme->scenes.cast, MM_CAST_HERO, task);
        load_friends(job, &theme->scenes.cast, MM_CAST_FRIEND, task);
    }
    if (mm_ok(task) && mm_is_book(job) &&
        (job->options->covers.count > 0 || job->request.is_preview))
        describe_cover(job, settings, task);
    task->option = NULL;
    return mm_ok(task);
}
