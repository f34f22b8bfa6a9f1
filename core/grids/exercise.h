/* What a maze asks of its solver besides the way through. It owns its text, and begins as zeros. */
#ifndef MM_EXERCISE_H
#define MM_EXERCISE_H

#include "grid.h"

enum {
    MM_MOST_CLUES = 10000,
    MM_MOST_CLUE_BYTES = 60,
    MM_MOST_QUESTIONS = 40, /* on the route */
    MM_MOST_NUMBERED_FORKS = 2 * MM_MOST_QUESTIONS,
    MM_MOST_BOXES = MM_MOST_NUMBERED_FORKS,
    MM_MOST_QUESTION_BYTES = 300,
    MM_MOST_LETTERS = 200,
    MM_MOST_MULTIPLE = 1000
};

/* Text in a cell. */
typedef struct {
    mm_cell cell;
    char *text;
} mm_clue;

/* At a fork, where each way on has a clue in its first cell. */
typedef struct {
    mm_cell cell;
    char *text, *answer;
} mm_question;

/* A question that is only some of these is to be counted, and shows pictures in their place. */
#define MM_TALLY "●"

bool mm_is_tally(const char *question);

/* An answer between two boxes. */
typedef struct {
    mm_cell cells[2];
    char *text;
} mm_link_label;

typedef enum { MM_NO_RULE, MM_COLLECT, MM_AVOID, MM_KEYS, MM_CHOOSE, MM_TRACE, MM_RULES } mm_rule;

typedef enum { MM_PRIZE, MM_HAZARD, MM_KEY, MM_DOOR, MM_ITEM_ROLES } mm_item_role;

enum {
    MM_MOST_ITEMS = 24,
    MM_MOST_KEYS = 5,
    MM_MOST_ITEM_PICTURES = 6,
    MM_MOST_RULE_CELLS = 10000
};

/* What lies in a cell, for a rule. Users call it a thing. */
typedef struct {
    mm_cell cell;
    mm_item_role role;
    uint32_t variety; /* from 0: the pair of a key or door; otherwise it chooses the picture */
} mm_item;

/* As --puzzle and JSON have them. Rules count from MM_COLLECT; both give NULL past the last. */
const char *mm_rule_name(size_t index);
const char *mm_item_role_name(size_t role);

typedef struct {
    mm_rule rule;
    mm_item items[MM_MOST_ITEMS];
    size_t item_count;
    char *item_pictures; /* of a saved maze: their names, parted by spaces; or NULL */

    mm_clue *clues;
    size_t clue_count, clue_capacity;
    mm_question *questions; /* in the order of their printed numbers */
    size_t question_count, question_capacity;
    mm_link_label *links; /* only with boxes, which then have the questions */
    size_t link_count, link_capacity;
    char *spelled;     /* what the route's clues spell; or NULL */
    uint32_t multiple; /* that they count by; or 0 */
    bool is_shaded;    /* the route's cells make a picture */
} mm_exercise;

static inline bool mm_has_clues(const mm_exercise *exercise)
{
    return exercise->clue_count > 0 || exercise->question_count > 0;
}

static inline bool mm_has_item(const mm_exercise *exercise, mm_cell cell)
{
    bool has = false;
    for (size_t i = 0; i < exercise->item_count; i++)
        has |= exercise->items[i].cell == cell;
    return has;
}

/* Whether drawing it needs a font. */
static inline bool mm_has_wording(const mm_exercise *exercise)
{
    return mm_has_clues(exercise) || exercise->rule;
}

static inline bool mm_is_exercise(const mm_exercise *exercise)
{
    return mm_has_wording(exercise) || exercise->spelled || exercise->multiple ||
           exercise->is_shaded;
}

bool mm_add_clue(mm_exercise *exercise, mm_cell cell, const char *text, mm_task *task);
bool mm_add_question(mm_exercise *exercise, mm_cell cell, const char *text, const char *answer,
                     mm_task *task);

bool mm_add_link_label(mm_exercise *exercise, mm_cell a, mm_cell b, const char *text,
                       mm_task *task);

/* NULL where there is none. */
const char *mm_link_label_at(const mm_exercise *exercise, mm_cell a, mm_cell b);

bool mm_same_question(const mm_question *a, const mm_question *b);

/* Leaves it empty. */
void mm_exercise_free(mm_exercise *exercise);

/* One character of a text to be spelled, with any accents that follow it. */
typedef struct {
    enum { MM_LETTER, MM_PUNCTUATION, MM_SPACE } kind;
    char text[16];
} mm_character;

/* False at the end of the text. */
bool mm_next_character(const char **text, mm_character *character);

uint32_t mm_count_letters(const char *text);

#endif
