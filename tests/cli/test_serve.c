#include "support/support.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t server;
static FILE *server_output;
static char url[64];

/* The server is this program's child, so that its sanitizers' verdict is heard. */
static void start_server(void)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    server = fork();
    if (server == 0) {
        dup2(ends[1], STDOUT_FILENO);
#ifdef HEAP_PROBE
        setenv("LD_PRELOAD", HEAP_PROBE, 1);
        setenv("ASAN_OPTIONS", "verify_asan_link_order=0", 1);
#endif
        execl(BINARY_DIR "/mazemake", "mazemake", "serve", "--port", "0", "--no-open", "--idle",
              "60", (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    server_output = fdopen(ends[0], "r");
    assert_non_null(fgets(url, sizeof url, server_output));
    assert_memory_equal(url, "http://127.0.0.1:", 17);
    *strrchr(url, '/') = '\0';
    setenv("URL", url, 1);
    setenv("no_proxy", "*", 1);
}

static void stop_server(void)
{
    int status = -1;
    assert_int_equal(kill(server, SIGTERM), 0);
    assert_int_equal(waitpid(server, &status, 0), server);
    assert_int_equal(status, 0);
    assert_int_equal(fclose(server_output), 0);
}

static void expect_refusal(int status, const char *cause, const char *arguments)
{
    const char *said = succeed("curl -gs -w '%%{http_code}' %s", arguments);
    CHECK(strstr(said, cause) && strcmp(strchr(said, '\n'), text("\n%d", status)) == 0, "%s: %s",
          arguments, said);
}

static long figure_of(const char *command)
{
    return strtol(succeed("%s", command), NULL, 10);
}

TEST(a_request_gives_the_command_lines_bytes)
{
    static const char *const extensions[] = {"pdf",  "png", "svg",  "html",
                                             "json", "txt", "text", "ascii"};
    start_server();
    for (size_t i = 0; i < MM_COUNT(extensions); i++)
        expect_same_output(
            text("curl -fs "
                 "\"$URL/"
                 "maze.%s?seed=a%%26b&size=7x5&title=Zo%%C3%%AB+1&rounded&heatmap=&closed=no\"",
                 extensions[i]),
            text("mazemake --seed 'a&b' -s 7x5 --title 'Zoë 1' --rounded --heatmap -o m.%s; cat "
                 "m.%s",
                 extensions[i], extensions[i]));
    succeed(
        "printf '##.\\n###\\n' >mask.txt; printf 'count,mask\\n2,mask.txt\\n' >plan.csv; : >empty");
    expect_same_output(
        "curl -fs -F a=@empty -F a=@plan.csv -F a=@mask.txt \"$URL/book.pdf?seed=1&plan=plan.csv\"",
        "mazemake book --seed 1 --plan plan.csv");
    expect_same_output(
        "curl -gfs \"$URL/maze.zip?seed=1&count=3&output=a/{n}.png&solution-to={n}.svg\" >m.zip; "
        "unzip -p m.zip",
        "mazemake --seed 1 -n 3 -o 'a/{n}.png' --solution-to '{n}.svg'; cat [123].svg a/?.png");
    expect_refusal(400, "--grid: 'hexx' is not one of", "$URL/maze.png?grid=hexx");
    expect_refusal(400, "zero byte", "$URL/maze.png?title=a%00b");
    expect_refusal(404, "nothing here", "$URL/maze.gif");
    stop_server();
}

TEST(no_request_reads_or_writes_a_file)
{
    static const char *const inputs[] = {
        "mask", "shape",   "font",    "input",        "plan",          "names", "theme",
        "quiz", "options", "exclude", "heading-font", "start-picture", "hidden"};
    static const char *const outputs[] = {"output", "solution-to", "archive", "cover", "save-plan"};
    succeed("mkdir -p empty-folder; printf '##\\n##\\n' >private.txt");
    start_server();
    for (size_t i = 0; i < MM_COUNT(inputs); i++)
        expect_refusal(400, "cannot read", text("$URL/maze.pdf?%s=$PWD/private.txt", inputs[i]));
    for (size_t i = 0; i < MM_COUNT(outputs); i++) {
        expect_refusal(400, outputs[i],
                       text("$URL/book.pdf?%s=$PWD/empty-folder/x.pdf", outputs[i]));
        expect_refusal(
            400, i == 2 ? "archive" : "out of the zip",
            text("\"$URL/book.zip?count=1&output=b.pdf&%s=$PWD/empty-folder/x.pdf\"", outputs[i]));
    }
    expect_refusal(404, "nothing here", "--path-as-is $URL/../private.txt");
    assert_string_equal(succeed("ls -A empty-folder"), "");
    stop_server();
}

TEST(other_sites_are_refused_and_the_page_has_a_strict_policy)
{
    start_server();
    expect_refusal(403, "only to 127.0.0.1", "-H 'Host: example.org' $URL/");
    expect_refusal(403, "only to 127.0.0.1", "-H 'Host: localhost.example.org' $URL/maze.txt");
    expect_refusal(403, "other sites", "-H 'Origin: http://example.org' -d '' $URL/maze.txt");
    expect_refusal(403, "other sites", "-H 'Origin: null' -d '' $URL/maze.txt");
    expect_refusal(403, "other sites", "-H 'Sec-Fetch-Site: cross-site' $URL/maze.txt");
    expect_refusal(405, "GET", "-X DELETE $URL/maze.txt");
    succeed("curl -fs -H \"Origin: $URL\" -d '' $URL/maze.txt; curl -fs -H 'Sec-Fetch-Site: "
            "cross-site' $URL/");
    const char *policy = succeed("curl -sI $URL/ | grep -i '^content-security-policy'");
    assert_true(strstr(policy, "default-src 'none'") && !strstr(policy, "unsafe"));
    assert_string_equal(succeed("awk -v port=$(printf %%04X ${URL##*:}) '$2 ~ \":\" port \"$\" && "
                                "$4 == \"0A\" {print substr($2, 1, 8)}' /proc/net/tcp*"),
                        "0100007F\n");
    expect_error(1, "already in use", "mazemake serve --no-open --port ${URL##*:}");
    expect_error(2, "--port", "mazemake serve --port 65536");
    stop_server();
}

TEST(without_a_port_it_takes_one_that_is_free_and_stops_when_idle)
{
    assert_int_equal(figure_of("(mazemake serve --no-open --idle 1 & mazemake serve --no-open "
                               "--idle 1; wait) | sort -u | wc -l"),
                     2);
}

TEST(limits_are_refused_by_name)
{
    start_server();
    expect_refusal(400, "cells in all", "$URL/maze.png?size=20000");
    expect_refusal(400, "cells in all", "\"$URL/book.pdf?size=100&count=1000\"");
    expect_refusal(400, "too many mazes", "\"$URL/book.pdf?theme=ocean&count=100000\"");
    expect_refusal(400, "pages are too many", "\"$URL/maze.pdf?poster=50x50&count=50\"");
    expect_refusal(400, "200 million px", "$URL/maze.png?cell=5000");
    succeed("head -c 34000000 /dev/zero >large");
    expect_refusal(413, "32 MiB", "-F a=@large $URL/maze.png");
    expect_refusal(400, "multipart", "-H 'Content-Type: text/plain' -d x $URL/maze.png");
    succeed("curl -fs \"$URL/maze.png?size=1000&cell=2\" >/dev/null");
    stop_server();
}

/* The work would take minutes, so only a cancelling ends its threads within the wait. */
TEST(a_client_that_goes_away_cancels_its_work)
{
    static const char *const paths[] = {"", "/progress"};
    start_server();
    const char *threads = text("ls /proc/%d/task | wc -l", server);
    succeed("curl -fs $URL/ >/dev/null; sleep 0.3");
    const long idle = figure_of(threads);
    for (size_t i = 0; i < MM_COUNT(paths); i++) {
        assert_int_equal(
            shell("curl -Ns -m 1 \"$URL%s/book.pdf?count=1900&grid=organic&difficulty=10&jobs=1\" "
                  ">said",
                  paths[i])
                .status,
            28);
        succeed("for i in $(seq 200); do [ $(%s) -le %ld ] && exit; sleep 0.1; done; false",
                threads, idle);
    }
    succeed("grep -q '^progress [a-z]* [0-9]*$' said");
    stop_server();
}

/* In kB. */
static long server_memory(void)
{
#ifdef HEAP_PROBE
    char line[32];
    succeed("sleep 0.3"); /* for the last connections to end */
    assert_int_equal(kill(server, SIGUSR1), 0);
    assert_non_null(fgets(line, sizeof line, server_output));
    return strtol(line, NULL, 10);
#else
    return figure_of(text("awk '/^RssAnon/ {print $2}' /proc/%d/status", server));
#endif
}

TEST(sixteen_clients_and_thousands_of_requests_leave_memory_as_it_was)
{
    static const char round[] =
        "curl --no-progress-meter --parallel --parallel-immediate --parallel-max 16 --data-binary "
        "@form -H 'Content-Type: multipart/form-data; boundary=line' -w '%{stderr}%{http_code}\\n' "
        "\"$URL/{maze.png,maze.svg,preview/1/maze.pdf,progress/"
        "maze.json}?seed=[1-100]&mask={mask.txt,none.txt}\" 2>&1 >/dev/null | grep -cx 200";
    start_server();
    write_text("form", "--line\r\nContent-Disposition: form-data; name=\"a\"; "
                       "filename=\"mask.txt\"\r\n\r\n###\n###\n\r\n--line--\r\n");
    long sizes[5];
    for (size_t i = 0; i < MM_COUNT(sizes); i++) {
        assert_int_equal(figure_of(round), 600);
        sizes[i] = server_memory();
    }
    print_message("kB after each 800 requests: %ld %ld %ld %ld %ld\n", sizes[0], sizes[1], sizes[2],
                  sizes[3], sizes[4]);
    assert_true(sizes[4] < MM_MAX(sizes[0], sizes[1]) * 5 / 4 + 2000);
    stop_server();
}

RUN_TESTS(CASE(a_request_gives_the_command_lines_bytes), CASE(no_request_reads_or_writes_a_file),
          CASE(other_sites_are_refused_and_the_page_has_a_strict_policy),
          CASE(without_a_port_it_takes_one_that_is_free_and_stops_when_idle),
          CASE(limits_are_refused_by_name), CASE(a_client_that_goes_away_cancels_its_work),
          CASE(sixteen_clients_and_thousands_of_requests_leave_memory_as_it_was))
