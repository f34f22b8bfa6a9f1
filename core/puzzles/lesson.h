/* Letters, numbers and questions along a designed route. */
#ifndef MM_LESSON_H
#define MM_LESSON_H

#include "designer.h"
#include "text.h"

typedef enum { MM_NO_LESSON, MM_SPELLING, MM_MULTIPLES, MM_SUMS, MM_OWN_QUIZ } mm_lesson_kind;
typedef enum { MM_PLUS, MM_MINUS, MM_TIMES, MM_DIVIDE, MM_OPERATIONS } mm_operation;

enum { MM_MOST_LESSON_CELLS = 10000, MM_MOST_WRONG_ANSWERS = 6 };

/* With no wrong answers, its answer is a whole number, and others are made up. */
typedef struct {
    const char *text, *answer;
    const char *wrong[MM_MOST_WRONG_ANSWERS];
    unsigned wrong_count;
} mm_quiz_item;

/* It borrows its text. */
typedef struct {
    mm_lesson_kind kind;
    const char *spelled;
    uint32_t multiple;
    mm_operation operation;
    const mm_quiz_item *items;
    uint32_t count; /* of the letters or items */
} mm_lesson;

/* The level that a lesson's maze is designed to, whatever was asked for. */
mm_level mm_lesson_level(mm_level asked);

/* Whether a larger maze has more or longer text. */
static inline bool mm_lesson_grows(const mm_lesson *lesson)
{
    return lesson->kind == MM_SUMS || lesson->kind == MM_MULTIPLES;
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

/* sums.c */
typedef struct {
    char text[2 * MM_NUMBER_SIZE];
    uint32_t answer;
    uint32_t slip; /* by which a pupil is likely to be out */
} mm_sum;

mm_sum mm_random_sum(mm_operation operation, mm_level level, mm_random *random);
mm_sum mm_widest_sum(mm_operation operation, mm_level level);

/* Fills in different wrong answers, none below zero. */
void mm_near_misses(uint32_t answer, uint32_t slip, mm_random *random,
                    uint32_t misses[MM_MOST_WRONG_ANSWERS]);

#endif
