/* A tool of the build: prints the manual page, a shell's completions, or the tables of
 * docs/options.md, all from the option table. */
#include "help.h"

#include <string.h>

#define COMMANDS "book solve stats pictures serve"

/* Prints text with `escape` before each of the `special` characters. */
static void print_escaped(const char *text, const char *special, const char *escape)
{
    for (; *text; text++)
        printf("%s%c", strchr(special, *text) ? escape : "", *text);
}

static void print_choices(const mazemake_option *option)
{
    for (size_t i = 0; option->choice(i); i++)
        printf("%s%s", i ? " " : "", option->choice(i));
}

static bool takes_path(const mazemake_option *option)
{
    return option->value &&
           (strcmp(option->value, "FILE") == 0 || strcmp(option->value, "DIR") == 0);
}

/* The first sentence, without what would upset a shell's quoting. */
static void print_gist(const mazemake_option *option)
{
    const char *stop = strstr(option->help, ". ");
    for (const char *c = option->help; *c && c != stop; c++)
        if (!strchr("'[]\\", *c))
            putchar(*c);
}

static void print_roff(const char *before, const char *text, const char *after)
{
    printf("%s", before);
    print_escaped(text, "-", "\\");
    printf("%s", after);
}

static void print_roff_lines(const char *heading, const help_line *lines)
{
    printf(".SH %s\n", heading);
    for (; lines->command; lines++) {
        printf(".TP\n\\fB");
        for (const char *c = lines->command; *c; c++)
            *c == '\'' ? printf("\\(aq") : printf("%s%c", *c == '-' ? "\\" : "", *c);
        print_roff("\\fR\n", lines->meaning, "\n");
    }
}

static void man_opening(void)
{
    printf(".TH MAZEMAKE 1 \"\" \"mazemake %s\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nmazemake "
           "\\- %s\n",
           mazemake_version(), help_summary);
    print_roff_lines("SYNOPSIS", help_calls);
    print_roff_lines("EXAMPLES", help_examples);
    print_roff(".SH OPTIONS\n", help_notes, "\n");
}

static void man_option(const mazemake_option *option)
{
    if (option->group)
        printf(".SS %s\n", option->group);
    puts(".TP");
    if (option->letter)
        printf("\\fB\\-%c\\fR, ", option->letter);
    print_roff("\\fB\\-\\-", option->name, "\\fR");
    if (option->value)
        printf(" \\fI%s\\fR", option->value);
    char description[DESCRIPTION_SIZE];
    describe_option(option, description);
    print_roff("\n", description, "\n");
}

static void markdown_option(const mazemake_option *option)
{
    if (option->group)
        printf("\n## %s\n\n| Option | Meaning |\n|---|---|\n", option->group);
    printf("| `");
    if (option->letter)
        printf("-%c, ", option->letter);
    printf("--%s%s", option->name, option->value ? " " : "");
    print_escaped(option->value ? option->value : "", "|", "\\");
    char description[DESCRIPTION_SIZE];
    describe_option(option, description);
    printf("` | %s |\n", description);
}

static void bash_opening(void)
{
    printf("_mazemake() {\n    local word=${COMP_WORDS[COMP_CWORD]} words=\n    case $word in\n    "
           "-*) words='--help --version");
    for (size_t i = 0; mazemake_option_at(i); i++)
        printf(" --%s", mazemake_option_at(i)->name);
    puts("' ;;\n    *) [ \"$COMP_CWORD\" = 1 ] && words='" COMMANDS
         "' ;;\n    esac\n    case ${COMP_WORDS[COMP_CWORD - 1]} in");
}

static void bash_option(const mazemake_option *option)
{
    if (!option->choice)
        return;
    printf("    --%s", option->name);
    if (option->letter)
        printf(" | -%c", option->letter);
    printf(") words='");
    print_choices(option);
    puts("' ;;");
}

static void zsh_opening(void)
{
    puts("#compdef mazemake\n_arguments -s \\");
}

static void zsh_option(const mazemake_option *option)
{
    option->letter ? printf("    '*'{-%c,--%s}'[", option->letter, option->name)
                   : printf("    '*--%s[", option->name);
    print_gist(option);
    printf("]");
    if (option->value)
        printf(":%s:%s", option->value, option->choice ? "(" : takes_path(option) ? "_files" : " ");
    if (option->choice)
        print_choices(option);
    printf("%s' \\\n", option->choice ? ")" : "");
}

static void fish_opening(void)
{
    puts("complete -c mazemake -n __fish_use_subcommand -a '" COMMANDS "'");
}

static void fish_option(const mazemake_option *option)
{
    printf("complete -c mazemake -l %s", option->name);
    if (option->letter)
        printf(" -s %c", option->letter);
    printf("%s", takes_path(option) ? " -r"
                 : option->choice   ? " -x -a '"
                 : option->value    ? " -x"
                                    : "");
    if (option->choice)
        print_choices(option);
    printf("%s -d '", option->choice ? "'" : "");
    print_gist(option);
    puts("'");
}

static const struct {
    const char *name;
    void (*opening)(void);
    void (*option)(const mazemake_option *option);
    const char *closing;
} kinds[] = {
    {"man", man_opening, man_option,
     ".SH SEE ALSO\nThe manual, installed with the program in share/doc/mazemake.\n"},
    {"markdown", NULL, markdown_option, ""},
    {"bash", bash_opening, bash_option,
     "    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\ncomplete -o "
     "default -F _mazemake mazemake\n"},
    {"zsh", zsh_opening, zsh_option,
     "    '--help[Show the help]' '--version[Show the version]' '1:command:(" COMMANDS
     ")' '*:file:_files'\n"},
    {"fish", fish_opening, fish_option,
     "complete -c mazemake -l help -s h\ncomplete -c mazemake -l version -s V\n"},
};

int main(int argc, char **argv)
{
    for (size_t kind = 0; argc == 2 && kind < sizeof kinds / sizeof *kinds; kind++) {
        if (strcmp(argv[1], kinds[kind].name) != 0)
            continue;
        if (kinds[kind].opening)
            kinds[kind].opening();
        for (size_t i = 0; mazemake_option_at(i); i++)
            kinds[kind].option(mazemake_option_at(i));
        printf("%s", kinds[kind].closing);
        return fflush(stdout) != 0 || ferror(stdout);
    }
    (void)fputs("usage: mazemake-reference man|markdown|bash|zsh|fish\n", stderr);
    return 2;
}
