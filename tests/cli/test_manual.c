#include "support/support.h"

/* Each page's indented commands run in order, in a folder that has only samples/. */
TEST(the_commands_that_the_manual_shows_work)
{
    const char *count =
        succeed("total=0\n"
                "for page in \"$SOURCE\"/README.md \"$SOURCE\"/docs/*.md "
                "\"$SOURCE\"/samples/README.md; do\n"
                "  rm -rf page; mkdir page; cp -r \"$SOURCE/samples\" page\n"
                "  sed -nE 's/^    ((mazemake|for|printf) .*)/\\1/p' \"$page\" >commands\n"
                "  (cd page; bash -ex -o pipefail ../commands >/dev/null 2>../said) || { cat said; "
                "exit 1; }\n"
                "  if grep 'warning:' said; then exit 1; fi\n"
                "  total=$((total + $(wc -l <commands)))\n"
                "done; echo $total");
    assert_true(strtol(count, NULL, 10) > 25);
    succeed("mazemake | sed -n '/ -o /s/^  mazemake/mazemake/p' >commands; test -s "
            "commands; bash -e commands");
}

TEST(the_options_page_is_the_option_table)
{
    succeed("\"%s/cli/program/mazemake-reference\" markdown | diff - <(echo; sed -n '/^## Which "
            "maze/,$p' "
            "\"$SOURCE/docs/options.md\")",
            BINARY_DIR);
}

TEST(every_link_leads_somewhere)
{
    assert_string_equal(
        succeed("cd \"$SOURCE\"; for page in README.md docs/*.md samples/README.md; do\n"
                "  sed -n 's/](\\([^)#]*\\)/\\n@\\1\\n/gp' $page | sed -n 's/^@//p' | while read "
                "-r link; do\n"
                "    test -e \"$(dirname $page)/$link\" || echo $page $link; done; done"),
        "");
}

RUN_TESTS(CASE(the_commands_that_the_manual_shows_work), CASE(the_options_page_is_the_option_table),
          CASE(every_link_leads_somewhere))
