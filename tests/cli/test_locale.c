#include "support/support.h"

#include <locale.h>

/* Turkish has a decimal comma, and a capital I that is not i's. */
TEST(the_callers_locale_changes_nothing)
{
    static const char *const formats[] = {"format=svg", "format=pdf", "format=json", "format=png"};
    static const char words[] = "seed=1 grid=TRIANGLE size=6 braid=0.25 cell=7.5mm color=INDIGO";
    mm_maze *maze = make(words);
    blob plain[MM_COUNT(formats)];
    for (size_t i = 0; i < MM_COUNT(formats); i++)
        plain[i] = written(maze, text("%s %s", words, formats[i]));
    mazemake_maze_free(maze);

    setenv("LOCPATH", succeed("localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8; printf %%s \"$PWD\""), 1);
    assert_non_null(setlocale(LC_ALL, "tr_TR.UTF-8"));
    assert_string_equal(text("%.1f", 0.5), "0,5");
    mazemake_options *options = options_from(words);
    assert_int_equal(mazemake_read_memory(options, plain[2].bytes, plain[2].size, &maze, NULL),
                     MAZEMAKE_OK);
    for (size_t i = 0; i < MM_COUNT(formats); i++)
        assert_true(same_blobs(plain[i], written(maze, text("%s %s", words, formats[i]))));
    mazemake_maze_free(maze);
    mazemake_options_free(options);
}

/* glibc never frees its copy of LOCPATH. */
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void) /* NOLINT */
{
    return "leak:__argz_add_sep\n";
}

RUN_TESTS(CASE(the_callers_locale_changes_nothing))
