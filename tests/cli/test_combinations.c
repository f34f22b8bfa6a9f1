/* Options drawn at random, one from each group. ROUNDS in the environment multiplies the rounds. */
#include "support/pixels.h"

static void expect_valid(const char *format, const char *call)
{
    if (strcmp(format, "png") == 0) {
        free(decode_png(read_file("out")).rgba);
        return;
    }
    const char *check = format[0] == 's' ? "rsvg-convert out 2>&1 >/dev/null"
                        : format[0] == 'p'
                            ? "qpdf --check out >/dev/null && pdftoppm -r 10 out 2>&1 >/dev/null"
                        : format[0] == 'h' ? "iconv -f UTF-8 out | tail -n 1 | grep -q '</html>'"
                        : format[0] == 't' ? "iconv -f UTF-8 out >/dev/null"
                                           : "mazemake solve out >/dev/null";
    const outcome checked = shell(
        "%s; [ $? = 0 ] && { [ ! -e cover.pdf ] || qpdf --check cover.pdf >/dev/null; }", check);
    CHECK(checked.status == 0 && !*checked.out, "%s: %s%s", call, checked.out, checked.err);
}

/* Returns whether it was made. */
static bool is_made_or_refused(const char *format, const char *call)
{
    const outcome result = shell("rm -f out cover.pdf; %s 2>&1 | sed /warning:/d; status=$?; [ -e "
                                 "out ] || echo none; exit $status",
                                 call);
    if (result.status == 0)
        expect_valid(format, call);
    else
        CHECK(result.status == 2 && strncmp(result.out, "mazemake: ", 10) == 0 &&
                  strcmp(strchr(result.out, '\n'), "\nnone\n") == 0,
              "%s: %s", call, result.out);
    return result.status == 0;
}

typedef struct {
    const char *formats, *for_paper;
    const char *const *groups;
    size_t group_count;
} menu;

/* Two in five must be made, or refusals alone would pass. */
static void try_rounds(menu options, int rounds)
{
    rounds = rounds_of(rounds);
    uint32_t noise = 1;
    int made = 0;
    for (int round = 0; round < rounds; round++) {
        const char *format = pick(options.formats, &noise);
        const char *call = text("mazemake --seed %d -f %s -o out %s", round, format,
                                format[1] == 'd' ? pick(options.for_paper, &noise) : "");
        for (size_t i = 0; i < options.group_count; i++)
            call = text("%s %s", call, pick(options.groups[i], &noise));
        made += is_made_or_refused(format, call);
    }
    print_message("%d of %d were made\n", made, rounds);
    assert_true(5 * made > 2 * rounds);
}

TEST(plain_mazes_give_a_valid_file_or_a_clear_refusal)
{
    static const char *const groups[] = {
        "-s 1|-s 2|-s 1x5|-s 7x2|-s 9|-s 14x8|-s 5..9",
        "|||-a wilson|-a eller|-a prim|--no-shuffle",
        "|||--grid hex|--grid triangle|--grid polar|--grid roads",
        "|||||--scenery farm|--scenery space --art line|--scenery 'cat sun' --road-color pink",
        "|||||--shape star|--shape circle|--mask-text Hi|--mask-text o --mask-invert",
        "|||--braid 1|--braid .3|--weave .7",
        "|||--difficulty easy|--difficulty expert",
        "|||--start random|--start farthest|--start center|--start 1,1|--closed",
        "|||--finish farthest|--finish left|--finish random",
        "||--style paths|--style tubes",
        "||||--cell 2|--cell 3.3mm|--width 200|--height 61|--width 1in --height 3in",
        "||||-t 1|-t 0.3|-t 9|-m 0|-m 2cm",
        "|--rounded",
        "||--heatmap",
        "|--solution",
        "||--marks dots|--marks none",
        "|||--background transparent|--background navy --color white"};
    static const char paper[] =
        "|||-n 3 --per-page 2 --answers 3|--poster 2x1|--fill --landscape|book -n 3 --paper a5 "
        "--single-sided|--paper 2x2in --name-date --title Hello|--press lulu -n 2";
    try_rounds((menu){"png|png|svg|svg|pdf|pdf|json|walls|text", paper, groups, MM_COUNT(groups)},
               300);
}

TEST(so_do_pictures_lessons_and_themes)
{
    static const char *const groups[] = {
        "||-s 3|-s 9|-s 14x8|-s 17",
        "||--grid hex|--grid octagon|--grid organic|--grid organic|--grid triangle|--grid polar",
        "|||--shape cat|--shape heart --smooth|--shape logo.svg --keep-holes|--mask-text Hi "
        "--smooth|--shape pumpkin",
        "||--difficulty 1|--difficulty 4|--age 3|--age 6|--braid .5",
        "|||||||||--spell fox|--multiples 4|--quiz plus|--hidden star|--weave .5",
        "||--start-picture mouse|--start-picture logo.svg|--theme space|--theme classic",
        "||--finish-picture cheese|--finish center --finish-picture egg|--finish farthest|--closed",
        "|||--style paths|--style tubes",
        "||||--cell 5|--width 300|--width 400 --height 210|--scale 2|--size fit --cell 30 --width "
        "300 --height 200",
        "||--rounded|-t 1|-m 0",
        "|||--heatmap|--heatmap-colors red,gold,blue",
        "||--solution|--solution --animate",
        "|||--caption '<Zoë & co>'|--caption שלום|--title 'A \"title\"' --lang de",
        "||||--color '#0008'|--color currentColor|--background transparent|--options look.txt"};
    static const char paper[] =
        "||-n 2 --answers 4 --another 2|--poster 2x2|--names names.txt --per-page 2 "
        "--same-maze|--text-size 24pt --name-date --lang ar|"
        "book -n 2 --cover cover.pdf --paper 6x9in|book -n 3 --stock color --extra "
        "how-to,certificate --hide-level|--press ingram --ornament 'star egg'";
    succeed("mazemake pictures fish -o logo.svg; printf 'Ada\\nBen\\nCy\\n' >names.txt; printf "
            "'rounded\\ncolor teal\\n' >look.txt");
    try_rounds((menu){"png|png|svg|svg|pdf|pdf|pdf|html|json", paper, groups, MM_COUNT(groups)},
               200);
}

RUN_TESTS(CASE(plain_mazes_give_a_valid_file_or_a_clear_refusal),
          CASE(so_do_pictures_lessons_and_themes))
