/* Previews. A long run is kept open from one request to the next, so that turning a page is quick.
 */
#ifndef SERVE_PREVIEWS_H
#define SERVE_PREVIEWS_H

#include "work.h"

/* Takes over the options, which have their limits but not yet the request's values. It may take
 * over what the request holds, too. */
void make_preview(request *asked, mazemake_options *options, listener hears, result *made);

#endif
