/* What text lies on, in a scenery. */
#ifndef MM_BANNER_H
#define MM_BANNER_H

#include "page.h"

/* A sheet with an uneven edge, which holds that box. Tails make it a ribbon, and need half
 * its height at each side. */
void mm_draw_banner(const mm_page_context *context, mm_box box, bool has_tails);

#endif
