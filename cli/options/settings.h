/* Options after parsing, and the one table that describes them. It drives parsing, help, the manual
 * page, completions, the columns of a plan, and the recipe that files store. */
#ifndef MM_SETTINGS_H
#define MM_SETTINGS_H

#include "generate.h"
#include "notes.h"
#include "setup.h"
#include "source.h"

/* In the order of the help. */
typedef enum {
    MM_OPT_SEED,
    MM_OPT_SIZE,
    MM_OPT_ROWS,
    MM_OPT_COLS,
    MM_OPT_DIFFICULTY,
    MM_OPT_AGE,
    MM_OPT_ALGORITHM,
    MM_OPT_NO_SHUFFLE,
    MM_OPT_GRID,
    MM_OPT_SHAPE,
    MM_OPT_MASK,
    MM_OPT_MASK_TEXT,
    MM_OPT_MASK_INVERT,
    MM_OPT_SMOOTH,
    MM_OPT_KEEP_HOLES,
    MM_OPT_BRAID,
    MM_OPT_WEAVE,
    MM_OPT_START,
    MM_OPT_FINISH,
    MM_OPT_CLOSED,
    MM_OPT_START_PICTURE,
    MM_OPT_FINISH_PICTURE,
    MM_OPT_PICTURE_FONT,
    MM_OPT_INPUT,
    MM_OPT_ENCODING,

    MM_OPT_HIDDEN,
    MM_OPT_HIDDEN_TEXT,
    MM_OPT_SPELL,
    MM_OPT_MULTIPLES,
    MM_OPT_QUIZ,

    MM_OPT_STYLE,
    MM_OPT_CELL,
    MM_OPT_THICKNESS,
    MM_OPT_MARGIN,
    MM_OPT_WIDTH,
    MM_OPT_HEIGHT,
    MM_OPT_DPI,
    MM_OPT_SCALE,
    MM_OPT_COLOR,
    MM_OPT_BACKGROUND,
    MM_OPT_SOLUTION_COLOR,
    MM_OPT_ROUNDED,
    MM_OPT_HEATMAP,
    MM_OPT_HEATMAP_COLORS,
    MM_OPT_MARKS,
    MM_OPT_SOLUTION,
    MM_OPT_ANIMATE,
    MM_OPT_TITLE,
    MM_OPT_CAPTION,

    MM_OPT_OUTPUT,
    MM_OPT_FORMAT,
    MM_OPT_SOLUTION_TO,
    MM_OPT_HOW_MANY,
    MM_OPT_ANOTHER,
    MM_OPT_PLAN,
    MM_OPT_SAVE_PLAN,
    MM_OPT_EXCLUDE,
    MM_OPT_ARCHIVE,
    MM_OPT_OPTIONS_FILE,
    MM_OPT_JSON,
    MM_OPT_JOBS,
    MM_OPT_QUIET,

    MM_OPT_PAPER,
    MM_OPT_LANDSCAPE,
    MM_OPT_PER_PAGE,
    MM_OPT_ANSWERS,
    MM_OPT_FILL,
    MM_OPT_SUBTITLE,
    MM_OPT_AUTHOR,
    MM_OPT_INSTRUCTIONS,
    MM_OPT_COPYRIGHT,
    MM_OPT_NAME_DATE,
    MM_OPT_NAME,
    MM_OPT_NAMES,
    MM_OPT_SAME_MAZE,
    MM_OPT_HIDE_LEVEL,
    MM_OPT_NO_TITLE_PAGE,
    MM_OPT_FIRST_PAGE,
    MM_OPT_NO_SEED_LINE,
    MM_OPT_GUTTER,
    MM_OPT_SINGLE_SIDED,
    MM_OPT_PRESS,
    MM_OPT_LANG,
    MM_OPT_LABEL,
    MM_OPT_FONT,
    MM_OPT_HEADING_FONT,
    MM_OPT_TEXT_SIZE,
    MM_OPT_POSTER,

    MM_OPT_THEME,
    MM_OPT_ORNAMENT,
    MM_OPT_EXTRA,
    MM_OPT_STOCK,
    MM_OPT_COVER,
    MM_OPT_COVER_PICTURE,
    MM_OPT_COVER_COLOR,
    MM_OPT_BLURB,
    MM_OPT_SPINE,

    MM_OPT_CHAPTER, /* last, and only a plan's */
    MM_OPTIONS
} mm_option_id;

enum { MM_SHAPE_PICTURE = 1000 };

enum { MM_MOST_TEXT_BYTES = 2000 };

/* A plain value, which borrows its strings. Choices are kept as indexes into their tables. */
typedef struct {
    const char *given[MM_OPTIONS]; /* the text of each option that was set */

    uint64_t seed;
    mm_size sizes[2];            /* of the first puzzle and the last; 0 for --size fit */
    unsigned levels[2], ages[2]; /* likewise */
    uint32_t rows, cols, braid, weave;
    unsigned algorithm, grid;
    unsigned shape; /* or MM_SHAPE_PICTURE */
    bool no_shuffle, mask_invert, smooth, keep_holes;
    mm_ends_request ends;
    uint32_t multiples;
    unsigned quiz; /* an operation, or MM_OPERATIONS for a file */

    mm_look look;

    unsigned format;
    uint32_t count, jobs;
    bool json, quiet;

    mm_point paper;
    mm_size poster;
    mm_length gutter, text_size;
    unsigned language;
    uint32_t per_page, answers, first_page;
    unsigned press, stock, extras;
    mm_length spine;
    mm_color cover_color;
    bool same_maze, hide_level;
    bool landscape, fill, name_date, no_title_page, no_seed_line, single_sided;
} mm_settings;

