#include "assets.h"

#include "page_files.h" /* which CMake writes */

#include <mazemake.h>
#include <string.h>

static void add_option(bytes *to, const mazemake_option *option)
{
    const char *const texts[][2] = {{"{\"name\":", option->name}, {",\"value\":", option->value},
                                    {",\"help\":", option->help}, {",\"group\":", option->group},
                                    {",\"type\":", option->type}, {",\"usual\":", option->usual}};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        add_text(to, texts[i][0]);
        add_json_string(to, texts[i][1]);
    }
    add_number(to, ",\"least\":", (size_t)option->least);
    add_number(to, ",\"most\":", (size_t)option->most);
    add_text(to, option->repeats ? ",\"repeats\":true" : ",\"repeats\":false");
    add_text(to, ",\"choices\":[");
    for (size_t i = 0; option->choice && option->choice(i); i++) {
        add_text(to, i ? "," : "");
        add_json_string(to, option->choice(i));
    }
    add_text(to, "]}");
}

static const char *type_of(const char *name)
{
    const char *extension = strrchr(name, '.');
    return strcmp(extension, ".js") == 0    ? "text/javascript; charset=utf-8"
           : strcmp(extension, ".css") == 0 ? "text/css; charset=utf-8"
                                            : "text/html; charset=utf-8";
}

const char *add_asset(bytes *to, const char *path)
{
    if (strcmp(path, "/options.json") == 0) {
        for (size_t i = 0; mazemake_option_at(i); i++) {
            add_text(to, i ? ",\n" : "[");
            add_option(to, mazemake_option_at(i));
        }
        add_text(to, "]\n");
        return "application/json";
    }
    for (size_t i = 0; i < sizeof page_files / sizeof *page_files; i++) {
        if (strcmp(strcmp(path, "/") == 0 ? "/index.html" : path, page_files[i].path) == 0) {
            add_text(to, (const char *)page_files[i].text);
            return type_of(page_files[i].path);
        }
    }
    return NULL;
}
