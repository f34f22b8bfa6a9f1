#include "json_strings.h"

void mm_put_json_string(mm_sink *sink, const char *text)
{
    mm_sink_text(sink, "\"");
    for (; *text; text++)
        if ((unsigned char)*text < ' ')
            mm_sink_format(sink, "\\u%04x", (unsigned)*text);
        else
            mm_sink_format(sink, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    mm_sink_text(sink, "\"");
}

void mm_put_json_pairs(mm_sink *sink, const mm_pairs *pairs)
{
    mm_sink_text(sink, "{");
    for (size_t i = 0; i < pairs->count; i++) {
        mm_sink_format(sink, "%s\"%s\": ", i ? ", " : "", pairs->items[i].name);
        mm_put_json_string(sink, pairs->items[i].value);
    }
    mm_sink_text(sink, "}");
}
