/* What moves or goes away as a maze is played, each in a group of its own. */
#ifndef MM_HTML_PIECES_H
#define MM_HTML_PIECES_H

#include "scene.h"
#include "sink.h"

void mm_put_html_things(const mm_scene *scene, mm_sink *sink);

/* The pictures at the starts, which are the heroes; or else the one at the finish. */
void mm_put_html_pictures(const mm_scene *scene, bool are_heroes, mm_sink *sink);

#endif
