/* The server, on libmicrohttpd, with a thread for each connection. */
#ifndef SERVE_HTTP_H
#define SERVE_HTTP_H

#include <microhttpd.h>
#include <stdatomic.h>

typedef struct {
    unsigned port;
    atomic_uint requests, open_requests; /* so far, and now */
} server;

/* Takes over a socket that is listening. NULL on failure. */
struct MHD_Daemon *start_serving(server *self, int socket);

#endif
