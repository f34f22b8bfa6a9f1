/* What the resolver's own files share. */
#ifndef MM_RESOLVED_H
#define MM_RESOLVED_H

#include "casting.h"

struct mm_resolved {
    mm_settings settings;
    const mm_plan_row *row;    /* or NULL */
    const mm_saved_file *file; /* or NULL */
    mm_recipe recipe;          /* but for its size, level, algorithm and seed */
    mm_look look;
    mm_item_art items;
    mm_words words;
    mm_scene_values scene; /* if that was put together for it */
    char *spelled;         /* the lesson's text */
    bool has_picture;      /* as its outline, or hidden in it */
};

/* precedence.c */

/* Whether the settings hold a value from a stronger source that takes this one's place. */
bool mm_is_overruled(const mm_settings *settings, const mm_value *value);

bool mm_has_pages(const mm_job *job);

/* The document's; and those of a row or a saved maze, before any scene. */
mm_settings mm_run_settings(const mm_job *job);
mm_settings mm_part_settings(const mm_job *job, const mm_plan_row *row, const mm_saved_file *file);

/* web_looks.c: once the part has its look, and any outline. */
bool mm_resolve_web_look(const mm_job *job, mm_resolved *part, mm_task *task);

/* scenes.c */

/* What a theme's scenes are dealt from. It begins as zeros. */
typedef struct {
    uint32_t *rows; /* by puzzle, of a theme that has rows */
    mm_casting casting;
} mm_scene_order;

/* The values of the scene of that number, among so many, for a solver of that age. */
mm_values mm_scene_at(const mm_job *job, const mm_theme *theme, mm_scene_order *order, mm_rank turn,
                      mm_task_turn asked, mm_scene_values *room, mm_task *task);
void mm_scene_order_free(mm_scene_order *order);

/* Gives the settings what they lack of a scene, as far as that goes with what they have. */
void mm_take_scene(mm_settings *settings, mm_values scene, mm_scene_share share);

/* puzzle.c: from a part's settings to the rest of it. */
bool mm_describe_part(const mm_job *job, mm_resolved *part, mm_task *task);

/* puzzle_pictures.c */
bool mm_resolve_pictures(const mm_job *job, mm_resolved *part, mm_task *task);

/* NULL for the usual one. */
const char *mm_picture_font_of(const mm_resolved *part);

/* Its name or file; NULL for none. A saved maze keeps a built-in one, but never has a file read. */
const char *mm_picture_shape_of(const mm_resolved *part);

/* lessons.c */
/* On paper, fractions and long answers would be cramped between walls, unless some setting asks for
 * those. */
void mm_imply_boxes(const mm_job *job, mm_settings *settings, mm_task *task);
bool mm_resolve_lesson(const mm_job *job, mm_resolved *part, mm_task *task);

/* How many the run's own quiz fills: 1 unless it is a long file. */
uint32_t mm_count_quiz_sheets(const mm_job *job, mm_task *task);

/* Leaves a spec only those of its file's questions that the sheet of that number has. */
void mm_take_questions(mm_spec *spec, uint32_t sheet);
void mm_warn_of_unasked_questions(const mm_job *job, const mm_task *task);

/* things.c: gives its look the pictures that its puzzle needs, if any. */
bool mm_resolve_things(const mm_job *job, mm_resolved *part, mm_task *task);

/* outlines.c: gives its recipe an outline, or a hidden picture. */
bool mm_resolve_outline(const mm_job *job, mm_resolved *part, mm_task *task);

/* document.c: the fonts, the pages and the cover. */
bool mm_describe_document(mm_job *job, mm_task *task);

/* targets.c, and target_names.c, which tells apart mazes that a pattern would give one name. */
bool mm_find_targets(mm_job *job, mm_task *task);
bool mm_count_repeated_names(const mm_job *job, mm_target *target, mm_task *task);

/* blame.c */
void mm_blame_part(const mm_job *job, const mm_resolved *part, mm_task *task);

/* remarks.c: whether a maze, or its scene, depends on a seed that was drawn. */
bool mm_draws_seed(const mm_job *job);

/* checksums.c */

/* Of the files that went into a maze, for the caller to free. A picture leaves out those that only
 * shape the walls, of which it has a checksum too; with `has_text` its font counts. */
char *mm_plan_checksums(const mm_job *job, const mm_settings *settings, mm_task *task);
char *mm_picture_checksums(const mm_job *job, const mm_resolved *part, bool has_text,
                           mm_task *task);

/* Fails if a saved plan or picture names a file that has changed since. */
bool mm_check_files(const mm_job *job, const mm_resolved *part, mm_task *task);

#endif
