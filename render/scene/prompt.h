/* What goes under a maze that has clues: boxes to spell in, or the questions. */
#ifndef MM_PROMPT_H
#define MM_PROMPT_H

#include "exercise.h"
#include "typeset.h"

typedef struct {
    double size; /* of the type */
    mm_color ink, paper;
    bool is_tight;      /* questions stand close together */
    bool has_no_blanks; /* for answers to be written on */
} mm_prompt_look;

typedef enum {
    MM_TO_FILL_IN,
    MM_FILLED_IN,
    MM_AS_KEY /* only the answers, on a line or two */
} mm_prompt_form;

/* Draws from the top of `box`, whose foot does not matter, and returns the height that it took. */
double mm_draw_prompt(const mm_typesetter *given, const mm_exercise *exercise, mm_prompt_form form,
                      mm_prompt_look look, mm_box box);

/* The least change to the look by which the questions fit in the box; it refuses if none will do.
 */
mm_prompt_look mm_fit_prompt(const mm_typesetter *setter, const mm_exercise *exercise,
                             mm_prompt_form form, mm_prompt_look look, mm_box box);

typedef struct {
    char text[MM_MOST_QUESTION_BYTES + 4];
} mm_wording;

/* As it is printed: a tally in the pictures for a question of that index. In a list a sum ends in
 * an equals sign, and a tally keeps its groups. */
mm_wording mm_wording_of(const mm_question *question, size_t index, bool is_listed);

void mm_draw_fork_number(const mm_typesetter *setter, size_t number, mm_point center,
                         mm_prompt_look look);

#endif
