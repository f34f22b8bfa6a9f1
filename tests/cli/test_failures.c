/* Fails every allocation, and every write, in turn. This program's own malloc stands in front of
 * the C library's, so the libraries' allocations fail too. A sanitiser brings its own malloc, so
 * under one the linker diverts only the project's calls, and the sanitiser finds the leaks. */
#include "support/support.h"
#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_long until_failure = -1, held;

static bool fails_now(void)
{
    if (until_failure < 0 || until_failure-- > 0)
        return false;
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN: the names are the linker's and the C library's */
#define VISIBLE __attribute__((visibility("default")))
#ifdef SANITIZED
#define OURS(name) __wrap_##name
#define THEIRS(name) __real_##name
#else
#define OURS(name) name
#define THEIRS(name) __libc_##name
void __libc_free(void *memory);

VISIBLE void free(void *memory)
{
    held -= memory != NULL;
    __libc_free(memory);
}
#endif

void *THEIRS(malloc)(size_t size);
void *THEIRS(calloc)(size_t count, size_t size);
void *THEIRS(realloc)(void *memory, size_t size);

static void *counted(void *memory, bool is_new)
{
#ifndef SANITIZED
    held += memory && is_new;
#endif
    (void)is_new;
    return memory;
}

VISIBLE void *OURS(malloc)(size_t size)
{
    return fails_now() ? NULL : counted(THEIRS(malloc)(size), true);
}

VISIBLE void *OURS(calloc)(size_t count, size_t size)
{
    return fails_now() ? NULL : counted(THEIRS(calloc)(count, size), true);
}

VISIBLE void *OURS(realloc)(void *memory, size_t size)
{
    const bool is_new = !memory;
    return fails_now() ? NULL : counted(THEIRS(realloc)(memory, size), is_new);
}

static atomic_long until_bad_call = -1, synced, synced_before_rename;
static char renamed_from[256];

ssize_t __real_write(int descriptor, const void *bytes, size_t size);
int __real_close(int descriptor);
int __real_rename(const char *from, const char *to);

static bool disk_fails_now(void)
{
    const bool fails = until_bad_call >= 0 && until_bad_call-- == 0;
    errno = fails ? ENOSPC : errno;
    return fails;
}

/* Short writes, so that there are many to fail. */
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size)
{
    return disk_fails_now() ? -1 : __real_write(descriptor, bytes, MM_MIN(size, 3000));
}

int __wrap_close(int descriptor)
{
    return __real_close(descriptor) != 0 || disk_fails_now() ? -1 : 0;
}

int __wrap_fsync(int descriptor)
{
    (void)descriptor;
    synced++;
    return disk_fails_now() ? -1 : 0;
}

int __wrap_rename(const char *from, const char *to)
{
    synced_before_rename = synced;
    if (strlen(to) > 30)
        (void)snprintf(renamed_from, sizeof renamed_from, "%s", from);
    return disk_fails_now() ? -1 : __real_rename(from, to);
}
/* NOLINTEND */

