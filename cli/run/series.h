/* The mazes of one run: what each is to be, known before any is made. */
#ifndef MM_SERIES_H
#define MM_SERIES_H

#include "formats.h"
#include "input.h"
#include "mask.h"
#include "quiz_file.h"
#include "saved_maze.h"
#include "theme.h"

/* A run of mazes with the same options: a plan's row, a saved maze, or simply all of them. */
typedef struct {
    const mm_plan_row *row;
    uint32_t first, count;
    const mm_stencil *stencil;       /* or NULL */
    const mm_silhouette *silhouette; /* of a smooth outline; or NULL */
    const mm_stencil *hidden;        /* or NULL */
    mm_lesson lesson;
    char *spelled;        /* the lesson's text */
    mm_exercise *samples; /* of the lesson, by numbered level; or NULL */
    mm_look look;         /* the row's, with its pictures */
    const mm_maze *saved; /* or NULL */
} mm_section;

typedef struct {
    mm_size size; /* at which it was laid on; zeros before that */
    uint64_t seed;
    mm_box bounds;
    bool is_scarce; /* it allows only a few different mazes */
} mm_tried_outline;

typedef struct {
    const mm_section *section;
    mm_size size;
    mm_level level;
    uint32_t age;      /* or 0 */
    uint32_t cells;    /* that its size was chosen for; 0 if that was given */
    bool fills;        /* it is still to take the proportions of its place on a page */
    uint32_t original; /* the entry whose maze it shares, or its own index */
    bool is_shared;    /* with a later entry, which must wait for its seed */
    bool is_shown;     /* so its maze is wanted */
    bool is_sketch;    /* it only keeps its place in a preview: it has a level, but no real size */
    uint32_t redone;   /* how often --another names it */
    uint32_t attempt;  /* how many seeds gave a maze that the run has already */
    mm_tried_outline tried;
    mm_maze *blank; /* with a smooth outline, kept from trying it for the maze to be carved in; or
                       NULL */
} mm_entry;

enum { MM_KNOWN_SIZES = 256 };

/* A size that was slow to find. */
typedef struct {
    const mm_section *section; /* or any with the same outline and grid */
    uint32_t cells;
    mm_size size;
} mm_known_size;

typedef enum { MM_FROM_MASK, MM_FROM_LETTERS, MM_FROM_SHAPE, MM_FROM_PICTURE } mm_mask_origin;

typedef struct {
    mm_mask_origin origin;
    char *source;                   /* the file's path, the word, or the name */
    const mm_settings *lettered_by; /* whose font it is in; NULL unless it is lettering */
    bool is_file, inverted, sized, smooth, keeps_holes, is_hidden;
    mm_stencil stencil;
    mm_silhouette silhouette;
} mm_loaded_mask;

typedef struct {
    char *path; /* NULL for a glyph */
    uint32_t code;
    mm_printing printing;
    mm_color ink; /* an SVG's currentColor */
    mm_picture picture;
} mm_loaded_picture;

typedef struct {
    char *path;
    mm_quiz_file *file;
} mm_loaded_quiz;

/* The options that one of our pictures stores, with the text that they borrow. */
typedef struct {
    mm_plan_row row;
    mm_picture_notes notes;
    uint32_t pixels_checksum;             /* of a5b9da0; 0 if there is none to check */
    const char *recipe_files[MM_OPTIONS]; /* from which its maze was made again */
    char *paths[2][MM_OPTIONS];           /* of the files that its recipe names, and its look */
} mm_stored_row;

void mm_stored_row_free(mm_stored_row *stored);

typedef struct {
    mm_maze *maze;
    mm_stored_row *stored; /* or NULL */
} mm_saved_file;

typedef struct {
    const mm_options *options;
    mm_finder finder; /* the options', with a log: the outer series', if this one serves another */
    mm_inputs inputs;
    mm_plan_row base; /* the options' own settings, with a seed */
    bool is_book;
    bool is_designed; /* in some row, so that a book's own levels are numbers too */
    bool derives_seeds;
    mm_bytes font, heading_font, picture_font;
    mm_font_files *font_files;
    mm_labels labels;
    mm_page_style style;

    mm_plan plan; /* or the class list */
    mm_theme theme;
    mm_plan_row *themed_rows; /* one for each puzzle; or NULL */
    const mm_picture *ornaments[MM_MOST_ORNAMENTS];
    size_t ornament_count;
    mm_saved_file *files;
    size_t file_count;
    mm_loaded_mask *masks;
    size_t mask_count;
    mm_loaded_picture *pictures;
    size_t picture_count;
    mm_loaded_quiz *quizzes;
    size_t quiz_count;
    mm_section *sections;
    size_t section_count;
    mm_known_size known_sizes[MM_KNOWN_SIZES]; /* the newest first */
    mm_entry *entries;
    uint32_t count;
} mm_series;

typedef enum { MM_ONE_MAZE, MM_BATCH, MM_BOOK } mm_series_kind;

/* Reads every file that the options name. With `given`, that maze is the whole series. Free the
 * series whether or not this succeeds, and do not move it. */
bool mm_series_open(mm_series *series, const mm_options *options, mm_series_kind kind,
                    const mm_maze *given, mm_task *task);
void mm_series_free(mm_series *series);

/* Opening is these two steps, with the reading of any plan or saved mazes between them. */
bool mm_series_start(mm_series *series, const mm_options *options, mm_series_kind kind,
                     mm_task *task);
bool mm_series_list(mm_series *series, const mm_maze *given, mm_task *task);

