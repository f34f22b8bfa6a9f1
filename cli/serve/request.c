#include "request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define TEXT "text/plain; charset=utf-8"

named_bytes *add_named(named_list *list, const char *name)
{
    const bool is_full = (list->count & (list->count - 1)) == 0;
    named_bytes *items =
        is_full ? realloc(list->items, (2 * list->count + 1) * sizeof *items) : list->items;
    if (!items)
        return NULL;
    list->items = items;
    items[list->count] = (named_bytes){.name = strdup(name)};
    return items[list->count].name ? &items[list->count++] : NULL;
}

void free_named(named_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].name);
        free(list->items[i].content.data);
    }
    free(list->items);
}

void free_request(request *asked)
{
    free_named(&asked->parameters);
    free_named(&asked->uploads);
}

static bool skip(const char **text, const char *word)
{
    const bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

static bool read_extension(request *asked, const char *extension)
{
    static const char *const kinds[][3] = {{"pdf", "pdf", "application/pdf"},
                                           {"png", "png", "image/png"},
                                           {"svg", "svg", "image/svg+xml"},
                                           {"html", "html", "text/html; charset=utf-8"},
                                           {"json", "json", "application/json"},
                                           {"txt", "walls", TEXT},
                                           {"text", "text", TEXT},
                                           {"ascii", "ascii", TEXT},
                                           {"zip", NULL, "application/zip"}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (strcmp(extension, kinds[i][0]) != 0)
            continue;
        asked->extension = kinds[i][0];
        asked->format = kinds[i][1];
        asked->type = kinds[i][2];
        return true;
    }
    return false;
}

static bool read_picture_path(request *asked, const char *rest)
{
    const size_t length = strcspn(rest, "./");
    asked->kind = WANTS_PICTURES;
    if (length == 0 || length >= sizeof asked->word ||
        (strcmp(rest + length, ".svg") != 0 && strcmp(rest + length, ".txt") != 0))
        return false;
    memcpy(asked->word, rest, length);
    return read_extension(asked, rest + length + 1);
}

bool read_path(request *asked, const char *path)
{
    if (strcmp(path, "/pictures.txt") == 0) {
        asked->kind = WANTS_PICTURES;
        return read_extension(asked, "txt");
    }
    if (skip(&path, "/pictures/"))
        return read_picture_path(asked, path);
    if (skip(&path, "/preview/")) {
        const size_t digits = strspn(path, "0123456789");
        if (digits == 0 || digits > 9)
            return false;
        asked->kind = WANTS_PREVIEW;
        asked->page = (uint32_t)strtoul(path, NULL, 10);
        path += digits;
    } else if (skip(&path, "/progress")) {
        asked->kind = WANTS_PROGRESS;
    }
    asked->command = skip(&path, "/book.") ? MAZEMAKE_BOOK : MAZEMAKE_DRAW;
    return (asked->command == MAZEMAKE_BOOK || skip(&path, "/maze.")) &&
           read_extension(asked, path);
}

static void note_problem(request *asked, const char *problem)
{
    asked->problem = asked->problem ? asked->problem : problem;
}

void add_parameter(request *asked, const char *name, size_t name_size, const char *value,
                   size_t value_size)
{
    if (memchr(name, '\0', name_size) || (value && memchr(value, '\0', value_size))) {
        note_problem(asked, "an option has a zero byte in it");
    } else if (asked->parameters.count == MOST_PARAMETERS) {
        note_problem(asked, "there are too many options: the limit here is 1,000");
    } else if (name_size > 0) {
        named_bytes *added = add_named(&asked->parameters, name);
        if (!added || (value && !add_bytes(&added->content, value, value_size)))
            note_problem(asked, "out of memory");
    }
}

void add_upload(request *asked, const char *name, uint64_t offset, const char *piece, size_t size)
{
    named_list *files = &asked->uploads;
    named_bytes *file = files->count ? &files->items[files->count - 1] : NULL;
    const bool goes_on = file && file->content.size == offset && strcmp(file->name, name) == 0;
    asked->uploaded += size;
    if (asked->uploaded > MOST_UPLOAD_BYTES || (!goes_on && files->count == MOST_UPLOADS))
        note_problem(asked,
                     "the files are too large: the limit here is 500 files, and 32 MiB in all");
    if (asked->problem)
        return;
    file = goes_on ? file : add_named(files, name);
    if (!file || !add_bytes(&file->content, piece, size))
        note_problem(asked, "out of memory");
}

static bool find_upload(void *context, const char *name, const void **content, size_t *size)
{
    const named_list *files = context;
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].name, name) != 0)
            continue;
        *content = files->items[i].content.data;
        *size = files->items[i].content.size;
        return true;
    }
    return false;
}

