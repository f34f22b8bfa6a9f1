#include "support.h"

#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST = 8192 };

static char scratch[] = "/tmp/mazemake-test-XXXXXX";
static outcome last;

void give_up(const char *condition, const char *file, int line, const char *detail)
{
    print_error("%s:%d: %s does not hold: %s\n", file, line, condition, detail);
    fail();
    abort();
}

int enter_scratch(void **state)
{
    (void)state;
    return !mkdtemp(scratch) || chdir(scratch) || setenv("SOURCE", SOURCE_DIR, 1) ||
           setenv("LC_ALL", "C.UTF-8", 1) ||
           setenv("PATH", text("%s:%s", BINARY_DIR, getenv("PATH")), 1);
}

int leave_scratch(void **state)
{
    (void)state;
    free(last.out);
    free(last.err);
    return system(text("chmod -R u+rwx %s && rm -rf %s", scratch, scratch));
}

MM_PRINTF(1, 0) static const char *format_text(const char *format, va_list arguments)
{
    static char ring[64][LONGEST];
    static size_t next;
    char *result = ring[next++ % MM_COUNT(ring)];
    (void)vsnprintf(result, LONGEST, format, arguments);
    return result;
}

#define FORMATTED(result, format)                                                                  \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const char *(result) = format_text(format, arguments);                                         \
    va_end(arguments)

const char *text(const char *format, ...)
{
    FORMATTED(result, format);
    return result;
}

mazemake_options *options_from(const char *words)
{
    mazemake_options *options = mazemake_options_new();
    char *copy = strdup(words);
    CHECK(options && copy, "%s", words);
    char *rest;
    for (char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        char *value = strchr(word, '=');
        if (value)
            *value++ = '\0';
        mazemake_error error;
        CHECK(mazemake_options_set(options, word, value, &error) == MAZEMAKE_OK, "%s",
              error.message);
    }
    free(copy);
    return options;
}

mm_maze *make(const char *words)
{
    mazemake_options *options = options_from(words);
    mm_maze *maze;
    mazemake_error error;
    CHECK(mazemake_make(options, &maze, &error) == MAZEMAKE_OK, "%s: %s", words, error.message);
    mazemake_options_free(options);
    return maze;
}

blob written(const mm_maze *maze, const char *words)
{
    mazemake_options *options = options_from(words);
    void *bytes;
    size_t size;
    mazemake_error error;
    CHECK(mazemake_write_memory(options, maze, &bytes, &size, &error) == MAZEMAKE_OK, "%s: %s",
          words, error.message);
    mazemake_options_free(options);
    return (blob){bytes, size};
}

blob read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    CHECK(file && fseek(file, 0, SEEK_END) == 0, "%s", path);
    blob content = {.size = (size_t)ftell(file)};
    content.bytes = calloc(content.size + 1, 1);
    rewind(file);
    CHECK(content.bytes && fread(content.bytes, 1, content.size, file) == content.size &&
              fclose(file) == 0,
          "%s", path);
    return content;
}

void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    CHECK(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "%s", path);
}

void write_text(const char *path, const char *content)
{
    write_file(path, content, strlen(content));
}

bool same_blobs(blob a, blob b)
{
    const bool same = a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
    free(a.bytes);
    free(b.bytes);
    return same;
}

bool is_spanning_tree(const mm_maze *maze)
{
    const uint32_t limit = mazemake_maze_cell_limit(maze);
    uint32_t *found = calloc(limit, sizeof *found);
    bool *seen = calloc(limit, sizeof *seen);
    CHECK(found && seen, "memory");
    size_t count = 1;
    size_t ends = 0;
    seen[found[0] = mazemake_maze_start(maze)] = true;
    for (size_t i = 0; i < count; i++) {
        uint32_t joined[MAZEMAKE_MAX_PASSAGES];
        for (size_t way = mazemake_maze_passages(maze, found[i], joined); way-- > 0; ends++)
            if (!seen[joined[way]])
                seen[found[count++] = joined[way]] = true;
    }
    bool spans = true;
    for (uint32_t cell = 0; cell < limit; cell++)
        spans &= seen[cell] == mazemake_maze_has_cell(maze, cell);
    free(found);
    free(seen);
    return spans && ends == 2 * (count - 1);
}

