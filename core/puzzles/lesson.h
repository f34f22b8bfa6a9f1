/* Letters, numbers and questions along a designed route. */
#ifndef MM_LESSON_H
#define MM_LESSON_H

#include "designer.h"
#include "sums.h"
#include "text.h"

typedef enum { MM_NO_LESSON, MM_SPELLING, MM_MULTIPLES, MM_SUMS, MM_OWN_QUIZ } mm_lesson_kind;

enum { MM_MOST_LESSON_CELLS = 10000 };

/* With no wrong answers, its answer is a whole number, and others are made up. */
typedef struct {
    const char *text, *answer;
    const char *wrong[MM_MOST_WRONG_ANSWERS];
    unsigned wrong_count;
    uint32_t slip; /* by which those are likely to be out, if more than one */
} mm_quiz_item;

/* It borrows its text. */
typedef struct {
    mm_lesson_kind kind;
    const char *spelled;
    uint32_t multiple;
    mm_sums sums;
    const mm_quiz_item *items;
    uint32_t count; /* of the letters or items; or of sums, unless that is left to the maze */
    uint32_t first; /* of those items in their file, from 1; 0 if they are all of it */
    bool is_boxed;
} mm_lesson;

/* The level that a lesson's maze is designed to, whatever was asked for. */
mm_level mm_lesson_level(mm_level asked);

/* Whether a larger maze has more or longer text. */
static inline bool mm_lesson_grows(const mm_lesson *lesson)
{
    return (lesson->kind == MM_SUMS && !lesson->count && !lesson->is_boxed) ||
           lesson->kind == MM_MULTIPLES;
}

uint32_t mm_lesson_least_cells(const mm_lesson *lesson);
uint32_t mm_lesson_usual_cells(const mm_lesson *lesson, mm_level asked);

/* Refuses a number of cells that is too small for the lesson. */
bool mm_lesson_check(const mm_lesson *lesson, uint32_t cells, mm_task *task);

/* A brief with room for the lesson. */
mm_brief mm_lesson_brief(const mm_lesson *lesson, mm_level level, uint32_t cells);

/* Which cells may hold text. */
typedef struct {
    const mm_bits *rooms; /* not these; or NULL */
    bool only_roomy;
} mm_clue_places;

/* Writes the maze's exercise. If the route has too few places, the maze gets none, and that is no
 * failure. */
bool mm_write_lesson(mm_maze *maze, const mm_lesson *lesson, mm_level level, mm_clue_places places,
                     mm_random random, mm_task *task);

/* An exercise with as much text, and as wide, as any maze of up to that many cells would get. Its
 * cells mean nothing, except that the questions of wrong branches come last, at MM_NONE. Free it
 * whether or not this succeeds. */
bool mm_sample_lesson(mm_exercise *sample, const mm_lesson *lesson, mm_level level, uint32_t cells,
                      mm_task *task);

/* The rest is shared by its parts. */

typedef struct {
    mm_exercise *exercise;
    const mm_lesson *lesson;
    mm_level level;
    mm_tree tree;
    mm_clue_places places;
    mm_random random;
    mm_task *task;
} mm_lesson_work;

static inline bool mm_is_vacant(const mm_lesson_work *work, mm_cell cell)
{
    const mm_maze *maze = work->tree.maze;
    return cell != maze->start.cell && cell != maze->finish.cell &&
           !mm_maze_is_crossing(maze, cell) &&
           !(work->places.rooms && mm_bit(work->places.rooms, cell));
}

static inline bool mm_can_hold_clue(const mm_lesson_work *work, mm_cell cell)
{
    return mm_is_vacant(work, cell) &&
           (!work->places.only_roomy || mm_is_roomy(&work->tree.maze->grid, cell));
}

/* trail.c: spelling and multiples. */
enum { MM_MOST_MULTIPLES = 50 };
void mm_write_trail(mm_lesson_work *work);

/* decoys.c: a letter that is not `expected`, and if it can be, none of the text's. False if there
 * is none. `expected` may be NULL. */
bool mm_decoy_letter(const char *spelled, const char *expected, mm_random *random,
                     mm_character *decoy);

/* decoys.c: near `multiple` times `factor`, but no multiple. */
uint32_t mm_decoy_number(uint32_t multiple, uint32_t factor, mm_random *random);

/* quiz.c */
uint32_t mm_question_count(const mm_lesson *lesson, mm_level level, uint32_t cells);
void mm_write_quiz(mm_lesson_work *work);

/* quiz.c: it borrows from the sum. */
mm_quiz_item mm_item_of(const mm_sum *sum);

/* It borrows from the item, and from itself. */
typedef struct {
    const char *texts[MM_MOST_WRONG_ANSWERS];
    unsigned count;
    mm_number made_up[MM_MOST_WRONG_ANSWERS];
} mm_wrong_answers;

/* quiz.c: in the order in which to offer them. */
void mm_list_wrong_answers(mm_wrong_answers *wrong, const mm_quiz_item *item, mm_random *random);

#endif
