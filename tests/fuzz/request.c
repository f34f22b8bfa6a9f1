#include "../../cli/serve/request.h"

#include "targets.h"

#include <stdlib.h>
#include <string.h>

static void take_line(request *asked, char *line, size_t length)
{
    char *value = memchr(line, '=', length);
    const size_t name_size = value ? (size_t)(value - line) : length;
    const size_t value_size = value ? length - name_size - 1 : 0;
    if (value)
        *value++ = '\0';
    if (*line == '@' && value)
        add_upload(asked, line + 1, value_size % 2 ? 0 : value_size, value, value_size);
    else if (*line == '!')
        require(check_sender((sender){line + 1, value, NULL, false}, 80) || strchr("1lL", line[1]));
    else
        add_parameter(asked, line, name_size, value, value_size);
}

/* The input is a path, and then lines of NAME=VALUE, @FILE=PIECE and !HOST=ORIGIN. */
int fuzz_request(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 2, 1);
    mazemake_options *options = mazemake_options_new();
    require(text && options);
    memcpy(text, data, size);
    request asked = {0};
    bool is_known = false;
    for (char *line = text, *end; line < text + size; line = end + 1) {
        end = memchr(line, '\n', (size_t)(text + size - line));
        end = end ? end : text + size;
        *end = '\0';
        if (line == text)
            is_known = read_path(&asked, line);
        else
            take_line(&asked, line, (size_t)(end - line));
    }
    const bool is_accepted =
        is_known && set_options(&asked, options, &(mazemake_error){0}) == MAZEMAKE_OK;
    require(!is_accepted || (asked.type && !mazemake_options_get(options, "archive") &&
                             (!asked.format || asked.kind == WANTS_PREVIEW ||
                              !mazemake_options_get(options, "output"))));
    mazemake_options_free(options);
    free_request(&asked);
    free(text);
    return is_accepted;
}
