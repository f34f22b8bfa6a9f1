/* No input is overwritten, and what was saved notices that one has changed. */
#include "support/support.h"

#define SERIF "/usr/share/fonts/truetype/dejavu/DejaVuSerif-Bold.ttf"
#define SANS "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define WALLS(plan) "mazemake -q --plan " plan " -f json | jq -ec .passages"

static void draw(const char *path, const char *corners)
{
    succeed("echo '<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\"><path "
            "d=\"M%sZ\"/></svg>' | "
            "rsvg-convert -w 200 -o %s",
            corners, path);
}

static void make_files(void)
{
    draw("a.png", "1 8 8 8 4 1");
    draw("end.png", "1 1 8 1 4 8");
    write_text("q.csv", "Sheep?,lamb,calf\nWater?,ice,fog\n");
    succeed("cp " SERIF " f.ttf; cp " SANS " p.ttf");
}

TEST(no_file_that_a_run_reads_is_overwritten)
{
    static const char *const calls[] = {"book -n 2 --cover-picture a.png -o b.pdf --cover a.png",
                                        "-i m.png -o a.png",
                                        "-i m.png -o ./end.png",
                                        "-i quiz.svg -f json -o q.csv",
                                        "-i from.svg -o maze.json",
                                        "--options one.txt --options two.txt -o one.txt",
                                        "--spell words.txt -f pdf -o words.txt",
                                        "--exclude hand.csv -o a.png",
                                        "--plan font.csv -f json -o f.ttf"};
    make_files();
    write_text("one.txt", "size 4\n");
    write_text("two.txt", "seed 1\n");
    write_text("words.txt", "cat\n");
    write_text("hand.csv", "seed,shape\n1,a.png\n");
    write_text("font.csv", "mask-text,font\nHi,f.ttf\n");
    succeed("mazemake --shape a.png --start-picture end.png -o m.png; mazemake --quiz q.csv -o "
            "quiz.svg\n"
            "mazemake 4 4 | mazemake -i - -o maze.json; mazemake -i maze.json -o from.svg; cksum * "
            ">.before");
    for (size_t i = 0; i < MM_COUNT(calls); i++)
        expect_error(2, "is read by this run, and would be overwritten",
                     text("mazemake %s", calls[i]));
    succeed("cksum * | cmp - .before");
}

TEST(a_plan_is_saved_over_itself_only_if_nothing_is_lost)
{
    succeed("mazemake -n 2 -o a.pdf --save-plan p.csv; mazemake --plan p.csv -o a.pdf --save-plan "
            "p.csv\n"
            "sed '1s/$/,Page (my notes)/; 2s/$/,too easy/' p.csv >column.csv; sed '1i Autumn book' "
            "p.csv "
            ">row.csv");
    for (size_t i = 0; i < 2; i++) {
        const char *name = i ? "row.csv" : "column.csv";
        const outcome result = shell("mazemake --plan %s -o a.pdf --save-plan %s", name, name);
        CHECK(result.status == 2 && strstr(result.err, "has notes of yours"), "%s", result.err);
    }
    succeed("grep 'too easy' column.csv; grep Autumn row.csv");
}

TEST(another_needs_the_run_that_it_changes)
{
    expect_error(2, "give that run's --seed, or its saved --plan",
                 "mazemake book -n 3 --another 2 -o b.pdf");
    succeed("mazemake book -n 3 -o b.pdf --save-plan p.csv; mazemake book --plan p.csv --another 2 "
            "-o b.pdf --save-plan q.csv");
    assert_string_equal(shell(COLUMN "diff <(table p.csv) <(table q.csv) | head -n 1").out,
                        "3c3\n");
}

static const char *const uses[][3] = {
    {"--shape", "a.png", "cp end.png a.png"},
    {"--mask", "a.png", "cp end.png a.png"},
    {"--quiz", "q.csv", "sed -i s/lamb/kid/ q.csv"},
    {"--finish-picture", "end.png", "cp a.png end.png"},
    {"--mask-text Mia --font", "f.ttf", "cp p.ttf f.ttf"},
    {"--shape umbrella --picture-font", "p.ttf", "printf x >>p.ttf"}};

TEST(a_plan_holds_its_files_and_moves_with_them)
{
    for (size_t i = 0; i < MM_COUNT(uses); i++) {
        make_files();
        succeed("rm -rf book moved; mkdir book; mv %s book; cd book\n"
                "mazemake %s %s -o ../first.json --save-plan plans/new/p.csv; cd ..; mv book moved",
                uses[i][1], uses[i][0], uses[i][1]);
        expect_same_output("jq -c .passages first.json", WALLS("moved/plans/new/p.csv"));
    }
    succeed("mazemake --mask-text Mia -o first.json --save-plan p.csv");
    expect_same_output("jq -c .passages first.json", WALLS("p.csv --font " SERIF));
}

