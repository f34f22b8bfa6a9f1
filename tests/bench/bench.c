/* Prints the tables of docs/performance.md. Each figure is a median of paired runs of whole
 * processes, a pair for each seed. Run it through tests/bench/run, in an empty folder. */
#define _DEFAULT_SOURCE /* NOLINT: for wait4 */

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

enum { SEEDS = 5, SOME_SEEDS = 11, LOOP_SEEDS = 201, LINE = 400 };

typedef struct {
    double seconds, mebibytes;
} cost;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Words are parted by spaces, and @ stands for the seed. */
static cost run(const char *command, int seed)
{
    char line[LINE] = "";
    for (const char *c = command; *c; c++)
        (void)snprintf(line + strlen(line), sizeof line - strlen(line), *c == '@' ? "%d" : "%c",
                       *c == '@' ? seed : *c);
    char *words[64] = {strtok(line, " ")};
    for (size_t count = 1; (words[count] = strtok(NULL, " "));)
        count++;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, 1, 2);
    const double began = now();
    pid_t child;
    int status = 0;
    struct rusage usage;
    if (posix_spawnp(&child, words[0], &actions, NULL, words, environ) != 0 ||
        wait4(child, &status, 0, &usage) < 0 || status != 0) {
        (void)fprintf(stderr, "failed: %s\n", command);
        exit(1);
    }
    const cost spent = {now() - began, (double)usage.ru_maxrss / 1024};
    posix_spawn_file_actions_destroy(&actions);
    return spent;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

typedef struct {
    double ratio, seconds, base_seconds, mebibytes;
} comparison;

static comparison pair(const char *command, const char *base, int seeds)
{
    double ratios[LOOP_SEEDS];
    double seconds[LOOP_SEEDS];
    double base_seconds[LOOP_SEEDS];
    double peak = 0;
    for (int i = 0; i < seeds; i++) {
        base_seconds[i] = run(base, i + 1).seconds;
        const cost spent = run(command, i + 1);
        seconds[i] = spent.seconds;
        ratios[i] = seconds[i] / base_seconds[i];
        peak = spent.mebibytes > peak ? spent.mebibytes : peak;
    }
    return (comparison){median(ratios, seeds), median(seconds, seeds), median(base_seconds, seeds),
                        peak};
}

#define MAZE "mazemake --seed @ "
#define ROUNDED_HEAT "-s 30 --rounded --heatmap --width 2400"

/* librsvg is given our SVG ready made, while mazemake also makes the maze. */
static void print_against_librsvg(void)
{
    static const char *const rows[][2] = {
        {"30×30 rounded heat map, 2400 px", ROUNDED_HEAT},
        {"30×30 rounded hexagons, 1200 px", "-s 30 --grid hex --rounded --width 1200"},
        {"15 rings, 1200 px", "-s 15 --grid polar --width 1200"},
        {"30×30 rounded weave, 1200 px", "-s 30 --weave 0.6 --rounded --width 1200"},
        {"A scene of roads for age 5", "--scenery volcano --age 5"},
        {"A scene of roads for age 9", "--scenery farm --age 9"},
        {"A whale in a reef, for age 7", "--shape whale --grid organic --scenery reef --age 7"}};
    puts("| PNG, on one thread | Times as fast as `rsvg-convert` | ms | Its ms "
         "|\n|---|--:|--:|--:|");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        char command[LINE];
        (void)snprintf(command, sizeof command, MAZE "%s -o drawn@.svg", rows[i][1]);
        for (int seed = 1; seed <= SOME_SEEDS; seed++)
            run(command, seed);
        (void)snprintf(command, sizeof command, MAZE "%s -j 1 -o drawn@.png", rows[i][1]);
        const comparison found =
            pair(command, "rsvg-convert drawn@.svg -o converted@.png", SOME_SEEDS);
        printf("| %s | %.1f | %.1f | %.1f |\n", rows[i][0], 1 / found.ratio, 1000 * found.seconds,
               1000 * found.base_seconds);
    }
}

static double bytes_of(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 ? (double)status.st_size : 0;
}

typedef struct {
    const char *work, *against, *command, *base;
    int seeds;
} paired_work;

