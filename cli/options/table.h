/* The one table that describes the options. It drives parsing, help, the manual page, completions,
 * the columns of a plan, and what pictures store. */
#ifndef MM_TABLE_H
#define MM_TABLE_H

#include "task.h"

/* In the order of the help, and of a recipe's words. */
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
    MM_OPT_PHOTO,
    MM_OPT_SEAMLESS,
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

    MM_OPT_PUZZLE,
    MM_OPT_THINGS,
    MM_OPT_HIDDEN,
    MM_OPT_HIDDEN_TEXT,
    MM_OPT_SPELL,
    MM_OPT_MULTIPLES,
    MM_OPT_QUIZ,
    MM_OPT_QUESTIONS,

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
    MM_OPT_TINT,
    MM_OPT_HEATMAP,
    MM_OPT_HEATMAP_COLORS,
    MM_OPT_MARKS,
    MM_OPT_ART,
    MM_OPT_SCENERY,
    MM_OPT_ROAD_COLOR,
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
    MM_OPT_BLEED,
    MM_OPT_LANG,
    MM_OPT_LABEL,
    MM_OPT_FONT,
    MM_OPT_HEADING_FONT,
    MM_OPT_TEXT_SIZE,
    MM_OPT_LARGE_PRINT,
    MM_OPT_POSTER,

    MM_OPT_THEME,
    MM_OPT_ORNAMENT,
    MM_OPT_EXTRA,
    MM_OPT_STOCK,
    MM_OPT_COVER,
    MM_OPT_COVER_STYLE,
    MM_OPT_COVER_PICTURE,
    MM_OPT_COVER_COLOR,
    MM_OPT_BLURB,
    MM_OPT_SPINE,

    MM_OPT_CHAPTER,
    MM_OPT_STORY,
    MM_OPTIONS
} mm_option_id;

/* What must be so for an option to have any effect. */
typedef enum {
    MM_ALWAYS,
    MM_IF_GENERATED,
    MM_IF_SEEDED,
    MM_IF_COUNTED,
    MM_IF_COLUMNS,
    MM_IF_MASKED,
    MM_IF_PICTURE_SHAPE,
    MM_IF_TINTABLE,
    MM_IF_END_PICTURE,
    MM_IF_LESSON_SHOWS,
    MM_IF_THINGS,
    MM_IF_QUIZ,
    MM_IF_GLYPHS,
    MM_IF_READING,
    MM_IF_GAPS_SHOW,
    MM_IF_DRAWN,
    MM_IF_PICTURE,
    MM_IF_STYLED,
    MM_IF_ROADS,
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
    MM_IN_RECIPE = 1 << 0, /* it decides the maze, and files store it */
    MM_IN_LOOK = 1 << 1,   /* a PNG or SVG stores it beside the recipe */
    MM_IN_PLAN = 1 << 2,
    MM_IN_THEME = 1 << 3, /* above its header, for the whole run */
    MM_ONLY_IN_PLAN = 1 << 4,
    MM_ZERO_ALLOWED = 1 << 5,
    MM_SECRET = 1 << 6, /* its value is the answer, so the small print has only the seed */
    /* A maze has at most one option of each of these two kinds. */
    MM_GIVES_OUTLINE = 1 << 7,
    MM_LAYS_ROUTE = 1 << 8,
    MM_PLACES_ENDS = 1 << 9,
    MM_SIZES_PICTURE = 1 << 10,
    MM_AFFECTS_FIT = 1 << 11, /* it helps to decide --size fit */
    MM_IN_DOCUMENT = 1 << 12, /* above a plan's header, for the whole run */
    MM_REPEATS = 1 << 13      /* each value adds to a list */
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

static inline bool mm_option_is(mm_option_id id, unsigned flags)
{
    return mm_option_table[id].flags & flags;
}

static inline const char *mm_option_name(mm_option_id id)
{
    return mm_option_table[id].about.name;
}

/* MM_OPTIONS if there is none. */
mm_option_id mm_option_named(const char *name);

/* The option whose name is close to this one, or NULL. */
const char *mm_option_near(const char *name);

/* Whether that value of an option is a file's name. */
bool mm_names_file(mm_option_id id, const char *value);
/* Whether the value is a picture from the picture font. */
bool mm_names_glyph(mm_option_id id, const char *value);

#endif