/* What must be so for an option to have any effect. */
typedef enum {
    MM_ALWAYS,
    MM_IF_GENERATED,
    MM_IF_SEEDED,
    MM_IF_COUNTED,
    MM_IF_COLUMNS,
    MM_IF_MASKED,
    MM_IF_PICTURE_SHAPE,
    MM_IF_END_PICTURE,
    MM_IF_LESSON_SHOWS,
    MM_IF_GLYPHS,
    MM_IF_READING,
    MM_IF_GAPS_SHOW,
    MM_IF_DRAWN,
    MM_IF_PICTURE,
    MM_IF_CELL_FREE,
    MM_IF_PNG,
    MM_IF_IMAGE,
    MM_IF_SVG,
    MM_IF_ROUTE,
    MM_IF_PDF,
    MM_IF_SHEETS,
    MM_IF_SHARED_PAGES,
    MM_IF_FRONT_TEXT,
    MM_IF_FILLABLE,
    MM_IF_BOOK,
    MM_IF_COVER,
    MM_IF_LETTERS,
    MM_IF_WORDS,
    MM_IF_STATS
} mm_need;

enum {
    MM_IN_RECIPE = 1, /* stored in files */
    MM_IN_PLAN = 2,
    MM_IN_THEME = 16, /* above its header, for the whole run */
    /* Newer than the first release, in whose plans a column of about this name held notes. */
    MM_IS_LATER = 32,
    MM_ZERO_ALLOWED = 4,
    MM_SECRET = 8 /* its value is the answer, which other options may hint at, so the small print
                     has only the seed */
};

typedef struct {
    const char *name;
    char letter;       /* its short form, or 0 */
    const char *value; /* what the value is called; NULL for a flag */
    const char *help;
    const char *group;                   /* a heading, on the first option under it */
    const char *(*choice)(size_t index); /* the named values, ending in NULL */
} mm_option_help;

typedef struct mm_option mm_option;

/* Parses `text` into `field`, or refuses it without naming the option. */
typedef bool mm_parse_fn(const mm_option *option, const char *text, void *field, mm_task *task);

struct mm_option {
    mm_option_help about;
    const char *type; /* its parser's name */
    mm_parse_fn *parse;
    size_t offset;
    mm_need need;
    unsigned flags;
    uint32_t most;     /* for whole numbers */
    const char *usual; /* the default, where other options do not decide it */
};

extern const mm_option mm_option_table[MM_OPTIONS];

/* MM_OPTIONS if there is none. */
mm_option_id mm_option_named(const char *name);

/* The option whose name is close to this one, or NULL. */
const char *mm_option_near(const char *name);

mm_settings mm_default_settings(void);

/* `text` must outlast the settings. Changes nothing on failure. */
bool mm_settings_set(mm_settings *settings, mm_option_id id, const char *text, mm_task *task);

/* Whether the option was set and, if it is a flag, is on. */
bool mm_settings_uses(const mm_settings *settings, mm_option_id id);

/* Whether that value of an option is a file's name. */
bool mm_names_file(mm_option_id id, const char *value);

/* Whether any of --size, --rows and --cols was set. */
bool mm_settings_give_size(const mm_settings *settings);

/* Whether its cells are fitted to a true outline. A picture's are, on any grid that allows it. */
bool mm_settings_are_smooth(const mm_settings *settings);

static inline bool mm_settings_hide_picture(const mm_settings *settings)
{
    return settings->given[MM_OPT_HIDDEN] || settings->given[MM_OPT_HIDDEN_TEXT];
}

static inline bool mm_settings_have_lettering(const mm_settings *settings)
{
    return settings->given[MM_OPT_MASK_TEXT] || settings->given[MM_OPT_HIDDEN_TEXT];
}

/* Whether it has a numbered level or an age, or something lies along its route. */
bool mm_settings_are_designed(const mm_settings *settings);

/* The one that was given, or else the usual one for that level. */
const mm_algorithm *mm_settings_algorithm(const mm_settings *settings, mm_level level);

/* Whether the maze has no proportions of its own to keep. */
bool mm_settings_can_fill(const mm_settings *settings);

typedef struct {
    const char *name;
    const char *usual_format; /* or NULL */
} mm_named_file;

typedef struct {
    mm_named_file *files;
    size_t count, capacity;
} mm_file_list;

/* Takes each file that would be written, whole. Returns false to fail. */
typedef struct {
    bool (*take)(void *context, const char *name, const void *bytes, size_t size);
    void *context;
} mm_receiver;

/* The caller's own, for one run; 0 for none. */
typedef struct {
    uint32_t cells, pixels, mazes, pages;
} mm_limits;

/* The part of a run that a preview shows. */
typedef struct {
    uint32_t *entries;
    size_t count, capacity;
    uint32_t page;
    bool is_cover;
} mm_focus;

/* The settings, the options that may be given several times, and where the inputs are. */
typedef struct {
    mm_settings settings;
    mm_file_list outputs, inputs, covers, exclusions;
    mm_labels labels;
    mm_finder finder;
    mm_inputs option_files; /* that these were read from */
    mm_receiver receiver;   /* with no `take`, files are written */
    mm_limits limits;
    const mm_focus *focus; /* or NULL */
} mm_options;

#endif
