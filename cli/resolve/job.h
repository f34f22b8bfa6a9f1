/* The resolver. It alone knows which value wins, what implies what, and what has no effect. It
 * gives a job: a spec for each puzzle, what their document is to be, and the files to write. */
#ifndef MM_JOB_H
#define MM_JOB_H

#include "assets.h"
#include "caller.h"
#include "formats.h"
#include "sources.h"
#include "spec.h"

typedef enum { MM_DRAW_COMMAND, MM_BOOK_COMMAND, MM_SOLVE_COMMAND, MM_STATS_COMMAND } mm_command;

/* What a call into the library asks, beside its options. */
typedef struct {
    mm_command command;
    bool is_one_maze; /* whatever count or table the options give */
    bool has_no_output;
    bool is_preview;
    const char *path;        /* in place of the options' outputs; or NULL */
    const mm_format *format; /* likewise */
    mm_write_fn write;       /* stands in for standard output; or NULL */
    void *context;
} mm_request;

typedef enum { MM_MAZES_TARGET, MM_ARCHIVE_TARGET, MM_PLAN_TARGET, MM_COVER_TARGET } mm_target_kind;

/* One output. */
typedef struct {
    const char *pattern; /* an archive's is a folder */
    const mm_format *format;
    bool with_route;
    mm_target_kind kind;
    bool has_pages;    /* a picture for each page of a book */
    bool is_shared;    /* one file for all the mazes, rather than a file for each */
    uint32_t *repeats; /* by puzzle: how many before it would have its file name; or NULL */
} mm_target;

typedef struct {
    mm_cover cover;    /* without what follows from the pages or the seed; its spine is 0 unless
                          stated, and its style MM_COVER_STYLES */
    const char *shape; /* of --cover-picture, if that makes one, as --shape; or NULL */
    uint32_t ornament_codes[MM_MOST_ORNAMENTS];
    const mm_scenery *scenery; /* for a book that has none */
    char ages[2 * MM_NUMBER_SIZE];
    const char *picture_font; /* of the shape */
} mm_cover_request;

typedef struct {
    /* The owner's to give: */
    mm_request request;
    const mm_options *options;
    const mm_settings *asked; /* as mm_resolve_caller gives them, with a seed */
    const mm_sources *sources;
    mm_assets *assets;

    mm_spec *specs;
    uint32_t count;
    bool is_mixed;        /* a book of many sorts of puzzle, which are yet to be put in order */
    bool has_finale;      /* such a book's last puzzle, which stays there */
    bool rises;           /* a themed book, through all its pages */
    uint32_t quiz_sheets; /* that its quiz fills, where no count is given */
    mm_target *targets;
    size_t target_count;
    mm_page_setup page;
    mm_page_style style;
    mm_labels labels;
    const mm_picture *ornaments[MM_MOST_ORNAMENTS];
    mm_friend friends[MM_MOST_FRIENDS];
    mm_cover_request cover;
    mm_resolved *whole, *parts; /* of the run; and of each row, or with a theme each puzzle */
    size_t part_count;
} mm_job;

static inline bool mm_is_book(const mm_job *job)
{
    return job->request.command == MM_BOOK_COMMAND;
}

/* precedence.c: the caller's own settings, which say what the other sources are. */
mm_settings mm_resolve_caller(const mm_options *options);

/* precedence.c: gives those what they lack of the rows above a plan's header. */
void mm_add_plan_settings(mm_settings *asked, const mm_plan *plan);

/* scenes.c: tells a scene by its pictures, or else its outline; 0 for one without any. */
uint64_t mm_scene_key(mm_values scene);
/* scenes.c: tells it by its shape or hidden picture alone. */
uint64_t mm_outline_key(mm_values scene);

/* pairings.c: the key of a story; and the second is for once all have been added. */
uint64_t mm_story_key(const char *story);
void mm_sort_used_scenes(mm_sources *sources);

/* precedence.c: --format, or else the extension's; NULL if neither says. */
const mm_format *mm_format_for(const mm_settings *asked, const char *file);

/* resolve.c. `scenes` is by puzzle, or NULL for whole ones. `order` says which puzzle comes at each
 * place of a mixed book, or is NULL until that is known. Whether or not this succeeds, clear the
 * job, which leaves what its owner gave; and until then do not move it. */
bool mm_resolve(mm_job *job, const mm_scene_share *scenes, const uint32_t *order, mm_task *task);
void mm_job_clear(mm_job *job);

/* blame.c: says where the task's error arose. The spec is NULL if it was in no puzzle. */
void mm_blame(const mm_job *job, const mm_spec *spec, mm_task *task);

/* remarks.c: the seed, if it was drawn and matters; and the pupils who were found. */
void mm_announce(const mm_job *job, const mm_task *task);
void mm_announce_seed(const mm_settings *asked, const mm_task *task);

/* remarks.c: options that have an effect, but hardly the one that was meant. */
void mm_warn_of_oddities(const mm_job *job, const mm_task *task);

/* idle_options.c */
void mm_warn_of_idle_options(const mm_job *job, const mm_task *task);

/* target_names.c: the file for one page of a book. The caller frees it. */
char *mm_page_name(const mm_job *job, const mm_target *target, mm_rank page, mm_task *task);

/* target_names.c: the file for one maze, whose `seed` may be NULL. The caller frees it. */
char *mm_target_name(const mm_job *job, const mm_target *target, uint32_t index, const char *seed,
                     mm_task *task);

/* As its spec has it; NULL for a saved maze that has none. */
const char *mm_seed_text(const mm_spec *spec, char digits[MM_NUMBER_SIZE]);

/* checksums.c: fails if this is not the maze that a plan without checksums was saved with. */
bool mm_check_saved_walls(const mm_job *job, const mm_spec *spec, const mm_maze *maze,
                          mm_task *task);

/* stored_look.c: as words of a command line, for the caller to free. */
char *mm_look_command(const mm_job *job, const mm_spec *spec, const mm_look *look,
                      const mm_maze *maze, mm_task *task);

/* saved_plan.c: what a plan tells of a maze that has been made. */
typedef struct {
    uint64_t seed, walls;
    double route, challenge;
    uint32_t page; /* or 0 */
} mm_maze_facts;

void mm_write_plan(const mm_job *job, const mm_target *target, const mm_maze_facts *facts,
                   mm_sink *sink);

#endif
