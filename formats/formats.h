/* The table of formats. */
#ifndef MM_FORMATS_H
#define MM_FORMATS_H

#include "format.h"

extern const mm_format mm_walls_format, mm_png_format, mm_svg_format, mm_pdf_format, mm_json_format,
    mm_text_format, mm_ascii_format, mm_html_format;

/* What solve, stats and the library write; --format does not name these. */
extern const mm_format mm_path_format, mm_stats_format, mm_stats_json_format, mm_rgba_format,
    mm_svg_page_format, mm_png_page_format;

/* These return NULL where there is none. The first in the table is the default. */
const mm_format *mm_format_at(size_t index);
const mm_format *mm_format_named(const char *name);
const mm_format *mm_format_of(const char *path);

#endif
