#include "formats.h"

#include "names.h"

static const mm_format *const formats[] = {&mm_walls_format, &mm_png_format,  &mm_svg_format,
                                           &mm_pdf_format,   &mm_json_format, &mm_text_format,
                                           &mm_ascii_format, &mm_html_format};

const mm_format *mm_format_at(size_t index)
{
    return index < MM_COUNT(formats) ? formats[index] : NULL;
}

const mm_format *mm_format_named(const char *name)
{
    for (size_t i = 0; name && i < MM_COUNT(formats); i++)
        if (strcmp(formats[i]->name, name) == 0)
            return formats[i];
    return NULL;
}

const mm_format *mm_format_of(const char *path)
{
    for (size_t i = 0; i < MM_COUNT(formats); i++)
        if (mm_same_word(formats[i]->extension, mm_extension(path)))
            return formats[i];
    return NULL;
}