TEST(a_changed_file_is_an_error_until_it_is_accepted)
{
    for (size_t i = 0; i < MM_COUNT(uses); i++) {
        make_files();
        succeed("mazemake --seed 1 %s %s -o m.svg --save-plan p.csv; mazemake -i m.svg -o "
                "again.png; %s",
                uses[i][0], uses[i][1], uses[i][2]);
        const char *accepting =
            text("%s %s", strrchr(uses[i][0], ' ') ? strrchr(uses[i][0], ' ') + 1 : uses[i][0],
                 uses[i][1]);
        expect_error(1, text("row 2: %s has changed since the plan was saved", uses[i][1]),
                     "mazemake --plan p.csv -f svg");
        expect_error(1, text("to accept it, add %s", accepting), "mazemake -i m.svg -f svg");
        if (strcmp(uses[i][0], "--mask") != 0 &&
            !strstr(uses[i][0], "mask-text")) /* whose walls its pixels give */
            expect_error(1, "is not as it was", "mazemake -i again.png -f svg");
        expect_warning(NULL,
                       text("mazemake -i m.svg %s -o accepted.svg; mazemake -i accepted.svg -f svg",
                            accepting));
        expect_warning(
            NULL, "sed -E 's/checksums,//; s/,f[0-9a-f]{16},/,/' p.csv | mazemake --plan - -f svg");
    }
    make_files();
    succeed("mazemake --quiz q.csv -o m.svg --save-plan p.csv; sed -i 's/$/\\r/' q.csv; mazemake "
            "-i m.svg -f svg\n"
            "cp q.csv r.csv; echo 'Legs?,8' >>r.csv; sed s/q.csv/r.csv/ p.csv | mazemake --plan - "
            "-f svg");
}

TEST(an_answer_is_not_plain_in_a_file)
{
    static const char *const secrets[][2] = {{"--spell \"Zoë's fly\"", "fly"},
                                             {"--hidden whale", "whale"},
                                             {"--hidden-text CAT", "cat"}};
    for (size_t i = 0; i < MM_COUNT(secrets); i++) {
        succeed("mazemake --seed 1 %s -o m.png -o m.svg -o m.json -o m.pdf", secrets[i][0]);
        expect_absent(secrets[i][1], "head -c 600 m.png; cat m.svg; pdfinfo m.pdf");
        expect_same_output("cat m.json m.json",
                           "mazemake -i m.png -f json; mazemake -i m.svg -f json");
    }
    write_text("class.csv", "name,level\nAda,2\nBen,5\n");
    succeed("mazemake --names class.csv --hide-level -o '{name}.pdf'");
    expect_absent("difficulty|level|size",
                  "pdfinfo Ada.pdf | grep -v 'e size'; pdftotext Ada.pdf -");
}

TEST(a_list_of_words_gives_a_sheet_for_each)
{
    static const char *const lists[] = {
        "cat\nbig dog\nword\n", "Week 3 words\r\n1. cat\r\n2. big dog\r\n3. word\r\n",
        "cat, big dog, word", "No,Word,Meaning\n1,cat,a pet\n2,big dog,\n3,word,\n",
        "1,cat\n2,big dog\n3,word\n"};
    for (size_t i = 0; i < MM_COUNT(lists); i++) {
        write_text("words.TXT", lists[i]);
        assert_string_equal(succeed("rm -rf w; mazemake --spell words.TXT -o 'w/{n}.json'; jq -r "
                                    ".spells w/* | paste -sd '|'"),
                            "cat|big dog|word\n");
    }
    write_text("words.csv", "cat,a pet\ndog,another\n");
    expect_error(2, "row 1: 'cat', 'a pet' may be several words",
                 "mazemake --spell words.csv -o w.pdf");
    expect_error(2, "row 3: 'Test on Friday' may be more",
                 "printf 'cat\\ndog\\nTest on Friday' >w.txt; mazemake --spell w.txt -o w.pdf");
    expect_error(1, "cannot read lost.txt", "mazemake --spell lost.txt -o w.pdf");
    expect_error(2, "each list the sheets",
                 "printf 'size\\n9' | mazemake --plan - --spell words.csv -o w.pdf");
    write_text("week.txt", "cat\ndog\n");
    assert_string_equal(succeed("rm -rf w; printf 'name,spell\\nAda,\\nBen,owl\\nCy,' | mazemake "
                                "--names - --spell week.txt -o 'w/{n}{name}.json'; cd w; for f in "
                                "*; do echo $f $(jq -r .spells $f); done | xargs"),
                        "1Ada.json cat 2Ada.json dog 3Ben.json owl 4Cy.json cat 5Cy.json dog\n");
}

TEST(a_checksum_goes_by_what_a_file_says_and_is_used_for)
{
    make_files();
    succeed("mkdir -p s f; cp a.png s/i.png; cp end.png f/i.png\n"
            "mazemake --start-picture s/i.png --finish-picture f/i.png -o m.svg --save-plan p.csv; "
            "cp a.png f/i.png");
    expect_error(1, "f/i.png has changed", "mazemake --plan p.csv -f svg");
    write_text("q.csv", "Caf\xe9?,oui,non\n");
    succeed("mazemake --quiz q.csv --encoding cp1252 -o m.svg");
    expect_error(1, "q.csv is not as it was", "mazemake -i m.svg --encoding koi8-r -f svg");
    write_text("q.csv", "Café?,oui,non\n");
    succeed("mazemake -i m.svg -f svg");
}

TEST(a_heading_among_words_to_spell_gets_no_sheet)
{
    write_text("words.txt", "rain\ntrain\n\nChallenge words\nexplain\n");
    expect_warning("'Challenge words') is passed over", "mazemake --spell words.txt -o w.pdf");
    assert_string_equal(succeed("pdfinfo w.pdf | awk '/^Pages/ {print $2}'"), "3\n");
}

RUN_TESTS(CASE(no_file_that_a_run_reads_is_overwritten),
          CASE(a_plan_is_saved_over_itself_only_if_nothing_is_lost),
          CASE(another_needs_the_run_that_it_changes),
          CASE(a_plan_holds_its_files_and_moves_with_them),
          CASE(a_changed_file_is_an_error_until_it_is_accepted),
          CASE(an_answer_is_not_plain_in_a_file), CASE(a_list_of_words_gives_a_sheet_for_each),
          CASE(a_checksum_goes_by_what_a_file_says_and_is_used_for),
          CASE(a_heading_among_words_to_spell_gets_no_sheet))
