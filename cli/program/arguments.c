#include "arguments.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char **next, **end;
    char **words; /* those that are not options, gathered at the front of argv */
    int word_count;
    mazemake_options *options;
    request *asked;
    mazemake_error *error;
} parser;

/* `format` has one %s, for a word of the user's. */
__attribute__((format(printf, 2, 0))) static mazemake_status
refuse(const parser *args, const char *format, const char *word)
{
    char shown[64];
    (void)snprintf(shown, sizeof shown, "%s", word);
    for (char *c = shown; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = '?';
    (void)snprintf(args->error->message, sizeof args->error->message, format, shown);
    return args->error->status = MAZEMAKE_INVALID;
}

static const mazemake_option *find_option(const char *name, char letter)
{
    const mazemake_option *option;
    for (size_t i = 0; (option = mazemake_option_at(i)); i++)
        if (name ? strcmp(option->name, name) == 0 : option->letter == letter)
            break;
    return option;
}

static const char *next_value(parser *args)
{
    return args->next < args->end ? *args->next++ : NULL;
}

static mazemake_status parse_long(parser *args, char *name)
{
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    if (strcmp(name, "help") == 0 || strcmp(name, "version") == 0) {
        args->asked->wants = name[0] == 'h' ? SHOW_HELP : SHOW_VERSION;
        return MAZEMAKE_OK;
    }
    const mazemake_option *option = find_option(name, 0);
    return mazemake_options_set(args->options, name,
                                !value && option && option->value ? next_value(args) : value,
                                args->error);
}

static mazemake_status parse_short(parser *args, const char *letters)
{
    if (letters[1] && find_option(letters, 0))
        return refuse(args, "a long option has two dashes; did you mean --%s?", letters);
    mazemake_status status = MAZEMAKE_OK;
    for (const char *letter = letters; *letter && status == MAZEMAKE_OK; letter++) {
        const mazemake_option *option = find_option(NULL, *letter);
        if (*letter == 'h' || *letter == 'V')
            args->asked->wants = *letter == 'h' ? SHOW_HELP : SHOW_VERSION;
        else if (!option)
            status = refuse(args,
                            strchr("0123456789", *letter)
                                ? "-%s is negative: rows and columns count from 1"
                                : "unknown option -%s; see --help all",
                            letter);
        else if (option->value)
            return mazemake_options_set(args->options, option->name,
                                        letter[1] ? letter + 1 : next_value(args), args->error);
        else
            status = mazemake_options_set(args->options, option->name, NULL, args->error);
    }
    return status;
}

static mazemake_status parse_options(parser *args)
{
    mazemake_status status = MAZEMAKE_OK;
    bool only_words = false;
    while (args->next < args->end && status == MAZEMAKE_OK && args->asked->wants == RUN) {
        char *word = *args->next++;
        if (only_words || word[0] != '-' || !word[1])
            args->words[args->word_count++] = word;
        else if (strcmp(word, "--") == 0)
            only_words = true;
        else
            status = word[1] == '-' ? parse_long(args, word + 2) : parse_short(args, word + 1);
    }
    return status;
}

/* Gives each word to the option that stands in the same place in `roles`. */
static mazemake_status assign(const parser *args, char **words, int count, const char *const *roles)
{
    mazemake_status status = MAZEMAKE_OK;
    for (int i = 0; i < count && status == MAZEMAKE_OK; i++) {
        if (!roles[i])
            return refuse(args, "unexpected argument '%s'; see --help all", words[i]);
        status = strcmp(roles[i], "output") == 0
                     ? mazemake_options_add_output(args->options, words[i], "walls", args->error)
                     : mazemake_options_set(args->options, roles[i], words[i], args->error);
    }
    return status;
}

static mazemake_status parse_words(const parser *args)
{
    const char *first = args->words[0];
    char **rest = args->words + 1;
    const int more = args->word_count - 1;
    mazemake_status status = MAZEMAKE_OK;
    if (strcmp(first, "help") == 0) {
        *args->asked = (request){.wants = SHOW_HELP, .word = more > 0 ? rest[0] : NULL};
    } else if (strcmp(first, "book") == 0) {
        args->asked->command = MAZEMAKE_BOOK;
        for (int i = 0; i < more && status == MAZEMAKE_OK; i++)
            status = mazemake_options_set(args->options, "input", rest[i], args->error);
    } else if (strcmp(first, "pictures") == 0) {
        *args->asked = (request){.wants = LIST_PICTURES, .word = more > 0 ? rest[0] : NULL};
        status = assign(args, rest + 1, more - 1, (const char *const[]){NULL});
    } else if (strcmp(first, "solve") == 0) {
        args->asked->command = MAZEMAKE_SOLVE;
        if (more == 0 && !mazemake_options_get(args->options, "input"))
            return refuse(args, "%s needs a maze file, or - for standard input", first);
        status = assign(args, rest, more, (const char *const[]){"input", "output", NULL});
    } else if (strcmp(first, "stats") == 0) {
        args->asked->command = MAZEMAKE_STATS;
        status = assign(args, rest, more, (const char *const[]){"input", NULL});
    } else if (strcmp(first, "serve") == 0) {
        status = refuse(args, "%s must come first, and takes none of a maze's options", first);
    } else if (first[0] < '0' || first[0] > '9') {
        status =
            refuse(args,
                   "unknown command '%s': use book, solve, stats, pictures, serve or ROWS COLS; "
                   "files go after -o or -i",
                   first);
    } else if (more == 0) {
        status = refuse(args, "ROWS needs COLS after it; did you mean --size %s?", first);
    } else {
        status = assign(args, args->words, args->word_count,
                        (const char *const[]){"rows", "cols", "output", NULL});
    }
    return status;
}

mazemake_status parse_arguments(int argc, char **argv, mazemake_options *options, request *asked,
                                mazemake_error *error)
{
    *asked = (request){argc > 1 ? RUN : SHOW_HELP, MAZEMAKE_DRAW, NULL};
    parser args = {argv + 1, argv + argc, argv + 1, 0, options, asked, error};
    const mazemake_status status = parse_options(&args);
    if (asked->wants == SHOW_HELP && args.next < args.end && **args.next != '-')
        asked->word = *args.next;
    return status == MAZEMAKE_OK && asked->wants == RUN && args.word_count > 0 ? parse_words(&args)
                                                                               : status;
}
