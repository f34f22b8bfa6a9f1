#include "http.h"

#include "assets.h"
#include "reports.h"
#include "work.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CONNECTIONS = 128, HEADER_BYTES = 128 << 10, IDLE_SECONDS = 200 };

#define TEXT "text/plain; charset=utf-8"
#define STRICT "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; "
#define PAGE_POLICY                                                                                \
    STRICT "script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "       \
           "form-action 'self'"
/* A maze to play carries its script, so it is kept apart from the page, in an origin of its own. */
#define PLAYER_POLICY                                                                              \
    STRICT "script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; sandbox "        \
           "allow-scripts allow-modals"

typedef struct MHD_Connection connection;

typedef struct {
    request asked;
    struct MHD_PostProcessor *form;
    int client;
    double next_check;
} exchange;

static enum MHD_Result respond(connection *link, unsigned status, struct MHD_Response *response,
                               const char *type, const char *policy)
{
    const char *const headers[][2] = {{"Content-Type", type},
                                      {"Content-Security-Policy", policy},
                                      {"X-Content-Type-Options", "nosniff"},
                                      {"Referrer-Policy", "same-origin"},
                                      {"Cross-Origin-Resource-Policy", "same-origin"},
                                      {"Cache-Control", "no-store"}};
    bool is_ready = response != NULL;
    for (size_t i = 0; is_ready && i < sizeof headers / sizeof *headers; i++)
        is_ready = MHD_add_response_header(response, headers[i][0], headers[i][1]) == MHD_YES;
    const enum MHD_Result queued = is_ready ? MHD_queue_response(link, status, response) : MHD_NO;
    if (response)
        MHD_destroy_response(response);
    return queued;
}

/* Takes over the bytes. */
static struct MHD_Response *response_of(bytes content)
{
    struct MHD_Response *response =
        content.has_failed
            ? NULL
            : MHD_create_response_from_buffer(content.size, content.data, MHD_RESPMEM_MUST_FREE);
    if (!response)
        free(content.data);
    return response;
}

static enum MHD_Result refuse(connection *link, unsigned status, const char *sentence)
{
    bytes line = {0};
    add_text(&line, sentence);
    add_text(&line, "\n");
    return respond(link, status, response_of(line), TEXT, PAGE_POLICY);
}

static const char *header(connection *link, const char *name)
{
    return MHD_lookup_connection_value(link, MHD_HEADER_KIND, name);
}

static enum MHD_Result take_parameter(void *asked, enum MHD_ValueKind kind, const char *name,
                                      size_t name_size, const char *value, size_t value_size)
{
    (void)kind;
    add_parameter(asked, name, name_size, value, value_size);
    return MHD_YES;
}

static enum MHD_Result take_upload(void *context, enum MHD_ValueKind kind, const char *field,
                                   const char *name, const char *type, const char *encoding,
                                   const char *piece, uint64_t offset, size_t size)
{
    request *asked = context;
    (void)kind, (void)field, (void)type, (void)encoding;
    if (name)
        add_upload(asked, name, offset, piece, size);
    else
        asked->problem = "a form holds only files: options go in the address";
    return MHD_YES;
}

static bool is_still_wanted(void *context, const char *stage, double share)
{
    exchange *talk = context;
    (void)stage, (void)share;
    if (seconds_now() < talk->next_check)
        return true;
    talk->next_check = seconds_now() + 0.02;
    return is_connected(talk->client);
}