/* Where an entry stands in the stretch over which a range rises. */
typedef struct {
    uint32_t index, count;
} mm_rank;

static inline mm_rank mm_series_rank(const mm_series *series, uint32_t index, bool within_section)
{
    const mm_section *section = series->entries[index].section;
    if (within_section && section->row->places)
        return (mm_rank){section->row->place, section->row->places};
    return within_section ? (mm_rank){index - section->first, section->count}
                          : (mm_rank){index, series->count};
}

void mm_series_announce_pupils(const mm_series *series, const mm_task *task);

/* These report the seed if it was drawn; the second, only if it matters too. */
void mm_announce_seed(const mm_settings *settings, const mm_task *task);
void mm_series_announce_seed(const mm_series *series, const mm_task *task);

static inline const mm_settings *mm_series_settings(const mm_series *series, uint32_t index)
{
    return &series->entries[index].section->row->settings;
}

/* series_files.c */

/* A file that a row names. A plan's own are looked for beside it first, so that its folder can be
 * moved whole. The caller frees the path. */
char *mm_series_locate(const mm_series *series, const mm_settings *settings, mm_option_id id,
                       mm_task *task);

/* Of the files that went into a maze, for the caller to free. A picture leaves out those that only
 * shape the walls, of which it has a checksum too; with `has_text` its font counts. */
char *mm_series_plan_checksums(const mm_series *series, const mm_settings *settings, mm_task *task);
char *mm_series_picture_checksums(const mm_series *series, const mm_section *section, bool has_text,
                                  mm_task *task);

/* Fails if a saved plan or picture names a file that has changed since. */
bool mm_series_check_files(const mm_series *series, mm_task *task);

/* The same for a plan that has no checksums, which only its maze can show. */
bool mm_series_check_walls(const mm_series *series, uint32_t index, const mm_maze *maze,
                           mm_task *task);

/* series_pictures.c */

/* Free the picture whether or not this succeeds. */
bool mm_series_load_glyph(const mm_series *series, uint32_t code, mm_picture *picture,
                          mm_task *task);

/* That an option of these settings names; NULL for none. Each is read only once. */
const mm_picture *mm_series_load_picture(mm_series *series, const mm_settings *settings,
                                         mm_option_id id, mm_task *task);
bool mm_series_load_ornaments(mm_series *series, mm_task *task);

/* Gives a section its look, reading each picture only once. */
bool mm_series_load_pictures(mm_series *series, mm_section *section, mm_task *task);

/* series_masks.c: gives a section its stencil, silhouette or hidden picture, reading each only
 * once. */
bool mm_series_load_mask(mm_series *series, mm_section *section, mm_task *task);

/* series_focus.c: for entries that have their levels. */
void mm_series_apply_focus(mm_series *series);

/* series_type.c */
bool mm_series_open_type(mm_series *series, mm_task *task);

/* series_rows.c */

/* Puts the plan's row, where there is one, before the task's error. */
void mm_series_blame(const mm_series *series, const mm_section *section, mm_task *task);

/* With a theme, gives each puzzle a row of its own, with a scene. Returns how many rows the series
 * has. */
size_t mm_series_deal_scenes(mm_series *series, mm_task *task);
const mm_plan_row *mm_series_row(const mm_series *series, size_t index);
uint32_t mm_series_row_count(const mm_series *series, const mm_plan_row *row);

/* Finds an entry's original, once it and those before it have their levels and sizes. */
void mm_series_find_original(mm_series *series, uint32_t index);

/* series_lessons.c */

/* Gives a section its lesson, reading each quiz only once. */
bool mm_series_load_lesson(mm_series *series, mm_section *section, mm_task *task);
void mm_series_free_lessons(mm_series *series);

/* For an entry whose level and size are settled. */
bool mm_series_sample_lesson(const mm_series *series, uint32_t index, mm_task *task);

/* A saved maze's exercise, or one with as much text as the entry's will have. */
const mm_exercise *mm_series_exercise(const mm_series *series, uint32_t index);

/* series_sizes.c */

/* Finds beforehand, in threads, the sizes that grading would be slowest to. */
bool mm_series_size_smooth_outlines(mm_series *series, mm_task *task);

/* Settles an entry's level and size. */
bool mm_series_grade(mm_series *series, uint32_t index, mm_task *task);

/* Gives it fewer cells, so that they can be `growth` times as wide. False if its size was given, or
 * it can spare none. */
bool mm_series_coarsen(mm_series *series, uint32_t index, double growth, mm_task *task);

/* series_mazes.c */

/* NULL for a saved maze that has none. */
const char *mm_series_seed_text(const mm_series *series, uint32_t index,
                                char digits[MM_NUMBER_SIZE]);

mm_outline mm_section_outline(const mm_section *section);

/* For an entry that is not a saved maze. */
mm_recipe mm_series_recipe(const mm_series *series, uint32_t index);
mm_maze *mm_series_generate(const mm_series *series, uint32_t index, mm_task *task);

bool mm_series_forecast(const mm_series *series, uint32_t index, mm_forecast *forecast,
                        mm_task *task);

/* series_outlines.c */

/* As mm_series_forecast, with the bounds that the entry's outline really leaves. */
bool mm_series_foresee(mm_series *series, uint32_t index, mm_forecast *forecast, mm_task *task);
/* Does the slow part of that beforehand, in threads, for all but the first. */
bool mm_series_try_smooth_outlines(mm_series *series, mm_task *task);

#endif
