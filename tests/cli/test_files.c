/* Files, signals and the process's limits. */
#include "support/support.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(links_and_devices_are_written_through)
{
    succeed(
        "echo old >real.txt; chmod 640 real.txt; ln -s real.txt link.txt; ln -s later.txt "
        "dangling.txt; mkfifo pipe\n"
        "mazemake --seed 1 >want; cat pipe >piped & mazemake --seed 1 -o link.txt -o dangling.txt "
        "-o pipe -o /dev/null -o a/b/c.txt; wait\n"
        "test -L link.txt -a -L dangling.txt -a -p pipe -a -c /dev/null -a $(stat -c %%a real.txt) "
        "= 640\n"
        "for f in real.txt later.txt piped a/b/c.txt; do cmp want $f; done\n"
        "echo first >log; mazemake --seed 1 -o /dev/stdout >>log; cmp log <(echo first; cat want)");
}

TEST(a_failed_run_harms_no_file)
{
    succeed("mkdir kept; echo old | tee kept/m.png kept/m.pdf");
    expect_error(1, "No space left", "mazemake -q -o kept/m.png -o /dev/full");
    expect_error(1, "No space left", "mazemake -q -f pdf >/dev/full");
    expect_error(1, "File too large", "ulimit -f 2; mazemake -q -o kept/m.png -o kept/m.pdf");
    expect_error(1, "Is a directory", "mazemake -f png -o kept");
    expect_error(1, "Not a directory", "mazemake -o kept/m.png/x.png");
    assert_string_equal(succeed("cat kept/*; ls -A kept"), "old\nold\nm.pdf\nm.png\n");
}

TEST(no_output_lands_on_an_input_or_on_another_output)
{
    succeed("echo '###' >m1.txt; printf 'mask\\nm1.txt\\n' >masks.csv; printf "
            "'seed,size\\n7,9\\n7,5\\n' >seeds.csv; mkdir ns; echo old >ns/1.txt");
    expect_error(2, "would be overwritten", "mazemake --plan masks.csv -f text -o ./m1.txt");
    expect_error(2, "would be overwritten", "mazemake --mask m1.txt -f text -o 'm{n}.txt'");
    expect_error(2, "both name", "mazemake -o s.svg --solution-to ./s.svg");
    expect_error(2, "same seed", "mazemake --plan seeds.csv -o '{seed}.txt'");
    expect_error(2, "drop --no-shuffle", "mazemake -q --no-shuffle -n 3 -o 'ns/{n}.txt'");
    expect_error(1, "Not a directory", "mazemake --archive m1.txt");
    assert_string_equal(succeed("cat m1.txt ns/*"), "###\nold\n");
}

/* Root may write anywhere, so it runs a copy of the program as nobody. */
TEST(a_missing_permission_is_an_error)
{
    const char *program =
        geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups ./copy" : "./copy";
    succeed("chmod 755 .; cp \"$(command -v mazemake)\" copy; mkdir -m 555 locked; mkdir -m 777 "
            "open; echo old >open/m.png; chmod 444 open/m.png");
    expect_error(1, "Permission denied", text("%s -o locked/m.png", program));
    expect_error(1, "Permission denied", text("%s -o open/m.png", program));
    assert_string_equal(succeed("cat open/m.png"), "old\n");
}

TEST(binary_formats_never_go_to_a_terminal)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    expect_error(2, "terminal", text("mazemake -f png >%s", ptsname(terminal)));
    expect_error(2, "terminal", text("mazemake -f pdf -o %s", ptsname(terminal)));
    succeed("mazemake -s 2 -f text >%s", ptsname(terminal));
    close(terminal);
}

/* Signals the program once it has begun a file in busy/. */
static void interrupt(int number, const char *call)
{
    succeed("rm -rf busy; mkdir busy; echo old >busy/old.png");
    const pid_t child = fork();
    if (child == 0) {
        (void)signal(number, SIG_DFL);
        execlp("bash", "bash", "-c", text("exec mazemake -q %s", call), (char *)NULL);
        _exit(127);
    }
    int status = 0;
    while (shell("ls -A busy | grep -qv '^old.png$'").status != 0)
        assert_int_equal(waitpid(child, &status, WNOHANG), 0);
    assert_true(kill(child, number) == 0 && waitpid(child, &status, 0) == child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == number);
    assert_string_equal(
        succeed("cat busy/old.png; find busy -name '*.svg' ! -exec grep -q '</svg>' {} ';' -print"),
        "old\n");
    assert_string_equal(succeed("find busy -name '.*'"), "");
}

TEST(a_signal_leaves_no_partial_file)
{
    interrupt(SIGINT, "-s 500 --grid hex --cell 200 -o busy/old.png");
    interrupt(SIGTERM, "-s 500 --grid hex --cell 200 -o busy/old.png");
    interrupt(SIGINT, "-n 100000 -s 100 -j 3 -o 'busy/{n}.svg'");
}

TEST(a_closed_pipe_ends_the_run_quietly_and_cleanly)
{
    const outcome result = shell("mkdir shut; env --default-signal=PIPE mazemake -q -s 600 -o "
                                 "shut/m.png -o - | head -1; ls -A shut");
    assert_string_equal(result.out, "MAZE 600 600\n");
    assert_string_equal(result.err, "");
}

TEST(many_processes_can_share_a_folder_and_an_archive)
{
    assert_string_equal(
        succeed("for i in $(seq 24); do mazemake --seed $((i %% 2)) -s 60 -o shared/deep/m.txt "
                "--archive vault & done; wait\n"
                "ls -A shared/deep; ls -A vault | wc -l; for f in shared/deep/m.txt vault/*; do "
                "mazemake stats --json $f; done | grep -c '\"perfect\": true'\n"
                "cat vault/* | grep -cE '\"generation_seconds\": [0-9]+\\.[0-9]{9},'"),
        "m.txt\n24\n25\n24\n");
}

