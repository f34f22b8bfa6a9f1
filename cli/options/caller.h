/* All that the program, or another caller of the library, has asked for. */
#ifndef MM_CALLER_H
#define MM_CALLER_H

#include "settings.h"
#include "source.h"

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

typedef struct {
    mm_value_list values;
    mm_file_list outputs, inputs, covers, exclusions;
    mm_labels labels;
    mm_finder finder;
    mm_inputs option_files; /* that values were read from */
    mm_receiver receiver;   /* with no `take`, files are written */
    mm_limits limits;
} mm_options;

/* For a run that serves another. The text must be a sound value, or NULL for none. */
static inline void mm_options_put(mm_options *options, mm_option_id id, const char *text)
{
    if (text)
        mm_put_value(&options->values, (mm_value){id, text, .origin = MM_FROM_CALLER});
}

#endif
