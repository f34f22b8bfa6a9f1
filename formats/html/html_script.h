#ifndef MM_HTML_SCRIPT_H
#define MM_HTML_SCRIPT_H

#include "sink.h"

/* The player's modules as one script, which any number of mazes on a page may each have. */
void mm_put_html_script(mm_sink *sink);
void mm_put_html_style(mm_sink *sink);

#endif