/* Sanitisers need stack and address space of their own. */
TEST(large_work_fits_small_limits)
{
#ifdef SANITIZED
    skip();
#endif
    succeed("ulimit -s 256; mazemake -s 2000 -a backtracker --solution -o big.png -o big.txt; "
            "mazemake solve big.txt big.path; mazemake book -n 3 -o b.pdf");
    succeed("ulimit -v 102400; mazemake book -n 1000 -s 44 -j 1 -o book.pdf");
    succeed("qpdf --check book.pdf");
    succeed("mazemake -s 1100 -o big.svg; rsvg-convert -w 50 big.svg >/dev/null");
    expect_error(1, "out of memory",
                 "ulimit -v 60000; mazemake -q -s 20000 -a backtracker -o /dev/null");
}

TEST(what_will_fail_is_refused_before_the_first_file)
{
    succeed("mkdir early; printf '#\\n%%.0s' {1..6} >l.txt; echo '#######' >>l.txt\n"
            "printf '#%%40s#\\n' >fine.txt; printf 'mask,size\\n,5\\nfine.txt,2\\n' >fine.csv\n"
            "mazemake 3 3 open.txt; printf 'MAZE 1 2\\n0 0 0 1\\n' >shut.txt");
    expect_error(2, "too few different mazes",
                 "mazemake -q -j 1 --mask l.txt -n 3 -o 'early/{n}.png'");
    expect_error(2, "row 3: the mask is too fine",
                 "mazemake -j 1 --plan fine.csv -o 'early/{n}.png'");
    expect_error(1, "shut.txt: there is no route",
                 "mazemake -j 1 -i open.txt -i shut.txt --solution -o 'early/{n}.png'");
    expect_error(2, "--width makes the maze",
                 "mazemake --shape star -s 5 --paper 200x165mm --width 130mm -o early/x.pdf");
    assert_string_equal(succeed("ls -A early"), "");
    succeed("mazemake -s 370 --start left -o edge.pdf");
}

TEST(names_are_compared_as_the_files_that_they_will_be)
{
    static const char *const cases[][2] = {
        {"-n 3 -o 'new/{n}.png' --solution-to './new/{n}.png'", "both name"},
        {"--seed 1 -o 'x{seed}.png' --solution-to 'x{n}.png'", "both name"},
        {"-o new//a/x.png --solution-to \"$PWD/new/b/../a/./x.png\"", "both name"},
        {"-o new/x.png --solution-to to-new/x.png", "both name"},
        {"-o real/x.png --solution-to to-real/x.png", "both name"},
        {"-o real/x.png --solution-to to-x.png", "both name"},
        {"-o real/old.png --solution-to hard.png", "both name"},
        {"-f png --solution-to real/old.png >>real/old.png", "both name"},
        {"-n 12 -o 'x{n}1.png' -o 'x1{n}.png'", "are one file"},
        {"-n 2 -o 'x{n}.pdf' -o x1.pdf", "are one file"},
        {"-n 2 -o '{n}/../x.png'", "are one file"},
        {"-o real/x.png -o to-x.svg", "are one file"},
        {"-o x.png -o x.png-2.png -o x.png/y.png", "both a file and a folder"},
        {"-o x.json --archive x.json", "both a file and a folder"},
        {"--mask mask.txt -f text -o new/../mask.txt", "would be overwritten"},
        {"--mask - -f text -o mask.txt <mask.txt", "would be overwritten"}};
    char *before = strdup(succeed("mkdir -p named/real; cd named; echo old >real/old.png; echo "
                                  "'##' >mask.txt; ln real/old.png hard.png\n"
                                  "ln -s new to-new; ln -s real to-real; ln -s real/x.png "
                                  "to-x.png; ln -s to-x.png to-x.svg; mkdir 3.png; ls -lR"));
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        expect_error(2, cases[i][1], text("cd named; mazemake %s", cases[i][0]));
    expect_error(1, "3.png: Is a directory", "cd named; mazemake -n 3 -o '{n}.png'");
    assert_string_equal(succeed("cd named; ls -lR"), before);
    free(before);
    succeed("cd named; mazemake -o same.png -o ./same.png; mazemake -f ascii --solution-to - "
            ">both; test $(wc -l <both) = 82");
}

TEST(solve_and_stats_never_write_over_a_maze)
{
    succeed("mkdir two; cd two; mazemake -o m1.txt -o m2.txt -o m3.json; cksum m* >sums");
    expect_error(2, "m2.txt holds a maze", "cd two; mazemake solve m?.txt");
    expect_error(2, "m3.json holds a maze", "cd two; mazemake stats m1.txt -o m3.json");
    succeed("cd two; cksum m* | cmp - sums\n"
            "for twice in 1 2; do mazemake solve m1.txt path.txt; mazemake stats m1.txt -o s.json; "
            "mazemake stats -o s.txt; done");
}

RUN_TESTS(CASE(links_and_devices_are_written_through), CASE(a_failed_run_harms_no_file),
          CASE(no_output_lands_on_an_input_or_on_another_output),
          CASE(a_missing_permission_is_an_error), CASE(binary_formats_never_go_to_a_terminal),
          CASE(a_signal_leaves_no_partial_file),
          CASE(a_closed_pipe_ends_the_run_quietly_and_cleanly),
          CASE(many_processes_can_share_a_folder_and_an_archive),
          CASE(large_work_fits_small_limits), CASE(what_will_fail_is_refused_before_the_first_file),
          CASE(names_are_compared_as_the_files_that_they_will_be),
          CASE(solve_and_stats_never_write_over_a_maze))