static int files_written(void)
{
    DIR *folder = opendir("out");
    CHECK(folder, "out");
    int count = -2;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

typedef struct {
    mazemake_command command;
    const char *options;
} work;

static void fail_each_in_turn(work job, atomic_long *countdown, const char *cause)
{
    mazemake_options *options = options_from(text("seed=1 jobs=1 output=out/file %s", job.options));
    write_text("out/file", "old");
    assert_int_equal(mazemake_run(options, job.command, NULL, NULL, NULL), MAZEMAKE_OK);
    const blob whole = read_file("out/file");
    long turn = 0;
    for (bool reached = true; reached; turn++) {
        write_text("out/file", "old");
        mazemake_error error;
        const long before = held;
        *countdown = turn;
        const mazemake_status status = mazemake_run(options, job.command, NULL, NULL, &error);
        reached = *countdown < 0;
        *countdown = -1;
        CHECK(held == before, "%s, turn %ld: %ld blocks leaked", job.options, turn, held - before);
        CHECK(status == MAZEMAKE_OK || strstr(error.message, cause), "%s, turn %ld: %s",
              job.options, turn, error.message);
        const blob left = read_file("out/file");
        const blob expected = status == MAZEMAKE_OK ? whole : (blob){"old", 3};
        CHECK(files_written() == 1 && left.size == expected.size &&
                  memcmp(left.bytes, expected.bytes, left.size) == 0,
              "%s, turn %ld", job.options, turn);
        free(left.bytes);
    }
    assert_true(turn > 3);
    free(whole.bytes);
    mazemake_options_free(options);
}

static void fail_everything(atomic_long *countdown, const char *cause)
{
    static const work jobs[] = {
        {MAZEMAKE_DRAW, "format=walls size=260x40"},
        {MAZEMAKE_DRAW, "format=png solution heatmap title=é"},
        {MAZEMAKE_DRAW, "format=png size=3 grid=octagon caption=Bo"},
        {MAZEMAKE_DRAW, "format=png grid=polar size=3 algorithm=wilson background=transparent"},
        {MAZEMAKE_DRAW, "format=svg size=6 weave=1 braid=0.3 difficulty=expert start=farthest"},
        {MAZEMAKE_DRAW, "format=json mask=mask.png size=12 grid=triangle algorithm=backtracker"},
        {MAZEMAKE_DRAW, "format=ascii mask-text=i size=14 solution algorithm=prim"},
        {MAZEMAKE_DRAW, "format=text input=saved.json"},
        {MAZEMAKE_DRAW, "format=pdf title=Ё size=4 algorithm=eller"},
        {MAZEMAKE_BOOK, "format=pdf plan=plan.csv size=3"},
        {MAZEMAKE_BOOK, "format=pdf count=5 size=4 jobs=3"},
        {MAZEMAKE_DRAW, "format=png size=260x300 cell=4 jobs=3"},
        {MAZEMAKE_DRAW, "format=json input=saved.png"},
        {MAZEMAKE_DRAW, "format=json input=pixels.png"},
        {MAZEMAKE_DRAW, "format=html input=masked.svg solution caption=oo"},
        {MAZEMAKE_DRAW, "format=json input=saved.text start=random"},
        {MAZEMAKE_DRAW, "format=json input=tiles.txt"},
        {MAZEMAKE_DRAW, "format=json input=saved.json finish=top"},
        {MAZEMAKE_DRAW, "format=json shape=mask.png size=9"},
        {MAZEMAKE_DRAW,
         "format=svg grid=organic size=3 style=tubes heatmap finish-picture=mask.png"},
        {MAZEMAKE_DRAW,
         "format=pdf mask=mask.txt smooth size=7 closed start-picture=egg finish-picture=mask.png"},
        {MAZEMAKE_DRAW, "format=json shape=snowman size=4"},
        {MAZEMAKE_DRAW, "format=png input=mesh.json"},
        {MAZEMAKE_DRAW, "format=svg difficulty=2 shape=heart spell=Hi"},
        {MAZEMAKE_DRAW, "format=pdf quiz=quiz.csv size=4 answers=1"},
        {MAZEMAKE_DRAW, "format=png hidden=diamond size=12 solution"},
        {MAZEMAKE_DRAW, "format=json input=quiz.json"},
        {MAZEMAKE_DRAW, "format=pdf theme=theme.csv names=names.txt same-maze size=3 answers=1"},
        {MAZEMAKE_BOOK, "format=pdf count=1 size=3 extra=how-to,certificate exclude=saved.csv"},
        {MAZEMAKE_DRAW,
         "format=svg size=2 caption=שָׁלוֹם font=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"},
        {MAZEMAKE_DRAW, "format=svg size=4 grid=hex solution animate options=look.txt"},
        {MAZEMAKE_DRAW, "format=png size=4 cell=300 solution"},
        {MAZEMAKE_DRAW, "format=png size=12 grid=hex scale=2"},
        {MAZEMAKE_DRAW, "format=pdf count=2 shape=circle smooth difficulty=1 another=2 jobs=2"},
        {MAZEMAKE_DRAW, "format=svg size=4 scenery=scenery.csv solution"},
        {MAZEMAKE_DRAW, "format=pdf grid=roads shape=heart size=5 scenery=scenery.csv"},
        {MAZEMAKE_DRAW, "format=png size=2 grid=hex scenery=egg margin=9"},
        {MAZEMAKE_DRAW, "format=json input=roads.json"},
        {MAZEMAKE_SOLVE, "input=saved.txt"},
        {MAZEMAKE_STATS, "algorithm=hunt-and-kill mask=mask.txt"},
    };
    succeed(
        "mkdir -p out; mazemake -s 3 --seed 1 -t 9 -o saved.json -o saved.txt -o mask.png; "
        "mazemake -s 5 --seed 1 -o saved.png -o saved.text; printf '####\\nA  #\\n##B#\\n' "
        ">tiles.txt\n"
        "printf 'picture,size\\nbush,200\\negg,200\\nmask.png' >scenery.csv; mazemake --grid roads "
        "-s 4 --seed 1 -o roads.json\n"
        "echo '## ##' >mask.txt; mazemake --grid organic -s 2 --seed 1 -o mesh.json\n"
        "mazemake -s 5 --seed 1 -f svg | rsvg-convert >pixels.png; mazemake --mask mask.txt --seed "
        "1 --color red -o masked.svg\n"
        "echo rounded >look.txt; echo '1+1,2' >quiz.csv; mazemake --quiz quiz.csv -s 4 --seed 1 -o "
        "quiz.json\n"
        "printf 'Ada\\nBen\\n' >names.txt; mazemake -s 3 --seed 1 -o x.txt --save-plan saved.csv\n"
        "printf 'ornament,egg\\n\\ngrid,instructions\\nhex,Go\\n' >theme.csv\n"
        "printf 'chapter,count,algorithm\\nA,2,growing-tree\\n' >plan.csv");
    for (size_t i = 0; i < MM_COUNT(jobs); i++)
        fail_each_in_turn(jobs[i], countdown, cause);
}

TEST(every_allocation_may_fail)
{
    fail_everything(&until_failure, "out of memory");
}

TEST(every_write_close_and_rename_may_fail)
{
    fail_everything(&until_bad_call, "cannot write out/file: No space left on device");
}

static bool add_bytes(void *hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *(uint64_t *)hash = *(uint64_t *)hash * 31 + ((const uint8_t *)bytes)[i];
    return true;
}

static bool add_file(void *hash, const char *name, const void *bytes, size_t size)
{
    return add_bytes(hash, name, strlen(name)) && add_bytes(hash, bytes, size);
}

typedef mazemake_status call_fn(mazemake_options *options, uint64_t *hash, mazemake_error *error);

static mazemake_status make_book(mazemake_options *options, uint64_t *hash, mazemake_error *error)
{
    mazemake_options_on_file(options, add_file, hash);
    return mazemake_run(options, MAZEMAKE_BOOK, NULL, NULL, error);
}

static mazemake_status preview_page(mazemake_options *options, uint64_t *hash,
                                    mazemake_error *error)
{
    return mazemake_preview(options, MAZEMAKE_DRAW, 2, add_bytes, hash, &(mazemake_page){0}, error);
}

static mazemake_status draw_pixels(mazemake_options *options, uint64_t *hash, mazemake_error *error)
{
    mazemake_maze *maze = NULL;
    uint8_t *rgba = NULL;
    uint32_t size[2] = {0};
    mazemake_status status = mazemake_make(options, &maze, error);
    if (status == MAZEMAKE_OK)
        status = mazemake_write_pixels(options, maze, &rgba, &size[0], &size[1], error);
    if (status == MAZEMAKE_OK)
        add_bytes(hash, rgba, (size_t)4 * size[0] * size[1]);
    mazemake_free(rgba);
    mazemake_maze_free(maze);
    return status;
}

/* A cover takes thousands of allocations, so only every `step`th fails in its turn. */
static void fail_in_memory(call_fn *call, const char *words, long step)
{
    mazemake_options *options = options_from(text("seed=1 jobs=1 %s", words));
    mazemake_error error;
    uint64_t whole = 0;
    CHECK(call(options, &whole, &error) == MAZEMAKE_OK, "%s: %s", words, error.message);
    for (long turn = 0, reached = true; reached; turn += step) {
        const long before = held;
        uint64_t hash = 0;
        until_failure = turn;
        const mazemake_status status = call(options, &hash, &error);
        reached = until_failure < 0;
        until_failure = -1;
        CHECK(held == before, "%s, turn %ld: %ld blocks leaked", words, turn, held - before);
        CHECK(status == MAZEMAKE_OK ? hash == whole
                                    : strstr(error.message, "out of memory") != NULL,
              "%s, turn %ld: %s", words, turn, status ? error.message : "other bytes");
    }
    mazemake_options_free(options);
}

TEST(allocations_may_fail_in_covers_previews_and_pixels)
{
    fail_in_memory(
        make_book,
        "count=1 size=3 title=Hi blurb=Go paper=6x9in output=b.pdf cover=c.pdf save-plan=p.csv", 1);
    fail_in_memory(make_book, "count=1 size=4 theme=ocean output=b.pdf cover=c.png dpi=20", 23);
    fail_in_memory(preview_page, "count=3 size=3 title=Hi format=pdf answers=1", 1);
    fail_in_memory(preview_page, "count=3 size=3 format=png", 1);
    fail_in_memory(draw_pixels, "size=3 grid=hex heatmap caption=Hi", 1);
}

static bool refuse_bytes(void *context, const void *bytes, size_t size)
{
    (void)bytes, (void)size;
    ++*(int *)context;
    return false;
}

TEST(a_callback_that_fails_is_not_called_again)
{
    static const char *const formats[] = {"walls", "png",  "svg",   "pdf",
                                          "json",  "text", "ascii", "html"};
    mm_maze *maze = make("size=300 seed=1");
    for (size_t i = 0; i < MM_COUNT(formats); i++) {
        mazemake_options *options = options_from(text("format=%s", formats[i]));
        int calls = 0;
        assert_int_equal(mazemake_write_callback(options, maze, refuse_bytes, &calls, NULL),
                         MAZEMAKE_FAILED);
        assert_int_equal(calls, 1);
        mazemake_options_free(options);
    }
    mazemake_maze_free(maze);
}

TEST(a_file_that_replaces_another_is_on_the_disk_first)
{
    mazemake_options *options = options_from("output=aéééééééééééééééé.txt");
    for (long replaced = 0; replaced < 2; replaced++) {
        synced = 0;
        assert_int_equal(mazemake_run(options, MAZEMAKE_DRAW, NULL, NULL, NULL), MAZEMAKE_OK);
        assert_int_equal(synced_before_rename, replaced);
    }
    mazemake_options_free(options);
    assert_non_null(strstr(renamed_from, "aééé"));
    for (const char *next = renamed_from; *next;)
        assert_int_not_equal(mm_utf8_next(&next), MM_BAD_UTF8);
}

RUN_TESTS(CASE(every_allocation_may_fail), CASE(every_write_close_and_rename_may_fail),
          CASE(allocations_may_fail_in_covers_previews_and_pixels),
          CASE(a_callback_that_fails_is_not_called_again),
          CASE(a_file_that_replaces_another_is_on_the_disk_first))
