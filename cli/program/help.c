#include "help.h"

#include <string.h>

enum { WIDTH = 80, INDENT = 27 };

const char help_summary[] = "make mazes as PNG, SVG, printable PDF sheets and puzzle books";

static const help_line usual_options[] = {
    {"-o FILE", "where it goes: .pdf, .png, .svg, .html, .json or .txt"},
    {"--age N", "right for a child of that age"},
    {"--difficulty 1..10", "or by level; A..B rises through a set"},
    {"--size N|WxH", "or by cells"},
    {"--theme NAME", "animals, ocean, space, fantasy, classic and more"},
    {"--shape NAME", "cat, rocket, heart, or a picture of your own"},
    {"--grid NAME", "square, hex, triangle, octagon, polar, organic or roads"},
    {"--title TEXT", "the heading"},
    {"-n N", "that many different mazes"},
    {"--answers N", "an answer key, at N to a page"},
    {"--paper NAME", "a4, letter, or a size such as 6x9in"},
    {"--seed VALUE", "the same maze again"},
    {NULL, NULL},
};

const help_line help_examples[] = {
    {"mazemake --theme ocean --age 6 -o maze.pdf", "a sheet to print"},
    {"mazemake -n 28 --spell butterfly --name-date --answers 9 -o class.pdf",
     "a class set of spelling mazes, with an answer key"},
    {"mazemake --shape cat --grid organic --heatmap -o cat.png -o cat.html",
     "a picture for the web, and the same maze to play"},
    {"mazemake book -n 40 --theme animals --age 4..8 -o book.pdf --cover cover.pdf",
     "a book and its cover"},
    {"mazemake -n 50 -o 'out/maze-{n}.png' --solution-to 'out/answer-{n}.png'",
     "a batch of pictures"},
    {"mazemake --size 12x6 --format text", "a maze in the terminal"},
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

static void print_opening(void)
{
    printf("mazemake: %s\n\nThe usual options:\n", help_summary);
    for (const help_line *line = usual_options; line->command; line++)
        printf("  %-21s%s\n", line->command, line->meaning);
    puts("\nExamples:");
    for (const help_line *line = help_examples; line->command; line++)
        printf("  %s\n      %s\n", line->command, line->meaning);
    puts("\nUsage:");
    for (const help_line *line = help_calls; line->command; line++)
        printf("  %-41s%s\n", line->command, line->meaning);
}

void print_usage(void)
{
    print_opening();
    puts("\nmazemake --help lists all the options.");
}

void print_help(void)
{
    print_opening();
    const mazemake_option *option;
    for (size_t i = 0; (option = mazemake_option_at(i)); i++) {
        if (option->group)
            printf("\n%s:\n", option->group);
        int column = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
        column += printf("--%s %s", option->name, option->value ? option->value : "");
        if (column >= INDENT)
            column = printf("\n") - 1;
        printf("%*s", INDENT - column, "");
        char description[DESCRIPTION_SIZE];
        describe_option(option, description);
        print_wrapped(description, INDENT);
    }
    printf("\n%-*sThis text.\n%-*sThe version.\n\n", INDENT, "  -h, --help", INDENT,
           "  -V, --version");
    print_wrapped(help_notes, 0);
}