size_t grid_count(void)
{
    size_t count = 0;
    while (!mm_grid_kind_at(count)->has_boxes)
        count++;
    return count;
}

size_t walled_grid_count(void)
{
    size_t count = 0;
    while (!mm_grid_kind_at(count)->has_roads)
        count++;
    assert_int_equal(count + 1, grid_count());
    return count;
}

double figure(const mm_maze *maze, mazemake_figure which)
{
    double figures[MAZEMAKE_FIGURE_COUNT];
    assert_int_equal(mazemake_maze_figures(maze, figures, MAZEMAKE_FIGURE_COUNT, NULL),
                     MAZEMAKE_OK);
    return figures[which];
}

outcome shell(const char *format, ...)
{
    FORMATTED(command, format);
    write_text(".command", command);
    const int status = system("bash -o pipefail .command >.out 2>.err </dev/null");
    free(last.out);
    free(last.err);
    last = (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     read_file(".out").bytes, read_file(".err").bytes};
    return last;
}

const char *succeed(const char *format, ...)
{
    FORMATTED(command, format);
    const outcome result = shell("set -e\n%s", command);
    CHECK(result.status == 0, "%s\n%s%s", command, result.out, result.err);
    return result.out;
}

void expect_same_output(const char *first, const char *second)
{
    succeed("{ %s\n} >.first\n{ %s\n} >.second\ntest -s .first\ncmp .first .second", first, second);
}

void expect_absent(const char *pattern, const char *command)
{
    write_text(".pattern", pattern);
    succeed("{ %s\n} >.printed\ntest -s .printed", command);
    const outcome found = shell("grep -aoiE -f .pattern .printed");
    CHECK(found.status == 1, "%s: %s%s", command, found.out, found.err);
}

void expect_warning(const char *cause, const char *command)
{
    succeed("%s", command);
    const char *warning = strstr(last.err, "warning: ");
    CHECK(cause ? warning && strstr(warning, cause) : !warning, "%s: %s", command, last.err);
}

void expect_error(int status, const char *cause, const char *command)
{
    const outcome result = shell("%s", command);
    const char *line_end = strchr(result.err, '\n');
    CHECK(result.status == status && !*result.out && strstr(result.err, cause) && line_end &&
              !line_end[1],
          "%s: status %d, %s", command, result.status, result.err);
}

/* Debian's mutool says of every file that it was built without ICC support. */
void expect_sound_pdf(const char *path)
{
    const outcome result = shell("set -e; f='%s'; qpdf --check $f >/dev/null; pdftotext $f "
                                 "/dev/null; pdftoppm -r 10 $f >/dev/null\n"
                                 "mutool draw -q -r 10 -F pgm -o /dev/null $f 2>&1 | sed /ICC/d\n"
                                 "gs -q -dNOPAUSE -dBATCH -sDEVICE=nullpage $f",
                                 path);
    CHECK(result.status == 0 && !*result.out && !*result.err, "%s: %s%s", path, result.out,
          result.err);
}

const char *pick(const char *choices, uint32_t *noise)
{
    size_t count = 1;
    for (const char *c = choices; *c; c++)
        count += *c == '|';
    *noise = *noise * 1664525 + 1013904223;
    for (size_t skip = (*noise >> 16) % count; skip > 0; skip--)
        choices = strchr(choices, '|') + 1;
    return text("%.*s", (int)strcspn(choices, "|"), choices);
}

int rounds_of(int usual)
{
    const char *times = getenv("ROUNDS");
    return usual * (times ? (int)strtol(times, NULL, 10) : 1);
}