static mazemake_status refuse(mazemake_error *error, const char *name, const char *why)
{
    *error = (mazemake_error){.status = MAZEMAKE_INVALID};
    (void)snprintf(error->option, sizeof error->option, "%s", name ? name : "");
    (void)snprintf(error->message, sizeof error->message, "%s%s%s%s", name ? "--" : "",
                   name ? name : "", name ? " " : "", why);
    return error->status;
}

bool has_parameter(const request *asked, const char *name, const char *value)
{
    bool has = false;
    for (size_t i = 0; i < asked->parameters.count; i++) {
        const named_bytes *parameter = &asked->parameters.items[i];
        has |= strcmp(parameter->name, name) == 0 && parameter->content.data &&
               strcmp(parameter->content.data, value) == 0;
    }
    return has;
}

static bool is_flag(const char *name)
{
    for (size_t i = 0; mazemake_option_at(i); i++)
        if (strcmp(mazemake_option_at(i)->name, name) == 0)
            return !mazemake_option_at(i)->value;
    return false;
}

/* Outputs only ever name the members of a zip. */
static mazemake_status check_outputs(const request *asked, const mazemake_options *options,
                                     mazemake_error *error)
{
    static const char *const outputs[] = {"archive", "output", "solution-to", "cover", "save-plan"};
    const bool may_name = !asked->format || asked->kind == WANTS_PREVIEW;
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++)
        if (mazemake_options_get(options, outputs[i]) && (i == 0 || !may_name))
            return refuse(
                error, outputs[i],
                i == 0 ? "cannot be used here: no file is written"
                       : "names a file, and none is written here: ask for a .zip to get several");
    if (!asked->format && !mazemake_options_get(options, "output"))
        return refuse(error, "output", "must name what the zip is to hold, as in maze-{n}.png");
    return MAZEMAKE_OK;
}

mazemake_status set_options(const request *asked, mazemake_options *options, mazemake_error *error)
{
    mazemake_options_on_read(options, find_upload, (void *)&asked->uploads);
    mazemake_status status = asked->problem ? refuse(error, NULL, asked->problem)
                             : asked->format
                                 ? mazemake_options_set(options, "format", asked->format, error)
                                 : MAZEMAKE_OK;
    for (size_t i = 0; i < asked->parameters.count && status == MAZEMAKE_OK; i++) {
        const named_bytes *parameter = &asked->parameters.items[i];
        const bool is_bare = parameter->content.size == 0 && is_flag(parameter->name);
        status = mazemake_options_set(options, parameter->name,
                                      is_bare ? NULL : parameter->content.data, error);
    }
    return status == MAZEMAKE_OK ? check_outputs(asked, options, error) : status;
}

static bool is_own_host(const char *host, unsigned port)
{
    static const char *const names[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; host && i < sizeof names / sizeof *names; i++) {
        char own[24];
        (void)snprintf(own, sizeof own, "%s:%u", names[i], port);
        if (strcasecmp(host, own) == 0 || strcasecmp(host, names[i]) == 0)
            return true;
    }
    return false;
}

/* Another site's name may be made to lead here, and its pages may send forms here; but it may link
 * to the page. */
const char *check_sender(sender from, unsigned port)
{
    if (!is_own_host(from.host, port))
        return "this server answers only to 127.0.0.1 and localhost";
    const bool is_foreign =
        (from.origin &&
         !(skip(&from.origin, "http://") && strcasecmp(from.origin, from.host) == 0)) ||
        (from.site && strcmp(from.site, "same-origin") != 0 && strcmp(from.site, "none") != 0);
    return is_foreign && !from.is_for_page ? "this server does not work for other sites' pages"
                                           : NULL;
}
