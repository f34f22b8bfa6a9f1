/* Inputs that seeded the fuzzers or once broke something. A name says whether it is accepted. */
#include "support/support.h"
#include "targets.h"

#include <glob.h>

TEST(each_input_is_accepted_or_refused_as_its_name_says)
{
    static const struct {
        const char *folder;
        fuzz_fn *run;
    } targets[] = {{"wall_list", fuzz_wall_list},
                   {"json", fuzz_json},
                   {"plan", fuzz_plan},
                   {"mask", fuzz_mask},
                   {"photo", fuzz_photo},
                   {"option", fuzz_option},
                   {"font", fuzz_font},
                   {"lines", fuzz_lines},
                   {"blocks", fuzz_blocks},
                   {"hex", fuzz_hex},
                   {"micromouse", fuzz_micromouse},
                   {"tiles", fuzz_tiles},
                   {"silhouette", fuzz_silhouette},
                   {"quiz", fuzz_quiz},
                   {"class_list", fuzz_class_list},
                   {"theme", fuzz_theme},
                   {"scenery", fuzz_scenery},
                   {"request", fuzz_request},
                   {"options_file", fuzz_options_file},
                   {"picture_notes", fuzz_picture_notes}};
    for (size_t t = 0; t < MM_COUNT(targets); t++) {
        glob_t found;
        assert_int_equal(
            glob(text("%s/tests/fuzz/inputs/%s/*", SOURCE_DIR, targets[t].folder), 0, NULL, &found),
            0);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const blob input = read_file(found.gl_pathv[i]);
            const bool good = strncmp(strrchr(found.gl_pathv[i], '/'), "/good-", 6) == 0;
            CHECK(targets[t].run((const uint8_t *)input.bytes, input.size) == good, "%s",
                  found.gl_pathv[i]);
            free(input.bytes);
        }
        globfree(&found);
    }
}

RUN_TESTS(CASE(each_input_is_accepted_or_refused_as_its_name_says))
