/* What stands behind the finish of roads in a scenery. */
#ifndef MM_FORECOURT_H
#define MM_FORECOURT_H

#include "scene.h"

/* The finish's own picture moves there and grows, if it is a place. A friend gets one of the
 * scenery's places behind it, but that would upstage any other goal. The plot has only the roads as
 * yet. */
void mm_build_behind_finish(mm_scene *scene, mm_plot *plot, mm_task *task);

#endif
