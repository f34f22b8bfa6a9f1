/* The words that --help and the manual page share. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <mazemake.h>
#include <stdio.h>

typedef struct {
    const char *command, *meaning;
} help_line;

/* Both end with a NULL command. */
extern const help_line help_examples[], help_calls[];
extern const char help_summary[], help_notes[];

/* An option's choices and then its help, as one paragraph. */
enum { DESCRIPTION_SIZE = 512 };
void describe_option(const mazemake_option *option, char description[DESCRIPTION_SIZE]);

void print_usage(void);
/* Of "all", a group or one option. False, with nothing printed, if it is none of those. */
bool print_help(const char *topic);

#endif
