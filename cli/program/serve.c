#include "serve.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void become_server(char **argv)
{
    static char name[] = "mazemake-serve";
    char path[4096];
    char *own = realpath("/proc/self/exe", NULL);
    own = own || !strchr(argv[0], '/') ? own : realpath(argv[0], NULL);
    argv[1] = name;
    if (own && snprintf(path, sizeof path, "%.*s/%s", (int)(strrchr(own, '/') - own), own, name) <
                   (int)sizeof path)
        execv(path, argv + 1);
    free(own);
    execvp(name, argv + 1);
    (void)fprintf(stderr,
                  "mazemake: cannot run %s (%s): it is built only where libmicrohttpd and libzip "
                  "are installed\n",
                  name, strerror(errno));
}
