/* From argv to a command and its options. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <mazemake.h>

typedef enum { RUN, LIST_PICTURES, SHOW_HELP, SHOW_VERSION } intent;

typedef struct {
    intent wants;
    mazemake_command command;
    const char *word; /* to look for among the pictures or in the help, or NULL */
} request;

/* Reorders `argv`. */
mazemake_status parse_arguments(int argc, char **argv, mazemake_options *options, request *asked,
                                mazemake_error *error);

#endif