static void print_pairs(const paired_work *rows, size_t count)
{
    puts("\n| Work | Against | Ratio | ms | Against, ms | Peak MiB "
         "|\n|---|---|--:|--:|--:|--:|");
    for (const paired_work *row = rows; row < rows + count; row++) {
        const comparison found = pair(row->command, row->base, row->seeds);
        printf("| %s | %s | %.2f | %.1f | %.1f | %.0f |\n", row->work, row->against, found.ratio,
               1000 * found.seconds, 1000 * found.base_seconds, found.mebibytes);
    }
}

#define SCENES "book -n 80 --age 4..8 --paper 8.5x11in --press kdp --stock color "
#define RULED "--scenery farm --age 8 "
#define POSTER MAZE "--grid polar -s 200 --poster 20x20 "

static void print_others(void)
{
    static const paired_work rows[] = {
        {"The illustrated book of 80, with its cover", "80 plain mazes for the same ages",
         MAZE SCENES "--theme dinosaurs --bleed -o themed@.pdf --cover cover@.pdf",
         MAZE SCENES "-o plain@.pdf --cover plain-cover@.pdf", SEEDS},
        {"The same", "release a5b9da0's book of animals",
         MAZE SCENES "--theme dinosaurs --bleed -o themed@.pdf --cover cover@.pdf",
         "./mazemake-a5b9da0 --seed @ " SCENES "--theme animals -o old@.pdf --cover old-cover@.pdf",
         SEEDS},
        {"The same with 400 puzzles", "40 puzzles",
         MAZE SCENES "-n 400 --theme dinosaurs --bleed -o long@.pdf",
         MAZE SCENES "-n 40 --theme dinosaurs --bleed -o short@.pdf", 3},
        {"A book of 80 scenes in colour", "the same roads without scenery",
         MAZE SCENES "--scenery reef -o scenes@.pdf", MAZE SCENES "--grid roads -o roads@.pdf",
         SEEDS},
        {"A heat map of 200 rings on 20×20 pages", "the same without the heat map",
         POSTER "--heatmap -o heat@.pdf", POSTER "-o poster@.pdf", SEEDS},
        {"A pumpkin of 225 organic cells, SVG", "20×20 SVG",
         MAZE "--shape pumpkin --grid organic -o p@.svg", MAZE "-o m@.svg", 51},
        {"200 organic cells, SVG", "20×20 SVG",
         MAZE "--shape circle -s 16 --grid organic -o p@.svg", MAZE "-o m@.svg", 51},
        {"`--puzzle collect` on roads for age 8, PDF", "the plain scene",
         MAZE RULED "--puzzle collect -o r@.pdf", MAZE RULED "-o p@.pdf", 11},
        {"`--puzzle avoid` on roads for age 8, PDF", "the plain scene",
         MAZE RULED "--puzzle avoid -o r@.pdf", MAZE RULED "-o p@.pdf", 11},
        {"`--puzzle keys` on roads for age 8, PDF", "the plain scene",
         MAZE RULED "--puzzle keys -o r@.pdf", MAZE RULED "-o p@.pdf", 11},
        {"`--puzzle choose` on roads for age 8, PDF", "the plain scene",
         MAZE RULED "--puzzle choose -o r@.pdf", MAZE RULED "-o p@.pdf", 11},
        {"`--puzzle collect` at level 7, PNG", "the plain maze at 40 px",
         MAZE "--difficulty 7 --puzzle collect -o r@.png",
         MAZE "--difficulty 7 --cell 40 -o p@.png", 11},
        {"`--puzzle keys` at level 7, PNG", "the plain maze at 40 px",
         MAZE "--difficulty 7 --puzzle keys -o r@.png", MAZE "--difficulty 7 --cell 40 -o p@.png",
         11},
        {"`--puzzle choose` at level 7, PNG", "the plain maze at 40 px",
         MAZE "--difficulty 7 --puzzle choose -o r@.png", MAZE "--difficulty 7 --cell 40 -o p@.png",
         11},
        {"The backtracker at 1000×1000, PNG", "Kruskal",
         MAZE "-s 1000 --cell 2 -a backtracker -o b@.png", MAZE "-s 1000 --cell 2 -o k@.png", 21},
        {"Level 10 at 20×20", "plain", MAZE "-s 20 --difficulty 10", MAZE, 21},
        {"Level 10 at 100×100", "the same at 20×20", MAZE "-s 100 --difficulty 10",
         MAZE "-s 20 --difficulty 10", SEEDS},
        {"Expert 1000×1000", "plain",
         MAZE "-s 1000 --difficulty expert --cell 2 -o /dev/null -f png",
         MAZE "-s 1000 -a wilson --cell 2 -o /dev/null -f png", SEEDS},
        {"10,000 PNGs on one thread", "two threads", MAZE "-n 10000 -j 1 -o one@/{n}.png",
         MAZE "-n 10000 -j 2 -o two@/{n}.png", SEEDS}};
    print_pairs(rows, sizeof rows / sizeof *rows);
    printf("\nThe illustrated book of 80 is %.1f MB.\n", bytes_of("themed1.pdf") / 1e6);
}

