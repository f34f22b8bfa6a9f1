/* What the tests share. Every test program runs in a fresh folder of its own. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "maze.h"

#include <mazemake.h>
#include <stdio.h>
#include <stdlib.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE cmocka_unit_test
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);                        \
    }

/* As assert_true, with a message that says which case it was. */
#define CHECK(condition, ...)                                                                      \
    ((condition) ? (void)0 : give_up(#condition, __FILE__, __LINE__, text(__VA_ARGS__)))
_Noreturn void give_up(const char *condition, const char *file, int line, const char *detail);

int enter_scratch(void **state);
int leave_scratch(void **state);

/* The result lasts for the next 63 calls. */
const char *text(const char *format, ...) MM_PRINTF(1, 2);

/* Options are written "size=5 grid=hex rounded". */
mazemake_options *options_from(const char *words);
mm_maze *make(const char *words);

typedef struct {
    char *bytes;
    size_t size;
} blob;

blob written(const mm_maze *maze, const char *words);
blob read_file(const char *path);
void write_file(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *content);

/* Frees both. */
bool same_blobs(blob a, blob b);

/* By a search of its own over the public API. */
bool is_spanning_tree(const mm_maze *maze);

/* One of the choices, which are parted by bars; by a generator whose state is `noise`. */
const char *pick(const char *choices, uint32_t *noise);

/* Multiplied by ROUNDS in the environment. */
int rounds_of(int usual);

/* All but boxes, which are no maze without a quiz. */
size_t grid_count(void);

/* All but roads, which come last, and have tests of their own. */
size_t walled_grid_count(void);

double figure(const mm_maze *maze, mazemake_figure which);

typedef struct {
    int status;
    char *out, *err; /* until the next command */
} outcome;

/* In bash, with the built mazemake first on the PATH and $SOURCE naming the checkout. */
outcome shell(const char *format, ...) MM_PRINTF(1, 2);

/* `table` prints a saved plan from its header on, and `column` one column of that, which must have
 * no commas before or in it. */
#define COLUMN                                                                                     \
    "table() { sed -n '/,fingerprint/,$p' $1; }; column() { table $2 | awk -F, -v name=$1 'NR == " \
    "1 {while ($++at != name && at <= NF);} NR > 1 {print $at}'; }; "

/* `cells` prints columns whose names are parted by +, whatever commas they have. */
#define PLAN_CELLS                                                                                 \
    "cells() { sed -n '/,fingerprint/,$p' $2 | python3 -c \"import csv, sys; "                     \
    "[print(*(row.get(name, '') for name in '$1'.split('+'))) for row in "                         \
    "csv.DictReader(sys.stdin)]\"; }; "

/* Requires exit status 0, and returns standard output, which lasts until the next command. */
const char *succeed(const char *format, ...) MM_PRINTF(1, 2);

/* Requires that both commands succeed, and print the same. */
void expect_same_output(const char *first, const char *second);

/* Requires that the command succeeds and prints something, with no match for `pattern`, which is an
 * extended regular expression in either letter case. */
void expect_absent(const char *pattern, const char *command);

/* Requires exit status 0, and a warning that has `cause` in it; with NULL, no warning at all. */
void expect_warning(const char *cause, const char *command);

/* Requires that status, nothing on standard output, and one line of error that has `cause` in it.
 */
void expect_error(int status, const char *cause, const char *command);

/* Requires that qpdf, poppler, mutool and Ghostscript all read the file in silence. */
void expect_sound_pdf(const char *path);

#endif
