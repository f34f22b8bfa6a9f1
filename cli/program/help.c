#include "help.h"

#include <string.h>

enum { WIDTH = 80, INDENT = 27 };

const char help_summary[] = "make mazes as PNG, SVG, printable PDF sheets and puzzle books";

static const help_line usual_options[] = {
    {"-o FILE", "where it goes: .pdf, .png, .svg, .html, .json or .txt"},
    {"--age N", "right for a child of that age; or --difficulty 1..10"},
    {"--theme NAME", "animals, dinosaurs, unicorns, space, classic and more"},
    {"--scenery NAME", "roads through a farm, reef, volcano, town and more"},
    {"--puzzle KIND", "collect, avoid, keys, choose or trace"},
    {"--shape NAME", "cat, rocket, heart, or a picture of your own"},
    {"-n N", "that many different mazes; --answers 4 adds a key"},
    {"--seed VALUE", "the same maze again"},
    {NULL, NULL},
};

/* One for each group of the option table, in its order. */
static const char *const topics[] = {"maze", "puzzles", "look", "files", "pages", "themes"};
enum { TOPICS = sizeof topics / sizeof *topics };

const help_line help_examples[] = {
    {"mazemake --theme ocean --age 6 -o maze.pdf", "a sheet to print"},
    {"mazemake --shape whale --tint -o whale.png -o whale.html",
     "a picture for the web, and the same maze to play"},
    {"mazemake book -n 40 --theme farm --age 4..8 -o book.pdf --cover cover.pdf",
     "a book and its cover"},
    {NULL, NULL},
};

const help_line help_calls[] = {
    {"mazemake [options]", "one maze, or --count many"},
    {"mazemake ROWS COLS [FILE] [options]", "a wall list"},
    {"mazemake book [options] [MAZE-FILE...]", "a puzzle book, as one PDF"},
    {"mazemake solve MAZE-FILE [PATH-FILE]", "the shortest route"},
    {"mazemake stats [MAZE-FILE] [options]", "figures on a saved or new maze"},
    {"mazemake pictures [WORD] [-o FILE.pdf]", "the built-in pictures"},
    {"mazemake serve [--port N] [--no-open]", "a page with a live preview"},
    {NULL, NULL},
};

const char help_notes[] = "A LENGTH is a number with px, pt, mm, cm or in; a bare number is px, "
                          "which is 1/96 in, or 1/DPI in a PNG. "
                          "A PICTURE is a name that mazemake pictures lists, an emoji, or a "
                          "picture file, such as a PNG, JPEG or SVG. "
                          "A FILE of - is standard input or output. Exit status: 0 done; 1 could "
                          "not be done; 2 the call is wrong.";

void describe_option(const mazemake_option *option, char description[DESCRIPTION_SIZE])
{
    description[0] = '\0';
    for (size_t i = 0; option->choice && option->choice(i); i++) {
        const size_t used = strlen(description);
        (void)snprintf(description + used, DESCRIPTION_SIZE - used, "%s%s ", option->choice(i),
                       option->choice(i + 1) ? "," : ".");
    }
    const size_t used = strlen(description);
    (void)snprintf(description + used, DESCRIPTION_SIZE - used, "%s.", option->help);
}

/* Continues a line that has reached `indent`. */
static void print_wrapped(const char *text, int indent)
{
    for (int column = indent; *text;) {
        const int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length >= WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length + (text[length] == ' ');
    }
    putchar('\n');
}

void print_usage(void)
{
    printf("mazemake: %s\n\n", help_summary);
    for (const help_line *line = help_examples; line->command; line++)
        printf("  %s\n      %s\n", line->command, line->meaning);
    puts("  mazemake serve\n      all of those on a page in your browser\n");
    for (const help_line *line = usual_options; line->command; line++)
        printf("  %-18s%s\n", line->command, line->meaning);
    printf("\nFor more, add to --help one of: all");
    for (size_t i = 0; i < TOPICS; i++)
        printf(", %s", topics[i]);
    puts(".");
}

static void print_option(const mazemake_option *option)
{
    int column = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
    column += printf("--%s %s", option->name, option->value ? option->value : "");
    if (column >= INDENT)
        column = printf("\n") - 1;
    printf("%*s", INDENT - column, "");
    char description[DESCRIPTION_SIZE];
    describe_option(option, description);
    print_wrapped(description, INDENT);
}

static void print_calls(void)
{
    puts("Usage:");
    for (const help_line *line = help_calls; line->command; line++)
        printf("  %-41s%s\n", line->command, line->meaning);
    printf("  %-41s%s\n\n", "mazemake --help [TOPIC], --version", "this text, and the version");
    print_wrapped(help_notes, 0);
}

bool print_help(const char *topic)
{
    const bool is_all = strcmp(topic, "all") == 0;
    const char *name = topic + strspn(topic, "-");
    bool is_found = false;
    if (is_all)
        print_calls();
    const mazemake_option *option;
    for (size_t i = 0, groups = 0; (option = mazemake_option_at(i)); i++) {
        groups += option->group != NULL;
        const bool is_wanted =
            is_all || (groups - 1 < TOPICS && strcmp(topic, topics[groups - 1]) == 0);
        if (is_wanted && option->group)
            printf("%s%s:\n", is_all ? "\n" : "", option->group);
        if (is_wanted || strcmp(name, option->name) == 0)
            print_option(option);
        is_found |= is_wanted || strcmp(name, option->name) == 0;
    }
    return is_found;
}
