/* What a request asks for, apart from how it came. It begins as zeros. */
#ifndef SERVE_REQUEST_H
#define SERVE_REQUEST_H

#include "bytes.h"

#include <mazemake.h>

enum { MOST_UPLOAD_BYTES = 32 << 20, MOST_UPLOADS = 500, MOST_PARAMETERS = 1000 };

typedef struct {
    char *name;
    bytes content;
} named_bytes;

/* Each is the owner's to free. */
typedef struct {
    named_bytes *items;
    size_t count;
} named_list;

/* NULL for lack of memory. */
named_bytes *add_named(named_list *list, const char *name);
void free_named(named_list *list);

typedef enum {
    WANTS_FILE,     /* /maze.EXT or /book.EXT */
    WANTS_PROGRESS, /* /progress/ and one of those */
    WANTS_PREVIEW,  /* /preview/PAGE/ and one of those */
    WANTS_PICTURES  /* /pictures.txt, or /pictures/WORD.svg */
} request_kind;

typedef struct {
    request_kind kind;
    mazemake_command command;
    uint32_t page;
    char word[64];                         /* of a picture; or empty */
    const char *extension, *format, *type; /* the second is NULL for a zip */

    named_list parameters, uploads;
    size_t uploaded;
    const char *problem; /* the first thing that was wrong with it, or NULL */
} request;

/* False for a path that names no work. */
bool read_path(request *asked, const char *path);

/* `value` is NULL for a bare name. */
void add_parameter(request *asked, const char *name, size_t name_size, const char *value,
                   size_t value_size);

bool has_parameter(const request *asked, const char *name, const char *value);

/* A piece of a file, at that offset in it. */
void add_upload(request *asked, const char *name, uint64_t offset, const char *piece, size_t size);

/* Inputs come from its uploads alone, so it must outlast the options. */
mazemake_status set_options(const request *asked, mazemake_options *options, mazemake_error *error);

void free_request(request *asked);

/* Of a request's headers, each of which may be NULL. Returns why it is refused, or NULL. */
typedef struct {
    const char *host, *origin, *site;
    bool is_for_page;
} sender;

const char *check_sender(sender from, unsigned port);

#endif
