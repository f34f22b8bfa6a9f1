/* Sums that are made up, each with the slips that children make at it. */
#ifndef MM_SUMS_H
#define MM_SUMS_H

#include "levels.h"

typedef enum {
    MM_PLUS,
    MM_MINUS,
    MM_TIMES,
    MM_DIVIDE,
    MM_BONDS,
    MM_COUNTING,
    MM_FRACTIONS,
    MM_DECIMALS,
    MM_OPERATIONS
} mm_operation;

typedef enum {
    MM_USUAL_SUMS,
    MM_ANY_SUMS, /* of the first four: they may carry at any level, and wrong answers are only near
                  */
    MM_DECIMAL_COMMA,
    MM_DECIMAL_POINT,
    MM_SUM_MANNERS
} mm_sum_manner;

enum { MM_MOST_SUM_NUMBERS = 12, MM_MOST_WRONG_ANSWERS = 6 };

typedef struct {
    mm_operation operation;
    mm_sum_manner manner;
    /* Tables, or else the largest totals, counts or denominators. Without any, the level decides.
     */
    uint32_t numbers[MM_MOST_SUM_NUMBERS];
    uint32_t count;
} mm_sums;

typedef struct {
    const char *name;
    uint32_t least, most; /* of its numbers */
    const char *any;      /* as --quiz names it in that manner; or NULL */
} mm_operation_info;

/* NULL past the last. */
const mm_operation_info *mm_operation_at(size_t operation);

/* What a quiz that was saved before JSON version 3 is now called; NULL if that has not changed. */
const char *mm_former_sums(const char *quiz);

typedef struct {
    char text[24];
} mm_numeral;

typedef struct {
    char text[96];
    mm_numeral answer;
    mm_numeral wrong[MM_MOST_WRONG_ANSWERS]; /* no two of which are equal in value, or right */
    unsigned wrong_count;                    /* 0 in MM_ANY_SUMS */
    uint32_t slip;                           /* by which a pupil is then likely to be out */
} mm_sum;

mm_sum mm_random_sum(const mm_sums *sums, mm_level level, mm_random *random);

/* With text and an answer as wide as any. */
mm_sum mm_widest_sum(const mm_sums *sums, mm_level level);

/* slips.c: fills in different wrong answers, none below zero. */
void mm_near_misses(uint32_t answer, uint32_t slip, mm_random *random,
                    uint32_t misses[MM_MOST_WRONG_ANSWERS]);

/* The rest is shared by its parts. */

/* slips.c: unless it is right, is there already, or there are enough. */
void mm_add_slip(mm_sum *sum, mm_numeral slip);

/* fractions.c and decimals.c. `most` is one of the numbers, or 0. */
mm_sum mm_fraction_sum(uint32_t most, mm_level level, mm_random *random);
mm_sum mm_decimal_sum(uint32_t most, char mark, mm_level level, mm_random *random);

/* There 3 x 7 is the fact that 7 x 3 is, so sums with one answer are alike. */
static inline bool mm_is_one_table(const mm_sums *sums)
{
    return sums->operation == MM_TIMES && sums->count == 1;
}

#endif