static void print_growth(const char *work, const char *options, const char *small,
                         const char *large, double cells)
{
    char commands[2][LINE];
    (void)snprintf(commands[0], LINE, MAZE "%s%s", options, large);
    (void)snprintf(commands[1], LINE, MAZE "%s%s", options, small);
    const comparison found = pair(commands[0], commands[1], SEEDS);
    printf("| %s | %.1f | %.2f | %.0f | %.1f |\n", work, found.ratio, found.seconds,
           found.mebibytes, found.mebibytes * 1048576 / cells);
}

#define TO_PNG "-o /dev/null -f png "

static void print_scale(void)
{
    static const char *const algorithms[] = {
        "aldous-broder", "wilson",     "backtracker", "hunt-and-kill", "prim",   "growing-tree",
        "eller",         "sidewinder", "binary-tree", "division",      "winding"};
    puts("\n| Work | Time against a tenth of the cells | Seconds | Peak MiB | Bytes a cell "
         "|\n|---|--:|--:|--:|--:|");
    print_growth("kruskal, 100 million cells", "--cell 2 -o huge.png -s ", "3162", "10000", 1e8);
    for (size_t i = 0; i < sizeof algorithms / sizeof *algorithms; i++) {
        char options[LINE / 2];
        (void)snprintf(options, sizeof options, TO_PNG "--cell 2 -a %s -s ", algorithms[i]);
        print_growth(algorithms[i], options, "1000", "3162", 1e7);
    }
    print_growth("hex grid", TO_PNG "--cell 4 --grid hex -s ", "632", "2000", 4e6);
    print_growth("triangle grid", TO_PNG "--cell 3 --grid triangle -s ", "632", "2000", 4e6);
    /* Rings come in no exact tenth: these are 387,067 and 3,876,859 cells. */
    print_growth("polar grid", TO_PNG "--cell 4 --grid polar -s ", "379", "1142", 3876859);
    print_growth("organic cells, 2,000", TO_PNG "--grid organic -s ", "14", "44", 1936);
    print_growth("organic cells, 20,000", TO_PNG "--grid organic -s ", "45", "142", 20164);
    print_growth("organic cells, 250,000", TO_PNG "--cell 8 --grid organic -s ", "158", "500",
                 250000);
    print_growth("a smooth cat, 150,000 squares", TO_PNG "--cell 8 --shape cat -s ", "158", "500",
                 150000);
    print_growth("level 10, a million cells", "--difficulty 10 -s ", "316", "1000", 1e6);
    print_growth("a hidden heart, a million cells", "--hidden heart -s ", "316", "1000", 1e6);
    run(MAZE "-s 1000 -f walls -o list1000", 1);
    run(MAZE "-s 3162 -f walls -o list3162", 1);
    print_growth("reading a wall list", TO_PNG "--cell 2 -i list", "1000", "3162", 1e7);
    print_growth("solve, with reading", "solve list", "1000", "3162", 1e7);
    print_growth("stats, with generating", "stats -s ", "1001", "3162", 1e7);
}

int main(int argc, char **argv)
{
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc < 2 || strcmp(argv[1], "speed") == 0) {
        print_against_librsvg();
        print_others();
    }
    if (argc < 2 || strcmp(argv[1], "scale") == 0)
        print_scale();
    return 0;
}
