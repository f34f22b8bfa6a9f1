/* Where one road passes over another. The roads are drawn as if they met, and this lies on top. */
#ifndef MM_OVERPASSES_H
#define MM_OVERPASSES_H

#include "scene.h"

/* On laid roads as bridges, and on plain ones as the road itself between bold edges. */
void mm_draw_overpasses(const mm_scene *scene, mm_canvas *canvas);

#endif
