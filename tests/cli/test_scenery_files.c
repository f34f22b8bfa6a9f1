/* What a scenery's file and a list of pictures say. */
#include "assets.h"
#include "built_in_files.h"
#include "support/pixels.h"
#include "values.h"

TEST(pictures_after_a_name_take_the_place_of_its_characters)
{
    mm_task task = {0};
    mm_assets assets = {.fonts = NULL};
    const mm_scenery *scenery =
        mm_load_scenery(&assets, "jungle rex owl", false, MM_NOT_PRINTED, &task);
    assert_non_null(scenery);
    unsigned subjects = 0, plants = 0;
    for (const mm_thing *thing = scenery->things; thing < scenery->things + scenery->thing_count;
         thing++) {
        const bool is_listed =
            thing->code == mm_picture_named("rex") || thing->code == mm_picture_named("owl");
        assert_true(is_listed || !mm_is_subject(thing->picture) || mm_is_pastime(thing->picture) ||
                    thing->habitat >= MM_TO_COLLECT || mm_ends_road(thing->habitat));
        subjects += is_listed;
        plants += thing->code == mm_picture_named("vines");
    }
    assert_true(subjects >= 2 && plants == 1);
    mm_assets_free(&assets);
    expect_error(2, "give it first", "mazemake --scenery 'owl jungle' -f svg");
}

TEST(the_seed_chooses_among_a_scenerys_colours)
{
    write_text("s.csv", "sky,#010203,#040506\nground,#070809,#ffffff\npicture\nowl\n");
    assert_string_equal(
        succeed("for seed in $(seq 20); do mazemake --seed $seed --scenery s.csv -f svg | grep -o "
                "-E '#0[147]0[258]0[369]' | sort -u | xargs; done | sort -u"),
        "#010203 #070809\n#040506\n");
}

TEST(each_mood_may_have_a_surface_of_its_own)
{
    const char *marked =
        "printf 'surface,%s\\nroad,white\\nedge,black\\npicture\\ntuft\\n' >s.csv; for seed in "
        "$(seq 20); do mazemake --seed $seed --scenery s.csv -f svg | "
        "awk '/#ccc/ {n = 1} END {print n + 0}'; done | sort -u | xargs";
    assert_string_equal(succeed(marked, "gravel"), "1\n");
    assert_string_equal(succeed(marked, "gravel,plain"), "0 1\n");
}

TEST(a_copy_of_a_scenery_is_that_scenery_however_it_is_saved)
{
    static const char *const savings[] = {"cat",
                                          "sed 's/$/\\r/'",
                                          "tr , ';'",
                                          "iconv -t UTF-16",
                                          "sed 's/$/,,/; s/,/, /g'",
                                          "sed 's/^picture,place/Picture,PLACE/; s/color/Colour/'"};
    for (size_t i = 0; i < MM_COUNT(savings); i++)
        expect_same_output(text("%s <$SOURCE/samples/scenery/farm.csv >mine.csv; mazemake --seed 1 "
                                "--scenery mine.csv -f pdf",
                                savings[i]),
                           "mazemake --seed 1 --scenery farm -f pdf");
    expect_same_output(
        "printf 'skyline,firs\\npicture\\noak' >a.csv; mazemake --seed 1 --scenery a.csv -f pdf",
        "printf 'skyline,firs\\npicture,place\\noak' >a.csv; mazemake --seed 1 --scenery a.csv -f "
        "pdf");
}

TEST(a_users_file_may_have_pictures_beside_it_and_is_never_overwritten)
{
    succeed("mkdir own; mazemake --seed 1 -s 3 --color red -o own/logo.png; printf "
            "'picture,size\\nlogo.png,150\\n' >own/s.csv\n"
            "mazemake --seed 1 --scenery own/s.csv -o own/a.svg; grep -c '<image' own/a.svg");
    expect_same_output("mazemake -i own/a.svg -f svg", "cat own/a.svg");
    expect_error(2, "own/logo.png", "mazemake --seed 1 --scenery own/s.csv -o own/logo.png");
    expect_error(1, "is not as it was", "echo owl >>own/s.csv; mazemake -i own/a.svg -f svg");
}

TEST(a_bad_scenery_gets_one_line)
{
    static const char *const files[][2] = {
        {"picture\\nowel", "s.csv: row 2"},
        {"picture\\nowel", "did you mean owl?"},
        {"picture\\n한", "has no 한"},
        {"picture\\ngone.png", "gone.png"},
        {"skyline,none\\npicture,place\\nsun,sky", "'sky' needs a skyline"},
        {"picture,place\\nowl,tree", "one of land"},
        {"picture,size\\nowl,big", "column size"},
        {"picture,sise\\nowl,5", "did you mean size?"},
        {"picture,size\\nowl,5,5", "more cells"},
        {"material,hedge,straw\\npicture\\nowl", "one of hedge"},
        {"skies,blue\\npicture\\nowl", "one of sky"},
        {"sky,bleu\\npicture\\nowl", "bleu"},
        {"sky,red,red,red,red\\npicture\\nowl", "one to three colours"},
        {"picture,place\\nsee-saw,sky", "'land', 'air' or 'dead-end'"},
        {"picture,group\\nsee-saw,2", "only once"},
        {"sky,blue", "column 'picture'"}};
    for (size_t i = 0; i < MM_COUNT(files); i++) {
        const outcome result = shell("printf '%s\\n' >s.csv; mazemake --scenery s.csv -o "
                                     "a-%zu.png; [ $? -gt 0 -a ! -e a-%zu.png ]",
                                     files[i][0], i, i);
        CHECK(result.status == 0 && strstr(result.err, files[i][1]) && !strchr(result.err, '\n')[1],
              "%s: %s", files[i][0], result.err);
    }
    expect_error(2, "did you mean farm?", "mazemake --scenery farn -f svg");
    expect_error(2, "did you mean rabbit?", "mazemake --scenery 'owl rabit' -f svg");
    expect_error(1, "missing.csv", "mazemake --scenery missing.csv -f svg");
}

RUN_TESTS(CASE(pictures_after_a_name_take_the_place_of_its_characters),
          CASE(the_seed_chooses_among_a_scenerys_colours),
          CASE(each_mood_may_have_a_surface_of_its_own),
          CASE(a_copy_of_a_scenery_is_that_scenery_however_it_is_saved),
          CASE(a_users_file_may_have_pictures_beside_it_and_is_never_overwritten),
          CASE(a_bad_scenery_gets_one_line))
