#ifndef CLI_SERVE_H
#define CLI_SERVE_H

/* Becomes the server, which lies beside this program; or says why not, and returns. `argv` is the
 * program's own, with "serve" second. */
void become_server(char **argv);

#endif
