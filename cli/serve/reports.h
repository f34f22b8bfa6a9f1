/* Work that reports as it goes, for the page. The response is lines, each a word and its values:
 *
 *     progress STAGE PERMILLE
 *     warning FAULT
 *     page PAGE COUNT FIRST_PUZZLE PUZZLES FIRST_PUZZLE_PAGE FIRST_ANSWER_PAGE ALL_PUZZLES SPINE
 *     pupil JSON_STRING
 *
 * and at last `error FAULT`; or `file SIZE`, followed by its bytes. A fault is an option, a file, a
 * line, a puzzle and a sentence, parted by tabs. The spine is in thousandths of an inch. */
#ifndef SERVE_REPORTS_H
#define SERVE_REPORTS_H

#include "request.h"

#include <microhttpd.h>

/* Takes over the request, and works in a thread of its own until that is done or the response is
 * destroyed. `client` is the socket whose closing cancels it. NULL on failure. */
struct MHD_Response *report_on_work(request *asked, int client);

/* Whether the other end of a socket is still there. */
bool is_connected(int client);

#endif