static enum MHD_Result answer(connection *link, exchange *talk)
{
    request *asked = &talk->asked;
    if (talk->form && MHD_destroy_post_processor(talk->form) != MHD_YES && !asked->problem)
        asked->problem = "the form is cut off";
    talk->form = NULL;
    if (asked->kind == WANTS_PROGRESS || asked->kind == WANTS_PREVIEW)
        return respond(link, MHD_HTTP_OK, report_on_work(asked, talk->client),
                       "application/octet-stream", PAGE_POLICY);
    const result made = do_work(asked, (listener){is_still_wanted, NULL, talk});
    if (made.error.status == MAZEMAKE_OK)
        return respond(link, MHD_HTTP_OK, response_of(made.content), asked->type,
                       strcmp(asked->extension, "html") == 0 ? PLAYER_POLICY : PAGE_POLICY);
    free(made.content.data);
    return refuse(link,
                  made.error.status == MAZEMAKE_NO_MEMORY ? MHD_HTTP_SERVICE_UNAVAILABLE
                                                          : MHD_HTTP_BAD_REQUEST,
                  made.error.message);
}

/* Refusing now, on the headers alone, spares reading the body. */
static enum MHD_Result begin(const server *self, connection *link, const char *path,
                             const char *method, exchange *talk)
{
    const bool is_post = strcmp(method, "POST") == 0;
    const char *length = header(link, "Content-Length");
    const char *objection =
        check_sender((sender){header(link, "Host"), header(link, "Origin"),
                              header(link, "Sec-Fetch-Site"), !is_post && strcmp(path, "/") == 0},
                     self->port);
    if (objection)
        return refuse(link, MHD_HTTP_FORBIDDEN, objection);
    if (!is_post && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return refuse(link, MHD_HTTP_METHOD_NOT_ALLOWED, "use GET, or POST to send files");
    if (header(link, "Transfer-Encoding"))
        return refuse(link, MHD_HTTP_LENGTH_REQUIRED, "a request must state its length");
    if (length && strtoull(length, NULL, 10) > MOST_UPLOAD_BYTES)
        return refuse(link, 413, "the files are too large: the limit here is 32 MiB in all");
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(link, MHD_CONNECTION_INFO_CONNECTION_FD);
    talk->client = info ? info->connect_fd : -1;
    talk->form = is_post && length && strtoull(length, NULL, 10) > 0
                     ? MHD_create_post_processor(link, 1 << 14, take_upload, &talk->asked)
                     : NULL;
    return MHD_YES;
}

static enum MHD_Result route(connection *link, const char *path, exchange *talk)
{
    bytes asset = {0};
    const char *type = add_asset(&asset, path);
    if (type)
        return respond(link, MHD_HTTP_OK, response_of(asset), type, PAGE_POLICY);
    if (!read_path(&talk->asked, path))
        return refuse(link, MHD_HTTP_NOT_FOUND,
                      "there is nothing here: ask for /, or for /maze.pdf, .png, .svg, .html, "
                      ".json, .txt or .zip");
    MHD_get_connection_values_n(link, MHD_GET_ARGUMENT_KIND, take_parameter, &talk->asked);
    return answer(link, talk);
}

/* Called for the headers, for each piece of a body, and once more. */
static enum MHD_Result on_request(void *context, connection *link, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *size, void **kept)
{
    server *self = context;
    exchange *talk = *kept;
    (void)version;
    if (!talk) {
        *kept = talk = calloc(1, sizeof *talk);
        self->requests++;
        self->open_requests += talk != NULL;
        return talk ? begin(self, link, path, method, talk) : MHD_NO;
    }
    if (*size == 0)
        return route(link, path, talk);
    if (!talk->asked.problem &&
        (!talk->form || MHD_post_process(talk->form, piece, *size) != MHD_YES))
        talk->asked.problem = "a request's body must be a form of files, as multipart/form-data";
    *size = 0;
    return MHD_YES;
}

static void on_end(void *context, connection *link, void **kept,
                   enum MHD_RequestTerminationCode why)
{
    server *self = context;
    exchange *talk = *kept;
    (void)link, (void)why;
    if (!talk)
        return;
    if (talk->form)
        MHD_destroy_post_processor(talk->form);
    free_request(&talk->asked);
    free(talk);
    *kept = NULL;
    self->open_requests--;
}

struct MHD_Daemon *start_serving(server *self, int socket)
{
    return MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, self, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_NOTIFY_COMPLETED, on_end,
        self, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_BYTES, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_END);
}
