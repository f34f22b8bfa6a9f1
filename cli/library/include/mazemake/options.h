/* Options are set by the names and values of the command line, without the dashes. Once set, any
 * number of threads may use one mazemake_options at the same time. In every call, NULL options are
 * the defaults, which cannot be changed. */
#ifndef MAZEMAKE_OPTIONS_H
#define MAZEMAKE_OPTIONS_H

#include <mazemake/maze.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mazemake_options mazemake_options;

/* NULL if there is no memory. */
MAZEMAKE_API mazemake_options *mazemake_options_new(void);
MAZEMAKE_API void mazemake_options_free(mazemake_options *options);

/* The value is copied. A flag takes NULL, "yes" or "no". "output", "input", "cover", "exclude" and
 * "label" add to a list; any other option replaces its earlier value. A refused value changes
 * nothing. */
MAZEMAKE_API mazemake_status mazemake_options_set(mazemake_options *options, const char *name,
                                                  const char *value, mazemake_error *error);

/* The last value set, or NULL. A flag gives "yes" or "no". */
MAZEMAKE_API const char *mazemake_options_get(const mazemake_options *options, const char *name);

/* As setting "output", but a name whose extension means nothing gets `usual_format`. */
MAZEMAKE_API mazemake_status mazemake_options_add_output(mazemake_options *options,
                                                         const char *name, const char *usual_format,
                                                         mazemake_error *error);

MAZEMAKE_API void mazemake_options_on_progress(mazemake_options *options,
                                               mazemake_progress_fn callback, void *context);
MAZEMAKE_API void mazemake_options_on_note(mazemake_options *options, mazemake_note_fn callback,
                                           void *context);

/* Has warnings come with the fields of an error, and not as notes. Their status is MAZEMAKE_OK, and
 * their puzzle is the first that they are about. */
typedef void (*mazemake_warning_fn)(void *context, const mazemake_error *warning);
MAZEMAKE_API void mazemake_options_on_warning(mazemake_options *options,
                                              mazemake_warning_fn callback, void *context);

/* Gives the bytes of the input of that name, or returns false if there is none. They must last
 * until the call into the library returns. */
typedef bool (*mazemake_read_fn)(void *context, const char *name, const void **bytes, size_t *size);

/* Has every mask, picture, font, plan and saved maze come from `callback`, by its name as it was
 * set or as a plan has it, and none from a file. NULL goes back to files. */
MAZEMAKE_API void mazemake_options_on_read(mazemake_options *options, mazemake_read_fn callback,
                                           void *context);

/* Takes a whole file, or returns false to make the call fail. Unlike other callbacks, it may be
 * called on several threads at once. */
typedef bool (*mazemake_file_fn)(void *context, const char *name, const void *bytes, size_t size);

/* Has each file of a run go to `callback`, and none to the disk. NULL goes back to the disk. */
MAZEMAKE_API void mazemake_options_on_file(mazemake_options *options, mazemake_file_fn callback,
                                           void *context);

/* Of one call: the cells in all its mazes, the pixels of a picture, its mazes, a document's pages.
 */
typedef enum {
    MAZEMAKE_MOST_CELLS,
    MAZEMAKE_MOST_PIXELS,
    MAZEMAKE_MOST_MAZES,
    MAZEMAKE_MOST_PAGES
} mazemake_limit;

/* Lowers a limit, past which a call is refused before any maze is made; 0 lifts it. */
MAZEMAKE_API void mazemake_options_limit(mazemake_options *options, mazemake_limit limit,
                                         uint32_t most);

/* An option described, for help and completion. Later versions may add fields at the end. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): built programs rely on this order */
typedef struct {
    const char *name;
    char letter;       /* its short form, or 0 */
    const char *value; /* what the value is called, such as "FILE"; NULL for a flag */
    const char *help;
    const char *group;                   /* a heading, on the first option under it; else NULL */
    const char *(*choice)(size_t index); /* the named values, ending in NULL; or itself NULL */
    /* One of flag, whole, share, length, choice, levels, sizes, poster, paper, place, seed, color,
     * text, path, encoding, shape and picture. Take any other for text. */
    const char *type;
    double least, most; /* of a whole number or a share; otherwise both 0 */
    const char
        *usual; /* the default of a plain call; NULL for none, or one that follows other options */
    bool repeats; /* each value adds to a list, where another option's replaces the last */
} mazemake_option;

/* NULL past the last. */
MAZEMAKE_API const mazemake_option *mazemake_option_at(size_t index);

#ifdef __cplusplus
}
#endif

#endif
