#include "arguments.h"
#include "help.h"
#include "serve.h"
#include "terminal.h"

#include <string.h>

enum { DONE, COULD_NOT, WRONG_CALL };

static mazemake_status run(mazemake_options *options, const request *asked, mazemake_error *error)
{
    terminal screen;
    terminal_attach(&screen, options);
    const mazemake_status status =
        asked->wants == RUN ? mazemake_run(options, asked->command, NULL, NULL, error)
                            : mazemake_list_pictures(options, asked->word, NULL, NULL, error);
    terminal_detach(&screen);
    return status;
}

static mazemake_status show(const request *asked, mazemake_error *error)
{
    *error = (mazemake_error){.status = MAZEMAKE_INVALID,
                              "there is no help of that name: --help lists the topics"};
    if (asked->wants == SHOW_VERSION)
        printf("mazemake %s\n", mazemake_version());
    else if (!asked->word)
        print_usage();
    else if (!print_help(asked->word))
        return error->status;
    *error = (mazemake_error){.status = MAZEMAKE_FAILED, "cannot write standard output"};
    return fflush(stdout) == 0 && !ferror(stdout) ? MAZEMAKE_OK : MAZEMAKE_FAILED;
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "serve") == 0)
        return become_server(argv), COULD_NOT;
    mazemake_error error = {.status = MAZEMAKE_NO_MEMORY, "out of memory"};
    mazemake_options *options = mazemake_options_new();
    mazemake_options_on_note(options, terminal_warn, NULL);
    request asked;
    mazemake_status status =
        options ? parse_arguments(argc, argv, options, &asked, &error) : error.status;
    if (status == MAZEMAKE_OK)
        status = asked.wants <= LIST_PICTURES ? run(options, &asked, &error) : show(&asked, &error);
    mazemake_options_free(options);
    if (status == MAZEMAKE_OK)
        return DONE;
    (void)fprintf(stderr, "mazemake: %s\n", error.message);
    return status == MAZEMAKE_INVALID ? WRONG_CALL : COULD_NOT;
}
