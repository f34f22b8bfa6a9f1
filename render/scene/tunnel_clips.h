#ifndef MM_TUNNEL_CLIPS_H
#define MM_TUNNEL_CLIPS_H

#include "scene.h"

/* Hides what a pen draws of an unbroken route within its tunnels, as if it stopped at each portal,
 * which is that many cells from the next centre. */
void mm_clip_at_tunnels(const mm_scene *scene, mm_canvas *canvas, mm_pen pen, double portal,
                        mm_box window);

#endif
